//! Copying into the GPU module what its code refers to, since it cannot see the host's symbols.

use firlab_dialects::{cuf, gpu};
use firlab_ir::{Attr, Draft, Ir, Mapping, Module, Op, Point, Rewriter, Symbols};
use rustc_hash::FxHashSet;

/// A symbol, and whether it is called.
type Reference = (&'static str, bool);

pub(super) struct Imports<'a> {
    host: Symbols<'a>,
    present: FxHashSet<&'static str>,
}

pub(super) fn reference(ir: &Ir, op: Op) -> Option<Reference> {
    let key = match op.def(ir).name {
        "fir.call" | "func.call" | "llvm.call" => "callee",
        "fir.address_of" => "symbol",
        "llvm.mlir.addressof" => "global_name",
        _ => return None,
    };
    Some((op.attr(ir, key)?.as_symbol()?, key == "callee"))
}

impl<'a> Imports<'a> {
    /// Places the rewriter at the end of the GPU module.
    pub fn new(rw: &mut Rewriter, device: gpu::Module, host: &'a Module) -> Self {
        let body = device.body(rw).body(rw);
        rw.point = Point::End(body);
        let present = body.ops(rw).filter_map(|op| op.symbol_name(rw)).collect();
        Self { host: host.symbols(), present }
    }

    /// Whether the GPU module lacks a symbol, which the caller then has to add.
    pub fn claim(&mut self, name: &'static str) -> bool {
        self.present.insert(name)
    }

    /// Copies the missing symbols, and those that the copies refer to.
    pub fn add(&mut self, rw: &mut Rewriter, references: impl Iterator<Item = Reference>) {
        let mut pending = std::collections::VecDeque::from_iter(references);
        while let Some((name, is_called)) = pending.pop_front() {
            let Some((ir, op)) = self.host.get(name).filter(|_| self.present.insert(name)) else {
                continue;
            };
            (rw.loc, rw.origin.pattern) = (op.loc(ir), "copy-to-device");
            let copy = match op.def(ir).name {
                // A table of bindings names the host's procedures, which the device never runs.
                "func.func" | "llvm.func" if !is_called => {
                    let mut draft = Draft::like(ir, op);
                    draft.parts.take_attr("linkage");
                    draft.parts.take_attr("llvm.linkage");
                    rw.insert(draft.attr("sym_visibility", Attr::string("private")))
                }
                _ => rw.import_op(ir, op, &mut Mapping::default()),
            };
            rw.set_attr(copy, "comdat", None);
            copy.walk(rw, &mut |op| pending.extend(reference(rw, op)));
        }
    }
}

/// Gives the GPU module what the ops that a pass has added to it refer to. So a pass can declare
/// functions and look up globals without asking which side it is working on.
pub(crate) fn after_pass(module: &mut Module, before: &Module, pass: &'static str) {
    let Some((unit, device)) = cuf::device_module(module) else { return };
    let (ir, known) = (&module.units[unit], before.units.get(unit));
    let new = ir.all_ops().skip(known.map_or(0, |known| known.all_ops().len()));
    let references =
        Vec::from_iter(new.filter(|op| !op.is_erased(ir)).filter_map(|op| reference(ir, op)));
    if !references.is_empty() {
        let host = module.clone();
        let mut rw = Rewriter::new(&mut module.units[unit], pass);
        Imports::new(&mut rw, device, &host).add(&mut rw, references.into_iter());
    }
}
