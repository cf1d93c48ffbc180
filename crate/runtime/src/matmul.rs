//! MATMUL and DOT_PRODUCT. Each sum starts from zero and takes its terms in order.

use firlab_abi::{Category, Dim};

use crate::number::{Number, Numeric, numbers, with_number};
use crate::{Array, Machine, Ptr, Result, Stop, entries};

entries! { ENTRIES:
    "_FortranAMatmul*" => |m: &mut dyn Machine, result, x, y| matmul(m, result, [x, y], false, false),
    "_FortranAMatmulDirect*" => |m: &mut dyn Machine, result, x, y| matmul(m, result, [x, y], false, true),
    "_FortranAMatmulTranspose*" => |m: &mut dyn Machine, result, x, y| matmul(m, result, [x, y], true, false),
    "_FortranAMatmulTransposeDirect*" => |m: &mut dyn Machine, result, x, y| matmul(m, result, [x, y], true, true),
    "_FortranADotProductInteger*" => returned, "_FortranADotProductUnsigned*" => returned,
    "_FortranADotProductReal*" => returned, "_FortranADotProductLogical" => returned,
    "_FortranACppDotProduct*" => |m: &mut dyn Machine, result, x, y| {
        let (_, bytes) = dot_product(m, x, y)?;
        m.write_bytes(result, &bytes)
    },
}

/// The product of a matrix of `rows` by `inner` and one of `inner` by `columns`.
struct Product<'a> {
    operands: [&'a Array; 2],
    rows: usize,
    inner: usize,
    columns: usize,
    conjugates: bool,
}

impl Product<'_> {
    fn ty(&self) -> Numeric {
        Numeric::of(self.operands[0]).with(Numeric::of(self.operands[1]))
    }

    /// The result's bytes. `widens` works single precision out in double.
    fn bytes(&self, m: &dyn Machine, widens: bool) -> Result<Vec<u8>> {
        let mut working = self.ty();
        if widens {
            working.kind = working.kind.max(8);
        }
        with_number!(working, N => self.multiply::<N>(m))
    }

    fn multiply<N: Number>(&self, m: &dyn Machine) -> Result<Vec<u8>> {
        let load = |array: &Array| -> Result<Vec<N>> {
            Ok(numbers(&array.bytes(m)?, Numeric::of(array)).collect())
        };
        let (mut x, y) = (load(self.operands[0])?, load(self.operands[1])?);
        if self.conjugates {
            x.iter_mut().for_each(|value| *value = value.conjugate());
        }
        let (ty, mut bytes, mut sums) = (self.ty(), Vec::new(), vec![N::small(0); self.rows]);
        for column in 0..self.columns {
            let factors = &y[column * self.inner..][..self.inner];
            if let [sum] = &mut sums[..] {
                *sum = x.iter().zip(factors).fold(*sum, |sum, (&x, &y)| sum + x * y);
            } else {
                for (values, &factor) in x.chunks(self.rows.max(1)).zip(factors) {
                    sums.iter_mut()
                        .zip(values)
                        .for_each(|(sum, &value)| *sum = *sum + value * factor);
                }
            }
            sums.iter_mut()
                .for_each(|sum| std::mem::replace(sum, N::small(0)).encode(ty, &mut bytes));
        }
        Ok(bytes)
    }
}

fn dot_product(m: &dyn Machine, x: Ptr, y: Ptr) -> Result<(Numeric, Vec<u8>)> {
    let (x, y) = (Array::operand(m, x)?, Array::operand(m, y)?);
    if x.count() != y.count() {
        return Err(x.mismatch(&y, "the arguments of DOT_PRODUCT"));
    }
    let inner = x.count() as usize;
    let product = Product { operands: [&x, &y], rows: 1, inner, columns: 1, conjugates: true };
    Ok((product.ty(), product.bytes(m, true)?))
}

fn returned(m: &mut dyn Machine, x: Ptr, y: Ptr) -> Result<i128> {
    dot_product(m, x, y).map(|(ty, bytes)| ty.returned(&bytes))
}

/// `is_direct` says that the result already has memory.
fn matmul(
    m: &mut dyn Machine,
    result: Ptr,
    [x, y]: [Ptr; 2],
    transposes: bool,
    is_direct: bool,
) -> Result {
    let (mut x, y) = (Array::operand(m, x)?, Array::operand(m, y)?);
    let has_gaps = |array: &Array| {
        let is_apart = |dim: &Dim| dim.extent > 1 && dim.stride as u64 != array.elem_len;
        array.dims.first().is_some_and(is_apart)
    };
    // Flang sums in double precision only when it cannot run down whole columns.
    let widens = !transposes && (has_gaps(&x) || has_gaps(&y));
    if transposes {
        x.dims.reverse();
    }
    let (rows, inner, depth, columns) = match (&x.extents()[..], &y.extents()[..]) {
        (&[rows, inner], &[depth, columns]) => (Some(rows), inner, depth, Some(columns)),
        (&[rows, inner], &[depth]) => (Some(rows), inner, depth, None),
        (&[inner], &[depth, columns]) => (None, inner, depth, Some(columns)),
        _ => {
            let (x, y) = (x.rank(), y.rank());
            return Err(Stop::fatal(format_args!("MATMUL: bad argument ranks ({x} * {y})")));
        }
    };
    if inner != depth {
        return Err(x.mismatch(&y, "the arguments of MATMUL"));
    }
    let extents = Vec::from_iter(rows.into_iter().chain(columns));
    let [rows, columns] = [rows, columns].map(|extent| extent.unwrap_or(1) as usize);
    let product =
        Product { operands: [&x, &y], rows, inner: inner as usize, columns, conjugates: false };
    let wanted = Array::of(product.ty().category, product.ty().kind as i32)?.shaped(&extents);
    let result = if is_direct {
        Array::operand(m, result)?
    } else {
        wanted.clone().into_result(m, result)?
    };
    if result.extents()[..] != extents || result.elem_len != wanted.elem_len {
        return Err(result.mismatch(&wanted, "the result of MATMUL and its value"));
    }
    let bytes = product.bytes(m, widens)?;
    result.set_bytes(m, &bytes)
}
