//! Integer powers. LLVM has none of integers, and none with a 64-bit exponent, so the module gets
//! functions that square and multiply.

use firlab_dialects::llvm::{self, FunctionType};
use firlab_dialects::math;
use firlab_ir::{Attr, Block, Float, Handle, Op, Point, Region, Result, Value, intern_list};

use super::numbers::rename;
use super::{Lowering, rules};

rules! {
    math::IPowI => |l, op| call(l, *op, format!("ipowi_{}", l.operand(op, 0).ty(l)), of_integer),
    math::FPowI => |l, op| {
        let [base, power] = [0, 1].map(|at| l.operand(op, at).ty(l));
        match power.int_width() {
            Some(33..) => call(l, *op, format!("fpowi_{base}_{power}"), of_real),
            _ => rename(l, *op, llvm::PowI::DEF),
        }
    },
}

fn call(l: &mut Lowering, op: Op, name: String, body: fn(&mut Body, Value, Value)) -> Result {
    let (name, arguments) = (format!("__mlir_math_{name}"), [0, 1].map(|at| l.operand(op, at)));
    let inputs = intern_list(&arguments.map(|value| value.ty(l)));
    if inputs[0].as_shaped().is_some() {
        return Err(l.unsupported("an integer power of a vector"));
    }
    let ty = FunctionType { inputs, result: Some(inputs[0]), variadic: false };
    let shared = &mut *l.shared;
    l.b.define(&name, |b| {
        b.origin.pattern = "convert-math-to-funcs";
        let l = &mut Lowering::new(b, shared);
        let draft = l.function_draft(&name, ty, llvm::LINKAGES.named("linkonce_odr"));
        let region = draft.attr("sym_visibility", Attr::string("private")).insert(l).body(l);
        let entry = l.new_block(region, None, inputs);
        let (base, power) = (entry.arguments(l)[0], entry.arguments(l)[1]);
        l.point = Point::End(entry);
        body(&mut Body { l, region }, base, power);
    });
    let value = llvm::Call::draft(ty.result, &arguments, &[]).attr("callee", Attr::symbol(&name));
    let value = value.value(l);
    l.give(op, [value])
}

/// A function being built, whose blocks stand in the order in which they are entered.
struct Body<'l, 'a, 'b> {
    l: &'l mut Lowering<'a, 'b>,
    region: Region,
}

impl Body<'_, '_, '_> {
    fn block(&mut self, like: &[Value]) -> Block {
        let types = Vec::from_iter(like.iter().map(|value| value.ty(self.l)));
        self.l.new_block(self.region, None, &types)
    }

    fn enter(&mut self, block: Block) -> Vec<Value> {
        self.l.move_block(block, self.region, None);
        self.l.point = Point::End(block);
        block.arguments(self.l).to_vec()
    }

    fn test(&mut self, relation: &str, value: Value, constant: i64) -> Value {
        let constant = self.l.int(constant, value.ty(self.l));
        self.l.icmp(relation, value, constant)
    }

    fn is_odd(&mut self, value: Value) -> Value {
        let one = self.l.int(1, value.ty(self.l));
        let bit = self.l.binary::<llvm::And>(value, one);
        self.test("ne", bit, 0)
    }

    fn leave(&mut self, value: Value) {
        llvm::Return::build(self.l, Some(value));
    }

    /// Builds a branch that leaves the function, and goes on in the other.
    fn when(&mut self, condition: Value, build: impl FnOnce(&mut Self)) {
        let (then, otherwise) = (self.block(&[]), self.block(&[]));
        self.l.fork(condition, (then, &[]), (otherwise, &[]));
        self.enter(then);
        build(self);
        self.enter(otherwise);
    }

    /// `value`, or what `change` makes of it if the condition holds.
    fn amend(
        &mut self,
        condition: Value,
        value: Value,
        change: impl FnOnce(&mut Lowering) -> Value,
    ) -> Value {
        let (then, join) = (self.block(&[]), self.block(&[value]));
        self.l.fork(condition, (then, &[]), (join, &[value]));
        self.enter(then);
        let changed = change(self.l);
        self.l.jump(join, &[changed]);
        self.enter(join)[0]
    }

    /// One round of the loop. Gives the product so far, whether that is all, and the bits left.
    fn round<Mul: Handle>(&mut self, state: &[Value]) -> [Value; 3] {
        let is_odd = self.is_odd(state[2]);
        let product = self.amend(is_odd, state[0], |l| l.binary::<Mul>(state[0], state[1]));
        let one = self.l.int(1, state[2].ty(self.l));
        let rest = self.l.binary::<llvm::LShr>(state[2], one);
        [product, self.test("eq", rest, 0), rest]
    }
}

fn of_integer(f: &mut Body, base: Value, power: Value) {
    let [zero, one, minus_one] = [0, 1, -1].map(|value| f.l.int(value, base.ty(f.l)));
    let is_zero = f.test("eq", power, 0);
    f.when(is_zero, |f| f.leave(one));
    let is_negative = f.test("sle", power, 0);
    let (negative, head) = (f.block(&[]), f.block(&[one, base, power]));
    f.l.fork(is_negative, (negative, &[]), (head, &[one, base, power]));

    f.enter(negative);
    let of_zero = f.test("eq", base, 0);
    f.when(of_zero, |f| {
        let fault = f.l.binary::<llvm::SDiv>(one, zero);
        f.leave(fault);
    });
    let of_one = f.test("eq", base, 1);
    f.when(of_one, |f| f.leave(one));
    let of_minus_one = f.test("eq", base, -1);
    f.when(of_minus_one, |f| {
        let is_odd = f.is_odd(power);
        f.when(is_odd, |f| f.leave(minus_one));
        f.leave(one);
    });
    f.leave(zero);

    let state = f.enter(head);
    let [product, is_done, rest] = f.round::<llvm::Mul>(&state);
    f.when(is_done, |f| f.leave(product));
    let square = f.l.mul(state[1], state[1]);
    f.l.jump(head, &[product, square, rest]);
}

fn of_real(f: &mut Body, base: Value, power: Value) {
    let (real, integer) = (base.ty(f.l), power.ty(f.l));
    let one = Float::from_f64(1.0, real.as_float().expect("a verified op"));
    let one = f.l.constant(Attr::float(one), real);
    let greatest = i128::MAX >> (128 - integer.int_width().unwrap_or(128).min(128));
    let [zero, least, greatest] =
        [0, !greatest, greatest].map(|value| llvm::int_constant(f.l, value, integer));
    let is_zero = f.test("eq", power, 0);
    f.when(is_zero, |f| f.leave(one));
    // The least power has no opposite: it is one more factor than the greatest.
    let (is_negative, is_least) = (f.test("sle", power, 0), f.l.icmp("eq", power, least));
    let opposite = f.l.binary::<llvm::Sub>(zero, power);
    let magnitude = f.l.choose(is_negative, opposite, power);
    let magnitude = f.l.choose(is_least, greatest, magnitude);
    let head = f.block(&[one, base, magnitude]);
    f.l.jump(head, &[one, base, magnitude]);

    let state = f.enter(head);
    let [product, is_done, rest] = f.round::<llvm::FMul>(&state);
    let (again, end) = (f.block(&[]), f.block(&[product]));
    f.l.fork(is_done, (end, &[product]), (again, &[]));
    f.enter(again);
    let square = f.l.binary::<llvm::FMul>(state[1], state[1]);
    f.l.jump(head, &[product, square, rest]);

    let product = f.enter(end)[0];
    let product = f.amend(is_least, product, |l| l.binary::<llvm::FMul>(product, base));
    let value = f.amend(is_negative, product, |l| l.binary::<llvm::FDiv>(one, product));
    f.leave(value);
}
