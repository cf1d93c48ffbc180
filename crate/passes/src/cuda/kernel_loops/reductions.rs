//! The reductions of a kernel loop: those that REDUCE names, and those that its body spells out.
//!
//! Each thread reduces into a variable of its own. The first thread of a block then combines those
//! of its block, and the host those of the blocks, both in order. So there is no race and no atomic
//! operation, and the rounding is the same in every run.

use firlab_abi::FirType;
use firlab_dialects::{arith, complex, cuf, fir, nvvm};
use firlab_ir::{Attr, Ir, Result, Type, Value};

use super::captures::{is_device_data, is_inside, is_read};
use crate::build::{Builder, Extreme};
use crate::cuda::predefined::{BLOCK, BLOCKS, Registers, THREAD, THREADS, read};

/// The most threads that a block can have.
const MOST_THREADS: i128 = 1024;

/// The longest chain of operations through which a reduction is recognised.
const LONGEST_CHAIN: usize = 64;

#[derive(Clone, Copy)]
pub struct Reduction {
    /// The host's variable.
    variable: Value,
    ty: Type,
    /// A case of `fir::REDUCTION`.
    operation: &'static str,
}

/// A reduction in the kernel.
pub struct Total {
    reduction: Reduction,
    own: Value,
    /// The array with an element for each block.
    partials: Value,
}

impl Reduction {
    pub fn of(b: &Builder, kernel: cuf::Kernel, variable: Value) -> Result<Option<Self>> {
        let (ty, named) = (variable.ty(b), kernel.reduced(b).iter().position(|&it| it == variable));
        let operation = match named {
            Some(at) => kernel.reduce_attrs(b).and_then(|all| {
                fir::REDUCTION.case(fir::REDUCTION.read(*all.as_array()?.get(at)?)?)
            }),
            None if ty.is_ref() && ty.unwrap_ref().is_trivial() => spelled_out(b, kernel, variable),
            None => None,
        };
        let (Some(operation), content) = (operation, ty.unwrap_ref()) else { return Ok(None) };
        let is_integer = content.is_signless_int();
        let fits = match operation {
            "add" | "multiply" => is_integer || content.is_real() || content.is_complex(),
            "max" | "min" => is_integer || content.is_real(),
            "iand" | "ior" | "ieor" => is_integer,
            _ => content.is_logical(),
        };
        if !fits || !ty.is_ref() {
            return Err(b.unsupported(format_args!("a reduction `{operation}` of {content:#}")));
        }
        Ok(Some(Self { variable, ty: content, operation }))
    }

    fn identity(self, b: &mut Builder) -> Value {
        match self.operation {
            "max" => b.opposite_limit(Extreme::Greatest, self.ty),
            "min" => b.opposite_limit(Extreme::Least, self.ty),
            "iand" => b.number(-1, self.ty),
            "multiply" | "and" | "eqv" => b.number(1, self.ty),
            _ => b.number(0, self.ty),
        }
    }

    fn combine(self, b: &mut Builder, lhs: Value, rhs: Value) -> Value {
        let [lhs, rhs] = [lhs, rhs].map(|it| if self.ty.is_logical() { b.to_bool(it) } else { it });
        let combined = match self.operation {
            "add" => b.add_numbers(lhs, rhs),
            "multiply" => b.multiply_numbers(lhs, rhs),
            "and" | "iand" => b.binary::<arith::AndI>(lhs, rhs),
            "or" | "ior" => b.binary::<arith::OrI>(lhs, rhs),
            "neqv" | "ieor" => b.binary::<arith::XOrI>(lhs, rhs),
            "eqv" => b.compare("eq", lhs, rhs),
            extreme => {
                let extreme = if extreme == "max" { Extreme::Greatest } else { Extreme::Least };
                let beats = b.beats(extreme, rhs, lhs);
                b.select(beats, rhs, lhs)
            }
        };
        b.convert(combined, self.ty)
    }

    /// Combines a value with the first `count` elements of an array.
    fn fold(self, b: &mut Builder, start: Value, array: Value, count: Value) -> Value {
        let bounds = [b.index(0), b.decrement(count), b.index(1)];
        let total = b.loop_carrying(bounds, false, &[start], |b, at, so_far| {
            let element = self.element(b, array, at);
            let element = b.load(element);
            vec![self.combine(b, so_far[0], element)]
        });
        total.result(b)
    }

    fn element(self, b: &mut Builder, array: Value, at: Value) -> Value {
        b.coordinate(Type::reference(self.ty), array, &[at])
    }

    /// Device memory for the result of each block.
    pub fn reserve(self, b: &mut Builder, blocks: Value) -> Value {
        let ty = Type::array(&[None], self.ty);
        let draft = cuf::Alloc::draft(Type::reference(ty), &[], &[blocks]);
        draft
            .attr("in_type", Attr::of_type(ty))
            .attr("data_attr", cuf::DATA.named("device"))
            .value(b)
    }

    pub fn start(self, b: &mut Builder, own: Value, partials: Value) -> Total {
        let identity = self.identity(b);
        b.store(identity, own);
        Total { reduction: self, own, partials }
    }

    /// On the host: combines the results of the blocks into the variable.
    pub fn gather(self, b: &mut Builder, partials: Value, blocks: Value) {
        let transfer = |b: &mut Builder, from, to, shape, kind| {
            let kind = cuf::TRANSFER.named(kind);
            cuf::DataTransfer::draft(from, to, shape).attr("transfer_kind", kind).insert(b);
        };
        let copy = b.heap_temporary(Type::array(&[None], self.ty), ".partials", &[blocks], &[]);
        let shape = b.shape_from(&[blocks]);
        transfer(b, partials, copy, Some(shape), "device_host");
        cuf::Free::draft(partials).attr("data_attr", cuf::DATA.named("device")).insert(b);
        let mut variable = self.variable;
        if is_device_data(b, variable) {
            variable = b.stack_temporary(self.ty, "", &[], &[]);
            transfer(b, self.variable, variable, None, "device_host");
        }
        let start = b.load(variable);
        let total = self.fold(b, start, copy, blocks);
        b.store(total, variable);
        if variable != self.variable {
            transfer(b, variable, self.variable, None, "host_device");
        }
        fir::FreeMem::build(b, copy);
    }
}

/// A position in three dimensions as one number, and how many positions there are.
fn flat(b: &mut Builder, position: Registers, size: Registers) -> (Value, Value) {
    let (mut number, mut count) = (b.index(0), b.index(1));
    for (position, size) in position.into_iter().zip(size) {
        let [position, size] = [position, size].map(|register| {
            let value = read(b, register);
            b.to_index(value)
        });
        let distance = b.multiply(position, count);
        (number, count) = (b.add(number, distance), b.multiply(count, size));
    }
    (number, count)
}

/// At the end of the kernel: stores what the threads of the block found together.
pub fn combine_block(b: &mut Builder, totals: &[Total], threads: Option<i128>) {
    if totals.is_empty() {
        return;
    }
    let room = threads.unwrap_or(MOST_THREADS).clamp(1, MOST_THREADS) as i64;
    let ((thread, threads), (block, _)) = (flat(b, THREAD, THREADS), flat(b, BLOCK, BLOCKS));
    let shared = Vec::from_iter(totals.iter().enumerate().map(|(number, total)| {
        let ty = Type::array(&[Some(room)], total.reduction.ty);
        let shared = cuf::SharedMemory::draft(Type::reference(ty), &[], &[], None)
            .attr("in_type", Attr::of_type(ty))
            .attr("bindc_name", Attr::string(format!("totals{number}")))
            .value(b);
        let (own, place) = (b.load(total.own), total.reduction.element(b, shared, thread));
        b.store(own, place);
        shared
    }));
    nvvm::Barrier0::build(b);
    let zero = b.index(0);
    let is_first = b.compare("eq", thread, zero);
    b.if_then(is_first, |b| {
        for (&Total { reduction, partials, .. }, shared) in totals.iter().zip(shared) {
            let identity = reduction.identity(b);
            let total = reduction.fold(b, identity, shared, threads);
            let place = reduction.element(b, partials, block);
            b.store(total, place);
        }
    });
}

/// The operation, if the loop does nothing with a scalar but update it as in `s = s + x`.
fn spelled_out(ir: &Ir, kernel: cuf::Kernel, variable: Value) -> Option<&'static str> {
    let users = Vec::from_iter(variable.users(ir).filter(|&op| is_inside(ir, op, kernel)));
    let stores = Vec::from_iter(users.iter().filter_map(|op| op.cast::<fir::Store>(ir)));
    let loads = users.iter().filter(|op| op.is::<fir::Load>(ir)).count();
    let mut operations =
        stores.iter().map(|store| update(ir, variable, store.value(ir), LONGEST_CHAIN));
    let first = operations.next()??.filter(|_| loads == stores.len() && 2 * loads == users.len());
    first.filter(|_| operations.all(|other| other == Some(first)) && is_read(ir, variable, kernel))
}

/// Whether a value comes from a load of the variable by one kind of operation, and by which, if any.
fn update(ir: &Ir, variable: Value, value: Value, depth: usize) -> Option<Option<&'static str>> {
    let (op, depth) = (value.defining_op(ir)?, depth.checked_sub(1)?);
    let is_logical = variable.ty(ir).unwrap_ref().is_logical();
    let either = |logical, bitwise| if is_logical { logical } else { bitwise };
    let predicate = |op: firlab_ir::Op, all: &firlab_ir::EnumDef| {
        all.case(u32::try_from(op.attr(ir, "predicate")?.as_int()?).ok()?)
    };
    let operands = op.operands(ir);
    let (operation, sources) = match op.def(ir).name {
        "fir.load" => return (operands[0] == variable).then_some(None),
        "fir.convert" if is_logical => return update(ir, variable, operands[0], depth),
        "fir.no_reassoc" => return update(ir, variable, operands[0], depth),
        "arith.addi" | "arith.addf" | "fir.addc" | "complex.add" => ("add", operands),
        "arith.subi" | "arith.subf" | "fir.subc" | "complex.sub" => ("add", &operands[..1]),
        "arith.muli" | "arith.mulf" | "fir.mulc" => ("multiply", operands),
        _ if op.is::<complex::Mul>(ir) => ("multiply", operands),
        "arith.maxsi" | "arith.maximumf" | "arith.maxnumf" => ("max", operands),
        "arith.minsi" | "arith.minimumf" | "arith.minnumf" => ("min", operands),
        "arith.andi" => (either("and", "iand"), operands),
        "arith.ori" => (either("or", "ior"), operands),
        "arith.xori" => (either("neqv", "ieor"), operands),
        "arith.cmpi" if is_logical => match predicate(op, &arith::INT_PREDICATES)? {
            "eq" => ("eqv", operands),
            "ne" => ("neqv", operands),
            _ => return None,
        },
        "arith.select" => {
            let test =
                operands[0].defining_op(ir).filter(|test| *test.operands(ir) == operands[1..])?;
            let all = match test.is::<arith::CmpF>(ir) {
                true => &arith::FLOAT_PREDICATES,
                false => &arith::INT_PREDICATES,
            };
            match predicate(test, all)? {
                "sgt" | "ogt" => ("max", &operands[1..]),
                "slt" | "olt" => ("min", &operands[1..]),
                _ => return None,
            }
        }
        _ => return None,
    };
    // Only a value that nothing else uses is followed, so no op is looked at twice.
    let is_own = |source: &&Value| {
        source.users(ir).all(|user| user == op || Some(user) == operands[0].defining_op(ir))
    };
    let inner = sources.iter().filter(is_own).find_map(|&it| update(ir, variable, it, depth))?;
    inner.is_none_or(|inner| inner == operation).then_some(Some(operation))
}
