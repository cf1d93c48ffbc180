//! The signatures of the entry points of Flang's runtime.

use firlab_ir::{FloatKind, Type, TypeKind};

/// What every entry's symbol starts with.
pub const PREFIX: &str = "_FortranA";

/// Entries by name, in alphabetical order, with `parameters -> result`. A `&` makes a reference of
/// what follows; `box` is a descriptor, and `at` is the source file and line of the call.
/// A `*` stands for a category and kind, such as `Real8`, and `T` for that type.
const ENTRIES: &[(&str, &str)] = &[
    ("All", "box at i32 -> i1"),
    ("AllDim", "&box box i32 at"),
    ("AllocatableAllocate", "&box &i64 i1 box at memcpy -> i32"),
    ("AllocatableDeallocate", "&box i1 box at -> i32"),
    ("Any", "box at i32 -> i1"),
    ("AnyDim", "&box box i32 at"),
    ("Assign", "&box box at"),
    ("AssignExplicitLengthCharacter", "&box box at"),
    ("AssignPolymorphic", "&box box at"),
    ("AssignTemporary", "&box box at"),
    ("CUFAllocDescriptor", "i64 at -> &box"),
    ("CUFAllocatableAllocate", "&box &i64 &i1 i1 box at i1 -> i32"),
    ("CUFAllocatableAllocateSource", "&box box &i64 &i1 i1 box at i1 -> i32"),
    ("CUFAllocatableAllocateSourceSync", "&box box &i64 &i1 i1 box at i1 -> i32"),
    ("CUFAllocatableAllocateSync", "&box &i64 &i1 i1 box at i1 -> i32"),
    ("CUFAllocatableDeallocate", "&box i1 box at -> i32"),
    ("CUFDataTransferCstDesc", "&box &box i32 at"),
    ("CUFDataTransferDescDesc", "&box &box i32 at"),
    ("CUFDataTransferDescDescNoRealloc", "&box &box i32 at"),
    ("CUFDataTransferGlobalDescDesc", "&box &box i32 at"),
    ("CUFDataTransferPtrPtr", "raw raw i64 i32 at"),
    ("CUFFreeDescriptor", "&box at"),
    ("CUFGetDeviceAddress", "raw at -> raw"),
    ("CUFMemAlloc", "i64 i32 at -> raw"),
    ("CUFMemFree", "raw i32 at"),
    ("CUFPointerAllocate", "&box &i64 &i1 i1 box at i1 -> i32"),
    ("CUFPointerAllocateSource", "&box box &i64 &i1 i1 box at i1 -> i32"),
    ("CUFPointerAllocateSourceSync", "&box box &i64 &i1 i1 box at i1 -> i32"),
    ("CUFPointerAllocateSync", "&box &i64 &i1 i1 box at i1 -> i32"),
    ("CUFRegisterVariable", "&raw &i8 &i8 i64"),
    ("CUFSyncGlobalDescriptor", "raw at"),
    ("CharacterCompareScalar1", "&i8 &i8 i64 i64 -> i32"),
    ("CharacterCompareScalar2", "&i16 &i16 i64 i64 -> i32"),
    ("CharacterCompareScalar4", "&i32 &i32 i64 i64 -> i32"),
    ("ClassIs", "box &none -> i1"),
    ("CopyAndUpdateDescriptor", "&box box &none i8 i32"),
    ("CopyInAssign", "&box box at"),
    ("CopyOutAssign", "&box &box at"),
    ("Count", "box at i32 -> i64"),
    ("CountDim", "&box box i32 i32 at"),
    ("CppDotProduct*", "&T box box at"),
    ("CppProduct*", "&T box at i32 box"),
    ("CppSum*", "&T box at i32 box"),
    ("CreateDescriptorStack", "at -> raw"),
    ("CreateValueStack", "at -> raw"),
    ("Cshift", "&box box box i32 at"),
    ("CshiftVector", "&box box i64 at"),
    ("DescriptorAt", "raw i64 &box"),
    ("DestroyDescriptorStack", "raw"),
    ("DestroyValueStack", "raw"),
    ("DestroyWithoutFinalization", "box"),
    ("DotProduct*", "box box at -> T"),
    ("DotProductLogical", "box box at -> i1"),
    ("Eoshift", "&box box box box i32 at"),
    ("EoshiftVector", "&box box i64 box at"),
    ("Finalize", "box at"),
    ("Index1", "&i8 i64 &i8 i64 i1 -> i64"),
    ("Index2", "&i16 i64 &i16 i64 i1 -> i64"),
    ("Index4", "&i32 i64 &i32 i64 i1 -> i64"),
    ("IsAssumedSize", "box -> i1"),
    ("IsContiguous", "box -> i1"),
    ("IsContiguousUpTo", "box i32 -> i1"),
    ("Matmul*", "&box box box at"),
    ("MatmulTranspose*", "&box box box at"),
    ("Maxloc*", "&box box i32 at box i1"),
    ("MaxlocCharacter", "&box box i32 at box i1"),
    ("MaxlocDim", "&box box i32 i32 at box i1"),
    ("Maxval*", "box at i32 box -> T"),
    ("MaxvalCharacter", "&box box at box"),
    ("MaxvalDim", "&box box i32 at box"),
    ("Minloc*", "&box box i32 at box i1"),
    ("MinlocCharacter", "&box box i32 at box i1"),
    ("MinlocDim", "&box box i32 i32 at box i1"),
    ("Minval*", "box at i32 box -> T"),
    ("MinvalCharacter", "&box box at box"),
    ("MinvalDim", "&box box i32 at box"),
    ("Product*", "box at i32 box -> T"),
    ("ProductDim", "&box box i32 at box"),
    ("PushDescriptor", "raw box"),
    ("PushValue", "raw box"),
    ("Reshape", "&box box box box box at"),
    ("ShallowCopyDirect", "box box at"),
    ("Size", "box at -> i64"),
    ("Sum*", "box at i32 box -> T"),
    ("SumDim", "&box box i32 at box"),
    ("Transpose", "&box box at"),
    ("Trim", "&box box at"),
    ("ValueAt", "raw i64 &box"),
];

/// The entries that passes call, without [`PREFIX`]. A `*` stands for a category and kind.
pub fn names() -> impl Iterator<Item = &'static str> {
    ENTRIES.iter().map(|&(name, _)| name)
}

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

/// A name such as `SumReal8`, as its family `Sum*` and the word for its type.
fn family(name: &str) -> Option<(String, String)> {
    let found = ["Integer", "Unsigned", "Real", "Complex", "Logical"]
        .map(|category| Some((name.find(category)?, category)));
    let (start, category) = found.into_iter().flatten().min()?;
    let kind: u32 =
        name[start + category.len()..].split(char::is_alphabetic).next()?.parse().ok()?;
    let real = crate::KindMap::default().real(kind).map(FloatKind::name);
    let word = match category {
        "Real" => real?.into(),
        "Complex" => format!("c{}", real?),
        _ => format!("i{}", 8 * kind),
    };
    Some((format!("{}*", &name[..start]), word))
}

/// The function type of the entry with this name, which is given without [`PREFIX`].
pub fn signature(name: &str) -> Option<Type> {
    let find = |name: &str| {
        ENTRIES.binary_search_by_key(&name, |&(name, _)| name).ok().map(|at| ENTRIES[at].1)
    };
    let text = match find(name) {
        Some(text) => text.into(),
        None => family(name).and_then(|(family, word)| Some(find(&family)?.replace('T', &word)))?,
    };
    let text = format!(" {text}").replace(" at", " &i8 i32");
    let (inputs, results) = text.split_once("->").unwrap_or((&text, ""));
    let types = |text: &str| text.split_whitespace().map(spelled).collect::<Option<Vec<_>>>();
    Some(Type::function(&types(inputs)?, &types(results)?))
}

/// Entries that no pass calls, and that took other arguments in Flang 19, with today's count.
const CHANGED: &[(&str, usize)] = &[("InitArrayConstructorVector", 5), ("PointerAllocate", 6)];

/// How many arguments an entry takes, if that is known.
pub fn parameter_count(name: &str) -> Option<usize> {
    let changed = CHANGED.iter().find(|(known, _)| *known == name).map(|&(_, count)| count);
    changed.or_else(|| Some(signature(name)?.as_function()?.0.len()))
}

#[cfg(test)]
mod tests {
    #[test]
    fn every_entry_is_in_order_and_well_spelled() {
        for (name, _) in super::ENTRIES {
            assert!(super::signature(&name.replace('*', "Real10")).is_some(), "{name}");
        }
    }
}
