//! Subscripts, sections and substrings stay within the bounds of each dimension.

use firlab_abi::FirType;
use firlab_dialects::hlfir::Subscript;
use firlab_dialects::{arith, fir, hlfir};
use firlab_ir::{Attr, Ir, Value};
use firlab_passes::build::Entity;
use firlab_runtime::FaultKind;

use super::Checker;

type Bounds = (Value, Value);

impl Checker<'_, '_> {
    pub fn designator(&mut self, op: hlfir::Designate) {
        let (base, subscripts) = (op.memref(self.b), Vec::from_iter(op.subscripts(self.b)));
        let indices = Vec::from(op.indices(self.b));
        let is_element = indices.len() == subscripts.len() && op.component(self.b).is_none();
        if !(is_element && self.operand(*op, base, &indices)) {
            self.require_memory(base);
            if !subscripts.is_empty() {
                let bounds = self.bounds(base, op.component_shape(self.b));
                self.subscripts(op.result(self.b), &subscripts, &bounds);
            }
        }
        if let &[first, last] = op.substring(self.b) {
            self.substring(op, first, last);
        }
    }

    pub fn coordinate(&mut self, op: fir::ArrayCoor) {
        let (array, shape) = (op.memref(self.b), op.shape(self.b));
        if op.slice(self.b).is_some() || op.indices(self.b).len() != array.ty(self.b).rank() {
            return;
        }
        self.require_memory(array);
        let stated = shape.and_then(|shape| fir::extents(self.b, shape));
        let extents = match stated {
            Some(extents) => extents,
            None if array.ty(self.b).is_box() => (0..array.ty(self.b).rank())
                .map(|dim| self.b.box_dims(array, dim).extent(self.b))
                .collect(),
            None => return,
        };
        let origins = shape.and_then(|shape| fir::lower_bounds(self.b, shape)).unwrap_or_default();
        let bounds = self.bounds_from(&origins, &extents);
        let subscripts = Vec::from_iter(op.indices(self.b).iter().copied().map(Subscript::Index));
        self.subscripts(array, &subscripts, &bounds);
    }

    /// Those of an array or, given its shape, of one of its components.
    fn bounds(&mut self, array: Value, component: Option<Value>) -> Vec<Bounds> {
        let b = &mut *self.b;
        let (origins, extents) = match component {
            Some(shape) => {
                (fir::lower_bounds(b, shape).unwrap_or_default(), b.shape_extents(shape))
            }
            None if array.is_array(b) => (b.lower_bounds(array), b.extents(array)),
            None => return Vec::new(),
        };
        self.bounds_from(&origins, &extents)
    }

    /// An assumed-size array has no upper bound in its last dimension.
    fn bounds_from(&mut self, origins: &[Value], extents: &[Value]) -> Vec<Bounds> {
        let b = &mut *self.b;
        let bounds = |(dim, &extent): (usize, &Value)| {
            let low = origins.get(dim).copied().unwrap_or_else(|| b.index(1));
            let is_open = extent.defined_by::<fir::AssumedSizeExtent>(b).is_some()
                || extent.constant_int(b) == Some(-1);
            let (low, extent) = (b.to_index(low), b.to_index(extent));
            let end = b.add(low, extent);
            let high = if is_open { b.index(i64::MAX) } else { b.decrement(end) };
            if dim + 1 < extents.len() || !is_from_host(b, extent) {
                return (low, high);
            }
            let (open, greatest) = (b.index(-1), b.index(i64::MAX));
            let is_open = b.compare("eq", extent, open);
            (low, b.select(is_open, greatest, high))
        };
        extents.iter().enumerate().map(bounds).collect()
    }

    fn subscripts(&mut self, subject: Value, subscripts: &[Subscript], bounds: &[Bounds]) {
        for (dim, (subscript, &(low, high))) in (1..).zip(subscripts.iter().zip(bounds)) {
            let place =
                if subscripts.len() == 1 { String::new() } else { format!(" of dimension {dim}") };
            let within = |checker: &mut Self, what: &str, bounded| {
                let message =
                    format!(": {what} {{value}}, outside the bounds {{low}}:{{high}}{place}");
                checker.require(FaultKind::OutOfBounds, subject, message, bounded);
            };
            match *subscript {
                Subscript::Index(index) => within(self, "the subscript is", [index, low, high]),
                Subscript::Triplet { lower, upper, stride } => {
                    let b = &mut *self.b;
                    let [first, end, step] = [lower, upper, stride].map(|value| b.to_index(value));
                    let span = b.subtract(end, first);
                    let whole = b.add(span, step);
                    let count = b.binary::<arith::DivSI>(whole, step);
                    let steps = b.decrement(count);
                    let travelled = b.multiply(steps, step);
                    let (last, zero) = (b.add(first, travelled), b.index(0));
                    let has_any = b.compare("sgt", count, zero);
                    let (low, high) = self.unless_empty(has_any, (low, high));
                    within(self, "the section starts at", [first, low, high]);
                    within(self, "the section ends at", [last, low, high]);
                }
            }
        }
    }

    /// The ends of an empty section or substring may be anything.
    fn unless_empty(&mut self, has_any: Value, (low, high): Bounds) -> Bounds {
        let (least, greatest) = (self.b.index(i64::MIN), self.b.index(i64::MAX));
        (self.b.select(has_any, low, least), self.b.select(has_any, high, greatest))
    }

    fn substring(&mut self, op: hlfir::Designate, first: Value, last: Value) {
        let (base, b) = (op.memref(self.b), &mut *self.b);
        let len = match op.component(b).and_then(Attr::as_str) {
            Some(name) => {
                let component = base.ty(b).derived().and_then(|record| record.field(name));
                component.and_then(|(_, ty)| ty.element().as_char()?.1).map(|len| b.index(len))
            }
            None => b.lengths(base).first().copied(),
        };
        let Some(len) = len else { return };
        let [first, last, len] = [first, last, len].map(|value| b.to_index(value));
        let (has_any, one) = (b.compare("sle", first, last), b.index(1));
        let (low, high) = self.unless_empty(has_any, (one, len));
        for (end, value) in [("starts", first), ("ends", last)] {
            let message = format!(
                ": the substring {end} at {{value}}, but the string has {{high}} characters"
            );
            self.require(FaultKind::OutOfBounds, op.result(self.b), message, [value, low, high]);
        }
    }
}

/// Whether an extent is from a descriptor that a host passes. That of an assumed size is -1 there.
fn is_from_host(ir: &Ir, extent: Value) -> bool {
    let boxed = extent.defined_by::<fir::BoxDims>(ir).map(|dims| dims.boxed(ir));
    let load = boxed.and_then(|boxed| boxed.defined_by::<fir::Load>(ir));
    load.is_some_and(|load| load.memref(ir).defined_by::<fir::Coordinate>(ir).is_some())
}
