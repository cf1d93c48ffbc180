//! Calls, returns and branches.

use firlab_dialects::llvm::{self, FunctionType};
use firlab_dialects::{cf, fir, func};
use firlab_ir::{Attr, AttrKind, Block, Draft, NamedAttr, Op, Point, Result, Type, Value};

use super::types::structure;
use super::{Lowering, Values, rules};

rules! {
    fir::Call => |l, op| call(l, *op),
    func::Call => |l, op| call(l, *op),
    func::CallIndirect => |l, op| call(l, *op),
    func::Constant => |l, op| {
        let address = l.address_of(op.value(l));
        l.give(op, [address])
    },
    func::Return => |l, op| leave(l, *op),
    cf::Br => |l, op| branch::<llvm::Br>(l, *op),
    cf::CondBr => |l, op| branch::<llvm::CondBr>(l, *op),
    cf::Switch => |l, op| branch::<llvm::Switch>(l, *op),
    cf::Assert => assert,
    fir::Select => |l, op| switch(l, *op),
    fir::SelectRank => |l, op| switch(l, *op),
    fir::SelectCase => ladder,
    fir::Unreachable => |l, _| {
        llvm::Unreachable::build(l);
        Ok(())
    },
}

fn call(l: &mut Lowering, op: Op) -> Result {
    let results = Vec::from_iter(op.result_types(l));
    let mut draft = llvm::Call::draft(l.packed_results(&results)?, &l.get_all(op.operands(l)), &[]);
    for at in 0..op.attrs(l).len() {
        let NamedAttr { name, value } = op.attrs(l)[at];
        draft = match name {
            "fastmath" => draft.attr("fastmathFlags", l.float_flags()),
            "fir.llvm_memory" => draft.attr("memory_effects", value),
            "accessGroups" => draft.attr("access_groups", value),
            "arg_attrs" | "res_attrs" => draft.attr(name, l.parameter_attrs(Some(value))?),
            "inline_attr" => ["no_inline", "always_inline", "inline_hint"]
                .into_iter()
                .fold(draft, |draft, wish| draft.flag(wish, fir::INLINE_FLAGS.holds(value, wish))),
            _ => draft.attr(name, value),
        };
    }
    let values = match (draft.insert(l).value(l), results.len() as i64) {
        (Some(all), count @ 2..) => (0..count).map(|at| l.extract(all, &[at])).collect(),
        (value, _) => Values::from_iter(value),
    };
    l.give(op, values)
}

pub fn leave(l: &mut Lowering, op: Op) -> Result {
    let values = l.get_all(op.operands(l));
    let value = match values[..] {
        [] | [_] => values.first().copied(),
        _ => {
            let ty = structure(&Vec::from_iter(values.iter().map(|value| value.ty(l))));
            let empty = llvm::Poison::draft(ty).value(l);
            Some(l.fill(empty, &values))
        }
    };
    llvm::Return::build(l, value);
    Ok(())
}

/// The LLVM op has the same operand groups, successors and attributes.
fn branch<H: firlab_ir::Handle>(l: &mut Lowering, op: Op) -> Result {
    let mut draft = Draft::like(l, op);
    (draft.def, draft.parts.operands) = (H::DEF, l.get_all(op.operands(l)));
    l.insert(draft);
    Ok(())
}

/// A successor with the new values that go to it.
type Edge = (Block, Values);

fn edge(l: &Lowering, op: Op, successor: usize) -> Edge {
    (op.successors(l)[successor], l.get_all(op.passed_to(l, successor)))
}

impl Lowering<'_, '_> {
    pub fn jump(&mut self, to: Block, passed: &[Value]) {
        llvm::Br::draft(passed).successors(&[to]).insert(self);
    }

    pub fn fork(
        &mut self,
        condition: Value,
        if_true: (Block, &[Value]),
        if_false: (Block, &[Value]),
    ) {
        let draft = llvm::CondBr::draft(condition, if_true.1, if_false.1);
        draft.successors(&[if_true.0, if_false.0]).insert(self);
    }

    /// A new block that comes just before another.
    fn block_before(&mut self, next: Block) -> Block {
        let region = next.region(self).expect("a block that is not erased");
        self.new_block(region, Some(next), &[])
    }
}

fn switch(l: &mut Lowering, op: Op) -> Result {
    let (mut values, mut sizes, mut passed) = (Vec::new(), Vec::new(), Values::new());
    let (mut targets, mut default) = (Vec::new(), None);
    for (at, tag) in fir::case_tags(l, op).iter().enumerate() {
        let (target, arguments) = edge(l, op, at);
        let Some(value) = tag.as_int() else {
            default = Some((target, arguments));
            break;
        };
        values.push(value as u128);
        sizes.push(arguments.len() as i64);
        passed.extend(arguments);
        targets.push(target);
    }
    let (default, by_default) = default.ok_or_else(|| l.unsupported("a select with no default"))?;
    let selector = l.index(op.operand(l, 0));
    let cases = Type::vector(values.len().max(1), Type::I64);
    llvm::Switch::draft(selector, &by_default, &passed)
        .attr("case_values", (!values.is_empty()).then(|| Attr::dense(cases, values)))
        .attr("case_operand_segments", Attr::dense_array(Type::I32, &sizes))
        .successors(&[default])
        .successors(&targets)
        .insert(l);
    Ok(())
}

/// Tries each case of a SELECT CASE in turn.
fn ladder(l: &mut Lowering, op: fir::SelectCase) -> Result {
    let selector = l.operand(op, 0);
    if selector.ty(l).int_width().is_none() {
        return Err(l.unsupported("a SELECT CASE on characters that is still a `fir.select_case`"));
    }
    let cases = Vec::from_iter(fir::cases(l, *op).map(|(tag, bounds)| (tag, l.get_all(bounds))));
    for (at, (tag, bounds)) in cases.into_iter().enumerate() {
        let (target, passed) = edge(l, *op, at);
        let AttrKind::Opaque(kind, _) = *tag.kind() else {
            l.jump(target, &passed);
            return Ok(());
        };
        let mut matches = match kind {
            "#fir.point" => l.icmp("eq", selector, bounds[0]),
            "#fir.upper" => l.icmp("sle", selector, bounds[0]),
            _ => l.icmp("sle", bounds[0], selector),
        };
        let second_test = bounds.get(1).map(|&upper| (l.block_before(target), upper));
        let next = l.block_before(target);
        if let Some((block, upper)) = second_test {
            l.fork(matches, (block, &[]), (next, &[]));
            l.point = Point::End(block);
            matches = l.icmp("sle", selector, upper);
        }
        l.fork(matches, (target, &passed), (next, &[]));
        l.point = Point::End(next);
    }
    llvm::Unreachable::build(l);
    Ok(())
}

/// The ops after the assertion move to a block of their own, and are lowered there.
fn assert(l: &mut Lowering, op: cf::Assert) -> Result {
    let point = Point::after(l, *op);
    let rest = l.split_block(point);
    let failure = l.block_before(rest);
    l.fork(l.operand(op, 0), (rest, &[]), (failure, &[]));
    l.point = Point::End(failure);
    let text = [op.attr(l, "msg").and_then(Attr::as_bytes).unwrap_or_default(), b"\0"].concat();
    let message = l.message(&text);
    let inputs = firlab_ir::intern_list(&[Type::LLVM_PTR]);
    l.call_library("puts", FunctionType { inputs, ..FunctionType::default() }, &[message])
        .insert(l);
    l.call_library("abort", FunctionType::default(), &[]).insert(l);
    llvm::Unreachable::build(l);
    Ok(())
}
