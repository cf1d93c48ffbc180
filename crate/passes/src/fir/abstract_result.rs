//! `abstract-result`: a function that gives an array, record or descriptor takes the address for it
//! as its first argument instead. As in C, a `c_ptr` is returned as a pointer, and a BIND(C) function
//! keeps returning its record.

use firlab_abi::FirType;
use firlab_dialects::{fir, func, gpu};
use firlab_ir::{Attr, Draft, Ir, Op, Point, Result, Type, Value};

use crate::build::Builder;
use crate::pass::{Context, Pass};

pub static PASS: Pass = Pass {
    name: "abstract-result",
    title: "AbstractResultOpt",
    doc: "Has functions write array, record and descriptor results through an address that the caller passes.",
    options: &[],
    run,
};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Passing {
    Plain,
    ByAddress(Type),
    AsPointer,
    /// A record that the target's own rules will see to.
    AsInC,
}

fn passing(results: &[Type], bind_c: bool) -> Passing {
    match *results {
        [ty] if ty.is_c_ptr() => Passing::AsPointer,
        [ty] if ty.is_record() && bind_c => Passing::AsInC,
        [ty] if ty.is_array() || ty.is_record() || ty.is_box() => {
            Passing::ByAddress(Type::reference(ty))
        }
        _ => Passing::Plain,
    }
}

impl Passing {
    fn signature(self, inputs: &[Type], results: &[Type]) -> Type {
        match self {
            Self::ByAddress(address) => Type::function(&[&[address], inputs].concat(), &[]),
            Self::AsPointer => Type::function(inputs, &[Type::reference(Type::NONE)]),
            Self::Plain | Self::AsInC => Type::function(inputs, results),
        }
    }
}

fn is_bind_c(ir: &Ir, op: Op) -> bool {
    ["fir.proc_attrs", "procedure_attrs"]
        .iter()
        .any(|name| fir::PROCEDURE_FLAGS.holds(op.attr(ir, name), "bind_c"))
}

fn run(cx: &mut Context) -> Result {
    cx.build_units(
        |_| true,
        |b| {
            for op in b.top_region().nested_ops(b) {
                if op.is_erased(b) {
                } else if op.is::<func::Func>(b) || op.is::<gpu::Func>(b) {
                    function(b, op);
                } else if op.is::<fir::Call>(b) || op.is::<fir::Dispatch>(b) {
                    call(b, op)?;
                } else if let Some(op) = op.cast(b) {
                    address_of(b, op);
                }
            }
            Ok(())
        },
    )
}

/// The address of the integer inside a `c_ptr`.
fn address_field(b: &mut Builder, record: Value) -> Value {
    b.field(record.ty(b).unwrap_ref(), "__address");
    b.component(Type::reference(Type::I64), record, 0)
}

/// Makes room for the attributes of a new first argument, or drops those of a result that is gone.
fn shifted_attrs(ir: &Ir, op: Op) -> Option<Attr> {
    op.attr(ir, "arg_attrs")?
        .as_array()
        .map(|dicts| Attr::array(&[&[Attr::dict(&mut [])], dicts].concat()))
}

fn function(b: &mut Builder, op: Op) {
    let (inputs, results) =
        op.attr(b, "function_type").and_then(|ty| ty.as_type()?.as_function()).unwrap_or_default();
    let how = passing(results, is_bind_c(b, op));
    if matches!(how, Passing::Plain | Passing::AsInC) {
        return;
    }
    b.begin(op, "result-as-argument");
    let (body, mut destination) = (op.regions(b)[0], None);
    b.set_attr(op, "function_type", Attr::of_type(how.signature(inputs, results)));
    if let Passing::ByAddress(address) = how {
        let attrs = shifted_attrs(b, op);
        b.set_attr(op, "arg_attrs", attrs);
        b.set_attr(op, "res_attrs", None);
        destination = body.entry(b).map(|entry| b.insert_argument(entry, 0, address));
    }
    let ends = body.blocks(b).filter_map(|block| block.last_op(b));
    for end in Vec::from_iter(ends.filter(|end| end.def(b).name.ends_with(".return"))) {
        b.begin(end, "result-as-argument");
        let value = end.operand(b, 0);
        let variable = value.defined_by::<fir::Load>(b).map(|load| load.memref(b));
        let storage = variable.map(|address| {
            address.defined_by::<fir::Declare>(b).map_or(address, |declared| declared.memref(b))
        });
        let returned =
            match (destination, storage.and_then(|storage| storage.defined_by::<fir::Alloca>(b))) {
                // The result variable itself moves into the caller's memory.
                (Some(destination), Some(local)) => {
                    b.replace(local, [destination]);
                    None
                }
                (Some(destination), None) => {
                    (storage != Some(destination)).then(|| b.store(value, destination));
                    None
                }
                (None, _) => Some(pointer_of(b, value, variable)),
            };
        let bare = Draft::new(end.def(b), &[], &[returned.as_slice()]);
        b.replace_with(end, bare);
    }
}

/// The C pointer in a `c_ptr`, which is read from its variable if it has one.
fn pointer_of(b: &mut Builder, value: Value, variable: Option<Value>) -> Value {
    let number = match variable {
        Some(variable) => {
            let field = address_field(b, variable);
            b.load(field)
        }
        None => fir::ExtractValue::draft(Type::I64, value)
            .attr("coor", Attr::array(&[Attr::int(0, Type::INDEX)]))
            .value(b),
    };
    b.convert(number, Type::reference(Type::NONE))
}

fn call(b: &mut Builder, op: Op) -> Result {
    let results = smallvec::SmallVec::<[_; 2]>::from_iter(op.result_types(b));
    let how = passing(&results, is_bind_c(b, op));
    if how == Passing::Plain {
        return Ok(());
    }
    b.begin(op, "result-as-argument");
    let result = op.result(b);
    let save = result
        .users(b)
        .next()
        .filter(|_| result.has_one_use(b))
        .and_then(|user| user.cast::<fir::SaveResult>(b));
    let Some(save) = save else {
        let error = b.unsupported("a call whose array, record or descriptor result is not used by exactly one `fir.save_result`");
        return if how == Passing::AsInC { Ok(()) } else { Err(error) };
    };
    let buffer = save.memref(b);
    if how == Passing::AsInC {
        b.at(Point::Before(*save), |b| b.store(result, buffer));
        b.erase(save);
        return Ok(());
    }
    let indirect = op.is::<fir::Call>(b) && op.attr(b, "callee").is_none();
    let (leading, arguments) =
        op.operands(b).split_at(usize::from(indirect || op.is::<fir::Dispatch>(b)));
    let signature =
        how.signature(&Vec::from_iter(arguments.iter().map(|value| value.ty(b))), &results);
    let (mut leading, rest) = (leading.to_vec(), arguments.to_vec());
    if indirect {
        leading[0] = b.convert(leading[0], signature);
    }
    let mut new = Draft::like(b, op);
    if op.is::<fir::Call>(b) {
        new.parts.attrs.retain(|attr| attr.name == "callee");
    }
    new.parts.results = signature.as_function().unwrap_or_default().1.into();
    if let Passing::ByAddress(address) = how {
        leading.push(b.convert(buffer, address));
        let position = op
            .attr(b, "pass_arg_pos")
            .and_then(Attr::as_int)
            .map(|position| Attr::int(position + 1, Type::I32));
        new = new.attr("pass_arg_pos", position);
        new.parts.attrs.retain(|attr| !matches!(attr.name, "arg_attrs" | "res_attrs"));
    }
    new.parts.operands = [leading, rest].concat().into();
    let new = b.insert(new);
    if how == Passing::AsPointer {
        let (field, pointer) = (address_field(b, buffer), new.result(b));
        let number = b.convert(pointer, Type::I64);
        b.store(number, field);
    }
    b.erase(save);
    b.erase(op);
    Ok(())
}

/// The function's type changes; what uses its address keeps seeing the old one.
fn address_of(b: &mut Builder, op: fir::AddressOf) {
    let ty = op.address(b).ty(b);
    let Some((inputs, results)) = ty.as_function() else { return };
    let callee = op.symbol(b).as_symbol().and_then(|name| b.symbols.get(name));
    let signature = passing(results, callee.is_some_and(|(ir, callee)| is_bind_c(ir, callee)))
        .signature(inputs, results);
    if signature != ty {
        b.begin(op, "result-as-argument");
        let address = fir::AddressOf::draft(signature).attr("symbol", op.symbol(b)).value(b);
        b.replace_with(op, fir::Convert::draft(ty, address));
    }
}
