//! A type as part of a symbol's name.

use firlab_ir::{Extent, Type, TypeKind};

use crate::KindMap;

/// The mangled form of a type, such as `box_heap_Uxf32`, after `prefix_` if there is a prefix.
/// Types that never stand for Fortran data have none.
pub fn type_string(mut ty: Type, kinds: &KindMap, prefix: &str) -> Option<String> {
    use TypeKind as K;
    let count = |extent: Extent| extent.map_or("U".into(), |extent| extent.to_string());
    let mut text = if prefix.is_empty() { String::new() } else { format!("{prefix}_") };
    let leaf = loop {
        let (layer, inner) = match *ty.kind() {
            K::Ref { to, .. } => ("ref_".into(), to),
            K::Ptr(to) => ("ptr_".into(), to),
            K::Heap(to) => ("heap_".into(), to),
            K::Box { of, polymorphic: true, .. } => ("class_".into(), of),
            K::Box { of, .. } => ("box_".into(), of),
            K::BoxChar(kind) => ("boxchar_".into(), Type::character(kind, None)),
            K::Array { shape, element } => {
                (shape.iter().map(|&extent| count(extent) + "x").collect::<String>(), element)
            }
            K::Index => break "idx".into(),
            K::None => break "none".into(),
            K::Int { width, .. } => break format!("i{width}"),
            K::Float(float) => break format!("f{}", float.bits()),
            K::Complex(part) => break format!("z{}", part.as_float()?.bits()),
            K::Logical(kind) => break format!("l{}", kinds.logical_bits(kind)),
            K::Char { kind, len: Some(1) } => break format!("c{}", kinds.character_bits(kind)),
            K::Char { kind, len } => {
                break format!("c{}x{}", kinds.character_bits(kind), count(len));
            }
            K::Record(record) => break format!("rec_{}", record.name()),
            _ => return None,
        };
        text += &layer;
        ty = inner;
    };
    Some(text + &leaf)
}
