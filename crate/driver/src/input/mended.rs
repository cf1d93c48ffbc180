//! A text under repair, which remembers where each of its bytes stands in the text that was pasted.

use std::borrow::Cow;
use std::ops::Range;
use std::sync::Arc;

use firlab_api::input::Repair;
use firlab_ir::{Diagnostic, Ir, Loc, Module, Point, Result, Rewriter, Source, limits};
use indexmap::IndexMap;
use rustc_hash::FxBuildHasher;

type Words = Cow<'static, str>;

/// Changes to a text, in any order. Of two that overlap, the earlier in the text wins.
#[derive(Default)]
pub struct Patch {
    edits: Vec<(Range<u32>, Words)>,
    notes: Vec<(u32, Words)>,
    added_bytes: usize,
}

impl Patch {
    pub fn replace(&mut self, range: Range<usize>, with: impl Into<Words>) -> &mut Self {
        if !self.is_too_large() {
            let with = with.into();
            self.added_bytes += with.len();
            self.edits.push((range.start as u32..range.end as u32, with));
        }
        self
    }

    pub fn insert(&mut self, at: usize, text: impl Into<Words>) -> &mut Self {
        self.replace(at..at, text)
    }

    pub fn remove(&mut self, range: Range<usize>) -> &mut Self {
        self.replace(range, "")
    }

    /// Lists the last change as a repair.
    pub fn because(&mut self, message: impl Into<Words>) {
        self.note(self.edits.last().map_or(0, |(range, _)| range.start as usize), message);
    }

    pub fn note(&mut self, at: usize, message: impl Into<Words>) {
        if !self.is_too_large() {
            self.notes.push((at as u32, message.into()));
        }
    }

    fn is_too_large(&self) -> bool {
        self.edits.len() > limits::REPAIRS || self.added_bytes > limits::EXPANDED_BYTES as usize
    }
}

/// A run of bytes in a new text, and where it starts in the text before.
struct Run {
    new: u32,
    old: u32,
    is_copied: bool,
}

pub struct Mended {
    pub pasted: Arc<Source>,
    pub source: Arc<Source>,
    /// The runs of each text so far, oldest first.
    maps: Vec<Vec<Run>>,
    /// The pasted lines that each repair touched.
    repairs: IndexMap<Words, Vec<u32>, FxBuildHasher>,
}

impl Mended {
    pub fn new(pasted: Arc<Source>) -> Self {
        Self { source: Arc::clone(&pasted), pasted, maps: Vec::new(), repairs: IndexMap::default() }
    }

    pub fn text(&self) -> &str {
        &self.source.text
    }

    /// Makes the changes that `mend` asks for, and gives whether there were any.
    pub fn patch(&mut self, mend: impl FnOnce(&str, &mut Patch)) -> Result<bool> {
        let mut patch = Patch::default();
        mend(self.text(), &mut patch);
        let Some((last, _)) = patch.edits.last() else { return Ok(false) };
        if patch.is_too_large() {
            return Err(limits::passed(last.start, "this text needs too many repairs"));
        }
        for (at, message) in patch.notes {
            self.note(at, message);
        }
        patch.edits.sort_by_key(|(range, _)| range.start);
        let (old, mut runs, mut end) = (self.text(), Vec::new(), 0);
        let mut text = String::with_capacity(old.len() + patch.added_bytes);
        let mut append = |part: &str, old, is_copied| {
            runs.extend((!part.is_empty()).then_some(Run {
                new: text.len() as u32,
                old,
                is_copied,
            }));
            text.push_str(part);
        };
        for (range, with) in &patch.edits {
            if range.start >= end || range.is_empty() {
                append(&old[end as usize..range.start.max(end) as usize], end, true);
                append(with, range.start, false);
                end = end.max(range.end);
            }
        }
        append(&old[end as usize..], end, true);
        self.advance(text, runs);
        Ok(true)
    }

    /// Keeps only these parts of the text, in this order.
    pub fn select(&mut self, parts: impl Iterator<Item = Range<usize>>) {
        let (mut text, mut runs) = (String::new(), Vec::new());
        for part in parts {
            runs.push(Run { new: text.len() as u32, old: part.start as u32, is_copied: true });
            text.push_str(&self.text()[part]);
        }
        self.advance(text, runs);
    }

    fn advance(&mut self, text: String, runs: Vec<Run>) {
        self.source = Arc::new(Source::new(&self.pasted.name, text));
        self.maps.push(runs);
    }

    /// Lists a repair at an offset of the present text.
    pub fn note(&mut self, at: u32, message: impl Into<Words>) {
        let last = self.pasted.text.len().saturating_sub(1) as u32;
        let line = self.pasted.position(self.pasted_offset(at).min(last)).0;
        let lines = self.repairs.entry(message.into()).or_default();
        if lines.last() != Some(&line) {
            lines.push(line);
        }
    }

    /// In the order of their first lines.
    pub fn repairs(&self) -> Vec<Repair> {
        let repair = |(message, lines): (&Words, &Vec<u32>)| {
            let mut lines = lines.clone();
            lines.sort_unstable();
            let runs = lines.chunk_by(|line, next| next - line <= 1);
            let lines = runs.map(|run| (run[0], run[run.len() - 1])).collect();
            Repair { message: message.to_string(), lines }
        };
        let mut repairs: Vec<_> = self.repairs.iter().map(repair).collect();
        repairs.sort_by_key(|repair| repair.lines[0].0);
        repairs
    }

    /// Added text stands where it was put.
    fn pasted_offset(&self, offset: u32) -> u32 {
        let earlier = |offset, runs: &Vec<Run>| {
            let run = runs[..runs.partition_point(|run| run.new <= offset)].last();
            run.map_or(0, |run| run.old + if run.is_copied { offset - run.new } else { 0 })
        };
        self.maps.iter().rev().fold(offset, earlier)
    }

    fn pasted_loc(&self, loc: Loc) -> Loc {
        Loc { offset: self.pasted_offset(loc.offset), ..loc }
    }

    /// Moves a diagnostic about the present text to the pasted one.
    pub fn restore(&self, mut error: Diagnostic) -> Diagnostic {
        error.loc = self.pasted_loc(error.loc);
        for note in &mut error.notes {
            note.loc = note.loc.map(|loc| self.pasted_loc(loc));
        }
        error.later =
            std::mem::take(&mut error.later).into_iter().map(|it| self.restore(it)).collect();
        error
    }

    /// Makes a module that was read from the present text point into the pasted one.
    pub fn relocate(&self, mut module: Module) -> Module {
        if !self.maps.is_empty() {
            module.source = Arc::clone(&self.pasted);
            let units = module.units.iter_mut().chain([&mut module.header]);
            units.for_each(|unit| self.relocate_unit(unit));
        }
        module
    }

    fn relocate_unit(&self, unit: &mut Arc<Ir>) {
        let (ops, mut rw) = (super::all_ops(unit), Rewriter::new(unit, "input"));
        // An argument gets its location when it is made, so a block with any is made again.
        let mut remade = IndexMap::<_, _, FxBuildHasher>::default();
        for &op in &ops {
            rw.set_loc(op, self.pasted_loc(op.loc(&rw)));
            for region in op.regions(&rw).to_vec() {
                let blocks = region.blocks(&rw).filter(|block| !block.arguments(&rw).is_empty());
                for old in Vec::from_iter(blocks) {
                    let new = rw.new_block(region, Some(old), &[]);
                    for argument in old.arguments(&rw).to_vec() {
                        let ty = argument.ty(&rw);
                        rw.loc = self.pasted_loc(argument.loc(&rw));
                        rw.add_argument(new, ty);
                    }
                    remade.insert(old, new);
                }
            }
        }
        for op in ops {
            for (position, old) in op.successors(&rw).to_vec().into_iter().enumerate() {
                if let Some(&new) = remade.get(&old) {
                    rw.set_successor(op, position, new);
                }
            }
        }
        for (old, new) in remade {
            let arguments = new.arguments(&rw).to_vec();
            rw.inline_block(old, Point::End(new), &arguments);
        }
    }
}
