//! Reading and moving the elements of arrays, a stretch of adjacent ones at a time.

use std::borrow::Cow;

use firlab_abi::{Category, Dim};

use crate::{Array, Machine, Ptr, Result};

/// The bytes of a real of kind 10 that are not padding.
const EXTENDED_BYTES: u64 = 10;

impl Array {
    /// The bytes of its elements, in order. All must be defined.
    pub fn bytes<'m>(&self, m: &'m dyn Machine) -> Result<Cow<'m, [u8]>> {
        if self.is_contiguous() && self.kind() != 10 {
            return m.read(self.base(), self.size()).map(Cow::Borrowed);
        }
        let (starts, len) = self.runs();
        self.gather(m, starts, len).map(Cow::Owned)
    }

    /// The bytes of the elements that a mask picks.
    pub fn picked_bytes(&self, m: &dyn Machine, mask: &[bool]) -> Result<Vec<u8>> {
        let picked = self.addresses().zip(mask).filter_map(|(at, picked)| picked.then_some(at));
        self.gather(m, picked, self.elem_len)
    }

    /// Runs of `len` bytes that lie in this array.
    fn gather(
        &self,
        m: &dyn Machine,
        starts: impl Iterator<Item = Ptr>,
        len: u64,
    ) -> Result<Vec<u8>> {
        if let Some(span) = self.defined_span(m) {
            return Ok(self.gather_from(span, starts, len));
        }
        let (mut bytes, is_padded) = (Vec::new(), self.kind() == 10);
        for at in starts {
            if !is_padded {
                bytes.extend_from_slice(m.read(at, len)?);
                continue;
            }
            for part in 0..len / 16 {
                bytes.extend_from_slice(m.read(at + 16 * part, EXTENDED_BYTES)?);
                bytes.extend([0; 16 - EXTENDED_BYTES as usize]);
            }
        }
        Ok(bytes)
    }

    /// All the bytes from its lowest element to its highest, with their address, if they are defined
    /// and it is quicker to check them at once than an element at a time.
    fn defined_span<'m>(&self, m: &'m dyn Machine) -> Option<(Ptr, &'m [u8])> {
        let ((low, high), count) = (self.span()?, self.count());
        // In a kernel, the bytes between the elements may be another thread's.
        let is_quicker = count >= 16 && (high.0 - low.0) / count <= 2048 && !m.is_on_device();
        Some((low, is_quicker.then(|| m.read(low, high.0 - low.0).ok())??))
    }

    fn gather_from(
        &self,
        (low, span): (Ptr, &[u8]),
        starts: impl Iterator<Item = Ptr>,
        len: u64,
    ) -> Vec<u8> {
        let mut bytes = Vec::with_capacity(span.len().min(self.size() as usize));
        let rests = starts.map(|at| &span[(at.0 - low.0) as usize..]);
        match len as usize {
            4 => rests.for_each(|rest| bytes.extend_from_slice(&rest[..4])),
            8 => rests.for_each(|rest| bytes.extend_from_slice(&rest[..8])),
            len => rests.for_each(|rest| bytes.extend_from_slice(&rest[..len])),
        }
        bytes
    }

    /// The values of an array of logicals.
    pub fn truths(&self, m: &dyn Machine) -> Result<Vec<bool>> {
        let bytes = self.bytes(m)?;
        Ok(match self.elem_len {
            4 => bytes.as_chunks::<4>().0.iter().map(|truth| *truth != [0; 4]).collect(),
            len => bytes.chunks(len.max(1) as usize).map(|truth| signed(truth) != 0).collect(),
        })
    }

    /// The values of an array of integers, as near as 64 bits hold them.
    pub fn integers(&self, m: &dyn Machine) -> Result<Vec<i64>> {
        let nearest = |bytes| signed(bytes).clamp(i64::MIN.into(), i64::MAX.into()) as i64;
        Ok(self.bytes(m)?.chunks(self.elem_len.max(1) as usize).map(nearest).collect())
    }

    /// Sets its elements to these bytes, which are as many.
    pub fn set_bytes(&self, m: &mut dyn Machine, bytes: &[u8]) -> Result {
        let (starts, len) = self.runs();
        starts
            .zip(bytes.chunks(len.max(1) as usize))
            .try_for_each(|(at, run)| m.write_bytes(at, run))
    }

    /// Sets its elements, as far as there are values.
    pub fn set_integers(&self, m: &mut dyn Machine, values: &[i64]) -> Result {
        let mut pairs = self.addresses().zip(values);
        pairs.try_for_each(|(at, &value)| m.write_int(at, self.elem_len, value))
    }

    /// Sets each element to zero, or to blanks.
    pub fn clear(&self, m: &mut dyn Machine) -> Result {
        let (mut starts, len) = self.runs();
        starts.try_for_each(|at| match self.category() {
            Category::Character => pad(m, at, len, self.kind()),
            _ => m.write(at, len).map(|bytes| bytes.fill(0)),
        })
    }

    /// Itself if it is an array, and otherwise its value for each element of a shape.
    pub fn expanded(&self, extents: &[i64]) -> Self {
        let mut array = self.clone();
        if self.rank() == 0 {
            array.dims.extend(extents.iter().map(|&extent| Dim {
                lower_bound: 1,
                extent,
                stride: 0,
            }));
        }
        array
    }

    /// Whether some byte might belong to both.
    pub fn may_overlap(&self, other: &Self) -> bool {
        self.span().zip(other.span()).is_none_or(|(one, other)| one.0 < other.1 && other.0 < one.1)
    }

    /// The lowest address of an element, and the address after the highest. `None` if they overflow.
    pub(crate) fn span(&self) -> Option<(Ptr, Ptr)> {
        let (mut low, mut high) = (self.base_addr, self.base_addr.checked_add(self.elem_len)?);
        for dim in &self.dims {
            let reach = dim.stride.checked_mul(dim.extent.max(1) - 1)?;
            (low, high) =
                (low.checked_add_signed(reach.min(0))?, high.checked_add_signed(reach.max(0))?);
        }
        Some((Ptr(low), Ptr(high)))
    }
}

/// A signed integer of up to 16 bytes.
#[inline(always)]
pub fn signed(bytes: &[u8]) -> i128 {
    match *bytes {
        [a, b, c, d] => i32::from_le_bytes([a, b, c, d]).into(),
        [a, b, c, d, e, f, g, h] => i64::from_le_bytes([a, b, c, d, e, f, g, h]).into(),
        [.., last] => {
            let sign = i128::from(last as i8 >> 7);
            bytes.iter().rev().fold(sign, |value, &byte| value << 8 | i128::from(byte))
        }
        [] => 0,
    }
}

/// Fills bytes with blanks of a kind.
pub fn pad(m: &mut dyn Machine, at: Ptr, len: u64, kind: u32) -> Result {
    let bytes = m.write(at, len)?;
    bytes.fill(if kind <= 1 { b' ' } else { 0 });
    if kind > 1 {
        bytes.iter_mut().step_by(kind as usize).for_each(|byte| *byte = b' ');
    }
    Ok(())
}

/// Sets a scalar of default characters, cut or padded. Says whether all of the text fits.
pub fn set_text(m: &mut dyn Machine, at: Ptr, len: u64, text: &[u8]) -> Result<bool> {
    pad(m, at, len, 1)?;
    m.write_bytes(at, &text[..len.min(text.len() as u64) as usize])?;
    Ok(text.len() as u64 <= len)
}

/// Repeats the first `filled` bytes at an address until there are `len`.
pub fn repeat(m: &mut dyn Machine, at: Ptr, mut filled: u64, len: u64) -> Result {
    while filled != 0 && filled < len {
        let more = filled.min(len - filled);
        m.copy(at + filled, at, more)?;
        filled += more;
    }
    Ok(())
}

/// Copies bytes in array element order, until either array ends.
pub fn copy_bytes(m: &mut dyn Machine, to: &Array, from: &Array) -> Result {
    if to.is_contiguous() && from.is_contiguous() {
        return m.copy(to.base(), from.base(), to.size().min(from.size()));
    }
    let ((mut targets, to_len), (mut sources, from_len)) = (to.runs(), from.runs());
    if to_len == 0 || from_len == 0 {
        return Ok(());
    } else if from_len <= 16
        && to_len == from.size()
        && to_len == to.size()
        && let Some(span) = from.defined_span(m)
    {
        let bytes = from.gather_from(span, sources, from_len);
        return m.write_bytes(to.base(), &bytes);
    }
    let (mut target, mut room, mut source, mut left) = (Ptr::NULL, 0, Ptr::NULL, 0);
    loop {
        if room == 0 {
            let Some(next) = targets.next() else { return Ok(()) };
            (target, room) = (next, to_len);
        }
        if left == 0 {
            let Some(next) = sources.next() else { return Ok(()) };
            (source, left) = (next, from_len);
        }
        let len = room.min(left);
        m.copy(target, source, len)?;
        (target, room, source, left) = (target + len, room - len, source + len, left - len);
    }
}

/// Copies each element, or a scalar to all. Characters are cut or padded, and an extended type
/// gives the part that `to` has. What components point to is shared.
pub fn copy_elements(m: &mut dyn Machine, to: &Array, from: &Array) -> Result {
    if to.elem_len != from.elem_len {
        let len = to.elem_len.min(from.elem_len);
        for (to_at, from_at) in to.addresses().zip(from.expanded(&to.extents()).addresses()) {
            m.copy(to_at, from_at, len)?;
            if to.category() == Category::Character {
                pad(m, to_at + len, to.elem_len - len, to.kind())?;
            }
        }
        Ok(())
    } else if from.rank() == 0 && to.rank() > 0 {
        let (mut starts, len) = to.runs();
        starts.try_for_each(|at| {
            m.copy(at, from.base(), from.elem_len)?;
            repeat(m, at, from.elem_len, len)
        })
    } else {
        copy_bytes(m, to, from)
    }
}
