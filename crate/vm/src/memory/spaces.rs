//! What a device needs of memory: spaces, shared memory that is new for each block, and a stack for
//! each thread. Memory itself lets anyone touch any space; see [`crate::guard`].

use firlab_runtime::Ptr;
use firlab_runtime::cuda::Space;

use super::{Allocation, Memory, slot_of, split, zeros};

impl Allocation {
    #[inline(always)]
    pub fn is_constant(&self) -> bool {
        self.writable == 0
    }
}

impl Memory {
    /// The allocation that an address has the tag of.
    #[inline(always)]
    pub fn named(&self, at: Ptr) -> Option<&Allocation> {
        self.slots.get(slot_of(at)).filter(|found| found.tag == split(at).0)
    }

    pub(crate) fn move_to(&mut self, at: Ptr, space: Space) {
        self.slots[slot_of(at)].space = space;
    }

    /// Gives a global this many bytes, all undefined.
    pub(crate) fn renew(&mut self, at: Ptr, len: u64) {
        let found = &mut self.slots[slot_of(at)];
        found.len = len as u32;
        for (list, is_kept) in [(&mut found.bytes, true), (&mut found.defined, self.is_checked)] {
            list.clear();
            zeros(list, if is_kept { len as usize } else { 0 });
        }
    }

    /// Makes a global what it was when this copy was taken.
    pub(crate) fn put_back(&mut self, global: Allocation) {
        let slot = slot_of(global.address());
        self.slots[slot] = global;
    }

    /// Makes bytes that have just been written undefined.
    pub(crate) fn forget(&mut self, at: Ptr, len: usize) {
        if self.is_checked {
            self.slots[slot_of(at)].states()[split(at).1..][..len].fill(0);
        }
    }

    /// Moves the local allocations above a height to a list. They stay alive.
    pub(crate) fn take_stack(&mut self, height: usize, to: &mut Vec<u32>) {
        to.clear();
        to.extend(self.stack.drain(height.min(self.stack.len())..));
    }

    pub(crate) fn put_stack(&mut self, from: &mut Vec<u32>) {
        self.stack.append(from);
    }
}
