//! The whole text around a cursor, and the editor's way of counting columns.

use std::ops::Range;

use firlab_api::language::{Cursor, Span};

pub struct Document<'a> {
    pub lines: Vec<&'a str>,
    pub line: usize,
    /// The cursor's offset in its line.
    pub at: usize,
}

impl<'a> Document<'a> {
    /// The lines that the cursor leaves out come from `opened`, or are blank if that lacks them.
    pub fn new(cursor: &'a Cursor, opened: &'a str) -> Self {
        let mut lines = Vec::from_iter(opened.split('\n').take(cursor.lines_before));
        lines.resize(cursor.lines_before, "");
        lines.extend(cursor.text.split('\n'));
        let end = lines.len();
        lines.extend(opened.rsplit('\n').take(cursor.lines_after));
        lines[end..].reverse();
        let line = cursor.line.min(lines.len() - 1);
        Self { at: offset(lines[line], cursor.column), line, lines }
    }

    /// The cursor's line.
    pub fn text(&self) -> &'a str {
        self.lines[self.line]
    }

    pub fn span(&self, line: usize, bytes: Range<usize>) -> Span {
        let from = columns(&self.lines[line][..bytes.start]);
        Span { line: line as u32, from, to: from + columns(&self.lines[line][bytes]) }
    }
}

pub fn columns(text: &str) -> u32 {
    (if text.is_ascii() { text.len() } else { text.encode_utf16().count() }) as u32
}

fn offset(line: &str, column: usize) -> usize {
    let mut passed = 0;
    let is_past = |c: char| {
        passed += c.len_utf16();
        passed > column
    };
    line.find(is_past).unwrap_or(line.len())
}
