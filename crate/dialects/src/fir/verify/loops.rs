//! The rules for loops and `fir.if`.

use firlab_ir::{Attr, Ir, Op, Result, Type, Value};

use crate::check::{first_mismatch, listed, or_absent, require, types_of};
use crate::fir::{DoConcurrent, DoConcurrentLoop, DoLoop, If, IterateWhile, Yield};

fn argument_type(ir: &Ir, op: Op, position: usize) -> Option<Type> {
    op.regions(ir)[0].arguments(ir).get(position).map(|argument| argument.ty(ir))
}

fn counts_by_index(ir: &Ir, op: Op) -> Result {
    let found = argument_type(ir, op, 0);
    require! { ir, op, found == Some(Type::INDEX),
        "expected body first argument to be an index argument for the induction variable",
        "it is {}; a loop counts in `index`, whatever the kind of its DO variable", or_absent(found)
    }
    Ok(())
}

/// The values that a loop starts from, takes into each iteration and ends with are alike.
/// `skipped` results come before those, and `between` runs before the types are compared.
fn carried(
    ir: &Ir,
    op: Op,
    initial: &[Value],
    skipped: usize,
    between: impl FnOnce() -> Result,
) -> Result {
    let results = || op.result_types(ir).skip(skipped);
    let arguments = &op.regions(ir)[0].arguments(ir)[1..];
    let rule = "a carried value has a first value, an argument of the body, and a result";
    require! { ir, op, initial.len() == results().len(),
        "mismatch in number of loop-carried values and defined values",
        "found {} first values and {} results; {rule}", initial.len(), results().len()
    }
    require! { ir, op, arguments.len() == results().len(),
        "mismatch in number of basic block args and defined values",
        "found {} arguments and {} results; {rule}", arguments.len(), results().len()
    }
    between()?;
    for (at, ((first, argument), result)) in
        initial.iter().zip(arguments).zip(results()).enumerate()
    {
        for (noun, ty) in [("operand", first.ty(ir)), ("region arg", argument.ty(ir))] {
            require! { ir, op, ty == result,
                "types mismatch between {at}th iter {noun} and defined value",
                "it is {ty:#}, but the result is {result:#}"
            }
        }
    }
    Ok(())
}

pub fn do_loop(ir: &Ir, op: DoLoop) -> Result {
    counts_by_index(ir, *op)?;
    if op.results(ir).len() == 0 {
        return crate::scf::verify::takes_each_initial(ir, *op);
    }
    require! { ir, op, !(op.final_value(ir) && op.unordered(ir)),
        "unordered loop has no final value",
        "its iterations may run in any order, so none is the last"
    }
    carried(ir, *op, op.initial(ir), op.final_value(ir).into(), || {
        let (variables, operations) = (op.reduced(ir).len(), op.reduce_attrs(ir));
        let operations = operations.and_then(Attr::as_array).map_or(0, <[Attr]>::len);
        require! { ir, op, variables == operations,
            "mismatch in number of reduction variables and reduction attributes",
            "found {variables} variables and {operations} operations; REDUCE pairs them"
        }
        Ok(())
    })
}

pub fn iterate_while(ir: &Ir, op: IterateWhile) -> Result {
    let found = argument_type(ir, *op, 1);
    require! { ir, op, found.is_some_and(|ty| ty.int_width() == Some(1)),
        "expected body second argument to be an index argument for the induction variable",
        "it is {}, but it is the `i1` that says whether the loop goes on", or_absent(found)
    }
    counts_by_index(ir, *op)?;
    let leading: &[Type] = if op.final_value(ir) { &[Type::INDEX, Type::I1] } else { &[Type::I1] };
    for (at, &wanted) in leading.iter().enumerate() {
        require! { ir, op, op.result_types(ir).nth(at) == Some(wanted),
            "result #{at} expected to be {wanted}",
            "the results are {}; they start with the final index, if it is kept, and the condition",
            listed(op.result_types(ir))
        }
    }
    carried(ir, *op, &op.operands(ir)[3..], op.final_value(ir).into(), || Ok(()))
}

pub fn branches(ir: &Ir, op: If) -> Result {
    crate::cf::verify::weights(ir, *op, op.region_weights(ir), "region", "regions")?;
    has_else(ir, *op)
}

pub fn has_else(ir: &Ir, op: Op) -> Result {
    require! { ir, op, op.results(ir).len() == 0 || !op.regions(ir)[1].is_empty(ir),
        "must have an else block if defining values",
        "its results need values when the condition is false, too"
    }
    Ok(())
}

pub fn result(ir: &Ir, op: Yield) -> Result {
    let Some(parent) = op.parent(ir) else { return Ok(()) };
    let (given, wanted) = (types_of(ir, op.values(ir)), parent.result_types(ir));
    let note = std::fmt::from_fn(|f| {
        let (given, wanted) = (listed(given.clone()), listed(wanted.clone()));
        write!(f, "it gives {given}, but the results of '{}' are {wanted}", parent.def(ir).name)
    });
    require! { ir, op, given.len() == wanted.len(), "parent of result must have same arity", "{note}" }
    require! { ir, op, first_mismatch(given.clone(), wanted.clone()).is_none(),
        "types mismatch between result op and its parent", "{note}"
    }
    Ok(())
}

pub fn do_concurrent(ir: &Ir, op: DoConcurrent) -> Result {
    let last = op.region(ir).body(ir).last_op(ir);
    require! { ir, op, last.is_some_and(|last| last.is::<DoConcurrentLoop>(ir)),
        "must be terminated by 'fir.do_concurrent.loop'",
        "it holds the index variables of a DO CONCURRENT, and then the loop"
    }
    Ok(())
}

pub fn do_concurrent_loop(ir: &Ir, op: DoConcurrentLoop) -> Result {
    let [lower, upper, step] = [op.lower(ir), op.upper(ir), op.step(ir)].map(<[Value]>::len);
    require! { ir, op, step > 0,
        "needs at least one tuple element for lowerBound, upperBound and step",
        "DO CONCURRENT has at least one index"
    }
    require! { ir, op, lower == step && upper == step,
        "different number of tuple elements for lowerBound, upperBound or step",
        "found {lower}, {upper} and {step}; each index has one of each"
    }
    let (arguments, reduced) = (op.region(ir).arguments(ir), op.reduce_vars(ir).len());
    let indices = arguments.len().wrapping_sub(op.local_vars(ir).len() + reduced) as u32;
    require! { ir, op, indices as usize == step,
        "expects the same number of induction variables: {indices} as bound and step values: {step}",
        "the body takes each index, then each LOCAL variable, then each REDUCE variable"
    }
    require! { ir, op, types_of(ir, &arguments[..step]).all(|ty| ty == Type::INDEX),
        "expects arguments for the induction variable to be of index type",
        "they are {}", listed(types_of(ir, &arguments[..step]))
    }
    let operations = op.reduce_attrs(ir).and_then(Attr::as_array).map_or(0, <[Attr]>::len);
    require! { ir, op, reduced == operations,
        "mismatch in number of reduction variables and reduction attributes",
        "found {reduced} variables and {operations} operations; REDUCE pairs them"
    }
    Ok(())
}
