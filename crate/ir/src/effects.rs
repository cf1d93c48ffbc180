//! What ops do to memory, taking in the ops that they hold.

use crate::def::{Access, Effects, Traits};
use crate::storage::{Ir, Op};

impl Op {
    /// Adds the op's own effects. `false` if they are unknown.
    pub fn own_effects(self, ir: &Ir, into: &mut Effects) -> bool {
        let def = self.def(ir);
        def.effects.inspect(|describe| describe(ir, self, into)).is_some()
            || def.traits.intersects(Traits::NO_MEMORY_EFFECT | Traits::RECURSIVE_EFFECTS)
    }

    /// Whether `test` holds for the op and for each inside it whose effects count as its own.
    fn all_effective(self, ir: &Ir, test: &mut impl FnMut(Op) -> bool) -> bool {
        let inside = if self.has(ir, Traits::RECURSIVE_EFFECTS) { self.regions(ir) } else { &[] };
        test(self)
            && inside.iter().all(|region| region.ops(ir).all(|op| op.all_effective(ir, test)))
    }

    /// Its effects and those of the ops inside; `None` if any are unknown.
    pub fn effects(self, ir: &Ir) -> Option<Effects> {
        let mut all = Effects::default();
        self.all_effective(ir, &mut |op| op.own_effects(ir, &mut all)).then_some(all)
    }

    pub fn is_effect_free(self, ir: &Ir) -> bool {
        self.all_effective(ir, &mut |op| {
            let mut own = Effects::default();
            op.own_effects(ir, &mut own) && own.0.is_empty()
        })
    }

    /// Whether it could go if nothing used it: it only reads, and allocates its own results.
    pub fn is_removable(self, ir: &Ir) -> bool {
        let kept = Traits::TERMINATOR | Traits::SYMBOL | Traits::UNKNOWN;
        !self.def(ir).traits.intersects(kept)
            && self.all_effective(ir, &mut |op| {
                let mut own = Effects::default();
                let known = op.own_effects(ir, &mut own);
                let fresh = |value: crate::Value| {
                    value.defining_op(ir) == Some(op)
                        && own.0.iter().any(|e| e.access == Access::Allocate && e.on == Some(value))
                };
                known && own.0.iter().all(|e| e.access == Access::Read || e.on.is_some_and(fresh))
            })
    }

    #[inline]
    pub fn is_dead(self, ir: &Ir) -> bool {
        self.is_unused(ir) && self.is_removable(ir)
    }
}
