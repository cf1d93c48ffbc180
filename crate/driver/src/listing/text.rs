//! The printed lines of one part of a module.

use std::sync::Arc;

use firlab_ir::{Ir, Op, PrintedUnit};

use super::diff::Line;

pub struct Text {
    text: String,
    /// The unit whose ops it shows.
    pub unit: Option<Arc<Ir>>,
    /// Where each line's newline is, and the op that starts on the line.
    lines: Vec<(usize, Option<Op>)>,
}

impl From<String> for Text {
    fn from(text: String) -> Self {
        Self::new(PrintedUnit { text, ops: Vec::new() }, None)
    }
}

impl Text {
    pub fn new(PrintedUnit { text, ops }: PrintedUnit, unit: Option<Arc<Ir>>) -> Self {
        let mut ops = ops.into_iter().peekable();
        let line = |end| {
            let last = std::iter::from_fn(|| ops.next_if(|&(_, offset)| offset < end)).last();
            (end, last.map(|(op, _)| op))
        };
        Self { lines: memchr::memchr_iter(b'\n', text.as_bytes()).map(line).collect(), text, unit }
    }

    pub fn len(&self) -> usize {
        self.lines.len()
    }

    pub fn line(&self, index: usize) -> Line<'_> {
        let start = index.checked_sub(1).map_or(0, |previous| self.lines[previous].0 + 1);
        let (end, op) = self.lines[index];
        Line { text: &self.text[start..end], op: op.map(Op::as_u32) }
    }

    pub fn lines(&self) -> Vec<Line<'_>> {
        (0..self.len()).map(|index| self.line(index)).collect()
    }

    pub fn op(&self, index: usize) -> Option<(&Ir, Op)> {
        self.unit.as_deref().zip(self.lines[index].1)
    }
}
