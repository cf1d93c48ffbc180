//! How a program starts and ends.

use crate::{Machine, Ptr, Result, Stop, Stream, entries};

entries! { ENTRIES:
    "_FortranAProgramStart" => |_: &mut dyn Machine| Ok(()),
    "_FortranAProgramEndStatement" => |m: &mut dyn Machine| end(m, 0),
    "_FortranAStopStatement" => stop_with_code,
    "_FortranAStopStatementText" => stop_with_text,
    "_FortranAExit" => end,
    "exit" => end,
    "_FortranAFailImageStatement" => |m: &mut dyn Machine| end(m, 1),
    // Flang only waits when its input is a terminal.
    "_FortranAPauseStatement*" => |_: &mut dyn Machine| Ok(()),
    "_FortranAAbort" => abort,
    "abort" => abort,
    "_FortranAReportFatalUserError" => |m: &mut dyn Machine, message| {
        Err::<(), _>(Stop::fatal(String::from_utf8_lossy(&m.read_c_string(message)?)))
    },
    "backtrace_" => |m: &mut dyn Machine| m.print(Stream::Error, b"backtrace is not supported.\n"),
}

fn end(m: &mut dyn Machine, status: i32) -> Result {
    crate::io::finish(m)?;
    Err(Box::new(Stop::Exit(status)))
}

fn abort(_: &mut dyn Machine) -> Result {
    Err(Stop::fatal("the program called abort"))
}

fn keyword(is_error: bool) -> &'static str {
    if is_error { "Fortran ERROR STOP" } else { "Fortran STOP" }
}

fn stop_with_code(m: &mut dyn Machine, code: i32, is_error: bool, quiet: bool) -> Result {
    if !quiet {
        let said = if code == 0 { String::new() } else { format!(": code {code}\n") };
        m.print(Stream::Error, format!("{}{said}\n", keyword(is_error)).as_bytes())?;
    }
    end(m, code)
}

fn stop_with_text(m: &mut dyn Machine, text: Ptr, len: u64, is_error: bool, quiet: bool) -> Result {
    if !quiet {
        let line = [keyword(is_error).as_bytes(), b": ", m.read(text, len)?, b"\n"].concat();
        m.print(Stream::Error, &line)?;
    }
    end(m, is_error.into())
}
