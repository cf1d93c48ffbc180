//! The GPU module, and `cuf-gpu-convert-to-llvm`, which turns launches into calls of the runtime.

use firlab_dialects::builtin::UnrealizedCast;
use firlab_dialects::llvm::{self, FunctionType, GepIndex};
use firlab_dialects::{cuf, fir, gpu};
use firlab_ir::{Attr, Handle, Op, Result, Type, TypeKind, Value};
use firlab_passes::{Context, Pass};

use super::types::structure;
use super::{Lowering, Shared, Values, rules};

pub static PASS: Pass = Pass {
    name: "cuf-gpu-convert-to-llvm",
    title: "CUFGPUToLLVMConversion",
    doc: "Turns each launch into a call of the runtime, with its arguments in an array of addresses.",
    options: &[],
    run,
};

rules! {
    gpu::Func => |l, op| super::symbols::function(l, *op),
    gpu::Return => |l, op| super::control::leave(l, *op),
}

/// The address space of the memory that the threads of a block share.
pub const SHARED_SPACE: u32 = 3;

impl Lowering<'_, '_> {
    /// Notes the shared globals of a GPU module, before anything takes their addresses.
    pub fn enter_device(&mut self, device: gpu::Module) {
        let globals = device.body(self).ops(self).filter_map(|op| op.cast::<fir::Global>(self));
        let shared = globals.filter(|op| cuf::DATA.holds(op.data_attr(self), "shared"));
        self.device = Some(shared.filter_map(|op| op.symbol_name(self)).collect());
    }

    /// The address of a shared global, as a pointer that may lead anywhere.
    pub fn shared_address(&mut self, symbol: Attr) -> Value {
        let ty = Type::new(TypeKind::LlvmPtr(SHARED_SPACE));
        let address = llvm::AddressOf::draft(ty).attr("global_name", symbol).value(self);
        self.cast::<llvm::AddrSpaceCast>(address, Type::LLVM_PTR)
    }

    /// Whether an op is a cast between two spellings of an address, which is then gone.
    pub fn drop_cast(&mut self, op: Op) -> Result<bool> {
        let (&[input], 1) = (op.operands(self), op.results(self).len()) else { return Ok(false) };
        let new = self.get(input);
        let is_idle = op.is::<UnrealizedCast>(self)
            && matches!(input.ty(self).kind(), TypeKind::Ref { .. })
            && new.ty(self) == Type::LLVM_PTR
            && self.result_type(op).is_ok_and(|ty| ty == Type::LLVM_PTR);
        if is_idle {
            self.give(op, [new])?;
        }
        Ok(is_idle)
    }
}

fn run(cx: &mut Context) -> Result {
    let mut shared = Shared::default();
    cx.build_units(
        |def| def == gpu::LaunchFunc::DEF || def == cuf::SharedMemory::DEF,
        |b| {
            let l = &mut Lowering::new(b, &mut shared);
            for op in l.top_region().find::<gpu::LaunchFunc>(l) {
                if op.attr(l, cuf::PROC_ATTR).is_some() {
                    l.begin(op, "launch");
                    launch(l, op)?;
                }
            }
            for op in l.top_region().find::<cuf::SharedMemory>(l) {
                l.begin(op, "shared-address");
                let Some(offset) = op.offset(l) else {
                    let error = op.error(l, "must have an offset for code gen");
                    return Err(error.note("`cuf-compute-shared-memory` must run first"));
                };
                let start = l.shared_address(Attr::symbol(&op.global_name(l)));
                let mut address = l.add_bytes(start, offset);
                if !op.is_unused(l) {
                    address = UnrealizedCast::draft(&[op.address(l).ty(l)], &[address]).value(l);
                }
                l.replace(op, [address]);
            }
            Ok(())
        },
    )
}

/// An array with the address of a copy of each argument.
fn parameters(l: &mut Lowering, arguments: &[Value]) -> Value {
    let record = structure(&Vec::from_iter(arguments.iter().map(|value| value.ty(l))));
    let zero = l.int(0, Type::I32);
    let [copies, list] =
        [(record, 1), (Type::LLVM_PTR, arguments.len() as i64)].map(|(ty, count)| {
            let draft = llvm::Alloca::draft(Type::LLVM_PTR, l.int(count, Type::I32));
            draft.attr("elem_type", Attr::of_type(ty)).value(l)
        });
    for (position, &argument) in (0..).zip(arguments) {
        let index = l.int(position.into(), Type::I32);
        let copy = l.gep(copies, record, &[GepIndex::Value(zero), GepIndex::Constant(position)]);
        llvm::Store::build(l, argument, copy);
        let entry = l.gep(list, Type::LLVM_PTR, &[GepIndex::Value(index)]);
        llvm::Store::build(l, copy, entry);
    }
    list
}

fn launch(l: &mut Lowering, op: gpu::LaunchFunc) -> Result {
    let cluster = [op.cluster_x(l), op.cluster_y(l), op.cluster_z(l)];
    let sizes =
        Values::from_iter(cluster.into_iter().flatten().chain(op.grid(l)).chain(op.threads(l)));
    let (arguments, waits_for) = (op.arguments(l).to_vec(), op.dependencies(l).to_vec());
    let cast = waits_for.first().and_then(|token| token.defined_by::<cuf::StreamCast>(l));
    let stream = cast.map(|cast| cast.stream(l));
    let mut operands = sizes.iter().chain(&arguments).chain(&stream);
    if let Some(value) = operands.find(|value| !llvm::is_compatible(value.ty(l))) {
        let error = op.error(l, format_args!("has an operand of type {:#}", value.ty(l)));
        return Err(error.note("`fir-to-llvm-ir` must run first"));
    } else if op.token(l).is_some() || waits_for.len() > usize::from(cast.is_some()) {
        return Err(op.error(l, "can only wait for one stream, and gives no token"));
    }
    let name = op.kernel(l).as_symbol_path().and_then(<[_]>::last).copied().unwrap_or_default();
    if l.symbols.get(name).is_none() {
        return Err(
            op.error(l, format_args!("launches '{name}', which has no namesake on the host"))
        );
    }
    let sizes = Values::from_iter(sizes.iter().map(|&size| l.resize(size, Type::I64, true)));
    let bytes = op.shared_bytes(l).unwrap_or_else(|| l.int(0, Type::I32));
    let parameters = parameters(l, &arguments);
    let (kernel, null) = (l.address_of(Attr::symbol(name)), l.null());
    let operands =
        [&[kernel], &sizes[..], &[stream.unwrap_or(null), bytes, parameters, null]].concat();
    let entry = match cuf::PROCEDURE.holds(op.attr(l, cuf::PROC_ATTR), "grid_global") {
        _ if cluster[0].is_some() => "_FortranACUFLaunchClusterKernel",
        true => "_FortranACUFLaunchCooperativeKernel",
        false => "_FortranACUFLaunchKernel",
    };
    let inputs = Vec::from_iter(operands.iter().map(|value| value.ty(l)));
    let ty =
        FunctionType { inputs: firlab_ir::intern_list(&inputs), result: None, variadic: false };
    l.define(entry, |b| {
        llvm::Func::draft()
            .attr("sym_name", Attr::string(entry))
            .attr("function_type", Attr::of_type(ty.ty()))
            .attr("sym_visibility", Attr::string("private"))
            .insert(b);
    });
    llvm::Call::draft(None, &operands, &[]).attr("callee", Attr::symbol(entry)).insert(l);
    l.erase(op);
    if let Some(cast) = cast.filter(|cast| cast.is_unused(l)) {
        l.erase(cast);
    }
    Ok(())
}
