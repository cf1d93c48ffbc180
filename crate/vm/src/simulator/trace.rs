//! The accesses of one warp, for showing how they fall on memory.

use firlab_runtime::Ptr;
use firlab_runtime::cuda::Space;

use super::races::{Access, Touch};
use super::{ThreadId, WARP};
use crate::code::Site;

/// The most accesses that are kept of each thread.
const MOST: usize = 256;

#[derive(Clone, Copy, Debug)]
pub struct Touched {
    pub site: Site,
    pub at: Ptr,
    pub len: u32,
    pub access: Access,
    pub space: Space,
}

pub struct Trace {
    /// Any thread of the warp.
    thread: ThreadId,
    /// The first accesses of each lane to memory that other threads can see.
    pub lanes: Vec<Vec<Touched>>,
    pub is_cut: bool,
}

impl Trace {
    pub fn new(thread: ThreadId) -> Self {
        Self { thread, lanes: vec![Vec::new(); WARP as usize], is_cut: false }
    }

    #[cold]
    pub(super) fn add(
        &mut self,
        by: ThreadId,
        &Touch { found, at, len, access, site, .. }: &Touch,
    ) {
        let warp = |id: ThreadId| (id.launch, id.block, id.thread / WARP);
        if warp(by) == warp(self.thread) {
            let lane = &mut self.lanes[(by.thread % WARP) as usize];
            self.is_cut |= lane.len() == MOST;
            let touched = Touched { site, at, len: len as u32, access, space: found.space };
            lane.extend((lane.len() < MOST).then_some(touched));
        }
    }
}
