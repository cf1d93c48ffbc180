//! The questions that a FIR type answers.
//!
//! A *reference* is a `!fir.ref`, `!fir.ptr`, `!fir.heap` or `!fir.llvm_ptr`. A *box* is a
//! `!fir.box` or `!fir.class`. An `unwrap_` method returns the type itself when it has no such
//! layer. Every question can be put to every type.

use firlab_ir::{Extent, Record, Type, TypeKind};
use rustc_hash::FxHashSet;

/// How a box holds its data. The numbers are those of a descriptor's `attribute` field.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug, Default)]
pub enum Attribute {
    #[default]
    Other = 0,
    Pointer = 1,
    Allocatable = 2,
}

/// One operand of a component path, as far as the IR fixes it.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum PathStep<'a> {
    /// The result of a `fir.field_index`.
    Field(&'a str),
    Constant(i64),
    /// An integer that is known only at run time.
    Dynamic,
}

/// Implemented by [`Type`] alone.
pub trait FirType: Copy + Into<Type> {
    /// A reference of any of the four sorts. `Type::pointee` gives what it points to.
    fn is_ref(self) -> bool {
        self.into().pointee().is_some()
    }

    /// `!fir.box` or `!fir.class`.
    fn is_box(self) -> bool {
        self.box_content().is_some()
    }

    /// `!fir.class` itself. See also `is_polymorphic`.
    fn is_class(self) -> bool {
        matches!(kind(self), TypeKind::Box { polymorphic: true, .. })
    }

    fn is_boxchar(self) -> bool {
        matches!(kind(self), TypeKind::BoxChar(_))
    }

    fn is_boxproc(self) -> bool {
        matches!(kind(self), TypeKind::BoxProc(_))
    }

    /// A box, `!fir.boxchar` or `!fir.boxproc`.
    fn is_any_box(self) -> bool {
        self.is_box() || self.is_boxchar() || self.is_boxproc()
    }

    /// `!fir.ref`, a function or any box: passed by reference as it is.
    fn is_pass_by_ref(self) -> bool {
        matches!(kind(self), TypeKind::Ref { .. } | TypeKind::Function { .. }) || self.is_any_box()
    }

    /// As `is_pass_by_ref`, but with references of every sort.
    fn conforms_with_pass_by_ref(self) -> bool {
        self.is_ref() || self.is_pass_by_ref()
    }

    fn is_record(self) -> bool {
        self.into().as_record().is_some()
    }

    /// `!fir.array`.
    fn is_array(self) -> bool {
        self.as_array().is_some()
    }

    /// An array, tuple or record.
    fn is_aggregate(self) -> bool {
        matches!(kind(self), TypeKind::Array { .. } | TypeKind::Tuple(_) | TypeKind::Record(_))
    }

    /// `type(c_ptr)` or `type(c_funptr)`.
    fn is_c_ptr(self) -> bool {
        is_named(self, "T__builtin_c_ptr") || is_named(self, "T__builtin_c_funptr")
    }

    fn is_c_devptr(self) -> bool {
        is_named(self, "T__builtin_c_devptr")
    }

    /// A builtin integer of any width and signedness, `index` or `!fir.int`.
    fn is_integer(self) -> bool {
        matches!(kind(self), TypeKind::Int { .. } | TypeKind::Index | TypeKind::KindInt(_))
    }

    fn is_real(self) -> bool {
        self.into().as_float().is_some()
    }

    /// A complex type whose parts are floats.
    fn is_complex(self) -> bool {
        self.into().complex_part().is_some_and(Type::is_real)
    }

    /// `!fir.logical`, and not `i1`.
    fn is_logical(self) -> bool {
        matches!(kind(self), TypeKind::Logical(_))
    }

    /// A builtin vector or `!fir.vector`.
    fn is_vector(self) -> bool {
        matches!(kind(self), TypeKind::Vector { .. } | TypeKind::FirVector { .. })
    }

    /// `!fir.char` of any length.
    fn is_char(self) -> bool {
        self.as_char().is_some()
    }

    /// `!fir.char` of a length other than 1.
    fn is_string(self) -> bool {
        self.as_char().is_some_and(|(_, len)| len != Some(1))
    }

    /// An integer, real, complex, logical or vector.
    fn is_trivial(self) -> bool {
        self.is_integer()
            || self.is_real()
            || self.is_complex()
            || self.is_logical()
            || self.is_vector()
    }

    /// A type of the `fir` dialect.
    fn is_fir(self) -> bool {
        use TypeKind as K;
        self.is_ref()
            || self.is_any_box()
            || self.shape_rank().is_some()
            || matches!(
                kind(self),
                K::Char { .. }
                    | K::Logical(_)
                    | K::KindInt(_)
                    | K::KindUnsigned(_)
                    | K::Array { .. }
                    | K::Record(_)
                    | K::Slice(_)
                    | K::Field
                    | K::Len
                    | K::TypeDesc(_)
                    | K::FirVector { .. }
                    | K::Void
                    | K::DummyScope
            )
    }

    /// A type of the builtin dialect.
    fn is_builtin(self) -> bool {
        use TypeKind as K;
        matches!(
            kind(self),
            K::Int { .. }
                | K::Index
                | K::Float(_)
                | K::Complex(_)
                | K::None
                | K::Tuple(_)
                | K::Function { .. }
                | K::Vector { .. }
                | K::Tensor { .. }
        )
    }

    /// The kind and length of a `!fir.char`.
    fn as_char(self) -> Option<(u32, Extent)> {
        match *kind(self) {
            TypeKind::Char { kind, len } => Some((kind, len)),
            _ => None,
        }
    }

    /// The shape (empty for assumed rank) and element type of a `!fir.array`.
    fn as_array(self) -> Option<(&'static [Extent], Type)> {
        match *kind(self) {
            TypeKind::Array { shape, element } => Some((shape, element)),
            _ => None,
        }
    }

    /// The type written inside a box, with its `!fir.heap` or `!fir.ptr`.
    fn box_content(self) -> Option<Type> {
        match *kind(self) {
            TypeKind::Box { of, .. } => Some(of),
            _ => None,
        }
    }

    /// What a reference points to, or the array or scalar that a box describes.
    fn referent(self) -> Option<Type> {
        self.into().pointee().or_else(|| self.box_content().map(Type::unwrap_ref))
    }

    /// Takes off one reference.
    fn unwrap_ref(self) -> Type {
        self.into().pointee().unwrap_or(self.into())
    }

    /// Takes off one `!fir.array`.
    fn unwrap_array(self) -> Type {
        self.as_array().map_or(self.into(), |(_, element)| element)
    }

    /// Takes off one reference, or one box with its `!fir.heap` or `!fir.ptr`.
    fn unwrap_ref_or_box(self) -> Type {
        self.referent().unwrap_or(self.into())
    }

    /// Takes off a box with its `!fir.heap` or `!fir.ptr`, then an array; but no outer reference.
    fn unwrap_boxed_array(self) -> Type {
        self.box_content().map_or(self.into(), Type::unwrap_ref).unwrap_array()
    }

    /// Takes off references and arrays, however many; but no box.
    fn unwrap_refs_and_arrays(self) -> Type {
        peel(self.into(), |ty| ty.pointee().or_else(|| Some(ty.as_array()?.1)))
    }

    /// Takes off references and boxes, however many; but no array.
    fn unwrap_refs_and_boxes(self) -> Type {
        peel(self.into(), Type::referent)
    }

    /// The array or scalar that a variable or value holds: takes off a reference, then a reference
    /// or box. An `!hlfir.expr` gives its array or scalar, and a `!fir.boxchar` its character.
    fn element_or_array(self) -> Type {
        let ty = self.unwrap_ref().unwrap_ref_or_box();
        match *ty.kind() {
            TypeKind::Expr { shape: [], element, .. } => element,
            TypeKind::Expr { shape, element, .. } => Type::array(shape, element),
            TypeKind::BoxChar(kind) => Type::character(kind, None),
            _ => ty,
        }
    }

    /// The Fortran element type: `element_or_array` without the array.
    fn element(self) -> Type {
        match *kind(self) {
            TypeKind::Expr { element, .. } => element,
            _ => self.element_or_array().unwrap_array(),
        }
    }

    /// The extents of `element_or_array`: none for a scalar, and for assumed rank.
    fn extents(self) -> &'static [Extent] {
        match *self.unwrap_ref().unwrap_ref_or_box().kind() {
            TypeKind::Array { shape, .. } | TypeKind::Expr { shape, .. } => shape,
            _ => &[],
        }
    }

    /// The number of `extents`: 0 for a scalar, and for assumed rank.
    fn rank(self) -> usize {
        self.extents().len()
    }

    /// The rank of a `!fir.shape`, `!fir.shapeshift` or `!fir.shift`.
    fn shape_rank(self) -> Option<usize> {
        match *kind(self) {
            TypeKind::Shape(rank) | TypeKind::ShapeShift(rank) | TypeKind::Shift(rank) => {
                Some(rank as usize)
            }
            _ => None,
        }
    }

    /// The record that is the `element`, if it is one.
    fn derived(self) -> Option<&'static Record> {
        self.element().as_record()
    }

    /// The type of a box's `base_addr`: its `!fir.heap` or `!fir.ptr`, or else a `!fir.ref` that
    /// is as volatile as the box.
    fn base_address(self) -> Option<Type> {
        let content = self.box_content()?;
        let reference = || Type::reference(content).with_volatility(self.is_volatile());
        Some(if content.is_ref() { content } else { reference() })
    }

    /// The attribute of a box, or of the box that a reference points to.
    fn attribute(self) -> Attribute {
        match self.unwrap_ref().box_content().map(Type::kind) {
            Some(TypeKind::Ptr(_)) => Attribute::Pointer,
            Some(TypeKind::Heap(_)) => Attribute::Allocatable,
            _ => Attribute::Other,
        }
    }

    /// A box of `!fir.ptr`, or a reference to one. A bare `!fir.ptr<i32>` is not a POINTER.
    fn is_pointer(self) -> bool {
        self.attribute() == Attribute::Pointer
    }

    /// A box of `!fir.heap`, or a reference to one.
    fn is_allocatable(self) -> bool {
        self.attribute() == Attribute::Allocatable
    }

    fn is_pointer_or_allocatable(self) -> bool {
        self.attribute() != Attribute::Other
    }

    fn is_pointer_or_allocatable_array(self) -> bool {
        self.is_pointer_or_allocatable() && self.element_or_array().is_array()
    }

    /// A reference to a box.
    fn is_box_address(self) -> bool {
        self.into().pointee().is_some_and(Type::is_box)
    }

    /// A box or a reference to one.
    fn has_descriptor(self) -> bool {
        self.unwrap_ref().is_box()
    }

    /// A reference to a `!fir.boxproc`: a procedure pointer.
    fn is_boxproc_address(self) -> bool {
        self.into().pointee().is_some_and(Type::is_boxproc)
    }

    /// Exactly `!fir.box<none>`, volatile or not.
    fn is_box_none(self) -> bool {
        !self.is_class() && self.box_content() == Some(Type::NONE)
    }

    /// `none`, or an array of it.
    fn is_none_or_array_of_none(self) -> bool {
        self.unwrap_array() == Type::NONE
    }

    /// A box of records, or a reference to one.
    fn is_boxed_record(self) -> bool {
        self.has_descriptor() && self.derived().is_some()
    }

    fn is_scalar_boxed_record(self) -> bool {
        self.has_descriptor() && self.element_or_array().is_record()
    }

    /// `class(…)` or `type(*)` in a box, a reference to such a box, or a polymorphic expression.
    fn is_polymorphic(self) -> bool {
        matches!(kind(self), TypeKind::Expr { polymorphic: true, .. })
            || self.unwrap_ref().is_class()
            || self.unwrap_ref().is_assumed_type()
    }

    /// `class(*)`: a `!fir.class` of `none`, or a reference to one.
    fn is_class_star(self) -> bool {
        self.unwrap_ref().is_class() && self.element() == Type::NONE
    }

    /// `class(*)`, or `type(*)` in a box.
    fn is_unlimited_polymorphic(self) -> bool {
        self.is_class_star() || self.unwrap_ref().is_assumed_type()
    }

    /// `type(*)` in a box: a `!fir.box` directly of `none` or of an array of it.
    fn is_assumed_type(self) -> bool {
        !self.is_class() && self.box_content().is_some_and(Type::is_none_or_array_of_none)
    }

    /// A `!fir.box` directly of an array with a `?` extent.
    fn is_assumed_shape(self) -> bool {
        !self.is_class() && self.box_content().is_some_and(Type::has_dynamic_extents)
    }

    /// Whether `element_or_array` is `!fir.array<*:…>`. The size of such a box is not fixed.
    fn is_assumed_rank(self) -> bool {
        matches!(self.unwrap_ref().unwrap_ref_or_box().as_array(), Some(([], _)))
    }

    /// Whether the descriptor of this box, or reference to one, has an addendum.
    fn has_addendum(self) -> bool {
        self.is_boxed_record() || self.is_unlimited_polymorphic()
    }

    /// An array with a `?` extent.
    fn has_dynamic_extents(self) -> bool {
        self.as_array().is_some_and(|(shape, _)| shape.contains(&None))
    }

    /// An array with a `?` extent, or of assumed rank.
    fn has_dynamic_shape(self) -> bool {
        self.has_dynamic_extents() || matches!(self.as_array(), Some(([], _)))
    }

    /// `!fir.char<k,?>`.
    fn has_dynamic_len(self) -> bool {
        matches!(self.as_char(), Some((_, None)))
    }

    /// Whether this type, or a member of a record with length parameters, has a `?` extent or length.
    fn has_dynamic_size(self) -> bool {
        let dynamic = |ty: Type| ty.has_dynamic_shape() || ty.unwrap_array().has_dynamic_len();
        dynamic(self.into())
            || self.unwrap_array().has_len_params() && any_member(self.into(), dynamic)
    }

    /// A record with length parameters.
    fn has_len_params(self) -> bool {
        self.into().as_record().is_some_and(|record| !record.len_params().is_empty())
    }

    /// A record or array of records with an allocatable component, however deep.
    fn has_allocatable_member(self) -> bool {
        any_member(self.into(), Type::is_allocatable)
    }

    /// A record or array of records with a component that is a box, however deep.
    fn has_descriptor_member(self) -> bool {
        any_member(self.into(), Type::is_box)
    }

    /// A reference to a character, record or array of fixed size.
    fn is_ref_to_fixed_aggregate(self) -> bool {
        self.into().pointee().is_some_and(|ty| {
            (ty.is_char() || ty.is_record() || ty.is_array()) && !ty.has_dynamic_size()
        })
    }

    /// The tuple of a character function and its result's length. The function is a
    /// `!fir.boxproc`, or with `accept_bare` also a plain function.
    fn is_char_procedure_tuple(self, accept_bare: bool) -> bool {
        matches!(kind(self), TypeKind::Tuple([procedure, len]) if len.is_integer()
            && (procedure.is_boxproc() || accept_bare && procedure.as_function().is_some()))
    }

    /// A function whose result is an array, record or box, and so needs `fir.save_result`.
    fn has_abstract_result(self) -> bool {
        matches!(self.into().as_function(), Some((_, [result, ..]))
            if result.is_array() || result.is_record() || result.is_box())
    }

    /// A `!fir.ref` or box that is marked volatile.
    fn is_volatile(self) -> bool {
        matches!(
            kind(self),
            TypeKind::Ref { volatile: true, .. } | TypeKind::Box { volatile: true, .. }
        )
    }

    /// Marks or unmarks a `!fir.ref` or box. Other types cannot say so, and stay as they are.
    fn with_volatility(self, volatile: bool) -> Type {
        match *kind(self) {
            _ if self.is_volatile() == volatile => self.into(),
            TypeKind::Ref { to, .. } => Type::new(TypeKind::Ref { to, volatile }),
            TypeKind::Box { of, polymorphic, .. } => {
                Type::new(TypeKind::Box { of, polymorphic, volatile })
            }
            _ => self.into(),
        }
    }

    /// The same reference, box or array directly around another type; for any other, that type.
    fn with_inner(self, inner: Type) -> Type {
        Type::new(match *kind(self) {
            TypeKind::Ref { volatile, .. } => TypeKind::Ref { to: inner, volatile },
            TypeKind::Ptr(_) => TypeKind::Ptr(inner),
            TypeKind::Heap(_) => TypeKind::Heap(inner),
            TypeKind::RawPtr(_) => TypeKind::RawPtr(inner),
            TypeKind::Box { polymorphic, volatile, .. } => {
                TypeKind::Box { of: inner, polymorphic, volatile }
            }
            TypeKind::Array { shape, .. } => TypeKind::Array { shape, element: inner },
            _ => return inner,
        })
    }

    /// The same references and boxes around another array or scalar.
    fn with_element_or_array(self, inner: Type) -> Type {
        let layer = self.into().pointee().or(self.box_content());
        layer.map_or(inner, |layer| self.with_inner(layer.with_element_or_array(inner)))
    }

    /// The same references, boxes and array around another element type. `Type::NONE` gives what
    /// an unlimited polymorphic box holds.
    fn with_element(self, element: Type) -> Type {
        self.with_element_or_array(self.unwrap_refs_and_boxes().with_inner(element))
    }

    /// The same references, boxes and element with other extents; with none, a scalar.
    fn with_extents(self, extents: &[Extent]) -> Type {
        let element = self.element();
        let inner = if extents.is_empty() { element } else { Type::array(extents, element) };
        self.with_element_or_array(inner)
    }

    /// `with_extents`, all of them `?`.
    fn with_rank(self, rank: usize) -> Type {
        self.with_extents(&vec![None; rank])
    }

    /// The same references, boxes and element with the shape of `mold`, be it assumed rank.
    fn with_shape_of(self, mold: Type) -> Type {
        self.with_element_or_array(mold.element_or_array().with_inner(self.element()))
    }

    /// The same box with another attribute.
    fn with_attribute(self, attribute: Attribute) -> Type {
        let data = self.unwrap_ref_or_box();
        self.with_inner(match attribute {
            Attribute::Other => data,
            Attribute::Pointer => Type::pointer(data),
            Attribute::Allocatable => Type::heap(data),
        })
    }

    /// Makes a box, or the box that a reference points to, a `!fir.class` or a `!fir.box`.
    fn with_polymorphism(self, polymorphic: bool) -> Type {
        match (*kind(self), self.into().pointee()) {
            (TypeKind::Box { of, volatile, .. }, _) => {
                Type::new(TypeKind::Box { of, polymorphic, volatile })
            }
            (_, Some(to)) => self.with_inner(to.with_polymorphism(polymorphic)),
            _ => self.into(),
        }
    }

    /// This type inside a `!fir.class` or a `!fir.box`.
    fn in_box(self, polymorphic: bool) -> Type {
        Type::new(TypeKind::Box { of: self.into(), polymorphic, volatile: false })
    }

    /// The type that a path leads to. A record takes a field or a constant, a tuple a constant, an
    /// array one integer per dimension, and a complex an integer.
    fn follow<'a>(self, path: impl IntoIterator<Item = PathStep<'a>>) -> Option<Type> {
        let mut ty = self.into();
        let mut path = path.into_iter();
        while let Some(step) = path.next() {
            ty = match (*ty.kind(), step) {
                (TypeKind::Record(record), PathStep::Field(name)) => record.field(name)?.1,
                (TypeKind::Record(record), PathStep::Constant(at)) => {
                    record.fields().get(usize::try_from(at).ok()?)?.ty
                }
                (TypeKind::Tuple(members), PathStep::Constant(at)) => {
                    *members.get(usize::try_from(at).ok()?)?
                }
                (_, PathStep::Field(_)) => return None,
                (TypeKind::Complex(part), _) => part,
                (TypeKind::Array { shape, element }, _) => {
                    for _ in 1..shape.len() {
                        path.next().filter(|step| !matches!(step, PathStep::Field(_)))?;
                    }
                    element
                }
                _ => return None,
            };
        }
        Some(ty)
    }
}

impl FirType for Type {}

fn kind(ty: impl Into<Type>) -> &'static TypeKind {
    ty.into().kind()
}

fn is_named(ty: impl Into<Type>, suffix: &str) -> bool {
    ty.into().as_record().is_some_and(|record| record.name().ends_with(suffix))
}

fn peel(mut ty: Type, inside: impl Fn(Type) -> Option<Type>) -> Type {
    while let Some(inner) = inside(ty) {
        ty = inner;
    }
    ty
}

/// Tests every member that a record, or array of records, holds in place. Each record is visited
/// once, since a type may hold another many times over, or (wrongly) itself.
fn any_member(ty: Type, test: impl Fn(Type) -> bool) -> bool {
    let mut next = ty.unwrap_array().as_record();
    let mut pending = Vec::new();
    let mut seen = FxHashSet::default();
    while let Some(record) = next {
        for field in record.fields() {
            if test(field.ty) {
                return true;
            }
            let member = field.ty.unwrap_array();
            pending.extend(member.as_record().filter(|_| seen.insert(member)));
        }
        next = pending.pop();
    }
    false
}
