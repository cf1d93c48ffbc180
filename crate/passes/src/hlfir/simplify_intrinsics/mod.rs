//! `simplify-hlfir-intrinsics`: transformational intrinsics become loops and elementals, which later
//! passes can fuse with their neighbours, instead of calls of the runtime.

mod obstacles;
mod products;
mod rearrangements;
mod reductions;
mod shifts;
mod strings;

use firlab_abi::{FirType, HlfirType};
use firlab_ir::{Ir, Op, OpDef, Result, Rewritten, Type, Value};
use obstacles::obstacle;
use reductions::{Reduction, reduce};

use crate::build::{Builder, Entity, Extreme};
use crate::explain::{Subject, Verdict, fortran};
use crate::generic::greedy::Greedy;
use crate::pass::{Context, Pass, PassOption};

pub static PASS: Pass = Pass {
    name: "simplify-hlfir-intrinsics",
    title: "SimplifyHLFIRIntrinsics",
    doc: "Turns SUM, MATMUL, CSHIFT and their like into loops and elementals, so that they need no call of the runtime.",
    options: &[PassOption::flag(
        SIDE_EFFECTS,
        false,
        "Also inline MATMUL, as loops that write to memory, which keep `cse` from merging what is around them.",
    )],
    run,
};

const SIDE_EFFECTS: &str = "allow-new-side-effects";

/// An op that this pass knows.
#[derive(Clone, Copy, PartialEq)]
enum Intrinsic {
    Reduction(Reduction),
    DotProduct,
    Matmul,
    MatmulTranspose,
    Transpose,
    Reshape,
    Cshift,
    Eoshift,
    Comparison,
    Index,
}

impl Intrinsic {
    fn of(def: &OpDef) -> Option<Self> {
        Some(match def.name.strip_prefix("hlfir.")? {
            "sum" => Self::Reduction(Reduction::Sum),
            "product" => Self::Reduction(Reduction::Product),
            "count" => Self::Reduction(Reduction::Count),
            "all" => Self::Reduction(Reduction::All),
            "any" => Self::Reduction(Reduction::Any),
            "maxval" => Self::Reduction(Reduction::Value(Extreme::Greatest)),
            "minval" => Self::Reduction(Reduction::Value(Extreme::Least)),
            "maxloc" => Self::Reduction(Reduction::Location(Extreme::Greatest)),
            "minloc" => Self::Reduction(Reduction::Location(Extreme::Least)),
            "dot_product" => Self::DotProduct,
            "matmul" => Self::Matmul,
            "matmul_transpose" => Self::MatmulTranspose,
            "transpose" => Self::Transpose,
            "reshape" => Self::Reshape,
            "cshift" => Self::Cshift,
            "eoshift" => Self::Eoshift,
            "cmpchar" => Self::Comparison,
            "index" => Self::Index,
            _ => return None,
        })
    }
}

/// What the intrinsics have in common.
#[derive(Clone, Copy)]
struct Call(Op);

impl Call {
    /// The first operand, which is never left out.
    fn subject(self, ir: &Ir) -> Value {
        self.0.operand(ir, 0)
    }

    fn optional(self, ir: &Ir, name: &str) -> Option<Value> {
        self.0.named_operands(ir, name).first().copied()
    }

    fn result_type(self, ir: &Ir) -> Type {
        self.0.result(ir).ty(ir)
    }

    /// The dimension that DIM names, counted from 0, if it is known and the array has it.
    fn dim(self, ir: &Ir) -> Option<usize> {
        let rank = self.subject(ir).ty(ir).rank();
        let Some(dim) = self.optional(ir, "dim").filter(|_| rank > 1) else { return Some(0) };
        usize::try_from(dim.constant_int(ir)?).ok()?.checked_sub(1).filter(|&dim| dim < rank)
    }
}

/// A list with one more item at this position.
fn inserted(list: &[Value], position: usize, item: Value) -> Vec<Value> {
    [&list[..position], &[item], &list[position..]].concat()
}

/// A list less the item at this position.
fn removed(list: &[Value], position: usize) -> Vec<Value> {
    [&list[..position], &list[position + 1..]].concat()
}

fn run(cx: &mut Context) -> Result {
    let side_effects = cx.flag(SIDE_EFFECTS);
    cx.build_units(
        |_| true,
        |b| {
            let scope = b.top_region();
            Greedy::KEEPING_BLOCKS.run(b, scope, |b, op| {
                let intrinsic = Intrinsic::of(op.def(b))?;
                let ready = side_effects || intrinsic != Intrinsic::Matmul;
                (ready && obstacle(b, intrinsic, Call(op)).is_none())
                    .then(|| inline(b, intrinsic, Call(op)))
            });
            // Only the pipeline's second run has the last word.
            if side_effects && b.decisions.is_some() {
                scope.nested_ops(b).into_iter().for_each(|op| _ = explain_kept(b, op));
            }
            Ok(())
        },
    )
}

fn inline(b: &mut Builder, intrinsic: Intrinsic, call: Call) -> Rewritten {
    b.begin(call.0, "inline-intrinsic");
    b.remember_inlined(call.0.result(b));
    let value = match intrinsic {
        Intrinsic::Reduction(reduction) => reduce(b, reduction, call),
        Intrinsic::DotProduct => products::dot_product(b, call),
        Intrinsic::Matmul => products::matmul(b, call),
        Intrinsic::MatmulTranspose => products::matmul_transpose(b, call),
        Intrinsic::Transpose => rearrangements::transpose(b, call),
        Intrinsic::Reshape => b.without_wrapping(&["nuw"], |b| rearrangements::reshape(b, call)),
        Intrinsic::Cshift => b.without_wrapping(&["nsw", "nuw"], |b| shifts::circular(b, call)),
        Intrinsic::Eoshift => b.without_wrapping(&["nsw"], |b| shifts::end_off(b, call)),
        Intrinsic::Comparison => strings::compare(b, call),
        Intrinsic::Index => strings::index(b, call),
    };
    b.replace(call.0, [value])
}

/// Says why an intrinsic stays, if the runtime then needs memory for its result or an array operand.
fn explain_kept(b: &mut Builder, op: Op) -> Option<()> {
    let obstacle = obstacle(b, Intrinsic::of(op.def(b))?, Call(op))?;
    let result = op.result(b);
    let mut values = [result].into_iter().chain(op.operands(b).iter().copied());
    let stored = values.find(|value| value.ty(b).is_expr() && value.is_array(b))?;
    b.begin(op, "kept");
    b.decide(Subject::Temporary, Verdict::Kept, stored, |b| {
        format!("`{}` is left to the runtime, since {}", fortran(b, result), obstacle.explain(b))
    });
    Some(())
}
