//! Functions, and the attributes that tell the back end how to compile them.

use firlab_ir::{Attr, Ir, Op, Parsed, Parser, Piece, Printer, RegionStyle, Result, Syntax, Type};
use firlab_ir::{Verifier, intern_list, intern_str, ops};

use super::*;
use crate::rules::*;
use crate::syntax::Signature;

ops! { OPS;
    /// A function. Without a body, it declares one that is defined elsewhere.
    Func = "llvm.func" {
        attrs {
            sym_name: one(SYMBOL_NAME), function_type: one(FUNCTION_TYPE), sym_visibility: opt(STRING),
            linkage: one(EXTERNAL_BY_DEFAULT), convention = "CConv": one(CONVENTION),
            visibility = "visibility_": one(VISIBILITY), unnamed_addr: opt(UNNAMED_ADDR),
            dso_local: flag(UNIT), comdat: opt(SYMBOL), section: opt(STRING), alignment: opt(I64_ATTR),
            arg_attrs: opt(DICTS), res_attrs: opt(DICTS), passthrough: opt(ARRAY),
            personality: opt(FLAT_SYMBOL), garbage_collector = "garbageCollector": opt(STRING),
            function_entry_count: opt(I64_ATTR), memory_effects: opt(ANY_ATTR),

            convergent: flag(UNIT), no_inline: flag(UNIT), always_inline: flag(UNIT), inline_hint: flag(UNIT),
            no_unwind: flag(UNIT), will_return: flag(UNIT), optimize_none: flag(UNIT),

            target_cpu: opt(STRING), tune_cpu: opt(STRING), target_features: opt(ANY_ATTR),
            vscale_range: opt(ANY_ATTR), prefer_vector_width: opt(STRING), frame_pointer: opt(ANY_ATTR),
            uwtable_kind: opt(ANY_ATTR), instrument_function_entry: opt(STRING),
            instrument_function_exit: opt(STRING),

            reciprocal_estimates: opt(STRING), no_infs_fp_math: opt(BOOL), no_nans_fp_math: opt(BOOL),
            no_signed_zeros_fp_math: opt(BOOL), denormal_fp_math: opt(STRING),
            denormal_fp_math_f32: opt(STRING), fp_contract: opt(STRING),
        }
        regions { body: many }
        traits { ISOLATED, SYMBOL, ALLOCATION_SCOPE }
        syntax: [Syntax { name: "", parse: parse_func, print: print_func, attrs: &[] }],
        verify: verify_func,
        verify_symbols: verify_comdat_use,
    }
}

impl Func {
    pub fn name(self, ir: &Ir) -> &'static str {
        self.symbol_name(ir).unwrap_or_default()
    }

    pub fn signature(self, ir: &Ir) -> FunctionType {
        self.function_type(ir).as_type().and_then(FunctionType::of).unwrap_or_default()
    }
}

const VSCALE_RANGE: &str = "#llvm.vscale_range";

fn parse_func(p: &mut Parser, state: &mut Parsed) -> Result {
    state.set_attr("linkage", LINKAGES.attr(eat_case(p, &LINKAGES)));
    state.set_attr("visibility_", Attr::int(eat_case(p, &VISIBILITIES), Type::I64));
    state.set_attr("unnamed_addr", Attr::int(eat_case(p, &UNNAMED_ADDRS), Type::I64));
    state.set_attr("CConv", CALLING_CONVENTIONS.attr(eat_case(p, &CALLING_CONVENTIONS)));
    let offset = p.offset();
    state.set_attr("sym_name", Attr::string(p.symbol_name()?));
    let signature = Signature::parse(p, state, true)?;
    let all_compatible = |types: &[Type]| types.iter().copied().all(is_compatible);
    let fail =
        |why| Err(p.op_error(offset, format_args!("failed to construct function type: {why}")));
    if signature.results.len() > 1 {
        return fail("expected zero or one function result");
    } else if !all_compatible(&signature.inputs) {
        return fail("expected LLVM type for function arguments");
    } else if !all_compatible(&signature.results) {
        return fail("expected LLVM type for function results");
    }
    let (inputs, result) = (intern_list(&signature.inputs), signature.results.first().copied());
    let ty = FunctionType { inputs, result, variadic: signature.variadic }.ty();
    state.set_attr("function_type", Attr::of_type(ty));
    if p.eat("vscale_range") {
        p.expect("(")?;
        let least: i32 = p.integer()?;
        p.expect(",")?;
        let text = format!("<minRange = {least} : i32, maxRange = {} : i32>", p.integer::<i32>()?);
        state.set_attr(
            "vscale_range",
            Attr::opaque(VSCALE_RANGE, &[Piece::Text(intern_str(&text))]),
        );
        p.expect(")")?;
    }
    parse_comdat_use(p, state)?;
    p.keyword_attr_dict(state)?;
    signature.parse_body(p, state)
}

/// The least and the greatest multiple in a `#llvm.vscale_range`.
fn vscale_bounds(range: Attr) -> Option<(&'static str, &'static str)> {
    let &[Piece::Text(text)] = range.as_opaque(VSCALE_RANGE)? else { return None };
    let bound = |key| text.split_once(key)?.1.split([' ', ',', '>']).next();
    bound("minRange = ").zip(bound("maxRange = "))
}

fn print_func(p: &mut Printer, op: Op) {
    let (ir, func) = (p.ir, Func(op));
    let (FunctionType { inputs, result, variadic }, body) = (func.signature(ir), func.body(ir));
    print_case(p.text(" "), &LINKAGES, func.linkage(ir));
    print_case(p, &VISIBILITIES, func.visibility(ir));
    print_case(p, &UNNAMED_ADDRS, func.unnamed_addr(ir));
    print_case(p, &CALLING_CONVENTIONS, func.convention(ir));
    p.symbol_name(func.name(ir));
    Signature::print(p, op, body.arguments(ir), inputs, result.as_slice(), variadic);
    let vscale = func.vscale_range(ir).and_then(vscale_bounds);
    if let Some((least, most)) = vscale {
        p.write(" vscale_range(").write(least).write(", ").write(most).write(")");
    }
    print_comdat_use(p, op);
    p.keyword_attr_dict(
        op,
        &[
            "sym_name",
            "function_type",
            "arg_attrs",
            "res_attrs",
            "linkage",
            "CConv",
            "visibility_",
            "unnamed_addr",
            "comdat",
            vscale.map_or("", |_| "vscale_range"),
        ],
    );
    if !body.is_empty(ir) {
        p.text(" ").region(body, RegionStyle::WITHOUT_ARGUMENTS);
    }
}

fn verify_func(v: &Verifier, op: Func) -> Result {
    let (linkage, body) = (case_name(&LINKAGES, op.linkage(v)), op.body(v));
    if linkage == "common" {
        return Err(op.error(v, "functions cannot have 'common' linkage"));
    } else if body.is_empty(v) && !matches!(linkage, "external" | "extern_weak") {
        return Err(op.error(v, "external functions must have 'external' or 'extern_weak' linkage"));
    }
    verify_entry_block(v, *op, op.signature(v).inputs)
}

/// A function's body, if it has one, takes the arguments that its type names.
pub(crate) fn verify_entry_block(v: &Verifier, op: Op, inputs: &[Type]) -> Result {
    let Some(given) = op.regions(v)[0].entry(v).map(|entry| entry.arguments(v)) else {
        return Ok(());
    };
    if given.len() != inputs.len() {
        let count = inputs.len();
        return Err(op.error(
            v,
            format_args!("entry block must have {count} arguments to match function signature"),
        ));
    }
    match given.iter().zip(inputs).position(|(value, &ty)| value.ty(v) != ty) {
        Some(at) => Err(op.error(v, format_args!(
            "type of entry block argument #{at}('{}') must match the type of the corresponding argument \
             in function signature('{}')",
            given[at].ty(v),
            inputs[at]
        ))),
        None => Ok(()),
    }
}
