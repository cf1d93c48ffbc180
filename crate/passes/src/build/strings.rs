//! Strings: lengths, copies, padding, concatenation and comparison.

use firlab_abi::FirType;
use firlab_dialects::{arith, fir, llvm};
use firlab_ir::{Attr, Ir, Type, TypeKind, Value};

use super::{Builder, Entity};

/// A scalar string in memory.
#[derive(Clone, Copy, Debug)]
pub struct Chars {
    pub address: Value,
    /// In characters.
    pub length: Value,
}

/// The kind of the characters that a value holds or points to.
fn kind_of(ir: &Ir, value: Value) -> u32 {
    value.ty(ir).element().as_char().map_or(1, |(kind, _)| kind)
}

impl Builder<'_> {
    fn character_bytes(&self, string: Value) -> u32 {
        self.target.kinds.character_bits(kind_of(self, string)) / 8
    }

    pub(super) fn new_unboxchar(&mut self, boxed: Value) -> Chars {
        let parts =
            fir::UnboxChar::draft(Type::reference(boxed.ty(self).element()), Type::INDEX, boxed)
                .insert(self);
        Chars { address: parts.address(self), length: parts.length(self) }
    }

    /// The parts of a `!fir.boxchar`; those that went in, if it was just made.
    pub fn unboxchar(&mut self, boxed: Value) -> Chars {
        match boxed.defined_by::<fir::EmboxChar>(self) {
            Some(made) => Chars { address: made.memref(self), length: made.length(self) },
            None => self.new_unboxchar(boxed),
        }
    }

    /// The same, with the length that a variable's declaration states.
    pub(super) fn unboxchar_declared(&mut self, boxed: Value) -> Chars {
        let chars = self.unboxchar(boxed);
        let stated =
            boxed.variable(self).and_then(|variable| variable.lengths(self).first().copied());
        Chars { length: stated.unwrap_or(chars.length), ..chars }
    }

    pub fn boxchar(&mut self, Chars { address, length }: Chars) -> Value {
        fir::EmboxChar::draft(Type::new(TypeKind::BoxChar(kind_of(self, address))), address, length)
            .value(self)
    }

    /// The length of the strings that a descriptor describes.
    pub fn boxed_length(&mut self, boxed: Value) -> Value {
        let bytes = fir::BoxEleSize::draft(Type::INDEX, boxed).value(self);
        match self.character_bytes(boxed) {
            1 => bytes,
            width => {
                let width = self.index(width);
                self.binary::<arith::DivSI>(bytes, width)
            }
        }
    }

    /// The address of one character, counted from 0.
    pub fn character_at(&mut self, string: Value, offset: Value) -> Value {
        let (ty, single) = (string.ty(self), Type::character(kind_of(self, string), Some(1)));
        let length = ty.unwrap_ref().as_char().and_then(|(_, length)| length);
        let like = |to| Type::reference(to).with_volatility(ty.is_volatile());
        let array = self.convert(string, like(Type::array(&[length], single)));
        self.coordinate(like(single), array, &[offset])
    }

    /// The address, as a `ty`, at which a substring from this position on starts.
    pub fn substring_start(&mut self, string: Value, first: Value, ty: Type) -> Value {
        let offset = self.decrement(first);
        let start = self.character_at(string, offset);
        self.convert(start, ty)
    }

    /// Room for a string, on the stack and here.
    pub fn string_temporary(&mut self, kind: u32, length: Value) -> Chars {
        let known = length.constant_int(self).and_then(|length| length.try_into().ok());
        let lengths = if known.is_some() { &[][..] } else { &[length] };
        Chars {
            address: self.alloca(Type::character(kind, known), ".chrtmp", &[], lengths),
            length,
        }
    }

    pub fn copy_characters(&mut self, to: Value, from: Value, count: Value) {
        let (width, count) =
            (self.int(self.character_bytes(from), Type::I64), self.convert(count, Type::I64));
        let bytes = self.multiply(width, count);
        let volatile = to.ty(self).is_volatile() || from.ty(self).is_volatile();
        let [to, from] = [to, from].map(|address| self.convert(address, Type::LLVM_PTR));
        llvm::Memmove::draft(to, from, bytes).attr("isVolatile", Attr::bool(volatile)).insert(self);
    }

    /// Fills the characters from `first` to `last`, counted from 0, with blanks.
    fn pad(&mut self, string: Value, first: Value, last: Value) {
        let empty = self.undefined(Type::character(kind_of(self, string), Some(1)));
        let space = self.int(b' ', Type::int(8 * self.character_bytes(string)));
        let blank = self.with_member(empty, 0, space);
        self.count(first, last, |b, offset| {
            let address = b.character_at(string, offset);
            b.store(blank, address);
        });
    }

    /// Fortran's assignment of strings: cut, or padded with blanks.
    pub fn assign_string(&mut self, to: Chars, from: Chars) {
        let known = |chars: Chars| {
            chars.address.ty(self).element().as_char().and_then(|(_, length)| length)
        };
        let same = known(to).filter(|_| known(to) == known(from));
        if same == Some(1) {
            let character = self.load_if_address(from.address);
            return self.store(character, to.address);
        } else if to.length == from.length && to.length.constant_int(self) == Some(1) {
            let single = |b: &mut Self, address: Value| {
                let ty = Type::reference(Type::character(kind_of(b, address), Some(1)));
                b.convert(address, ty.with_volatility(address.ty(b).is_volatile()))
            };
            let source = single(self, from.address);
            let (character, target) = (self.load(source), single(self, to.address));
            return self.store(character, target);
        } else if same.is_some() || to.length == from.length {
            return self.copy_characters(to.address, from.address, to.length);
        }
        let (room, given) = (self.to_index(to.length), self.to_index(from.length));
        let count = self.pick("slt", room, given);
        self.copy_characters(to.address, from.address, count);
        let last = self.decrement(to.length);
        self.pad(to.address, count, last);
    }

    pub fn concatenate(&mut self, left: Chars, right: Chars) -> Chars {
        let (start, more) = (self.to_index(left.length), self.to_index(right.length));
        let length = self.add(start, more);
        let joined = self.string_temporary(kind_of(self, right.address), length);
        self.copy_characters(joined.address, left.address, start);
        let last = self.decrement(length);
        self.count(start, last, |b, offset| {
            let within = b.subtract(offset, start);
            let source = b.character_at(right.address, within);
            let (character, address) = (b.load(source), b.character_at(joined.address, offset));
            b.store(character, address);
        });
        joined
    }

    /// Compares two strings through the runtime, with a predicate such as `slt`.
    pub fn compare_strings(&mut self, predicate: &str, lhs: Chars, rhs: Chars) -> Value {
        let entry = format!("CharacterCompareScalar{}", kind_of(self, lhs.address));
        let order = self.call_runtime(&entry, &[lhs.address, rhs.address, lhs.length, rhs.length]);
        let zero = self.int(0, Type::I32);
        self.compare(predicate, order.result(self), zero)
    }
}
