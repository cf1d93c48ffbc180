//! MLIR's aggressive simplification of regions: blocks that do the same to different values become one
//! that takes those as arguments, and an argument that always gets one value goes.

use firlab_ir::{Block, Ir, NamedAttr, Op, OpDef, Region, Rewriter, Type, Value};
use rustc_hash::FxHashMap;

use super::regions::regions_within;

/// Gives whether anything changed.
pub fn simplify(rw: &mut Rewriter, scope: Region) -> bool {
    let mut changed = false;
    for region in regions_within(rw, scope) {
        if region.is_empty(rw) || region.has_one_block(rw) {
            continue;
        }
        let mut branches = Branches::default();
        for op in region.blocks(rw).filter_map(|block| block.last_op(rw)) {
            for (way, &block) in op.successors(rw).iter().enumerate() {
                branches.0.entry(block).or_default().push((op, way));
            }
        }
        while twins(rw, region)
            .iter()
            .filter(|twins| merge(rw, twins, &mut branches).is_some())
            .count()
            > 0
        {
            changed = true;
        }
        for block in Vec::from_iter(region.blocks(rw)) {
            changed |= drop_fixed_arguments(rw, block, &branches).is_some();
        }
    }
    changed
}

/// The ops that branch to each block, and which of their successors it is.
#[derive(Default)]
struct Branches(FxHashMap<Block, Vec<(Op, usize)>>);

impl Branches {
    fn to(&self, ir: &Ir, block: Block) -> Vec<(Op, usize)> {
        self.0
            .get(&block)
            .into_iter()
            .flatten()
            .copied()
            .filter(|(op, _)| !op.is_erased(ir))
            .collect()
    }

    fn can_pass_to(&self, ir: &Ir, block: Block) -> bool {
        self.to(ir, block).iter().all(|&(op, way)| op.passed_range(ir, way).is_some())
    }
}

/// One item of all that a block is, but for the values that it takes from outside.
#[derive(PartialEq, Eq, Hash)]
enum Feature {
    Op(&'static OpDef),
    Attr(NamedAttr),
    Defines(Type),
    GroupEnd(usize),
    UsesOwn(usize),
    UsesOuter(Type),
    Successor(Block),
}

/// `None` if the block has nested regions, or values that others use.
fn features(ir: &Ir, block: Block) -> Option<Vec<Feature>> {
    let (mut all, mut own) = (Vec::new(), FxHashMap::default());
    let mut defined = block.arguments(ir).to_vec();
    for op in block.ops(ir) {
        if op.regions(ir).iter().any(|region| !region.is_empty(ir)) {
            return None;
        }
        for value in defined.drain(..) {
            if value.users(ir).any(|user| user.block(ir) != block) {
                return None;
            }
            own.insert(value, all.len());
            all.push(Feature::Defines(value.ty(ir)));
        }
        let def = op.def(ir);
        all.push(Feature::Op(def));
        all.extend(op.attrs(ir).iter().copied().map(Feature::Attr));
        all.extend(
            (0..def.operands.len()).map(|slot| Feature::GroupEnd(op.operand_range(ir, slot).end)),
        );
        all.extend(op.operands(ir).iter().map(|value| {
            own.get(value)
                .map_or_else(|| Feature::UsesOuter(value.ty(ir)), |&at| Feature::UsesOwn(at))
        }));
        all.extend(op.successors(ir).iter().copied().map(Feature::Successor));
        defined.extend(op.results(ir));
    }
    defined.is_empty().then_some(all)
}

/// The sets of blocks with equal features, in the order of the text.
fn twins(ir: &Ir, region: Region) -> Vec<Vec<Block>> {
    let (mut sets, mut positions) = (Vec::<Vec<Block>>::new(), FxHashMap::default());
    for (block, features) in
        region.blocks(ir).skip(1).filter_map(|block| Some((block, features(ir, block)?)))
    {
        let position = *positions.entry(features).or_insert(sets.len());
        sets.resize_with(sets.len().max(position + 1), Vec::new);
        sets[position].push(block);
    }
    sets.retain(|set| set.len() > 1);
    sets
}

fn merge(rw: &mut Rewriter, twins: &[Block], branches: &mut Branches) -> Option<()> {
    // An earlier merge may have given some of them more to pass on.
    let (leader, wanted) = (twins[0], Some(features(rw, twins[0])?));
    let twins = Vec::from_iter(twins.iter().copied().filter(|&twin| features(rw, twin) == wanted));
    let operands =
        |&block: &Block| Vec::from_iter(block.ops(rw).flat_map(|op| op.operands(rw)).copied());
    let used = Vec::from_iter(twins.iter().map(operands));
    let places = leader.ops(rw).flat_map(|op| (0..op.operands(rw).len()).map(move |at| (op, at)));
    let choices = places
        .enumerate()
        .map(|(nth, place)| (place, Vec::from_iter(used.iter().map(|all| all[nth]))));
    let differs = |(_, values): &(_, Vec<Value>)| {
        values[0].block(rw) != Some(leader) && values.iter().any(|&value| value != values[0])
    };
    let differing = Vec::from_iter(choices.filter(differs));
    if twins.len() < 2
        || !(differing.is_empty() || twins.iter().all(|&twin| branches.can_pass_to(rw, twin)))
    {
        return None;
    }
    rw.begin(leader.last_op(rw)?, "merge-blocks");
    // An operand shares the argument of the first at which the leader has the same value, if all agree.
    let (mut passed, mut first) = (Vec::new(), FxHashMap::<Value, (&[Value], Value)>::default());
    for &((op, at), ref values) in &differing {
        let shared = first.get(&values[0]).filter(|(earlier, _)| earlier == values);
        let argument = shared.map(|&(_, argument)| argument).unwrap_or_else(|| {
            passed.push(values);
            let ty = values[0].ty(rw);
            rw.add_argument(leader, ty)
        });
        first.entry(values[0]).or_insert((values, argument));
        rw.set_operand(op, at, argument);
    }
    let incoming = Vec::from_iter(twins.iter().map(|&twin| branches.to(rw, twin)));
    for (nth, &(op, way)) in
        incoming.iter().enumerate().flat_map(|(nth, all)| all.iter().map(move |one| (nth, one)))
    {
        if !passed.is_empty() {
            let more = passed.iter().map(|values| values[nth]);
            let all = Vec::from_iter(op.passed_to(rw, way).iter().copied().chain(more));
            rw.set_passed(op, way, &all);
        }
        rw.set_successor(op, way, leader);
    }
    branches.0.insert(leader, incoming.concat());
    twins[1..].iter().for_each(|&twin| rw.erase_block(twin));
    Some(())
}

fn drop_fixed_arguments(rw: &mut Rewriter, block: Block, branches: &Branches) -> Option<()> {
    let (incoming, mut dropped) = (branches.to(rw, block), None);
    let &(first, its_way) = incoming.first().filter(|_| branches.can_pass_to(rw, block))?;
    for position in (0..block.arguments(rw).len()).rev() {
        let value = first.passed_to(rw, its_way)[position];
        if incoming.iter().any(|&(op, way)| op.passed_to(rw, way)[position] != value) {
            continue;
        }
        rw.begin(first, "fixed-argument");
        let argument = block.arguments(rw)[position];
        rw.replace_uses(argument, value);
        for &(op, way) in &incoming {
            let mut passed = op.passed_to(rw, way).to_vec();
            passed.remove(position);
            rw.set_passed(op, way, &passed);
        }
        rw.erase_argument(block, position);
        dropped = Some(());
    }
    dropped
}
