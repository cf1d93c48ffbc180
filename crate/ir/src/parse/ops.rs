//! One op: the names of its results, then its custom or generic form, then its location.

use smallvec::SmallVec;

use super::locations::Target;
use super::{Operand, Parsed, Parser, Root};
use crate::SEGMENT_SIZES;
use crate::attrs::{Attr, AttrKind};
use crate::def::{Arity, OpDef, Traits};
use crate::diagnostic::{Diagnostic, Result};
use crate::format::Values;
use crate::registry::Coverage;
use crate::source::Loc;
use crate::storage::{Block, Op};
use crate::suggest::nearest;
use crate::types::Type;

impl Parser<'_> {
    pub(super) fn op(&mut self, block: Block) -> Result {
        self.count_op()?;
        let start = self.offset();
        let names = self.result_names()?;
        let (offset, generic) = (self.offset(), self.peek() == b'"');
        let def = if generic { self.generic_name()? } else { self.custom_name()? };
        if matches!(self.root, Root::Undecided) {
            let is_root = def == self.registry.root && names.is_empty();
            self.root = if is_root { Root::Opening } else { Root::Implicit };
        }

        let mut state = self.spare_states.pop().unwrap_or_else(|| Box::new(Parsed::new(def)));
        state.reset(def, offset);
        let outer = (self.custom_op, self.default_dialect);
        if generic {
            self.custom_op = None;
            self.generic_op(&mut state)?;
        } else {
            (self.custom_op, self.default_dialect) = (Some(def), def.inner_dialect());
            self.custom_op(&mut state)?;
        }
        (self.custom_op, self.default_dialect) = outer;
        let op = self.ir.new_op(def, &state.parts, Loc::at(offset));
        self.spare_states.push(state);
        self.ir.link_op(op, block, None);
        self.trailing_location(Target::Op(op))?;
        self.bind_results(op, &names, start)
    }

    fn result_names(&mut self) -> Result<SmallVec<[(Operand, u32); 1]>> {
        let mut names = SmallVec::new();
        if self.peek() != b'%' {
            return Ok(names);
        }
        self.separated(|p| {
            if p.peek() != b'%' {
                return Err(p.unexpected("expected valid ssa identifier"));
            }
            let (name, mut count) = (p.value_name()?, 1);
            if p.eat(":") {
                if !p.peek().is_ascii_digit() {
                    return Err(p.unexpected("expected integer number of results"));
                }
                count = p.integer()?;
            }
            if count == 0 {
                return Err(p.error("expected named operation to have at least 1 result"));
            }
            names.push((name, count));
            Ok(())
        })?;
        self.expect_or("=", "expected '=' after SSA name")?;
        Ok(names)
    }

    fn bind_results(&mut self, op: Op, names: &[(Operand, u32)], start: u32) -> Result {
        let mut results = op.results(&self.ir);
        let named: u64 = names.iter().map(|&(_, count)| u64::from(count)).sum();
        match results.len() as u64 {
            defined if named == 0 || named == defined => {}
            0 => return Err(self.error_at(start, "cannot name an operation with no results")),
            defined => {
                let message =
                    format!("operation defines {defined} results but was provided {named} to bind");
                return Err(self.error_at(start, message));
            }
        }
        for &(name, count) in names {
            let first = results.clone().next().expect("as many results as names");
            results.nth(count as usize - 1);
            self.define(name, first, count)?;
        }
        Ok(())
    }

    fn custom_name(&mut self) -> Result<&'static OpDef> {
        let offset = self.offset();
        let Some(name) = self.eat_word() else {
            return Err(self.unexpected("expected operation name in quotes"));
        };
        if let Some(def) = self.registry.op(name) {
            return Ok(def);
        }
        let qualified = match name.contains('.') {
            true => name.to_owned(),
            false => [self.default_dialect, ".", name].concat(),
        };
        self.registry.op(&qualified).ok_or_else(|| self.unknown_custom_op(offset, name, &qualified))
    }

    #[cold]
    fn unknown_custom_op(&self, offset: u32, name: &str, qualified: &str) -> Diagnostic {
        let dialect = qualified.split('.').next().unwrap_or_default();
        let generic = "print the IR with --mlir-print-op-generic (for Flang, -mmlir \
                       --mlir-print-op-generic), and its ops are carried through";
        let error = |message: String| Diagnostic::error(Loc::at(offset), message);
        let found = match self.registry.dialect(dialect).map(|dialect| dialect.coverage) {
            None if name != qualified => error(format!(
                "Dialect `{dialect}' not found for custom op '{name}'  (tried '{qualified}' as well)"
            )),
            None => error(format!("Dialect `{dialect}' not found for custom op '{name}' ")),
            Some(Coverage::Complete) if name != qualified => {
                error(format!("custom op '{name}' is unknown (tried '{qualified}' as well)"))
            }
            Some(Coverage::Complete) => error(format!("custom op '{name}' is unknown")),
            Some(Coverage::Partial) => error(format!(
                "firlab does not read the custom form of '{name}', an op of the '{dialect}' dialect"
            )),
        };
        let complete =
            self.registry.dialect(dialect).is_some_and(|d| d.coverage == Coverage::Complete);
        let found = if complete || dialect.is_empty() { found } else { found.note(generic) };
        self.with_suggestion(found, name)
    }

    fn with_suggestion(&self, error: Diagnostic, name: &str) -> Diagnostic {
        let names = || self.registry.ops().map(|def| def.name);
        let unprefixed =
            || names().find(|full| full.split_once('.').is_some_and(|(_, op)| op == name));
        match unprefixed().or_else(|| nearest(name, names())) {
            Some(near) => error.note(format_args!("did you mean '{near}'?")),
            None => error,
        }
    }

    fn custom_op(&mut self, state: &mut Parsed) -> Result {
        let def = state.def;
        for _ in def.regions {
            state.parts.regions.push(self.ir.new_region());
        }
        match def.syntax {
            _ if !def.format.is_empty() => {
                self.formatted(&def.compiled_format().elements, state)?
            }
            [whole] => (whole.parse)(self, state)?,
            _ => return Err(self.op_error(state.offset, "has no custom assembly form")),
        }
        if def.is_segmented() {
            state.parts.take_attr(SEGMENT_SIZES);
        }
        self.resolve_all(state)
    }

    fn generic_name(&mut self) -> Result<&'static OpDef> {
        let offset = self.offset();
        let name = self.eat_string()?.unwrap_or_default();
        let name = String::from_utf8_lossy(&name);
        if name.is_empty() {
            return Err(self.error_at(offset, "empty operation name is invalid"));
        } else if let Some(def) = self.registry.op(&name) {
            return Ok(def);
        }
        let dialect = name.split('.').next().unwrap_or_default();
        match self.registry.dialect(dialect).map(|dialect| dialect.coverage) {
            Some(Coverage::Complete) => {
                let message = format!(
                    "unregistered operation '{name}' found in dialect ('{dialect}') that does not \
                     allow unknown operations"
                );
                Err(self.with_suggestion(self.error_at(offset, message), &name))
            }
            None if !self.options.allow_unregistered_dialects => Err(self.error(
                "operation being parsed with an unregistered dialect. If this is intended, please \
                 use -allow-unregistered-dialect with the MLIR tool used",
            )),
            _ => Ok(OpDef::unknown(&name)),
        }
    }

    fn generic_op(&mut self, state: &mut Parsed) -> Result {
        self.expect_or("(", "expected '(' to start operand list")?;
        self.operands(&mut state.at(Values::Operands).operands)?;
        self.expect_or(")", "expected ')' to end operand list")?;
        if self.eat("[") {
            self.separated(|p| p.successor().map(|block| state.parts.successors.push(block)))?;
            self.expect_or("]", "expected ']'")?;
        }
        let mut properties = None;
        if self.eat("<") {
            properties = Some(self.attr()?);
            self.expect_or(">", "expected '>' to close properties")?;
        }
        if self.eat("(") {
            self.separated(|p| {
                let region = p.ir.new_region();
                state.parts.regions.push(region);
                p.region(region, &[])
            })?;
            self.expect_or(")", "expected ')' to end region list")?;
        }
        if self.peek() == b'{' {
            self.raw_attr_dict(state)?;
        }
        self.expect_or(":", "expected ':' followed by operation type")?;
        let offset = self.offset();
        let Some((inputs, results)) = self.ty()?.as_function() else {
            return Err(self.error_at(offset, "expected function type"));
        };
        let mut all = std::mem::take(state.at(Values::Operands));
        if all.operands.len() != inputs.len() {
            let (count, had) = (all.operands.len(), inputs.len());
            // MLIR writes a NUL where it leaves out the "s", and the message must equal its own.
            let plural = if count == 1 { "\0" } else { "s" };
            return Err(self
                .error_at(offset, format!("expected {count} operand type{plural} but had {had}")));
        }
        all.types.extend_from_slice(inputs);
        self.resolve_group(&all, state.offset, &mut state.parts)?;
        *state.at(Values::Operands) = all;
        state.parts.results.extend_from_slice(results);
        self.adopt_properties(state, properties)?;
        check_region_count(state)?;
        read_segment_sizes(state)
    }
}

fn op_error(state: &Parsed, message: String) -> Diagnostic {
    Diagnostic::error(Loc::at(state.offset), format_args!("'{}' op {message}", state.def.name))
}

/// A new op gets all of its declared regions, so the verifier would not see that one is missing.
fn check_region_count(state: &Parsed) -> Result {
    match state.def.regions.len() {
        declared if declared == state.parts.regions.len() || state.def.has(Traits::UNKNOWN) => {
            Ok(())
        }
        0 => Err(op_error(state, "requires zero regions".into())),
        1 => Err(op_error(state, "requires one region".into())),
        declared => Err(op_error(state, format!("expected {declared} regions"))),
    }
}

/// Turns `operandSegmentSizes` into the ends of the operand groups, which must fit the operands.
fn read_segment_sizes(state: &mut Parsed) -> Result {
    if !state.def.is_segmented() {
        return Ok(());
    }
    let (groups, count) = (state.def.operands.len(), state.parts.operands.len());
    let none = vec![0; groups];
    let given = state.parts.take_attr(SEGMENT_SIZES);
    let sizes = match given.or(state.parts.take_attr("operand_segment_sizes")).map(Attr::kind) {
        Some(&AttrKind::DenseArray(ty, sizes)) if ty == Type::I32 && sizes.len() == groups => sizes,
        _ => &none[..],
    };
    let least = state.def.operands.iter().filter(|slot| slot.arity == Arity::One).count();
    if count < least {
        return Err(op_error(
            state,
            format!("expected {least} or more operands, but found {count}"),
        ));
    } else if sizes.iter().any(|&size| size < 0) {
        return Err(op_error(
            state,
            format!("'{SEGMENT_SIZES}' attribute cannot have negative elements"),
        ));
    }
    let total: i64 = sizes.iter().sum();
    if total != count as i64 {
        let message = format!(
            "operand count ({count}) does not match with the total size ({total}) specified in \
             attribute '{SEGMENT_SIZES}'"
        );
        return Err(op_error(state, message).note(super::properties::sizes_note(state.def)));
    }
    let mut end = 0;
    for &size in sizes {
        end += size as u32;
        state.parts.group_ends.push(end);
    }
    Ok(())
}
