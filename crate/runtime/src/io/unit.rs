//! A unit: what it is connected to, how, and where in it the next transfer goes.

use std::sync::Arc;

use firlab_ir::Round;

use super::files::FileId;
use crate::{Addresses, Ptr, Stream};

#[derive(Clone, Default)]
pub enum Medium {
    /// Not connected. Whatever is written is lost, and there is nothing to read.
    #[default]
    Nothing,
    File(FileId),
    /// A file that grows as the machine is asked for more.
    Keyboard(FileId),
    Screen(Stream),
    /// The current record of an internal unit, if there is one, and those after it.
    Variable(Option<Ptr>, Option<Box<Addresses>>),
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Access {
    #[default]
    Sequential,
    Direct,
    Stream,
}

/// The modes that a statement takes from its unit, and may change for itself.
#[derive(Clone, Copy, Default)]
pub struct Modes {
    pub blanks_are_zeros: bool,
    pub has_comma: bool,
    pub shows_plus: bool,
    pub refuses_padding: bool,
    pub delimiter: Option<u8>,
    /// `None` is to the nearest, with ties to even.
    pub round: Option<Round>,
    pub scale: i32,
}

impl Modes {
    pub fn point(self) -> u8 {
        if self.has_comma { b',' } else { b'.' }
    }

    pub fn separator(self) -> u8 {
        if self.has_comma { b';' } else { b',' }
    }

    pub fn rounding(self) -> Round {
        self.round.unwrap_or(Round::NearestTiesToEven)
    }
}

/// The statement that has called a procedure for defined I/O.
#[derive(Clone, Copy)]
pub struct Parent {
    pub is_output: bool,
    pub is_formatted: bool,
    pub in_namelist: bool,
    pub stays: bool,
    /// Whether an earlier child has read a value from a list.
    pub follows_value: bool,
    pub modes: Modes,
}

#[derive(Clone, Default)]
pub struct Unit {
    pub number: i32,
    /// Which opening of the run made it, from 1.
    pub serial: u64,
    pub medium: Medium,
    pub path: Option<Arc<[u8]>>,
    pub access: Access,
    /// Unknown until `FORM=` or the first transfer says.
    pub is_formatted: Option<bool>,
    pub may_read: bool,
    pub may_write: bool,
    pub is_utf8: bool,
    pub swaps_bytes: bool,
    /// One bit for each `ID=` that is in use, if the unit is asynchronous.
    pub pending: Option<u64>,
    /// `RECL=`, or the bytes in each record of an internal unit.
    pub record_limit: Option<usize>,
    /// The bytes of a character, less one: only an internal unit has wide ones.
    pub extra_width: usize,
    pub modes: Modes,
    /// `POSITION=`, until the unit moves.
    pub opened_at: Option<&'static str>,
    pub parent: Option<Parent>,

    /// The offset of the current record; that of the next byte, in an unformatted stream.
    pub start: u64,
    /// The records before the current one.
    pub records_before: i64,
    pub record: Record,
    pub is_writing: bool,
    /// Whether the statement has given `REC=`.
    pub has_record_number: bool,
    /// Whether the file is to end after what was last written.
    pub ends_here: bool,
    pub is_after_end: bool,
}

#[derive(Clone, Default)]
pub struct Record {
    /// All of one that is being read, or what has been written so far.
    pub bytes: Vec<u8>,
    pub at: usize,
    /// How far left a tab can go. Set while non-advancing I/O has left the record open.
    pub left_limit: Option<usize>,
    /// The bytes that have reached the medium.
    pub sent: usize,
    /// The bytes that it takes in the file, once it has been read from there.
    pub stored: Option<usize>,
    /// Whether the file ends without a newline after it.
    pub is_unterminated: bool,
    /// Whether some bytes of an internal unit are undefined.
    pub has_holes: bool,
}

impl Record {
    pub fn clear(&mut self) {
        self.bytes.clear();
        *self = Self { bytes: std::mem::take(&mut self.bytes), ..Self::default() };
    }

    /// The bytes from the position on.
    pub fn rest(&self) -> &[u8] {
        self.bytes.get(self.at..).unwrap_or_default()
    }
}

impl Unit {
    pub fn standard(keyboard: FileId) -> [Self; 3] {
        let media = [
            (0, Medium::Screen(Stream::Error)),
            (5, Medium::Keyboard(keyboard)),
            (6, Medium::Screen(Stream::Output)),
        ];
        media.map(|(number, medium)| Self {
            number,
            medium,
            is_formatted: Some(true),
            opened_at: Some("ASIS"),
            may_read: number == 5,
            may_write: number != 5,
            ..Self::default()
        })
    }

    pub fn file(&self) -> Option<FileId> {
        match self.medium {
            Medium::File(id) | Medium::Keyboard(id) => Some(id),
            _ => None,
        }
    }

    pub fn is_internal(&self) -> bool {
        matches!(self.medium, Medium::Variable(..))
    }

    pub fn has_records(&self) -> bool {
        self.access != Access::Stream || self.is_formatted != Some(false)
    }

    /// The bytes of one character.
    pub fn width(&self) -> usize {
        self.extra_width + 1
    }

    /// The offset in the file of the next byte.
    pub fn offset(&self) -> u64 {
        self.start.saturating_add(self.record.at as u64)
    }
}
