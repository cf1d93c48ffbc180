//! `fir-to-llvm-ir`: every op of FIR, and of the dialects that it is mixed with, as LLVM ops.
//!
//! New ops go in front of the old, which all stay until their function is done. So a rule reads
//! Fortran's types from the old operands, and asks [`Lowering::get`] for the new ones.

mod addresses;
mod boxes;
mod complex;
mod control;
mod conversions;
mod descriptor;
pub mod device;
mod embox;
mod emit;
mod memory;
pub mod numbers;
mod rebox;
mod symbols;
mod types;
mod values;

use std::ops::{Deref, DerefMut};
use std::sync::LazyLock;

use cranelift_entity::SecondaryMap;
use cranelift_entity::packed_option::PackedOption;
use firlab_ir::{Block, Diagnostic, Folded, Op, OpDef, Point, Region, Result, Type, Value};
use firlab_passes::build::Builder;
use firlab_passes::generic::greedy;
use firlab_passes::{Context, Pass, PassOption};
use rustc_hash::{FxHashMap, FxHashSet};
use smallvec::SmallVec;

use crate::{comdats, expand};

pub static PASS: Pass = Pass {
    name: "fir-to-llvm-ir",
    title: "FIRToLLVMLowering",
    doc: "Turns everything into the LLVM dialect: descriptors become structs, and subscripts \
          address arithmetic.",
    options: &[
        PassOption::flag("add-comdats", true, "End with `llvm-add-comdats`. Flang always does"),
        PassOption::flag("apply-tbaa", false, "Tell LLVM that descriptors and data never overlap"),
        PassOption::flag(
            "type-descriptors-renamed-for-assembly",
            false,
            "Look for type descriptors under the names that `compiler-generated-names` gives them",
        ),
    ],
    run,
};

type Rule = (&'static OpDef, fn(&mut Lowering, Op) -> Result);
type Values = SmallVec<[Value; 8]>;

/// A table of rules: for each kind of op, a function of the lowering and the op's handle.
macro_rules! rules {
    ($($Op:ty => $rule:expr,)*) => {
        pub(super) const RULES: &[super::Rule] = &[$((<$Op as firlab_ir::Handle>::DEF, |l, op| {
            let rule: fn(&mut super::Lowering, $Op) -> firlab_ir::Result = $rule;
            rule(l, firlab_ir::Handle::unchecked(op))
        })),*];
    };
}
use rules;

type RuleTable = FxHashMap<&'static OpDef, fn(&mut Lowering, Op) -> Result>;

static RULES: LazyLock<RuleTable> = LazyLock::new(|| {
    let tables = [
        addresses::RULES,
        boxes::RULES,
        complex::RULES,
        control::RULES,
        conversions::RULES,
        device::RULES,
        embox::RULES,
        memory::RULES,
        numbers::RULES,
        rebox::RULES,
        symbols::RULES,
        values::RULES,
    ];
    tables.concat().into_iter().chain(numbers::renamings()).collect()
});

/// The dialects whose ops stay as they are.
fn is_final(def: &'static OpDef) -> bool {
    matches!(def.dialect(), "llvm" | "nvvm" | "gpu" | "builtin" | "omp" | "acc")
        || matches!(def.name, "cuf.register_module" | "cuf.register_kernel" | "cuf.stream_cast")
}

/// What the units of a module share.
#[derive(Default)]
struct Shared {
    tags_accesses: bool,
    renamed_descriptors: bool,
    types: types::Types,
    attrs: emit::AttrCache,
    /// The globals that need a comdat.
    comdats: Vec<&'static str>,
    /// How many assertions have been given their text.
    messages: usize,
}

struct Lowering<'a, 'b> {
    b: &'a mut Builder<'b>,
    shared: &'a mut Shared,
    new_values: SecondaryMap<Value, PackedOption<Value>>,
    /// The ops that are lowered, each after those that it uses.
    done: Vec<Op>,
    /// The function being lowered. There is none in the initialiser of a global.
    function: Option<symbols::Function>,
    /// In a GPU module, the names of its shared globals.
    device: Option<FxHashSet<&'static str>>,
}

fn run(context: &mut Context) -> Result {
    for first in [&expand::powers::PASS, &expand::complex::PASS, &numbers::PASS] {
        (first.run)(context)?;
    }
    let mut shared = Shared {
        tags_accesses: context.flag("apply-tbaa"),
        renamed_descriptors: context.flag("type-descriptors-renamed-for-assembly"),
        ..Shared::default()
    };
    context.build_units(
        |def| !is_final(def),
        |b| {
            let mut l = Lowering::new(b, &mut shared);
            l.lower_block(l.top())?;
            l.erase_done(0);
            Ok(())
        },
    )?;
    comdats::declare(context.module, &shared.comdats, PASS.name);
    if context.flag("add-comdats") { (comdats::PASS.run)(context) } else { Ok(()) }
}

impl<'a, 'b> Lowering<'a, 'b> {
    fn new(b: &'a mut Builder<'b>, shared: &'a mut Shared) -> Self {
        let new_values = SecondaryMap::with_capacity(b.value_capacity());
        Self { b, shared, new_values, done: Vec::new(), function: None, device: None }
    }

    /// What an old value has become.
    fn get(&self, old: Value) -> Value {
        self.new_values[old].expand().unwrap_or(old)
    }

    fn get_all(&self, old: &[Value]) -> Values {
        old.iter().map(|&value| self.get(value)).collect()
    }

    /// What one of an op's operands has become.
    fn operand(&self, op: impl Into<Op>, position: usize) -> Value {
        self.get(op.into().operand(self, position))
    }

    /// Says what an op's results have become.
    fn give(&mut self, op: impl Into<Op>, values: impl IntoIterator<Item = Value>) -> Result {
        for (old, new) in op.into().results(self).zip(values) {
            self.new_values[old] = new.into();
        }
        Ok(())
    }

    /// The LLVM type of an op's first result.
    fn result_type(&mut self, op: impl Into<Op>) -> Result<Type> {
        self.value_type(op.into().result(self).ty(self))
    }

    fn error(&self, message: impl std::fmt::Display) -> Diagnostic {
        Diagnostic::error(self.loc, message)
    }

    /// Lowers the blocks depth first, so that each value comes before its uses. Those that cannot
    /// be reached go.
    fn lower_region(&mut self, region: Region) -> Result {
        let Some(entry) = region.entry(self) else { return Ok(()) };
        let (mut order, mut pending) = (Vec::new(), vec![entry]);
        let mut reached = SecondaryMap::<Block, bool>::new();
        while let Some(block) = pending.pop() {
            if !std::mem::replace(&mut reached[block], true) {
                order.push((block, block.arguments(self).len()));
                pending.extend(block.successors(self).iter().rev());
            }
        }
        for block in Vec::from_iter(region.blocks(self).filter(|&block| !reached[block])) {
            self.erase_block(block);
        }
        let (first, origin) = (self.done.len(), self.origin);
        for &(block, count) in &order {
            for position in 0..count {
                let old = block.arguments(self)[position];
                self.loc = old.loc(self);
                let ty = self.value_type(old.ty(self))?;
                self.new_values[old] = self.add_argument(block, ty).into();
            }
            self.lower_block(block)?;
        }
        self.erase_done(first);
        for (block, count) in order {
            (0..count).rev().for_each(|position| self.erase_argument(block, position));
        }
        self.origin = origin;
        Ok(())
    }

    fn lower_block(&mut self, block: Block) -> Result {
        let mut next = block.first_op(self);
        while let Some(op) = next {
            next = op.next(self);
            self.lower(op)?;
        }
        Ok(())
    }

    fn lower(&mut self, op: Op) -> Result {
        let def = op.def(self);
        self.begin(op, def.name);
        let Some(rule) = RULES.get(def) else { return self.keep(op) };
        if !self.fold(op)? {
            rule(self, op)?;
        }
        self.done.push(op);
        Ok(())
    }

    /// Gives an op that stays its new operands.
    fn keep(&mut self, op: Op) -> Result {
        let def = op.def(self);
        if !is_final(def) {
            let error = self.error(format_args!("failed to legalize operation '{}'", def.name));
            return Err(match lowered_by(def) {
                Some(pass) => error.note(format_args!("`{pass}` must run first")),
                None => error.note("Flang has no code for this op either"),
            });
        }
        if let Some(device) = op.cast(self) {
            self.enter_device(device);
        } else if self.drop_cast(op)? {
            self.done.push(op);
            return Ok(());
        }
        for position in 0..op.operands(self).len() {
            let new = self.operand(op, position);
            if new != op.operand(self, position) {
                self.set_operand(op, position, new);
            }
        }
        for position in 0..op.regions(self).len() {
            self.lower_region(op.regions(self)[position])?;
        }
        Ok(())
    }

    /// Whether the op turned out to be a value that is already there, or a constant.
    fn fold(&mut self, op: Op) -> Result<bool> {
        let Some(folded) = greedy::fold(self, op) else { return Ok(false) };
        let is_constant = matches!(folded, Folded::Constant(_));
        let Some(&[value]) = greedy::materialize(self, op, folded).as_deref() else {
            return Ok(false);
        };
        if let Some(constant) = value.defining_op(self).filter(|_| is_constant) {
            self.lower(constant)?;
        }
        self.give(op, [self.get(value)]).map(|()| true)
    }

    fn erase_done(&mut self, first: usize) {
        while self.done.len() > first {
            let op = self.done.pop().expect("checked above");
            self.begin(op, "lowered");
            self.erase(op);
        }
    }

    /// Builds somewhere else, then comes back.
    fn at<T>(&mut self, point: Point, build: impl FnOnce(&mut Self) -> T) -> T {
        let saved = std::mem::replace(&mut self.point, point);
        let built = build(self);
        self.point = saved;
        built
    }
}

/// The earlier pass that removes an op.
fn lowered_by(def: &'static OpDef) -> Option<&'static str> {
    Some(match def.name {
        _ if def.dialect() == "hlfir" => "convert-hlfir-to-fir",
        "fir.do_loop" | "fir.iterate_while" | "fir.if" => "cfg-conversion",
        "fir.dispatch" | "fir.select_type" => "fir-polymorphic-op",
        "fir.rebox_assumed_rank" | "fir.is_assumed_size" => "fir-assumed-rank-op",
        "fir.pack_array" | "fir.unpack_array" => "lower-repack-arrays",
        "fir.do_concurrent" | "fir.is_contiguous_box" | "fir.box_total_elements" => {
            "simplify-fir-operations"
        }
        "cuf.kernel" => "cuf-outline-kernel-loops",
        "cuf.shared_memory" => "cuf-finish-device-code",
        _ if def.dialect() == "cuf" => "cuf-convert",
        "fir.char_convert" => "character-conversion",
        "fir.emboxproc" | "fir.unboxproc" | "fir.boxproc_host" => "boxed-procedure",
        "fir.save_result" => "abstract-result",
        "fir.shape" | "fir.shape_shift" | "fir.shift" | "fir.slice" | "fir.rebox"
        | "fir.array_coor" | "fir.declare" => "cg-rewrite",
        _ => return None,
    })
}

impl<'b> Deref for Lowering<'_, 'b> {
    type Target = Builder<'b>;
    #[inline]
    fn deref(&self) -> &Builder<'b> {
        self.b
    }
}

impl DerefMut for Lowering<'_, '_> {
    #[inline]
    fn deref_mut(&mut self) -> &mut Self::Target {
        self.b
    }
}
