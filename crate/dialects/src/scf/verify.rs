//! The rules for structured control flow: what one region hands on is what the next takes.

use firlab_ir::{Handle, Ir, Op, Region, Result, Value};

use super::{Condition, ExecuteRegion, For, While, Yield};
use crate::check::{fail, first_mismatch, listed, require, types_of};

/// Values go from a terminator, or the op's own operands, to a region or the op's results.
fn edge(ir: &Ir, op: Op, from: Option<Op>, given: &[Value], to: Option<usize>) -> Result {
    let arguments = to.map_or(&[][..], |to| op.regions(ir)[to].arguments(ir));
    let arguments = &arguments[usize::from(op.is::<For>(ir)).min(arguments.len())..];
    let results = op.result_types(ir).filter(|_| to.is_none());
    let (given, taken) = (types_of(ir, given), types_of(ir, arguments).chain(results));
    let path = std::fmt::from_fn(|f| {
        f.write_str("along control flow edge from ")?;
        match from {
            Some(from) => write!(f, "Operation {}", from.def(ir).name)?,
            None => f.write_str("parent")?,
        }
        match to {
            Some(to) => write!(f, " to Region #{to}"),
            None => f.write_str(" to parent"),
        }
    });
    let note = std::fmt::from_fn(|f| {
        write!(f, "{} is handed on, but {} is taken", listed(given.clone()), listed(taken.clone()))
    });
    let (count, wanted) = (given.len(), taken.clone().count());
    let why = match first_mismatch(given.clone(), taken.clone()) {
        _ if count != wanted => format!(
            "region branch point has {count} operands, but region successor needs {wanted} inputs"
        ),
        Some((at, given, taken)) => format!(
            "successor operand type #{at} '{given}' should match successor input type #{at} '{taken}'"
        ),
        None => return Ok(()),
    };
    let error = op.error(ir, format_args!("{path}: {why}"));
    Err(error.note_at(from.unwrap_or(op).loc(ir), "region branch point").note(note))
}

fn exits<H: Handle>(ir: &Ir, region: Region) -> impl Iterator<Item = H> {
    region.blocks(ir).filter_map(|block| block.last_op(ir)?.cast(ir))
}

/// Every `scf.yield` gives the results of the op.
pub fn yields_results(ir: &Ir, op: Op) -> Result {
    let mut exits = op.regions(ir).iter().flat_map(|&region| exits::<Yield>(ir, region));
    exits.try_for_each(|exit| edge(ir, op, Some(*exit), exit.values(ir), None))
}

pub fn for_loop(ir: &Ir, op: For) -> Result {
    let (initial, results) = (op.initial(ir).len(), op.results(ir).len());
    require! { ir, op, initial == results,
        "mismatch in number of loop-carried values and defined values",
        "found {initial} first values and {results} results; a carried value has one of each"
    }
    Ok(())
}

pub fn takes_each_initial(ir: &Ir, op: Op) -> Result {
    let carried = (op.regions(ir)[0].arguments(ir).len() as u64).wrapping_sub(1);
    let count = op.named_operands(ir, "initial").len();
    require! { ir, op, carried == count as u64,
        "different number of inits and region iter_args: {count} != {carried}",
        "the body takes the induction variable, and then each carried value"
    }
    Ok(())
}

pub fn for_body(ir: &Ir, op: For) -> Result {
    takes_each_initial(ir, *op)?;
    let (arguments, initial) = (op.region(ir).arguments(ir), op.initial(ir));
    let carried = || types_of(ir, &arguments[1..]);
    let exit = exits::<Yield>(ir, op.region(ir)).next();
    let yielded = exit.map_or(&[][..], |exit| exit.values(ir));
    let mismatches = [
        ("init", "region iter_arg", first_mismatch(types_of(ir, initial), carried())),
        ("region iter_arg", "yielded value", first_mismatch(carried(), types_of(ir, yielded))),
        ("region iter_arg", "loop result", first_mismatch(carried(), op.result_types(ir))),
    ];
    for (left, right, mismatch) in mismatches {
        if let Some((at, first, second)) = mismatch {
            fail! { ir, op,
                "{at}-th {left} and {at}-th {right} have different type: '{first}' != '{second}'",
                "a carried value keeps its type"
            };
        }
    }
    edge(ir, *op, exit.map(Op::from), yielded, Some(0))?;
    let (variable, bound) = (arguments[0].ty(ir), op.lower(ir).ty(ir));
    require! { ir, op, variable == bound,
        "expected induction variable to be same type as bounds and step",
        "it is {variable:#}, but they are {bound:#}"
    }
    Ok(())
}

pub fn while_loop(ir: &Ir, op: While) -> Result {
    for (name, region, wanted) in
        [("before", op.before(ir), Condition::DEF), ("after", op.after(ir), Yield::DEF)]
    {
        let Some(last) = region.body(ir).last_op(ir).filter(|last| last.def(ir) != wanted) else {
            continue;
        };
        let message =
            format_args!("expects the '{name}' region to terminate with '{}'", wanted.name);
        return Err(op
            .error(ir, message)
            .note_at(last.loc(ir), "terminator here")
            .note("`before` decides whether the loop goes on, and `after` is its body"));
    }
    Ok(())
}

pub fn while_regions(ir: &Ir, op: While) -> Result {
    edge(ir, *op, None, op.initial(ir), Some(0))?;
    for exit in exits::<Condition>(ir, op.before(ir)) {
        [None, Some(1)]
            .into_iter()
            .try_for_each(|to| edge(ir, *op, Some(*exit), exit.values(ir), to))?;
    }
    exits::<Yield>(ir, op.after(ir))
        .try_for_each(|exit| edge(ir, *op, Some(*exit), exit.values(ir), Some(0)))
}

pub fn execute_region(ir: &Ir, op: ExecuteRegion) -> Result {
    let rule = "the region runs once, on the values around it";
    require! { ir, op, !op.region(ir).is_empty(ir), "region needs to have at least one block", "{rule}" }
    require! { ir, op, op.region(ir).arguments(ir).is_empty(), "region cannot have any arguments", "{rule}" }
    Ok(())
}
