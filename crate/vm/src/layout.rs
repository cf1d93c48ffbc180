//! Where the scalars of an LLVM type lie in memory.

use firlab_abi::Target;
use firlab_dialects::llvm::{self, GepIndex};
use firlab_ir::{Ir, Type, TypeKind, Value};
use firlab_runtime::{Result, Stop};
use smallvec::SmallVec;

use crate::calculate::Scalar;

/// The most scalars of a value that is kept in registers: those of the largest descriptor.
const MOST_LEAVES: usize = 56;

/// A scalar, and its offset.
pub type Leaf = (u64, Scalar);
type Multiples = SmallVec<[(Value, i64); 2]>;
pub type Leaves = SmallVec<[Leaf; 2]>;

pub fn size(target: &Target, ty: Type) -> Result<u64> {
    target.size(ty).map_err(|why| Stop::unsupported(format_args!("the type {ty:#}: {why}")))
}

/// The offset and type of a member. In an array, the index may be anything.
pub fn member(target: &Target, ty: Type, index: i64) -> Result<(i64, Type)> {
    if let TypeKind::LlvmArray { element, .. } | TypeKind::Vector { element, .. } = *ty.kind() {
        return Ok(((size(target, element)? as i64).wrapping_mul(index), element));
    }
    let offset = |layout: std::sync::Arc<firlab_abi::RecordLayout>| {
        layout.offsets.get(index as usize).copied()
    };
    let found = target.record_layout(ty).ok().and_then(offset).zip(llvm::member(ty, index));
    let (offset, ty) =
        found.ok_or_else(|| Stop::unsupported(format_args!("member {index} of {ty:#}")))?;
    Ok((offset as i64, ty))
}

pub fn member_at(target: &Target, ty: Type, path: &[i64]) -> Result<(i64, Type)> {
    path.iter().try_fold((0, ty), |(offset, ty), &index| {
        member(target, ty, index).map(|(inner, ty)| (offset + inner, ty))
    })
}

/// How many members an aggregate or vector has.
pub fn count(ty: Type) -> u64 {
    match *ty.kind() {
        TypeKind::LlvmArray { len, .. } => len,
        TypeKind::Vector { shape: [Some(len)], .. } => *len as u64,
        TypeKind::LlvmStruct { fields, .. } => fields.len() as u64,
        TypeKind::LlvmNamed(record) => record.fields().len() as u64,
        _ => 0,
    }
}

/// The scalars of a type in order. `None` for one that is better moved as bytes, such as a string.
pub fn leaves(target: &Target, ty: Type) -> Option<Leaves> {
    fn collect(target: &Target, ty: Type, offset: u64, found: &mut Leaves) -> Option<()> {
        if let Some(scalar) = Scalar::of(ty) {
            found.push((offset, scalar));
            return (found.len() <= MOST_LEAVES).then_some(());
        }
        let is_string =
            matches!(*ty.kind(), TypeKind::LlvmArray { len: 9.., element } if element == Type::I8);
        if is_string || count(ty) > MOST_LEAVES as u64 || !llvm::is_compatible(ty) {
            return None;
        }
        (0..count(ty) as i64).try_for_each(|index| {
            let (inner, ty) = member(target, ty, index).ok()?;
            collect(target, ty, offset + inner as u64, found)
        })
    }
    let mut found = Leaves::new();
    collect(target, ty, 0, &mut found).map(|()| found)
}

/// What a `getelementptr` adds to its base: a constant, and multiples of values.
pub fn displacement(target: &Target, ir: &Ir, op: llvm::Gep) -> Result<(i64, Multiples)> {
    let (mut constant, mut terms, mut inside) = (0i64, SmallVec::new(), None);
    for index in op.indices(ir) {
        let known = match index {
            GepIndex::Constant(index) => Ok(index.into()),
            GepIndex::Value(value) => value.constant_int(ir).map(|index| index as i64).ok_or(value),
        };
        let at = known.unwrap_or(1);
        let (bytes, ty) = match inside {
            Some(ty) => member(target, ty, at)?,
            None => ((size(target, op.element(ir))? as i64).wrapping_mul(at), op.element(ir)),
        };
        match known {
            Ok(_) => constant = constant.wrapping_add(bytes),
            Err(value) => terms.push((value, bytes)),
        }
        inside = Some(ty);
    }
    Ok((constant, terms))
}
