//! Types in Fortran's words.

use firlab_abi::{Category, FirType, Target, names};
use firlab_api::types::TypeName;
use firlab_ir::Type;

use crate::describe::subscripted;

pub fn name_of(ty: Type) -> TypeName {
    let fir = format!("{ty:#}");
    let name = ty.as_record().map_or(fir.clone(), |record| names::demangle(record.name()));
    TypeName { name, fir }
}

/// A private component's name starts with that of its type.
pub fn component_name(field: &str) -> &str {
    field.rsplit('.').next().unwrap_or(field)
}

/// Such as `real(8)` or `class(t)`, for an element of what is `declared`. A character has the
/// parameters that are given.
pub fn element_name(
    target: &Target,
    declared: Type,
    element: Type,
    parameters: Option<String>,
) -> Option<String> {
    let is_class = declared.is_polymorphic() && !declared.unwrap_ref().is_assumed_type();
    let keyword = if is_class { "class" } else { "type" };
    Some(match (element.as_record(), target.category_and_kind(element)) {
        (Some(record), _) => {
            let name = names::source_name(record.name()).trim_start_matches("__builtin_");
            format!("{keyword}({name})")
        }
        (_, Some((Category::Character, _))) => subscripted("character", parameters),
        (_, Some((category, kind))) => format!("{}({kind})", category.keyword()),
        _ if element == Type::NONE => format!("{keyword}(*)"),
        _ => return None,
    })
}

/// How a variable or component of this type is declared, given any lower bounds that are not 1.
pub fn declaration(target: &Target, ty: Type, lower: &[i64]) -> Option<String> {
    let element = ty.element();
    if element.is_boxproc() {
        return Some("procedure, pointer".into());
    } else if element == Type::INDEX {
        return None;
    }
    let open = if ty.is_pointer_or_allocatable() { ":" } else { "*" };
    let parameters = element.as_char().map(|(kind, len)| {
        let len = len.map_or(open.into(), |len| len.to_string());
        if kind == 1 { format!("len={len}") } else { format!("len={len}, kind={kind}") }
    });
    let mut text = element_name(target, ty, element, parameters)?;
    let bounds =
        ty.extents().iter().enumerate().map(|(dim, extent)| match (extent, lower.get(dim)) {
            (None, _) => ":".into(),
            (Some(extent), None | Some(1)) => extent.to_string(),
            (Some(extent), Some(&lower)) => {
                format!("{lower}:{}", i128::from(lower) + i128::from(*extent) - 1)
            }
        });
    if ty.is_assumed_rank() {
        text += ", dimension(..)";
    } else if ty.rank() > 0 {
        text += &subscripted(", dimension", bounds);
    }
    text.extend(ty.is_pointer().then_some(", pointer"));
    text.extend(ty.is_allocatable().then_some(", allocatable"));
    Some(text)
}
