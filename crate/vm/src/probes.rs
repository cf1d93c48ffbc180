//! The probes that tell a debugger where each frame's variables are.
//!
//! Each is a call that writes two words into a row of its frame's notes. Passing a variable's
//! address keeps it out of registers, so probes are only added when they are asked for.

use firlab_abi::names::{Name, NameKind};
use firlab_abi::{FirType, Target};
use firlab_dialects::{cuf, fir, func, hlfir};
use firlab_ir::{Attr, Handle, Ir, Module, Op, Result, Type, Value};
use firlab_passes::build::{Builder, Variable as Declaration};
use firlab_passes::{Context, Pass, Stage};
use firlab_runtime::Ptr;

use crate::machine::{Host, Machine};

/// `(row: i64, first: i64, second: i64)`. A second function takes a descriptor as the first.
pub const PROBE: &str = "_FirlabProbe";
const BOX_PROBE: &str = "_FirlabProbeBox";
/// The row with which a function starts its notes: their scope, and how many rows they have.
const ENTRY: i64 = -1;

static PASS: Pass = Pass { name: "add-probes", title: "", doc: "", options: &[], run: |_| Ok(()) };

/// A variable of a function. Its first row is its address and length, and each of the next is the
/// lower bound and extent of a dimension.
pub struct Probed {
    name: &'static str,
    ty: Type,
    row: usize,
    dims: usize,
}

/// The variables of each function of a module.
pub type Scopes = Vec<Vec<Probed>>;

/// What the probes have said.
#[derive(Clone, Default)]
pub struct Notes {
    /// Outermost first. The last may be of frames that have returned.
    frames: Vec<Noted>,
    rows: Vec<Option<[i64; 2]>>,
}

#[derive(Clone)]
struct Noted {
    depth: usize,
    function: u32,
    scope: usize,
    first_row: usize,
}

/// A variable in scope.
pub struct Variable<'a> {
    pub name: &'static str,
    /// That of what was declared: a reference to the data or to a descriptor, or a descriptor.
    pub ty: Type,
    /// Null for an absent argument.
    pub address: Ptr,
    /// The characters of a string, if they were stated.
    pub len: Option<i64>,
    /// The lower bound and the extent of each dimension. A descriptor has the extents itself.
    pub dims: Vec<[i64; 2]>,
    pub target: &'a Target,
    /// The module that declares it, as it was given.
    pub module: &'a Module,
}

pub fn is_probe(ir: &Ir, op: Op) -> bool {
    op.attr(ir, "callee").and_then(Attr::as_symbol).is_some_and(|name| name.starts_with(PROBE))
}

/// To the functions that have none yet.
pub fn add(module: &mut Module, scopes: &mut Scopes) -> Result {
    let stage = Stage::new(&PASS, "").expect("no options");
    let kinds = [hlfir::Declare::DEF, fir::Declare::DEF];
    Context { module, stage: &stage, decisions: None }.build_units(
        |def| kinds.contains(&def),
        |b| {
            let Some(function) = b.root().filter(|op| op.is::<func::Func>(b)) else {
                return Ok(());
            };
            let (ops, mut scope, mut rows) = (function.regions(b)[0].nested_ops(b), Vec::new(), 0);
            if ops.iter().any(|&op| is_probe(b, op)) {
                return Ok(());
            }
            for &op in &ops {
                let probed = kinds.contains(&op.def(b)).then(|| declaration(b, op, rows)).flatten();
                rows += probed.as_ref().map_or(0, |probed| 1 + probed.dims);
                scope.extend(probed);
            }
            let Some(first) = function.regions(b)[0].ops(b).next() else { return Ok(()) };
            b.begin(first, "probe");
            let words = [scopes.len(), rows].map(|word| b.int(word as u64, Type::I64));
            probe(b, ENTRY, words);
            scopes.push(scope);
            Ok(())
        },
    )
}

fn declaration(b: &mut Builder, op: Op, row: usize) -> Option<Probed> {
    let name = Name::parse(op.attr(b, "uniq_name")?.as_str()?)?;
    // `threadIdx` and its kin are in no memory, and a kernel loop is probed once it is a function.
    let is_builtin = name.name.starts_with("__builtin_");
    let is_in_loop = op.ancestors(b).any(|it| it.is::<cuf::Kernel>(b));
    if name.kind != NameKind::Variable || name.is_type_info() || is_builtin || is_in_loop {
        return None;
    }
    b.begin(op, "probe");
    let (memory, shape) = (op.operand(b, 0), Declaration(op).shape(b));
    let ty = memory.ty(b);
    let len = Declaration(op).lengths(b).first().copied().unwrap_or_else(|| b.int(-1, Type::I64));
    probe(b, row as i64, [memory, len]);
    let lower = shape.and_then(|shape| fir::lower_bounds(b, shape)).unwrap_or_default();
    let extents = shape.and_then(|shape| fir::extents(b, shape)).unwrap_or_default();
    let dims = lower.len().max(extents.len());
    for dim in 0..dims {
        let words =
            [&lower, &extents].map(|all| all.get(dim).copied().unwrap_or_else(|| b.index(1)));
        probe(b, (row + 1 + dim) as i64, words);
    }
    Some(Probed { name: name.name, ty, row, dims })
}

fn probe(b: &mut Builder, row: i64, [first, second]: [Value; 2]) {
    let (name, ty) = match first.ty(b).is_box() {
        true => (BOX_PROBE, Type::boxed(Type::NONE)),
        false => (PROBE, Type::I64),
    };
    b.declare_function(name, Type::function(&[Type::I64, ty, Type::I64], &[]), &[]);
    let words =
        [b.int(row, Type::I64), b.convert_with_volatility(first, ty), b.convert(second, Type::I64)];
    fir::Call::draft(&[], &words).attr("callee", Attr::symbol(name)).insert(b);
}

impl Notes {
    /// Takes the notes of all but this many frames.
    pub fn split_off(&mut self, kept: usize) -> Self {
        if self.frames.last().is_none_or(|noted| noted.depth <= kept) {
            return Self::default();
        }
        let frames =
            self.frames.split_off(self.frames.partition_point(|noted| noted.depth <= kept));
        Self { rows: self.rows.split_off(frames[0].first_row), frames }
    }

    /// Puts back what was split off.
    pub fn join(&mut self, kept: usize, mut above: Self) {
        self.split_off(kept);
        self.frames.append(&mut above.frames);
        self.rows.append(&mut above.rows);
    }

    /// A probe in a function that runs with this many frames.
    pub fn probe(&mut self, depth: usize, function: u32, [row, first, second]: [i64; 3]) {
        let is_gone = |noted: &mut Noted| noted.depth + usize::from(row == ENTRY) > depth;
        while let Some(gone) = self.frames.pop_if(is_gone) {
            self.rows.truncate(gone.first_row);
        }
        let first_row = self.rows.len();
        if row == ENTRY {
            self.frames.push(Noted { depth, function, scope: first as usize, first_row });
            self.rows
                .resize(first_row + usize::from(u16::try_from(second).unwrap_or(u16::MAX)), None);
        } else if let Some(noted) = self.frames.last()
            && let Some(place) = self.rows[noted.first_row..].get_mut(row as usize)
        {
            *place = Some([first, second]);
        }
    }
}

impl<H: Host> Machine<H> {
    /// The variables that a frame has declared so far. The outermost frame is 0.
    pub fn variables(&self, frame: usize) -> Vec<Variable<'_>> {
        let Notes { frames, rows } = &self.world.notes;
        let function = self.world.frames.get(frame).map(|frame| frame.function);
        let noted = frames.get(frames.partition_point(|noted| noted.depth <= frame));
        let Some(noted) = noted.filter(|it| it.depth == frame + 1 && Some(it.function) == function)
        else {
            return Vec::new();
        };
        let module = self.program.compiled(noted.function).0.module;
        let variable = |&Probed { name, ty, row, dims }: &Probed| {
            let (first, dims) = rows.get(noted.first_row + row..)?.get(..=dims)?.split_first()?;
            let [address, len] = (*first)?;
            Some(Variable {
                name,
                ty,
                address: Ptr(address as u64),
                len: (len >= 0).then_some(len),
                dims: dims.iter().copied().collect::<Option<_>>()?,
                target: &self.program.targets[module],
                module: &self.program.modules[module].given,
            })
        };
        let scope = self.program.modules[module].scopes.get(noted.scope);
        scope.into_iter().flatten().filter_map(variable).collect()
    }
}
