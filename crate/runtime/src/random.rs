//! Random numbers, in the same sequences as Flang's.

use firlab_abi::Category;
use firlab_ir::Float;

use crate::number::{Number, Numeric};
use crate::{Array, Machine, Ptr, Result, Stop, entries};

entries! { ENTRIES:
    "_FortranARandomNumber*" => random_number,
    "_FortranARandomInit" => |m: &mut dyn Machine, repeatable: bool| {
        // Every run is the same, so only the calls within one can differ.
        let seed = if repeatable { 1 } else { m.steps().wrapping_mul(0x9e37_79b9_7f4a_7c15) };
        m.state().random.seed(seed, None);
        Ok(())
    },
    "_FortranARandomSeed" => random_seed,
    "_FortranARandomSeedSize" => |m: &mut dyn Machine, size| random_seed(m, size, Ptr::NULL, Ptr::NULL),
    "_FortranARandomSeedPut" => |m: &mut dyn Machine, put| random_seed(m, Ptr::NULL, put, Ptr::NULL),
    "_FortranARandomSeedGet" => |m: &mut dyn Machine, get| random_seed(m, Ptr::NULL, Ptr::NULL, get),
    "_FortranARandomSeedDefaultPut" => |m: &mut dyn Machine| random_seed(m, Ptr::NULL, Ptr::NULL, Ptr::NULL),
    "_FortranAIrand" => irand,
    "_FortranARand" => |m: &mut dyn Machine, flag| Ok(((irand(m, flag)? - 1) & !0x1ff) as f32 / MODULUS as f32),
    "srand_" => |m: &mut dyn Machine, seed| m.read_int(seed, 4).map(|seed| m.state().random.seed_legacy(seed as u32)),
}

const MODULUS: u64 = (1 << 31) - 1;
/// The bits that each draw adds to a number.
const BITS: u32 = 30;

#[derive(Clone, Copy)]
pub struct Generators {
    /// The last draw of the "minimal standard" generator.
    state: u64,
    /// What the next draw gives, if RANDOM_SEED has put or got it.
    pending: Option<u64>,
    /// The state of RAND and IRAND.
    legacy: u32,
}

impl Default for Generators {
    fn default() -> Self {
        Self { state: 1, pending: None, legacy: 1 }
    }
}

impl Generators {
    fn seed(&mut self, seed: u64, pending: Option<u64>) {
        (self.state, self.pending) = ((seed % MODULUS).max(1), pending);
    }

    fn seed_legacy(&mut self, seed: u32) {
        self.legacy = if seed == 0 { 123_459_876 } else { seed };
    }

    #[inline]
    fn draw(&mut self) -> u64 {
        self.pending.take().unwrap_or_else(|| {
            self.state = self.state * 48271 % MODULUS;
            self.state
        })
    }

    /// An integer below 2 to the power `digits + 1`.
    #[inline]
    fn fraction(&mut self, digits: u32) -> u128 {
        let draws = digits.div_ceil(BITS);
        loop {
            let first = u128::from(self.draw());
            let all = (1..draws)
                .fold(first, |all, _| all << BITS | u128::from((self.draw() - 1) % (1 << BITS)));
            // For kind 10, Flang keeps only 64 of the bits, so its numbers are all tiny.
            let kept = if digits <= 64 { (all as u64).into() } else { all };
            let fraction = kept >> (draws * BITS - digits);
            if fraction < (2 << digits) - 1 {
                return fraction;
            }
        }
    }

    fn append(&mut self, ty: Numeric, bytes: &mut Vec<u8>) {
        match (ty.category, ty.kind) {
            (Category::Real, 4) => {
                (self.fraction(24) as u32 as f32 / (1 << 25) as f32).encode(ty, bytes)
            }
            (Category::Real, 8) => {
                (self.fraction(53) as u64 as f64 / (1u64 << 54) as f64).encode(ty, bytes)
            }
            (Category::Real, _) => {
                let digits = crate::numeric::digits(ty.float_kind());
                let whole =
                    Float::from_int(self.fraction(digits as u32) as i128, false, ty.float_kind());
                bytes.extend_from_slice(&whole.scaled(-digits - 1).bits.to_le_bytes()[..ty.size()]);
            }
            _ => {
                let all = (0..(8 * ty.kind).div_ceil(BITS))
                    .fold(0, |all, _| all << BITS | u128::from(self.draw()));
                bytes.extend_from_slice(&all.to_le_bytes()[..ty.size().min(16)]);
            }
        }
    }
}

fn random_number(m: &mut dyn Machine, harvest: Ptr) -> Result {
    let (harvest, mut bytes) = (Array::operand(m, harvest)?, Vec::new());
    // Faults before any work if the array is not all there.
    harvest.clear(m)?;
    let (ty, generators) = (Numeric::of(&harvest), &mut m.state().random);
    (0..harvest.count()).for_each(|_| generators.append(ty, &mut bytes));
    harvest.set_bytes(m, &bytes)
}

fn random_seed(m: &mut dyn Machine, size: Ptr, put: Ptr, get: Ptr) -> Result {
    let [size, put, get] = [size, put, get].map(|at| Array::optional_operand(m, at));
    match (size?, put?, get?) {
        (None, None, None) => m.state().random.seed(1, None),
        (Some(size), None, None) => size.set_integers(m, &[1])?,
        (None, Some(put), None) if put.count() > 0 => {
            let seed = m.read_int(put.base(), put.elem_len)? as u64;
            m.state().random.seed(seed, Some(seed));
        }
        (None, None, Some(get)) if get.count() > 0 => {
            let generators = &mut m.state().random;
            let next = generators.draw();
            generators.pending = Some(next);
            get.set_integers(m, &[next as i64])?;
        }
        (None, None, _) | (None, _, None) => {
            return Err(Stop::fatal("RANDOM_SEED: the seed has no elements"));
        }
        _ => return Err(Stop::fatal("RANDOM_SEED must have either 1 or no arguments")),
    }
    Ok(())
}

/// A flag of 0 goes on, 1 starts again, and any other is a seed.
fn irand(m: &mut dyn Machine, flag: Ptr) -> Result<i32> {
    let flag = flag.present().map_or(Ok(0), |at| m.read_int(at, 4))? as u32;
    let generators = &mut m.state().random;
    if flag != 0 {
        generators.seed_legacy(if flag == 1 { 0 } else { flag });
    }
    generators.legacy = generators.legacy.wrapping_mul(16807) % MODULUS as u32;
    Ok(generators.legacy as i32)
}
