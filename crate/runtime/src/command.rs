//! The command line, the environment, and what a program may ask of its system. None of it reaches
//! the host: the environment starts empty, and the names and numbers are fixed.

use std::sync::Arc;

use crate::character::trimmed;
use crate::elements::set_text;
use crate::{Array, Machine, Ptr, Result, Stop, Stream, entries};

entries! { ENTRIES:
    "_FortranAArgumentCount" => argument_count, "iargc_" => argument_count,
    "_FortranAGetCommand" => |m: &mut dyn Machine, value, length, errmsg| {
        let command = m.state().arguments.join(&b' ');
        answer(m, non_empty(command), [value, length, errmsg])
    },
    "_FortranAGetCommandArgument" => |m: &mut dyn Machine, number, value, length, errmsg| {
        let argument = argument(m, number).ok_or(BAD_NUMBER).and_then(non_empty);
        answer(m, argument, [value, length, errmsg])
    },
    "getarg_" => |m: &mut dyn Machine, number, at, len| {
        let argument = m.read_int(number, 4).map(|number| argument(m, number as i32))?;
        set_text(m, at, len, &argument.unwrap_or_default())
    },
    "_FortranAGetEnvVariable" => get_variable,
    "_FortranAPutEnv" => put_variable,
    "getenv" => getenv,
    "_FortranAExecuteCommandLine" => execute,
    "system" => |_: &mut dyn Machine| Ok(-1),
    "_FortranAChdir" => change_folder, "chdir" => change_folder,
    "getcwd" => |m: &mut dyn Machine, at: Ptr, len: u64| {
        let at = if at.is_null() { m.allocate_or_stop(len.max(2))? } else { at };
        m.write_bytes(at, b"/\0").map(|()| at)
    },
    "_FortranAGetCwd" => |m: &mut dyn Machine, value| answer(m, Ok(b"/".into()), [value, Ptr::NULL, Ptr::NULL]),
    "_FortranAHostnm" => |m: &mut dyn Machine, value| answer(m, Ok(HOST.into()), [value, Ptr::NULL, Ptr::NULL]),
    "hostnm_" => |m: &mut dyn Machine, at, len: i32| set_text(m, at, len.max(0) as u64, HOST).map(|fits| if fits { 0 } else { -1 }),
    "getlog_" => |m: &mut dyn Machine, at, len| set_text(m, at, len, b"user"),
    "_FortranAGetPID" => number, "_FortranAGetUID" => number, "_FortranAGetGID" => number,
    "getpid" => number, "getuid" => number, "getgid" => number,
    // No signal ever comes, so a handler has nothing to do.
    "_FortranASignal" => |_: &mut dyn Machine| Ok(0),
    "ierrno_" => |_: &mut dyn Machine| Ok(0),
    "_FortranAPerror" => perror, "perror" => perror,
}

const HOST: &[u8] = b"firlab";

/// A value of STATUS=, and its message.
type Failure = (i32, &'static str);

const TOO_SHORT: Failure = (-1, "Value too short");
const NO_VARIABLE: Failure = (1, "Missing environment variable");
const BAD_NUMBER: Failure = (107, "Invalid argument number");
const NO_ARGUMENT: Failure = (108, "Missing argument");

/// That of the process, the user and the group.
fn number(_: &mut dyn Machine) -> Result<i32> {
    Ok(1000)
}

/// The program can only stay where it is.
fn change_folder(m: &mut dyn Machine, name: Ptr) -> Result<i32> {
    Ok(if matches!(trimmed(&m.read_c_string(name)?, 1), b"/" | b"." | b"..") { 0 } else { -1 })
}

fn argument_count(m: &mut dyn Machine) -> Result<i32> {
    Ok(m.state().arguments.len().saturating_sub(1) as i32)
}

fn argument(m: &mut dyn Machine, number: i32) -> Option<Vec<u8>> {
    m.state().arguments.get(usize::try_from(number).ok()?).cloned()
}

fn non_empty(text: Vec<u8>) -> std::result::Result<Vec<u8>, Failure> {
    if text.is_empty() { Err(NO_ARGUMENT) } else { Ok(text) }
}

/// Sets an argument if it is present, and says whether the text fits.
fn set_optional(m: &mut dyn Machine, at: Ptr, text: &[u8]) -> Result<bool> {
    Array::optional_operand(m, at)?.map_or(Ok(true), |to| set_text(m, to.base(), to.elem_len, text))
}

/// Sets VALUE, LENGTH and ERRMSG, and gives the status.
fn answer(
    m: &mut dyn Machine,
    found: std::result::Result<Vec<u8>, Failure>,
    [value, length, errmsg]: [Ptr; 3],
) -> Result<i32> {
    let text = found.as_deref().unwrap_or_default();
    if let Some(length) = Array::optional_operand(m, length)? {
        length.set_integers(m, &[text.len() as i64])?;
    }
    let fits = set_optional(m, value, text)?;
    match found.err().or((!fits).then_some(TOO_SHORT)) {
        Some((status, message)) => set_optional(m, errmsg, message.as_bytes()).map(|_| status),
        None => Ok(0),
    }
}

fn get_variable(
    m: &mut dyn Machine,
    name: Ptr,
    value: Ptr,
    length: Ptr,
    trims: bool,
    errmsg: Ptr,
) -> Result<i32> {
    let name = Array::operand(m, name)?.bytes(m)?.into_owned();
    let found = m.state().environment.get(if trims { trimmed(&name, 1) } else { &name }).cloned();
    answer(m, found.ok_or(NO_VARIABLE), [value, length, errmsg])
}

/// Takes `name=value`. A name alone is removed.
fn put_variable(m: &mut dyn Machine, text: Ptr, len: u64) -> Result<i32> {
    let text = m.read(text, len)?.to_vec();
    let environment = Arc::make_mut(&mut m.state().environment);
    match text.iter().position(|&byte| byte == b'=') {
        Some(at) => environment.insert(text[..at].to_vec(), trimmed(&text[at + 1..], 1).to_vec()),
        None => environment.remove(trimmed(&text, 1)),
    };
    Ok(0)
}

fn getenv(m: &mut dyn Machine, name: Ptr) -> Result<Ptr> {
    let name = m.read_c_string(name)?;
    let Some(value) = m.state().environment.get(&name) else { return Ok(Ptr::NULL) };
    let text = [value, &b"\0"[..]].concat();
    let at = m.allocate_or_stop(text.len() as u64)?;
    m.write_bytes(at, &text).map(|()| at)
}

fn execute(
    m: &mut dyn Machine,
    _command: Ptr,
    _waits: bool,
    _exit: Ptr,
    status: Ptr,
    message: Ptr,
) -> Result {
    let status =
        Array::optional_operand(m, status)?.ok_or_else(|| Stop::unsupported("running commands"))?;
    status.set_integers(m, &[-1])?;
    set_optional(m, message, b"Command line execution is not supported").map(drop)
}

fn perror(m: &mut dyn Machine, text: Ptr) -> Result {
    let line = [&m.read_c_string(text)?[..], b": Success\n"].concat();
    m.print(Stream::Error, &line)
}
