//! `cuf-device-global`: copies the globals that device code needs into the GPU module.
//!
//! The copies are closed under reference, come in the order of the host's globals, and each has the
//! chain of references that made it necessary as its reason.

use firlab_abi::{FirType, names};
use firlab_dialects::{fir, gpu};
use firlab_ir::{Attr, Ir, Mapping, Op, Point, Result, Rewriter, Symbols, Type};
use indexmap::IndexMap;
use rustc_hash::FxBuildHasher;

use super::{device_module, is_registered, runs_on_device};
use crate::pass::{Context, Pass};

pub static PASS: Pass = Pass {
    name: "cuf-device-global",
    title: "CUFDeviceGlobal",
    doc: "Copies the globals that device code needs into the GPU module.",
    options: &[],
    run,
};

/// The longest chain of references that a reason spells out.
const CHAIN: usize = 8;

enum Need {
    /// Completes "it …", for a global that is needed whatever refers to it.
    Own(&'static str),
    /// Device code in the procedure with this name uses it.
    Code(&'static str),
    /// The needed global at this position refers to it.
    Global(usize),
}

struct Needs<'a> {
    symbols: Symbols<'a>,
    found: IndexMap<&'static str, Need, FxBuildHasher>,
}

fn run(cx: &mut Context) -> Result {
    let host = cx.module.clone();
    let mut needs = Needs { symbols: host.symbols(), found: IndexMap::default() };
    host.ops().for_each(|(ir, op)| needs.roots(ir, op));
    needs.close();

    let (unit, device) = device_module(cx.module, PASS.name);
    let mut rw = Rewriter::new(&mut cx.module.units[unit], PASS.name);
    let body = device.body(&rw).body(&rw);
    let present: rustc_hash::FxHashSet<_> =
        body.ops(&rw).filter_map(|op| op.symbol_name(&rw)).collect();
    (rw.point, rw.origin.pattern) = (Point::End(body), "copy-to-device");
    for (ir, op) in host.ops() {
        let name = op.symbol_name(ir).filter(|name| !present.contains(name));
        if let Some(position) = name.and_then(|name| needs.found.get_index_of(name)) {
            rw.because(&needs.reason(position));
            rw.import_op(ir, op, &mut Mapping::default());
        }
    }
    Ok(())
}

/// The name of the type descriptor that a value of this type, or an array of them, needs.
fn type_descriptor(ty: Type) -> Option<String> {
    names::type_descriptor(ty.derived()?.name())
}

/// Whether an address only feeds declarations that nothing uses, as for each variable of a module
/// that is merely USEd.
fn is_only_declared(ir: &Ir, op: Op) -> bool {
    let address = op.result(ir);
    !address.is_unused(ir)
        && address.users(ir).all(|user| user.is::<fir::Declare>(ir) && user.is_unused(ir))
}

impl Needs<'_> {
    fn add(&mut self, name: &str, need: Need) {
        let global = self.symbols.get(name).filter(|(ir, op)| op.is::<fir::Global>(ir));
        if let Some(name) = global.and_then(|(ir, op)| op.symbol_name(ir)) {
            self.found.entry(name).or_insert(need);
        }
    }

    fn roots(&mut self, ir: &Ir, op: Op) {
        let name = op.symbol_name(ir).unwrap_or_default();
        if let Some(global) = op.cast::<fir::Global>(ir) {
            let is_table =
                global.constant(ir) && global.ty(ir).as_type().is_some_and(Type::is_array);
            if is_registered(ir, global) {
                self.add(name, Need::Own("has a CUDA data attribute"));
            } else if is_table && !names::Name::parse(name).is_some_and(|name| name.is_type_info())
            {
                self.add(name, Need::Own("is a constant array"));
            }
            return;
        }
        op.walk(ir, &mut |op| {
            if runs_on_device(ir, op) {
                let keep_all = op.is::<gpu::Module>(ir);
                self.references(ir, op, keep_all, || Need::Code(name));
            }
        });
    }

    /// Adds the globals that the ops inside `holder` take the address of, or whose types they box.
    fn references(&mut self, ir: &Ir, holder: Op, keep_all: bool, need: impl Fn() -> Need) {
        holder.walk(ir, &mut |op| {
            if let Some(address) =
                op.cast::<fir::AddressOf>(ir).filter(|_| keep_all || !is_only_declared(ir, op))
            {
                self.add(address.symbol(ir).as_symbol().unwrap_or_default(), need());
            }
            let described = match op.cast::<fir::Embox>(ir) {
                Some(embox) => Some(embox.memref(ir).ty(ir)),
                None if op.is::<fir::TypeDesc>(ir) => {
                    op.attr(ir, "in_type").and_then(Attr::as_type)
                }
                None => op
                    .cast::<fir::Global>(ir)
                    .and_then(|global| global.data_attr(ir).and(global.ty(ir).as_type())),
            };
            described.and_then(type_descriptor).inspect(|name| self.add(name, need()));
        });
    }

    /// Adds all that the needed globals refer to. Each is looked at once, so cycles end.
    fn close(&mut self) {
        let mut next = 0;
        while let Some((ir, global)) =
            self.found.get_index(next).and_then(|(name, _)| self.symbols.get(name))
        {
            self.references(ir, global, true, || Need::Global(next));
            next += 1;
        }
    }

    fn reason(&self, mut position: usize) -> String {
        let mut reason = String::new();
        for _ in 0..CHAIN {
            let (name, need) = self.found.get_index(position).expect("a position in the list");
            reason += &format!(
                "`{}`{} ",
                names::demangle(name),
                if reason.is_empty() { "" } else { ", which" }
            );
            match *need {
                Need::Own(what) => return reason + what,
                Need::Code(user) => {
                    return format!(
                        "{reason}is used by device code in `{}`",
                        names::demangle(user)
                    );
                }
                Need::Global(referrer) => position = referrer,
            }
            reason += "is referred to by ";
        }
        reason + "…"
    }
}
