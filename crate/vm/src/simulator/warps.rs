//! The lanes of a warp that meet: to wait for each other, to vote, or to compare or swap values.

use firlab_runtime::Result;
use smallvec::SmallVec;

use super::threads::Wait;
use super::{Running, WARP};

#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Meeting {
    Sync,
    Any,
    All,
    Ballot,
    Uniform,
    /// With the mask of the bits that a value has.
    MatchAny(u64),
    MatchAll(u64),
    Butterfly,
    Up,
    Down,
    From,
}

pub fn lanes(mask: u32) -> impl Iterator<Item = u32> + Clone {
    (0..WARP).filter(move |lane| mask >> lane & 1 == 1)
}

impl Meeting {
    /// What a lane is given. `operands` has those of each lane that is `present`, and `ballot` a bit
    /// for each whose first is odd.
    fn outcome(self, lane: u32, present: u32, ballot: u32, operands: &[[u64; 3]; 32]) -> [u64; 2] {
        let [value, offset, bounds] = operands[lane as usize];
        let alike = |bits: u64| {
            let is_alike = |other: &u32| (operands[*other as usize][0] ^ value) & bits == 0;
            lanes(present).filter(is_alike).fold(0, |mask, other| mask | 1 << other)
        };
        let word = |mask: u32| mask as i32 as u64;
        let first = match self {
            Self::Sync => 0,
            Self::Any => (ballot != 0).into(),
            Self::All => (ballot == present).into(),
            Self::Uniform => (ballot == 0 || ballot == present).into(),
            Self::Ballot => word(ballot),
            Self::MatchAny(bits) => word(alike(bits)),
            Self::MatchAll(bits) => {
                return if alike(bits) == present { [word(present), 1] } else { [0; 2] };
            }
            _ => {
                let [own, offset, clamp, segment] =
                    [lane.into(), offset, bounds, bounds >> 8].map(|it| (it & 31) as i32);
                let (least, limit) = (own & segment, own & segment | clamp & !segment);
                let source = match self {
                    Self::Up => own - offset,
                    Self::Down => own + offset,
                    Self::Butterfly => own ^ offset,
                    _ => least | offset & !segment,
                };
                let is_valid = if self == Self::Up { source >= limit } else { source <= limit };
                return [
                    if is_valid { operands[source as usize][0] } else { value },
                    is_valid.into(),
                ];
            }
        };
        [first, 0]
    }
}

impl Running {
    /// The lanes of a warp that there are, and that have not ended.
    pub(super) fn living(&self, warp: u32) -> u32 {
        let count = (self.threads() - warp * WARP).min(WARP);
        u32::MAX >> (WARP - count) & !self.block.ended_lanes[warp as usize]
    }

    /// Ends each meeting of a warp that all its living lanes have come to.
    pub(super) fn gather(&mut self, warp: u32) -> Result {
        let (first, mut left) = (warp * WARP, self.block.waiting_lanes[warp as usize]);
        while left != 0 {
            let wait = |lane: u32| self.block.threads[(first + lane) as usize].wait;
            let Wait::Warp(meeting, mask, _) = wait(left.trailing_zeros()) else { break };
            let present = mask & self.living(warp);
            let (mut is_whole, mut operands, mut ballot) = (present & !left == 0, [[0; 3]; 32], 0);
            left &= !present;
            for lane in lanes(if is_whole { present } else { 0 }) {
                match wait(lane) {
                    Wait::Warp(its, its_mask, own) if (its, its_mask) == (meeting, mask) => {
                        operands[lane as usize] = own;
                        ballot |= (own[0] as u32 & 1) << lane;
                    }
                    _ => is_whole = false,
                }
            }
            if !is_whole {
                continue;
            }
            let known = |lane| (first + lane, self.block.threads[(first + lane) as usize].known);
            let members: SmallVec<[_; 32]> = lanes(present).map(known).collect();
            let seen = self.races.order.meet(members.iter().copied())?;
            for lane in lanes(present) {
                self.block.threads[(first + lane) as usize].known.seen = seen;
                self.block.wake(first + lane, meeting.outcome(lane, present, ballot, &operands));
            }
            self.block.waiting_lanes[warp as usize] &= !present;
        }
        Ok(())
    }
}
