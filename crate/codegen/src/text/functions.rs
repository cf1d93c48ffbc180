//! Functions: their signatures, the numbering of their values, and their blocks.

use cranelift_entity::SecondaryMap;
use firlab_dialects::llvm;
use firlab_ir::{Attr, Block, Ir, Op, Result, Type, Value};
use rustc_hash::FxHashSet;

use super::constants::{Constant, Constants, Failure};
use super::folding::Folder;
use super::spelling::Spell;
use super::{Writer, attributes, check_symbol, check_types, globals};

#[derive(Clone, Copy, Default)]
enum Operand {
    #[default]
    Unseen,
    Numbered(u32),
    /// Its place among the known values.
    Known(u32),
}

/// One way into a block that has arguments.
#[derive(Clone, Copy)]
struct Edge {
    branch: Op,
    way: usize,
    /// A phi cannot tell two ways from one block apart, so each but the first goes by a detour.
    by_detour: bool,
}

/// Writes the ops of one function or initialiser.
pub struct Body<'a> {
    pub w: &'a mut Writer,
    pub ir: &'a Ir,
    operands: SecondaryMap<Value, Operand>,
    known: Vec<Constant>,
    constants: Constants,
    labels: SecondaryMap<Block, u32>,
    edges: SecondaryMap<Block, Vec<Edge>>,
    detours: FxHashSet<(Op, usize)>,
    failure: Option<Failure>,
}

impl<'a> Body<'a> {
    pub fn new(w: &'a mut Writer, ir: &'a Ir) -> Self {
        Self {
            w,
            ir,
            operands: SecondaryMap::with_capacity(ir.value_capacity()),
            known: Vec::new(),
            constants: Constants::default(),
            labels: SecondaryMap::new(),
            edges: SecondaryMap::new(),
            detours: FxHashSet::default(),
            failure: None,
        }
    }

    pub fn is_known(&self, value: Value) -> bool {
        matches!(self.operands[value], Operand::Known(_))
    }

    fn learn(&mut self, value: Value, constant: Constant) {
        self.operands[value] = Operand::Known(self.known.len() as u32);
        self.known.push(constant);
    }

    /// Gives whether the op's result is a constant.
    pub fn fold(&mut self, op: Op) -> bool {
        let known = |value| match self.operands[value] {
            Operand::Known(at) => Some(self.known[at as usize]),
            _ => None,
        };
        let (ir, target, constants) = (self.ir, &self.w.target, &mut self.constants);
        let folded = Folder { ir, target, constants, known }.fold(op);
        folded.inspect(|&constant| self.learn(op.result(ir), constant)).is_some()
    }

    #[inline]
    pub fn put(&mut self, text: &str) -> &mut Self {
        self.w.out.push_str(text);
        self
    }

    #[inline]
    pub fn put_if(&mut self, wanted: bool, text: &str) -> &mut Self {
        if wanted { self.put(text) } else { self }
    }

    #[inline]
    pub fn number(&mut self, number: impl itoa::Integer) -> &mut Self {
        self.w.out.number(number);
        self
    }

    #[inline]
    pub fn ty(&mut self, ty: Type) -> &mut Self {
        self.w.types.write(&mut self.w.out, ty);
        self
    }

    pub fn constant(&mut self, constant: Constant, ty: Type) -> &mut Self {
        let written = self.constants.write((&mut self.w.out, &mut self.w.types), constant, ty);
        self.failure = self.failure.or(written.err());
        self
    }

    pub fn value(&mut self, value: Value) -> &mut Self {
        match self.operands[value] {
            Operand::Numbered(number) => self.put("%").number(number),
            Operand::Known(at) => self.constant(self.known[at as usize], value.ty(self.ir)),
            Operand::Unseen => self.put("poison"),
        }
    }

    pub fn typed(&mut self, value: Value) -> &mut Self {
        self.ty(value.ty(self.ir)).put(" ").value(value)
    }

    pub fn typed_list(&mut self, values: &[Value]) -> &mut Self {
        for (position, &value) in values.iter().enumerate() {
            self.put_if(position > 0, ", ").typed(value);
        }
        self
    }

    /// Reports what went wrong while an op was written.
    pub fn check(&self, op: Op) -> Result {
        self.failure
            .map_or_else(|| check_types(self.w, self.ir, op), |why| Err(op.error(self.ir, why)))
    }

    /// Where one way out of a branch leads.
    pub fn destination(&mut self, branch: Op, way: usize) -> &mut Self {
        let to = branch.successors(self.ir)[way];
        match self.detours.contains(&(branch, way)) {
            true => self.put("label %").detour(branch, way),
            false => self.put("label %").label(to),
        }
    }

    fn label(&mut self, block: Block) -> &mut Self {
        self.number(self.labels[block])
    }

    fn detour(&mut self, branch: Op, way: usize) -> &mut Self {
        let from = branch.block(self.ir);
        self.put("way.").label(from).put(".").number(way)
    }

    /// Numbers the values and blocks as LLVM does, and finds the constants and the edges.
    fn survey(&mut self, function: llvm::Func) {
        let (ir, mut numbers) = (self.ir, 0..);
        let mut next = || numbers.next().unwrap_or_default();
        for block in function.body(ir).blocks(ir) {
            if !block.is_entry(ir) {
                self.labels[block] = next();
            }
            if block.is_entry(ir) || block.incoming(ir) > 0 {
                for &argument in block.arguments(ir) {
                    self.operands[argument] = Operand::Numbered(next());
                }
            }
            if block.is_entry(ir) {
                self.labels[block] = next();
            }
            for op in block.ops(ir) {
                if let Some(result) = op.results(ir).next().filter(|_| !self.fold(op)) {
                    self.operands[result] = Operand::Numbered(next());
                }
            }
            let Some(branch) = block.last_op(ir) else { continue };
            for (way, &to) in branch.successors(ir).iter().enumerate() {
                if !to.arguments(ir).is_empty() {
                    let by_detour = self.edges[to].last().is_some_and(|edge| edge.branch == branch);
                    self.edges[to].push(Edge { branch, way, by_detour });
                    self.detours.extend(by_detour.then_some((branch, way)));
                }
            }
        }
    }

    fn phis(&mut self, block: Block) {
        let (ir, edges) = (self.ir, std::mem::take(&mut self.edges[block]));
        let passed = Vec::from_iter(edges.iter().map(|edge| edge.branch.passed_to(ir, edge.way)));
        for (position, &argument) in block.arguments(ir).iter().enumerate() {
            self.put("  ").value(argument).put(" = phi ").ty(argument.ty(ir));
            for (count, (edge, passed)) in edges.iter().zip(&passed).rev().enumerate() {
                self.put(if count == 0 { " [ " } else { ", [ " })
                    .value(passed[position])
                    .put(", %");
                match edge.by_detour {
                    true => self.detour(edge.branch, edge.way).put(" ]"),
                    false => self.label(edge.branch.block(ir)).put(" ]"),
                };
            }
            self.put("\n");
        }
    }

    fn block(&mut self, block: Block) -> Result {
        let ir = self.ir;
        if !block.is_entry(ir) {
            self.put("\n").label(block).put(":\n");
        }
        if !self.edges[block].is_empty() {
            self.phis(block);
        }
        for op in block.ops(ir) {
            check_symbol(self.w, ir, op)?;
            let result = op.results(ir).next();
            if result.is_some_and(|result| self.is_known(result)) {
                continue;
            }
            self.w.mark(ir, op);
            match result {
                Some(result) => self.put("  ").value(result).put(" = "),
                None => self.put("  "),
            };
            self.instruction(op)?;
            self.put("\n").check(op)?;
        }
        let Some(branch) = block.last_op(ir) else { return Ok(()) };
        for (way, &to) in branch.successors(ir).iter().enumerate() {
            if self.detours.contains(&(branch, way)) {
                self.put("\n").detour(branch, way).put(":\n  br label %").label(to).put("\n");
            }
        }
        Ok(())
    }

    /// The result type of a function or call, after its attributes.
    pub fn returned(&mut self, op: Op, ty: Option<Type>) -> Result<&mut Self> {
        let start = self.w.out.len();
        attributes::of_parameter(self.w, self.ir, op, "res_attrs", 0)?;
        if self.w.out.len() > start {
            self.w.out.remove(start);
            self.put(" ");
        }
        Ok(self.ty(ty.unwrap_or(Type::LLVM_VOID)))
    }
}

pub fn write(w: &mut Writer, ir: &Ir, function: llvm::Func) -> Result {
    let (op, region, signature) = (*function, function.body(ir), function.signature(ir));
    let mut body = Body::new(w, ir);
    body.survey(function);
    body.put("\n").w.mark(ir, op);
    body.put(if region.is_empty(ir) { "declare " } else { "define " });
    globals::write_linkage(&mut body.w.out, ir, op, false);
    body.convention(function.convention(ir)).returned(op, signature.result)?;
    body.w.out.name(" @", function.name(ir)).put("(");
    for (position, &ty) in signature.inputs.iter().enumerate() {
        body.put_if(position > 0, ", ").ty(ty);
        attributes::of_parameter(body.w, ir, op, "arg_attrs", position)?;
        region.arguments(ir).get(position).map(|&argument| body.put(" ").value(argument));
    }
    body.put_if(signature.variadic && !signature.inputs.is_empty(), ", ");
    body.put_if(signature.variadic, "...").put(")");
    let unnamed = function.unnamed_addr(ir).map(|attr| llvm::case_name(&llvm::UNNAMED_ADDRS, attr));
    unnamed.filter(|word| !word.is_empty()).map(|word| body.put(" ").put(word));
    attributes::of_function(body.w, ir, op)?;
    globals::write_placement(&mut body.w.out, ir, op, " ");
    if let Some(collector) = function.garbage_collector(ir).and_then(Attr::as_bytes) {
        body.w.out.put(" gc ").string(collector);
    }
    if let Some(personality) = function.personality(ir).and_then(Attr::as_symbol) {
        body.w.out.name(" personality ptr @", personality);
    }
    body.check(op)?;
    if !region.is_empty(ir) {
        body.put(" {\n");
        region.blocks(ir).try_for_each(|block| body.block(block))?;
        body.put("}");
    }
    body.put("\n");
    Ok(())
}
