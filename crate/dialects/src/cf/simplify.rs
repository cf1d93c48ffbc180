//! Patterns that shorten paths between blocks.

use firlab_ir::{Block, Handle, Ir, Op, Point, Rewriter, Rewritten, Type, Value};

use super::{Assert, Br, CondBr, Switch, set_cases};
use crate::arith::{self, int_constant};

/// Replaces a terminator with a plain branch to one of its successors.
fn branch_to(rw: &mut Rewriter, op: Op, successor: usize) -> Rewritten {
    rw.replace_with(
        op,
        Br::draft(op.passed_to(rw, successor)).successors(&[op.successors(rw)[successor]]),
    )
}

/// A block that only this branch leads to continues the branch's own block.
pub fn merge_only_successor(rw: &mut Rewriter, op: Br) -> Option<Rewritten> {
    let (block, next, passed) = (op.block(rw), op.successors(rw)[0], op.passed(rw).to_vec());
    if next == block
        || next.incoming(rw) != 1
        || passed.iter().any(|value| next.arguments(rw).contains(value))
    {
        return None;
    }
    rw.erase(op);
    rw.inline_block(next, Point::End(block), &passed);
    Some(Rewritten)
}

/// The branch that is all there is to a block.
fn only_branch(ir: &Ir, block: Block) -> Option<Br> {
    block.first_op(ir)?.cast(ir)
}

/// Where a successor that only branches on leads, and what arrives there.
fn forwarded(ir: &Ir, op: Op, successor: usize) -> Option<(Block, Vec<Value>)> {
    let via = op.successors(ir)[successor];
    let onward = only_branch(ir, via)?;
    let arguments = via.arguments(ir);
    if arguments.iter().any(|argument| argument.users(ir).any(|user| user != *onward)) {
        return None;
    }
    // A ring of such blocks has no end to skip to.
    let step = |block| Some(only_branch(ir, block)?.successors(ir)[0]);
    let (mut slow, mut fast) = (via, step(via));
    while let Some(ahead) = fast.and_then(step) {
        (slow, fast) = (step(slow)?, step(ahead));
        if slow == ahead {
            return None;
        }
    }
    let passed = op.passed_to(ir, successor);
    let arriving = |value: &Value| {
        arguments.iter().position(|argument| argument == value).map_or(*value, |at| passed[at])
    };
    // A long ELSE IF ends in a chain of such blocks. Where no value is passed, one change skips it.
    let mut target = onward.successors(ir)[0];
    while onward.passed(ir).is_empty()
        && let Some(next) = only_branch(ir, target).filter(|next| next.passed(ir).is_empty())
    {
        target = next.successors(ir)[0];
    }
    Some((target, onward.passed(ir).iter().map(arriving).collect()))
}

/// Branches go straight past blocks that only branch on.
pub fn skip_forwarding_blocks(rw: &mut Rewriter, op: Op) -> Option<Rewritten> {
    let mut changed = None;
    for successor in 0..op.successors(rw).len() {
        if let Some((block, passed)) = forwarded(rw, op, successor) {
            rw.set_successor(op, successor, block);
            rw.set_passed(op, successor, &passed);
            changed = Some(Rewritten);
        }
    }
    changed
}

pub fn constant_condition(rw: &mut Rewriter, op: CondBr) -> Option<Rewritten> {
    let condition = op.condition(rw).constant_int(rw)?;
    Some(branch_to(rw, *op, usize::from(condition == 0)))
}

/// Both ways lead to one block, so the condition only chooses the values that are passed.
pub fn same_successor(rw: &mut Rewriter, op: CondBr) -> Option<Rewritten> {
    let (next, pairs) = (op.successors(rw)[0], op.if_true(rw).iter().zip(op.if_false(rw)));
    if next != op.successors(rw)[1] || op.if_true(rw) != op.if_false(rw) && next.incoming(rw) != 2 {
        return None;
    }
    let (condition, pairs): (_, Vec<_>) =
        (op.condition(rw), pairs.map(|(&yes, &no)| (yes, no)).collect());
    let mut choose = |(yes, no): (Value, Value)| match yes == no {
        true => yes,
        false => arith::Select::draft(yes.ty(rw), condition, yes, no).value(rw),
    };
    let passed: Vec<_> = pairs.into_iter().map(&mut choose).collect();
    Some(rw.replace_with(op, Br::draft(&passed).successors(&[next])))
}

/// The branch of kind `H` on the same value that is the only way into this op's block, and which of
/// its successors that is.
fn earlier_test<H: Handle>(ir: &Ir, op: Op) -> Option<(H, usize)> {
    let (block, tested) =
        (Some(op.block(ir)).filter(|block| block.incoming(ir) == 1)?, op.operand(ir, 0));
    let mut tests =
        tested.users(ir).filter(|user| user.is::<H>(ir) && user.operand(ir, 0) == tested);
    tests.find_map(|test| {
        Some((test.cast(ir)?, test.successors(ir).iter().position(|&next| next == block)?))
    })
}

pub fn condition_tested_before(rw: &mut Rewriter, op: Op) -> Option<Rewritten> {
    let (_, way) = earlier_test::<CondBr>(rw, op)?;
    Some(branch_to(rw, op, way))
}

/// In a block that only one way of this branch leads to, the condition is known.
pub fn propagate_truth(rw: &mut Rewriter, op: CondBr) -> Option<Rewritten> {
    let (condition, mut changed) = (op.condition(rw), None);
    for (way, truth) in [true, false].into_iter().enumerate() {
        let next = op.successors(rw)[way];
        if next.incoming(rw) == 1 && condition.users(rw).any(|user| user.block(rw) == next) {
            let known = int_constant(rw, truth, Type::I1);
            rw.replace_uses_where(condition, known, |ir, at| at.user(ir).block(ir) == next);
            changed = Some(Rewritten);
        }
    }
    changed
}

fn case_values(ir: &Ir, op: Switch) -> Vec<i128> {
    op.case_values(ir).and_then(|values| values.dense_ints()).into_iter().flatten().collect()
}

/// Cases that cannot be taken, or that do what the default does, go; so does a switch with one way.
pub fn drop_idle_cases(rw: &mut Rewriter, op: Switch) -> Option<Rewritten> {
    let (values, flag) = (case_values(rw, op), op.flag(rw));
    let earlier = earlier_test::<Switch>(rw, *op).map(|(test, way)| (case_values(rw, test), way));
    let from_case =
        earlier.as_ref().and_then(|(tested, way)| tested.get(way.checked_sub(1)?).copied());
    if let Some(known) = flag.constant_int(rw).or(from_case) {
        return Some(branch_to(
            rw,
            *op,
            values.iter().position(|&value| value == known).map_or(0, |case| case + 1),
        ));
    }
    let way = |successor| (op.successors(rw)[successor], op.passed_to(rw, successor));
    let excluded = |value| earlier.as_ref().is_some_and(|(tested, _)| tested.contains(value));
    let kept: Vec<_> = (1..=values.len())
        .filter(|&case| way(case) != way(0) && !excluded(&values[case - 1]))
        .collect();
    if kept.is_empty() {
        return Some(branch_to(rw, *op, 0));
    } else if kept.len() == values.len() {
        return None;
    }
    let passed: Vec<_> = kept.iter().flat_map(|&case| way(case).1).copied().collect();
    let blocks: Vec<_> = [0].iter().chain(&kept).map(|&case| way(case).0).collect();
    let (values, sizes): (Vec<_>, Vec<_>) =
        kept.iter().map(|&case| (values[case - 1], way(case).1.len() as i64)).unzip();
    let mut smaller = Switch::draft(flag, way(0).1, &passed).successors(&blocks);
    set_cases(&mut smaller.parts, flag.ty(rw), &values, &sizes);
    Some(rw.replace_with(op, smaller))
}

pub fn assertion_holds(rw: &mut Rewriter, op: Assert) -> Option<Rewritten> {
    (op.condition(rw).constant_int(rw)? != 0).then(|| rw.erase(op))
}
