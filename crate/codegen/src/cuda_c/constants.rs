//! Constants as C writes them.

use std::fmt::Write;

use firlab_dialects::llvm;
use firlab_ir::{Float, FloatKind, Op, Result, Type, TypeKind};

use super::Writer;
use super::expression::{Binding, Expression};
use super::types::holds_address;
use crate::text::constants::{Constant, Constants};
use crate::text::types::{member_count, member_type};

fn float(value: Float) -> Expression {
    let is_single = value.kind == FloatKind::F32;
    let text = match (value.is_finite(), is_single) {
        (true, true) => format!("{:?}f", f32::from_bits(value.bits as u32)),
        (true, false) => format!("{:?}", f64::from_bits(value.bits as u64)),
        (false, _) => {
            let what = if value.is_nan() { "nan" } else { "huge_val" };
            let (sign, payload) = (if value.is_negative() { "-" } else { "" }, value.is_nan());
            format!(
                "{sign}__builtin_{what}{}({})",
                if is_single { "f" } else { "" },
                if payload { "\"\"" } else { "" }
            )
        }
    };
    Expression::new(text, if value.is_negative() { Binding::Prefix } else { Binding::Postfix })
}

/// A character of a string, which is spelt as one if nothing can go wrong with that.
fn character(byte: u8) -> String {
    match byte.is_ascii_alphanumeric() || b" .,:;=()/_-".contains(&byte) {
        true => format!("'{}'", char::from(byte)),
        false => (byte as i8).to_string(),
    }
}

impl Writer<'_> {
    /// A constant as an expression. An aggregate is a list in braces, without its type.
    pub fn constant(
        &mut self,
        at: Op,
        constants: &mut Constants,
        constant: Constant,
        ty: Type,
    ) -> Result<Expression> {
        self.ty(at, ty)?;
        Ok(match (constant, ty.int_width()) {
            (Constant::Int(value), Some(width)) => Expression::int(value, width),
            (Constant::Int(0), None) => Expression::atom("nullptr"),
            (Constant::Int(value), None) => Expression::int(value, 64).cast("void*"),
            (Constant::Float(value), _) => float(value),
            (Constant::Zero | Constant::Undef | Constant::Poison, _) => match member_count(ty) {
                Some(_) => Expression::atom("{}"),
                None => self.constant(at, constants, Constant::zero(ty), ty)?,
            },
            (Constant::Address(symbol, offset), width) => {
                let mut address = self.address_of(at, symbol)?;
                if offset != 0 {
                    address =
                        address.cast("char*").binary("+", &Expression::int(offset.into(), 64));
                }
                if width.is_some() { address.cast(&self.ty(at, ty)?) } else { address }
            }
            _ => self.aggregate(at, constants, constant, ty)?,
        })
    }

    fn aggregate(
        &mut self,
        at: Op,
        constants: &mut Constants,
        constant: Constant,
        ty: Type,
    ) -> Result<Expression> {
        let members = constants.members(constant, ty).map_err(|why| at.error(self.ir, why))?;
        let is_string =
            matches!(*ty.kind(), TypeKind::LlvmArray { element, .. } if element == Type::I8);
        let mut list = String::new();
        for (index, member) in (0..).zip(members) {
            let ty = if holds_address(ty) { Type::LLVM_PTR } else { member_type(ty, index) };
            let text = match member {
                _ if self.layout(at, ty)?.size == 0 => continue,
                Constant::Int(byte) if is_string => character(byte as u8),
                _ => self.constant(at, constants, member, ty)?.text,
            };
            _ = write!(list, "{}{text}", if list.is_empty() { "" } else { ", " });
        }
        Ok(Expression::atom(if llvm::is_struct(ty) {
            format!("{{{list}}}")
        } else {
            format!("{{{{{list}}}}}")
        }))
    }
}
