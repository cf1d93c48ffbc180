//! Comparisons and `arith.select`, with their folds and patterns.

use std::cmp::Ordering;

use firlab_ir::{Attr, AttrRule, EnumDef, Folded, Ir, Parsed, Rewriter, Rewritten, Round, Syntax};
use firlab_ir::{Type, Value, ValueSlot, ops};

use super::integers::{before_extension, is};
use super::verify;
use super::{ExtSI, ExtUI, FASTMATH, SIToFP, UIToFP, XOrI};
use super::{float_of, folds_to, int_constant, sides, sides_of, unsigned, width};
use crate::rules::*;
use crate::syntax::parse_operand;

pub static INT_PREDICATES: EnumDef = EnumDef::choice(
    "predicate",
    &[
        ("eq", 0),
        ("ne", 1),
        ("slt", 2),
        ("sle", 3),
        ("sgt", 4),
        ("sge", 5),
        ("ult", 6),
        ("ule", 7),
        ("ugt", 8),
        ("uge", 9),
    ],
);

pub static FLOAT_PREDICATES: EnumDef = EnumDef::choice(
    "predicate",
    &[
        ("false", 0),
        ("oeq", 1),
        ("ogt", 2),
        ("oge", 3),
        ("olt", 4),
        ("ole", 5),
        ("one", 6),
        ("ord", 7),
        ("ueq", 8),
        ("ugt", 9),
        ("uge", 10),
        ("ult", 11),
        ("ule", 12),
        ("une", 13),
        ("uno", 14),
        ("true", 15),
    ],
);

pub(crate) const INT_PREDICATE: AttrRule = enum_rule!(
    INT_PREDICATES,
    I64,
    "allowed 64-bit signless integer cases: 0, 1, 2, 3, 4, 5, 6, 7, 8, 9"
);
pub(crate) const FLOAT_PREDICATE: AttrRule = enum_rule!(
    FLOAT_PREDICATES,
    I64,
    "allowed 64-bit signless integer cases: 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15"
);

ops! { OPS;
    /// Compares two integers.
    CmpI = "arith.cmpi" {
        operands { lhs: one(INT_LIKE), rhs: one(INT_LIKE) }
        results { result: one(BOOL_LIKE) }
        attrs { predicate: one(INT_PREDICATE) }
        traits { PURE, SAME_OPERAND_TYPES }
        patterns { compare_before_extension }
        format: "$predicate `,` $lhs `,` $rhs attr-dict `:` custom<tested>",
        syntax: [TESTED_TYPE],
        infer: infer_answer,
        verify: verify::test,
        fold: fold_int_comparison,
    }
    /// Compares two reals. An ordered predicate is false for a NaN, and an unordered one true.
    CmpF = "arith.cmpf" {
        operands { lhs: one(FLOAT_LIKE), rhs: one(FLOAT_LIKE) }
        results { result: one(BOOL_LIKE) }
        attrs { predicate: one(FLOAT_PREDICATE), fastmath: one(FASTMATH) }
        traits { PURE, SAME_OPERAND_TYPES }
        patterns { compare_as_integers }
        format: "$predicate `,` $lhs `,` $rhs (`fastmath` `` $fastmath^)? attr-dict `:` custom<tested>",
        syntax: [TESTED_TYPE],
        infer: infer_answer,
        verify: verify::test,
        fold: fold_float_comparison,
    }
    /// One of two values, by a condition.
    Select = "arith.select" {
        operands { condition: one(BOOL_LIKE), true_value: one(ANY), false_value: one(ANY) }
        results { result: one(ANY) }
        traits { PURE }
        patterns { select_once, select_on_negation, select_truth_value }
        format: "custom<values> attr-dict `:` custom<types>",
        syntax: [SELECT_VALUES, SELECT_TYPES],
        same_type: ["true_value", "false_value", "result"],
        verify: verify::select,
        fold: fold_select,
    }
}

/// The attribute for a predicate of `arith.cmpi`, such as `slt`.
pub fn int_predicate(name: &str) -> Attr {
    Attr::int(INT_PREDICATES.value(name).expect("a declared predicate"), Type::I64)
}

/// The attribute for a predicate of `arith.cmpf`, such as `olt`.
pub fn float_predicate(name: &str) -> Attr {
    Attr::int(FLOAT_PREDICATES.value(name).expect("a declared predicate"), Type::I64)
}

/// Inserts a comparison of two scalar integers.
pub fn compare(rw: &mut Rewriter, predicate: &str, lhs: Value, rhs: Value) -> Value {
    CmpI::draft(Type::I1, lhs, rhs).attr("predicate", int_predicate(predicate)).value(rw)
}

impl CmpI {
    pub fn predicate_name(self, ir: &Ir) -> &'static str {
        self.predicate(ir)
            .as_int()
            .and_then(|case| INT_PREDICATES.case(case as u32))
            .unwrap_or("eq")
    }
}

impl CmpF {
    pub fn predicate_name(self, ir: &Ir) -> &'static str {
        self.predicate(ir)
            .as_int()
            .and_then(|case| FLOAT_PREDICATES.case(case as u32))
            .unwrap_or("false")
    }
}

pub(crate) fn infer_answer(state: &mut Parsed) -> Option<()> {
    let compared = state.type_of(state.def.operands[0].name)?;
    state.parts.results.push(compared.with_lane(Type::I1));
    Some(())
}

/// The type of the first operand. The answer's follows from it, so it is checked at once.
pub(crate) const TESTED_TYPE: Syntax = Syntax {
    name: "tested",
    attrs: &[],
    parse: |p, state| {
        let (ty, ValueSlot { name, rule, .. }) = (p.ty()?, &state.def.operands[0]);
        if !(rule.accepts)(ty) {
            let message = format!("'{name}' must be {}, but got '{ty}'", rule.summary);
            return Err(p.op_error(state.offset, message));
        }
        state.set_type(name, ty);
        Ok(())
    },
    print: |p, op| _ = p.types_of(&op.operands(p.ir)[..1]),
};

const SELECT_VALUES: Syntax = Syntax {
    name: "values",
    attrs: &[],
    parse: |p, state| {
        let offset = p.offset();
        for (position, slot) in state.def.operands.iter().enumerate() {
            parse_operand(p, state, slot.name)?;
            if p.eat(",") != (position < 2) {
                let error = p.op_error(offset, "expected 3 operands");
                return Err(
                    error.note("it takes a condition, and then a value for true and for false")
                );
            }
        }
        Ok(())
    },
    print: |p, op| _ = p.values(op.operands(p.ir)),
};

/// The type of the values, after that of the condition if that is a vector.
const SELECT_TYPES: Syntax = Syntax {
    name: "types",
    attrs: &[],
    parse: |p, state| {
        let first = p.ty()?;
        let (condition, result) = if p.eat(",") { (first, p.ty()?) } else { (Type::I1, first) };
        state.set_type("condition", condition);
        state.set_type("result", result);
        Ok(())
    },
    print: |p, op| {
        let condition = Some(op.operand(p.ir, 0).ty(p.ir)).filter(|&ty| ty != Type::I1);
        let result = op.result(p.ir).ty(p.ir);
        p.types(condition.into_iter().chain([result]));
    },
};

/// Whether a predicate holds for two values that are ordered like this.
fn holds(predicate: &str, order: Ordering) -> bool {
    match &predicate[predicate.len() - 2..] {
        "eq" => order.is_eq(),
        "ne" => order.is_ne(),
        "lt" => order.is_lt(),
        "le" => order.is_le(),
        "gt" => order.is_gt(),
        "ge" => order.is_ge(),
        _ => matches!(predicate, "ord" | "true"),
    }
}

fn fold_int_comparison(rw: &mut Rewriter, op: CmpI) -> Option<Folded> {
    let ((lhs, rhs), predicate) = (sides(rw, *op), op.predicate_name(rw));
    let answer = |order| Some(folds_to(rw, op.result(rw), holds(predicate, order)));
    if lhs == rhs {
        return answer(Ordering::Equal);
    }
    let extension = lhs.defining_op(rw).filter(|op| op.is::<ExtSI>(rw) || op.is::<ExtUI>(rw));
    let flag = extension.map(|op| op.operand(rw, 0)).filter(|flag| flag.ty(rw) == Type::I1);
    if let Some(flag) = flag.filter(|_| predicate == "ne" && is(rw, rhs, 0)) {
        return Some(Folded::Value(flag));
    }
    if lhs.ty(rw) == Type::I1
        && (predicate == "eq" && is(rw, rhs, 1) || predicate == "ne" && is(rw, rhs, 0))
    {
        return Some(Folded::Value(lhs));
    }
    let (a, ty) = (lhs.constant_int(rw)?, lhs.ty(rw));
    match rhs.constant_int(rw) {
        Some(b) if predicate.starts_with('u') => answer(unsigned(a, ty).cmp(&unsigned(b, ty))),
        Some(b) => answer(a.cmp(&b)),
        None => {
            let mirrored: String = predicate
                .chars()
                .map(|c| {
                    if c == 'l' {
                        'g'
                    } else if c == 'g' {
                        'l'
                    } else {
                        c
                    }
                })
                .collect();
            rw.set_attr(op, "predicate", int_predicate(&mirrored));
            rw.set_operand(op, 0, rhs);
            rw.set_operand(op, 1, lhs);
            Some(Folded::InPlace)
        }
    }
}

fn fold_float_comparison(rw: &mut Rewriter, op: CmpF) -> Option<Folded> {
    let (predicate, a, b) =
        (op.predicate_name(rw), float_of(rw, op.lhs(rw)), float_of(rw, op.rhs(rw)));
    let answer = match a.iter().chain(&b).any(|value| value.is_nan()) {
        true => predicate.starts_with('u') || predicate == "true",
        false => holds(predicate, a?.compare(b?)?),
    };
    Some(folds_to(rw, op.result(rw), answer))
}

/// Two values that are extended alike are equal exactly when the narrow ones are.
fn compare_before_extension(rw: &mut Rewriter, op: CmpI) -> Option<Rewritten> {
    let (a, b, _) =
        before_extension(rw, *op).filter(|_| matches!(op.predicate_name(rw), "eq" | "ne"))?;
    Some(rw.replace_with(
        op,
        CmpI::draft(op.result(rw).ty(rw), a, b).attr("predicate", op.predicate(rw)),
    ))
}

/// An integer that a real holds exactly is compared with a constant as an integer.
fn compare_as_integers(rw: &mut Rewriter, op: CmpF) -> Option<Rewritten> {
    let (converted, limit) =
        (op.lhs(rw).defining_op(rw)?, float_of(rw, op.rhs(rw)).filter(|c| !c.is_nan())?);
    let signed = converted.is::<SIToFP>(rw);
    let integer = (signed || converted.is::<UIToFP>(rw)).then(|| converted.operand(rw, 0))?;
    let (bits, predicate) = (width(integer.ty(rw)), op.predicate_name(rw));
    let digits = [11, 8, 24, 53, 64, 113][limit.kind as usize];
    let magnitude = limit.to_f64().abs().log2().floor();
    if bits - u32::from(signed) > digits
        && (f64::from(digits)..=f64::from(bits - u32::from(signed))).contains(&magnitude)
    {
        return None;
    }
    let always = |rw: &mut Rewriter, order| {
        let answer = int_constant(rw, holds(predicate, order), Type::I1);
        Some(rw.replace(op, [answer]))
    };
    let relation = &predicate[predicate.len() - 2..];
    let outside = if limit.is_negative() { Ordering::Greater } else { Ordering::Less };
    let in_range =
        limit.to_int(bits, signed).filter(|_| signed || !limit.is_negative() || limit.is_zero());
    let Some(bound) = in_range.filter(|_| ["eq", "ne", "lt", "le", "gt", "ge"].contains(&relation))
    else {
        return always(rw, outside);
    };
    // The constant is rounded toward zero, so an integer equal to the bound lies `outside` it.
    let relation = match relation {
        _ if limit.round_to_integral(Round::TowardZero).compare(limit) == Some(Ordering::Equal) => {
            relation
        }
        "eq" | "ne" => return always(rw, outside),
        "lt" | "le" if holds(predicate, outside) => "le",
        "lt" | "le" => "lt",
        _ if holds(predicate, outside) => "ge",
        _ => "gt",
    };
    let sign = if matches!(relation, "eq" | "ne") {
        ""
    } else if signed {
        "s"
    } else {
        "u"
    };
    let bound = int_constant(rw, bound, integer.ty(rw));
    Some(
        rw.replace_with(
            op,
            CmpI::draft(Type::I1, integer, bound)
                .attr("predicate", int_predicate(&[sign, relation].concat())),
        ),
    )
}

fn choices(ir: &Ir, op: Select) -> (Value, Value, Value) {
    (op.condition(ir), op.true_value(ir), op.false_value(ir))
}

fn fold_select(rw: &mut Rewriter, op: Select) -> Option<Folded> {
    let (condition, yes, no) = choices(rw, op);
    let tested = condition
        .defined_by::<CmpI>(rw)
        .filter(|&test| [(yes, no), (no, yes)].contains(&sides(rw, *test)));
    Some(Folded::Value(
        match (condition.constant_int(rw), tested.map(|test| test.predicate_name(rw))) {
            _ if yes == no => yes,
            (Some(0), _) => no,
            (Some(_), _) => yes,
            _ if yes.ty(rw) == Type::I1 && is(rw, yes, 1) && is(rw, no, 0) => condition,
            (_, Some("eq")) => no,
            (_, Some("ne")) => yes,
            _ => return None,
        },
    ))
}

/// A choice inside a choice on the same condition is already made.
fn select_once(rw: &mut Rewriter, op: Select) -> Option<Rewritten> {
    let (condition, yes, no) = choices(rw, op);
    let nested = |value: Value| {
        value.defined_by::<Select>(rw).filter(|inner| inner.condition(rw) == condition)
    };
    let (yes, no) = match (nested(no), nested(yes)) {
        (Some(inner), _) => (yes, inner.false_value(rw)),
        (_, inner) => (inner?.true_value(rw), no),
    };
    Some(rw.replace_with(op, Select::draft(yes.ty(rw), condition, yes, no)))
}

fn select_on_negation(rw: &mut Rewriter, op: Select) -> Option<Rewritten> {
    let (condition, yes, no) = choices(rw, op);
    let (positive, _) = sides_of::<XOrI>(rw, condition).filter(|&(_, ones)| is(rw, ones, -1))?;
    Some(rw.replace_with(op, Select::draft(yes.ty(rw), positive, no, yes)))
}

/// A choice between 1 and 0 is the condition, or its negation, widened.
fn select_truth_value(rw: &mut Rewriter, op: Select) -> Option<Rewritten> {
    let (mut condition, yes, no) = choices(rw, op);
    let (ty, negated) = (yes.ty(rw), is(rw, yes, 0) && is(rw, no, 1));
    if ty.int_width().is_none() || !(negated || is(rw, yes, 1) && is(rw, no, 0)) {
        return None;
    } else if negated {
        condition = XOrI::draft(Type::I1, condition, int_constant(rw, 1, Type::I1)).value(rw);
    }
    Some(match ty == Type::I1 {
        true => rw.replace(op, [condition]),
        false => rw.replace_with(op, ExtUI::draft(ty, condition)),
    })
}
