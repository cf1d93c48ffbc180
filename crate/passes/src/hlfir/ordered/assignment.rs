//! Generates one assignment, inside the loops and masks of its run.

use firlab_abi::{FirType, HlfirType};
use firlab_dialects::hlfir;
use firlab_ir::{Op, Point, Region, Result, Type, Value};

use super::nest::{Elements, Evaluated, Nest};
use super::{end_of, is_pointer_assignment};
use crate::build::{Builder, Entity};

pub struct LeftSide {
    /// With vector subscripts, one element.
    pub variable: Evaluated,
    /// The loops over the elements that vector subscripts select, and their shape.
    pub selected: Option<(Elements, Value)>,
}

impl Nest<'_, '_> {
    /// Leaves the builder inside the loops that vector subscripts need.
    pub fn left_side(&mut self, leaf: Region, rhs: Option<Value>) -> LeftSide {
        let each = end_of(self.b, leaf).cast::<hlfir::ElementalAddr>(self.b);
        let Some(each) = each.filter(|_| self.masked.is_none()) else {
            return LeftSide { variable: self.evaluate(leaf), selected: None };
        };
        let Some(&saved) = self.saved.get(&leaf) else {
            self.copy(leaf, &[]);
            let shape = self.mapping.apply(each.shape(self.b));
            let elements = self.loop_over(shape, each.unordered(self.b));
            let variable = self.evaluate_whole(each.body(self.b), &elements.indices);
            return LeftSide { variable, selected: Some((elements, shape)) };
        };
        self.before_loops(|nest| saved.rewind(nest.b));
        let shaped = saved.shape.map(|shape| shape.fetch(self.b)).or(rhs).expect("a right side");
        let is_shape = shaped.ty(self.b).shape_rank().is_some();
        let shape = if is_shape { shaped } else { self.b.shape(shaped) };
        let elements = self.loop_over(shape, false);
        LeftSide { variable: saved.entity.fetch(self.b).into(), selected: Some((elements, shape)) }
    }

    pub fn assign(&mut self, op: hlfir::RegionAssign) -> Result {
        if is_pointer_assignment(self.b, op) {
            let [pointer, target] =
                [op.lhs_region(self.b), op.rhs_region(self.b)].map(|side| self.evaluate(side));
            let value = self.b.convert(target.entity, pointer.entity.ty(self.b).unwrap_ref());
            self.b.store(value, pointer.entity);
            [target, pointer].into_iter().for_each(|side| self.clean_up(side.cleanup));
            return Ok(());
        }
        let right = self.evaluate(op.rhs_region(self.b));
        let left = self.left_side(op.lhs_region(self.b), Some(right.entity));
        let (mut rhs, lhs) = (right.entity, left.variable.entity);
        if let Some((elements, _)) = &left.selected {
            rhs = self.b.element(rhs, &elements.indices);
        }
        let defined = op.user_defined_assignment(self.b);
        if !defined.is_empty(self.b) {
            self.call_defined(defined, rhs, lhs)?;
        } else {
            hlfir::Assign::draft(rhs, lhs).insert(self.b);
        }
        let cleanups = match left.selected {
            Some((elements, _)) => {
                self.clean_up(left.variable.cleanup);
                self.b.point = Point::after(self.b, elements.outermost);
                [right.cleanup, None]
            }
            None => [right.cleanup, left.variable.cleanup],
        };
        cleanups.into_iter().for_each(|cleanup| self.clean_up(cleanup));
        Ok(())
    }

    fn call_defined(&mut self, call: Region, mut rhs: Value, mut lhs: Value) -> Result {
        let [wanted_rhs, wanted_lhs] = [0, 1].map(|position| call.arguments(self.b)[position]);
        let is_elemental = lhs.ty(self.b).rank() > 0 && !wanted_lhs.is_array(self.b);
        let elements = is_elemental.then(|| {
            let shape = self.b.shape(lhs);
            let elements = self.loop_over(shape, false);
            [lhs, rhs] = [lhs, rhs].map(|side| self.b.element(side, &elements.indices));
            elements
        });
        let mut made = Vec::new();
        let [lhs, rhs] = [(lhs, wanted_lhs), (rhs, wanted_rhs)]
            .map(|(side, wanted)| adapt(self.b, side, wanted.ty(self.b), &mut made));
        self.copy(call, &[rhs?, lhs?]);
        for op in made {
            match op.cast::<hlfir::Associate>(self.b) {
                Some(association) => self.b.end_association(association),
                None => _ = hlfir::Destroy::draft(op.result(self.b)).insert(self.b),
            }
        }
        elements.inspect(|elements| self.b.point = Point::after(self.b, elements.outermost));
        Ok(())
    }
}

/// Gives back to an entity the form that it had before it was saved or indexed. `made` gets the
/// associations and expressions that must be ended after its use.
fn adapt(b: &mut Builder, mut entity: Value, wanted: Type, made: &mut Vec<Op>) -> Result<Value> {
    let ty = entity.ty(b);
    if ty == wanted {
        return Ok(entity);
    } else if wanted.is_trivial() {
        entity = b.load_trivial(entity);
    } else if wanted.is_expr() && ty.is_variable() {
        entity = b.value_of(entity);
        made.extend(entity.defining_op(b));
    } else if !wanted.is_expr() && ty.is_value() {
        let value = if ty.is_trivial() { b.convert(entity, wanted.element()) } else { entity };
        let association = b.associate_named(value, ".tmp.val2ref");
        made.push(*association);
        entity = association.variable(b);
    }
    let ty = entity.ty(b);
    if ty.is_expr() {
        // The call that follows asks an expression for nothing that its type would change.
        let fits = wanted.is_expr() && ty.rank() == wanted.rank();
        return fits
            .then_some(entity)
            .ok_or_else(|| b.unsupported("a defined assignment from this expression"));
    } else if wanted.is_box() && !ty.is_box() {
        let place = b.place(entity);
        entity = b.embox(&place);
    } else if wanted.is_boxchar() && !ty.is_boxchar() {
        let place = b.place(entity);
        let chars = b.chars(&place);
        entity = b.boxchar(chars);
    } else if wanted.is_ref() && ty.is_any_box() {
        entity = b.address(entity);
    }
    Ok(b.convert(entity, wanted))
}
