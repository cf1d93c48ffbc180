//! Where a run is, as plain data.

use firlab_api::run::{Call, Ending, Location, Report, Status};
use firlab_api::timeline::{Place, Position};
use firlab_ir::{Ir, Loc, Op};
use firlab_vm::Stop;
use firlab_vm::replay::End;

use super::Run;

/// The most bytes of output that are handed out: at rest, and after each slice of a move.
const OUTPUT_BYTES: [usize; 2] = [256 << 10, 4 << 10];
const LISTED_CALLS: usize = 50;

impl Run {
    pub fn status(&self) -> Status {
        let (replay, is_moving) = (&self.replay, self.search.is_some());
        let (machine, world) = (&replay.machine, &replay.machine.world);
        let printed = &machine.host.output[..machine.host.output.len().min(world.printed as usize)];
        let omitted = printed.len().saturating_sub(OUTPUT_BYTES[usize::from(is_moving)]);
        let call = |frame| {
            let place = machine.place_of(frame)?;
            let origin = replay.op(frame);
            let location = self.location(
                place.module,
                origin.map_or(place.loc, |(ir, op)| op.loc(ir)),
                origin,
            );
            Some(Call { frame, procedure: place.procedure, location })
        };
        let frames = if is_moving { 0..0 } else { 0..world.frames.len() };
        Status {
            timeline_step: self.step,
            is_moving,
            step: replay.step(),
            furthest: replay.furthest,
            output: String::from_utf8_lossy(&printed[omitted..]).into(),
            omitted: omitted as u64,
            ending: replay.ended().filter(|_| !is_moving).and_then(|end| self.ending(end)),
            depth: frames.len().saturating_sub(1),
            stack: frames.rev().filter_map(call).take(LISTED_CALLS).collect(),
            has_device: machine.program.has_device,
            remark: self.remark.map(Into::into),
        }
    }

    fn ending(&self, End { stop, report, .. }: &End) -> Option<Ending> {
        if let Stop::Exit(status) = *stop {
            return Some(Ending::Exit(status));
        }
        let firlab_vm::Report { label, message, notes, .. } = report.as_ref()?;
        let location = |place: &firlab_vm::Place| {
            self.location(place.module, place.loc, self.replay.machine.origin(place))
        };
        let notes = notes.iter().map(|(note, place)| (note.clone(), place.as_ref().map(location)));
        let report =
            Report { label: label.clone(), message: message.clone(), notes: notes.collect() };
        Some(match stop {
            Stop::Unsupported(_) | Stop::Exhausted(_) => Ending::Ours(report),
            _ => Ending::Fault(report),
        })
    }

    pub(super) fn location(&self, module: usize, loc: Loc, origin: Option<(&Ir, Op)>) -> Location {
        let (line, column) =
            self.replay.machine.program.modules[module].given.source.position(loc.offset);
        let place = origin.filter(|_| !self.is_log && module == 0).and_then(|(ir, op)| {
            Some(Place { step: self.step, symbol: ir.symbol()?.into(), op: op.as_u32() })
        });
        let fortran =
            loc.written().map(|(file, line, _)| (String::from_utf8_lossy(file).into(), line));
        Location { fortran, position: Position { line, column }, place }
    }
}
