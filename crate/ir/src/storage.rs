//! One unit of IR: flat rows behind 32-bit ids.
//!
//! Rows are never removed or reused, so an id means the same thing in every snapshot of its unit.
//! The ops of a block, the blocks of a region and the uses of a value are linked lists. A new use
//! goes to the front of its list, as in MLIR: the order of rewrites depends on it.

use std::ops::Range;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicU64, Ordering};

use cranelift_entity::packed_option::PackedOption;
use cranelift_entity::{EntityList, ListPool, PrimaryMap, entity_impl};

use crate::attrs::NamedAttr;
use crate::def::OpDef;
use crate::provenance::{Origin, OriginId};
use crate::source::Loc;
use crate::types::Type;
use crate::verify::Seal;

#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Op(u32);
entity_impl!(Op, "op");

#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Value(u32);
entity_impl!(Value, "value");

#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Block(u32);
entity_impl!(Block, "block");

#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Region(u32);
entity_impl!(Region, "region");

/// One operand of one op.
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Use(u32);
entity_impl!(Use, "use");

/// What a unit shares with its snapshots, under whatever name, and with no other unit.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug, Default)]
pub struct UnitId(u64);

/// A stretch of one of the pools.
#[derive(Clone, Copy, Default)]
pub(crate) struct Span {
    pub start: u32,
    pub len: u32,
}

impl Span {
    pub(crate) fn new(start: usize, len: usize) -> Self {
        Self { start: start as u32, len: len as u32 }
    }

    #[inline]
    pub(crate) fn range(self) -> Range<usize> {
        self.start as usize..(self.start + self.len) as usize
    }
}

#[derive(Clone, Copy)]
pub(crate) struct OpRow {
    pub def: &'static OpDef,
    pub loc: Loc,
    pub block: PackedOption<Block>,
    pub previous: PackedOption<Op>,
    pub next: PackedOption<Op>,
    pub operands: Span,
    /// Where the ends of its operand groups start in `segment_ends`, if it is segmented.
    pub segments: Option<u32>,
    pub results: Span,
    pub attrs: Span,
    pub regions: EntityList<Region>,
    pub successors: EntityList<Block>,
    pub made_by: PackedOption<OriginId>,
    pub erased_by: PackedOption<OriginId>,
}

#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Definition {
    Result(Op),
    Argument(Block),
    /// Used, but not yet defined. Only the parser sees these.
    Pending,
}

#[derive(Clone, Copy)]
pub(crate) struct ValueRow {
    pub ty: Type,
    pub definition: Definition,
    pub first_use: PackedOption<Use>,
    /// For a block argument, its place in `argument_locs`.
    pub loc: u32,
}

#[derive(Clone, Copy)]
pub(crate) struct UseRow {
    pub user: Op,
    pub previous: PackedOption<Use>,
    pub next: PackedOption<Use>,
}

#[derive(Clone, Copy, Default)]
pub(crate) struct BlockRow {
    pub region: PackedOption<Region>,
    pub previous: PackedOption<Block>,
    pub next: PackedOption<Block>,
    pub first: PackedOption<Op>,
    pub last: PackedOption<Op>,
    pub arguments: EntityList<Value>,
    /// How many successor slots name this block.
    pub incoming: u32,
}

#[derive(Clone, Copy, Default)]
pub(crate) struct RegionRow {
    pub owner: PackedOption<Op>,
    pub first: PackedOption<Block>,
    pub last: PackedOption<Block>,
}

/// A run of top-level ops with all that is inside them: normally one function or global.
#[derive(Clone)]
pub struct Ir {
    id: UnitId,
    pub(crate) ops: PrimaryMap<Op, OpRow>,
    pub(crate) values: PrimaryMap<Value, ValueRow>,
    pub(crate) blocks: PrimaryMap<Block, BlockRow>,
    pub(crate) regions: PrimaryMap<Region, RegionRow>,
    /// `operands` and `uses` run in step.
    pub(crate) operands: Vec<Value>,
    pub(crate) uses: PrimaryMap<Use, UseRow>,
    pub(crate) segment_ends: Vec<u32>,
    pub(crate) attrs: Vec<NamedAttr>,
    pub(crate) argument_locs: Vec<Loc>,
    pub(crate) value_lists: ListPool<Value>,
    pub(crate) block_lists: ListPool<Block>,
    pub(crate) region_lists: ListPool<Region>,
    pub(crate) origins: PrimaryMap<OriginId, Origin>,
    /// Set when it is verified, and taken away by any change.
    pub(crate) seal: OnceLock<Seal>,
}

impl Default for Ir {
    fn default() -> Self {
        let mut ir = Self {
            id: UnitId::default(),
            ops: PrimaryMap::new(),
            values: PrimaryMap::new(),
            blocks: PrimaryMap::new(),
            regions: PrimaryMap::new(),
            operands: Vec::new(),
            uses: PrimaryMap::new(),
            segment_ends: Vec::new(),
            attrs: Vec::new(),
            argument_locs: Vec::new(),
            value_lists: ListPool::new(),
            block_lists: ListPool::new(),
            region_lists: ListPool::new(),
            origins: PrimaryMap::new(),
            seal: OnceLock::new(),
        };
        ir.clear();
        ir
    }
}

impl Ir {
    /// Makes this another unit, which is empty, and keeps its memory.
    pub(crate) fn clear(&mut self) {
        static NEXT: AtomicU64 = AtomicU64::new(1);
        self.id = UnitId(NEXT.fetch_add(1, Ordering::Relaxed));
        self.ops.clear();
        self.values.clear();
        self.blocks.clear();
        self.regions.clear();
        self.operands.clear();
        self.uses.clear();
        self.segment_ends.clear();
        self.attrs.clear();
        self.argument_locs.clear();
        self.value_lists.clear();
        self.block_lists.clear();
        self.region_lists.clear();
        self.origins.clear();
        self.seal.take();
        let (region, block) = (self.new_region(), self.new_block());
        self.link_block(block, region, None);
    }

    pub fn id(&self) -> UnitId {
        self.id
    }

    /// The name of its function or global.
    pub fn symbol(&self) -> Option<&'static str> {
        self.root()?.symbol_name(self)
    }

    /// The block that holds the top-level ops. Its region belongs to no op.
    pub fn top(&self) -> Block {
        Block(0)
    }

    pub fn top_region(&self) -> Region {
        Region(0)
    }

    /// The first top-level op.
    pub fn root(&self) -> Option<Op> {
        self.top().first_op(self)
    }

    /// Every op that was ever in this unit, erased ones included.
    pub fn all_ops(&self) -> impl ExactSizeIterator<Item = Op> + use<> {
        self.ops.keys()
    }

    /// One more than the highest index of a value, for tables that are indexed by value.
    pub fn value_capacity(&self) -> usize {
        self.values.len()
    }

    pub fn block_capacity(&self) -> usize {
        self.blocks.len()
    }

    /// Whether any op of this kind was ever in this unit: a cheap way to skip idle work.
    pub fn may_contain(&self, wanted: impl Fn(&'static OpDef) -> bool) -> bool {
        self.ops.values().any(|row| row.block.is_some() && wanted(row.def))
    }
}
