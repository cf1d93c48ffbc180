//! The intrinsics on units and files that are not in the standard.

use super::begin::Text;
use super::condition::Code;
use super::specifiers::file_name;
use super::statement::Active;
use super::unit::Medium;
use crate::{Array, Machine, Ptr, Result, Stream, entries};

entries! { ENTRIES:
    // Whatever is written has already reached its medium.
    "flush_" => |_: &mut dyn Machine| Ok(()),
    "_FortranAFlush" => |_: &mut dyn Machine| Ok(()),
    "_FortranAFseek" => seek,
    "_FortranAFtell" => |m: &mut dyn Machine, number| Ok(m.state().io.tables().unit(number).map_or(-1, |unit| unit.offset() as i64)),
    "fnum_" => descriptor,
    "access_" => access,
    "_FortranAUnlink" => unlink,
    "_FortranARename" => rename,
}

/// From the start, the position or the end, as `whence` is 0, 1 or 2.
fn seek(m: &mut dyn Machine, number: i32, offset: i64, whence: i32) -> Result<i32> {
    let moved = Active::on_unit(m, number, |io| {
        let base = match whence {
            1 => Some(io.unit.offset()),
            2 => io.file_size(),
            _ => Some(0),
        };
        let target = base
            .filter(|_| io.unit.file().is_some())
            .and_then(|base| base.checked_add_signed(offset));
        let Some(target) = target else { return Ok(Code::CannotReposition as i32) };
        io.unit.ends_here = false;
        io.seek(target);
        Ok(0)
    })?;
    Ok(moved.unwrap_or(Code::BadUnit as i32))
}

/// A number such as the operating system would have for the unit's file.
fn descriptor(m: &mut dyn Machine, number: Ptr) -> Result<i32> {
    let number = m.read_int(number, 4)? as i32;
    let tables = m.state().io.tables();
    Ok(tables.unit(number).map_or(-1, |unit| match unit.medium {
        Medium::Keyboard(_) => 0,
        Medium::Screen(stream) => 1 + i32::from(stream == Stream::Error),
        _ => {
            3 + tables.connected().filter(|other| (1..unit.serial).contains(&other.serial)).count()
                as i32
        }
    }))
}

fn status(is_found: bool) -> i32 {
    if is_found { 0 } else { Code::NoSuchFile as i32 }
}

/// Every file may be read and written, and none may be run.
fn access(m: &mut dyn Machine, name: Ptr, mode: Ptr, name_len: u64, mode_len: u64) -> Result<i64> {
    const DENIED: i64 = 13;
    const INVALID: i64 = 22;
    let (name, mode) = (file_name(m, (name, name_len))?, m.read(mode, mode_len)?.to_vec());
    let files = m.state().io.files();
    Ok(match files.exists(&name) {
        _ if mode.is_empty() || mode.iter().any(|letter| !b"rwx ".contains(letter)) => INVALID,
        true if mode.contains(&b'x') && !files.is_folder(&name) => DENIED,
        is_found => status(is_found).into(),
    })
}

fn unlink(m: &mut dyn Machine, name: Text) -> Result<i32> {
    let name = file_name(m, name)?;
    Ok(status(m.state().io.files().remove(&name)))
}

fn rename(m: &mut dyn Machine, old: Ptr, new: Ptr, result: Ptr) -> Result {
    let name = |at| Array::read(m, at).and_then(|text| file_name(m, (text.base(), text.elem_len)));
    let (old, new) = (name(old)?, name(new)?);
    let code = status(m.state().io.files().rename(&old, &new));
    let result = Array::read_optional(m, result)?.filter(|result| !result.base().is_null());
    result.map_or(Ok(()), |result| m.write_int(result.base(), result.elem_len, code))
}
