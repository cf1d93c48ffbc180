//! The last accesses of each element that a launch has touched, and whether a new one races them.
//!
//! Of the reads, the oldest that is still unordered and the latest are kept. A write that follows
//! both follows the others too, unless fences or warps order just those two.

use std::ops::Range;
use std::rc::Rc;

use firlab_runtime::Ptr;
use firlab_runtime::cuda::Space;

use super::order::{Order, Stamp};
use crate::code::Site;
use crate::memory::{Allocation, slot_of};

const PAGE: usize = 512;
type Page = Rc<[Stamp; PAGE]>;

#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Access {
    Read,
    Write,
    /// These two are also the accesses of what is volatile.
    AtomicRead,
    AtomicWrite,
    /// A compare-and-swap, whose loop starts from a plain read.
    Swap,
}

impl Access {
    pub(super) const ALL: [Self; 5] =
        [Self::Read, Self::Write, Self::AtomicRead, Self::AtomicWrite, Self::Swap];

    pub fn writes(self) -> bool {
        !matches!(self, Self::Read | Self::AtomicRead)
    }

    pub fn is_atomic(self) -> bool {
        !matches!(self, Self::Read | Self::Write)
    }

    fn conflicts_with(self, other: Self) -> bool {
        match (self, other) {
            (Self::Read, Self::Swap) | (Self::Swap, Self::Read) => false,
            _ => (self.writes() || other.writes()) && !(self.is_atomic() && other.is_atomic()),
        }
    }
}

/// A stamp for each cell. A checkpoint shares the pages that have not changed since.
#[derive(Clone, Default)]
struct Plane(Vec<Option<Page>>);

impl Plane {
    #[inline(always)]
    fn get(&self, cell: usize) -> Stamp {
        match self.0.get(cell / PAGE) {
            Some(Some(page)) => page[cell % PAGE],
            _ => Stamp::NONE,
        }
    }

    /// `None` unless its page is there, and is not shared.
    #[inline(always)]
    fn get_mut(&mut self, cell: usize) -> Option<&mut Stamp> {
        Some(&mut Rc::get_mut(self.0.get_mut(cell / PAGE)?.as_mut()?)?[cell % PAGE])
    }

    #[inline(always)]
    fn set(&mut self, cell: usize, stamp: Stamp) {
        match self.get_mut(cell) {
            Some(place) => *place = stamp,
            None => self.own_page(cell / PAGE)[cell % PAGE] = stamp,
        }
    }

    #[cold]
    fn own_page(&mut self, page: usize) -> &mut [Stamp; PAGE] {
        self.0.resize(self.0.len().max(page + 1), None);
        Rc::make_mut(self.0[page].get_or_insert_with(|| Rc::new([Stamp::NONE; PAGE])))
    }

    /// The cells that have one, each with its stamp.
    fn stamps(&self) -> impl Iterator<Item = (usize, Stamp)> {
        let pages = self.0.iter().enumerate().filter_map(|(at, it)| Some((at, it.as_ref()?)));
        let all = pages.flat_map(|(at, page)| (at * PAGE..).zip(page.iter().copied()));
        all.filter(|it| it.1 != Stamp::NONE)
    }

    /// The same with each cell cut into `1 << by`.
    fn split(&self, by: u32) -> Self {
        let mut finer = Self::default();
        for (cell, stamp) in self.stamps() {
            (cell << by..(cell + 1) << by).for_each(|cell| finer.set(cell, stamp));
        }
        finer
    }
}

/// What is known of one allocation, in cells as large as its accesses have allowed so far.
#[derive(Clone, Default)]
struct Track {
    shift: u32,
    /// Whether any cell has been touched atomically, or by two threads or at two times. Until then
    /// `written` is the only plane, and also holds the read of a cell that has no write.
    is_contested: bool,
    written: Plane,
    changed_atomically: Plane,
    first_read: Plane,
    last_read: Plane,
}

impl Track {
    fn planes(&self) -> [&Plane; 4] {
        [&self.written, &self.changed_atomically, &self.first_read, &self.last_read]
    }

    /// Moves the reads to their own plane.
    #[cold]
    fn contest(&mut self) {
        let all = std::mem::take(&mut self.written);
        for (cell, stamp) in all.stamps() {
            let plane =
                if stamp.access().writes() { &mut self.written } else { &mut self.first_read };
            plane.set(cell, stamp);
        }
        self.is_contested = true;
    }

    #[cold]
    fn refine(&mut self, shift: u32) {
        let [written, changed_atomically, first_read, last_read] =
            self.planes().map(|plane| plane.split(self.shift - shift));
        *self = Self {
            shift,
            is_contested: self.is_contested,
            written,
            changed_atomically,
            first_read,
            last_read,
        };
    }
}

#[derive(Clone, Default)]
pub struct Races {
    pub is_on: bool,
    pub order: Order,
    /// For each slot of memory, the number of its track from 1, or else 0.
    numbers: Vec<u32>,
    tracks: Vec<Track>,
}

/// An access to judge. It lies within its allocation.
#[derive(Clone, Copy)]
pub struct Touch<'a> {
    pub found: &'a Allocation,
    pub at: Ptr,
    pub len: usize,
    pub access: Access,
    pub site: Site,
    /// For a write: the bytes on the other side of it from those that memory holds now.
    pub other: &'a [u8],
}

impl Touch<'_> {
    #[inline(always)]
    fn bytes(&self) -> Range<usize> {
        let offset = self.at.0 as u32 as usize;
        offset..offset + self.len
    }

    #[inline(always)]
    fn is_shared(&self) -> bool {
        self.found.space == Space::Shared
    }
}

impl Races {
    pub fn new(is_on: bool) -> Self {
        Self { is_on, ..Self::default() }
    }

    pub fn size_beyond(&self, before: Option<&Self>) -> usize {
        let mut size = self.order.size() + size_of_val(&self.numbers[..]);
        for (at, track) in self.tracks.iter().enumerate() {
            let known = before.and_then(|before| before.tracks.get(at)).map(Track::planes);
            for (which, plane) in track.planes().into_iter().enumerate() {
                let is_new = |(at, page): &(usize, &Option<Page>)| {
                    let old = known.and_then(|known| known[which].0.get(*at)?.as_ref());
                    page.as_ref().is_some_and(|page| old.is_none_or(|old| !Rc::ptr_eq(old, page)))
                };
                size +=
                    8 * (plane.0.len() + PAGE * plane.0.iter().enumerate().filter(is_new).count());
            }
        }
        size
    }

    #[cold]
    fn begin_track(&mut self, slot: usize) -> usize {
        self.tracks.push(Track { shift: 3, ..Track::default() });
        self.numbers.resize(self.numbers.len().max(slot + 1), 0);
        self.numbers[slot] = self.tracks.len() as u32;
        self.tracks.len() - 1
    }

    /// Notes the commonest access, that of an element which no other thread touches, or else says no.
    #[inline(always)]
    pub fn touch_alone(&mut self, at: Ptr, len: usize, access: Access, site: Site) -> Option<()> {
        let number = (*self.numbers.get(slot_of(at))? as usize).wrapping_sub(1);
        let (track, offset) = (self.tracks.get_mut(number)?, at.0 as u32 as usize);
        if track.is_contested || len != 1 << track.shift || offset & (len - 1) != 0 {
            return None;
        }
        take_over(
            track.written.get_mut(offset >> track.shift)?,
            self.order.stamp(site, access),
            access,
        )
    }

    /// Notes an access, unless it races an earlier one, which it then gives.
    #[inline(always)]
    pub fn touch(&mut self, touch: Touch) -> Result<(), Stamp> {
        let (slot, bytes) = (slot_of(touch.at), touch.bytes());
        let number = match self.numbers.get(slot) {
            Some(&number @ 1..) => number as usize - 1,
            _ => self.begin_track(slot),
        };
        let (track, order) = (&mut self.tracks[number], &mut self.order);
        let size = 1 << track.shift;
        if !track.is_contested || touch.len != size || bytes.start & (size - 1) != 0 {
            return touch_cells(track, order, touch);
        }
        touch_cell(track, order, bytes.start >> track.shift, touch)
    }
}

/// The one stamp of a cell stands for a new access too, if it is of the same thread and time.
#[inline(always)]
fn take_over(only: &mut Stamp, stamp: Stamp, access: Access) -> Option<()> {
    if *only != Stamp::NONE && !only.is_beside(stamp) {
        return None;
    } else if access == Access::Write || *only == Stamp::NONE {
        *only = stamp;
    }
    Some(())
}

#[inline(never)]
fn touch_cells(track: &mut Track, order: &mut Order, touch: Touch) -> Result<(), Stamp> {
    let bytes = touch.bytes();
    let shift = (bytes.start | bytes.end).trailing_zeros();
    if shift < track.shift {
        track.refine(shift);
    }
    let stamp = order.stamp(touch.site, touch.access);
    for cell in bytes.start >> track.shift..bytes.end >> track.shift {
        if !track.is_contested {
            let only = &mut track.written.own_page(cell / PAGE)[cell % PAGE];
            if !touch.access.is_atomic() && take_over(only, stamp, touch.access).is_some() {
                continue;
            }
            track.contest();
        }
        touch_cell(track, order, cell, touch)?;
    }
    Ok(())
}

#[inline(always)]
fn touch_cell(
    track: &mut Track,
    order: &mut Order,
    cell: usize,
    touch: Touch,
) -> Result<(), Stamp> {
    let (is_shared, mut access) = (touch.is_shared(), touch.access);
    let (first, atomic) = (track.first_read.get(cell), track.changed_atomically.get(cell));
    if access == Access::Write && atomic != Stamp::NONE && order.has_fenced() {
        // A plain store after a fence is how a lock is often given back.
        access = Access::AtomicWrite;
        order.publish(touch.at);
    }
    let follows = |stamp| order.follows(stamp, is_shared);
    let (is_first, stamp) = (follows(first), order.stamp(touch.site, access));
    let is_calm = follows(track.written.get(cell))
        && follows(atomic)
        && (!access.writes() || (is_first && follows(track.last_read.get(cell))));
    if !is_calm {
        judge(track, order, cell, Touch { access, ..touch })?;
    }
    match access {
        Access::Read | Access::AtomicRead if is_first => track.first_read.set(cell, stamp),
        Access::Read | Access::AtomicRead => track.last_read.set(cell, stamp),
        Access::Write => track.written.set(cell, stamp),
        Access::AtomicWrite | Access::Swap => track.changed_atomically.set(cell, stamp),
    }
    Ok(())
}

/// Some earlier access of a cell is unordered. Threads that all write the same value do not race.
#[inline(never)]
fn judge(track: &mut Track, order: &Order, cell: usize, touch: Touch) -> Result<(), Stamp> {
    let is_rival = |stamp: &Stamp| {
        !order.follows(*stamp, touch.is_shared()) && touch.access.conflicts_with(stamp.access())
    };
    let rivals = track.planes().map(|plane| Some(plane.get(cell)).filter(is_rival));
    let mut rivals = rivals.into_iter().flatten();
    if touch.access == Access::Write
        && touch.found.bytes[touch.bytes()] == *touch.other
        && let Some(writer) = rivals.clone().find(|stamp| stamp.access() == Access::Write)
    {
        // It is kept among the readers, since it still races any other value.
        track.first_read.set(cell, writer);
        return Ok(());
    }
    // To a read, a writer that is kept there has only written what a later one did.
    let written = track.written.get(cell);
    let counts =
        |it: &Stamp| touch.access.writes() || it.access() != Access::Write || *it == written;
    rivals.find(counts).map_or(Ok(()), Err)
}
