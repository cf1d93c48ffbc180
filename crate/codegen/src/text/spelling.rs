//! How LLVM spells names, strings and numbers. The text is always ASCII.

use std::fmt::Write;

use firlab_ir::{Float, FloatKind};

const HEX: &[u8; 16] = b"0123456789ABCDEF";

pub trait Spell: Write {
    #[inline]
    fn put(&mut self, text: &str) -> &mut Self {
        let _ = self.write_str(text);
        self
    }

    #[inline]
    fn put_if(&mut self, wanted: bool, text: &str) -> &mut Self {
        if wanted { self.put(text) } else { self }
    }

    #[inline]
    fn number(&mut self, number: impl itoa::Integer) -> &mut Self {
        self.put(itoa::Buffer::new().format(number))
    }

    fn string(&mut self, bytes: &[u8]) -> &mut Self {
        self.put("\"");
        for &byte in bytes {
            let _ = match byte {
                b'\\' => self.write_str("\\\\"),
                b' '..=b'~' if byte != b'"' => self.write_char(byte.into()),
                _ => [b'\\', HEX[usize::from(byte >> 4)], HEX[usize::from(byte & 15)]]
                    .into_iter()
                    .try_for_each(|part| self.write_char(part.into())),
            };
        }
        self.put("\"")
    }

    /// The name of a symbol, comdat or type after its sigil, in quotes if it needs them.
    fn name(&mut self, sigil: &str, name: &str) -> &mut Self {
        let is_bare = name.bytes().next().is_some_and(|first| !first.is_ascii_digit())
            && name.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"-._".contains(&byte));
        if is_bare { self.put(sigil).put(name) } else { self.put(sigil).string(name.as_bytes()) }
    }

    /// Every bit is kept: decimals are used only where they read back exactly.
    fn float(&mut self, Float { kind, bits }: Float) -> &mut Self {
        let _ = match kind {
            FloatKind::F16 => write!(self, "0xH{bits:04X}"),
            FloatKind::BF16 => write!(self, "0xR{bits:04X}"),
            FloatKind::F80 => write!(self, "0xK{bits:020X}"),
            FloatKind::F128 => write!(self, "0xL{:016X}{:016X}", bits as u64, bits >> 64),
            FloatKind::F32 => return self.double(widened(bits as u32)),
            FloatKind::F64 => return self.double(bits as u64),
        };
        self
    }

    fn double(&mut self, bits: u64) -> &mut Self {
        let decimal = format!("{:.5e}", f64::from_bits(bits));
        let exact = decimal.parse().is_ok_and(|again: f64| again.to_bits() == bits);
        let _ = match decimal.split_once('e').filter(|_| exact) {
            Some((digits, power)) => write!(self, "{digits}0e{:+03}", power.parse().unwrap_or(0)),
            None => write!(self, "0x{bits:X}"),
        };
        self
    }
}

impl Spell for String {}

/// LLVM writes a `float` as the equal `double`. A NaN keeps its payload, and does not turn quiet.
fn widened(bits: u32) -> u64 {
    match f32::from_bits(bits) {
        nan if nan.is_nan() => {
            u64::from(bits >> 31) << 63 | 0x7FF << 52 | u64::from(bits & 0x7F_FFFF) << 29
        }
        number => f64::from(number).to_bits(),
    }
}
