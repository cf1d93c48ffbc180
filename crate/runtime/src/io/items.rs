//! The items of a transfer: scalars by value or by address, and anything by its descriptor.

use firlab_abi::Category;
use firlab_ir::{Float, FloatKind, bits};

use super::condition::Outcome;
use super::format::Edit;
use super::statement::{Active, Cookie, Style};
use crate::real::{Complex, Real};
use crate::{Array, Machine, Passed, Ptr, Result, entries};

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
    "_FortranAioOutputDescriptor" => |m: &mut dyn Machine, cookie, at| described(m, cookie, at, Ptr::NULL),
    "_FortranAioOutputDerivedType" => described,
    "_FortranAioInputInteger" => |m: &mut dyn Machine, cookie, at, kind: i32| number(m, cookie, at, Category::Integer, kind),
    "_FortranAioInputReal32" => |m: &mut dyn Machine, cookie, at| number(m, cookie, at, Category::Real, 4),
    "_FortranAioInputReal64" => |m: &mut dyn Machine, cookie, at| number(m, cookie, at, Category::Real, 8),
    "_FortranAioInputComplex32" => |m: &mut dyn Machine, cookie, at| number(m, cookie, at, Category::Complex, 4),
    "_FortranAioInputComplex64" => |m: &mut dyn Machine, cookie, at| number(m, cookie, at, Category::Complex, 8),
    "_FortranAioInputLogical" => |m: &mut dyn Machine, cookie, at| number(m, cookie, at, Category::Logical, 1),
    "_FortranAioInputAscii" => |m: &mut dyn Machine, cookie, at, len| text(m, cookie, at, len, 1),
    "_FortranAioInputCharacter" => text,
    "_FortranAioInputDescriptor" => |m: &mut dyn Machine, cookie, at| described(m, cookie, at, Ptr::NULL),
    "_FortranAioInputDerivedType" => described,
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
    Active::step(m, cookie, |io| io.transfer_scalar(scalar, at))
}

fn number(
    m: &mut dyn Machine,
    cookie: Cookie,
    at: Ptr,
    category: Category,
    kind: i32,
) -> Result<bool> {
    let kind = kind.clamp(1, 16) as u32;
    let scalar = Scalar { category, kind: kind as usize, size: category.size(kind) };
    Active::step(m, cookie, |io| io.transfer_scalar(scalar, at))
}

fn described(m: &mut dyn Machine, cookie: Cookie, at: Ptr, table: Ptr) -> Result<bool> {
    Active::step(m, cookie, |io| io.transfer_array(&Array::read(io.m, at)?, table))
}

impl Active<'_> {
    pub fn transfer_array(&mut self, array: &Array, table: Ptr) -> Outcome {
        array.require_elements()?;
        let Some(scalar) = Scalar::of(array) else { return self.transfer_derived(array, table) };
        if self.statement.style == Style::Unformatted
            && array.is_contiguous()
            && !self.unit.swaps_bytes
        {
            return self.transfer_bytes(
                scalar,
                array.base(),
                array.count().saturating_mul(scalar.size),
            );
        }
        for at in array.addresses() {
            if self.statement.condition.is_some() || self.statement.list.is_over {
                break;
            }
            self.transfer_scalar(scalar, at)?;
        }
        Ok(())
    }

    #[inline]
    fn transfer_scalar(&mut self, scalar: Scalar, at: Ptr) -> Outcome {
        match self.statement.style {
            Style::Unformatted => self.transfer_bytes(scalar, at, scalar.size),
            _ if self.is_output() => self.write_scalar(scalar, at),
            _ => self.read_scalar(scalar, at),
        }
    }

    /// The edit for the next item, with the unit at its field. `None` for a null value.
    fn input_edit(&mut self) -> Outcome<Option<Edit>> {
        let edit = self.next_edit()?;
        self.load_record()?;
        Ok((!edit.is_list() || self.find_value()?).then_some(edit))
    }

    fn read_scalar(&mut self, scalar: Scalar, at: Ptr) -> Outcome {
        let Some(mut edit) = self.input_edit()? else { return Ok(()) };
        if self.statement.list.part.is_some()
            && !matches!(scalar.category, Category::Real | Category::Complex)
        {
            edit.letter = Edit::COMPLEX_PART;
        }
        match scalar.category {
            Category::Integer => self.read_integer(edit, at, scalar.kind, true),
            Category::Unsigned => self.read_integer(edit, at, scalar.kind, false),
            Category::Logical => self.read_logical(edit, at, scalar.size),
            Category::Real => self.read_real(edit, at, scalar.float_kind()),
            Category::Complex => {
                self.read_real(edit, at, scalar.float_kind())?;
                if self.statement.condition.is_some() {
                    return Ok(());
                }
                self.read_scalar(
                    Scalar { category: Category::Real, ..scalar },
                    at + scalar.part_size(),
                )
            }
            _ => self.read_text(edit, at, scalar),
        }
    }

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
        Ok(Float { kind, bits: bits::low(bits, kind.bits()) })
    }

    fn write_scalar(&mut self, scalar: Scalar, at: Ptr) -> Outcome {
        let Scalar { category, kind, size } = scalar;
        match category {
            Category::Integer => self.write_integer(self.m.read_int(at, kind as u64)?, kind, true),
            Category::Unsigned => {
                let bits = bits::low(self.m.read_int(at, kind as u64)? as u128, 8 * kind as u32);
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
