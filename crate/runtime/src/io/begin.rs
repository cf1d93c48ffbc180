//! The start of a `READ`, `WRITE` or `PRINT`.

use super::condition::{Code, Outcome, fail};
use super::files::{FILE_BYTES, too_large};
use super::open::Status;
use super::statement::{Active, Cookie, Job, Style, assign_text};
use super::unit::{Access, Medium};
use crate::{Array, Machine, Ptr, Result, Stop, entries};

entries! { ENTRIES:
    "_FortranAioBeginExternalListOutput" => |m: &mut dyn Machine, unit| begin(m, Job::Write, Place::Unit(unit), Editing::List),
    "_FortranAioBeginExternalListInput" => |m: &mut dyn Machine, unit| begin(m, Job::Read, Place::Unit(unit), Editing::List),
    "_FortranAioBeginExternalFormattedOutput" => |m: &mut dyn Machine, format, unit| begin(m, Job::Write, Place::Unit(unit), Editing::Format(format)),
    "_FortranAioBeginExternalFormattedInput" => |m: &mut dyn Machine, format, unit| begin(m, Job::Read, Place::Unit(unit), Editing::Format(format)),
    "_FortranAioBeginUnformattedOutput" => |m: &mut dyn Machine, unit| begin(m, Job::Write, Place::Unit(unit), Editing::None),
    "_FortranAioBeginUnformattedInput" => |m: &mut dyn Machine, unit| begin(m, Job::Read, Place::Unit(unit), Editing::None),
    "_FortranAioBeginInternalListOutput" => |m: &mut dyn Machine, text| begin(m, Job::Write, Place::Text(text), Editing::List),
    "_FortranAioBeginInternalListInput" => |m: &mut dyn Machine, text| begin(m, Job::Read, Place::Text(text), Editing::List),
    "_FortranAioBeginInternalFormattedOutput" => |m: &mut dyn Machine, text, format| begin(m, Job::Write, Place::Text(text), Editing::Format(format)),
    "_FortranAioBeginInternalFormattedInput" => |m: &mut dyn Machine, text, format| begin(m, Job::Read, Place::Text(text), Editing::Format(format)),
    "_FortranAioBeginInternalArrayListOutput" => |m: &mut dyn Machine, array| begin(m, Job::Write, Place::Array(array), Editing::List),
    "_FortranAioBeginInternalArrayListInput" => |m: &mut dyn Machine, array| begin(m, Job::Read, Place::Array(array), Editing::List),
    "_FortranAioBeginInternalArrayFormattedOutput" => |m: &mut dyn Machine, array, format| begin(m, Job::Write, Place::Array(array), Editing::Format(format)),
    "_FortranAioBeginInternalArrayFormattedInput" => |m: &mut dyn Machine, array, format| begin(m, Job::Read, Place::Array(array), Editing::Format(format)),
    "_FortranAioCheckUnitNumberInRange64" => |m: &mut dyn Machine, unit: i64, is_handled, message| check_range(m, unit.into(), is_handled, message),
    "_FortranAioCheckUnitNumberInRange128" => check_range,
}

/// The address and length of a character value.
pub type Text = (Ptr, u64);

enum Place {
    Unit(i32),
    Text(Text),
    Array(Ptr),
}

enum Editing {
    List,
    /// As text, or else by a descriptor.
    Format((Text, Ptr)),
    None,
}

#[inline]
fn begin(m: &mut dyn Machine, job: Job, place: Place, editing: Editing) -> Result<Cookie> {
    Active::new(m, job).begin(|io| {
        match editing {
            Editing::List => {}
            Editing::Format((text, descriptor)) => io.set_format(text, descriptor)?,
            Editing::None => io.statement.style = Style::Unformatted,
        }
        match place {
            Place::Unit(number) => io.use_external(number),
            Place::Text((at, len)) => io.use_internal(Medium::Variable(Some(at), None), len),
            Place::Array(at) => {
                let array = Array::read(io.m, at)?;
                let mut records = Box::new(array.addresses());
                io.unit.extra_width = array.kind().clamp(1, 4) as usize - 1;
                io.use_internal(Medium::Variable(records.next(), Some(records)), array.elem_len)
            }
        }
    })
}

impl Active<'_> {
    fn use_internal(&mut self, medium: Medium, len: u64) -> Outcome {
        if len > FILE_BYTES as u64 {
            Err(too_large())?;
        }
        self.unit.medium = medium;
        self.unit.record_limit = Some(len as usize);
        self.unit.is_formatted = Some(true);
        self.unit.is_writing = self.is_output();
        Ok(())
    }

    fn use_external(&mut self, number: i32) -> Outcome {
        let (is_output, is_formatted) =
            (self.is_output(), self.statement.style != Style::Unformatted);
        let status = if is_output { Status::Replace } else { Status::Unknown };
        self.take_or_open(number, status).inspect_err(|_| self.statement.job = Job::Nothing)?;
        if let Some(parent) = self.unit.parent {
            (self.statement.is_child, self.statement.stays) = (true, true);
            self.statement.in_namelist = parent.in_namelist;
            self.statement.list.follows_value = parent.follows_value;
            return match (parent.is_formatted, parent.is_output) {
                (true, _) if !is_formatted => fail!(ChildNotFormatted),
                (false, _) if is_formatted => fail!(ChildNotUnformatted),
                (_, true) if !is_output => fail!(ChildNotOutput),
                (_, false) if is_output => fail!(ChildNotInput),
                _ => Ok(()),
            };
        }
        let refusal = match *self.unit.is_formatted.get_or_insert(is_formatted) {
            true if !is_formatted => Code::NotUnformatted,
            false if is_formatted => Code::NotFormatted,
            _ if self.statement.style == Style::List && self.unit.access == Access::Direct => {
                Code::ListOnDirect
            }
            _ if is_output && !self.unit.may_write => Code::ReadOnly,
            _ if !is_output && !self.unit.may_read => Code::WriteOnly,
            _ => return self.turn(is_output),
        };
        self.statement.job = Job::Nothing;
        Err(refusal.into())
    }
}

fn check_range(m: &mut dyn Machine, unit: i128, is_handled: bool, (to, len): Text) -> Result<i32> {
    if i32::try_from(unit).is_ok() {
        return Ok(0);
    }
    let message = match i64::try_from(unit) {
        Ok(unit) => format!("UNIT number {unit} is out of range"),
        Err(_) => Code::UnitOverflow.message().into(),
    };
    if !is_handled {
        return Err(Stop::fatal(message));
    }
    to.present().map_or(Ok(()), |to| assign_text(m, to, len, message.as_bytes()))?;
    Ok(Code::UnitOverflow as i32)
}
