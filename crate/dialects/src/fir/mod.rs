//! FIR: Fortran's memory, descriptors, arrays and control flow as ops.

mod arrays;
mod boxes;
mod calls;
mod loops;
mod memory;
pub(crate) mod rules;
mod simplify;
mod switches;
mod symbols;
mod values;
pub(crate) mod verify;

pub use arrays::*;
pub use boxes::*;
pub use calls::*;
use firlab_ir::{Coverage, Dialect, EnumDef};
pub use loops::*;
pub use memory::*;
pub(crate) use simplify::same_type;
pub use switches::*;
pub use symbols::*;
pub use values::*;
pub use verify::can_convert;

pub(crate) static DIALECT: Dialect = Dialect {
    name: "fir",
    coverage: Coverage::Complete,
    ops: &[
        arrays::OPS,
        boxes::OPS,
        calls::OPS,
        loops::OPS,
        memory::OPS,
        switches::OPS,
        symbols::OPS,
        values::OPS,
        values::COMPLEX_OPS,
    ],
    enums: &[
        &VARIABLE_FLAGS,
        &PROCEDURE_FLAGS,
        &INLINE_FLAGS,
        &REDUCTION,
        &LOCALITY,
        &PACK_HEURISTICS,
    ],
    attrs: &[
        "type_is",
        "class_is",
        "point",
        "lower",
        "upper",
        "interval",
        "real",
        "use_rename",
        "loc_kind",
        "loc_kind_array",
        "acc_safe_temp_array_copy",
        "omp_safe_temp_array_copy",
    ],
};

/// The Fortran attributes of a variable.
pub static VARIABLE_FLAGS: EnumDef = EnumDef::flags(
    "fir.var_attrs",
    &[
        ("None", 0),
        ("allocatable", 1),
        ("asynchronous", 1 << 1),
        ("bind_c", 1 << 2),
        ("contiguous", 1 << 3),
        ("intent_in", 1 << 4),
        ("intent_inout", 1 << 5),
        ("intent_out", 1 << 6),
        ("optional", 1 << 7),
        ("parameter", 1 << 8),
        ("pointer", 1 << 9),
        ("target", 1 << 10),
        ("value", 1 << 11),
        ("volatile", 1 << 12),
        ("host_assoc", 1 << 13),
        ("internal_assoc", 1 << 14),
        ("cray_pointer", 1 << 15),
        ("cray_pointee", 1 << 16),
    ],
);

pub static PROCEDURE_FLAGS: EnumDef = EnumDef::flags(
    "fir.proc_attrs",
    &[
        ("none", 0),
        ("elemental", 1),
        ("pure", 2),
        ("non_recursive", 4),
        ("simple", 8),
        ("bind_c", 16),
    ],
);

pub static INLINE_FLAGS: EnumDef = EnumDef::flags(
    "fir.inline_attrs",
    &[("none", 0), ("no_inline", 1), ("always_inline", 2), ("inline_hint", 4)],
);

/// The operation of a REDUCE clause.
pub static REDUCTION: EnumDef = EnumDef::flags(
    "fir.reduce_attr",
    &[
        ("add", 1),
        ("multiply", 1 << 1),
        ("and", 1 << 2),
        ("or", 1 << 3),
        ("eqv", 1 << 4),
        ("neqv", 1 << 5),
        ("max", 1 << 6),
        ("min", 1 << 7),
        ("iand", 1 << 8),
        ("ior", 1 << 9),
        ("ieor", 1 << 10),
    ],
);

pub static LOCALITY: EnumDef = EnumDef {
    brackets: ("{type = ", "}"),
    ..EnumDef::choice("fir.locality_specifier_type", &[("local", 0), ("local_init", 1)])
};

pub static PACK_HEURISTICS: EnumDef =
    EnumDef::flags("fir.pack_array_heuristics", &[("none", 0), ("loop_only", 1)]);

pub static BOX_FIELD: EnumDef = EnumDef::choice("field", &[("base_addr", 0), ("derived_type", 1)]);

pub static LOWER_BOUNDS: EnumDef =
    EnumDef::choice("lbs_modifier", &[("preserve", 0), ("ones", 1), ("zeroes", 2)]);
