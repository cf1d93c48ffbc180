//! Puts a descriptor's fields into words.

use firlab_abi::descriptor::{self, Field, Format};
use firlab_abi::{Category, FirType, Target, TypeCode, names};
use firlab_api::descriptor::{self as api, DerivedType, Description, Finding, Role};
use firlab_api::timeline::Severity;
use firlab_ir::Type;

use super::ruler::is_outside;
use super::sym::Sym;
use super::view::View;
use super::{element_name, joined, picture};

const ATTRIBUTES: [&str; 3] = ["neither pointer nor allocatable", "pointer", "allocatable"];

/// A descriptor to be put into words.
pub struct Fields<'a> {
    pub format: Format,
    pub value: &'a dyn Fn(Field) -> Sym,
    /// The element at `base_addr`.
    pub first: String,
    /// The type in Fortran's words, where more is known than the type code.
    pub type_name: Option<String>,
}

pub fn finding(severity: Severity, field: Option<Field>, message: impl Into<String>) -> Finding {
    Finding { severity, field: field.map(|field| field.to_string()), message: message.into() }
}

/// An address: in hexadecimal if it is known.
pub fn address(value: &Sym) -> String {
    value.known().map_or_else(|| value.to_string(), |address| format!("{address:#x}"))
}

/// Where an addendum leads, for elements of this type.
pub fn derived_type(element: Type, is_declared: bool) -> Option<DerivedType> {
    let symbol = element.as_record()?.name();
    Some(DerivedType { name: names::demangle(symbol), symbol: symbol.into(), is_declared })
}

/// Describes a view that is held in a box of this type, and draws another of its parent with it.
pub fn describe(target: &Target, view: &View, other: Option<&View>, boxed: Type) -> Description {
    let assumed_rank = boxed.is_assumed_rank();
    // Where an addendum lies depends on the rank.
    let addendum = Format::of(boxed).addendum.filter(|_| !assumed_rank);
    let element = Some(boxed.element()).filter(|&ty| ty.is_record() || ty == Type::NONE);
    let fields = Fields {
        format: Format { rank: view.axes.len(), addendum },
        value: &|field| view.field(boxed, field),
        first: view.parent_element(&[]),
        type_name: element.and_then(|element| element_name(target, boxed, element, None)),
    };
    let mut description = fields.describe(view.name.clone());
    let is_declared = view.element.is_dynamic;
    description.derived_type = addendum.and_then(|_| derived_type(view.element.ty, is_declared));
    let overflowed = fields.format.fields().find(|&field| view.field(boxed, field).overflowed());
    if overflowed.is_some() {
        let text = "This value does not fit in 64 bits.";
        description.findings.push(finding(Severity::Error, overflowed, text));
    } else if assumed_rank {
        let text =
            "The rank is assumed, so only at run time is it known how many dimensions follow.";
        description.findings.push(finding(Severity::Remark, Some(Field::Rank), text));
    } else if !view.base.is(0) {
        description.picture = Some(picture::draw(target, view, other));
        description.findings.extend(out_of_bounds(view));
    }
    description
}

/// The dimensions in which a view certainly leaves its parent.
pub fn out_of_bounds(view: &View) -> impl Iterator<Item = Finding> {
    let dims = view.picks.iter().zip(&view.parent.axes).enumerate().filter(|_| !view.is_empty());
    dims.filter_map(|(at, (pick, axis))| {
        let reach = match &pick.along {
            Some((dim, step)) => step * (view.axes[*dim].extent.known()?.checked_sub(1)?),
            None => 0.into(),
        };
        let ends = [pick.first.clone(), &pick.first + reach];
        let outside = ends.into_iter().find(|end| is_outside(axis, end))?;
        let text = format!(
            "Subscript {outside} is outside the bounds {}:{} of dimension {} of {}. Nothing in the \
             descriptor shows this.",
            axis.lower,
            axis.upper(),
            at + 1,
            view.parent.name
        );
        Some(finding(Severity::Error, None, text))
    })
}

impl Fields<'_> {
    /// A description without picture or findings.
    pub fn describe(&self, title: String) -> Description {
        Description {
            title,
            declaration: self.declaration(),
            summary: self.summary(),
            picture: None,
            derived_type: None,
            fields: self.format.fields().map(|field| self.field(field)).collect(),
            findings: Vec::new(),
        }
    }

    fn get(&self, field: Field) -> Sym {
        (self.value)(field)
    }

    fn is_assumed_rank(&self) -> bool {
        self.get(Field::Rank).known().is_none()
    }

    fn code(&self) -> Option<TypeCode> {
        self.get(Field::Type).known().map(|code| TypeCode(code as i8))
    }

    fn word(&self, value: Sym, words: &[&'static str]) -> Option<&'static str> {
        words.get(usize::try_from(value.known()?).ok()?).copied()
    }

    fn upper(&self, dim: usize) -> Sym {
        self.get(Field::LowerBound(dim)) + (self.get(Field::Extent(dim)) - 1)
    }

    fn declaration(&self) -> String {
        let intrinsic = |code: TypeCode| match code.category_and_kind() {
            Some((Category::Character, kind)) => {
                let len = self.get(Field::ElemLen).divide(&i64::from(kind).into());
                Some(format!("character(len={len}, kind={kind})"))
            }
            _ => code.fortran(),
        };
        let name = self.type_name.clone().or_else(|| intrinsic(self.code()?));
        let mut parts = vec![name.unwrap_or("unknown type".into())];
        let bounds = |dim| match self.get(Field::LowerBound(dim)) {
            _ if self.get(Field::BaseAddr).is(0) => ":".into(),
            lower if self.get(Field::Extent(dim)).is(-1) => format!("{lower}:*"),
            lower => format!("{lower}:{}", self.upper(dim)),
        };
        if self.is_assumed_rank() {
            parts.push("dimension(..)".into());
        } else if self.format.rank > 0 {
            parts.push(format!("dimension({})", joined((0..self.format.rank).map(bounds))));
        }
        parts.extend(self.word(self.get(Field::Attribute) - 1, &ATTRIBUTES[1..]).map(Into::into));
        parts.join(", ")
    }

    fn summary(&self) -> String {
        let name = self.code().and_then(TypeCode::c_name).map(|name| format!(" ({name})"));
        let strides = joined((0..self.format.rank).map(|dim| self.get(Field::Stride(dim))));
        let strides = match self.format.rank {
            _ if self.is_assumed_rank() => "assumed rank".into(),
            0 => "no strides".into(),
            1 => format!("byte stride {strides}"),
            _ => format!("byte strides {strides}"),
        };
        let (code, len) = (self.get(Field::Type), self.get(Field::ElemLen));
        format!("type code {code}{}; element length {len}; {strides}", name.unwrap_or_default())
    }

    fn field(&self, field: Field) -> api::Field {
        let value = self.get(field);
        api::Field {
            name: field.to_string(),
            offset: field.offset(self.format.rank) as u32,
            size: field.size() as u32,
            role: match field {
                Field::BaseAddr => Role::Base,
                Field::ElemLen => Role::ElemLen,
                Field::LowerBound(dim) => Role::LowerBound(dim),
                Field::Extent(dim) => Role::Extent(dim),
                Field::Stride(dim) => Role::Stride(dim),
                _ => Role::Other,
            },
            value: match field {
                Field::BaseAddr | Field::DerivedType => address(&value),
                _ => value.to_string(),
            },
            meaning: self.meaning(field, &value).unwrap_or("not valid".into()),
            bytes: value.known().map(|value| field.encode(value).collect()),
        }
    }

    fn meaning(&self, field: Field, value: &Sym) -> Option<String> {
        let known = value.known();
        Some(match field {
            Field::BaseAddr if value.is(0) => match self.get(Field::Attribute).known() {
                Some(1) => "null: disassociated".into(),
                Some(2) => "null: not allocated".into(),
                _ => "null".into(),
            },
            Field::BaseAddr => format!("address of {}", self.first),
            Field::ElemLen => "bytes in an element".into(),
            Field::Version => match known? as i32 {
                descriptor::VERSION => "CFI_VERSION".into(),
                descriptor::OLD_VERSION => "CFI_VERSION up to Flang 19".into(),
                _ => return None,
            },
            Field::Rank if known > Some(descriptor::MAX_RANK as i64) => return None,
            Field::Rank if value.is(0) => "a scalar".into(),
            Field::Rank => "number of dimensions".into(),
            Field::Type => match self.code() {
                Some(code) => format!("{}: {}", code.c_name()?, code.fortran()?),
                None => "code of the dynamic type".into(),
            },
            Field::Attribute => self.word(value.clone(), &ATTRIBUTES)?.into(),
            Field::Extra if self.is_assumed_rank() => "addendum flag and allocator".into(),
            Field::Extra => {
                let allocator = match known.map(|extra| extra >> descriptor::ALLOCATOR_SHIFT) {
                    Some(index) => self.word(index.into(), &descriptor::ALLOCATORS)?,
                    None => "inherited",
                };
                let addendum = if self.format.addendum.is_some() { "an" } else { "no" };
                format!("{addendum} addendum; {allocator} allocator")
            }
            Field::LowerBound(dim) => format!("first subscript of dimension {}", dim + 1),
            Field::Extent(_) if value.is(0) => "empty".into(),
            Field::Extent(_) if value.is(-1) => "assumed size".into(),
            Field::Extent(dim) => format!("elements along dimension {}", dim + 1),
            Field::Stride(_) if known.is_some_and(i64::is_negative) => {
                "bytes to the next, backwards".into()
            }
            Field::Stride(_) => "bytes to the next".into(),
            Field::DerivedType if value.is(0) => "no derived type".into(),
            Field::DerivedType => "address of the type descriptor".into(),
            Field::LenParam(_) => "room for a length parameter".into(),
        })
    }
}
