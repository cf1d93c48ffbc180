//! The caller's side: arguments are taken apart, and results are put together again.

use firlab_abi::FirType;
use firlab_abi::system_v::Passing;
use firlab_dialects::{fir, llvm};
use firlab_ir::{Attr, Draft, Ir, Op, Result, Type, Value};
use firlab_passes::build::Builder;

use super::plan::{Converted, Form, pieces};
use super::{coordinate, load_as, pack, temporary, unpack};
use crate::prepare::AttrLists;

fn member(b: &mut Builder, tuple: Value, position: i32, ty: Type) -> Value {
    fir::ExtractValue::draft(ty, tuple).attr("coor", coordinate(tuple.ty(b), position)).value(b)
}

fn is_indirect(ir: &Ir, op: Op) -> bool {
    op.cast::<fir::Call>(ir).is_some_and(|call| call.callee(ir).is_none())
}

/// Whether a function value can change its type, since it is only ever called or converted.
fn can_be_retyped(ir: &Ir, function: Value) -> bool {
    let is_free = |op: Op| op.is::<fir::Convert>(ir) || op.is::<fir::Undefined>(ir);
    function.defining_op(ir).is_some_and(is_free)
        && function.uses(ir).all(|at| {
            let user = at.user(ir);
            user.is::<fir::Convert>(ir) || is_indirect(ir, user) && at.position(ir) == 0
        })
}

pub fn rewrite(b: &mut Builder, op: Op, how: Converted) -> Result {
    let types = op.operands(b).iter().map(|value| value.ty(b));
    if !types.chain(op.result_types(b)).any(|ty| how.concerns(ty)) {
        return Ok(());
    }
    b.begin(op, "calling-convention");
    let indirect = is_indirect(b, op);
    let (leading, given) =
        op.operands(b).split_at(usize::from(indirect || op.is::<fir::Dispatch>(b)));
    let (mut operands, given) = (leading.to_vec(), given.to_vec());
    let inputs = Vec::from_iter(given.iter().map(|value| value.ty(b)));
    let results = Vec::from_iter(op.result_types(b));
    let plan = how.plan(b.target, &inputs, &results).map_err(|why| b.unsupported(why))?;
    if indirect && operands[0].ty(b) != plan.ty() {
        match can_be_retyped(b, operands[0]) {
            true => b.set_type(operands[0], plan.ty()),
            false => operands[0] = b.convert(operands[0], plan.ty()),
        }
    }

    // The copies are given back after the call, or a loop would exhaust the stack.
    let mut stack = None;
    let mut save_stack = |b: &mut Builder| {
        stack.get_or_insert_with(|| llvm::StackSave::draft(Type::LLVM_PTR).value(b));
    };
    let mut buffer = None;
    if let Form::As(Passing::Memory(copy, _)) = plan.result {
        save_stack(b);
        buffer = Some(temporary(b, copy));
        operands.extend(buffer);
    }
    let mut lengths = Vec::new();
    for ((&value, &ty), &(form, _)) in given.iter().zip(&inputs).zip(&plan.arguments) {
        match form {
            Form::Plain => operands.push(value),
            Form::WithLength(address) if ty.is_boxchar() => {
                let parts = fir::UnboxChar::build(b, address, Type::I64, value);
                operands.push(parts.address(b));
                lengths.push(parts.length(b));
            }
            Form::WithLength(address) => {
                operands.push(member(b, value, 0, address));
                let length = member(b, value, 1, pieces(&ty)[1]);
                lengths.push(b.convert(length, Type::I64));
            }
            Form::As(Passing::Memory(copy, _)) => {
                save_stack(b);
                let room = temporary(b, ty);
                b.store(value, room);
                operands.push(b.convert(room, Type::reference(copy)));
            }
            Form::As(Passing::Registers(carrier)) => {
                let carried = if ty.is_complex() && pieces(&carrier).len() == 2 {
                    value
                } else {
                    save_stack(b);
                    pack(b, value, carrier)
                };
                match *pieces(&carrier) {
                    [low, high] => {
                        operands.extend([member(b, carried, 0, low), member(b, carried, 1, high)]);
                    }
                    _ => operands.push(carried),
                }
            }
        }
    }
    operands.extend(lengths);

    let mut new = Draft::like(b, op);
    (new.parts.operands, new.parts.results) = (operands.into(), plan.results[..].into());
    // As in Flang, the new call forgets whatever does not say what it calls, and how exactly.
    new.parts.attrs.retain(|attr| matches!(attr.name, "callee" | "fastmath" | "method"));
    let passed = op.attr(b, "pass_arg_pos").and_then(Attr::as_int);
    let passed = passed.and_then(|position| plan.arguments.get(position as usize));
    let new = new
        .attr("pass_arg_pos", passed.map(|&(_, start)| Attr::int(start as u64, Type::I32)))
        .attr("arg_attrs", plan.attrs(AttrLists::of(b, op, "arg_attrs", given.len())).into_attr());
    let new = b.insert(new);
    let values = match (buffer, plan.result) {
        (Some(buffer), _) => vec![load_as(b, buffer, results[0])],
        (None, Form::As(_)) => {
            save_stack(b);
            vec![unpack(b, new.result(b), results[0])]
        }
        _ => new.results(b).collect(),
    };
    stack.map(|stack| llvm::StackRestore::build(b, stack));
    b.replace(op, values);
    Ok(())
}

/// The function's type changes; what uses its address keeps seeing the old one.
pub fn rewrite_address(b: &mut Builder, op: fir::AddressOf, how: Converted) -> Result {
    let ty = op.address(b).ty(b);
    let Some((inputs, results)) = ty.as_function() else { return Ok(()) };
    b.begin(op, "calling-convention");
    if let Some(plan) = super::plan(b, how, inputs, results)? {
        let address = fir::AddressOf::draft(plan.ty()).attr("symbol", op.symbol(b)).value(b);
        b.replace_with(op, fir::Convert::draft(ty, address));
    }
    Ok(())
}
