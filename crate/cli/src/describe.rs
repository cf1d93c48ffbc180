//! `firlab describe`: draws the descriptors of a file, a box type, a section or raw bytes, and
//! explains types.

mod draw;
mod types;

use std::collections::HashSet;
use std::fmt::{self, Write};
use std::fs::File;
use std::io::{self, Read};
use std::sync::Arc;

use firlab_api::descriptor::{Beside, DescribeSection, Description, Receiver, SectionInput};
use firlab_api::timeline::Severity;
use firlab_driver::{describe, render};
use firlab_ir::{Diagnostic, Module, Source};
use serde::Serialize;

use crate::Failure;
use crate::files::{self, Output};

/// A descriptor lies at the start of its file, so the rest of a large one is not read.
const MAX_DUMP_BYTES: u64 = 16 << 20;

#[derive(clap::Args)]
#[command(group = clap::ArgGroup::new("subject"))]
#[command(group = clap::ArgGroup::new("any").required(true).multiple(true)
    .args(["input", "bytes", "section", "type_codes", "element"]))]
pub struct Arguments {
    /// A file of Fortran or IR, - for standard input, or a type such as '!fir.box<!fir.array<?xf32>>'
    #[arg(group = "subject", value_name = "FILE|TYPE")]
    input: Option<String>,
    /// A file of descriptor bytes: raw, or as gdb, lldb, xxd, hexdump or a C array shows them
    #[arg(long, group = "subject", value_name = "FILE")]
    bytes: Option<String>,
    /// A Fortran designator, such as 'a(2:8:3,:)%x'
    #[arg(long, group = "subject")]
    section: Option<String>,
    /// The bounds of the section's array, such as 10,0:3
    #[arg(long, requires = "section", allow_hyphen_values = true)]
    bounds: Option<String>,
    /// A second section of the same array, to draw with the first and count what they share
    #[arg(long, requires = "section", value_name = "SECTION")]
    with: Option<String>,
    /// A type to explain: a derived type of the file, 'real(8)' or a FIR type. With --section, the
    /// type of its array [default: real, or type(t) with --components]
    #[arg(long = "type", conflicts_with_all = ["bytes", "type_codes"], value_name = "TYPE")]
    element: Option<String>,
    /// Lists the types of the file
    #[arg(long, requires = "input", conflicts_with = "element")]
    types: bool,
    /// Draws only the file's descriptors that have another over the same variable, each with that
    #[arg(long, requires = "input", conflicts_with_all = ["element", "types"])]
    overlaps: bool,
    /// The components of a derived type, such as 'integer :: id; real(8) :: x'
    #[arg(long, requires = "section")]
    components: Option<String>,
    /// What receives the section [default: dummy]
    #[arg(long, requires = "section", value_parser = ["dummy", "bind-c", "pointer", "allocatable"])]
    receiver: Option<String>,
    /// Lists every type code
    #[arg(long, group = "subject")]
    type_codes: bool,
    /// Prints JSON
    #[arg(long)]
    json: bool,
}

/// Writes each answer as JSON or as a drawing.
pub struct Writer {
    pub output: Output<'static>,
    pub json: bool,
}

impl Writer {
    pub fn answer<T: Serialize>(
        &mut self,
        answer: T,
        draw: impl FnOnce(&mut String, T) -> fmt::Result,
    ) {
        let mut text = String::new();
        if self.json {
            text = serde_json::to_string(&answer).expect("answers are plain data") + "\n";
        } else {
            draw(&mut text, answer).expect("a string takes any text");
        }
        // Names come from the input, and must not drive the terminal.
        self.output.write(&text.replace(|c: char| c.is_control() && c != '\n', "\u{fffd}"));
    }

    /// Fails, after writing it, on a descriptor in which something is wrong.
    fn description(&mut self, description: Description) -> Result<(), Failure> {
        let wrong = description.findings.iter().any(|it| it.severity == Severity::Error);
        self.answer(&description, draw::description);
        if wrong { Err(Failure::Reported) } else { Ok(()) }
    }
}

pub fn run(arguments: Arguments) -> Result<(), Failure> {
    let mut writer = Writer { output: Output::new("-"), json: arguments.json };
    let outcome = match (&arguments.input, &arguments.bytes) {
        (path, _)
            if arguments.types || arguments.element.is_some() && arguments.section.is_none() =>
        {
            types::run(&mut writer, path.as_deref(), arguments.element.as_deref())
        }
        (Some(ty), _) if ty.starts_with('!') => writer.description(of_type(ty)?),
        (Some(path), _) => of_file(&mut writer, path, arguments.overlaps),
        (_, Some(path)) => writer.description(of_bytes(path)?),
        _ if arguments.type_codes => {
            writer.answer(describe::type_codes(), draw::type_codes);
            Ok(())
        }
        _ => writer.description(of_section(arguments)?),
    };
    writer.output.finish().and(outcome)
}

fn refused(diagnostic: &Diagnostic, source: &Source) -> Failure {
    eprint!("{}", render::diagnostic(diagnostic, source));
    Failure::Reported
}

fn of_type(text: &str) -> Result<Description, Failure> {
    describe::box_type(text).map_err(|error| refused(&error, &Source::new("<type>", text)))
}

fn read(path: &str) -> Result<Module, Failure> {
    let source = Arc::new(files::read(path)?);
    describe::read(source.clone()).map_err(|error| refused(&error, &source))
}

fn of_file(writer: &mut Writer, path: &str, overlaps: bool) -> Result<(), Failure> {
    let beside = if overlaps { Beside::Usual } else { Beside::Nothing };
    let (mut count, mut pairs) = (0, HashSet::new());
    describe::Sites::find(&read(path)?).for_each(beside, |built| {
        let own = built.site.index;
        if overlaps && !built.beside.is_some_and(|it| pairs.insert((own.min(it), own.max(it)))) {
            return;
        }
        if writer.json {
            writer.output.write(if count == 0 { "[" } else { "," });
        }
        count += 1;
        writer.answer(built, |text, built| {
            writeln!(text, "── {}, in {}", built.site.op, built.site.scope)?;
            draw::description(text, &built.description)?;
            writeln!(text)
        });
    });
    writer.output.write(match (writer.json, count) {
        (true, 0) => "[]\n",
        (true, _) => "]\n",
        (false, 0) if overlaps => {
            "This IR builds no two descriptors of different parts of a variable.\n"
        }
        (false, 0) => "This IR builds no descriptor.\n",
        (false, _) => "",
    });
    Ok(())
}

fn of_bytes(path: &str) -> Result<Description, Failure> {
    let mut bytes = Vec::new();
    let read = match path {
        "-" => io::stdin().take(MAX_DUMP_BYTES).read_to_end(&mut bytes),
        _ => File::open(path).and_then(|file| file.take(MAX_DUMP_BYTES).read_to_end(&mut bytes)),
    };
    read.map_err(|error| Failure::Input(format!("cannot read {path}: {error}")))?;
    // Every real descriptor holds a zero byte, and no text does.
    let described = match bytes.contains(&0) {
        true => describe::bytes(&bytes),
        false => describe::pasted_bytes(&String::from_utf8_lossy(&bytes)),
    };
    described.map_err(|error| {
        let place = error.position.map(|at| format!(":{}:{}", at.line, at.column));
        Failure::Input(format!("{path}{}: {}", place.unwrap_or_default(), error.message))
    })
}

fn of_section(arguments: Arguments) -> Result<Description, Failure> {
    let usual_type = if arguments.components.is_some() { "type(t)" } else { "real" };
    let query = DescribeSection {
        element: arguments.element.unwrap_or(usual_type.into()),
        components: arguments.components.unwrap_or_default(),
        bounds: arguments.bounds.unwrap_or_default(),
        section: arguments.section.unwrap_or_default(),
        second: arguments.with.unwrap_or_default(),
        receiver: match arguments.receiver.as_deref() {
            Some("bind-c") => Receiver::BindC,
            Some("pointer") => Receiver::Pointer,
            Some("allocatable") => Receiver::Allocatable,
            _ => Receiver::Dummy,
        },
    };
    describe::section(&query).map_err(|error| {
        let flag = match error.input {
            SectionInput::Element => "--type",
            SectionInput::Components => "--components",
            SectionInput::Bounds => "--bounds",
            SectionInput::Section => "--section",
            SectionInput::Second => "--with",
        };
        Failure::Input(format!("{flag}: {}", error.message))
    })
}
