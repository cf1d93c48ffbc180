//! The timeline and its listings, as the page and `firlab steps` see them.

use firlab_api::descriptor::DescribeStep;
use firlab_api::listing::{ListRows, Listing, Mark, Row, Show};
use firlab_api::timeline::{Begin, Open, Outcome, Position, Timeline};
use firlab_driver::{Session, Source};

const EXAMPLE: &str = include_str!("../../../static/examples/section.mlir");
const TWICE: &str = "func.func @twice(%x: i32) -> i32 {
  %a = arith.muli %x, %x : i32
  %b = arith.muli %x, %x : i32
  %sum = arith.addi %a, %b : i32
  return %sum : i32
}
";

fn open(session: &mut Session, text: &str, pipeline: &str) -> Timeline {
    session.open(Source::new("test.mlir", text), &Open { pipeline: Some(pipeline.into()) })
}

fn rows(session: &mut Session, step: usize, show: Show) -> Vec<Row> {
    session
        .rows(&ListRows {
            listing: Listing { step, show, ..Listing::default() },
            range: 0..usize::MAX,
            ..ListRows::default()
        })
        .rows
}

#[test]
fn a_pass_that_changes_nothing_is_idle() {
    let timeline = open(&mut Session::default(), TWICE, "cse,cse");
    let steps: Vec<_> = timeline.steps.iter().map(|step| (step.outcome, step.ops)).collect();
    assert_eq!(steps, [(Outcome::Input, 5), (Outcome::Changed, 4), (Outcome::Idle, 4)]);
}

#[test]
fn only_the_removed_op_is_marked() {
    let mut session = Session::default();
    let declarations: String = (0..9).map(|n| format!("func.func private @f{n}()\n")).collect();
    open(&mut session, &(declarations + TWICE), "cse");
    let rows = rows(&mut session, 1, Show::Changes);
    let marks: String = rows.iter().map(|row| row.mark.sign()).collect();
    assert_eq!(marks, "   -    ");
    assert_eq!((rows[0].mark, &*rows[0].text), (Mark::Gap, "10 unchanged lines"));
    assert_eq!(rows[3].text.trim(), "%1 = arith.muli %arg0, %arg0 : i32");
    assert_eq!((rows[3].line, rows[4].line), (None, Some(13)));
}

#[test]
fn a_diff_without_its_removed_lines_is_the_printed_step() {
    let mut session = Session::default();
    let timeline = open(&mut session, EXAMPLE, "canonicalize,cse,cfg-conversion");
    assert_eq!(timeline.steps.len(), 4);
    for step in 0..4 {
        let mut kept = rows(&mut session, step, Show::Diff);
        kept.retain(|row| row.mark != Mark::Removed);
        let text: String = kept.iter().map(|row| format!("{}\n", row.text)).collect();
        assert_eq!(text, session.print(step));
    }
}

#[test]
fn a_refused_input_is_located_and_leaves_the_last_one() {
    let mut session = Session::default();
    open(&mut session, TWICE, "");
    let timeline = open(&mut session, &TWICE.replace("%a, %b", "%a, %c"), "");
    assert!(timeline.steps.is_empty());
    assert_eq!(timeline.problems[0].position, Some(Position { line: 4, column: 25 }));
    assert!(session.print(0).contains("@twice"));
}

#[test]
fn a_pass_that_leaves_invalid_ir_has_failed() {
    let text = "func.func @f(%a: !hlfir.expr<2x3xf32>) -> !hlfir.expr<3x2xf32> {
      %0 = hlfir.transpose %a : (!hlfir.expr<2x3xf32>) -> !hlfir.expr<3x2xf32>
      return %0 : !hlfir.expr<3x2xf32>
    }";
    let timeline = open(&mut Session::default(), text, "lower-hlfir-intrinsics,cse");
    assert_eq!(timeline.steps.last().unwrap().outcome, Outcome::Failed);
    assert!(timeline.problems[0].message.contains("type of return operand 0"));
}

#[test]
fn a_step_that_does_not_exist_is_empty() {
    assert!(rows(&mut Session::default(), 3, Show::Diff).is_empty());
}

#[test]
fn a_level_ends_in_llvm_ir_whose_descriptor_fields_are_labelled() {
    let mut session = Session::default();
    let steps = open(&mut session, EXAMPLE, "-O0").steps;
    let last = steps.len() - 1;
    assert_eq!(steps[last].outcome, Outcome::Translated);
    assert!(session.print(last).contains("define void @"));
    for step in [last - 1, last] {
        let mut labels =
            rows(&mut session, step, Show::Result).into_iter().filter_map(|row| row.field);
        assert!(labels.any(|label| label.text == "base_addr"));
    }
    let query = DescribeStep { step: last, ..DescribeStep::default() };
    assert!(session.descriptors(&query).is_earlier);
    let lowered = session.print(last - 1);
    open(&mut session, &lowered, "-O0");
    let general = session.descriptors(&DescribeStep { step: 0, ..query }).general.unwrap();
    assert!(general.fields.iter().any(|field| field.name == "dim[1].sm"));
    let asked = session.descriptors(&DescribeStep { rank: Some(4), ..query }).general.unwrap();
    assert!(asked.fields.iter().any(|field| field.name == "dim[3].sm"));
}

#[test]
fn what_a_fragment_leaves_out_is_no_problem() {
    let record = "!fir.type<_QMmTt{i:i32}>";
    let boxes = format!(
        "%0 = fir.embox %x : (!fir.ref<{record}>) -> !fir.box<{record}>
        fir.store %0 to %y : !fir.ref<!fir.box<{record}>>"
    );
    let global = format!(
        "%0 = fir.address_of(@g) : !fir.ref<!fir.box<{record}>>
        %1 = fir.load %0 : !fir.ref<!fir.box<{record}>>
        fir.store %1 to %y : !fir.ref<!fir.box<{record}>>"
    );
    for body in ["fir.call @elsewhere() : () -> ()", &boxes, &global] {
        let head =
            format!("func.func @f(%x: !fir.ref<{record}>, %y: !fir.ref<!fir.box<{record}>>)");
        let timeline = open(&mut Session::default(), &format!("{head} {{\n{body}\nreturn\n}}"), "");
        assert_eq!(timeline.problems, []);
        assert_eq!(timeline.steps.last().unwrap().outcome, Outcome::Skipped);
    }
}

#[test]
fn a_timeline_of_cuda_fortran_ends_with_its_cuda_c() {
    for level in ["-O0", "-O2"] {
        let mut session = Session::default();
        let steps =
            open(&mut session, include_str!("../../../tests/cuda/run/saxpy.mlir"), level).steps;
        assert_eq!(steps.last().and_then(|step| step.language()).unwrap().title, "CUDA C");
        assert!(session.print(steps.len() - 1).contains("__global__"));
    }
}

#[test]
fn a_timeline_in_parts_grows_into_the_whole() {
    /// Each reading is long after the last, so that a part has one pass.
    fn clock() -> f64 {
        thread_local!(static NOW: std::cell::Cell<f64> = const { std::cell::Cell::new(0.0) });
        NOW.replace(NOW.get() + 1e6)
    }
    let failing = "cse,convert-hlfir-to-fir,cse";
    for pipeline in ["-O2", failing] {
        let whole = open(&mut Session::default(), EXAMPLE, pipeline);
        assert_eq!(whole.problems.len(), usize::from(pipeline == failing));
        let (mut session, query) = (Session::default(), Open { pipeline: Some(pipeline.into()) });
        let mut part = session.begin(Source::new("input.mlir", EXAMPLE), &Begin(query));
        assert_eq!(part.steps.last().unwrap().outcome, Outcome::Changed);
        while part.is_partial {
            assert!(whole.steps.starts_with(&part.steps));
            assert!(session.module(part.steps.len() - 1).is_some());
            part = session.proceed(clock).unwrap();
        }
        assert_eq!((part, session.proceed(clock)), (whole, None));
    }
}
