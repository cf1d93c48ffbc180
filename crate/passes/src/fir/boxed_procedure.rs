//! `boxed-procedure`: a `!fir.boxproc` becomes a plain function pointer. An internal procedure that
//! needs its host's variables gets a trampoline, a few instructions on the stack that supply them.

use firlab_abi::FirType;
use firlab_dialects::fir;
use firlab_ir::{Attr, Field, Op, Record, RecordBody, Result, Type, TypeKind, Value};
use rustc_hash::{FxHashMap, FxHashSet};

use crate::build::Builder;
use crate::pass::{Context, Pass, PassOption};

pub static PASS: Pass = Pass {
    name: "boxed-procedure",
    title: "BoxedProcedurePass",
    doc: "Turns procedure values into plain function pointers, with a trampoline for each internal procedure.",
    options: &[PassOption::flag(
        "use-thunks",
        true,
        "Use trampolines. Without, the pass does nothing.",
    )],
    run,
};

/// The size of a trampoline on x86-64, in bytes.
const TRAMPOLINE: i64 = 32;

/// Types without their `!fir.boxproc`s. A record that holds one gets a twin.
#[derive(Default)]
struct Unboxed {
    types: FxHashMap<Type, Type>,
}

fn members(ty: Type, mut visit: impl FnMut(Type)) {
    ty.kind().for_each_child(&mut visit);
    ty.as_record().into_iter().flat_map(Record::fields).for_each(|field| visit(field.ty));
}

impl Unboxed {
    /// Whether a `!fir.boxproc` can be reached from a type. If not, nor can one from any on the way.
    fn must_change(&mut self, ty: Type) -> bool {
        let (mut seen, mut waiting) = (FxHashSet::default(), vec![ty]);
        while let Some(next) = waiting.pop() {
            match self.types.get(&next) {
                Some(&known) if known == next => {}
                Some(_) => return true,
                None if next.is_boxproc() => return true,
                None if seen.insert(next) => members(next, |member| waiting.push(member)),
                None => {}
            }
        }
        self.types.extend(seen.into_iter().map(|ty| (ty, ty)));
        false
    }

    #[inline]
    fn of(&mut self, ty: Type) -> Type {
        self.types.get(&ty).copied().unwrap_or_else(|| self.convert(ty))
    }

    fn convert(&mut self, ty: Type) -> Type {
        if !self.must_change(ty) {
            return ty;
        }
        let mut all = |types: &[Type]| Vec::from_iter(types.iter().map(|&ty| self.of(ty)));
        let new = match *ty.kind() {
            TypeKind::BoxProc(function) => self.of(function),
            TypeKind::Function { inputs, results } => Type::function(&all(inputs), &all(results)),
            TypeKind::Tuple(types) => Type::tuple(&all(types)),
            TypeKind::TypeDesc(of) => Type::new(TypeKind::TypeDesc(self.of(of))),
            TypeKind::Record(record) => return self.twin(ty, record),
            _ => {
                let mut inner = ty;
                ty.kind().for_each_child(|child| inner = child);
                ty.with_inner(self.of(inner))
            }
        };
        self.types.insert(ty, new);
        new
    }

    fn twin(&mut self, ty: Type, record: &Record) -> Type {
        let twin = Record::declare(&format!("{}UnboxProc", record.name()));
        let new = Type::new(TypeKind::Record(twin));
        self.types.insert(ty, new);
        let fields =
            record.fields().iter().map(|field| Field { ty: self.of(field.ty), ..*field }).collect();
        twin.define(RecordBody {
            len_params: record.len_params().to_vec(),
            fields,
            packed: record.is_packed(),
        });
        new
    }
}

fn run(cx: &mut Context) -> Result {
    let (wanted, mut unboxed) = (cx.flag("use-thunks"), Unboxed::default());
    cx.build_units(
        |_| wanted,
        |b| {
            let ops = b.top_region().nested_ops(b);
            let opens_one =
                |op: &Op| op.is::<fir::BoxAddr>(b) && op.operand(b, 0).ty(b).is_boxproc();
            let replaced: Vec<_> = ops
                .iter()
                .copied()
                .filter(|op| opens_one(op) || op.is::<fir::EmboxProc>(b))
                .collect();
            if let Some(&op) =
                ops.iter().find(|op| op.is::<fir::UnboxProc>(b) || op.is::<fir::BoxProcHost>(b))
            {
                b.begin(op, "");
                return Err(b.unsupported(
                    "a use of a procedure's host variables, which a trampoline hides",
                ));
            }
            ops.into_iter().for_each(|op| retype(b, op, &mut unboxed));
            for op in replaced {
                b.begin(op, "plain-pointer");
                let function = match *op.operands(b) {
                    [function, host] => trampoline(b, function, host),
                    _ => op.operand(b, 0),
                };
                let plain = fir::Convert::draft(op.result(b).ty(b), function);
                b.replace_with(op, plain);
            }
            Ok(())
        },
    )
}

fn retype(b: &mut Builder, op: Op, unboxed: &mut Unboxed) {
    let blocks = op.regions(b).iter().flat_map(|region| region.blocks(b));
    let arguments: Vec<_> = blocks.flat_map(|block| block.arguments(b)).copied().collect();
    for value in op.results(b).chain(arguments) {
        let ty = unboxed.of(value.ty(b));
        b.set_type(value, ty);
    }
    for position in 0..op.attrs(b).len() {
        let attr = op.attrs(b)[position];
        if let Some(ty) = attr
            .value
            .as_type()
            .map(|ty| unboxed.of(ty))
            .filter(|&ty| Some(ty) != attr.value.as_type())
        {
            b.set_attr(op, attr.name, Attr::of_type(ty));
        }
    }
}

fn trampoline(b: &mut Builder, function: Value, host: Value) -> Value {
    let (bytes, room) = (
        Type::reference(Type::I8),
        b.alloca(Type::array(&[Some(TRAMPOLINE)], Type::I8), "", &[], &[]),
    );
    let [host, room, function] = [host, room, function].map(|address| b.convert(address, bytes));
    let mut call = |name, arguments: &[Value], results: &[Type]| {
        b.declare_function(name, Type::function(&vec![bytes; arguments.len()], results), &[]);
        fir::Call::draft(results, arguments).attr("callee", Attr::symbol(name)).insert(b)
    };
    call("llvm.init.trampoline", &[room, function, host], &[]);
    call("llvm.adjust.trampoline", &[room], &[bytes]).result(b)
}
