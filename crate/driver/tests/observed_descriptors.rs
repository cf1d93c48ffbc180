//! Compares our descriptors with those that programs built by Flang 22 pass to C.
//!
//! `tests/descriptors/observe` records them. `FIRLAB_OBSERVED` names another folder of such records.

use std::path::PathBuf;

use firlab_api::descriptor::{DescribeSection, Description, Receiver};
use firlab_driver::describe;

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
