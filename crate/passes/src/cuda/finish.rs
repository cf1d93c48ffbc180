//! `cuf-finish-device-code`: makes the GPU module ordinary FIR, which the later passes can take.

use firlab_abi::{FirType, names};
use firlab_dialects::{cuf, fir, func, gpu};
use firlab_ir::{Attr, Draft, Handle, Ir, NamedAttr, Op, Result, Type, Value};

use super::arguments::is_value;
use super::imports::{self, Imports};
use super::predefined::{BLOCK, BLOCKS, THREAD, THREADS};
use crate::build::{Builder, Variable};
use crate::pass::{Context, Pass};

pub static PASS: Pass = Pass {
    name: "cuf-finish-device-code",
    title: "CUFFinishDeviceCode",
    doc: "Gives shared variables their addresses, and the GPU module all that it still refers to. \
          Flang has no such pass.",
    options: &[],
    run,
};

fn run(cx: &mut Context) -> Result {
    cx.build_units(
        |def| def == gpu::Module::DEF || def.dialect() == "nvvm",
        |b| match b.root().and_then(|op| op.cast(b)) {
            Some(device) => finish(b, device),
            None => {
                be_one_thread(b);
                Ok(())
            }
        },
    )
}

/// The host runs its copy of a procedure for both sides as the only thread of the only block.
fn be_one_thread(b: &mut Builder) {
    for op in b.top_region().nested_ops(b) {
        let is_among = |all: [[_; 3]; 2]| all.as_flattened().contains(&op.def(b));
        let is_size = is_among([THREADS, BLOCKS]);
        if is_size || is_among([THREAD, BLOCK]) {
            b.begin(op, "on-the-host");
            let value = b.int(is_size, op.result(b).ty(b));
            b.replace(op, [value]);
        }
    }
}

fn finish(b: &mut Builder, device: gpu::Module) -> Result {
    for op in device.body(b).find::<cuf::SharedMemory>(b) {
        address_shared(b, op)?;
    }
    for op in device.body(b).find::<fir::Call>(b) {
        drop_cache_hint(b, op);
    }
    for op in device.body(b).find::<fir::AddressOf>(b) {
        // Each variable of a USEd module is declared, and need not be on the device for that.
        let users = Vec::from_iter(op.result(b).users(b));
        if users.iter().all(|user| user.is::<fir::Declare>(b) && user.is_unused(b)) {
            b.begin(op, "unused");
            users.into_iter().chain([*op]).for_each(|op| _ = b.erase(op));
        }
    }
    for function in device.body(b).find::<gpu::Func>(b) {
        b.begin(function, "ordinary-function");
        name_arguments(b, function);
        if !function.is_kernel(b) {
            make_ordinary(b, function);
        } else {
            copy_values(b, function);
        }
    }
    let mut references = Vec::new();
    device.walk(b, &mut |op| references.extend(imports::reference(b, op)));
    let host = b.module;
    b.origin.from = None;
    Imports::new(b, device, host).add(b, references.into_iter());
    Ok(())
}

fn address_shared(b: &mut Builder, op: cuf::SharedMemory) -> Result {
    b.begin(op, "shared-address");
    let Some(offset) = op.offset(b) else {
        let error = b.unsupported("a shared variable without a place");
        return Err(error.note("`cuf-compute-shared-memory` must run first"));
    };
    let bytes = Type::reference(Type::array(&[None], Type::I8));
    let symbol = Attr::symbol(&op.global_name(b));
    let start = fir::AddressOf::draft(bytes).attr("symbol", symbol).value(b);
    let address = b.coordinate(Type::reference(Type::I8), start, &[offset]);
    let address = b.convert(address, op.address(b).ty(b));
    b.replace(op, [address]);
    Ok(())
}

/// The host makes one copy of a record that is passed by VALUE, and each thread may change its own.
fn copy_values(b: &mut Builder, kernel: gpu::Func) {
    let Some(first) = kernel.body(b).ops(b).next() else { return };
    for argument in kernel.body(b).arguments(b).to_vec() {
        let (ty, users) = (argument.ty(b), Vec::from_iter(argument.users(b)));
        let declaration = users.iter().find_map(|op| op.cast::<fir::Declare>(b));
        let is_copy = ty.is_ref_to_fixed_aggregate() && is_value(b, argument);
        let is_given =
            |op: &fir::Declare| Variable::of(b, **op).is_some_and(|it| !it.is(b, "optional"));
        if let Some(declaration) = declaration.filter(|op| is_copy && is_given(op)) {
            b.begin(first, "own-copy");
            let (own, value) = (b.alloca(ty.unwrap_ref(), "", &[], &[]), b.load(argument));
            b.store(value, own);
            b.set_operands(declaration, "memref", &[own]);
        }
    }
}

/// `__ldcg`, `__stwb` and their kin are loads and stores that only advise the caches. Those that
/// bypass them all become volatile.
fn drop_cache_hint(b: &mut Builder, op: fir::Call) -> Option<()> {
    let (name, _) = op.callee(b)?.as_symbol()?.strip_prefix("__")?.split_once('_')?;
    let hints = ["ldca", "ldcg", "ldcs", "ldcv", "ldlu", "stcg", "stcs", "stwb", "stwt"];
    let arguments = op.arguments(b).to_vec();
    let first = *arguments.first().filter(|first| hints.contains(&name) && first.ty(b).is_ref())?;
    let (content, results) = (first.ty(b).unwrap_ref(), Vec::from_iter(op.result_types(b)));
    let is_load = arguments.len() == 1 && results == [content];
    let is_store =
        arguments.len() == 2 && arguments[1].ty(b).unwrap_ref() == content && results.is_empty();
    if !is_load && !is_store || content.has_dynamic_size() {
        return None;
    }
    b.begin(op, "cache-hint");
    let is_volatile = matches!(name, "ldcv" | "stwt") && content.is_trivial();
    let address =
        b.convert_with_volatility(first, Type::reference(content).with_volatility(is_volatile));
    let loaded = is_load.then(|| b.load(address));
    if is_store {
        // Several elements are loaded in this way too: the first argument is then the result.
        let value = b.load_if_address(arguments[1]);
        b.store(value, address);
    }
    b.replace(op, loaded);
    Some(())
}

/// The Fortran name of an argument, from the declaration of it or of its copy.
fn name_of(ir: &Ir, argument: Value) -> Option<&'static str> {
    let named = |op: Op| op.cast::<fir::Declare>(ir)?.attr(ir, "uniq_name")?.as_str();
    let name = argument.users(ir).find_map(|user| match user.cast::<fir::Store>(ir) {
        Some(store) if !argument.ty(ir).is_ref() => {
            store.memref(ir).users(ir).chain(store.memref(ir).defining_op(ir)).find_map(named)
        }
        _ => named(user),
    });
    name.map(names::source_name)
}

/// Gives the arguments back the names that they lost on the way into the GPU module.
fn name_arguments(b: &mut Builder, function: gpu::Func) {
    let old = function.arg_attrs(b).and_then(Attr::as_array).unwrap_or_default();
    let arguments = function.body(b).arguments(b).iter().enumerate();
    let new = Vec::from_iter(arguments.map(|(position, &argument)| {
        let mut attrs = old.get(position).and_then(|it| it.as_dict()).unwrap_or_default().to_vec();
        let name = name_of(b, argument).filter(|_| attrs.iter().all(|it| it.name != NAME));
        attrs.extend(name.map(|name| NamedAttr { name: NAME, value: Attr::string(name) }));
        Attr::dict(&mut attrs)
    }));
    b.set_attr(function, "arg_attrs", (!new.is_empty()).then(|| Attr::array(&new)));
}

const NAME: &str = "fir.bindc_name";

/// A device procedure follows the calling convention of the runtime that it calls. Only a kernel
/// keeps its arguments as they are.
fn make_ordinary(b: &mut Builder, function: gpu::Func) {
    let mut draft = Draft::like(b, *function);
    draft.def = func::Func::DEF;
    draft.parts.take_attr("workgroup_attributions");
    let (old, body) = (function.body(b), b.insert(draft).regions(b)[0]);
    b.move_blocks(old, body, None);
    b.erase(function);
    for old in body.find::<gpu::Return>(b) {
        b.begin(old, "ordinary-function");
        let draft = func::Return::draft(old.values(b));
        b.replace_with(old, draft);
    }
}
