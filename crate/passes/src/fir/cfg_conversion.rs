//! `cfg-conversion`: loops and `fir.if` become blocks and branches.

use firlab_dialects::arith::{self, OVERFLOW_FLAGS, compare, int_constant};
use firlab_dialects::{cf, fir};
use firlab_ir::{Attr, Block, Op, Point, Region, Result, Rewriter, Type, Value};

use crate::pass::{Context, Pass, PassOption};

pub static PASS: Pass = Pass {
    name: "cfg-conversion",
    title: "CFGConversion",
    doc: "Turns loops and `fir.if` into plain blocks and branches.",
    options: &[
        PassOption::flag("always-execute-loop-body", false, "Run each DO loop at least once."),
        PassOption::flag(
            "set-nsw",
            true,
            "Promise that stepping a loop's index does not overflow.",
        ),
    ],
    run,
};

#[derive(Clone, Copy)]
struct Loops {
    at_least_once: bool,
    step_flags: Attr,
}

fn run(cx: &mut Context) -> Result {
    let step_flags = OVERFLOW_FLAGS.named(if cx.flag("set-nsw") { "nsw" } else { "none" });
    let loops = Loops { at_least_once: cx.flag("always-execute-loop-body"), step_flags };
    cx.rewrite_units(|rw| {
        // Last op first, so that splitting a block moves each op only once.
        for op in rw.top_region().nested_ops(rw).into_iter().rev() {
            if let Some(op) = op.cast(rw) {
                loops.counted(rw, op);
            } else if let Some(op) = op.cast(rw) {
                loops.conditional(rw, op);
            } else if let Some(op) = op.cast(rw) {
                branches(rw, op);
            }
        }
        Ok(())
    })
}

/// Moves a region's blocks to before `next`, and takes the `fir.result` off the last one. Gives
/// what that handed on, and leaves the rewriter in its place.
fn inline_before(rw: &mut Rewriter, region: Region, next: Block) -> Vec<Value> {
    let last = region.last_block(rw).expect("a verified op");
    let end = last.last_op(rw).expect("a verified op");
    let values = end.operands(rw).to_vec();
    rw.erase(end);
    rw.move_blocks(region, next.region(rw).expect("a block that is not erased"), Some(next));
    rw.point = Point::End(last);
    values
}

/// The blocks of a loop that was taken apart.
struct Opened {
    before: Block,
    /// Takes the index and the carried values, and decides whether to go on.
    header: Block,
    body: Block,
    after: Block,
    /// What the next iteration gets: the stepped index, then the carried values.
    next: Vec<Value>,
}

impl Loops {
    /// Leaves the rewriter at the end of the body.
    fn open(self, rw: &mut Rewriter, op: Op) -> Opened {
        rw.begin(op, "loop-to-blocks");
        let (before, region) = (op.block(rw), op.regions(rw)[0]);
        let (after, header) = (rw.split_block(Point::Before(op)), region.body(rw));
        let body = rw.split_block(Point::start(rw, header));
        let handed_on = inline_before(rw, region, after);
        let stepped = arith::AddI::draft(Type::INDEX, header.arguments(rw)[0], op.operand(rw, 2));
        let mut next = vec![stepped.attr("overflowFlags", self.step_flags).value(rw)];
        next.extend(handed_on.into_iter().skip(usize::from(op.attr(rw, "finalValue").is_some())));
        Opened { before, header, body, after, next }
    }

    /// The header counts the iterations that remain, so that the last index cannot overflow.
    fn counted(self, rw: &mut Rewriter, op: fir::DoLoop) {
        let mut opened = self.open(rw, *op);
        let remaining = rw.add_argument(opened.header, Type::INDEX);
        opened.next.push(
            arith::SubI::draft(Type::INDEX, remaining, int_constant(rw, 1, Type::INDEX)).value(rw),
        );
        let annotation = op.annotation(rw);
        cf::Br::draft(&opened.next)
            .successors(&[opened.header])
            .attr("loop_annotation", annotation)
            .insert(rw);

        rw.point = Point::End(opened.before);
        let (lower, step) = (op.lower(rw), op.step(rw));
        let span = arith::SubI::draft(Type::INDEX, op.upper(rw), lower).value(rw);
        let mut count = arith::AddI::draft(Type::INDEX, span, step).value(rw);
        count = arith::DivSI::draft(Type::INDEX, count, step).value(rw);
        if self.at_least_once {
            let zero = int_constant(rw, 0, Type::INDEX);
            let none = compare(rw, "sle", count, zero);
            count =
                arith::Select::draft(Type::INDEX, none, int_constant(rw, 1, Type::INDEX), count)
                    .value(rw);
        }
        cf::Br::draft(&[&[lower], op.initial(rw), &[count]].concat())
            .successors(&[opened.header])
            .insert(rw);

        rw.point = Point::End(opened.header);
        let zero = int_constant(rw, 0, Type::INDEX);
        let go_on = compare(rw, "sgt", remaining, zero);
        opened.close(rw, *op, go_on);
    }

    fn conditional(self, rw: &mut Rewriter, op: fir::IterateWhile) {
        let opened = self.open(rw, *op);
        cf::Br::draft(&opened.next).successors(&[opened.header]).insert(rw);

        rw.point = Point::End(opened.before);
        let first = [&[op.lower(rw), op.condition(rw)], op.initial(rw)].concat();
        cf::Br::draft(&first).successors(&[opened.header]).insert(rw);

        rw.point = Point::End(opened.header);
        let (index, wanted) = (opened.header.arguments(rw)[0], opened.header.arguments(rw)[1]);
        let (upper, step, zero) = (op.upper(rw), op.step(rw), int_constant(rw, 0, Type::INDEX));
        let [rising, below, falling, above] = [
            ("slt", zero, step),
            ("sle", index, upper),
            ("slt", step, zero),
            ("sle", upper, index),
        ]
        .map(|(predicate, lhs, rhs)| compare(rw, predicate, lhs, rhs));
        let [up, down] = [(rising, below), (falling, above)]
            .map(|(a, b)| arith::AndI::draft(Type::I1, a, b).value(rw));
        let in_range = arith::OrI::draft(Type::I1, up, down).value(rw);
        let go_on = arith::AndI::draft(Type::I1, wanted, in_range).value(rw);
        opened.close(rw, *op, go_on);
    }
}

impl Opened {
    fn close(self, rw: &mut Rewriter, op: Op, go_on: Value) {
        cf::CondBr::draft(go_on, &[], &[]).successors(&[self.body, self.after]).insert(rw);
        let skipped = usize::from(op.attr(rw, "finalValue").is_none());
        let finals = self.header.arguments(rw)[skipped..].to_vec();
        rw.replace(op, finals);
    }
}

fn branches(rw: &mut Rewriter, op: fir::If) {
    rw.begin(op, "if-to-blocks");
    let (before, rest) = (op.block(rw), rw.split_block(Point::Before(*op)));
    let mut join = rest;
    if op.results(rw).len() > 0 {
        let region = rest.region(rw).expect("a block that is not erased");
        join = rw.new_block(region, Some(rest), &Vec::from_iter(op.result_types(rw)));
        rw.at(Point::End(join), |rw| cf::Br::draft(&[]).successors(&[rest]).insert(rw));
    }
    let targets = [op.then_region(rw), op.else_region(rw)].map(|region| {
        let Some(entry) = region.entry(rw) else { return join };
        let values = inline_before(rw, region, join);
        cf::Br::draft(&values).successors(&[join]).insert(rw);
        entry
    });
    rw.point = Point::End(before);
    let branch = cf::CondBr::draft(op.condition(rw), &[], &[]).successors(&targets);
    branch.attr("branch_weights", op.region_weights(rw)).insert(rw);
    let values = join.arguments(rw).to_vec();
    rw.replace(op, values);
}
