//! Every command takes input up to each limit, and refuses input beyond it with a clear error.

use std::io::Write;
use std::process::{Command, Output, Stdio};

use firlab_ir::limits;

const CALL: &str = "fir.call @g() : () -> ()\n";

fn firlab(command: &str, text: &str) -> Output {
    let mut firlab = Command::new(env!("CARGO_BIN_EXE_firlab"));
    firlab.args([command, "-"]).stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::piped());
    let mut child = firlab.spawn().unwrap();
    child.stdin.take().unwrap().write_all(text.as_bytes()).unwrap();
    child.wait_with_output().unwrap()
}

fn is_taken(text: &str) {
    for command in ["opt", "steps", "describe", "tidy"] {
        let Output { status, stderr, .. } = firlab(command, text);
        assert!(status.success(), "{command}: {}", String::from_utf8_lossy(&stderr));
    }
}

fn is_refused_by(commands: &[&str], text: &str, message: &str) {
    for command in commands {
        let Output { status, stderr, .. } = firlab(command, text);
        let said = String::from_utf8(stderr).unwrap();
        assert!(status.code() == Some(1) && said.contains(message), "{command}: {said}");
    }
}

fn is_refused(text: &str, message: &str) {
    is_refused_by(&["opt", "steps", "describe", "tidy"], text, message);
}

fn function(body: &str) -> String {
    format!("func.func @f(%c: i1) {{\n{body}return\n}}\nfunc.func private @g()\n")
}

fn boxed(ty: &str) -> String {
    function(&format!(
        "%0 = fir.alloca {ty}\n%1 = fir.embox %0 : (!fir.ref<{ty}>) -> !fir.box<{ty}>\n"
    ))
}

/// Aliases that are each made from the one before, and a use of the last.
fn chain(length: usize, link: impl Fn(&str, usize) -> String) -> String {
    let alias = |index| format!("!t{} = {}\n", index + 1, link(&format!("!t{index}"), index));
    format!(
        "!t0 = i32\n{}{}",
        String::from_iter((0..length).map(alias)),
        boxed(&format!("!t{length}"))
    )
}

#[test]
fn regions_nest_to_a_depth() {
    let nest = |depth| {
        function(
            &(format!("fir.if %c {{\n{CALL}}} else {{\n").repeat(depth) + &"}\n".repeat(depth)),
        )
    };
    is_taken(&nest(limits::REGION_DEPTH as usize - 2));
    is_refused(&nest(50_000), "regions nest more than");
}

#[test]
fn types_nest_to_a_depth_however_they_are_written() {
    let written = |depth| boxed(&format!("{}i32{}", "tuple<".repeat(depth), ">".repeat(depth)));
    let aliased = |depth| chain(depth, |inner, _| format!("tuple<{inner}>"));
    let records = |depth| chain(depth, |inner, at| format!("!fir.type<r{at}{{a:{inner}}}>"));
    let named_ahead = |depth| {
        chain(depth, |_, at| format!("!fir.type<r{at}{{a:!fir.type<r{}>}}>", at + 1))
            + "func.func private @first(!fir.ref<!t1>)"
    };
    for nest in [written, aliased, records, named_ahead] as [fn(usize) -> String; 4] {
        is_taken(&nest(usize::from(limits::TYPE_DEPTH) - 5));
        is_refused(&nest(10_000), "nest more than");
    }
}

#[test]
fn a_message_folds_a_type_that_is_beyond_the_limits() {
    let text = chain(10_000, |inner, at| format!("!fir.type<r{at}{{a:{inner}}}>"));
    is_refused(&text.replace("alloca !t10000", "alloca i32"), "'!fir.ref<!fir.type<r9999>>' vs");
}

#[test]
fn aliases_and_records_expand_to_a_size() {
    let doubled = |times| chain(times, |half, _| format!("tuple<{half}, {half}>"));
    is_taken(&doubled(12));
    is_refused(&doubled(80), "expand to more than");
    let uses: String = (0..999).map(|at| format!("func.func private @f{at}(!t18)\n")).collect();
    is_refused(&(doubled(18) + &uses), "expand to more than");
    let name = "n".repeat(200);
    let records = chain(80, |half, at| format!("!fir.type<{name}{at}{{a:{half},b:{half}}}>"));
    is_refused(&records, "expand to more than");
}

#[test]
fn a_splat_is_never_expanded() {
    let ty = "vector<1000000000000xi8>";
    is_taken(&format!(
        "func.func @f() -> {ty} {{\n%0 = arith.constant dense<1> : {ty}\n%1 = arith.addi %0, %0 : {ty}\nreturn %1 : {ty}\n}}"
    ));
}

#[test]
fn extents_multiply_to_a_count() {
    is_taken(&boxed("!fir.array<4294967296x2147483647xf64>"));
    is_refused(&boxed("!fir.array<4294967296x2147483648xi8>"), "extents multiply");
    is_taken(&boxed(&format!("!fir.array<{}i8>", "1x".repeat(limits::RANK))));
    is_refused(&boxed(&format!("!fir.array<{}i8>", "1x".repeat(limits::RANK + 1))), "dimensions");
}

#[test]
fn a_record_may_point_to_itself_but_not_contain_itself() {
    is_taken(&boxed("!fir.type<t{next:!fir.box<!fir.ptr<!fir.type<t>>>}>"));
    is_refused(
        &boxed("!fir.type<t{a:!fir.type<u{b:!fir.array<2x!fir.type<t>>}>}>"),
        "contains itself",
    );
}

#[test]
fn a_text_has_a_size() {
    let opt = &["opt"];
    is_refused_by(opt, &"x".repeat(limits::SOURCE_BYTES + 1), "larger than 250 MB");
    let blocks: String = (0..=limits::OPS).map(|at| format!("^{at}:")).collect();
    is_refused_by(opt, &function(&format!("return {blocks}")), "2000000 ops");
    is_refused_by(opt, &"module {}\n".repeat(limits::UNITS + 2), "functions and globals");
    let items = "1,".repeat(limits::LIST_ITEMS as usize + 1);
    is_refused_by(opt, &format!("#a = array<i1: {items}1>"), "lists hold more than");
}

#[test]
fn mending_and_logs_have_a_size() {
    is_refused_by(&["tidy"], &"\u{a0}".repeat(limits::REPAIRS + 1), "too many repairs");
    let dump = |at| format!("// -----// IR Dump After P{at} //----- //\nfunc.func private @f()\n");
    is_refused_by(
        &["steps", "tidy"],
        &String::from_iter((0..=limits::LOG_STEPS).map(dump)),
        "steps",
    );
}
