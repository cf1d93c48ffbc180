//! Regions, blocks and their arguments.

use super::locations::{Target, Trailing};
use super::{Group, Operand, Parsed, Parser, Root};
use crate::attrs::Attr;
use crate::def::Traits;
use crate::diagnostic::Result;
use crate::draft::Parts;
use crate::limits;
use crate::source::Loc;
use crate::storage::{Block, Region};
use crate::types::Type;

/// An argument of an entry block that the op's own syntax declares.
#[derive(Clone, Copy)]
pub struct Argument {
    pub name: Operand,
    pub ty: Type,
    /// The dictionary that was written after its type.
    pub attrs: Option<Attr>,
    location: Option<Trailing>,
}

impl Argument {
    pub fn new(name: Operand, ty: Type) -> Self {
        Self { name, ty, attrs: None, location: None }
    }
}

impl Parser<'_> {
    /// `%name: type {attrs} loc(…)`
    pub fn argument(&mut self) -> Result<Argument> {
        let (name, ty) = (self.value_name()?, self.colon_type()?);
        let attrs = self.sees("{").then(|| self.attr()).transpose()?;
        Ok(Argument { name, ty, attrs, location: self.eat_location()? })
    }

    /// `%name loc(…)`, for an argument whose type is known.
    pub fn argument_of(&mut self, ty: Type) -> Result<Argument> {
        Ok(Argument { name: self.value_name()?, ty, attrs: None, location: self.eat_location()? })
    }

    /// `^name` or `^name(%a, %b : t, u)`. Gives the number of operands that it adds to the group.
    pub fn successor_with_operands(&mut self, state: &mut Parsed, group: &str) -> Result<usize> {
        let block = self.successor()?;
        state.parts.successors.push(block);
        if !self.eat("(") {
            return Ok(0);
        }
        let Group { operands, types, .. } = state.group(group);
        let before = operands.len();
        self.operands(operands)?;
        if operands.len() > before {
            self.expect_or(":", "expected ':' in operand list")?;
            self.types(types)?;
        }
        if operands.len() != types.len() {
            return Err(self.error(format_args!(
                "expected {} types to match operand list",
                operands.len() - before
            )));
        }
        self.expect_or(")", "expected ')' to close argument list")?;
        Ok(operands.len() - before)
    }

    /// `{ … }`, read into an empty region whose entry block gets these arguments.
    pub fn region(&mut self, region: Region, arguments: &[Argument]) -> Result {
        if self.region_depth >= limits::REGION_DEPTH {
            let message = format!("regions nest more than {} deep", limits::REGION_DEPTH);
            return Err(limits::passed(self.offset(), message));
        }
        self.expect_or("{", "expected '{' to begin a region")?;
        if arguments.is_empty() && self.eat("}") {
            if matches!(self.root, Root::Opening) && self.custom_op.is_some() {
                self.root = Root::Explicit;
            }
            return Ok(());
        }
        self.region_depth += 1;
        let outer = self.scope.enter();
        if matches!(self.root, Root::Opening) && self.region_depth == 1 && self.opens_plain_block()
        {
            self.module_body(region)?;
        } else {
            self.blocks(region, arguments)?;
        }
        self.leave_scope(outer)?;
        self.region_depth -= 1;
        self.advance(1);
        Ok(())
    }

    /// Whether the block that is next has no arguments; its label, if any, is skipped.
    fn opens_plain_block(&mut self) -> bool {
        let label = if self.peek() == b'^' { self.sigil_length() } else { return true };
        let plain = self.byte(self.at + label) == b':';
        if plain {
            self.advance(label + 1);
        }
        plain
    }

    /// Reads the ops of the outermost module into units of their own.
    fn module_body(&mut self, region: Region) -> Result {
        self.root = Root::Explicit;
        let header = std::mem::take(&mut self.ir);
        if self.threads > 1 {
            self.units_in_pieces()?
        } else {
            self.units_until(usize::MAX)?
        }
        self.check_all_defined()?;
        self.finish_unit();
        self.ir = header;
        self.ensure_block(region);
        Ok(())
    }

    /// Reads the module's ops that start before `end`.
    pub(super) fn units_until(&mut self, end: usize) -> Result {
        while self.peek() != b'}' && self.at < end {
            if self.peek() == b'^' {
                return Err(
                    self.error("'builtin.module' op expects region #0 to have 0 or 1 blocks")
                );
            }
            self.op(self.ir.top())?;
            self.finish_unit_if_closed();
        }
        Ok(())
    }

    fn blocks(&mut self, region: Region, arguments: &[Argument]) -> Result {
        if self.peek() != b'^' {
            let entry = self.ensure_block(region);
            for argument in arguments {
                if let Some(earlier) = self.definition_of(argument.name) {
                    let name = self.name_of(argument.name);
                    let message = format_args!("region entry argument '{name}' is already in use");
                    let error = self.error_at(argument.name.offset, message);
                    return Err(error.note_at(earlier, "previously referenced here"));
                }
                self.add_argument(entry, argument)?;
            }
            self.block_body(entry)?;
        } else if !arguments.is_empty() {
            return Err(self.error("invalid block name in region with named arguments"));
        }
        while self.peek() != b'}' {
            self.count_op()?;
            let block = self.block_label()?;
            self.ir.link_block(block, region, None);
            if self.sees("(") {
                self.list("()", "", |p| {
                    let name = p.value_name()?;
                    p.expect_or(":", "expected ':' and type for SSA operand")?;
                    let (ty, location) = (p.ty()?, p.eat_location()?);
                    p.add_argument(block, &Argument { location, ..Argument::new(name, ty) })
                })?;
            }
            self.expect_or(":", "expected ':' after block name")?;
            self.block_body(block)?;
        }
        Ok(())
    }

    fn add_argument(&mut self, block: Block, argument: &Argument) -> Result {
        let value = self.ir.add_argument(block, argument.ty, Loc::at(argument.name.offset));
        if let Some(location) = argument.location {
            self.attach(location, Target::Argument(value));
        }
        self.define(argument.name, value, 1)
    }

    fn block_body(&mut self, block: Block) -> Result {
        while !matches!(self.peek(), b'^' | b'}') {
            self.op(block)?;
        }
        Ok(())
    }

    /// The last block of a region, which is added if there is none.
    pub fn ensure_block(&mut self, region: Region) -> Block {
        region.last_block(&self.ir).unwrap_or_else(|| {
            let block = self.ir.new_block();
            self.ir.link_block(block, region, None);
            block
        })
    }

    /// Ends a region with a bare op of this kind, unless it ends with a terminator already.
    pub fn ensure_terminator(&mut self, region: Region, def: &'static crate::OpDef, offset: u32) {
        let block = self.ensure_block(region);
        if block.terminator(&self.ir).is_none() {
            let op = self.ir.new_op(def, &Parts::default(), Loc::at(offset));
            self.ir.link_op(op, block, None);
        }
    }

    /// A region of the op being read, completed as its declaration says.
    pub fn op_region(&mut self, state: &Parsed, region: Region, arguments: &[Argument]) -> Result {
        self.region(region, arguments)?;
        if let Some(terminator) = state.def.implicit_terminator {
            self.ensure_terminator(region, terminator, state.offset);
        } else if state.def.has(Traits::SINGLE_BLOCK) {
            self.ensure_block(region);
        }
        Ok(())
    }
}
