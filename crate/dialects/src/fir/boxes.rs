//! Making descriptors, and reading their fields.

use firlab_ir::{Access, AttrRule, Effects, Ir, Op, Resource, Syntax, ops};

use super::rules::*;
use super::{simplify, verify};
use crate::effects;
use crate::rules::*;

const BOX_FIELD: AttrRule =
    enum_rule!(super::BOX_FIELD, I32, "allowed 32-bit signless integer cases: 0, 1");
const LOWER_BOUNDS: AttrRule =
    enum_rule!(super::LOWER_BOUNDS, I32, "Describes how to modify lower bounds");
const HEURISTICS: AttrRule =
    enum_rule!(super::PACK_HEURISTICS, "").or(once!(super::PACK_HEURISTICS.attr(0)));
const AFFINE_MAP: AttrRule =
    AttrRule::new("AffineMap attribute", |attr| attr.as_opaque("affine_map").is_some());
const SAFE_COPY: AttrRule =
    AttrRule::new("array of SafeTempArrayCopyAttr attributes with at least 1 elements", |attr| {
        matches!(attr.as_array(), Some([_, ..]))
    });

ops! { OPS;
    /// Makes a descriptor for memory, given its shape, section and lengths.
    Embox = "fir.embox" {
        operands {
            memref: one(REFERENCE), shape: opt(ANY_SHAPE), slice: opt(SLICE), typeparams: many(INTEGER),
            source_box: opt(BOX),
        }
        results { boxed: one(BOX) }
        attrs { access_map = "accessMap": opt(AFFINE_MAP), allocator_idx: opt(I32_ATTR) }
        traits { NO_MEMORY_EFFECT }
        format: "$memref (`(` $shape^ `)`)? (`[` $slice^ `]`)? (`typeparams` $typeparams^)? \
                 (`source_box` $source_box^)? (`map` $access_map^)? attr-dict `:` functional-type(operands, results)",
        verify: verify::embox,
    }
    /// Makes a descriptor from another: a section of it, or with other bounds or attributes.
    Rebox = "fir.rebox" {
        operands { source: one(BOX), shape: opt(SHAPE_OR_SHIFT), slice: opt(SLICE) }
        results { boxed: one(BOX) }
        traits { NO_MEMORY_EFFECT }
        format: "$source (`(` $shape^ `)`)? (`[` $slice^ `]`)? attr-dict `:` functional-type(operands, results)",
        verify: verify::rebox,
    }
    /// Copies a descriptor whose rank is only known at run time, and may reset its lower bounds.
    ReboxAssumedRank = "fir.rebox_assumed_rank" {
        operands { source: one(LEGAL_REF_OR_BOX) }
        results { boxed: one(BOX) }
        attrs { lbs_modifier: one(LOWER_BOUNDS) }
        format: "$source `lbs` $lbs_modifier attr-dict `:` functional-type(operands, results)",
        verify: verify::rebox_assumed_rank,
        effects: effects::reads_box_address,
    }
    /// Pairs the address of a string with its length.
    EmboxChar = "fir.emboxchar" {
        operands { memref: one(REFERENCE), length: one(INTEGER) }
        results { boxed: one(BOXCHAR) }
        traits { NO_MEMORY_EFFECT }
        format: "$memref `,` $length attr-dict `:` functional-type(operands, results)",
        verify: verify::emboxchar,
    }
    /// Pairs a procedure with the variables of its host.
    EmboxProc = "fir.emboxproc" {
        operands { function: one(FUNCTION), host: opt(REF) }
        results { boxed: one(BOXPROC) }
        traits { NO_MEMORY_EFFECT }
        format: "$function (`,` $host^)? attr-dict `:` functional-type(operands, results)",
        verify: verify::emboxproc,
    }
    /// The address and length of a string.
    UnboxChar = "fir.unboxchar" {
        operands { boxed: one(BOXCHAR) }
        results { address: one(REF), length: one(INTEGER) }
        traits { NO_MEMORY_EFFECT }
        format: FUNCTIONAL,
    }
    /// A procedure and the variables of its host.
    UnboxProc = "fir.unboxproc" {
        operands { boxed: one(BOXPROC) }
        results { function: one(FUNCTION), host: one(REF) }
        traits { NO_MEMORY_EFFECT }
        format: FUNCTIONAL,
        result_name: |_, _: Op, names: &mut String| names.push_str(",refTuple"),
        verify: verify::unboxproc,
    }
    /// The address that a descriptor holds.
    BoxAddr = "fir.box_addr" {
        operands { boxed: one(ANY_BOX) }
        results { address: one(CODE_OR_DATA) }
        traits { NO_MEMORY_EFFECT }
        format: FUNCTIONAL,
        fold: simplify::address_of_fresh_box,
    }
    /// The length of a string.
    BoxCharLen = "fir.boxchar_len" {
        operands { boxed: one(BOXCHAR) }
        results { length: one(INTEGER) }
        traits { NO_MEMORY_EFFECT }
        format: FUNCTIONAL,
        fold: simplify::length_of_fresh_boxchar,
    }
    /// The host variables of an internal procedure.
    BoxProcHost = "fir.boxproc_host" {
        operands { boxed: one(BOXPROC) }
        results { host: one(REF) }
        traits { NO_MEMORY_EFFECT }
        format: FUNCTIONAL,
    }
    /// The size of one element in bytes.
    BoxEleSize = "fir.box_elesize" {
        operands { boxed: one(BOX) }
        results { size: one(INTEGER) }
        traits { NO_MEMORY_EFFECT }
        format: FUNCTIONAL,
    }
    /// Whether a descriptor is that of an allocatable.
    BoxIsAlloc = "fir.box_isalloc" {
        operands { boxed: one(PLAIN_BOX) }
        results { answer: one(BOOL_LIKE) }
        traits { NO_MEMORY_EFFECT }
        format: FUNCTIONAL,
    }
    /// Whether a descriptor has a rank above zero.
    BoxIsArray = "fir.box_isarray" {
        operands { boxed: one(PLAIN_BOX) }
        results { answer: one(BOOL_LIKE) }
        traits { NO_MEMORY_EFFECT }
        format: FUNCTIONAL,
    }
    /// Whether a descriptor is that of a pointer.
    BoxIsPtr = "fir.box_isptr" {
        operands { boxed: one(PLAIN_BOX) }
        results { answer: one(BOOL_LIKE) }
        traits { NO_MEMORY_EFFECT }
        format: FUNCTIONAL,
    }
    /// A descriptor's CFI type code.
    BoxTypeCode = "fir.box_typecode" {
        operands { boxed: one(BOX) }
        results { code: one(INTEGER) }
        traits { NO_MEMORY_EFFECT }
        format: FUNCTIONAL,
    }
    /// The type descriptor in a descriptor's addendum.
    BoxTypeDesc = "fir.box_tdesc" {
        operands { boxed: one(BOX) }
        results { descriptor: one(TYPE_DESC) }
        traits { NO_MEMORY_EFFECT }
        format: FUNCTIONAL,
    }
    /// How many elements a descriptor describes.
    BoxTotalElements = "fir.box_total_elements" {
        operands { boxed: one(ANY_BOX) }
        results { count: one(INTEGER) }
        traits { NO_MEMORY_EFFECT }
        patterns { simplify::elements_of_scalar }
        format: FUNCTIONAL,
    }
    /// Whether a descriptor is that of an assumed-size array.
    IsAssumedSize = "fir.is_assumed_size" {
        operands { boxed: one(BOX) }
        results { answer: one(BOOL_LIKE) }
        traits { NO_MEMORY_EFFECT }
        format: FUNCTIONAL,
    }
    /// Whether an optional argument was given.
    IsPresent = "fir.is_present" {
        operands { value: one(REF_OR_BOX_LIKE) }
        results { answer: one(BOOL_LIKE) }
        traits { NO_MEMORY_EFFECT }
        format: FUNCTIONAL,
    }
    /// What is passed for an optional argument that is not given.
    Absent = "fir.absent" {
        results { value: one(REF_OR_BOX_LIKE) }
        traits { NO_MEMORY_EFFECT }
        format: "type($value) attr-dict",
    }
    /// The lower bound, extent and byte stride of one dimension, counted from zero.
    BoxDims = "fir.box_dims" {
        operands { boxed: one(BOX), dim: one(INTEGER) }
        results { lower_bound: one(INDEX), extent: one(INDEX), byte_stride: one(INDEX) }
        traits { NO_MEMORY_EFFECT }
        format: "$boxed `,` $dim attr-dict `:` functional-type(operands, results)",
    }
    /// The rank in a descriptor.
    BoxRank = "fir.box_rank" {
        operands { boxed: one(BOX_OR_ADDRESS) }
        results { rank: one(INTEGER) }
        format: FUNCTIONAL,
        effects: effects::reads_box_address,
    }
    /// The address of a field of a descriptor in memory.
    BoxOffset = "fir.box_offset" {
        operands { box_ref: one(REFERENCE) }
        results { address: one(REF_OR_RAW) }
        attrs { field: one(BOX_FIELD) }
        traits { NO_MEMORY_EFFECT }
        format: "$box_ref $field attr-dict `:` functional-type(operands, results)",
        verify: verify::box_offset,
    }
    /// Whether the elements lie next to each other, in the first dimension or in all.
    IsContiguousBox = "fir.is_contiguous_box" {
        operands { boxed: one(ANY_BOX) }
        results { answer: one(I1) }
        attrs { innermost: flag(UNIT) }
        traits { NO_MEMORY_EFFECT }
        patterns { simplify::scalar_is_contiguous }
        format: "$boxed (`innermost` $innermost^):(`whole`)? attr-dict `:` functional-type(operands, results)",
    }
    /// Copies an array into a contiguous temporary, unless it is contiguous already.
    PackArray = "fir.pack_array" {
        operands { array: one(BOXED_ARRAY), typeparams: many(INTEGER) }
        results { result: one(BOXED_ARRAY) }
        attrs {
            stack: flag(UNIT), innermost: flag(UNIT), no_copy: flag(UNIT), max_size: opt(UI64_ATTR),
            max_element_size: opt(UI64_ATTR), min_stride: opt(UI64_ATTR), heuristics: one(HEURISTICS),
            is_safe: opt(SAFE_COPY),
        }
        format: "$array (`stack` $stack^):(`heap`)? (`innermost` $innermost^):(`whole`)? (`no_copy` $no_copy^)? \
                 (`constraints` custom<limits>^)? (`heuristics` $heuristics^)? (`typeparams` $typeparams^)? \
                 (`is_safe` $is_safe^)? attr-dict `:` functional-type(operands, results)",
        syntax: [LIMITS],
        same_type: ["array", "result"],
        verify: verify::pack_array,
        effects: packs,
    }
    /// Copies back and frees the temporary of a `fir.pack_array`, if it made one.
    UnpackArray = "fir.unpack_array" {
        operands { temp: one(BOXED_ARRAY), original: one(BOXED_ARRAY) }
        attrs { stack: flag(UNIT), no_copy: flag(UNIT), is_safe: opt(SAFE_COPY) }
        traits { SAME_OPERAND_TYPES }
        format: "$temp `to` $original (`stack` $stack^):(`heap`)? (`no_copy` $no_copy^)? (`is_safe` $is_safe^)? \
                 attr-dict `:` type($original)",
        verify: verify::unpack_array,
        effects: packs,
    }
}

fn packs(ir: &Ir, op: Op, effects: &mut Effects) {
    let (memory, copy) = if op.is::<PackArray>(ir) {
        (Access::Allocate, Access::Read)
    } else {
        (Access::Free, Access::Write)
    };
    effects.add_to(
        if op.attr(ir, "stack").is_some() { Resource::Stack } else { Resource::Memory },
        memory,
        None,
    );
    if op.attr(ir, "no_copy").is_none() {
        effects.add(copy, None);
    }
}

/// `{max_size = 100 : ui64, …}`
const LIMITS: Syntax = Syntax {
    name: "limits",
    attrs: &["max_size", "max_element_size", "min_stride"],
    parse: |p, state| p.raw_attr_dict(state),
    print: |p, op| {
        let given = |&name| Some(firlab_ir::NamedAttr { name, value: op.attr(p.ir, name)? });
        let limits = Vec::from_iter(LIMITS.attrs.iter().filter_map(given));
        p.write(" {").entries(&limits).write("}");
    },
};
