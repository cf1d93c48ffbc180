//! `firlab opt`

use firlab_driver::opt::{self, Options, Streams};

use crate::Failure;
use crate::files::{self, Output};

#[derive(clap::Args)]
pub struct Arguments {
    /// fir-opt's flags, passes, input file and `-o FILE`
    #[arg(allow_hyphen_values = true, trailing_var_arg = true)]
    arguments: Vec<String>,
}

pub fn run(Arguments { arguments }: Arguments) -> Result<(), Failure> {
    let options = Options::parse(arguments).map_err(Failure::Usage)?;
    let source = files::read(options.input.as_deref().unwrap_or("-"))?;
    let mut output = Output::new(options.output.as_deref().unwrap_or("-"));
    let mut streams =
        Streams { output: &mut |text| output.write(text), messages: &mut |text| eprint!("{text}") };
    let succeeded = opt::run(source, &options, &mut streams);
    output.finish()?;
    if succeeded { Ok(()) } else { Err(Failure::Reported) }
}
