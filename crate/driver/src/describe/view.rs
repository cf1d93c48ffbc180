//! A descriptor whose fields are formulas, and which remembers the array that it was cut from.
//!
//! This is the one place that knows what subscripts, components and substrings do to a descriptor.

use std::rc::Rc;

use firlab_abi::descriptor::{self, Field};
use firlab_abi::{Dim, FirType, LayoutError, Target, TypeCode, names};
use firlab_ir::Type;

use super::sym::Sym;
use super::{joined, subscripted};

#[derive(Clone, Debug, PartialEq)]
pub struct Axis {
    pub lower: Sym,
    pub extent: Sym,
    pub stride: Sym,
}

impl From<&Dim> for Axis {
    fn from(dim: &Dim) -> Self {
        Self { lower: dim.lower_bound.into(), extent: dim.extent.into(), stride: dim.stride.into() }
    }
}

impl Axis {
    /// The axes of a contiguous array, from each lower bound and extent.
    pub fn packed(elem_len: &Sym, bounds: impl IntoIterator<Item = (Sym, Sym)>) -> Vec<Self> {
        let mut next = elem_len.clone();
        let axis = |(lower, extent): (Sym, Sym)| {
            let stride = next.clone();
            next = &stride * &extent;
            Self { lower, extent, stride }
        };
        bounds.into_iter().map(axis).collect()
    }

    /// The same axes with other lower bounds; 1 where none is given.
    pub fn rebased(mut axes: Vec<Self>, lower: &[Sym]) -> Vec<Self> {
        for (dim, axis) in axes.iter_mut().enumerate() {
            axis.lower = lower.get(dim).cloned().unwrap_or(1.into());
        }
        axes
    }

    pub fn upper(&self) -> Sym {
        &self.lower + (&self.extent - 1)
    }

    /// An empty dimension is stored as starting at 1.
    pub fn stored_lower(&self) -> Sym {
        if self.extent.is(0) { 1.into() } else { self.lower.clone() }
    }
}

#[derive(Clone, Debug)]
pub enum Subscript {
    At(Sym),
    Range { first: Sym, last: Sym, step: Sym },
}

/// What the descriptor says about its elements.
#[derive(Clone, Debug)]
pub struct Element {
    pub ty: Type,
    pub len: Sym,
    pub code: Sym,
    pub derived_type: Sym,
    /// Its type may be an extension of `ty`.
    pub is_dynamic: bool,
}

impl Element {
    /// An element of a type that is fixed, but perhaps for a character's length. What the type
    /// leaves open is named after `owner`.
    pub fn of(target: &Target, ty: Type, chars: Option<Sym>, owner: &str) -> Self {
        let open = || Sym::named(format!("{owner}.elem_len"));
        let len = match target.size(ty) {
            Ok(size) => Sym::size(size),
            Err(LayoutError::Overflow) => Sym::OVERFLOW,
            Err(_) if ty.is_char() => {
                chars.unwrap_or_else(|| Sym::named(format!("len({owner})"))) * char_size(target, ty)
            }
            Err(_) => open(),
        };
        let derived_type = ty.as_record().map_or(0.into(), |record| {
            Sym::named(format!("&typeinfo({})", names::source_name(record.name())))
        });
        let code = target.type_code(ty).unwrap_or(TypeCode::OTHER);
        Self { ty, len, code: i64::from(code.0).into(), derived_type, is_dynamic: false }
    }

    /// The element of the polymorphic box `owner`, whose dynamic type extends `ty`.
    pub fn dynamic(ty: Type, owner: &str) -> Self {
        let field = |field: Field| Sym::named(format!("{owner}.{field}"));
        let code =
            if ty.is_record() { i64::from(TypeCode::STRUCT.0).into() } else { field(Field::Type) };
        Self {
            ty,
            len: field(Field::ElemLen),
            code,
            derived_type: field(Field::DerivedType),
            is_dynamic: true,
        }
    }
}

/// The bytes of one character of a string type.
pub fn char_size(target: &Target, string: Type) -> Sym {
    let kind = string.as_char().map_or(1, |(kind, _)| kind);
    target.size(Type::character(kind, Some(1))).map_or(Sym::OVERFLOW, Sym::size)
}

/// The array that a view was cut from.
#[derive(Debug)]
pub struct Parent {
    pub name: String,
    pub element: Element,
    pub axes: Vec<Axis>,
}

/// Which subscripts a view takes along one dimension of its parent.
#[derive(Clone, Debug)]
pub struct Pick {
    pub first: Sym,
    /// The view's dimension that runs along it, and by how many subscripts a step.
    pub along: Option<(usize, Sym)>,
}

#[derive(Clone, Debug)]
pub struct View {
    /// The designator in Fortran.
    pub name: String,
    pub base: Sym,
    pub element: Element,
    pub axes: Vec<Axis>,
    pub allocator: Sym,
    pub parent: Rc<Parent>,
    /// One for each dimension of the parent.
    pub picks: Vec<Pick>,
    /// Which part of the parent's element it takes, such as `%x`, and at which offset.
    pub part: String,
    pub part_offset: Sym,
}

impl View {
    /// All of an array or scalar.
    pub fn whole(name: String, base: Sym, element: Element, axes: Vec<Axis>) -> Self {
        let pick = |(dim, axis): (usize, &Axis)| Pick {
            first: axis.lower.clone(),
            along: Some((dim, 1.into())),
        };
        Self {
            picks: axes.iter().enumerate().map(pick).collect(),
            parent: Rc::new(Parent {
                name: name.clone(),
                element: element.clone(),
                axes: axes.clone(),
            }),
            name,
            base,
            element,
            axes,
            allocator: 0.into(),
            part: String::new(),
            part_offset: 0.into(),
        }
    }

    /// The same memory as an array of its own, with these axes.
    pub fn reshaped(self, axes: Vec<Axis>) -> Self {
        Self { allocator: self.allocator, ..Self::whole(self.name, self.base, self.element, axes) }
    }

    pub fn rebased(self, lower: &[Sym]) -> Self {
        Self { axes: Axis::rebased(self.axes, lower), ..self }
    }

    /// The same memory, with elements that are taken to be of this type.
    pub fn retyped(self, target: &Target, ty: Type) -> Self {
        if self.element.ty == ty {
            self
        } else {
            Self { element: Element::of(target, ty, None, &self.name), ..self }
        }
    }

    pub fn is_empty(&self) -> bool {
        self.axes.iter().any(|axis| axis.extent.is(0))
    }

    /// Roughly the length of its formulas.
    pub fn weight(&self) -> usize {
        let longest =
            self.axes.iter().map(|axis| axis.stride.weight() + axis.extent.weight()).max();
        self.name.len() + self.base.weight() + longest.unwrap_or(0)
    }

    /// Applies one subscript to each dimension. The result counts from 1.
    pub fn section(mut self, subscripts: &[Subscript]) -> Self {
        let old_axes = std::mem::take(&mut self.axes);
        let mut texts = Vec::new();
        let mut moves = Vec::new();
        for (axis, subscript) in old_axes.iter().zip(subscripts) {
            let (Subscript::At(first) | Subscript::Range { first, .. }) = subscript;
            let skipped = first - &axis.lower;
            self.base = &self.base + &skipped * &axis.stride;
            let Subscript::Range { last, step, .. } = subscript else {
                texts.push(first.to_string());
                moves.push((skipped, None));
                continue;
            };
            texts.push(match step.is(1) {
                true if skipped.is(0) && *last == axis.upper() => ":".into(),
                true => format!("{first}:{last}"),
                false => format!("{first}:{last}:{step}"),
            });
            moves.push((skipped, Some((self.axes.len(), step))));
            let extent = (last - first + step).divide(step).at_least_zero();
            self.axes.push(Axis { lower: 1.into(), extent, stride: &axis.stride * step });
        }
        for pick in &mut self.picks {
            let Some((dim, step)) = pick.along.take() else { continue };
            let Some((skipped, along)) = moves.get(dim) else { continue };
            pick.first = &pick.first + skipped * &step;
            pick.along = along.map(|(dim, by)| (dim, step * by));
        }
        // All of a section needs no second list of subscripts.
        if self.name == self.parent.name || texts.iter().any(|text| text != ":") {
            self.name = subscripted(&self.name, texts);
        }
        self
    }

    /// Narrows each element to a part of it. The result counts from 1.
    fn narrowed(mut self, text: &str, offset: Sym, element: Element) -> Self {
        self.name += text;
        self.part += text;
        self.base = &self.base + &offset;
        self.part_offset = &self.part_offset + offset;
        self.element = element;
        self.rebased(&[])
    }

    /// Takes a component of each element, if there is such a component.
    pub fn component(self, target: &Target, name: &str) -> Option<Self> {
        let (position, ty) = self.element.ty.as_record()?.field(name)?;
        let offset = match target.record_layout(self.element.ty) {
            Ok(layout) => Sym::size(layout.offsets[position]),
            Err(_) => Sym::named(format!("offset({name})")),
        };
        Some(self.narrowed(&format!("%{name}"), offset, Element::of(target, ty, None, name)))
    }

    /// The array that is a scalar view's element, as after taking an array component.
    pub fn into_array(mut self, target: &Target, lower: &[Sym]) -> Self {
        let Some((extents, ty)) = self.element.ty.as_array() else { return self };
        self.element = Element::of(target, ty, None, &self.name);
        let axes = Axis::packed(&self.element.len, bounds_of(&self.name, extents));
        self.reshaped(Axis::rebased(axes, lower))
    }

    /// Takes one element from the array that each element is.
    pub fn inner_element(self, target: &Target, subscripts: &[Sym], lower: &[Sym]) -> Self {
        let inner = Self::whole(self.name.clone(), 0.into(), self.element.clone(), Vec::new());
        let at: Vec<_> = subscripts.iter().cloned().map(Subscript::At).collect();
        let inner = inner.into_array(target, lower).section(&at);
        self.narrowed(&format!("({})", joined(subscripts)), inner.base, inner.element)
    }

    pub fn complex_part(self, target: &Target, imaginary: bool) -> Option<Self> {
        let part = Element::of(target, self.element.ty.complex_part()?, None, &self.name);
        let (text, offset) = if imaginary { ("%im", part.len.clone()) } else { ("%re", 0.into()) };
        Some(self.narrowed(text, offset, part))
    }

    /// Takes the characters from `first`, counted from 1, to `last`.
    pub fn substring(self, target: &Target, first: &Sym, last: &Sym) -> Self {
        let size = char_size(target, self.element.ty);
        let len = (last - first + 1).at_least_zero() * &size;
        let element = Element { len, ..self.element.clone() };
        self.narrowed(&format!("({first}:{last})"), (first - 1) * size, element)
    }

    /// The parent's element that lies so many steps along each of this view's dimensions.
    pub fn parent_element(&self, steps: &[Sym]) -> String {
        let subscript = |pick: &Pick| match &pick.along {
            Some((dim, step)) => {
                &pick.first + steps.get(*dim).map_or(0.into(), |count| count * step)
            }
            None => pick.first.clone(),
        };
        subscripted(&self.parent.name, self.picks.iter().map(subscript)) + &self.part
    }

    /// A field of this view's descriptor, when it is held in a box of this type.
    pub fn field(&self, boxed: Type, field: Field) -> Sym {
        match field {
            Field::BaseAddr => self.base.clone(),
            Field::ElemLen => self.element.len.clone(),
            Field::Version => i64::from(descriptor::VERSION).into(),
            Field::Rank if boxed.is_assumed_rank() => Sym::named(format!("rank({})", self.name)),
            Field::Rank => (self.axes.len() as i64).into(),
            Field::Type => self.element.code.clone(),
            Field::Attribute => (boxed.attribute() as i64).into(),
            Field::Extra => {
                let flag = descriptor::extra(boxed.has_addendum(), 0);
                &self.allocator * (1 << descriptor::ALLOCATOR_SHIFT) + i64::from(flag)
            }
            Field::LowerBound(dim) => self.axes[dim].stored_lower(),
            Field::Extent(dim) => self.axes[dim].extent.clone(),
            Field::Stride(dim) => self.axes[dim].stride.clone(),
            Field::DerivedType => self.element.derived_type.clone(),
            Field::LenParam(at) => {
                match self.element.ty.as_record().and_then(|ty| ty.len_params().get(at)) {
                    Some(param) => Sym::named(format!("{}%{}", self.name, param.name)),
                    None => 0.into(),
                }
            }
        }
    }
}

/// The lower bounds and extents of the array `name`, as far as its type gives them.
pub fn bounds_of(name: &str, extents: &[Option<i64>]) -> Vec<(Sym, Sym)> {
    let size = |dim: usize| match extents.len() {
        1 => format!("size({name})"),
        _ => format!("size({name},{})", dim + 1),
    };
    let extent = |dim: usize| extents[dim].map_or_else(|| Sym::named(size(dim)), Sym::from);
    (0..extents.len()).map(|dim| (1.into(), extent(dim))).collect()
}
