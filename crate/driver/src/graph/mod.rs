//! The control flow of a function: which there are, and one of them as boxes and arrows.

mod blocks;
mod labels;
mod layout;

use firlab_abi::names::{self, Name};
use firlab_api::graph::{DrawFlow, Edge, Flow, Function, Graph, Node, Point};
use firlab_api::timeline::Place;
use firlab_ir::{Ir, Module, Op, PrintOptions, Printer, Traits};

use blocks::Blocks;

/// How many functions on either side of the chosen one are listed.
const NEARBY: usize = 250;
/// The most nodes that are laid out at once.
const PART_NODES: usize = 48;

/// A function with a body.
struct Body<'a> {
    unit: usize,
    ir: &'a Ir,
    op: Op,
    symbol: &'static str,
    /// The module that it is in, such as a GPU's, unless that is the outermost.
    within: Option<&'static str>,
}

impl Body<'_> {
    fn function(&self) -> Function {
        let symbol = self.symbol;
        // C's `main`, which calls it, would otherwise have the same name.
        let name = if symbol == names::PROGRAM_ENTRY {
            "main program".into()
        } else {
            names::demangle(symbol)
        };
        match self.within {
            Some(module) => {
                Function { name: format!("{name} in {module}"), key: format!("{module}::{symbol}") }
            }
            None => Function { name, key: symbol.into() },
        }
    }

    /// Whether a person would call it so, or it was called so before it got its linker's name.
    fn answers_to(&self, wanted: &str) -> bool {
        let names = [&self.function().name, names::source_name(self.symbol)];
        let external = Name::parse(wanted).filter(Name::is_external);
        names.iter().any(|name| name.eq_ignore_ascii_case(wanted))
            || external.is_some_and(|name| name.external(true) == self.symbol)
    }

    fn branches(&self) -> bool {
        self.op.any(self.ir, &mut |op| op != self.op && blocks::directs_flow(self.ir, op))
    }
}

fn bodies(module: &Module) -> Vec<Body<'_>> {
    let mut found = Vec::new();
    for (unit, ir) in module.units.iter().enumerate() {
        let mut add = |op: Op, within| {
            let has_body = op.regions(ir).first().is_some_and(|body| !body.is_empty(ir));
            let symbol = op.symbol_name(ir).filter(|_| op.def(ir).name.ends_with(".func"));
            let body = |symbol| Body { unit, ir, op, symbol, within };
            found.extend(symbol.filter(|_| has_body).map(body));
        };
        for top in ir.top().ops(ir) {
            add(top, None);
            if top.has(ir, Traits::SYMBOL_TABLE) {
                let inside = top.regions(ir).iter().flat_map(|region| region.ops(ir));
                inside.for_each(|op| add(op, top.symbol_name(ir)));
            }
        }
    }
    found
}

pub fn draw(module: &Module, query: &DrawFlow) -> Flow {
    let bodies = bodies(module);
    let asked = query.function.as_deref().and_then(|wanted| {
        let exact = bodies.iter().position(|body| body.function().key == wanted);
        exact.or_else(|| bodies.iter().position(|body| body.answers_to(wanted)))
    });
    let main = || bodies.iter().position(|it| it.symbol == names::PROGRAM_ENTRY && it.branches());
    let index = asked.or_else(main).or_else(|| bodies.iter().position(Body::branches)).unwrap_or(0);
    let nearby = bodies.iter().take(index + NEARBY).skip(index.saturating_sub(NEARBY));
    Flow {
        total: bodies.len(),
        nearby: nearby.map(Body::function).collect(),
        chosen: bodies.get(index).map(|body| graph(module, body, query)),
        is_other: query.function.is_some() && asked.is_none(),
    }
}

fn graph(module: &Module, body: &Body, query: &DrawFlow) -> Graph {
    let ir = body.ir;
    let options = PrintOptions { local_scope: true, ..PrintOptions::default() };
    let mut printer = Printer::new(module, &options);
    printer.select_unit(body.unit);
    let value_name = |value| printer.value_name(body.unit, value);
    let Blocks { pieces, jumps } = Blocks::of(ir, body.op, &value_name);

    let parts = pieces.len().div_ceil(PART_NODES).max(1);
    let part = query.part.min(parts - 1);
    let shown = part * PART_NODES..pieces.len().min((part + 1) * PART_NODES);
    let symbol = body.within.unwrap_or(body.symbol);
    let node = |at: usize| Node {
        number: at + 1,
        title: pieces[at].title.clone(),
        lines: labels::lines(ir, &pieces[at], &value_name),
        is_loop: pieces[at].is_loop,
        is_unreachable: !pieces[at].is_reached,
        place: Place { step: query.step, symbol: symbol.into(), op: pieces[at].ops[0].as_u32() },
        corner: Point::default(),
        width: 0,
        height: 0,
    };
    let near = jumps.iter().filter(|jump| shown.contains(&jump.from) || shown.contains(&jump.to));
    let edges = near.map(|jump| Edge {
        from: jump.from + 1,
        to: jump.to + 1,
        label: labels::clipped(&jump.label),
        is_back: jump.is_back,
        points: Vec::new(),
        label_at: Point::default(),
    });
    let mut graph = Graph {
        function: body.function(),
        blocks: pieces.len(),
        back_edges: jumps.iter().filter(|jump| jump.is_back).count(),
        part,
        parts,
        width: 0,
        height: 0,
        edges: edges.collect(),
        nodes: shown.map(node).collect(),
    };
    layout::arrange(&mut graph);
    graph
}
