//! Builtin types, lists of types, and the short cuts that make large modules quick to read.

use std::sync::{Arc, Mutex};

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::Parser;
use crate::diagnostic::Result;
use crate::expansion::Excess;
use crate::intern::{Summary, intern_list, intern_str};
use crate::limits;
use crate::types::{Extent, FloatKind, Record, Signedness, Type, TypeKind};

/// The longest text that is looked up whole.
const SHORT: usize = 160;

/// Text that was read before. The same text always means the same type.
#[derive(Default)]
pub(super) struct Seen<'a> {
    pub short: FxHashMap<&'a [u8], Type>,
    /// By name, for FIR records and, with its quotes, for LLVM structs.
    pub records: FxHashMap<&'a str, SeenRecord<'a>>,
    pub shared: Arc<Mutex<SharedRecords<'a>>>,
}

/// What the parsers of one text must agree on.
#[derive(Default)]
pub(super) struct SharedRecords<'a> {
    pub by_name: FxHashMap<&'a str, (&'static Record, Type)>,
    /// Those that a parser first met as a name alone.
    pub bare: Vec<&'static Record>,
}

impl SharedRecords<'_> {
    /// Whether a parser may have needed members that another one was to read.
    pub fn depends_on_order(&self) -> bool {
        self.bare.iter().any(|record| record.body().is_some())
    }
}

pub(super) struct SeenRecord<'a> {
    pub record: &'static Record,
    pub ty: Type,
    /// Ways in which its body was written. A recursive record's depends on those around it.
    pub bodies: SmallVec<[&'a [u8]; 4]>,
}

fn int_type(word: &str) -> Option<(Signedness, &str)> {
    let signs =
        [("i", Signedness::Signless), ("si", Signedness::Signed), ("ui", Signedness::Unsigned)];
    let (sign, digits) =
        signs.iter().find_map(|&(prefix, sign)| Some((sign, word.strip_prefix(prefix)?)))?;
    (!digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit()))
        .then_some((sign, digits))
}

fn float_kind(word: &str) -> Option<FloatKind> {
    FloatKind::ALL.into_iter().find(|kind| kind.name() == word)
}

impl<'a> Parser<'a> {
    pub fn sees_type(&self) -> bool {
        let word = self.peek_word();
        matches!(self.peek(), b'!' | b'(')
            || matches!(
                word,
                "index" | "none" | "complex" | "tuple" | "vector" | "tensor" | "memref"
            )
            || int_type(word).is_some()
            || float_kind(word).is_some()
    }

    #[inline]
    pub fn ty(&mut self) -> Result<Type> {
        if self.peek() != b'!' {
            return self.builtin_type();
        }
        let short = self.short_type();
        if let Some(&ty) = short.and_then(|text| self.seen.short.get(text)) {
            self.advance(short.map_or(0, <[u8]>::len));
            return Ok(ty);
        }
        let start = self.at;
        let ty = self.nested(Self::dialect_type, |ty| ty.0.summary)?;
        if let Some(text) = short.filter(|text| start + text.len() == self.previous_end) {
            self.seen.short.insert(text, ty);
        }
        Ok(ty)
    }

    /// The text of the `!name<…>` that is next, if its brackets close soon.
    #[inline]
    fn short_type(&self) -> Option<&'a [u8]> {
        let (rest, name) = (self.rest(), self.sigil_length());
        if rest.get(name) != Some(&b'<') {
            return Some(&rest[..name]).filter(|_| self.byte(self.at + name + 1) != b'<');
        }
        let mut depth = 0;
        for (at, &byte) in rest.iter().enumerate().take(SHORT).skip(name) {
            depth += i32::from(byte == b'<') - i32::from(byte == b'>' && rest[at - 1] != b'-');
            if depth == 0 {
                return Some(&rest[..=at]);
            }
        }
        None
    }

    /// Reads something that may contain others of its kind, within the limits on depth and size.
    pub(super) fn nested<T>(
        &mut self,
        read: impl FnOnce(&mut Self) -> Result<T>,
        summary: impl FnOnce(&T) -> Summary,
    ) -> Result<T> {
        let start = self.offset();
        if self.type_depth >= limits::TYPE_DEPTH {
            return Err(Excess::Depth.at(start));
        }
        self.type_depth += 1;
        let found = read(self)?;
        self.type_depth -= 1;
        match summary(&found) {
            Summary { depth, .. } if depth > limits::TYPE_DEPTH => Err(Excess::Depth.at(start)),
            Summary { weight, .. } if weight > limits::EXPANDED_BYTES => {
                Err(Excess::Size.at(start))
            }
            _ => Ok(found),
        }
    }

    fn builtin_type(&mut self) -> Result<Type> {
        let word = self.peek_word();
        let kind = match word {
            "index" => TypeKind::Index,
            "none" => TypeKind::None,
            "complex" | "tuple" | "vector" | "tensor" | "memref" | "" => {
                return self.nested(Self::composite_type, |ty| ty.0.summary);
            }
            _ => match (int_type(word), float_kind(word)) {
                (Some((sign, digits)), _) => match digits.parse() {
                    Ok(width) if width < 1 << 24 => TypeKind::Int { width, sign },
                    Ok(_) => return Err(self.error("integer bitwidth is limited to 16777215 bits")),
                    Err(_) => return Err(self.error("invalid integer width")),
                },
                (_, Some(kind)) => TypeKind::Float(kind),
                _ => return Err(self.unexpected("expected non-function type")),
            },
        };
        self.advance(word.len());
        Ok(Type::new(kind))
    }

    fn composite_type(&mut self) -> Result<Type> {
        let (start, mut types) = (self.at, Vec::new());
        if self.peek() == b'(' {
            let mut results = Vec::new();
            self.parenthesized_types(&mut types)?;
            self.expect_or("->", "expected '->' in function type")?;
            self.result_types(&mut results)?;
            return Ok(Type::function(&types, &results));
        }
        let name = self.eat_word().ok_or_else(|| self.unexpected("expected non-function type"))?;
        if name == "memref" {
            self.skip_brackets()?;
            return Ok(self.opaque_type(start));
        }
        self.expect_or("<", format_args!("expected '<' in {name} type"))?;
        let inner = self.offset();
        let ty = match name {
            "tuple" if self.peek() == b'>' => Type::tuple(&[]),
            "tuple" => self.types(&mut types).map(|()| Type::tuple(&types))?,
            "complex" => match self.ty()? {
                part if part.as_float().is_some() || part.int_width().is_some() => {
                    Type::complex(part)
                }
                _ => return Err(self.error_at(inner, "invalid element type for complex")),
            },
            "vector" => {
                let (shape, element) = (self.extents()?, self.ty()?);
                self.refuse(inner, super::type_rules::lane(element))?;
                Type::new(TypeKind::Vector { shape, element })
            }
            _ => Type::new(TypeKind::Tensor { shape: self.extents()?, element: self.ty()? }),
        };
        self.expect_or(">", format_args!("expected '>' in {name} type"))?;
        Ok(ty)
    }

    /// The text from `start` to here, as a type.
    pub(super) fn opaque_type(&self, start: usize) -> Type {
        Type::new(TypeKind::Opaque(intern_str(&self.text[start..self.previous_end])))
    }

    /// `10x?x`, up to the element type.
    pub(super) fn extents(&mut self) -> Result<&'static [Extent]> {
        let (first, mut shape) = (self.offset(), SmallVec::<[Extent; 4]>::new());
        loop {
            let (start, digits) = (self.offset(), self.run(0, |byte| byte.is_ascii_digit()));
            if digits > 0 {
                let extent = self.take(digits).parse();
                shape.push(Some(extent.map_err(|_| self.error_at(start, "invalid dimension"))?));
            } else if self.eat("?") {
                shape.push(None);
            } else {
                let count =
                    shape.iter().flatten().try_fold(1_i64, |count, &it| count.checked_mul(it));
                return match count.is_some() || shape.contains(&Some(0)) {
                    true => Ok(intern_list(&shape)),
                    false => Err(limits::passed(
                        first,
                        "these extents multiply to more than 2^63 elements",
                    )),
                };
            }
            if shape.len() > limits::RANK {
                let message = format_args!("this type has more than {} dimensions", limits::RANK);
                return Err(limits::passed(first, message));
            }
            if self.peek() != b'x' {
                return Err(self.unexpected("expected 'x' in dimension list"));
            }
            self.advance(1);
        }
    }

    pub fn colon_type(&mut self) -> Result<Type> {
        self.expect(":")?;
        self.ty()
    }

    /// One or more types with commas between.
    #[inline]
    pub fn types(&mut self, into: &mut Vec<Type>) -> Result {
        self.separated(|p| p.ty().map(|ty| into.push(ty)))
    }

    #[inline]
    pub fn parenthesized_types(&mut self, into: &mut Vec<Type>) -> Result {
        self.list("()", "", |p| p.ty().map(|ty| into.push(ty)))
    }

    /// What follows an arrow: one type, or any number in parentheses.
    #[inline]
    pub fn result_types(&mut self, into: &mut Vec<Type>) -> Result {
        if self.peek() == b'(' {
            self.parenthesized_types(into)
        } else {
            self.ty().map(|ty| into.push(ty))
        }
    }

    /// The inputs and results of a function type.
    pub fn function_type(&mut self) -> Result<(&'static [Type], &'static [Type])> {
        let (start, ty) = (self.offset(), self.ty()?);
        ty.as_function().ok_or_else(|| {
            let message = format!(
                "invalid kind of type specified: expected builtin.function, but found '{ty}'"
            );
            self.op_error(start, message)
        })
    }
}
