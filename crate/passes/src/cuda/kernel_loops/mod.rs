//! `cuf-outline-kernel-loops`: each `!$cuf kernel do` becomes a kernel and a launch of it.
//!
//! The innermost loop runs along x, the next along y and the next along z. Each thread strides over
//! the iterations by the size of the grid, so any grid and any block give the same result.

mod captures;
mod reductions;

use captures::{Captures, Role};
use firlab_dialects::{arith, cf, cuf, fir, func};
use firlab_ir::{Attr, Block, Handle, Ir, Mapping, Point, Region, Result, Type, Value};

use super::predefined::{BLOCK, BLOCKS, THREAD, THREADS, read};
use crate::build::Builder;
use crate::pass::Pass;

pub static PASS: Pass = Pass {
    name: "cuf-outline-kernel-loops",
    title: "CUFOutlineKernelLoops",
    doc: "Turns each `!$cuf kernel do` into a kernel and its launch. Flang has no such pass.",
    options: &[],
    run: |cx| {
        cx.build_units(
            |def| def == cuf::Kernel::DEF,
            |b| {
                let host = Ir::clone(b);
                let mut loops = host.top_region().find(&host).into_iter().enumerate();
                loops.try_for_each(|(number, op)| outline(b, &host, op, number))
            },
        )
    },
};

/// Stands between the name of the procedure and the number of the loop, in a kernel's name.
pub(super) const INFIX: &str = "_cufk_";

/// The most blocks along each axis where `*` is given: what a GPU allows.
const MOST_BLOCKS: [i32; 3] = [i32::MAX, 65_535, 65_535];
/// The same with reductions, whose results the host combines block by block.
const MOST_REDUCING_BLOCKS: [i32; 3] = [512, 32, 4];

/// One loop of the nest, as the kernel is told of it: its first value, step and trip count.
type Range = [Value; 3];
/// Those of the three that are constant, and so are no arguments.
type Known = [Option<i128>; 3];

/// `host` is the procedure as it was before any of its loops was outlined.
fn outline(b: &mut Builder, host: &Ir, op: cuf::Kernel, number: usize) -> Result {
    b.begin(op, "outline");
    let is_nested = op.ancestors(b).any(|it| it != *op && super::runs_on_device(b, it));
    let indices = op.region(b).entry(b).map(|entry| entry.arguments(b));
    let is_indexed = indices.is_some_and(|indices| {
        indices.len() == op.lower(b).len() && indices.iter().all(|it| it.ty(b) == Type::INDEX)
    });
    if is_nested || !is_indexed {
        let what = if is_nested { "in device code" } else { "without one index for each loop" };
        return Err(b.unsupported(format_args!("a kernel loop {what}")));
    }
    let captures = Captures::of(b, op)?;
    let ranges = Vec::from_iter((0..op.lower(b).len()).map(|at| -> Range {
        let (lower, upper, step) = (op.lower(b)[at], op.upper(b)[at], op.step(b)[at]);
        [lower, step, b.trip_count(lower, upper, step)]
    }));
    let reduces = captures.reductions().next().is_some();
    let (grid, block) = configure(b, op, &ranges, reduces);
    let block_count = reduces.then(|| {
        let [x, y, z] = grid.map(|size| b.to_index(size));
        let plane = b.multiply(x, y);
        b.multiply(plane, z)
    });

    let (mut arguments, mut partials) = (Vec::new(), Vec::new());
    for (value, role) in &captures.outer {
        match (role, block_count) {
            (Role::Reduced(reduction), Some(count)) => {
                partials.push((reduction, reduction.reserve(b, count)));
                arguments.extend(partials.last().map(|partial| partial.1));
            }
            _ => arguments.extend(captures::arguments(b, *value, role)),
        }
    }
    arguments.extend(ranges.iter().flatten().filter(|value| value.constant_int(b).is_none()));

    let known = Vec::from_iter(ranges.iter().map(|range| range.map(|it| it.constant_int(b))));
    let types = Vec::from_iter(arguments.iter().map(|argument| argument.ty(b)));
    let caller = b.symbol().unwrap_or_default();
    let threads = block.iter().map(|size| size.constant_int(b)).product();
    let mut name = None;
    for number in number.. {
        let candidate = format!("{caller}{INFIX}{number}");
        b.define(&candidate, |b| {
            let function = func::Func::draft()
                .attr("sym_name", Attr::string(&candidate))
                .attr("function_type", Attr::of_type(Type::function(&types, &[])))
                .attr(cuf::PROC_ATTR, cuf::PROCEDURE.named("global"));
            let body = function.insert(b).body(b);
            b.point = Point::End(b.new_block(body, None, &types));
            Kernel { host, op, body }.build(b, &captures, &known, threads);
            name = Some(Attr::symbol(&candidate));
        });
        if name.is_some() {
            break;
        }
    }

    let ([x, y, z], [tx, ty, tz], stream) = (grid, block, op.stream(b));
    let bytes = stream.map(|_| b.int(0, Type::I32));
    cuf::KernelLaunch::draft(x, y, z, tx, ty, tz, bytes, stream, &arguments)
        .attr("callee", name)
        .insert(b);
    if let Some(count) = block_count {
        partials.into_iter().for_each(|(reduction, partials)| reduction.gather(b, partials, count));
    }
    b.erase(op);
    Ok(())
}

/// The sizes of the grid and of a block. What the directive leaves open is chosen to cover the loops.
fn configure(
    b: &mut Builder,
    op: cuf::Kernel,
    ranges: &[Range],
    reduces: bool,
) -> ([Value; 3], [Value; 3]) {
    // In a list, `*` is written as 0.
    let given = |b: &Builder, sizes: &[Value], axis: usize| {
        sizes.get(axis).copied().filter(|size| size.constant_int(b) != Some(0))
    };
    let usual = match (0..3).any(|axis| given(b, op.block(b), axis).is_some()) {
        true => [32, 1, 1],
        false if ranges.len() > 1 => [32, 4, 1],
        false => [128, 1, 1],
    };
    let block = [0, 1, 2]
        .map(|axis| given(b, op.block(b), axis).unwrap_or_else(|| b.int(usual[axis], Type::I32)));
    let most = if reduces { MOST_REDUCING_BLOCKS } else { MOST_BLOCKS };
    let grid =
        [0, 1, 2].map(|axis| match (given(b, op.grid(b), axis), ranges.iter().nth_back(axis)) {
            (Some(size), _) => size,
            (None, None) => b.int(1, Type::I32),
            (None, Some(&[_, _, count])) => {
                let (one, most, threads) =
                    (b.index(1), b.index(most[axis]), b.to_index(block[axis]));
                let threads = b.pick("sgt", threads, one);
                let needed = b.trip_count(one, count, threads);
                let some = b.pick("sgt", needed, one);
                let allowed = b.pick("slt", some, most);
                b.convert(allowed, Type::I32)
            }
        });
    (grid, block)
}

/// A kernel that is being made from a loop.
struct Kernel<'a> {
    host: &'a Ir,
    op: cuf::Kernel,
    body: Region,
}

impl Kernel<'_> {
    fn build(&self, b: &mut Builder, captures: &Captures, ranges: &[Known], threads: Option<i128>) {
        let (host, entry) = (self.host, self.body.body(b));
        let (mut parameters, mut mapping) =
            (entry.arguments(b).to_vec().into_iter(), Mapping::default());
        let totals = captures.rebuild(b, host, &mut parameters, &mut mapping);
        let mut ranges = Vec::from_iter(ranges.iter().map(|range| {
            Some(range.map(|known| match known {
                Some(known) => b.index(known),
                None => parameters.next().expect("an argument for each"),
            }))
        }));
        // The threads along an axis that has no loop must not repeat the work of the first.
        let axes = self.op.grid(host).len().max(self.op.block(host).len()).min(3);
        ranges.splice(..0, std::iter::repeat_n(None, axes.saturating_sub(ranges.len())));

        let end = b.new_block(self.body, None, &[]);
        let (mut next, mut indices) = (end, Vec::new());
        for (axis, range) in ranges.iter().rev().enumerate().rev() {
            let count = range.map_or_else(|| b.index(1), |[_, _, count]| count);
            let round;
            (round, next) = self.stride(b, axis, count, next);
            indices.extend(range.map(|[lower, step, _]| {
                let distance = b.multiply(round, step);
                b.add(lower, distance)
            }));
        }
        let last = b.point.block(b);
        b.clone_blocks(Some(host), self.op.region(host), (self.body, Some(next)), &mut mapping);
        let first = last.next(b).expect("the loop's body");
        let fixed = first.ops(b).filter(|op| op.is::<fir::Alloca>(b) && op.operands(b).is_empty());
        for op in Vec::from_iter(fixed) {
            let start = Point::start(b, entry);
            b.move_op(op, start);
        }
        b.inline_block(first, Point::End(last), &indices);
        for op in self.body.find::<fir::End>(b) {
            if op.parent_region(b) == Some(self.body) {
                b.at(Point::Before(*op), |b| {
                    b.replace_with(op, cf::Br::draft(&[]).successors(&[next]))
                });
            }
        }

        b.point = Point::End(end);
        reductions::combine_block(b, &totals, threads);
        func::Return::build(b, &[]);
    }

    /// Opens a loop over this thread's share of `0..count`, which ends by going to `exit`. Gives the
    /// number of the round, and the block that goes on to the next.
    fn stride(&self, b: &mut Builder, axis: usize, count: Value, exit: Block) -> (Value, Block) {
        let (first, stride) = if axis < 3 {
            let [thread, block, threads, blocks] =
                [THREAD, BLOCK, THREADS, BLOCKS].map(|registers| {
                    let value = read(b, registers[axis]);
                    arith::IndexCast::draft(Type::INDEX, value).value(b)
                });
            let before = b.multiply(block, threads);
            (b.add(before, thread), b.multiply(blocks, threads))
        } else {
            (b.index(0), b.index(1))
        };
        let [test, inside, next] =
            [&[Type::INDEX][..], &[], &[]].map(|types| b.new_block(self.body, Some(exit), types));
        let round = test.arguments(b)[0];
        cf::Br::draft(&[first]).successors(&[test]).insert(b);
        b.point = Point::End(test);
        let goes_on = b.compare("slt", round, count);
        cf::CondBr::draft(goes_on, &[], &[]).successors(&[inside, exit]).insert(b);
        b.point = Point::End(next);
        let later = b.add(round, stride);
        cf::Br::draft(&[later]).successors(&[test]).insert(b);
        b.point = Point::End(inside);
        (round, next)
    }
}
