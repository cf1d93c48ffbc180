//! Patterns that drop the regions, results and loop-carried values which make no difference.

use firlab_ir::{Block, Draft, Folded, Ir, Op, Point, Region, Rewriter, Rewritten, Type, Value};

use super::{Condition, ExecuteRegion, For, If, While, Yield};
use crate::arith::{self, int_constant};
use crate::{cf, func};

/// The terminator of a region with one block.
fn end(ir: &Ir, region: Region) -> Option<Op> {
    region.entry(ir)?.terminator(ir)
}

fn yielded(ir: &Ir, region: Region) -> Vec<Value> {
    end(ir, region).map_or(Vec::new(), |end| end.operands(ir).to_vec())
}

fn only_yields(ir: &Ir, region: Region) -> bool {
    region.entry(ir).and_then(|entry| entry.first_op(ir)) == end(ir, region)
}

/// Replaces an op with one run of one of its blocks.
fn inline(rw: &mut Rewriter, op: Op, block: Block, arguments: &[Value]) -> Option<Rewritten> {
    let end = block.terminator(rw)?;
    rw.inline_block(block, Point::Before(op), arguments);
    let values = end.operands(rw).to_vec();
    let done = rw.replace(op, values);
    rw.erase(end);
    Some(done)
}

fn kept<T: Copy>(items: &[T], keep: &[bool]) -> Vec<T> {
    items.iter().zip(keep).filter(|(_, keep)| **keep).map(|(&item, _)| item).collect()
}

/// Drops the operands of one group that are not to be kept.
fn keep_operands(rw: &mut Rewriter, op: Op, group: &str, keep: &[bool]) {
    let values = kept(op.named_operands(rw, group), keep);
    rw.set_operands(op, group, &values);
}

/// Drops unused block arguments, counted from `first`.
fn keep_arguments(rw: &mut Rewriter, block: Block, first: usize, keep: &[bool]) {
    (0..keep.len())
        .rev()
        .filter(|&at| !keep[at])
        .for_each(|at| rw.erase_argument(block, first + at));
}

/// Replaces an op with one that has its regions, but lacks some unused results.
fn keep_results(rw: &mut Rewriter, op: Op, keep: &[bool]) -> Rewritten {
    let results = kept(&Vec::from_iter(op.results(rw)), keep);
    let mut draft = Draft::like(rw, op);
    draft.parts.results = results.iter().map(|result| result.ty(rw)).collect();
    let new = rw.insert(draft);
    for position in 0..op.regions(rw).len() {
        rw.move_blocks(op.regions(rw)[position], new.regions(rw)[position], None);
    }
    results.into_iter().zip(new.results(rw)).for_each(|(old, new)| rw.replace_uses(old, new));
    rw.erase(op)
}

/// Has the users of each value use the one paired with it.
fn forward(rw: &mut Rewriter, pairs: Vec<(Value, Value)>) -> Option<Rewritten> {
    let mut changed = None;
    for (old, new) in pairs {
        if old != new && !old.is_unused(rw) {
            rw.replace_uses(old, new);
            changed = Some(Rewritten);
        }
    }
    changed
}

fn is_outside(ir: &Ir, value: Value, op: Op) -> bool {
    let owner = value.block(ir).and_then(|block| block.owner(ir));
    owner.is_none_or(|owner| owner.ancestors(ir).all(|ancestor| ancestor != op))
}

/// The `scf.yield`s that leave an op.
fn exits(ir: &Ir, op: Op) -> Vec<Op> {
    let blocks = op.regions(ir).iter().flat_map(|region| region.blocks(ir));
    blocks.filter_map(|block| block.terminator(ir).filter(|end| end.is::<Yield>(ir))).collect()
}

/// For an op that runs a region once: a result that is always one value from outside is that value,
/// and one that is always the same as an earlier result is that result.
pub fn forward_results(rw: &mut Rewriter, op: Op) -> Option<Rewritten> {
    let exits = exits(rw, op);
    let same = |at: usize| {
        let value = exits.first()?.operand(rw, at);
        if is_outside(rw, value, op) && exits.iter().all(|exit| exit.operand(rw, at) == value) {
            return Some(value);
        }
        let twin = |&other: &usize| {
            exits.iter().all(|exit| exit.operand(rw, other) == exit.operand(rw, at))
        };
        (0..at).find(twin).map(|other| op.result_at(rw, other))
    };
    let pairs =
        op.results(rw).enumerate().filter_map(|(at, result)| Some((result, same(at)?))).collect();
    forward(rw, pairs)
}

pub fn drop_unused_results(rw: &mut Rewriter, op: Op) -> Option<Rewritten> {
    let keep = Vec::from_iter(op.results(rw).map(|result| !result.is_unused(rw)));
    keep.contains(&false).then(|| {
        exits(rw, op).into_iter().for_each(|exit| keep_operands(rw, exit, "values", &keep));
        keep_results(rw, op, &keep)
    })
}

pub fn inline_region(rw: &mut Rewriter, op: ExecuteRegion) -> Option<Rewritten> {
    let (region, block) = (op.region(rw), op.block(rw));
    let entry = region.entry(rw).filter(|_| !op.no_inline(rw))?;
    if region.has_one_block(rw) {
        return inline(rw, *op, entry, &[]);
    }
    op.parent(rw).filter(|parent| parent.is::<func::Func>(rw) || parent.is::<ExecuteRegion>(rw))?;
    let (outer, after) = (block.region(rw)?, rw.split_block(Point::Before(*op)));
    rw.at(Point::End(block), |rw| cf::Br::draft(&[]).successors(&[entry]).insert(rw));
    for exit in exits(rw, *op) {
        let branch = cf::Br::draft(exit.operands(rw)).successors(&[after]);
        rw.at(Point::Before(exit), |rw| rw.replace_with(exit, branch));
    }
    rw.move_blocks(region, outer, Some(after));
    let types = Vec::from_iter(op.result_types(rw));
    let arguments = Vec::from_iter(types.into_iter().map(|ty| rw.add_argument(after, ty)));
    Some(rw.replace(op, arguments))
}

/// The value that this one is the logical negation of.
fn negated(ir: &Ir, value: Value) -> Option<Value> {
    let xor = value.defined_by::<arith::XOrI>(ir)?;
    (xor.rhs(ir).constant_int(ir)? != 0).then(|| xor.lhs(ir))
}

/// `if not c` with two branches is `if c` with them swapped.
pub fn fold_negated_condition(rw: &mut Rewriter, op: If) -> Option<Folded> {
    let (condition, then, otherwise) =
        (negated(rw, op.condition(rw))?, op.then_region(rw), op.else_region(rw));
    let (first, second) = (then.entry(rw)?, otherwise.entry(rw)?);
    rw.set_operand(op, 0, condition);
    rw.move_block(first, otherwise, None);
    rw.move_block(second, then, None);
    Some(Folded::InPlace)
}

pub fn constant_condition(rw: &mut Rewriter, op: If) -> Option<Rewritten> {
    let taken = op.regions(rw)[usize::from(op.condition(rw).constant_int(rw)? == 0)];
    match taken.entry(rw) {
        Some(block) => inline(rw, *op, block, &[]),
        None => Some(rw.erase(op)),
    }
}

pub fn drop_empty_else(rw: &mut Rewriter, op: If) -> Option<Rewritten> {
    let otherwise = op.else_region(rw);
    let block =
        otherwise.entry(rw).filter(|_| op.results(rw).len() == 0 && only_yields(rw, otherwise))?;
    rw.erase_block(block);
    rw.revisit(*op);
    Some(Rewritten)
}

/// Inside each branch, the condition is known.
pub fn propagate_truth(rw: &mut Rewriter, op: If) -> Option<Rewritten> {
    let (condition, mut changed) = (op.condition(rw), None);
    for (region, truth) in [(op.else_region(rw), false), (op.then_region(rw), true)] {
        let inside =
            |ir: &Ir, user: Op| user.parent_region(ir).is_some_and(|own| region.contains(ir, own));
        if condition.constant(rw).is_none() && condition.users(rw).any(|user| inside(rw, user)) {
            let known = int_constant(rw, truth, Type::I1);
            rw.replace_uses_where(condition, known, |ir, at| inside(ir, at.user(ir)));
            changed = Some(Rewritten);
        }
    }
    changed
}

/// A result that only chooses between values from outside needs no branch.
pub fn select_results(rw: &mut Rewriter, op: If) -> Option<Rewritten> {
    let (condition, mut changed) = (op.condition(rw), None);
    let choices = yielded(rw, op.then_region(rw)).into_iter().zip(yielded(rw, op.else_region(rw)));
    for (result, (yes, no)) in op.results(rw).zip(choices) {
        if result.is_unused(rw) || !is_outside(rw, yes, *op) || !is_outside(rw, no, *op) {
            continue;
        }
        let chosen = arith::Select::draft(yes.ty(rw), condition, yes, no).value(rw);
        rw.replace_uses(result, chosen);
        changed = Some(Rewritten);
    }
    changed
}

/// Two `if`s in a row on one condition, or on its negation, become one.
pub fn join_with_previous(rw: &mut Rewriter, op: If) -> Option<Rewritten> {
    let first = op.previous(rw)?.cast::<If>(rw)?;
    let (earlier, later) = (first.condition(rw), op.condition(rw));
    let swapped = negated(rw, later) == Some(earlier) || negated(rw, earlier) == Some(later);
    if !swapped && earlier != later {
        return None;
    }
    let types = Vec::from_iter(first.result_types(rw).chain(op.result_types(rw)));
    let joined = If::build(rw, &types, earlier);
    for way in 0..2 {
        let (head, tail) = (first.regions(rw)[way], op.regions(rw)[way ^ usize::from(swapped)]);
        for (result, value) in first.results(rw).zip(yielded(rw, head)) {
            rw.replace_uses_where(result, value, |ir, at| {
                at.user(ir).parent_region(ir).is_some_and(|own| tail.contains(ir, own))
            });
        }
        let (values, target) =
            ([yielded(rw, head), yielded(rw, tail)].concat(), joined.regions(rw)[way]);
        if let (Some(head_end), Some(tail_end)) = (end(rw, head), end(rw, tail)) {
            rw.inline_block(tail.body(rw), Point::Before(head_end), &[]);
            rw.erase(tail_end);
            rw.set_operands(head_end, "values", &values);
        }
        rw.move_blocks(head, target, None);
        rw.move_blocks(tail, target, None);
    }
    let (results, count) = (joined.results(rw), first.results(rw).len());
    rw.replace(op, results.clone().skip(count));
    Some(rw.replace(first, results))
}

/// An `if` that holds only another becomes one on both conditions.
pub fn join_with_nested(rw: &mut Rewriter, op: If) -> Option<Rewritten> {
    let (then, otherwise) = (op.then_region(rw), op.else_region(rw));
    let inner = then.body(rw).first_op(rw)?.cast::<If>(rw)?;
    if inner.next(rw) != end(rw, then)
        || !only_yields(rw, otherwise)
        || !only_yields(rw, inner.else_region(rw))
    {
        return None;
    }
    let (inner_yes, inner_no) =
        (yielded(rw, inner.then_region(rw)), yielded(rw, inner.else_region(rw)));
    let through = |(value, no): (Value, Value)| {
        let at = (value.defining_op(rw) == Some(*inner)).then(|| value.position(rw))?;
        (inner_no[at] == no).then(|| inner_yes[at])
    };
    let values: Vec<_> = yielded(rw, then)
        .into_iter()
        .zip(yielded(rw, otherwise))
        .map(through)
        .collect::<Option<_>>()?;
    let both = arith::AndI::draft(Type::I1, op.condition(rw), inner.condition(rw)).value(rw);
    let (outer_block, inner_block) = (then.body(rw), inner.then_region(rw).body(rw));
    rw.set_operands(end(rw, inner.then_region(rw))?, "values", &values);
    rw.move_block(inner_block, then, None);
    rw.erase_block(outer_block);
    Some(rw.set_operand(op, 0, both))
}

/// A loop that runs never or once, or whose body does nothing, is no loop.
pub fn trivial_loop(rw: &mut Rewriter, op: For) -> Option<Rewritten> {
    let (lower, initial, body) = (op.lower(rw), op.initial(rw).to_vec(), op.region(rw));
    let number = |value: Value| {
        let constant = value.constant_int(rw)?;
        if op.unsigned(rw) {
            arith::unsigned(constant, value.ty(rw)).try_into().ok()
        } else {
            Some(constant)
        }
    };
    let span = if lower == op.upper(rw) {
        0
    } else {
        number(op.upper(rw))?.checked_sub(number(lower)?)?
    };
    if span <= 0 {
        return Some(rw.replace(op, initial));
    } else if number(op.step(rw))? >= span {
        return inline(rw, *op, body.body(rw), &[&[lower], &initial[..]].concat());
    }
    let values = yielded(rw, body);
    (only_yields(rw, body) && values.iter().all(|&value| is_outside(rw, value, *op)))
        .then(|| rw.replace(op, values))
}

/// A value that a loop carries but never changes, or never uses, is not carried.
pub fn drop_idle_carried(rw: &mut Rewriter, op: For) -> Option<Rewritten> {
    let (body, end) = (op.region(rw).body(rw), end(rw, op.region(rw))?);
    let mut keep = vec![true; op.initial(rw).len()];
    for (at, keep) in keep.iter_mut().enumerate() {
        let (first, inside, next) =
            (op.initial(rw)[at], body.arguments(rw)[at + 1], end.operand(rw, at));
        let result = op.result_at(rw, at);
        if next == inside || next == first || inside.is_unused(rw) && result.is_unused(rw) {
            forward(rw, vec![(inside, first), (result, first)]);
            *keep = false;
        }
    }
    keep.contains(&false).then(|| {
        keep_operands(rw, end, "values", &keep);
        keep_operands(rw, *op, "initial", &keep);
        keep_arguments(rw, body, 1, &keep);
        keep_results(rw, *op, &keep)
    })
}

/// In a `while`, a value that never changes is known, as is the condition inside the body, and a
/// value that is handed on twice is needed once.
pub fn forward_in_while(rw: &mut Rewriter, op: While) -> Option<Rewritten> {
    let (before, after) = (op.before(rw).arguments(rw), op.after(rw).arguments(rw));
    let test = end(rw, op.before(rw))?.cast::<Condition>(rw)?;
    let (handed, mut pairs) = (test.values(rw), Vec::new());
    for ((&argument, &first), next) in
        before.iter().zip(op.initial(rw)).zip(yielded(rw, op.after(rw)))
    {
        let source =
            after.iter().position(|&received| received == next).map_or(next, |at| handed[at]);
        pairs.extend((source == argument || source == first).then_some((argument, first)));
    }
    for (at, &value) in handed.iter().enumerate() {
        if is_outside(rw, value, *op) {
            pairs.extend([(after[at], value), (op.result_at(rw, at), value)]);
        } else if let Some(twin) = handed[..at].iter().position(|&other| other == value) {
            pairs
                .extend([(after[at], after[twin]), (op.result_at(rw, at), op.result_at(rw, twin))]);
        }
    }
    let tested = handed
        .iter()
        .zip(after)
        .find(|&(&value, argument)| value == test.condition(rw) && !argument.is_unused(rw));
    if let Some((_, &argument)) = tested {
        pairs.push((argument, int_constant(rw, true, Type::I1)));
    }
    forward(rw, pairs).inspect(|_| rw.revisit(*op))
}

pub fn drop_unused_in_while(rw: &mut Rewriter, op: While) -> Option<Rewritten> {
    let (before, after) = (op.before(rw).body(rw), op.after(rw).body(rw));
    let (test, back) = (before.terminator(rw)?, after.terminator(rw)?);
    let entering =
        Vec::from_iter(before.arguments(rw).iter().map(|argument| !argument.is_unused(rw)));
    let used =
        |(argument, result): (&Value, Value)| !argument.is_unused(rw) || !result.is_unused(rw);
    let leaving = Vec::from_iter(after.arguments(rw).iter().zip(op.results(rw)).map(used));
    (entering.contains(&false) || leaving.contains(&false)).then(|| {
        keep_operands(rw, *op, "initial", &entering);
        keep_operands(rw, back, "values", &entering);
        keep_arguments(rw, before, 0, &entering);
        keep_operands(rw, test, "values", &leaving);
        keep_arguments(rw, after, 0, &leaving);
        keep_results(rw, *op, &leaving)
    })
}
