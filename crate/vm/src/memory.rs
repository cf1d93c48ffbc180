//! The program's memory: separate allocations, each of which knows which of its bytes are defined.
//!
//! An address is a tag and, in its low half, an offset. The tag is the allocation's slot and how
//! often that has been used, so it survives any copy of the address and never names a later
//! allocation by mistake until the count wraps. The count is never 0, which leaves all addresses
//! below 2^54 to others, such as a real GPU.

mod snapshot;
mod spaces;

use std::collections::VecDeque;

use firlab_runtime::cuda::Space;
use firlab_runtime::{FaultKind, Ptr, Result, Stop};
pub use snapshot::Snapshot;

use crate::code::Site;
use crate::limits;

const SLOT_MASK: u32 = limits::ALLOCATIONS as u32 - 1;
const GENERATIONS: u32 = 511;
/// How many freed slots a checked run leaves alone, so that a fault can say what they were.
const QUARANTINE: [usize; 2] = [1 << 14, 1 << 8];
/// Freed bytes up to this size are kept for the next use of the slot.
const KEPT_BYTES: usize = 512;
const DEFINED: u8 = 0xff;

#[derive(Clone, Copy, PartialEq, Eq, Debug, Default)]
pub enum Storage {
    #[default]
    Heap,
    Stack,
    /// The global with this index in the program.
    Static(u32),
    /// The function with this index in the program. It has no bytes.
    Code(u32),
}

#[derive(Clone, Default, PartialEq)]
pub struct Allocation {
    /// The high half of its addresses. It stays when the allocation is freed.
    tag: u32,
    /// The tag again, unless it is a constant.
    writable: u32,
    /// Empty once it is freed.
    pub bytes: Vec<u8>,
    /// `DEFINED` or 0 for each byte. Empty if all are defined.
    defined: Vec<u8>,
    pub len: u32,
    pub storage: Storage,
    pub space: Space,
    pub made: Site,
    /// These two are no `Option`, which would take an allocation past 80 bytes and slow each access.
    is_freed: bool,
    freed: Site,
}

#[derive(Clone, Default)]
pub struct Memory {
    pub slots: Vec<Allocation>,
    /// The freed slots of the heap and of the stack, oldest first.
    unused: [VecDeque<u32>; 2],
    /// The slots of the local variables, innermost last.
    stack: Vec<u32>,
    heap_bytes: u64,
    stack_bytes: u64,
    is_checked: bool,
    /// The space of what is allocated from now on.
    pub home: Space,
}

#[inline(always)]
fn split(at: Ptr) -> (u32, usize) {
    ((at.0 >> 32) as u32, at.0 as u32 as usize)
}

#[inline(always)]
pub fn slot_of(at: Ptr) -> usize {
    ((at.0 >> 32) as u32 & SLOT_MASK) as usize
}

/// The address of the allocation that is made `index`th, before any is freed.
pub fn static_address(index: usize) -> Ptr {
    Ptr(u64::from(index as u32 | (SLOT_MASK + 1)) << 32)
}

impl Allocation {
    pub fn address(&self) -> Ptr {
        Ptr(u64::from(self.tag) << 32)
    }

    pub fn freed(&self) -> Option<Site> {
        self.is_freed.then_some(self.freed)
    }

    /// A bit for each of these bytes that is undefined.
    #[inline(always)]
    pub fn undefined<const N: usize>(&self, offset: usize) -> u8 {
        match self.defined.get(offset..).and_then(<[u8]>::first_chunk::<N>) {
            Some(&state) if state != [DEFINED; N] => {
                state.iter().rev().fold(0, |mask, &byte| mask << 1 | u8::from(byte == 0))
            }
            _ => 0,
        }
    }

    #[inline(always)]
    pub fn mark<const N: usize>(&mut self, offset: usize, undefined: u8) {
        if undefined != 0 {
            let states = (0..N).map(|at| if undefined >> at & 1 == 0 { DEFINED } else { 0 });
            self.states()[offset..].iter_mut().zip(states).for_each(|(to, state)| *to = state);
        } else if let Some(state) = self.defined.get_mut(offset..).and_then(<[u8]>::first_chunk_mut)
        {
            *state = [DEFINED; N];
        }
    }

    #[cold]
    fn states(&mut self) -> &mut [u8] {
        self.defined.resize(self.bytes.len(), DEFINED);
        &mut self.defined
    }

    pub fn is_defined(&self, offset: usize, len: usize) -> bool {
        self.defined
            .get(offset..offset + len)
            .is_none_or(|states| states.iter().fold(DEFINED, |all, state| all & state) != 0)
    }
}

impl Memory {
    pub fn new(is_checked: bool) -> Self {
        Self { is_checked, ..Self::default() }
    }

    /// The allocation that an address was made from, freed or not, unless its slot has been reused.
    /// An address just before its start still finds it.
    pub fn find(&self, at: Ptr) -> Option<(&Allocation, i64)> {
        let start = Ptr(at.0.wrapping_add(1 << 31) >> 32 << 32);
        let found = self.slots.get(slot_of(start)).filter(|found| found.address() == start)?;
        Some((found, at.0.wrapping_sub(start.0) as i64))
    }

    #[inline(always)]
    pub fn load<const N: usize>(&self, at: Ptr) -> Option<([u8; N], &Allocation)> {
        let (tag, offset) = split(at);
        let found = self.slots.get(slot_of(at)).filter(|found| found.tag == tag)?;
        Some((found.bytes.get(offset..offset.checked_add(N)?)?.try_into().ok()?, found))
    }

    #[inline(always)]
    pub fn store<const N: usize>(&mut self, at: Ptr, bytes: [u8; N]) -> Option<&mut Allocation> {
        let (tag, offset) = split(at);
        let found = self.slots.get_mut(slot_of(at)).filter(|found| found.writable == tag)?;
        *<&mut [u8; N]>::try_from(found.bytes.get_mut(offset..offset.checked_add(N)?)?).ok()? =
            bytes;
        Some(found)
    }

    /// The slot and the range of an access that is allowed.
    #[inline]
    fn locate(&self, at: Ptr, len: u64, writes: bool) -> Result<(usize, std::ops::Range<usize>)> {
        let (tag, offset) = split(at);
        let end = (offset as u64).saturating_add(len);
        match self.slots.get(slot_of(at)) {
            Some(found)
                if tag == if writes { found.writable } else { found.tag }
                    && end <= found.bytes.len() as u64 =>
            {
                Ok((slot_of(at), offset..end as usize))
            }
            _ => Err(self.bad_access(at, len, writes)),
        }
    }

    #[inline]
    pub fn peek(&self, at: Ptr, len: u64) -> Result<&[u8]> {
        if len == 0 {
            return Ok(&[]);
        }
        self.locate(at, len, false).map(|(slot, range)| &self.slots[slot].bytes[range])
    }

    #[inline]
    pub fn read(&self, at: Ptr, len: u64) -> Result<&[u8]> {
        let bytes = self.peek(at, len)?;
        if self.is_checked
            && len > 0
            && !self.slots[slot_of(at)].is_defined(split(at).1, bytes.len())
        {
            let message = "a value is used that was never given".into();
            return Err(Box::new(Stop::Fault(FaultKind::Uninitialized, message, Some(at))));
        }
        Ok(bytes)
    }

    #[inline]
    pub fn write(&mut self, at: Ptr, len: u64) -> Result<&mut [u8]> {
        if len == 0 {
            return Ok(&mut []);
        }
        let (slot, range) = self.locate(at, len, true)?;
        let found = &mut self.slots[slot];
        found.defined.get_mut(range.clone()).unwrap_or_default().fill(DEFINED);
        Ok(&mut found.bytes[range])
    }

    pub fn copy(&mut self, to: Ptr, from: Ptr, len: u64) -> Result {
        if len == 0 {
            return Ok(());
        }
        let ((source, read), (target, written)) =
            (self.locate(from, len, false)?, self.locate(to, len, true)?);
        let Ok([source, target]) = self.slots.get_disjoint_mut([source, target]) else {
            let both = &mut self.slots[source];
            if !both.defined.is_empty() {
                both.defined.copy_within(read.clone(), written.start);
            }
            both.bytes.copy_within(read, written.start);
            return Ok(());
        };
        target.bytes[written.clone()].copy_from_slice(&source.bytes[read.clone()]);
        match (source.defined.get(read.clone()), target.defined.get_mut(written.clone())) {
            (Some(states), Some(place)) => place.copy_from_slice(states),
            (None, Some(place)) => place.fill(DEFINED),
            (Some(states), None) if !source.is_defined(read.start, read.len()) => {
                target.states()[written].copy_from_slice(states);
            }
            _ => {}
        }
        Ok(())
    }

    /// Zeros. In a checked run, those on the heap and the stack are undefined.
    #[inline]
    pub fn allocate(&mut self, len: u64, storage: Storage, made: Site) -> Result<Ptr> {
        let on_stack = storage == Storage::Stack;
        let (used, most) = match on_stack {
            true => (&mut self.stack_bytes, limits::STACK_BYTES),
            false => (&mut self.heap_bytes, limits::HEAP_BYTES),
        };
        if len > limits::ALLOCATION_BYTES || *used + len > most {
            return Err(no_room(len, on_stack));
        }
        *used += len;
        let unused = &mut self.unused[usize::from(on_stack)];
        let slot = match self.is_checked {
            true if unused.len() <= QUARANTINE[usize::from(on_stack)] => None,
            true => unused.pop_front(),
            false => unused.pop_back(),
        };
        let slot = match slot {
            Some(slot) => slot,
            None => self.new_slot()?,
        };
        let found = &mut self.slots[slot as usize];
        found.tag = (found.tag / (SLOT_MASK + 1) % GENERATIONS + 1) * (SLOT_MASK + 1) + slot;
        (found.writable, found.len, found.storage, found.made, found.is_freed) =
            (found.tag, len as u32, storage, made, false);
        found.space = self.home;
        zeros(&mut found.bytes, len as usize);
        if self.is_checked && matches!(storage, Storage::Heap | Storage::Stack) {
            zeros(&mut found.defined, len as usize);
        }
        self.stack.extend(on_stack.then_some(slot));
        Ok(found.address())
    }

    fn new_slot(&mut self) -> Result<u32> {
        if self.slots.len() == limits::ALLOCATIONS {
            return Err(Stop::exhausted(format_args!(
                "over {} allocations are live at once",
                limits::ALLOCATIONS
            )));
        }
        self.slots.push(Allocation::default());
        Ok(self.slots.len() as u32 - 1)
    }

    pub fn make_constant(&mut self, at: Ptr) {
        self.slots[slot_of(at)].writable = 0;
    }

    #[inline]
    fn release(&mut self, slot: u32, site: Site) {
        let found = &mut self.slots[slot as usize];
        for list in [&mut found.bytes, &mut found.defined] {
            if list.capacity() > KEPT_BYTES { *list = Vec::new() } else { list.clear() }
        }
        (found.is_freed, found.freed) = (true, site);
        let on_stack = found.storage == Storage::Stack;
        *(if on_stack { &mut self.stack_bytes } else { &mut self.heap_bytes }) -=
            u64::from(found.len);
        self.unused[usize::from(on_stack)].push_back(slot);
    }

    /// How many local allocations there are.
    #[inline]
    pub fn stack_height(&self) -> usize {
        self.stack.len()
    }

    #[inline]
    pub fn unwind(&mut self, height: usize, site: Site) {
        while self.stack.len() > height {
            let slot = self.stack.pop().expect("checked above");
            self.release(slot, site);
        }
    }

    pub fn heap_size(&self, at: Ptr) -> Result<Option<u64>> {
        let twice = || {
            Box::new(Stop::Fault(
                FaultKind::DoubleFree,
                "memory is freed that is free already".into(),
                Some(at),
            ))
        };
        match self.find(at) {
            Some((found, 0)) if found.storage == Storage::Heap => match found.freed() {
                None => Ok(Some(found.len.into())),
                Some(_) => Err(twice()),
            },
            None if self.was_ours(at) && split(at).1 == 0 => Err(twice()),
            _ => Ok(None),
        }
    }

    pub fn free(&mut self, at: Ptr, site: Site) -> Result {
        match self.heap_size(at)? {
            Some(_) => self.release(slot_of(at) as u32, site),
            None if at.is_null() => {}
            None => {
                let message = "memory is freed that is not a whole allocation from the heap".into();
                return Err(Box::new(Stop::Fault(FaultKind::InvalidAccess, message, Some(at))));
            }
        }
        Ok(())
    }

    /// Whether an address has the form of one that we gave out.
    fn was_ours(&self, at: Ptr) -> bool {
        (1..=GENERATIONS).contains(&(split(at).0 / (SLOT_MASK + 1)))
            && slot_of(at) < self.slots.len()
    }

    /// Why an access is not allowed.
    #[cold]
    pub fn bad_access(&self, at: Ptr, len: u64, writes: bool) -> Box<Stop> {
        let access = format!(
            "a {} of {len} byte{}",
            if writes { "write" } else { "read" },
            if len == 1 { "" } else { "s" }
        );
        let (kind, message) = match self.find(at) {
            Some((found, _)) if found.is_freed => (
                FaultKind::UseAfterFree,
                match found.storage {
                    Storage::Stack => format!("{access} reaches a local variable that is gone"),
                    _ => format!("{access} reaches memory that has been freed"),
                },
            ),
            Some((found, offset))
                if offset < 0 || (offset as u64).saturating_add(len) > found.len.into() =>
            {
                (
                    FaultKind::OutOfBounds,
                    format!(
                        "{access} at offset {offset} is outside an allocation of {} bytes",
                        found.len
                    ),
                )
            }
            Some(_) => (FaultKind::InvalidAccess, format!("{access} would change a constant")),
            None if self.was_ours(at) => (
                FaultKind::UseAfterFree,
                format!("{access} reaches memory that was freed long ago"),
            ),
            None if (at.0 as i64).unsigned_abs() <= limits::ALLOCATION_BYTES => (
                FaultKind::NullAccess,
                format!(
                    "{access} goes through a null address: of something unallocated, disassociated or absent"
                ),
            ),
            None => (
                FaultKind::InvalidAccess,
                format!("{access} goes to {:#x}, which is the address of nothing", at.0),
            ),
        };
        Box::new(Stop::Fault(kind, message, Some(at)))
    }
}

/// Large blocks come zeroed from the system, which only commits the pages that are touched.
#[inline]
fn zeros(list: &mut Vec<u8>, len: usize) {
    if len > list.capacity() { *list = vec![0; len] } else { list.resize(len, 0) }
}

#[cold]
fn no_room(len: u64, on_stack: bool) -> Box<Stop> {
    Stop::exhausted(match on_stack {
        true => {
            format!("{len} more bytes do not fit in the stack's {} MiB", limits::STACK_BYTES >> 20)
        }
        false if len > limits::ALLOCATION_BYTES => {
            format!("{len} bytes are over the 2 GiB that one allocation may have")
        }
        false => {
            format!("{len} more bytes do not fit in the heap's {} MiB", limits::HEAP_BYTES >> 20)
        }
    })
}
