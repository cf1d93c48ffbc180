//! The temporaries, copies and calls that a pipeline has left, each with the decision behind it.
//!
//! The list starts from the ops of the last module, so a decision whose ops a later pass removed is
//! not in it, and an op that no pass gave a reason for is. Ops keep their ids from pass to pass, and
//! their origins lead back to the decision.

use firlab_abi::{FirType, Target, names, runtime};
use firlab_dialects::fir;
use firlab_ir::{Attr, Ir, Loc, Module, Op, Traits, Type, TypeKind};
use rustc_hash::{FxHashMap, FxHashSet};

use super::{Decision, Subject, Verdict, symbol_of, undecided};

/// A run of passes. Step 0 is the input, and step `n` is the `n`th pass.
pub struct History<'a> {
    pub input: &'a Module,
    /// The name and the decisions of each pass.
    pub passes: Vec<(&'static str, &'a [Decision])>,
    pub last: &'a Module,
}

pub struct Cost {
    pub subject: Subject,
    pub loc: Loc,
    /// The procedure, as Fortran names it.
    pub procedure: String,
    pub size: String,
    pub reason: String,
    /// The step that could have removed it, and why it did not.
    pub kept: Option<(usize, String)>,
    /// The step that made it, and the op that stands for it there, in the unit of this symbol.
    pub step: usize,
    pub unit: &'static str,
    pub op: Op,
}

/// The entries of the runtime that copy or allocate on the compiler's behalf.
const COSTLY_ENTRIES: [&str; 4] =
    ["Assign", "CopyInAssign", "CreateValueStack", "CreateDescriptorStack"];

/// The decisions about each op that was rewritten, with their steps.
type Decisions<'a> = FxHashMap<(&'static str, Option<Op>), Vec<(usize, &'a Decision)>>;

/// In the order of the last module's text.
pub fn costs(history: &History) -> Vec<Cost> {
    let Ok(target) = Target::of(history.input) else { return Vec::new() };
    let mut decisions = Decisions::default();
    for (step, (_, made)) in (1..).zip(&history.passes) {
        for one in *made {
            decisions.entry((one.unit, one.origin.from)).or_default().push((step, one));
        }
    }
    let (inputs, mut costs) = (history.input.symbols(), Vec::new());
    for (ir, root) in history.last.ops() {
        let (unit, mut told) = (symbol_of(ir), FxHashSet::default());
        let input = inputs.get(unit).map(|(input, _)| input);
        root.walk(ir, &mut |op| {
            let Some(need) = Need::of(ir, op) else { return };
            let cost = match decision_behind(ir, op, &decisions) {
                Some((there, step, made)) => told.insert(std::ptr::from_ref(made)).then(|| Cost {
                    subject: made.subject,
                    loc: made.loc,
                    procedure: procedure(ir, op),
                    size: made.size.clone(),
                    reason: made.reason.clone(),
                    kept: obstacle(made, &decisions),
                    step,
                    unit,
                    op: there,
                }),
                None if need == Need::Always => {
                    Some(without_decision(history, &target, input, ir, op))
                }
                None => None,
            };
            costs.extend(cost);
        });
    }
    costs
}

/// When an op is a cost.
#[derive(Clone, Copy, PartialEq)]
enum Need {
    Always,
    /// If a pass decided on it: the program's own variables are made by the same ops.
    IfDecided,
}

impl Need {
    fn of(ir: &Ir, op: Op) -> Option<Self> {
        let always = match op.def(ir).name {
            // ALLOCATE statements bear this mark.
            "fir.allocmem" => op.attr(ir, "fir.must_be_heap").is_none(),
            "fir.alloca" if undecided::is_filled_by_a_call(ir, op) => true,
            "fir.alloca" => {
                return op.result(ir).ty(ir).unwrap_ref().is_array().then_some(Self::IfDecided);
            }
            "fir.declare" | "hlfir.declare" => {
                op.attr(ir, "uniq_name")?.as_str() == Some(".tmp.intrinsic_result")
                    && is_on_heap(op.operand(ir, 0).ty(ir))
            }
            _ => match entry(ir, op)? {
                "AllocatableAllocate" => return Some(Self::IfDecided),
                entry => COSTLY_ENTRIES.iter().any(|costly| entry.starts_with(costly)),
            },
        };
        always.then_some(Self::Always)
    }
}

fn is_on_heap(memory: Type) -> bool {
    memory.is_allocatable() || matches!(memory.kind(), TypeKind::Heap(_))
}

/// The entry of the runtime that an op calls, without its prefix.
pub(super) fn entry(ir: &Ir, op: Op) -> Option<&'static str> {
    op.cast::<fir::Call>(ir)?.callee(ir).and_then(Attr::as_symbol)?.strip_prefix(runtime::PREFIX)
}

/// An op, the op that it was made from, and so on.
fn lineage(ir: &Ir, op: Op) -> impl Iterator<Item = Op> {
    std::iter::successors(Some(op), |&op| op.made_by(ir)?.from.filter(|&from| from != op))
}

/// The latest decision that led to an op, with its step and the op that it made there.
fn decision_behind<'a>(ir: &Ir, op: Op, all: &Decisions<'a>) -> Option<(Op, usize, &'a Decision)> {
    lineage(ir, op).find_map(|op| {
        let origin = op.made_by(ir).filter(|origin| origin.why.is_some())?;
        let about = all.get(&(symbol_of(ir), origin.from))?;
        about.iter().find(|(_, one)| one.origin == *origin).map(|&(step, one)| (op, step, one))
    })
}

/// What the first pass that tried to avoid a cost ran into.
fn obstacle(made: &Decision, all: &Decisions) -> Option<(usize, String)> {
    let about = all.get(&(made.unit, made.origin.from))?;
    let (step, kept) = about.iter().find(|(_, one)| one.verdict == Verdict::Kept)?;
    Some((*step, kept.reason.clone()))
}

/// A cost that the front end put in the input, or that a pass made without giving a reason.
fn without_decision(
    history: &History,
    target: &Target,
    input: Option<&Ir>,
    ir: &Ir,
    op: Op,
) -> Cost {
    let procedure = procedure(ir, op);
    let first = lineage(ir, op).last().filter(|first| first.made_by(ir).is_none());
    let in_input = input
        .zip(first)
        .and_then(|(input, first)| Some((0, first, undecided::describe(input, target, first)?)));
    let (step, op, (subject, size, reason)) = in_input.unwrap_or_else(|| {
        let pass = op.made_by(ir).map(|origin| origin.pass);
        let step = history.passes.iter().position(|&(name, _)| Some(name) == pass);
        let described = undecided::describe(ir, target, op).expect("each cost can be described");
        (step.map_or(0, |index| index + 1), op, described)
    });
    let (loc, unit) = (op.loc(ir), symbol_of(ir));
    Cost { subject, loc, procedure, size, reason, kept: None, step, unit, op }
}

fn procedure(ir: &Ir, op: Op) -> String {
    let function = op.ancestors(ir).find(|op| op.has(ir, Traits::SYMBOL));
    names::demangle(function.and_then(|op| op.symbol_name(ir)).unwrap_or_default())
}
