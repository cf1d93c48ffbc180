//! REDUCE, which folds from the left with one of the program's functions.

use firlab_abi::Category;

use super::{Lane, Reduction, Source};
use crate::character::width;
use crate::number::Numeric;
use crate::{Array, Entry, Linked, Machine, Passed, Ptr, Result, Stop, Words};

macro_rules! by_type {
    ($($prefix:literal $($kind:literal)* => $whole:ident,)*) => {
        pub(super) const ENTRIES: &[Entry] = &[
            $($(
                by_type!(@ concat!($prefix, $kind, "Ref"), $whole::<false>),
                by_type!(@ concat!($prefix, $kind, "Value"), $whole::<true>),
                by_type!(@ concat!($prefix, $kind, "DimRef"), along::<false>),
                by_type!(@ concat!($prefix, $kind, "DimValue"), along::<true>),
            )*)*
            by_type!(@ "_FortranAReduceChar*", stored::<false>),
            by_type!(@ "_FortranAReduceCharacter*", along::<false>),
            by_type!(@ "_FortranAReduceDerivedType", stored::<false>),
            by_type!(@ "_FortranAReduceDerivedTypeDim", along::<false>),
        ];
    };
    (@ $name:expr, $function:expr) => {
        Entry { name: $name, is_pure: false, link: || Linked::of($function) }
    };
}

by_type! {
    "_FortranAReduceInteger" 1 2 4 8 16 => returned,
    "_FortranAReduceUnsigned" 1 2 4 8 16 => returned,
    "_FortranAReduceLogical" 1 2 4 8 => returned,
    "_FortranAReduceReal" 2 3 4 8 10 16 => returned,
    "_FortranACppReduceComplex" 2 3 4 8 10 16 => stored,
}

/// DIM, MASK and the address of IDENTITY.
type Options = (i32, (Ptr, Ptr));

struct Fold {
    operation: Ptr,
    by_value: bool,
    identity: Ptr,
}

fn returned<const BY_VALUE: bool>(
    m: &mut dyn Machine,
    array: Ptr,
    operation: Ptr,
    source: Source,
    options: Options,
) -> Result<i128> {
    let mut value = Array::read(m, array)?.element(Ptr::NULL);
    value.allocate(m)?;
    stored::<BY_VALUE>(m, value.base(), array, operation, source, options)?;
    let number = Numeric::of(&value).returned(&value.bytes(m)?);
    m.free(value.base()).map(|()| number)
}

fn stored<const BY_VALUE: bool>(
    m: &mut dyn Machine,
    result: Ptr,
    array: Ptr,
    operation: Ptr,
    _: Source,
    (dim, (mask, identity)): Options,
) -> Result {
    let lane = Reduction::read(m, array, mask)?.whole(m, dim, "REDUCE")?;
    Fold { operation, by_value: BY_VALUE, identity }.run(m, &lane, result)
}

fn along<const BY_VALUE: bool>(
    m: &mut dyn Machine,
    result: Ptr,
    array: Ptr,
    operation: Ptr,
    _: Source,
    (dim, (mask, identity)): Options,
) -> Result {
    let reduction = Reduction::read(m, array, mask)?;
    let dim = reduction.array.dimension(dim, "REDUCE")?;
    let result =
        reduction.array.clone().shaped(&reduction.extents_without(dim)).into_result(m, result)?;
    let (fold, mut places) = (Fold { operation, by_value: BY_VALUE, identity }, result.addresses());
    reduction.each_lane(m, dim, &mut |m, lane| fold.run(m, lane, places.next().unwrap_or_default()))
}

impl Fold {
    fn run(&self, m: &mut dyn Machine, lane: &Lane, result: Ptr) -> Result {
        let mut elements =
            lane.array.addresses().enumerate().filter(|(index, _)| lane.takes_part(*index));
        let Some(first) = elements.next().map(|(_, at)| at).or(self.identity.present()) else {
            return Err(Stop::fatal("REDUCE() without IDENTITY= has no result"));
        };
        let len = lane.array.elem_len;
        m.copy(result, first, len)?;
        let next = m.allocate_or_stop(len)?;
        for (_, element) in elements {
            self.apply(m, &lane.array, next, [result, element])?;
            m.copy(result, next, len)?;
        }
        m.free(next)
    }

    /// Calls the operation as x86-64 has it called.
    fn apply(&self, m: &mut dyn Machine, array: &Array, result: Ptr, operands: [Ptr; 2]) -> Result {
        let ty = Numeric::of(array);
        let parts = if ty.category == Category::Complex { 2 } else { 1 };
        let (size, len) = (array.elem_len / parts, array.elem_len / width(array) as u64);
        let mut arguments = match (ty.category, ty.kind) {
            (Category::Character, _) => Words::from_slice(&[result.0, len]),
            (Category::Derived, _) | (Category::Complex, 16) => Words::from_slice(&[result.0]),
            _ => Words::new(),
        };
        let is_returned = arguments.is_empty();
        for operand in operands {
            if !self.by_value || array.elem_len > 16 {
                arguments.push(operand.0);
                continue;
            }
            for part in array.element(operand).bytes(m)?.chunks(size as usize) {
                let value = ty.returned(part);
                if size > 8 { value.give(&mut arguments) } else { arguments.push(value as u64) }
            }
        }
        if ty.category == Category::Character {
            arguments.extend([len, len]);
        }
        let words = m.call(self.operation, &arguments)?;
        let returned = words.chunks_exact(if size > 8 { 2 } else { 1 }).filter(|_| is_returned);
        for (index, part) in (0..parts).zip(returned) {
            let value = if size > 8 { i128::take(part) } else { part[0].into() };
            m.write_int(result + index * size, size, value)?;
        }
        Ok(())
    }
}
