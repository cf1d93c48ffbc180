//! What a module holds besides functions, and the addresses of symbols.

use firlab_ir::{Attr, AttrKind, AttrRule, Ir, Op, Parsed, Parser, Printer, RegionStyle, Result};
use firlab_ir::{Syntax, Type, Verifier, ops};

use super::*;
use crate::rules::*;

const COMDAT_KIND: AttrRule = enum_rule!(COMDAT_KINDS, I64, "LLVM Comdat Types");
const FLAT_SYMBOLS: AttrRule =
    AttrRule::new("flat symbol ref array attribute", |attr| all(attr, FLAT_SYMBOL.accepts));
const PRIORITIES: AttrRule =
    AttrRule::new("32-bit integer array attribute", |attr| all(attr, I32_ATTR.accepts));

ops! { OPS;
    /// A variable or constant with static storage. An attribute or its region gives its first value.
    Global = "llvm.mlir.global" {
        attrs {
            sym_name: one(SYMBOL_NAME), global_type: one(TYPE), linkage: one(LINKAGE), value: opt(ANY_ATTR),
            constant: flag(UNIT), dso_local: flag(UNIT), thread_local = "thread_local_": flag(UNIT),
            externally_initialized: flag(UNIT), alignment: opt(I64_ATTR), addr_space: one(I32_OR_ZERO),
            unnamed_addr: opt(UNNAMED_ADDR), section: opt(STRING), comdat: opt(SYMBOL), dbg_exprs: opt(ARRAY),
            visibility = "visibility_": one(VISIBILITY), target_specific_attrs: opt(ARRAY),
        }
        regions { initializer: opt }
        traits { ISOLATED, SYMBOL }
        syntax: [Syntax { name: "", parse: parse_global, print: print_global, attrs: &[] }],
        verify: verify_global,
        verify_regions: verify_initializer,
        verify_symbols: verify_comdat_use,
    }
    /// The address of a global or a function.
    AddressOf = "llvm.mlir.addressof" {
        results { address: one(LLVM_POINTER) }
        attrs { global_name: one(FLAT_SYMBOL) }
        traits { PURE, CONSTANT }
        format: "$global_name attr-dict `:` type($address)",
        verify_symbols: verify_address,
    }
    /// Lists the symbols of which the linker keeps only one definition.
    Comdat = "llvm.comdat" {
        attrs { sym_name: one(SYMBOL_NAME) }
        regions { body: one }
        traits { SYMBOL, SYMBOL_TABLE, NO_TERMINATOR, NO_REGION_ARGUMENTS }
        format: "$sym_name $body attr-dict",
    }
    /// Says which definition of a symbol the linker keeps.
    ComdatSelector = "llvm.comdat_selector" {
        attrs { sym_name: one(SYMBOL_NAME), kind = "comdat": one(COMDAT_KIND) }
        traits { SYMBOL }
        format: "$sym_name $kind attr-dict",
    }
    /// The functions that run before the main program.
    GlobalCtors = "llvm.mlir.global_ctors" {
        attrs { functions = "ctors": one(FLAT_SYMBOLS), priorities: one(PRIORITIES), data: one(ARRAY) }
        format: "`ctors` `=` $functions `,` `priorities` `=` $priorities `,` `data` `=` $data attr-dict",
        verify_symbols: verify_listed_functions,
    }
    /// The functions that run after the main program.
    GlobalDtors = "llvm.mlir.global_dtors" {
        attrs { functions = "dtors": one(FLAT_SYMBOLS), priorities: one(PRIORITIES), data: one(ARRAY) }
        format: "`dtors` `=` $functions `,` `priorities` `=` $priorities `,` `data` `=` $data attr-dict",
        verify_symbols: verify_listed_functions,
    }
    /// Settings for the whole module, such as the version of its debug information.
    ModuleFlags = "llvm.module_flags" {
        attrs { flags: one(ARRAY) }
        format: "$flags attr-dict",
    }
    /// Options that the object file hands to the linker.
    LinkerOptions = "llvm.linker_options" {
        attrs { options: one(ARRAY) }
        format: "$options attr-dict",
    }
}

impl Global {
    /// The type of what it holds.
    pub fn ty(self, ir: &Ir) -> Type {
        self.global_type(ir).as_type().unwrap_or(Type::NONE)
    }
}

/// `comdat(@table::@selector)`, if that is next.
pub(super) fn parse_comdat_use(p: &mut Parser, state: &mut Parsed) -> Result {
    if p.eat("comdat") {
        p.expect("(")?;
        state.set_attr("comdat", p.attr()?);
        p.expect(")")?;
    }
    Ok(())
}

pub(super) fn print_comdat_use(p: &mut Printer, op: Op) {
    if let Some(selector) = op.attr(p.ir, "comdat") {
        p.write(" comdat(").attr(selector).write(")");
    }
}

pub(super) fn verify_comdat_use(v: &Verifier, op: Op) -> Result {
    match op.attr(v, "comdat").map(|selector| v.lookup(op, selector)) {
        Some(found) if !found.is_some_and(|(ir, found)| found.is::<ComdatSelector>(ir)) => {
            Err(firlab_ir::Diagnostic::error(op.loc(v), "expected comdat symbol"))
        }
        _ => Ok(()),
    }
}

fn parse_global(p: &mut Parser, state: &mut Parsed) -> Result {
    state.set_attr("linkage", LINKAGES.attr(eat_case(p, &LINKAGES)));
    state.set_attr("visibility_", Attr::int(eat_case(p, &VISIBILITIES), Type::I64));
    p.eat("thread_local").then(|| state.set_attr("thread_local_", Attr::UNIT));
    state.set_attr("unnamed_addr", Attr::int(eat_case(p, &UNNAMED_ADDRS), Type::I64));
    p.eat("constant").then(|| state.set_attr("constant", Attr::UNIT));
    state.set_attr("sym_name", Attr::string(p.symbol_name()?));
    p.expect("(")?;
    if !p.eat(")") {
        state.set_attr("value", p.attr()?);
        p.expect(")")?;
    }
    parse_comdat_use(p, state)?;
    p.attr_dict(state)?;
    let typed = p.eat(":");
    let ty = match state.parts.attr("value").and_then(Attr::as_bytes) {
        _ if typed => p.ty()?,
        Some(bytes) => bytes_type(bytes.len()),
        None => return Err(p.op_error(state.offset, "type can only be omitted for string globals")),
    };
    state.set_attr("global_type", Attr::of_type(ty));
    if typed && p.sees("{") { p.region(state.region("initializer"), &[]) } else { Ok(()) }
}

fn print_global(p: &mut Printer, op: Op) {
    let (ir, global) = (p.ir, Global(op));
    p.write(" ").write(case_name(&LINKAGES, global.linkage(ir))).write(" ");
    print_case(p, &VISIBILITIES, global.visibility(ir));
    p.write(if global.thread_local(ir) { "thread_local " } else { "" });
    print_case(p, &UNNAMED_ADDRS, global.unnamed_addr(ir));
    p.write(if global.constant(ir) { "constant " } else { "" });
    p.symbol_name(op.symbol_name(ir).unwrap_or_default()).write("(");
    global.value(ir).map(|value| p.attr(value));
    print_comdat_use(p.text(")"), op);
    p.attr_dict(
        op,
        &[
            "sym_name",
            "global_type",
            "constant",
            "value",
            "linkage",
            "unnamed_addr",
            "thread_local_",
            "visibility_",
            "comdat",
        ],
    );
    if global.value(ir).and_then(Attr::as_bytes).is_none() {
        p.write(" : ").ty(global.ty(ir));
        if !global.initializer(ir).is_empty(ir) {
            p.text(" ").region(global.initializer(ir), RegionStyle::WITHOUT_ARGUMENTS);
        }
    }
}

fn verify_global(v: &Verifier, op: Global) -> Result {
    let alignment = op.alignment(v).and_then(Attr::as_int);
    if !(SIZED.accepts)(op.ty(v)) {
        return Err(op.error(v, "expects type to be a valid element type for an LLVM global"));
    } else if let Some(&AttrKind::String(bytes, _)) = op.value(v).map(Attr::kind)
        && op.ty(v) != bytes_type(bytes.len())
    {
        return Err(op.error(
            v,
            "requires an i8 array type of the length equal to that of the string attribute",
        ));
    } else if alignment.is_some_and(|alignment| alignment.count_ones() != 1) {
        return Err(firlab_ir::Diagnostic::error(
            op.loc(v),
            "alignment attribute is not a power of 2",
        ));
    }
    Ok(())
}

fn verify_initializer(v: &Verifier, op: Global) -> Result {
    let Some(block) = op.initializer(v).entry(v) else { return Ok(()) };
    let returned = block.last_op(v).and_then(|last| last.cast::<Return>(v)?.value(v));
    let Some(given) = returned.map(|value| value.ty(v)) else {
        return Err(op.error(v, "initializer region cannot return void"));
    };
    if given != op.ty(v) {
        let wanted = op.ty(v);
        return Err(op.error(
            v,
            format_args!("initializer region type '{given}' does not match global type '{wanted}'"),
        ));
    } else if let Some(inner) = block.ops(v).find(|inner| !inner.is_effect_free(v)) {
        return Err(firlab_ir::Diagnostic::error(
            inner.loc(v),
            "ops with side effects not allowed in global initializers",
        ));
    } else if op.value(v).is_some() {
        return Err(op.error(v, "cannot have both initializer value and region"));
    }
    Ok(())
}

fn verify_address(v: &Verifier, op: AddressOf) -> Result {
    const ADDRESSABLE: [&str; 4] =
        ["llvm.mlir.global", "llvm.func", "llvm.mlir.alias", "llvm.mlir.ifunc"];
    let found = v
        .lookup(op, op.global_name(v))
        .filter(|(ir, found)| ADDRESSABLE.contains(&found.def(ir).name));
    let Some((ir, found)) = found else {
        return Err(op.error(
            v,
            "must reference a global defined by 'llvm.mlir.global', 'llvm.mlir.alias' \
                                or 'llvm.func' or 'llvm.mlir.ifunc'",
        ));
    };
    let space = address_space(op.address(v).ty(v)).map(i128::from);
    if found.cast::<Global>(ir).is_some_and(|global| global.addr_space(ir).as_int() != space) {
        return Err(op.error(
            v,
            "pointer address space must match address space of the referenced global or alias",
        ));
    }
    Ok(())
}

fn verify_listed_functions(v: &Verifier, op: Op) -> Result {
    let list = |slot: usize| {
        op.attr(v, op.def(v).attrs[slot].key).and_then(Attr::as_array).unwrap_or_default()
    };
    if list(0).len() != list(1).len() || list(0).len() != list(2).len() {
        let key = op.def(v).attrs[0].key;
        let message = format!("{key}, priorities, and data must have the same number of elements");
        return Err(firlab_ir::Diagnostic::error(op.loc(v), message));
    }
    list(0).iter().try_for_each(|&symbol| {
        let problem = match v
            .lookup(op, symbol)
            .and_then(|(ir, found)| Some(found.cast::<Func>(ir)?.body(ir).is_empty(ir)))
        {
            None => "does not reference a valid LLVM function",
            Some(true) => "does not have a definition",
            Some(false) => return Ok(()),
        };
        Err(op.error(v, format_args!("'{}' {problem}", symbol.as_symbol().unwrap_or_default())))
    })
}
