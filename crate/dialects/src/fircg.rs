//! The ops that code generation uses in place of FIR's, with shapes and slices spread out.

use firlab_ir::{Coverage, Dialect, ops};

use crate::fir::rules::*;
use crate::rules::*;

pub(crate) static DIALECT: Dialect =
    Dialect { name: "fircg", coverage: Coverage::Complete, ops: &[OPS], enums: &[], attrs: &[] };

ops! { OPS;
    /// `fir.embox`, with each extent, bound and triplet as an operand.
    Embox = "fircg.ext_embox" {
        operands {
            memref: one(REFERENCE), shape: many(INTEGER), shift: many(INTEGER), slice: many(INTEGER),
            path: many(COORDINATE), substr: many(INTEGER), typeparams: many(INTEGER), source_box: opt(BOX),
        }
        results { boxed: one(BOX) }
        attrs { allocator_idx: opt(I32_ATTR) }
        format: "$memref (`(` $shape^ `)`)? (`origin` $shift^)? (`[` $slice^ `]`)? (`path` $path^)? \
                 (`substr` $substr^)? (`typeparams` $typeparams^)? (`source_box` $source_box^)? \
                 attr-dict `:` functional-type(operands, results)",
    }
    /// `fir.rebox`, with each extent, bound and triplet as an operand.
    Rebox = "fircg.ext_rebox" {
        operands {
            source: one(BOX), shape: many(INTEGER), shift: many(INTEGER), slice: many(INTEGER),
            path: many(COORDINATE), substr: many(INTEGER),
        }
        results { boxed: one(BOX) }
        format: "$source (`(` $shape^ `)`)? (`origin` $shift^)? (`[` $slice^ `]`)? (`path` $path^)? \
                 (`substr` $substr^)? attr-dict `:` functional-type(operands, results)",
    }
    /// `fir.array_coor`, with each extent, bound and triplet as an operand.
    ArrayCoor = "fircg.ext_array_coor" {
        operands {
            memref: one(REF_OR_BOX), shape: many(INTEGER), shift: many(INTEGER), slice: many(INTEGER),
            path: many(COORDINATE), indices: many(COORDINATE), typeparams: many(INTEGER),
        }
        results { address: one(REF) }
        format: "$memref (`(` $shape^ `)`)? (`origin` $shift^)? (`[` $slice^ `]`)? (`path` $path^)? `<` \
                 $indices `>` (`typeparams` $typeparams^)? attr-dict `:` functional-type(operands, results)",
    }
    /// `fir.declare`, kept for debug information, with each extent and bound as an operand.
    Declare = "fircg.ext_declare" {
        operands {
            memref: one(REF_OR_BOX), shape: many(INTEGER), shift: many(INTEGER), typeparams: many(INTEGER),
            dummy_scope: opt(DUMMY_SCOPE), storage: opt(REFERENCE),
        }
        results { variable: one(REF_OR_BOX) }
        attrs {
            storage_offset: one(STORAGE_OFFSET), uniq_name: one(BUILTIN_STRING), dummy_arg_no: opt(UI32_ATTR),
        }
        format: "$memref (`(` $shape^ `)`)? (`origin` $shift^)? (`typeparams` $typeparams^)? \
                 (`dummy_scope` $dummy_scope^ (`arg` $dummy_arg_no^)?)? \
                 (`storage` `(` $storage^ `[` $storage_offset `]` `)`)? \
                 attr-dict `:` functional-type(operands, results)",
    }
}
