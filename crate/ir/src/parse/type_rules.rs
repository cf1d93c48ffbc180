//! What types may hold. Each rule gives the message and its note where it is broken.

use rustc_hash::FxHashSet;

use crate::types::{RecordBody, Type, TypeKind};

pub(super) type Broken = Option<(String, String)>;

/// A type that only describes data, or is an address that cannot be stored as it is.
fn is_never_in_memory(ty: Type) -> bool {
    use TypeKind::*;
    matches!(
        ty.kind(),
        Shape(_) | ShapeShift(_) | Slice(_) | Field | Len | TypeDesc(_) | Ref { .. }
    )
}

pub(super) fn contents(kind: &TypeKind) -> Broken {
    use TypeKind::*;
    match *kind {
        Ref { to, .. } if is_never_in_memory(to) => Some((
            format!("cannot build a reference to type: '{to}'"),
            "no variable has that type; the address of an address is !fir.ref<!fir.ptr<…>> or \
             !fir.llvm_ptr<…>"
                .into(),
        )),
        Box { of, polymorphic, .. } => {
            let fits = match of.kind() {
                Box { .. } => false,
                Record(_) | Array { .. } | Ptr(_) | Heap(_) | None => true,
                Int { .. } | Float(_) | Complex(_) | Char { .. } | Logical(_) => true,
                _ => !polymorphic,
            };
            (!fits).then(|| {
                let note = format!("a descriptor describes Fortran data, which {of:#} is not");
                ("invalid element type".into(), note)
            })
        }
        _ => Option::None,
    }
}

pub(super) fn lane(ty: Type) -> Broken {
    use TypeKind::*;
    (!matches!(ty.kind(), Int { .. } | Index | Float(_) | LlvmPtr(_) | Opaque(_))).then(|| {
        let note = format!("a vector holds integers, reals or LLVM pointers, and not {ty:#}");
        ("failed to verify 'elementType': VectorElementTypeInterface instance".into(), note)
    })
}

pub(super) fn members(body: &RecordBody) -> Broken {
    let broken = |message: &str, note| Some((message.into(), note));
    let is_integer = |ty: Type| matches!(ty.kind(), TypeKind::Int { .. } | TypeKind::KindInt(_));
    if let Some(len) = body.len_params.iter().find(|len| !is_integer(len.ty)) {
        let note = format!("`{}` is {:#}, but a length parameter is an INTEGER", len.name, len.ty);
        return broken("LEN parameter must be integral type", note);
    }
    let is_unfit = |ty: Type| {
        is_never_in_memory(ty) || matches!(ty.kind(), TypeKind::BoxChar(_) | TypeKind::Shift(_))
    };
    if let Some(field) = body.fields.iter().find(|field| is_unfit(field.ty)) {
        let note = format!("`{}` is {:#}, which no component can be", field.name, field.ty);
        return broken("field parameter has invalid type", note);
    }
    let mut names = FxHashSet::default();
    let mut all = body.len_params.iter().chain(&body.fields).enumerate();
    let (position, twice) = all.find(|(_, member)| !names.insert(member.name))?;
    let noun = if position < body.len_params.len() { "LEN parameter" } else { "field" };
    let note = format!("the type has two members named `{}`", twice.name);
    broken(&format!("{noun} cannot have duplicate name"), note)
}
