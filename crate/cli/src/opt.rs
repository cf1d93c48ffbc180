//! `firlab opt`

use std::path::Path;
use std::time::Instant;

use firlab_driver::opt::{self, Host, Options};

use crate::Failure;
use crate::files::{self, Output};

#[derive(clap::Args)]
#[command(after_help = Options::help())]
pub struct Arguments {
    /// Flags, passes and the input file, which is standard input if there is none
    #[arg(allow_hyphen_values = true, trailing_var_arg = true)]
    arguments: Vec<String>,
}

struct Process<'a> {
    output: Output<'a>,
    started: Instant,
    /// The first file besides the output that could not be written.
    unsaved: Option<Failure>,
}

impl Host for Process<'_> {
    fn output(&mut self, text: &str) {
        self.output.write(text);
    }

    fn message(&mut self, text: &str) {
        eprint!("{text}");
    }

    fn save(&mut self, path: &str, text: &str) {
        let folder = Path::new(path).parent().map_or(Ok(()), std::fs::create_dir_all);
        if let Err(error) = folder.and_then(|()| std::fs::write(path, text)) {
            self.unsaved.get_or_insert(Failure::Input(format!("cannot write {path}: {error}")));
        }
    }

    fn now(&self) -> f64 {
        self.started.elapsed().as_secs_f64()
    }
}

pub fn run(Arguments { arguments }: Arguments) -> Result<(), Failure> {
    let options = Options::parse(arguments).map_err(Failure::Usage)?;
    let output = Output::new(options.output.as_deref().unwrap_or("-"));
    let mut process = Process { output, started: Instant::now(), unsaved: None };
    let succeeded = match &options.answer {
        Some(answer) => {
            process.output(answer);
            true
        }
        None => {
            opt::run(files::read(options.input.as_deref().unwrap_or("-"))?, &options, &mut process)
        }
    };
    process.output.finish()?;
    process.unsaved.or((!succeeded).then_some(Failure::Reported)).map_or(Ok(()), Err)
}
