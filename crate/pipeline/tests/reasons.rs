//! What the passes that rest on alias analysis say of the temporaries that they make or keep.

use std::sync::Arc;

use expect_test::{Expect, expect};
use firlab_ir::{ParseOptions, Source};

/// Runs the pass that a file in `tests/passes` is named after, with the options of its RUN line.
fn check(name: &str, expected: Expect) {
    let path = format!("{}/../../tests/passes/{name}.mlir", env!("CARGO_MANIFEST_DIR"));
    let text = std::fs::read_to_string(path).unwrap();
    let flag = text.split_whitespace().find(|word| word.starts_with("--")).unwrap();
    let options = flag.split_once('=').map_or("", |(_, options)| options);
    let source = Arc::new(Source::new(name, text.clone()));
    let registry = firlab_dialects::registry();
    let mut module = firlab_ir::parse(source, registry, &ParseOptions::default()).unwrap();
    let (stage, mut decisions) =
        (firlab_pipeline::stage(name.split('.').next().unwrap(), options).unwrap(), Vec::new());
    stage.run_explaining(&mut module, Some(&mut decisions)).unwrap();
    let lines = decisions
        .iter()
        .map(|one| format!("{:?} {:?} ({}): {}\n", one.verdict, one.subject, one.size, one.reason));
    expected.assert_eq(&String::from_iter(lines));
}

#[test]
fn where_saves_its_mask_and_values() {
    check(
        "lower-hlfir-ordered-assignments.where",
        expect![[r#"
        Made SavedMask (16 bytes): the mask `a > 0.0` is saved first, because `a` is both read and assigned
        Made SavedValue (16 bytes): the value of `b/sum(b)` is saved first, because `b` is both read and assigned
    "#]],
    );
}

#[test]
fn forall_saves_values_and_addresses() {
    check(
        "lower-hlfir-ordered-assignments.forall",
        expect![[r#"
        Made SavedValue (4 bytes for each iteration): the value of `a(5-i)` is saved first, because `a(i)` and `a(5-i)` may overlap
        Made SavedValue (a descriptor for each iteration): the address of `k(k(i))` is saved first, because `k(k(i))` and `k(i)` may overlap
    "#]],
    );
}

#[test]
fn defined_assignment_may_change_its_own_operands() {
    check(
        "lower-hlfir-ordered-assignments.defined",
        expect![[r#"
        Made SavedValue (16 bytes): the value of `x` is saved first, because the call of `set` may change `x`
        Made SavedValue (a descriptor for each element): the address of `l(k)` is saved first, because the call of `set` may change `k`
    "#]],
    );
}

#[test]
fn independent_assignments_save_nothing() {
    check("lower-hlfir-ordered-assignments.fuse", expect![[""]]);
}

#[test]
fn temporaries_stay_for_overlaps_and_calls() {
    check(
        "opt-bufferization",
        expect![[r#"
        Kept Temporary ((n-1) × 4 bytes): `a(2:n)` and `a(1:n-1)` may overlap
        Kept Temporary (16 bytes): the call of `f` may change `t`
        Made Temporary (16 bytes): `f()` needs memory for its result
    "#]],
    );
}

#[test]
fn assign_stays_for_each_kind_of_alias() {
    check(
        "inline-hlfir-assign",
        expect![[r#"
        Kept RuntimeCall (size(q, 1) × 4 bytes): `p` and `q` are both pointers
        Kept RuntimeCall (size(p, 1) × 4 bytes): the pointer `p` may point to `t`
        Kept RuntimeCall (16 bytes): `t` and `u` are both targets
        Kept RuntimeCall (16 bytes): `c` and `d` lie in one COMMON block or EQUIVALENCE group
    "#]],
    );
}

#[test]
fn intrinsics_stay_for_what_is_not_known() {
    check(
        "simplify-hlfir-intrinsics.kept",
        expect![[r#"
            Kept Temporary (size(sum(conjg(z)*(1.0, 2.5), dim=n), 1) × 8 bytes): `sum(conjg(z)*(1.0, 2.5), dim=n)` is left to the runtime, since its DIM, `n`, is not a constant dimension
            Kept Temporary (4 bytes): `maxloc(max(ichar(c(1:2)(2:2)), len(w)), back=.true.)` is left to the runtime, since it has a BACK argument
            Kept Temporary (len(eoshift(c//f(n)//w(n:), 1)) × 2 bytes): `eoshift(c//f(n)//w(n:), 1)` is left to the runtime, since `c//f(n)//w(n:)` is a character or polymorphic expression, not a variable
        "#]],
    );
}

#[test]
fn repacking_stays_where_there_may_be_gaps() {
    check(
        "optimize-array-repacking",
        expect![[r#"
        Kept CopyIn (4 bytes for each element): `b` may not be contiguous: it is a section that may skip elements
        Kept CopyIn (4 bytes for each element): `c` may not be contiguous: only the caller knows its strides
    "#]],
    );
}
