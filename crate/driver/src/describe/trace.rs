//! Follows addresses and boxes back through the IR, to the view that each stands for.
//!
//! Nothing is followed through memory: what is loaded is named after its variable. Each value is
//! worked out once, and one whose formula grows too deep or long goes by its own name instead.

use firlab_abi::descriptor::Field;
use firlab_abi::{FirType, Target, names};
use firlab_ir::{Attr, Definition, Ir, Op, Type, Value};
use rustc_hash::FxHashMap;

use super::sym::Sym;
use super::view::{Axis, Element, Subscript, View, bounds_of};

const MAX_DEPTH: u32 = 40;
const MAX_VIEW_WEIGHT: usize = 600;

pub struct Tracer<'a> {
    pub ir: &'a Ir,
    pub target: &'a Target,
    /// How the printed IR writes a value.
    pub value_name: &'a dyn Fn(Value) -> String,
    pub integers: FxHashMap<Value, Sym>,
    views: FxHashMap<Value, View>,
    depth: u32,
}

/// Tells apart variables that have one name, such as those of two BLOCK constructs.
#[derive(PartialEq)]
pub enum Variable {
    Unique(Attr),
    Unnamed(Value),
}

/// What an op's shape operands give. Either list may be empty.
#[derive(Default)]
struct Shape {
    lower: Vec<Sym>,
    extents: Vec<Sym>,
}

/// A view of which only the name and the type are known.
pub fn opaque(target: &Target, name: String, ty: Type) -> View {
    let (data, is_temporary) = (ty.unwrap_ref_or_box(), name.starts_with('%'));
    let base = Sym::named(match (is_temporary, ty.is_ref()) {
        (true, true) => name.clone(),
        (true, false) => format!("{name}.{}", Field::BaseAddr),
        (false, _) => format!("&{name}"),
    });
    let element = match ty.is_box() && ty.is_polymorphic() {
        true => Element::dynamic(ty.element(), &name),
        false => Element::of(target, if data.is_box() { data } else { ty.element() }, None, &name),
    };
    let extents = if data.is_box() { &[] } else { ty.extents() };
    let mut axes = Axis::packed(&element.len, bounds_of(&name, extents));
    if !ty.is_box() {
        return View::whole(name, base, element, axes);
    }
    for (dim, axis) in axes.iter_mut().enumerate() {
        axis.lower = Sym::named(format!("lbound({name},{})", dim + 1));
        if !ty.is_allocatable() {
            axis.stride = Sym::named(format!("{name}.{}", Field::Stride(dim)));
        }
    }
    View {
        allocator: Sym::named(format!("allocator({name})")),
        ..View::whole(name, base, element, axes)
    }
}

impl<'a> Tracer<'a> {
    pub fn new(ir: &'a Ir, target: &'a Target, value_name: &'a dyn Fn(Value) -> String) -> Self {
        let (integers, views) = Default::default();
        Self { ir, target, value_name, integers, views, depth: 0 }
    }

    /// Looks at the op that defines a value, unless that goes too deep.
    pub fn descend<T>(
        &mut self,
        value: Value,
        look: impl FnOnce(&mut Self, Op) -> Option<T>,
    ) -> Option<T> {
        let op = value.defining_op(self.ir).filter(|_| self.depth < MAX_DEPTH)?;
        self.depth += 1;
        let found = look(self, op);
        self.depth -= 1;
        found
    }

    /// The view that an address or a box stands for.
    pub fn view(&mut self, value: Value) -> View {
        if let Some(view) = self.views.get(&value) {
            return view.clone();
        }
        let ty = value.ty(self.ir);
        let traced = self.descend(value, |tracer, op| tracer.trace(op, value));
        let view = match traced.filter(|view| view.weight() <= MAX_VIEW_WEIGHT) {
            Some(view) if !ty.is_box() || ty.is_assumed_rank() => view,
            Some(view) if view.axes.len() == ty.rank() => view,
            _ => opaque(self.target, self.name(value), ty),
        };
        self.views.insert(value, view.clone());
        view
    }

    /// What an address or a box leads back to, through the first operand of each op.
    pub fn variable(&self, mut value: Value) -> Variable {
        let ir = self.ir;
        for _ in 0..MAX_DEPTH {
            let Some(op) = value.defining_op(ir) else { break };
            if let Some(name) = op.attr(ir, "uniq_name").or(op.attr(ir, "symbol")) {
                return Variable::Unique(name);
            }
            match op.operands(ir).first().filter(|input| !input.ty(ir).is_trivial()) {
                Some(&input) => value = input,
                None => break,
            }
        }
        Variable::Unnamed(value)
    }

    /// The Fortran name of a dummy argument or of some storage, or else the value's own name.
    fn name(&self, value: Value) -> String {
        let ir = self.ir;
        let in_source = match value.definition(ir) {
            Definition::Result(op) => {
                let attr =
                    ["bindc_name", "uniq_name", "symbol"].iter().find_map(|it| op.attr(ir, it));
                attr.and_then(|attr| attr.as_str().or(attr.as_symbol()))
            }
            Definition::Argument(block) if block.is_entry(ir) => block.owner(ir).and_then(|op| {
                let attrs = op.attr(ir, "arg_attrs")?.as_array()?;
                attrs.get(value.position(ir))?.get("fir.bindc_name")?.as_str()
            }),
            _ => None,
        };
        match in_source.map(|name| names::source_name(name).trim_end_matches(".alloc")) {
            Some(name) if !name.is_empty() && name.len() < 64 => name.into(),
            _ => (self.value_name)(value),
        }
    }

    fn trace(&mut self, op: Op, value: Value) -> Option<View> {
        let (ir, target) = (self.ir, self.target);
        let ty = value.ty(ir);
        let kind = op.def(ir).name;
        if kind == "fir.zero_bits" {
            return Some(View { base: 0.into(), ..opaque(target, "null()".into(), ty) });
        }
        let input = *op.operands(ir).first()?;
        let view = match kind {
            "fir.convert" | "fir.volatile_cast" if !input.ty(ir).is_trivial() => {
                return Some(self.view(input));
            }
            "fir.box_addr" | "fir.unboxchar" | "fir.emboxchar" => return Some(self.view(input)),
            "fir.load" if ty.is_any_box() => {
                return Some(opaque(target, self.view(input).name, ty));
            }
            "hlfir.declare" | "fir.declare" | "fircg.ext_declare" => self.declare(op, input, value),
            "hlfir.designate" => self.designate(op, input)?,
            "fir.embox" | "fircg.ext_embox" => {
                let mut view = self.addressed(op, input);
                let allocator = op.attr(ir, "allocator_idx").and_then(Attr::as_int).unwrap_or(0);
                view.allocator = i64::try_from(allocator).ok()?.into();
                self.sliced(op, view)?
            }
            "fir.rebox" | "fircg.ext_rebox" => {
                let view = self.reboxed(op, input);
                self.sliced(op, view)?
            }
            "fir.array_coor" | "fircg.ext_array_coor" => self.array_element(op, input)?,
            "fir.coordinate_of" => self.coordinate(op, input)?,
            _ => return None,
        };
        Some(self.narrowed_to(view, ty))
    }

    /// Adds what a result's type fixes.
    fn narrowed_to(&self, mut view: View, ty: Type) -> View {
        if ty.is_box() && !ty.is_polymorphic() && !ty.element().has_dynamic_size() {
            view.element = Element::of(self.target, ty.element(), None, &view.name);
        }
        for (axis, extent) in view.axes.iter_mut().zip(ty.extents()) {
            if let (None, Some(extent)) = (axis.extent.known(), extent) {
                axis.extent = (*extent).into();
            }
        }
        view
    }

    pub fn all(&mut self, values: &[Value]) -> Vec<Sym> {
        values.iter().map(|&value| self.integer(value)).collect()
    }

    /// Reads a shape operand, or the extents and origins that `cg-rewrite` puts in its place.
    fn shape(&mut self, op: Op, slot: &str) -> Shape {
        let ir = self.ir;
        let operands = op.named_operands(ir, slot);
        let Some((value, rank)) =
            operands.first().and_then(|&it| Some((it, it.ty(ir).shape_rank()?)))
        else {
            return Shape {
                lower: self.all(op.named_operands(ir, "shift")),
                extents: self.all(operands),
            };
        };
        let maker = value.defining_op(ir).map(|op| (op.def(ir).name, op.operands(ir)));
        match maker {
            Some(("fir.shape", extents)) => {
                Shape { extents: self.all(extents), ..Shape::default() }
            }
            Some(("fir.shift", lower)) => Shape { lower: self.all(lower), ..Shape::default() },
            Some(("fir.shape_shift", pairs)) => {
                let pairs = self.all(pairs);
                let (lower, extents) = pairs
                    .as_chunks()
                    .0
                    .iter()
                    .map(|[lower, extent]: &[Sym; 2]| (lower.clone(), extent.clone()))
                    .unzip();
                Shape { lower, extents }
            }
            _ => {
                let name = (self.value_name)(value);
                let part = |what: &str, given: bool| {
                    let dims = (1..=rank).filter(|_| given);
                    dims.map(|dim| Sym::named(format!("{what}({name},{dim})"))).collect()
                };
                let kind = value.ty(ir).kind();
                Shape {
                    lower: part("lbound", !matches!(kind, firlab_ir::TypeKind::Shape(_))),
                    extents: part("size", !matches!(kind, firlab_ir::TypeKind::Shift(_))),
                }
            }
        }
    }

    /// The contiguous array that an op's shape and type parameters make of an address.
    fn addressed(&mut self, op: Op, address: Value) -> View {
        let ir = self.ir;
        let mut view = self.view(address);
        let ty = address.ty(ir);
        let len = op.named_operands(ir, "typeparams").first().map(|&len| self.integer(len));
        match op.named_operands(ir, "source_box") {
            &[source] => view.element = self.view(source).element,
            _ if ty.element() == view.element.ty && ty.element().is_char() && len.is_none() => {}
            _ => view.element = Element::of(self.target, ty.element(), len, &view.name),
        }
        let shape = self.shape(op, "shape");
        let bounds = match shape.extents.is_empty() {
            true => bounds_of(&view.name, ty.extents()),
            false => shape.extents.into_iter().map(|extent| (1.into(), extent)).collect(),
        };
        let axes = Axis::rebased(Axis::packed(&view.element.len, bounds), &shape.lower);
        // A contiguous section travels as a bare address, and still has its parent.
        let same_extents =
            axes.iter().map(|it| &it.extent).eq(view.axes.iter().map(|it| &it.extent));
        if same_extents && view.name != view.parent.name {
            View { axes, ..view }
        } else {
            view.reshaped(axes)
        }
    }

    fn reboxed(&mut self, op: Op, boxed: Value) -> View {
        let view = self.view(boxed);
        let shape = self.shape(op, "shape");
        if shape.extents.is_empty() || !op.named_operands(self.ir, "slice").is_empty() {
            return view.rebased(&shape.lower);
        }
        let stride = view.axes.first().map_or(&view.element.len, |axis| &axis.stride);
        let axes = Axis::packed(stride, shape.extents.into_iter().map(|extent| (1.into(), extent)));
        view.reshaped(Axis::rebased(axes, &shape.lower))
    }

    fn declare(&mut self, op: Op, input: Value, result: Value) -> View {
        let (name, ty) = (self.name(result), input.ty(self.ir));
        if ty.is_box_address() {
            return opaque(self.target, name, ty);
        }
        let mut view = match ty.is_box() {
            true if result.position(self.ir) == 1 => self.view(input),
            true => self.reboxed(op, input),
            false => View { base: Sym::named(format!("&{name}")), ..self.addressed(op, input) },
        };
        view.name = name;
        let axes = view.axes.clone();
        view.reshaped(axes)
    }

    fn designate(&mut self, op: Op, input: Value) -> Option<View> {
        let (ir, target) = (self.ir, self.target);
        let mut view = self.view(input);
        let indices = self.all(op.named_operands(ir, "indices"));
        let mut rest = indices.iter().cloned();
        let subscript = |&is_triplet: &i64| match is_triplet {
            0 => rest.next().map(Subscript::At),
            _ => Some(Subscript::Range {
                first: rest.next()?,
                last: rest.next()?,
                step: rest.next()?,
            }),
        };
        let triplets = op.attr(ir, "is_triplet")?.as_dense_array()?;
        let mut subscripts = triplets.iter().map(subscript).collect::<Option<Vec<_>>>()?;
        if let Some(component) = op.attr(ir, "component") {
            let lower = self.shape(op, "component_shape").lower;
            view = view
                .retyped(target, input.ty(ir).element())
                .component(target, component.as_str()?)?;
            if view.axes.is_empty() {
                view = view.into_array(target, &lower);
            } else if !std::mem::take(&mut subscripts).is_empty() {
                view = view.inner_element(target, &indices, &lower);
            }
        }
        if !subscripts.is_empty() {
            view = view.section(&subscripts);
        }
        if let [first, last] = &self.all(op.named_operands(ir, "substring"))[..] {
            view = view.substring(target, first, last);
        }
        if let Some(part) = op.attr(ir, "complex_part") {
            view = view.complex_part(target, part.as_bool()?)?;
        }
        Some(view.rebased(&self.shape(op, "shape").lower))
    }

    fn array_element(&mut self, op: Op, array: Value) -> Option<View> {
        let ir = self.ir;
        if !op.named_operands(ir, "slice").is_empty() {
            return None;
        }
        let view = match array.ty(ir).is_box() {
            true => self.view(array).rebased(&self.shape(op, "shape").lower),
            false => self.addressed(op, array),
        };
        let indices = self.all(op.named_operands(ir, "indices"));
        Some(view.section(&indices.into_iter().map(Subscript::At).collect::<Vec<_>>()))
    }
}
