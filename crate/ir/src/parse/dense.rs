//! `array<i32: 1, 2>` and `dense<…> : tensor<…>`.

use super::Parser;
use super::attrs::Literal;
use super::lexer::{Number, hex_digit};
use crate::attrs::{Attr, element_count, element_size, wrap};
use crate::diagnostic::Result;
use crate::intern::Summary;
use crate::types::Type;

impl Parser<'_> {
    /// A number, or `true` or `false`.
    fn scalar(&mut self) -> Result<Literal> {
        let offset = self.offset();
        let magnitude = match self.peek() {
            b'0'..=b'9' | b'-' => return self.literal(),
            _ if self.eat("true") => Some(1),
            _ if self.eat("false") => Some(0),
            _ => return Err(self.error("expected element literal of primitive type")),
        };
        Ok(Literal { offset, negative: false, number: Number::Int { magnitude, hex: false } })
    }

    pub(super) fn dense_array_item(&mut self, ty: Type) -> Result<i64> {
        let literal = self.scalar()?;
        let bits = self.literal_bits(literal, ty)? as i128;
        Ok(if ty == Type::I1 { bits & 1 } else { wrap(bits, ty) } as i64)
    }

    pub(super) fn dense_array(&mut self) -> Result<Attr> {
        self.expect_or("<", "expected '<' after 'array'")?;
        let (start, ty, mut items) = (self.offset(), self.ty()?, Vec::new());
        if ty.int_width().or(ty.as_float().map(|kind| kind.bits())).is_none_or(|bits| bits > 64) {
            return Err(
                self.error_at(start, format_args!("expected integer or float type, got: '{ty}'"))
            );
        }
        if self.peek() != b'>' {
            self.expect_or(":", "expected ':' after dense array type")?;
            self.separated(|p| p.dense_array_item(ty).map(|item| items.push(item)))?;
        }
        self.expect_or(">", "expected '>' to close an array attribute")?;
        Ok(Attr::dense_array(ty, &items))
    }

    pub(super) fn dense(&mut self) -> Result<Attr> {
        self.expect_or("<", "expected '<' after 'dense'")?;
        let (start, mut scalars) = (self.offset(), Vec::new());
        let hex = self.eat_string()?;
        let shape = if hex.is_some() || self.peek() == b'>' {
            vec![]
        } else {
            self.elements(&mut scalars)?
        };
        self.expect(">")?;
        self.expect_or(":", "expected ':'")?;
        let ty = self.ty()?;
        let Some((extents, element)) = ty.as_shaped() else {
            return Err(self.error_at(start, "elements literal must be a shaped type"));
        };
        let Some(count) = element_count(ty) else {
            return Err(self.error_at(start, "elements literal type must have static shape"));
        };
        let part = element.complex_part().unwrap_or(element);
        if part.as_float().is_none() && part.constant_width().is_none() {
            return Err(self.error_at(
                start,
                format_args!("firlab does not read dense elements of type '{element}'"),
            ));
        } else if let Some(hex) = hex {
            return self.dense_from_hex(&hex, ty, count, start);
        }
        let reversed = shape.iter().rev().map(|&extent| Some(extent));
        if !shape.is_empty() && !reversed.eq(extents.iter().copied()) {
            let list =
                |items: Vec<i64>| items.iter().map(i64::to_string).collect::<Vec<_>>().join(", ");
            let message = format!(
                "inferred shape of elements literal ([{}]) does not match type ([{}])",
                list(shape.into_iter().rev().collect()),
                list(extents.iter().flatten().copied().collect())
            );
            return Err(self.error_at(start, message));
        }
        let parts = if part == element { 1 } else { 2 };
        let given = if shape.is_empty() && !scalars.is_empty() { 1 } else { count };
        if given.checked_mul(parts) != Some(scalars.len() as u64) {
            let message =
                format!("parsed {} elements, but type ('{ty}') expected {count}", scalars.len());
            return Err(self.error_at(start, message));
        }
        let bits: Result<Vec<_>> =
            scalars.into_iter().map(|scalar| self.literal_bits(scalar, part)).collect();
        let mask = crate::bits::low(u128::MAX, part.constant_width().unwrap_or(128));
        Ok(Attr::dense(ty, bits?.into_iter().map(|bits| bits & mask)))
    }

    /// One element or a nested list of them. Gives its shape, innermost extent first.
    fn elements(&mut self, into: &mut Vec<Literal>) -> Result<Vec<i64>> {
        if self.peek() == b'(' {
            self.list("()", "", |p| p.scalar().map(|part| into.push(part)))?;
            return Ok(Vec::new());
        } else if self.peek() != b'[' {
            into.push(self.scalar()?);
            return Ok(Vec::new());
        }
        let (mut shape, mut count) = (None, 0);
        self.list("[]", "", |p| {
            let inner = p.nested(|p| p.elements(into), |_| Summary::LEAF)?;
            count += 1;
            if *shape.get_or_insert_with(|| inner.clone()) != inner {
                return Err(p.error(
                    "tensor literal is invalid; ranks are not consistent between elements",
                ));
            }
            Ok(())
        })?;
        Ok([shape.unwrap_or_default(), vec![count]].concat())
    }

    fn dense_from_hex(&self, text: &[u8], ty: Type, count: u64, start: u32) -> Result<Attr> {
        let digits = text
            .strip_prefix(b"0x")
            .filter(|d| d.len() % 2 == 0 && d.iter().all(u8::is_ascii_hexdigit));
        let Some(digits) = digits else {
            return Err(
                self.error_at(start, "expected string containing hex digits starting with `0x`")
            );
        };
        let mut bytes: Vec<_> =
            digits.chunks(2).map(|pair| hex_digit(pair[0]) << 4 | hex_digit(pair[1])).collect();
        if ty.lane() == Type::I1 && bytes.len() as u64 == count.div_ceil(8) {
            bytes = (0..count as usize).map(|at| bytes[at / 8] >> (at % 8) & 1).collect();
        }
        let size = element_size(ty.lane());
        if bytes.len() != size && Some(bytes.len() as u64) != count.checked_mul(size as u64) {
            return Err(self.error_at(
                start,
                format_args!("elements hex data size is invalid for provided type: '{ty}'"),
            ));
        }
        Ok(Attr::dense_from_bytes(ty, &bytes))
    }
}
