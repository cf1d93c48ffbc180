//! Valid IR that must not be compiled all the same, since the program would be wrong.

use firlab_abi::runtime;
use firlab_dialects::{cuf, fir, func};
use firlab_ir::{Attr, Diagnostic, Ir, Module, Op, Result, Severity, Type};
use firlab_pipeline::is_system_v;

use crate::input::is_from_older_flang;

const REMEDY: &str = "make the IR again with Flang 22";

pub fn check(module: &Module) -> Result {
    if let Some((ir, op)) = cuf::first_use(module) {
        let error = Diagnostic::error(op.loc(ir), "firlab compile does not take CUDA Fortran");
        return Err(error.note("`firlab run` runs it, and --emit-cuda-c prints its kernels"));
    }
    check_runnable(module)
}

pub fn check_runnable(module: &Module) -> Result {
    let is_older = is_from_older_flang(module);
    module.ops().try_for_each(|(ir, op)| match op.cast::<func::Func>(ir) {
        Some(function) if function.body(ir).is_empty(ir) => check_entry(ir, function),
        _ => check_type_info(ir, op, is_older),
    })
}

/// A declaration of the runtime must pass what today's entry takes.
fn check_entry(ir: &Ir, function: func::Func) -> Result {
    let (name, given) = (function.name(ir), function.signature(ir).0.len());
    match name.strip_prefix(runtime::PREFIX).and_then(runtime::parameter_count) {
        Some(wanted) if wanted != given => {
            let message = format_args!(
                "'{name}' is declared with {given} arguments, but takes {wanted} in Flang 22's runtime"
            );
            Err(Diagnostic::error(function.loc(ir), message).note(REMEDY))
        }
        _ => Ok(()),
    }
}

/// The runtime reads the description of a derived type by today's layout.
fn check_type_info(ir: &Ir, op: Op, is_older: bool) -> Result {
    let ty = op.cast::<fir::Global>(ir).and_then(|global| global.ty(ir).as_type());
    let is_outdated = ty.and_then(Type::as_record).is_some_and(|record| {
        let lacks_field =
            record.field("hasparent").is_some() && record.field("nodefinedassignment").is_none();
        record.name() == "_QM__fortran_type_infoTderivedtype" && (is_older || lacks_field)
    });
    if is_outdated {
        let name = op.symbol_name(ir).unwrap_or_default();
        let message = format_args!(
            "'{name}' describes a derived type as an earlier Flang did, which Flang 22's runtime would misread"
        );
        return Err(Diagnostic::error(op.loc(ir), message).note(REMEDY));
    }
    Ok(())
}

/// What to know about the output for a target other than x86-64 System V.
pub fn warning(module: &Module) -> Option<Diagnostic> {
    let triple = module.attr("llvm.target_triple").and_then(Attr::as_str)?;
    (!is_system_v(triple)).then(|| {
        let message =
            format_args!("the target is '{triple}', but firlab knows only x86-64 System V");
        let mut warning = Diagnostic::error(module.op().loc(&module.header), message)
            .note("complex numbers and records that are passed or returned by value are refused")
            .note("small integers are extended, and trampolines sized, as on x86-64");
        warning.severity = Severity::Warning;
        warning
    })
}
