//! Pasted texts, earlier spellings and logs. `UPDATE_EXPECT=1` rewrites `tests/pastes/*.expected`.

use std::fs;
use std::path::PathBuf;
use std::sync::Arc;

use expect_test::{expect, expect_file};
use firlab_api::listing::{ListRows, Listing, Mark, Show};
use firlab_api::timeline::{Open, Outcome, Position};
use firlab_driver::input::{self, Tidied};
use firlab_driver::{Session, Source, render};
use firlab_ir::{Module, PrintOptions, Result};

const SECTION: &str = include_str!("../../../tests/pastes/shapes/section.txt");
const FLANG_19: &str = include_str!("../../../tests/pastes/flang-19.txt");
const LOG: &str = include_str!("../../../tests/pastes/log.txt");
const EXAMPLE: &str = include_str!("../../../static/examples/section.mlir");

fn texts(folder: &str) -> Vec<(PathBuf, String)> {
    let folder = format!("{}/../../tests/{folder}", env!("CARGO_MANIFEST_DIR"));
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let paths = paths.filter(|path| path.extension().is_some_and(|end| end == "txt"));
    paths.map(|path| (path.clone(), fs::read_to_string(path).unwrap())).collect()
}

fn source(text: &str) -> Arc<Source> {
    Arc::new(Source::new("paste", text))
}

fn read(text: &str) -> Result<Module> {
    input::read(source(text), &Default::default(), &Default::default())
}

/// What tidied text means, read as today's IR alone.
fn meaning(text: &str) -> String {
    let Tidied { ir, error, .. } = input::tidy(source(text));
    assert_eq!(error, None, "{text}");
    let module = firlab_dialects::parse(ir.unwrap(), &Default::default()).unwrap();
    module.verify(&Default::default()).unwrap();
    firlab_ir::print(&module, &PrintOptions::default())
}

#[test]
fn each_paste_gets_its_repairs() {
    for (path, text) in texts("pastes") {
        let source = source(&text);
        let Tidied { ir, repairs, error } = input::tidy(Arc::clone(&source));
        let mut all: String = repairs.iter().map(|it| render::repair(it, &source)).collect();
        all.extend(error.iter().map(|error| render::diagnostic(error, &source)));
        all.extend(ir.iter().map(|ir| format!("\n{}", ir.text)));
        expect_file![path.with_extension("expected")].assert_eq(&all);
    }
}

#[test]
fn each_shape_means_the_same_alone_and_inside_others() {
    let prefixed = |prefix: &str, text: &str| -> String {
        text.lines().map(|line| format!("{prefix}{line}\n")).collect()
    };
    for (_, text) in texts("pastes/shapes") {
        let mail = prefixed("> ", &text);
        for text in [&text, &mail, &prefixed(">\u{a0}", &mail), &prefixed("+", &mail)] {
            assert_eq!(meaning(text), meaning(SECTION));
        }
    }
}

#[test]
fn every_cut_of_a_module_becomes_valid() {
    let lines: Vec<_> = EXAMPLE.lines().collect();
    for start in 0..lines.len() {
        for length in [1, 4, 15, 60] {
            let cut = lines[start..].iter().take(length).copied().collect::<Vec<_>>().join("\n");
            if cut.split("loc(").next().is_some_and(|ir| ir.contains('.')) {
                assert!(meaning(&cut).matches("fir.").count() >= cut.matches(" = fir.").count());
            }
        }
    }
}

#[test]
fn the_results_of_a_fragment_outlast_the_passes() {
    let text = "%0 = fir.alloca f32\n%1:1 = fir.embox %0 : (!fir.ref<f32>) -> !fir.box<f32>";
    let mut session = Session::default();
    let timeline = session.open(source(text), &Open { pipeline: Some("cse,canonicalize".into()) });
    assert!(timeline.repairs[0].message.contains("@fragment"));
    assert!(session.print(2).contains("fir.embox"));
}

#[test]
fn clean_ir_is_not_even_copied() {
    let given = source(SECTION);
    let Tidied { ir, repairs, .. } = input::tidy(Arc::clone(&given));
    assert!(Arc::ptr_eq(&ir.unwrap(), &given) && repairs.is_empty());
}

#[test]
fn a_string_keeps_its_special_characters() {
    let text = "```\nfunc.func private @f() attributes {a = \"x\u{a0}&lt;\"}\n```";
    assert!(meaning(text).contains(r"x\C2\A0&lt;"));
}

#[test]
fn upgraded_ir_stays_recognisable() {
    assert!(input::is_from_older_flang(&read(&meaning(FLANG_19)).unwrap()));
    assert!(!input::is_from_older_flang(&read(EXAMPLE).unwrap()));
}

#[test]
fn an_old_form_in_todays_ir_is_a_mistake() {
    let declare = FLANG_19.lines().nth(2).unwrap();
    let text = format!(
        "func.func @f(%b: !fir.box<!fir.heap<!fir.array<?xf32>>>) {{\n{declare}\nreturn\n}}"
    );
    assert!(read(&text).err().unwrap().message.contains("second result type must match"));
    let text = "func.func @f(%a: i32) {\n%b = addi %a, %a : i32\nreturn\n}";
    assert!(read(text).err().unwrap().message.contains("'addi' is unknown"));
}

#[test]
fn upgraded_ops_and_arguments_point_into_the_given_text() {
    let module = read("func @f(%z: !fir.complex<4>, %y: i1) { return }").unwrap();
    let options = PrintOptions { locations: true, local_scope: true, ..PrintOptions::default() };
    let printed = firlab_ir::print(&module, &options);
    assert!(printed.contains(r#"i1 loc("paste":1:30)"#), "{printed}");
    assert!(printed.contains(r#"return loc("paste":1:40)"#), "{printed}");
}

#[test]
fn a_problem_points_into_the_pasted_text() {
    let text = "Look:\n```\n> func @f(%z: !fir.complex<4>) -> i7 { return %w : i7 }\n```";
    let timeline = Session::default().open(source(text), &Open::default());
    assert_eq!(timeline.problems[0].position, Some(Position { line: 3, column: 47 }));
}

#[test]
fn a_log_is_a_timeline_with_a_step_for_each_pass() {
    let mut session = Session::default();
    let timeline = session.open(source(LOG), &Open::default());
    let mut shown = String::new();
    for (index, step) in timeline.steps.iter().enumerate() {
        shown += &format!("{} {:?} {}\n", step.name, step.outcome, step.ops);
        let listing = Listing { step: index, show: Show::Diff, ..Listing::default() };
        let rows = session.rows(&ListRows { listing, range: 0..99, ..ListRows::default() }).rows;
        let changes = rows.iter().filter(|row| row.mark != Mark::Same);
        shown.extend(changes.map(|row| format!("{}{}\n", row.mark.sign(), row.text)));
    }
    expect![[r#"
        VerifierPass Input 9
        character-conversion Idle 9
        cse Changed 7
        -    %c1 = arith.constant 1 : index
        -    %c2 = arith.constant 2 : index
        symbol-dce Changed 2
        -  func.func @f(%arg0: !fir.ref<!fir.type<_QMmTt>>) attributes {tag = #llvm.tbaa_root<id = "root">} {
        -    %1 = arith.constant 2 : i32
        -    omp.parallel num_threads(%1 : i32) {
        -      omp.terminator
        -    }
        -    return
        -  }
    "#]].assert_eq(&shown);
    assert!(session.print(2).contains("{a:i32,b:f32}"));
    assert!(session.module(2).is_none() && session.module(3).is_some());
}

#[test]
fn a_tag_is_the_same_as_an_alias_and_in_place() {
    let log = r#"// -----// IR Dump After A (a) //----- //
#desc = #llvm.tbaa_type_desc<id = "x", members = {}>
#tag = #llvm.tbaa_tag<base_type = #desc, offset = 0>
module {
  func.func private @f() attributes {tag = #tag}
}
// -----// IR Dump After B (b) //----- //
func.func private @f() attributes {tag = #llvm.tbaa_tag<base_type = <id = "x", members = {}>, offset = 0>}
"#;
    assert_eq!(
        Session::default().open(source(log), &Open::default()).steps[1].outcome,
        Outcome::Idle
    );
}

#[test]
fn a_log_may_be_quoted_dump_before_passes_or_end_in_a_failure() {
    let steps = |text: &str| {
        let timeline = Session::default().open(source(text), &Open::default());
        Vec::from_iter(timeline.steps.into_iter().map(|step| (step.name, step.outcome)))
    };
    assert_eq!(steps(&LOG.replace('\n', "\r\n> ")), steps(LOG));
    assert_eq!(steps(&LOG.replace("After", "Before"))[2].0, "before cse");
    assert_eq!(steps(&LOG.replace("DCE (", "DCE Failed ("))[3].1, Outcome::Failed);
}
