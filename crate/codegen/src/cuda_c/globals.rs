//! Globals, each defined after those that its initial value refers to, as PTX demands.

use std::fmt::Write;

use firlab_abi::names::Name;
use firlab_dialects::{cuf, llvm};
use firlab_ir::{Op, Result, Value};
use rustc_hash::FxHashMap;

use super::expression::Expression;
use super::{Writer, is_defined, is_shared, refuse};
use crate::text::constants::{Constant, Constants};
use crate::text::folding::Folder;

/// The longest chain of globals that each hold the address of the next.
const DEEPEST: usize = 32;

#[derive(Default)]
pub struct Globals {
    names: FxHashMap<Op, String>,
    /// Those whose initial values are being written.
    open: Vec<Op>,
    /// Whether null stands for a procedure: one of the host's, or one in an initial value, where
    /// CUDA C allows no cast of its address.
    pub lacks_procedure: bool,
    pub definitions: String,
}

impl Writer<'_> {
    pub fn address_of(&mut self, at: Op, symbol: &str) -> Result<Expression> {
        let (ir, null) = (self.ir, || Expression::atom("nullptr"));
        let Some((_, op)) = self.symbols.get(symbol) else {
            return Err(refuse(
                ir,
                at,
                format_args!("the unknown symbol '{}'", symbol.escape_debug()),
            ));
        };
        Ok(match op.cast::<llvm::Global>(ir) {
            Some(global) => match self.global(global)?.map(Expression::atom) {
                Some(name) if is_shared(ir, op) => name,
                Some(name) => Expression::address_of(name, global.ty(ir)),
                None => null(),
            },
            None if is_defined(ir, op) && self.globals.open.is_empty() => {
                Expression::atom(self.need(op)).cast("void*")
            }
            None => {
                self.globals.lacks_procedure = true;
                null()
            }
        })
    }

    /// The name of a global, which is then defined. The description of a type that leads back to
    /// itself is cut short there: only Flang's runtime would follow it so far.
    pub fn global(&mut self, global: llvm::Global) -> Result<Option<String>> {
        let (ir, op) = (self.ir, *global);
        if let Some(name) = self.globals.names.get(&op) {
            return Ok(Some(name.clone()));
        } else if self.globals.open.contains(&op) || self.globals.open.len() >= DEEPEST {
            let is_type_info = |name: &str| {
                Name::parse(&name.replace('X', ".")).is_some_and(|it| it.is_type_info())
            };
            return match op.symbol_name(ir).is_some_and(is_type_info) {
                true => Ok(None),
                false => Err(refuse(ir, op, "an initial value that leads back to its own global")),
            };
        }
        let name = self.names.of_symbol(ir, op);
        let definition = if is_shared(ir, op) {
            self.shared(global, &name)?
        } else {
            self.globals.open.push(op);
            let (ty, value) = (self.ty(op, global.ty(ir))?, self.initial_value(global)?);
            self.globals.open.pop();
            let is_constant = cuf::DATA.holds(op.attr(ir, cuf::DATA_ATTR_NAME), "constant");
            let place = if is_constant { "__constant__" } else { "__device__" };
            format!("{place} {ty} {name} = {value}")
        };
        _ = writeln!(self.globals.definitions, "{definition};");
        self.globals.names.insert(op, name.clone());
        Ok(Some(name))
    }

    /// A shared global of no size stands for the memory that the launch asks for.
    fn shared(&mut self, global: llvm::Global, name: &str) -> Result<String> {
        let layout = self.layout(*global, global.ty(self.ir))?;
        let given = global.alignment(self.ir).and_then(|align| align.as_int());
        let align = given.map_or(layout.align, |align| align as u64);
        Ok(match layout.size {
            0 => format!("extern __shared__ __align__(16) char {name}[]"),
            size => format!("__shared__ __align__({align}) char {name}[{size}]"),
        })
    }

    fn initial_value(&mut self, global: llvm::Global) -> Result<String> {
        let (ir, mut constants) = (self.ir, Constants::default());
        let ty = global.ty(ir);
        let mut value = global.value(ir).map_or(Some(Constant::Zero), |it| Constant::of(it, ty));
        let mut known = FxHashMap::<Value, Constant>::default();
        for op in global.initializer(ir).ops(ir) {
            let lookup = |value| known.get(&value).copied();
            if op.is::<llvm::Return>(ir) {
                value = op.operands(ir).first().and_then(|&value| lookup(value));
            } else if let Some(folded) =
                (Folder { ir, target: &self.target, constants: &mut constants, known: lookup })
                    .fold(op)
            {
                known.insert(op.result(ir), folded);
            }
        }
        let value = value.ok_or_else(|| refuse(ir, *global, "an initial value in this form"))?;
        Ok(self.constant(*global, &mut constants, value, ty)?.text)
    }
}
