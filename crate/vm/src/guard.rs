//! What stands between the inner loop and memory. A program without a device has nothing there.

use firlab_runtime::{Ptr, Result};

use crate::code::Site;
use crate::memory::Memory;

pub trait Guard {
    /// Sees a read of `len` bytes or, given them, a write. Gives the address in `memory` to use.
    /// Whatever memory itself refuses is left to it.
    fn admit(
        &mut self,
        memory: &Memory,
        at: Ptr,
        len: u64,
        written: Option<&[u8]>,
        site: Site,
    ) -> Result<Ptr>;

    /// What a special register of the GPU holds.
    #[inline(always)]
    fn special(&self, _number: i32) -> u64 {
        0
    }

    #[inline(always)]
    fn copy(&mut self, memory: &mut Memory, to: Ptr, from: Ptr, len: u64, site: Site) -> Result {
        if len == 0 {
            return Ok(());
        }
        let from = self.admit(memory, from, len, None, site)?;
        let to = self.admit(memory, to, len, Some(memory.peek(from, len)?), site)?;
        memory.copy(to, from, len)
    }
}

pub struct Unguarded;

impl Guard for Unguarded {
    #[inline(always)]
    fn admit(&mut self, _: &Memory, at: Ptr, _: u64, _: Option<&[u8]>, _: Site) -> Result<Ptr> {
        Ok(at)
    }

    #[inline(always)]
    fn copy(&mut self, memory: &mut Memory, to: Ptr, from: Ptr, len: u64, _: Site) -> Result {
        memory.copy(to, from, len)
    }
}
