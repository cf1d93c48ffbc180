//! The vector dialect, as far as CUDA Fortran's atomic operations on pairs and quadruples use it.

use firlab_ir::{Coverage, Dialect, Result, TypeKind, TypeRule, Verifier, ops};

use crate::rules::*;

pub(crate) static DIALECT: Dialect =
    Dialect { name: "vector", coverage: Coverage::Partial, ops: &[OPS], enums: &[], attrs: &[] };

const VECTOR: TypeRule =
    TypeRule::new("vector of any type values", |ty| matches!(ty.kind(), TypeKind::Vector { .. }));

ops! { OPS;
    /// The same bits, cut into lanes of another type.
    Bitcast = "vector.bitcast" {
        operands { source: one(VECTOR) }
        results { result: one(VECTOR) }
        traits { PURE }
        format: "$source attr-dict `:` type($source) `to` type($result)",
    }
    /// One lane of a vector, or one row of a vector with several dimensions.
    Extract = "vector.extract" {
        operands { source: one(VECTOR), dynamic_position: many(INDEX) }
        results { result: one(ANY) }
        attrs { position = "static_position": one(I64S) }
        traits { PURE }
        format: "$source `` $position attr-dict `:` type($result) `from` type($source)",
        verify: verify_extract,
    }
}

fn verify_extract(v: &Verifier, op: Extract) -> Result {
    if !op.dynamic_position(v).is_empty() {
        return Err(
            op.error(v, "has a position that is not constant, which firlab does not support")
        );
    } else if op.source(v).ty(v).lane() != op.result(v).ty(v).lane() {
        return Err(op.error(v, "failed to verify that operand and result have same element type"));
    }
    Ok(())
}
