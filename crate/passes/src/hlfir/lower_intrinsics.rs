//! `lower-hlfir-intrinsics`: transformational intrinsics become calls of the runtime.

use firlab_abi::{Category, FirType, HlfirType};
use firlab_dialects::{arith, fir, hlfir};
use firlab_ir::{Attr, Op, OpDef, Result, Rewritten, Type, Value};

use crate::build::{Builder, Chars, Place};
use crate::explain::{Subject, Verdict, fortran};
use crate::generic::greedy::Greedy;
use crate::pass::{Context, Pass};

pub static PASS: Pass = Pass {
    name: "lower-hlfir-intrinsics",
    title: "LowerHLFIRIntrinsics",
    doc: "Turns SUM, MATMUL and the other transformational intrinsics into calls of the runtime.",
    options: &[],
    run,
};

type Lowering = fn(&mut Call, &str) -> Result<Outcome>;

/// How an op is lowered, and the stem of the names of its runtime entries.
fn lowering(def: &OpDef) -> Option<(Lowering, &'static str)> {
    Some(match def.name.strip_prefix("hlfir.")? {
        "sum" => (reduction, "Sum"),
        "product" => (reduction, "Product"),
        "maxval" => (reduction, "Maxval"),
        "minval" => (reduction, "Minval"),
        "maxloc" => (location, "Maxloc"),
        "minloc" => (location, "Minloc"),
        "all" => (of_mask, "All"),
        "any" => (of_mask, "Any"),
        "count" => (of_mask, "Count"),
        "dot_product" => (dot_product, "DotProduct"),
        "matmul" => (matrix_product, "Matmul"),
        "matmul_transpose" => (matrix_product, "MatmulTranspose"),
        "transpose" => (rearrangement, "Transpose"),
        "reshape" => (rearrangement, "Reshape"),
        "char_trim" => (rearrangement, "Trim"),
        "cshift" => (shift, "Cshift"),
        "eoshift" => (shift, "Eoshift"),
        "cmpchar" => (comparison, ""),
        "index" => (index, "Index"),
        _ => return None,
    })
}

fn run(cx: &mut Context) -> Result {
    cx.build_units(
        |_| true,
        |b| {
            let (scope, mut failure) = (b.top_region(), Ok(()));
            Greedy::KEEPING_BLOCKS.run(b, scope, |b, op| {
                let how = lowering(op.def(b)).filter(|_| failure.is_ok())?;
                lower(b, op, how).map_err(|error| failure = Err(error)).ok()
            });
            failure
        },
    )
}

enum Outcome {
    Scalar(Value),
    /// The address of the descriptor that the runtime allocated the result in.
    Allocated(Value),
}

/// One intrinsic whose operands are being made ready for the runtime.
struct Call<'b, 'a> {
    b: &'b mut Builder<'a>,
    op: Op,
    /// The expressions that were given memory for the call.
    associations: Vec<hlfir::Associate>,
}

fn lower(b: &mut Builder, op: Op, (lowering, stem): (Lowering, &str)) -> Result<Rewritten> {
    b.begin(op, "call-runtime");
    let (old, ty) = (op.result(b), op.result(b).ty(b));
    if ty.is_expr() {
        b.decide(Subject::Temporary, Verdict::Made, old, |b| {
            format!("the runtime allocates the result of `{}`", fortran(b, old))
        });
    }
    let mut call = Call { b, op, associations: Vec::new() };
    let outcome = lowering(&mut call, stem)?;
    let Call { b, associations, .. } = call;
    let place = match outcome {
        Outcome::Scalar(value) => Place::at(value),
        Outcome::Allocated(holder) => b.read_pointer(&Place::at(holder)),
    };
    let mut value = place.base;
    if value.ty(b).pointee().is_some_and(Type::is_trivial) {
        value = b.load(place.base);
        fir::FreeMem::build(b, place.base);
    }
    if value.ty(b).is_trivial() {
        value = b.convert(value, ty);
        let destroys: Vec<_> = old.users(b).filter(|user| user.is::<hlfir::Destroy>(b)).collect();
        destroys.into_iter().for_each(|destroy| _ = b.erase(destroy));
    } else {
        let shape = b.place_shape(&place);
        let (variable, must_free) =
            (b.declare(place.base, ".tmp.intrinsic_result", shape, &place.lengths), b.bool(true));
        value =
            hlfir::AsExpr::draft(variable.ty(b).expr_type(), variable, Some(must_free)).value(b);
    }
    associations.into_iter().for_each(|association| b.end_association(association));
    Ok(b.replace(op, [value]))
}

impl Call<'_, '_> {
    fn operand(&self, name: &str) -> Option<Value> {
        self.op.named_operands(self.b, name).first().copied()
    }

    /// An operand in memory: the target of a pointer, or a copy of a value.
    fn place(&mut self, entity: Value) -> Place {
        let b = &mut *self.b;
        let mut entity = b.target_of(entity);
        if entity.ty(b).is_expr() {
            self.associations.push(b.associate(entity));
            entity = self.associations[self.associations.len() - 1].variable(b);
        } else if entity.ty(b).is_trivial() {
            let value =
                if entity.ty(b) == Type::I1 { b.convert(entity, Type::logical(4)) } else { entity };
            entity = b.spill(value);
        }
        b.place(entity)
    }

    fn boxed(&mut self, name: &str) -> Option<Value> {
        let place = self.place(self.operand(name)?);
        Some(self.b.embox(&place))
    }

    /// The first operand, which is never left out.
    fn subject(&mut self) -> Value {
        self.boxed(self.op.def(self.b).operands[0].name).expect("a verified op")
    }

    fn chars(&mut self, name: &str) -> Chars {
        let place = self.place(self.operand(name).expect("a verified op"));
        self.b.chars(&place)
    }

    fn i32(&mut self, name: &str) -> Option<Value> {
        Some(self.b.convert(self.operand(name)?, Type::I32))
    }

    fn or_absent(&mut self, boxed: Option<Value>) -> Value {
        boxed.unwrap_or_else(|| self.b.absent(Type::boxed(Type::I1)))
    }

    fn result_type(&self) -> Type {
        self.op.result(self.b).ty(self.b)
    }

    /// A descriptor for the runtime to allocate the result in.
    fn holder(&mut self, mold: Value) -> Value {
        let (ty, zero) = (self.result_type(), self.b.index(0));
        // A rearranged array keeps its type, where TRIM and the reductions leave the length open.
        let given = mold.ty(self.b).element();
        let element = match ty.element().as_char() {
            Some(_)
                if self.op.is::<hlfir::CharTrim>(self.b)
                    || self.op.attr(self.b, "fastmath").is_some() =>
            {
                Type::character(given.as_char().map_or(1, |(kind, _)| kind), None)
            }
            Some(_) => given,
            None => ty.element(),
        };
        let lengths = if element.has_dynamic_len() { &[zero][..] } else { &[] };
        let shape = |b: &mut Builder| (ty.rank() > 0).then(|| b.shape_from(&vec![zero; ty.rank()]));
        self.b.unallocated(
            element.with_rank(ty.rank()),
            shape,
            lengths,
            ty.is_polymorphic().then_some(mold),
        )
    }

    /// The end of the name of the entry for an array's type, such as `Real8`.
    fn suffix(&self, array: Value) -> Result<String> {
        let element = array.ty(self.b).element();
        Ok(match self.b.target.category_and_kind(element) {
            Some((Category::Character, _)) => "Character".into(),
            Some((category, kind)) if element.is_trivial() => format!("{category:?}{kind}"),
            _ => {
                return Err(self
                    .b
                    .unsupported(format_args!("'{}' of {element:#}", self.op.def(self.b).name)));
            }
        })
    }

    /// Calls an entry that takes the source position between two lists of arguments.
    fn call(&mut self, entry: &str, before: &[Value], after: &[Value]) -> Result<fir::Call> {
        if firlab_abi::runtime::signature(entry).is_none() {
            return Err(self.b.unsupported(format_args!("this type: the runtime has no {entry}")));
        }
        let position = self.b.source_position();
        Ok(self.b.call_runtime(entry, &[before, &position, after].concat()))
    }

    /// Calls an entry that gives a number, which it writes to memory if that is complex.
    fn number(&mut self, entry: &str, before: &[Value], after: &[Value]) -> Result<Outcome> {
        if !self.result_type().is_complex() {
            return Ok(Outcome::Scalar(self.call(entry, before, after)?.result(self.b)));
        }
        let address = self.b.stack_temporary(self.result_type(), "", &[], &[]);
        self.call(&format!("Cpp{entry}"), &[&[address], before].concat(), after)?;
        Ok(Outcome::Scalar(self.b.load(address)))
    }

    /// Calls an entry that allocates its result. The first argument gives a polymorphic one its type.
    fn allocating(&mut self, entry: &str, before: &[Value], after: &[Value]) -> Result<Outcome> {
        let holder = self.holder(before[0]);
        self.call(entry, &[&[holder], before].concat(), after).map(|_| Outcome::Allocated(holder))
    }

    fn result_kind(&mut self) -> Value {
        let kind = self
            .b
            .target
            .category_and_kind(self.result_type().element())
            .map_or(4, |(_, kind)| kind);
        self.b.int(kind, Type::I32)
    }
}

fn reduction(call: &mut Call, stem: &str) -> Result<Outcome> {
    let (array, dim, mask) = (call.subject(), call.i32("dim"), call.boxed("mask"));
    let (mask, entry) = (call.or_absent(mask), [stem, &call.suffix(array)?].concat());
    match dim.filter(|_| call.result_type().rank() > 0) {
        Some(dim) => call.allocating(&format!("{stem}Dim"), &[array, dim], &[mask]),
        None if call.result_type().element().is_char() => {
            call.allocating(&entry, &[array], &[mask])
        }
        None => {
            let whole = call.b.index(0);
            call.number(&entry, &[array], &[whole, mask])
        }
    }
}

fn location(call: &mut Call, stem: &str) -> Result<Outcome> {
    let (array, dim, mask, back) =
        (call.subject(), call.i32("dim"), call.boxed("mask"), call.i32("back"));
    let (mask, kind) = (call.or_absent(mask), call.result_kind());
    let back = back.unwrap_or_else(|| call.b.bool(false));
    match dim {
        Some(dim) => call.allocating(&format!("{stem}Dim"), &[array, kind, dim], &[mask, back]),
        None => {
            call.allocating(&[stem, &call.suffix(array)?].concat(), &[array, kind], &[mask, back])
        }
    }
}

fn of_mask(call: &mut Call, stem: &str) -> Result<Outcome> {
    let (mask, dim, counts) = (call.subject(), call.i32("dim"), stem == "Count");
    let Some(along) = dim.filter(|_| call.result_type().rank() > 0) else {
        let dim = dim.unwrap_or_else(|| call.b.index(!counts));
        return call.number(stem, &[mask], &[dim]);
    };
    let arguments = [Some(mask), Some(along), counts.then(|| call.result_kind())];
    call.allocating(&format!("{stem}Dim"), &Vec::from_iter(arguments.into_iter().flatten()), &[])
}

fn dot_product(call: &mut Call, stem: &str) -> Result<Outcome> {
    let vectors = [call.subject(), call.boxed("rhs").expect("a verified op")];
    let suffix = if call.result_type().is_logical() {
        "Logical".into()
    } else {
        call.suffix(call.op.result(call.b))?
    };
    call.number(&[stem, &suffix].concat(), &vectors, &[])
}

fn matrix_product(call: &mut Call, stem: &str) -> Result<Outcome> {
    let places = ["lhs", "rhs"].map(|name| call.place(call.operand(name).expect("a verified op")));
    let [lhs, rhs] = places.map(|place| call.b.embox(&place));
    // The runtime has no entries of its own for unsigned factors, whose products have the same bits.
    let entry =
        [stem, &call.suffix(lhs)?, &call.suffix(rhs)?].concat().replace("Unsigned", "Integer");
    call.allocating(&entry, &[lhs, rhs], &[])
}

/// An intrinsic whose entry takes a descriptor for each of its operands.
fn rearrangement(call: &mut Call, entry: &str) -> Result<Outcome> {
    let given: Vec<_> =
        call.op.def(call.b).operands.iter().map(|slot| call.boxed(slot.name)).collect();
    let arguments: Vec<_> = given.into_iter().map(|boxed| call.or_absent(boxed)).collect();
    call.allocating(entry, &arguments, &[])
}

fn shift(call: &mut Call, stem: &str) -> Result<Outcome> {
    let array = call.place(call.operand("array").expect("a verified op"));
    // The two differ in when Flang makes the array's descriptor.
    let early = (stem == "Eoshift").then(|| call.b.embox(&array));
    let amount = call.place(call.operand("shift").expect("a verified op"));
    let (boundary, dim) = (call.boxed("boundary"), call.i32("dim"));
    let array = early.unwrap_or_else(|| call.b.embox(&array));
    let holder = call.holder(array);
    let boundary = (stem == "Eoshift")
        .then(|| boundary.unwrap_or_else(|| call.b.absent(Type::boxed(Type::NONE))));
    let mut arguments = vec![holder, array];
    if array.ty(call.b).rank() == 1 {
        let address = call.b.address(amount.base);
        arguments.extend([call.b.load(address)].into_iter().chain(boundary));
        call.call(&format!("{stem}Vector"), &arguments, &[])?;
    } else {
        arguments.extend([call.b.embox(&amount)].into_iter().chain(boundary));
        arguments.push(dim.unwrap_or_else(|| call.b.index(1)));
        call.call(stem, &arguments, &[])?;
    }
    Ok(Outcome::Allocated(holder))
}

fn comparison(call: &mut Call, _: &str) -> Result<Outcome> {
    let (lhs, rhs) = (call.chars("lhs"), call.chars("rhs"));
    let predicate = call.op.attr(call.b, "predicate").and_then(Attr::as_int);
    let predicate =
        predicate.and_then(|case| arith::INT_PREDICATES.case(case as u32)).unwrap_or("eq");
    Ok(Outcome::Scalar(call.b.compare_strings(predicate, lhs, rhs)))
}

fn index(call: &mut Call, stem: &str) -> Result<Outcome> {
    let (wanted, string) = (call.chars("substring"), call.chars("string"));
    let back = call.operand("back").unwrap_or_else(|| call.b.bool(false));
    let kind = string.address.ty(call.b).element().as_char().map_or(1, |(kind, _)| kind);
    let arguments = [string.address, string.length, wanted.address, wanted.length, back];
    if ![1, 2, 4].contains(&kind) {
        return Err(call.b.unsupported(format_args!("characters of kind {kind}")));
    }
    Ok(Outcome::Scalar(call.b.call_runtime(&format!("{stem}{kind}"), &arguments).result(call.b)))
}
