//! `cuf-compute-shared-memory`: gives each shared variable its place.
//!
//! One of a fixed size gets a global of its own. The others of a procedure follow each other in the
//! memory that the launch asks for, which a global of no size stands for.

use firlab_abi::FirType;
use firlab_dialects::{arith, cuf, fir, gpu};
use firlab_ir::{Attr, Handle, Ir, Op, Point, Result, Type, Value};

use super::fixed_bytes;
use crate::build::Builder;
use crate::pass::Pass;

pub static PASS: Pass = Pass {
    name: "cuf-compute-shared-memory",
    title: "CUFComputeSharedMemoryOffsetsAndSize",
    doc: "Makes a global for each shared variable of a fixed size, and finds the offsets of the others.",
    options: &[],
    run: |cx| {
        cx.build_units(
            |def| def == cuf::SharedMemory::DEF,
            |b| {
                let functions = b.top_region().find::<gpu::Func>(b);
                functions.into_iter().try_for_each(|function| place_all(b, *function))
            },
        )
    },
};

fn variable_type(ir: &Ir, op: cuf::SharedMemory) -> Type {
    op.in_type(ir).as_type().unwrap_or(Type::NONE)
}

/// The part of the launch's memory that is taken so far.
struct Taken {
    bytes: Option<Value>,
    /// What `bytes` is known to be a multiple of.
    multiple: u64,
    /// An assumed-size array, which takes all the rest.
    rest: Option<cuf::SharedMemory>,
}

fn place_all(b: &mut Builder, function: Op) -> Result {
    let all = function.regions(b)[0].find::<cuf::SharedMemory>(b);
    let (mut taken, mut dynamic) = (Taken { bytes: None, multiple: 0, rest: None }, None);
    for &op in all.iter().filter(|op| op.offset(b).is_none()).collect::<Vec<_>>() {
        b.begin(op, "place");
        let ty = variable_type(b, op);
        let element = ty.unwrap_array().as_char().map(|(kind, _)| Type::character(kind, Some(1)));
        let layout = b.target.layout(element.unwrap_or(ty.unwrap_array()));
        let align = layout.map_err(|why| b.unsupported(format_args!("{ty:#}: {why}")))?.align;
        let offset = if ty.has_dynamic_size() {
            dynamic = Some((op, dynamic.map_or(align, |(_, most)| align.max(most))));
            follow(b, op, align, &mut taken)?
        } else {
            b.set_attr(op, "alignment", Attr::int(align, Type::I64));
            b.set_attr(op, "isStatic", Attr::UNIT);
            // Variables of different BLOCK constructs may have one name.
            let own = op.bindc_name(b).and_then(Attr::as_str).unwrap_or_default();
            let mut earlier = all.iter().take_while(|other| **other != op);
            if earlier.any(|other| other.bindc_name(b) == op.bindc_name(b)) {
                let number = all.iter().position(|other| *other == op).unwrap_or(0);
                b.set_attr(op, "bindc_name", Attr::string(format!("{own}__{number}")));
            }
            define(b, function, op, fixed_bytes(b, ty)?, align);
            b.int(0, Type::I32)
        };
        b.set_operands(op, "offset", &[offset]);
    }
    if let Some((op, align)) = dynamic {
        define(b, function, op, 0, align);
    }
    Ok(())
}

/// The offset of a variable that follows what is taken, and then is part of that.
fn follow(b: &mut Builder, op: cuf::SharedMemory, align: u64, taken: &mut Taken) -> Result<Value> {
    let is_assumed =
        op.shape(b).iter().any(|extent| extent.defined_by::<fir::AssumedSizeExtent>(b).is_some());
    if let Some(first) = taken.rest.filter(|_| !is_assumed) {
        let error = b.unsupported("an automatic shared array after an assumed-size one");
        return Err(error.note_at(first.loc(b), "give this array a size too"));
    }
    if let Some(bytes) = taken.bytes.filter(|_| !taken.multiple.is_multiple_of(align)) {
        let (slack, mask) = (b.index(align - 1), b.index(-i128::from(align)));
        let padded = b.add(bytes, slack);
        (taken.bytes, taken.multiple) = (Some(b.binary::<arith::AndI>(padded, mask)), align);
    }
    let offset = match taken.bytes {
        Some(bytes) => b.convert(bytes, Type::I32),
        None => b.int(0, Type::I32),
    };
    let width = fixed_bytes(b, variable_type(b, op))?;
    let mut size = b.index(width);
    for factor in [op.shape(b), op.typeparams(b)].concat() {
        let factor = b.to_index(factor);
        size = b.multiply(size, factor);
    }
    let end = taken.bytes.map_or(size, |bytes| b.add(bytes, size));
    if is_assumed {
        taken.rest = Some(op);
    } else {
        let both = taken.multiple | width;
        (taken.bytes, taken.multiple) = (Some(end), both & both.wrapping_neg());
    }
    Ok(offset)
}

/// Adds a variable's global to the GPU module.
fn define(b: &mut Builder, function: Op, op: cuf::SharedMemory, bytes: u64, align: u64) {
    let name = op.global_name(b);
    let is_static = op.is_static(b);
    let zeros = || Attr::dense(Type::vector(bytes as usize, Type::I8), [0]);
    let draft = fir::Global::draft()
        .attr("sym_name", Attr::string(&name))
        .attr("symref", Attr::symbol(&name))
        .attr("type", Attr::of_type(Type::array(&[Some(bytes as i64)], Type::I8)))
        .attr("initVal", (bytes > 0).then(zeros))
        .attr("linkName", Attr::string(if is_static { "internal" } else { "external" }))
        .attr("alignment", Attr::int(align, Type::I64))
        .attr("data_attr", cuf::DATA.named("shared"));
    b.at(Point::End(function.block(b)), |b| draft.insert(b));
}
