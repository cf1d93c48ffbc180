//! Aliases and symbols that a cut has left undefined, or that several texts define again.

use firlab_ir::{Attr, Ir, Module, Op, Type, TypeKind};
use rustc_hash::{FxHashMap, FxHashSet};

use super::prose::SEPARATOR;
use super::structure::is_top_level;
use crate::input::all_ops;
use crate::input::mended::Patch;
use crate::input::scan::{self, Statement, range_in};

/// The aliases that a text uses, with their offsets.
fn used_aliases(text: &str) -> impl Iterator<Item = (usize, &str)> {
    scan::names(text, b"#!").filter(|&(at, name)| {
        name[1..].starts_with(|c: char| c.is_ascii_alphabetic() || c == '_')
            && !name.contains('.')
            && !text[at + name.len()..].starts_with('<')
    })
}

pub fn aliases(text: &str, patch: &mut Patch) {
    let mut defined = FxHashMap::default();
    for (start, line) in scan::lines(text) {
        if let Some((name, value)) = scan::alias(line)
            && defined.insert(name, value) == Some(value)
        {
            patch
                .remove(start..start + line.len())
                .because("dropped an alias that is defined twice");
        }
    }
    for (start, line) in scan::lines(text) {
        let mut has_undefined_attr = false;
        for (at, name) in used_aliases(line) {
            let (value, message) = match name.strip_prefix('!') {
                _ if defined.contains_key(name) => continue,
                Some(bare) => {
                    (format!("!fir.type<{bare}>"), "took undefined type aliases for records")
                }
                None if name.starts_with("#loc") || line[..at].ends_with("loc(") => {
                    ("loc(unknown)".into(), "took undefined locations for unknown")
                }
                None => {
                    has_undefined_attr = true;
                    continue;
                }
            };
            defined.insert(name, "");
            patch.insert(0, format!("{name} = {value}\n")).note(start + at, message);
        }
        if has_undefined_attr {
            drop_attributes(text, line, |name| !defined.contains_key(name), patch);
        }
    }
}

/// Drops those entries of an op's dictionaries that use an undefined alias.
fn drop_attributes(text: &str, line: &str, is_undefined: impl Fn(&str) -> bool, patch: &mut Patch) {
    let mut end = 0;
    for (at, _) in scan::code(line).filter(|&(_, byte)| byte == b'{') {
        if at < end {
            continue;
        }
        let Some(inside) = scan::bracketed(&line[at..]) else { return };
        end = at + inside.len();
        let is_lost = |entry: &&str| used_aliases(entry).any(|(_, name)| is_undefined(name));
        let (lost, kept): (Vec<_>, Vec<_>) =
            scan::split(inside, ",").into_iter().partition(is_lost);
        if !lost.is_empty() {
            patch.replace(range_in(text, inside), kept.join(", "));
        }
        for entry in lost {
            patch.because(format!("dropped `{}`, whose alias is undefined", scan::word(entry)));
        }
    }
}

/// Puts each part of a split text in a module of its own, if two of them define one symbol.
pub fn separate_parts(text: &str, patch: &mut Patch) {
    let (mut parts, mut owners, mut collide) = (vec![None], FxHashMap::default(), false);
    for (start, line) in scan::lines(text) {
        let (part, trimmed) = (parts.len() - 1, line.trim());
        if trimmed == SEPARATOR {
            parts.extend(parts[part].is_some().then_some(None));
        } else if !trimmed.is_empty() && !trimmed.starts_with("//") && scan::alias(line).is_none() {
            parts[part].get_or_insert(start..start).end = start + line.len();
        }
        if let Some(symbol) =
            Statement::of(line).filter(|&op| is_top_level(op)).and_then(Statement::symbol)
        {
            collide |= *owners.entry(symbol).or_insert(part) != part;
        }
    }
    for part in parts.into_iter().flatten().filter(|_| collide) {
        if !Statement::of(&text[part.clone()]).is_some_and(Statement::is_module) {
            patch.insert(part.start, "module {\n");
            patch.because("put parts that define the same symbols in modules of their own");
            patch.insert(part.end, "\n}\n");
        }
    }
}

/// Declares the symbols that a text without a module of its own refers to. Those that FIR lets
/// stay undeclared are only declared if the text `is_cut`.
pub fn symbols(text: &str, module: &Module, is_cut: bool, patch: &mut Patch) {
    if !is_cut && text.lines().filter_map(Statement::of).any(Statement::is_module) {
        return;
    }
    let mut known = FxHashSet::default();
    for unit in &module.units {
        // A selector has the name of the global that it is for.
        let ops =
            all_ops(unit).into_iter().filter(|op| op.def(unit).name != "llvm.comdat_selector");
        known.extend(ops.filter_map(|op| op.symbol_name(unit)));
    }
    let mut comdats = (0, Vec::new());
    for unit in &module.units {
        let root = unit.root().map_or(0, |root| root.loc(unit).offset as usize);
        let mut ops = all_ops(unit);
        // A call tells more of a function than its address does.
        ops.sort_by_key(|op| op.attr(unit, "callee").is_none());
        for op in ops {
            if let Some([table, name]) = op.attr(unit, "comdat").and_then(Attr::as_symbol_path)
                && !known.contains(table)
            {
                comdats.0 = root;
                comdats.1.push((*table, *name));
            }
            let is_needed = is_cut || op.def(unit).dialect() != "fir";
            let symbol = ["callee", "symbol", "global_name", "value"]
                .iter()
                .find_map(|key| op.attr(unit, key));
            if let Some(symbol) = symbol.filter(|_| is_needed)
                && let Some(&[name]) = symbol.as_symbol_path()
                && !known.contains(name)
                && let Some(declaration) = declaration(unit, op, symbol)
            {
                known.insert(name);
                let line = text[..root].trim_end_matches([' ', '\t']).len();
                patch.insert(line, declaration + "\n");
                patch.note(op.loc(unit).offset as usize, format!("declared `{symbol}`"));
            }
        }
    }
    if let (at, selectors @ [(table, _), ..]) = (comdats.0, &comdats.1[..]) {
        let selector = |(_, name): &(&str, &str)| {
            format!("  llvm.comdat_selector {} any\n", Attr::symbol(name))
        };
        let selectors: String = selectors.iter().map(selector).collect();
        patch.insert(at, format!("llvm.comdat {} {{\n{selectors}}}\n", Attr::symbol(table)));
        patch.because(format!("declared `@{table}`"));
    }
}

fn declaration(ir: &Ir, op: Op, symbol: Attr) -> Option<String> {
    let inputs: Vec<_> = op.operands(ir).iter().map(|value| value.ty(ir)).collect();
    let results: Vec<_> = op.result_types(ir).collect();
    Some(match (op.def(ir).name, &results[..]) {
        ("fir.call" | "func.call", _) => {
            format!("func.func private {symbol}{}", Type::function(&inputs, &results))
        }
        ("fir.address_of" | "func.constant", &[ty]) => match ty.pointee() {
            Some(content) => format!("fir.global {symbol} : {content}"),
            None => ty.as_function().map(|_| format!("func.func private {symbol}{ty}"))?,
        },
        ("llvm.call", _) => {
            let variadic = op.attr(ir, "var_callee_type").and_then(Attr::as_type).map(Type::kind);
            let (inputs, more) = match variadic {
                Some(TypeKind::LlvmFunction { inputs, .. }) => (*inputs, Some("...".into())),
                _ => (&inputs[..], None),
            };
            let inputs: Vec<_> = inputs.iter().map(Type::to_string).chain(more).collect();
            let result = results.first().map(|ty| format!(" -> {ty}")).unwrap_or_default();
            format!("llvm.func {symbol}({}){result}", inputs.join(", "))
        }
        ("llvm.mlir.addressof", _) => format!("llvm.mlir.global external {symbol}() : i8"),
        _ => return None,
    })
}
