//! `tco`'s command line, where one dash does as well as two.

use firlab_ir::{Attr, suggesting};
use firlab_pipeline::{Level, features_attr};

use crate::command_line::flag_or_input;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Emit {
    /// The input, printed again.
    Input,
    /// The LLVM dialect.
    Dialect,
    Llvm,
    /// The device code of CUDA Fortran.
    CudaC,
}

pub struct Options {
    pub input: Option<String>,
    pub output: Option<String>,
    pub level: Level,
    pub emit: Emit,
    /// Attributes to set on the module.
    pub(super) target: Vec<(&'static str, Attr)>,
    pub(super) verify_each: bool,
    pub(super) dump_each: bool,
}

/// Each flag, what its value is called if it has one, and what it does.
const FLAGS: [(&str, &str, &str); 13] = [
    ("O", "LEVEL", "0 or 2, as in -O0. The default is 2, which 1 and 3 also mean"),
    ("o", "OUT", "Write the output to this file"),
    ("emit-fir", "", "Only parse, verify and print the input"),
    ("emit-final-mlir", "", "Print the LLVM dialect instead of LLVM IR"),
    ("emit-cuda-c", "", "Print the kernels of CUDA Fortran as CUDA C"),
    ("target", "TRIPLE", "Use this target in place of the module's"),
    ("target-cpu", "CPU", "Compile for this processor"),
    ("tune-cpu", "CPU", "Tune for this processor"),
    ("target-features", "LIST", "Use these features, as in +avx2,+fma"),
    ("verify-each", "", "Verify the IR after each pass"),
    ("mlir-print-ir-after-all", "", "Dump the IR after each pass"),
    ("code-gen-llvm", "", "Accepted; the passes that the input is past are always left out"),
    ("mlir-disable-threading", "", "Accepted; the output never depends on threads"),
];

impl Options {
    pub fn new(level: Level) -> Self {
        let (input, output, target) = (None, None, Vec::new());
        Self {
            input,
            output,
            level,
            emit: Emit::Llvm,
            target,
            verify_each: false,
            dump_each: false,
        }
    }

    /// A line for each flag.
    pub fn help() -> String {
        let line = |(name, value, doc): &(&str, &str, &str)| {
            let dashes = if name.len() > 1 { "--" } else { "-" };
            format!("  {:28}{doc}\n", format!("{dashes}{name} {value}"))
        };
        format!("Flags:\n{}", FLAGS.iter().map(line).collect::<String>())
    }

    pub fn parse(arguments: impl IntoIterator<Item = String>) -> Result<Self, String> {
        let (mut options, mut arguments) = (Self::new(Level::O2), arguments.into_iter());
        while let Some(argument) = arguments.next() {
            let Some(flag) = flag_or_input(&argument, &mut options.input)? else { continue };
            let joined =
                flag.split_at_checked(1).filter(|&(o, level)| o == "O" && !level.is_empty());
            let (name, given) = flag.split_once('=').or(joined).unzip();
            let name = name.unwrap_or(flag);
            let Some((_, takes, _)) = FLAGS.iter().find(|(known, ..)| *known == name) else {
                let message = format!("unknown flag '{argument}'");
                return Err(suggesting(message, name, FLAGS.iter().map(|(known, ..)| *known)));
            };
            let value = match given {
                Some(value) => value.into(),
                None if takes.is_empty() => "true".into(),
                None => arguments.next().ok_or_else(|| format!("'{argument}' needs a value"))?,
            };
            match (takes.is_empty(), value.as_str()) {
                (true, "false" | "0") => {}
                (true, "true" | "1") | (false, _) => options.set(name, value)?,
                _ => return Err(format!("--{name} takes true or false, not '{value}'")),
            }
        }
        Ok(options)
    }

    fn set(&mut self, name: &str, value: String) -> Result<(), String> {
        match (name, value.as_str()) {
            ("O", "0") => self.level = Level::O0,
            ("O", "1" | "2" | "3") => self.level = Level::O2,
            ("O", _) => return Err(format!("-O takes 0, 1, 2 or 3, not '{value}'")),
            ("o", _) => self.output = Some(value),
            ("emit-fir", _) => self.emit = Emit::Input,
            ("emit-final-mlir", _) => self.emit = Emit::Dialect,
            ("emit-cuda-c", _) => self.emit = Emit::CudaC,
            ("target", "native") => {}
            ("target", _) => self.target.push(("llvm.target_triple", Attr::string(value))),
            ("target-cpu", _) => self.target.push(("fir.target_cpu", Attr::string(value))),
            ("tune-cpu", _) => self.target.push(("fir.tune_cpu", Attr::string(value))),
            ("target-features", _) => {
                self.target.extend(features_attr(&value).map(|list| ("fir.target_features", list)));
            }
            ("verify-each", _) => self.verify_each = true,
            ("mlir-print-ir-after-all", _) => self.dump_each = true,
            _ => {}
        }
        Ok(())
    }
}
