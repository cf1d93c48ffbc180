//! What the passes that rest on alias analysis say of the temporaries that they make or keep.

use std::sync::Arc;

use expect_test::{Expect, expect};
use firlab_ir::{ParseOptions, Source};

/// Runs the pass that a file in `tests/passes` is named after.
fn check(name: &str, expected: Expect) {
    let path = format!("{}/../../tests/passes/{name}.mlir", env!("CARGO_MANIFEST_DIR"));
    let source = Arc::new(Source::new(name, std::fs::read_to_string(path).unwrap()));
    let registry = firlab_dialects::registry();
    let mut module = firlab_ir::parse(source, registry, &ParseOptions::default()).unwrap();
    let (stage, mut decisions) =
        (firlab_pipeline::stage(name.split('.').next().unwrap(), "").unwrap(), Vec::new());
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
