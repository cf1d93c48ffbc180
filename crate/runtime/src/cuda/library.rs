//! The device's library. Its fast functions are as exact here as the others.

use firlab_ir::{Float, FloatKind};

use crate::maths::Functions;
use crate::{Machine, Ptr, Result, entries};

/// What the C library calls a function of the device's library that is not listed here.
pub fn host_name(symbol: &str) -> Option<&str> {
    symbol.strip_prefix("__nv_").map(|name| name.strip_prefix("fast_").unwrap_or(name))
}

entries! { ENTRIES:
    "on_device" => |m: &mut dyn Machine| Ok(i32::from(m.is_on_device())),
    "__nv_sincosf" => sine_and_cosine::<f32>,
    "__nv_fast_sincosf" => sine_and_cosine::<f32>,
    "__nv_sincos" => sine_and_cosine::<f64>,
    "__nv_sincospif" => |m: &mut dyn Machine, x, to| both(m, to, [pxfm::f_sinpif(x), pxfm::f_cospif(x)]),
    "__nv_sincospi" => |m: &mut dyn Machine, x, to| both(m, to, [pxfm::f_sinpi(x), pxfm::f_cospi(x)]),
}

entries! { pure FORMULAS:
    "__nv_sinpif" => pxfm::f_sinpif, "__nv_sinpi" => pxfm::f_sinpi,
    "__nv_cospif" => pxfm::f_cospif, "__nv_cospi" => pxfm::f_cospi,
    "__nv_rsqrtf" => |x: f32| f64::from(x).sqrt().recip() as f32,
    "__nv_rsqrt" => |x: f64| x.sqrt().recip(),
    "__nv_fast_fdividef" => |x: f32, y: f32| x / y,
    "__nv_saturatef" => |x: f32| if x.is_nan() { 0.0 } else { x.clamp(0.0, 1.0) },
    "__nv_fmaxf" => f32::max, "__nv_fmax" => f64::max, "__nv_fminf" => f32::min, "__nv_fmin" => f64::min,
    "__nv_copysignf" => f32::copysign, "__nv_copysign" => f64::copysign,
    "__nv_signbitf" => |x: f32| i32::from(x.is_sign_negative()),
    "__nv_signbitd" => |x: f64| i32::from(x.is_sign_negative()),
    "__nv_isnanf" => |x: f32| i32::from(x.is_nan()), "__nv_isnand" => |x: f64| i32::from(x.is_nan()),
    "__nv_isinff" => |x: f32| i32::from(x.is_infinite()), "__nv_isinfd" => |x: f64| i32::from(x.is_infinite()),
    "__nv_finitef" => |x: f32| i32::from(x.is_finite()), "__nv_isfinited" => |x: f64| i32::from(x.is_finite()),

    "__nv_sad" => |x: i32, y: i32, sum: i32| sum.wrapping_add_unsigned(x.abs_diff(y)),
    "__nv_usad" => |x: i32, y: i32, sum: i32| sum.wrapping_add_unsigned((x as u32).abs_diff(y as u32)),
    "__nv_mulhi" => |x: i32, y: i32| ((i64::from(x) * i64::from(y)) >> 32) as i32,
    "__nv_umulhi" => |x: i32, y: i32| ((u64::from(x as u32) * u64::from(y as u32)) >> 32) as i32,
    "__nv_mul64hi" => |x: i64, y: i64| ((i128::from(x) * i128::from(y)) >> 64) as i64,
    "__nv_umul64hi" => |x: u64, y: u64| ((u128::from(x) * u128::from(y)) >> 64) as u64,
    "__nv_mul24" => |x: i32, y: i32| (x << 8 >> 8).wrapping_mul(y << 8 >> 8),
    "__nv_umul24" => |x: i32, y: i32| (x & 0xff_ffff).wrapping_mul(y & 0xff_ffff),
    "__nv_clz" => |x: i32| x.leading_zeros() as i32, "__nv_clzll" => |x: i64| x.leading_zeros() as i32,
    "__nv_ffs" => |x: i32| (x.trailing_zeros() as i32 + 1) % 33,
    "__nv_ffsll" => |x: i64| (x.trailing_zeros() as i32 + 1) % 65,
    "__nv_popc" => |x: i32| x.count_ones() as i32, "__nv_popcll" => |x: i64| x.count_ones() as i32,
    "__nv_brev" => i32::reverse_bits, "__nv_brevll" => i64::reverse_bits,

    "__nv_int_as_float" => |bits: i32| f32::from_bits(bits as u32),
    "__nv_float_as_int" => |x: f32| x.to_bits() as i32,
    "__nv_longlong_as_double" => f64::from_bits,
    "__nv_double_as_longlong" => f64::to_bits,
    "__nv_double2loint" => |x: f64| x.to_bits() as i32,
    "__nv_double2hiint" => |x: f64| (x.to_bits() >> 32) as i32,
    "__nv_hiloint2double" => |high: i32, low: i32| f64::from_bits((high as u64) << 32 | u64::from(low as u32)),
    "__nv_int2double_rn" => |x: i32| f64::from(x),
    "__nv_uint2double_rn" => |x: i32| f64::from(x as u32),
    "__nv_float2half_rn" => |x: f32| Float::from_f64(x.into(), FloatKind::F16).bits as i16,
    "__nv_half2float" => |bits: i16| Float { kind: FloatKind::F16, bits: (bits as u16).into() }.to_f64() as f32,
}

fn both<R: Functions>(m: &mut dyn Machine, to: (Ptr, Ptr), [sine, cosine]: [R; 2]) -> Result {
    m.write_real(to.0, sine)?;
    m.write_real(to.1, cosine)
}

fn sine_and_cosine<R: Functions>(m: &mut dyn Machine, x: R, to: (Ptr, Ptr)) -> Result {
    both(m, to, [x.sin(), x.cos()])
}
