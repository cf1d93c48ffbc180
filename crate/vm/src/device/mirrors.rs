//! The host's view of a device whose memory is not the machine's.
//!
//! Managed memory is plain device memory with a copy in the machine, to which the host's accesses
//! are led. What the host has changed goes to the device before a launch, and all but descriptors
//! come back after it. A transfer borrows such a copy of just the bytes that it spans.

use std::cell::Cell;
use std::collections::BTreeMap;
use std::ops::Range;

use firlab_runtime::cuda::{Space, Span};
use firlab_runtime::{FaultKind, Ptr, Result, Stop};

use super::Device;
use super::host::wrong_space;
use crate::code::Site;
use crate::memory::{Memory, Storage};

/// The machine's own addresses start here.
const OURS: u64 = 1 << 54;

/// An allocation or a global of the device.
struct Region {
    len: u64,
    space: Space,
    copy: Option<Ptr>,
    is_global: bool,
    is_changed: Cell<bool>,
}

/// Bytes of the device that are in the machine while the runtime works on them.
pub(super) struct Loan {
    span: Span,
    copy: Ptr,
}

pub struct Attached {
    pub(super) device: Box<dyn Device>,
    /// By their addresses.
    regions: BTreeMap<u64, Region>,
    loans: Vec<Loan>,
}

pub(super) fn is_foreign(at: Ptr) -> bool {
    (1..OURS).contains(&at.0)
}

impl Attached {
    pub fn new(device: Box<dyn Device>) -> Self {
        Self { device, regions: BTreeMap::new(), loans: Vec::new() }
    }

    /// The region that an address is in or just after, and the offset there.
    fn region(&self, at: Ptr) -> Option<(&Region, u64)> {
        let (start, region) = self.regions.range(..=at.0).next_back()?;
        Some((region, at.0 - start)).filter(|&(_, offset)| offset <= region.len)
    }

    pub(super) fn space(&self, at: Ptr) -> Space {
        self.region(at).map_or(Space::Host, |found| found.0.space)
    }

    pub(super) fn heap_size(&self, at: Ptr) -> Option<u64> {
        self.regions.get(&at.0).filter(|region| !region.is_global).map(|region| region.len)
    }

    /// Where in the machine the host finds an address of the device's.
    pub(super) fn translate(&self, at: Ptr, len: u64, writes: bool) -> Result<Ptr> {
        if let Some(loan) = self.loans.iter().find(|loan| loan.span.bytes.contains(&at.0)) {
            return Ok(loan.copy + (at.0 - loan.span.bytes.start));
        }
        let Some((region, offset)) = self.region(at) else { return Ok(at) };
        let copy =
            region.copy.ok_or_else(|| wrong_space("the host", region.space, at, len, writes))?;
        region.is_changed.set(region.is_changed.get() || writes);
        Ok(copy + offset)
    }

    pub(super) fn add(
        &mut self,
        at: Ptr,
        len: u64,
        space: Space,
        copy: Option<Ptr>,
        is_global: bool,
    ) {
        self.regions.insert(at.0, Region { len, space, copy, is_global, is_changed: false.into() });
    }

    pub(super) fn free(&mut self, memory: &mut Memory, at: Ptr, site: Site) -> Result {
        if self.heap_size(at).is_none() {
            let message = "memory is freed that is not a whole allocation of the device";
            return Err(Stop::fault(FaultKind::InvalidAccess, message));
        }
        memory.free(self.regions.remove(&at.0).and_then(|it| it.copy).unwrap_or_default(), site)?;
        self.device.free(at)
    }

    pub(super) fn before_launch(&mut self, memory: &Memory) -> Result {
        for (&at, region) in &self.regions {
            // The host also reaches a global by its own address, which goes unseen.
            if let Some(copy) = region.copy.filter(|_| region.is_changed.take() || region.is_global)
            {
                self.device.copy_in(Ptr(at), memory.peek(copy, region.len)?)?;
            }
        }
        Ok(())
    }

    pub(super) fn after_launch(&mut self, memory: &mut Memory) -> Result {
        for (&at, region) in self.regions.iter().filter(|it| it.1.space != Space::Descriptor) {
            if let Some(copy) = region.copy.filter(|_| region.len > 0) {
                self.device.copy_out(Ptr(at), memory.write(copy, region.len)?)?;
            }
        }
        Ok(())
    }

    /// Brings in the spans that the host cannot reach yet. Gives how many loans there were before.
    pub(super) fn borrow(
        &mut self,
        memory: &mut Memory,
        spans: &[Span],
        site: Site,
    ) -> Result<usize> {
        let (before, mut wanted) = (self.loans.len(), Vec::<Span>::new());
        for span in spans {
            let Range { start, end } = span.bytes;
            if start >= end || self.translate(Ptr(start), 1, false).is_ok() {
                continue;
            } else if self
                .region(Ptr(start))
                .is_some_and(|(it, offset)| end - start > it.len - offset)
            {
                let message = format!("a transfer of {} bytes leaves its allocation", end - start);
                return Err(Stop::fault(FaultKind::OutOfBounds, message));
            }
            match wanted.iter_mut().find(|it| it.bytes.start < end && start < it.bytes.end) {
                Some(other) => {
                    other.bytes = start.min(other.bytes.start)..end.max(other.bytes.end);
                    (other.is_read, other.is_written) = (true, other.is_written || span.is_written);
                }
                None => wanted.push(span.clone()),
            }
        }
        for span in wanted {
            let len = span.bytes.end - span.bytes.start;
            let copy = memory.allocate(len, Storage::Heap, site)?;
            if span.is_read {
                self.device.copy_out(Ptr(span.bytes.start), memory.write(copy, len)?)?;
            }
            self.loans.push(Loan { span, copy });
        }
        Ok(before)
    }

    pub(super) fn give_back(&mut self, memory: &mut Memory, kept: usize, site: Site) -> Result {
        for Loan { span: Span { bytes, is_written, .. }, copy } in self.loans.split_off(kept) {
            if is_written {
                self.device
                    .copy_in(Ptr(bytes.start), memory.peek(copy, bytes.end - bytes.start)?)?;
            }
            memory.free(copy, site)?;
        }
        Ok(())
    }
}
