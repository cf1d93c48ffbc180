//! `llvm-add-comdats`: the table of the symbols of which the linker keeps one definition.

use std::sync::Arc;

use firlab_dialects::llvm;
use firlab_ir::{Attr, AttrKind, Handle, Ir, Module, Point, Result, Rewriter, Type};
use firlab_ir::{intern_list, intern_str};
use firlab_passes::{Context, Pass};

pub static PASS: Pass = Pass {
    name: "llvm-add-comdats",
    title: "LLVMAddComdats",
    doc: "Lets the linker keep one copy of each function that several modules may define. \
          `fir-to-llvm-ir` runs it last.",
    options: &[],
    run,
};

const TABLE: &str = "__llvm_comdat";

/// The `comdat` of a symbol, if its linkage calls for one.
pub fn selector(name: &'static str, linkage: Attr) -> Option<Attr> {
    matches!(llvm::case_name(&llvm::LINKAGES, linkage), "linkonce" | "linkonce_odr")
        .then(|| Attr::new(AttrKind::Symbol(intern_list(&[intern_str(TABLE), name]))))
}

fn run(context: &mut Context) -> Result {
    let mut names = Vec::new();
    context.rewrite_units(|rw| {
        if let Some(op) = rw.root().filter(|op| op.def(rw) == llvm::Func::DEF)
            && let (Some(name), Some(linkage), None) =
                (op.symbol_name(rw), op.attr(rw, "linkage"), op.attr(rw, "comdat"))
            && let Some(comdat) = selector(name, linkage)
        {
            rw.begin(op, "comdat");
            rw.set_attr(op, "comdat", comdat);
            names.push(name);
        }
        Ok(())
    })?;
    names.reverse();
    declare(context.module, &names, PASS.name);
    Ok(())
}

/// Puts selectors at the start of the module's table of them.
pub fn declare(module: &mut Module, names: &[&'static str], pass: &'static str) {
    if names.is_empty() {
        return;
    }
    let is_table = |unit: &Arc<Ir>| unit.symbol() == Some(TABLE);
    let at = module.units.iter().position(is_table).unwrap_or_else(|| {
        module.units.push(Arc::default());
        module.units.len() - 1
    });
    let rw = &mut Rewriter::new(&mut module.units[at], pass);
    rw.origin.pattern = "comdat";
    let table = rw
        .root()
        .unwrap_or_else(|| *llvm::Comdat::draft().attr("sym_name", Attr::string(TABLE)).insert(rw));
    let body = table.regions(rw)[0];
    let block = body.entry(rw).unwrap_or_else(|| rw.new_block(body, None, &[]));
    rw.point = Point::start(rw, block);
    for &name in names {
        let draft = llvm::ComdatSelector::draft().attr("sym_name", Attr::string(name));
        draft.attr("comdat", Attr::int(0, Type::I64)).insert(rw);
    }
}
