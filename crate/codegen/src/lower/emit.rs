//! Short ways to build LLVM ops.

use std::cmp::Ordering;

use firlab_dialects::arith;
use firlab_dialects::llvm::{self, GepIndex};
use firlab_ir::{Attr, Draft, Handle, OpDef, Type, Value};
use rustc_hash::FxHashMap;

use super::Lowering;

/// Attributes that recur, kept here since the interner is behind a lock.
#[derive(Default)]
pub struct AttrCache {
    integers: FxHashMap<(i64, Type), Attr>,
    positions: FxHashMap<Vec<i64>, Attr>,
}

impl Lowering<'_, '_> {
    fn int_attr(&mut self, value: i64, ty: Type) -> Attr {
        *self.shared.attrs.integers.entry((value, ty)).or_insert_with(|| Attr::int(value, ty))
    }

    fn position(&mut self, path: &[i64]) -> Attr {
        let positions = &mut self.shared.attrs.positions;
        positions.get(path).copied().unwrap_or_else(|| {
            *positions.entry(path.to_vec()).or_insert(Attr::dense_array(Type::I64, path))
        })
    }

    pub fn constant(&mut self, value: Attr, ty: Type) -> Value {
        llvm::Constant::draft(ty).attr("value", value).value(self)
    }

    pub fn int(&mut self, value: i64, ty: Type) -> Value {
        let value = self.int_attr(value, ty);
        self.constant(value, ty)
    }

    pub fn i64(&mut self, value: i64) -> Value {
        self.int(value, Type::I64)
    }

    /// A constant whose attribute is an `i64` whatever its own type, as Flang writes some.
    pub fn wide_int(&mut self, value: i64, ty: Type) -> Value {
        let value = self.int_attr(value, Type::I64);
        self.constant(value, ty)
    }

    pub fn null(&mut self) -> Value {
        llvm::Zero::draft(Type::LLVM_PTR).value(self)
    }

    pub fn undef(&mut self, ty: Type) -> Value {
        llvm::Undef::draft(ty).value(self)
    }

    pub fn address_of(&mut self, symbol: Attr) -> Value {
        llvm::AddressOf::draft(Type::LLVM_PTR).attr("global_name", symbol).value(self)
    }

    /// An op of one operand and no attributes.
    pub fn cast<H: Handle>(&mut self, value: Value, to: Type) -> Value {
        Draft::new(H::DEF, &[to], &[&[value]]).value(self)
    }

    fn binary_draft(&self, def: &'static OpDef, lhs: Value, rhs: Value) -> Draft {
        Draft::new(def, &[lhs.ty(self)], &[&[lhs], &[rhs]])
    }

    pub fn binary<H: Handle>(&mut self, lhs: Value, rhs: Value) -> Value {
        self.binary_draft(H::DEF, lhs, rhs).value(self)
    }

    /// Signed arithmetic that is promised not to wrap.
    pub fn exact<H: Handle>(&mut self, lhs: Value, rhs: Value) -> Value {
        let no_signed_wrap = self.int_attr(1, Type::I32);
        self.binary_draft(H::DEF, lhs, rhs).attr("overflowFlags", no_signed_wrap).value(self)
    }

    pub fn mul(&mut self, lhs: Value, rhs: Value) -> Value {
        self.binary::<llvm::Mul>(lhs, rhs)
    }

    pub fn icmp(&mut self, relation: &str, lhs: Value, rhs: Value) -> Value {
        let predicate = llvm::INT_PREDICATES.value(relation).expect("a declared relation");
        let predicate = self.int_attr(predicate.into(), Type::I64);
        llvm::ICmp::draft(Type::I1, lhs, rhs).attr("predicate", predicate).value(self)
    }

    /// Compares an integer with a constant.
    pub fn icmp_with(&mut self, relation: &str, lhs: Value, rhs: i64) -> Value {
        let rhs = self.wide_int(rhs, lhs.ty(self));
        self.icmp(relation, lhs, rhs)
    }

    pub fn choose(&mut self, condition: Value, if_true: Value, if_false: Value) -> Value {
        llvm::Select::draft(if_true.ty(self), condition, if_true, if_false).value(self)
    }

    /// An integer at another width.
    pub fn resize(&mut self, value: Value, to: Type, signed: bool) -> Value {
        match value.ty(self).lane().int_width().cmp(&to.lane().int_width()) {
            Ordering::Equal => value,
            Ordering::Greater => self.cast::<llvm::Trunc>(value, to),
            Ordering::Less if signed => self.cast::<llvm::SExt>(value, to),
            Ordering::Less => self.cast::<llvm::ZExt>(value, to),
        }
    }

    /// What an old integer has become, as an `i64`.
    pub fn index(&mut self, old: Value) -> Value {
        self.resize(self.get(old), Type::I64, true)
    }

    /// The position must exist in the aggregate's type.
    pub fn extract(&mut self, aggregate: Value, path: &[i64]) -> Value {
        let ty = llvm::member_at(aggregate.ty(self), path).expect("a position that exists");
        llvm::ExtractValue::draft(ty, aggregate).attr("position", self.position(path)).value(self)
    }

    pub fn put(&mut self, aggregate: Value, path: &[i64], member: Value) -> Value {
        let draft = llvm::InsertValue::draft(aggregate.ty(self), aggregate, member);
        draft.attr("position", self.position(path)).value(self)
    }

    /// Fills the members of an aggregate in order.
    pub fn fill(&mut self, aggregate: Value, members: &[Value]) -> Value {
        (0..).zip(members).fold(aggregate, |so_far, (at, &member)| self.put(so_far, &[at], member))
    }

    pub fn gep(&mut self, base: Value, element: Type, indices: &[GepIndex]) -> Value {
        llvm::Gep::stepping(self, base, element, indices).value(self)
    }

    pub fn add_bytes(&mut self, base: Value, bytes: Value) -> Value {
        self.gep(base, Type::I8, &[GepIndex::Value(bytes)])
    }

    /// The fast-math flags of the op being lowered, as LLVM numbers them.
    pub fn float_flags(&self) -> Attr {
        let bits = arith::FASTMATH_FLAGS.read(self.fastmath).unwrap_or(0);
        // `reassoc` is the lowest bit in one, and the highest in the other.
        llvm::FASTMATH_FLAGS.attr(bits >> 1 | (bits & 1) << 6)
    }
}
