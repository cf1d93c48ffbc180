//! Measures the text that types and attributes will print as, before anything prints or walks them.
//!
//! A record may be written as its name alone, and get its members earlier or later. So a short,
//! flat text can mean a type of any size and depth, which is only known when the text is read.

use rustc_hash::{FxHashMap, FxHashSet};

use crate::attrs::{Attr, Piece};
use crate::diagnostic::{Diagnostic, Result};
use crate::intern::Summary;
use crate::limits;
use crate::storage::{Ir, Op};
use crate::types::{Record, Type, TypeKind};

pub(crate) enum Excess {
    Depth,
    Size,
    ContainsItself(&'static Record),
}

impl Excess {
    #[cold]
    pub(crate) fn at(self, offset: u32) -> Diagnostic {
        let message = match self {
            Self::Depth => {
                format!("types and attributes nest more than {} deep", limits::TYPE_DEPTH)
            }
            Self::Size => {
                format!(
                    "types and attributes expand to more than {} MB of text",
                    limits::EXPANDED_BYTES >> 20
                )
            }
            Self::ContainsItself(record) => {
                format!("the record '{}' contains itself, and so has no size", record.name())
            }
        };
        limits::passed(offset, message)
    }
}

#[derive(Default)]
pub(crate) struct Meter {
    /// The bytes that may still be printed.
    room: u64,
    /// The records whose members are being measured, each with the indirections around it.
    open: FxHashMap<&'static Record, u16>,
    /// The sizes of records outside any other.
    sizes: FxHashMap<&'static Record, u64>,
    /// An attribute with an alias is printed once.
    aliased: FxHashSet<Attr>,
}

/// Whether a type or attribute can be shown in full in a message.
pub(crate) fn is_printable(piece: Piece) -> bool {
    Meter::for_source(0).piece(piece).is_ok()
}

impl Meter {
    pub(crate) fn for_source(bytes: usize) -> Self {
        Self {
            room: u64::from(limits::EXPANDED_BYTES) + limits::GROWTH * bytes as u64,
            ..Self::default()
        }
    }

    pub(crate) fn unit(&mut self, ir: &Ir) -> Result {
        ir.ops
            .keys()
            .try_for_each(|op| self.op(ir, op).map_err(|excess| excess.at(op.loc(ir).offset)))
    }

    fn op(&mut self, ir: &Ir, op: Op) -> Result<(), Excess> {
        for value in op.operands(ir).iter().copied().chain(op.results(ir)) {
            self.ty(value.ty(ir), 0, 0)?;
        }
        for block in op.regions(ir).iter().flat_map(|region| region.blocks(ir)) {
            for argument in block.arguments(ir) {
                self.ty(argument.ty(ir), 0, 0)?;
                self.location(argument.loc(ir).attr)?;
            }
        }
        op.attrs(ir).iter().try_for_each(|attr| self.attr(attr.value))?;
        self.location(op.loc(ir).attr)
    }

    #[inline]
    fn location(&mut self, location: Option<Attr>) -> Result<(), Excess> {
        let is_plain = |attr: &Attr| !attr.0.summary.has_record && attr.0.summary.depth == 1;
        location.filter(|attr| !is_plain(attr)).map_or(Ok(()), |attr| self.attr(attr))
    }

    #[inline]
    fn spend(&mut self, bytes: impl Into<u64>) -> Result<(), Excess> {
        self.room = self.room.checked_sub(bytes.into()).ok_or(Excess::Size)?;
        Ok(())
    }

    pub(crate) fn piece(&mut self, piece: Piece) -> Result<(), Excess> {
        match piece {
            Piece::Attr(attr) => self.attr(attr),
            Piece::Type(ty) => self.ty(ty, 0, 0),
            Piece::Text(text) => self.spend(text.len() as u64),
        }
    }

    #[inline]
    fn attr(&mut self, attr: Attr) -> Result<(), Excess> {
        let Summary { aliased, has_record, weight, .. } = attr.0.summary;
        if !aliased && !has_record {
            return self.spend(weight);
        } else if attr.kind().alias().is_some() && !self.aliased.insert(attr) {
            return self.spend(Summary::LEAF.weight);
        }
        let mut outcome = self.spend(attr.kind().own_weight());
        attr.kind().for_each_child(|child| {
            if outcome.is_ok() {
                outcome = self.piece(child);
            }
        });
        outcome
    }

    /// `depth` counts from the outermost record.
    #[inline]
    fn ty(&mut self, ty: Type, depth: u16, indirections: u16) -> Result<(), Excess> {
        match ty.0.summary {
            summary if depth + summary.depth > limits::TYPE_DEPTH => Err(Excess::Depth),
            Summary { has_record: false, weight, .. } => self.spend(weight),
            _ => self.with_records(ty, depth, indirections),
        }
    }

    fn with_records(&mut self, ty: Type, depth: u16, indirections: u16) -> Result<(), Excess> {
        use TypeKind::*;
        let mut outcome = self.spend(ty.kind().own_weight());
        let indirections = match *ty.kind() {
            Record(record) | LlvmNamed(record) => {
                return outcome.and(self.record(record, depth, indirections));
            }
            Array { .. } | Tuple(_) | LlvmArray { .. } | LlvmStruct { .. } => indirections,
            _ => indirections + 1,
        };
        ty.kind().for_each_child(|child| {
            if outcome.is_ok() {
                outcome = self.ty(child, depth + u16::from(depth > 0), indirections);
            }
        });
        outcome
    }

    /// Follows the printer: inside itself, a record is just its name.
    fn record(
        &mut self,
        record: &'static Record,
        depth: u16,
        indirections: u16,
    ) -> Result<(), Excess> {
        if let Some(&size) = self.sizes.get(record).filter(|_| depth == 0) {
            return self.spend(size);
        } else if let Some(&around) = self.open.get(record) {
            return if around == indirections {
                Err(Excess::ContainsItself(record))
            } else {
                Ok(())
            };
        }
        let room = self.room;
        self.open.insert(record, indirections);
        for member in record.len_params().iter().chain(record.fields()) {
            self.spend(member.name.len() as u64)?;
            self.ty(member.ty, depth + 1, indirections)?;
        }
        self.open.remove(record);
        if depth == 0 {
            self.sizes.insert(record, room - self.room);
        }
        Ok(())
    }
}
