//! The system calls that a job may make. None of them starts a process, connects to anything or
//! signals another process.

use std::collections::BTreeMap;
use std::error::Error;

use libc::*;
use seccompiler::{BpfProgram, SeccompAction, SeccompFilter, SeccompRule};
use seccompiler::{SeccompCmpArgLen as Width, SeccompCmpOp as Compare, SeccompCondition};

pub type Groups = &'static [&'static [c_long]];

/// Memory, time, the standard streams and ending: all that the simulator gets.
#[rustfmt::skip]
const COMPUTING: &[c_long] = &[
    SYS_brk, SYS_madvise, SYS_mmap, SYS_mprotect, SYS_mremap, SYS_munmap,
    SYS_close, SYS_fstat, SYS_lseek, SYS_read, SYS_readv, SYS_write, SYS_writev,
    SYS_clock_gettime, SYS_clock_nanosleep, SYS_gettimeofday, SYS_getrandom, SYS_restart_syscall,
    SYS_rt_sigaction, SYS_rt_sigprocmask, SYS_rt_sigreturn, SYS_sigaltstack,
    SYS_futex, SYS_getcpu, SYS_rseq, SYS_sched_getaffinity, SYS_sched_yield, SYS_set_robust_list,
    SYS_exit, SYS_exit_group, SYS_getpid, SYS_gettid,
];

/// Loading libraries, and reading what Landlock grants.
#[rustfmt::skip]
const READING: &[c_long] = &[
    SYS_faccessat, SYS_faccessat2, SYS_fcntl, SYS_getcwd, SYS_newfstatat, SYS_openat, SYS_ppoll,
    SYS_pread64, SYS_readlinkat, SYS_statx, SYS_set_tid_address, SYS_sysinfo, SYS_uname,
    SYS_getegid, SYS_geteuid, SYS_getgid, SYS_getuid,
];

/// The older forms, which only x86 has.
#[rustfmt::skip]
const OLDER: &[c_long] = cfg_select! {
    target_arch = "x86_64" => &[
        SYS_access, SYS_arch_prctl, SYS_lstat, SYS_open, SYS_poll, SYS_readlink, SYS_rename,
        SYS_stat, SYS_unlink,
    ],
    _ => &[],
};

pub const FLANG: Groups = &[READING, OLDER, &[SYS_chdir, SYS_execve, SYS_renameat2, SYS_unlinkat]];

/// The driver listens on a local socket of its own.
#[rustfmt::skip]
pub const GPU: Groups = &[READING, OLDER, &[
    SYS_ioctl, SYS_getdents64, SYS_fstatfs, SYS_statfs, SYS_eventfd2, SYS_pipe2, SYS_prctl,
    SYS_get_mempolicy, SYS_mbind, SYS_set_mempolicy, SYS_clock_getres,
    SYS_sched_get_priority_max, SYS_sched_get_priority_min,
    SYS_socket, SYS_bind, SYS_listen, SYS_setsockopt,
]];

/// Any other call fails as if the kernel lacked it, so that libraries try their older ways.
pub fn allow_only(groups: Groups) -> Result<(), Box<dyn Error>> {
    let calls = groups.iter().copied().flatten().chain(COMPUTING);
    let mut rules = BTreeMap::from_iter(calls.map(|&call| (call, Vec::new())));
    let when = |argument, width, compare, value| {
        let condition = SeccompCondition::new(argument, width, compare, value)?;
        SeccompRule::new(vec![condition]).map(|rule| vec![rule])
    };
    // The simulator's job keeps to one processor, and spends no memory on further stacks.
    if !groups.is_empty() {
        let thread = CLONE_THREAD as u64;
        rules.insert(SYS_clone, when(0, Width::Dword, Compare::MaskedEq(thread), thread)?);
    }
    rules.insert(SYS_tgkill, when(0, Width::Dword, Compare::Eq, std::process::id().into())?);
    // Limits may be read, but not set.
    rules.insert(SYS_prlimit64, when(2, Width::Qword, Compare::Eq, 0)?);
    if let Some(socket) = rules.get_mut(&SYS_socket) {
        *socket = when(0, Width::Dword, Compare::Eq, AF_UNIX as u64)?;
    }
    let (refused, processor) = (SeccompAction::Errno(ENOSYS as u32), std::env::consts::ARCH);
    let filter = SeccompFilter::new(rules, refused, SeccompAction::Allow, processor.try_into()?)?;
    Ok(seccompiler::apply_filter_all_threads(&BpfProgram::try_from(filter)?)?)
}
