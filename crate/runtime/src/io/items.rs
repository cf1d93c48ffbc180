//! The items of a transfer: scalars by value or by address, and anything by its descriptor.

use firlab_abi::Category;
use firlab_ir::{Float, FloatKind};

use super::condition::Outcome;
use super::statement::{Active, Cookie};
use crate::real::{Complex, Real};
use crate::{Array, Machine, Passed, Ptr, Result, Stop, entries};

entries! { ENTRIES:
    "_FortranAioOutputInteger8" => output_integer::<i8>,
    "_FortranAioOutputInteger16" => output_integer::<i16>,
    "_FortranAioOutputInteger32" => output_integer::<i32>,
    "_FortranAioOutputInteger64" => output_integer::<i64>,
    "_FortranAioOutputInteger128" => output_integer::<i128>,
    "_FortranAioOutputReal32" => output_real::<f32>,
    "_FortranAioOutputReal64" => output_real::<f64>,
    "_FortranAioOutputComplex32" => output_complex::<f32>,
    "_FortranAioOutputComplex64" => output_complex::<f64>,
    "_FortranAioOutputLogical" => |m: &mut dyn Machine, cookie, truth: bool| Active::step(m, cookie, |io| io.write_logical(&[truth.into()])),
    "_FortranAioOutputAscii" => |m: &mut dyn Machine, cookie, at, len| text(m, cookie, at, len, 1),
    "_FortranAioOutputCharacter" => text,
    "_FortranAioOutputDescriptor" => described,
}

/// The type of an item that is not of a derived type.
#[derive(Clone, Copy)]
pub struct Scalar {
    pub category: Category,
    pub kind: usize,
    /// In bytes.
    pub size: u64,
}

impl Scalar {
    pub fn of(array: &Array) -> Option<Self> {
        let (category, kind) = array.type_code.category_and_kind()?;
        (category != Category::Derived).then_some(Self {
            category,
            kind: kind as usize,
            size: array.elem_len,
        })
    }

    pub fn float_kind(self) -> FloatKind {
        let kinds = [2, 3, 4, 8, 10].iter().position(|&kind| kind == self.kind);
        FloatKind::ALL[kinds.unwrap_or(5)]
    }

    /// How far apart the parts of a complex number are.
    pub fn part_size(self) -> u64 {
        Category::Real.size(self.kind as u32)
    }
}

/// The codes of text of some kind.
pub fn characters(text: &[u8], kind: usize) -> impl Iterator<Item = u32> {
    text.chunks(kind).map(|bytes| bytes.iter().rfold(0, |code, &byte| code << 8 | u32::from(byte)))
}

fn output_integer<I: Passed + Into<i128>>(
    m: &mut dyn Machine,
    cookie: Cookie,
    value: I,
) -> Result<bool> {
    Active::step(m, cookie, |io| io.write_integer(value.into(), size_of::<I>(), true))
}

fn output_real<R: Real>(m: &mut dyn Machine, cookie: Cookie, value: R) -> Result<bool> {
    Active::step(m, cookie, |io| io.write_real(value.float()))
}

fn output_complex<R: Real>(m: &mut dyn Machine, cookie: Cookie, value: Complex<R>) -> Result<bool> {
    Active::step(m, cookie, |io| io.write_complex(value.re.float(), value.im.float()))
}

fn text(m: &mut dyn Machine, cookie: Cookie, at: Ptr, len: u64, kind: i32) -> Result<bool> {
    let kind = kind.clamp(1, 4) as usize;
    let scalar =
        Scalar { category: Category::Character, kind, size: len.saturating_mul(kind as u64) };
    Active::step(m, cookie, |io| io.write_scalar(scalar, at))
}

fn described(m: &mut dyn Machine, cookie: Cookie, at: Ptr) -> Result<bool> {
    Active::step(m, cookie, |io| {
        let array = Array::read(io.m, at)?;
        let scalar = Scalar::of(&array).ok_or_else(|| Stop::unsupported("derived types in I/O"))?;
        array.addresses().try_for_each(|at| io.write_scalar(scalar, at))
    })
}

impl Active<'_> {
    /// Lends out the statement's buffer, empty.
    #[inline]
    pub fn with_field<T>(
        &mut self,
        work: impl FnOnce(&mut Self, &mut Vec<u8>) -> Outcome<T>,
    ) -> Outcome<T> {
        let mut field = std::mem::take(&mut self.statement.field);
        let result = work(self, &mut field);
        field.clear();
        self.statement.field = field;
        result
    }

    fn float_at(&self, scalar: Scalar, at: Ptr) -> Result<Float> {
        let kind = scalar.float_kind();
        let bits = self.m.read_int(at, u64::from(kind.bits() / 8))? as u128;
        Ok(Float { kind, bits: bits & u128::MAX >> (128 - kind.bits()) })
    }

    fn write_scalar(&mut self, scalar: Scalar, at: Ptr) -> Outcome {
        let Scalar { category, kind, size } = scalar;
        match category {
            Category::Integer => self.write_integer(self.m.read_int(at, kind as u64)?, kind, true),
            Category::Unsigned => {
                let bits =
                    self.m.read_int(at, kind as u64)? as u128 & u128::MAX >> (128 - 8 * kind);
                self.write_integer(bits as i128, kind, false)
            }
            Category::Real => self.write_real(self.float_at(scalar, at)?),
            Category::Complex => self.write_complex(
                self.float_at(scalar, at)?,
                self.float_at(scalar, at + scalar.part_size())?,
            ),
            _ => self.with_field(|io, bytes| {
                bytes.extend_from_slice(io.m.read(at, size)?);
                if category == Category::Logical {
                    io.write_logical(bytes)
                } else {
                    io.write_text(bytes, kind)
                }
            }),
        }
    }
}
