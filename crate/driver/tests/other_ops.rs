//! Ops that Flang does not emit compute what they should. The expected values are Python's.

use std::sync::Arc;

use firlab_driver::Source;
use firlab_driver::run::{self, Host, State, Stop, Stream};

#[derive(Default)]
struct Captured(Vec<u8>);

impl Host for Captured {
    fn print(&mut self, _: Stream, _: u64, bytes: &[u8]) {
        self.0.extend_from_slice(bytes);
    }

    fn input(&mut self, _: usize) -> Vec<u8> {
        Vec::new()
    }
}

/// Runs a function's body, which gives `%status`. Its arguments keep it from being folded.
fn execute(arguments: &[(&str, &str, &str)], body: &str) -> (Stop, String) {
    let list = |item: fn(&(&str, &str, &str)) -> String| Vec::from_iter(arguments.iter().map(item));
    let text = format!(
        "func.func private @_FortranAShowDescriptor(!fir.box<none>)
         func.func @f({}) -> i32 {{\n{body}\nreturn %status : i32\n}}
         func.func @main() -> i32 {{\n{}\n%r = call @f({}) : ({}) -> i32\nreturn %r : i32\n}}",
        list(|(name, _, ty)| format!("{name}: {ty}")).join(", "),
        list(|(name, value, ty)| format!("{name} = {value} : {ty}")).join("\n"),
        list(|(name, ..)| name.to_string()).join(", "),
        list(|(.., ty)| ty.to_string()).join(", "),
    );
    let module = run::load(&Arc::new(Source::new("f.mlir", text)), true).unwrap();
    let mut machine =
        run::start(vec![module], true, State::default(), Captured::default()).unwrap();
    (machine.run_for(u64::MAX), String::from_utf8_lossy(&machine.host.0).into())
}

#[test]
fn complex_functions_are_accurate() {
    let arguments = [
        ("%z", "complex.constant [0.75, -0.5]", "complex<f64>"),
        ("%w", "complex.constant [-1.25, 2.0]", "complex<f64>"),
    ];
    for (op, re, im) in [
        ("expm1 %z", 0.8578422981009128, -1.0149438731896383),
        ("log1p %z", 0.5988515956561703, -0.27829965900511133),
        ("rsqrt %w", 0.3156580831207625, -0.5695253519932802),
        ("sign %w", -0.52999894000318, 0.847998304005088),
        ("pow %z, %w", 3.189153495843404, 1.857303619109598),
        ("atan2 %z, %w", 2.7994452577592184, -0.14086733931285317),
        ("tan %z", 0.6180963948062024, -0.7282118012804724),
        ("div %z, %w", -0.34831460674157305, -0.15730337078651685),
        ("neg %z", -0.75, 0.5),
    ] {
        let body = format!(
            "%got = complex.{op} : complex<f64>
             %wanted = complex.constant [{re:.17e}, {im:.17e}] : complex<f64>
             %difference = complex.sub %got, %wanted : complex<f64>
             %error = complex.abs %difference : complex<f64>
             %bound = arith.constant {:.3e} : f64
             %is_far = arith.cmpf ugt, %error, %bound : f64
             %status = arith.extui %is_far : i1 to i32",
            f64::hypot(re, im) * 1e-14
        );
        assert_eq!(execute(&arguments, &body).0, Stop::Exit(0), "{op}");
    }
}

#[test]
fn quotients_round_as_their_ops_say() {
    for (a, b) in [(7, 2), (-7, 2), (7, -2), (-7, -2), (6, -3), (0, -3)] {
        let exact = f64::from(a) / f64::from(b);
        let unsigned = (a as u32).div_ceil(b as u32) as i32;
        let [a, b] = [a, b].map(|value: i32| format!("arith.constant {value}"));
        let ops = [("floordivsi", exact.floor() as i32), ("ceildivsi", exact.ceil() as i32)];
        for (op, wanted) in ops.into_iter().chain([("ceildivui", unsigned)]) {
            let body = format!("%status = arith.{op} %a, %b : i32");
            assert_eq!(
                execute(&[("%a", &a, "i32"), ("%b", &b, "i32")], &body).0,
                Stop::Exit(wanted)
            );
        }
    }
}

#[test]
fn an_assertion_that_fails_prints_its_message() {
    let body = "%ok = arith.cmpi ne, %status, %status : i32\ncf.assert %ok, \"no such luck\"";
    let (stop, printed) = execute(&[("%status", "arith.constant 0", "i32")], body);
    assert_ne!(stop, Stop::Exit(0));
    assert_eq!(printed, "no such luck\n");
}

#[test]
fn a_descriptor_is_shown_as_flang_shows_it() {
    let body = "%n = arith.constant 3 : index
        %a = fir.alloca !fir.array<3xf64>
        %shape = fir.shape %n : (index) -> !fir.shape<1>
        %box = fir.embox %a(%shape) : (!fir.ref<!fir.array<3xf64>>, !fir.shape<1>) -> !fir.box<!fir.array<3xf64>>
        %any = fir.convert %box : (!fir.box<!fir.array<3xf64>>) -> !fir.box<none>
        fir.call @_FortranAShowDescriptor(%any) : (!fir.box<none>) -> ()";
    let printed = execute(&[("%status", "arith.constant 0", "i32")], body).1;
    let wanted =
        "  elem_len  8\n  version   20240719\n  rank      1\n  type      28 \"REAL(kind=8)\"
  attribute 0\n  extra     0\n    addendum  0\n    alloc_idx 0
  dim[0] lower_bound 1\n         extent      3\n         sm          8\n";
    assert_eq!(printed.splitn(3, '\n').last(), Some(wanted));
}
