//! What the program's symbols are to a device: where each global lives, and what a kernel needs.

use std::cell::RefCell;
use std::rc::Rc;

use firlab_abi::FirType;
use firlab_abi::names::Name;
use firlab_dialects::{cuf, fir, llvm};
use firlab_ir::{Attr, Ir, Op, Type};
use firlab_runtime::cuda::Space;
use firlab_runtime::{Result, Stop};
use rustc_hash::{FxHashMap, FxHashSet};

use crate::program::{Body, Meaning, Program, Symbol};
use crate::{Prepared, layout};

const SHARED_ADDRESS_SPACE: i128 = 3;

/// A global of the host's that the device has too.
#[derive(Clone, Copy, Debug)]
pub struct Twin {
    pub name: &'static str,
    /// The indices of both. The simulator has one global for both sides of what is managed.
    pub host: u32,
    pub device: u32,
    pub is_descriptor: bool,
}

pub struct Parameter {
    pub name: Option<&'static str>,
    pub ty: Type,
    pub size: u64,
    /// Whether the kernel takes the address of a value of that type.
    pub is_by_value: bool,
}

pub struct Kernel {
    pub function: u32,
    pub symbol: Symbol,
    pub parameters: Vec<Parameter>,
    /// The shared globals that it can reach, with their sizes. That of the dynamic one is 0.
    pub shared: Vec<(u32, u64)>,
}

#[derive(Default)]
pub struct DeviceSymbols {
    /// For each global.
    pub spaces: Vec<Space>,
    /// In the order of the host's globals.
    pub twins: Vec<Twin>,
    kernels: RefCell<FxHashMap<u32, Rc<Kernel>>>,
}

/// How Fortran declares a global, which the LLVM dialect no longer says.
#[derive(Clone, Copy, PartialEq)]
enum Declared {
    /// A module's variable with no CUDA attribute, which a kernel must not use.
    Host,
    Managed,
    Descriptor,
    Other,
}

fn declared(modules: &[Prepared]) -> FxHashMap<&'static str, Declared> {
    let global = |(ir, op): (&Ir, Op)| {
        if cuf::DATA.holds(op.attr(ir, cuf::DATA_ATTR_NAME), "managed") {
            let is_descriptor =
                llvm::member(op.cast::<llvm::Global>(ir)?.ty(ir), 0) == Some(Type::LLVM_PTR);
            let declared = if is_descriptor { Declared::Descriptor } else { Declared::Managed };
            return Some((op.symbol_name(ir)?, declared));
        }
        let (global, name) = (op.cast::<fir::Global>(ir)?, op.symbol_name(ir)?);
        let is_of_module = |it: Name| {
            it.hosts.is_empty()
                && !it.modules.is_empty()
                && !it.is_type_info()
                && !it.name.starts_with("__builtin_")
        };
        let declared = match global.data_attr(ir) {
            None if !global.constant(ir) && Name::parse(name).is_some_and(is_of_module) => {
                Declared::Host
            }
            Some(_) if global.ty(ir).as_type()?.is_box() => Declared::Descriptor,
            place if ["managed", "unified"].iter().any(|it| cuf::DATA.holds(place, it)) => {
                Declared::Managed
            }
            _ => Declared::Other,
        };
        Some((name, declared))
    };
    modules.iter().flat_map(|module| module.given.ops()).filter_map(global).collect()
}

impl Program {
    fn size_of(&self, global: Symbol) -> Result<u64> {
        let ir = self.unit(global);
        let ty = global.op.cast::<llvm::Global>(ir).expect("a global").ty(ir);
        layout::size(&self.targets[global.module], ty)
    }

    /// Says where each global lives, and makes the names of one place mean one global.
    pub(crate) fn place_globals(&mut self) {
        let (declared, mut dynamic) = (declared(&self.modules), None);
        self.device.spaces = vec![Space::Host; self.globals.len()];
        for (index, symbol) in (0..).zip(self.globals.clone()).filter(|(_, it)| it.is_on_device) {
            let space = symbol.op.attr(self.unit(symbol), "addr_space").and_then(Attr::as_int);
            let (mut space, mut index) = match space {
                Some(SHARED_ADDRESS_SPACE) => (Space::Shared, index),
                _ => (Space::Device, index),
            };
            if space == Space::Shared && self.size_of(symbol) == Ok(0) {
                index = *dynamic.get_or_insert(index);
            } else if let (Space::Device, Some(Meaning::Global(host))) =
                (space, self.lookup(symbol.module, false, symbol.name))
            {
                let declared = declared.get(symbol.name).copied().unwrap_or(Declared::Other);
                (space, index) = match declared {
                    Declared::Host => (Space::Host, host),
                    Declared::Managed => (Space::Managed, host),
                    _ => (space, index),
                };
                let is_descriptor = declared == Declared::Descriptor;
                let twin = Twin { name: symbol.name, host, device: index, is_descriptor };
                self.device.twins.extend((space != Space::Host).then_some(twin));
            }
            self.device.spaces[index as usize] = space;
            self.rename(symbol, Meaning::Global(index));
        }
        self.device.twins.sort_by_key(|twin| twin.host);
    }

    /// The kernel that a function of the host's stands for.
    pub(crate) fn kernel_for(&self, function: u32) -> Result<Rc<Kernel>> {
        let (module, name) = match self.functions[function as usize] {
            Body::Defined(symbol, _) => (symbol.module, symbol.name),
            Body::Missing(name) => (0, name),
            _ => (0, ""),
        };
        self.kernel(module, name)
    }

    pub(crate) fn kernel(&self, module: usize, name: &'static str) -> Result<Rc<Kernel>> {
        let defined = |meaning| match meaning {
            Meaning::Function(at) if let Body::Defined(symbol, _) = self.functions[at as usize] => {
                Some((at, symbol))
            }
            _ => None,
        };
        let found = self.lookup(module, true, name).and_then(defined);
        let Some((function, symbol)) = found.filter(|found| found.1.is_on_device) else {
            let name = firlab_abi::names::demangle(name);
            return Err(Stop::unsupported(format_args!(
                "a launch of `{name}`, which is no kernel of the modules given"
            )));
        };
        if let Some(known) = self.device.kernels.borrow().get(&function) {
            return Ok(Rc::clone(known));
        }
        let (parameters, shared) = (self.parameters(symbol)?, self.shared_from(symbol)?);
        let kernel = Rc::new(Kernel { function, symbol, parameters, shared });
        self.device.kernels.borrow_mut().insert(function, Rc::clone(&kernel));
        Ok(kernel)
    }

    fn parameters(&self, kernel: Symbol) -> Result<Vec<Parameter>> {
        let ir = self.unit(kernel);
        let attr =
            |at: usize, name| kernel.op.attr(ir, "arg_attrs")?.as_array()?.get(at)?.get(name);
        let parameter = |(at, argument): (usize, &firlab_ir::Value)| {
            let held = attr(at, "llvm.byval").and_then(Attr::as_type);
            let ty = held.unwrap_or(argument.ty(ir));
            let name = attr(at, "fir.bindc_name").and_then(Attr::as_str);
            let size = layout::size(&self.targets[kernel.module], ty)?;
            Ok(Parameter { name, ty, size, is_by_value: held.is_some() })
        };
        kernel.op.regions(ir)[0].arguments(ir).iter().enumerate().map(parameter).collect()
    }

    fn shared_from(&self, kernel: Symbol) -> Result<Vec<(u32, u64)>> {
        let (mut pending, mut seen, mut shared) = (vec![kernel], FxHashSet::default(), Vec::new());
        while let Some(function) = pending.pop() {
            let ir = self.unit(function);
            let named = |op: Op| op.attr(ir, "callee").or(op.attr(ir, "global_name"))?.as_symbol();
            let names = function.op.regions(ir)[0].nested_ops(ir).into_iter().filter_map(named);
            let meanings = names.filter_map(|name| self.lookup(function.module, true, name));
            for meaning in meanings.filter(|&meaning| seen.insert(meaning)) {
                match meaning {
                    Meaning::Function(at) => {
                        if let Body::Defined(symbol, _) = self.functions[at as usize] {
                            pending.push(symbol);
                        }
                    }
                    Meaning::Global(at) if self.device.spaces[at as usize] == Space::Shared => {
                        shared.push((at, self.size_of(self.globals[at as usize])?));
                    }
                    Meaning::Global(_) => {}
                }
            }
        }
        Ok(shared)
    }
}
