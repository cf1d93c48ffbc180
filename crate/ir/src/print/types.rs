//! The output buffer, and how types are written.

use std::fmt;

use rustc_hash::FxHashMap;

use super::aliases::Aliases;
use crate::attrs::Piece;
use crate::expansion::is_printable;
use crate::types::{Extent, Field, Record, Signedness, Type, TypeKind};

/// Text in the making, with what is needed to write types and attributes into it.
#[derive(Default)]
pub struct Text {
    pub(super) out: String,
    pub(super) aliases: Aliases,
    pub(super) distinct: FxHashMap<u32, usize>,
    /// The records whose members are being written. Inside itself, a record is just its name.
    open: Vec<&'static Record>,
    /// The text of records that were written outside any other.
    records: FxHashMap<&'static Record, String>,
    /// The digits of the reals that were written, which take long to find.
    pub(super) floats: FxHashMap<crate::Float, String>,
    fold_records: bool,
}

impl Text {
    pub(super) fn new(fold_records: bool) -> Self {
        Self { fold_records, ..Self::default() }
    }

    #[inline]
    pub fn write(&mut self, text: &str) -> &mut Self {
        self.out.push_str(text);
        self
    }

    #[inline]
    pub fn number(&mut self, number: impl itoa::Integer) -> &mut Self {
        self.write(itoa::Buffer::new().format(number))
    }

    /// Writes items with `separator` between.
    #[inline]
    pub fn join<T>(
        &mut self,
        separator: &str,
        items: impl IntoIterator<Item = T>,
        mut item: impl FnMut(&mut Self, T) -> &mut Self,
    ) -> &mut Self {
        for (position, next) in items.into_iter().enumerate() {
            item(self.write(if position > 0 { separator } else { "" }), next);
        }
        self
    }

    #[inline]
    pub fn ty(&mut self, ty: Type) -> &mut Self {
        let summary = ty.0.summary;
        if let Some(text) = ty.0.text.get() {
            self.out.push_str(text);
        } else if summary.aliased && self.alias(Piece::Type(ty)) || self.aliases.is_collecting() {
        } else {
            let start = self.out.len();
            self.spell_type(ty);
            if !summary.aliased && !summary.has_record && summary.weight < 1000 {
                ty.0.text.get_or_init(|| self.out[start..].into());
            }
        }
        self
    }

    #[inline]
    pub fn types(&mut self, types: impl IntoIterator<Item = Type>) -> &mut Self {
        self.join(", ", types, Self::ty)
    }

    /// What follows an arrow: one type bare, unless it is a function's, and others in parentheses.
    #[inline]
    pub fn result_types(
        &mut self,
        mut types: impl ExactSizeIterator<Item = Type> + Clone,
    ) -> &mut Self {
        match types.clone().next() {
            Some(only) if types.len() == 1 && only.as_function().is_none() => self.ty(only),
            _ => self.write("(").types(&mut types).write(")"),
        }
    }

    #[inline]
    pub fn function_type(
        &mut self,
        inputs: impl IntoIterator<Item = Type>,
        results: impl ExactSizeIterator<Item = Type> + Clone,
    ) -> &mut Self {
        self.write("(").types(inputs).write(") -> ").result_types(results)
    }

    fn extent(&mut self, extent: Extent) -> &mut Self {
        match extent {
            Some(extent) => self.number(extent),
            None => self.write("?"),
        }
    }

    fn shaped(&mut self, name: &str, shape: &[Extent], element: Type) -> &mut Self {
        self.write(name).join("", shape, |text, &extent| text.extent(extent).write("x")).ty(element)
    }

    pub(super) fn spell_type(&mut self, ty: Type) {
        use TypeKind::*;
        let close = |volatile| if volatile { ", volatile>" } else { ">" };
        match *ty.kind() {
            Int { width, sign: Signedness::Signless } => self.write("i").number(width),
            Int { width, sign: Signedness::Signed } => self.write("si").number(width),
            Int { width, sign: Signedness::Unsigned } => self.write("ui").number(width),
            Index => self.write("index"),
            Float(kind) => self.write(kind.name()),
            Complex(part) => self.write("complex<").ty(part).write(">"),
            None => self.write("none"),
            Tuple(members) => self.write("tuple<").types(members.iter().copied()).write(">"),
            Function { inputs, results } => {
                self.function_type(inputs.iter().copied(), results.iter().copied())
            }
            Vector { shape, element } => self.shaped("vector<", shape, element).write(">"),
            Tensor { shape, element } => self.shaped("tensor<", shape, element).write(">"),
            Ref { to, volatile } => self.write("!fir.ref<").ty(to).write(close(volatile)),
            Ptr(to) => self.write("!fir.ptr<").ty(to).write(">"),
            Heap(to) => self.write("!fir.heap<").ty(to).write(">"),
            RawPtr(to) => self.write("!fir.llvm_ptr<").ty(to).write(">"),
            Box { of, polymorphic, volatile } => self
                .write(if polymorphic { "!fir.class<" } else { "!fir.box<" })
                .ty(of)
                .write(close(volatile)),
            BoxChar(kind) => self.write("!fir.boxchar<").number(kind).write(">"),
            BoxProc(of) => self.write("!fir.boxproc<").ty(of).write(">"),
            Char { kind, len: Some(1) } => self.write("!fir.char<").number(kind).write(">"),
            Char { kind, len } => {
                self.write("!fir.char<").number(kind).write(",").extent(len).write(">")
            }
            Logical(kind) => self.write("!fir.logical<").number(kind).write(">"),
            KindInt(kind) => self.write("!fir.int<").number(kind).write(">"),
            KindUnsigned(kind) => self.write("!fir.unsigned<").number(kind).write(">"),
            Array { shape: [], element } => self.write("!fir.array<*:").ty(element).write(">"),
            Array { shape, element } => self.shaped("!fir.array<", shape, element).write(">"),
            Record(record) => {
                self.write("!fir.type<").write(record.name()).members(record, Self::fir_members)
            }
            Shape(rank) => self.write("!fir.shape<").number(rank).write(">"),
            ShapeShift(rank) => self.write("!fir.shapeshift<").number(rank).write(">"),
            Shift(rank) => self.write("!fir.shift<").number(rank).write(">"),
            Slice(rank) => self.write("!fir.slice<").number(rank).write(">"),
            Field => self.write("!fir.field"),
            Len => self.write("!fir.len"),
            TypeDesc(of) => self.write("!fir.tdesc<").ty(of).write(">"),
            FirVector { len, element } => {
                self.write("!fir.vector<").number(len).write(":").ty(element).write(">")
            }
            Void => self.write("!fir.void"),
            DummyScope => self.write("!fir.dscope"),
            Expr { shape, element, polymorphic } => self
                .shaped("!hlfir.expr<", shape, element)
                .write(if polymorphic { "?>" } else { ">" }),
            Opaque(text) => self.write(text),
            LlvmPtr(_)
            | LlvmArray { .. }
            | LlvmStruct { .. }
            | LlvmNamed(_)
            | LlvmFunction { .. }
            | LlvmVoid => self.write("!llvm.").llvm_member(ty),
        };
    }

    /// A type inside an LLVM type, where `!llvm.` is left out.
    pub fn llvm_member(&mut self, ty: Type) -> &mut Self {
        match *ty.kind() {
            TypeKind::LlvmPtr(0) => self.write("ptr"),
            TypeKind::LlvmPtr(space) => self.write("ptr<").number(space).write(">"),
            TypeKind::LlvmVoid => self.write("void"),
            TypeKind::LlvmArray { len, element } => {
                self.write("array<").number(len).write(" x ").llvm_member(element).write(">")
            }
            TypeKind::LlvmStruct { fields, packed } => {
                self.write("struct<").struct_body(packed, fields.iter().copied()).write(">")
            }
            TypeKind::LlvmNamed(record) => self
                .write("struct<")
                .string(record.name().as_bytes())
                .members(record, Self::llvm_members),
            TypeKind::LlvmFunction { result, inputs, variadic } => {
                self.write("func<").llvm_member(result).write(" (");
                self.join(", ", inputs.iter().copied(), Self::llvm_member);
                self.write(if variadic && !inputs.is_empty() { ", " } else { "" });
                self.write(if variadic { "...)>" } else { ")>" })
            }
            _ => self.ty(ty),
        }
    }

    fn struct_body(&mut self, packed: bool, fields: impl Iterator<Item = Type>) -> &mut Self {
        self.write(if packed { "packed (" } else { "(" })
            .join(", ", fields, Self::llvm_member)
            .write(")")
    }

    /// What follows a record's name, up to and with its closing bracket.
    fn members(
        &mut self,
        record: &'static Record,
        spell: fn(&mut Self, &'static Record),
    ) -> &mut Self {
        let (outermost, start) = (self.open.is_empty(), self.out.len());
        if let Some(text) = self.records.get(record).filter(|_| outermost) {
            self.out.push_str(text);
        } else if !self.fold_records && !self.open.contains(&record) {
            self.open.push(record);
            spell(self, record);
            self.open.pop();
            if outermost {
                self.records.insert(record, self.out[start..].into());
            }
        }
        self.write(">")
    }

    fn fir_members(&mut self, record: &'static Record) {
        let mut list = |open, members: &[Field], close| {
            if !members.is_empty() {
                self.write(open).join(",", members, |text, field| {
                    text.write(field.name).write(":").ty(field.ty)
                });
                self.write(close);
            }
        };
        list("(", record.len_params(), ")");
        let (open, close) = if record.is_packed() { ("<{", "}>") } else { ("{", "}") };
        list(open, record.fields(), close);
    }

    fn llvm_members(&mut self, record: &'static Record) {
        match record.body() {
            Some(body) => {
                self.write(", ").struct_body(body.packed, body.fields.iter().map(|field| field.ty))
            }
            None => self.write(", opaque"),
        };
    }

    pub(super) fn display(&mut self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.out)
    }
}

/// The type as the IR writes it. With `{:#}`, or beyond the limits, a record is only its name.
impl fmt::Display for Type {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Text::new(f.alternate() || !is_printable(Piece::Type(*self))).ty(*self).display(f)
    }
}
