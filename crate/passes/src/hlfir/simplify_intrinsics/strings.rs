//! The comparison of strings, and INDEX.

use firlab_abi::{FirType, HlfirType};
use firlab_dialects::{arith, hlfir};
use firlab_ir::{Attr, Ir, Type, Value};

use super::Call;
use crate::build::{Builder, Entity};

/// A string in memory.
#[derive(Clone, Copy)]
struct Text {
    variable: Value,
    /// What gave it memory, if it is an expression.
    association: Option<hlfir::Associate>,
}

fn kind_of(ir: &Ir, string: Value) -> u32 {
    string.ty(ir).element().as_char().map_or(1, |(kind, _)| kind)
}

fn length_of(b: &mut Builder, string: Value) -> Value {
    let length = b.lengths(string)[0];
    b.to_index(length)
}

impl Text {
    fn new(b: &mut Builder, string: Value) -> Self {
        let association = string.ty(b).is_expr().then(|| b.associate(string));
        Self { variable: association.map_or(string, |made| made.variable(b)), association }
    }

    fn code_type(self, b: &Builder) -> Type {
        Type::int(b.target.kinds.character_bits(kind_of(b, self.variable)))
    }

    /// The code of the character at a position that counts from 1.
    fn code(self, b: &mut Builder, position: Value) -> Value {
        let (ty, one) =
            (Type::reference(Type::character(kind_of(b, self.variable), Some(1))), b.index(1));
        let address =
            hlfir::Designate::draft(ty, self.variable, None, &[], &[position; 2], None, &[one])
                .attr("is_triplet", Attr::dense_array(Type::I1, &[]))
                .value(b);
        let (character, code) = (b.load(address), self.code_type(b));
        b.member(code, character, 0)
    }

    fn release(self, b: &mut Builder) {
        self.association.inspect(|&association| b.end_association(association));
    }
}

/// A loop from 1 to `count` whose `step` is taken only as long as the answer is still zero.
fn first_nonzero(
    b: &mut Builder,
    count: Value,
    initial: Value,
    step: impl Fn(&mut Builder, Value, Value) -> Value,
) -> Value {
    let ty = initial.ty(b);
    b.fold_loops((1, &[count]), false, &[initial], &mut |b, index, answer| {
        let zero = b.int(0, ty);
        let is_open = b.compare("eq", answer[0], zero);
        vec![b.choose(is_open, ty, |b| step(b, index[0], answer[0]), |_| answer[0])]
    })[0]
}

/// -1 if the first of two tests holds of two codes, 1 if the second does, or else `equal`.
fn order(b: &mut Builder, tests: [&str; 2], [lhs, rhs]: [Value; 2], equal: Value) -> Value {
    tests.into_iter().zip([-1, 1]).fold(equal, |otherwise, (test, sign)| {
        let (holds, sign) = (b.compare(test, lhs, rhs), b.int(sign, equal.ty(b)));
        b.select(holds, sign, otherwise)
    })
}

pub(super) fn compare(b: &mut Builder, call: Call) -> Value {
    let texts = [0, 1].map(|position| Text::new(b, call.0.operand(b, position)));
    let lengths = texts.map(|text| length_of(b, text.variable));
    let ty = texts[0].code_type(b);
    let (zero, shorter) = (b.int(0, ty), b.pick("slt", lengths[0], lengths[1]));
    let so_far = first_nonzero(b, shorter, zero, |b, position, equal| {
        let codes = texts.map(|text| text.code(b, position));
        order(b, ["ult", "ugt"], codes, equal)
    });
    // What the longer string has beyond the other is compared with blanks.
    let rest = |b: &mut Builder, longer: usize, tests| {
        let count = b.subtract(lengths[longer], lengths[1 - longer]);
        first_nonzero(b, count, so_far, |b, index, equal| {
            let position = b.add(lengths[1 - longer], index);
            let codes = [texts[longer].code(b, position), b.int(b' ', ty)];
            order(b, tests, codes, equal)
        })
    };
    let left_is_longer = b.compare("sgt", lengths[0], lengths[1]);
    let sign = b.choose(
        left_is_longer,
        ty,
        |b| rest(b, 0, ["ult", "ugt"]),
        |b| rest(b, 1, ["ugt", "ult"]),
    );
    texts.into_iter().for_each(|text| text.release(b));
    let predicate = call.0.attr(b, "predicate");
    arith::CmpI::draft(Type::I1, sign, zero).attr("predicate", predicate).value(b)
}

/// The uses of INDEX that are worth inlining.
pub(super) enum Search {
    EmptyString,
    LongerString,
    Character { back: bool },
}

fn known_length(ir: &Ir, string: Value) -> Option<i128> {
    let source = string.shape_source(ir);

    let of_type = || Some(source.ty(ir).element().as_char()?.1?.into());
    source.stated_length(ir).and_then(|length| length.constant_int(ir)).or_else(of_type)
}

impl Search {
    pub(super) fn of(ir: &Ir, call: Call) -> Option<Self> {
        let (wanted, string) = (known_length(ir, call.subject(ir))?, call.0.operand(ir, 1));
        if wanted == 0 {
            return Some(Self::EmptyString);
        } else if known_length(ir, string).is_some_and(|length| length < wanted) {
            return Some(Self::LongerString);
        }
        let back = call.optional(ir, "back").map_or(Some(0), |back| back.constant_int(ir))? != 0;
        // Forwards through bytes, the runtime has `memchr`.
        (wanted == 1 && (back || kind_of(ir, string) != 1)).then_some(Self::Character { back })
    }
}

pub(super) fn index(b: &mut Builder, call: Call) -> Value {
    let (wanted, string, ty) = (call.subject(b), call.0.operand(b, 1), call.result_type(b));
    let back = match Search::of(b, call) {
        Some(Search::Character { back }) => back,
        Some(Search::EmptyString) => {
            let length = length_of(b, string);
            let (past_end, start) = (b.increment(length), b.index(1));
            let back = call.optional(b, "back").unwrap_or_else(|| b.bool(false));
            let back = b.to_bool(back);
            let position = b.select(back, past_end, start);
            return b.convert(position, ty);
        }
        Some(Search::LongerString) | None => return b.int(0, ty),
    };
    let [text, wanted] = [string, wanted].map(|string| Text::new(b, string));
    let (nowhere, start) = (b.index(0), b.index(1));
    let (code, length) = (wanted.code(b, start), length_of(b, string));
    let past_end = b.increment(length);
    let found = first_nonzero(b, length, nowhere, |b, index, nowhere| {
        let position = if back { b.subtract(past_end, index) } else { index };
        let here = text.code(b, position);
        let matches = b.compare("eq", here, code);
        b.select(matches, position, nowhere)
    });
    let found = b.convert(found, ty);
    [text, wanted].into_iter().for_each(|text| text.release(b));
    found
}
