//! ALLOCATE, DEALLOCATE and MOVE_ALLOC, for allocatables and pointers alike.

use firlab_abi::descriptor::{Field, MAX_RANK};
use firlab_abi::{Attribute, Category, TypeCode};

use crate::assign::take_bounds;
use crate::cuda::reaching;
use crate::derived::{self, between, derived_scalar};
use crate::elements::set_text;
use crate::{Array, Machine, Ptr, Result, Stop, entries};

/// The entries that give a descriptor a type and a rank, and no address.
macro_rules! establish {
    (intrinsic $how:ident) => {
        |m: &mut dyn Machine, at, category: i32, kind, rank| {
            let category = Category::ALL.get(category as usize).unwrap_or(&Category::Derived);
            $how(m, at, Array::of(*category, kind)?, rank)
        }
    };
    (character $how:ident) => {
        |m: &mut dyn Machine, at, length: i64, kind, rank| {
            let mut scalar = Array::of(Category::Character, kind)?;
            scalar.elem_len = scalar.elem_len.saturating_mul(length.max(0) as u64);
            $how(m, at, scalar, rank)
        }
    };
    (derived $how:ident) => {
        |m: &mut dyn Machine, at, ty, rank| {
            derived_scalar(m, ty).and_then(|scalar| $how(m, at, scalar, rank))
        }
    };
}

entries! { ENTRIES:
    "_FortranAAllocatableInitIntrinsic" => establish!(intrinsic allocatable),
    "_FortranAAllocatableInitCharacter" => establish!(character allocatable),
    "_FortranAAllocatableInitDerived" => establish!(derived allocatable),
    "_FortranAAllocatableInitIntrinsicForAllocate" => establish!(intrinsic if_unallocated),
    "_FortranAAllocatableInitCharacterForAllocate" => establish!(character if_unallocated),
    "_FortranAAllocatableInitDerivedForAllocate" => establish!(derived if_unallocated),
    "_FortranAPointerNullifyIntrinsic" => establish!(intrinsic pointer),
    "_FortranAPointerNullifyCharacter" => establish!(character pointer),
    "_FortranAPointerNullifyDerived" => establish!(derived pointer),
    "_FortranAAllocatableSetBounds" => set_bounds,
    "_FortranAPointerSetBounds" => set_bounds,
    "_FortranAAllocatableSetDerivedLength" => set_length,
    "_FortranAPointerSetDerivedLength" => set_length,
    "_FortranAAllocatableApplyMold" => apply_mold,
    "_FortranAPointerApplyMold" => apply_mold,
    "_FortranAAllocatableAllocate" => |m: &mut dyn Machine, at, _stream: Ptr, stat| allocate(m, at, Ptr::NULL, stat),
    "_FortranAPointerAllocate" => |m: &mut dyn Machine, at, stat| allocate(m, at, Ptr::NULL, stat),
    "_FortranAAllocatableAllocateSource" => allocate,
    "_FortranAPointerAllocateSource" => allocate,
    "_FortranAAllocatableDeallocate" => |m: &mut dyn Machine, at, stat| deallocate(m, at, None, stat),
    "_FortranAPointerDeallocate" => |m: &mut dyn Machine, at, stat| deallocate(m, at, None, stat),
    "_FortranAAllocatableDeallocatePolymorphic" => |m: &mut dyn Machine, at, ty, stat| deallocate(m, at, Some(ty), stat),
    "_FortranAPointerDeallocatePolymorphic" => |m: &mut dyn Machine, at, ty, stat| deallocate(m, at, Some(ty), stat),
    "_FortranAAllocatableDeallocateNoFinal" => |m: &mut dyn Machine, at| {
        let mut array = Array::read(m, at)?;
        derived::release(m, &array)?;
        m.free(array.base())?;
        reset(m, &mut array, None)
    },
    "_FortranAMoveAlloc" => move_alloc,
}

/// Whether the statement has STAT=, and the descriptor of its ERRMSG=.
pub(crate) type Stat = (bool, Ptr);
/// A value of STAT=, and its message.
type Failure = (i32, &'static str);

const UNALLOCATED: Failure = (11, "Base address is null");
const ALLOCATED: Failure = (12, "Base address is not null");
const NO_MEMORY: Failure = (19, "Memory allocation failed");
const SAME: Failure = (109, "MOVE_ALLOC passed the same address as to and from");
const PARTIAL: Failure =
    (110, "DEALLOCATE of a pointer that is not the whole content of a pointer ALLOCATE");

fn fail(m: &mut dyn Machine, (code, message): Failure, (has_stat, errmsg): Stat) -> Result<i32> {
    if !has_stat {
        return Err(Stop::fatal(message));
    } else if let Some(errmsg) = Array::optional_operand(m, errmsg)? {
        set_text(m, errmsg.base(), errmsg.elem_len, message.as_bytes())?;
    }
    Ok(code)
}

fn establish(m: &mut dyn Machine, at: Ptr, scalar: Array, rank: i32, how: Attribute) -> Result {
    let mut array = scalar.shaped(&[0; MAX_RANK][..(rank as usize).min(MAX_RANK)]);
    array.attribute = how as u8;
    array.store_at(m, at).map(drop)
}

fn allocatable(m: &mut dyn Machine, at: Ptr, scalar: Array, rank: i32) -> Result {
    establish(m, at, scalar, rank, Attribute::Allocatable)
}

fn pointer(m: &mut dyn Machine, at: Ptr, scalar: Array, rank: i32) -> Result {
    establish(m, at, scalar, rank, Attribute::Pointer)
}

fn if_unallocated(m: &mut dyn Machine, at: Ptr, scalar: Array, rank: i32) -> Result {
    if m.read_ptr(at)?.is_null() { allocatable(m, at, scalar, rank) } else { Ok(()) }
}

/// An allocatable that is allocated stays as it is, for ALLOCATE to report.
fn is_taken(array: &Array) -> bool {
    array.is_allocated() && array.is(Attribute::Allocatable)
}

fn change(m: &mut dyn Machine, at: Ptr, how: &dyn Fn(&mut Array)) -> Result {
    let mut array = Array::read(m, at)?;
    if !is_taken(&array) {
        how(&mut array);
    }
    array.store(m)
}

fn set_bounds(m: &mut dyn Machine, at: Ptr, dim: i32, lower: i64, upper: i64) -> Result {
    change(m, at, &|array| {
        if let Some(dim) = array.dims.get_mut(dim as usize) {
            *dim = between(lower, upper);
        }
    })
}

fn set_length(m: &mut dyn Machine, at: Ptr, which: i32, length: i64) -> Result {
    let rank = Array::read(m, at)?.rank();
    m.write_int(at + Field::LenParam(which as u8 as usize).offset(rank), 8, length)
}

fn apply_mold(m: &mut dyn Machine, at: Ptr, mold: Ptr) -> Result {
    let mold = Array::read(m, mold)?;
    change(m, at, &|array| {
        array.take_type(&mold);
        take_bounds(array, &mold);
    })
}

pub(crate) fn allocate(m: &mut dyn Machine, at: Ptr, source: Ptr, stat: Stat) -> Result<i32> {
    let mut array = Array::read(m, at)?;
    let source = source.present().map(|at| Array::operand(m, at)).transpose()?;
    if is_taken(&array) {
        return fail(m, ALLOCATED, stat);
    }
    array.elem_len = (array.elem_len as i64).max(0) as u64;
    let Some(base) = m.allocate_in(array.space(), array.size())? else {
        return fail(m, NO_MEMORY, stat);
    };
    array.base_addr = base.0;
    array.pack_strides(array.elem_len as i64);
    array.store(m)?;
    if source.is_none() && array.derived().is_null() {
        return Ok(0);
    }
    reaching(m, &array, source.as_ref(), &mut |m| match &source {
        Some(source) => {
            array.require_conforming(source, "what ALLOCATE allocates and its SOURCE=")?;
            derived::deep_copy(m, &array, source)
        }
        None => derived::initialize(m, &array),
    })?;
    Ok(0)
}

/// `declared` is the type that a polymorphic object goes back to.
pub(crate) fn deallocate(
    m: &mut dyn Machine,
    at: Ptr,
    declared: Option<Ptr>,
    stat: Stat,
) -> Result<i32> {
    let mut array = Array::read(m, at)?;
    if !array.is_allocated() {
        return fail(m, UNALLOCATED, stat);
    } else if m.heap_size(array.base())? != Some(array.size()) && array.is(Attribute::Pointer) {
        return fail(m, PARTIAL, stat);
    }
    derived::destroy(m, &array)?;
    m.free(array.base())?;
    reset(m, &mut array, declared).map(|()| 0)
}

fn reset(m: &mut dyn Machine, array: &mut Array, declared: Option<Ptr>) -> Result {
    array.base_addr = 0;
    if let Some(declared) = declared {
        array.take_type(&derived_scalar(m, declared)?);
        if declared.is_null() {
            array.type_code = TypeCode::OTHER;
        }
    }
    array.store(m)
}

fn move_alloc(m: &mut dyn Machine, to: Ptr, from: Ptr, declared: Ptr, stat: Stat) -> Result<i32> {
    let (mut to, mut from) = (Array::read(m, to)?, Array::read(m, from)?);
    if from.is_allocated() && to.base() == from.base() {
        return fail(m, SAME, stat);
    }
    // `from` may be a component of `to`, so it lets go first.
    let (old, moved) = (to.clone(), from.clone());
    let is_unlimited = declared.is_null() && from.addendum.is_some() && from.derived().is_null();
    reset(m, &mut from, (is_unlimited || !declared.is_null()).then_some(declared))?;
    if old.is_allocated() {
        derived::destroy(m, &old)?;
        m.free(old.base())?;
    }
    to.base_addr = moved.base_addr;
    if moved.is_allocated() {
        to.take_type(&moved);
        to.dims = moved.descriptor.dims;
    }
    to.store(m).map(|()| 0)
}
