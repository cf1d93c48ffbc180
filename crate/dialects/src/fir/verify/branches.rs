//! The rules for multi-way branches.

use firlab_abi::FirType;
use firlab_ir::{Attr, Ir, Op, Result};

use crate::check::require;
use crate::fir::{bound_count, case_tags};

fn size_count(ir: &Ir, op: Op, name: &str) -> usize {
    op.attr(ir, name).and_then(Attr::as_dense_array).map_or(0, <[i64]>::len)
}

/// There is a tag and a group of operands for each target.
fn targets(ir: &Ir, op: Op, mismatch: &str) -> Result {
    let (count, tags) = (op.successors(ir).len(), case_tags(ir, op).len());
    require! { ir, op, count > 0,
        "must have at least one successor", "control has to go somewhere"
    }
    require! { ir, op, tags == count,
        "number of {mismatch} don't match", "`case_tags` has {tags} tags for {count} targets"
    }
    Ok(())
}

fn passed_groups(ir: &Ir, op: Op) -> Result {
    let (count, groups) = (op.successors(ir).len(), size_count(ir, op, "target_operand_offsets"));
    require! { ir, op, groups == count,
        "incorrect number of successor operand groups",
        "`target_operand_offsets` has {groups} sizes for {count} targets"
    }
    Ok(())
}

/// `fir.select` and `fir.select_rank`.
pub fn select(ir: &Ir, op: Op) -> Result {
    let selector = op.operand(ir, 0).ty(ir);
    require! { ir, op, selector.is_integer(),
        "must be an integer", "the selector is {selector:#}"
    }
    targets(ir, op, "cases and targets")?;
    passed_groups(ir, op)?;
    for &tag in case_tags(ir, op) {
        require! { ir, op, tag == Attr::UNIT || tag.as_int().is_some(),
            "invalid case alternative",
            "found {tag:#}; a case is an integer, or `unit` for the default"
        }
    }
    Ok(())
}

pub fn select_case(ir: &Ir, op: Op) -> Result {
    let selector = op.operand(ir, 0).ty(ir);
    require! { ir, op, selector.is_integer() || selector.is_logical() || selector.is_char(),
        "must be an integer, character, or logical",
        "the selector is {selector:#}, which SELECT CASE cannot compare"
    }
    targets(ir, op, "conditions and successors")?;
    let (count, groups) = (op.successors(ir).len(), size_count(ir, op, "compare_operand_offsets"));
    require! { ir, op, groups == count,
        "incorrect number of compare operand groups",
        "`compare_operand_offsets` has {groups} sizes for {count} targets"
    }
    passed_groups(ir, op)?;
    let wanted: Option<usize> = case_tags(ir, op).iter().map(|&tag| bound_count(tag)).sum();
    require! { ir, op, wanted.is_some(),
        "incorrect select case attribute type",
        "a case is #fir.point, #fir.lower, #fir.upper, #fir.interval, or `unit` for CASE DEFAULT"
    }
    require! { ir, op, wanted <= Some(op.operand_group(ir, 1).len()),
        "has fewer values to compare with than its cases call for",
        "an interval takes two bounds, `unit` none, and any other case one"
    }
    Ok(())
}

pub fn select_type(ir: &Ir, op: Op) -> Result {
    let selector = op.operand(ir, 0).ty(ir);
    let found = format_args!("the selector is {selector:#}; SELECT TYPE needs a CLASS object");
    require! { ir, op, selector.is_box(), "must be a fir.class or fir.box type", "{found}" }
    require! { ir, op, selector.is_class() || selector.is_box_none(),
        "selector must be polymorphic", "{found}"
    }
    let tags = case_tags(ir, op);
    require! { ir, op, !tags.iter().rev().skip(1).any(|&tag| tag == Attr::UNIT),
        "default must be the last attribute",
        "the guards are tried in order, and `unit`, which is CLASS DEFAULT, always holds"
    }
    targets(ir, op, "conditions and successors")?;
    passed_groups(ir, op)?;
    for &tag in tags {
        let is_guard =
            ["#fir.type_is", "#fir.class_is"].iter().any(|&name| tag.as_opaque(name).is_some());
        require! { ir, op, tag == Attr::UNIT || is_guard,
            "invalid type-case alternative",
            "found {tag:#}; a guard is #fir.type_is, #fir.class_is, or `unit` for CLASS DEFAULT"
        }
    }
    Ok(())
}
