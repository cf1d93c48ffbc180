//! The nvvm dialect: what the threads of an NVIDIA GPU know, and how they wait for each other.

use firlab_ir::{
    Attr, AttrRule, Coverage, Dialect, EnumDef, Piece, Result, Syntax, Type, TypeRule,
};
use firlab_ir::{Parser, Printer, TypeKind, Value, Verifier, intern_str, ops};

use crate::llvm::{COMPATIBLE, address_space, is_struct};
use crate::rules::*;

pub(crate) static DIALECT: Dialect = Dialect {
    name: "nvvm",
    coverage: Coverage::Partial,
    ops: &[OPS, REGISTERS, CLOCKS],
    enums: &[&REDUCTIONS, &SCOPES, &VOTES, &MATCHES, &SHUFFLES, &PROXIES, &SHARED_SPACES],
    attrs: &[],
};

/// How a barrier combines one predicate from each thread.
pub static REDUCTIONS: EnumDef =
    EnumDef::choice("nvvm.reduction", &[("popc", 0), ("and", 1), ("or", 2)]);
/// Which threads a fence is for: a block, a cluster, the device or the whole system.
pub static SCOPES: EnumDef =
    EnumDef::choice("nvvm.mem_scope", &[("cta", 0), ("cluster", 1), ("gpu", 2), ("sys", 3)]);
/// What a warp votes on.
pub static VOTES: EnumDef =
    EnumDef::choice("nvvm.vote_sync_kind", &[("any", 0), ("all", 1), ("ballot", 2), ("uni", 3)])
        .bare();
/// Whether some or all threads of a warp must have a value.
pub static MATCHES: EnumDef =
    EnumDef::choice("nvvm.match_sync_kind", &[("any", 0), ("all", 1)]).bare();
/// Which thread of a warp a value is taken from.
pub static SHUFFLES: EnumDef =
    EnumDef::choice("nvvm.shfl_kind", &[("bfly", 0), ("up", 1), ("down", 2), ("idx", 3)]).bare();
/// The separate paths by which memory can be reached.
pub static PROXIES: EnumDef = EnumDef::choice(
    "nvvm.proxy_kind",
    &[
        ("alias", 0),
        ("async", 1),
        ("async.global", 2),
        ("async.shared", 3),
        ("tensormap", 4),
        ("generic", 5),
    ],
);
/// Whose shared memory is meant.
pub static SHARED_SPACES: EnumDef =
    EnumDef::choice("nvvm.shared_space", &[("cta", 0), ("cluster", 1)]);

const REDUCTION: AttrRule =
    enum_rule!(REDUCTIONS, "NVVM barrier reduction operation").written(firlab_ir::AttrSyntax::Full);
const SCOPE: AttrRule = enum_rule!(SCOPES, "NVVM Memory Scope kind");
const BLOCK_BY_DEFAULT: AttrRule = SCOPE.or(once!(SCOPES.attr(0)));
const FALSE_BY_DEFAULT: AttrRule = BOOL.or(once!(Attr::bool(false)));
const VOTE: AttrRule = enum_rule!(VOTES, "NVVM vote sync kind");
const MATCH: AttrRule = enum_rule!(MATCHES, "NVVM match sync kind");
const SHUFFLE: AttrRule = enum_rule!(SHUFFLES, "NVVM shuffle kind");
const PROXY: AttrRule = enum_rule!(PROXIES, "Proxy kind");
const SHARED_SPACE: AttrRule = enum_rule!(SHARED_SPACES, "Shared memory space");

const I16: TypeRule =
    TypeRule::new("16-bit signless integer", |ty| ty == Type::I16).only(Type::I16);
const I64: TypeRule =
    TypeRule::new("64-bit signless integer", |ty| ty == Type::I64).only(Type::I64);
const GLOBAL: TypeRule =
    TypeRule::new("LLVM pointer in address space 1", |ty| address_space(ty) == Some(1));
const SHARED: TypeRule =
    TypeRule::new("LLVM pointer in address space 3", |ty| address_space(ty) == Some(3));
const MATCHED: TypeRule =
    TypeRule::new("32-bit signless integer or 64-bit signless integer", |ty| {
        ty == Type::I32 || ty == Type::I64
    });
const LANES: TypeRule = TypeRule::new("32-bit signless integer or LLVM struct type", |ty| {
    ty == Type::I32 || is_struct(ty)
});

const CONSTANT_RANGE: &str = "#llvm.constant_range";
const BOUNDS: AttrRule =
    AttrRule::new("A range of two integers, corresponding to LLVM's ConstantRange", |attr| {
        matches!(attr.as_opaque(CONSTANT_RANGE), Some([Piece::Text(_)]))
    });

/// `<i32, 0, 1024>`: the values that a register can have.
const RANGE: Syntax = Syntax {
    name: "range",
    attrs: &["range"],
    parse: |p, state| {
        p.expect("<")?;
        let mut text = format!("<{}", p.ty()?);
        for _ in 0..2 {
            p.expect(",")?;
            text += &format!(", {}", p.integer::<i128>()?);
        }
        state.set_attr(
            "range",
            Attr::opaque(CONSTANT_RANGE, &[Piece::Text(intern_str(&(text + ">")))]),
        );
        p.expect(">")
    },
    print: |p, op| {
        if let Some([Piece::Text(text)]) =
            op.attr(p.ir, "range").and_then(|range| range.as_opaque(CONSTANT_RANGE))
        {
            p.write(text);
        }
    },
};

/// Declares the ops that read a special register.
macro_rules! registers {
    ($table:ident $body:tt $($(#[doc = $doc:literal])* $Name:ident = $name:literal;)*) => {
        ops! { $table; $($(#[doc = $doc])* $Name = $name $body)* }
    };
}

registers! { REGISTERS {
        results { result: one(COMPATIBLE) }
        attrs { range: opt(BOUNDS) }
        traits { PURE }
        format: "(`range` custom<range>^)? attr-dict `:` type($result)",
        syntax: [RANGE],
    }
    /// The position of this thread in its block along x, from 0.
    ThreadIdX = "nvvm.read.ptx.sreg.tid.x";
    /// The position of this thread in its block along y, from 0.
    ThreadIdY = "nvvm.read.ptx.sreg.tid.y";
    /// The position of this thread in its block along z, from 0.
    ThreadIdZ = "nvvm.read.ptx.sreg.tid.z";
    /// How many threads a block has along x.
    BlockDimX = "nvvm.read.ptx.sreg.ntid.x";
    /// How many threads a block has along y.
    BlockDimY = "nvvm.read.ptx.sreg.ntid.y";
    /// How many threads a block has along z.
    BlockDimZ = "nvvm.read.ptx.sreg.ntid.z";
    /// The position of this block in the grid along x, from 0.
    BlockIdX = "nvvm.read.ptx.sreg.ctaid.x";
    /// The position of this block in the grid along y, from 0.
    BlockIdY = "nvvm.read.ptx.sreg.ctaid.y";
    /// The position of this block in the grid along z, from 0.
    BlockIdZ = "nvvm.read.ptx.sreg.ctaid.z";
    /// How many blocks the grid has along x.
    GridDimX = "nvvm.read.ptx.sreg.nctaid.x";
    /// How many blocks the grid has along y.
    GridDimY = "nvvm.read.ptx.sreg.nctaid.y";
    /// How many blocks the grid has along z.
    GridDimZ = "nvvm.read.ptx.sreg.nctaid.z";
    /// The position of this block in its cluster along x, from 0.
    BlockInClusterIdX = "nvvm.read.ptx.sreg.cluster.ctaid.x";
    /// The position of this block in its cluster along y, from 0.
    BlockInClusterIdY = "nvvm.read.ptx.sreg.cluster.ctaid.y";
    /// The position of this block in its cluster along z, from 0.
    BlockInClusterIdZ = "nvvm.read.ptx.sreg.cluster.ctaid.z";
    /// How many blocks a cluster has along x.
    ClusterDimBlocksX = "nvvm.read.ptx.sreg.cluster.nctaid.x";
    /// How many blocks a cluster has along y.
    ClusterDimBlocksY = "nvvm.read.ptx.sreg.cluster.nctaid.y";
    /// How many blocks a cluster has along z.
    ClusterDimBlocksZ = "nvvm.read.ptx.sreg.cluster.nctaid.z";
    /// The number of this block in its cluster, from 0.
    BlockRank = "nvvm.read.ptx.sreg.cluster.ctarank";
    /// How many blocks a cluster has in all.
    ClusterSize = "nvvm.read.ptx.sreg.cluster.nctarank";
    /// How many threads a warp has.
    WarpSize = "nvvm.read.ptx.sreg.warpsize";
    /// The position of this thread in its warp, from 0.
    LaneId = "nvvm.read.ptx.sreg.laneid";
}

registers! { CLOCKS {
        results { result: one(COMPATIBLE) }
        format: "attr-dict `:` type($result)",
    }
    /// The low half of the multiprocessor's cycle counter.
    Clock = "nvvm.read.ptx.sreg.clock";
    /// The multiprocessor's cycle counter.
    Clock64 = "nvvm.read.ptx.sreg.clock64";
    /// The device's clock, in nanoseconds.
    GlobalTimer = "nvvm.read.ptx.sreg.globaltimer";
}

ops! { OPS;
    /// Waits until every thread of the block is here.
    Barrier0 = "nvvm.barrier0" {
        format: "attr-dict",
    }
    /// Waits for the threads of the block, and may combine a predicate from each.
    Barrier = "nvvm.barrier" {
        operands { id: opt(I32), threads: opt(I32), predicate: opt(I32) }
        results { combined: opt(I32) }
        attrs { reduction = "reductionOp": opt(REDUCTION) }
        format: "(`id` `=` $id^)? (`number_of_threads` `=` $threads^)? ($reduction^ $predicate)? \
                 (`->` type($combined)^)? attr-dict",
        verify: verify_barrier,
    }
    /// Waits for the threads of the warp that a mask names.
    SyncWarp = "nvvm.bar.warp.sync" {
        operands { mask: one(I32) }
        format: "$mask attr-dict `:` type($mask)",
    }
    /// Makes this thread's earlier writes visible before its later ones.
    MemoryBarrier = "nvvm.memory.barrier" {
        attrs { scope: one(SCOPE) }
        format: "$scope attr-dict",
    }
    /// Orders accesses that reach memory by different paths.
    FenceProxy = "nvvm.fence.proxy" {
        attrs { kind: one(PROXY), space: opt(SHARED_SPACE) }
        format: "attr-dict",
    }
    /// Combines one predicate from each thread of a warp.
    VoteSync = "nvvm.vote.sync" {
        operands { mask: one(I32), predicate: one(I1) }
        results { outcome: one(SIGNLESS) }
        attrs { kind: one(VOTE) }
        format: "` ` $kind $mask `,` $predicate attr-dict `->` type($outcome)",
        verify: verify_vote,
    }
    /// Finds the threads of a warp that have the same value.
    MatchSync = "nvvm.match.sync" {
        operands { mask: one(I32), value: one(MATCHED) }
        results { lanes: one(LANES) }
        attrs { kind: one(MATCH) }
        format: "` ` $kind $mask `,` $value attr-dict `:` type($value) `->` type($lanes)",
    }
    /// Takes a value from another thread of the warp.
    ShuffleSync = "nvvm.shfl.sync" {
        operands { mask: one(I32), value: one(COMPATIBLE), offset: one(I32), mask_and_clamp: one(I32) }
        results { result: one(COMPATIBLE) }
        attrs { kind: one(SHUFFLE), return_value_and_is_valid: flag(UNIT) }
        format: "` ` $kind $mask `,` $value `,` $offset `,` $mask_and_clamp attr-dict \
                 `:` type($value) `->` type($result)",
    }
    /// Runs a piece of PTX text.
    InlinePtx = "nvvm.inline_ptx" {
        operands { read: many(ANY), updated: many(ANY), predicate: opt(I1) }
        results { written: many(ANY) }
        attrs { code = "ptxCode": one(STRING) }
        format: "$code (`ro` `(` $read^ `:` type($read) `)`)? (`rw` `(` $updated^ `:` type($updated) `)`)? \
                 (`,` `predicate` `=` $predicate^)? attr-dict (`->` type($written)^)?",
    }
    /// Sets up a barrier in memory for a number of threads.
    MBarrierInit = "nvvm.mbarrier.init" {
        operands { address: one(LLVM_POINTER), count: one(I32), predicate: opt(I1) }
        format: "$address `,` $count (`,` `predicate` `=` $predicate^)? attr-dict `:` type(operands)",
    }
    /// Arrives at a barrier in memory, without waiting.
    MBarrierArrive = "nvvm.mbarrier.arrive" {
        operands { address: one(LLVM_POINTER), count: opt(I32) }
        results { token: opt(I64) }
        attrs { scope: one(BLOCK_BY_DEFAULT), relaxed: one(FALSE_BY_DEFAULT) }
        format: "$address (`,` $count^)? attr-dict `:` type($address) (`->` type($token)^)?",
    }
    /// Starts a copy from global to shared memory, which a barrier in memory tracks.
    BulkLoad = "nvvm.cp.async.bulk.shared.cluster.global" {
        operands {
            to: one(LLVM_POINTER), from: one(GLOBAL), barrier: one(SHARED), size: one(I32),
            multicast_mask: opt(I16), cache_hint: opt(I64),
        }
        format: "$to `,` $from `,` $barrier `,` $size (`multicast_mask` `=` $multicast_mask^)? \
                 (`l2_cache_hint` `=` $cache_hint^)? attr-dict `:` type($to) `,` custom<from>",
        syntax: [FROM],
        infer: |state| {
            state.set_type("barrier", Type::new(TypeKind::LlvmPtr(3)));
            Some(())
        },
    }
    /// Starts a copy from shared to global memory.
    BulkStore = "nvvm.cp.async.bulk.global.shared.cta" {
        operands {
            to: one(GLOBAL), from: one(SHARED), size: one(I32), cache_hint: opt(I64), byte_mask: opt(I16),
        }
        format: "$to `,` $from `,` $size (`l2_cache_hint` `=` $cache_hint^)? \
                 (`byte_mask` `=` $byte_mask^)? attr-dict `:` custom<to> `,` custom<from>",
        syntax: [TO, FROM],
    }
    /// Makes one group of the copies started since the last.
    BulkCommitGroup = "nvvm.cp.async.bulk.commit.group" {
        format: "attr-dict",
    }
    /// Waits until at most this many groups of copies are unfinished.
    BulkWaitGroup = "nvvm.cp.async.bulk.wait_group" {
        attrs { group: one(I32_ATTR), read: flag(UNIT) }
        format: "$group attr-dict",
    }
}

const TO: Syntax = Syntax {
    name: "to",
    attrs: &[],
    parse: |p, state| parse_short_pointer(p).map(|ty| state.set_type("to", ty)),
    print: |p, op| print_short_pointer(p, op.operand(p.ir, 0)),
};

const FROM: Syntax = Syntax {
    name: "from",
    attrs: &[],
    parse: |p, state| parse_short_pointer(p).map(|ty| state.set_type("from", ty)),
    print: |p, op| print_short_pointer(p, op.operand(p.ir, 1)),
};

/// `<1>`: a pointer type whose `!llvm.ptr` may be left out.
fn parse_short_pointer(p: &mut Parser) -> Result<Type> {
    if !p.eat("<") {
        return p.ty();
    }
    let space = p.integer()?;
    p.expect(">").map(|()| Type::new(TypeKind::LlvmPtr(space)))
}

fn print_short_pointer(p: &mut Printer, pointer: Value) {
    let space = address_space(pointer.ty(p.ir)).unwrap_or(0);
    p.write("<").number(space).write(">");
}

fn verify_barrier(v: &Verifier, op: Barrier) -> Result {
    let (reduces, has_predicate) = (op.reduction(v).is_some(), op.predicate(v).is_some());
    if op.threads(v).is_some() && op.id(v).is_none() {
        return Err(op.error(v, "barrier id is missing, it should be set between 0 to 15"));
    } else if reduces != has_predicate {
        return Err(
            op.error(v, "reduction predicate and reduction operation must be specified together")
        );
    }
    Ok(())
}

fn verify_vote(v: &Verifier, op: VoteSync) -> Result {
    let (wanted, message) = match VOTES.holds(op.kind(v), "ballot") {
        true => (Type::I32, "vote.sync 'ballot' returns an i32"),
        false => (Type::I1, "vote.sync 'any', 'all' and 'uni' returns an i1"),
    };
    if op.outcome(v).ty(v) == wanted { Ok(()) } else { Err(op.error(v, message)) }
}
