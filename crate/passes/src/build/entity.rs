//! HLFIR's variables and expressions: their shapes, bounds and lengths.
//!
//! An entity is just a value. What its type does not tell is found on the op that declares it, or
//! else read from its descriptor.

use firlab_abi::{FirType, HlfirType};
use firlab_dialects::{fir, hlfir};
use firlab_ir::{Attr, Ir, Op, Type, TypeKind, Value};

use super::Builder;

/// An op that says what a variable is: a declaration, a designator or an association.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Variable(pub Op);

impl Variable {
    pub fn of(ir: &Ir, op: Op) -> Option<Self> {
        let names_one = op.is::<hlfir::Declare>(ir)
            || op.is::<hlfir::Designate>(ir)
            || op.is::<hlfir::Associate>(ir)
            || op.is::<fir::Declare>(ir)
            || op.is::<hlfir::ParentComp>(ir)
            || op.is::<hlfir::Null>(ir)
            || op.is::<hlfir::ForallIndex>(ir);
        names_one.then_some(Self(op))
    }

    pub fn shape(self, ir: &Ir) -> Option<Value> {
        self.0.named_operands(ir, "shape").first().copied()
    }

    /// The length parameters that it states.
    pub fn lengths(self, ir: &Ir) -> &[Value] {
        self.0.named_operands(ir, "typeparams")
    }

    /// Whether it has a Fortran attribute, such as `optional` or `target`.
    pub fn is(self, ir: &Ir, attribute: &str) -> bool {
        fir::VARIABLE_FLAGS.holds(self.0.attr(ir, "fortran_attrs"), attribute)
    }
}

/// What can be told of an entity without building anything.
pub trait Entity: Copy + Into<Value> {
    fn variable(self, ir: &Ir) -> Option<Variable> {
        Variable::of(ir, self.into().defining_op(ir)?)
    }

    /// The same, or for the loaded descriptor of a pointer or allocatable, that one's variable.
    fn variable_or_owner(self, ir: &Ir) -> Option<Variable> {
        self.into()
            .defined_by::<fir::Load>(ir)
            .map_or(self.into(), |load| load.memref(ir))
            .variable(ir)
    }

    fn is_array(self, ir: &Ir) -> bool {
        self.into().ty(ir).element_or_array().is_array()
    }

    /// The form of a variable that is cheapest to address through: it may lack the bounds.
    fn original(self, ir: &Ir) -> Value {
        match self.into().defining_op(ir) {
            Some(op) if op.is::<hlfir::Declare>(ir) || op.is::<hlfir::Associate>(ir) => {
                let (full, original) = (op.result(ir), op.result_at(ir, 1));
                if full.ty(ir) == original.ty(ir) && !full.ty(ir).is_box() {
                    full
                } else {
                    original
                }
            }
            _ => self.into(),
        }
    }

    /// Whether the language promises that its elements lie next to each other.
    fn is_simply_contiguous(self, ir: &Ir) -> bool {
        !self.original(ir).ty(ir).has_descriptor()
            || !self.is_array(ir)
            || self
                .variable_or_owner(ir)
                .is_some_and(|v| v.is(ir, "allocatable") || v.is(ir, "contiguous"))
    }

    fn may_have_lower_bounds(self, ir: &Ir) -> bool {
        let (value, ty) = (self.into(), self.into().ty(ir));
        if !ty.has_descriptor() || !self.is_array(ir) {
            return false;
        }
        match value.defining_op(ir).filter(|_| !ty.is_box_address()) {
            Some(op) if op.is::<fir::Convert>(ir) => op.operand(ir, 0).may_have_lower_bounds(ir),
            Some(op)
                if Variable::of(ir, op).is_some()
                    || op.is::<fir::Embox>(ir)
                    || op.is::<fir::Rebox>(ir) =>
            {
                op.named_operands(ir, "shape")
                    .iter()
                    .any(|shape| !matches!(shape.ty(ir).kind(), TypeKind::Shape(_)))
            }
            _ => true,
        }
    }

    /// What it was before any conversions.
    fn unconverted(self, ir: &Ir) -> Value {
        let sources = std::iter::successors(Some(self.into()), |value| {
            Some(value.defined_by::<fir::Convert>(ir)?.value(ir))
        });
        sources.last().unwrap_or(self.into())
    }

    fn may_be_absent(self, ir: &Ir) -> bool {
        let source = self.unconverted(ir);
        let fresh = |op: Op| {
            op.is::<fir::Alloca>(ir)
                || op.is::<fir::AllocMem>(ir)
                || op.is::<fir::Embox>(ir)
                || op.is::<fir::Rebox>(ir)
                || op.is::<fir::Load>(ir)
        };
        match source.variable(ir) {
            Some(variable) => variable.is(ir, "optional"),
            None => self.into().ty(ir).is_variable() && !source.defining_op(ir).is_some_and(fresh),
        }
    }

    /// The entity that this one is only a copy of, or parentheses around.
    fn shape_source(self, ir: &Ir) -> Value {
        let passes_on = |op: &Op| op.is::<hlfir::NoReassoc>(ir) || op.is::<hlfir::AsExpr>(ir);
        let sources = std::iter::successors(Some(self.into()), |value| {
            Some(value.defining_op(ir).filter(passes_on)?.operand(ir, 0))
        });
        sources.last().unwrap_or(self.into())
    }

    /// The shape or shift that the op which makes it was given.
    fn stated_shape(self, ir: &Ir) -> Option<Value> {
        let op = self.into().defining_op(ir)?;
        let states = op.is::<hlfir::Elemental>(ir)
            || op.is::<hlfir::EvalInMem>(ir)
            || Variable::of(ir, op).is_some();
        op.named_operands(ir, "shape").first().copied().filter(|_| states)
    }

    /// The length of a string that the op which makes it was given.
    fn stated_length(self, ir: &Ir) -> Option<Value> {
        let op = self.into().defining_op(ir)?;
        ["length", "typeparams"]
            .iter()
            .find_map(|name| op.named_operands(ir, name).first().copied())
    }
}

impl Entity for Value {}

impl Builder<'_> {
    /// For a pointer or allocatable, its present descriptor; any other entity as it is.
    pub fn dereference(&mut self, entity: Value) -> Value {
        if entity.ty(self).is_box_address() { self.load(entity) } else { entity }
    }

    /// The target of a pointer or allocatable, or of a procedure pointer. A plain scalar comes as
    /// its address, and a string as a `!fir.boxchar` if its length is not in its type.
    pub fn target_of(&mut self, entity: Value) -> Value {
        let ty = entity.ty(self);
        if ty.is_boxproc_address() {
            return self.load(entity);
        } else if !ty.is_box_address() {
            return entity;
        }
        let boxed = self.load(entity);
        if entity.is_array(self) || ty.is_polymorphic() || ty.element().has_len_params() {
            return boxed;
        }
        let address = self.box_address(boxed);
        if !ty.element().has_dynamic_len() {
            return address;
        }
        let stated =
            entity.variable(self).and_then(|variable| variable.lengths(self).first().copied());
        let length = stated.unwrap_or_else(|| match entity.variable(self) {
            Some(_) => self.boxed_length(boxed),
            None => self.variable_length(entity),
        });
        self.boxchar(super::Chars { address, length })
    }

    /// The value of a scalar number or logical; any other entity as its target.
    pub fn load_trivial(&mut self, entity: Value) -> Value {
        let entity = self.target_of(entity);
        let ty = entity.ty(self);
        if ty.is_variable() && ty.element_or_array().is_trivial() && ty.is_ref() {
            self.load(entity)
        } else {
            entity
        }
    }

    pub fn box_address(&mut self, boxed: Value) -> Value {
        let ty = boxed.ty(self);
        fir::BoxAddr::draft(ty.base_address().unwrap_or(Type::reference(ty.element())), boxed)
            .value(self)
    }

    /// The lower bound, extent and stride of a dimension, counted from 0.
    pub fn box_dims(&mut self, boxed: Value, dim: usize) -> fir::BoxDims {
        let dim = self.index(dim as u64);
        fir::BoxDims::build(self, Type::INDEX, Type::INDEX, Type::INDEX, boxed, dim)
    }

    /// The address of a variable's first element.
    pub fn address(&mut self, variable: Value) -> Value {
        let base = self.dereference(variable.original(self));
        match base.ty(self).kind() {
            TypeKind::BoxChar(_) => self.new_unboxchar(base).address,
            TypeKind::Box { .. } => self.box_address(base),
            _ => base,
        }
    }

    /// A descriptor for a variable, with lower bounds of 1 unless it has one already.
    pub fn descriptor(&mut self, variable: Value) -> Value {
        let variable = self.target_of(variable);
        let ty = variable.ty(self);
        if ty.is_box() {
            return variable;
        }
        let shape = variable.is_array(self).then(|| self.shape(variable));
        let lengths =
            if ty.element().has_dynamic_len() { self.lengths(variable) } else { Vec::new() };
        let address = if ty.is_boxchar() { self.address(variable) } else { variable };
        let boxed = Type::boxed(ty.element_or_array()).with_volatility(ty.is_volatile());
        fir::Embox::draft(boxed, address, shape, None, &lengths, None).value(self)
    }

    /// A `fir.shape` of these extents.
    pub fn shape_from(&mut self, extents: &[Value]) -> Value {
        fir::Shape::draft(Type::new(TypeKind::Shape(extents.len() as u32)), extents).value(self)
    }

    /// The shape of an array, without lower bounds.
    pub fn shape(&mut self, entity: Value) -> Value {
        let entity = entity.shape_source(self);
        let (ty, stated) = (entity.ty(self), entity.stated_shape(self));
        if let Some(shape) =
            stated.filter(|shape| matches!(shape.ty(self).kind(), TypeKind::Shape(_)))
        {
            return shape;
        }
        let extents = match stated.and_then(|shape| fir::extents(self, shape)) {
            Some(extents) => extents,
            None if ty.is_expr() => {
                return hlfir::ShapeOf::draft(Type::new(TypeKind::Shape(ty.rank() as u32)), entity)
                    .value(self);
            }
            None => self.variable_extents(entity),
        };
        self.shape_from(&extents)
    }

    /// The extents that went into a shape. A shift has none.
    pub fn shape_extents(&mut self, shape: Value) -> Vec<Value> {
        let known =
            shape.defined_by::<hlfir::ShapeOf>(self).map(|op| op.expr(self).ty(self).extents());
        let extent = |b: &mut Self, dim: usize| match known.and_then(|known| *known.get(dim)?) {
            Some(extent) => b.index(extent),
            None => hlfir::GetExtent::draft(Type::INDEX, shape)
                .attr("dim", Attr::int(dim as u64, Type::INDEX))
                .value(b),
        };
        match (fir::extents(self, shape), *shape.ty(self).kind()) {
            (Some(extents), _) => extents,
            (None, TypeKind::Shape(rank)) => {
                (0..rank as usize).map(|dim| extent(self, dim)).collect()
            }
            _ => Vec::new(),
        }
    }

    /// The same, each as an `index`.
    pub fn index_extents(&mut self, shape: Value) -> Vec<Value> {
        self.shape_extents(shape).into_iter().map(|extent| self.to_index(extent)).collect()
    }

    pub(super) fn variable_extents(&mut self, variable: Value) -> Vec<Value> {
        let stated = variable.stated_shape(self).map(|shape| self.shape_extents(shape));
        stated.filter(|extents| !extents.is_empty()).unwrap_or_else(|| {
            let (boxed, ty) = (self.dereference(variable), variable.ty(self));
            let extent = |(dim, known): (usize, &Option<i64>)| match *known {
                Some(extent) => self.index(extent),
                None => self.box_dims(boxed, dim).extent(self),
            };
            ty.extents().iter().enumerate().map(extent).collect()
        })
    }

    pub fn extents(&mut self, entity: Value) -> Vec<Value> {
        let entity = entity.shape_source(self);
        if !entity.ty(self).is_expr() {
            return self.variable_extents(entity);
        }
        let shape = self.shape(entity);
        self.shape_extents(shape)
    }

    /// The lower bounds of an array, or none if they are known to be 1.
    pub fn lower_bounds(&mut self, entity: Value) -> Vec<Value> {
        if !entity.may_have_lower_bounds(self) {
            return Vec::new();
        }
        entity.stated_shape(self).and_then(|shape| fir::lower_bounds(self, shape)).unwrap_or_else(
            || {
                let boxed = self.dereference(entity);
                (0..entity.ty(self).rank())
                    .map(|dim| self.box_dims(boxed, dim).lower_bound(self))
                    .collect()
            },
        )
    }

    /// The lower and upper bound of each dimension.
    pub fn bounds(&mut self, variable: Value) -> Vec<(Value, Value)> {
        let (place, one, rank) = (self.place(variable), self.index(1), variable.ty(self).rank());
        let place =
            if variable.ty(self).is_box_address() { self.read_pointer(&place) } else { place };
        let dimension = |dim| {
            let (extent, lower) =
                (self.place_extent(&place, dim), place.lower_bounds.get(dim).copied());
            let extent = self.to_index(extent);
            let Some(lower) = lower.map(|lower| self.to_index(lower)) else { return (one, extent) };
            if lower.constant_int(self) == Some(1) {
                return (lower, extent);
            }
            let past = self.add(lower, extent);
            (lower, self.subtract(past, one))
        };
        (0..rank).map(dimension).collect()
    }

    /// The length parameters of an entity: for a string, its length.
    pub fn lengths(&mut self, entity: Value) -> Vec<Value> {
        let element = entity.ty(self).element();
        if !element.is_char() && !element.has_len_params() {
            return Vec::new();
        } else if !entity.ty(self).is_expr() {
            let stated = entity.variable(self).map(|variable| variable.lengths(self).to_vec());
            let stated = stated.filter(|lengths| !lengths.is_empty() || !element.is_char());
            return stated.unwrap_or_else(|| {
                Vec::from_iter(element.is_char().then(|| self.variable_length(entity)))
            });
        }
        let source = entity.shape_source(self);
        if !source.ty(self).is_expr() {
            return self.lengths(source);
        }
        let stated = source.defining_op(self).map(|op| {
            [op.named_operands(self, "length"), op.named_operands(self, "typeparams")].concat()
        });
        let stated = stated.filter(|lengths| !lengths.is_empty());
        stated.unwrap_or_else(|| vec![hlfir::GetLength::draft(Type::INDEX, source).value(self)])
    }

    pub(super) fn variable_length(&mut self, variable: Value) -> Value {
        if let Some(&stated) =
            variable.variable_or_owner(self).and_then(|variable| variable.lengths(self).first())
        {
            return stated;
        } else if let Some((_, Some(length))) = variable.ty(self).element().as_char() {
            return self.index(length);
        }
        let base = self.dereference(variable).original(self);
        if base.ty(self).is_boxchar() {
            self.unboxchar(base).length
        } else {
            self.boxed_length(base)
        }
    }
}
