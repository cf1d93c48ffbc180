//! `bufferize-hlfir`: every expression gets memory, and becomes a variable with a flag that says
//! whether that memory must be freed.
//!
//! Ops are met in the order of the text. Those that made or ended expressions stay until the end,
//! since whether a buffer can be taken over depends on all the uses that it had.

use firlab_abi::{FirType, HlfirType};
use firlab_dialects::{arith, fir, hlfir};
use firlab_ir::{Attr, Ir, Op, Origin, Result, Type, Value};
use rustc_hash::{FxHashMap, FxHashSet};

use crate::build::{Builder, Chars, Entity};
use crate::explain::{Subject, Verdict, fortran};
use crate::pass::{Context, Pass, PassOption};

pub static PASS: Pass = Pass {
    name: "bufferize-hlfir",
    title: "BufferizeHLFIR",
    doc: "Gives every expression memory: array expressions become loops that fill temporaries.",
    options: &[PassOption::flag(
        "opt-empty-elementals",
        false,
        "Run no loop of a nest if any is empty.",
    )],
    run,
};

#[derive(Clone, Copy)]
struct Buffer {
    variable: Value,
    must_free: Value,
}

#[derive(Default)]
struct Buffers {
    of: FxHashMap<Value, Buffer>,
    /// The ops to look at, the next one last.
    waiting: Vec<Op>,
    finished: Vec<Op>,
    /// Expressions whose memory an association took over, and so frees.
    taken_over: FxHashSet<Value>,
    skip_empty: bool,
}

fn run(cx: &mut Context) -> Result {
    let skip_empty = cx.flag("opt-empty-elementals");
    cx.build_units(super::is_hlfir, |b| {
        let mut buffers =
            Buffers { waiting: b.top_region().nested_ops(b), skip_empty, ..Buffers::default() };
        buffers.waiting.reverse();
        while let Some(op) = buffers.waiting.pop() {
            if !op.is_erased(b) {
                buffers.convert(b, op)?;
            }
        }
        for op in buffers.finished.into_iter().rev() {
            b.begin(op, "bufferized");
            b.erase(op);
        }
        Ok(())
    })
}

impl Buffers {
    /// The variable that holds an expression; any other value itself.
    fn storage(&self, value: Value) -> Value {
        self.of.get(&value).map_or(value, |buffer| buffer.variable)
    }

    fn convert(&mut self, b: &mut Builder, op: Op) -> Result {
        let is_expr = |value: Value| value.ty(b).is_expr();
        let name = op.def(b).name;
        let touches_expr = op.operands(b).iter().copied().chain(op.results(b)).any(is_expr);
        if !touches_expr && !matches!(name, "hlfir.associate" | "hlfir.end_associate") {
            return Ok(());
        }
        let unknown =
            op.operands(b).iter().any(|&value| is_expr(value) && !self.of.contains_key(&value));
        b.begin(op, name.trim_start_matches("hlfir."));
        if unknown {
            return Err(b.unsupported(
                "an expression that is used before it is made, or passed as a block argument",
            ));
        }
        let first = op.operands(b).first().map(|&value| self.storage(value));
        let first = || first.expect("a verified op");
        match name {
            "hlfir.assign" => {
                b.set_operand(op, 0, first());
                return Ok(());
            }
            "hlfir.elemental" => self.elemental(b, op.cast(b).expect("named so")),
            "hlfir.eval_in_mem" => self.evaluate_in_memory(b, op.cast(b).expect("named so")),
            "hlfir.apply" => self.apply(b, op.cast(b).expect("named so")),
            "hlfir.associate" => self.associate(b, op.cast(b).expect("named so")),
            "hlfir.end_associate" => b.release(first(), op.operand(b, 1), false),
            "hlfir.destroy" if self.taken_over.contains(&op.operand(b, 0)) => {}
            "hlfir.destroy" => b.release(
                first(),
                self.of[&op.operand(b, 0)].must_free,
                op.attr(b, "finalize").is_some(),
            ),
            "hlfir.as_expr" => {
                let buffer = match op.operands(b).get(1) {
                    Some(&must_free) => pack(b, first(), must_free),
                    None => copy(b, first(), |b| {
                        format!("the value of `{}` is needed as it is now", fortran(b, first()))
                    }),
                };
                self.of.insert(op.result(b), buffer);
            }
            "hlfir.no_reassoc" => {
                let same = hlfir::NoReassoc::draft(first().ty(b), first()).value(b);
                self.of.insert(op.result(b), pack(b, same, self.of[&op.operand(b, 0)].must_free));
            }
            "hlfir.shape_of" => {
                let shape = b.shape(first());
                b.stand_in(op, shape);
            }
            "hlfir.get_length" => {
                let length = b.lengths(first())[0];
                let length = b.to_index(length);
                b.stand_in(op, length);
            }
            "hlfir.concat" | "hlfir.set_length" | "hlfir.char_extremum" => {
                let string = self.string(b, op);
                self.of.insert(op.result(b), borrow(b, string));
            }
            _ => {
                let hint = "intrinsics and ordered assignments must be lowered first";
                return Err(b.unsupported(format_args!("'{name}' on an expression")).note(hint));
            }
        }
        self.finished.push(op);
        Ok(())
    }

    fn elemental(&mut self, b: &mut Builder, op: hlfir::Elemental) {
        let (expr, shape) = (op.expr(b), op.shape(b));
        let association = expr.users(b).find(|user| user.is::<hlfir::Associate>(b));
        if !association.is_some_and(|user| is_put_down_to_saving(b, user)) {
            b.decide(Subject::Temporary, Verdict::Made, expr, |b| why_in_memory(b, expr));
        }
        let (mut extents, lengths) = (b.index_extents(shape), op.typeparams(b).to_vec());
        let mold = op.mold(b).map(|mold| self.storage(mold));
        let mold = mold.map(|mold| b.target_of(mold));
        let (array, _) = b.temporary(
            expr.ty(b).element_or_array(),
            ".tmp.array",
            (Some(shape), &extents),
            &lengths,
            mold,
        );
        if self.skip_empty && extents.len() > 1 {
            extents = all_empty_if_any(b, &extents);
        }
        let (indices, body) = b.loop_nest(&extents, op.unordered(b));
        let (block, loops) = (op.region(b).body(b), body.block(b));
        let end = block.last_op(b).expect("a verified op");
        b.inline_block(block, body, &indices);
        let element = end.operand(b, 0);
        b.erase(end);
        b.at(body, |b| {
            let last = loops.last_op(b).and_then(|end| end.previous(b));
            store_element(b, element, last, array, &indices);
        });
        // The body's own ops are waiting already; those that store the element come after them.
        let inside = loops.region(b).map_or(Vec::new(), |region| region.nested_ops(b));
        while self
            .waiting
            .pop_if(|next| next.is_erased(b) || next.ancestors(b).any(|op| op.block(b) == loops))
            .is_some()
        {}
        self.waiting.extend(inside.into_iter().rev());
        let must_free = b.bool(true);
        self.of.insert(expr, pack(b, array, must_free));
    }

    fn evaluate_in_memory(&mut self, b: &mut Builder, op: hlfir::EvalInMem) {
        let (variable, on_heap) = b.evaluate_in_temporary(op);
        let must_free = b.bool(on_heap);
        self.of.insert(op.expr(b), pack(b, variable, must_free));
    }

    fn apply(&mut self, b: &mut Builder, op: hlfir::Apply) {
        let (indices, lengths) = (op.indices(b).to_vec(), op.typeparams(b).to_vec());
        let (element, result) =
            (b.designate(self.storage(op.expr(b)), &indices, &lengths), op.element(b));
        if result.ty(b).is_expr() {
            self.of.insert(result, borrow(b, element));
        } else {
            let value = b.load(element);
            let value = b.convert(value, result.ty(b));
            b.replace_uses(result, value);
        }
    }

    fn associate(&mut self, b: &mut Builder, op: hlfir::Associate) {
        let source = op.source(b);
        let buffer = match self.of.get(&source) {
            Some(&buffer) if can_take_over(b, op) => {
                self.taken_over.insert(source);
                buffer
            }
            Some(buffer) => copy(b, buffer.variable, |b| {
                format!(
                    "`{}` must be a variable here, and its value is needed again",
                    fortran(b, source)
                )
            }),
            None => {
                let name = op.uniq_name(b).and_then(Attr::as_str).unwrap_or_default();
                let variable = b.stack_temporary(source.ty(b), name, &[], &[]);
                for key in ["adapt.valuebyref", "cuf.data_attr"] {
                    let value = op.attr(b, key);
                    variable.defining_op(b).inspect(|&alloca| b.set_attr(alloca, key, value));
                }
                b.store(source, variable);
                Buffer { variable, must_free: b.bool(false) }
            }
        };
        for (old, new) in
            op.results(b).zip([buffer.variable, buffer.variable.original(b), buffer.must_free])
        {
            let (from, to) = (new.ty(b), old.ty(b));
            let unboxes = from.is_box() && !to.is_box() || from.is_boxchar() && !to.is_boxchar();
            let new =
                if unboxes { fir::BoxAddr::draft(to, new).value(b) } else { b.convert(new, to) };
            b.replace_uses(old, new);
        }
    }

    /// The variable that holds the result of an op on strings.
    fn string(&mut self, b: &mut Builder, op: Op) -> Value {
        let ty = op.result(b).ty(b).element();
        if let Some(op) = op.cast::<hlfir::SetLength>(b) {
            let (resized, _) = b.temporary(ty, ".tmp", (None, &[]), &[op.length(b)], None);
            b.initialize(resized, self.storage(op.string(b)));
            return resized;
        }
        let operands = op.named_operands(b, "strings").to_vec();
        let chars = |string| {
            let place = b.place(self.storage(string));
            b.chars(&place)
        };
        let strings: Vec<_> = operands.into_iter().map(chars).collect();
        let (result, name) = match op.cast::<hlfir::CharExtremum>(b) {
            Some(op) => {
                (extremum(b, &strings, op.predicate(b).as_int() == Some(0)), ".tmp.char_extremum")
            }
            None => (
                strings[1..].iter().fold(strings[0], |joined, &next| b.concatenate(joined, next)),
                "tmp",
            ),
        };
        let address = b.convert(result.address, Type::reference(ty));
        b.declare(address, name, None, &[result.length])
    }
}

/// Flang pairs each variable with its flag in a tuple, which nothing reads and `cse` removes.
fn pack(b: &mut Builder, variable: Value, must_free: Value) -> Buffer {
    let pair = b.undefined(Type::tuple(&[variable.ty(b), Type::I1]));
    let pair = b.with_member(pair, 1, must_free);
    b.with_member(pair, 0, variable);
    Buffer { variable, must_free }
}

/// A buffer that its expression does not own.
fn borrow(b: &mut Builder, variable: Value) -> Buffer {
    let must_free = b.bool(false);
    pack(b, variable, must_free)
}

fn copy(b: &mut Builder, variable: Value, why: impl FnOnce(&Builder) -> String) -> Buffer {
    let is_on_heap = variable.is_array(b) || variable.ty(b).is_polymorphic();
    if is_on_heap && !b.origin.from.is_some_and(|op| is_put_down_to_saving(b, op)) {
        b.decide(Subject::Temporary, Verdict::Made, variable, why);
    }
    let (temporary, on_heap) = b.temporary_like(variable);
    b.initialize(temporary, variable);
    let must_free = b.bool(on_heap);
    pack(b, temporary, must_free)
}

/// If `op` saves a mask or value, the memory made next belongs to the decision to save it.
fn is_put_down_to_saving(b: &mut Builder, op: Op) -> bool {
    let saves = |origin: &Origin| origin.pass == super::ordered::PASS.name && origin.why.is_some();
    let saves = op.made_by(b).is_some_and(saves);
    if saves {
        b.origin.from = Some(op);
    }
    saves
}

/// What an array expression is computed in full for.
fn why_in_memory(ir: &Ir, expr: Value) -> String {
    let is_reader = |user: &Op| {
        !user.is::<hlfir::Destroy>(ir)
            && !user.is::<hlfir::ShapeOf>(ir)
            && !user.is::<hlfir::GetLength>(ir)
    };
    let readers = Vec::from_iter(expr.users(ir).filter(is_reader));
    let text = match fortran(ir, expr) {
        text if text == "…" => "an array value".into(),
        text => format!("`{text}`"),
    };
    match readers[..] {
        [only] if let Some(lhs) = assigned_to(ir, only) => {
            format!("{text} is computed in full before it is assigned to `{}`", fortran(ir, lhs))
        }
        [only] if only.is::<hlfir::Associate>(ir) => {
            format!("{text} is passed on as an array, which must be in memory")
        }
        [] => format!("{text} is computed, though nothing reads it"),
        [_] => format!("{text} is computed in full before any of its elements is used"),
        _ => format!("{text} is read in {} places", readers.len()),
    }
}

/// The array that a reader of an expression assigns it to, whole or in the loops of an inlined
/// assignment.
fn assigned_to(ir: &Ir, reader: Op) -> Option<Value> {
    if let Some(whole) = reader.cast::<hlfir::Assign>(ir) {
        return Some(whole.lhs(ir));
    }
    reader.made_by(ir)?.from?.cast::<hlfir::Assign>(ir)?;
    let element = reader.cast::<hlfir::Apply>(ir)?.element(ir);
    let each = element.users(ir).find_map(|user| user.cast::<hlfir::Assign>(ir))?;
    Some(each.lhs(ir).defined_by::<hlfir::Designate>(ir)?.memref(ir))
}

/// Stores what one iteration of an elemental gives. `last` is the op that ends its body.
fn store_element(
    b: &mut Builder,
    mut value: Value,
    last: Option<Op>,
    array: Value,
    indices: &[Value],
) {
    let mut as_expr = value.defined_by::<hlfir::AsExpr>(b);
    // A copy that is made last, only to be copied again, is left out.
    if let Some(copy) =
        as_expr.take_if(|op| Some(**op) == last && op.must_free(b).is_none() && value.is_unused(b))
    {
        value = copy.variable(b);
        b.erase(copy);
    }
    let element = b.element(array, indices);
    let is_own = value.ty(b).is_expr() && value.block(b) == Some(b.point.block(b));
    let has_components =
        value.ty(b).element().is_record() && value.ty(b).element().has_allocatable_member();
    match as_expr.filter(|op| op.must_free(b).is_some() && has_components && is_own) {
        // The element takes over the components, instead of copying and then freeing them.
        Some(moved) => {
            let record = b.load(moved.variable(b));
            b.store(record, element);
        }
        None => {
            b.initialize(element, value);
            is_own.then(|| hlfir::Destroy::build(b, value));
        }
    }
}

fn all_empty_if_any(b: &mut Builder, extents: &[Value]) -> Vec<Value> {
    let (zero, mut empty) = (b.index(0), b.bool(false));
    for &extent in extents {
        let is_zero = b.compare("eq", extent, zero);
        empty = b.binary::<arith::OrI>(empty, is_zero);
    }
    extents.iter().map(|&extent| b.select(empty, zero, extent)).collect()
}

/// Whether an association can use an expression's own memory, and free it when it ends.
fn can_take_over(ir: &Ir, op: hlfir::Associate) -> bool {
    let end = op
        .results(ir)
        .flat_map(|value| value.users(ir))
        .find(|user| user.is::<hlfir::EndAssociate>(ir));
    let is_before_end = |user: Op| {
        end.is_none_or(|end| {
            end.ancestors(ir)
                .find(|op| op.block(ir) == user.block(ir))
                .map_or(user.block(ir) == op.block(ir), |end| user.is_before(ir, end))
        })
    };
    // Inside a loop that the expression is outside of, the memory would be freed many times.
    let source = op.source(ir);
    let is_loop = |op: Op| {
        op.is::<fir::DoLoop>(ir) && op.made_by(ir).is_some_and(|origin| origin.pass == PASS.name)
    };
    let repeats = op
        .ancestors(ir)
        .take_while(|op| Some(op.block(ir)) != source.block(ir))
        .any(|op| op.parent(ir).is_some_and(is_loop));
    !repeats
        && source.users(ir).all(|user| match user.cast::<hlfir::Destroy>(ir) {
            Some(destroy) => !destroy.finalize(ir),
            None => {
                user == *op
                    || (user.is::<hlfir::ShapeOf>(ir) || user.is::<hlfir::GetLength>(ir))
                        && is_before_end(user)
            }
        })
}

/// MIN or MAX of strings, padded to the length of the longest.
fn extremum(b: &mut Builder, strings: &[Chars], smallest: bool) -> Chars {
    let kind = strings[0].address.ty(b).element().as_char().map_or(1, |(kind, _)| kind);
    let any_length = Type::reference(Type::character(kind, None));
    let (mut best, mut longest) = (strings[0], strings[0].length);
    (best.address, longest) = (b.convert(best.address, any_length), b.to_index(longest));
    best.length = longest;
    for next in &strings[1..] {
        let next =
            Chars { address: b.convert(next.address, any_length), length: b.to_index(next.length) };
        longest = b.pick("uge", longest, next.length);
        let wins = b.compare_strings(if smallest { "slt" } else { "sgt" }, next, best);
        best = Chars {
            address: b.select(wins, next.address, best.address),
            length: b.select(wins, next.length, best.length),
        };
    }
    let result = b.string_temporary(kind, longest);
    b.assign_string(result, best);
    result
}
