//! Integer powers, by squaring and multiplying.

use std::num::Wrapping;
use std::ops::Mul;

use super::complex::{divide, divide_single};
use crate::real::{Complex, Extended, Quad, Real};
use crate::{Entry, Linked, Machine, Ptr};

macro_rules! powers {
    ($($($name:literal)|* => $function:expr,)*) => {
        pub const ENTRIES: &[Entry] = &[
            $($(Entry { name: $name, is_pure: true, link: || Linked::pure($function) },)*)*
            Entry { name: "_FortranAcqpow*", is_pure: false, link: || Linked::of(|m: &mut dyn Machine, out: Ptr, base: Ptr, power| {
                m.write_complex(out, of_complex(m.read_complex::<Quad>(base)?, power, divide))
            }) },
        ];
    };
}

powers! {
    "__powisf2" | "_FortranAFPow4i" | "_FortranAFPow4k" => of_real::<f32>,
    "__powidf2" | "_FortranAFPow8i" | "_FortranAFPow8k" => of_real::<f64>,
    "__powixf2" | "_FortranAFPow10i" | "_FortranAFPow10k" => of_real::<Extended>,
    "__powitf2" | "_FortranAFPow16i" | "_FortranAFPow16k" => of_real::<Quad>,
    "_FortranAcpowi" | "_FortranAcpowk" => |base, power| of_complex(base, power, divide_single),
    "_FortranAzpowi" | "_FortranAzpowk" => |base, power| of_complex::<f64>(base, power, divide),
    "_FortranAUPow1" => |base, power: i8| of_unsigned(base, (power as u8).into()) as i8,
    "_FortranAUPow2" => |base, power: i16| of_unsigned(base, (power as u16).into()) as i16,
    "_FortranAUPow4" => |base, power: i32| of_unsigned(base, (power as u32).into()) as i32,
    "_FortranAUPow8" => of_unsigned,
}

pub fn by_squaring<T: Copy + Mul<Output = T>>(mut base: T, one: T, mut power: u64) -> T {
    let mut product = None;
    while power != 0 {
        if power & 1 == 1 {
            product = Some(product.map_or(base, |product| product * base));
        }
        power >>= 1;
        base = if power == 0 { base } else { base * base };
    }
    product.unwrap_or(one)
}

fn of_real<R: Real>(base: R, power: i64) -> R {
    let value = by_squaring(base, R::of(1.0), power.unsigned_abs());
    if power < 0 { R::of(1.0) / value } else { value }
}

fn of_complex<R: Real>(
    base: Complex<R>,
    power: i64,
    divide: fn(Complex<R>, Complex<R>) -> Complex<R>,
) -> Complex<R> {
    let one = Complex::new(R::of(1.0), R::of(0.0));
    let value = by_squaring(base, one, power.unsigned_abs());
    if power < 0 { divide(one, value) } else { value }
}

fn of_unsigned(base: u64, power: u64) -> u64 {
    by_squaring(Wrapping(base), Wrapping(1), power).0
}
