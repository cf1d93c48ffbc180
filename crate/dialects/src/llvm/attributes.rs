//! The dialect's enumerations, and the rules for its attributes.

use firlab_ir::{Attr, AttrRule, EnumDef, Parser, Type};

use super::FunctionType;
use crate::rules::*;

/// Declares enumerations, each as its name in the IR or in messages, and its cases.
macro_rules! enums {
    ($($(#[doc = $doc:literal])* $NAME:ident = $kind:ident $name:literal { $($case:literal = $value:literal),* })*) => {$(
        $(#[doc = $doc])*
        pub static $NAME: EnumDef = EnumDef::$kind($name, &[$(($case, $value)),*]);
    )*};
}

enums! {
    /// Who can see a symbol, and what happens when it is defined twice.
    LINKAGES = choice "llvm.linkage" {
        "external" = 0, "available_externally" = 1, "linkonce" = 2, "linkonce_odr" = 3,
        "weak" = 4, "weak_odr" = 5, "appending" = 6, "internal" = 7, "private" = 8,
        "extern_weak" = 9, "common" = 10
    }
    /// How arguments and results are passed.
    CALLING_CONVENTIONS = choice "llvm.cconv" {
        "ccc" = 0, "fastcc" = 8, "coldcc" = 9, "preserve_mostcc" = 14, "preserve_allcc" = 15,
        "tailcc" = 18, "x86_stdcallcc" = 64, "x86_fastcallcc" = 65, "arm_apcscc" = 66,
        "arm_aapcscc" = 67, "arm_aapcs_vfpcc" = 68, "x86_thiscallcc" = 70, "ptx_kernelcc" = 71,
        "ptx_devicecc" = 72, "spir_funccc" = 75, "spir_kernelcc" = 76, "x86_64_sysvcc" = 78,
        "win64cc" = 79, "x86_vectorcallcc" = 80, "x86_intrcc" = 83, "amdgpu_kernelcc" = 91,
        "x86_regcallcc" = 92, "aarch64_vectorcallcc" = 97, "aarch64_sve_vectorcallcc" = 98
    }
    /// Whether a call may, must or must not reuse the frame of its caller.
    TAIL_CALLS = choice "llvm.tailcallkind" {
        "none" = 0, "notail" = 3, "musttail" = 2, "tail" = 1
    }
    /// The liberties that the optimiser may take with a floating-point operation. The bits differ
    /// from arith's.
    FASTMATH_FLAGS = flags "llvm.fastmath" {
        "none" = 0, "fast" = 127, "nnan" = 1, "ninf" = 2, "nsz" = 4, "arcp" = 8, "contract" = 16,
        "afn" = 32, "reassoc" = 64
    }
    /// The kinds of wrapping that an integer operation is promised not to do.
    OVERFLOW_FLAGS = flags "overflowFlags" {
        "none" = 0, "nsw" = 1, "nuw" = 2
    }
    /// How far outside its library a symbol is seen.
    VISIBILITIES = choice "visibility_" {
        "" = 0, "hidden" = 1, "protected" = 2
    }
    /// Where the address of a symbol does not matter, but only its contents.
    UNNAMED_ADDRS = choice "unnamed_addr" {
        "" = 0, "local_unnamed_addr" = 1, "unnamed_addr" = 2
    }
    /// Which of several definitions the linker keeps.
    COMDAT_KINDS = choice "comdat" {
        "any" = 0, "exactmatch" = 1, "largest" = 2, "nodeduplicate" = 3, "samesize" = 4
    }
    /// How an atomic access is ordered with the accesses around it.
    ORDERINGS = choice "ordering" {
        "not_atomic" = 0, "unordered" = 1, "monotonic" = 2, "acquire" = 4, "release" = 5,
        "acq_rel" = 6, "seq_cst" = 7
    }
    /// What `llvm.atomicrmw` does to memory.
    ATOMIC_OPERATIONS = choice "bin_op" {
        "xchg" = 0, "add" = 1, "sub" = 2, "_and" = 3, "nand" = 4, "_or" = 5, "_xor" = 6,
        "max" = 7, "min" = 8, "umax" = 9, "umin" = 10, "fadd" = 11, "fsub" = 12, "fmax" = 13,
        "fmin" = 14, "uinc_wrap" = 15, "udec_wrap" = 16, "usub_cond" = 17, "usub_sat" = 18,
        "fmaximum" = 19, "fminimum" = 20
    }
    /// The comparisons of integers and pointers.
    INT_PREDICATES = choice "predicate" {
        "eq" = 0, "ne" = 1, "slt" = 2, "sle" = 3, "sgt" = 4, "sge" = 5, "ult" = 6, "ule" = 7,
        "ugt" = 8, "uge" = 9
    }
    /// The comparisons of floating-point numbers.
    FLOAT_PREDICATES = choice "predicate" {
        "_false" = 0, "oeq" = 1, "ogt" = 2, "oge" = 3, "olt" = 4, "ole" = 5, "one" = 6, "ord" = 7,
        "ueq" = 8, "ugt" = 9, "uge" = 10, "ult" = 11, "ule" = 12, "une" = 13, "uno" = 14,
        "_true" = 15
    }
    /// The notations of x86 assembly.
    ASM_DIALECTS = choice "asm_dialect" {
        "att" = 0, "intel" = 1
    }
}

/// What `llvm.getelementptr` is promised not to do.
pub static GEP_FLAGS: EnumDef = EnumDef {
    separator: Some("|"),
    ..EnumDef::flags("noWrapFlags", &[("none", 0), ("inbounds", 3), ("nusw", 2), ("nuw", 4)]).bare()
};

fn zero32() -> Attr {
    once!(Attr::int(0, Type::I32))()
}

fn zero64() -> Attr {
    once!(Attr::int(0, Type::I64))()
}

pub(super) const LINKAGE: AttrRule = enum_rule!(LINKAGES, "LLVM Linkage specification");
pub(super) const EXTERNAL_BY_DEFAULT: AttrRule = LINKAGE.or(once!(LINKAGES.attr(0)));
pub(super) const CONVENTION: AttrRule =
    enum_rule!(CALLING_CONVENTIONS, "LLVM Calling Convention specification")
        .or(once!(CALLING_CONVENTIONS.attr(0)));
pub(super) const TAIL_CALL: AttrRule =
    enum_rule!(TAIL_CALLS, "LLVM Calling Convention specification").or(once!(TAIL_CALLS.attr(0)));
pub(super) const FASTMATH: AttrRule =
    enum_rule!(FASTMATH_FLAGS, "LLVM fastmath flags").or(once!(FASTMATH_FLAGS.attr(0)));
pub(super) const VISIBILITY: AttrRule =
    enum_rule!(VISIBILITIES, I64, "LLVM GlobalValue Visibility").or(zero64);
pub(super) const UNNAMED_ADDR: AttrRule =
    enum_rule!(UNNAMED_ADDRS, I64, "LLVM GlobalValue UnnamedAddr");
pub(super) const ORDERING: AttrRule =
    enum_rule!(ORDERINGS, I64, "Atomic ordering for LLVM's memory model");
pub(super) const MAYBE_ATOMIC: AttrRule = ORDERING.or(zero64);
/// A small number that is zero unless given: an address space, or the bits of flags.
pub(super) const I32_OR_ZERO: AttrRule = I32_ATTR.or(zero32);
pub(super) const I1_ATTR: AttrRule =
    AttrRule { summary: "1-bit signless integer attribute", ..BOOL };
pub(super) const FUNCTION_TYPE: AttrRule =
    AttrRule::new("type attribute of LLVM function type", |attr| {
        attr.as_type().and_then(FunctionType::of).is_some()
    });
pub(super) const ALIAS_SCOPES: AttrRule = AttrRule::new("LLVM dialect alias scope array", |attr| {
    all(attr, |scope| scope.as_opaque("#llvm.alias_scope").is_some())
});

/// The name of the case that an attribute holds, be it an integer or of this enumeration.
pub fn case_name(def: &EnumDef, attr: Attr) -> &'static str {
    let value = def.read(attr).or_else(|| attr.as_int()?.try_into().ok());
    value.and_then(|value| def.case(value)).unwrap_or_default()
}

/// The case that the next word names, if it names one, and otherwise the case numbered zero.
pub(super) fn eat_case(p: &mut Parser, def: &EnumDef) -> u32 {
    let word = p.peek_word();
    def.value(word).filter(|_| !word.is_empty() && p.eat(word)).unwrap_or(0)
}

/// Writes the name of a case and a space, unless it is the case numbered zero.
pub(super) fn print_case(p: &mut firlab_ir::Printer, def: &EnumDef, attr: impl Into<Option<Attr>>) {
    if let Some(name) =
        attr.into().map(|attr| case_name(def, attr)).filter(|&name| Some(name) != def.case(0))
    {
        p.write(name).write(" ");
    }
}
