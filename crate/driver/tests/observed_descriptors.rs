//! Compares our descriptors with those that programs built by Flang 22 pass to C.
//!
//! `tests/descriptors/observe` records them. `FIRLAB_OBSERVED` names another folder of such records.

use std::path::PathBuf;
use std::sync::Arc;

use firlab_api::descriptor::{Beside, Built, DescribeSection, Description, Receiver, Tick};
use firlab_driver::describe;
use firlab_ir::Source;

fn read(name: &str) -> String {
    let usual = concat!(env!("CARGO_MANIFEST_DIR"), "/../../tests/descriptors");
    let folder = PathBuf::from(std::env::var("FIRLAB_OBSERVED").unwrap_or(usual.into()));
    std::fs::read_to_string(folder.join(name)).unwrap()
}

/// The fields as `dump.c` prints them.
fn printed(description: &Description) -> String {
    let offset = |base: &str| match base.strip_prefix("0x") {
        Some(hex) => (i64::from_str_radix(hex, 16).unwrap() - 0x10000).to_string(),
        None if base == "&a" => "0".into(),
        None => base.replace("&a + ", "").replace("&a - ", "-"),
    };
    let fields = description.fields[1..].iter().take_while(|field| field.name != "derived_type");
    let values: Vec<_> = fields.map(|field| field.value.as_str()).collect();
    format!("{} {}", offset(&description.fields[0].value), values.join(" "))
}

/// Checks the description of each line of `sections.txt`, which counts from 1.
fn check(describe: impl Fn(usize, &str) -> Description) {
    let (sections, observed) = (read("sections.txt"), read("observed.txt"));
    assert_eq!(sections.lines().count(), observed.lines().count());
    let mut wrong = Vec::new();
    for (at, (section, observed)) in sections.lines().zip(observed.lines()).enumerate() {
        let ours = printed(&describe(at + 1, section));
        if ours != observed {
            wrong.push(format!("{section}\n  Flang: {observed}\n  ours:  {ours}"));
        }
    }
    assert!(wrong.is_empty(), "{} differ:\n{}", wrong.len(), wrong.join("\n"));
}

#[test]
fn the_lab_agrees() {
    check(|_, line| {
        let columns: Vec<_> = line.split('|').collect();
        let query = DescribeSection {
            second: String::new(),
            element: columns[0].into(),
            components: columns[1].into(),
            bounds: columns[2].into(),
            section: columns[3].into(),
            receiver: match columns[4] {
                "dummy" => Receiver::Dummy,
                "bind_c" => Receiver::BindC,
                "pointer" => Receiver::Pointer,
                _ => Receiver::Allocatable,
            },
        };
        describe::section(&query).unwrap()
    });
}

/// Every descriptor that a file of IR builds.
fn built(file: &str) -> Vec<Built> {
    let source = Arc::new(Source::new(file, read(file)));
    let module = describe::read(source).unwrap();
    let mut all = Vec::new();
    describe::Sites::find(&module).for_each(Beside::Nothing, |built| all.push(built));
    all
}

#[test]
fn the_ir_agrees_at_every_stage() {
    for file in ["hlfir.mlir", "fir.mlir", "fircg.mlir"] {
        let all = built(file);
        check(|line, _| {
            // The descriptor that a procedure passes is the last that it builds.
            let names = [format!("case{line}"), format!("quad{line}")];
            all.iter().rfind(|it| names.contains(&it.site.scope)).unwrap().description.clone()
        });
    }
}

#[test]
fn what_the_ir_leaves_open_is_a_formula() {
    let mut text = String::new();
    for Built { site, description, .. } in built("formulas.mlir") {
        text += &format!("{}: {}\n  {}\n", site.scope, site.title, printed(&description));
        if let Some(picture) = description.picture {
            let label = |tick: &Tick| {
                if tick.lit { format!("[{}]", tick.label) } else { tick.label.clone() }
            };
            let ruler = |ticks: &[Tick]| ticks.iter().map(label).collect::<Vec<_>>().join(" ");
            text += &format!("  {} × {}\n", ruler(&picture.rows), ruler(&picture.columns));
        }
    }
    expect_test::expect_file!["../../../tests/descriptors/formulas.txt"].assert_eq(&text);
}
