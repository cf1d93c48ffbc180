//! `cuf-transform-device-func`: moves device procedures into the GPU module.

use firlab_dialects::{cuf, fir, func, gpu};
use firlab_ir::{Attr, Handle, Ir, Mapping, NamedAttr, Op, Point, Result, Rewriter, Type};
use rustc_hash::FxHashSet;

use super::imports::{self, Imports};
use super::{device_module, numbers_in, runs_on_device};
use crate::pass::{Context, Pass, PassOption};

pub static PASS: Pass = Pass {
    name: "cuf-transform-device-func",
    title: "CUFDeviceFuncTransform",
    doc: "Moves kernels and device procedures into the GPU module. A kernel leaves an empty \
          namesake, by whose address the host launches it.",
    options: &[PassOption::number(
        "compute-capability",
        "0",
        "The GPU's version. From 90, launch bounds may limit the blocks of a cluster.",
    )],
    run,
};

fn is_kernel(ir: &Ir, op: Op) -> bool {
    let place = op.attr(ir, cuf::PROC_ATTR);
    ["global", "grid_global"].iter().any(|name| cuf::PROCEDURE.holds(place, name))
}

fn run(cx: &mut Context) -> Result {
    let has_clusters = cx.number("compute-capability") >= 90;
    let host = cx.module.clone();
    let (unit, device) = device_module(cx.module, PASS.name);
    let mut rw = Rewriter::new(&mut cx.module.units[unit], PASS.name);
    let mut imports = Imports::new(&mut rw, device, &host);
    let functions = host.units.iter().enumerate().filter_map(|(unit, ir)| {
        let function = ir.root()?.cast::<func::Func>(ir)?;
        let moves = runs_on_device(ir, *function) && imports.claim(function.name(ir));
        moves.then_some((unit, ir, function))
    });
    let functions = Vec::from_iter(functions);
    for &(_, ir, function) in &functions {
        let called = function.body(ir).find::<fir::Call>(ir);
        imports.add(&mut rw, called.iter().filter_map(|op| imports::reference(ir, **op)));
    }
    for (ir, op) in host.ops().filter(|(ir, _)| ir.may_contain(|def| def == cuf::Kernel::DEF)) {
        let loops = op.regions(ir).iter().flat_map(|body| body.find::<cuf::Kernel>(ir));
        let called = loops.flat_map(|op| op.region(ir).find::<fir::Call>(ir));
        imports.add(&mut rw, called.filter_map(|op| imports::reference(ir, *op)));
    }
    for &(_, ir, function) in &functions {
        rw.loc = function.loc(ir);
        rw.origin.pattern = "move-to-device";
        if function.body(ir).is_empty(ir) {
            let declaration = rw.import_op(ir, *function, &mut Mapping::default());
            rw.set_attr(declaration, gpu::KERNEL, is_kernel(ir, *function).then_some(Attr::UNIT));
        } else {
            define(&mut rw, ir, function, has_clusters);
        }
    }

    let addressed = host.ops().filter(|(ir, op)| op.is::<fir::Global>(ir));
    let addressed = addressed.flat_map(|(ir, op)| {
        let addresses = op.regions(ir)[0].find::<fir::AddressOf>(ir);
        addresses.into_iter().filter_map(|op| op.symbol(ir).as_symbol())
    });
    let addressed = FxHashSet::from_iter(addressed);
    let mut stubs = Vec::new();
    for (unit, ir, function) in functions {
        let is_for_both = cuf::PROCEDURE.holds(function.attr(ir, cuf::PROC_ATTR), "host_device");
        if is_for_both || function.body(ir).is_empty(ir) {
            continue;
        }
        let mut rw = Rewriter::new(&mut cx.module.units[unit], PASS.name);
        rw.begin(function, "move-to-device");
        let (stub, body) = (is_kernel(ir, *function), function.body(ir));
        if !stub && !addressed.contains(function.name(ir)) {
            rw.erase(function);
            continue;
        }
        while let Some(block) = body.last_block(&rw) {
            rw.erase_block(block);
        }
        if stub {
            rw.point = Point::End(rw.new_block(body, None, function.signature(ir).0));
            func::Return::build(&mut rw, &[]);
            stubs.push(unit);
        } else {
            // A type's table of bindings still names it.
            rw.set_attr(function, "sym_visibility", Attr::string("private"));
        }
    }
    for unit in stubs {
        let stub = std::mem::take(&mut cx.module.units[unit]);
        cx.module.units.push(stub);
    }
    Ok(())
}

fn define(rw: &mut Rewriter, ir: &Ir, function: func::Func, has_clusters: bool) {
    let mut draft = gpu::Func::draft()
        .attr("sym_name", Attr::string(function.name(ir)))
        .attr("function_type", function.attr(ir, "function_type"))
        .attr("workgroup_attributions", Attr::int(0, Type::I64))
        .attr("arg_attrs", llvm_attrs(function.arg_attrs(ir)))
        .flag(gpu::KERNEL, is_kernel(ir, *function));
    let bounds = numbers_in(function.attr(ir, "cuf.launch_bounds"));
    if let [threads, blocks, ref cluster @ ..] = bounds[..] {
        let cluster = cluster.first().filter(|_| has_clusters);
        draft = draft
            .attr("nvvm.maxntid", Attr::dense_array(Type::I32, &[threads, 1, 1]))
            .attr("nvvm.minctasm", Attr::int(blocks, Type::I64))
            .attr("nvvm.cluster_max_blocks", cluster.map(|&most| Attr::int(most, Type::I64)));
    }
    let (body, end) = (draft.insert(rw).body(rw), rw.point);
    rw.clone_blocks(Some(ir), function.body(ir), (body, None), &mut Mapping::default());
    for old in body.find::<func::Return>(rw) {
        rw.begin(old, "move-to-device");
        let values = old.values(rw).to_vec();
        rw.replace_with(old, gpu::Return::draft(&values));
    }
    (rw.point, rw.origin.from) = (end, None);
}

/// Of the attributes of each argument, those that are meant for LLVM, if there are any.
fn llvm_attrs(all: Option<Attr>) -> Option<Attr> {
    let kept = |attrs: &Attr| -> Vec<NamedAttr> {
        let entries = attrs.as_dict().unwrap_or_default().iter();
        entries.filter(|entry| entry.name.starts_with("llvm.")).copied().collect()
    };
    let mut lists = Vec::from_iter(all?.as_array()?.iter().map(kept));
    let is_wanted = lists.iter().any(|list| !list.is_empty());
    is_wanted.then(|| Attr::array(&Vec::from_iter(lists.iter_mut().map(|list| Attr::dict(list)))))
}
