//! Which blocks of a region lie on every path to which others.

use rustc_hash::FxHashMap;

use crate::storage::{Block, Ir, Region};

/// The dominator tree of the blocks that can be reached from a region's entry.
pub struct DominatorTree {
    /// In reverse post-order: each block comes after all that dominate it.
    blocks: Vec<Block>,
    numbers: FxHashMap<Block, usize>,
    parents: Vec<usize>,
    /// Each block's subtree, as a range of pre-order positions.
    spans: Vec<(usize, usize)>,
}

/// The blocks that can be reached from the entry, each after those that it leads to (loops aside).
pub fn post_order(ir: &Ir, region: Region) -> Vec<Block> {
    let mut seen = rustc_hash::FxHashSet::from_iter(region.entry(ir));
    let mut stack =
        Vec::from_iter(region.entry(ir).map(|entry| (entry, entry.successors(ir).iter())));
    let mut order = Vec::new();
    while let Some((block, successors)) = stack.last_mut() {
        match successors.find(|&&next| seen.insert(next)) {
            Some(&next) => stack.push((next, next.successors(ir).iter())),
            None => {
                order.push(*block);
                stack.pop();
            }
        }
    }
    order
}

impl DominatorTree {
    /// Cooper, Harvey and Kennedy's iteration, which settles in two rounds on reducible graphs.
    pub fn new(ir: &Ir, region: Region) -> Self {
        let mut blocks = post_order(ir, region);
        blocks.reverse();
        let numbers: FxHashMap<_, _> = blocks.iter().copied().zip(0..).collect();
        let mut edges: Vec<(usize, usize)> = (blocks.iter().enumerate())
            .flat_map(|(from, block)| block.successors(ir).iter().map(move |to| (to, from)))
            .map(|(to, from)| (numbers[to], from))
            .filter(|&(to, _)| to != 0)
            .collect();
        // Latest source first: a ladder of branches to one block then costs one step for each.
        edges.sort_unstable_by_key(|&(to, from)| (to, std::cmp::Reverse(from)));

        const UNSET: usize = usize::MAX;
        let mut parents = vec![UNSET; blocks.len()];
        parents.iter_mut().take(1).for_each(|entry| *entry = 0);
        let mut changed = true;
        while std::mem::take(&mut changed) {
            for into in edges.chunk_by(|a, b| a.0 == b.0) {
                let sources =
                    into.iter().map(|&(_, from)| from).filter(|&from| parents[from] != UNSET);
                let common = sources.reduce(|mut a, mut b| {
                    while a != b {
                        if a > b { a = parents[a] } else { b = parents[b] }
                    }
                    a
                });
                let common = common.unwrap_or(UNSET);
                changed |= std::mem::replace(&mut parents[into[0].0], common) != common;
            }
        }

        let mut sizes = vec![1; blocks.len()];
        (1..blocks.len()).rev().for_each(|block| sizes[parents[block]] += sizes[block]);
        let mut spans = vec![(0, 1); blocks.len()];
        for block in 1..blocks.len() {
            let start = spans[parents[block]].1;
            spans[parents[block]].1 += sizes[block];
            spans[block] = (start, start + 1);
        }
        Self { blocks, numbers, parents, spans }
    }

    pub fn is_reachable(&self, block: Block) -> bool {
        self.numbers.contains_key(&block)
    }

    /// A block dominates itself, and every block dominates one that cannot be reached.
    pub fn dominates(&self, above: Block, below: Block) -> bool {
        let Some(&below) = self.numbers.get(&below) else { return true };
        let inside = |&above: &usize| {
            (self.spans[above].0..self.spans[above].1).contains(&self.spans[below].0)
        };
        self.numbers.get(&above).is_some_and(inside)
    }

    /// The reachable blocks with their immediate dominators, each subtree in one run.
    pub fn pre_order(&self) -> Vec<(Block, Option<Block>)> {
        let mut order: Vec<_> = (0..self.blocks.len()).collect();
        order.sort_unstable_by_key(|&block| self.spans[block].0);
        let with_parent = |block: usize| {
            (self.blocks[block], (block > 0).then(|| self.blocks[self.parents[block]]))
        };
        order.into_iter().map(with_parent).collect()
    }
}
