//! The rules for type information, and for the recipes of LOCAL and REDUCE variables.

use firlab_abi::FirType;
use firlab_ir::{Attr, Diagnostic, Ir, Region, Result, Type};

use crate::check::{listed, quoted, require, types_of};
use crate::fir::{DeclareReduction, DtEntry, End, LOCALITY, Local, RecipeYield, TypeInfo};

pub fn type_info(ir: &Ir, op: TypeInfo) -> Result {
    for entry in op.dispatch_table(ir).ops(ir) {
        require! { ir, entry, entry.is::<DtEntry>(ir) || entry.is::<End>(ir),
            "dispatch table must contain dt_entry",
            "the table lists the type-bound procedures, and nothing else"
        }
    }
    for (key, ty) in [("type", Some(op.ty(ir))), ("parent_type", op.parent_type(ir))] {
        require! { ir, op, ty.and_then(Attr::as_type).is_none_or(Type::is_record),
            "{key} must be a fir.type",
            "only a derived type has bindings and components, or can be extended"
        }
    }
    Ok(())
}

/// A region of a `fir.local` takes `count` arguments, and gives back its variable if it `yields`.
fn local_region(
    ir: &Ir,
    op: Local,
    region: Region,
    name: &str,
    count: usize,
    yields: bool,
) -> Result {
    let found = region.arguments(ir).len();
    if found != count {
        let message = format!("`{name}`: expected {count} region arguments, got: {found}");
        let note = "`init` and `copy` take the original and the private copy, `dealloc` the copy";
        return Err(Diagnostic::error(op.loc(ir), message).note(note));
    }
    let ty = region.arguments(ir)[0].ty(ir);
    let exits = region.blocks(ir).filter_map(|block| block.terminator(ir));
    for exit in exits.filter(|exit| exit.successors(ir).is_empty()) {
        let given = types_of(ir, exit.operands(ir));
        let message = if !exit.is::<RecipeYield>(ir) {
            "expected exit block terminator to be an `fir.yield` op.".into()
        } else if given.clone().eq(yields.then_some(ty)) {
            continue;
        } else if !yields {
            "Did not expect any values to be yielded.".into()
        } else {
            let given = if given.len() == 0 { "None".into() } else { quoted(given) };
            format!("Invalid yielded value. Expected type: '{ty}', got: {given}")
        };
        let note = "`init` and `copy` end by yielding the private copy, and `dealloc` nothing";
        return Err(Diagnostic::error(exit.loc(ir), message).note(note));
    }
    Ok(())
}

pub fn local(ir: &Ir, op: Local) -> Result {
    let refuse = |message: &dyn std::fmt::Display, note: &str| {
        Err(Diagnostic::error(op.loc(ir), message).note(note))
    };
    let mut arguments = op.regions(ir).iter().flat_map(|region| types_of(ir, region.arguments(ir)));
    let wanted = arguments.next().unwrap_or(Type::NONE);
    if let Some(found) = arguments.find(|&found| found != wanted) {
        let message =
            format_args!("Region argument type mismatch: got '{found}' expected '{wanted}'.");
        return refuse(&message, "all regions take the variable in the same form");
    }
    let (init, copy, dealloc) = (op.init_region(ir), op.copy_region(ir), op.dealloc_region(ir));
    if !init.is_empty(ir) {
        local_region(ir, op, init, "init", 2, true)?;
    }
    let rule = "LOCAL_INIT starts from the value outside the loop, and LOCAL does not";
    match (LOCALITY.read(op.locality(ir)) == LOCALITY.value("local"), copy.is_empty(ir)) {
        (true, false) => {
            return refuse(&"`local` specifiers do not require a `copy` region.", rule);
        }
        (false, true) => {
            return refuse(&"`local_init` specifiers require at least a `copy` region.", rule);
        }
        (false, false) => local_region(ir, op, copy, "copy", 2, true)?,
        (true, true) => {}
    }
    if dealloc.is_empty(ir) { Ok(()) } else { local_region(ir, op, dealloc, "dealloc", 1, false) }
}

pub fn declare_reduction(ir: &Ir, op: DeclareReduction) -> Result {
    let ty = op.ty(ir).as_type().unwrap_or(Type::NONE);
    let arguments = |region: Region| types_of(ir, region.arguments(ir));
    let yields_one = |region: Region, name: &str| {
        for exit in region.ops(ir).filter(|exit| exit.is::<RecipeYield>(ir)) {
            require! { ir, op, types_of(ir, exit.operands(ir)).eq([ty]),
                "expects {name} region to yield a value of the reduction type",
                "it yields {}, but the variable is {ty:#}", listed(types_of(ir, exit.operands(ir)))
            }
        }
        Ok(())
    };
    let (alloc, init, combiner) = (op.alloc(ir), op.init(ir), op.combiner(ir));
    yields_one(alloc, "alloc")?;
    require! { ir, op, !init.is_empty(ir),
        "expects non-empty initializer region", "a reduction starts from its operation's identity"
    }
    let rule = "`init` takes the original variable, and then the memory that `alloc` gives";
    require! { ir, op, alloc.is_empty(ir) || arguments(init).len() != 1,
        "expects two arguments to the initializer region when an allocation region is used", "{rule}"
    }
    require! { ir, op, !alloc.is_empty(ir) || arguments(init).len() != 2,
        "expects one argument to the initializer region when no allocation region is used", "{rule}"
    }
    require! { ir, op, matches!(arguments(init).len(), 1 | 2),
        "expects one or two arguments to the initializer region", "{rule}"
    }
    require! { ir, op, arguments(init).all(|found| found == ty),
        "expects initializer region argument to match the reduction type",
        "it takes {}, but the variable is {ty:#}", listed(arguments(init))
    }
    yields_one(init, "initializer")?;
    require! { ir, op, !combiner.is_empty(ir),
        "expects non-empty reduction region", "`combiner` is the operation of the reduction"
    }
    require! { ir, op, arguments(combiner).eq([ty, ty]),
        "expects reduction region with two arguments of the reduction type",
        "it takes {}, but it combines two values of {ty:#}", listed(arguments(combiner))
    }
    yields_one(combiner, "reduction")?;
    let (atomic, cleanup) = (op.atomic(ir), op.cleanup(ir));
    require! { ir, op,
        atomic.is_empty(ir) || matches!(atomic.arguments(ir), [a, b] if a.ty(ir) == b.ty(ir)),
        "expects atomic reduction region with two arguments of the same type",
        "it takes {}, but it combines what two addresses hold", listed(arguments(atomic))
    }
    require! { ir, op, cleanup.is_empty(ir) || arguments(cleanup).eq([ty]),
        "expects cleanup region with one argument of the reduction type",
        "it takes {}, but the variable is {ty:#}", listed(arguments(cleanup))
    }
    Ok(())
}
