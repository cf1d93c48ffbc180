//! The checks that are added to a copy of a program while its Fortran meaning can still be seen.
//!
//! Each is a call that says a value lies within bounds, and becomes one instruction. All other
//! faults are found by the machine's memory, at any stage.

mod conformance;
mod subscripts;

use firlab_abi::{Attribute, FirType};
use firlab_dialects::{fir, hlfir};
use firlab_ir::{Attr, Handle, Module, Op, Result, Type, Value};
use firlab_passes::build::Builder;
use firlab_passes::explain::fortran;
use firlab_passes::{Context, Pass, Stage};
use firlab_runtime::FaultKind;

/// `(number: i64, value: i64, low: i64, high: i64)`, where the number is a constant.
pub const CHECK: &str = "_FirlabCheck";

static PASS: Pass = Pass { name: "add-checks", title: "", doc: "", options: &[], run: |_| Ok(()) };

/// What it means if a check fails.
#[derive(Clone, Debug)]
pub struct Check {
    pub kind: FaultKind,
    /// The Fortran text of what is at fault.
    subject: String,
    /// What follows that. `{value}`, `{low}` and `{high}` stand for what was found.
    message: String,
}

impl Check {
    pub fn describe(&self, found: [i64; 3]) -> String {
        let number = |value: i64| if value == i64::MAX { "*".into() } else { value.to_string() };
        let holes = ["{value}", "{low}", "{high}"].into_iter().zip(found);
        let message = holes
            .fold(self.message.clone(), |text, (hole, value)| text.replace(hole, &number(value)));
        format!("`{}`{message}", self.subject)
    }
}

struct Checker<'a, 'b> {
    b: &'a mut Builder<'b>,
    checks: &'a mut Vec<Check>,
    /// Whether the function is as the front end left it. Only then does a subscript that is just a
    /// loop's index mean that the whole array is an operand.
    is_fresh: bool,
}

pub fn add(module: &mut Module) -> Result<Vec<Check>> {
    let (stage, mut checks) = (Stage::new(&PASS, "").expect("no options"), Vec::new());
    let kinds = [hlfir::Designate::DEF, hlfir::Apply::DEF, hlfir::Assign::DEF, fir::ArrayCoor::DEF];
    Context { module, stage: &stage, decisions: None }.build_units(
        |def| kinds.contains(&def),
        |b| {
            let Some(function) = b.root().filter(|op| op.is::<firlab_dialects::func::Func>(b))
            else {
                return Ok(());
            };
            let ops = function.regions(b)[0].nested_ops(b);
            // Canonicalization moves the constants in front of the scope, which every function has.
            let marker = ops
                .iter()
                .find(|op| op.is::<fir::DummyScope>(b) || op.has(b, firlab_ir::Traits::CONSTANT));
            let is_fresh = marker.is_some_and(|op| op.is::<fir::DummyScope>(b));
            let mut checker = Checker { b, checks: &mut checks, is_fresh };
            ops.into_iter().for_each(|op| checker.op(op));
            Ok(())
        },
    )?;
    Ok(checks)
}

impl Checker<'_, '_> {
    fn op(&mut self, op: Op) {
        self.b.begin(op, "check");
        if let Some(op) = op.cast(self.b) {
            self.designator(op);
        } else if let Some(op) = op.cast(self.b) {
            self.assignment(op);
        } else if let Some(op) = op.cast(self.b) {
            self.coordinate(op);
        } else if let Some(op) = op.cast::<hlfir::Apply>(self.b) {
            self.operand(*op, op.expr(self.b), &Vec::from(op.indices(self.b)));
        }
    }

    /// Stops the program unless `low <= value <= high`.
    fn require(&mut self, kind: FaultKind, subject: Value, message: String, bounded: [Value; 3]) {
        let b = &mut *self.b;
        let known = bounded.map(|value| value.constant_int(b));
        if matches!(known, [Some(value), Some(low), Some(high)] if (low..=high).contains(&value)) {
            return;
        }
        let number = b.int(self.checks.len() as u64, Type::I64);
        self.checks.push(Check { kind, subject: fortran(b, subject), message });
        let [value, low, high] = bounded.map(|value| b.convert(value, Type::I64));
        b.declare_function(CHECK, Type::function(&[Type::I64; 4], &[]), &[]);
        fir::Call::draft(&[], &[number, value, low, high])
            .attr("callee", Attr::symbol(CHECK))
            .insert(b);
    }

    /// The bounds of what has no memory mean nothing, so this comes before any check of them.
    fn require_memory(&mut self, array: Value) {
        let message = match array.ty(self.b) {
            ty if !ty.is_box() => return,
            ty if ty.attribute() == Attribute::Allocatable => " is not allocated",
            ty if ty.attribute() == Attribute::Pointer => " is not associated",
            _ => return,
        };
        let bounded = [self.b.box_address(array), self.b.index(1), self.b.index(i64::MAX)];
        self.require(FaultKind::NullAccess, array, message.into(), bounded);
    }
}
