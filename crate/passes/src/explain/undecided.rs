//! Words for the costs that no pass decided on. Most are the front end's: array constructors,
//! intrinsics that HLFIR has no op for, and function results.

use firlab_abi::{FirType, Target, names};
use firlab_dialects::{fir, hlfir};
use firlab_ir::{Ir, Op, Value};

use super::costs::entry;
use super::{Subject, UNKNOWN_SIZE, fortran, size_text};

const CONSTRUCTOR: &str = ".tmp.arrayctor";

/// The name of the memory that an op reserves.
fn label(ir: &Ir, op: Op) -> &'static str {
    let names = ["bindc_name", "uniq_name"].map(|key| op.attr(ir, key).and_then(|it| it.as_str()));
    names.into_iter().flatten().find(|name| !name.is_empty()).unwrap_or_default()
}

/// Whether a `fir.alloca` is the descriptor of memory that a function allocates for its result, or
/// the runtime for an array constructor.
pub fn is_filled_by_a_call(ir: &Ir, alloca: Op) -> bool {
    let starts_empty = |user: Op| {
        let boxed =
            user.cast::<fir::Store>(ir).and_then(|it| it.value(ir).defined_by::<fir::Embox>(ir));
        boxed.is_some_and(|it| it.memref(ir).defined_by::<fir::ZeroBits>(ir).is_some())
    };
    let holder = alloca.result(ir);
    holder.ty(ir).is_allocatable()
        && match label(ir, alloca) {
            CONSTRUCTOR => holder.users(ir).any(starts_empty),
            name => name == ".result",
        }
}

/// What an op costs, its size and the reason, if it is an op that can cost anything.
pub fn describe(ir: &Ir, target: &Target, op: Op) -> Option<(Subject, String, String)> {
    let size = |entity| size_text(ir, target, entity);
    Some(match op.def(ir).name {
        "fir.allocmem" | "fir.alloca" => {
            let declared = op.result(ir).users(ir).find(|&user| is_declaration(ir, user));
            let variable = declared.map_or(op.result(ir), |it| it.result(ir));
            let reason = match label(ir, op) {
                CONSTRUCTOR => "an array constructor is built on the heap".into(),
                ".result" => format!("`{}` allocates its result", fortran(ir, variable)),
                name if name.is_empty() || name.starts_with('.') => {
                    "a value is held on the heap".into()
                }
                name => format!("the variable `{}` is put on the heap", names::source_name(name)),
            };
            (Subject::Temporary, size(variable), reason)
        }
        _ if is_declaration(ir, op) => {
            let name = allocating_entry(ir, op.operand(ir, 0));
            let name = name.map_or("an intrinsic".into(), |it| format!("`{}`", it.to_lowercase()));
            let reason = format!("the runtime allocates the result of {name}");
            (Subject::Temporary, size(op.result(ir)), reason)
        }
        "hlfir.assign" => {
            let value = op.cast::<hlfir::Assign>(ir)?.rhs(ir);
            let reason = format!(
                "`AssignTemporary` copies `{}` into a value that is being built",
                fortran(ir, value)
            );
            (Subject::RuntimeCall, size(value), reason)
        }
        _ => {
            let (subject, reason) = match entry(ir, op)? {
                "CopyInAssign" => (
                    Subject::CopyIn,
                    "`CopyInAssign` copies an argument that is not contiguous".into(),
                ),
                "CreateValueStack" => {
                    (Subject::SavedValue, "values are saved before any is assigned".into())
                }
                "CreateDescriptorStack" => (
                    Subject::SavedValue,
                    "addresses or shapes are saved before anything is assigned".into(),
                ),
                entry => (Subject::RuntimeCall, format!("an assignment is left to `{entry}`")),
            };
            (subject, UNKNOWN_SIZE.into(), reason)
        }
    })
}

fn is_declaration(ir: &Ir, op: Op) -> bool {
    op.is::<hlfir::Declare>(ir) || op.is::<fir::Declare>(ir)
}

/// The entry of the runtime that filled the descriptor which an address was read from.
fn allocating_entry(ir: &Ir, address: Value) -> Option<&'static str> {
    let source = |value: &Value| {
        value.defining_op(ir).filter(|op| !op.is::<fir::Alloca>(ir))?.operands(ir).first().copied()
    };
    let holder = std::iter::successors(Some(address), source).take(8).last()?;
    let arguments = holder.users(ir).filter(|user| user.is::<fir::Convert>(ir));
    arguments.flat_map(|it| it.result(ir).users(ir)).find_map(|call| entry(ir, call))
}
