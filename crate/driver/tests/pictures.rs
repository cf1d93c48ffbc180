//! Control-flow graphs, types, and two descriptors over one variable.

use expect_test::{Expect, expect};
use firlab_api::descriptor::{Beside, DescribeStep};
use firlab_api::graph::{DrawFlow, Graph, Node};
use firlab_api::listing::{ListRows, Listing, Show};
use firlab_api::run::{Breakpoint, Go, Inspect, Motion, Start};
use firlab_api::timeline::Open;
use firlab_api::types::{Answer, DescribeType, Span, TypeReport};
use firlab_driver::{Session, Source};

const SHAPES: &str = include_str!("../../../tests/pictures/shapes.mlir");
const OVERLAP: &str = include_str!("../../../tests/debug/overlap.mlir");
const NO_PASSES: &str = "builtin.module()";

/// With the number of its steps.
fn open(text: &str, pipeline: &str) -> (Session, usize) {
    let mut session = Session::default();
    let open = Open { pipeline: Some(pipeline.into()) };
    let timeline = session.open(Source::new("test.mlir", text), &open);
    assert_eq!(timeline.problems, []);
    (session, timeline.steps.len())
}

fn graph(session: &Session, step: usize, part: usize) -> Graph {
    session.flow(&DrawFlow { step, function: None, part }).chosen.unwrap()
}

fn check_flow(text: &str, expected: Expect) {
    let graph = graph(&open(text, NO_PASSES).0, 0, 0);
    let line = |node: &Node| {
        let jumps = graph.edges.iter().filter(|edge| edge.from == node.number);
        let jumps = jumps
            .map(|it| format!(" {}{}{};", it.label, if it.is_back { "↑" } else { "→" }, it.to));
        let dead = if node.is_unreachable { " (unreachable)" } else { "" };
        format!("{} {}{dead}:{}\n", node.number, node.title, String::from_iter(jumps))
    };
    expected.assert_eq(&String::from_iter(graph.nodes.iter().map(line)));
}

#[test]
fn structured_ops_and_branches_make_one_graph() {
    check_flow(
        SHAPES,
        expect![[r#"
        1 entry: →2;
        2 fir.do_loop: next→3; done→7;
        3 body: true→4; false→5;
        4 then: →6;
        5 else: →6;
        6 after fir.if: ↑2;
        7 after fir.do_loop: case 1, 3:5→8; case 20:→9; default→10;
        8 ^bb1: →10;
        9 ^bb2: →10;
        10 ^bb3: type is circle→11; class is shape→12; default→13;
        11 ^bb4: →13;
        12 ^bb5: →13;
        13 ^bb6: →14;
        14 ^bb7: true→15; false→16;
        15 ^bb8: ↑14;
        16 ^bb9:
    "#]],
    );
}

#[test]
fn switches_while_loops_and_dead_blocks_are_drawn() {
    let text = "func.func @f(%c: i1, %n: i32) {
      scf.while : () -> () { scf.condition(%c) } do { func.call @f(%c, %n) : (i1, i32) -> ()
        scf.yield }
      cf.switch %n : i32, [default: ^end, -1: ^spin, 2: ^spin]
    ^spin:
      cf.cond_br %c, ^spin, ^end
    ^dead:
      cf.br ^end
    ^end:
      return
    }";
    check_flow(
        text,
        expect![[r#"
        1 entry: →2;
        2 test: true→3; false→4;
        3 body: ↑2;
        4 after scf.while: default→7; case -1, 2→5;
        5 ^bb1: true↑5; false→7;
        6 ^bb2 (unreachable): →7;
        7 ^bb3:
    "#]],
    );
}

fn assert_laid_out(graph: &Graph) {
    let spans =
        |it: &Node| [it.corner.x..it.corner.x + it.width, it.corner.y..it.corner.y + it.height];
    for (at, node) in graph.nodes.iter().enumerate() {
        let [across, down] = spans(node);
        assert!(
            across.start >= 0
                && across.end <= graph.width
                && down.start >= 0
                && down.end <= graph.height
        );
        let is_apart = |other| {
            spans(node).iter().zip(spans(other)).any(|(a, b)| a.end <= b.start || b.end <= a.start)
        };
        assert!(graph.nodes[..at].iter().all(is_apart), "{node:?}");
    }
}

#[test]
fn every_block_of_every_step_has_its_own_room_and_a_line_to_show() {
    let (mut session, steps) = open(SHAPES, "-O2");
    for step in (0..steps).rev().step_by(7).chain([0]) {
        let graph = graph(&session, step, 0);
        assert_laid_out(&graph);
        for Node { place, .. } in graph.nodes {
            let listing = Listing { step: place.step, show: Show::Result, ..Listing::default() };
            let rows =
                session.rows(&ListRows { listing, find: Some(place), ..ListRows::default() });
            assert!(rows.found.is_some(), "step {step}");
        }
    }
}

#[test]
fn a_large_function_comes_in_parts_that_name_what_they_leave_out() {
    let block = |at: usize| format!("^b{at}:\n  cf.cond_br %c, ^b{}, ^b{}\n", at + 1, at * 37 % 40);
    let blocks = String::from_iter((0..2000).map(block));
    let text = format!("func.func @f(%c: i1) {{\n  cf.br ^b0\n{blocks}^b2000:\n  return\n}}");
    let session = open(&text, NO_PASSES).0;
    let (first, last) = (graph(&session, 0, 0), graph(&session, 0, usize::MAX));
    assert_eq!((first.blocks, first.nodes.len(), last.part + 1), (2002, 48, first.parts));
    assert!(first.nodes[47].lines.iter().any(|line| line.starts_with("to #49")));
    assert_eq!(last.nodes.last().unwrap().lines, ["1 op", "func.return"]);
    assert_laid_out(&first);
}

fn report(session: &Session, step: usize, text: &str) -> Result<TypeReport, String> {
    session.types(&DescribeType { step, text: text.into() }).chosen.unwrap()
}

#[test]
fn a_derived_type_is_the_same_at_every_step() {
    let (session, steps) = open(SHAPES, "-O0");
    let text = |step| {
        let TypeReport { summary, layout, descriptor, warnings, .. } =
            report(&session, step, "Circle").unwrap();
        let (spans, descriptor) = (layout.unwrap().spans, descriptor.unwrap());
        let span = |Span { offset, size, component }| {
            format!("{offset}+{size} {}", component.map_or("padding".into(), |it| it.name))
        };
        let mut lines = [vec![summary, descriptor.parent.unwrap().name], warnings].concat();
        lines.extend(spans.into_iter().map(span));
        lines.extend(
            descriptor
                .bindings
                .iter()
                .map(|it| format!("{} => {}, {}", it.name, it.procedure, it.remark())),
        );
        lines.extend(
            descriptor.specials.unwrap().iter().map(|it| format!("{}: {}", it.role, it.procedure)),
        );
        lines.join("\n") + "\n"
    };
    expect![[r#"
        size 136; alignment 8; padding 7
        shapes::shape
        0+24 shape
        24+2 colour
        26+2 padding
        28+4 radius
        32+3 label
        35+5 padding
        40+48 samples
        88+40 next
        128+8 hook
        area => shapes::circle_area, overrides shapes::area_of
        count => shapes::count_shapes, inherited from shapes::shape
        move => shapes::move, inherited from shapes::shape
        copy => shapes::copy, new
        assignment(=), for scalars: shapes::copy
        final, for scalars: shapes::drop
        final, for rank 1: shapes::drop_many
    "#]]
    .assert_eq(&text(0));
    (1..steps).for_each(|step| assert_eq!(text(step), text(0), "step {step}"));
}

#[test]
fn any_type_can_be_named_and_every_link_followed() {
    let session = open(SHAPES, NO_PASSES).0;
    for (text, declaration) in [
        ("", "type(circle)"),
        ("type(shape)", "type(shape)"),
        ("circle % next % origin", "real(8), dimension(2)"),
        ("character(3, kind=4)", "character(len=3, kind=4)"),
        (
            "!fir.class<!fir.heap<!fir.array<*:!fir.type<_QMshapesTshape>>>>",
            "class(shape), dimension(..), allocatable",
        ),
        ("!fir.box<!fir.array<?xnone>>", "type(*), dimension(:)"),
    ] {
        let found = report(&session, 0, text).unwrap();
        assert_eq!(found.declaration.as_deref(), Some(declaration));
        for (_, answer) in found.questions.into_iter().flat_map(|it| it.answers) {
            let Answer::Type(fir) = answer else { continue };
            assert_eq!(report(&session, 0, &fir).map(|it| it.ty.fir), Ok(fir));
        }
    }
    for (text, message) in [
        ("square", "no derived type `square`"),
        ("circle%side", "It has shape, colour, "),
        ("real(5)", "Its kinds are"),
        ("!fir.box<", "That is no type"),
    ] {
        assert!(report(&session, 0, text).unwrap_err().contains(message), "{text}");
    }
}

#[test]
fn a_layout_follows_the_modules_kind_map() {
    let text = r#"module attributes {fir.kindmap = "l4:8"} {
      func.func private @f(!fir.ref<!fir.type<t{a: !fir.logical<4>, b: i16}>>)
    }"#;
    assert_eq!(
        report(&open(text, NO_PASSES).0, 0, "t").unwrap().summary,
        "size 4; alignment 2; padding 1"
    );
}

#[test]
fn sections_of_one_variable_are_companions() {
    let session = open(OVERLAP, NO_PASSES).0;
    let ask =
        |index, beside| session.descriptors(&DescribeStep { index, beside, ..Default::default() });
    let mut text = String::new();
    for site in ask(None, Beside::Nothing).nearby.iter().filter(|it| it.op.ends_with("designate")) {
        for companion in ask(Some(site.index), Beside::Nothing).chosen.unwrap().companions {
            let both = ask(Some(site.index), Beside::Site(companion.index)).chosen.unwrap();
            let summary = both.description.picture.unwrap().overlap.unwrap().summary;
            text.extend((site.index < companion.index).then_some(summary + "\n"));
        }
    }
    expect![[r#"
        a(1:3:2, :, 2:3) and a(2:3, 2, :) share 2 elements of a.
        z(2:4)%re and z%im share no memory.
        x(1:n - 1) and x(2:n) share (n - 2) elements of x.
        What x(1:n - 1) and x(1:n:2) share is known only at run time.
        What x(1:n - 1) and x(2:n:2) share is known only at run time.
        What x(2:n) and x(1:n:2) share is known only at run time.
        What x(2:n) and x(2:n:2) share is known only at run time.
        x(1:n:2) and x(2:n:2) share no memory.
    "#]]
    .assert_eq(&text);
}

#[test]
fn a_live_descriptor_has_planes_a_companion_and_its_dynamic_type() {
    let mut session = open(OVERLAP, NO_PASSES).0;
    let start = Start { step: 0, is_checked: true, is_recorded: true, input: String::new() };
    session.start(&start, || 0.0).unwrap();
    let go = Go { motion: Motion::Proceed, breakpoints: vec![Breakpoint::Source(19)] };
    let rested = std::iter::repeat_with(|| session.go(&go).unwrap()).find(|it| !it.is_moving);
    let frame = rested.unwrap().stack[0].frame;
    let drawn = |name: &str| {
        session.inspect(&Inspect { frame, opened: vec![], drawn: Some(name.into()) }).drawn.unwrap()
    };
    let picture = drawn("p").picture.unwrap();
    let values = picture.cells.iter().map(|it| picture.content(it.row, it.column).unwrap().text());
    assert_eq!(Vec::from_iter(values), ["7", "9", "10", "12", "13", "15", "16", "18"]);
    assert_eq!(picture.overlap.unwrap().summary, "p and q share 2 elements of a.");
    assert_eq!(drawn("re").picture.unwrap().overlap.unwrap().summary, "re and im share no memory.");
    assert_eq!(drawn("pet").derived_type.unwrap().name, "bird");
}
