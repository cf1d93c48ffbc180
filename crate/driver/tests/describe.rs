//! The descriptor lab: pictures, refusals and pasted bytes.

use firlab_abi::{Attribute, Descriptor, Dim, TypeCode};
use firlab_api::descriptor::{DescribeSection, Description, Plane, Receiver, SectionError, Tick};
use firlab_driver::describe;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

/// A second section follows a semicolon.
fn lab(element: &str, bounds: &str, sections: &str) -> Result<Description, SectionError> {
    let (section, second) = sections.split_once(';').unwrap_or((sections, ""));
    describe::section(&DescribeSection {
        element: element.into(),
        components: "integer :: id; real(8) :: x, v(0:1)".into(),
        bounds: bounds.into(),
        section: section.into(),
        receiver: Receiver::Pointer,
        second: second.into(),
    })
}

/// The labels, with those that the descriptor reaches in brackets.
fn ruler(ticks: &[Tick]) -> String {
    let text =
        |tick: &Tick| if tick.lit { format!("[{}]", tick.label) } else { tick.label.clone() };
    ticks.iter().map(text).collect::<Vec<_>>().join(" ")
}

#[test]
fn a_section_lights_its_elements() {
    let picture = lab("type(t)", "10, 4", "A(2:8:3, 4:1:-2)%x").unwrap().picture.unwrap();
    assert_eq!(ruler(&picture.rows), "1 [2] 3 4 [5] 6 7 [8] 9 10");
    assert_eq!(ruler(&picture.columns), "1 [2] 3 [4]");
    let last = picture.cells.last().unwrap();
    assert_eq!(last.name, "(3, 2) is a(8, 2)%x");
    assert_eq!(last.address, "base_addr + 2×96 + 1×(-640) = 0x10228");
    let parts: Vec<_> =
        picture.parts.iter().map(|part| (&*part.label, part.size, part.lit)).collect();
    assert_eq!(parts, [("id", 4, false), ("", 4, false), ("%x", 8, true), ("v", 16, false)]);
}

#[test]
fn huge_extents_are_elided() {
    let picture =
        lab("real", "3, 1000000000, 9", "a(2, 500:900000:10, :)").unwrap().picture.unwrap();
    assert_eq!(ruler(&picture.rows), "1 … [500] … [510] … [520] […] [900000] … 1000000000");
    assert_eq!(picture.caption, "the plane a(2, :, :) of a(1:3, 1:1000000000, 1:9)");
}

#[test]
fn planes_stand_side_by_side() {
    let planes = |bounds, section| {
        let picture = lab("real", bounds, section).unwrap().picture.unwrap();
        let label = |plane: &Plane| {
            let lit = picture.columns[plane.columns.clone()].iter().any(|tick| tick.lit);
            format!(
                "{}{}{}",
                if plane.after_gap { "… " } else { "" },
                plane.label,
                if lit { "*" } else { "" }
            )
        };
        let arrows = picture.arrows.iter().map(|arrow| picture.legend(arrow));
        Vec::from_iter(picture.planes.iter().map(label).chain(arrows)).join(" ")
    };
    assert_eq!(
        planes("2, 2, 3", "a(:, :, 3:1:-2)"),
        "a(:, :, 1)* a(:, :, 2) a(:, :, 3)* ↓ 4 bytes → 8 bytes ↶ -32 bytes"
    );
    assert_eq!(
        planes("2, 2, 50, 9", "a"),
        "a(:, :, 1, 1)* a(:, :, 2, 1)* … a(:, :, 1, 2)* … a(:, :, 50, 9)* \
         ↓ 4 bytes → 8 bytes ↷ 16 bytes ↷ 800 bytes"
    );
    assert_small(lab("real", &["9"; 15].join(","), "a").unwrap());
}

#[test]
fn shared_elements_are_counted_beyond_the_picture() {
    for (element, bounds, sections, shared) in [
        ("real", "1000000000, 7", "a(::6, 2:); a(999999999:1:-10, :3)", "66666666"),
        ("real", "100", "a(1::2); a(2::2)", "0"),
        ("type(t)", "9", "a(2:)%x; a(:5)%id", "0"),
        ("type(t)", "9", "a(2:)%v(1); a(:5)", "4"),
        ("character(8)", "9", "a(:)(1:4); a(3:4)(4:5)", "2"),
        ("character(8)", "9", "a(:)(1:4); a(3:4)(5:5)", "0"),
    ] {
        let overlap = lab(element, bounds, sections).unwrap().picture.unwrap().overlap.unwrap();
        assert_eq!(overlap.shared.as_deref(), Some(shared), "{sections}");
    }
}

#[test]
fn leaving_the_bounds_is_drawn_and_reported() {
    let description = lab("real", "4", "a(2:6:2)").unwrap();
    assert!(description.findings[0].message.starts_with("Subscript 6 is outside the bounds 1:4"));
    assert!(description.picture.unwrap().columns[5].outside);
}

#[test]
fn refusals_say_what_to_change() {
    for (element, bounds, section, message) in [
        ("real(5)", "4", "a", "Its kinds are 2, 3, 4, 8, 10, 16."),
        ("float", "4", "a", "`float` is not a type."),
        ("real", "n", "a", "Expected a whole number before `n`."),
        ("real", "4000000000, 4000000000", "a", "does not fit in 63 bits"),
        ("real", "4, 4", "a(1:2)", "a has rank 2, but one subscript is given."),
        ("real", "4", "a(1:2", "Expected `,` or `)` at the end."),
        ("real", "4", "a(::0)", "A stride cannot be 0."),
        ("real", "4", "a([1, 3])", "vector subscript"),
        ("real", "4", "a; b(2:)", "Both sections must be of a"),
        ("type(t)", "4", "a%y", "It has id, x, v."),
        ("type(t)", "4", "a%v", "Only one part of a designator can be an array."),
        ("character(3)", "4", "a(:)(2:4)", "outside the string's 1:3"),
    ] {
        let error = lab(element, bounds, section).unwrap_err();
        assert!(error.message.contains(message), "{section}: {}", error.message);
    }
}

/// The descriptor in each file of `tests/descriptors/dumps`.
fn dumped() -> Vec<u8> {
    let dim = |extent, stride| Dim { lower_bound: 1, extent, stride };
    let scalar = Descriptor::new(TypeCode(28), 8, Attribute::Pointer);
    Descriptor {
        base_addr: 0x7ffc_1234_5020,
        dims: [dim(3, 72), dim(4, 240)].into_iter().collect(),
        ..scalar
    }
    .encode()
}

#[test]
fn reads_what_the_tools_print() {
    let expected = describe::bytes(&dumped()).unwrap();
    assert_eq!(expected.declaration, "real(8), dimension(1:3, 1:4), pointer");
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/../../tests/descriptors/dumps");
    for file in std::fs::read_dir(folder).unwrap() {
        let text = std::fs::read_to_string(file.unwrap().path()).unwrap();
        assert_eq!(describe::pasted_bytes(&text).as_ref(), Ok(&expected), "{text}");
    }
}

#[test]
fn reads_repeats_and_the_layout_of_lldb() {
    let zeros = describe::bytes(&[0; 48]);
    let row = "00 ".repeat(16);
    let lldb: String = (0..3).map(|at| format!("0x7ffe{at}0: {row} ................\n")).collect();
    for text in [
        lldb,
        format!("00000000  {row} |....|\n*\n00000030"),
        "$1 = {0x0 <repeats 48 times>}".into(),
    ] {
        assert_eq!(describe::pasted_bytes(&text), zeros, "{text}");
    }
}

#[test]
fn reads_fields_by_name_and_words_of_any_width() {
    let expected = describe::bytes(&dumped()).unwrap().fields;
    let header = r"$1 = {base_addr = 0x7ffc12345020 <_QFEa+32>, elem_len = 8, version = 20240719,
        rank = 2 '\002', type = 28 '\034', attribute = 1 '\001', extra = 0 '\000', dim = 0x7ffe10}";
    let dims =
        "$2 = {{lower_bound = 1, extent = 3, sm = 72}, {lower_bound = 1, extent = 4, sm = 240}}";
    let lldb = r"(CFI_cdesc_t) { base_addr = 0x00007ffc12345020 elem_len = 8 version = 20240719
        rank = '\x02' type = '\x1c' attribute = '\x01' extra = '\0' dim = {} }";
    for text in [
        &format!("(gdb) p *d\n{header}\n(gdb) p d->dim[0]@2\n{dims}"),
        &format!("{lldb}\n{dims}"),
        "$8 = {0x7ffc12345020, 0x8, 0x11c020134d94f, 0x1, 0x3, 0x48, 0x1, 0x4, 0xf0}",
        "0x10:\t0x7ffc12345020 <_QFEa+32>\t0x8\n0x20:\t0x11c020134d94f\t0x1\n0x30: 3 72 1 4 240",
        "0x10: 305418272  32764  8  0\n0x20: 20240719  72706  1  0\n0x30: 3 0 72 0 1 0 4 0 240 0",
    ] {
        assert_eq!(describe::pasted_bytes(text).unwrap().fields, expected, "{text}");
        let refusal = firlab_driver::input::tidy(firlab_driver::Source::new("paste", text).into());
        assert!(refusal.error.unwrap().message.contains("a descriptor from a debugger"));
    }
    assert!(describe::pasted_bytes(header).unwrap_err().message.contains("p d->dim[0]@2"));
    let with_addendum = format!("{}\n{dims}", header.replace("extra = 0", "extra = 1"));
    let read = describe::pasted_bytes(&with_addendum).unwrap();
    assert_eq!((&*read.fields[13].value, read.findings.len()), ("?", 0));
}

#[test]
fn bad_dumps_are_located() {
    for (text, line, column, message) in [
        ("00 01\n02 zz", 2, 4, "is not whole bytes"),
        ("0x10: 0x00 0x01\n0x20: 0x02", 2, 1, "does not follow"),
        ("{1, 2,\n 300}", 2, 2, "is not a byte"),
        ("{0 <repeats 99999999999 times>}", 1, 2, "far longer"),
    ] {
        let error = describe::pasted_bytes(text).unwrap_err();
        assert_eq!(error.position.map(|at| (at.line, at.column)), Some((line, column)), "{text}");
        assert!(error.message.contains(message), "{}", error.message);
    }
}

fn assert_small(description: Description) {
    assert!(description.picture.is_none_or(|it| it.rows.len().max(it.columns.len()) < 100));
}

const NUMBER: &str = "-?([0-9]|[1-9][0-9]{1,18}|922337203685477580[5-8])";

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), cases: 2000, failure_persistence: None, ..Default::default() })]

    #[test]
    fn any_section_gives_a_small_picture_or_a_refusal(n in [NUMBER; 5], tail in "(%x|%v\\(1\\)|[ -~é]{0,4})") {
        let section = format!("a({}:{}:{}, 2:){tail}", n[2], n[3], n[4]);
        lab("type(t)", &format!("{}:{}, 3", n[0], n[1]), &section).into_iter().for_each(assert_small);
    }

    #[test]
    fn two_sections_are_drawn_and_counted_as_enumeration_has_it(
        ends in [(1..=40i64, 1..=40i64, 1..8i64), (1..=40, 1..=40, 1..8)]
    ) {
        let triplets = ends.map(|(from, to, by)| (from, to, if from <= to { by } else { -by }));
        let [one, other] = triplets.map(|(from, to, by)| format!("a({from}:{to}:{by})"));
        let taken = triplets.map(|(from, to, by)| Vec::from_iter((0..=(to - from) / by).map(|at| from + at * by)));
        let picture = lab("real", "40", &format!("{one}; {other}")).unwrap().picture.unwrap();
        let shared = taken[0].iter().filter(|at| taken[1].contains(at)).count();
        prop_assert_eq!(picture.overlap.unwrap().shared, Some(shared.to_string()));
        let number = |at: usize| picture.columns[at].label.parse::<i64>().unwrap();
        for (at, tick) in picture.columns.iter().enumerate() {
            let covered = if tick.gap { number(at - 1) + 1..number(at + 1) } else { number(at)..number(at) + 1 };
            let reached = taken.each_ref().map(|taken| taken.iter().any(|at| covered.contains(at)));
            prop_assert_eq!([tick.lit, tick.also], reached);
        }
    }

    #[test]
    fn any_bytes_give_a_small_picture_or_findings(changes in prop::collection::vec((0..72usize, any::<u8>()), 0..9)) {
        let mut bytes = dumped();
        changes.into_iter().for_each(|(at, byte)| bytes[at] = byte);
        assert_small(describe::bytes(&bytes).unwrap());
    }

    #[test]
    fn any_text_is_read_or_refused(text in "(0x|[0-9a-f]{1,8}|[ :,{}*|<>é\n]){0,24}") {
        prop_assert!(describe::pasted_bytes(&text).err().is_none_or(|error| !error.message.is_empty()));
    }
}
