//! What a module holds besides functions: globals, type information, and recipes for locality.

use firlab_ir::{Attr, AttrRule, Op, Parsed, Parser, Printer, RegionStyle, Result, Syntax, ops};

use super::End;
use super::verify;
use crate::cuf::DATA_ATTR;
use crate::effects;
use crate::rules::*;

const LOCALITY: AttrRule = enum_rule!(super::LOCALITY, "Type of a locality specifier");
const ANY_INTEGER: AttrRule =
    AttrRule::new("arbitrary integer attribute", |attr| attr.as_int().is_some());

ops! { OPS;
    /// A variable or constant with static storage. Its region, if any, computes its first value.
    Global = "fir.global" {
        attrs {
            sym_name: one(STRING), symref: one(SYMBOL), ty = "type": one(TYPE),
            initial = "initVal": opt(ANY_ATTR), constant: flag(UNIT), target: flag(UNIT),
            linkage = "linkName": opt(STRING), data_attr: opt(DATA_ATTR), alignment: opt(I64_ATTR),
        }
        regions { region: opt }
        traits { ISOLATED, SYMBOL }
        syntax: [Syntax { name: "", parse: parse_global, print: print_global, attrs: &[] }],
    }
    /// Gives a global its first value.
    HasValue = "fir.has_value" {
        operands { value: one(ANY) }
        traits { TERMINATOR }
        format: "$value attr-dict `:` type($value)",
        parents: ["fir.global"],
    }
    /// Gives a length parameter of a global its value.
    GlobalLen = "fir.global_len" {
        attrs { lenparam: one(STRING), intval: one(ANY_INTEGER) }
        format: "custom<name> `,` $intval",
        syntax: [Syntax { attrs: &["lenparam"], ..NAME }],
    }
    /// Describes a derived type: its parent, bindings and components.
    TypeInfo = "fir.type_info" {
        attrs {
            sym_name: one(SYMBOL_NAME), ty = "type": one(TYPE), parent_type: opt(TYPE),
            is_abstract = "abstract": flag(UNIT), no_init: flag(UNIT), no_destroy: flag(UNIT),
            no_final: flag(UNIT),
        }
        regions { dispatch_table: opt, component_info: opt }
        traits { ISOLATED, SYMBOL }
        format: "$sym_name (`abstract` $is_abstract^)? (`noinit` $no_init^)? (`nodestroy` $no_destroy^)? \
                 (`nofinal` $no_final^)? (`extends` $parent_type^)? attr-dict `:` $ty \
                 (`dispatch_table` $dispatch_table^)? (`component_info` $component_info^)?",
        implicit_terminator: End,
        verify: verify::type_info,
    }
    /// Binds a name to a procedure, in the dispatch table of a type.
    DtEntry = "fir.dt_entry" {
        attrs { method: one(STRING), procedure = "proc": one(SYMBOL), deferred: flag(UNIT) }
        format: "custom<name> `,` $procedure (`deferred` $deferred^)?",
        syntax: [Syntax { attrs: &["method"], ..NAME }],
        parents: ["fir.type_info"],
    }
    /// Gives a component its lower bounds or default value.
    DtComponent = "fir.dt_component" {
        attrs { name: one(STRING), lower_bounds: opt(I64S), init_val: opt(FLAT_SYMBOL) }
        format: "$name (`lbs` $lower_bounds^)? (`init` $init_val^)? attr-dict",
        parents: ["fir.type_info"],
    }
    /// How to make the private copy of a LOCAL or LOCAL_INIT variable.
    Local = "fir.local" {
        attrs {
            sym_name: one(SYMBOL_NAME), ty = "type": one(TYPE),
            locality = "locality_specifier_type": one(LOCALITY),
        }
        regions { init_region: many, copy_region: many, dealloc_region: many }
        traits { ISOLATED }
        format: "$locality $sym_name `:` $ty (`init` $init_region^)? (`copy` $copy_region^)? \
                 (`dealloc` $dealloc_region^)? attr-dict",
        verify_regions: verify::local,
    }
    /// How to start and combine the private copies of a REDUCE variable.
    DeclareReduction = "fir.declare_reduction" {
        attrs { sym_name: one(SYMBOL_NAME), ty = "type": one(TYPE), byref_element_type: opt(TYPE) }
        regions {
            alloc = "allocRegion": opt, init: many, combiner: many, atomic: many, cleanup: many,
            data_ptr_ptr: many,
        }
        traits { ISOLATED, SYMBOL }
        format: "$sym_name `:` $ty attr-dict-with-keyword (`alloc` $alloc^)? `init` $init `combiner` $combiner \
                 (`atomic` $atomic^)? (`cleanup` $cleanup^)? (`data_ptr_ptr` $data_ptr_ptr^)?",
        verify_regions: verify::declare_reduction,
    }
    /// Ends a region of a `fir.local` or `fir.declare_reduction`.
    RecipeYield = "fir.yield" {
        operands { values: many(ANY) }
        traits { PURE, TERMINATOR }
        format: "(`(` $values^ `:` type($values) `)`)? attr-dict",
        parents: ["fir.local", "fir.declare_reduction"],
    }
    /// Records a USE statement for debug information.
    UseStmt = "fir.use_stmt" {
        attrs { module_name: one(STRING), only_symbols: opt(ARRAY), renames: opt(ARRAY) }
        format: "$module_name (`only_symbols` `[` $only_symbols^ `]`)? (`renames` `[` $renames^ `]`)? attr-dict",
        effects: effects::marks_scope,
    }
}

/// The op's first attribute: a name that is printed in quotes, and may be read without them.
const NAME: Syntax = Syntax {
    name: "name",
    attrs: &[],
    parse: |p, state| {
        let name =
            p.eat_word().map_or_else(|| p.attr_as(&STRING), |word| Ok(Attr::string(word)))?;
        state.set_attr(state.def.attrs[0].key, name);
        Ok(())
    },
    print: |p, op| _ = op.attr(p.ir, op.def(p.ir).attrs[0].key).map(|name| p.attr(name)),
};

const LINKAGES: [&str; 6] = ["common", "internal", "linkonce", "linkonce_odr", "weak", "external"];

fn parse_global(p: &mut Parser, state: &mut Parsed) -> Result {
    let offset = p.offset();
    if let Some(linkage) = p.eat_word() {
        if !LINKAGES.contains(&linkage) {
            let error = p.op_error(offset, format_args!("unknown linkage '{linkage}'"));
            return Err(error.note(format_args!("it must be one of: {}", LINKAGES.join(", "))));
        }
        state.set_attr("linkName", Attr::string(linkage));
    }
    let name = p.symbol_name()?;
    state.set_attr("symref", Attr::symbol(name));
    state.set_attr("sym_name", Attr::string(name));
    let initialized = p.eat("(");
    if initialized {
        state.set_attr("initVal", p.attr()?);
        p.expect(")")?;
    }
    p.attr_dict(state)?;
    for flag in ["constant", "target"] {
        if p.eat(flag) {
            state.set_attr(flag, Attr::UNIT);
        }
    }
    state.set_attr("type", Attr::of_type(p.colon_type()?));
    if !initialized && p.sees("{") { p.region(state.region("region"), &[]) } else { Ok(()) }
}

fn print_global(p: &mut Printer, op: Op) {
    let (ir, global) = (p.ir, Global(op));
    if let Some(linkage) = global.linkage(ir).and_then(Attr::as_str) {
        p.write(" ").write(linkage);
    }
    p.write(" ").attr(global.symref(ir));
    if let Some(value) = global.initial(ir) {
        p.write("(").attr(value).write(")");
    }
    p.attr_dict(op, &["sym_name", "symref", "type", "constant", "target", "linkName", "initVal"]);
    p.write(if global.constant(ir) { " constant" } else { "" }).write(if global.target(ir) {
        " target"
    } else {
        ""
    });
    p.write(" : ").attr(global.ty(ir));
    if global.initial(ir).is_none() && !global.region(ir).is_empty(ir) {
        p.text(" ").region(global.region(ir), RegionStyle::WITHOUT_ARGUMENTS);
    }
}
