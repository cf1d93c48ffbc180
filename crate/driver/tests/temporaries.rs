//! The list of temporaries: its words, and that it is true of the IR that the passes leave.

use std::fmt::Write;

use firlab_api::listing::{ListRows, Listing, Show};
use firlab_api::temporaries::{Cost, Kind, ListTemporaries, Temporaries};
use firlab_api::timeline::Open;
use firlab_driver::{Session, Source};

const KINDS: &str = include_str!("../../../tests/temporaries/kinds.mlir");
/// The last pass of a level before code generation.
const LAST_PASS: &str = "abstract-result";

/// The session, the list, and the IR that the list is about.
fn run(text: &str, level: &str) -> (Session, Temporaries, String) {
    let mut session = Session::default();
    let timeline =
        session.open(Source::new("test.mlir", text), &Open { pipeline: Some(level.into()) });
    let last = timeline.steps.iter().position(|step| step.name == LAST_PASS).unwrap();
    let (list, ir) = (session.temporaries(&ListTemporaries { limit: None }), session.print(last));
    (session, list, ir)
}

fn costs(list: &Temporaries) -> impl Iterator<Item = &Cost> {
    list.procedures.iter().flat_map(|procedure| &procedure.lines).flat_map(|line| &line.costs)
}

#[test]
fn each_kind_is_told_in_fortran() {
    for level in ["O0", "O2"] {
        let mut text = String::new();
        for procedure in run(KINDS, level).1.procedures {
            writeln!(text, "{}", procedure.name).unwrap();
            for line in &procedure.lines {
                for Cost { kind, size, reason, pass, kept, .. } in &line.costs {
                    writeln!(text, "  {line} {}, {size}: {reason} [{pass}]", kind.name()).unwrap();
                    text.extend(kept.iter().map(|it| format!("    {} [{}]\n", it.reason, it.pass)));
                }
            }
        }
        let path = format!(
            "{}/../../tests/temporaries/kinds.{level}.expected",
            env!("CARGO_MANIFEST_DIR")
        );
        expect_test::expect_file![path].assert_eq(&text);
    }
}

#[test]
fn the_list_matches_the_last_step() {
    for level in ["O0", "O2"] {
        let (_, list, ir) = run(KINDS, level);
        let listed = |kind| costs(&list).filter(|cost| cost.kind == kind).count();
        let ops = |text| ir.matches(text).count();
        assert_eq!(listed(Kind::CopyIn), ops("call @_FortranACopyInAssign("));
        assert_eq!(listed(Kind::RuntimeCall), ops("call @_FortranAAssign("));
        let on_heap = ops("fir.allocmem") - ops("fir.must_be_heap")
            + ops("call @_FortranACreateDescriptorStack(")
            + ir.lines()
                .filter(|it| it.contains(".tmp.intrinsic_result") && it.contains("heap"))
                .count();
        // `grown` and the runtime's array constructor allocate out of sight.
        let in_memory = [Kind::Temporary, Kind::SavedMask, Kind::SavedValue].map(listed);
        let on_stack =
            ir.lines().filter(|it| it.contains("fir.alloca") && it.contains(".tmp.expr_result"));
        assert_eq!(in_memory.iter().sum::<usize>(), on_heap + on_stack.count() + 2, "{level}");
    }
}

#[test]
fn each_place_is_a_row_of_its_step() {
    for level in ["O0", "O2"] {
        let (mut session, list, _) = run(KINDS, level);
        for Cost { place, reason, .. } in costs(&list) {
            let listing = Listing { step: place.step, show: Show::Diff, ..Listing::default() };
            let rows = session.rows(&ListRows {
                listing,
                range: 0..usize::MAX,
                find: Some(place.clone()),
                ..ListRows::default()
            });
            let row = &rows.rows[rows.found.expect(reason)].text;
            let marks = ["alloc", "fir.call @_FortranA", ".tmp.", "hlfir.as_expr"];
            assert!(marks.iter().any(|mark| row.contains(mark)), "{reason}: {row}");
        }
    }
}

#[test]
fn fir_has_the_same_costs_without_their_reasons() {
    let (_, list, ir) = run(include_str!("../../../static/examples/temporaries.mlir"), "O0");
    let (_, again, _) = run(&ir, "O0");
    assert_eq!(again.total, list.total);
    assert!(costs(&again).all(|cost| cost.pass == "input"));
    assert!(again.notes.iter().any(|note| note.contains("not HLFIR")));
}
