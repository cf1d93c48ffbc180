//! Making HLFIR of Fortran with an installed Flang 22.

pub(crate) mod messages;
mod order;

use std::ffi::OsString;
use std::path::{self, Path, PathBuf};
use std::process::{Command, Stdio};
use std::{env, fs, io};

/// The release whose IR and runtime calls firlab knows.
const RELEASE: &str = "22";
const NAMES: [&str; 4] = ["flang-22", "flang-new-22", "flang", "flang-new"];
/// Names the program, in place of a search of the path.
const PROGRAM: &str = "FIRLAB_FLANG";
/// Further flags for files on the command line.
const FLAGS: &str = "FIRLAB_FFLAGS";

/// The endings that Flang knows. It preprocesses most of them in capitals.
const ENDINGS: [&str; 10] = ["f", "for", "f77", "fpp", "f90", "f95", "f03", "f08", "f18", "cuf"];

pub(crate) const EMIT_HLFIR: [&str; 6] =
    ["-fc1", "-emit-hlfir", "-mmlir", "--mlir-print-debuginfo", "-o", "-"];

pub fn is_source(path: impl AsRef<Path>) -> bool {
    let ending = path.as_ref().extension().unwrap_or_default();
    ENDINGS.iter().any(|known| ending.eq_ignore_ascii_case(known))
}

#[derive(Clone)]
pub struct Flang {
    pub program: PathBuf,
    /// Such as `22.1.8`.
    pub version: String,
}

impl Flang {
    pub fn find() -> Result<Self, String> {
        if let Some(name) = env::var_os(PROGRAM).filter(|name| !name.is_empty()) {
            let absent = |_| format!("{PROGRAM} names {}, which is no program", name.display());
            return Self::at(which::which(&name).map_err(absent)?);
        }
        let mut reason = None;
        for program in NAMES.iter().filter_map(|name| which::which(name).ok()) {
            match Self::at(program) {
                Ok(flang) => return Ok(flang),
                Err(why) => _ = reason.get_or_insert(why),
            }
        }
        let reason = reason.unwrap_or_else(|| "neither flang-22 nor flang is on the path".into());
        Err(format!("{reason}; install Flang {RELEASE}, or name it in {PROGRAM}"))
    }

    fn at(program: PathBuf) -> Result<Self, String> {
        let name = program.display();
        let said = Command::new(&program).arg("--version").output();
        let said = said.map_err(|error| format!("{name} cannot be run: {error}"))?.stdout;
        let said = String::from_utf8_lossy(&said);
        let version = said.split_once("flang").and_then(|(_, rest)| rest.split_once(" version "));
        match version.and_then(|(_, rest)| rest.split_whitespace().next()) {
            Some(version) if version.split('.').next() == Some(RELEASE) => {
                Ok(Self { version: version.into(), program })
            }
            Some(version) => Err(format!("{name} is Flang {version}, not Flang {RELEASE}")),
            None => Err(format!("{name} is not LLVM's Flang")),
        }
    }

    /// The HLFIR of each of the user's own files, which may use each other's modules in any order.
    /// Flang's messages go to `tell`.
    pub fn lower(&self, paths: &[&str], tell: &mut dyn FnMut(&str)) -> Result<Vec<String>, String> {
        let failed = |error: io::Error| format!("cannot run {}: {error}", self.program.display());
        // Flang looks for modules in its working folder first, where older ones must not be.
        let folder = tempfile::tempdir().map_err(failed)?;
        let here = env::current_dir().map_err(failed)?;
        let (prefix, flags) = (here.join("").display().to_string(), flags(&here));
        let mut lowered = vec![String::new(); paths.len()];
        for order::Step { path, given } in order::plan(paths, tell)? {
            let mut command = Command::new(&self.program);
            command.args(if given.is_some() {
                &EMIT_HLFIR[..]
            } else {
                &["-fc1", "-fsyntax-only"]
            });
            command.args(&flags).arg(path::absolute(&path).map_err(failed)?);
            let output = command.current_dir(&folder).stdin(Stdio::null()).output();
            let output = output.map_err(failed)?;
            for line in String::from_utf8_lossy(&output.stderr).split_inclusive('\n') {
                tell(line.strip_prefix(&prefix).unwrap_or(line));
            }
            if !output.status.success() {
                return Err(format!("Flang could not compile {}", path.display()));
            }
            if let Some(index) = given {
                lowered[index] = String::from_utf8_lossy(&output.stdout).into();
            }
        }
        Ok(lowered)
    }

    /// All that it reads of its own: the program, its libraries and its intrinsic modules.
    pub(crate) fn own_files(&self) -> io::Result<OwnFiles> {
        let program = fs::canonicalize(&self.program)?;
        // With this, the dynamic loader lists what it would load, and starts nothing.
        let listed = Command::new(&program).env("LD_TRACE_LOADED_OBJECTS", "1").output()?.stdout;
        let listed = String::from_utf8_lossy(&listed);
        let library = |line: &str| Some(line.get(line.find('/')?..line.rfind(" (0x")?)?.into());
        let modules = program.with_file_name("../include/flang");
        Ok(OwnFiles { libraries: listed.lines().filter_map(library).collect(), program, modules })
    }
}

#[derive(Clone, serde::Serialize, serde::Deserialize)]
pub(crate) struct OwnFiles {
    pub program: PathBuf,
    pub libraries: Vec<PathBuf>,
    pub modules: PathBuf,
}

/// The user's flags, made to mean the same in another folder.
fn flags(here: &Path) -> Vec<OsString> {
    let given = env::var(FLAGS).unwrap_or_default();
    let (mut words, mut flags) = (given.split_whitespace(), vec!["-I".into(), here.into()]);
    while let Some(word) = words.next() {
        match word.strip_prefix("-I") {
            Some("") => flags.extend(["-I".into(), here.join(words.next().unwrap_or(".")).into()]),
            Some(folder) => flags.extend(["-I".into(), here.join(folder).into()]),
            None => flags.push(word.into()),
        }
    }
    flags
}
