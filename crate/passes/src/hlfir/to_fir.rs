//! `convert-hlfir-to-fir`: variables, designators and assignments become FIR.
//!
//! Each op is lowered while all the HLFIR around it is still there to be asked for shapes and
//! lengths. Uses are switched over at the end.

use firlab_abi::{FirType, HlfirType};
use firlab_dialects::{fir, hlfir};
use firlab_ir::{Attr, Ir, Mapping, Op, Result, Type, Value};

use super::designators;
use crate::build::{Builder, Chars, Entity, Place, Variable};
use crate::explain::{Subject, Verdict, fortran};
use crate::pass::{Context, Pass};

pub static PASS: Pass = Pass {
    name: "convert-hlfir-to-fir",
    title: "ConvertHLFIRtoFIR",
    doc: "Turns variables, designators and assignments into addresses, descriptors, stores and runtime calls.",
    options: &[],
    run,
};

fn run(cx: &mut Context) -> Result {
    cx.build_units(super::is_hlfir, |b| {
        let mut ops = b.top_region().nested_ops(b);
        ops.retain(|op| super::is_hlfir(op.def(b)));
        let mut lowered = Mapping::default();
        for &op in &ops {
            let values = lower(b, op)?;
            lowered.extend(op.results(b).zip(values));
        }
        for &op in ops.iter().rev() {
            // What stands for one result may itself be the result of an HLFIR op.
            let last = |old| {
                std::iter::successors(Some(old), |&value| lowered.get(value))
                    .take(ops.len() + 1)
                    .last()
            };
            b.begin(op, "lowered");
            let results = op.results(b);
            b.replace(op, results.filter_map(last));
        }
        Ok(())
    })
}

fn lower(b: &mut Builder, op: Op) -> Result<Vec<Value>> {
    let name = op.def(b).name;
    b.begin(op, name.trim_start_matches("hlfir."));
    if op.operands(b).iter().copied().chain(op.results(b)).any(|value| value.ty(b).is_expr()) {
        return Err(b
            .unsupported(format_args!("'{name}' on an expression"))
            .note("run bufferize-hlfir first"));
    }
    Ok(match name {
        "hlfir.declare" => declare(b, op.cast(b).expect("named so")).into(),
        "hlfir.designate" => vec![designators::lower(b, op.cast(b).expect("named so"))?],
        "hlfir.parent_comp" => vec![designators::parent(b, op.cast(b).expect("named so"))?],
        "hlfir.assign" => assign(b, op.cast(b).expect("named so")),
        "hlfir.copy_in" => copy_in(b, op.cast(b).expect("named so")),
        "hlfir.copy_out" => copy_out(b, op.cast(b).expect("named so")),
        "hlfir.null" => vec![b.zero_bits(op.result(b).ty(b))],
        "hlfir.no_reassoc" => {
            vec![fir::NoReassoc::draft(op.result(b).ty(b), op.operand(b, 0)).value(b)]
        }
        "hlfir.get_extent" => {
            let dim = op.attr(b, "dim").and_then(Attr::as_int).unwrap_or(0) as usize;
            let extent =
                fir::extents(b, op.operand(b, 0)).and_then(|extents| extents.get(dim).copied());
            vec![b.to_index(extent.ok_or_else(|| {
                b.unsupported("an extent of a shape whose parts are not at hand")
            })?)]
        }
        _ => {
            return Err(b
                .unsupported(format_args!("'{name}'"))
                .note("intrinsics and ordered assignments must be lowered first"));
        }
    })
}

fn declare(b: &mut Builder, op: hlfir::Declare) -> [Value; 2] {
    let (memory, lengths) = (op.memref(b), op.typeparams(b).to_vec());
    let mut draft = fir::Declare::draft(
        memory.ty(b),
        memory,
        op.shape(b),
        &lengths,
        op.dummy_scope(b),
        op.storage(b),
    )
    .attrs(op.attrs(b));
    draft.parts.take_attr("skip_rebox");
    let (base, ty) = (draft.value(b), op.variable(b).ty(b));
    let make_box = |b: &mut Builder| match base.ty(b) {
        given if !given.is_box() => {
            let lengths = if ty.element().is_char() && !ty.element().has_dynamic_len() {
                &[][..]
            } else {
                &lengths
            };
            fir::Embox::draft(ty, base, op.shape(b), None, lengths, None).value(b)
        }
        given if op.skip_rebox(b) || given == ty && !base.is_array(b) => base,
        given if given.is_assumed_rank() => rebox_assumed_rank(b, ty, base, "ones"),
        _ => fir::Rebox::draft(ty, base, op.shape(b), None).value(b),
    };
    if ty.is_boxchar() {
        [b.boxchar(Chars { address: base, length: lengths[0] }), base]
    } else if !ty.is_box() {
        [base, base]
    } else if Variable(*op).is(b, "optional") {
        let present = b.is_present(base);
        [b.if_else(present, &[ty], |b| vec![make_box(b)], |b| vec![b.absent(ty)])[0], base]
    } else {
        // One descriptor serves for both where it can, so that the other dies early.
        let boxed = make_box(b);
        [boxed, if ty == op.original(b).ty(b) { boxed } else { base }]
    }
}

fn rebox_assumed_rank(b: &mut Builder, ty: Type, boxed: Value, lower_bounds: &str) -> Value {
    let modifier = fir::LOWER_BOUNDS.value(lower_bounds).map(|case| Attr::int(case, Type::I32));
    fir::ReboxAssumedRank::draft(ty, boxed).attr("lbs_modifier", modifier).value(b)
}

/// A descriptor for the right side of an assignment, which is put in memory if it is a value.
fn boxed_source(b: &mut Builder, from: &Place, lhs: Value) -> Value {
    let mut value = from.base;
    if !value.ty(b).is_trivial() {
        return b.embox(from);
    } else if value.ty(b) == Type::I1 {
        value = b.convert(
            value,
            Some(lhs.ty(b).element()).filter(|ty| ty.is_logical()).unwrap_or(Type::logical(4)),
        );
    }
    let address = b.alloca(value.ty(b), "", &[], &[]);
    b.store(value, address);
    b.embox(&Place::at(address))
}

fn assign(b: &mut Builder, op: hlfir::Assign) -> Vec<Value> {
    let (lhs, rhs, is_temporary) = (op.lhs(b), op.rhs(b), op.temporary_lhs(b));
    let (from, to) = (b.place(rhs), b.place(lhs));
    let is_call = op.realloc(b) || lhs.is_array(b) || b.scalar_needs_runtime(&to, &from, false);
    // Filling a temporary belongs to the decision to make it.
    if is_call && !is_temporary {
        let is_broadcast = lhs.is_array(b) && !rhs.is_array(b);
        let sized_like = if op.realloc(b) && !is_broadcast { rhs } else { lhs };
        b.decide(Subject::RuntimeCall, Verdict::Made, sized_like, |b| what_assign_does(b, op));
    }
    if op.realloc(b) {
        let entry = match () {
            () if op.keep_length(b) => "AssignExplicitLengthCharacter",
            () if is_temporary => "AssignTemporary",
            () if lhs.ty(b).is_polymorphic() => "AssignPolymorphic",
            () => "Assign",
        };
        let from = boxed_source(b, &from, lhs);
        b.call_runtime_here(entry, &[to.base, from]);
    } else if lhs.is_array(b) || lhs.ty(b).is_polymorphic() && is_temporary {
        let (from, to) = (boxed_source(b, &from, lhs), b.embox(&to));
        b.assign_by_runtime(to, from, is_temporary);
    } else {
        let start = op.previous(b);
        b.assign_scalar(&to, &from, is_temporary);
        mark_accesses(b, start, op);
    }
    Vec::new()
}

fn what_assign_does(ir: &Ir, op: hlfir::Assign) -> String {
    let (lhs, rhs) = (op.lhs(ir), op.rhs(ir));
    let (left, right) = (fortran(ir, lhs), fortran(ir, rhs));
    let name = rhs.defining_op(ir).and_then(|op| op.attr(ir, "uniq_name")?.as_str());
    let is_temporary =
        name.is_some_and(|name| name.starts_with(".tmp") || matches!(name, "tmp" | "ctor.temp"));
    let source = match () {
        () if is_temporary => "the temporary".into(),
        () if right == "…" => "the right side".into(),
        () => format!("`{right}`"),
    };
    if op.realloc(ir) {
        format!("`Assign` copies {source} to `{left}`, which it allocates first unless it fits")
    } else if lhs.ty(ir).may_have_allocatable_component() {
        format!("`Assign` copies {source} to `{left}`, and allocates its components anew")
    } else if rhs.is_array(ir) && !is_temporary && !name.is_some_and(|it| it.starts_with("_QQro")) {
        format!("`Assign` copies {source} to `{left}`, through a temporary if they overlap")
    } else if lhs.is_array(ir) && !rhs.is_array(ir) {
        format!("`Assign` fills `{left}` with {source}")
    } else {
        format!("`Assign` copies {source} to `{left}`")
    }
}

/// Gives the store that an assignment became the assignment's access groups.
fn mark_accesses(b: &mut Builder, before: Option<Op>, op: hlfir::Assign) {
    let store = op.previous(b).filter(|&last| Some(last) != before && last.is::<fir::Store>(b));
    if let Some((store, groups)) = store.zip(op.attr(b, "access_groups")) {
        b.set_attr(store, "accessGroups", groups);
    }
}

fn copy_in(b: &mut Builder, op: hlfir::CopyIn) -> Vec<Value> {
    let (array, holder, ty) = (op.variable(b), op.temp_box(b), op.contiguous(b).ty(b));
    b.decide(Subject::CopyIn, Verdict::Made, array, |b| {
        format!(
            "the procedure wants `{}` contiguous, so `CopyInAssign` copies it whenever it is not",
            fortran(b, array)
        )
    });
    let copy_if_needed = |b: &mut Builder| {
        let contiguous = b.call_runtime("IsContiguous", &[array]).result(b);
        let copy = |b: &mut Builder| {
            b.call_runtime_here("CopyInAssign", &[holder, array]);
            let copy = b.load(holder);
            vec![if ty.is_assumed_rank() {
                rebox_assumed_rank(b, ty, copy, "preserve")
            } else {
                fir::Rebox::draft(ty, copy, None, None).value(b)
            }]
        };
        vec![b.if_else(contiguous, &[ty], |_| vec![array], copy)[0], b.not(contiguous)]
    };
    match op.is_present(b) {
        Some(present) => b.if_else(present, &[ty, Type::I1], copy_if_needed, |b| {
            vec![b.absent(ty), b.bool(false)]
        }),
        None => copy_if_needed(b),
    }
}

fn copy_out(b: &mut Builder, op: hlfir::CopyOut) -> Vec<Value> {
    let holder = op.temp_box(b);
    b.if_then(op.was_copied(b), |b| {
        let destination = match op.variable(b) {
            Some(array) => b.spill(array),
            None => b.zero_bits(holder.ty(b)),
        };
        b.call_runtime_here("CopyOutAssign", &[destination, holder]);
    });
    Vec::new()
}
