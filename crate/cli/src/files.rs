//! Reading the input and writing the output. `-` is the standard stream.

use std::fs::File;
use std::io::{self, BufWriter, ErrorKind, Read, Write};

use encoding_rs::UTF_8;
use firlab_ir::{Source, limits};
use firlab_runner::flang::{self, Flang};

use crate::Failure;

/// The IR in a file, or the HLFIR that Flang makes of a Fortran file.
pub fn read(path: &str) -> Result<Source, Failure> {
    Ok(read_all(&[path.into()])?.remove(0))
}

/// The same for files that may use each other's modules.
pub fn read_all(paths: &[String]) -> Result<Vec<Source>, Failure> {
    let fortran =
        Vec::from_iter(paths.iter().map(String::as_str).filter(|it| flang::is_source(it)));
    let lowered = match fortran.first() {
        Some(first) => Flang::find()
            .map_err(|why| format!("{first} is Fortran source, which needs Flang: {why}"))
            .and_then(|flang| flang.lower(&fortran, &mut |message| eprint!("{message}"))),
        None => Ok(Vec::new()),
    };
    let mut lowered = lowered.map_err(Failure::Input)?.into_iter();
    let read = |path: &String| match flang::is_source(path).then(|| lowered.next()).flatten() {
        Some(ir) => Ok(Source::new(format!("<HLFIR of {path}>"), ir)),
        None => read_text(path),
    };
    paths.iter().map(read).collect()
}

/// Reads a file of UTF-8, or of UTF-16 with its byte order mark, up to just past the size that the parser refuses.
fn read_text(path: &str) -> Result<Source, Failure> {
    let (limit, mut text) = (limits::SOURCE_BYTES as u64 + 1, Vec::new());
    let (name, outcome) = match path {
        "-" => ("<stdin>", io::stdin().take(limit).read_to_end(&mut text)),
        _ => (
            path,
            File::open(path).and_then(|file| {
                text.reserve(file.metadata()?.len().min(limit) as usize);
                file.take(limit).read_to_end(&mut text)
            }),
        ),
    };
    outcome.map_err(|error| Failure::Input(format!("cannot read {name}: {error}")))?;
    let text = String::from_utf8(text).or_else(|error| match UTF_8.decode(error.as_bytes()) {
        (text, encoding, true) if text.len() <= limits::SOURCE_BYTES => {
            let line = text.lines().position(|line| line.contains('\u{fffd}')).unwrap_or(0) + 1;
            Err(Failure::Input(format!(
                "cannot read {name}: line {line} is not valid {}",
                encoding.name()
            )))
        }
        (text, ..) => Ok(text.into_owned()),
    })?;
    Ok(Source::new(name, text))
}

/// An output that is opened by the first write, so that a failed job leaves an old file as it was.
pub struct Output<'a> {
    path: &'a str,
    writer: Option<io::Result<BufWriter<Box<dyn Write>>>>,
}

impl<'a> Output<'a> {
    pub fn new(path: &'a str) -> Self {
        Self { path, writer: None }
    }

    pub fn write(&mut self, text: &str) {
        let writer = self.writer.get_or_insert_with(|| {
            Ok(BufWriter::new(match self.path {
                "-" => Box::new(io::stdout()) as Box<dyn Write>,
                path => Box::new(File::create(path)?),
            }))
        });
        if let Some(error) =
            writer.as_mut().ok().and_then(|open| open.write_all(text.as_bytes()).err())
        {
            *writer = Err(error);
        }
    }

    /// Reports the first write that failed.
    pub fn finish(self) -> Result<(), Failure> {
        written(self.path, self.writer.map_or(Ok(()), |writer| writer?.flush()))
    }
}

/// Reports a write that failed. A reader that has seen enough is no failure.
pub fn written(path: &str, outcome: io::Result<()>) -> Result<(), Failure> {
    match outcome {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => {
            Err(Failure::Input(format!("cannot write {path}: {error}")))
        }
        _ => Ok(()),
    }
}
