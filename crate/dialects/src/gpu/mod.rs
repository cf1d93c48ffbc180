//! The gpu dialect: device code, and launching it.

mod launch;

use firlab_ir::{Attr, AttrRule, Coverage, Dialect, EnumDef, Ir, Op, Parsed, Parser, Printer};
use firlab_ir::{RegionStyle, Result, Rewriter, Rewritten, Syntax, Type, Verifier, ops};
pub use launch::*;

use crate::func::FUNCTION_TYPE;
use crate::llvm::verify_entry_block;
use crate::rules::*;
use crate::syntax::Signature;

pub(crate) static DIALECT: Dialect = Dialect {
    name: "gpu",
    coverage: Coverage::Partial,
    ops: &[OPS, INDEX_OPS, launch::OPS],
    enums: &[&DIMENSIONS],
    attrs: &[],
};

/// The axes of a grid or a block.
pub static DIMENSIONS: EnumDef = EnumDef::choice("gpu.dim", &[("x", 0), ("y", 1), ("z", 2)]).bare();

const DIMENSION: AttrRule = enum_rule!(DIMENSIONS, "a dimension, either 'x', 'y', or 'z'");

/// The attribute that marks a function which the host can launch.
pub const KERNEL: &str = "gpu.kernel";

ops! { OPS;
    /// Holds the functions and globals that live on the device.
    Module = "gpu.module" {
        attrs { sym_name: one(SYMBOL_NAME), targets: opt(ARRAY) }
        regions { body = "bodyRegion": one }
        traits { ISOLATED, SYMBOL, SYMBOL_TABLE, NO_TERMINATOR, SINGLE_BLOCK, NO_REGION_ARGUMENTS, GRAPH_REGION }
        format: "$sym_name ($targets^)? attr-dict-with-keyword $body",
    }
    /// A procedure that runs on the device. The host can launch it if it is a kernel.
    Func = "gpu.func" {
        attrs {
            function_type: one(FUNCTION_TYPE), arg_attrs: opt(DICTS), res_attrs: opt(DICTS),
            known_block_size: opt(I32S), known_grid_size: opt(I32S), known_cluster_size: opt(I32S),
        }
        regions { body: many }
        traits { ISOLATED, SYMBOL, ALLOCATION_SCOPE }
        syntax: [Syntax { name: "", parse: parse_func, print: print_func, attrs: &[] }],
        parents: ["gpu.module"],
        verify: verify_func,
    }
    /// Leaves a device procedure with these results.
    Return = "gpu.return" {
        operands { values: many(ANY) }
        traits { PURE, TERMINATOR }
        format: "attr-dict ($values^ `:` type($values))?",
        parents: ["gpu.func"],
        verify: verify_return,
    }
    /// Waits until every thread of the block is here.
    Barrier = "gpu.barrier" {
        patterns { repeated_barrier }
        format: "attr-dict",
    }
}

/// Declares the ops that give a position or a size along one axis.
macro_rules! indices {
    ($($(#[doc = $doc:literal])* $Name:ident = $name:literal;)*) => {
        ops! { INDEX_OPS; $($(#[doc = $doc])* $Name = $name {
            results { result: one(INDEX) }
            attrs { dimension: one(DIMENSION), upper_bound: opt(INDEX_ATTR) }
            traits { PURE }
            format: "` ` $dimension (`upper_bound` $upper_bound^)? attr-dict",
            result_name: name_index,
        })*}
    };
}

indices! {
    /// The position of this thread in its block, from 0.
    ThreadId = "gpu.thread_id";
    /// The position of this block in the grid, from 0.
    BlockId = "gpu.block_id";
    /// How many threads a block has.
    BlockDim = "gpu.block_dim";
    /// How many blocks the grid has.
    GridDim = "gpu.grid_dim";
}

fn name_index(ir: &Ir, op: Op, name: &mut String) {
    let axis = op.attr(ir, "dimension").and_then(|axis| DIMENSIONS.case(DIMENSIONS.read(axis)?));
    name.extend([&op.def(ir).name["gpu.".len()..], "_", axis.unwrap_or_default()]);
}

fn repeated_barrier(rw: &mut Rewriter, op: Barrier) -> Option<Rewritten> {
    op.next(rw)?.is::<Barrier>(rw).then(|| rw.erase(op))
}

impl Func {
    pub fn is_kernel(self, ir: &Ir) -> bool {
        self.attr(ir, KERNEL).is_some()
    }

    /// The types of its arguments and of its results.
    pub fn signature(self, ir: &Ir) -> (&'static [Type], &'static [Type]) {
        self.function_type(ir).as_type().and_then(Type::as_function).unwrap_or_default()
    }
}

fn parse_func(p: &mut Parser, state: &mut Parsed) -> Result {
    state.set_attr("sym_name", Attr::string(p.symbol_name()?));
    let (offset, signature) = (p.offset(), Signature::parse(p, state, false)?);
    if signature.arguments.len() != signature.inputs.len() {
        return Err(p.op_error(offset, "gpu.func requires named arguments"));
    }
    state.set_attr(
        "function_type",
        Attr::of_type(Type::function(&signature.inputs, &signature.results)),
    );
    state.set_attr("workgroup_attributions", Attr::int(0, Type::I64));
    if p.eat("kernel") {
        state.set_attr(KERNEL, Attr::UNIT);
    }
    p.keyword_attr_dict(state)?;
    p.region(state.region("body"), &signature.arguments)
}

fn print_func(p: &mut Printer, op: Op) {
    let (ir, func) = (p.ir, Func(op));
    let ((inputs, results), body) = (func.signature(ir), func.body(ir));
    p.write(" ").symbol_name(op.symbol_name(ir).unwrap_or_default());
    Signature::print(p, op, body.arguments(ir), inputs, results, false);
    p.text(if func.is_kernel(ir) { " kernel" } else { "" }).keyword_attr_dict(
        op,
        &["sym_name", "function_type", "arg_attrs", "res_attrs", "workgroup_attributions", KERNEL],
    );
    p.text(" ").region(body, RegionStyle::WITHOUT_ARGUMENTS);
}

fn verify_func(v: &Verifier, op: Func) -> Result {
    let (inputs, results) = op.signature(v);
    if op.symbol_name(v).is_none() {
        return Err(op.error(v, "requires string attribute 'sym_name'"));
    } else if op.is_kernel(v) && !results.is_empty() {
        return Err(op.error(v, "expected void return type for kernel function"));
    } else if op.body(v).is_empty(v) {
        return Err(op.error(v, "expected body with at least one block"));
    }
    verify_entry_block(v, *op, inputs)
}

fn verify_return(v: &Verifier, op: Return) -> Result {
    let Some(function) = op.enclosing::<Func>(v) else { return Ok(()) };
    let (given, (_, wanted)) = (op.values(v), function.signature(v));
    if given.len() != wanted.len() {
        let error = op.error(v, format_args!("expected {} result operands", wanted.len()));
        return Err(error.note_at(function.loc(v), "return type declared here"));
    }
    match given.iter().zip(wanted).position(|(value, &ty)| value.ty(v) != ty) {
        Some(number) => Err(op.error(
            v,
            format_args!("unexpected type `'{}'' for operand #{number}", given[number].ty(v)),
        )),
        None => Ok(()),
    }
}
