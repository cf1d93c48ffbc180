//! The text that a module was read from, and places in it.

use std::sync::OnceLock;

use crate::attrs::{Attr, Location};
use crate::intern::intern_list;

#[derive(Debug, Default)]
pub struct Source {
    pub name: String,
    pub text: String,
    /// The lines of the file that come before this text, when it is one part of a split file.
    pub lines_before: u32,
    line_starts: OnceLock<Vec<u32>>,
}

impl Source {
    pub fn new(name: impl Into<String>, text: impl Into<String>) -> Self {
        Self { name: name.into(), text: text.into(), ..Self::default() }
    }

    /// The line and byte column of an offset, both counted from 1.
    pub fn position(&self, offset: u32) -> (u32, u32) {
        let starts = self.line_starts.get_or_init(|| {
            let ends = memchr::memchr_iter(b'\n', self.text.as_bytes());
            std::iter::once(0).chain(ends.map(|end| end as u32 + 1)).collect()
        });
        let line = starts.partition_point(|&start| start <= offset);
        (line as u32 + self.lines_before, offset - starts[line - 1] + 1)
    }

    /// The whole line around an offset, without its line ending.
    pub fn line_at(&self, offset: u32) -> &str {
        let start = (offset + 1 - self.position(offset).1) as usize;
        self.text.get(start..).and_then(|rest| rest.lines().next()).unwrap_or("")
    }
}

/// Where an op comes from. Ops that a pass makes inherit it from the op that they replace.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub struct Loc {
    /// The byte offset in the module's source.
    pub offset: u32,
    /// The `loc(…)` that was written with the op. Without one, the offset is the location.
    pub attr: Option<Attr>,
}

impl Loc {
    pub const fn at(offset: u32) -> Self {
        Self { offset, attr: None }
    }

    /// The same place in the source, printed as `loc(unknown)`.
    pub fn forgotten(self) -> Self {
        Self { attr: Some(Attr::location(Location::Unknown)), ..self }
    }

    pub fn to_attr(self, source: &Source) -> Attr {
        self.attr.unwrap_or_else(|| {
            let (name, start) = (intern_list(source.name.as_bytes()), source.position(self.offset));
            Attr::location(Location::File { name, start, end: start })
        })
    }

    /// The file, line and column that the `loc(…)` names first.
    pub fn written(self) -> Option<(&'static [u8], u32, u32)> {
        fn first_file(attr: Attr) -> Option<(&'static [u8], u32, u32)> {
            match attr.as_location()? {
                Location::File { name, start: (line, column), .. } => Some((name, line, column)),
                Location::Name(_, inner) => first_file(inner?),
                Location::CallSite { callee, .. } => first_file(callee),
                Location::Fused { parts, .. } => parts.iter().copied().find_map(first_file),
                Location::Unknown => None,
            }
        }
        first_file(self.attr?)
    }
}
