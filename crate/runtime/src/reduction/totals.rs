//! The reductions that combine all of their elements: sums, products, norms, bits and truths.

use std::num::Wrapping;

use firlab_abi::Category;

use super::{Lane, Reduction, Source};
use crate::maths::Functions;
use crate::number::{Number, Numeric, numbers, with_number, with_real};
use crate::real::Real;
use crate::{Array, Machine, Ptr, Result, entries};

macro_rules! total {
    (whole $total:ident) => {
        |m: &mut dyn Machine, array, _: Source, dim, mask| {
            Total::$total.returned(m, array, dim, mask)
        }
    };
    (complex $total:ident) => {
        |m: &mut dyn Machine, result, array, _: Source, dim, mask| {
            let (_, bytes) = Total::$total.whole(m, array, dim, mask)?;
            m.write_bytes(result, &bytes)
        }
    };
    (along $total:ident) => {
        |m: &mut dyn Machine, result, array, dim, _: Source, mask| {
            Total::$total.along(m, result, array, dim, mask)
        }
    };
    (unmasked $total:ident) => {
        |m: &mut dyn Machine, array, _: Source, dim| {
            Total::$total.returned(m, array, dim, Ptr::NULL)
        }
    };
    (unmasked_along $total:ident) => {
        |m: &mut dyn Machine, result, array, dim| {
            Total::$total.along(m, result, array, dim, Ptr::NULL)
        }
    };
}

entries! { ENTRIES:
    "_FortranASumInteger*" => total!(whole Sum), "_FortranASumUnsigned*" => total!(whole Sum),
    "_FortranASumReal*" => total!(whole Sum), "_FortranACppSumComplex*" => total!(complex Sum),
    "_FortranASumDim" => total!(along Sum),
    "_FortranAProductInteger*" => total!(whole Product), "_FortranAProductUnsigned*" => total!(whole Product),
    "_FortranAProductReal*" => total!(whole Product), "_FortranACppProductComplex*" => total!(complex Product),
    "_FortranAProductDim" => total!(along Product),
    "_FortranAIAll*" => total!(whole IAll), "_FortranAIAllDim" => total!(along IAll),
    "_FortranAIAny*" => total!(whole IAny), "_FortranAIAnyDim" => total!(along IAny),
    "_FortranAIParity*" => total!(whole IParity), "_FortranAIParityDim" => total!(along IParity),
    "_FortranANorm2_*" => total!(unmasked Norm2), "_FortranANorm2Dim*" => total!(unmasked_along Norm2),
    "_FortranAAll" => total!(unmasked All), "_FortranAAllDim" => total!(unmasked_along All),
    "_FortranAAny" => total!(unmasked Any), "_FortranAAnyDim" => total!(unmasked_along Any),
    "_FortranAParity" => total!(unmasked Parity), "_FortranAParityDim" => total!(unmasked_along Parity),
    "_FortranACount" => |m: &mut dyn Machine, array, _: Source, dim| {
        count(m, &Reduction::read(m, array, Ptr::NULL)?.whole(m, dim, "COUNT")?)
    },
    "_FortranACountDim" => count_along,
}

#[derive(Clone, Copy, Debug)]
enum Total {
    Sum,
    Product,
    Norm2,
    IAll,
    IAny,
    IParity,
    All,
    Any,
    Parity,
}

impl Total {
    fn name(self) -> &'static str {
        ["SUM", "PRODUCT", "NORM2", "IALL", "IANY", "IPARITY", "ALL", "ANY", "PARITY"]
            [self as usize]
    }

    fn whole(self, m: &dyn Machine, array: Ptr, dim: i32, mask: Ptr) -> Result<(Numeric, Vec<u8>)> {
        let lane = Reduction::read(m, array, mask)?.whole(m, dim, self.name())?;
        let mut bytes = Vec::new();
        self.append(m, &lane, &mut bytes).map(|()| (Numeric::of(&lane.array), bytes))
    }

    fn returned(self, m: &dyn Machine, array: Ptr, dim: i32, mask: Ptr) -> Result<i128> {
        self.whole(m, array, dim, mask).map(|(ty, bytes)| ty.returned(&bytes))
    }

    fn along(self, m: &mut dyn Machine, result: Ptr, array: Ptr, dim: i32, mask: Ptr) -> Result {
        let reduction = Reduction::read(m, array, mask)?;

        let result = (result, reduction.array.element(Ptr::NULL));
        reduction
            .give(m, result, Some(dim), self.name(), &|m, lane, bytes| self.append(m, lane, bytes))
    }

    fn append(self, m: &dyn Machine, lane: &Lane, result: &mut Vec<u8>) -> Result {
        let (ty, bytes) = (Numeric::of(&lane.array), &*lane.bytes(m)?);
        let bits = numbers::<Wrapping<i128>>(bytes, ty);
        match self {
            Self::Sum => with_number!(ty, N => sum::<N>(bytes, ty).encode(ty, result)),
            Self::Product => with_number!(ty, N => product::<N>(bytes, ty).encode(ty, result)),
            Self::Norm2 => with_real!(ty.kind.max(8), R => norm::<R>(bytes, ty).encode(ty, result)),
            Self::IAll | Self::All => {
                bits.fold(Wrapping(-1), |all, next| all & next).encode(ty, result)
            }
            Self::IAny | Self::Any => {
                bits.fold(Wrapping(0), |any, next| any | next).encode(ty, result)
            }
            Self::IParity | Self::Parity => {
                bits.fold(Wrapping(0), |odd, next| odd ^ next).encode(ty, result)
            }
        }
        Ok(())
    }
}

fn sum<N: Number>(bytes: &[u8], ty: Numeric) -> N {
    let mut error = N::small(0);
    numbers(bytes, ty).fold(error, |sum, term| sum.accumulate(term, &mut error))
}

/// A product that reaches zero stays there, whatever follows.
fn product<N: Number>(bytes: &[u8], ty: Numeric) -> N {
    let mut product = N::small(1);
    for factor in numbers(bytes, ty) {
        product = product * factor;
        if ty.category != Category::Complex && product == N::small(0) {
            break;
        }
    }
    product
}

/// The squares are summed relative to the largest element so far, so that none overflows.
fn norm<R: Functions>(bytes: &[u8], ty: Numeric) -> R {
    let (zero, mut largest, mut others) = (R::small(0), R::small(0), R::small(0));
    for size in numbers::<R>(bytes, ty).map(Real::abs) {
        if largest == zero {
            largest = size;
        } else if size > largest {
            let square = (largest / size) * (largest / size);
            (largest, others) = (size, others * square + square);
        } else {
            others = others + (size / largest) * (size / largest);
        }
    }
    largest * (R::small(1) + others).sqrt()
}

fn count(m: &dyn Machine, lane: &Lane) -> Result<i64> {
    Ok(lane.array.truths(m)?.into_iter().map(i64::from).sum())
}

fn count_along(m: &mut dyn Machine, result: Ptr, array: Ptr, dim: i32, kind: i32) -> Result {
    let (reduction, scalar) =
        (Reduction::read(m, array, Ptr::NULL)?, Array::of(Category::Integer, kind)?);
    let ty = Numeric::of(&scalar);
    reduction.give(m, (result, scalar), Some(dim), "COUNT", &|m, lane, bytes| {
        count(m, lane).map(|count| Wrapping(i128::from(count)).encode(ty, bytes))
    })
}
