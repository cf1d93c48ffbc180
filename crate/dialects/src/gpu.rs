//! The gpu dialect: device code, and launching it.

use firlab_ir::{Coverage, Dialect, ops};

use crate::rules::*;

pub(crate) static DIALECT: Dialect =
    Dialect { name: "gpu", coverage: Coverage::Partial, ops: &[OPS], enums: &[], attrs: &[] };

ops! { OPS;
    /// Holds the functions and globals that live on the device.
    Module = "gpu.module" {
        attrs { sym_name: one(SYMBOL_NAME), targets: opt(ARRAY) }
        regions { body = "bodyRegion": one }
        traits { ISOLATED, SYMBOL, SYMBOL_TABLE, NO_TERMINATOR, SINGLE_BLOCK, NO_REGION_ARGUMENTS, GRAPH_REGION }
        format: "$sym_name ($targets^)? attr-dict-with-keyword $body",
    }
}
