//! The device's functions that name their rounding mode.

use firlab_ir::{Float, FloatKind, Round};

use crate::maths::Functions;
use crate::real::Real;
use crate::{Entry, Linked};

/// Each function under its name for each of the four modes.
macro_rules! in_each_mode {
    ($round:ident: $($name:literal => $function:expr,)*) => {
        pub(super) const FORMULAS: &[Entry] = &[$(
            in_each_mode!(@ $name "rn", $round = NearestTiesToEven, $function),
            in_each_mode!(@ $name "rz", $round = TowardZero, $function),
            in_each_mode!(@ $name "ru", $round = TowardPositive, $function),
            in_each_mode!(@ $name "rd", $round = TowardNegative, $function),
        )*];
    };
    (@ $name:literal $suffix:literal, $round:ident = $mode:ident, $function:expr) => {
        Entry { name: concat!("__nv_", $name, "_", $suffix), is_pure: true, link: || {
            const $round: Round = Round::$mode;
            Linked::pure($function)
        } }
    };
}

in_each_mode! { MODE:
    "fadd" => |x: f32, y| apply(Float::add_r, x, y, MODE), "dadd" => |x: f64, y| apply(Float::add_r, x, y, MODE),
    "fsub" => |x: f32, y| apply(Float::sub_r, x, y, MODE), "dsub" => |x: f64, y| apply(Float::sub_r, x, y, MODE),
    "fmul" => |x: f32, y| apply(Float::mul_r, x, y, MODE), "dmul" => |x: f64, y| apply(Float::mul_r, x, y, MODE),
    "fdiv" => |x: f32, y| apply(Float::div_r, x, y, MODE), "ddiv" => |x: f64, y| apply(Float::div_r, x, y, MODE),
    "frcp" => |x: f32| apply(Float::div_r, 1.0, x, MODE), "drcp" => |x: f64| apply(Float::div_r, 1.0, x, MODE),
    "fsqrt" => |x: f32| root(x, MODE), "dsqrt" => |x: f64| root(x, MODE),
    "fmaf" => |x: f32, y, z| fused(x, y, z, MODE), "fma" => |x: f64, y, z| fused(x, y, z, MODE),
    "double2float" => |x: f64| narrowed::<f32>(x.float(), MODE),
    "float2int" => |x: f32| x.rounded(MODE) as i32, "double2int" => |x: f64| x.rounded(MODE) as i32,
    "float2uint" => |x: f32| x.rounded(MODE) as u32 as i32, "double2uint" => |x: f64| x.rounded(MODE) as u32 as i32,
    "float2ll" => |x: f32| x.rounded(MODE) as i64, "double2ll" => |x: f64| x.rounded(MODE) as i64,
    "float2ull" => |x: f32| x.rounded(MODE) as u64, "double2ull" => |x: f64| x.rounded(MODE) as u64,
    "int2float" => |x: i32| of_int::<f32>(x.into(), MODE), "uint2float" => |x: i32| of_int::<f32>((x as u32).into(), MODE),
    "ll2float" => |x: i64| of_int::<f32>(x.into(), MODE), "ll2double" => |x: i64| of_int::<f64>(x.into(), MODE),
    "ull2float" => |x: u64| of_int::<f32>(x.into(), MODE), "ull2double" => |x: u64| of_int::<f64>(x.into(), MODE),
}

fn apply<R: Real, S>(
    operation: fn(Float, Float, Round) -> (Float, S),
    x: R,
    y: R,
    round: Round,
) -> R {
    R::from_float(operation(x.float(), y.float(), round).0)
}

fn wide(x: impl Real) -> Float {
    x.float().convert(FloatKind::F128).0
}

fn narrowed<R: Real>(x: Float, round: Round) -> R {
    R::from_float(x.convert_r(R::KIND, round).0)
}

fn of_int<R: Real>(x: i128, round: Round) -> R {
    narrowed(Float::from_int(x, true, FloatKind::F128), round)
}

/// The product is exact in kind 16, and rounding twice in one direction is rounding once.
fn fused<R: Functions>(x: R, y: R, z: R, round: Round) -> R {
    match round {
        Round::NearestTiesToEven => x.fma(y, z),
        _ => narrowed((wide(x) * wide(y)).add_r(wide(z), round).0, round),
    }
}

/// A root of kind 16 is too close to the true one to lie across a value of a narrower kind.
fn root<R: Functions>(x: R, round: Round) -> R {
    narrowed(x.to::<crate::real::Quad>().sqrt().float(), round)
}
