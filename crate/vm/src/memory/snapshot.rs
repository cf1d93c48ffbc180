//! A copy of memory that shares what has not changed with the copy before it.
//!
//! Changes are found by comparing, so the interpreter pays nothing for them. Large allocations are
//! shared by the page, and all else by the group of slots.

use std::mem::take;
use std::rc::Rc;

use rustc_hash::{FxHashMap, FxHashSet};

use super::{Allocation, Memory};

const PAGE: usize = 8 << 10;
const GROUP: usize = 32;
/// An allocation of more bytes than this is kept in pages.
const SMALL: usize = 1 << 10;

type Page = Rc<[u8]>;
/// The bytes and their states, of each large allocation by its slot.
type Large<T> = FxHashMap<usize, [Vec<T>; 2]>;

#[derive(Default)]
pub struct Snapshot {
    /// It has no slots.
    rest: Memory,
    /// The large allocations here have no bytes.
    groups: Vec<Rc<[Allocation]>>,
    large: Large<Page>,
}

/// WebAssembly's `memcmp` goes byte by byte.
fn is_same(a: &[u8], b: &[u8]) -> bool {
    let ((words, rest), (others, other_rest)) = (a.as_chunks::<8>(), b.as_chunks::<8>());
    let differences =
        |(a, b): (&[u8; 8], &[u8; 8])| u64::from_ne_bytes(*a) ^ u64::from_ne_bytes(*b);
    let runs = || words.chunks(32).zip(others.chunks(32));
    a.len() == b.len()
        && rest == other_rest
        && runs().all(|(a, b)| a.iter().zip(b).map(differences).fold(0, |all, one| all | one) == 0)
}

/// A page that repeats its neighbour, as zeros and the states of defined bytes do, is shared too.
fn pages(bytes: &[u8], before: &[Page]) -> Vec<Page> {
    let mut pages = Vec::<Page>::with_capacity(bytes.len().div_ceil(PAGE));
    for (at, page) in bytes.chunks(PAGE).enumerate() {
        let known = before.get(at).into_iter().chain(pages.last()).find(|it| is_same(it, page));
        pages.push(known.cloned().unwrap_or_else(|| page.into()));
    }
    pages
}

impl Allocation {
    fn lists(&mut self) -> [&mut Vec<u8>; 2] {
        [&mut self.bytes, &mut self.defined]
    }
}

impl Memory {
    /// The bytes that are allocated.
    pub fn size(&self) -> u64 {
        self.heap_bytes + self.stack_bytes
    }

    fn take_large(&mut self) -> Large<u8> {
        let large = self.slots.iter_mut().enumerate().filter(|(_, it)| it.bytes.len() > SMALL);
        large.map(|(slot, it)| (slot, it.lists().map(take))).collect()
    }

    fn put_large(&mut self, slot: usize, [bytes, defined]: [Vec<u8>; 2]) {
        (self.slots[slot].bytes, self.slots[slot].defined) = (bytes, defined);
    }

    pub fn snapshot(&mut self, before: &Snapshot) -> Snapshot {
        let (large, slots) = (self.take_large(), take(&mut self.slots));
        let group = |(at, group): (usize, &[Allocation])| {
            let known = before.groups.get(at).filter(|known| ***known == *group);
            known.cloned().unwrap_or_else(|| group.into())
        };
        let groups = slots.chunks(GROUP).enumerate().map(group).collect();
        let mut snapshot = Snapshot { rest: self.clone(), groups, large: Large::default() };
        self.slots = slots;
        for (slot, lists) in large {
            let known = |at: usize| before.large.get(&slot).map_or(&[][..], |lists| &lists[at]);
            snapshot.large.insert(slot, [0, 1].map(|at| pages(&lists[at], known(at))));
            self.put_large(slot, lists);
        }
        snapshot
    }

    /// Reuses the room that it has.
    pub fn restore(&mut self, snapshot: &Snapshot) {
        let (mut large, mut slots) = (self.take_large(), take(&mut self.slots));
        large.retain(|slot, _| snapshot.large.contains_key(slot));
        slots.resize_with(snapshot.groups.iter().map(|group| group.len()).sum(), Default::default);
        let saved = snapshot.groups.iter().flat_map(|group| group.iter());
        for (now, then) in slots.iter_mut().zip(saved).filter(|(now, then)| *now != *then) {
            *now = then.clone();
        }
        *self = Self { slots, ..snapshot.rest.clone() };
        for (&slot, saved) in &snapshot.large {
            let mut lists = large.remove(&slot).unwrap_or_default();
            for (list, pages) in lists.iter_mut().zip(saved) {
                list.clear();
                list.reserve_exact(pages.iter().map(|page| page.len()).sum());
                pages.iter().for_each(|page| list.extend_from_slice(page));
            }
            self.put_large(slot, lists);
        }
    }
}

impl Snapshot {
    fn pages(&self) -> impl Iterator<Item = &Page> {
        self.large.values().flatten().flatten()
    }

    /// About how many bytes it holds that an earlier one does not.
    pub fn size_beyond(&self, before: &Self) -> usize {
        let mut seen = FxHashSet::from_iter(before.pages().map(|page| page.as_ptr()));
        let page = |page: &Page| {
            size_of::<Page>() + if seen.insert(page.as_ptr()) { page.len() } else { 0 }
        };
        let is_new = |(at, group): &(usize, &Rc<[Allocation]>)| {
            before.groups.get(*at).is_none_or(|known| !Rc::ptr_eq(known, group))
        };
        let slots =
            self.groups.iter().enumerate().filter(is_new).flat_map(|(_, group)| group.iter());
        let slots = slots.map(|it| size_of::<Allocation>() + it.bytes.len() + it.defined.len());
        let lists =
            self.rest.stack.len() + self.rest.unused.iter().map(|it| it.len()).sum::<usize>();
        self.pages().map(page).chain(slots).sum::<usize>() + 4 * lists + 16 * self.groups.len()
    }
}
