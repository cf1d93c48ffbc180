//! C's types for LLVM's. They have the same layout, and arrays are wrapped so that they are values.

use std::fmt::Write;

use firlab_abi::{Layout, names};
use firlab_dialects::llvm;
use firlab_ir::{FloatKind, Op, Result, Type, TypeKind};
use rustc_hash::FxHashMap;

use super::{Writer, refuse};
use crate::text::types::{member_count, member_type};

const DESCRIPTOR: [&str; 10] = [
    "base_addr",
    "elem_len",
    "version",
    "rank",
    "type",
    "attribute",
    "extra",
    "dim",
    "derived",
    "len",
];

#[derive(Default)]
pub struct Types {
    names: FxHashMap<Type, String>,
    pub definitions: String,
}

fn is_descriptor(fields: &[Type]) -> bool {
    let head = [Type::LLVM_PTR, Type::I64, Type::I32, Type::I8, Type::I8, Type::I8, Type::I8];
    fields.starts_with(&head) && fields.len() <= DESCRIPTOR.len()
}

fn complex_part(ty: Type) -> Option<Type> {
    match *ty.kind() {
        TypeKind::LlvmStruct { fields: &[real, imaginary], packed: false } if real == imaginary => {
            real.as_float().map(|_| real)
        }
        _ => None,
    }
}

/// Whether a type is C_PTR or its like. C cannot initialise its integer with an address.
pub fn holds_address(ty: Type) -> bool {
    let TypeKind::LlvmNamed(record) = ty.kind() else { return false };
    let is_word = matches!(record.fields(), [only] if only.ty == Type::I64);
    is_word
        && ["__builtin_c_ptr", "__builtin_c_funptr"].iter().any(|it| record.name().ends_with(it))
}

/// The name of a struct's member.
pub fn field(ty: Type, index: i64) -> String {
    match *ty.kind() {
        _ if complex_part(ty).is_some() => if index == 0 { "re" } else { "im" }.into(),
        TypeKind::LlvmStruct { fields, .. } if is_descriptor(fields) => {
            let is_scalar = fields.get(7).is_some_and(|&it| it == Type::LLVM_PTR);
            let index = index as usize + usize::from(is_scalar && index >= 7);
            DESCRIPTOR.get(index).copied().unwrap_or("more").into()
        }
        _ => format!("f{}", index + 1),
    }
}

/// What follows an aggregate to name one of its members.
pub fn selector(ty: Type, index: i64) -> String {
    if llvm::is_struct(ty) { format!(".{}", field(ty, index)) } else { format!(".e[{index}]") }
}

/// The type of a signed or unsigned integer.
pub fn integer(width: u32, is_unsigned: bool) -> Option<&'static str> {
    let both = match width {
        1 => ["bool"; 2],
        8 => ["signed char", "unsigned char"],
        16 => ["short", "unsigned short"],
        32 => ["int", "unsigned"],
        64 => ["I64", "U64"],
        128 => ["__int128", "unsigned __int128"],
        _ => return None,
    };
    Some(both[usize::from(is_unsigned)])
}

impl Writer<'_> {
    pub fn layout(&self, at: Op, ty: Type) -> Result<Layout> {
        self.target.layout(ty).map_err(|_| refuse(self.ir, at, format_args!("the type {ty:#}")))
    }

    /// The name of a type that an op needs.
    pub fn ty(&mut self, at: Op, ty: Type) -> Result<String> {
        if let Some(known) = self.types.names.get(&ty) {
            return Ok(known.clone());
        }
        let ir = self.ir;
        let unknown = || refuse(ir, at, format_args!("the type {ty:#}"));
        let name = match *ty.kind() {
            TypeKind::Int { width, .. } => integer(width, false).ok_or_else(unknown)?.into(),
            TypeKind::Float(FloatKind::F32) => "float".into(),
            TypeKind::Float(FloatKind::F64) => "double".into(),
            TypeKind::LlvmPtr(_) => "void*".into(),
            TypeKind::LlvmArray { element, .. } | TypeKind::Vector { element, .. } => {
                let count = member_count(ty).ok_or_else(unknown)?.max(1);
                format!("Array<{}, {count}>", self.ty(at, element)?)
            }
            _ if let Some(part) = complex_part(ty) => format!("Complex<{}>", self.ty(at, part)?),
            TypeKind::LlvmStruct { fields, packed: false } => {
                self.define(at, ty, if is_descriptor(fields) { "descriptor" } else { "tuple" })?
            }
            TypeKind::LlvmNamed(record) if !record.is_packed() => {
                self.define(at, ty, names::source_name(record.name()))?
            }
            _ => return Err(unknown()),
        };
        self.types.names.insert(ty, name.clone());
        Ok(name)
    }

    fn define(&mut self, at: Op, ty: Type, wish: &str) -> Result<String> {
        // This refuses a struct that holds itself, or is nested too deeply.
        self.layout(at, ty)?;
        let mut members = String::new();
        for index in 0..member_count(ty).unwrap_or(0) {
            let member = member_type(ty, index);
            // C gives everything a size, which would move the members that follow.
            if holds_address(ty) {
                members += " union { void* address; I64 f1; };";
            } else if self.layout(at, member)?.size > 0 {
                _ = write!(members, " {} {};", self.ty(at, member)?, field(ty, index as i64));
            }
        }
        let name = self.names.fresh(&format!("{wish}_t")) + "_";
        _ = writeln!(self.types.definitions, "struct {name} {{{members} }};");
        Ok(name)
    }
}
