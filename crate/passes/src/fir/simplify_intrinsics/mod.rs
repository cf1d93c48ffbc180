//! `simplify-intrinsics`: calls of the runtime's reductions go to functions that are made for one type
//! and rank, and that LLVM can inline.
//!
//! A function's name spells all that its body depends on, so calls that are alike share one.

mod location;
mod reductions;

use firlab_abi::{FirType, runtime};
use firlab_dialects::arith::FASTMATH_FLAGS;
use firlab_dialects::{fir, func, llvm};
use firlab_ir::{Attr, Handle, Ir, Point, Result, Type, Value};

use crate::build::{Builder, Extreme};
use crate::pass::{Context, Pass, PassOption};

pub static PASS: Pass = Pass {
    name: "simplify-intrinsics",
    title: "SimplifyIntrinsics",
    doc: "Replaces calls of the runtime's reductions by calls of functions made for one type and rank.",
    options: &[PassOption::flag("enable-experimental", false, "Changes nothing, as in Flang 22.")],
    run,
};

fn run(cx: &mut Context) -> Result {
    cx.build_units(
        |def| def == fir::Call::DEF,
        |b| {
            // A call in a nested module could not reach a function of the outer one.
            if b.top_region().ops(b).all(|op| op.is::<func::Func>(b)) {
                b.top_region().find(b).into_iter().for_each(|call| _ = simplify(b, call));
            }
            Ok(())
        },
    )
}

fn simplify(b: &mut Builder, op: fir::Call) -> Option<()> {
    let callee = op.callee(b)?.as_symbol()?;
    let entry = callee.strip_prefix(runtime::PREFIX)?;
    let stems = ["Sum", "Maxval", "DotProduct", "Count", "Any", "All", "Minloc", "Maxloc"];
    let stem = stems.into_iter().find(|stem| entry.starts_with(stem))?;
    let call = Call { op, callee, arguments: op.arguments(b).to_vec() };
    b.begin(op, "specialize");
    match stem {
        "Sum" | "Maxval" => reductions::of_numbers(b, &call, stem == "Sum"),
        "DotProduct" => reductions::dot_product(b, &call),
        "Minloc" => location::specialize(b, &call, Extreme::Least),
        "Maxloc" => location::specialize(b, &call, Extreme::Greatest),
        _ if entry == stem => reductions::of_logicals(b, &call, stem),
        _ => None,
    }
}

/// A call of the runtime.
struct Call {
    op: fir::Call,
    callee: &'static str,
    arguments: Vec<Value>,
}

impl Call {
    fn result_type(&self, ir: &Ir) -> Option<Type> {
        self.op.result_types(ir).next()
    }

    /// Calls a function instead, which `body` builds unless it is there. Its name is the callee's, with
    /// this suffix.
    fn redirect(
        &self,
        b: &mut Builder,
        suffix: &str,
        arguments: &[Value],
        body: impl FnOnce(&mut Builder, &[Value]) -> Option<Value>,
    ) {
        let name = format!("{}{suffix}_simplified", self.callee);
        let inputs = Vec::from_iter(arguments.iter().map(|argument| argument.ty(b)));
        let results = Vec::from_iter(self.op.result_types(b));
        b.define(&name, |b| {
            let function = func::Func::draft()
                .attr("sym_name", Attr::string(&name))
                .attr("function_type", Attr::of_type(Type::function(&inputs, &results)))
                .attr("sym_visibility", Attr::string("private"))
                .attr("llvm.linkage", llvm::LINKAGES.named("linkonce_odr"))
                .insert(b);
            let region = function.regions(b)[0];
            let block = b.new_block(region, None, &inputs);
            b.point = Point::End(block);
            let parameters = block.arguments(b).to_vec();
            let result = body(b, &parameters);
            func::Return::build(b, result.as_slice());
        });
        let call = fir::Call::draft(&results, arguments).attr("callee", Attr::symbol(&name));
        let call = call.attr("fastmath", b.fastmath);
        b.replace_with(self.op, call);
    }
}

/// The fast-math flags as part of a name, such as `nnan_contract`.
fn flags_text(b: &Builder) -> String {
    if b.allows("fast") {
        return "fast".into();
    }
    let single =
        FASTMATH_FLAGS.cases.iter().filter(|(flag, bits)| bits.is_power_of_two() && b.allows(flag));
    Vec::from_iter(single.map(|&(flag, _)| flag)).join("_")
}

/// What was converted to give an argument.
fn unconverted(ir: &Ir, argument: Value) -> Option<Value> {
    Some(argument.defined_by::<fir::Convert>(ir)?.value(ir))
}

fn is_absent(ir: &Ir, argument: Value) -> bool {
    unconverted(ir, argument).is_some_and(|given| given.defined_by::<fir::Absent>(ir).is_some())
}

/// The type of the elements of a descriptor, from before that was converted away.
fn element_type(ir: &Ir, argument: Value) -> Option<Type> {
    let sources = std::iter::successors(unconverted(ir, argument), |&value| unconverted(ir, value));
    sources.map(|source| source.ty(ir).element()).find(|&element| element != Type::NONE)
}

/// The same and the rank, for a descriptor that was made here, and so is neither absent nor a pointer's.
fn described(ir: &Ir, argument: Value) -> Option<(Type, usize)> {
    let boxed = unconverted(ir, argument)?;
    let (maker, ty) = (boxed.defining_op(ir)?, boxed.ty(ir));
    let is_plain = ty.box_content() == Some(ty.element_or_array()) && !ty.is_assumed_rank();
    (is_plain && (maker.is::<fir::Embox>(ir) || maker.is::<fir::Rebox>(ir)))
        .then(|| (ty.element(), ty.rank()))
}

fn is_integer_or_real(ty: Type) -> bool {
    ty.is_signless_int() || ty.is_real()
}

/// A parameter of a new function, seen as the array that it describes.
#[derive(Clone, Copy)]
struct Array(Value);

impl Array {
    fn new(b: &mut Builder, boxed: Value, (element, rank): (Type, usize)) -> Self {
        Self(b.convert(boxed, Type::boxed(element.with_rank(rank))))
    }

    /// The last offset in each dimension.
    fn lasts(self, b: &mut Builder) -> Vec<Value> {
        let rank = self.0.ty(b).rank();
        let last = |dim| {
            let extent = b.box_dims(self.0, dim).extent(b);
            b.decrement(extent)
        };
        (0..rank).map(last).collect()
    }

    fn address(self, b: &mut Builder, offsets: &[Value]) -> Value {
        let ty = Type::reference(self.0.ty(b).element());
        b.coordinate(ty, self.0, offsets)
    }

    fn read(self, b: &mut Builder, offsets: &[Value]) -> Value {
        let address = self.address(b, offsets);
        b.load(address)
    }

    /// Carries a value through loops over all elements. `step` gets their offsets.
    fn fold(
        self,
        b: &mut Builder,
        initial: Value,
        step: impl Fn(&mut Builder, &[Value], Value) -> Value,
    ) -> Value {
        let lasts = self.lasts(b);
        b.fold_loops((0, &lasts), false, &[initial], &mut |b, at, so_far| {
            vec![step(b, at, so_far[0])]
        })[0]
    }
}
