//! A module that is large enough for several threads gives what one thread would.

use firlab_driver::Source;
use firlab_driver::opt::{self, Options};

const FUNCTIONS: usize = 3000;

/// A module as it is printed, with this text for the argument and the attributes of each function.
fn module(argument: impl Fn(usize) -> String, attributes: impl Fn(usize) -> String) -> String {
    let function = |at| {
        let (ty, attributes) = (argument(at), attributes(at));
        let callee = (at + FUNCTIONS / 2) % FUNCTIONS;
        format!(
            "  func.func @f{at}(%arg0: {ty}){attributes} {{\n    \
             call @f{callee}(%arg0) : ({ty}) -> ()\n    return\n  }}\n"
        )
    };
    format!("module {{\n{}}}\n\n", String::from_iter((0..FUNCTIONS).map(function)))
}

fn plain(argument: impl Fn(usize) -> String) -> String {
    module(argument, |_| String::new())
}

fn reprint(text: &str, flags: &[&str]) -> String {
    let options = Options::parse(flags.iter().map(|&flag| flag.into())).unwrap();
    let mut printed = String::new();
    opt::run(Source::new("large.mlir", text), &options, &mut printed);
    printed
}

const RECORD: &str = "!fir.ref<!fir.type<t{next:!fir.ptr<!fir.type<t>>}>>";

#[test]
fn a_record_is_one_type_throughout() {
    let whole = plain(|_| RECORD.into());
    assert!(reprint(&whole, &[]) == whole);
    for written_at in [0, FUNCTIONS - 1] {
        let named =
            plain(|at| if at == written_at { RECORD } else { "!fir.ref<!fir.type<t>>" }.into());
        assert!(reprint(&named, &[]) == whole);
    }
}

#[test]
fn indentation_that_misleads_changes_nothing() {
    let whole = plain(|_| "i32".into());
    assert!(reprint(&whole.replace("\n    ", "\n  "), &[]) == whole);
}

#[test]
fn distinct_attributes_keep_their_numbers() {
    let text =
        module(|_| "i32".into(), |at| format!(" attributes {{a = distinct[{}]<>}}", at % 2000));
    assert!(reprint(&text, &[]) == text);
}

#[test]
fn locations_stay_with_their_ops() {
    let located = reprint(&plain(|_| "i32".into()), &["--mlir-print-debuginfo"]);
    assert!(located.contains(&format!("loc(\"large.mlir\":{}:5)", 4 * FUNCTIONS)));
    assert!(reprint(&located, &["--mlir-print-debuginfo"]) == located);
}

#[test]
fn the_first_error_is_reported() {
    for wrong in ["call @f(", "return %arg0 : i32 //"] {
        let text = plain(|_| "i32".into());
        let spoil = |(at, line): (usize, &str)| match at > 5000 && line == "    return" {
            true => format!("    {wrong}\n"),
            false => format!("{line}\n"),
        };
        let said = reprint(&String::from_iter(text.lines().enumerate().map(spoil)), &[]);
        assert!(said.starts_with("large.mlir:5004:"), "{said}");
    }
}
