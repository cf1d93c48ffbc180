//! Which earlier accesses are sure to come before those of the thread that runs.
//!
//! A launch has one clock, which ticks whenever threads synchronise. An access is ordered if it is
//! the thread's own, is of its block and before a barrier, is of a lane that it has met since, or
//! was published (a fence, then an atomic write) before the thread read such a write. One flag or
//! lock is not told from another.

use firlab_runtime::{Ptr, Result, Stop};
use rustc_hash::{FxHashMap, FxHashSet};
use smallvec::SmallVec;

use super::{Access, WARP};
use crate::code::Site;

type Time = u32;
type Publications = SmallVec<[(Time, u64); 1]>;
const LAST_TIME: Time = (1 << 30) - 1;
/// Stands for every thread of a block.
const EVERY: u32 = u32::MAX;

/// When an access was made, by which thread of its block, at which site and how. 0 is none.
#[derive(Clone, Copy, PartialEq, Eq, Default)]
pub struct Stamp(u64);

impl Stamp {
    pub const NONE: Self = Self(0);

    #[inline(always)]
    fn time(self) -> Time {
        (self.0 >> 34) as Time
    }

    #[inline(always)]
    pub fn thread(self) -> u32 {
        (self.0 >> 24) as u32 & 0x3ff
    }

    /// Whether both are of one thread, which has not synchronised in between.
    #[inline(always)]
    pub fn is_beside(self, other: Self) -> bool {
        (self.0 ^ other.0) >> 24 == 0
    }

    pub fn site(self) -> Site {
        Site((self.0 as u32 & 0xff_ffff) >> 3)
    }

    pub fn access(self) -> Access {
        Access::ALL[(self.0 & 7) as usize]
    }
}

/// How far a fence reaches.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Debug)]
pub enum Scope {
    Block,
    Device,
}

/// What one thread knows.
#[derive(Clone, Copy, Default)]
pub struct Knowledge {
    /// Its last fence.
    fence: Option<(Scope, Time)>,
    /// How many publications it has seen.
    pub seen: u64,
}

/// What the threads of a block know.
#[derive(Clone, Default)]
pub struct Common {
    number: u64,
    barrier: Time,
    /// For each thread, when it last heard from each lane of its warp. Empty until any has.
    lanes: Vec<[Time; WARP as usize]>,
    /// The widest fence and the most seen: of all as of the last barrier, and of any by now.
    passed: (Option<Scope>, u64),
    coming: (Option<Scope>, u64),
    was_parked: bool,
}

#[derive(Clone, Default)]
pub struct Order {
    now: Time,
    thread: u32,
    pub own: Knowledge,
    pub common: Common,
    /// When each block began to run, or to run again, and the last of those times.
    stints: Vec<(Time, u64)>,
    stint: Time,
    /// For a thread of a block: up to when its accesses were published, and as which publication.
    published: FxHashMap<(u64, u32, Scope), Publications>,
    publications: u64,
    /// The addresses of the writes that published.
    flags: FxHashSet<Ptr>,
}

impl Order {
    fn tick(&mut self) -> Result<Time> {
        if self.now == LAST_TIME {
            return Err(Stop::exhausted(format_args!(
                "a launch synchronises over {LAST_TIME} times"
            )));
        }
        self.now += 1;
        Ok(self.now)
    }

    pub fn size(&self) -> usize {
        16 * (self.stints.len() + self.flags.len())
            + 48 * self.published.len()
            + size_of_val(&self.common.lanes[..])
    }

    /// Another block runs from now on: one that begins, or one with what it knew.
    pub fn enter_block(&mut self, number: u64, known: Option<Common>) -> Result {
        self.stint = self.tick()?;
        self.stints.push((self.stint, number));
        self.common = Common { number, was_parked: known.is_some(), ..known.unwrap_or_default() };
        Ok(())
    }

    #[inline]
    pub fn enter_thread(&mut self, thread: u32, known: Knowledge) {
        (self.thread, self.own) =
            (thread, Knowledge { seen: known.seen.max(self.common.passed.1), ..known });
    }

    #[inline(always)]
    pub fn stamp(&self, site: Site, access: Access) -> Stamp {
        let (time, thread) = (u64::from(self.now), u64::from(self.thread));
        Stamp(time << 34 | thread << 24 | u64::from(site.0 & 0x1f_ffff) << 3 | access as u64)
    }

    pub fn block_of(&self, stamp: Stamp) -> u64 {
        self.stints[self.stints.partition_point(|stint| stint.0 <= stamp.time()) - 1].1
    }

    /// Shared memory is another at each block, so nothing that came before counts there.
    #[inline(always)]
    pub fn follows(&self, stamp: Stamp, is_shared: bool) -> bool {
        if stamp.time() >= self.stint {
            stamp.time() < self.common.barrier
                || stamp.thread() == self.thread
                || ((self.own.seen > 0 || !self.common.lanes.is_empty())
                    && self.has_heard_of(stamp))
        } else {
            stamp == Stamp::NONE
                || is_shared
                || ((self.own.seen > 0 || self.common.was_parked) && self.has_heard_of(stamp))
        }
    }

    #[inline(never)]
    fn has_heard_of(&self, stamp: Stamp) -> bool {
        let (time, thread, block) = (stamp.time(), stamp.thread(), self.block_of(stamp));
        let is_near = block == self.common.number;
        let lanes = self
            .common
            .lanes
            .get(self.thread as usize)
            .filter(|_| thread / WARP == self.thread / WARP);
        let met = lanes.map_or(0, |lanes| lanes[(thread % WARP) as usize]);
        if is_near && (thread == self.thread || time < self.common.barrier.max(met)) {
            return true;
        }
        let is_seen = |key| {
            let all = self.published.get(&key).map_or(&[][..], |all| all);
            all.get(all.partition_point(|it| it.0 <= time)).is_some_and(|it| it.1 <= self.own.seen)
        };
        self.own.seen > 0
            && [thread, EVERY].into_iter().any(|who| {
                is_seen((block, who, Scope::Device))
                    || (is_near && is_seen((block, who, Scope::Block)))
            })
    }

    pub fn barrier(&mut self) -> Result {
        (self.common.barrier, self.common.passed) = (self.tick()?, self.common.coming);
        Ok(())
    }

    /// These threads of a warp meet. Gives the most publications that any has seen.
    pub fn meet(&mut self, threads: impl Iterator<Item = (u32, Knowledge)> + Clone) -> Result<u64> {
        let (now, mut merged, mut seen) = (self.tick()?, [0; WARP as usize], 0);
        let lanes = &mut self.common.lanes;
        for (thread, known) in threads.clone() {
            lanes.resize(lanes.len().max(thread as usize + 1), [0; WARP as usize]);
            merged
                .iter_mut()
                .zip(lanes[thread as usize])
                .for_each(|(all, one)| *all = one.max(*all));
            (merged[(thread % WARP) as usize], seen) = (now, known.seen.max(seen));
        }
        threads.for_each(|(thread, _)| lanes[thread as usize] = merged);
        Ok(seen)
    }

    pub fn fence(&mut self, scope: Scope) -> Result {
        self.own.fence =
            Some((self.own.fence.map_or(scope, |last| last.0.max(scope)), self.tick()?));
        self.common.coming.0 = self.common.coming.0.max(Some(scope));
        Ok(())
    }

    #[inline(always)]
    pub fn has_fenced(&self) -> bool {
        self.own.fence.is_some() || self.common.passed.0.is_some()
    }

    /// The thread writes a flag, which makes known whatever a fence has come after.
    pub fn publish(&mut self, flag: Ptr) {
        let Some(scope) = self.own.fence.map(|fence| fence.0).max(self.common.passed.0) else {
            return;
        };
        self.publications += 1;
        self.flags.insert(flag);
        let lanes = self.common.lanes.get(self.thread as usize).into_iter().flatten().copied();
        let own = [
            (self.thread, self.own.fence.map_or(0, |fence| fence.1)),
            (EVERY, self.common.barrier),
        ];
        for (who, time) in (self.thread / WARP * WARP..).zip(lanes).chain(own).filter(|it| it.1 > 0)
        {
            let all = self.published.entry((self.common.number, who, scope)).or_default();
            if all.last().is_none_or(|last| last.0 < time) {
                all.push((time, self.publications));
            }
        }
    }

    /// The thread reads what may be a flag.
    pub fn acquire(&mut self, flag: Ptr) {
        if self.flags.contains(&flag) {
            (self.own.seen, self.common.coming.1) = (self.publications, self.publications);
        }
    }
}
