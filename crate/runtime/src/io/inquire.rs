//! `INQUIRE`, by unit, by file and by output list.

use super::begin::Text;
use super::condition::{Outcome, fail};
use super::specifiers::{self, Choices, YES, file_name};
use super::statement::{Active, Cookie, Job, Style, assign_text};
use super::unit::Access;
use crate::{Machine, Ptr, Result, Stop, entries};

entries! { ENTRIES:
    "_FortranAioBeginInquireUnit" => |m: &mut dyn Machine, number| Active::new(m, Job::Nothing).begin(|io| io.inquire_unit(number)),
    "_FortranAioBeginInquireFile" => begin_by_file,
    "_FortranAioBeginInquireIoLength" => begin_by_list,
    "_FortranAioInquireCharacter" => inquire_text,
    "_FortranAioInquireLogical" => inquire_logical,
    "_FortranAioInquireInteger64" => inquire_integer,
    "_FortranAioInquirePendingId" => |m: &mut dyn Machine, cookie, _: i32, to| Active::step(m, cookie, |io| Ok(io.m.write_int(to, 1, 0)?)),
}

fn begin_by_file(m: &mut dyn Machine, name: Text) -> Result<Cookie> {
    let name = file_name(m, name)?;
    Active::new(m, Job::Nothing).begin(|io| match io.tables.unit_of(&name) {
        Some(number) => io.inquire_unit(number),
        None => {
            (io.unit.number, io.unit.path) = (-1, Some(name.into()));
            Ok(())
        }
    })
}

fn begin_by_list(m: &mut dyn Machine) -> Result<Cookie> {
    Active::new(m, Job::Measure).begin(|io| {
        io.statement.style = Style::Unformatted;
        Ok(())
    })
}

/// A specifier's name, from the digits in base 26 that follow a leading 1.
fn specifier(hash: u64) -> String {
    // The one name that overflows.
    const LONG: &str = "CARRIAGECONTROL";
    let digit = |letter: u8| u64::from(letter - b'A');
    if hash
        == LONG.bytes().fold(1u64, |hash, letter| hash.wrapping_mul(26).wrapping_add(digit(letter)))
    {
        return LONG.into();
    }
    let rests =
        std::iter::successors(Some(hash), |rest| Some(rest / 26)).take_while(|&rest| rest > 1);
    let reversed: Vec<char> = rests.map(|rest| char::from(b'A' + (rest % 26) as u8)).collect();
    reversed.into_iter().rev().collect()
}

fn word<T: PartialEq>(choices: Choices<T>, value: T) -> &'static str {
    choices.iter().find(|choice| choice.1 == value).map_or("UNKNOWN", |choice| choice.0)
}

fn unknown<T>(name: &str) -> Outcome<T> {
    Err(Stop::fatal(format_args!("bad InquiryKeywordHash ({name})")).into())
}

fn inquire_text(m: &mut dyn Machine, cookie: Cookie, hash: u64, (to, len): Text) -> Result<bool> {
    Active::step(m, cookie, |io| {
        let (name, path) = (specifier(hash), io.unit.path.clone());
        let answer = match (&*name, &path) {
            ("NAME", Some(path)) => path,
            ("NAME", None) if io.statement.keeps_unit => return Ok(()),
            _ if io.statement.keeps_unit => io.about_connection(&name)?.as_bytes(),
            ("READ" | "WRITE" | "READWRITE", _) if io.exists() && path.is_some() => b"YES",
            ("READ" | "WRITE" | "READWRITE" | "ENCODING" | "FORMATTED" | "UNFORMATTED", _)
            | ("DIRECT" | "SEQUENTIAL" | "STREAM", _) => b"UNKNOWN",
            _ => b"UNDEFINED",
        };
        Ok(assign_text(io.m, to, len, answer)?)
    })
}

fn inquire_logical(m: &mut dyn Machine, cookie: Cookie, hash: u64, to: Ptr) -> Result<bool> {
    Active::step(m, cookie, |io| {
        let truth = match &*specifier(hash) {
            "EXIST" => io.exists(),
            "NAMED" => io.unit.path.is_some(),
            "OPENED" => io.statement.keeps_unit,
            "PENDING" => false,
            name => return unknown(name),
        };
        Ok(io.m.write_int(to, 1, truth)?)
    })
}

fn inquire_integer(
    m: &mut dyn Machine,
    cookie: Cookie,
    hash: u64,
    to: Ptr,
    kind: i32,
) -> Result<bool> {
    Active::step(m, cookie, |io| {
        let (unit, files) = (&*io.unit, &io.tables.files);
        let value: i128 = match (&*specifier(hash), unit.access) {
            ("NUMBER", _) => unit.number.into(),
            ("SIZE", _) => {
                let by_name = || Some(files.bytes(files.find(unit.path.as_ref()?)?).len() as u64);
                io.file_size().or_else(by_name).map_or(-1, i128::from)
            }
            _ if !io.statement.keeps_unit => -1,
            ("NEXTREC", Access::Direct) => i128::from(unit.records_before) + 1,
            ("NEXTREC", _) => 0,
            ("POS", _) => i128::from(unit.offset()) + 1,
            ("RECL", Access::Stream) => -2,
            ("RECL", _) => unit.record_limit.map_or(i32::MAX.into(), |len| len as i128),
            (name, _) => return unknown(name),
        };
        Ok(io.m.write_int(to, kind as u64, value)?)
    })
}

impl Active<'_> {
    fn inquire_unit(&mut self, number: i32) -> Outcome {
        if self.take_unit(number)? && self.unit.is_internal() {
            fail!(
                InternalUnit,
                "INQUIRE of unit created for defined derived type I/O of an internal unit"
            );
        }
        Ok(())
    }

    fn exists(&self) -> bool {
        let by_name = |path: &[u8]| self.tables.files.exists(path);
        self.statement.keeps_unit
            || self.unit.path.as_deref().map_or(self.unit.number >= 0, by_name)
    }

    fn about_connection(&self, name: &str) -> Outcome<&'static str> {
        let (unit, modes) = (&*self.unit, self.statement.modes);
        let form =
            |is_formatted| unit.is_formatted.map_or("UNKNOWN", |it| word(YES, it == is_formatted));
        let access = ["SEQUENTIAL", "DIRECT", "STREAM"][unit.access as usize];
        Ok(match name {
            "ACCESS" => access,
            "SEQUENTIAL" | "DIRECT" | "STREAM" => word(YES, name == access),
            "ACTION" => word(specifiers::ACTION, (unit.may_read, unit.may_write)),
            "READ" => word(YES, unit.may_read),
            "WRITE" => word(YES, unit.may_write),
            "READWRITE" => word(YES, unit.may_read && unit.may_write),
            "ASYNCHRONOUS" => word(YES, unit.pending.is_some()),
            "CARRIAGECONTROL" => "LIST",
            "CONVERT" => word(specifiers::CONVERT, unit.swaps_bytes),
            "FORM" => unit
                .is_formatted
                .map_or("UNDEFINED", |it| if it { "FORMATTED" } else { "UNFORMATTED" }),
            "FORMATTED" => form(true),
            "UNFORMATTED" => form(false),
            "POSITION" if unit.access == Access::Direct => "UNDEFINED",
            "POSITION" => unit.opened_at.unwrap_or(match unit.start {
                0 => "REWIND",
                offset if self.file_size() == Some(offset) => "APPEND",
                _ => "ASIS",
            }),
            _ if unit.is_formatted != Some(true) => "UNDEFINED",
            "BLANK" => word(specifiers::BLANK, modes.blanks_are_zeros),
            "DECIMAL" => word(specifiers::DECIMAL, modes.has_comma),
            "DELIM" => word(specifiers::DELIMITER, modes.delimiter),
            "ENCODING" if unit.is_utf8 => "UTF-8",
            "ENCODING" => "ASCII",
            "PAD" => word(specifiers::PAD, modes.refuses_padding),
            "ROUND" => word(specifiers::ROUND, modes.round),
            "SIGN" => word(specifiers::SIGN, modes.shows_plus),
            _ => return unknown(name),
        })
    }
}
