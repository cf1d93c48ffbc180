//! The signatures of the entry points of Flang's runtime.

use firlab_ir::{FloatKind, Type, TypeKind};

/// What every entry's symbol starts with.
pub const PREFIX: &str = "_FortranA";

/// Entries by name, in alphabetical order, with `parameters -> result`. A `&` makes a reference of
/// what follows; `box` is a descriptor, and `at` is the source file and line of the call.
const ENTRIES: &[(&str, &str)] = &[
    ("AllocatableAllocate", "&box &i64 i1 box at memcpy -> i32"),
    ("Assign", "&box box at"),
    ("AssignExplicitLengthCharacter", "&box box at"),
    ("AssignPolymorphic", "&box box at"),
    ("AssignTemporary", "&box box at"),
    ("CharacterCompareScalar1", "&i8 &i8 i64 i64 -> i32"),
    ("CharacterCompareScalar2", "&i16 &i16 i64 i64 -> i32"),
    ("CharacterCompareScalar4", "&i32 &i32 i64 i64 -> i32"),
    ("CopyInAssign", "&box box at"),
    ("CopyOutAssign", "&box &box at"),
    ("DestroyWithoutFinalization", "box"),
    ("Finalize", "box at"),
];

fn spelled(word: &str) -> Option<Type> {
    let raw = |to| Type::new(TypeKind::RawPtr(to));
    let float = |name| FloatKind::ALL.into_iter().find(|kind| kind.name() == name).map(Type::float);
    Some(match (word, word.split_at_checked(1)?) {
        ("box", _) => Type::boxed(Type::NONE),
        ("none", _) => Type::NONE,
        ("raw", _) => raw(Type::I8),
        ("memcpy", _) => {
            raw(Type::function(&[raw(Type::I8), raw(Type::I8), Type::I64], &[raw(Type::I8)]))
        }
        (_, ("&", to)) => Type::reference(spelled(to)?),
        (_, ("c", part)) => Type::complex(float(part)?),
        (_, ("i", width)) => Type::int(width.parse().ok()?),
        (_, ("u", width)) => Type::new(TypeKind::Int {
            width: width.parse().ok()?,
            sign: firlab_ir::Signedness::Unsigned,
        }),
        _ => float(word)?,
    })
}

/// The function type of the entry with this name, which is given without [`PREFIX`].
pub fn signature(name: &str) -> Option<Type> {
    let (_, text) = ENTRIES[ENTRIES.binary_search_by_key(&name, |&(name, _)| name).ok()?];
    let (inputs, results) = text.split_once("->").unwrap_or((text, ""));
    let types = |text: &str| {
        let words = text
            .split_whitespace()
            .flat_map(|word| if word == "at" { vec!["&i8", "i32"] } else { vec![word] });
        words.map(spelled).collect::<Option<Vec<_>>>()
    };
    Some(Type::function(&types(inputs)?, &types(results)?))
}

#[cfg(test)]
mod tests {
    #[test]
    fn every_entry_is_in_order_and_well_spelled() {
        for (name, _) in super::ENTRIES {
            assert!(super::signature(name).is_some(), "{name}");
        }
    }
}
