//! The C library's mathematics, and Flang's own entries for kind 16 and for powers.
//!
//! List-directed output shows the last bit, so each function is worked out in the way that most
//! often gives glibc's: correctly rounded where that nearly is, and otherwise by the same formula.

mod complex;
pub mod environment;
mod functions;
mod powers;
mod series;
mod special;

use firlab_ir::Round;
pub use functions::Functions;

use crate::real::{Complex, Extended, Quad, Real};
use crate::{Entry, Linked, Machine, Ptr, Result};

pub(crate) const TABLES: &[&[Entry]] = &[REAL, COMPLEX, environment::ENTRIES, powers::ENTRIES];

/// Each function under its names for the four kinds of C, and the name that Flang has for kind 16.
macro_rules! for_each_kind {
    ($TABLE:ident, $R:ident: $($name:literal $flang:literal => $function:expr,)*) => {
        const $TABLE: &[Entry] = &[$(
            for_each_kind!(@ concat!($name, "f"), $R = f32, $function),
            for_each_kind!(@ $name, $R = f64, $function),
            for_each_kind!(@ concat!($name, "l"), $R = Extended, $function),
            for_each_kind!(@ concat!($name, "f128"), $R = Quad, $function),
            for_each_kind!(@ concat!("_FortranA", $flang, "F128"), $R = Quad, $function),
        )*];
    };
    (@ $name:expr, $R:ident = $ty:ty, $function:expr) => {
        Entry { name: $name, is_pure: true, link: || {
            type $R = $ty;
            Linked::pure($function)
        } }
    };
}

for_each_kind! { REAL, R:
    "sqrt" "Sqrt" => <R as Functions>::sqrt, "cbrt" "Cbrt" => <R as Functions>::cbrt,
    "exp" "Exp" => <R as Functions>::exp, "expm1" "Expm1" => <R as Functions>::expm1,
    "log" "Log" => <R as Functions>::log, "log10" "Log10" => <R as Functions>::log10,
    "log1p" "Log1p" => <R as Functions>::log1p, "log2" "Log2" => <R as Functions>::log2,
    "exp2" "Exp2" => |x: R| Functions::pow(R::of(2.0), x), "exp10" "Exp10" => |x: R| Functions::pow(R::of(10.0), x),
    "sin" "Sin" => <R as Functions>::sin, "cos" "Cos" => <R as Functions>::cos, "tan" "Tan" => <R as Functions>::tan,
    "asin" "Asin" => <R as Functions>::asin, "acos" "Acos" => <R as Functions>::acos,
    "atan" "Atan" => <R as Functions>::atan, "atan2" "Atan2" => <R as Functions>::atan2,
    "sinh" "Sinh" => functions::sinh::<R>, "cosh" "Cosh" => functions::cosh::<R>, "tanh" "Tanh" => functions::tanh::<R>,
    "asinh" "Asinh" => functions::asinh::<R>, "acosh" "Acosh" => functions::acosh::<R>,
    "atanh" "Atanh" => functions::atanh::<R>,
    "erf" "Erf" => <R as Functions>::erf, "erfc" "Erfc" => <R as Functions>::erfc,
    "tgamma" "Tgamma" => <R as Functions>::gamma, "lgamma" "Lgamma" => <R as Functions>::log_gamma,
    "j0" "J0" => |x| R::bessel_j(0, x), "j1" "J1" => |x| R::bessel_j(1, x), "jn" "Jn" => R::bessel_j,
    "y0" "Y0" => |x| R::bessel_y(0, x), "y1" "Y1" => |x| R::bessel_y(1, x), "yn" "Yn" => R::bessel_y,
    "pow" "Pow" => <R as Functions>::pow, "hypot" "Hypot" => <R as Functions>::hypot,
    "fma" "Fma" => <R as Functions>::fma, "fabs" "Abs" => <R as Real>::abs,
    "fmod" "Fmod" => |x: R, y: R| x % y,
    "remainder" "Remainder" => |x: R, y: R| R::from_float(x.float().remainder(y.float())),
    "ldexp" "Ldexp" => |x: R, power: i32| R::from_float(x.float().scaled(power)),
    "ceil" "Ceil" => |x: R| x.rounded(Round::TowardPositive),
    "floor" "Floor" => |x: R| x.rounded(Round::TowardNegative),
    "trunc" "Trunc" => |x: R| x.rounded(Round::TowardZero),
    "round" "Round" => |x: R| x.rounded(Round::NearestTiesToAway),
    "roundeven" "Roundeven" => |x: R| x.rounded(Round::NearestTiesToEven),
    "lround" "Lround" => nearest_integer::<R>, "llround" "Llround" => nearest_integer::<R>,
}

/// As on x86, what does not fit gives the least integer.
fn nearest_integer<R: Real>(x: R) -> i64 {
    x.rounded(Round::NearestTiesToAway)
        .float()
        .to_int(64, true)
        .map_or(i64::MIN, |value| value as i64)
}

/// Complex numbers of kinds 4 and 8 travel in registers. Wider ones are passed by address, and one of
/// kind 16 is returned by address too.
macro_rules! complex_functions {
    ($($name:literal $flang:literal => $function:ident($($z:ident),*),)*) => {
        const COMPLEX: &[Entry] = &[
            $(Entry { name: concat!($name, "f"), is_pure: true, link: || Linked::pure(complex::$function::<f32>) },
            Entry { name: $name, is_pure: true, link: || Linked::pure(complex::$function::<f64>) },
            Entry { name: concat!($name, "l"), is_pure: false, link: || Linked::of(|m: &mut dyn Machine, $($z: Ptr),*| {
                Ok(complex::$function::<Extended>($(m.read_complex($z)?),*))
            }) },
            Entry { name: concat!("_FortranA", $flang, "F128"), is_pure: false, link: || Linked::of(|m: &mut dyn Machine, out: Ptr, $($z: Ptr),*| {
                m.write_complex(out, complex::$function::<Quad>($(m.read_complex($z)?),*))
            }) },)*
            Entry { name: "cabsf", is_pure: true, link: || Linked::pure(<f32 as Functions>::hypot) },
            Entry { name: "cabs", is_pure: true, link: || Linked::pure(<f64 as Functions>::hypot) },
            Entry { name: "cabsl", is_pure: false, link: || Linked::of(modulus::<Extended>) },
            Entry { name: "_FortranACAbsF128", is_pure: false, link: || Linked::of(modulus::<Quad>) },
            Entry { name: "__divsc3", is_pure: true, link: || Linked::pure(complex::divide_single) },
            Entry { name: "__divdc3", is_pure: true, link: || Linked::pure(complex::divide::<f64>) },
            Entry { name: "__divxc3", is_pure: true, link: || Linked::pure(complex::divide::<Extended>) },
            Entry { name: "__divtc3", is_pure: false, link: || Linked::of(|m: &mut dyn Machine, out: Ptr, a, b: Complex<Quad>| {
                m.write_complex(out, complex::divide(a, b))
            }) },
        ];
    };
}

complex_functions! {
    "csqrt" "CSqrt" => sqrt(z), "cexp" "CExp" => exp(z), "clog" "CLog" => log(z), "cpow" "CPow" => pow(z, w),
    "csin" "CSin" => sin(z), "ccos" "CCos" => cos(z), "ctan" "CTan" => tan(z),
    "csinh" "CSinh" => sinh(z), "ccosh" "CCosh" => cosh(z), "ctanh" "CTanh" => tanh(z),
    "casin" "CAsin" => asin(z), "cacos" "CAcos" => acos(z), "catan" "CAtan" => atan(z),
    "casinh" "CAsinh" => asinh(z), "cacosh" "CAcosh" => acosh(z), "catanh" "CAtanh" => atanh(z),
}

fn modulus<R: Functions>(m: &mut dyn Machine, z: Ptr) -> Result<R> {
    m.read_complex(z).map(|z: Complex<R>| z.re.hypot(z.im))
}
