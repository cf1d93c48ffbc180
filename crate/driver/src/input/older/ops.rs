//! Old forms that parse, but that today's Flang writes in another way.
//!
//! The module is not verified yet, so nothing here trusts an op to have its declared parts.

use firlab_abi::{Attribute, FirType};
use firlab_dialects::{fir, func, hlfir};
use firlab_ir::{Attr, Draft, Ir, Module, Op, Point, Rewriter, Type};

use super::{HEADER, IDENT};
use crate::input::all_ops;
use crate::input::mended::Mended;

const UNSIGNED: &str = "flang version 19 or earlier";

/// Gives what it did, if anything.
type Upgrade = fn(&mut Rewriter, Op) -> Option<&'static str>;

/// Gives whether anything changed.
pub fn upgrade(module: &mut Module, text: &mut Mended) -> bool {
    let mut changed = module.attr(HEADER[0]).is_some() && module.attr(IDENT).is_none();
    if changed {
        let op = module.op();
        Rewriter::new(&mut module.header, "input").set_attr(op, IDENT, Attr::string(UNSIGNED));
        let message = format!("set `{IDENT}` to \"{UNSIGNED}\", whose runtime ABI this IR keeps");
        text.note(op.loc(&module.header).offset, message);
    }
    for unit in &mut module.units {
        let (ops, mut rw) = (all_ops(unit), Rewriter::new(unit, "input"));
        for op in ops {
            rw.begin(op, "upgrade");
            for upgrade in [bind_c as Upgrade, declared_box, stream, none_result] {
                if let Some(message) = upgrade(&mut rw, op) {
                    text.note(rw.loc.offset, message);
                    changed = true;
                }
            }
        }
    }
    changed
}

/// Whether this declares or calls a runtime function that returns `none`.
pub fn is_runtime_returning_none(ir: &Ir, op: Op) -> bool {
    let name = if op.is::<fir::Call>(ir) && op.result_types(ir).eq([Type::NONE]) {
        op.attr(ir, "callee").and_then(Attr::as_symbol_path).and_then(|path| path.first().copied())
    } else {
        inputs_if_returning_none(ir, op).and_then(|_| op.symbol_name(ir))
    };
    name.is_some_and(|name| name.starts_with("_Fortran"))
}

fn inputs_if_returning_none(ir: &Ir, op: Op) -> Option<&'static [Type]> {
    op.cast::<func::Func>(ir)?;
    let (inputs, results) = op.attr(ir, "function_type")?.as_type()?.as_function()?;
    (results == [Type::NONE]).then_some(inputs)
}

fn none_result(rw: &mut Rewriter, op: Op) -> Option<&'static str> {
    if !is_runtime_returning_none(rw, op) {
        return None;
    } else if let Some(inputs) = inputs_if_returning_none(rw, op) {
        op.regions(rw).iter().all(|body| body.is_empty(rw)).then_some(())?;
        rw.set_attr(op, "function_type", Attr::of_type(Type::function(inputs, &[])));
    } else {
        op.is_unused(rw).then_some(())?;
        let mut call = Draft::like(rw, op);
        call.parts.results.clear();
        rw.insert(call);
        rw.erase(op);
    }
    Some("dropped the result `none` of a runtime function")
}

fn bind_c(rw: &mut Rewriter, op: Op) -> Option<&'static str> {
    op.cast::<fir::Call>(rw).and(op.attr(rw, "is_bind_c"))?;
    let flags = &fir::PROCEDURE_FLAGS;
    rw.set_attr(op, "is_bind_c", None);
    rw.set_attr(op, "procedure_attrs", flags.attr(flags.value("bind_c")?));
    Some("wrote `is_bind_c` as `proc_attrs<bind_c>`")
}

/// A CUDA stream was an integer, and is now the address of one.
fn stream(rw: &mut Rewriter, op: Op) -> Option<&'static str> {
    let def = op.def(rw);
    let slot = def.operands.iter().position(|slot| slot.name == "stream");
    let slot = slot.filter(|_| def.dialect() == "cuf" && def.is_segmented())?;
    let &[stream] = op.operand_group(rw, slot) else { return None };
    stream.ty(rw).int_width()?;
    let place = fir::Alloca::draft(Type::reference(Type::I64), &[], &[])
        .attr("in_type", Attr::of_type(Type::I64))
        .value(rw);
    let value = fir::Convert::draft(Type::I64, stream).value(rw);
    fir::Store::draft(value, place).insert(rw);
    rw.set_operands(op, "stream", &[place]);
    Some("passed the stream by reference")
}

/// The variable that is declared from the value of an allocatable or a pointer is neither.
fn declared_box(rw: &mut Rewriter, op: Op) -> Option<&'static str> {
    op.cast::<hlfir::Declare>(rw)?;
    let old =
        op.result_types(rw).next().filter(|ty| ty.is_box() && ty.is_pointer_or_allocatable())?;
    // The operand may be the result of one that is upgraded already.
    let (given, plain) = (op.operands(rw).first()?.ty(rw), old.with_attribute(Attribute::Other));
    ([old, plain].contains(&given) && op.result_types(rw).eq([old; 2])).then_some(())?;
    rw.point = Point::after(rw, op);
    for result in op.results(rw) {
        rw.set_type(result, plain);
        let needs_old = |ir: &Ir, user: Op| {
            let def = user.def(ir);
            let takes_any_box = ["fir.box_", "fir.rebox", "fir.convert", "hlfir."];
            !takes_any_box.iter().any(|prefix| def.name.starts_with(prefix))
        };
        if result.users(rw).any(|user| needs_old(rw, user)) {
            let as_before = fir::Convert::draft(old, result).value(rw);
            rw.replace_uses_where(result, as_before, |ir, at| needs_old(ir, at.user(ir)));
        }
    }
    Some("took `!fir.heap` or `!fir.ptr` out of the results of `hlfir.declare`")
}
