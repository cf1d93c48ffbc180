//! `external-name-interop` and `compiler-generated-names`: the names that the linker sees.

use firlab_abi::names::{Name, assembly_name};
use firlab_dialects::{fir, func};
use firlab_ir::{Attr, AttrKind, Ir, NamedAttr, Op, Result, intern_list, intern_str};
use firlab_passes::{Context, Pass, PassOption};
use rustc_hash::{FxHashMap, FxHashSet};

pub static EXTERNAL: Pass = Pass {
    name: "external-name-interop",
    title: "ExternalNameConversion",
    doc: "Gives external procedures and common blocks the names that other compilers use.",
    options: &[PassOption::flag("append-underscore", true, "End each such name with `_`.")],
    run: |cx| {
        let underscore = cx.flag("append-underscore");
        rename(cx, Some("fir.internal_name"), |symbol| {
            Name::parse(symbol).filter(Name::is_external).map(|name| name.external(underscore))
        })
    },
};

pub static GENERATED: Pass = Pass {
    name: "compiler-generated-names",
    title: "CompilerGeneratedNamesConversion",
    doc: "Replaces each dot in a name that the compiler made up with `X`, for the assembler's sake.",
    options: &[],
    run: |cx| {
        rename(cx, None, |symbol| {
            let made_up = symbol.contains('.') && symbol.starts_with("_Q");
            let internal = || !Name::parse(symbol).is_some_and(|name| name.is_external());
            (made_up && internal()).then(|| assembly_name(symbol))
        })
    },
};

type Renamed = FxHashMap<&'static str, &'static str>;

fn linked_name(ir: &Ir, op: Op) -> Option<&'static str> {
    let is_linked = op.is::<func::Func>(ir) || op.is::<fir::Global>(ir);
    (is_linked || op.def(ir).name == "gpu.func").then(|| op.symbol_name(ir))?
}

/// Renames functions and globals, and all mention of them. A function keeps its old name under `memo`.
fn rename(
    cx: &mut Context,
    memo: Option<&'static str>,
    new_name: impl Fn(&str) -> Option<String>,
) -> Result {
    let (mut renamed, mut taken) = (Renamed::default(), FxHashMap::default());
    let mut redundant = FxHashSet::default();
    for (ir, op) in cx.module.ops() {
        let nested = op.regions(ir).iter().filter(|_| op.def(ir).name == "gpu.module");
        for old in nested.flat_map(|body| body.ops(ir)).filter_map(|op| linked_name(ir, op)) {
            renamed.extend(new_name(old).map(|new| (old, intern_str(&new))));
        }
        let Some(old) = linked_name(ir, op) else { continue };
        let new = new_name(old).map(|new| intern_str(&new));
        renamed.extend(new.map(|new| (old, new)));
        // One procedure may be declared both by its Fortran name and, with BIND(C), by the linker's.
        let Some((other_ir, other)) = taken.insert(new.unwrap_or(old), (ir, op)) else { continue };
        let is_declaration = |ir, op: Op| op.is::<func::Func>(ir) && op.regions(ir)[0].is_empty(ir);
        let alike = op.attr(ir, "function_type") == other.attr(other_ir, "function_type");
        if alike && is_declaration(ir, op) {
            redundant.insert(old);
            taken.insert(new.unwrap_or(old), (other_ir, other));
        } else if alike && is_declaration(other_ir, other) {
            redundant.extend(other.symbol_name(other_ir));
        } else {
            let message = format_args!("would be a second symbol named '{}'", new.unwrap_or(old));
            return Err(op.error(ir, message).note_at(other.loc(other_ir), "the first is here"));
        }
    }
    if renamed.is_empty() {
        return Ok(());
    }
    cx.rewrite_units(|rw| {
        for op in rw.top_region().nested_ops(rw) {
            let name = linked_name(rw, op);
            if name.is_some_and(|name| redundant.contains(name)) {
                rw.begin(op, "declared-twice");
                rw.erase(op);
                continue;
            }
            for position in 0..op.attrs(rw).len() {
                let NamedAttr { name, value } = op.attrs(rw)[position];
                mentioning(value, &renamed).inspect(|&new| rw.set_attr(op, name, new));
            }
            if let Some((old, new)) = name.and_then(|name| renamed.get_key_value(name)) {
                rw.set_attr(op, "sym_name", Attr::string(new));
                if let Some(memo) = memo.filter(|_| !op.is::<fir::Global>(rw)) {
                    rw.set_attr(op, memo, Attr::string(old));
                }
            }
        }
        Ok(())
    })
}

/// An attribute with the new names, if it mentions an old one.
fn mentioning(attr: Attr, renamed: &Renamed) -> Option<Attr> {
    match *attr.kind() {
        AttrKind::Symbol([outer @ .., name]) => {
            let new = *renamed.get(name)?;
            Some(Attr::new(AttrKind::Symbol(intern_list(&[outer, &[new]].concat()))))
        }
        AttrKind::Array(items) if items.iter().any(|item| item.as_symbol().is_some()) => {
            let new = items.iter().map(|&item| mentioning(item, renamed).unwrap_or(item));
            Some(Attr::array(&Vec::from_iter(new)))
        }
        _ => None,
    }
}
