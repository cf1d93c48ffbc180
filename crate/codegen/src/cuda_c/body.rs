//! One function: its variables, its blocks as labels, and a statement for each op with an effect.
//!
//! A value that is used once, in its own block, is written where it is used. If it reads memory, that
//! holds only until the next statement with an effect.

use std::fmt::Write;

use firlab_dialects::llvm;
use firlab_ir::{Attr, Block, Ir, Op, Result, Traits, Type, Value, post_order};
use rustc_hash::{FxHashMap, FxHashSet};

use super::expression::{Expression, is_in_name};
use super::names::Names;
use super::{Writer, is_kernel, refuse};

/// A longer expression gets a variable, which also bounds the cost of building it.
const LONGEST: usize = 110;

pub struct Body<'a, 'b> {
    pub w: &'a mut Writer<'b>,
    pub ir: &'b Ir,
    /// Whether it reserves stack memory of a size that is not constant.
    pub has_alloca: bool,
    names: Names,
    /// How often each value is used by ops that are needed.
    uses: FxHashMap<Value, u32>,
    values: FxHashMap<Value, Expression>,
    /// The values that read memory and are not yet written, in order.
    reading: Vec<Value>,
    /// Whether the op at hand has taken one of those.
    reads: bool,
    /// Each type, and the variables of it. C does not let a jump pass a declaration.
    declarations: Vec<(String, Vec<String>)>,
    labels: FxHashMap<Block, usize>,
    jumped_to: FxHashSet<Block>,
    text: String,
    line: Option<u32>,
}

fn has_no_effect(ir: &Ir, op: Op) -> bool {
    let is_plain_load = || op.attr(ir, "volatile_").is_none() && op.is::<llvm::Load>(ir);
    // The machine's checks and probes mean nothing to a GPU.
    let callee = op.attr(ir, "callee").and_then(Attr::as_symbol);
    callee.is_some_and(|name| name.starts_with("_Firlab")) && op.results(ir).len() == 0
        || op.has(ir, Traits::NO_MEMORY_EFFECT) && !op.has(ir, Traits::TERMINATOR)
        || op.is::<llvm::Alloca>(ir)
        || is_plain_load()
}

fn count_uses(ir: &Ir, blocks: &[Block]) -> FxHashMap<Value, u32> {
    let ops = blocks.iter().flat_map(|block| block.ops(ir));
    let (mut pending, mut uses) =
        (Vec::from_iter(ops.filter(|&op| !has_no_effect(ir, op))), FxHashMap::default());
    while let Some(op) = pending.pop() {
        for &operand in op.operands(ir) {
            let count = uses.entry(operand).or_insert(0);
            *count += 1;
            pending
                .extend(operand.defining_op(ir).filter(|&op| *count == 1 && has_no_effect(ir, op)));
        }
    }
    uses
}

/// The type of all that is reached through a pointer, if there is just one.
fn element_of(ir: &Ir, pointer: Value) -> Option<Type> {
    let mut types = pointer.users(ir).filter_map(|op| match op.def(ir).name {
        "llvm.getelementptr" => op.attr(ir, "elem_type")?.as_type(),
        "llvm.load" => Some(op.result(ir).ty(ir)),
        "llvm.store" if op.operand(ir, 1) == pointer => Some(op.operand(ir, 0).ty(ir)),
        _ => None,
    });
    types.next().filter(|&first| types.all(|other| other == first))
}

/// The head of a function, and what stands between its braces.
pub fn write(w: &mut Writer, function: llvm::Func, name: &str) -> Result<(String, String)> {
    let (ir, region) = (w.ir, function.body(w.ir));
    let reached = FxHashSet::from_iter(post_order(ir, region));
    let mut blocks = Vec::from_iter(region.blocks(ir).filter(|block| reached.contains(block)));
    let uses = count_uses(ir, &blocks);
    let mut body = Body {
        w,
        ir,
        has_alloca: region
            .find::<llvm::Alloca>(ir)
            .iter()
            .any(|op| op.count(ir).constant(ir).is_none()),
        names: Names::default(),
        uses,
        values: FxHashMap::default(),
        reading: Vec::new(),
        reads: false,
        declarations: Vec::new(),
        labels: blocks.iter().copied().zip(0..).collect(),
        jumped_to: FxHashSet::default(),
        text: String::new(),
        line: None,
    };
    let head = body.head(function, name)?;
    for &argument in blocks[1..].iter().flat_map(|block| block.arguments(ir)) {
        let variable = body.variable(*function, argument.ty(ir), "")?;
        body.values.insert(argument, Expression::atom(variable));
    }
    // Each value is met before its uses in this order, but the source's order reads better.
    let mut texts = FxHashMap::default();
    for block in post_order(ir, region).into_iter().rev() {
        let next = blocks.get(body.labels[&block] + 1).copied();
        block.ops(ir).try_for_each(|op| body.op(op, next))?;
        texts.insert(block, std::mem::take(&mut body.text));
        body.line = None;
    }
    let mut text = String::new();
    for (ty, names) in &body.declarations {
        // In C the star belongs to each name.
        let (ty, star) = ty.split_at(ty.trim_end_matches('*').len());
        for row in names.chunks(12) {
            _ = writeln!(text, "  {ty} {star}{};", row.join(&format!(", {star}")));
        }
    }
    for block in blocks.drain(..) {
        if body.jumped_to.contains(&block) {
            _ = writeln!(text, "L{}:", body.labels[&block]);
        }
        text += &texts[&block];
    }
    Ok((head, text))
}

impl Body<'_, '_> {
    fn head(&mut self, function: llvm::Func, name: &str) -> Result<String> {
        let (ir, op) = (self.ir, *function);
        let all = function.arg_attrs(ir).and_then(Attr::as_array).unwrap_or_default();
        let mut parameters = Vec::new();
        for (position, &argument) in function.body(ir).arguments(ir).iter().enumerate() {
            let attr = |key| all.get(position).and_then(|attrs| attrs.get(key));
            let name =
                self.names.fresh(attr("fir.bindc_name").and_then(Attr::as_str).unwrap_or("arg"));
            let (ty, mut value) = (argument.ty(ir), Expression::atom(&name));
            value.element = element_of(ir, argument).filter(|_| is_kernel(ir, op));
            let (pointee, star) = value.element.map_or((ty, ""), |element| (element, "*"));
            parameters.push(format!("{}{star} {name}", self.w.ty(op, pointee)?));
            if let Some(ty) = attr("llvm.byval").and_then(Attr::as_type) {
                let (copy, given) = (self.variable(op, ty, &name)?, self.place(op, &value, ty)?);
                _ = writeln!(self.text, "  {copy} = {};", given.text);
                value = Expression::address_of(Expression::atom(copy), ty);
            }
            self.values.insert(argument, value);
        }
        let result = function.signature(ir).result.map(|ty| self.w.ty(op, ty)).transpose()?;
        let threads = op.attr(ir, "nvvm.maxntid").and_then(|it| it.as_dense_array()?.first());
        let blocks = op.attr(ir, "nvvm.minctasm").and_then(Attr::as_int).unwrap_or(1);
        let bounds = threads.map(|threads| format!("__launch_bounds__({threads}, {blocks}) "));
        let place = match is_kernel(ir, op) {
            true => "extern \"C\" __global__",
            // Only its return frees that memory.
            false if self.has_alloca => "__device__ __noinline__",
            false => "__device__",
        };
        Ok(format!(
            "{place} {} {}{name}({})",
            result.as_deref().unwrap_or("void"),
            bounds.unwrap_or_default(),
            parameters.join(", "),
        ))
    }

    /// Declares a variable, and gives its name.
    pub fn variable(&mut self, at: Op, ty: Type, wish: &str) -> Result<String> {
        self.w.ty(at, ty).map(|ty| self.declare(ty, wish))
    }

    fn declare(&mut self, ty: String, wish: &str) -> String {
        let name = self.names.fresh(wish);
        match self.declarations.iter_mut().find(|(known, _)| *known == ty) {
            Some((_, names)) => names.push(name.clone()),
            None => self.declarations.push((ty, vec![name.clone()])),
        }
        name
    }

    /// A value as an operand. An integer may be unsigned.
    pub fn get(&mut self, value: Value) -> Expression {
        if let Some(position) = self.reading.iter().position(|&it| it == value) {
            self.reading.remove(position);
            self.reads = true;
        }
        self.values.get(&value).cloned().unwrap_or_else(|| Expression::atom("{}"))
    }

    /// A value as its own type.
    pub fn exact(&mut self, value: Value) -> Expression {
        let expression = self.get(value);
        match value.ty(self.ir).int_width().filter(|_| expression.is_unsigned) {
            Some(width) => expression.signed_as(width, false),
            None => expression,
        }
    }

    /// What lies at an address, as this type.
    pub fn place(&mut self, at: Op, address: &Expression, ty: Type) -> Result<Expression> {
        Ok(match &address.place {
            Some(place) if place.1 == ty => place.0.clone(),
            _ => self.typed(at, address, ty)?.prefixed("*"),
        })
    }

    /// An address as a pointer to this type.
    pub fn typed(&mut self, at: Op, address: &Expression, ty: Type) -> Result<Expression> {
        let is_typed =
            address.element == Some(ty) || address.place.as_ref().is_some_and(|it| it.1 == ty);
        Ok(if is_typed { address.clone() } else { address.cast(&(self.w.ty(at, ty)? + "*")) })
    }

    /// A statement that changes nothing that an unwritten value reads.
    pub fn write(&mut self, at: Op, statement: &str) {
        let line = at.loc(self.ir).written().map(|(_, line, _)| line);
        self.text += "  ";
        self.text += statement;
        if let Some(new) = line.filter(|_| line != self.line) {
            _ = write!(self.text, "  // line {new}");
            self.line = line;
        }
        self.text.push('\n');
    }

    /// A statement with an effect, whose operands have been taken.
    pub fn statement(&mut self, at: Op, statement: &str) -> Result {
        for value in std::mem::take(&mut self.reading) {
            let expression = self.get(value);
            self.keep(value.defining_op(self.ir).unwrap_or(at), value, &expression)?;
        }
        self.write(at, statement);
        Ok(())
    }

    /// Puts a value in a variable of its own, which is named after the one that it was read from.
    fn keep(&mut self, at: Op, value: Value, expression: &Expression) -> Result {
        let wish = if expression.text.bytes().all(is_in_name) { &expression.text[..] } else { "" };
        let element = expression.place.as_ref().map(|place| place.1);
        let ty = match element {
            Some(element) => self.w.ty(at, element)? + "*",
            None => self.w.ty(at, value.ty(self.ir))?,
        };
        let name = self.declare(ty, wish);
        self.write(at, &format!("{name} = {};", expression.text));
        self.values.insert(value, Expression { element, ..Expression::atom(name) });
        Ok(())
    }

    /// An op with an effect that is one expression.
    pub fn effect(&mut self, op: Op, expression: &Expression) -> Result {
        match op.results(self.ir).next().filter(|result| self.uses.contains_key(result)) {
            Some(result) => {
                let name = self.result_variable(op, result)?;
                self.statement(op, &format!("{name} = {};", expression.text))
            }
            None => self.statement(op, &format!("{};", expression.text)),
        }
    }

    /// The variable for a result that statements compute.
    pub fn result_variable(&mut self, op: Op, result: Value) -> Result<String> {
        let name = self.variable(op, result.ty(self.ir), "")?;
        self.values.insert(result, Expression::atom(&name));
        Ok(name)
    }

    pub fn alias(&mut self, value: Value, expression: Expression) {
        self.values.insert(value, expression);
    }

    fn op(&mut self, op: Op, next: Option<Block>) -> Result {
        let ir = self.ir;
        self.reads = op.is::<llvm::Load>(ir);
        if op.has(ir, Traits::TERMINATOR) {
            return self.terminator(op, next);
        } else if !has_no_effect(ir, op) {
            return self.perform(op);
        }
        let Some((value, &uses)) = op.results(ir).find_map(|it| Some((it, self.uses.get(&it)?)))
        else {
            return Ok(());
        };
        let Some(expression) = self.compute(op)? else { return Ok(()) };
        let is_fixed = op.operands(ir).is_empty() && expression.text.len() <= LONGEST
            || op.is::<llvm::Alloca>(ir)
            || expression.known.is_some()
            || op.is::<llvm::AddrSpaceCast>(ir)
                && !self.reads
                && op.operand(ir, 0).defined_by::<llvm::AddressOf>(ir).is_some();
        let is_near = || uses == 1 && value.users(ir).all(|user| user.block(ir) == op.block(ir));
        if !is_fixed && (!is_near() || expression.text.len() > LONGEST || self.reading.len() > 64) {
            return self.keep(op, value, &expression);
        }
        self.reading.extend(Some(value).filter(|_| self.reads && !is_fixed));
        self.values.insert(value, expression);
        Ok(())
    }

    /// The statements that take a branch to one of its successors.
    fn jump(&mut self, op: Op, way: usize, next: Option<Block>) -> Result<Vec<String>> {
        let (ir, mut statements, mut copies) = (self.ir, Vec::new(), Vec::new());
        let (target, passed) = (op.successors(ir)[way], op.passed_to(ir, way));
        for (&argument, &value) in target.arguments(ir).iter().zip(passed) {
            let (to, mut from) = (self.get(argument).text, self.get(value).text);
            if passed.len() > 1 && value.constant(ir).is_none() {
                // One value may be computed from the variable of another.
                let held = self.variable(op, value.ty(ir), "")?;
                statements.push(format!("{held} = {from};"));
                from = held;
            }
            copies.push(format!("{to} = {from};"));
        }
        statements.extend(copies);
        if next != Some(target) {
            self.jumped_to.insert(target);
            statements.push(format!("goto L{};", self.labels[&target]));
        }
        Ok(statements)
    }

    fn terminator(&mut self, op: Op, next: Option<Block>) -> Result {
        let ir = self.ir;
        let group = |statements: Vec<String>| match &statements[..] {
            [only] => only.clone(),
            all => format!("{{ {} }}", all.join(" ")),
        };
        let first = op.operands(ir).first().copied();
        let (mut statements, mut last) = (Vec::new(), Some(0));
        match (op.def(ir).name, first) {
            ("llvm.br", _) => {}
            ("llvm.cond_br", Some(condition)) => {
                let (condition, is_inverted) =
                    (self.get(condition), next == Some(op.successors(ir)[0]));
                let condition = if is_inverted { condition.prefixed("!") } else { condition };
                let taken = group(self.jump(op, is_inverted.into(), None)?);
                statements.push(format!("if ({}) {taken}", condition.text));
                last = Some((!is_inverted).into());
            }
            ("llvm.switch", Some(flag)) => {
                let (width, flag) = (flag.ty(ir).int_width().unwrap_or(64), self.exact(flag));
                statements.push(format!("switch ({}) {{", flag.text));
                for (way, value) in
                    (1..).zip(op.cast::<llvm::Switch>(ir).into_iter().flat_map(|it| it.values(ir)))
                {
                    let (value, taken) = (Expression::int(value, width), self.jump(op, way, None)?);
                    statements.push(format!("  case {}: {}", value.text, taken.join(" ")));
                }
                statements.push("}".into());
            }
            ("llvm.return", value) => {
                let value = value.map(|value| format!(" {}", self.get(value).text));
                statements.push(format!("return{};", value.unwrap_or_default()));
                last = None;
            }
            ("llvm.unreachable", _) => (statements, last) = (vec!["__trap();".into()], None),
            (name, _) => return Err(refuse(ir, op, format_args!("`{name}`"))),
        }
        if let Some(way) = last {
            statements.extend(self.jump(op, way, next)?);
        }
        self.reading.clear();
        statements.iter().for_each(|statement| self.write(op, statement));
        Ok(())
    }

    /// The parameter that an op reserves the memory for, if it is only copied there.
    pub fn copied_parameter(&mut self, alloca: Op, ty: Type) -> Option<Expression> {
        let (ir, address) = (self.ir, alloca.result(self.ir));
        let stores = address.users(ir).filter(|op| op.is::<llvm::Store>(ir));
        let store = stores.into_iter().find(|op| {
            let value = op.operand(ir, 0);
            let is_parameter =
                value.defining_op(ir).is_none() && value.block(ir) == Some(op.block(ir));
            is_parameter && op.block(ir).is_entry(ir) && value.has_one_use(ir) && value.ty(ir) == ty
        })?;
        let is_first =
            |op: Op| op == store || op.block(ir) != store.block(ir) || store.is_before(ir, op);
        address.users(ir).all(is_first).then(|| self.get(store.operand(ir, 0)))
    }
}
