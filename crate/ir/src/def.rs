//! The row of data that describes one kind of op. Dialects write these with [`ops!`](crate::ops).

use std::sync::OnceLock;

use smallvec::SmallVec;

use crate::attrs::Attr;
use crate::diagnostic::Result;
use crate::enums::EnumDef;
use crate::format::Format;
use crate::intern::{Interner, by_address, intern_str};
use crate::parse::{Parsed, Parser};
use crate::print::Printer;
use crate::rewriter::{Rewriter, Rewritten};
use crate::storage::{Ir, Op, Value};
use crate::types::Type;
use crate::verify::Verifier;

bitflags::bitflags! {
    #[derive(Clone, Copy, PartialEq, Eq, Debug)]
    pub struct Traits: u32 {
        const NO_MEMORY_EFFECT = 1;
        /// Its effects include those of the ops in its regions.
        const RECURSIVE_EFFECTS = 1 << 1;
        /// It can run where the program would not have run it.
        const SPECULATABLE = 1 << 2;
        const PURE = 1 | 1 << 2;
        const TERMINATOR = 1 << 3;
        const COMMUTATIVE = 1 << 4;
        /// `op(x, x)` is `x`.
        const IDEMPOTENT = 1 << 5;
        /// All operands and results have one type.
        const SAME_TYPE = 1 << 6;
        const SAME_OPERAND_TYPES = 1 << 7;
        /// Its regions use no value from outside.
        const ISOLATED = 1 << 8;
        const SYMBOL = 1 << 9;
        const SYMBOL_TABLE = 1 << 10;
        /// Its blocks need no terminator.
        const NO_TERMINATOR = 1 << 11;
        const SINGLE_BLOCK = 1 << 12;
        const NO_REGION_ARGUMENTS = 1 << 13;
        /// Values in its regions may be used before they are defined.
        const GRAPH_REGION = 1 << 14;
        /// Stack memory that is allocated inside is freed on leaving.
        const ALLOCATION_SCOPE = 1 << 15;
        /// Its `value` attribute, or its name alone, says what its result is.
        const CONSTANT = 1 << 16;
        /// Directly inside it, the ops of its dialect are written without the prefix.
        const OWN_DIALECT = 1 << 17;
        /// It has no declaration, and is carried through in generic form.
        const UNKNOWN = 1 << 18;
        /// Constants inside it are not moved out of it.
        const KEEPS_CONSTANTS = 1 << 19;
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Arity {
    One,
    Optional,
    Many,
}

/// Which types an operand or result may have.
#[derive(Clone, Copy)]
pub struct TypeRule {
    /// Completes "operand #0 must be …".
    pub summary: &'static str,
    pub accepts: fn(Type) -> bool,
    /// The only type accepted, which the custom syntax can then leave out.
    pub only: Option<Type>,
    /// The C++ class that MLIR's parser demands for this rule, if it checks while parsing.
    pub class: Option<&'static str>,
}

impl TypeRule {
    pub const ANY: Self = Self::new("any type", |_| true);

    pub const fn new(summary: &'static str, accepts: fn(Type) -> bool) -> Self {
        Self { summary, accepts, only: None, class: None }
    }

    pub const fn only(self, ty: Type) -> Self {
        Self { only: Some(ty), ..self }
    }

    pub const fn class(self, name: &'static str) -> Self {
        Self { class: Some(name), ..self }
    }
}

/// How an attribute is written where a format names it.
#[derive(Clone, Copy)]
pub enum AttrSyntax {
    Full,
    /// A number without its type.
    Number(Type),
    /// A string, which never takes a following `: type` as its own.
    String,
    Type,
    /// A string written as `@name`.
    SymbolName,
    /// An enumeration without its `#dialect.mnemonic`.
    Enum(&'static EnumDef),
    /// An integer of this type, written as the name of a case.
    Keyword(&'static EnumDef, Type),
    /// A dense array of this element type, written `[1, 2]`.
    DenseArray(Type),
}

/// Which values an attribute may have.
#[derive(Clone, Copy)]
pub struct AttrRule {
    /// Completes "attribute 'x' failed to satisfy constraint: …".
    pub summary: &'static str,
    pub accepts: fn(Attr) -> bool,
    pub syntax: AttrSyntax,
    /// What a new op gets when none is given. The custom syntax leaves this value out.
    pub default: Option<fn() -> Attr>,
}

impl AttrRule {
    pub const fn new(summary: &'static str, accepts: fn(Attr) -> bool) -> Self {
        Self { summary, accepts, syntax: AttrSyntax::Full, default: None }
    }

    pub const fn written(self, syntax: AttrSyntax) -> Self {
        Self { syntax, ..self }
    }

    pub const fn or(self, default: fn() -> Attr) -> Self {
        Self { default: Some(default), ..self }
    }
}

pub struct ValueSlot {
    pub name: &'static str,
    pub arity: Arity,
    pub rule: &'static TypeRule,
}

pub struct AttrSlot {
    /// The name in formats and of the accessor.
    pub name: &'static str,
    /// The name in the IR.
    pub key: &'static str,
    pub required: bool,
    pub rule: &'static AttrRule,
}

pub struct RegionSlot {
    pub name: &'static str,
    /// The name in messages.
    pub key: &'static str,
    /// How many blocks it holds.
    pub blocks: Arity,
}

pub struct SuccessorSlot {
    pub name: &'static str,
    /// The operand group that is passed to the successors.
    pub operands: &'static str,
    /// For a list of successors, the attribute that says how many operands each one gets.
    pub sizes: Option<&'static str>,
}

/// Irregular syntax: a whole op's, or the part that a format names as `custom<name>`.
#[derive(Clone, Copy)]
pub struct Syntax {
    pub name: &'static str,
    pub parse: fn(&mut Parser, &mut Parsed) -> Result,
    pub print: fn(&mut Printer, Op),
    /// The attributes that it writes itself, which `attr-dict` must leave out.
    pub attrs: &'static [&'static str],
}

#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Access {
    Read,
    Write,
    Allocate,
    Free,
}

#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Resource {
    Memory,
    Stack,
    /// Not real memory: it only keeps ops that describe variables from being dropped or merged.
    Debugging,
    /// Not real memory: it only keeps volatile accesses in order.
    Volatile,
}

#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub struct Effect {
    pub access: Access,
    /// The memory affected, if the op can name it.
    pub on: Option<Value>,
    pub resource: Resource,
}

#[derive(Default, Debug)]
pub struct Effects(pub SmallVec<[Effect; 4]>);

impl Effects {
    pub fn add(&mut self, access: Access, on: impl Into<Option<Value>>) {
        self.add_to(Resource::Memory, access, on);
    }

    pub fn add_to(&mut self, resource: Resource, access: Access, on: impl Into<Option<Value>>) {
        self.0.push(Effect { access, on: on.into(), resource });
    }
}

/// What folding an op gives.
#[derive(Clone, Debug)]
pub enum Folded {
    Value(Value),
    Constant(Attr),
    /// One `Value` or `Constant` for each result.
    Each(Vec<Folded>),
    /// The op was changed, and stays.
    InPlace,
}

#[derive(Clone, Copy)]
pub struct Pattern {
    pub name: &'static str,
    pub apply: fn(&mut Rewriter, Op) -> Option<Rewritten>,
}

pub type Check = fn(&Verifier, Op) -> Result;

pub struct OpDef {
    pub name: &'static str,
    pub doc: &'static str,
    pub operands: &'static [ValueSlot],
    pub results: &'static [ValueSlot],
    pub attrs: &'static [AttrSlot],
    pub regions: &'static [RegionSlot],
    pub successors: &'static [SuccessorSlot],
    pub traits: Traits,
    /// The ops that it may be directly inside; empty for any.
    pub parents: &'static [&'static str],
    /// Operands and results that must have one type.
    pub same_type: &'static [&'static str],
    /// The terminator that its blocks get when the custom syntax leaves it out.
    pub implicit_terminator: Option<&'static OpDef>,
    /// The custom syntax, in the notation of MLIR's declarative formats.
    pub format: &'static str,
    /// The parts that `format` names; without a format, the one hook for the whole op. An op with
    /// neither is written in generic form.
    pub syntax: &'static [Syntax],
    /// Completes the types that the custom syntax does not spell out.
    pub infer: Option<fn(&mut Parsed) -> Option<()>>,
    /// Writes the name that the printer should prefer for each result, with commas between.
    pub result_name: Option<fn(&Ir, Op, &mut String)>,
    /// Runs once the declaration is known to hold, before the ops inside are verified.
    pub verify: Option<Check>,
    /// Runs after the ops inside are verified.
    pub verify_regions: Option<Check>,
    /// Runs once every op in the symbol table is verified.
    pub verify_symbols: Option<Check>,
    /// Without this or a trait that says otherwise, the op may do anything.
    pub effects: Option<fn(&Ir, Op, &mut Effects)>,
    pub fold: Option<fn(&mut Rewriter, Op) -> Option<Folded>>,
    /// What `canonicalize` tries, in order.
    pub patterns: &'static [Pattern],
    #[doc(hidden)]
    pub compiled: &'static OnceLock<Format>,
}

by_address!(OpDef, |def| def as *const OpDef);

static NO_FORMAT: OnceLock<Format> = OnceLock::new();

impl OpDef {
    #[doc(hidden)]
    pub const BLANK: Self = Self {
        name: "",
        doc: "",
        operands: &[],
        results: &[],
        attrs: &[],
        regions: &[],
        successors: &[],
        traits: Traits::empty(),
        parents: &[],
        same_type: &[],
        implicit_terminator: None,
        format: "",
        syntax: &[],
        infer: None,
        result_name: None,
        verify: None,
        verify_regions: None,
        verify_symbols: None,
        effects: None,
        fold: None,
        patterns: &[],
        compiled: &NO_FORMAT,
    };

    /// The description of an op that no dialect declares.
    pub fn unknown(name: &str) -> &'static Self {
        static DEFS: Interner<OpDef> = Interner::new();
        const ANY: &[ValueSlot] =
            &[ValueSlot { name: "", arity: Arity::Many, rule: &TypeRule::ANY }];
        let name = intern_str(name);
        let def =
            Self { name, operands: ANY, results: ANY, traits: Traits::UNKNOWN, ..Self::BLANK };
        DEFS.get_or_insert(name, |def| def.name, || Box::new(def))
    }

    pub fn dialect(&self) -> &'static str {
        self.name.split('.').next().unwrap_or("")
    }

    #[inline]
    pub fn has(&self, traits: Traits) -> bool {
        self.traits.contains(traits)
    }

    /// Whether the sizes of its operand groups must be stored, since several can vary.
    #[inline]
    pub fn is_segmented(&self) -> bool {
        self.operands.iter().filter(|slot| slot.arity != Arity::One).nth(1).is_some()
    }

    /// The position of an operand group that the caller knows to exist.
    pub fn operand_slot(&self, name: &str) -> usize {
        self.operands.iter().position(|slot| slot.name == name).expect("a declared operand")
    }

    pub fn attr_slot(&self, key: &str) -> Option<&'static AttrSlot> {
        self.attrs.iter().find(|slot| slot.key == key)
    }

    pub(crate) fn compiled_format(&'static self) -> &'static Format {
        self.compiled.get_or_init(|| Format::compile(self))
    }

    /// The dialect whose prefix is left out directly inside this op.
    pub(crate) fn inner_dialect(&self) -> &'static str {
        if self.has(Traits::OWN_DIALECT) { self.dialect() } else { "" }
    }
}

impl std::fmt::Debug for OpDef {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(self.name)
    }
}

/// Where group `index` lies among `total` values, when at most one group can vary.
#[inline]
pub(crate) fn group_range(
    slots: &[ValueSlot],
    index: usize,
    total: usize,
) -> std::ops::Range<usize> {
    let varying = (total + 1).saturating_sub(slots.len());
    let after = slots[..index].iter().any(|slot| slot.arity != Arity::One);
    let start = if after { index - 1 + varying } else { index };
    start..start + if slots[index].arity == Arity::One { 1 } else { varying }
}
