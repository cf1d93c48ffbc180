//! Compares two printed texts so that renumbered values and blocks are not changes.
//!
//! Lines are first paired by their op and their shape, which is their text without such names. A
//! pair still differs if it uses other values. A value is known by how it is computed, so using
//! an equal constant or a common subexpression in place of its twin is no change either.

use std::hash::{BuildHasher, Hash, Hasher};
use std::ops::Range;

use imara_diff::{Algorithm, Diff, InternedInput};
use rustc_hash::{FxBuildHasher, FxHashMap, FxHasher};

/// A histogram diff reads better, but takes quadratic time where every other line changes.
const HISTOGRAM_ITEMS: usize = 10_000;

/// One line of a text, with the id of the op that starts on it, if that is known.
#[derive(Clone, Copy)]
pub struct Line<'a> {
    pub text: &'a str,
    pub op: Option<u32>,
}

/// What became of an item, by its index in the old or the new sequence.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Edit {
    Kept(usize, usize),
    Removed(usize),
    Added(usize),
}

/// Pairs the items in two ranges whose keys are equal.
pub fn align<K: Hash + Eq + Default>(
    old: Range<usize>,
    new: Range<usize>,
    old_key: impl Fn(usize) -> K,
    new_key: impl Fn(usize) -> K,
) -> Vec<Edit> {
    let mut input = InternedInput::default();
    input.update_before(old.clone().map(old_key));
    input.update_after(new.clone().map(new_key));
    let is_long = old.len() + new.len() > HISTOGRAM_ITEMS;
    let mut diff =
        Diff::compute(if is_long { Algorithm::Myers } else { Algorithm::Histogram }, &input);
    diff.postprocess_no_heuristic(&input);
    let (mut left, mut right, mut edits) = (0, 0, Vec::new());
    while left < old.len() || right < new.len() {
        if left < old.len() && diff.is_removed(left as u32) {
            edits.push(Edit::Removed(old.start + left));
            left += 1;
        } else if right < new.len() && diff.is_added(right as u32) {
            edits.push(Edit::Added(new.start + right));
            right += 1;
        } else {
            edits.push(Edit::Kept(old.start + left, new.start + right));
            (left, right) = (left + 1, right + 1);
        }
    }
    edits
}

pub fn lines(old: &[Line], new: &[Line]) -> Vec<Edit> {
    let (mut before, mut after) = (Side::new(old), Side::new(new));
    let mut edits = Vec::new();
    for edit in pair_up(&before, &after) {
        match edit {
            Edit::Removed(left) => before.define(left, before.meaning(left)),
            Edit::Added(right) => after.define(right, after.meaning(right)),
            Edit::Kept(left, right) => {
                let meaning = before.meaning(left);
                let same = meaning == after.meaning(right) || old[left].text == new[right].text;
                // The results keep their meaning, so that one change does not mark all their users.
                before.define(left, meaning);
                after.define(right, meaning);
                if !same {
                    edits.extend([Edit::Removed(left), Edit::Added(right)]);
                    continue;
                }
            }
        }
        edits.push(edit);
    }
    for run in edits.split_mut(|edit| matches!(edit, Edit::Kept(..))) {
        run.sort_by_key(|edit| matches!(edit, Edit::Added(_)));
    }
    edits
}

/// Pairs lines by op and shape, then what is left between those by shape alone: a pass may
/// replace an op with its like.
fn pair_up(old: &Side, new: &Side) -> Vec<Edit> {
    let (old, new) = (&old.lines, &new.lines);
    let key = |line: &Scanned| (line.op, line.shape);
    let by_op = align(0..old.len(), 0..new.len(), |at| key(&old[at]), |at| key(&new[at]));
    let anchors = by_op.into_iter().filter_map(|edit| match edit {
        Edit::Kept(left, right) => Some((left, right)),
        _ => None,
    });
    let (mut edits, mut next) = (Vec::new(), (0, 0));
    for (left, right) in anchors.chain([(old.len(), new.len())]) {
        if next != (left, right) {
            edits.extend(align(
                next.0..left,
                next.1..right,
                |at| old[at].shape,
                |at| new[at].shape,
            ));
        }
        edits.push(Edit::Kept(left, right));
        next = (left + 1, right + 1);
    }
    edits.pop();
    edits
}

struct Scanned {
    op: Option<u32>,
    shape: u64,
    /// Indices in [`Side::names`].
    names: Range<usize>,
}

struct Name<'a> {
    text: &'a str,
    is_defined_here: bool,
}

/// One of the two texts, with what each value's name means at the line that has been reached.
struct Side<'a> {
    lines: Vec<Scanned>,
    names: Vec<Name<'a>>,
    meanings: FxHashMap<&'a str, u64>,
}

impl<'a> Side<'a> {
    fn new(lines: &[Line<'a>]) -> Self {
        let mut names = Vec::new();
        let scan = |line: &Line<'a>| {
            let start = names.len();
            let shape = scan(line.text, &mut names);
            Scanned { op: line.op, shape, names: start..names.len() }
        };
        Self { lines: lines.iter().map(scan).collect(), names, meanings: FxHashMap::default() }
    }

    fn meaning(&self, line: usize) -> u64 {
        let Scanned { shape, names, .. } = &self.lines[line];
        let mut hasher = FxHasher::default();
        shape.hash(&mut hasher);
        for name in self.names[names.clone()].iter().filter(|name| !name.is_defined_here) {
            self.meanings.get(name.text).hash(&mut hasher);
        }
        hasher.finish()
    }

    fn define(&mut self, line: usize, meaning: u64) {
        for (index, name) in self.names[self.lines[line].names.clone()].iter().enumerate() {
            // `scan` does not know every syntax that defines an argument.
            if name.is_defined_here || !self.meanings.contains_key(name.text) {
                self.meanings.insert(name.text, FxBuildHasher.hash_one((meaning, index)));
            }
        }
    }
}

/// Appends the values that a line names, and returns the hash of its shape.
fn scan<'a>(line: &'a str, names: &mut Vec<Name<'a>>) -> u64 {
    let line = line.trim_start();
    let results = if line.starts_with('%') { line.find(" = ").unwrap_or(0) } else { 0 };
    let bytes = line.as_bytes();
    let mut hasher = FxHasher::default();
    let (mut at, mut hashed, mut in_string) = (0, 0, false);
    while let Some(&byte) = bytes.get(at) {
        match byte {
            b'\\' => at += 1,
            b'"' => in_string = !in_string,
            b'/' if !in_string && bytes[at..].starts_with(b"//") => break,
            b'%' | b'^' if !in_string => {
                let is_name = |byte: &&u8| byte.is_ascii_alphanumeric() || b"_$.-".contains(byte);
                let end = at + 1 + bytes[at + 1..].iter().take_while(is_name).count();
                if byte == b'%' {
                    let rest = &line[end..];
                    let is_defined_here =
                        at < results || rest.starts_with(": ") || rest.starts_with(" = ");
                    names.push(Name { text: &line[at..end], is_defined_here });
                }
                bytes[hashed..=at].hash(&mut hasher);
                (at, hashed) = (end, end);
                continue;
            }
            _ => {}
        }
        at += 1;
    }
    bytes[hashed..at.min(bytes.len())].trim_ascii_end().hash(&mut hasher);
    hasher.finish()
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The lines that differ. A line may start with its op's id and a bar.
    fn changes(old: &[&str], new: &[&str]) -> Vec<String> {
        fn line<'a>(text: &&'a str) -> Line<'a> {
            match text.split_once('|') {
                Some((op, text)) => Line { text, op: op.parse().ok() },
                None => Line { text, op: None },
            }
        }
        let (old, new): (Vec<_>, Vec<_>) =
            (old.iter().map(line).collect(), new.iter().map(line).collect());
        let describe = |edit| match edit {
            Edit::Kept(..) => None,
            Edit::Removed(at) => Some(format!("-{}", old[at].text)),
            Edit::Added(at) => Some(format!("+{}", new[at].text)),
        };
        lines(&old, &new).into_iter().filter_map(describe).collect()
    }

    #[test]
    fn renumbering_is_no_change() {
        let old = ["%0 = dead", "%1:2 = a", "br ^bb2(%1#0 : i1)", "^bb2(%2: i1):  // pred: ^bb0"];
        let new = ["%0:2 = a", "br ^bb1(%0#0 : i1)", "  ^bb1(%1: i1):  // 2 preds: ^bb0, ^bb1"];
        assert_eq!(changes(&old, &new), ["-%0 = dead"]);
    }

    #[test]
    fn using_an_equal_value_is_no_change() {
        let old = ["1|%0 = a", "2|%1 = load %0", "3|%2 = load %0", "4|use %2"];
        let new = ["1|%0 = a", "2|%1 = load %0", "4|use %1"];
        assert_eq!(changes(&old, &new), ["-%2 = load %0"]);
    }

    #[test]
    fn another_operand_marks_its_line_only() {
        let old = ["%0 = a", "%1 = b", "%2 = sub %0, %1", "use %2"];
        let new = ["%5 = a", "%6 = b", "%7 = sub %6, %5", "use %7"];
        assert_eq!(changes(&old, &new), ["-%2 = sub %0, %1", "+%7 = sub %6, %5"]);
    }

    #[test]
    fn op_ids_tell_which_of_two_like_lines_went() {
        let old = ["1|%0 = a", "2|%1 = b", "3|%2 = load %0", "4|%3 = load %1"];
        let (first, second) = (["1|%0 = a", "2|%1 = b", "3|%2 = load %0"], "4|%2 = load %1");
        assert_eq!(changes(&old, &first), ["-%3 = load %1"]);
        assert_eq!(changes(&old, &[first[0], first[1], second]), ["-%2 = load %0"]);
    }

    #[test]
    fn an_op_replaced_by_its_like_is_no_change() {
        assert!(changes(&["1|%0 = a", "2|use %0"], &["7|%1 = a", "2|use %1"]).is_empty());
    }

    #[test]
    fn strings_are_compared_whole() {
        let (old, new) = (r#"text "\"%d // a""#, r#"text "\"%s // a""#);
        assert_eq!(changes(&[old], &[new]), [format!("-{old}"), format!("+{new}")]);
    }
}
