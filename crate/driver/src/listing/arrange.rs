//! Which entries of a comparison are shown, and on which rows.

use std::ops::Range;

use super::merge::Entry;

/// The unchanged lines that folding keeps on each side of a change.
const CONTEXT: usize = 3;

/// One row, by the indices of its entries.
#[derive(Clone, Copy)]
pub enum Shown {
    One(usize),
    /// A removed line beside an added one.
    Pair(usize, usize),
    Gap {
        start: usize,
        len: usize,
    },
}

impl Shown {
    /// The entries that supply its old and its new line.
    pub fn entries(self) -> Option<[usize; 2]> {
        match self {
            Self::One(at) => Some([at; 2]),
            Self::Pair(old, new) => Some([old, new]),
            Self::Gap { .. } => None,
        }
    }
}

/// Keeps the changes, the lines near them, and the first line of the part that each is in.
/// `unfolded` are the starts of gaps that are shown all the same.
pub fn folded(entries: &[Entry], parts: &[Range<usize>], unfolded: &[usize]) -> Vec<Shown> {
    let mut rows = Vec::new();
    for part in parts {
        let mut kept = vec![false; part.len()];
        for at in (0..part.len()).filter(|at| entries[part.start + at].is_change()) {
            kept[0] = true;
            kept[at.saturating_sub(CONTEXT)..(at + CONTEXT + 1).min(part.len())].fill(true);
        }
        for (at, is_kept) in part.clone().zip(kept) {
            match (is_kept, rows.last_mut()) {
                (true, _) => rows.push(Shown::One(at)),
                (false, Some(Shown::Gap { start, len })) if *start + *len == at => *len += 1,
                (false, _) => rows.push(Shown::Gap { start: at, len: 1 }),
            }
        }
    }
    let mut opened = Vec::with_capacity(rows.len());
    for row in rows {
        match row {
            Shown::Gap { start, len } if unfolded.contains(&start) => {
                opened.extend((start..start + len).map(Shown::One));
            }
            row => opened.push(row),
        }
    }
    opened
}

/// Puts the removed lines of each run of changes beside its added ones.
pub fn paired(entries: &[Entry], rows: &[Shown]) -> Vec<Shown> {
    let change =
        |row: &Shown| row.entries().map(|[at, _]| at).filter(|&at| entries[at].is_change());
    let mut paired = Vec::with_capacity(rows.len());
    for run in rows.chunk_by(|a, b| change(a).is_some() && change(b).is_some()) {
        if run.len() == 1 {
            paired.push(run[0]);
            continue;
        }
        let (old, new): (Vec<_>, Vec<_>) =
            run.iter().filter_map(change).partition(|&at| entries[at].new.is_none());
        let both = old.len().min(new.len());
        paired.extend(old.iter().zip(&new).map(|(&old, &new)| Shown::Pair(old, new)));
        paired.extend(old[both..].iter().chain(&new[both..]).map(|&at| Shown::One(at)));
    }
    paired
}
