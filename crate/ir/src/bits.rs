//! Integers of up to 128 bits, held in 128.

/// The lowest `width` bits.
#[inline]
pub fn low(bits: u128, width: u32) -> u128 {
    bits & u128::MAX.unbounded_shr(128u32.saturating_sub(width))
}

/// The lowest `width` bits, of which the highest is the sign.
#[inline]
pub fn signed(bits: u128, width: u32) -> i128 {
    let spare = 128 - width.clamp(1, 128);
    (bits << spare) as i128 >> spare
}

/// The number in the first 16 bytes, lowest byte first.
#[inline]
pub fn from_bytes(bytes: &[u8]) -> u128 {
    bytes.iter().take(16).rev().fold(0, |bits, &byte| bits << 8 | u128::from(byte))
}
