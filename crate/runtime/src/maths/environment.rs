//! The floating-point environment of IEEE_EXCEPTIONS and IEEE_ARITHMETIC: flags, rounding and halting.

use firlab_ir::{Exceptions, Round};

use crate::real::{Extended, Quad, Real};
use crate::{Machine, Ptr, Result, Stop, entries};

/// The bits of the flags. Flang's own numbers are those of x86.
const FLAGS: [(Exceptions, i32, &str); 5] = [
    (Exceptions::INVALID_OP, 1, "invalid operation"),
    (Exceptions::DIV_BY_ZERO, 4, "division by zero"),
    (Exceptions::OVERFLOW, 8, "overflow"),
    (Exceptions::UNDERFLOW, 16, "underflow"),
    (Exceptions::INEXACT, 32, "inexact result"),
];
/// The rounding modes, by LLVM's numbers.
const MODES: [Round; 4] =
    [Round::TowardZero, Round::NearestTiesToEven, Round::TowardPositive, Round::TowardNegative];

#[derive(Clone, Copy, Debug)]
pub struct Environment {
    flags: u8,
    halting: u8,
    mode: u8,
    is_gradual: bool,
}

impl Default for Environment {
    fn default() -> Self {
        Self { flags: 0, halting: 0, mode: 1, is_gradual: true }
    }
}

impl Environment {
    /// The entries through which a program notices the environment. One that uses none of them can
    /// run on the host's arithmetic.
    pub const OBSERVERS: [&str; 5] = [
        "_FortranAfetestexcept",
        "fetestexcept",
        "llvm.set.rounding",
        "_FortranAfeenableexcept",
        "_FortranASetUnderflowMode",
    ];

    pub fn rounding(self) -> Round {
        MODES[usize::from(self.mode % 4)]
    }

    /// Whether a result too small to be normal is kept.
    pub fn is_gradual(self) -> bool {
        self.is_gradual
    }

    pub fn signal(&mut self, signalled: Exceptions) -> Result {
        self.raise(FLAGS.iter().filter(|flag| signalled.contains(flag.0)).map(|flag| flag.1).sum())
    }

    fn raise(&mut self, flags: i32) -> Result {
        self.flags |= flags as u8;
        match FLAGS.iter().find(|flag| flags & i32::from(self.halting) & flag.1 != 0) {
            Some((.., name)) => {
                Err(Stop::fatal(format_args!("the program halts on a floating-point {name}")))
            }
            None => Ok(()),
        }
    }
}

fn with<T>(m: &mut dyn Machine, change: impl FnOnce(&mut Environment) -> T) -> Result<T> {
    Ok(change(&mut m.state().floats))
}

fn raise(m: &mut dyn Machine, flags: i32) -> Result {
    m.state().floats.raise(flags)
}

fn clear(m: &mut dyn Machine, flags: i32) -> Result {
    with(m, |floats| floats.flags &= !flags as u8)
}

fn test(m: &mut dyn Machine, flags: i32) -> Result<i32> {
    with(m, |floats| i32::from(floats.flags) & flags)
}

entries! { ENTRIES:
    "_FortranAMapException" => |_: &mut dyn Machine, flags: i32| Ok(flags),
    "_FortranAferaiseexcept" => raise,
    "feraiseexcept" => raise,
    "_FortranAfeclearexcept" => clear,
    "feclearexcept" => clear,
    "_FortranAfetestexcept" => test,
    "fetestexcept" => test,
    "_FortranAfeenableexcept" => |m: &mut dyn Machine, flags: i32| with(m, |floats| floats.halting |= flags as u8),
    "_FortranAfedisableexcept" => |m: &mut dyn Machine, flags: i32| with(m, |floats| floats.halting &= !flags as u8),
    "_FortranAfegetexcept" => |m: &mut dyn Machine| with(m, |floats| i32::from(floats.halting)),
    "_FortranASupportHalting" => |_: &mut dyn Machine| Ok(true),
    "_FortranAGetUnderflowMode" => |m: &mut dyn Machine| with(m, |floats| floats.is_gradual),
    "_FortranASetUnderflowMode" => |m: &mut dyn Machine, gradual: bool| with(m, |floats| floats.is_gradual = gradual),
    "_FortranAGetModesTypeSize" => |_: &mut dyn Machine| Ok(8u64),
    "_FortranAGetStatusTypeSize" => |_: &mut dyn Machine| Ok(32u64),
    "llvm.get.rounding" => |m: &mut dyn Machine| with(m, |floats| i32::from(floats.mode)),
    "llvm.set.rounding" => |m: &mut dyn Machine, mode: i32| with(m, |floats| floats.mode = mode as u8),
    "fegetenv" => save,
    "fegetmode" => save,
    "fesetenv" => |m: &mut dyn Machine, from| restore(m, from, |saved, _| saved),
    "feupdateenv" => |m: &mut dyn Machine, from| restore(m, from, |saved, now| saved | now),
    "fesetmode" => |m: &mut dyn Machine, from| restore(m, from, |_, now| now),
    "nearbyintf" => round::<f32>,
    "nearbyint" => round::<f64>,
    "nearbyintl" => round::<Extended>,
    "nearbyintf128" => round::<Quad>,
    "_FortranANearbyintF128" => round::<Quad>,
    "rintf" => round::<f32>,
    "rint" => round::<f64>,
    "rintl" => round::<Extended>,
    "rintf128" => round::<Quad>,
}

fn save(m: &mut dyn Machine, to: Ptr) -> Result {
    let Environment { flags, halting, mode, is_gradual } = m.state().floats;
    m.write_bytes(to, &[flags, halting, mode, is_gradual.into()])
}

/// `flags` gives the new flags from the saved ones and those that are set now.
fn restore(m: &mut dyn Machine, from: Ptr, flags: fn(u8, u8) -> u8) -> Result {
    let [saved, halting, mode, gradual] = m.read_array(from)?;
    with(m, |floats| {
        *floats = Environment {
            flags: flags(saved, floats.flags),
            halting,
            mode,
            is_gradual: gradual != 0,
        }
    })
}

fn round<R: Real>(m: &mut dyn Machine, x: R) -> Result<R> {
    with(m, |floats| x.rounded(floats.rounding()))
}
