//! Modules of the LLVM dialect, linked into one program. A function is compiled when it is first
//! called.

use std::cell::{Cell, OnceCell, RefCell};

use firlab_abi::Target;
use firlab_dialects::{gpu, llvm};
use firlab_ir::{Attr, Ir, Op};
use firlab_runtime::maths::environment::Environment;
use firlab_runtime::{Entry, Linked, Ptr, Result, Stop};
use rustc_hash::FxHashMap;

use crate::code::{Code, Site};
use crate::device::symbols::DeviceSymbols;
use crate::initial::Evaluator;
use crate::memory::{Memory, Storage, static_address};
use crate::probes::PROBE;
use crate::{Prepared, builtins, compile, layout};

/// An op at the top of one of the modules, or of its `gpu.module`.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub struct Symbol {
    pub name: &'static str,
    pub module: usize,
    pub unit: usize,
    pub op: Op,
    pub is_on_device: bool,
}

pub enum Body {
    Defined(Symbol, OnceCell<Box<Code>>),
    Library(&'static Entry, OnceCell<Linked>),
    /// What the probes call.
    Probe,
    /// Nothing defines it, which only matters if it is called.
    Missing(&'static str),
}

#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub enum Meaning {
    Function(u32),
    Global(u32),
}

pub struct Program {
    pub modules: Vec<Prepared>,
    pub targets: Vec<Target>,
    pub is_checked: bool,
    /// Whether it can tell the flags and modes of its arithmetic, which is then done in software.
    pub observes_floats: bool,
    pub functions: Vec<Body>,
    pub globals: Vec<Symbol>,
    /// Whether it has code for a device, or calls CUDA.
    pub has_device: bool,
    pub(crate) device: DeviceSymbols,
    /// What each name means: in one module or else in all, and on the device or else on the host.
    names: FxHashMap<(Option<usize>, bool, &'static str), Meaning>,
    /// The compiled functions, in the order of their sites.
    compiled: RefCell<Vec<u32>>,
    next_site: Cell<u32>,
}

/// How a definition fares against another of its name.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Strength {
    Declared,
    /// The largest of several stands, as for a common block.
    Shared(u64),
    Weak,
    Strong,
}

impl Program {
    pub fn link(modules: Vec<Prepared>, is_checked: bool) -> std::result::Result<Self, String> {
        let targets = modules
            .iter()
            .map(|module| Target::of(&module.lowered))
            .collect::<std::result::Result<Vec<_>, _>>()?;
        let mut chosen = Vec::<(Option<usize>, Strength, Symbol)>::new();
        let mut places = FxHashMap::default();
        for symbol in symbols(&modules) {
            let ir = &modules[symbol.module].lowered.units[symbol.unit];
            let (is_private, strength) = linkage(ir, symbol.op, &targets[symbol.module]);
            let scope = is_private.then_some(symbol.module);
            let place =
                *places.entry((scope, symbol.is_on_device, symbol.name)).or_insert(chosen.len());
            match chosen.get(place) {
                None => chosen.push((scope, strength, symbol)),
                Some(&(_, Strength::Strong, first)) if strength == Strength::Strong => {
                    let [first, second] =
                        [first, symbol].map(|symbol| &modules[symbol.module].given.source.name);
                    let name = firlab_abi::names::demangle(symbol.name);
                    return Err(format!("`{name}` is defined both in {first} and in {second}"));
                }
                Some(known) if known.1 < strength => chosen[place] = (scope, strength, symbol),
                Some(_) => {}
            }
        }
        let (mut functions, mut globals, mut names) =
            (Vec::new(), Vec::new(), FxHashMap::default());
        let mut has_device = false;
        for (scope, strength, symbol) in chosen {
            let is_declared = strength == Strength::Declared;
            has_device |= symbol.is_on_device
                || is_declared
                    && ["_FortranACUF", "cuda"].iter().any(|it| symbol.name.starts_with(it));
            // What the device only declares is the host's, if that has it.
            if symbol.is_on_device
                && is_declared
                && places.contains_key(&(scope, false, symbol.name))
                && symbol.op.is::<llvm::Func>(&modules[symbol.module].lowered.units[symbol.unit])
            {
                continue;
            }
            let meaning =
                if symbol.op.is::<llvm::Global>(&modules[symbol.module].lowered.units[symbol.unit])
                {
                    globals.push(symbol);
                    Meaning::Global(globals.len() as u32 - 1)
                } else {
                    functions.push(match (strength, builtins::entry(symbol.name)) {
                        (Strength::Declared, Some(entry)) => Body::Library(entry, OnceCell::new()),
                        (Strength::Declared, None) if symbol.name.starts_with(PROBE) => Body::Probe,
                        (Strength::Declared, None) => Body::Missing(symbol.name),
                        _ => Body::Defined(symbol, OnceCell::new()),
                    });
                    Meaning::Function(functions.len() as u32 - 1)
                };
            names.insert((scope, symbol.is_on_device, symbol.name), meaning);
        }
        let (compiled, next_site) = Default::default();
        let observes_floats =
            Environment::OBSERVERS.iter().any(|&name| names.contains_key(&(None, false, name)));
        let mut program = Self {
            observes_floats,
            has_device,
            device: DeviceSymbols::default(),
            modules,
            targets,
            is_checked,
            functions,
            globals,
            names,
            compiled,
            next_site,
        };
        if has_device {
            program.place_globals();
        }
        Ok(program)
    }

    pub fn unit(&self, symbol: Symbol) -> &Ir {
        &self.modules[symbol.module].lowered.units[symbol.unit]
    }

    /// The device also sees the names that only the host has.
    pub fn lookup(&self, module: usize, is_on_device: bool, name: &'static str) -> Option<Meaning> {
        let scopes = [Some(module), None];
        let find = |side| scopes.iter().find_map(|&scope| self.names.get(&(scope, side, name)));
        is_on_device.then(|| find(true)).flatten().or_else(|| find(false)).copied()
    }

    pub(crate) fn seen_from(&self, user: Symbol, name: &'static str) -> Option<Meaning> {
        self.lookup(user.module, user.is_on_device, name)
    }

    /// Gives the name of a symbol another meaning.
    pub(crate) fn rename(&mut self, symbol: Symbol, meaning: Meaning) {
        let keys = [Some(symbol.module), None].map(|it| (it, symbol.is_on_device, symbol.name));
        if let Some(key) = keys.into_iter().find(|key| self.names.contains_key(key)) {
            self.names.insert(key, meaning);
        }
    }

    /// The functions are the first allocations, and the globals come next.
    pub fn global_address(&self, index: u32) -> Ptr {
        static_address(self.functions.len() + index as usize)
    }

    pub fn address_of(&self, user: Symbol, name: &'static str) -> Result<Ptr> {
        match self.seen_from(user, name) {
            Some(Meaning::Function(index)) => Ok(static_address(index as usize)),
            Some(Meaning::Global(index)) => Ok(self.global_address(index)),
            None => Err(Stop::unsupported(format_args!(
                "the address of `{name}`, which nothing declares"
            ))),
        }
    }

    /// The memory that the program starts with.
    pub fn initial_memory(&self) -> Result<Memory> {
        let mut memory = Memory::new(self.is_checked);
        for index in 0..self.functions.len() as u32 {
            memory.allocate(0, Storage::Code(index), Site::default())?;
        }
        for (index, &symbol) in (0..).zip(&self.globals) {
            let (ir, target) = (self.unit(symbol), &self.targets[symbol.module]);
            let global = symbol.op.cast::<llvm::Global>(ir).expect("a global");
            let size = layout::size(target, global.ty(ir))?;
            let at = memory.allocate(size, Storage::Static(index), Site::default())?;
            let evaluator = Evaluator { target, address_of: &|name| self.address_of(symbol, name) };
            let bytes = match global.value(ir) {
                Some(value) => evaluator.constant(value, global.ty(ir))?,
                None => evaluator.region(ir, global.initializer(ir))?,
            };
            let kept = bytes.len().min(size as usize);
            memory.write(at, kept as u64)?.copy_from_slice(&bytes[..kept]);
            if global.constant(ir) {
                memory.make_constant(at);
            }
            memory.move_to(at, self.device.spaces.get(index as usize).copied().unwrap_or_default());
        }
        Ok(memory)
    }

    #[inline]
    pub fn code<'a>(
        &'a self,
        function: u32,
        symbol: Symbol,
        cell: &'a OnceCell<Box<Code>>,
    ) -> &'a Code {
        cell.get_or_init(|| {
            let code = compile::function(self, symbol, self.next_site.get());
            self.next_site.set(code.first_site + code.ops.len() as u32);
            self.compiled.borrow_mut().push(function);
            Box::new(code)
        })
    }

    /// One of the program's own functions.
    pub(crate) fn code_of(&self, function: u32) -> &Code {
        let Body::Defined(symbol, cell) = &self.functions[function as usize] else {
            unreachable!("only the program's own functions have code")
        };
        self.code(function, *symbol, cell)
    }

    /// A function that has been called.
    #[inline]
    pub fn compiled(&self, function: u32) -> (Symbol, &Code) {
        match &self.functions[function as usize] {
            Body::Defined(symbol, code) => {
                (*symbol, code.get().expect("a function that has been called"))
            }
            _ => unreachable!("only the program's own functions have frames"),
        }
    }

    /// The function and the op that an instruction comes from.
    pub fn op_at(&self, site: Site) -> Option<(Symbol, Op)> {
        let compiled = self.compiled.borrow();
        let after =
            compiled.partition_point(|&function| self.compiled(function).1.first_site <= site.0);
        let (symbol, code) = self.compiled(compiled[after.checked_sub(1)?]);
        Some((symbol, *code.ops.get((site.0 - code.first_site) as usize)?))
    }
}

fn symbols(modules: &[Prepared]) -> Vec<Symbol> {
    let mut found = Vec::new();
    for (module, units) in modules.iter().map(|module| &module.lowered.units).enumerate() {
        for (unit, ir) in units.iter().enumerate() {
            let inner = ir.top().ops(ir).filter(|op| op.is::<gpu::Module>(ir));
            let inner = inner.flat_map(|op| op.regions(ir)[0].ops(ir)).map(|op| (op, true));
            for (op, is_on_device) in ir.top().ops(ir).map(|op| (op, false)).chain(inner) {
                let is_wanted = op.is::<llvm::Func>(ir) || op.is::<llvm::Global>(ir);
                let name = op.symbol_name(ir).filter(|_| is_wanted);
                found.extend(name.map(|name| Symbol { name, module, unit, op, is_on_device }));
            }
        }
    }
    found
}

/// Whether a symbol is seen in its own module only, and how strong it is.
fn linkage(ir: &Ir, op: Op, target: &Target) -> (bool, Strength) {
    let linkage = op.attr(ir, "linkage").map_or("", |attr| llvm::case_name(&llvm::LINKAGES, attr));
    let size =
        || op.attr(ir, "global_type").and_then(Attr::as_type).and_then(|ty| target.size(ty).ok());
    let strength = match linkage {
        _ if op.attr(ir, "value").is_none() && op.regions(ir)[0].is_empty(ir) => Strength::Declared,
        "common" => Strength::Shared(size().unwrap_or(0)),
        "external" => Strength::Strong,
        _ => Strength::Weak,
    };
    (matches!(linkage, "internal" | "private"), strength)
}
