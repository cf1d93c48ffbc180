//! What a kernel may touch, and what its special registers hold.

use std::ops::Range;

use firlab_runtime::cuda::Space;
use firlab_runtime::{Ptr, Result};

use super::races::{Access, Touch};
use super::trace::Trace;
use super::{Running, WARP, count};
use crate::code::Site;
use crate::device::wrong_space;
use crate::guard::Guard;
use crate::memory::{Allocation, Memory};

/// Those with three axes, in the order of their numbers. Each has four.
const VECTORS: [&str; 6] = ["tid", "ctaid", "ntid", "nctaid", "cluster.ctaid", "cluster.nctaid"];
const SCALARS: [&str; 4] = ["warpsize", "laneid", "cluster.ctarank", "cluster.nctarank"];

/// The number of the register that an op reads.
pub fn special_register(op: &str) -> Option<i32> {
    let name = op.strip_prefix("nvvm.read.ptx.sreg.")?;
    let find = |all: &[&str], name| all.iter().position(|&it| it == name);
    let vector = |(name, axis)| Some(4 * find(&VECTORS, name)? + find(&["x", "y", "z"], axis)?);
    let scalar = || Some(4 * VECTORS.len() + find(&SCALARS, name)?);
    name.rsplit_once('.').and_then(vector).or_else(scalar).map(|number| number as i32)
}

/// What the runtime has touched in the call that is under way.
#[derive(Clone, Default)]
pub struct Deferred {
    /// Each with the bytes that were there, if it is a write.
    accesses: Vec<(Ptr, u64, Option<Vec<u8>>)>,
    /// The last stretch that it has written. Reading that back, as a fill does, reads nothing new.
    written: Range<u64>,
}

pub struct KernelGuard<'a> {
    pub launch: &'a mut Running,
    pub trace: Option<&'a mut Trace>,
}

/// The allocation of an access that other threads can see.
#[inline(always)]
pub(super) fn visible(
    memory: &Memory,
    at: Ptr,
    len: u64,
    writes: bool,
) -> Result<Option<&Allocation>> {
    match memory.named(at) {
        Some(found)
            if matches!(found.space, Space::Local | Space::Descriptor) || found.is_constant() =>
        {
            Ok(None)
        }
        Some(found) if found.space == Space::Host => {
            Err(wrong_space("a kernel", Space::Host, at, len, writes))
        }
        found => {
            Ok(found
                .filter(|it| u64::from(at.0 as u32).saturating_add(len) <= it.bytes.len() as u64))
        }
    }
}

impl KernelGuard<'_> {
    #[inline(always)]
    pub(super) fn touch(&mut self, touch: Touch) -> Result {
        if let Some(trace) = &mut self.trace {
            trace.add(self.launch.thread(), &touch);
        }
        if self.launch.races.is_on
            && let Err(earlier) = self.launch.races.touch(touch)
        {
            return Err(self.launch.race(touch.at, touch.access, earlier));
        }
        Ok(())
    }

    /// Whether a plain access has needed no more than the quickest look.
    #[inline(always)]
    fn passes(&mut self, at: Ptr, len: u64, access: Access, site: Site) -> bool {
        let races = &mut self.launch.races;
        self.trace.is_none()
            && (races.touch_alone(at, len as usize, access, site).is_some() || !races.is_on)
    }

    #[inline(never)]
    fn read(&mut self, found: &Allocation, at: Ptr, len: usize, site: Site) -> Result {
        self.touch(Touch { found, at, len, access: Access::Read, site, other: &[] })
    }

    #[inline(never)]
    fn write(&mut self, found: &Allocation, at: Ptr, other: &[u8], site: Site) -> Result {
        self.touch(Touch { found, at, len: other.len(), access: Access::Write, site, other })
    }

    /// Judges what the runtime has touched, now that its call is over.
    pub fn settle(&mut self, memory: &Memory, site: Site) -> Result {
        for (at, len, old) in self.launch.deferred.take().accesses {
            self.admit(memory, at, len, old.as_deref(), site)?;
        }
        Ok(())
    }

    #[cold]
    fn rare_special(&self, number: usize) -> u32 {
        let (launch, axis) = (&self.launch, number % 4);
        let cluster = launch.configuration.cluster.unwrap_or([1; 3]);
        let [x, y, z] = [0, 1, 2].map(|at| launch.block.position[at] % cluster[at]);
        match number / 4 {
            4 => [x, y, z][axis],
            5 => cluster[axis],
            _ => [
                WARP,
                launch.thread % WARP,
                x + cluster[0] * (y + cluster[1] * z),
                count(cluster) as u32,
            ][axis],
        }
    }
}

impl Guard for KernelGuard<'_> {
    #[inline(always)]
    fn admit(
        &mut self,
        memory: &Memory,
        at: Ptr,
        len: u64,
        written: Option<&[u8]>,
        site: Site,
    ) -> Result<Ptr> {
        match (visible(memory, at, len, written.is_some())?, written) {
            (Some(_), Some(_)) if self.passes(at, len, Access::Write, site) => {}
            (Some(_), None) if self.passes(at, len, Access::Read, site) => {}
            (Some(found), Some(bytes)) => self.write(found, at, bytes, site)?,
            (Some(found), None) => self.read(found, at, len as usize, site)?,
            (None, _) => {}
        }
        Ok(at)
    }

    #[inline(always)]
    fn special(&self, number: i32) -> u64 {
        let (launch, number) = (&self.launch, number as usize);
        let vector = match number / 4 {
            0 => &launch.positions[launch.thread as usize],
            1 => &launch.block.position,
            2 => &launch.configuration.block,
            3 => &launch.configuration.grid,
            _ => return self.rare_special(number).into(),
        };
        vector[number % 4].into()
    }
}

impl Running {
    /// The runtime reads through a shared borrow, and only writes after it has asked.
    pub(crate) fn defer(&self, memory: &Memory, at: Ptr, len: u64, writes: bool) -> Result {
        if visible(memory, at, len, writes)?.is_none() {
            return Ok(());
        }
        let (Deferred { accesses, written }, end) = (&mut *self.deferred.borrow_mut(), at.0 + len);
        if writes {
            accesses.push((at, len, Some(memory.peek(at, len)?.into())));
            *written = if at.0 == written.end { written.start } else { at.0 }..end;
        } else if at.0 < written.start || end > written.end {
            accesses.push((at, len, None));
        }
        Ok(())
    }
}
