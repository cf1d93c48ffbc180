//! Values that are known at compile time, and their text.
//!
//! An aggregate that `llvm.insertvalue` builds is kept as that chain of changes, and is only put
//! together when it is written. So a chain costs time in its length, and not in its square.

use firlab_dialects::llvm;
use firlab_ir::{Attr, AttrKind, Float, Type, TypeKind, bits};

use super::spelling::Spell;
use super::types::{Types, member_count, member_type};

/// The most members of one aggregate that are written out one by one.
const MOST_MEMBERS: u64 = 1 << 28;

#[derive(Clone, Copy, PartialEq, Debug)]
pub enum Constant {
    Zero,
    Undef,
    Poison,
    /// Sign-extended. As a pointer, it is that address.
    Int(i128),
    Float(Float),
    /// A symbol's address and an offset in bytes, as a pointer or an integer.
    Address(&'static str, i64),
    /// The scalars of an aggregate without padding, repeated as often as needed.
    Bytes(&'static [u8]),
    /// An attribute for each member.
    List(&'static [Attr]),
    /// The number of a change.
    Changed(usize),
}

struct Change {
    before: Constant,
    path: &'static [i64],
    value: Constant,
}

/// Why a constant cannot be written.
pub type Failure = &'static str;
const MISFIT: Failure = "has a constant that does not fit its type";
const TOO_LARGE: Failure = "has a constant that is too large to write out";

#[derive(Default)]
pub struct Constants {
    changes: Vec<Change>,
}

/// The bytes that a value takes in a dense attribute.
fn packed_size(ty: Type) -> u64 {
    match (*ty.kind(), member_count(ty)) {
        (TypeKind::Int { width, .. }, _) => width.div_ceil(8).into(),
        (TypeKind::Float(kind), _) => (kind.bits() / 8).into(),
        (_, None) => 8,
        (_, Some(count)) if llvm::is_struct(ty) => {
            (0..count).map(|at| packed_size(member_type(ty, at))).fold(0, u64::saturating_add)
        }
        (_, Some(count)) => packed_size(element_type(ty)).saturating_mul(count),
    }
}

fn element_type(ty: Type) -> Type {
    let mut element = ty;
    ty.kind().for_each_child(|child| element = child);
    element
}

impl Constant {
    pub fn int(value: i128, ty: Type) -> Self {
        let spare = 128 - ty.int_width().unwrap_or(64).clamp(1, 128);
        Self::Int(value << spare >> spare)
    }

    /// A scalar with these bits.
    pub fn from_bits(bits: u128, ty: Type) -> Self {
        ty.as_float().map_or(Self::int(bits as i128, ty), |kind| Self::Float(Float { kind, bits }))
    }

    pub fn of(attr: Attr, ty: Type) -> Option<Self> {
        let is_scalar = member_count(ty).is_none();
        Some(match *attr.kind() {
            AttrKind::Int(0, _) | AttrKind::Opaque("#llvm.zero", _) => Self::zero(ty),
            AttrKind::Int(value, _) if ty.int_width().is_some() => Self::int(value, ty),
            AttrKind::Float(value) if is_scalar => match ty.as_float() {
                Some(kind) if kind != value.kind => Self::Float(value.convert(kind).0),
                _ => Self::from_bits(value.bits, ty),
            },
            AttrKind::Symbol([name]) if is_scalar => Self::Address(name, 0),
            AttrKind::String(bytes, _) | AttrKind::Dense(_, bytes) => packed_size(ty)
                .is_multiple_of(bytes.len() as u64)
                .then(|| Self::bytes(bytes, ty))?,
            AttrKind::Array(items) if member_count(ty) == Some(items.len() as u64) => {
                Self::List(items)
            }
            AttrKind::Opaque("#llvm.undef", _) => Self::Undef,
            AttrKind::Opaque("#llvm.poison", _) => Self::Poison,
            _ => return None,
        })
    }

    pub fn zero(ty: Type) -> Self {
        if member_count(ty).is_some() { Self::Zero } else { Self::from_bits(0, ty) }
    }

    fn bytes(bytes: &'static [u8], ty: Type) -> Self {
        match member_count(ty) {
            _ if bytes.iter().all(|&byte| byte == 0) => Self::zero(ty),
            Some(_) => Self::Bytes(bytes),
            None => {
                let bits = bits::from_bytes(bytes);
                Self::from_bits(bits, ty)
            }
        }
    }

    /// A member of an aggregate that has no changes.
    fn member(self, ty: Type, index: u64) -> Option<Self> {
        let member = member_type(ty, index);
        match self {
            Self::Zero => Some(Self::zero(member)),
            Self::Undef | Self::Poison => Some(self),
            Self::List(items) => Self::of(*items.get(index as usize)?, member),
            Self::Bytes(bytes) => {
                let size = packed_size(member).min(bytes.len() as u64);
                let offset = match llvm::is_struct(ty) {
                    true => (0..index).map(|at| packed_size(member_type(ty, at))).sum(),
                    false => size.checked_mul(index)?,
                };
                let rest = &bytes[(offset % bytes.len() as u64) as usize..];
                Some(Self::bytes(rest.get(..size as usize)?, member))
            }
            _ => None,
        }
    }
}

impl Constants {
    pub fn insert(&mut self, before: Constant, path: &'static [i64], value: Constant) -> Constant {
        self.changes.push(Change { before, path, value });
        Constant::Changed(self.changes.len() - 1)
    }

    /// The member at a path, unless a change lies inside it.
    pub fn extract(&self, mut from: Constant, mut ty: Type, mut path: &[i64]) -> Option<Constant> {
        while let [index, rest @ ..] = path {
            let Constant::Changed(number) = from else {
                (from, ty) = (from.member(ty, *index as u64)?, member_type(ty, *index as u64));
                path = rest;
                continue;
            };
            let change = &self.changes[number];
            match path.strip_prefix(change.path) {
                Some(rest) => {
                    (from, ty, path) = (change.value, llvm::member_at(ty, change.path).ok()?, rest);
                }
                None if change.path.starts_with(path) => return None,
                None => from = change.before,
            }
        }
        Some(from)
    }

    /// Each member of an aggregate.
    pub fn members(&mut self, mut whole: Constant, ty: Type) -> Result<Vec<Constant>, Failure> {
        let mut changes = Vec::new();
        while let Constant::Changed(number) = whole {
            let Change { before, path, value } = self.changes[number];
            changes.extend(path.split_first().map(|(&index, rest)| (index as usize, rest, value)));
            whole = if path.is_empty() { value } else { before };
        }
        let count = member_count(ty).filter(|&count| count <= MOST_MEMBERS).ok_or(TOO_LARGE)?;
        let members = (0..count).map(|index| whole.member(ty, index).ok_or(MISFIT));
        let mut members = members.collect::<Result<Vec<_>, _>>()?;
        for (index, rest, value) in changes.into_iter().rev() {
            let member = members.get_mut(index).ok_or(MISFIT)?;
            *member = if rest.is_empty() { value } else { self.insert(*member, rest, value) };
        }
        Ok(members)
    }

    /// Writes a constant without its type.
    #[inline]
    pub fn write(
        &self,
        (out, types): (&mut String, &mut Types),
        constant: Constant,
        ty: Type,
    ) -> Result<(), Failure> {
        match (constant, ty.int_width()) {
            (Constant::Int(value), Some(1)) => out.put(if value == 0 { "false" } else { "true" }),
            (Constant::Int(value), Some(..=64)) => out.number(value as i64),
            (Constant::Int(value), Some(_)) => out.number(value),
            (Constant::Int(0), None) => out.put("null"),
            (Constant::Int(value), None) => {
                types.write(out.put("inttoptr (i64 ").number(value).put(" to "), ty);
                out.put(")")
            }
            (Constant::Float(value), _) => out.float(value),
            (Constant::Zero, _) => out.put("zeroinitializer"),
            (Constant::Undef, _) => out.put("undef"),
            (Constant::Poison, _) => out.put("poison"),
            (Constant::Address(name, offset), None) => write_address(out, name, offset, ty),
            (Constant::Address(name, offset), Some(width)) => {
                write_address(out.put("ptrtoint (ptr "), name, offset, Type::LLVM_PTR);
                out.put(" to i").number(width).put(")")
            }
            _ => return self.write_aggregate((out, types), constant, ty, Vec::new()),
        };
        Ok(())
    }

    /// `changes` are made to `constant`. They come latest first.
    fn write_aggregate(
        &self,
        (out, types): (&mut String, &mut Types),
        mut constant: Constant,
        ty: Type,
        mut changes: Vec<(&[i64], Constant)>,
    ) -> Result<(), Failure> {
        if let Some(whole) = changes.iter().position(|(path, _)| path.is_empty()) {
            constant = changes[whole].1;
            changes.truncate(whole);
        }
        while let Constant::Changed(number) = constant {
            let Change { before, path, value } = self.changes[number];
            changes.push((path, value));
            constant = if path.is_empty() { value } else { before };
            changes.pop_if(|_| path.is_empty());
        }
        let is_array = matches!(ty.kind(), TypeKind::LlvmArray { .. });
        let count = member_count(ty).unwrap_or(0);
        match constant {
            Constant::Bytes(_) | Constant::List(_) => {}
            _ if changes.is_empty() => return self.write((out, types), constant, ty),
            _ => {}
        }
        if count > MOST_MEMBERS {
            return Err(TOO_LARGE);
        } else if let Constant::Bytes(bytes) = constant
            && changes.is_empty()
            && ty == llvm::bytes_type(bytes.len())
        {
            out.put("c").string(bytes);
            return Ok(());
        }
        let (open, close) = match *ty.kind() {
            _ if is_array => ("[", "]"),
            TypeKind::Vector { .. } => ("<", ">"),
            TypeKind::LlvmStruct { packed: true, .. } => ("<{ ", " }>"),
            TypeKind::LlvmNamed(record) if record.is_packed() => ("<{ ", " }>"),
            _ => ("{ ", " }"),
        };
        changes.sort_by_key(|(path, _)| path[0]);
        let mut rest = &changes[..];
        out.put(open);
        for index in 0..count {
            let (member, own);
            (own, rest) =
                rest.split_at(rest.iter().take_while(|(path, _)| path[0] as u64 == index).count());
            member = member_type(ty, index);
            types.write(out.put_if(index > 0, ", "), member);
            let before = || constant.member(ty, index).ok_or(MISFIT);
            let to = (out.put(" "), &mut *types);
            match own {
                [] => self.write(to, before()?, member)?,
                [([_], value), ..] => self.write(to, *value, member)?,
                _ => {
                    let inside = own.iter().map(|&(path, value)| (&path[1..], value)).collect();
                    self.write_aggregate(to, before()?, member, inside)?;
                }
            }
        }
        out.put(close);
        Ok(())
    }
}

fn write_address<'a>(out: &'a mut String, name: &str, offset: i64, ty: Type) -> &'a mut String {
    if offset == 0 {
        return out.name("@", name);
    }
    out.put("getelementptr (i8, ptr ");
    if let Some(space @ 1..) = llvm::address_space(ty) {
        out.put("addrspace(").number(space).put(") ");
    }
    out.name("@", name).put(", i64 ").number(offset).put(")")
}
