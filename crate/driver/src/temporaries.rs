//! What a pipeline has left of temporaries, copies and calls, by procedure and line.

use firlab_api::temporaries::{
    Cost, Kept, Kind, Line, ListTemporaries, Measured, Procedure, Temporaries,
};
use firlab_api::timeline::{Place, Position};
use firlab_pipeline::Timeline;
use firlab_pipeline::explain::{self, Subject};
use rustc_hash::FxHashMap;

const NO_LINES: &str = "These are lines of the IR. For lines of your Fortran, make it with \
    `flang-22 -fc1 -emit-hlfir -mmlir --mlir-print-debuginfo`.";
const UNFINISHED: &str = "The passes stopped while HLFIR was left, so more may be to come.";
const NO_HLFIR: &str =
    "The input is not HLFIR, so most reasons are lost: they were decided before it.";
const LOG: &str = "A log records no reasons. Give the HLFIR itself to see them.";

pub fn of_log() -> Temporaries {
    Temporaries { notes: vec![LOG.into()], ..Temporaries::default() }
}

/// `allocations` are the count and bytes that a run has taken from the heap, by offset in the input.
pub fn list(
    recorded: &Timeline,
    query: &ListTemporaries,
    allocations: Option<&FxHashMap<u32, [u64; 2]>>,
) -> Temporaries {
    let mut costs = recorded.costs();
    let (total, source) = (costs.len(), &recorded.input.source);
    let line_of = |cost: &explain::Cost| match cost.loc.written() {
        Some((file, line, _)) => (Some(file), line),
        None => (None, source.position(cost.loc.offset).0),
    };
    let same_procedure = |a: &explain::Cost, b: &explain::Cost| a.procedure == b.procedure;
    costs.chunk_by_mut(same_procedure).for_each(|costs| costs.sort_by_key(line_of));
    let notes = [
        (costs.iter().any(|cost| line_of(cost).0.is_none()), NO_LINES),
        (holds_hlfir(recorded.last()), UNFINISHED),
        (total > 0 && !holds_hlfir(&recorded.input), NO_HLFIR),
    ];
    costs.truncate(query.limit.unwrap_or(total));

    let line = |costs: &[explain::Cost]| {
        let (file, line) = line_of(&costs[0]);
        let file = file.map(|name| String::from_utf8_lossy(name).into());
        let cost = |cost| Cost {
            measured: allocations.and_then(|allocations| measured(cost, costs, allocations)),
            ..plain(cost, recorded)
        };
        Line { file, line, costs: costs.iter().map(cost).collect() }
    };
    let procedure = |costs: &[explain::Cost]| Procedure {
        name: costs[0].procedure.clone(),
        lines: costs.chunk_by(|a, b| line_of(a) == line_of(b)).map(line).collect(),
    };
    Temporaries {
        procedures: costs.chunk_by(same_procedure).map(procedure).collect(),
        total,
        notes: notes.iter().filter(|(holds, _)| *holds).map(|&(_, note)| note.into()).collect(),
    }
}

/// Allocations are known by the op of the input that they come from. Of several costs from one op,
/// the first that holds memory gets them all.
fn measured(
    cost: &explain::Cost,
    line: &[explain::Cost],
    allocations: &FxHashMap<u32, [u64; 2]>,
) -> Option<Measured> {
    let is_call = |cost: &explain::Cost| cost.subject == Subject::RuntimeCall;
    let first = line
        .iter()
        .filter(|other| other.loc.offset == cost.loc.offset)
        .min_by_key(|it| is_call(it))?;
    let [count, bytes] = allocations.get(&cost.loc.offset).copied().unwrap_or_default();
    (std::ptr::eq(first, cost) && (count > 0 || !is_call(cost)))
        .then_some(Measured { count, bytes })
}

fn holds_hlfir(module: &firlab_ir::Module) -> bool {
    module.ops().any(|(ir, op)| op.any(ir, &mut |op| op.def(ir).name.starts_with("hlfir.")))
}

fn plain(cost: &explain::Cost, recorded: &Timeline) -> Cost {
    let pass = |step| crate::history::pass_name(recorded, step).to_owned();
    let (line, column) = recorded.input.source.position(cost.loc.offset);
    Cost {
        kind: match cost.subject {
            Subject::Temporary => Kind::Temporary,
            Subject::CopyIn => Kind::CopyIn,
            Subject::SavedMask => Kind::SavedMask,
            Subject::SavedValue => Kind::SavedValue,
            Subject::RuntimeCall => Kind::RuntimeCall,
        },
        size: cost.size.clone(),
        reason: cost.reason.clone(),
        pass: pass(cost.step),
        place: Place { step: cost.step, symbol: cost.unit.into(), op: cost.op.as_u32() },
        position: Position { line, column },
        kept: cost.kept.clone().map(|(step, reason)| Kept { pass: pass(step), step, reason }),
        measured: None,
    }
}
