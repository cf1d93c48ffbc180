//! Taking from this process all that its task does not need, for good.
//!
//! Resource limits bound its memory and time, Landlock its files, and seccomp its system calls. The
//! server has already emptied its environment. If any of these cannot be had, the job is not run.

use std::error::Error;
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs, io};

use landlock::{ABI, Access, AccessFs, AccessNet, BitFlags, Ruleset, RulesetAttr, RulesetStatus};
use landlock::{RulesetCreatedAttr, Scope, path_beneath_rules};
use rustix::process::{self, Resource, Rlimit, Signal};

use super::{Order, Task, syscalls};
use crate::flang::{EMIT_HLFIR, OwnFiles};

/// The most that one of Flang's module files may hold.
const FILE_BYTES: u64 = 16 << 20;
const OPEN_FILES: u64 = 256;
/// The server ends a job long before this many times its limit, even with several busy threads.
const PROCESSOR_FACTOR: u64 = 16;

/// Paths that do not exist are passed over.
type Grants = Vec<(Vec<PathBuf>, BitFlags<AccessFs>)>;

pub fn enter(Order { task, limits }: &Order, stack_bytes: u64) -> Result<(), Box<dyn Error>> {
    let (grants, calls, stack_bytes) = match task {
        Task::Simulate => (Vec::new(), &[][..], stack_bytes),
        Task::RunOnGpu | Task::FindGpu => (for_gpu(), syscalls::GPU, stack_bytes),
        Task::Flang { flang, folder, .. } => (for_flang(flang, folder), syscalls::FLANG, 0),
    };
    process::set_parent_process_death_signal(Some(Signal::KILL))?;
    for (resource, limit) in [
        // Unlike a limit on address space, this lets a GPU's driver reserve all that it wants.
        (Resource::Data, limits.memory_bytes + stack_bytes),
        (Resource::Cpu, limits.seconds * PROCESSOR_FACTOR),
        (Resource::Fsize, FILE_BYTES),
        (Resource::Nofile, OPEN_FILES),
        (Resource::Core, 0),
    ] {
        let limit = Some(process::getrlimit(resource).maximum.unwrap_or(limit).min(limit));
        process::setrlimit(resource, Rlimit { current: limit, maximum: limit })?;
    }
    // What an older kernel's Landlock lacks, the filter of system calls forbids as well.
    let mut ruleset = Ruleset::default()
        .handle_access(AccessFs::from_all(ABI::V6))?
        .handle_access(AccessNet::from_all(ABI::V6))?
        .scope(Scope::from_all(ABI::V6))?
        .create()?;
    for (paths, access) in grants {
        ruleset = ruleset.add_rules(path_beneath_rules(paths, access))?;
    }
    if ruleset.restrict_self()?.ruleset == RulesetStatus::NotEnforced {
        return Err("this kernel has no Landlock, or it is turned off".into());
    }
    syscalls::allow_only(calls)
}

/// Each library by name, since a stranger may `include` any file in a folder that is granted.
fn for_flang(flang: &OwnFiles, folder: &Path) -> Grants {
    use AccessFs::{Execute, MakeReg, ReadFile, RemoveFile, Truncate, WriteFile};
    vec![
        ([&flang.libraries[..], std::slice::from_ref(&flang.program)].concat(), ReadFile | Execute),
        (vec![flang.modules.clone()], ReadFile.into()),
        (vec![folder.into()], ReadFile | WriteFile | MakeReg | RemoveFile | Truncate),
    ]
}

/// The driver's libraries and devices, and what it asks the kernel. The program itself has no way to
/// name a file.
fn for_gpu() -> Grants {
    use AccessFs::{IoctlDev, ReadDir, ReadFile, Truncate, WriteFile};
    const READ: [&str; 14] = [
        "/etc/ld.so.cache",
        "/lib",
        "/lib64",
        "/opt/cuda",
        "/proc/cpuinfo",
        "/proc/devices",
        "/proc/driver",
        "/proc/meminfo",
        "/proc/modules",
        "/proc/sys/vm",
        "/sys",
        "/usr/lib",
        "/usr/lib64",
        "/usr/local/lib",
    ];
    let libraries = env::var_os("LD_LIBRARY_PATH").unwrap_or_default();
    let mut read =
        Vec::from_iter(env::split_paths(&libraries).filter(|folder| folder.is_absolute()));
    // A link is judged by where it leads, and conda's libraries are links out of their folder.
    let links = read.iter().flat_map(|folder| starting(folder, "lib")).filter(|it| it.is_symlink());
    read.extend(Vec::from_iter(links.filter(|link| link.is_file())));
    read.extend(READ.map(PathBuf::from).into_iter().chain(starting("/usr/local", "cuda")));
    let devices = starting("/dev", "nvidia").chain(["/dev/dxg".into()]);
    vec![
        (read, ReadFile | ReadDir),
        (devices.collect(), ReadFile | ReadDir | WriteFile | IoctlDev),
        // The driver names its threads there.
        (vec!["/proc/self".into()], ReadFile | ReadDir | WriteFile | Truncate),
    ]
}

/// What a folder holds whose name starts so.
fn starting(folder: impl AsRef<Path>, start: &str) -> impl Iterator<Item = PathBuf> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let found = entries.filter(move |it| it.file_name().to_string_lossy().starts_with(start));
    found.map(|entry| entry.path())
}

/// Only returns if Flang cannot be started.
pub fn become_flang(flang: &OwnFiles, folder: &Path, name: &str) -> io::Error {
    // The loader may not read its cache, so it is told where the libraries are.
    let mut folders = Vec::from_iter(flang.libraries.iter().filter_map(|path| path.parent()));
    folders.dedup();
    let mut command = Command::new(&flang.program);
    command.env("LD_LIBRARY_PATH", env::join_paths(folders).unwrap_or_default());
    command.args(EMIT_HLFIR).args(["-mmlir", "--mlir-print-local-scope"]);
    command.arg(name).current_dir(folder).exec()
}
