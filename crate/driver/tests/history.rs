//! Following ops, comparing steps, and single rewrites.

use std::path::Path;

use expect_test::expect;
use firlab_api::follow::{Follow, Lineage, Subject};
use firlab_api::listing::{
    Base, ListFunctions, ListRows, Listing, Mark, Relation, Row, Rows, Show,
};
use firlab_api::timeline::{Open, Outcome, Place, Step};
use firlab_driver::{Session, Source};

const KINDS: &str = include_str!("../../../tests/temporaries/kinds.mlir");
const TWICE: &str = "
func.func @_QPf(%a: i32) -> i32 {
  %0 = arith.muli %a, %a : i32
  %1 = arith.muli %a, %a : i32
  %2 = arith.subi %0, %1 : i32
  %3 = arith.divsi %0, %a : i32
  return %2 : i32
}
func.func @_QPg(%a: i32) {
  %0 = arith.addi %a, %a : i32
  return
}";

fn open(text: &str, pipeline: &str) -> (Session, Vec<Step>) {
    let mut session = Session::default();
    let timeline =
        session.open(Source::new("test.mlir", text), &Open { pipeline: Some(pipeline.into()) });
    (session, timeline.steps)
}

fn list(session: &mut Session, step: usize, base: Base) -> Rows {
    session.rows(&ListRows::all(Listing { step, base, ..Listing::default() }))
}

fn changes(rows: &[Row]) -> Vec<String> {
    let changed = rows.iter().filter(|row| row.mark != Mark::Same);
    changed.map(|row| format!("{}{}", row.mark.sign(), row.text.trim())).collect()
}

fn place_of(rows: &Rows, text: &str) -> Place {
    rows.rows.iter().find(|row| row.text.contains(text)).unwrap().place.clone().unwrap()
}

fn told(Lineage { title, stations, .. }: &Lineage) -> String {
    let lines = stations.iter().map(|it| {
        let patterns = Vec::from_iter(it.patterns.iter().map(|it| &it.name));
        format!("{} {:?} {} {patterns:?}\n", it.pass, it.role().unwrap_or(""), it.account())
    });
    format!("{title}\n{}", lines.collect::<String>())
}

#[test]
fn an_op_is_followed_into_its_twin_and_through_renaming() {
    let (mut session, _) = open(TWICE, "external-name-interop,cse,canonicalize");
    let lineage = session.follow(&Follow { subject: Subject::Input(4) }).unwrap();
    expect![[r#"
        `arith.muli`
        input "" has `arith.muli` []
        cse "removed it" removes `arith.muli`; uses the existing `arith.muli` ["repeated"]
        canonicalize "" removes `arith.muli` ["unused"]
    "#]]
    .assert_eq(&told(&lineage));
    assert_eq!(session.follow(&Follow { subject: Subject::Input(8) }), None);
    let stale = Place { step: 1, symbol: "f_".into(), op: 999 };
    assert_eq!(session.follow(&Follow { subject: Subject::Op(stale) }), None);
}

#[test]
fn a_value_leads_to_its_definition_and_marks_its_uses() {
    let (mut session, _) = open(TWICE, "cse");
    let user = place_of(&list(&mut session, 0, Base::Previous), "subi");
    let follow = Some(Subject::Value(user, "%0".into()));
    let rows = session.rows(&ListRows { follow, ..ListRows::all(Listing::default()) }).rows;
    let related = Vec::from_iter(rows.iter().filter_map(|row| row.line.zip(row.relation)));
    assert_eq!(related, [(3, Relation::Kin), (5, Relation::User), (6, Relation::User)]);
}

#[test]
fn an_instruction_leads_back_to_its_hlfir_and_a_line_forward_to_it() {
    let (mut session, steps) = open(KINDS, "-O0");
    let last = steps.len() - 1;
    let call = place_of(&list(&mut session, last, Base::Previous), "call void @_FortranAAssign(");
    let lineage = session.follow(&Follow { subject: Subject::Op(call.clone()) }).unwrap();
    expect![[r#"
        `llvm.call`
        input "" has `hlfir.assign` []
        convert-hlfir-to-fir "" removes `hlfir.assign`; makes `fir.call` ["lower hlfir.assign"]
        fir-to-llvm-ir "made it" removes `fir.call`; makes `llvm.call` ["lower fir.call"]
    "#]]
    .assert_eq(&told(&lineage));
    assert_eq!(
        session.follow(&Follow { subject: lineage.lasting.clone() }).as_ref(),
        Some(&lineage)
    );
    let follow = Some(Subject::Source(lineage.source.unwrap().1));
    let rows = session
        .rows(&ListRows { follow, ..ListRows::all(Listing { step: last, ..Listing::default() }) });
    let kin = Vec::from_iter(rows.rows.iter().filter(|row| row.relation.is_some()));
    assert!(kin.iter().any(|row| row.place == Some(call.clone())));
    assert!(kin.iter().all(|row| row.source.is_none_or(|line| Some(line) == kin[0].source)));
    let text = String::from_iter(rows.rows.iter().map(|row| format!("{}\n", row.text)));
    assert_eq!(text, session.print(last));
}

#[test]
fn any_two_steps_are_compared_and_a_function_is_picked_under_any_name() {
    let (mut session, _) = open(TWICE, "cse,external-name-interop");
    let functions = session.functions(&ListFunctions { step: 2 });
    assert_eq!(Vec::from_iter(functions.iter().map(|it| &it.symbol)), ["_QPf", "_QPg"]);
    let listing =
        Listing { step: 2, base: Base::Step(0), only: Some("_QPg".into()), ..Listing::default() };
    let rows = session.rows(&ListRows::all(listing.clone()));
    expect![[r#"
        [
            "-func.func @_QPg(%arg0: i32) {",
            "-%0 = arith.addi %arg0, %arg0 : i32",
            "+func.func @g_(%arg0: i32) attributes {fir.internal_name = \"_QPg\"} {",
        ]
    "#]]
    .assert_debug_eq(&changes(&rows.rows));
    let split = session.rows(&ListRows::all(Listing { is_split: true, ..listing }));
    let marks = Vec::from_iter(
        split.old_rows.iter().zip(&split.rows).map(|(old, new)| (old.mark, new.mark)),
    );
    assert_eq!(
        marks[..3],
        [(Mark::Removed, Mark::Added), (Mark::Removed, Mark::Blank), (Mark::Same, Mark::Same)]
    );
    assert_eq!((split.old_rows[2].line, split.rows[2].line), (Some(11), Some(8)));
}

#[test]
fn a_level_is_compared_with_the_same_point_of_the_other() {
    let (mut session, steps) = open(KINDS, "-O2");
    let step = steps.iter().position(|step| step.name == "bufferize-hlfir").unwrap();
    let rows = list(&mut session, step, Base::Level("-O0".into()));
    assert_eq!(rows.against.unwrap(), "-O0 after bufferize-hlfir");
    assert!(
        changes(&rows.rows).iter().any(|it| it.starts_with('-') && it.contains("fir.allocmem"))
    );
    for step in [step, steps.len() - 1] {
        assert_eq!(list(&mut session, step, Base::Level("-O2".into())).hunks.count, 0);
    }
}

#[test]
fn a_gap_opens_and_a_search_finds_rows() {
    let (mut session, _) = open(KINDS, "cse");
    let query = ListRows::all(Listing { step: 1, show: Show::Changes, ..Listing::default() });
    let folded = session.rows(&query);
    let gap = folded.rows.iter().find(|row| row.mark == Mark::Gap).unwrap();
    let lines: usize = gap.text.split(' ').next().unwrap().parse().unwrap();
    let opened = session.rows(&ListRows {
        unfolded: vec![gap.fold.unwrap()],
        search: "HLFIR.".into(),
        ..query
    });
    assert_eq!(opened.total, folded.total + lines - 1);
    assert_eq!(
        opened.matches.count,
        opened.rows.iter().filter(|row| row.text.contains("hlfir.")).count()
    );
}

#[test]
fn a_pass_is_told_one_rewrite_at_a_time() {
    let (mut session, _) = open(TWICE, "canonicalize");
    let total = list(&mut session, 1, Base::Rewrite(99)).rewrite.unwrap().total;
    let each = (0..total).map(|index| {
        let rows = list(&mut session, 1, Base::Rewrite(index));
        let rewrite = rows.rewrite.unwrap();
        format!("{} in {}: {:?}\n", rewrite.pattern.name, rewrite.function, changes(&rows.rows))
    });
    expect![[r#"
        unused in f: ["-%3 = arith.divsi %0, %arg0 : i32"]
        unused in g: ["-%0 = arith.addi %arg0, %arg0 : i32"]
    "#]]
    .assert_eq(&each.collect::<String>());
}

/// Between two rewrites the IR need not be valid, and must print all the same.
#[test]
fn every_kind_of_rewrite_prints_and_is_explained() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../tests/passes");
    let mut seen = 0;
    for path in folder.read_dir().unwrap().map(|entry| entry.unwrap().path()) {
        let text = std::fs::read_to_string(&path).unwrap();
        let Some(command) =
            text.strip_prefix("// RUN: firlab opt ").and_then(|it| it.lines().next())
        else {
            continue;
        };
        let passes = command
            .split(' ')
            .filter_map(|word| word.strip_prefix("--").filter(|it| !it.contains('=')));
        let passes = passes.filter(|name| firlab_pipeline::stage(name, "").is_ok());
        let (mut session, steps) = open(&text, &Vec::from_iter(passes).join(","));
        for (step, Step { name, summary, .. }) in
            steps.iter().enumerate().filter(|it| it.1.outcome == Outcome::Changed)
        {
            let mut index = 0;
            while let Some(rewrite) = list(&mut session, step, Base::Rewrite(index))
                .rewrite
                .filter(|it| it.index == index)
            {
                let pattern = rewrite.pattern;
                assert!(pattern.summary != *summary || pattern.name == *name, "{}", pattern.name);
                index += 1;
            }
            seen += index;
        }
    }
    assert!(seen > 1000, "{seen}");
}
