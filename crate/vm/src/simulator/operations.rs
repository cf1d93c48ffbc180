//! The ops by which threads wait for each other or share memory. Each is a call that the inner loop
//! leaves to the machine, since another thread may run after it.

use firlab_runtime::{Ptr, Result, Stop};

pub use super::atomics::Atomic;
pub use super::order::Scope;
use super::threads::Wait;
pub use super::warps::Meeting;
use super::{KernelGuard, WARP, atomics};
use crate::calculate::Scalar;
use crate::code::{Shadow, Site};
use crate::machine::{Host, Machine, Passing, World};
use crate::program::Program;

/// An atomic operation that changes nothing this many times in a row may be waiting for something.
const SPINS: u32 = 16;

/// What a barrier makes of one predicate from each thread.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Tally {
    Count,
    All,
    Any,
}

#[derive(Clone, Copy, Debug)]
pub enum Operation {
    Barrier(Tally),
    /// It takes a mask, and then its operands.
    Warp(Meeting),
    Fence(Scope),
    Atomic(Atomic, Scalar),
    Clock(Scalar),
}

impl<H: Host> Machine<H> {
    /// Carries out the call that the innermost frame is at, and moves on from it or to another thread.
    pub(crate) fn operate(
        &mut self,
        program: &Program,
        operation: Operation,
        passing: &Passing,
        site: Site,
    ) -> Result {
        let [first, rest @ ..] = [0, 1, 2, 3].map(|at| passing.at(at).0);
        if !passing.at(0).1.is_defined() {
            return self.undefined_operand(program, passing.at(0).1);
        }
        let can_switch =
            self.world.launch.as_ref().is_some_and(|it| it.callbacks == self.callbacks);
        let word = match (operation, &mut self.world.launch) {
            (Operation::Atomic(atomic, scalar), _) => {
                let operands = (Ptr(first), [rest[0], rest[1]], passing.shadow(3));
                return self.atomic(program, (atomic, scalar), operands, site, can_switch);
            }
            (Operation::Clock(scalar), _) => scalar.normal(self.world.steps().into()) as u64,
            (Operation::Fence(scope), Some(launch)) => {
                launch.races.order.fence(scope).map(|()| 0)?
            }
            (Operation::Fence(_), None) => 0,
            _ if !can_switch => {
                return Err(Stop::unsupported("a barrier or a vote outside the code of a kernel"));
            }
            (Operation::Barrier(tally), _) => {
                let combine = |agreeing, all| match tally {
                    Tally::Count => agreeing,
                    Tally::All => u32::from(agreeing == all),
                    Tally::Any => u32::from(agreeing > 0),
                };
                return self.world.with_launch(program, |launch, world| {
                    launch.arrive(world, program, site, first != 0, combine)
                });
            }
            (Operation::Warp(_), _) if !passing.shadow(4).is_defined() => {
                return self.undefined_operand(program, passing.shadow(4));
            }
            (Operation::Warp(meeting), _) => {
                return self.world.meet(program, meeting, first as u32, rest);
            }
        };
        self.world.finish_waiting_call(program, [word, 0], Shadow(0));
        Ok(())
    }

    /// Threads take turns at each volatile access, as the lanes of a warp do.
    fn atomic(
        &mut self,
        program: &Program,
        what: (Atomic, Scalar),
        (at, operands, shadow): (Ptr, [u64; 2], Shadow),
        site: Site,
        can_switch: bool,
    ) -> Result {
        let len = what.1.bytes() as u64;
        if what.0 != Atomic::Load {
            self.tell_watch(at, len);
        }
        let at = if self.world.launch.is_some() { at } else { self.admit(at, len, true)? };
        let World { launch, memory, .. } = &mut self.world;
        let guard =
            launch.as_deref_mut().map(|launch| KernelGuard { launch, trace: self.trace.as_mut() });
        let done = atomics::perform(what, (at, operands, shadow), memory, guard, site)?;
        if let Some(launch) = launch.as_mut().filter(|_| can_switch && done.is_visible) {
            let idle = &mut launch.block.idle;
            *idle = if done.has_changed { 0 } else { idle.saturating_add(1) };
            launch.spins = if done.has_changed { 0 } else { launch.spins + 1 };
            if launch.spins >= SPINS || matches!(what.0, Atomic::Load | Atomic::Store) {
                return self.world.with_launch(program, |launch, world| {
                    launch.put_aside(world, program, Wait::Nothing, Some(done.outcome));
                    launch.block.ready.push_back(launch.thread);
                    Ok(())
                });
            }
        }
        self.world.finish_waiting_call(program, done.outcome.0, done.outcome.1);
        Ok(())
    }
}

impl World {
    fn meet(
        &mut self,
        program: &Program,
        meeting: Meeting,
        mask: u32,
        operands: [u64; 3],
    ) -> Result {
        self.with_launch(program, |launch, world| {
            let (warp, lane) = (launch.thread / WARP, 1 << (launch.thread % WARP));
            if mask & lane == 0 {
                return Err(launch.outside_mask(mask));
            }
            launch.put_aside(world, program, Wait::Warp(meeting, mask, operands), None);
            launch.block.waiting_lanes[warp as usize] |= lane;
            launch.gather(warp)
        })
    }
}
