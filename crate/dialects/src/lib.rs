//! The dialects that Flang uses, as tables of ops with their syntax, verifiers, effects and folds.

pub mod arith;
pub mod builtin;
pub mod cf;
mod check;
pub mod complex;
pub mod cuf;
mod effects;
pub mod fir;
pub mod fircg;
pub mod func;
pub mod gpu;
pub mod hlfir;
pub mod llvm;
pub mod math;
pub mod nvvm;
mod rules;
pub mod scf;
mod syntax;
pub mod vector;

use std::sync::{Arc, LazyLock};

use firlab_ir::{Attr, Coverage, Dialect, Draft, Handle, Module, OpDef, ParseOptions, Registry};
use firlab_ir::{Result, Source, Type};

/// A dialect of `fir-opt` whose ops we only carry through in generic form.
const fn carried(name: &'static str) -> Dialect {
    Dialect { name, coverage: Coverage::Partial, ops: &[], enums: &[], attrs: &[] }
}

pub static DIALECTS: &[&Dialect] = &[
    &arith::DIALECT,
    &builtin::DIALECT,
    &cf::DIALECT,
    &complex::DIALECT,
    &cuf::DIALECT,
    &fir::DIALECT,
    &fircg::DIALECT,
    &func::DIALECT,
    &gpu::DIALECT,
    &hlfir::DIALECT,
    &llvm::DIALECT,
    &math::DIALECT,
    &nvvm::DIALECT,
    &scf::DIALECT,
    &vector::DIALECT,
    &carried("acc"),
    &carried("affine"),
    &carried("dlti"),
    &carried("index"),
    &carried("memref"),
    &carried("mif"),
    &carried("omp"),
];

pub fn registry() -> &'static Registry {
    static REGISTRY: LazyLock<Registry> =
        LazyLock::new(|| Registry::new(DIALECTS, builtin::Module::DEF));
    &REGISTRY
}

/// Reads a module. It is not verified.
pub fn parse(source: Arc<Source>, options: &ParseOptions) -> Result<Module> {
    firlab_ir::parse(source, registry(), options)
}

/// Reads a type that stands alone.
pub fn parse_type(text: &str) -> Result<Type> {
    firlab_ir::parse_type(text, registry())
}

/// The constant op that stands for a value which an op of this kind folded to.
pub fn constant_for(folded: &OpDef, value: Attr, ty: Type) -> Option<Draft> {
    let draft = match folded.dialect() {
        "complex" if value.as_array().is_some() => complex::Constant::draft(ty).untyped(),
        "arith" | "complex" | "math" if value.ty() == Some(ty) => {
            arith::Constant::draft(ty).untyped()
        }
        "llvm" => return llvm::materialize(value, ty),
        "func" => func::Constant::draft(ty).untyped(),
        _ => return None,
    };
    Some(draft.attr("value", value))
}
