//! How attributes and locations are written.

use std::fmt;

use super::Text;
use crate::attrs::{Attr, AttrKind, Location, NamedAttr, Piece};
use crate::attrs::{element_count, element_size, scalar_size, wrap};
use crate::bits;
use crate::def::{AttrRule, AttrSyntax};
use crate::enums::EnumDef;
use crate::expansion::is_printable;
use crate::float::Float;
use crate::parse::is_bare_word;
use crate::types::Type;

/// Dense elements beyond this many are written as a hexadecimal string.
const MOST_LISTED: u64 = 100;

impl Text {
    pub fn string(&mut self, bytes: &[u8]) -> &mut Self {
        self.out.push('"');
        for &byte in bytes {
            match byte {
                b'\\' => _ = self.write("\\\\"),
                b' '..=b'~' if byte != b'"' => self.out.push(char::from(byte)),
                _ => _ = self.write("\\").hex(byte),
            }
        }
        self.write("\"")
    }

    fn hex(&mut self, byte: u8) -> &mut Self {
        self.out.extend(
            [byte >> 4, byte & 15].map(|digit| char::from(b"0123456789ABCDEF"[usize::from(digit)])),
        );
        self
    }

    fn word_or_string(&mut self, name: &str) -> &mut Self {
        if is_bare_word(name) { self.write(name) } else { self.string(name.as_bytes()) }
    }

    pub fn symbol_name(&mut self, name: &str) -> &mut Self {
        self.write("@").word_or_string(name)
    }

    #[inline]
    pub fn attr(&mut self, attr: Attr) -> &mut Self {
        self.attr_eliding(attr, false)
    }

    /// With `elide`, `i64` and `f64` numbers go without their type.
    fn attr_eliding(&mut self, attr: Attr, elide: bool) -> &mut Self {
        if !(attr.0.summary.aliased && self.alias(Piece::Attr(attr))
            || self.aliases.is_collecting())
        {
            self.spell_attr(attr, elide);
        }
        self
    }

    /// A number or string without its type; anything else in full.
    pub fn untyped_attr(&mut self, attr: Attr) -> &mut Self {
        match *attr.kind() {
            AttrKind::Int(value, ty) => self.scalar(value as u128, ty),
            AttrKind::Float(value) => self.scalar(value.bits, Type::float(value.kind)),
            AttrKind::String(bytes, _) => self.string(bytes),
            _ => self.attr(attr),
        }
    }

    /// An attribute, written as its rule says.
    pub fn attr_as(&mut self, attr: Attr, rule: &AttrRule) -> &mut Self {
        match (rule.syntax, *attr.kind()) {
            (AttrSyntax::Number(_) | AttrSyntax::String, _) => self.untyped_attr(attr),
            (AttrSyntax::SymbolName, _) => self.symbol_name(attr.as_str().unwrap_or_default()),
            (AttrSyntax::Enum(_), AttrKind::Enum(def, value)) => self.enum_body(def, value),
            (AttrSyntax::Keyword(def, _), AttrKind::Int(value, _)) => {
                self.word_or_string(def.case(value as u32).unwrap_or_default())
            }
            (AttrSyntax::DenseArray(_), AttrKind::DenseArray(ty, items)) => {
                self.write("[").dense_array_items(ty, items).write("]")
            }
            _ => self.attr(attr),
        }
    }

    /// `name = value, flag`, without braces.
    pub fn entries<'a>(&mut self, entries: impl IntoIterator<Item = &'a NamedAttr>) -> &mut Self {
        self.join(", ", entries, |text, entry| match entry.value == Attr::UNIT {
            true => text.word_or_string(entry.name),
            false => text.word_or_string(entry.name).write(" = ").attr(entry.value),
        })
    }

    pub(super) fn spell_attr(&mut self, attr: Attr, elide: bool) {
        match *attr.kind() {
            AttrKind::Unit => self.write("unit"),
            AttrKind::Int(_, ty) if ty == Type::I1 || elide && ty == Type::I64 => {
                self.untyped_attr(attr)
            }
            AttrKind::Int(_, ty) => self.untyped_attr(attr).write(" : ").ty(ty),
            AttrKind::Float(value) => {
                let (start, ty) = (self.out.len(), Type::float(value.kind));
                let in_hex = self.untyped_attr(attr).out[start..].starts_with("0x");
                if elide && ty == Type::F64 && !in_hex { self } else { self.write(" : ").ty(ty) }
            }
            AttrKind::String(bytes, None) => self.string(bytes),
            AttrKind::String(bytes, Some(ty)) => self.string(bytes).write(" : ").ty(ty),
            AttrKind::Type(ty) => self.ty(ty),
            AttrKind::Array(items) => self
                .write("[")
                .join(", ", items, |text, &item| text.attr_eliding(item, true))
                .write("]"),
            AttrKind::Dict(entries) => self.write("{").entries(entries).write("}"),
            AttrKind::Symbol(path) => self.join("::", path, |text, name| text.symbol_name(name)),
            AttrKind::DenseArray(ty, []) => self.write("array<").ty(ty).write(">"),
            AttrKind::DenseArray(ty, items) => {
                self.write("array<").ty(ty).write(": ").dense_array_items(ty, items).write(">")
            }
            AttrKind::Dense(ty, bytes) => {
                self.write("dense<").dense(ty, bytes).write("> : ").ty(ty)
            }
            AttrKind::Enum(def, value) => match def.name.split_once('.') {
                Some((dialect, mnemonic)) if def.brackets.0 != "<" => {
                    self.write("#").write(dialect).write("<").write(mnemonic);
                    self.write(if def.brackets.0.is_empty() { " " } else { "" })
                        .enum_body(def, value)
                        .write(">")
                }
                _ => self.write("#").write(def.name).enum_body(def, value),
            },
            AttrKind::DataLayout(items) => {
                self.write("#dlti.dl_spec<");
                self.join(", ", items.chunks(2), |text, pair| {
                    text.attr(pair[0]).write(" = ").attr(pair[1])
                });
                self.write(">")
            }
            AttrKind::Distinct(id, inner) => {
                let next = self.distinct.len();
                let number = *self.distinct.entry(id).or_insert(next);
                self.write("distinct[").number(number).write("]<");
                if inner == Attr::UNIT { self } else { self.attr(inner) }.write(">")
            }
            AttrKind::Location(location) => self.write("loc(").spell_location(location).write(")"),
            AttrKind::Opaque(name, pieces) => {
                self.write(name).join("", pieces, |text, piece| match *piece {
                    Piece::Text(piece) => text.write(piece),
                    Piece::Attr(attr) => text.attr(attr),
                    Piece::Type(ty) => text.ty(ty),
                })
            }
        };
    }

    /// The value of an enumeration, in its brackets.
    pub fn enum_body(&mut self, def: &EnumDef, value: u32) -> &mut Self {
        self.write(def.brackets.0);
        if let Some(name) = def.case(value) {
            return self.write(name).write(def.brackets.1);
        }
        let mut rest = value;
        let set = def.cases.iter().filter(|&&(_, bits)| {
            let included = bits != 0 && rest & bits == bits;
            rest &= if included { !bits } else { !0 };
            included
        });
        self.join(def.separator.unwrap_or(""), set, |text, (name, _)| text.write(name))
            .write(def.brackets.1)
    }

    fn scalar(&mut self, bits: u128, ty: Type) -> &mut Self {
        match ty.as_float() {
            Some(kind) => {
                self.out +=
                    self.floats.entry(Float { kind, bits }).or_insert_with_key(Float::to_string)
            }
            None if ty == Type::I1 => _ = self.write(if bits & 1 == 1 { "true" } else { "false" }),
            None if ty.is_unsigned_int() => _ = self.number(bits),
            None => _ = self.number(wrap(bits as i128, ty)),
        }
        self
    }

    fn dense_array_items(&mut self, ty: Type, items: &[i64]) -> &mut Self {
        let bits = |item: i64| {
            if ty.as_float().is_some() { u128::from(item as u64) } else { item as u128 }
        };
        self.join(", ", items, |text, &item| text.scalar(bits(item), ty))
    }

    fn dense(&mut self, ty: Type, bytes: &[u8]) -> &mut Self {
        let (shape, element) = ty.as_shaped().unwrap_or((&[], ty));
        let count = element_count(ty).unwrap_or(0);
        if bytes.is_empty() {
            self
        } else if bytes.len() == element_size(element) {
            self.dense_part(&[], element, bytes)
        } else if count <= MOST_LISTED {
            self.dense_part(shape, element, bytes)
        } else if element == Type::I1 {
            let packed =
                bytes.chunks(8).map(|bits| bits.iter().rev().fold(0, |byte, bit| byte << 1 | bit));
            self.write("\"0x").join("", packed, Self::hex).write("\"")
        } else {
            self.write("\"0x").join("", bytes.iter().copied(), Self::hex).write("\"")
        }
    }

    fn dense_part(&mut self, shape: &[Option<i64>], element: Type, bytes: &[u8]) -> &mut Self {
        if let [Some(extent), inner @ ..] = shape {
            let rows = bytes.chunks(bytes.len() / *extent as usize);
            return self
                .write("[")
                .join(", ", rows, |text, row| text.dense_part(inner, element, row))
                .write("]");
        }
        let Some(part) = element.complex_part() else {
            return self.scalar(bits::from_bytes(bytes), element);
        };
        let parts = bytes.chunks(scalar_size(part)).map(bits::from_bytes);
        self.write("(").join(",", parts, |text, bits| text.scalar(bits, part)).write(")")
    }

    /// A location inside `loc(…)`, through its alias if it has one.
    pub(super) fn location(&mut self, attr: Attr) -> &mut Self {
        match attr.as_location() {
            Some(location) if !self.alias(Piece::Attr(attr)) => self.spell_location(location),
            _ => self,
        }
    }

    pub(super) fn spell_location(&mut self, location: Location) -> &mut Self {
        match location {
            Location::Unknown => self.write("unknown"),
            Location::File { name, start, end } => {
                self.string(name).write(":").number(start.0).write(":").number(start.1);
                match end {
                    _ if end == start => self,
                    (line, column) if line == start.0 => self.write(" to :").number(column),
                    (line, column) => self.write(" to ").number(line).write(":").number(column),
                }
            }
            Location::Name(name, None) => self.string(name),
            Location::Name(name, Some(inner)) => {
                self.string(name).write("(").location(inner).write(")")
            }
            Location::CallSite { callee, caller } => {
                self.write("callsite(").location(callee).write(" at ").location(caller).write(")")
            }
            Location::Fused { metadata, parts } => {
                self.write("fused")
                    .join("", metadata, |text, metadata| text.write("<").attr(metadata).write(">"));
                self.write("[").join(", ", parts.iter().copied(), Self::location).write("]")
            }
        }
    }
}

impl fmt::Display for Attr {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Text::new(f.alternate() || !is_printable(Piece::Attr(*self))).attr(*self).display(f)
    }
}
