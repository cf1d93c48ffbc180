//! `fir-add-alias-tags`: tells LLVM which loads and stores cannot meet, as type-based alias tags.
//!
//! Each function has a tree of its own. Two accesses may alias only if the node of one lies above,
//! or is, the node of the other. Accesses to descriptors get their tags during code generation.

use std::ops::RangeInclusive;

use firlab_abi::{FirType, Target};
use firlab_dialects::llvm::tbaa::{self, child};
use firlab_dialects::{fir, func};
use firlab_ir::{Attr, Ir, Module, Op, Result, Rewriter, Value};
use rustc_hash::{FxHashMap, FxHashSet};

use crate::analysis::{Home, Source, argument_attr};
use crate::pass::{Context, Pass};

pub static PASS: Pass = Pass {
    name: "fir-add-alias-tags",
    title: "AddAliasTags",
    doc: "Tags loads and stores with the variable that they reach, so that LLVM can tell them apart.",
    options: &[],
    run,
};

/// A place in a tree, below `any data access`.
#[derive(Clone, PartialEq, Eq, Hash)]
struct Node {
    /// Which `fir.dummy_scope` of the function the tree is for, counted from 0.
    scope: usize,
    branch: &'static str,
    variable: Option<&'static str>,
    /// The part of a COMMON block or EQUIVALENCE group.
    bytes: Option<Bytes>,
}

type Bytes = RangeInclusive<u64>;

/// What the whole module says of its globals.
#[derive(Default)]
struct Globals {
    targets: FxHashSet<&'static str>,
    /// For each that holds several variables, the runs of bytes that they share, in order.
    runs: FxHashMap<&'static str, Vec<Bytes>>,
}

fn run(cx: &mut Context) -> Result {
    let module = &*cx.module;
    let target = Target::of(module).map_err(|why| module.op().error(&module.header, why))?;
    let globals = Globals::of(module, &target);
    cx.rewrite_units(|rw| {
        let functions = match rw.root().and_then(|op| op.cast(rw)) {
            Some(function) => vec![function],
            None => rw.top_region().find(rw),
        };
        functions.into_iter().for_each(|function| tag(rw, function, &globals));
        Ok(())
    })
}

fn tag(rw: &mut Rewriter, function: func::Func, globals: &Globals) {
    let (mut accesses, mut scopes) = (Vec::new(), FxHashMap::default());
    function.walk(rw, &mut |op| {
        if op.is::<fir::Load>(rw) || op.is::<fir::Store>(rw) {
            accesses.push(op);
        } else if op.is::<fir::DummyScope>(rw) {
            scopes.insert(op.result(rw), scopes.len());
        }
    });
    let (function, (branches, tags)) =
        (function.symbol_name(rw).unwrap_or_default(), Default::default());
    let (mut trees, mut known) = (Trees { function, branches, tags }, FxHashMap::default());
    for op in accesses {
        let address = *op.operands(rw).last().expect("a verified op");
        let find = || node_of(rw, address, &scopes, globals).map(|node| trees.tags(node));
        if let Some(tags) = *known.entry(address).or_insert_with(find) {
            rw.set_attr(op, "tbaa", tags);
        }
    }
}

fn node_of(
    ir: &Ir,
    address: Value,
    scopes: &FxHashMap<Value, usize>,
    globals: &Globals,
) -> Option<Node> {
    let held = address.ty(ir).unwrap_refs_and_arrays();
    if held.is_box() || held.has_descriptor_member() {
        return None;
    }
    let source = Source::in_scope(ir, address);
    let scope = match source.home {
        Home::Dummy(value) => {
            value.defined_by::<fir::Declare>(ir).and_then(|op| scopes.get(&op.dummy_scope(ir)?))
        }
        _ => None,
    };
    let node = |branch, variable| Node {
        scope: scope.copied().unwrap_or(0),
        branch,
        variable,
        bytes: None,
    };
    let own = |branch, is_target| if is_target { "target data" } else { branch };
    Some(match source.home {
        Home::Host(_) | Home::Unknown => return None,
        _ if source.pointer => node("target data", None),
        Home::Dummy(_) if source.target => node("target data", None),
        Home::Dummy(value) => {
            let name = match value.defining_op(ir).or(source.declaration) {
                Some(op) => op.attr(ir, "uniq_name"),
                None => argument_attr(ir, value, "fir.bindc_name"),
            };
            node("dummy arg data", name.and_then(Attr::as_str))
        }
        Home::Local(memory) => {
            let name = memory.defining_op(ir)?.attr(ir, "uniq_name").and_then(Attr::as_str);
            node(own("allocated data", source.target), name)
        }
        Home::Global(symbol) => {
            let is_target = source.target || globals.targets.contains(symbol);
            let branch = if source.through_descriptor { "direct data" } else { "global data" };
            let offset = source.declaration.and_then(|op| offset_in_storage(ir, op));
            let bytes = offset.and_then(|(_, start)| globals.around(symbol, start));
            Node { bytes, ..node(own(branch, is_target), Some(symbol)) }
        }
    })
}

/// The nodes of one function's trees that have been made, as attributes.
struct Trees {
    function: &'static str,
    branches: FxHashMap<(usize, &'static str), Attr>,
    tags: FxHashMap<Node, Attr>,
}

impl Trees {
    /// The `tbaa` attribute for an access.
    fn tags(&mut self, node: Node) -> Attr {
        *self.tags.entry(node).or_insert_with_key(|&Node { scope, branch, variable, ref bytes }| {
            let mut node = *self.branches.entry((scope, branch)).or_insert_with(|| {
                [tbaa::ANY_DATA, branch]
                    .into_iter()
                    .fold(tbaa::any_access(self.function, scope), child)
            });
            if let Some(variable) = variable {
                let name = [branch, variable].join("/");
                node = child(node, &name);
                if let Some(bytes) = bytes {
                    node =
                        child(node, &format!("{name}/bytes_{}_to_{}", bytes.start(), bytes.end()));
                }
            }
            tbaa::tags(node)
        })
    }
}

/// Where a declared variable starts in its storage, if it lies in some.
fn offset_in_storage(ir: &Ir, declaration: Op) -> Option<(Value, u64)> {
    let op = declaration.cast::<fir::Declare>(ir)?;
    let offset = op.attr(ir, "storage_offset").and_then(Attr::as_int).unwrap_or(0);
    Some((op.storage(ir)?, offset.try_into().ok()?))
}

impl Globals {
    fn of(module: &Module, target: &Target) -> Self {
        let mut globals = Self::default();
        for (ir, top) in module.ops() {
            globals.targets.extend(top.attr(ir, "target").and_then(|_| top.symbol_name(ir)));
            if top.is::<fir::Global>(ir) {
                continue;
            }
            top.walk(ir, &mut |op| {
                if let Some((storage, start)) = offset_in_storage(ir, op)
                    && let Home::Global(symbol) = Source::of(ir, storage).home
                {
                    let size = target.size(op.result(ir).ty(ir).unwrap_ref()).unwrap_or(u64::MAX);
                    let last = start.saturating_add(size.max(1) - 1);
                    globals.runs.entry(symbol).or_default().push(start..=last);
                }
            });
        }
        for runs in globals.runs.values_mut() {
            runs.sort_unstable_by_key(|run| *run.start());
            runs.dedup_by(|next, run| {
                let overlaps = next.start() <= run.end();
                if overlaps {
                    *run = *run.start()..=*run.end().max(next.end());
                }
                overlaps
            });
        }
        globals
    }

    /// The run that holds this byte.
    fn around(&self, symbol: &str, start: u64) -> Option<Bytes> {
        let runs = self.runs.get(symbol)?;
        runs.get(runs.partition_point(|run| *run.end() < start)).cloned()
    }
}
