//! Builtin attributes and attribute dictionaries.

use std::sync::atomic::{AtomicU32, Ordering};

use super::Parser;
use super::lexer::Number;
use crate::attrs::{Attr, AttrKind, NamedAttr};
use crate::def::OpDef;
use crate::diagnostic::Result;
use crate::float::Float;
use crate::intern::{intern_list, intern_str};
use crate::types::{FloatKind, Signedness, Type, TypeKind};

/// A number with its sign and place, as written.
#[derive(Clone, Copy)]
pub(super) struct Literal {
    pub offset: u32,
    pub negative: bool,
    pub number: Number,
}

impl Attr {
    /// An attribute that equals no other.
    pub fn distinct(inner: Self) -> Self {
        static NEXT: AtomicU32 = AtomicU32::new(0);
        Self::new(AttrKind::Distinct(NEXT.fetch_add(1, Ordering::Relaxed), inner))
    }
}

impl Parser<'_> {
    pub fn attr(&mut self) -> Result<Attr> {
        match self.peek() {
            b'0'..=b'9' | b'-' => {
                let literal = self.literal()?;
                let ty = match literal.number {
                    _ if self.eat(":") => self.ty()?,
                    Number::Int { .. } => Type::I64,
                    Number::Float(_) => Type::F64,
                };
                self.number_attr(literal, ty)
            }
            b'"' => {
                let bytes = intern_list(&self.eat_string()?.unwrap_or_default());
                let ty = self.eat(":").then(|| self.ty()).transpose()?;
                Ok(Attr::new(AttrKind::String(bytes, ty.filter(|&ty| ty != Type::NONE))))
            }
            b'@' => self.symbol_attr(),
            _ if self.sees_type() => self.ty().map(Attr::of_type),
            _ => self.nested(Self::composite_attr, |attr| attr.0.summary),
        }
    }

    /// An attribute whose type is known, so that a number is written without one.
    pub fn attr_of_type(&mut self, ty: Type) -> Result<Attr> {
        if !self.peek().is_ascii_digit() && self.peek() != b'-' {
            return self.attr();
        }
        let literal = self.literal()?;
        self.number_attr(literal, ty)
    }

    fn composite_attr(&mut self) -> Result<Attr> {
        match self.peek() {
            b'#' => return self.dialect_attr(),
            b'[' => {
                let mut items = Vec::new();
                self.list("[]", "", |p| p.attr().map(|item| items.push(item)))?;
                return Ok(Attr::array(&items));
            }
            b'{' => {
                let mut entries = Vec::new();
                self.entries(None, &mut entries)?;
                return Ok(Attr::dict(&mut entries));
            }
            _ => {}
        }
        let word = self.peek_word();
        let read = match word {
            "true" => |_: &mut Self| Ok(Attr::bool(true)),
            "false" => |_: &mut Self| Ok(Attr::bool(false)),
            "unit" => |_: &mut Self| Ok(Attr::UNIT),
            "array" => Self::dense_array,
            "dense" => Self::dense,
            "distinct" => Self::distinct,
            "loc" => Self::parenthesized_location,
            "affine_map" => |p: &mut Self| p.verbatim_attr("affine_map"),
            "affine_set" => |p: &mut Self| p.verbatim_attr("affine_set"),
            "strided" => |p: &mut Self| p.verbatim_attr("strided"),
            _ => return Err(self.unexpected("expected attribute value")),
        };
        self.advance(word.len());
        read(self)
    }

    fn symbol_attr(&mut self) -> Result<Attr> {
        let mut path = smallvec::SmallVec::<[_; 2]>::new();
        path.push(self.symbol_name()?);
        while self.eat("::") {
            let message = "expected nested symbol reference identifier";
            path.push(self.eat_symbol_name()?.ok_or_else(|| self.error(message))?);
        }
        Ok(Attr::new(AttrKind::Symbol(intern_list(&path))))
    }

    fn distinct(&mut self) -> Result<Attr> {
        self.expect_or("[", "expected '[' after 'distinct'")?;
        let (start, id) = (self.offset(), self.integer()?);
        self.expect_or("]", "expected ']' to close distinct ID")?;
        self.expect_or("<", "expected '<' after distinct ID")?;
        let inner = if self.peek() == b'>' { Attr::UNIT } else { self.attr()? };
        self.expect_or(">", "expected '>' to close distinct attribute")?;
        let attr = *self.distinct.entry(id).or_insert_with(|| Attr::distinct(inner));
        match *attr.kind() {
            AttrKind::Distinct(_, earlier) if earlier != inner => Err(self.error_at(
                start,
                format_args!("referenced attribute does not match previous definition: {earlier}"),
            )),
            _ => Ok(attr),
        }
    }

    pub(super) fn literal(&mut self) -> Result<Literal> {
        let (negative, offset) = (self.eat("-"), self.offset());
        let message = "expected constant integer or floating point value";
        Ok(Literal {
            offset,
            negative,
            number: self.number().ok_or_else(|| self.unexpected(message))?,
        })
    }

    fn number_attr(&self, literal: Literal, ty: Type) -> Result<Attr> {
        let bits = self.literal_bits(literal, ty)?;
        Ok(match ty.as_float() {
            Some(kind) => Attr::float(Float { kind, bits }),
            None => Attr::int(bits as i128, ty),
        })
    }

    /// The bits of a number as a value of an integer, `index` or floating-point type.
    pub(super) fn literal_bits(&self, literal: Literal, ty: Type) -> Result<u128> {
        let Literal { offset, negative, number } = literal;
        let fail = |message: &str| Err(self.error_at(offset, message));
        let (magnitude, width) = match (number, ty.as_float(), ty.constant_width()) {
            (_, Some(kind), _) => return self.float_bits(literal, kind),
            (Number::Float(_), ..) => {
                return Err(self
                    .error("floating point value not valid for specified type")
                    .note(format_args!("{ty:#} is not a floating-point type")));
            }
            (_, _, None) => return fail("integer literal not valid for specified type"),
            (Number::Int { magnitude, .. }, _, Some(width)) => (magnitude, width.min(128)),
        };
        if negative && ty.is_unsigned_int() {
            return fail("negative integer literal not valid for unsigned integer type");
        }
        let signed = ty == Type::INDEX
            || matches!(ty.kind(), TypeKind::Int { sign: Signedness::Signed, .. });
        let all = crate::bits::low(u128::MAX, width);
        match magnitude {
            Some(0) if !negative => Ok(0),
            Some(magnitude) if negative && magnitude != 0 && magnitude <= all / 2 + 1 => {
                Ok(magnitude.wrapping_neg())
            }
            Some(magnitude) if !negative && magnitude <= if signed { all / 2 } else { all } => {
                Ok(magnitude)
            }
            _ => fail("integer constant out of range for attribute"),
        }
    }

    fn float_bits(&self, literal: Literal, kind: FloatKind) -> Result<u128> {
        let fail = |message: &str| self.error_at(literal.offset, message);
        match literal.number {
            Number::Float(_) if self.options.exact_floats && kind.bits() > 64 => {
                let rest = &self.text[literal.offset as usize..];
                let mut digits =
                    rest.split(|c| !matches!(c, '0'..='9' | '.' | 'e' | 'E' | '+' | '-'));
                let value = digits.next().and_then(|digits| Float::parse(digits, kind));
                let value = value.ok_or_else(|| fail("malformed floating point value"))?;
                Ok(if literal.negative { -value } else { value }.bits)
            }
            Number::Float(value) => {
                Ok(Float::from_f64(if literal.negative { -value } else { value }, kind).bits)
            }
            Number::Int { hex: false, .. } => {
                Err(fail("unexpected decimal integer literal for a floating point value").note_at(
                    crate::Loc::at(literal.offset),
                    "add a trailing dot to make the literal a float",
                ))
            }
            _ if literal.negative => {
                Err(fail("hexadecimal float literal should not have a leading minus"))
            }
            Number::Int { magnitude, .. } => magnitude
                .filter(|bits| bits.unbounded_shr(kind.bits()) == 0)
                .ok_or_else(|| fail("hexadecimal float constant out of range for type")),
        }
    }

    /// `{name = value, flag}`, added to `into`.
    pub(super) fn entries(
        &mut self,
        def: Option<&OpDef>,
        into: &mut (impl Extend<NamedAttr> + std::ops::Deref<Target = [NamedAttr]>),
    ) -> Result {
        let mut many = rustc_hash::FxHashSet::default();
        let before = into.len();
        self.list("{}", " in attribute dictionary", |p| {
            let start = p.offset();
            let name = match p.eat_word() {
                Some(word) => def
                    .and_then(|def| def.attr_slot(word))
                    .map_or_else(|| intern_str(word), |slot| slot.key),
                None => {
                    p.eat_quoted_name()?.ok_or_else(|| p.unexpected("expected attribute name"))?
                }
            };
            // A short dictionary is searched; past that, a set keeps the time linear.
            let mut early = into.iter().take(before + 16);
            let earlier = early.position(|entry| entry.name == name);
            if name.is_empty() {
                return Err(p.error_at(start, "expected valid attribute name"));
            } else if earlier.is_some_and(|position| position < before) {
                return Err(p.op_error(
                    start,
                    format_args!("attribute '{name}' occurs more than once in the attribute list"),
                ));
            } else if earlier.is_some() || into.len() >= before + 16 && !many.insert(name) {
                return Err(p.error_at(
                    start,
                    format_args!("duplicate key '{name}' in dictionary attribute"),
                ));
            }
            into.extend([NamedAttr {
                name,
                value: if p.eat("=") { p.attr()? } else { Attr::UNIT },
            }]);
            Ok(())
        })
    }
}
