//! Flang's own pipelines, from HLFIR to the LLVM dialect.

use firlab_dialects::cuf;
use firlab_ir::Module;

use crate::{Pipeline, stage};

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Debug)]
pub enum Level {
    O0,
    O2,
}

use Level::{O0, O2};

const CANONICALIZE: &str = "canonicalize region-simplify=disabled";

/// Each pass with its options, and the least level at which it runs.
type Steps = &'static [(&'static str, Level)];

const ON_HLFIR: Steps = &[
    ("hlfir-expression-simplification", O2),
    (CANONICALIZE, O2),
    ("simplify-hlfir-intrinsics", O2),
    ("inline-elementals", O0),
    (CANONICALIZE, O2),
    ("cse", O2),
    ("simplify-hlfir-intrinsics allow-new-side-effects=true", O2),
    ("propagate-fortran-attrs", O2),
    ("opt-bufferization", O2),
    ("inline-hlfir-assign", O2),
    ("lower-hlfir-ordered-assignments", O0),
    ("lower-hlfir-intrinsics", O0),
    ("bufferize-hlfir", O0),
    ("inline-hlfir-assign", O2),
    ("convert-hlfir-to-fir", O0),
];

const ON_FIR: Steps = &[
    ("cse", O0),
    ("character-conversion", O0),
    (CANONICALIZE, O0),
    ("simplify-region-lite", O0),
    ("simplify-intrinsics", O2),
    ("flang-algebraic-simplification region-simplify=disabled", O2),
    ("cse", O0),
    ("memory-allocation-opt", O0),
    ("simplify-region-lite", O0),
    ("cse", O0),
    ("fir-polymorphic-op", O0),
    ("fir-assumed-rank-op", O0),
    ("optimize-array-repacking", O2),
    ("lower-repack-arrays", O0),
    ("simplify-fir-operations", O0),
    ("stack-reclaim", O0),
    ("cfg-conversion", O0),
    (CANONICALIZE, O0),
    ("simplify-region-lite", O0),
    ("convert-complex-pow", O0),
    ("cse", O0),
    ("set-runtime-call-attrs", O2),
    ("boxed-procedure", O0),
    ("fir-add-alias-tags", O2),
    ("abstract-result", O0),
];

/// What follows the HLFIR passes for CUDA Fortran. Each leaves its own output as it is.
const ON_CUDA: Steps = &[
    ("cuf-predefined-var-to-gpu", O0),
    (CANONICALIZE, O0),
    ("cuf-outline-kernel-loops", O0),
    ("cuf-device-global", O0),
    ("cuf-transform-device-func", O0),
    ("cuf-compute-shared-memory", O0),
    ("cuf-allocation-convert", O0),
    ("cuf-convert", O0),
    ("cuf-function-rewrite", O0),
    ("cuf-launch-attach-attr", O0),
    ("cuf-add-constructor", O0),
    ("cuf-stage-arguments", O0),
    ("cuf-finish-device-code", O0),
];

const ON_LAUNCHES: Steps = &[("cuf-gpu-convert-to-llvm", O0)];

/// Code generation. Each of these passes leaves its own output as it is, so it can be resumed.
const ON_LOWERED: Steps = &[
    ("cg-rewrite", O0),
    ("external-name-interop", O0),
    ("target-rewrite", O0),
    ("compiler-generated-names", O0),
];

/// The rest of code generation, whose options differ between the levels. The passes that Flang runs
/// inside `fir-to-llvm-ir` stand around it, so that each is a step.
const TO_LLVM: [Steps; 2] = [
    &[
        ("function-attr frame-pointer=All set-noalias=true", O0),
        ("convert-math-to-funcs", O0),
        ("convert-complex-to-standard", O0),
        ("convert-math-to-llvm", O0),
        ("fir-to-llvm-ir type-descriptors-renamed-for-assembly=true add-comdats=false", O0),
    ],
    &[
        ("function-attr set-noalias=true set-nocapture=true", O2),
        ("convert-math-to-funcs", O0),
        ("convert-complex-to-standard", O0),
        ("convert-math-to-llvm", O0),
        (
            "fir-to-llvm-ir type-descriptors-renamed-for-assembly=true apply-tbaa=true add-comdats=false",
            O2,
        ),
    ],
];

const ON_LLVM: Steps = &[("llvm-add-comdats", O0), ("reconcile-unrealized-casts", O0)];

/// What can still be shown where Flang has nothing left to do.
const TIDYING: Steps = &[(CANONICALIZE, O0), ("cse", O0)];

fn holds(module: &Module, prefix: &str) -> bool {
    module.units.iter().any(|unit| unit.may_contain(|def| def.name.starts_with(prefix)))
}

pub fn is_in_llvm_dialect(module: &Module) -> bool {
    holds(module, "llvm.") && !["func.", "fir.", "hlfir."].iter().any(|name| holds(module, name))
}

impl Level {
    /// `O2` or `-O2`, and so on.
    pub fn parse(text: &str) -> Option<Self> {
        [("O0", O0), ("O2", O2)]
            .into_iter()
            .find(|(name, _)| *name == text.trim().trim_start_matches('-'))
            .map(|(_, level)| level)
    }

    fn pipeline(self, parts: &[Steps]) -> Pipeline {
        let steps = parts.iter().copied().flatten().filter(|(_, least)| *least <= self);
        let stages = steps.map(|(step, _)| {
            let (name, options) = step.split_once(' ').unwrap_or((step, ""));
            stage(name, options).expect("a listed pass")
        });
        Pipeline { stages: stages.collect() }
    }

    /// From HLFIR to the last pass before code generation.
    pub fn whole(self) -> Pipeline {
        self.pipeline(&[ON_HLFIR, ON_FIR])
    }

    /// The passes that are still to come for a module, going by the ops that it holds.
    pub fn compiling(self, module: &Module) -> Pipeline {
        let [cuda, launches] =
            if cuf::is_used_by(module) { [ON_CUDA, ON_LAUNCHES] } else { [&[][..]; 2] };
        let all = [ON_HLFIR, cuda, ON_FIR, ON_LOWERED, TO_LLVM[self as usize], launches, ON_LLVM];
        let done = match () {
            () if holds(module, "hlfir.") => 0,
            () if holds(module, "fircg.") => 3,
            () if is_in_llvm_dialect(module) => 5,
            () => 1,
        };
        self.pipeline(&all[done..])
    }

    /// The passes that a timeline shows for a module.
    pub fn pipeline_for(self, module: &Module) -> Pipeline {
        match is_in_llvm_dialect(module) && !holds(module, "gpu.launch_func") {
            true => self.pipeline(&[TIDYING]),
            false => self.compiling(module),
        }
    }
}

/// What a user asks to have run.
pub enum Choice {
    Level(Level),
    Passes(Pipeline),
}

impl Choice {
    /// Reads a level or a list of passes. No text means -O0.
    pub fn parse(text: &str) -> Result<Self, String> {
        match Level::parse(text).or(text.trim().is_empty().then_some(O0)) {
            Some(level) => Ok(Self::Level(level)),
            None => Pipeline::parse(text).map(Self::Passes),
        }
    }

    pub fn pipeline_for(self, module: &Module) -> Pipeline {
        match self {
            Self::Level(level) => level.pipeline_for(module),
            Self::Passes(pipeline) => pipeline,
        }
    }
}
