//! The GPU module's LLVM dialect as CUDA C, for NVRTC to compile and for people to read.
//!
//! No text of the IR reaches the source as it is: names are rebuilt from letters and digits, strings
//! are escaped, and inline assembly is refused. Only what a kernel can reach is written.

mod body;
mod calls;
mod constants;
mod expression;
mod globals;
mod library;
mod names;
mod operations;
mod threads;
mod types;

use std::fmt::Write;
use std::sync::Arc;

use firlab_abi::Target;
use firlab_dialects::{cuf, gpu, llvm};
use firlab_ir::{Diagnostic, Ir, Mapping, Module, Op, Point, Result, Rewriter, Symbols};
use indexmap::IndexMap;
pub use library::REQUESTS;
use names::Names;
use rustc_hash::{FxBuildHasher, FxHashMap, FxHashSet};

use crate::lower::device::SHARED_SPACE;

#[derive(Clone, Debug, Default)]
pub struct CudaC {
    pub source: String,
    pub kernels: Vec<CudaKernel>,
    /// The symbol of each global that the host can reach, and its name in the source.
    pub variables: Vec<(&'static str, String)>,
    /// Whether automatic arrays or recursion keep the compiler from knowing how large a stack must be.
    pub has_dynamic_stack: bool,
}

#[derive(Clone, Debug)]
pub struct CudaKernel {
    pub symbol: &'static str,
    /// What the source calls it.
    pub name: String,
    /// The bytes of each.
    pub parameters: Vec<u64>,
}

/// What is gathered while a module is written.
struct Writer<'a> {
    ir: &'a Ir,
    target: Target,
    symbols: Symbols<'a>,
    names: Names,
    /// Those that are needed, and their names.
    functions: IndexMap<Op, String, FxBuildHasher>,
    globals: globals::Globals,
    types: types::Types,
    /// The parts of the library that are called.
    needed: FxHashSet<&'static str>,
    has_dynamic_stack: bool,
    /// The first call of a procedure by its address.
    indirect_call: Option<Op>,
}

/// The GPU modules as one, in which a definition takes the place of its declarations.
fn link(modules: &[&Module]) -> Option<(Arc<Ir>, gpu::Module)> {
    let mut all = modules.iter().filter_map(|module| {
        cuf::device_module(module).map(|(unit, device)| (&module.units[unit], device))
    });
    let (mut unit, device) = all.next().map(|(unit, device)| (Arc::clone(unit), device))?;
    let mut rw = Rewriter::new(&mut unit, "");
    let body = device.body(&rw).body(&rw);
    let mut known = FxHashMap::from_iter(body.ops(&rw).map(|op| (op.symbol_name(&rw), op)));
    rw.point = Point::End(body);
    for (ir, other) in all {
        for op in other.body(ir).ops(ir) {
            let old = known.get(&op.symbol_name(ir)).copied();
            if old.is_none_or(|old| !is_defined(&rw, old) && is_defined(ir, op)) {
                old.map(|old| rw.erase(old));
                known.insert(op.symbol_name(ir), rw.import_op(ir, op, &mut Mapping::default()));
            }
        }
    }
    Some((unit, device))
}

/// Translates the device code of a program whose modules are verified, and in the LLVM dialect.
pub fn cuda_c(modules: &[&Module]) -> Result<CudaC> {
    let Some((unit, device)) = link(modules) else { return Ok(CudaC::default()) };
    let (ir, module) = (&*unit, modules[0]);
    let mut w = Writer {
        ir,
        target: Target::of(module).map_err(|why| module.op().error(&module.header, why))?,
        symbols: Symbols::inside(ir, *device),
        names: Names::default(),
        functions: IndexMap::default(),
        globals: globals::Globals::default(),
        types: types::Types::default(),
        needed: FxHashSet::default(),
        has_dynamic_stack: false,
        indirect_call: None,
    };
    let mut result = CudaC::default();
    for op in device.body(ir).ops(ir) {
        let symbol = op.symbol_name(ir).unwrap_or_default();
        if let Some(global) = op.cast(ir).filter(|_| is_variable(ir, op)) {
            result.variables.extend(w.global(global)?.map(|name| (symbol, name)));
        } else if is_kernel(ir, op) && is_defined(ir, op) {
            let arguments = op.regions(ir)[0].arguments(ir).iter();
            let sizes = arguments.map(|argument| Ok(w.layout(op, argument.ty(ir))?.size));
            let parameters = sizes.collect::<Result<_>>()?;
            result.kernels.push(CudaKernel { symbol, name: w.need(op), parameters });
        }
    }
    let [prototypes, functions] = w.functions()?;
    if let Some(call) = w.indirect_call.filter(|_| w.globals.lacks_procedure) {
        return Err(refuse(
            ir,
            call,
            "a call through a table of bindings, or of a host procedure,",
        ));
    }
    result.has_dynamic_stack = w.has_dynamic_stack;
    let mut sections = vec![
        library::text(&w.needed),
        w.types.definitions,
        prototypes,
        w.globals.definitions,
        functions,
    ];
    sections.retain(|section| !section.is_empty());
    result.source =
        Vec::from_iter(sections.iter().map(|it| it.trim_end().to_owned() + "\n")).join("\n");
    Ok(result)
}

fn is_kernel(ir: &Ir, op: Op) -> bool {
    op.attr(ir, gpu::KERNEL).or(op.attr(ir, "nvvm.kernel")).is_some()
}

fn is_defined(ir: &Ir, op: Op) -> bool {
    op.regions(ir).first().is_some_and(|body| !body.is_empty(ir)) || op.attr(ir, "value").is_some()
}

fn is_shared(ir: &Ir, op: Op) -> bool {
    op.attr(ir, "addr_space").and_then(|space| space.as_int()) == Some(SHARED_SPACE.into())
}

/// Whether an op is a global that the host has a namesake of.
fn is_variable(ir: &Ir, op: Op) -> bool {
    op.is::<llvm::Global>(ir) && op.attr(ir, cuf::DATA_ATTR_NAME).is_some() && !is_shared(ir, op)
}

fn refuse(ir: &Ir, op: Op, what: impl std::fmt::Display) -> Diagnostic {
    Diagnostic::error(op.loc(ir), format_args!("{what} cannot be compiled for a GPU"))
}

impl Writer<'_> {
    /// The name of a function, which will be defined.
    fn need(&mut self, op: Op) -> String {
        let (ir, names) = (self.ir, &mut self.names);
        self.functions.entry(op).or_insert_with(|| names.of_symbol(ir, op)).clone()
    }

    /// The prototypes and the definitions of the functions that are needed.
    fn functions(&mut self) -> Result<[String; 2]> {
        let (mut prototypes, mut definitions) = (String::new(), String::new());
        let (ir, mut next) = (self.ir, 0);
        while let Some((&op, name)) = self.functions.get_index(next) {
            let name = name.clone();
            let function = op.cast(ir).ok_or_else(|| refuse(ir, op, op.def(ir).name))?;
            let (head, body) = body::write(self, function, &name)?;
            if !is_kernel(ir, op) {
                _ = writeln!(prototypes, "{head};");
            }
            _ = writeln!(definitions, "{head} {{\n{body}}}\n");
            next += 1;
        }
        Ok([prototypes, definitions])
    }
}
