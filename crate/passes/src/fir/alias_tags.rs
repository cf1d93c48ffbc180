//! `fir-add-alias-tags`: tells LLVM which loads and stores cannot meet, as type-based alias tags.
//!
//! Each function has a tree of its own. Two accesses may alias only if the node of one lies above,
//! or is, the node of the other. Accesses to descriptors get their tags during code generation.

use std::cell::OnceCell;
use std::ops::RangeInclusive;

use firlab_abi::{FirType, Target};
use firlab_dialects::{fir, func};
use firlab_ir::{Attr, Handle, Ir, Module, Op, Piece, Result, Value, intern_str};
use rustc_hash::FxHashMap;

use crate::analysis::{Home, Source, argument_attr};
use crate::build::Builder;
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

/// For each global that holds several variables, the runs of bytes that they share, in order.
struct Storage(FxHashMap<&'static str, Vec<Bytes>>);

fn run(cx: &mut Context) -> Result {
    let storage = OnceCell::new();
    cx.build_units(
        |def| def == fir::Load::DEF || def == fir::Store::DEF,
        |b| {
            let functions = match b.root().and_then(|op| op.cast(b)) {
                Some(function) => vec![function],
                None => b.top_region().find(b),
            };
            functions.into_iter().for_each(|function| tag(b, function, &storage));
            Ok(())
        },
    )
}

fn tag(b: &mut Builder, function: func::Func, storage: &OnceCell<Storage>) {
    let (mut accesses, mut scopes) = (Vec::new(), FxHashMap::default());
    function.walk(b, &mut |op| {
        if op.is::<fir::Load>(b) || op.is::<fir::Store>(b) {
            accesses.push(op);
        } else if op.is::<fir::DummyScope>(b) {
            scopes.insert(op.result(b), scopes.len());
        }
    });
    let (function, (branches, tags)) =
        (function.symbol_name(b).unwrap_or_default(), Default::default());
    let (mut trees, mut known) = (Trees { function, branches, tags }, FxHashMap::default());
    for op in accesses {
        let address = *op.operands(b).last().expect("a verified op");
        let find = || node_of(b, address, &scopes, storage).map(|node| trees.tags(node));
        if let Some(tags) = *known.entry(address).or_insert_with(find) {
            b.set_attr(op, "tbaa", tags);
        }
    }
}

fn node_of(
    b: &Builder,
    address: Value,
    scopes: &FxHashMap<Value, usize>,
    storage: &OnceCell<Storage>,
) -> Option<Node> {
    let held = address.ty(b).unwrap_refs_and_arrays();
    if held.is_box() || held.has_descriptor_member() {
        return None;
    }
    let source = Source::in_scope(b, address);
    let scope = match source.home {
        Home::Dummy(value) => {
            value.defined_by::<fir::Declare>(b).and_then(|op| scopes.get(&op.dummy_scope(b)?))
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
            let name = match value.defining_op(b).or(source.declaration) {
                Some(op) => op.attr(b, "uniq_name"),
                None => argument_attr(b, value, "fir.bindc_name"),
            };
            node("dummy arg data", name.and_then(Attr::as_str))
        }
        Home::Local(memory) => {
            let name = memory.defining_op(b)?.attr(b, "uniq_name").and_then(Attr::as_str);
            node(own("allocated data", source.target), name)
        }
        Home::Global(symbol) => {
            let is_target = source.target
                || b.symbols
                    .get(symbol)
                    .is_some_and(|(ir, global)| global.attr(ir, "target").is_some());
            let branch = if source.through_descriptor { "direct data" } else { "global data" };
            let offset = source.declaration.and_then(|op| offset_in_storage(b, op));
            let bytes = offset.and_then(|(_, start)| {
                storage.get_or_init(|| Storage::of(b.module, b.target)).around(symbol, start)
            });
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

fn named(name: &str, rest: &str) -> Piece {
    Piece::Text(intern_str(&format!("<id = {}{rest}", Attr::string(name))))
}

fn child(parent: Attr, name: &str) -> Attr {
    let pieces = [named(name, ", members = {<"), Piece::Attr(parent), Piece::Text(", 0>}>")];
    Attr::opaque("#llvm.tbaa_type_desc", &pieces)
}

impl Trees {
    /// The `tbaa` attribute for an access.
    fn tags(&mut self, node: Node) -> Attr {
        *self.tags.entry(node).or_insert_with_key(|&Node { scope, branch, variable, ref bytes }| {
            let mut node = *self.branches.entry((scope, branch)).or_insert_with(|| {
                let scope = if scope == 0 { String::new() } else { format!(" - Scope {scope}") };
                let name = format!("Flang function root {}{scope}", self.function);
                let root = Attr::opaque("#llvm.tbaa_root", &[named(&name, ">")]);
                ["any access", "any data access", branch].into_iter().fold(root, child)
            });
            if let Some(variable) = variable {
                let name = [branch, variable].join("/");
                node = child(node, &name);
                if let Some(bytes) = bytes {
                    node =
                        child(node, &format!("{name}/bytes_{}_to_{}", bytes.start(), bytes.end()));
                }
            }
            let (node, words) = (Piece::Attr(node), Piece::Text);
            let pieces = [
                words("<base_type = "),
                node,
                words(", access_type = "),
                node,
                words(", offset = 0>"),
            ];
            Attr::array(&[Attr::opaque("#llvm.tbaa_tag", &pieces)])
        })
    }
}

/// Where a declared variable starts in its storage, if it lies in some.
fn offset_in_storage(ir: &Ir, declaration: Op) -> Option<(Value, u64)> {
    let op = declaration.cast::<fir::Declare>(ir)?;
    let offset = op.attr(ir, "storage_offset").and_then(Attr::as_int).unwrap_or(0);
    Some((op.storage(ir)?, offset.try_into().ok()?))
}

impl Storage {
    fn of(module: &Module, target: &Target) -> Self {
        let mut all: FxHashMap<_, Vec<Bytes>> = FxHashMap::default();
        for (ir, top) in module.ops() {
            top.walk(ir, &mut |op| {
                if let Some((storage, start)) = offset_in_storage(ir, op)
                    && let Home::Global(symbol) = Source::of(ir, storage).home
                {
                    let size = target.size(op.result(ir).ty(ir).unwrap_ref()).unwrap_or(u64::MAX);
                    let last = start.saturating_add(size.max(1) - 1);
                    all.entry(symbol).or_default().push(start..=last);
                }
            });
        }
        for runs in all.values_mut() {
            runs.sort_unstable_by_key(|run| *run.start());
            runs.dedup_by(|next, run| {
                let overlaps = next.start() <= run.end();
                if overlaps {
                    *run = *run.start()..=*run.end().max(next.end());
                }
                overlaps
            });
        }
        Self(all)
    }

    /// The run that holds this byte.
    fn around(&self, symbol: &str, start: u64) -> Option<Bytes> {
        let runs = self.0.get(symbol)?;
        runs.get(runs.partition_point(|run| *run.end() < start)).cloned()
    }
}
