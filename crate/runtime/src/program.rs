//! How a program starts and ends.

use crate::{Machine, Ptr, Result, Stop, Stream, entries};

entries! { ENTRIES:
    "_FortranAProgramStart" => |_: &mut dyn Machine| Ok(()),
    "_FortranAProgramEndStatement" => |m: &mut dyn Machine| end(m, 0),
    "_FortranAStopStatement" => stop_with_code,
    "_FortranAStopStatementText" => stop_with_text,
    "_FortranAExit" => end,
    "exit" => end,
}

fn end(m: &mut dyn Machine, status: i32) -> Result {
    crate::io::finish(m)?;
    Err(Box::new(Stop::Exit(status)))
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
