//! Cuts a function into runs of ops, and finds the jumps between them.
//!
//! A structured op ends a run, and its regions are joined up as its lowering would join them.

use firlab_ir::{Block, Ir, Op, Region, Traits, Value};
use indexmap::IndexMap;
use rustc_hash::{FxBuildHasher, FxHashMap};

use super::labels;

/// A run of one or more ops.
pub struct Piece {
    pub title: String,
    pub ops: Vec<Op>,
    pub is_loop: bool,
    pub is_reached: bool,
}

pub struct Jump {
    pub from: usize,
    pub to: usize,
    pub label: String,
    pub is_back: bool,
}

pub struct Blocks {
    /// In the order of the text.
    pub pieces: Vec<Piece>,
    /// At most one for each pair of pieces.
    pub jumps: Vec<Jump>,
}

/// How control goes through an op's regions.
enum Structure<'a> {
    /// One of two regions, either of which may be missing.
    Choice(Region, Option<Region>),
    Loop(Region),
    /// A test, and a body that leads back to it.
    While(Region, Region),
    /// Each once, in turn.
    Sequence(&'a [Region]),
}

/// `None` also for the ops whose regions make up one array statement, such as `hlfir.where`.
fn structure(ir: &Ir, op: Op) -> Option<Structure<'_>> {
    Some(match (op.def(ir).name, op.regions(ir)) {
        (_, []) => return None,
        ("fir.if" | "scf.if", [then, rest @ ..]) => Structure::Choice(*then, rest.first().copied()),
        ("hlfir.forall_mask", &[_, body]) => Structure::Choice(body, None),
        (
            "fir.do_loop"
            | "fir.iterate_while"
            | "fir.do_concurrent.loop"
            | "scf.for"
            | "hlfir.elemental"
            | "hlfir.forall"
            | "cuf.kernel",
            &[.., body],
        ) => Structure::Loop(body),
        ("scf.while", &[test, body]) => Structure::While(test, body),
        ("fir.do_concurrent" | "scf.execute_region" | "hlfir.eval_in_mem", regions) => {
            Structure::Sequence(regions)
        }
        (_, regions) if op.has(ir, Traits::UNKNOWN) => Structure::Sequence(regions),
        _ => return None,
    })
}

pub fn directs_flow(ir: &Ir, op: Op) -> bool {
    !op.successors(ir).is_empty() || structure(ir, op).is_some()
}

/// Jumps that go to whatever comes next: the piece that each leaves, and its label.
type Loose = Vec<(usize, &'static str)>;

struct Cutter<'a> {
    ir: &'a Ir,
    value_name: &'a dyn Fn(Value) -> String,
    pieces: Vec<Piece>,
    labels: IndexMap<(usize, usize), Vec<String>, FxBuildHasher>,
    starts: FxHashMap<Block, usize>,
    /// The pieces that end in a branch to blocks.
    branching: Vec<(usize, Op)>,
}

impl Cutter<'_> {
    fn join(&mut self, loose: Loose, to: usize) {
        for (from, label) in loose {
            self.labels.entry((from, to)).or_default().push(label.into());
        }
    }

    fn start(&mut self, title: String, first: Op, loose: Loose) -> usize {
        self.pieces.push(Piece { title, ops: vec![first], is_loop: false, is_reached: false });
        self.join(loose, self.pieces.len() - 1);
        self.pieces.len() - 1
    }

    /// Takes the jumps into a region, and gives those out of it.
    fn region(&mut self, region: Region, title: &str, mut entering: Loose) -> Loose {
        let mut leaving = Vec::new();
        for (number, block) in region.blocks(self.ir).enumerate() {
            let title = if number == 0 { title.into() } else { format!("^bb{number}") };
            leaving.extend(self.block(block, title, std::mem::take(&mut entering)));
        }
        leaving.extend(entering);
        leaving
    }

    fn block(&mut self, block: Block, mut title: String, mut loose: Loose) -> Loose {
        let (ir, first) = (self.ir, self.pieces.len());
        let mut open = None::<usize>;
        for op in block.ops(ir) {
            // The text leaves such a terminator out, so a piece of its own would have no line.
            let implicit = block.owner(ir).and_then(|owner| owner.def(ir).implicit_terminator);
            let is_silent = implicit.is_some_and(|def| def.name == op.def(ir).name);
            if is_silent && op.operands(ir).is_empty() {
                break;
            }
            let (name, structure) = (op.def(ir).name, structure(ir, op));
            let is_loop = matches!(structure, Some(Structure::Loop(_)));
            let piece = match open.take() {
                Some(before) if is_loop => self.start(name.into(), op, vec![(before, "")]),
                None if is_loop => self.start(name.into(), op, std::mem::take(&mut loose)),
                None => self.start(title.clone(), op, std::mem::take(&mut loose)),
                Some(piece) => {
                    self.pieces[piece].ops.push(op);
                    piece
                }
            };
            self.starts.entry(block).or_insert(first);
            if let Some(structure) = structure {
                loose = self.structured(piece, structure);
                title = format!("after {name}");
            } else if !op.successors(ir).is_empty() {
                self.branching.push((piece, op));
            } else if !name.ends_with(".unreachable") {
                open = Some(piece);
            }
        }
        loose.extend(open.map(|piece| (piece, "")));
        loose
    }

    /// Goes through the regions of the op that ends `head`.
    fn structured(&mut self, head: usize, structure: Structure) -> Loose {
        match structure {
            Structure::Choice(then, otherwise) => {
                let (mut leaving, skipping) =
                    (self.region(then, "then", vec![(head, "true")]), vec![(head, "false")]);
                leaving.extend(match otherwise {
                    Some(otherwise) => self.region(otherwise, "else", skipping),
                    None => skipping,
                });
                leaving
            }
            Structure::Loop(body) => {
                self.pieces[head].is_loop = true;
                let again = self.region(body, "body", vec![(head, "next")]);
                self.join(again, head);
                vec![(head, "done")]
            }
            Structure::While(test, body) => {
                let top = self.pieces.len();
                let tested = self.region(test, "test", vec![(head, "")]);
                let taking = |label| tested.iter().map(|&(from, _)| (from, label)).collect();
                let again = self.region(body, "body", taking("true"));
                self.join(again, top);
                taking("false")
            }
            Structure::Sequence(regions) => regions
                .iter()
                .fold(vec![(head, "")], |loose, &region| self.region(region, "inside", loose)),
        }
    }

    fn join_branches(&mut self) {
        for &(from, op) in &self.branching {
            let labels = labels::of_successors(self.ir, op, self.value_name);
            for (block, label) in op.successors(self.ir).iter().zip(labels) {
                if let Some(&to) = self.starts.get(block) {
                    self.labels.entry((from, to)).or_default().push(label);
                }
            }
        }
    }
}

impl Blocks {
    /// The function must be verified. `value_name` is how the printed IR writes a value.
    pub fn of(ir: &Ir, function: Op, value_name: &dyn Fn(Value) -> String) -> Self {
        let (pieces, labels, starts, branching) = Default::default();
        let mut cutter = Cutter { ir, value_name, pieces, labels, starts, branching };
        cutter.region(function.regions(ir)[0], "entry", Vec::new());
        cutter.join_branches();
        let jump = |((from, to), labels): (_, Vec<String>)| Jump {
            from,
            to,
            label: labels::merged(&labels),
            is_back: false,
        };
        let mut jumps = Vec::from_iter(cutter.labels.into_iter().map(jump));
        jumps.sort_by_key(|jump| jump.from);
        let mut blocks = Self { pieces: cutter.pieces, jumps };
        blocks.search();
        blocks
    }

    /// Marks what the entry reaches, and each jump to a piece that the search is still inside.
    fn search(&mut self) {
        let Self { pieces, jumps } = self;
        let (mut seen, mut inside) = (vec![false; pieces.len()], vec![false; pieces.len()]);
        for root in 0..pieces.len() {
            let (mut path, mut next) = (Vec::new(), Some(root).filter(|&root| !seen[root]));
            loop {
                if let Some(at) = next.take() {
                    (seen[at], inside[at], pieces[at].is_reached) = (true, true, root == 0);
                    path.push((at, jumps.partition_point(|jump| jump.from < at)));
                }
                let Some((at, tried)) = path.last_mut() else { break };
                if let Some(jump) = jumps.get_mut(*tried).filter(|jump| jump.from == *at) {
                    *tried += 1;
                    jump.is_back = inside[jump.to];
                    next = Some(jump.to).filter(|&to| !seen[to]);
                } else {
                    inside[*at] = false;
                    path.pop();
                }
            }
        }
    }
}
