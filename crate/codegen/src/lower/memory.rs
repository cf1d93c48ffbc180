//! Allocating memory, and moving values and descriptors in and out of it.

use firlab_abi::FirType;
use firlab_dialects::llvm::{self, FunctionType};
use firlab_dialects::{fir, fircg};
use firlab_ir::{Attr, Draft, Op, Point, Result, Type, Value};

use super::descriptor::Boxed;
use super::types::split_extents;
use super::{Lowering, Values, rules};

rules! {
    fir::Alloca => on_stack,
    fir::AllocMem => on_heap,
    fir::FreeMem => |l, op| {
        let free = FunctionType { inputs: &[Type::LLVM_PTR], result: None, variadic: false };
        l.call_library("free", free, &[l.operand(op, 0)]).insert(l);
        Ok(())
    },
    fir::Load => load,
    fir::Store => store,
    fir::CopyBytes => copy,
    fir::Prefetch => |l, op| {
        let flag = |on: bool| Attr::int(on, Type::I32);
        let draft = llvm::Prefetch::draft(l.operand(op, 0)).attr("hint", op.locality(l));
        draft.attr("rw", flag(op.rw(l))).attr("cache", flag(op.cache_type(l))).insert(l);
        Ok(())
    },
    fir::AddressOf => |l, op| {
        let symbol = op.symbol(l);
        let is_shared = l.device.as_ref().zip(symbol.as_symbol()).is_some_and(|(all, it)| all.contains(it));
        let address = if is_shared { l.shared_address(symbol) } else { l.address_of(symbol) };
        l.give(op, [address])
    },
    fircg::Declare => |l, op| l.give(op, [l.operand(op, 0)]),
}

/// What an allocation holds.
struct Request {
    ty: Type,
    /// The product of the constant extents that the LLVM type leaves out.
    scale: i64,
    extents: Values,
    len: Option<Value>,
}

impl Request {
    /// Refuses a size that is known to overflow.
    fn of(l: &mut Lowering, op: Op) -> Result<Self> {
        let ty = op.attr(l, "in_type").and_then(Attr::as_type).unwrap_or(Type::NONE);
        let extents = Values::from_slice(op.named_operands(l, "shape"));
        let len = op.named_operands(l, "typeparams").first().copied();
        let len = len.filter(|_| ty.unwrap_array().has_dynamic_len());
        let fixed = split_extents(ty).1.iter().flatten().map(|&extent| i128::from(extent));
        let scale = fixed.fold(1, i128::saturating_mul);
        let mut bytes = Some(scale.saturating_mul(l.fixed_size(ty)?.into()));
        for &factor in extents.iter().chain(&len) {
            let known = l.get(factor).constant_int(l);
            bytes = bytes.zip(known).map(|(bytes, factor)| bytes.saturating_mul(factor.max(0)));
        }
        match i64::try_from(scale) {
            Ok(scale) if bytes.is_none_or(|bytes| bytes <= i64::MAX.into()) => {
                Ok(Self { ty, scale, extents, len })
            }
            _ => Err(
                l.error(format_args!("cannot allocate {ty:#}: its size does not fit in 63 bits"))
            ),
        }
    }

    /// Multiplies by the extents that the LLVM type leaves out, with any constant on the right.
    fn times_extents(&self, l: &mut Lowering, mut size: Value) -> Value {
        if self.scale != 1 {
            let scale = l.i64(self.scale);
            size = product(l, size, scale);
        }
        self.extents.iter().fold(size, |size, &extent| {
            let extent = l.index(extent);
            product(l, size, extent)
        })
    }
}

fn product(l: &mut Lowering, lhs: Value, rhs: Value) -> Value {
    if lhs.constant(l).is_some() && rhs.constant(l).is_none() {
        l.mul(rhs, lhs)
    } else {
        l.mul(lhs, rhs)
    }
}

impl Lowering<'_, '_> {
    /// The start of the function, where what has a fixed size is allocated once.
    fn prologue(&self) -> Option<Point> {
        Some(Point::start(self, self.function.as_ref()?.entry))
    }

    /// Room for a descriptor, unless this is not in a function.
    pub fn descriptor_slot(&mut self, layout: Type) -> Option<Value> {
        Some(self.at(self.prologue()?, |l| {
            let draft = llvm::Alloca::draft(Type::LLVM_PTR, l.int(1, Type::I32));
            let draft = draft.attr("elem_type", Attr::of_type(layout));
            draft.attr("alignment", Attr::int(8, Type::I64)).value(l)
        }))
    }

    fn copy_bytes(&mut self, def: Draft, volatile: bool, tag: Option<Attr>) {
        self.insert(def.attr("isVolatile", Attr::bool(volatile)).attr("tbaa", tag));
    }

    fn copy_descriptor(&mut self, op: Op, from: Boxed, to: Value, volatile: bool) -> Result {
        let size = self.descriptor_size(from)?;
        let tag = op.attr(self, "tbaa").or_else(|| self.descriptor_tag());
        let draft = llvm::Memcpy::draft(to, from.value, size).untyped();
        self.copy_bytes(draft.attr("access_groups", op.attr(self, "accessGroups")), volatile, tag);
        Ok(())
    }
}

fn on_stack(l: &mut Lowering, op: fir::Alloca) -> Result {
    let request = Request::of(l, *op)?;
    let is_fixed = request.scale == 1 && request.extents.is_empty();
    let constant = request.len.map_or(Some(Attr::int(1, Type::I64)), |len| {
        Some(l.get(len)).filter(|len| len.ty(l) == Type::I64)?.constant(l)
    });
    let (point, count) = match (constant.filter(|_| is_fixed), l.prologue()) {
        (Some(count), Some(start)) => (start, l.at(start, |l| l.constant(count, Type::I64))),
        _ => {
            let each = match request.len {
                Some(len) => l.index(len),
                None => l.i64(1),
            };
            (l.point, request.times_extents(l, each))
        }
    };
    let draft = llvm::Alloca::draft(Type::LLVM_PTR, count)
        .attr("elem_type", Attr::of_type(l.stored_type(request.ty)?))
        .attr("bindc_name", op.bindc_name(l))
        .flag("pinned", op.pinned(l));
    let address = l.at(point, |l| draft.value(l));
    l.give(op, [address])
}

fn on_heap(l: &mut Lowering, op: fir::AllocMem) -> Result {
    let request = Request::of(l, *op)?;
    let each = l.fixed_size(request.ty)?;
    let mut size = l.i64(each);
    if request.scale != 1 {
        let scale = l.i64(request.scale);
        size = l.mul(size, scale);
    }
    for &factor in request.len.iter().chain(&request.extents) {
        let factor = l.index(factor);
        size = l.mul(size, factor);
    }
    // An empty array is allocated too, and `malloc(0)` may give null.
    let (is_positive, one) = (l.icmp_with("sgt", size, 0), l.i64(1));
    let size = l.choose(is_positive, size, one);
    let malloc =
        FunctionType { inputs: &[Type::I64], result: Some(Type::LLVM_PTR), variadic: false };
    let address = l.call_library("malloc", malloc, &[size]).attrs(op.attrs(l)).value(l);
    l.give(op, [address])
}

/// Gives a load or store what the old op said of the access.
fn like<H>(l: &mut Lowering, draft: Draft<H>, op: Op, address: Value) -> Draft<H> {
    let tag = op.attr(l, "tbaa").or_else(|| l.data_tag(address.ty(l).unwrap_ref()));
    let draft = draft.attr("tbaa", tag).attr("access_groups", op.attr(l, "accessGroups"));
    draft
        .flag("volatile_", address.ty(l).is_volatile())
        .attr("nontemporal", op.attr(l, "nontemporal"))
}

/// Loading a box copies its descriptor, since the one in memory may change.
fn load(l: &mut Lowering, op: fir::Load) -> Result {
    let (address, ty) = (op.memref(l), op.value(l).ty(l));
    let layout = l.stored_type(ty)?;
    let value = match ty.is_box().then(|| l.descriptor_slot(layout)).flatten() {
        Some(copy) => {
            let from = l.boxed(address)?;
            l.copy_descriptor(*op, from, copy, address.ty(l).is_volatile())?;
            copy
        }
        None => like(l, llvm::Load::draft(layout, l.get(address)), *op, address).value(l),
    };
    l.give(op, [value])
}

fn store(l: &mut Lowering, op: fir::Store) -> Result {
    let (value, address) = (op.value(l), op.memref(l));
    if value.ty(l).is_box() {
        let from = l.boxed(value)?;
        return l.copy_descriptor(*op, from, l.get(address), address.ty(l).is_volatile());
    }
    like(l, llvm::Store::draft(l.get(value), l.get(address)), *op, address).insert(l);
    Ok(())
}

fn copy(l: &mut Lowering, op: fir::CopyBytes) -> Result {
    let (source, destination) = (op.source(l), op.destination(l));
    let ty = source.ty(l).unwrap_ref();
    let size = l.fixed_size(ty)?;
    let (to, from, size) = (l.get(destination), l.get(source), l.i64(size));
    let draft = match op.no_overlap(l) {
        true => llvm::Memcpy::draft(to, from, size).untyped(),
        false => llvm::Memmove::draft(to, from, size).untyped(),
    };
    let (volatile, tag) =
        (source.ty(l).is_volatile() || destination.ty(l).is_volatile(), l.data_tag(ty));
    l.copy_bytes(draft, volatile, tag);
    Ok(())
}
