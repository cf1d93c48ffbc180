//! Where the passes of `fir-opt` 22 differ from ours.

use crate::passes;

/// Every pass of `fir-opt` 22.
const FIR_OPT: &str = "\
    abstract-result acc-if-clause-lowering acc-implicit-data acc-implicit-declare \
    acc-implicit-routine acc-initialize-fir-analyses acc-legalize-serial acc-loop-tiling \
    acc-specialize-for-device acc-specialize-for-host add-debug-info affine-data-copy-generate \
    affine-loop-coalescing affine-loop-fusion affine-loop-invariant-code-motion affine-loop-tile \
    affine-loop-unroll affine-loop-unroll-jam affine-pipeline-data-transfer affine-scalrep \
    affine-simplify-structures affine-super-vectorize annotate-constant array-value-copy \
    boxed-procedure bufferize-hlfir canonicalize cfg-conversion cg-rewrite character-conversion \
    compiler-generated-names constant-argument-globalisation-opt convert-complex-pow \
    convert-hlfir-to-fir cse cuf-add-constructor cuf-allocation-convert \
    cuf-compute-shared-memory cuf-convert cuf-device-global cuf-function-rewrite \
    cuf-gpu-convert-to-llvm cuf-launch-attach-attr cuf-predefined-var-to-gpu \
    cuf-transform-device-func demote-affine external-name-interop fir-acc-recipe-bufferization \
    fir-add-alias-tags fir-assumed-rank-op fir-memref-dataflow-opt fir-polymorphic-op \
    fir-to-llvm-ir fir-to-scf flang-algebraic-simplification flang-licm function-attr \
    gen-runtime-calls-for-test hlfir-expression-simplification inline inline-elementals \
    inline-hlfir-assign inline-hlfir-copy-in loop-invariant-code-motion loop-versioning \
    lower-affine lower-hlfir-intrinsics lower-hlfir-ordered-assignments lower-nontemporal \
    lower-repack-arrays lower-workdistribute lower-workshare mem2reg memory-allocation-opt \
    mif-convert offload-livein-value-canonicalization omp-automap-to-target-data \
    omp-do-concurrent-conversion omp-function-filtering omp-generic-loop-conversion \
    omp-map-info-finalization omp-maps-for-privatized-symbols omp-mark-declare-target \
    omp-simd-only openacc-legalize-data-values opt-bufferization optimize-array-repacking \
    print-op-stats promote-to-affine propagate-fortran-attrs sccp scf-for-loop-canonicalization \
    scf-for-loop-peeling scf-for-loop-range-folding scf-for-loop-specialization scf-for-to-while \
    scf-forall-to-for scf-forall-to-parallel scf-parallel-for-to-nested-fors \
    scf-parallel-loop-fusion scf-parallel-loop-specialization scf-parallel-loop-tiling \
    set-runtime-call-attrs simplify-fir-operations simplify-hlfir-intrinsics simplify-intrinsics \
    simplify-region-lite snapshot-op-locations stack-arrays stack-reclaim strip-debuginfo \
    symbol-dce target-rewrite test-acc-pointer-like-interface test-acc-recipe-populate \
    test-acc-support test-fir-alias-analysis test-fir-alias-analysis-modref \
    test-fir-openacc-interfaces test-scf-parallel-loop-collapsing test-side-effects vscale-attr";

/// The passes that we lack, so that asking for one is not taken for a typo.
pub fn lacking() -> impl Iterator<Item = &'static str> {
    let ours: Vec<_> = passes().map(|pass| pass.name).collect();
    FIR_OPT.split(' ').filter(move |name| !ours.contains(name))
}

/// The passes of ours that it only runs as parts of `fir-to-llvm-ir`.
pub const INSIDE_FIR_TO_LLVM_IR: [&str; 4] = [
    "convert-complex-to-standard",
    "convert-math-to-funcs",
    "convert-math-to-llvm",
    "llvm-add-comdats",
];

pub fn has_pass(pass: &str) -> bool {
    FIR_OPT.split(' ').any(|name| name == pass)
}

pub fn lacks_option(pass: &str, option: &str) -> bool {
    [("fir-to-llvm-ir", "add-comdats"), ("flang-algebraic-simplification", "region-simplify")]
        .contains(&(pass, option))
}

/// The op under which its `--pass-pipeline` wants a pass nested.
pub fn anchor(pass: &str) -> Option<&'static str> {
    const ON_FUNCTIONS: [&str; 5] = [
        "cuf-predefined-var-to-gpu",
        "function-attr",
        "memory-allocation-opt",
        "optimize-array-repacking",
        "set-runtime-call-attrs",
    ];
    ON_FUNCTIONS.contains(&pass).then_some("func.func")
}
