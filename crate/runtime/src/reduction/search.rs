//! The reductions that look for one element: MAXVAL, MINVAL, MAXLOC, MINLOC and FINDLOC.

use std::cmp::Ordering::{self, Equal, Greater, Less};
use std::num::Wrapping;

use firlab_abi::Category;
use firlab_ir::Float;

use super::{Lane, Reduction, Source};
use crate::character::{compare, width};
use crate::number::{Number, Numeric, numbers, unsigned, with_number};
use crate::{Array, Machine, Ptr, Result, entries};

macro_rules! extreme {
    (value $best:ident) => {
        |m: &mut dyn Machine, array, _: Source, dim, mask| {
            let (lane, mut bytes) =
                (Reduction::read(m, array, mask)?.whole(m, dim, name($best))?, Vec::new());
            append_value(m, &lane, $best, &mut bytes)
                .map(|()| Numeric::of(&lane.array).returned(&bytes))
        }
    };
    (text $best:ident) => {
        |m: &mut dyn Machine, result, array, _: Source, mask| {
            values(m, result, array, None, mask, $best)
        }
    };
    (values $best:ident) => {
        |m: &mut dyn Machine, result, array, dim, _: Source, mask| {
            values(m, result, array, Some(dim), mask, $best)
        }
    };
    (place $best:ident) => {
        |m: &mut dyn Machine, result, array, kind, _: Source, mask, back| {
            locate(
                m,
                (result, kind),
                [array, mask],
                None,
                &Search { goal: Goal::Best($best), back },
            )
        }
    };
    (places $best:ident) => {
        |m: &mut dyn Machine, result, array, kind, dim, _: Source, mask, back| {
            locate(
                m,
                (result, kind),
                [array, mask],
                Some(dim),
                &Search { goal: Goal::Best($best), back },
            )
        }
    };
}

entries! { ENTRIES:
    "_FortranAMaxval*" => extreme!(value Greater), "_FortranAMinval*" => extreme!(value Less),
    "_FortranAMaxvalCharacter" => extreme!(text Greater), "_FortranAMinvalCharacter" => extreme!(text Less),
    "_FortranAMaxvalDim" => extreme!(values Greater), "_FortranAMinvalDim" => extreme!(values Less),
    "_FortranAMaxloc*" => extreme!(place Greater), "_FortranAMinloc*" => extreme!(place Less),
    "_FortranAMaxlocDim" => extreme!(places Greater), "_FortranAMinlocDim" => extreme!(places Less),
    "_FortranAFindloc" => |m: &mut dyn Machine, result, array, value, kind, _: Source, mask, back| {
        let goal = Goal::Equal(Array::operand(m, value)?);
        locate(m, (result, kind), [array, mask], None, &Search { goal, back })
    },
    "_FortranAFindlocDim" => |m: &mut dyn Machine, result, array, value, kind, dim, _: Source, mask, back| {
        let goal = Goal::Equal(Array::operand(m, value)?);
        locate(m, (result, kind), [array, mask], Some(dim), &Search { goal, back })
    },
}

fn name(best: Ordering) -> &'static str {
    if best == Greater { "MAXVAL" } else { "MINVAL" }
}

enum Goal {
    /// An element that compares so with the others.
    Best(Ordering),
    Equal(Array),
}

struct Search {
    goal: Goal,
    back: bool,
}

impl Search {
    /// Which of the elements that take part is found. `bytes` holds those.
    fn among(&self, m: &dyn Machine, lane: &Lane, bytes: &[u8]) -> Result<Option<usize>> {
        let (ty, len, width) =
            (Numeric::of(&lane.array), lane.array.elem_len as usize, width(&lane.array));
        let count = bytes.len().checked_div(len).unwrap_or_else(|| lane.taking_part().count());
        let texts = (0..count).map(|index| &bytes[index * len..][..len]);
        Ok(match (&self.goal, ty.category) {
            (Goal::Equal(value), Category::Character) => {
                let value = value.bytes(m)?;
                self.first(&mut texts.map(|text| compare(text, &value, width) == Equal))
            }
            (Goal::Equal(value), _) => {
                let (value_ty, value) = (Numeric::of(value), value.bytes(m)?);
                with_number!(ty.with(value_ty), N => {
                    let value = N::decode(&value, value_ty);
                    self.first(&mut numbers::<N>(bytes, ty).map(|number| number == value))
                })
            }
            (&Goal::Best(best), Category::Character) => {
                self.best(texts, best, |one, other| Some(compare(one, other, width)))
            }
            (&Goal::Best(best), Category::Real) if ty.kind <= 8 => {
                self.best(numbers(bytes, ty), best, f64::partial_cmp)
            }
            (&Goal::Best(best), Category::Real) => {
                let real = |bytes| Float { kind: ty.float_kind(), bits: unsigned(bytes) as u128 };
                self.best(texts.map(real), best, |one, other| one.compare(*other))
            }
            (&Goal::Best(best), category) => {
                let sign = Wrapping(if category == Category::Unsigned { i128::MIN } else { 0 });
                let keys = numbers(bytes, ty).map(|number: Wrapping<i128>| number ^ sign);
                self.best(keys, best, Wrapping::partial_cmp)
            }
        })
    }

    fn first(&self, matches: &mut dyn Iterator<Item = bool>) -> Option<usize> {
        let mut found = matches.enumerate().filter(|(_, is_equal)| *is_equal);
        if self.back { found.last() } else { found.next() }.map(|(index, _)| index)
    }

    /// A NaN is only found when there is nothing else.
    fn best<T>(
        &self,
        values: impl Iterator<Item = T>,
        best: Ordering,
        order: impl Fn(&T, &T) -> Option<Ordering>,
    ) -> Option<usize> {
        let found = values.enumerate().reduce(|old, new| {
            let is_better = match order(&new.1, &old.1) {
                Some(Equal) => self.back,
                Some(order) => order == best,
                None => {
                    order(&old.1, &old.1).is_none()
                        && (self.back || order(&new.1, &new.1).is_some())
                }
            };
            if is_better { new } else { old }
        });
        found.map(|(index, _)| index)
    }

    /// Appends the subscripts of what is found, each from 1, or else zeros.
    fn append_place(
        &self,
        m: &dyn Machine,
        lane: &Lane,
        ty: Numeric,
        result: &mut Vec<u8>,
    ) -> Result {
        let found = self.among(m, lane, &lane.bytes(m)?)?;
        let mut rest = match lane.mask {
            Some(_) => found.and_then(|index| lane.taking_part().nth(index)),
            None => found,
        };
        for dim in &lane.array.dims {
            Wrapping(rest.map_or(0, |rest| rest as i128 % i128::from(dim.extent) + 1))
                .encode(ty, result);
            rest = rest.map(|rest| rest / dim.extent as usize);
        }
        Ok(())
    }
}

fn locate(
    m: &mut dyn Machine,
    (result, kind): (Ptr, i32),
    [array, mask]: [Ptr; 2],
    dim: Option<i32>,
    search: &Search,
) -> Result {
    let (reduction, scalar) =
        (Reduction::read(m, array, mask)?, Array::of(Category::Integer, kind)?);
    let ty = Numeric::of(&scalar);
    let shape = scalar.shaped(&[reduction.array.rank() as i64]);
    let intrinsic = match search.goal {
        Goal::Best(Greater) => "MAXLOC",
        Goal::Best(_) => "MINLOC",
        Goal::Equal(_) => "FINDLOC",
    };
    reduction.give(m, (result, shape), dim, intrinsic, &|m, lane, bytes| {
        search.append_place(m, lane, ty, bytes)
    })
}

fn values(
    m: &mut dyn Machine,
    result: Ptr,
    array: Ptr,
    dim: Option<i32>,
    mask: Ptr,
    best: Ordering,
) -> Result {
    let reduction = Reduction::read(m, array, mask)?;
    let result = (result, reduction.array.element(Ptr::NULL));
    reduction.give(m, result, dim, name(best), &|m, lane, bytes| append_value(m, lane, best, bytes))
}

fn append_value(m: &dyn Machine, lane: &Lane, best: Ordering, result: &mut Vec<u8>) -> Result {
    let (ty, len, bytes) = (Numeric::of(&lane.array), lane.array.elem_len as usize, lane.bytes(m)?);
    if let Some(index) = (Search { goal: Goal::Best(best), back: false }).among(m, lane, &bytes)? {
        result.extend_from_slice(&bytes[index * len..][..len]);
    } else if ty.category == Category::Real {
        let huge = Float::largest(ty.float_kind());
        result.extend_from_slice(
            &if best == Greater { -huge } else { huge }.bits.to_le_bytes()[..len],
        );
    } else {
        result.resize(result.len() + len, if best == Greater { 0 } else { 0xff });
        if let (Category::Integer, Some(top)) = (ty.category, result.last_mut()) {
            *top ^= 0x80;
        }
    }
    Ok(())
}
