//! `firlab compile`

use std::sync::Arc;

use firlab_driver::compile::{self, Options};

use crate::files::{self, Output};
use crate::{Failure, tidy};

#[derive(clap::Args)]
#[command(after_help = Options::help())]
pub struct Arguments {
    /// Flags and the input file, which is standard input if there is none
    #[arg(allow_hyphen_values = true, trailing_var_arg = true)]
    arguments: Vec<String>,
}

pub fn run(Arguments { arguments }: Arguments) -> Result<(), Failure> {
    let options = Options::parse(arguments).map_err(Failure::Usage)?;
    let source = Arc::new(files::read(options.input.as_deref().unwrap_or("-"))?);
    let mut output = Output::new(options.output.as_deref().unwrap_or("-"));
    match compile::run(&source, &options, &mut |message| eprint!("{message}")) {
        Ok(text) => output.write(&text),
        Err(error) => return tidy::report(&source, &[], Some(&error)),
    }
    output.finish()
}
