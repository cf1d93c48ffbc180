//! What a module holds besides functions: comdats, globals, and the lists of constructors.

use firlab_dialects::llvm;
use firlab_ir::{Attr, EnumDef, Ir, Op, Result};

use super::constants::Constant;
use super::functions::Body;
use super::spelling::Spell;
use super::{Writer, check_symbol, untranslatable};

pub fn write(w: &mut Writer, ops: &[(&Ir, Op)]) -> Result {
    let tables = ops.iter().filter_map(|&(ir, op)| Some((ir, op.cast::<llvm::Comdat>(ir)?)));
    for (ir, op) in tables.flat_map(|(ir, table)| table.body(ir).ops(ir).map(move |op| (ir, op))) {
        let selector = op.cast::<llvm::ComdatSelector>(ir).ok_or_else(|| untranslatable(ir, op))?;
        w.out.name("\n$", op.symbol_name(ir).unwrap_or_default()).put(" = comdat ");
        w.out.put(llvm::case_name(&llvm::COMDAT_KINDS, selector.kind(ir))).put("\n");
    }
    w.out.put("\n");
    for &(ir, op) in ops {
        match op.def(ir).name {
            "llvm.comdat" | "llvm.module_flags" | "llvm.linker_options" => {}
            "llvm.mlir.global_ctors" | "llvm.mlir.global_dtors" => {}
            _ => global(w, ir, op.cast(ir).ok_or_else(|| untranslatable(ir, op))?)?,
        }
    }
    ["ctors", "dtors"].into_iter().for_each(|key| listed_functions(&mut w.out, ops, key));
    Ok(())
}

/// Writes a case of an enumeration and a space, unless it has no name.
fn write_case(out: &mut String, def: &EnumDef, attr: Option<Attr>) {
    let name = attr.map_or("", |attr| llvm::case_name(def, attr));
    out.put(name).put_if(!name.is_empty(), " ");
}

/// Who can see a function or global. Being external goes without saying, unless `is_explicit`.
pub fn write_linkage(out: &mut String, ir: &Ir, op: Op, is_explicit: bool) {
    let linkage = op.attr(ir, "linkage");
    let name = linkage.map_or("", |linkage| llvm::case_name(&llvm::LINKAGES, linkage));
    write_case(out, &llvm::LINKAGES, linkage.filter(|_| is_explicit || name != "external"));
    if !matches!(name, "internal" | "private") {
        out.put_if(op.attr(ir, "dso_local").is_some(), "dso_local ");
        write_case(out, &llvm::VISIBILITIES, op.attr(ir, "visibility_"));
    }
}

/// The section, comdat and alignment of a function or global, each after `separator`.
pub fn write_placement(out: &mut String, ir: &Ir, op: Op, separator: &str) {
    if let Some(section) = op.attr(ir, "section").and_then(Attr::as_bytes) {
        out.put(separator).put("section ").string(section);
    }
    if let Some(comdat) = op.attr(ir, "comdat").and_then(Attr::as_symbol) {
        out.put(separator).put("comdat");
        if op.symbol_name(ir) != Some(comdat) {
            out.name("($", comdat).put(")");
        }
    }
    if let Some(bytes) = op.attr(ir, "alignment").and_then(Attr::as_int) {
        out.put(separator).put("align ").number(bytes);
    }
}

fn global(w: &mut Writer, ir: &Ir, global: llvm::Global) -> Result {
    let (op, ty, block) = (*global, global.ty(ir), global.initializer(ir).entry(ir));
    let is_declaration = match llvm::case_name(&llvm::LINKAGES, global.linkage(ir)) {
        "external" => global.value(ir).is_none() && block.is_none(),
        linkage => linkage == "extern_weak",
    };
    let out = w.out.name("@", op.symbol_name(ir).unwrap_or_default()).put(" = ");
    write_linkage(out, ir, op, is_declaration);
    out.put_if(global.thread_local(ir), "thread_local ");
    write_case(out, &llvm::UNNAMED_ADDRS, global.unnamed_addr(ir));
    if let Some(space @ 1..) = global.addr_space(ir).as_int() {
        out.put("addrspace(").number(space).put(") ");
    }
    out.put_if(global.externally_initialized(ir), "externally_initialized ");
    out.put(if global.constant(ir) { "constant " } else { "global " });
    let mut body = Body::new(w, ir);
    body.ty(ty).put_if(!is_declaration, " ");
    match (global.value(ir), block) {
        _ if is_declaration => {}
        (Some(value), _) => {
            let misfit = || op.error(ir, "has a value that does not fit its type");
            body.constant(Constant::of(value, ty).ok_or_else(misfit)?, ty);
        }
        (None, Some(block)) => {
            for inner in block.ops(ir) {
                check_symbol(body.w, ir, inner)?;
                if let Some(end) = inner.cast::<llvm::Return>(ir) {
                    body.value(end.operand(ir, 0));
                } else if !body.fold(inner) && !inner.is_unused(ir) {
                    return Err(
                        inner.error(ir, "gives no constant, so it cannot initialise a global")
                    );
                }
            }
        }
        (None, None) => _ = body.put("undef"),
    }
    write_placement(&mut body.w.out, ir, op, ", ");
    body.put("\n").check(op)
}

/// `@llvm.global_ctors` or `@llvm.global_dtors`, from all the ops that add to it.
fn listed_functions(out: &mut String, ops: &[(&Ir, Op)], key: &str) {
    let mut entries = Vec::new();
    for &(ir, op) in ops.iter().filter(|(ir, op)| op.def(ir).name.ends_with(key)) {
        let list = |key| op.attr(ir, key).and_then(Attr::as_array).unwrap_or_default().iter();
        for ((function, priority), data) in list(key).zip(list("priorities")).zip(list("data")) {
            let mut entry = String::from("{ i32, ptr, ptr } { i32 ");
            entry.number(priority.as_int().unwrap_or(0));
            for pointer in [function, data] {
                match pointer.as_symbol() {
                    Some(name) => entry.name(", ptr @", name),
                    None => entry.put(", ptr null"),
                };
            }
            entries.push(entry + " }");
        }
    }
    if !entries.is_empty() {
        out.put("@llvm.global_").put(key).put(" = appending global [").number(entries.len());
        out.put(" x { i32, ptr, ptr }] [").put(&entries.join(", ")).put("]\n");
    }
}
