//! The callee's side: new arguments are put together again, and results are taken apart.

use firlab_abi::FirType;
use firlab_abi::system_v::Passing;
use firlab_dialects::{fir, func};
use firlab_ir::{Attr, Point, Result, Type, Value};
use firlab_passes::build::Builder;

use super::plan::{Converted, Form, Plan, pieces};
use super::{coordinate, load_as, pack, unpack, view};
use crate::prepare::AttrLists;

pub fn rewrite(b: &mut Builder, function: func::Func, how: Converted) -> Result {
    b.begin(function, "calling-convention");
    let (inputs, results) = function.signature(b);
    let plan = super::plan(b, how, inputs, results)?;
    let mut arguments = AttrLists::of(b, *function, "arg_attrs", inputs.len());
    let mut returned = AttrLists::of(b, *function, "res_attrs", results.len());
    for position in 0..inputs.len() {
        if arguments.has(position, "fir.host_assoc") {
            arguments.set(position, "llvm.nest", Attr::UNIT);
        }
    }
    if ["fir.runtime", "fir.bindc_name"].iter().any(|mark| function.attr(b, mark).is_some()) {
        extend_small_integers(&mut arguments, inputs);
        extend_small_integers(&mut returned, results);
    }
    if let Some(plan) = plan {
        arguments = plan.attrs(arguments);
        returned.0.truncate(plan.results.len());
        b.set_attr(function, "function_type", Attr::of_type(plan.ty()));
        if !function.body(b).is_empty(b) {
            receive(b, function, &plan);
            give_back(b, function, &plan);
        }
    }
    b.set_attr(function, "arg_attrs", arguments.into_attr());
    b.set_attr(function, "res_attrs", returned.into_attr());
    Ok(())
}

/// C widens what is narrower than an `int`.
fn extend_small_integers(lists: &mut AttrLists, types: &[Type]) {
    for (position, &ty) in types.iter().enumerate() {
        if ty.int_width().is_some_and(|width| width < 32) {
            let is_unsigned = ty == Type::I1 || ty.is_unsigned_int();
            lists.set(
                position,
                if is_unsigned { "llvm.zeroext" } else { "llvm.signext" },
                Attr::UNIT,
            );
        }
    }
}

fn tuple_of(b: &mut Builder, ty: Type, members: &[Value]) -> Value {
    let start = b.undefined(ty);
    (0..).zip(members).fold(start, |tuple, (at, &member)| {
        fir::InsertValue::draft(ty, tuple, member).attr("coor", coordinate(ty, at)).value(b)
    })
}

fn receive(b: &mut Builder, function: func::Func, plan: &Plan) {
    let entry = function.body(b).body(b);
    let old = entry.arguments(b).to_vec();
    let new = Vec::from_iter(plan.inputs.iter().map(|&ty| b.add_argument(entry, ty)));
    let mut lengths = new[plan.first_length..].iter().copied();
    for (&old, &(form, start)) in old.iter().zip(&plan.arguments) {
        b.point = Point::start(b, entry);
        let (ty, first) = (old.ty(b), new[start]);
        let value = match form {
            Form::Plain => first,
            Form::WithLength(_) => {
                let length = lengths.next().expect("a length for each");
                match ty.is_boxchar() {
                    true => fir::EmboxChar::draft(ty, first, length).value(b),
                    false => tuple_of(b, ty, &[first, length]),
                }
            }
            Form::As(Passing::Memory(..)) => load_as(b, first, ty),
            Form::As(Passing::Registers(carrier)) => match pieces(&carrier).len() {
                1 => unpack(b, first, ty),
                _ if ty.is_complex() => tuple_of(b, ty, &new[start..][..2]),
                count => {
                    let carried = tuple_of(b, carrier, &new[start..][..count]);
                    unpack(b, carried, ty)
                }
            },
        };
        b.replace_uses(old, value);
    }
    (0..old.len()).rev().for_each(|position| b.erase_argument(entry, position));
}

fn give_back(b: &mut Builder, function: func::Func, plan: &Plan) {
    let (Form::As(passing), body) = (plan.result, function.body(b)) else { return };
    let ends = body.blocks(b).filter_map(|block| block.last_op(b)?.cast::<func::Return>(b));
    for end in Vec::from_iter(ends) {
        b.begin(end, "calling-convention");
        let value = end.operand(b, 0);
        let carried = match passing {
            Passing::Registers(carrier) => Some(pack(b, value, carrier)),
            Passing::Memory(..) => {
                let address = view(b, body.arguments(b)[0], value.ty(b));
                b.store(value, address);
                None
            }
        };
        b.set_operands(end, "values", carried.as_slice());
    }
}
