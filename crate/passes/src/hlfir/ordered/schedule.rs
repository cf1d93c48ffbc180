//! Orders the work of a WHERE, FORALL or lone `hlfir.region_assign` into runs, each one loop nest.
//!
//! Fortran evaluates every mask, bound, right side and address of a statement before it assigns
//! anything. Whatever the assignment could change is therefore saved by an earlier run.

use firlab_abi::{FirType, HlfirType};
use firlab_dialects::hlfir;
use firlab_ir::{Ir, Op, Region, Value};
use rustc_hash::FxHashSet;

use super::{constructs_around, is_pointer_assignment, leaves, yielded};
use crate::analysis::{Clash, Home, Touch, Touches};

#[derive(Clone, Copy)]
pub enum Action {
    /// Evaluates a region, and keeps what it gives because of the clash.
    Save(Region, Clash),
    Assign(hlfir::RegionAssign),
}

impl Action {
    /// The assignment or construct that it belongs to.
    pub fn node(self, ir: &Ir) -> Op {
        match self {
            Self::Save(region, _) => region.owner(ir).expect("a region of an op"),
            Self::Assign(assignment) => *assignment,
        }
    }
}

struct Scheduler<'a> {
    ir: &'a Ir,
    /// A FORALL may only call pure procedures.
    pure: bool,
    runs: Vec<Vec<Action>>,
    saved: FxHashSet<Region>,
    /// Whether the last run only saves what it reads, so that other such saves can join it.
    last_only_reads: bool,
    /// What the current assignment's unsaved regions touch.
    unsaved: Touches,
}

/// With `fuse`, assignments that cannot affect each other share a run.
pub fn schedule(ir: &Ir, root: Op, fuse: bool) -> Vec<Vec<Action>> {
    let mut scheduler = Scheduler {
        ir,
        pure: root.is::<hlfir::Forall>(ir),
        runs: Vec::new(),
        saved: FxHashSet::default(),
        last_only_reads: false,
        unsaved: Touches::default(),
    };
    let mut last_run = Touches::default();
    root.walk(ir, &mut |op| {
        let Some(assignment) = op.cast(ir) else { return };
        let before = scheduler.runs.len();
        let touches = scheduler.save_for(assignment);
        let joins = fuse
            && before > 0
            && before == scheduler.runs.len()
            && last_run.clash(ir, &touches).is_none();
        if !joins {
            scheduler.runs.push(Vec::new());
            last_run = Touches::default();
        }
        last_run.extend(&touches);
        scheduler.add(Action::Assign(assignment));
        scheduler.last_only_reads = false;
    });
    scheduler.runs
}

impl Scheduler<'_> {
    fn add(&mut self, action: Action) {
        self.runs.last_mut().expect("a run was started").push(action);
    }

    /// Saves all that the assignment must not evaluate as it goes. Gives what its own run touches.
    fn save_for(&mut self, assignment: hlfir::RegionAssign) -> Touches {
        let ir = self.ir;
        let (rhs, lhs) = (assignment.rhs_region(ir), assignment.lhs_region(ir));
        let mut assigns = Touches::default();
        assigns.all.push(Touch::of(ir, *assignment, true, yielded(ir, lhs)));
        assigns.extend(&Touches::inside(ir, assignment.user_defined_assignment(ir), self.pure));
        let sides = [rhs, lhs].map(|side| Touches::inside(ir, side, self.pure));
        let mut all = assigns.clone();
        sides.iter().for_each(|side| all.extend(side));
        for construct in constructs_around(ir, *assignment) {
            for leaf in
                leaves(ir, construct).filter(|leaf| !self.saved.contains(leaf)).collect::<Vec<_>>()
            {
                self.save_if_changed(leaf, Touches::inside(ir, leaf, self.pure), true, &all);
            }
        }
        let [right, left] = sides;
        self.save_if_changed(rhs, right, !is_pointer_assignment(ir, assignment), &assigns);
        // Elsewhere, the left side is one address that is worked out before it is assigned to.
        if self.pure || super::end_of(ir, lhs).is::<hlfir::ElementalAddr>(ir) {
            self.save_if_changed(lhs, left, false, &assigns);
        } else {
            self.unsaved.extend(&left);
        }
        assigns.extend(&std::mem::take(&mut self.unsaved));
        assigns
    }

    fn save_if_changed(&mut self, leaf: Region, mut touches: Touches, is_read: bool, by: &Touches) {
        let (ir, entity) = (self.ir, yielded(self.ir, leaf));
        if is_read && (entity.ty(ir).is_variable() || entity.ty(ir).is_ref()) {
            touches.all.push(Touch::of(ir, super::end_of(ir, leaf), false, entity));
        }
        let is_own = |touch: &Touch| match touch.memory {
            Some((_, source)) => {
                matches!(source.home, Home::Local(memory) if is_allocated_in(ir, memory, leaf))
            }
            None => false,
        };
        // What has side effects must happen once, and by itself.
        let effect = touches.all.iter().find(|touch| !self.pure && touch.writes && !is_own(touch));
        let once = effect.map(|touch| Clash::Anything {
            by: touch.by,
            writes: true,
            entity: touch.address(),
        });
        let Some(clash) = by.clash(ir, &touches).or(once) else {
            return self.unsaved.extend(&touches);
        };
        if once.is_some() || !self.last_only_reads {
            self.runs.push(Vec::new());
        }
        self.last_only_reads = once.is_none();
        self.saved.insert(leaf);
        self.add(Action::Save(leaf, clash));
    }
}

fn is_allocated_in(ir: &Ir, memory: Value, region: Region) -> bool {
    let home = memory.defining_op(ir).and_then(|op| op.parent_region(ir));
    home.is_some_and(|home| region.contains(ir, home))
}
