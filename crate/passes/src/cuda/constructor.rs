//! `cuf-add-constructor`: the function that makes kernels and device globals known at start-up.

use std::sync::Arc;

use firlab_dialects::llvm::{self, FunctionType};
use firlab_dialects::{cuf, fir, gpu};
use firlab_ir::{Attr, AttrKind, Draft, Point, Result, Rewriter, Type, intern_list, intern_str};

use super::{fixed_bytes, is_registered};
use crate::build::Builder;
use crate::pass::{Context, Pass};

pub static PASS: Pass = Pass {
    name: "cuf-add-constructor",
    title: "CUFAddConstructor",
    doc: "Adds a function that registers the allocators, kernels and device globals before the \
          program starts.",
    options: &[],
    run,
};

const CONSTRUCTOR: &str = "__cudaFortranConstructor";
const ALLOCATORS: &str = "_FortranACUFRegisterAllocator";

fn procedure(name: &str) -> Draft<llvm::Func> {
    let ty = FunctionType { inputs: &[], result: None, variadic: false };
    let draft = llvm::Func::draft().attr("sym_name", Attr::string(name));
    draft.attr("function_type", Attr::of_type(ty.ty()))
}

fn run(cx: &mut Context) -> Result {
    let symbols = cx.module.symbols();
    if symbols.get(CONSTRUCTOR).is_some() {
        return Ok(());
    }
    let declaration = procedure(ALLOCATORS).attr("sym_visibility", Attr::string("private"));
    let declaration = symbols.get(ALLOCATORS).is_none().then_some(declaration.untyped());
    let constructor = procedure(CONSTRUCTOR).attr("linkage", llvm::LINKAGES.named("internal"));
    let add = |cx: &mut Context, draft: Draft| {
        let mut unit = Arc::default();
        let mut rw = Rewriter::new(&mut unit, PASS.name);
        rw.loc = cx.module.op().loc(&cx.module.header);
        rw.insert(draft);
        cx.module.units.push(unit);
    };
    declaration.into_iter().chain([constructor.untyped()]).for_each(|draft| add(cx, draft));
    cx.build_units(
        |def| def.name == "llvm.func",
        |b| match b.root().filter(|op| op.symbol_name(b) == Some(CONSTRUCTOR)) {
            Some(op) => {
                let body = op.regions(b)[0];
                b.point = Point::End(b.new_block(body, None, &[]));
                register(b)
            }
            None => Ok(()),
        },
    )?;
    let list = llvm::GlobalCtors::draft()
        .attr("ctors", Attr::array(&[Attr::symbol(CONSTRUCTOR)]))
        .attr("priorities", Attr::array(&[Attr::int(0, Type::I32)]))
        .attr("data", Attr::array(&[Attr::opaque("#llvm.zero", &[])]));
    add(cx, list.untyped());
    Ok(())
}

fn register(b: &mut Builder) -> Result {
    llvm::Call::draft(None, &[], &[]).attr("callee", Attr::symbol(ALLOCATORS)).insert(b);
    let host = b.module;
    if let Some((unit, device)) = cuf::device_module(host) {
        let (ir, holder) = (&*host.units[unit], intern_str(cuf::DEVICE_MODULE));
        let handle =
            cuf::RegisterModule::draft(Type::LLVM_PTR).attr("name", Attr::symbol(holder)).value(b);
        let functions = device.body(ir).ops(ir).filter_map(|op| op.cast::<gpu::Func>(ir));
        for name in functions.filter(|op| op.is_kernel(ir)).filter_map(|op| op.symbol_name(ir)) {
            let path = Attr::new(AttrKind::Symbol(intern_list(&[holder, name])));
            cuf::RegisterKernel::draft(handle).attr("name", path).insert(b);
        }
        for (ir, global) in
            host.ops().filter_map(|(ir, op)| Some((ir, op.cast::<fir::Global>(ir)?)))
        {
            let (Some(name), Some(ty)) = (global.symbol_name(ir), global.ty(ir).as_type()) else {
                continue;
            };
            if is_registered(ir, global) {
                let text = b.string_literal(&[name.as_bytes(), b"\0"].concat());
                let bytes = b.index(fixed_bytes(b, ty)?);
                let address = fir::AddressOf::draft(Type::reference(ty));
                let address = address.attr("symbol", Attr::symbol(name)).value(b);
                b.call_runtime("CUFRegisterVariable", &[handle, address, text, bytes]);
            }
        }
    }
    llvm::Return::build(b, None);
    Ok(())
}
