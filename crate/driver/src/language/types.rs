//! A type of the IR as a Fortran programmer would declare it.

use firlab_abi::{FirType, Target, names};
use firlab_ir::{Extent, Type, TypeKind};

use crate::input::scan;

/// The declaration for the type that `text` starts with, whose first word has this length.
pub fn in_fortran(text: &str, word: usize) -> Option<String> {
    let end = word + scan::bracketed(&text[word..]).map_or(0, |inside| inside.len() + 2);
    let ty = firlab_dialects::parse_type(&without_folds(&text[..end])).ok()?;
    declaration(ty).map(|text| format!("`{text}`"))
}

/// A listing shows a record as `point{…}`, which reads as a record without components.
pub fn without_folds(text: &str) -> String {
    text.replace("{…}", "")
}

fn declaration(ty: Type) -> Option<String> {
    let held = ty.unwrap_ref();
    let (element, shape, is_polymorphic) = match *held.kind() {
        TypeKind::Index | TypeKind::None => return None,
        TypeKind::BoxChar(kind) => return Some(character(kind, "*")),
        TypeKind::Expr { shape, element, polymorphic } => {
            (element, Some(shape).filter(|shape| !shape.is_empty()), polymorphic)
        }
        _ => {
            let data = held.box_content().map_or(held, FirType::unwrap_ref);
            (data.unwrap_array(), data.as_array().map(|(shape, _)| shape), held.is_class())
        }
    };
    let is_deferred = held.is_pointer_or_allocatable();
    let keyword = if is_polymorphic { "class" } else { "type" };
    let mut parts = vec![match (element.as_record(), element.as_char()) {
        (Some(record), _) => format!("{keyword}({})", names::source_name(record.name())),
        (_, Some((kind, len))) => {
            character(kind, &spelled(len, if is_deferred { ":" } else { "*" }))
        }
        _ if element == Type::NONE => format!("{keyword}(*)"),
        _ => {
            let (category, kind) = Target::parse("", "", "").ok()?.category_and_kind(element)?;
            format!("{}({kind})", category.keyword())
        }
    }];
    // Without a descriptor, an unknown extent is an expression that the type does not hold.
    let unknown = if held.box_content().is_some() { ":" } else { "?" };
    parts.extend(shape.map(|shape| {
        let extents = Vec::from_iter(shape.iter().map(|&extent| spelled(extent, unknown)));
        format!("dimension({})", if shape.is_empty() { "..".into() } else { extents.join(",") })
    }));
    parts.extend(held.is_pointer().then(|| "pointer".into()));
    parts.extend(held.is_allocatable().then(|| "allocatable".into()));
    parts.extend(ty.is_volatile().then(|| "volatile".into()));
    Some(parts.join(", "))
}

fn spelled(extent: Extent, unknown: &str) -> String {
    extent.map_or(unknown.into(), |extent| extent.to_string())
}

fn character(kind: u32, len: &str) -> String {
    match kind {
        1 => format!("character(len={len})"),
        _ => format!("character(len={len}, kind={kind})"),
    }
}
