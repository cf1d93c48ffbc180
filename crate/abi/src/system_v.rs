//! How x86-64's System V convention passes and returns complex numbers and records.

use firlab_ir::{FloatKind, Type, TypeKind};

use crate::{FirType, Target};

/// The form in which a value crosses a call.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Passing {
    /// Its bytes, read as this type. An argument that is a tuple becomes one for each member.
    Registers(Type),
    /// The address of a copy, which has this type and alignment.
    Memory(Type, u64),
}

/// Why a value cannot be passed.
pub type Refusal = &'static str;

/// The registers that are left for arguments.
pub struct Registers {
    integer: u32,
    vector: u32,
}

impl Default for Registers {
    fn default() -> Self {
        Self { integer: 6, vector: 8 }
    }
}

/// How many integer and vector registers a scalar, or a tuple of them, needs.
fn needs(ty: Type) -> (u32, u32) {
    match *ty.kind() {
        TypeKind::Tuple(members) => {
            members.iter().map(|&member| needs(member)).fold((0, 0), |a, b| (a.0 + b.0, a.1 + b.1))
        }
        TypeKind::Float(FloatKind::F80) => (0, 0),
        TypeKind::Float(_) | TypeKind::FirVector { .. } | TypeKind::Vector { .. } => (0, 1),
        TypeKind::Int { width: 65.., .. } => (2, 0),
        _ => (1, 0),
    }
}

impl Registers {
    /// Counts off the registers of an argument.
    pub fn take(&mut self, ty: Type) {
        let (integer, vector) = needs(ty);
        self.integer = self.integer.saturating_sub(integer);
        self.vector = self.vector.saturating_sub(vector);
    }

    fn hold(&self, ty: Type) -> bool {
        let (integer, vector) = needs(ty);
        integer <= self.integer && vector <= self.vector
    }
}

/// A complex argument or result with parts of this type.
pub fn complex(part: Type, is_result: bool) -> Result<Passing, Refusal> {
    let pair = Type::tuple(&[part, part]);
    Ok(match part.as_float().ok_or("a complex number whose parts are not real")? {
        FloatKind::F16 | FloatKind::BF16 | FloatKind::F32 => {
            Passing::Registers(Type::new(TypeKind::FirVector { len: 2, element: part }))
        }
        FloatKind::F64 => Passing::Registers(pair),
        FloatKind::F80 if is_result => Passing::Registers(pair),
        FloatKind::F80 | FloatKind::F128 => Passing::Memory(pair, 16),
    })
}

/// A record that is passed by value, given the registers that are left, or else one that is returned.
pub fn record(target: &Target, ty: Type, left: Option<&Registers>) -> Result<Passing, Refusal> {
    let layout = target.layout(ty).map_err(|_| "a record by value whose size is not known")?;
    let memory = Passing::Memory(ty, layout.align.max(8));
    let mut scalars = Vec::new();
    if layout.size > 16 || flatten(target, ty, 0, &mut scalars).is_none() {
        return Ok(memory);
    }
    let fields = ty.as_record().map(|record| record.fields()).unwrap_or_default();
    let sole = fields.first().filter(|_| fields.len() == 1).map(|field| field.ty);
    // Padding counts only where it belongs to a nested record.
    let is_nested = fields.last().is_some_and(|field| field.ty.unwrap_array().is_record());
    let end = scalars.last().filter(|_| !is_nested).map_or(layout.size, |last| last.end);
    let carrier = match (sole, &scalars[..]) {
        (Some(field), _) if left.is_none() && field.is_complex() => {
            return complex(field.complex_part().unwrap_or(field), true);
        }
        (_, [only]) if only.ty.as_float() == Some(FloatKind::F80) && left.is_some() => {
            return Ok(memory);
        }
        (Some(field), [only]) if field == only.ty => field,
        (_, [only]) if only.end > 8 && !only.is_integer() => only.ty,
        (_, []) => return Ok(memory),
        _ if end <= 8 => eightbyte(&scalars, 0, end),
        _ => Type::tuple(&[eightbyte(&scalars, 0, 8), eightbyte(&scalars, 8, end)]),
    };
    Ok(if left.is_none_or(|left| left.hold(carrier)) {
        Passing::Registers(carrier)
    } else {
        memory
    })
}

struct Scalar {
    ty: Type,
    start: u64,
    end: u64,
}

impl Scalar {
    fn is_integer(&self) -> bool {
        self.ty.as_float().is_none() && !self.ty.is_vector()
    }
}

/// Lists the scalars of a small type. `None` if one is misaligned.
fn flatten(target: &Target, ty: Type, start: u64, into: &mut Vec<Scalar>) -> Option<()> {
    let layout = target.layout(ty).ok()?;
    match *ty.kind() {
        _ if layout.size == 0 => {}
        TypeKind::Record(record) => {
            let offsets = &target.record_layout(ty).ok()?.offsets;
            for (field, offset) in record.fields().iter().zip(offsets) {
                flatten(target, field.ty, start + offset, into)?;
            }
        }
        TypeKind::Array { element, .. } | TypeKind::Complex(element) => {
            for offset in (0..layout.size).step_by(target.size(element).ok()? as usize) {
                flatten(target, element, start + offset, into)?;
            }
        }
        _ if !start.is_multiple_of(layout.align) => return None,
        _ => into.push(Scalar { ty, start, end: start + layout.size }),
    }
    Some(())
}

/// The type of the register that carries some bytes: an integer if any of them belongs to one.
fn eightbyte(scalars: &[Scalar], start: u64, end: u64) -> Type {
    let mut inside = scalars.iter().filter(|scalar| scalar.start < end && scalar.end > start);
    match (inside.any(Scalar::is_integer), (end - start).next_power_of_two()) {
        (true, bytes) => Type::int(8 * bytes as u32),
        (false, ..=2) => Type::float(FloatKind::F16),
        (false, 4) => Type::F32,
        (false, _) => Type::F64,
    }
}
