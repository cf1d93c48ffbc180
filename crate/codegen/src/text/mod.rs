//! The LLVM dialect as LLVM IR text, close to what `tco` prints.
//!
//! Everything is appended to one buffer, in time linear in its length. What must come first but is
//! only known at the end, the named types, is put in front then.

mod attributes;
mod calls;
pub(crate) mod constants;
pub(crate) mod folding;
mod functions;
mod globals;
mod instructions;
mod metadata;
mod record;
mod spelling;
pub(crate) mod types;

use std::fmt::Write;

use firlab_abi::Target;
use firlab_dialects::llvm;
use firlab_ir::{Attr, Diagnostic, Ir, Module, Op, Result, UnitId};
use indexmap::IndexSet;
use rustc_hash::{FxBuildHasher, FxHashMap, FxHashSet};
use spelling::Spell;

/// What is gathered while a module is written.
struct Writer {
    out: String,
    target: Target,
    /// The names of the module's functions and globals.
    symbols: FxHashSet<&'static str>,
    types: types::Types,
    metadata: metadata::Metadata,
    /// The text of each `attributes #N`.
    groups: IndexSet<String, FxBuildHasher>,
    /// The intrinsics that were called: name, then declaration.
    intrinsics: indexmap::IndexMap<String, String, FxBuildHasher>,
    /// The text of each `memory_effects`, which many calls share.
    effects: FxHashMap<Attr, String>,
    marks: Option<Vec<Mark>>,
}

/// A function or an instruction's op, and the offset in the text at which it starts.
pub type Mark = (UnitId, Op, usize);

impl Writer {
    fn mark(&mut self, ir: &Ir, op: Op) {
        if let Some(marks) = &mut self.marks {
            marks.push((ir.id(), op, self.out.len()));
        }
    }
}

/// Translates a verified module that holds only the LLVM dialect.
pub fn translate(module: &Module) -> Result<String> {
    write(module, None).map(|(text, _)| text)
}

/// The same, with marks in the order of the text.
pub fn translate_with_marks(module: &Module) -> Result<(String, Vec<Mark>)> {
    write(module, Some(Vec::new()))
}

fn write(module: &Module, marks: Option<Vec<Mark>>) -> Result<(String, Vec<Mark>)> {
    let mut w = Writer {
        out: String::new(),
        target: Target::of(module).map_err(|why| module.op().error(&module.header, why))?,
        symbols: module.ops().filter_map(|(ir, op)| op.symbol_name(ir)).collect(),
        types: Default::default(),
        metadata: Default::default(),
        groups: Default::default(),
        intrinsics: Default::default(),
        effects: Default::default(),
        marks,
    };
    let named = w.metadata.of_module(module)?;
    let (functions, others): (Vec<_>, Vec<_>) =
        module.ops().partition(|(ir, op)| op.is::<llvm::Func>(ir));
    globals::write(&mut w, &others)?;
    for (ir, op) in functions {
        op.cast(ir).map_or(Ok(()), |function| functions::write(&mut w, ir, function))?;
    }
    for (_, declaration) in
        w.intrinsics.iter().filter(|(name, _)| !w.symbols.contains(name.as_str()))
    {
        w.out.extend(["\n", declaration, "\n"]);
    }
    for (number, group) in w.groups.iter().enumerate() {
        let gap = if number == 0 { "\n" } else { "" };
        let _ = writeln!(w.out, "{gap}attributes #{number} = {{{group} }}");
    }
    w.out.extend(["\n", &named, "\n"]);
    w.metadata.write(&mut w.out);

    let mut head = String::from("; ModuleID = 'FIRModule'\nsource_filename = \"FIRModule\"\n");
    for (word, key) in [("datalayout", "llvm.data_layout"), ("triple", "llvm.target_triple")] {
        if let Some(text) = module.attr(key).and_then(Attr::as_bytes).filter(|t| !t.is_empty()) {
            head.put("target ").put(word).put(" = ").string(text).put("\n");
        }
    }
    w.types.define_named(&mut head);
    w.out.insert_str(0, &head);
    let mut marks = w.marks.unwrap_or_default();
    marks.iter_mut().for_each(|(.., offset)| *offset += head.len());
    match w.types.foreign {
        Some(ty) => Err(Diagnostic::error(
            module.op().loc(&module.header),
            format_args!("the type '{ty:#}' has no translation to LLVM IR"),
        )),
        None => Ok((w.out, marks)),
    }
}

fn untranslatable(ir: &Ir, op: Op) -> Diagnostic {
    let error = op.error(ir, "has no translation to LLVM IR");
    match op.def(ir).name.starts_with("llvm.intr.dbg") {
        true => error.note("firlab writes no debug information; make the IR without -g"),
        false => error,
    }
}

/// Refuses a call or an address of what the module does not declare, which FIR allows.
fn check_symbol(w: &Writer, ir: &Ir, op: Op) -> Result {
    let key = if op.is::<llvm::Call>(ir) { "callee" } else { "global_name" };
    let names_one = op.is::<llvm::Call>(ir) || op.is::<llvm::AddressOf>(ir);
    match names_one.then(|| op.attr(ir, key)?.as_symbol()).flatten() {
        Some(name) if !w.symbols.contains(name) => Err(op
            .error(ir, format_args!("'{name}' does not reference a symbol in the current scope"))
            .note("whatever is used must be declared, to be compiled")),
        _ => Ok(()),
    }
}

/// Refuses an op whose translation met a type that LLVM lacks.
fn check_types(w: &Writer, ir: &Ir, op: Op) -> Result {
    match w.types.foreign {
        Some(ty) => Err(untranslatable(ir, op).note(format_args!("LLVM has no type like {ty:#}"))),
        None => Ok(()),
    }
}
