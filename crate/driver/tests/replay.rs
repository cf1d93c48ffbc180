//! Moving through a run: the machine's replay, and what the page is told of it.

use std::cell::Cell;
use std::sync::Arc;

use firlab_api::device::{Access, Deed, Device, InspectDevice, Thread};
use firlab_api::listing::{ListRows, Listing, Show};
use firlab_api::run::{
    Breakpoint, Ending, Go, Inspect, Motion, Scope, Start, Status, Stride, Unit,
};
use firlab_api::temporaries::ListTemporaries;
use firlab_api::timeline::Open;
use firlab_driver::run::{self, Host, State, Stream};
use firlab_driver::{Session, Source};
use firlab_vm::replay::{Progress, Replay};

const SHAPES: &str = include_str!("../../../tests/debug/shapes.mlir");
const ENDLESS: &str = include_str!("../../../tests/debug/endless.mlir");
const FINAL_LOOP: &str = include_str!("../../../tests/debug/final_loop.mlir");
const SPIN_WAITS: &str = include_str!("../../../tests/cuda/run/spin_waits.mlir");
const TRANSPOSE: &str = include_str!("../../../static/examples/transpose.mlir");

/// It runs so fast that slices are short, and checkpoints a few steps apart.
fn clock() -> f64 {
    thread_local!(static NOW: Cell<f64> = const { Cell::new(0.0) });
    NOW.replace(NOW.get() + 0.5)
}

struct Keyboard;

impl Host for Keyboard {
    fn print(&mut self, _: Stream, _: u64, _: &[u8]) {}

    fn input(&mut self, piece: usize) -> Vec<u8> {
        if piece == 0 { b"5\n".into() } else { Vec::new() }
    }
}

#[test]
fn a_step_reached_backwards_is_the_step_reached_forwards() {
    for is_checked in [true, false] {
        let start = || {
            let module =
                run::load(&Arc::new(Source::new("shapes.mlir", SHAPES)), is_checked).unwrap();
            run::start(vec![module], is_checked, State::default(), Keyboard).unwrap()
        };
        let mut replay = Replay::new(start(), true, clock);
        let mut search = replay.forwards(None);
        while replay.pursue(&mut search, clock()) == Progress::Unfinished {}
        let (mut fresh, mut in_callbacks) = (start(), 0);
        let first = fresh.world.clone();
        for step in (0..replay.furthest).rev() {
            replay.seek(step);
            fresh.restore(first.clone());
            fresh.run_to(step);
            in_callbacks += u32::from(!fresh.can_resume());
            let [ours, theirs] = [&replay.machine.world, &fresh.world];
            assert!(ours.memory.slots == theirs.memory.slots, "memory at step {step}");
            assert_eq!(format!("{:?}", ours.frames), format!("{:?}", theirs.frames));
            assert_eq!((ours.steps(), ours.printed), (step, theirs.printed));
        }
        assert!(in_callbacks > 0);
    }
}

#[test]
fn checkpoints_that_have_been_thinned_out_still_reach_every_step() {
    let start = || {
        let module = run::load(&Arc::new(Source::new("endless.mlir", ENDLESS)), true).unwrap();
        run::start(vec![module], true, State::default(), Keyboard).unwrap()
    };
    // By this clock, each step is worth a checkpoint.
    let mut replay = Replay::new(start(), true, || 8.0 * clock());
    let mut search = replay.forwards(None);
    while replay.furthest < 15_000 {
        replay.pursue(&mut search, 0.0);
    }
    for step in (0..15_000).rev().step_by(499) {
        let mut fresh = start();
        fresh.run_to(step);
        replay.seek(step);
        assert!(replay.machine.world.memory.slots == fresh.world.memory.slots, "step {step}");
    }
}

struct Debugger {
    session: Session,
    breakpoints: Vec<Breakpoint>,
    status: Status,
}

impl Debugger {
    fn ready(text: &str, query: &Start) -> Self {
        let mut session = Session::default();
        session.open(Source::new("test.mlir", text), &Open::default());
        let status = session.start(query, clock).unwrap();
        Self { session, breakpoints: Vec::new(), status }
    }

    /// A recorded run of the shapes, at its first stop on a line.
    fn at(line: u32, input: &str) -> Self {
        let query = Start { step: 0, is_checked: true, is_recorded: true, input: input.into() };
        let mut debugger = Self::ready(SHAPES, &query);
        debugger.breakpoints.push(Breakpoint::Source(line));
        debugger.go(Motion::Proceed);
        debugger.breakpoints.clear();
        debugger
    }

    fn ask(&mut self, motion: Motion) {
        self.status =
            self.session.go(&Go { motion, breakpoints: self.breakpoints.clone() }).unwrap();
    }

    /// Gives the line that it ends on, or 0.
    fn go(&mut self, motion: Motion) -> u32 {
        self.ask(motion);
        while self.status.is_moving {
            self.ask(Motion::Proceed);
        }
        self.status.stack.first().map_or(0, |call| call.location.fortran.as_ref().unwrap().1)
    }

    fn scope(&self, opened: &[&str], drawn: &str) -> Scope {
        let frame = self.status.stack.first().map_or(0, |call| call.frame);
        let opened = opened.iter().map(|&name| name.into()).collect();
        self.session.inspect(&Inspect { frame, opened, drawn: Some(drawn.into()) })
    }

    fn variables(&self, opened: &[&str]) -> String {
        let rows = self.scope(opened, "").variables.into_iter();
        rows.map(|row| format!("{} = {}  {}\n", row.designator, row.value, row.ty)).collect()
    }

    fn last_write(&mut self, whole: &str, designator: &str) -> u32 {
        let rows = self.scope(&[whole], "").variables;
        let row = rows.into_iter().find(|row| row.designator == designator).unwrap();
        self.go(Motion::LastWrite(row.memory.unwrap()))
    }
}

#[test]
fn stepping_back_visits_what_stepping_forward_did() {
    for (stride, unit) in [(Stride::Into, Unit::Op), (Stride::Into, Unit::Line)] {
        let (mut debugger, mut seen) = (Debugger::at(32, "5"), Vec::new());
        while debugger.status.ending.is_none() {
            seen.push((debugger.status.clone(), debugger.scope(&["p", "row"], "row")));
            debugger.go(Motion::Forwards(stride, unit));
        }
        assert!(seen.iter().any(|(status, _)| status.stack[0].procedure == "shapes::forget"));
        for then in seen.into_iter().rev() {
            debugger.go(Motion::Backwards(stride, unit));
            assert_eq!((debugger.status.clone(), debugger.scope(&["p", "row"], "row")), then);
        }
    }
}

#[test]
fn strides_enter_pass_over_and_leave_calls() {
    let mut debugger = Debugger::at(40, "5");
    assert_eq!(debugger.go(Motion::Forwards(Stride::Over, Unit::Line)), 41);
    assert_eq!(debugger.go(Motion::Backwards(Stride::Over, Unit::Line)), 40);
    debugger.breakpoints.push(Breakpoint::Source(22));
    for depth in [2, 3, 4] {
        assert_eq!(debugger.go(Motion::Forwards(Stride::All, Unit::Line)), 22);
        assert_eq!(debugger.status.depth, depth);
    }
    debugger.go(Motion::Backwards(Stride::All, Unit::Line));
    assert_eq!(debugger.status.depth, 3);
    debugger.breakpoints.clear();
    debugger.go(Motion::Forwards(Stride::Out, Unit::Line));
    assert_eq!(debugger.status.depth, 2);
}

#[test]
fn a_breakpoint_on_a_line_of_ir_stops_at_its_op() {
    let mut debugger = Debugger::at(32, "5");
    let mut query = ListRows {
        listing: Listing { step: 0, show: Show::Result, ..Listing::default() },
        range: 0..9999,
        ..ListRows::default()
    };
    let rows = debugger.session.rows(&query).rows;
    let row = rows.iter().position(|row| row.text.contains("arith.muli")).unwrap();
    debugger.breakpoints.push(Breakpoint::Ir(rows[row].line.unwrap()));
    assert_eq!(debugger.go(Motion::Forwards(Stride::All, Unit::Op)), 35);
    query.find.clone_from(&debugger.status.stack[0].location.place);
    assert_eq!(debugger.session.rows(&query).found, Some(row));
}

#[test]
fn variables_have_their_fortran_names_and_values() {
    expect_test::expect![[r#"
        forgotten = 0  integer(4)
        grid = [?, 1, ?, ?, ?, ?, ?, ?, …]  integer(4), dimension(1:40, 1:20), allocatable
        i = 6  integer(4)
        n = 5  integer(4)
        p = (point=(id=35, x=…, name='abc'), kg=2.5)  class(mass), allocatable
        p%point = (id=35, x=[?, ?], name='abc')  type(point)
        p%point%id = 35  integer(4)
        p%point%x = [?, ?]  real(8), dimension(0:1)
        p%point%name = 'abc'  character(3), allocatable
        p%kg = 2.5  real(4)
        row = [1, 9, 25]  integer(4), dimension(1:3), pointer
        row(1) = 1  integer(4)
        row(2) = 9  integer(4)
        row(3) = 25  integer(4)
        word = 'hi□□'  character(4)
    "#]]
    .assert_eq(&Debugger::at(43, "5").variables(&["p", "p%point", "row"]));
    expect_test::expect![[r#"
        extra = absent  integer(4)
        forgotten = 0  integer(4)
        s = undefined  integer(4)
        v = [1, 9, 25]  integer(4), dimension(0:2)
    "#]]
    .assert_eq(&Debugger::at(22, "5").variables(&[]));
}

#[test]
fn a_descriptor_is_drawn_over_the_array_that_it_points_into() {
    let picture = Debugger::at(22, "5").scope(&[], "v").drawn.unwrap().picture.unwrap();
    assert_eq!(picture.caption, "grid(1:40, 1:20)");
    let value = |row, column| picture.content(row, column).unwrap().text();
    let cells =
        picture.cells.iter().map(|cell| format!("{} {}", cell.name, value(cell.row, cell.column)));
    assert_eq!(
        Vec::from_iter(cells),
        ["(0) is grid(2, 1) 1", "(1) is grid(2, 3) 9", "(2) is grid(2, 5) 25"]
    );
    assert_eq!([value(1, 1), value(0, 1)], ["4", "undefined"]);
}

#[test]
fn the_last_write_may_be_of_the_same_value_or_by_the_runtime() {
    let mut debugger = Debugger::at(45, "5");
    assert_eq!([(); 2].map(|()| debugger.last_write("row", "row(2)")), [43, 38]);
    let mut debugger = Debugger::at(45, "5");
    assert_eq!(debugger.last_write("", "n"), 33);
    let step = debugger.status.step;
    debugger.last_write("", "n");
    assert!(debugger.status.remark.is_some() && debugger.status.step == step);
}

#[test]
fn a_recording_stays_at_its_fault_and_can_leave_it() {
    let mut debugger = Debugger::at(32, "6");
    let Some(Ending::Fault(report)) = debugger.status.ending.clone() else { panic!("no fault") };
    let lines = report.notes.iter().filter_map(|note| Some(note.1.clone()?.fortran?.1));
    assert_eq!((&*report.label, Vec::from_iter(lines)), ("use-after-free", vec![32, 46]));
    let output = debugger.status.output.clone();
    assert_eq!(debugger.go(Motion::Backwards(Stride::Over, Unit::Line)), 47);
    debugger.go(Motion::Backwards(Stride::All, Unit::Line));
    assert_eq!((&*debugger.status.output, &debugger.status.ending), ("", &None));
    debugger.go(Motion::Forwards(Stride::All, Unit::Line));
    assert_eq!(
        (debugger.status.output, debugger.status.ending),
        (output, Some(Ending::Fault(report)))
    );
}

#[test]
fn an_endless_loop_is_halted_and_resumed() {
    let mut debugger = Debugger::ready(ENDLESS, &Start::default());
    debugger.ask(Motion::Proceed);
    debugger.ask(Motion::Halt);
    let halted = debugger.status.clone();
    assert_eq!((halted.is_moving, &*halted.output), (false, " started\n"));
    debugger.ask(Motion::Forwards(Stride::All, Unit::Op));
    assert!(debugger.status.is_moving && debugger.status.step > halted.step);
}

#[test]
fn a_run_measures_the_temporaries() {
    let debugger = Debugger::at(32, "5");
    let list = debugger.session.temporaries(&ListTemporaries { limit: None });
    let lines = list.procedures.iter().flat_map(|procedure| &procedure.lines);
    let costs = lines.filter(|line| line.line == 43).flat_map(|line| &line.costs);
    let measured = costs.filter_map(|cost| cost.measured.map(|it| (it.count, it.bytes)));
    assert_eq!(Vec::from_iter(measured), [(1, 12), (1, 12)]);
}

#[test]
fn every_step_of_a_timeline_runs_alike() {
    let steps = Session::default().open(Source::new("test.mlir", SHAPES), &Open::default()).steps;
    for step in (0..steps.len()).rev().step_by(6) {
        let query = Start { step, is_checked: true, is_recorded: true, input: "5".into() };
        let mut debugger = Debugger::ready(SHAPES, &query);
        debugger.go(Motion::Proceed);
        debugger.go(Motion::Forwards(Stride::All, Unit::Op));
        assert_eq!(debugger.status.ending, Some(Ending::Exit(0)));
        assert_eq!(debugger.status.output, " forget 35\n 10 26 2\n");
    }
}

#[test]
fn modules_that_follow_each_other_are_one_program() {
    let library = include_str!("../../../tests/debug/library.mlir");
    let caller = include_str!("../../../tests/debug/caller.mlir");
    for text in [
        [library, caller].concat(),
        [caller, library].concat(),
        [caller, library].join("// -----\n"),
    ] {
        let mut debugger = Debugger::ready(&text, &Start { is_recorded: true, ..Start::default() });
        debugger.go(Motion::Proceed);
        let lines = [(); 2].map(|()| debugger.go(Motion::Forwards(Stride::Into, Unit::Line)));
        assert_eq!((lines, &*debugger.variables(&[])), ([3, 2], "n = 21  integer(4)\n"));
        let line = debugger.status.stack[0].location.position.line as usize;
        assert!(text.lines().nth(line - 1).unwrap().contains("fir.load"));
        debugger.go(Motion::Forwards(Stride::All, Unit::Line));
        assert_eq!(debugger.status.output, " 42\n");
    }
}

#[test]
fn a_long_final_procedure_is_halted_and_resumed() {
    let start = |input: &str| {
        let query = Start { input: input.into(), ..Start::default() };
        let mut debugger = Debugger::ready(FINAL_LOOP, &query);
        while debugger.status.step < 17_000_000 {
            debugger.ask(Motion::Proceed);
        }
        debugger.ask(Motion::Halt);
        assert_eq!(debugger.status.stack[0].procedure, "counters::count_up");
        debugger
    };
    let mut endless = start("-1");
    let paused = endless.status.step;
    endless.ask(Motion::Forwards(Stride::All, Unit::Op));
    assert!(endless.status.is_moving && endless.status.step > paused);

    let mut long = start("10000000");
    long.go(Motion::Forwards(Stride::All, Unit::Op));
    assert_eq!(long.status.ending, Some(Ending::Exit(0)));
    assert_eq!(long.status.output, " counted 10000000\n done\n");
}

#[test]
fn a_kernel_reached_backwards_is_the_kernel_reached_forwards() {
    let start = || {
        let module =
            run::load(&Arc::new(Source::new("spin_waits.mlir", SPIN_WAITS)), true).unwrap();
        run::start(vec![module], true, State::default(), Keyboard).unwrap()
    };
    let mut replay = Replay::new(start(), true, clock);
    let mut search = replay.forwards(None);
    while replay.pursue(&mut search, clock()) == Progress::Unfinished {}
    let mut fresh = start();
    let first = fresh.world.clone();
    for step in (0..replay.furthest).rev().step_by(replay.furthest as usize / 150) {
        replay.seek(step);
        fresh.restore(first.clone());
        fresh.run_to(step);
        let worlds = [&replay.machine.world, &fresh.world];
        assert!(worlds[0].memory.slots == worlds[1].memory.slots, "memory at step {step}");
        let [ours, theirs] = worlds
            .map(|it| format!("{:?}", (&it.frames, it.launch.as_ref().map(|it| it.thread()))));
        assert_eq!(ours, theirs);
    }
}

impl Debugger {
    /// A recorded run of the transpose, at the first line of a thread.
    fn in_thread(block: u64, thread: u32) -> Self {
        let query = Start { is_checked: true, is_recorded: true, ..Start::default() };
        let mut debugger = Self::ready(TRANSPOSE, &query);
        debugger.go(Motion::Proceed);
        let events = debugger.device(None).events;
        let launch = events.iter().rfind(|it| matches!(it.deed, Deed::Launch(_))).unwrap().step;
        debugger.go(Motion::Thread(Thread { launch, block, thread }));
        debugger
    }

    fn device(&mut self, opened: Option<u64>) -> Device {
        self.session.inspect_device(&InspectDevice { opened }).unwrap()
    }

    fn thread(&mut self) -> Option<(u64, u32)> {
        self.device(None).kernel.map(|kernel| (kernel.running.block, kernel.running.thread))
    }
}

#[test]
fn steps_keep_to_a_chosen_thread_across_a_barrier() {
    let mut debugger = Debugger::in_thread(2, 70);
    let mut lines = vec![debugger.go(Motion::Proceed)];
    while debugger.thread().is_some() {
        assert_eq!(debugger.thread(), Some((2, 70)));
        lines.push(debugger.go(Motion::Forwards(Stride::Over, Unit::Line)));
    }
    expect_test::expect!["[19, 20, 21, 22, 23, 24, 25, 26, 38]"].assert_eq(&format!("{lines:?}"));

    let mut debugger = Debugger::in_thread(2, 70);
    debugger.breakpoints.push(Breakpoint::Source(lines[lines.len() - 2]));
    debugger.go(Motion::Forwards(Stride::All, Unit::Line));
    debugger.breakpoints.clear();
    expect_test::expect![[r#"
        a = [1.0, 33.0, 65.0, 97.0, 129.0, 161.0
        b = [1.0, 2.0, 3.0, 4.0, 5.0, 6.0, 7.0, 
        left = 0  integer(4)
        tile = [17.0, 49.0, 81.0, 113.0, 145.0, 
        top = 16  integer(4)
        x = 7  integer(4)
        y = 5  integer(4)
    "#]]
    .assert_eq(
        &debugger.variables(&[]).lines().map(|it| format!("{it:.40}\n")).collect::<String>(),
    );
    for &line in lines.iter().rev().skip(2) {
        assert_eq!(debugger.go(Motion::Backwards(Stride::Over, Unit::Line)), line);
        assert_eq!(debugger.thread(), Some((2, 70)));
    }
}

#[test]
fn a_run_tells_its_transfers_and_how_a_warp_falls_on_memory() {
    let mut debugger = Debugger::in_thread(0, 3);
    let (step, device) = (debugger.status.step, debugger.device(None));
    let mut text = String::new();
    for event in &device.events {
        text += &format!("{:?}\n", event.deed);
        for descriptor in debugger.device(Some(event.step)).descriptors {
            text += &format!("  {}: {}\n", descriptor.title, descriptor.declaration);
        }
    }
    for Access { subject, verb, space, rounds, .. } in device.kernel.unwrap().accesses {
        let (subject, cost, least) = (subject.unwrap(), rounds[0].cost, rounds[0].least);
        text += &format!("{verb} {subject} in {space}: {cost}, at best {least}\n");
    }
    expect_test::expect![[r#"
        Transfer { from: "host", to: "device", bytes: 4096 }
          From host memory · default allocator: real(4), dimension(1:32, 1:32)
          To device memory · device allocator: real(4), dimension(1:32, 1:32), allocatable
        Launch(Launch { kernel: "transposes::naive", grid: [2, 2, 1], block: [16, 16, 1], shared: 0 })
        Launch(Launch { kernel: "transposes::tiled", grid: [2, 2, 1], block: [16, 16, 1], shared: 0 })
          a, as the kernel sees it · device allocator: real(4), dimension(1:32, 1:32)
          b, as the kernel sees it · device allocator: real(4), dimension(1:32, 1:32)
        Transfer { from: "device", to: "host", bytes: 4096 }
          From device memory · device allocator: real(4), dimension(1:32, 1:32), allocatable
          To host memory · default allocator: real(4), dimension(1:32, 1:32)
        reads `a(left+x,top+y)` in device: 4, at best 4
        writes `tile(x,y)` in shared: 2, at best 1
        reads `tile(y,x)` in shared: 1, at best 1
        writes `b(top+x,left+y)` in device: 4, at best 4
    "#]].assert_eq(&text);
    debugger.ask(Motion::Halt);
    assert_eq!(debugger.status.step, step);
}
