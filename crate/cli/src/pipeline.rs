//! `firlab pipeline`: the `fir-opt` command for a level or a list of passes, and the passes there are.

use std::io::{self, Write};
use std::sync::Arc;

use firlab_api::timeline::Open;
use firlab_driver::{Session, Source, pipeline};

use crate::{Failure, files, tidy};

#[derive(clap::Args)]
pub struct Arguments {
    /// The IR that a level's passes are for; without it they end before code generation
    file: Option<String>,
    #[command(flatten)]
    passes: Passes,
    /// Lists every pass instead
    #[arg(long, conflicts_with_all = ["file", "level", "pipeline"])]
    list: bool,
    /// Prints JSON, with each pass's options
    #[arg(long)]
    json: bool,
}

#[derive(clap::Args)]
pub struct Passes {
    /// Flang's passes for -O0 or -O2, from the stage that the input is in [default: 0]
    #[arg(short = 'O', value_name = "LEVEL", value_parser = ["0", "2"], conflicts_with = "pipeline")]
    level: Option<String>,
    /// These passes instead, in fir-opt's notation, such as cse,canonicalize
    #[arg(long, value_name = "PASSES", alias = "pass-pipeline")]
    pipeline: Option<String>,
}

impl Passes {
    /// As the driver takes them.
    pub fn text(self) -> Option<String> {
        self.level.map(|level| format!("-O{level}")).or(self.pipeline)
    }
}

pub fn run(Arguments { file, passes, list, json }: Arguments) -> Result<(), Failure> {
    let text = match (list, json) {
        (true, true) => serde_json::json!(pipeline::catalogue()).to_string(),
        (true, false) => {
            let passes = pipeline::catalogue().into_iter();
            Vec::from_iter(passes.map(|it| format!("{:33}{}", it.name, it.summary))).join("\n")
        }
        (false, _) => {
            let session = file.as_deref().map(files::read).transpose()?.map(opened).transpose()?;
            let module = session.as_ref().and_then(|session| session.module(0));
            let name = file.as_deref().unwrap_or("input.mlir");
            let read = pipeline::read(&passes.text().unwrap_or_default(), module, name);
            let read = read.map_err(Failure::Usage)?;
            if json {
                serde_json::json!(read).to_string()
            } else {
                read.command.notes.iter().for_each(|note| eprintln!("firlab: note: {note}"));
                read.command.line
            }
        }
    };
    files::written("-", writeln!(io::stdout(), "{text}"))
}

fn opened(source: Source) -> Result<Session, Failure> {
    let (source, mut session) = (Arc::new(source), Session::default());
    session.open(source.clone(), &Open { pipeline: Some("builtin.module()".into()) });
    tidy::report(&source, &[], session.error())?;
    Ok(session)
}
