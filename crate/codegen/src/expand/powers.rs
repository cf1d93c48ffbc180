//! `convert-math-to-funcs`: LLVM has no power of an integer, and none with a 64-bit exponent, so the
//! module gets functions that square and multiply.

use firlab_dialects::{arith, cf, func, llvm, math};
use firlab_ir::{Attr, Block, Handle, Op, Point, Region, Result, Type, Value};
use firlab_passes::Pass;
use firlab_passes::build::Builder;

pub static PASS: Pass = Pass {
    name: "convert-math-to-funcs",
    title: "ConvertMathToFuncs",
    doc: "Turns integer powers into calls of functions that square and multiply. `fir-to-llvm-ir` \
          runs it first.",
    options: &[],
    run: |context| {
        super::expand(context, |def| def == math::IPowI::DEF || def == math::FPowI::DEF, call)
    },
};

fn call(b: &mut Builder, op: Op) -> Result<Option<Value>> {
    let arguments = [0, 1].map(|at| op.operand(b, at));
    let inputs @ [base, power] = arguments.map(|value| value.ty(b));
    let (name, body): (_, fn(&mut Body, Value, Value)) = match power.int_width() {
        _ if base.as_shaped().is_some() && op.is::<math::IPowI>(b) => {
            return Err(b.unsupported("an integer power of a vector"));
        }
        _ if op.is::<math::IPowI>(b) => (format!("__mlir_math_ipowi_{base}"), of_integer),
        Some(33..) => (format!("__mlir_math_fpowi_{base}_{power}"), of_real),
        _ => return Ok(None),
    };
    b.define(&name, |b| {
        let function = func::Func::draft()
            .attr("sym_name", Attr::string(&name))
            .attr("function_type", Attr::of_type(Type::function(&inputs, &[base])))
            .attr("sym_visibility", Attr::string("private"))
            .attr("llvm.linkage", llvm::LINKAGES.named("linkonce_odr"));
        let region = function.insert(b).body(b);
        let entry = b.new_block(region, None, &inputs);
        let (base, power) = (entry.arguments(b)[0], entry.arguments(b)[1]);
        (b.point, b.fastmath) = (Point::End(entry), arith::FASTMATH_FLAGS.attr(0));
        body(&mut Body { b, region }, base, power);
    });
    Ok(Some(func::Call::draft(&[base], &arguments).attr("callee", Attr::symbol(&name)).value(b)))
}

/// A function being built, whose blocks stand in the order in which they are entered.
struct Body<'a, 'b> {
    b: &'a mut Builder<'b>,
    region: Region,
}

impl Body<'_, '_> {
    fn block(&mut self, like: &[Value]) -> Block {
        let types = Vec::from_iter(like.iter().map(|value| value.ty(self.b)));
        self.b.new_block(self.region, None, &types)
    }

    fn enter(&mut self, block: Block) -> Vec<Value> {
        self.b.move_block(block, self.region, None);
        self.b.point = Point::End(block);
        block.arguments(self.b).to_vec()
    }

    fn jump(&mut self, to: Block, passed: &[Value]) {
        cf::Br::draft(passed).successors(&[to]).insert(self.b);
    }

    fn fork(&mut self, condition: Value, yes: (Block, &[Value]), no: (Block, &[Value])) {
        cf::CondBr::draft(condition, yes.1, no.1).successors(&[yes.0, no.0]).insert(self.b);
    }

    fn test(&mut self, relation: &str, value: Value, constant: i64) -> Value {
        let constant = self.b.int(constant, value.ty(self.b));
        self.b.compare(relation, value, constant)
    }

    fn is_odd(&mut self, value: Value) -> Value {
        let one = self.b.int(1, value.ty(self.b));
        let bit = self.b.binary::<arith::AndI>(value, one);
        self.test("ne", bit, 0)
    }

    fn leave(&mut self, value: Value) {
        func::Return::build(self.b, &[value]);
    }

    /// Builds a branch that leaves the function, and goes on in the other.
    fn when(&mut self, condition: Value, build: impl FnOnce(&mut Self)) {
        let (then, otherwise) = (self.block(&[]), self.block(&[]));
        self.fork(condition, (then, &[]), (otherwise, &[]));
        self.enter(then);
        build(self);
        self.enter(otherwise);
    }

    /// `value`, or what `change` makes of it if the condition holds.
    fn amend(
        &mut self,
        condition: Value,
        value: Value,
        change: impl FnOnce(&mut Builder) -> Value,
    ) -> Value {
        let (then, join) = (self.block(&[]), self.block(&[value]));
        self.fork(condition, (then, &[]), (join, &[value]));
        self.enter(then);
        let changed = change(self.b);
        self.jump(join, &[changed]);
        self.enter(join)[0]
    }

    /// One round of the loop. Gives the product so far, whether that is all, and the bits left.
    fn round<Mul: Handle>(&mut self, state: &[Value]) -> [Value; 3] {
        let is_odd = self.is_odd(state[2]);
        let product = self.amend(is_odd, state[0], |b| b.binary::<Mul>(state[0], state[1]));
        let one = self.b.int(1, state[2].ty(self.b));
        let rest = self.b.binary::<arith::ShRUI>(state[2], one);
        [product, self.test("eq", rest, 0), rest]
    }
}

fn of_integer(f: &mut Body, base: Value, power: Value) {
    let [zero, one, minus_one] = [0, 1, -1].map(|value| f.b.int(value, base.ty(f.b)));
    let is_zero = f.test("eq", power, 0);
    f.when(is_zero, |f| f.leave(one));
    let is_negative = f.test("sle", power, 0);
    let (negative, head) = (f.block(&[]), f.block(&[one, base, power]));
    f.fork(is_negative, (negative, &[]), (head, &[one, base, power]));

    f.enter(negative);
    let of_zero = f.test("eq", base, 0);
    f.when(of_zero, |f| {
        let fault = f.b.binary::<arith::DivSI>(one, zero);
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
    let [product, is_done, rest] = f.round::<arith::MulI>(&state);
    f.when(is_done, |f| f.leave(product));
    let square = f.b.multiply(state[1], state[1]);
    f.jump(head, &[product, square, rest]);
}

fn of_real(f: &mut Body, base: Value, power: Value) {
    let (real, integer) = (base.ty(f.b), power.ty(f.b));
    let one = f.b.number(1, real);
    let greatest = i128::MAX >> (128 - integer.int_width().unwrap_or(128).min(128));
    let [zero, least, greatest] = [0, !greatest, greatest].map(|value| f.b.int(value, integer));
    let is_zero = f.test("eq", power, 0);
    f.when(is_zero, |f| f.leave(one));
    // The least power has no opposite: it is one more factor than the greatest.
    let (is_negative, is_least) = (f.test("sle", power, 0), f.b.compare("eq", power, least));
    let opposite = f.b.binary::<arith::SubI>(zero, power);
    let magnitude = f.b.select(is_negative, opposite, power);
    let magnitude = f.b.select(is_least, greatest, magnitude);
    let head = f.block(&[one, base, magnitude]);
    f.jump(head, &[one, base, magnitude]);

    let state = f.enter(head);
    let [product, is_done, rest] = f.round::<arith::MulF>(&state);
    let (again, end) = (f.block(&[]), f.block(&[product]));
    f.fork(is_done, (end, &[product]), (again, &[]));
    f.enter(again);
    let square = f.b.binary::<arith::MulF>(state[1], state[1]);
    f.jump(head, &[product, square, rest]);

    let product = f.enter(end)[0];
    let product = f.amend(is_least, product, |b| b.binary::<arith::MulF>(product, base));
    let value = f.amend(is_negative, product, |b| b.binary::<arith::DivF>(one, product));
    f.leave(value);
}
