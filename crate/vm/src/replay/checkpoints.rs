//! The worlds from which a run can be replayed, thinned out to stay within a budget.

use std::mem::take;

use crate::machine::{Host, Machine, World};
use crate::memory::Snapshot;

/// The bytes that the checkpoints of a run may hold together.
const BUDGET: usize = 256 << 20;
const MOST: usize = 4096;
/// The least milliseconds of running between checkpoints.
const SPACING: f64 = 3.0;

pub struct Checkpoint {
    /// It has no memory, and only the registers that are in use.
    world: World,
    memory: Snapshot,
    /// The bytes that it does not share with the one before it.
    size: usize,
}

impl Checkpoint {
    fn take(world: &mut World, before: Option<&Self>) -> Self {
        let (mut memory, values, shadows) =
            (take(&mut world.memory), take(&mut world.values), take(&mut world.shadows));
        let snapshot = memory.snapshot(before.map_or(&Snapshot::default(), |it| &it.memory));
        let mut saved = Self { world: world.clone(), memory: snapshot, size: 0 };
        let used = world.frames.last().map_or(0, |frame| frame.end);
        saved.world.values = values[..used].into();
        saved.world.shadows = shadows[..used.min(shadows.len())].into();
        (world.memory, world.values, world.shadows) = (memory, values, shadows);
        saved.measure(before);
        saved
    }

    fn measure(&mut self, before: Option<&Self>) {
        let World { values, shadows, frames, launch, .. } = &self.world;
        let stack = size_of_val(&values[..]) + size_of_val(&shadows[..]) + size_of_val(&frames[..]);
        let earlier = before.and_then(|it| it.world.launch.as_deref());
        let threads = launch.as_ref().map_or(0, |launch| launch.size_beyond(earlier));
        let memory = self.memory.size_beyond(before.map_or(&Snapshot::default(), |it| &it.memory));
        self.size = memory + stack + threads;
    }

    pub fn step(&self) -> u64 {
        self.world.steps()
    }

    /// A machine's registers never shrink, so they have room for any that were saved from it.
    pub fn restore(&self, machine: &mut Machine<impl Host>) {
        let (now, mut world) = (&mut machine.world, self.world.clone());
        now.memory.restore(&self.memory);
        now.values[..world.values.len()].copy_from_slice(&world.values);
        now.shadows[..world.shadows.len()].copy_from_slice(&world.shadows);
        (world.memory, world.values, world.shadows) =
            (take(&mut now.memory), take(&mut now.values), take(&mut now.shadows));
        machine.restore(world);
    }
}

pub struct Checkpoints {
    /// In order. The first is the start of the run, and always stays.
    all: Vec<Checkpoint>,
    /// One just before where the user is, which makes the next steps back cheap.
    near: Option<Checkpoint>,
    /// In milliseconds: the running that a checkpoint waits for, and that since the last one.
    spacing: f64,
    since: f64,
    /// The milliseconds that it took to make the last one.
    pub cost: f64,
}

impl Checkpoints {
    pub fn new(world: &mut World) -> Self {
        let all = vec![Checkpoint::take(world, None)];
        Self { all, near: None, spacing: SPACING, since: 0.0, cost: 0.0 }
    }

    /// The latest one that is not after a step.
    pub fn before(&self, step: u64) -> &Checkpoint {
        let last = &self.all[self.all.partition_point(|it| it.step() <= step) - 1];
        self.near
            .as_ref()
            .filter(|near| (last.step()..=step).contains(&near.step()))
            .unwrap_or(last)
    }

    fn size(&self) -> usize {
        self.all.iter().map(|it| it.size).sum()
    }

    /// Counts the time in which a run has broken new ground, and saves its world if that is due.
    pub fn offer(&mut self, world: &mut World, milliseconds: f64, clock: super::Clock) {
        self.since += milliseconds;
        if self.since < self.spacing.max(self.cost) || !fits(world) {
            return;
        }
        let (start, last) = (clock(), self.all.last().expect("the first stays"));
        self.all.push(Checkpoint::take(world, Some(last)));
        (self.cost, self.since) = (clock() - start, 0.0);
        while self.all.len() > 2 && (self.size() > BUDGET || self.all.len() > MOST) {
            self.thin_out();
        }
    }

    pub fn keep_near(&mut self, world: &mut World) {
        let before = Some(self.before(world.steps()));
        self.near = fits(world).then(|| Checkpoint::take(world, before));
    }

    /// Drops every other one, and waits twice as long from now on.
    fn thin_out(&mut self) {
        let (last, mut index) = (self.all.len() - 1, 0..);
        self.all.retain(|_| index.next().is_some_and(|at| at % 2 == 0 || at == last));
        for at in 1..self.all.len() {
            let (earlier, rest) = self.all.split_at_mut(at);
            rest[0].measure(earlier.last());
        }
        self.spacing = 2.0 * self.spacing.max(self.cost);
    }
}

fn fits(world: &World) -> bool {
    world.memory.size() <= BUDGET as u64 / 2
}
