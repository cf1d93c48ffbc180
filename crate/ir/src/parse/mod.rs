//! Reads MLIR's textual form.
//!
//! There is no token stream: `at` always rests on the first byte of the next token, and each method
//! reads what it expects there. The first error ends the parse. Messages and their lines are MLIR's.

mod attrs;
mod dense;
mod dialect_attrs;
mod dialect_types;
mod format;
mod lexer;
mod locations;
mod ops;
mod pieces;
mod properties;
mod regions;
mod scope;
mod state;
mod type_rules;
mod types;

use std::sync::Arc;

use rustc_hash::FxHashMap;

pub use dialect_types::FIR_TYPES;
pub(crate) use lexer::is_bare_word;
pub use regions::Argument;
pub use scope::Operand;
pub use state::{Group, Parsed};

use crate::attrs::{Attr, Location, Piece};
use crate::def::OpDef;
use crate::diagnostic::Result;
use crate::draft::Parts;
use crate::expansion::Meter;
use crate::intern::intern_list;
use crate::module::Module;
use crate::registry::Registry;
use crate::source::{Loc, Source};
use crate::storage::Ir;
use crate::types::Type;
use crate::{limits, parallel};

/// About as long as an op is without records.
const BYTES_PER_OP: usize = 64;

#[derive(Clone, Copy, Default, Debug)]
pub struct ParseOptions {
    /// Accept generic ops, types and attributes of dialects that Flang does not have.
    pub allow_unregistered_dialects: bool,
    /// Keep all the digits of a decimal constant. MLIR reads it as a double first.
    pub exact_floats: bool,
}

pub struct Parser<'a> {
    text: &'a str,
    at: usize,
    /// Where the last token ended.
    previous_end: usize,
    registry: &'a Registry,
    options: ParseOptions,
    /// How many may share the body of the module.
    threads: usize,

    /// The unit being read, and those that are finished.
    ir: Ir,
    units: Vec<Ir>,
    root: Root,
    /// The op whose custom syntax is being read, and the dialect that needs no prefix there.
    custom_op: Option<&'static OpDef>,
    default_dialect: &'static str,
    scope: scope::Scope<'a>,
    #[allow(clippy::vec_box, reason = "a state is large, and is moved for every op")]
    spare_states: Vec<Box<Parsed>>,
    region_depth: u32,
    type_depth: u16,
    ops: u32,
    list_items: u32,

    type_aliases: FxHashMap<&'a str, Type>,
    attr_aliases: FxHashMap<&'a str, Attr>,
    later_locations: Vec<locations::Later<'a>>,
    distinct: FxHashMap<u32, Attr>,
    seen: types::Seen<'a>,
}

/// Whether the text's first op is taken as the module.
enum Root {
    /// Nothing is read yet.
    Undecided,
    /// Its header is being read, and its body comes next.
    Opening,
    Explicit,
    /// The top-level ops are the body of a module that the text leaves out.
    Implicit,
}

/// Reads a module. It is not verified.
pub fn parse(source: Arc<Source>, registry: &Registry, options: &ParseOptions) -> Result<Module> {
    if source.text.len() > limits::SOURCE_BYTES {
        let message = format!("the input is larger than {} MB", limits::SOURCE_BYTES >> 20);
        return Err(limits::passed(0, message));
    }
    let read = |root, threads| {
        Parser { threads, ..Parser::new(&source.text, registry, options, root) }.file(&source)
    };
    let threads = parallel::threads_for(source.text.len() / BYTES_PER_OP);
    let quick = (threads > 1).then(|| read(Root::Undecided, threads).ok()).flatten();
    let (header, units) = match quick.map_or_else(|| read(Root::Undecided, 1), Ok)? {
        Some(parts) => parts,
        None => read(Root::Implicit, 1)?.expect("an implicit module is never reconsidered"),
    };
    let mut meter = Meter::for_source(source.text.len());
    units.iter().chain([&header]).try_for_each(|unit| meter.unit(unit))?;
    Ok(Module {
        source,
        header: Arc::new(header),
        units: units.into_iter().map(Arc::new).collect(),
    })
}

/// Reads a type that stands alone.
pub fn parse_type(text: &str, registry: &Registry) -> Result<Type> {
    let ty =
        Parser::new(text, registry, &ParseOptions::default(), Root::Implicit).whole(Parser::ty)?;
    Meter::for_source(text.len()).piece(Piece::Type(ty)).map_err(|excess| excess.at(0))?;
    Ok(ty)
}

/// Reads an attribute that stands alone.
pub fn parse_attr(text: &str, registry: &Registry) -> Result<Attr> {
    Parser::new(text, registry, &ParseOptions::default(), Root::Implicit).whole(Parser::attr)
}

impl<'a> Parser<'a> {
    fn new(text: &'a str, registry: &'a Registry, options: &ParseOptions, root: Root) -> Self {
        let mut parser = Self {
            text,
            at: 0,
            previous_end: 0,
            registry,
            options: *options,
            threads: 1,
            ir: Ir::default(),
            units: Vec::new(),
            root,
            custom_op: None,
            default_dialect: registry.root.dialect(),
            scope: scope::Scope::default(),
            spare_states: Vec::new(),
            region_depth: 0,
            type_depth: 0,
            ops: 0,
            list_items: 0,
            type_aliases: FxHashMap::default(),
            attr_aliases: FxHashMap::default(),
            later_locations: Vec::new(),
            distinct: FxHashMap::default(),
            seen: types::Seen::default(),
        };
        parser.advance(text.len() - text.trim_start_matches('\u{feff}').len());
        parser
    }

    fn whole<T>(mut self, read: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        let found = read(&mut self)?;
        if self.at < self.text.len() {
            return Err(self.error("found trailing characters"));
        }
        Ok(found)
    }

    /// The header and the units, or `None` if what looked like the module is only its first op.
    fn file(mut self, source: &Source) -> Result<Option<(Ir, Vec<Ir>)>> {
        let outermost = self.scope.enter();
        while self.at < self.text.len() {
            match (self.peek(), &self.root) {
                (b'#' | b'!', _) => self.alias_definition()?,
                (_, Root::Opening | Root::Explicit) => return Ok(None),
                _ => self.top_level_op()?,
            }
        }
        self.leave_scope(outermost)?;
        self.check_all_defined()?;
        let mut header = match self.root {
            Root::Opening => return Ok(None),
            Root::Explicit => std::mem::take(&mut self.ir),
            Root::Undecided | Root::Implicit => {
                self.finish_unit();
                self.implicit_header(source)
            }
        };
        self.resolve_locations(&mut header)?;
        Ok(Some((header, self.units)))
    }

    fn top_level_op(&mut self) -> Result {
        self.op(self.ir.top())?;
        if matches!(self.root, Root::Implicit) {
            self.finish_unit_if_closed();
        }
        Ok(())
    }

    /// Starts a new unit, unless later ops may share values or blocks with this one.
    fn finish_unit_if_closed(&mut self) {
        if self.scope.is_empty() {
            self.finish_unit();
        }
    }

    fn finish_unit(&mut self) {
        if self.ir.root().is_some() {
            // A clone has no spare capacity, and the original's is used again.
            self.units.push(self.ir.clone());
            self.ir.clear();
        }
    }

    fn implicit_header(&self, source: &Source) -> Ir {
        let name = intern_list(source.name.as_bytes());
        let whole_file = Attr::location(Location::File { name, start: (0, 0), end: (0, 0) });
        let loc = Loc { offset: 0, attr: Some(whole_file) };
        let mut ir = Ir::default();
        let (op, body) = (ir.new_op(self.registry.root, &Parts::default(), loc), ir.new_block());
        ir.link_op(op, ir.top(), None);
        ir.link_block(body, op.regions(&ir)[0], None);
        ir
    }

    /// Counts an op, a block or an alias.
    #[inline]
    fn count_op(&mut self) -> Result {
        self.ops += 1;
        let (limit, what) = match self.units.len() {
            units if units > limits::UNITS => (limits::UNITS, "functions and globals"),
            _ if self.ops > limits::OPS => (limits::OPS as usize, "ops"),
            _ => return Ok(()),
        };
        Err(limits::passed(self.offset(), format_args!("the input holds more than {limit} {what}")))
    }

    #[inline]
    fn count_item(&mut self) -> Result {
        self.list_items += 1;
        if self.list_items > limits::LIST_ITEMS {
            let message =
                format_args!("the input's lists hold more than {} items", limits::LIST_ITEMS);
            return Err(limits::passed(self.offset(), message));
        }
        Ok(())
    }

    fn alias_definition(&mut self) -> Result {
        self.count_op()?;
        let (start, is_type) = (self.offset(), self.peek() == b'!');
        let name = self.sigil_name()?;
        let (kind, taken) = match is_type {
            true => ("type", self.type_aliases.contains_key(name)),
            false => ("attribute", self.attr_aliases.contains_key(name)),
        };
        if taken {
            return Err(self.error_at(start, format!("redefinition of {kind} alias id '{name}'")));
        } else if name.contains('.') {
            let message = format!("{kind} names with a '.' are reserved for dialect-defined names");
            return Err(self.error_at(start, message));
        }
        self.expect_or("=", format_args!("expected '=' in {kind} alias definition"))?;
        if is_type {
            let ty = self.ty()?;
            self.type_aliases.insert(name, ty);
        } else {
            let attr = self.attr()?;
            self.attr_aliases.insert(name, attr);
        }
        Ok(())
    }

    /// The unit being read, for hooks that look at the regions that they have parsed.
    pub fn ir(&self) -> &Ir {
        &self.ir
    }
}
