//! Locations, metadata and long tuples are written once, as `#loc3 = …`, and then by that name.
//!
//! Aliases are ordered by how deeply others nest in them, so each is defined before its uses. Those
//! that only ops' own locations need come after the module.

use indexmap::IndexMap;
use rustc_hash::{FxBuildHasher, FxHashMap};

use super::Text;
use crate::attrs::Piece;
use crate::module::Module;

pub(super) fn may_need_any(module: &Module) -> bool {
    module.units.iter().chain([&module.header]).any(|ir| {
        ir.attrs.iter().any(|attr| attr.value.0.summary.aliased)
            || ir.values.values().any(|value| value.ty.0.summary.aliased)
    })
}

#[derive(Clone)]
struct Entry {
    stem: Option<&'static str>,
    /// 0 if neither it nor anything inside it has an alias.
    depth: u32,
    deferred: bool,
    number: u32,
}

#[derive(Clone, Default)]
pub(super) struct Aliases {
    entries: IndexMap<Piece, Entry, FxBuildHasher>,
    collecting: bool,
}

fn for_each_child(piece: Piece, mut visit: impl FnMut(Piece)) {
    match piece {
        Piece::Attr(attr) => attr.kind().for_each_child(visit),
        Piece::Type(ty) => ty.kind().for_each_child(|ty| visit(Piece::Type(ty))),
        Piece::Text(_) => {}
    }
}

impl Aliases {
    pub(super) fn collecting() -> Self {
        Self { collecting: true, ..Self::default() }
    }

    #[inline]
    pub(super) fn is_collecting(&self) -> bool {
        self.collecting
    }

    /// Notes something that will be written, and gives its depth.
    pub(super) fn visit(&mut self, piece: Piece, deferred: bool) -> u32 {
        let stem = match piece {
            Piece::Attr(attr) if attr.0.summary.aliased => attr.kind().alias(),
            Piece::Type(ty) if ty.0.summary.aliased => ty.kind().alias(),
            _ => return 0,
        };
        if let Some(entry) = self.entries.get_mut(&piece) {
            let depth = entry.depth;
            if entry.deferred && !deferred {
                entry.deferred = false;
                for_each_child(piece, |child| _ = self.visit(child, false));
            }
            return depth;
        }
        let (index, _) =
            self.entries.insert_full(piece, Entry { stem, depth: 0, deferred, number: 0 });
        let mut inside = 0;
        for_each_child(piece, |child| inside = inside.max(self.visit(child, deferred)));
        self.entries[index].depth = inside + 1;
        inside + 1
    }
}

impl Text {
    pub(super) fn finish_collecting(&mut self) {
        let Aliases { entries, collecting } = &mut self.aliases;
        entries.retain(|_, entry| entry.stem.is_some());
        entries.sort_by_cached_key(|piece, entry| {
            (entry.depth, matches!(piece, Piece::Attr(_)), entry.stem)
        });
        let mut counts = FxHashMap::default();
        for entry in entries.values_mut() {
            let count = counts.entry(entry.stem).or_insert(0);
            (entry.number, *count) = (*count, *count + 1);
        }
        *collecting = false;
        self.out.clear();
    }

    /// Writes the alias of an attribute or type, if it has one. While aliases are being collected,
    /// it only notes it.
    pub(super) fn alias(&mut self, piece: Piece) -> bool {
        if self.aliases.collecting {
            self.aliases.visit(piece, false);
            return true;
        }
        let Some(&Entry { stem, number, .. }) = self.aliases.entries.get(&piece) else {
            return false;
        };
        self.write(if matches!(piece, Piece::Attr(_)) { "#" } else { "!" })
            .write(stem.unwrap_or(""));
        if number > 0 {
            self.number(number);
        }
        true
    }

    pub(super) fn alias_definitions(&mut self, deferred: bool) {
        let wanted = self.aliases.entries.iter().filter(|(_, entry)| entry.deferred == deferred);
        for piece in Vec::from_iter(wanted.map(|(&piece, _)| piece)) {
            self.alias(piece);
            self.write(" = ");
            match piece {
                Piece::Attr(attr) => self.spell_attr(attr, false),
                Piece::Type(ty) => self.spell_type(ty),
                Piece::Text(_) => {}
            }
            self.write("\n");
        }
    }
}
