//! The types that start with `!`: aliases, and those of FIR, HLFIR and LLVM.

use std::sync::PoisonError;

use super::Parser;
use super::type_rules::{self, Broken};
use super::types::SeenRecord;
use crate::diagnostic::{Diagnostic, Result};
use crate::intern::{intern_list, intern_str};
use crate::registry::Coverage;
use crate::suggest::nearest;
use crate::types::{Field, Record, RecordBody, Type, TypeKind};

/// What may follow `!fir.` in a type.
pub const FIR_TYPES: [&str; 24] = [
    "array",
    "box",
    "boxchar",
    "boxproc",
    "char",
    "class",
    "dscope",
    "field",
    "heap",
    "int",
    "len",
    "llvm_ptr",
    "logical",
    "ptr",
    "ref",
    "shape",
    "shapeshift",
    "shift",
    "slice",
    "tdesc",
    "type",
    "unsigned",
    "vector",
    "void",
];

impl<'a> Parser<'a> {
    pub(super) fn dialect_type(&mut self) -> Result<Type> {
        let start = self.at;
        let name = self.sigil_name()?;
        let bracketed = self.peek() == b'<' && self.at == self.previous_end;
        let (dialect, mnemonic) = name.split_once('.').unwrap_or((name, ""));
        if mnemonic.is_empty() && !bracketed {
            let message = format_args!("undefined symbol alias id '{name}'");
            return self.type_aliases.get(name).copied().ok_or_else(|| self.unexpected(message));
        }
        let opening = self.at;
        let known = match (dialect, mnemonic) {
            ("fir", _) => self.fir_type(mnemonic),
            ("hlfir", "expr") => self.angled(Self::expr_type).map(Some),
            ("llvm", _) => self.llvm_type(mnemonic),
            _ => Ok(None),
        };
        if let Some(ty) = known.map_err(|error| self.unbalanced(start, opening).unwrap_or(error))? {
            return Ok(ty);
        }
        let fail = |message: String| self.error_at(start as u32, message);
        match self.registry.dialect(dialect).map(|dialect| dialect.coverage) {
            Some(Coverage::Complete) if dialect == "fir" => {
                let error = fail(format!("unknown fir type: {mnemonic}"));
                return Err(match nearest(mnemonic, FIR_TYPES) {
                    Some(near) => error.note(format_args!("did you mean '!fir.{near}'?")),
                    None => error,
                });
            }
            Some(Coverage::Complete) => {
                return Err(fail(format!("unknown  type `{mnemonic}` in dialect `{dialect}`")));
            }
            _ if bracketed => self.skip_brackets()?,
            _ => {}
        }
        self.check_registered(dialect, start, "type")?;
        Ok(self.opaque_type(start))
    }

    /// MLIR finds the end of a type before it looks inside, so a missing bracket comes first.
    #[cold]
    fn unbalanced(&self, start: usize, opening: usize) -> Option<Diagnostic> {
        let text = self.text.as_bytes().get(opening..).filter(|text| text.starts_with(b"<"))?;
        let mut open = Vec::new();
        for (at, &byte) in text.iter().enumerate() {
            match b">)]}".iter().position(|&closing| closing == byte) {
                // Quoted names can hold any bracket.
                _ if byte == b'"' => return None,
                None => open.extend(b"<([{".contains(&byte).then_some(byte)),
                Some(0) if text[at - 1] == b'-' => {}
                Some(kind) if open.last() != Some(&b"<([{"[kind]) => break,
                Some(_) if open.len() == 1 => return None,
                Some(_) => _ = open.pop(),
            }
        }
        let bracket = char::from(*open.last()?);
        let message = format_args!("unbalanced '{bracket}' character in pretty dialect name");
        Some(self.error_at(start as u32, message).note("this type is never closed"))
    }

    fn angled<T>(&mut self, read: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        self.expect("<")?;
        let inside = read(self)?;
        self.expect(">")?;
        Ok(inside)
    }

    pub(super) fn refuse(&self, offset: u32, broken: Broken) -> Result {
        broken.map_or(Ok(()), |(message, note)| Err(self.error_at(offset, message).note(note)))
    }

    fn fir_type(&mut self, mnemonic: &str) -> Result<Option<Type>> {
        let start = self.offset();
        let kind = match mnemonic {
            "ref" => {
                let (to, volatile) = self.angled(Self::maybe_volatile)?;
                TypeKind::Ref { to, volatile }
            }
            "box" | "class" => {
                let (of, volatile) = self.angled(Self::maybe_volatile)?;
                TypeKind::Box { of, polymorphic: mnemonic == "class", volatile }
            }
            "type" => return self.record_type().map(Some),
            "array" => self.angled(Self::array_type)?,
            "ptr" => TypeKind::Ptr(self.angled(Self::ty)?),
            "heap" => TypeKind::Heap(self.angled(Self::ty)?),
            "llvm_ptr" => TypeKind::RawPtr(self.angled(Self::ty)?),
            "boxproc" => TypeKind::BoxProc(self.angled(Self::ty)?),
            "tdesc" => TypeKind::TypeDesc(self.angled(Self::ty)?),
            "char" => self.angled(|p| {
                let kind = p.integer()?;
                let len = match p.eat(",") {
                    true if p.eat("?") => None,
                    true => Some(p.integer()?),
                    false => Some(1),
                };
                Ok(TypeKind::Char { kind, len })
            })?,
            "vector" => self.angled(|p| {
                Ok(TypeKind::FirVector { len: p.integer()?, element: p.colon_type()? })
            })?,
            "boxchar" => TypeKind::BoxChar(self.angled(Self::integer)?),
            "logical" => TypeKind::Logical(self.angled(Self::integer)?),
            "int" => TypeKind::KindInt(self.angled(Self::integer)?),
            "unsigned" => TypeKind::KindUnsigned(self.angled(Self::integer)?),
            "shape" => TypeKind::Shape(self.angled(Self::integer)?),
            "shapeshift" => TypeKind::ShapeShift(self.angled(Self::integer)?),
            "shift" => TypeKind::Shift(self.angled(Self::integer)?),
            "slice" => TypeKind::Slice(self.angled(Self::integer)?),
            "field" => TypeKind::Field,
            "len" => TypeKind::Len,
            "void" => TypeKind::Void,
            "dscope" => TypeKind::DummyScope,
            _ => return Ok(None),
        };
        self.refuse(start, type_rules::contents(&kind))?;
        Ok(Some(Type::new(kind)))
    }

    fn maybe_volatile(&mut self) -> Result<(Type, bool)> {
        let (ty, volatile) = (self.ty()?, self.eat(","));
        if volatile {
            self.expect("volatile")?;
        }
        Ok((ty, volatile))
    }

    fn array_type(&mut self) -> Result<TypeKind> {
        let (shape, element) = match self.eat("*") {
            true => (&[][..], self.colon_type()?),
            false => (self.extents()?, self.ty()?),
        };
        if self.peek() == b',' {
            return Err(self
                .error("firlab does not read arrays with a layout map")
                .note("Flang never emits one"));
        }
        Ok(TypeKind::Array { shape, element })
    }

    fn expr_type(&mut self) -> Result<Type> {
        let (shape, element) = (self.extents()?, self.ty()?);
        Ok(Type::new(TypeKind::Expr { shape, element, polymorphic: self.eat("?") }))
    }

    /// Reads the rest of a record after its name, unless the same bytes were read before.
    fn named_type(
        &mut self,
        key: &'a str,
        declare: impl FnOnce() -> (&'static Record, TypeKind),
        read_body: impl FnOnce(&mut Self, &'static Record) -> Result,
    ) -> Result<Type> {
        let rest = self.rest();
        let seen = self.seen.records.entry(key).or_insert_with(|| {
            let mut shared = self.seen.shared.lock().unwrap_or_else(PoisonError::into_inner);
            let (record, ty) = *shared.by_name.entry(key).or_insert_with(|| {
                let (record, kind) = declare();
                (record, Type::new(kind))
            });
            shared.bare.extend(rest.starts_with(b">").then_some(record));
            SeenRecord { record, ty, bodies: Default::default() }
        });
        let (record, ty) = (seen.record, seen.ty);
        if rest.starts_with(b">") {
            self.advance(1);
        } else if let Some(found) = seen.bodies.iter().position(|body| rest.starts_with(body)) {
            seen.bodies.swap(0, found);
            let length = seen.bodies[0].len();
            self.advance(length);
        } else {
            let start = self.at;
            read_body(self, record)?;
            self.expect(">")?;
            let bodies = &mut self.seen.records.get_mut(key).expect("a record seen above").bodies;
            bodies.truncate(7);
            bodies.insert(0, &rest[..self.previous_end - start]);
        }
        Ok(ty)
    }

    fn record_type(&mut self) -> Result<Type> {
        self.expect("<")?;
        let (start, name) = (self.offset(), self.word()?);
        let declare = || {
            let record = Record::declare(name);
            (record, TypeKind::Record(record))
        };
        self.named_type(name, declare, |p, record| {
            let len_params = p.members("()")?;
            let packed = p.eat("<");
            let body = RecordBody { len_params, fields: p.members("{}")?, packed };
            if packed {
                p.expect(">")?;
            }
            if body == RecordBody::default() {
                return Ok(());
            }
            p.refuse(start, type_rules::members(&body))?;
            let earlier = record.define(body.clone());
            if (&earlier.len_params, &earlier.fields) != (&body.len_params, &body.fields) {
                let error = p.error_at(start, "cannot redefine record type members");
                return Err(
                    error.note(format_args!("'{name}' was written earlier with other members"))
                );
            }
            Ok(())
        })
    }

    fn members(&mut self, brackets: &str) -> Result<Vec<Field>> {
        let mut members = Vec::new();
        if self.eat(&brackets[..1]) {
            self.separated(|p| {
                members.push(Field { name: intern_str(p.word()?), ty: p.colon_type()? });
                Ok(())
            })?;
            self.expect(&brackets[1..])?;
        }
        Ok(members)
    }

    /// A type inside an LLVM type, where `!llvm.` may be left out.
    pub fn llvm_member(&mut self) -> Result<Type> {
        if self.sees_type() {
            return self.ty();
        }
        let read = |p: &mut Self| {
            let (start, mnemonic) = (p.offset(), p.word()?);
            let ty = p.llvm_type(mnemonic)?;
            ty.ok_or_else(|| p.error_at(start, format_args!("unknown LLVM type: {mnemonic}")))
        };
        self.nested(read, |ty| ty.0.summary)
    }

    fn llvm_type(&mut self, mnemonic: &str) -> Result<Option<Type>> {
        let kind = match mnemonic {
            "ptr" if self.peek() == b'<' => TypeKind::LlvmPtr(self.angled(Self::integer)?),
            "ptr" => TypeKind::LlvmPtr(0),
            "void" => TypeKind::LlvmVoid,
            "array" => self.angled(|p| match *p.extents()? {
                [Some(len)] => {
                    Ok(TypeKind::LlvmArray { len: len as u64, element: p.llvm_member()? })
                }
                _ => Err(p.error("expected ? x <type>")),
            })?,
            "func" => self.angled(|p| {
                let (result, mut inputs, mut variadic) = (p.llvm_member()?, Vec::new(), false);
                p.list("()", "", |p| {
                    variadic = p.eat("...");
                    if variadic { Ok(()) } else { p.llvm_member().map(|ty| inputs.push(ty)) }
                })?;
                Ok(TypeKind::LlvmFunction { result, inputs: intern_list(&inputs), variadic })
            })?,
            "struct" if self.rest().starts_with(b"<\"") => return self.named_struct().map(Some),
            "struct" => {
                let (packed, fields) = self.angled(Self::struct_body)?;
                TypeKind::LlvmStruct { fields: intern_list(&fields), packed }
            }
            _ => return Ok(None),
        };
        Ok(Some(Type::new(kind)))
    }

    fn struct_body(&mut self) -> Result<(bool, Vec<Type>)> {
        let (packed, mut fields) = (self.eat("packed"), Vec::new());
        self.list("()", "", |p| p.llvm_member().map(|ty| fields.push(ty)))?;
        Ok((packed, fields))
    }

    fn named_struct(&mut self) -> Result<Type> {
        self.advance(1);
        let start = self.at;
        let name = self.eat_string()?.unwrap_or_default();
        let declare = || {
            let record = Record::declare(&String::from_utf8_lossy(&name));
            (record, TypeKind::LlvmNamed(record))
        };
        self.named_type(&self.text[start..self.previous_end], declare, |p, record| {
            p.expect(",")?;
            if p.eat("opaque") {
                return Ok(());
            }
            let (packed, types) = p.struct_body()?;
            let fields = types.into_iter().map(|ty| Field { name: "", ty }).collect();
            let body = RecordBody { len_params: Vec::new(), fields, packed };
            if *record.define(body.clone()) != body {
                return Err(
                    p.error_at(start as u32, "identified type already used with a different body")
                );
            }
            Ok(())
        })
    }
}
