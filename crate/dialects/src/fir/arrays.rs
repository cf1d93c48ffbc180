//! Shapes, sections, element addresses, and arrays as values.

use firlab_ir::{Ir, Value, ops};

use super::memory::{reads_memref, writes_memref};
use super::rules::*;
use super::{simplify, verify};
use crate::rules::*;

const ELEMENT: &str = "$sequence `,` $indices (`typeparams` $typeparams^)? attr-dict `:` functional-type(operands, results)";

ops! { OPS;
    /// Gathers one extent per dimension into the shape of an array.
    Shape = "fir.shape" {
        operands { extents: many(INTEGER) }
        results { shape: one(SHAPE) }
        traits { NO_MEMORY_EFFECT }
        format: FUNCTIONAL,
        verify: verify::shape,
    }
    /// Gathers a lower bound and an extent per dimension.
    ShapeShift = "fir.shape_shift" {
        operands { pairs: many(INTEGER) }
        results { shape: one(SHAPE_SHIFT) }
        traits { NO_MEMORY_EFFECT }
        format: FUNCTIONAL,
        verify: verify::shape_shift,
    }
    /// Gathers one lower bound per dimension.
    Shift = "fir.shift" {
        operands { origins: many(INTEGER) }
        results { shift: one(SHIFT) }
        traits { NO_MEMORY_EFFECT }
        format: FUNCTIONAL,
        verify: verify::shift,
    }
    /// Whether an extent is the last one of an assumed-size array.
    IsAssumedSizeExtent = "fir.is_assumed_size_extent" {
        operands { extent: one(INTEGER) }
        results { answer: one(BOOL_LIKE) }
        traits { NO_MEMORY_EFFECT }
        patterns { simplify::extent_is_assumed }
        format: FUNCTIONAL,
    }
    /// The unknown last extent of an assumed-size array.
    AssumedSizeExtent = "fir.assumed_size_extent" {
        results { extent: one(INDEX) }
        traits { NO_MEMORY_EFFECT }
        format: "attr-dict `:` type(results)",
    }
    /// An array section: a triplet per dimension, then perhaps components and a substring.
    Slice = "fir.slice" {
        operands { triples: many(INTEGER), fields: many(COMPONENT), substr: many(INTEGER) }
        results { slice: one(SLICE) }
        traits { NO_MEMORY_EFFECT }
        format: "$triples (`path` $fields^)? (`substr` $substr^)? attr-dict `:` functional-type(operands, results)",
        verify: verify::slice,
    }
    /// The address of an array element, from Fortran subscripts.
    ArrayCoor = "fir.array_coor" {
        operands {
            memref: one(REF_OR_BOX), shape: opt(SHAPE_OR_SHIFT), slice: opt(SLICE), indices: many(COORDINATE),
            typeparams: many(INTEGER),
        }
        results { address: one(REF) }
        traits { NO_MEMORY_EFFECT }
        patterns { simplify::index_past_box }
        format: "$memref (`(` $shape^ `)`)? (`[` $slice^ `]`)? $indices (`typeparams` $typeparams^)? \
                 attr-dict `:` functional-type(operands, results)",
        verify: verify::array_in_memory,
    }
    /// Takes an array in memory as a value, as it is before an assignment.
    ArrayLoad = "fir.array_load" {
        operands { memref: one(REF_OR_BOX), shape: opt(SHAPE_OR_SHIFT), slice: opt(SLICE), typeparams: many(INTEGER) }
        results { sequence: one(SEQUENCE) }
        format: "$memref (`(` $shape^ `)`)? (`[` $slice^ `]`)? (`typeparams` $typeparams^)? \
                 attr-dict `:` functional-type(operands, results)",
        verify: verify::array_in_memory,
        effects: reads_memref,
    }
    /// One element of an array value.
    ArrayFetch = "fir.array_fetch" {
        operands { sequence: one(SEQUENCE), indices: many(COORDINATE), typeparams: many(INTEGER) }
        results { element: one(ANY) }
        traits { NO_MEMORY_EFFECT }
        format: ELEMENT,
        verify: verify::array_element,
    }
    /// The address of one element of an array value.
    ArrayAccess = "fir.array_access" {
        operands { sequence: one(SEQUENCE), indices: many(COORDINATE), typeparams: many(INTEGER) }
        results { element: one(REF) }
        traits { NO_MEMORY_EFFECT }
        format: ELEMENT,
        verify: verify::array_element,
    }
    /// The address of one element, and the array value once it is written.
    ArrayModify = "fir.array_modify" {
        operands { sequence: one(SEQUENCE), indices: many(COORDINATE), typeparams: many(INTEGER) }
        results { element: one(REF), updated: one(SEQUENCE) }
        traits { NO_MEMORY_EFFECT }
        format: ELEMENT,
        verify: verify::array_modify,
    }
    /// An array value with one element replaced.
    ArrayUpdate = "fir.array_update" {
        operands { sequence: one(SEQUENCE), merge: one(ANY), indices: many(COORDINATE), typeparams: many(INTEGER) }
        results { updated: one(SEQUENCE) }
        traits { NO_MEMORY_EFFECT }
        format: "$sequence `,` $merge `,` $indices (`typeparams` $typeparams^)? attr-dict `:` functional-type(operands, results)",
        verify: verify::array_update,
    }
    /// An array value once an element was written through its address.
    ArrayAmend = "fir.array_amend" {
        operands { sequence: one(SEQUENCE), memref: one(REF) }
        results { updated: one(SEQUENCE) }
        traits { NO_MEMORY_EFFECT }
        format: "$sequence `,` $memref attr-dict `:` functional-type(operands, results)",
    }
    /// Writes the changed elements of an array value back to memory.
    ArrayMergeStore = "fir.array_merge_store" {
        operands {
            original: one(SEQUENCE), sequence: one(SEQUENCE), memref: one(REF_OR_BOX), slice: opt(SLICE),
            typeparams: many(INTEGER),
        }
        format: "$original `,` $sequence `to` $memref (`[` $slice^ `]`)? (`typeparams` $typeparams^)? \
                 attr-dict `:` type(operands)",
        verify: verify::array_merge_store,
        effects: writes_memref,
    }
}

impl ShapeShift {
    pub fn origins(self, ir: &Ir) -> impl Iterator<Item = Value> {
        self.pairs(ir).iter().copied().step_by(2)
    }

    pub fn extents(self, ir: &Ir) -> impl Iterator<Item = Value> {
        self.pairs(ir).iter().copied().skip(1).step_by(2)
    }
}

/// The lower bounds that went into a `fir.shape_shift` or `fir.shift`.
pub fn lower_bounds(ir: &Ir, shape: Value) -> Option<Vec<Value>> {
    let shift = shape.defined_by::<Shift>(ir).map(|shift| shift.origins(ir).to_vec());
    shift.or_else(|| Some(shape.defined_by::<ShapeShift>(ir)?.origins(ir).collect()))
}

/// The extents that went into a `fir.shape` or `fir.shape_shift`.
pub fn extents(ir: &Ir, shape: Value) -> Option<Vec<Value>> {
    let plain = shape.defined_by::<Shape>(ir).map(|shape| shape.extents(ir).to_vec());
    plain.or_else(|| Some(shape.defined_by::<ShapeShift>(ir)?.extents(ir).collect()))
}
