//! Reads the body of a large module on several cores.
//!
//! The text is cut where its indentation suggests that a unit starts. That is only a guess, and the
//! pieces are read out of order. So wherever either could matter, this fails, and the caller reads
//! the whole text again on one core. The same goes for any error, since the first one is wanted.

use std::sync::Arc;

use memchr::memmem;

use super::locations::Later;
use super::types::Seen;
use super::{Parser, Root};
use crate::diagnostic::Result;
use crate::storage::Ir;
use crate::{limits, parallel};

/// The least length of a piece.
const PIECE_BYTES: usize = 16 << 10;

struct Piece<'a> {
    units: Vec<Ir>,
    later_locations: Vec<Later<'a>>,
    end: usize,
}

/// Where each piece starts: on a line that has an op's name after two spaces.
fn cuts(text: &[u8], start: usize) -> Vec<usize> {
    let is_name = |at: usize| matches!(text.get(at), Some(b'a'..=b'z' | b'"'));
    let indent = memmem::Finder::new(b"\n  ");
    let next = |&cut: &usize| {
        let from = cut + PIECE_BYTES;
        indent.find_iter(text.get(from..)?).map(|at| from + at + 3).find(|&at| is_name(at))
    };
    std::iter::successors(Some(start), next).collect()
}

impl<'a> Parser<'a> {
    /// Reads up to the brace that closes the module.
    pub(super) fn units_in_pieces(&mut self) -> Result {
        let cuts = &cuts(self.text.as_bytes(), self.at);
        let (mut units, mut later_locations, mut end) = (Vec::new(), Vec::new(), self.at);
        let worker = || {
            let mut parser = self.fork();
            move |index: usize| parser.piece(cuts[index], cuts.get(index + 1).copied())
        };
        parallel::in_order(self.threads, cuts.len(), worker, |index, piece: Option<Piece>| {
            let piece = piece
                .filter(|piece| {
                    end == cuts[index] && units.len() + piece.units.len() <= limits::UNITS
                })
                .ok_or_else(|| self.error("the module cannot be read in pieces"))?;
            later_locations
                .extend(piece.later_locations.into_iter().map(|it| it.after(units.len())));
            units.extend(piece.units);
            end = piece.end;
            Result::Ok(())
        })?;
        if self.seen.shared.lock().is_ok_and(|shared| shared.depends_on_order()) {
            return Err(self.error("a record is named before its members are written"));
        }
        (self.units, self.at) = (units, end);
        self.later_locations.append(&mut later_locations);
        Ok(())
    }

    /// A parser that knows what this one does, and may use a share of what the limits leave.
    fn fork(&self) -> Self {
        let share = |used: u32, limit: u32| limit - (limit - used) / self.threads as u32;
        Self {
            default_dialect: self.default_dialect,
            custom_op: self.custom_op,
            region_depth: self.region_depth,
            ops: share(self.ops, limits::OPS),
            list_items: share(self.list_items, limits::LIST_ITEMS),
            type_aliases: self.type_aliases.clone(),
            attr_aliases: self.attr_aliases.clone(),
            distinct: self.distinct.clone(),
            seen: Seen { shared: Arc::clone(&self.seen.shared), ..Seen::default() },
            ..Self::new(self.text, self.registry, &self.options, Root::Explicit)
        }
    }

    /// `None` if it does not stand alone. What this parser reads afterwards is then of no use.
    fn piece(&mut self, start: usize, next: Option<usize>) -> Option<Piece<'a>> {
        let known_distinct = self.distinct.len();
        self.at = start;
        if self.units_until(next.unwrap_or(usize::MAX)).is_err() {
            self.ops = limits::OPS;
            return None;
        }
        (self.scope.is_empty() && self.distinct.len() == known_distinct).then(|| Piece {
            units: std::mem::take(&mut self.units),
            later_locations: std::mem::take(&mut self.later_locations),
            end: self.at,
        })
    }
}
