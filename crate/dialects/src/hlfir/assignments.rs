//! Assignments, and the WHERE and FORALL constructs that order them.

use firlab_abi::{FirType, HlfirType};
use firlab_ir::{Access, Argument, Effects, Handle, Ir, Op, Parsed, Parser, Printer, Region};
use firlab_ir::{RegionStyle, Result, Syntax, ops};

use super::rules::*;
use super::{simplify, verify};
use crate::effects::order_if_volatile;
use crate::fir::End;
use crate::fir::rules::*;
use crate::rules::*;

ops! { OPS;
    /// Intrinsic assignment: the whole right side is evaluated before the left is changed.
    Assign = "hlfir.assign" {
        operands { rhs: one(ENTITY), lhs: one(VARIABLE) }
        attrs {
            realloc: flag(UNIT), keep_length = "keep_lhs_length_if_realloc": flag(UNIT),
            temporary_lhs: flag(UNIT),
        }
        format: "$rhs `to` $lhs (`realloc` $realloc^)? (`keep_lhs_len` $keep_length^)? \
                 (`temporary_lhs` $temporary_lhs^)? attr-dict `:` type(operands)",
        verify: verify::assign,
        effects: assigns,
    }
    /// An assignment whose sides are regions, so that their evaluation can be scheduled.
    RegionAssign = "hlfir.region_assign" {
        regions { rhs_region: one, lhs_region: one, user_defined_assignment: opt }
        syntax: [Syntax { name: "", parse: parse_region_assign, print: print_region_assign, attrs: &[] }],
        verify: verify::region_assign,
    }
    /// Gives the value or variable of a region. Its own region cleans up after the last use.
    Yield = "hlfir.yield" {
        operands { entity: one(ENTITY) }
        regions { cleanup: opt }
        traits { TERMINATOR, RECURSIVE_EFFECTS }
        format: "$entity attr-dict `:` type($entity) custom<cleanup>",
        syntax: [CLEANUP],
        parents: [
            "hlfir.region_assign", "hlfir.elemental_addr", "hlfir.forall", "hlfir.forall_mask", "hlfir.where",
            "hlfir.elsewhere", "hlfir.exactly_once",
        ],
        implicit_terminator: End,
    }
    /// A left side with vector subscripts: a rule for the address of each element.
    ElementalAddr = "hlfir.elemental_addr" {
        operands { shape: one(SHAPE), mold: opt(POLYMORPHIC), typeparams: many(INTEGER) }
        attrs { unordered: flag(UNIT) }
        regions { body: one, cleanup: opt }
        traits { TERMINATOR, RECURSIVE_EFFECTS }
        format: "$shape (`mold` $mold^)? (`typeparams` $typeparams^)? (`unordered` $unordered^)? attr-dict `:` \
                 type(operands) $body custom<cleanup>",
        syntax: [CLEANUP],
        parents: ["hlfir.region_assign"],
        verify: verify::elemental_addr,
    }
    /// One index of a FORALL, with regions for its bounds and step.
    Forall = "hlfir.forall" {
        regions { lb_region: one, ub_region: one, step_region: opt, body: one }
        format: "attr-dict `lb` $lb_region `ub` $ub_region (`step` $step_region^)? custom<body>",
        syntax: [FORALL_BODY],
        verify: verify::forall,
    }
    /// The index of a FORALL as a variable.
    ForallIndex = "hlfir.forall_index" {
        operands { index: one(INTEGER) }
        results { variable: one(VARIABLE) }
        attrs { name: one(BUILTIN_STRING) }
        traits { PURE }
        patterns { simplify::load_forall_index }
        format: "$name $index attr-dict `:` functional-type(operands, results)",
    }
    /// The scalar mask of a FORALL.
    ForallMask = "hlfir.forall_mask" {
        regions { mask_region: one, body: one }
        format: MASKED,
        syntax: [MASKED_BODY],
        verify: verify::forall_mask,
    }
    /// WHERE: its assignments apply where an array mask is true.
    Where = "hlfir.where" {
        regions { mask_region: one, body: one }
        format: MASKED,
        syntax: [MASKED_BODY],
        verify: verify::masked,
    }
    /// ELSEWHERE: its assignments apply where the masks before it are false.
    ElseWhere = "hlfir.elsewhere" {
        regions { mask_region: opt, body: one }
        traits { TERMINATOR }
        format: "(`mask` $mask_region^)? attr-dict `do` custom<body>",
        syntax: [MASKED_BODY],
        parents: ["hlfir.where", "hlfir.elsewhere"],
        verify: verify::masked,
    }
    /// Inside a WHERE, a part that is evaluated once and without the mask.
    ExactlyOnce = "hlfir.exactly_once" {
        results { value: one(ENTITY) }
        regions { body: one }
        traits { RECURSIVE_EFFECTS }
        format: "attr-dict `:` type($value) $body",
    }
}

const MASKED: &str = "$mask_region attr-dict `do` custom<body>";

fn assigns(ir: &Ir, op: Assign, effects: &mut Effects) {
    let (lhs, rhs) = (op.lhs(ir), op.rhs(ir));
    // What a descriptor in memory points to cannot be named, nor what a record's components reach.
    let data = |value: firlab_ir::Value| Some(value).filter(|value| !value.ty(ir).is_box_address());
    if lhs.ty(ir).derived().is_some() {
        effects.add(Access::Read, None);
        effects.add(Access::Write, None);
    } else {
        if rhs.ty(ir).is_variable() {
            effects.add(Access::Read, data(rhs));
        }
        if data(lhs).is_none() {
            effects.add(Access::Read, lhs);
        }
        effects.add(Access::Write, data(lhs));
    }
    order_if_volatile(ir, op.operands(ir), effects);
    if op.realloc(ir) {
        effects.add(Access::Free, None);
        effects.add(Access::Allocate, None);
    }
}

/// A region whose closing `fir.end` is left out.
fn parse_ended(p: &mut Parser, state: &Parsed, name: &str, arguments: &[Argument]) -> Result {
    p.region(state.region(name), arguments)?;
    p.ensure_terminator(state.region(name), End::DEF, state.offset);
    Ok(())
}

fn print_ended(p: &mut Printer, region: Region) {
    let last = region.entry(p.ir).and_then(|block| block.last_op(p.ir));
    p.region(
        region,
        RegionStyle { arguments: false, terminator: !last.is_some_and(|op| op.is::<End>(p.ir)) },
    );
}

fn last_region(p: &Printer, op: Op) -> Region {
    op.regions(p.ir)[op.def(p.ir).regions.len() - 1]
}

/// `(%name: type)`
fn parse_argument(p: &mut Parser) -> Result<Argument> {
    p.expect("(")?;
    let argument = p.argument()?;
    p.expect(")").map(|()| argument)
}

fn print_argument(p: &mut Printer, region: Region, position: usize) {
    let argument = &region.arguments(p.ir)[position..=position];
    p.text(" (").values(argument).text(": ").types_of(argument).text(") ");
}

const CLEANUP: Syntax = Syntax {
    name: "cleanup",
    attrs: &[],
    parse: |p, state| if p.eat("cleanup") { parse_ended(p, state, "cleanup", &[]) } else { Ok(()) },
    print: |p, op| {
        let cleanup = last_region(p, op);
        if !cleanup.is_empty(p.ir) {
            print_ended(p.text("cleanup "), cleanup);
        }
    },
};

const MASKED_BODY: Syntax = Syntax {
    name: "body",
    attrs: &[],
    parse: |p, state| parse_ended(p, state, "body", &[]),
    print: |p, op| print_ended(p, last_region(p, op)),
};

const FORALL_BODY: Syntax = Syntax {
    name: "body",
    attrs: &[],
    parse: |p, state| {
        let index = parse_argument(p)?;
        parse_ended(p, state, "body", &[index])
    },
    print: |p, op| {
        print_argument(p, last_region(p, op), 0);
        print_ended(p, last_region(p, op));
    },
};

fn parse_region_assign(p: &mut Parser, state: &mut Parsed) -> Result {
    p.region(state.region("rhs_region"), &[])?;
    p.expect("to")?;
    p.region(state.region("lhs_region"), &[])?;
    if p.eat("user_defined_assign") {
        let rhs = parse_argument(p)?;
        p.expect("to")?;
        let lhs = parse_argument(p)?;
        parse_ended(p, state, "user_defined_assignment", &[rhs, lhs])?;
    }
    Ok(())
}

fn print_region_assign(p: &mut Printer, op: Op) {
    let (ir, op) = (p.ir, RegionAssign(op));
    p.text(" ").region(op.rhs_region(ir), RegionStyle::WITHOUT_ARGUMENTS);
    p.text(" to ").region(op.lhs_region(ir), RegionStyle::WITHOUT_ARGUMENTS);
    let defined = op.user_defined_assignment(ir);
    if !defined.is_empty(ir) {
        print_argument(p.text(" user_defined_assign "), defined, 0);
        print_argument(p.text("to"), defined, 1);
        print_ended(p, defined);
    }
}
