//! What an op's declaration says: counts, parents, attribute and type rules, and traits.

use super::Verifier;
use crate::def::{Arity, Traits, ValueSlot};
use crate::diagnostic::{Diagnostic, Result};
use crate::format::Values;
use crate::storage::{Ir, Op, Value};

pub(super) fn check(v: &Verifier, op: Op) -> Result {
    counts(v, op)?;
    structure(v, op)?;
    attributes(v, op)?;
    let (ir, def): (&Ir, _) = (v, op.def(v));
    types(ir, op, "operand", def.operands, |slot| op.operand_group(ir, slot).iter().copied())?;
    types(ir, op, "result", def.results, |slot| op.result_group(ir, slot))?;
    regions(ir, op)?;
    agreement(ir, op)?;
    placement(ir, op)?;
    (0..op.successors(ir).len()).try_for_each(|successor| branch(ir, op, successor))
}

/// The fewest values that these slots hold, and whether they can hold more.
#[inline]
fn least(slots: &[ValueSlot]) -> (usize, bool) {
    let fixed = slots.iter().filter(|slot| slot.arity == Arity::One).count();
    (fixed, fixed < slots.len())
}

fn counts(ir: &Ir, op: Op) -> Result {
    let def = op.def(ir);
    let fail = |message: String| Err(op.error(ir, message));
    match (least(def.results), op.results(ir).len()) {
        ((wanted, more), found) if found == wanted || more && found > wanted => {}
        ((0, _), _) => return fail("requires zero results".into()),
        ((1, false), _) => return fail("requires one result".into()),
        ((wanted, false), _) => return fail(format!("expected {wanted} results")),
        ((wanted, true), _) => return fail(format!("expected {wanted} or more results")),
    }
    let more = def.successors.last().is_some_and(|slot| slot.sizes.is_some());
    match (def.successors.len() - usize::from(more), op.successors(ir).len()) {
        (wanted, found) if found == wanted || more && found > wanted => {}
        (wanted, found) => {
            let least = if more { "at least " } else { "" };
            let noun = if wanted == 1 && !more { "successor" } else { "successors" };
            return fail(format!("requires {least}{wanted} {noun} but found {found}"));
        }
    }
    match (least(def.operands), op.operands(ir).len()) {
        ((wanted, more), found) if found == wanted || more && found > wanted => Ok(()),
        ((0, _), _) => fail("requires zero operands".into()),
        ((1, false), _) => fail("requires a single operand".into()),
        ((wanted, false), found) => fail(format!("expected {wanted} operands, but found {found}")),
        ((wanted, true), found) => {
            fail(format!("expected {wanted} or more operands, but found {found}"))
        }
    }
}

fn structure(v: &Verifier, op: Op) -> Result {
    let (ir, def): (&Ir, _) = (v, op.def(v));
    if !def.parents.is_empty() {
        let parent =
            op.parent(ir).map_or(v.module.op().def(&v.module.header), |parent| parent.def(ir));
        if !def.parents.contains(&parent.name) {
            let which = if def.parents.len() > 1 { "to be one of " } else { "" };
            let error =
                op.error(ir, format_args!("expects parent op {which}'{}'", def.parents.join(", ")));
            return Err(error.note(format_args!("it is directly inside '{}'", parent.name)));
        }
    }
    for (number, region) in op.regions(ir).iter().enumerate() {
        if def.has(Traits::NO_REGION_ARGUMENTS) && !region.arguments(ir).is_empty() {
            let which =
                if def.regions.len() > 1 { format!("region #{number}") } else { "region".into() };
            return Err(op.error(ir, format_args!("{which} should have no arguments")));
        }
        let single = def.has(Traits::SINGLE_BLOCK) || def.implicit_terminator.is_some();
        let Some(entry) = region.entry(ir).filter(|_| single) else { continue };
        if entry.next(ir).is_some() {
            return Err(
                op.error(ir, format_args!("expects region #{number} to have 0 or 1 blocks"))
            );
        } else if entry.first_op(ir).is_none() && !def.has(Traits::NO_TERMINATOR) {
            return Err(op.error(ir, "expects a non-empty block"));
        }
    }
    Ok(())
}

fn attributes(ir: &Ir, op: Op) -> Result {
    let slots = op.def(ir).attrs;
    let missing = slots.iter().filter(|slot| slot.required && op.attr(ir, slot.key).is_none());
    if let Some(key) = missing.map(|slot| slot.key).min() {
        return Err(op.error(ir, format_args!("requires attribute '{key}'")));
    }
    for slot in if op.attrs(ir).is_empty() { &[] } else { slots } {
        if let Some(value) = op.attr(ir, slot.key).filter(|&value| !(slot.rule.accepts)(value)) {
            let message = format_args!(
                "attribute '{}' failed to satisfy constraint: {}",
                slot.key, slot.rule.summary
            );
            return Err(op.error(ir, message).note(format_args!("its value is {value:#}")));
        }
    }
    Ok(())
}

#[inline]
fn types<I: ExactSizeIterator<Item = Value>>(
    ir: &Ir,
    op: Op,
    noun: &str,
    slots: &[ValueSlot],
    group: impl Fn(usize) -> I,
) -> Result {
    let mut number = 0;
    for (position, slot) in slots.iter().enumerate() {
        let values = group(position);
        let wanted = match (slot.arity, values.len()) {
            (Arity::Optional, 2..) => Some("0 or 1 element"),
            (Arity::One, 0 | 2..) => Some("1 element"),
            _ => None,
        };
        if let Some(wanted) = wanted {
            let message = format!(
                "{noun} group starting at #{number} requires {wanted}, but found {}",
                values.len()
            );
            return Err(op
                .error(ir, message)
                .note(format_args!("that group is its `{}`", slot.name)));
        }
        for ty in values.map(|value| value.ty(ir)) {
            if !(slot.rule.accepts)(ty) {
                let many = if slot.arity == Arity::Many { "variadic of " } else { "" };
                let message =
                    format!("{noun} #{number} must be {many}{}, but got '{ty}'", slot.rule.summary);
                return Err(op
                    .error(ir, message)
                    .note(format_args!("that {noun} is its `{}`", slot.name)));
            }
            number += 1;
        }
    }
    Ok(())
}

fn regions(ir: &Ir, op: Op) -> Result {
    for (number, (slot, region)) in op.def(ir).regions.iter().zip(op.regions(ir)).enumerate() {
        let wanted = match (slot.blocks, region.blocks(ir).take(2).count()) {
            (Arity::One, 0 | 2) => "region with 1 blocks",
            (Arity::Optional, 2) => "region with at most 1 blocks",
            _ => continue,
        };
        let name = slot.key;
        return Err(op.error(
            ir,
            format_args!("region #{number} ('{name}') failed to verify constraint: {wanted}"),
        ));
    }
    Ok(())
}

/// The types that must be the same are.
fn agreement(ir: &Ir, op: Op) -> Result {
    let def = op.def(ir);
    let differ = |message: &dyn std::fmt::Display, values: &mut dyn Iterator<Item = Value>| {
        let Some(first) = values.next().map(|value| value.ty(ir)) else { return Ok(()) };
        match values.map(|value| value.ty(ir)).find(|&ty| ty != first) {
            Some(other) => {
                Err(op.error(ir, message).note(format_args!("found both {first:#} and {other:#}")))
            }
            None => Ok(()),
        }
    };
    if !def.same_type.is_empty() {
        let mut named = def.same_type.iter().filter_map(|name| match Values::named(def, name)? {
            Values::Operand(slot) => op.operand_group(ir, slot).first().copied(),
            Values::Result(slot) => op.result_group(ir, slot).next(),
            _ => None,
        });
        let names = std::fmt::from_fn(|f| f.write_str(&def.same_type.join(", ")));
        differ(
            &format_args!("failed to verify that all of {{{names}}} have same type"),
            &mut named,
        )?;
    }
    let mut operands = op.operands(ir).iter().copied();
    if def.has(Traits::SAME_TYPE) {
        differ(
            &"requires the same type for all operands and results",
            &mut operands.chain(op.results(ir)),
        )
    } else if def.has(Traits::SAME_OPERAND_TYPES) {
        differ(&"requires all operands to have the same type", &mut operands)
    } else {
        Ok(())
    }
}

fn placement(ir: &Ir, op: Op) -> Result {
    if op.has(ir, Traits::TERMINATOR) && op.next(ir).is_some() {
        return Err(op.error(ir, "must be the last operation in the parent block"));
    } else if !op.has(ir, Traits::SYMBOL) || op.symbol_name(ir).is_none() {
        return Ok(());
    }
    let visibility = op.attr(ir, "sym_visibility");
    if let Some(given) =
        visibility.filter(|given| !matches!(given.as_str(), Some("public" | "private" | "nested")))
    {
        let message = format!(
            "visibility expected to be one of [\"public\", \"private\", \"nested\"], but got {given}"
        );
        return Err(op.error(ir, message));
    }
    let holds_symbols =
        |parent: Op| parent.def(ir).traits.intersects(Traits::SYMBOL_TABLE | Traits::UNKNOWN);
    match op.parent(ir) {
        Some(parent) if !holds_symbols(parent) => {
            Err(op.error(ir, "symbol's parent must have the SymbolTable trait"))
        }
        _ => Ok(()),
    }
}

fn branch(ir: &Ir, op: Op, successor: usize) -> Result {
    let fail = |message: String| Diagnostic::error(op.loc(ir), message);
    if op.passed_range(ir, successor).is_none() {
        return Err(
            op.error(ir, format_args!("does not say which operands go to successor #{successor}"))
        );
    }
    let (passed, taken) = (op.passed_to(ir, successor), op.successors(ir)[successor].arguments(ir));
    if passed.len() != taken.len() {
        return Err(fail(format!(
            "branch has {} operands for successor #{successor}, but target block has {}",
            passed.len(),
            taken.len()
        )));
    }
    match passed.iter().zip(taken).enumerate().find(|(_, (from, to))| from.ty(ir) != to.ty(ir)) {
        Some((number, (from, to))) => {
            Err(fail(format!("type mismatch for bb argument #{number} of successor #{successor}"))
                .note(format_args!(
                    "the branch passes {:#}, and the block takes {:#}",
                    from.ty(ir),
                    to.ty(ir)
                )))
        }
        None => Ok(()),
    }
}

pub(super) fn implicit_terminators(ir: &Ir, op: Op) -> Result {
    let Some(wanted) = op.def(ir).implicit_terminator else { return Ok(()) };
    let mut ends = op.regions(ir).iter().filter_map(|region| region.entry(ir)?.last_op(ir));
    let Some(found) = ends.find(|last| last.def(ir) != wanted) else { return Ok(()) };
    let message =
        format!("expects regions to end with '{}', found '{}'", wanted.name, found.def(ir).name);
    let note =
        format!("in custom textual format, the absence of terminator implies '{}'", wanted.name);
    Err(op.error(ir, message).note_at(op.loc(ir), note))
}
