//! The printed lines of one part of a module.

use firlab_ir::{Op, PrintedUnit};

use super::diff::Line;

pub struct Text {
    text: String,
    /// The name of the function or global that it is.
    pub symbol: Option<&'static str>,
    /// Where each line's newline is, and the op that starts on the line.
    lines: Vec<(usize, Option<Op>)>,
}

impl From<PrintedUnit> for Text {
    fn from(PrintedUnit { text, ops }: PrintedUnit) -> Self {
        let mut ops = ops.into_iter().peekable();
        let line = |end| {
            let last = std::iter::from_fn(|| ops.next_if(|&(_, offset)| offset < end)).last();
            (end, last.map(|(op, _)| op))
        };
        Self {
            lines: memchr::memchr_iter(b'\n', text.as_bytes()).map(line).collect(),
            text,
            symbol: None,
        }
    }
}

impl From<String> for Text {
    fn from(text: String) -> Self {
        PrintedUnit { text, ops: Vec::new() }.into()
    }
}

impl Text {
    pub fn of_symbol(self, symbol: Option<&'static str>) -> Self {
        Self { symbol, ..self }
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
}
