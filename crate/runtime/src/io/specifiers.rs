//! The specifiers of transfers, `OPEN` and `CLOSE`.

use firlab_ir::Round;

use super::begin::Text;
use super::condition::{Outcome, fail};
use super::open::{Opening, Status};
use super::statement::{Active, Cookie, Job};
use super::unit::Access;
use crate::{Machine, Ptr, Result, entries};

/// An entry that finds its text among some keywords, and acts on that one's value.
macro_rules! keyword {
    ($name:literal, $choices:expr, $set:expr) => {
        |m: &mut dyn Machine, cookie, text| set_keyword(m, cookie, text, $name, $choices, $set)
    };
}

/// The same, for what only `OPEN` has.
macro_rules! opening {
    ($name:literal, $choices:expr, $field:ident) => {
        keyword!($name, $choices, |io, value| io.specify(|opening| opening.$field = Some(value)))
    };
}

/// The same, for a mode.
macro_rules! mode {
    ($name:literal, $choices:expr, $field:ident) => {
        keyword!($name, $choices, |io, value| {
            io.statement.modes.$field = value;
            io.specify(|opening| opening.sets_modes = true)
        })
    };
}

entries! { ENTRIES:
    "_FortranAioSetAdvance" => keyword!("ADVANCE", YES, set_advance),
    "_FortranAioSetAsynchronous" => keyword!("ASYNCHRONOUS", YES, set_asynchronous),
    "_FortranAioSetBlank" => mode!("BLANK", BLANK, blanks_are_zeros),
    "_FortranAioSetDecimal" => mode!("DECIMAL", DECIMAL, has_comma),
    "_FortranAioSetDelim" => mode!("DELIM", DELIMITER, delimiter),
    "_FortranAioSetPad" => mode!("PAD", PAD, refuses_padding),
    "_FortranAioSetRound" => mode!("ROUND", ROUND, round),
    "_FortranAioSetSign" => mode!("SIGN", SIGN, shows_plus),
    "_FortranAioSetAction" => opening!("ACTION", ACTION, action),
    "_FortranAioSetConvert" => opening!("CONVERT", CONVERT, swaps_bytes),
    "_FortranAioSetEncoding" => opening!("ENCODING", &[("UTF-8", true), ("DEFAULT", false)], is_utf8),
    "_FortranAioSetPosition" => opening!("POSITION", POSITION, position),
    "_FortranAioSetAccess" => keyword!("ACCESS", &[("SEQUENTIAL", Some(Access::Sequential)), ("DIRECT", Some(Access::Direct)), ("STREAM", Some(Access::Stream)), ("APPEND", None)], set_access),
    "_FortranAioSetForm" => keyword!("FORM", &[("FORMATTED", Some(true)), ("UNFORMATTED", Some(false)), ("BINARY", None)], set_form),
    "_FortranAioSetCarriagecontrol" => keyword!("CARRIAGECONTROL", &[("LIST", None), ("FORTRAN", Some("FORTRAN")), ("NONE", Some("NONE"))], set_carriage_control),
    "_FortranAioSetStatus" => set_status,
    "_FortranAioSetFile" => set_file,
    "_FortranAioSetRecl" => set_record_length,
    "_FortranAioSetPos" => |m: &mut dyn Machine, cookie, position| Active::step(m, cookie, |io| io.set_position(position)),
    "_FortranAioSetRec" => |m: &mut dyn Machine, cookie, number| Active::step(m, cookie, |io| io.set_record(number)),
    "_FortranAioGetSize" => get_size,
    "_FortranAioGetIoLength" => get_size,
    "_FortranAioGetAsynchronousId" => |m: &mut dyn Machine, cookie| Active::with(m, cookie, |io| Ok(io.statement.id)),
    "_FortranAioGetNewUnit" => get_new_unit,
}

/// Keywords and what they mean. `INQUIRE` answers with the first one for a value.
pub type Choices<T> = &'static [(&'static str, T)];

pub const YES: Choices<bool> = &[("YES", true), ("NO", false)];
pub const PAD: Choices<bool> = &[("YES", false), ("NO", true)];
pub const BLANK: Choices<bool> = &[("NULL", false), ("ZERO", true)];
pub const DECIMAL: Choices<bool> = &[("POINT", false), ("COMMA", true)];
pub const SIGN: Choices<bool> =
    &[("PLUS", true), ("SUPPRESS", false), ("PROCESSOR_DEFINED", false)];
pub const DELIMITER: Choices<Option<u8>> =
    &[("APOSTROPHE", Some(b'\'')), ("QUOTE", Some(b'"')), ("NONE", None)];
/// Whether it may be read, and written.
pub const ACTION: Choices<(bool, bool)> =
    &[("READ", (true, false)), ("WRITE", (false, true)), ("READWRITE", (true, true))];
pub const CONVERT: Choices<bool> = &[
    ("NATIVE", false),
    ("SWAP", true),
    ("LITTLE_ENDIAN", false),
    ("BIG_ENDIAN", true),
    ("UNKNOWN", false),
];
pub const ROUND: Choices<Option<Round>> = &[
    ("NEAREST", None),
    ("PROCESSOR_DEFINED", None),
    ("UP", Some(Round::TowardPositive)),
    ("DOWN", Some(Round::TowardNegative)),
    ("ZERO", Some(Round::TowardZero)),
    ("COMPATIBLE", Some(Round::NearestTiesToAway)),
];
const POSITION: Choices<&str> = &[("ASIS", "ASIS"), ("REWIND", "REWIND"), ("APPEND", "APPEND")];
const STATUS: Choices<Status> = &[
    ("OLD", Status::Old),
    ("NEW", Status::New),
    ("SCRATCH", Status::Scratch),
    ("REPLACE", Status::Replace),
    ("UNKNOWN", Status::Unknown),
];

/// A file's name: without trailing blanks, and only up to a NUL.
pub fn file_name(m: &dyn Machine, (at, len): Text) -> Result<Vec<u8>> {
    let text = m.read(at, len)?;
    Ok(text[..memchr::memchr(0, text).unwrap_or(text.len())].trim_ascii_end().to_vec())
}

fn set_keyword<T: Copy>(
    m: &mut dyn Machine,
    cookie: Cookie,
    (at, len): Text,
    name: &str,
    choices: Choices<T>,
    set: impl FnOnce(&mut Active, T) -> Outcome,
) -> Result<bool> {
    Active::step(m, cookie, |io| {
        let text = io.m.read(at, len)?;
        match choices
            .iter()
            .find(|(word, _)| text.trim_ascii_end().eq_ignore_ascii_case(word.as_bytes()))
        {
            Some(&(_, value)) => set(io, value),
            None => fail!(Keyword, "Invalid {name}='{}'", String::from_utf8_lossy(text)),
        }
    })
}

impl Active<'_> {
    fn specify(&mut self, change: impl FnOnce(&mut Opening)) -> Outcome {
        if let Job::Open(opening) = &mut self.statement.job {
            change(opening);
        }
        Ok(())
    }
}

fn set_advance(io: &mut Active, advances: bool) -> Outcome {
    if !advances && io.unit.access == Access::Direct && !io.statement.is_child {
        fail!(Generic, "Non-advancing I/O attempted on direct access file");
    }
    io.statement.stays = !advances || io.statement.is_child;
    Ok(())
}

/// A transfer is done at once all the same; only its `ID=` waits for `WAIT`.
fn set_asynchronous(io: &mut Active, is_asynchronous: bool) -> Outcome {
    match (&io.statement.job, &mut io.unit.pending) {
        (Job::Open(_), pending) => *pending = is_asynchronous.then_some(1),
        _ if !is_asynchronous => {}
        (_, None) => fail!(NotAsynchronous),
        (_, Some(u64::MAX)) => fail!(TooManyPending),
        (_, Some(pending)) => {
            io.statement.id = pending.trailing_ones() as i32;
            *pending |= 1 << io.statement.id;
        }
    }
    Ok(())
}

fn set_access(io: &mut Active, access: Option<Access>) -> Outcome {
    io.specify(|opening| match access {
        Some(_) => opening.access = access,
        None => opening.position = Some("APPEND"),
    })
}

fn set_form(io: &mut Active, is_formatted: Option<bool>) -> Outcome {
    io.specify(|opening| {
        opening.is_formatted = is_formatted.or(Some(false));
        opening.access = is_formatted.map_or(Some(Access::Stream), |_| opening.access);
    })
}

fn set_carriage_control(_: &mut Active, unusual: Option<&str>) -> Outcome {
    unusual.map_or(Ok(()), |word| fail!(Keyword, "Unimplemented CARRIAGECONTROL='{word}'"))
}

fn set_status(m: &mut dyn Machine, cookie: Cookie, text: Text) -> Result<bool> {
    if Active::with(m, cookie, |io| Ok(matches!(io.statement.job, Job::Open(_))))? {
        return opening!("STATUS", STATUS, status)(m, cookie, text);
    }
    set_keyword(m, cookie, text, "STATUS", &[("KEEP", false), ("DELETE", true)], |io, wanted| {
        if let Job::Close { deletes } = &mut io.statement.job {
            *deletes = wanted;
        }
        Ok(())
    })
}

fn set_file(m: &mut dyn Machine, cookie: Cookie, text: Text) -> Result<bool> {
    let name = file_name(m, text)?;
    Active::step(m, cookie, |io| io.specify(|opening| opening.path = Some(name)))
}

fn set_record_length(m: &mut dyn Machine, cookie: Cookie, len: i64) -> Result<bool> {
    Active::step(m, cookie, |io| {
        let len = Some(usize::try_from(len.max(0)).unwrap_or(usize::MAX));
        if len == Some(0) {
            fail!(Generic, "RECL= must be greater than zero");
        }
        io.specify(|opening| opening.record_limit = len)
    })
}

fn get_size(m: &mut dyn Machine, cookie: Cookie) -> Result<u64> {
    Active::with(m, cookie, |io| io.complete().map(|_| io.statement.size))
}

fn get_new_unit(m: &mut dyn Machine, cookie: Cookie, to: Ptr, kind: i32) -> Result<bool> {
    Active::with(m, cookie, Active::complete)?;
    Active::step(m, cookie, |io| Ok(io.m.write_int(to, kind as u64, io.unit.number)?))
}
