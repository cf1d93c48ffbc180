//! What the editor says about words and names. A `‸` in a text marks the cursor.

use std::collections::BTreeSet;

use expect_test::{Expect, expect};
use firlab_api::language::{Complete, Cursor, Explain, Explanation, FindUses, Span};
use firlab_dialects::{DIALECTS, registry};
use firlab_driver::language::{self, look_up};
use proptest::prelude::*;

const SECTION: &str = include_str!("../../../static/examples/section.mlir");

fn cursor(marked: &str) -> Cursor {
    let (before, after) = marked.split_once('‸').unwrap();
    let column = before.rsplit('\n').next().unwrap().encode_utf16().count();
    let line = before.matches('\n').count();
    Cursor { text: [before, after].concat(), line, column, ..Cursor::default() }
}

fn explain(cursor: Cursor, whole_line: bool) -> Vec<Explanation> {
    language::explain(&Explain { cursor, whole_line }, "")
}

fn shown(found: &[Explanation]) -> String {
    let one = |it: &Explanation| {
        let facts = it.facts.iter().map(|fact| format!("  {}: {}\n", fact.label, fact.text));
        format!("{} ({}): {}\n{}", it.title, it.kind, it.summary, String::from_iter(facts))
    };
    if found.is_empty() { "nothing\n".into() } else { found.iter().map(one).collect() }
}

fn check_hovers(texts: &[&str], expected: Expect) {
    expected
        .assert_eq(&String::from_iter(texts.iter().map(|it| shown(&explain(cursor(it), false)))));
}

/// Fails with the words that have no sentence of this kind.
fn check_known(kind: &str, words: impl IntoIterator<Item = String>) {
    let is_whole = |it: &Explanation| it.summary.ends_with('.') && !it.summary.contains("{}");
    let is_known = |word: &String| {
        look_up(word).is_ok_and(|all| all.iter().any(|it| it.kind.contains(kind) && is_whole(it)))
    };
    let words = BTreeSet::from_iter(words);
    assert!(!words.is_empty());
    assert_eq!(Vec::from_iter(words.iter().filter(|word| !is_known(word))), [""; 0], "{kind}");
}

#[test]
fn every_op_and_pass_has_a_text() {
    check_known("op", registry().ops().map(|def| def.name.into()));
    check_known("pass", firlab_pipeline::passes().map(|pass| pass.name.into()));
}

#[test]
fn every_op_that_declares_effects_has_them_put_into_words() {
    for def in registry().ops().filter(|def| def.effects.is_some()) {
        let effects = look_up(def.name).unwrap().remove(0).facts.pop().unwrap();
        assert_eq!(effects.label, "Memory effects");
        assert!(!effects.text.starts_with("None"), "{}", def.name);
    }
}

#[test]
fn every_type_has_a_text() {
    let others = "!hlfir.expr !llvm.ptr !llvm.void !llvm.array !llvm.func !llvm.struct \
                  i1 i32 si8 ui64 index none complex tuple vector tensor memref";
    let floats = firlab_ir::FloatKind::ALL.map(|kind| kind.name().to_owned());
    let fir = firlab_ir::FIR_TYPES.map(|name| format!("!fir.{name}"));
    check_known("type", others.split(' ').map(String::from).chain(floats).chain(fir));
}

#[test]
fn every_attribute_and_keyword_has_a_text() {
    let enums = || DIALECTS.iter().flat_map(|dialect| dialect.enums);
    let others =
        DIALECTS.iter().flat_map(|it| it.attrs.iter().map(|attr| format!("#{}.{attr}", it.name)));
    check_known("dialect attribute", enums().map(|def| format!("#{}", def.name)).chain(others));
    check_known(
        "attribute",
        registry().ops().flat_map(|def| def.attrs).map(|slot| slot.key.into()),
    );
    let literals = registry().ops().flat_map(|def| def.format.split('`').skip(1).step_by(2));
    check_known("", literals.filter(|it| it.starts_with(char::is_alphabetic)).map(String::from));
    for (def, (case, _)) in enums().flat_map(|def| def.cases.iter().map(move |case| (def, case))) {
        let found = explain(cursor(&format!("#a = #{}<‸{case}>", def.name)), false);
        assert!(found.iter().any(|it| it.kind.starts_with("case of")), "{} {case}", def.name);
    }
}

#[test]
fn every_runtime_entry_has_a_text() {
    let called = firlab_abi::runtime::names().map(|name| format!("_FortranA{name}"));
    let implemented = firlab_runtime::entries().map(|entry| entry.name.to_owned());
    // A family stands for one of its members.
    let member = |name: String| {
        let endings = ["8", "Real8", "Real8Real4", "Complex8", "1Dim", "i", ""];
        let mut members = endings.iter().map(|ending| name.replace('*', ending));
        members.find(|member| look_up(member).is_ok()).unwrap_or(name.clone())
    };
    check_known("", called.chain(implemented).map(member));
}

#[test]
fn an_op_says_what_it_does_to_its_own_operands() {
    check_hovers(
        &[
            "%35 = fir.lo‸ad %5#0 : !fir.ref<i32> loc(#loc7)",
            "‸hlfir.assign %a#1 to %b#0 : !fir.box<!fir.array<?xf32>>, !fir.ref<!fir.array<4xf32>>",
            "%0 = fir.alloca‸ !fir.type<point{…}>",
            "%0 = hlfir.s‸um %a : (!fir.box<!fir.ar",
            "hlfir.as‸sign",
            "\"fir.lo‸ad\"() : () -> ()",
            "%1:2 = hlfir.decl‸are %0",
            "fir.c‸all @f() : () -> ()",
            "%1 = fir.conv‸ert %0 : (i32) -> i64",
            "  %3 = getelem‸entptr i8, ptr %2, i64 4",
            "omp.bar‸rier",
        ],
        expect![[r#"
            fir.load (op): Reads the value at an address.
              Operands: `memref`
              Memory effects: Reads `%5#0`.
            hlfir.assign (op): Intrinsic assignment: the whole right side is evaluated before the left is changed.
              Operands: `rhs`, `lhs`
              Memory effects: Reads `%a#1`. Writes `%b#0`.
            fir.alloca (op): Reserves stack memory for one variable of a type.
              Operands: `typeparams…`, `shape…`
              Memory effects: Allocates its result on the stack.
            hlfir.sum (op): SUM of the elements.
              Operands: `array`, `[dim]`, `[mask]`
              Memory effects: May allocate its result. May read `array` and `dim` and `mask`.
            hlfir.assign (op): Intrinsic assignment: the whole right side is evaluated before the left is changed.
              Operands: `rhs`, `lhs`
              Memory effects: May allocate memory. May free memory. May read `rhs` and memory that it cannot name and `lhs`. May write `lhs` and memory that it cannot name.
            fir.load (op): Reads the value at an address.
              Operands: `memref`
              Memory effects: Reads `memref`.
            hlfir.declare (op): Names a Fortran variable. The first result carries its bounds and lengths; the second is the plain address.
              Operands: `memref`, `[shape]`, `typeparams…`, `[dummy_scope]`, `[storage]`
              Results: `variable`, `original`
              Memory effects: Uses no memory, yet is never merged or dropped.
            fir.call (op): Calls a procedure. Without a `callee`, the first operand is the procedure.
              Operands: `arguments…`
              Memory effects: Not declared, so passes assume that it may read and write anything.
            fir.convert (op): Converts a number, logical or address to another type.
              Operands: `value`
              Memory effects: None, so it may be merged with an equal op, or dropped if it is unused.
            llvm.getelementptr (op): The address of an element or field, counted from another address. It reads no memory.
              Operands: `base`, `dynamic_indices…`
              Memory effects: None, so it may be merged with an equal op, or dropped if it is unused.
            omp.barrier (op): firlab does not know this op of the `omp` dialect. In generic form, it is carried along as it is.
        "#]],
    );
}

#[test]
fn a_type_is_declared_in_fortran() {
    check_hovers(
        &[
            "fir.has_value %0 : !fir.r‸ef<!fir.box<!fir.heap<!fir.array<?x?xf64>>>>",
            "fir.has_value %0 : ‸!fir.class<!fir.ptr<!fir.type<_QMmTpoint{x:f32}>>>",
            "fir.has_value %0 : !fir.b‸ox<!fir.array<*:!fir.char<4,?>>>",
            "fir.has_value %0 : !fir.array<8x6xf‸80>",
            "fir.has_value %0 : !fir.array<?xi‸16>",
            "fir.has_value %0 : !fir.type<_QMmTpoint{val‸ue:f32}>",
        ],
        expect![[r#"
            !fir.ref (type): The address of a variable.
              In Fortran: `real(8), dimension(:,:), allocatable`
            !fir.class (type): The descriptor of a polymorphic entity, whose addendum names its dynamic type.
              In Fortran: `class(point), pointer`
            !fir.box (type): A descriptor: an address with its element size, type code, bounds and strides.
              In Fortran: `character(len=*, kind=4), dimension(..)`
            f80 (type): A real of the x87's extended precision: 10 bytes, stored in 16.
              In Fortran: `real(10)`
            i16 (type): An integer of 16 bits. Each op decides whether it has a sign.
              In Fortran: `integer(2)`
            value (component): A component of the derived type `m::point`.
        "#]],
    );
}

#[test]
fn a_word_is_read_in_its_surroundings() {
    check_hovers(
        &[
            "%1 = fir.declare %0 {fortran_attrs = #fir.var_attrs<val‸ue>}",
            "%1 = \"arith.constant\"() <{val‸ue = 1 : i32}>",
            "%1 = fir.coordinate_of %0, val‸ue : (!fir.ref<!t>) -> !fir.ref<f32>",
            "func.func @f(%a: i32 {fir.tar‸get}) {",
            "%1 = arith.cmpi u‸gt, %a, %b : i32",
            "%1 = arith.cmpf u‸gt, %a, %b : f32",
            "%1 = llvm.icmp \"s‸lt\" %a, %b : i32",
            "%1 = fir.string_lit \"é😀 the val‸ue\"",
            "// RUN: fir-opt --c‸se",
            "    val‸ue = data[0];",
            "fir.call @_FortranAMatmulReal4Inte‸ger8()",
            "fir.call @_FortranAioSetRe‸cl()",
            "fir.call @csq‸rtf()",
            "fir.call @__nv_double2float_r‸z()",
        ],
        expect![[r#"
            value (case of fir.var_attrs): VALUE: the procedure works on its own copy.
            value (attribute): The constant.
            value (component): A component of the derived type.
            fir.target (attribute): The variable is a TARGET, so pointers may reach it.
            ugt (case of arith.cmpi): Greater than, without sign.
            ugt (case of arith.cmpf): Greater than, or either is a NaN.
            slt (case of llvm.icmp): Less than, with sign.
            nothing
            cse (pass): Removes ops that compute a value which is already at hand.
            nothing
            _FortranAMatmulReal4Integer8 (runtime entry): MATMUL of `real(4)` by `integer(8)`, into a new array.
            _FortranAioSetRecl (runtime entry): Passes the statement's RECL= specifier.
            csqrtf (library function): SQRT for `complex(4)`.
            __nv_double2float_rz (function of the GPU's library): Converts C's `double` to `float`, rounded towards zero.
        "#]],
    );
}

#[test]
fn a_mangled_name_says_what_it_is() {
    let names = "_QMmSsPp _QFhostFinnerB2Ex _QFEa _QPs _QMmTtK4 _QMmE.dt.t _QMmEXvXt _QC _QQmain _QQclX6869";
    expect![[r#"
        m::s::p (procedure): The procedure `p`, in the submodule `s` of the module `m`.
        host::inner::x (variable): The variable `x`, in BLOCK number 2 of the procedure `inner` of the procedure `host`.
        a (variable): The variable `a`, in the main program.
        s (procedure): The external procedure `s`.
        m::t(4) (derived type): The derived type `t`, in the module `m`.
        m::.dt.t (type information): The type descriptor of `t`, in the module `m`.
        m::XvXt (type information): The table of the bindings of `t`, in the module `m`.
        // (common block): The unnamed common block.
        _QQmain (procedure): The main program, which C's `main` calls.
        _QQclX6869 (generated name): The string literal `hi`.
    "#]]
        .assert_eq(&String::from_iter(names.split(' ').map(|it| shown(&look_up(it).unwrap()))));
    assert_eq!(language::names("fir.call @_QMmPp(@_QMmPp, @_QQclX00, @c, @_QFEa)"), ["m::p", "a"]);
}

#[test]
fn an_unknown_word_gets_the_nearest() {
    for (typo, meant) in [("fir.embx", "fir.embox"), ("_FortranASumRael8", "_FortranASumReal8")] {
        assert_eq!(look_up(typo), Err(format!("unknown word '{typo}'; did you mean '{meant}'?")));
    }
}

/// The name at the cursor must be defined at the `«`, and used at each `‹`.
#[track_caller]
fn check_uses(marked: &str) {
    let without = |marks: &[char]| marked.replace(marks, "");
    let places = |mark: char, other: char| {
        let text = without(&['‸', other]);
        let place = |(at, _)| cursor(&format!("{}‸", text[..at].replace(mark, "")));
        Vec::from_iter(text.match_indices(mark).map(place).map(|it| (it.line, it.column)))
    };
    let found = language::find_uses(&FindUses(cursor(&without(&['«', '‹']))), "").unwrap();
    let start = |span: &Span| (span.line as usize, span.from as usize);
    assert_eq!(Vec::from_iter(found.definition.iter().map(start)), places('«', '‹'));
    assert_eq!(Vec::from_iter(found.uses.iter().map(start)), places('‹', '«'));
}

#[test]
fn a_value_belongs_to_its_function_and_region() {
    check_uses(
        "func.func @f(«%a: i32 {fir.bindc_name = \"é%a\"}, %b: !fir.type<t{x:i32}>) attributes {x} {
           %0 = arith.addi ‹%a, ‹%‸a: i32 // %a
           fir.if %c { fir.store ‹%a to %aa : !fir.ref<i32> }
         }
         func.func @g(%a: i32) {
           return %a : i32
         }",
    );
    check_uses(
        "fir.if %c {
           %0 = fir.undefined i32
           fir.result %0 : i32
         } else {
           %1, «%0:2 = \"a.b\"() : () -> (i32, i32, i32)
           fir.result ‹%0#‸1 : i32
         }
         fir.store %0 to %p",
    );
}

#[test]
fn a_region_takes_its_arguments_from_its_op() {
    let other = "fir.do_loop %i = %a to %b step %c {\n a.b %i\n }\n";
    for header in [
        "%r = fir.do_loop «%i = %a to %b step %c attributes {a = 1}",
        "%r:2 = fir.do_loop %k = %a to %b step %c iter_args(%x = %y, «%i = %z) -> (i32, i32)",
        "fir.do_concurrent.loop («%i, %j) = (%a, %a) to (%b, %b) step (%c, %c)",
        "fir.do_concurrent.loop (%j) = (%a) to (%b) step (%c) local(@p %t -> «%i : !fir.ref<f32>)",
        "cuf.kernel<<<*, *>>> («%i : index) = (%a : index) to (%b : index) step (%c : index)",
        "hlfir.forall lb {\n hlfir.yield %a : i32\n }  («%i: i32)",
    ] {
        check_uses(&format!("{other}{header} {{\n a.b ‹%‸i\n }}\n{other}"));
    }
}

#[test]
fn blocks_symbols_and_aliases_are_found() {
    check_uses(
        "func.func @f() {
           cf.br ‹^‸bb1(%a : i32)
         «^bb1(%x: i32):
           %0 = hlfir.elemental %s {
           ^bb1(%i: index):
           }
           cf.cond_br %c, ^bb2,
             ‹^bb1(%x : i32)",
    );
    check_uses(
        "func.func @k() {
           gpu.launch_func @device::‹@‸k
           fir.call @k()
         }
         gpu.module @device {
           gpu.func «@k() {
             fir.call ‹@k()
           }
         }",
    );
    check_uses("fir.call ‹@\"a ‸b\"()\nfunc.func private «@\"a b\"()");
    check_uses(
        "a.b loc(‹#lo‸c1) loc(#loc10)\n«#loc1 = loc(unknown)\n// -----\n#loc1 = loc(unknown)",
    );
}

#[test]
fn a_broken_function_leaves_the_next_alone() {
    check_uses(
        "func.func @f(%a: i32) {
           fir.if %a { %0 = fir.declare {uniq_name = \"x
         func.func @g() {
           fir.store ‹%‸a to ‹%a",
    );
}

#[test]
fn every_name_of_a_real_module_has_its_definition() {
    for (line, text) in SECTION.lines().enumerate().filter(|(_, text)| !text.starts_with("module"))
    {
        let is_name = |&(at, _): &(usize, &str)| {
            !text[at..].starts_with(['#']) || text[at..].starts_with("#loc")
        };
        for (column, _) in text.match_indices(['%', '^', '@', '#']).filter(is_name) {
            let cursor = Cursor { text: SECTION.into(), line, column, ..Cursor::default() };
            let found = language::find_uses(&FindUses(cursor), "");
            assert!(found.is_some_and(|it| it.definition.is_some()), "{line}:{column}");
        }
    }
}

#[test]
fn the_last_input_supplies_the_lines_that_a_cursor_leaves_out() {
    let opened = "fir.call @f()\nthe edited line\nfunc.func private @f()\n";
    let cursor =
        Cursor { lines_before: 1, lines_after: 2, line: 2, ..cursor("\nfir.call ‸@f()") };
    let found = language::find_uses(&FindUses(cursor), opened).unwrap();
    assert_eq!(found.definition, Some(Span { line: 3, from: 18, to: 20 }));
    assert_eq!(Vec::from_iter(found.uses.iter().map(|span| span.line)), [0, 2]);
}

#[test]
fn completion_offers_what_may_stand_there() {
    let head = "#loc = loc(unknown)\nfunc.func @_QMmPp(%other: i32) {\n}\nfunc.func @f(%arg: i32) {
        fir.if %c {\n %inner = a.b\n }\n %one = arith.constant 1 : i32\n";
    let offered = |typed: &str| {
        let marked = format!("{head}{typed}‸\n %later = a.b\n^exit:\n}}");
        let options = language::complete(&Complete(cursor(&marked)), "").options;
        let words = Vec::from_iter(options.iter().take(4).map(|it| it.word.as_str()));
        format!("{typed} → {words:?} {}\n", options.first().map_or("", |it| &it.summary))
    };
    let typed = [
        "%0 = fir.embo",
        "designate",
        "fir.store %",
        "%",
        "cf.br ^",
        "fir.call @_",
        "%0 = fir.alloca !fir.box",
        "fir.has_value %0 : in",
        "%0 = fir.alloca i32 {uni",
        "%0 = fir.declare %a {fortran_attrs = #fir.v",
        "%0 = fir.declare %a {fortran_attrs = #fir.var_attrs<target, int",
        "%0 = arith.cmpi sl",
        "return loc(#lo",
        "return // fir.",
    ];
    expect![[r##"
        %0 = fir.embo → ["fir.embox", "fir.emboxchar", "fir.emboxproc"] Makes a descriptor for memory, given its shape, section and lengths.
        designate → ["hlfir.designate"] Part of a variable: a component, element, section, substring or complex part.
        fir.store % → ["%one", "%arg"] arith.constant 1 : i32
        % → [] 
        cf.br ^ → ["^exit"] ^exit:
        fir.call @_ → ["@_QMmPp"] The procedure `p`, in the module `m`.
        %0 = fir.alloca !fir.box → ["!fir.box", "!fir.boxchar", "!fir.boxproc"] A descriptor: an address with its element size, type code, bounds and strides.
        fir.has_value %0 : in → ["index", "!fir.int"] An integer as wide as an address, for subscripts, extents and loop counts.
        %0 = fir.alloca i32 {uni → ["uniq_name"] The variable's unique name, which spells out its module and procedure.
        %0 = fir.declare %a {fortran_attrs = #fir.v → ["#fir.var_attrs"] The Fortran attributes of a variable.
        %0 = fir.declare %a {fortran_attrs = #fir.var_attrs<target, int → ["intent_in", "intent_inout", "intent_out", "internal_assoc"] INTENT(IN): the procedure does not change it.
        %0 = arith.cmpi sl → ["slt", "sle"] Less than, with sign.
        return loc(#lo → ["#loc", "#arith.overflow", "#fir.lower", "#fir.loc_kind"] loc(unknown)
        return // fir. → [] 
    "##]].assert_eq(&String::from_iter(typed.map(offered)));
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: proptest::test_runner::RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn any_edit_of_a_line_gets_answers(
        line in 3..SECTION.lines().count(),
        column in 0..120usize,
        cut in 0..8usize,
        typed in "[%^@#!\"{}()<>:=, \\\\/é😀_Qa-c0-1.-]{0,6}",
    ) {
        let mut lines = Vec::from_iter(SECTION.lines().map(String::from));
        let [from, to] = [column, column + cut].map(|at| at.min(lines[line].len()));
        lines[line].replace_range(from..to, &typed);
        let cursor = Cursor { text: lines.join("\n"), line, column: column + cut / 2, ..Cursor::default() };
        let width = lines[line].encode_utf16().count() as u32;
        for found in [true, false].into_iter().flat_map(|whole| explain(cursor.clone(), whole)) {
            prop_assert!(found.span.is_some_and(|span| span.from <= span.to && span.to <= width));
        }
        let uses = language::find_uses(&FindUses(cursor.clone()), "");
        prop_assert!(uses.is_none_or(|it| it.definition.is_some() || it.total > 0));
        prop_assert!(language::complete(&Complete(cursor), "").from <= width);
    }
}
