//! Allocating, addressing and accessing memory.

use firlab_ir::{
    Access, Attr, AttrRule, Effects, Ir, Op, Parsed, Parser, Printer, Resource, Result,
};
use firlab_ir::{Draft, Syntax, Type, TypeKind, Value, Verifier, ops};

use super::*;
use crate::rules::*;

ops! { OPS;
    /// Room on the stack for a number of values, until the function returns.
    Alloca = "llvm.alloca" {
        operands { count: one(SIGNLESS) }
        results { address: one(LLVM_POINTER) }
        attrs { alignment: opt(I64_ATTR), elem_type: one(TYPE), inalloca: flag(UNIT) }
        format: "(`inalloca` $inalloca^)? $count `x` $elem_type attr-dict `:` functional-type($count, $address)",
        infer: drop_zero_alignment,
        effects: allocates_on_stack,
    }
    /// The address of an element or field, counted from another address. It reads no memory.
    Gep = "llvm.getelementptr" {
        operands { base: one(POINTERS), dynamic_indices: many(INTEGERS) }
        results { address: one(POINTERS) }
        attrs {
            raw_indices = "rawConstantIndices": one(I32S), elem_type: one(TYPE),
            no_wrap = "noWrapFlags": one(I32_OR_ZERO),
        }
        traits { PURE }
        format: "`` custom<flags> $base `[` custom<indices> `]` attr-dict `:` \
                 functional-type(operands, results) `,` $elem_type",
        syntax: [NO_WRAP, Syntax { name: "indices", parse: parse_indices, print: print_indices, attrs: &["rawConstantIndices"] }],
        verify: verify_gep,
        fold: simplify::fold_gep,
    }
    /// Keeps the accesses before it apart from those after it, as other threads see them.
    Fence = "llvm.fence" {
        attrs { ordering: one(ORDERING), syncscope: opt(STRING) }
        format: "(`syncscope` `(` $syncscope^ `)`)? $ordering attr-dict",
    }
}

/// Declares ops that touch memory, with the attributes that alias analysis reads added to their own.
macro_rules! accesses {
    ($($(#[doc = $doc:literal])* $Name:ident = $name:literal {
        operands $operands:tt $(results $results:tt)? attrs { $($attrs:tt)* } $($rest:ident: $value:expr,)*
    })*) => {
        ops! { ACCESS_OPS; $($(#[doc = $doc])* $Name = $name {
            operands $operands
            $(results $results)?
            attrs {
                $($attrs)*
                access_groups: opt(ACCESS_GROUPS), alias_scopes: opt(ALIAS_SCOPES),
                noalias_scopes: opt(ALIAS_SCOPES), tbaa: opt(TBAA_TAGS),
            }
            $($rest: $value,)*
        })*}
    };
}

const OPERATION: AttrRule = enum_rule!(ATOMIC_OPERATIONS, I64, "llvm.atomicrmw binary operations");
const I8: firlab_ir::TypeRule =
    firlab_ir::TypeRule::new("8-bit signless integer", |ty| ty == Type::I8);

accesses! {
    /// Reads a value from memory.
    Load = "llvm.load" {
        operands { address: one(LLVM_POINTER) }
        results { value: one(SIZED) }
        attrs {
            alignment: opt(I64_ATTR), volatile = "volatile_": flag(UNIT), nontemporal: flag(UNIT),
            invariant: flag(UNIT), invariant_group = "invariantGroup": flag(UNIT),
            ordering: one(MAYBE_ATOMIC), syncscope: opt(STRING),
        }
        format: "(`volatile` $volatile^)? $address (`atomic` (`syncscope` `(` $syncscope^ `)`)? $ordering^)? \
                 (`invariant` $invariant^)? (`invariant_group` $invariant_group^)? attr-dict \
                 `:` type($address) `->` type($value)",
        verify: verify_atomic,
        effects: |ir, op: Load, out| accesses(ir, *op, Access::Read, op.address(ir), out),
    }
    /// Writes a value to memory.
    Store = "llvm.store" {
        operands { value: one(SIZED), address: one(LLVM_POINTER) }
        attrs {
            alignment: opt(I64_ATTR), volatile = "volatile_": flag(UNIT), nontemporal: flag(UNIT),
            invariant_group = "invariantGroup": flag(UNIT), ordering: one(MAYBE_ATOMIC), syncscope: opt(STRING),
        }
        format: "(`volatile` $volatile^)? $value `,` $address \
                 (`atomic` (`syncscope` `(` $syncscope^ `)`)? $ordering^)? \
                 (`invariant_group` $invariant_group^)? attr-dict `:` type($value) `,` type($address)",
        verify: verify_atomic,
        effects: |ir, op: Store, out| accesses(ir, *op, Access::Write, op.address(ir), out),
    }
    /// Combines a value with the one in memory in a single step, and gives the old one.
    AtomicRmw = "llvm.atomicrmw" {
        operands { address: one(LLVM_POINTER), value: one(NON_AGGREGATE) }
        results { old: one(NON_AGGREGATE) }
        attrs {
            operation = "bin_op": one(OPERATION), ordering: one(ORDERING), syncscope: opt(STRING),
            alignment: opt(I64_ATTR), volatile = "volatile_": flag(UNIT),
        }
        format: "(`volatile` $volatile^)? $operation $address `,` $value (`syncscope` `(` $syncscope^ `)`)? \
                 $ordering attr-dict `:` type($address) `,` type($value)",
        same_type: ["value", "old"],
    }
    /// Stores a value if memory holds the expected one. Gives the old value, and whether it stored.
    CmpXchg = "llvm.cmpxchg" {
        operands { address: one(LLVM_POINTER), expected: one(NON_AGGREGATE), value: one(NON_AGGREGATE) }
        results { outcome: one(STRUCT) }
        attrs {
            success_ordering: one(ORDERING), failure_ordering: one(ORDERING), syncscope: opt(STRING),
            alignment: opt(I64_ATTR), weak: flag(UNIT), volatile = "volatile_": flag(UNIT),
        }
        format: "(`weak` $weak^)? (`volatile` $volatile^)? $address `,` $expected `,` $value \
                 (`syncscope` `(` $syncscope^ `)`)? $success_ordering $failure_ordering attr-dict \
                 `:` type($address) `,` type($value)",
        same_type: ["expected", "value"],
        infer: |state| state.type_of("value").map(|ty| state.parts.results.push(with_success(ty))),
        verify: verify_exchange,
    }
    /// Copies bytes between places that do not overlap.
    Memcpy = "llvm.intr.memcpy" {
        operands { to: one(LLVM_POINTER), from: one(LLVM_POINTER), len: one(SIGNLESS) }
        attrs { volatile = "isVolatile": one(I1_ATTR), arg_attrs: opt(DICTS), res_attrs: opt(DICTS), }
        effects: copies,
    }
    /// Copies bytes between places that may overlap.
    Memmove = "llvm.intr.memmove" {
        operands { to: one(LLVM_POINTER), from: one(LLVM_POINTER), len: one(SIGNLESS) }
        attrs { volatile = "isVolatile": one(I1_ATTR), arg_attrs: opt(DICTS), res_attrs: opt(DICTS), }
        effects: copies,
    }
    /// Fills memory with one byte.
    Memset = "llvm.intr.memset" {
        operands { to: one(LLVM_POINTER), byte: one(I8), len: one(SIGNLESS) }
        attrs { volatile = "isVolatile": one(I1_ATTR), arg_attrs: opt(DICTS), res_attrs: opt(DICTS), }
        effects: |ir, op: Memset, out: &mut Effects| out.add(Access::Write, op.to(ir)),
    }
}

fn drop_zero_alignment(state: &mut Parsed) -> Option<()> {
    if state.parts.attr("alignment").and_then(Attr::as_int) == Some(0) {
        state.parts.take_attr("alignment");
    }
    Some(())
}

fn allocates_on_stack(ir: &Ir, op: Alloca, effects: &mut Effects) {
    effects.add_to(Resource::Stack, Access::Allocate, op.address(ir));
}

/// A volatile or ordered access counts as touching all memory.
fn accesses(ir: &Ir, op: Op, access: Access, address: Value, effects: &mut Effects) {
    effects.add(access, address);
    let ordering = op.attr(ir, "ordering").map_or("", |attr| case_name(&ORDERINGS, attr));
    if op.attr(ir, "volatile_").is_some() || !matches!(ordering, "not_atomic" | "unordered") {
        effects.add(Access::Write, None);
        effects.add(Access::Read, None);
    }
}

/// An atomic load cannot release, and an atomic store cannot acquire.
fn verify_atomic(v: &Verifier, op: Op) -> Result {
    let ordering = op.attr(v, "ordering").map_or("", |attr| case_name(&ORDERINGS, attr));
    let one_way = if op.is::<Load>(v) { "release" } else { "acquire" };
    if ordering == "not_atomic" {
        let scoped = op.attr(v, "syncscope").is_some();
        return if scoped {
            Err(op.error(v, "expected syncscope to be null for non-atomic access"))
        } else {
            Ok(())
        };
    } else if ordering == one_way || ordering == "acq_rel" {
        return Err(op.error(v, format_args!("unsupported ordering '{ordering}'")));
    } else if op.attr(v, "alignment").is_none() {
        return Err(op.error(v, "expected alignment for atomic access"));
    }
    Ok(())
}

fn copies(ir: &Ir, op: Op, effects: &mut Effects) {
    effects.add(Access::Write, op.operand(ir, 0));
    effects.add(Access::Read, op.operand(ir, 1));
}

fn with_success(ty: Type) -> Type {
    Type::new(TypeKind::LlvmStruct {
        fields: firlab_ir::intern_list(&[ty, Type::I1]),
        packed: false,
    })
}

fn verify_exchange(v: &Verifier, op: CmpXchg) -> Result {
    if op.outcome(v).ty(v) != with_success(op.value(v).ty(v)) {
        return Err(op.error(
            v,
            "failed to verify that result #0 has an LLVM struct type consisting of \
                                the type of operand #2 and a bool",
        ));
    }
    Ok(())
}

/// One step of an `llvm.getelementptr`.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum GepIndex {
    Constant(i32),
    Value(Value),
}

/// Stands among the constant indices for one that is an operand.
const DYNAMIC: i64 = i32::MIN as i64;

impl Gep {
    /// The type that the first index counts.
    pub fn element(self, ir: &Ir) -> Type {
        self.elem_type(ir).as_type().unwrap_or(Type::I8)
    }

    pub fn indices(self, ir: &Ir) -> impl Iterator<Item = GepIndex> {
        let mut values = self.dynamic_indices(ir).iter();
        self.raw(ir).iter().filter_map(move |&raw| match raw {
            DYNAMIC => values.next().copied().map(GepIndex::Value),
            _ => Some(GepIndex::Constant(raw as i32)),
        })
    }

    /// A draft that steps from `base`, which points to values of type `element`.
    pub fn stepping(ir: &Ir, base: Value, element: Type, indices: &[GepIndex]) -> Draft<Self> {
        let (raw, values) = Self::encode(indices);
        let draft = Self::draft(base.ty(ir), base, &values);
        draft.attr("rawConstantIndices", raw).attr("elem_type", Attr::of_type(element))
    }

    /// The attribute and the operands that hold these indices.
    pub(super) fn encode(indices: &[GepIndex]) -> (Attr, Vec<Value>) {
        let mut values = Vec::new();
        let raw = Vec::from_iter(indices.iter().map(|&index| match index {
            GepIndex::Constant(constant) => constant.into(),
            GepIndex::Value(value) => {
                values.push(value);
                DYNAMIC
            }
        }));
        (Attr::dense_array(Type::I32, &raw), values)
    }

    fn raw(self, ir: &Ir) -> &'static [i64] {
        self.raw_indices(ir).as_dense_array().unwrap_or_default()
    }
}

const NO_WRAP: Syntax = Syntax {
    name: "flags",
    attrs: &["noWrapFlags"],
    parse: |p, state| {
        if p.peek() != b'%' {
            let bits = GEP_FLAGS.read(p.enum_body(&GEP_FLAGS)?).unwrap_or(0);
            state.set_attr("noWrapFlags", Attr::int(bits, Type::I32));
        }
        Ok(())
    },
    print: |p, op| {
        if let Some(bits @ 2..) = Gep(op).no_wrap(p.ir).as_int() {
            p.write(" ").enum_body(&GEP_FLAGS, bits as u32);
        }
    },
};

fn parse_indices(p: &mut Parser, state: &mut Parsed) -> Result {
    let mut raw = Vec::new();
    p.separated(|p| {
        let constant = p.eat_integer::<i32>()?;
        if constant.is_none() {
            state.group("dynamic_indices").operands.push(p.operand()?);
        }
        raw.push(constant.map_or(DYNAMIC, i64::from));
        Ok(())
    })?;
    state.set_attr("rawConstantIndices", Attr::dense_array(Type::I32, &raw));
    Ok(())
}

fn print_indices(p: &mut Printer, op: Op) {
    for (position, index) in Gep(op).indices(p.ir).enumerate() {
        p.text(if position > 0 { ", " } else { "" });
        match index {
            GepIndex::Constant(constant) => _ = p.number(constant),
            GepIndex::Value(value) => _ = p.value(value),
        }
    }
}

fn verify_gep(v: &Verifier, op: Gep) -> Result {
    if op.raw(v).iter().filter(|&&raw| raw == DYNAMIC).count() != op.dynamic_indices(v).len() {
        return Err(
            op.error(v, "expected as many dynamic indices as specified in 'rawConstantIndices'")
        );
    }
    let step = |outer: Type, (number, index)| match (*outer.kind(), index) {
        (TypeKind::LlvmArray { element, .. } | TypeKind::Vector { element, .. }, _) => Ok(element),
        _ if !is_struct(outer) => {
            Err(format!("type '{outer}' cannot be indexed (index #{number})"))
        }
        (_, GepIndex::Value(_)) => {
            Err(format!("expected index {number} indexing a struct to be constant"))
        }
        (_, GepIndex::Constant(field)) => member(outer, field.into())
            .ok_or_else(|| format!("index {number} indexing a struct is out of bounds")),
    };
    let reached = op.indices(v).enumerate().skip(1).try_fold(op.element(v), step);
    reached.map(drop).map_err(|why| op.error(v, why))
}
