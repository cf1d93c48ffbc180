//! CUDA Fortran: device memory, transfers and kernels.

mod verify;

use firlab_ir::{Access, AttrRule, Coverage, Dialect, Effects, EnumDef, Ir, Op, Parsed, Parser};
use firlab_ir::{Printer, RegionStyle, Result, Syntax, Type, TypeKind, TypeRule, ops};

use crate::effects;
use crate::fir::rules::*;
use crate::rules::*;
use crate::syntax::{parse_operand, parse_operand_list};

pub(crate) static DIALECT: Dialect = Dialect {
    name: "cuf",
    coverage: Coverage::Complete,
    ops: &[OPS],
    enums: &[&DATA, &PROCEDURE, &TRANSFER],
    attrs: &["launch_bounds", "cluster_dims"],
};

/// Where a variable lives.
pub static DATA: EnumDef = EnumDef::choice(
    "cuf.cuda",
    &[("constant", 0), ("device", 1), ("managed", 2), ("pinned", 3), ("shared", 4), ("unified", 5)],
);

/// Where a procedure runs.
pub static PROCEDURE: EnumDef = EnumDef::choice(
    "cuf.cuda_proc",
    &[("host", 0), ("device", 1), ("host_device", 2), ("global", 3), ("grid_global", 4)],
);

pub static TRANSFER: EnumDef = EnumDef::choice(
    "cuf.cuda_transfer",
    &[("device_host", 0), ("host_device", 1), ("device_device", 2)],
);

/// The attribute of a function that says where it runs.
pub const PROC_ATTR: &str = "cuf.proc_attr";
/// The attribute that says where data lives, on an op that does not declare one.
pub const DATA_ATTR_NAME: &str = "cuf.data_attr";
/// The name of the `gpu.module` that holds device code.
pub const DEVICE_MODULE: &str = "cuda_device_mod";
/// Stands between a kernel's name and a variable's, in that of a shared global.
pub const SHARED_INFIX: &str = "__shared_mem__";

pub(crate) const DATA_ATTR: AttrRule = enum_rule!(DATA, "CUDA Fortran variable attributes");
const TRANSFER_KIND: AttrRule = enum_rule!(TRANSFER, "CUDA Fortran data transfer kind");
const STREAM: TypeRule = TypeRule::new("Reference to an entity type or LLVM pointer type", |ty| {
    matches!(ty.kind(), TypeKind::Ref { .. } | TypeKind::LlvmPtr(_))
});
const TOKEN: TypeRule = TypeRule::new("async token type", |ty| ty == async_token());

pub fn async_token() -> Type {
    Type::new(TypeKind::Opaque("!gpu.async.token"))
}

ops! { OPS;
    /// Allocates a local variable that has a CUDA attribute.
    Alloc = "cuf.alloc" {
        operands { typeparams: many(INTEGER), shape: many(INTEGER) }
        results { address: one(REF) }
        attrs {
            in_type: one(TYPE), uniq_name: opt(STRING), bindc_name: opt(STRING), data_attr: one(DATA_ATTR),
        }
        format: "$in_type (`(` $typeparams^ `:` type($typeparams) `)`)? (`,` $shape^ `:` type($shape))? \
                 attr-dict `->` type($address)",
        verify: verify::local_variable,
        effects: effects::allocates_result,
    }
    /// Frees what a `cuf.alloc` allocated.
    Free = "cuf.free" {
        operands { address: one(REFERENCE) }
        attrs { data_attr: one(DATA_ATTR) }
        format: "$address `:` type($address) attr-dict",
        verify: verify::local_variable,
        effects: effects::frees_operand,
    }
    /// ALLOCATE of a variable that has a CUDA attribute.
    Allocate = "cuf.allocate" {
        operands {
            boxed: one(REF), errmsg: opt(LEGAL_REF_OR_BOX), stream: opt(REF), pinned: opt(LEGAL_REF_OR_BOX),
            source: opt(LEGAL_REF_OR_BOX),
        }
        results { stat: one(INTEGER) }
        attrs {
            data_attr: opt(DATA_ATTR), has_stat = "hasStat": flag(UNIT),
            double_descriptor = "hasDoubleDescriptor": flag(UNIT), pointer: flag(UNIT),
            device_source: flag(UNIT),
        }
        format: "$boxed `:` type($boxed) (`source` `(` $source^ `:` type($source) `)`)? \
                 (`errmsg` `(` $errmsg^ `:` type($errmsg) `)`)? (`stream` `(` $stream^ `:` type($stream) `)`)? \
                 (`pinned` `(` $pinned^ `:` type($pinned) `)`)? attr-dict `->` type($stat)",
        verify: verify::allocation,
        effects: changes_allocation,
    }
    /// DEALLOCATE of a variable that has a CUDA attribute.
    Deallocate = "cuf.deallocate" {
        operands { boxed: one(REF), errmsg: opt(LEGAL_REF_OR_BOX) }
        results { stat: one(INTEGER) }
        attrs {
            data_attr: one(DATA_ATTR), has_stat = "hasStat": flag(UNIT),
            double_descriptor = "hasDoubleDescriptor": flag(UNIT), pointer: flag(UNIT),
        }
        format: "$boxed `:` type($boxed) (`errmsg` `(` $errmsg^ `:` type($errmsg) `)`)? attr-dict `->` \
                 type($stat)",
        verify: verify::allocation,
        effects: changes_allocation,
    }
    /// An assignment that copies between host and device, or on the device.
    DataTransfer = "cuf.data_transfer" {
        operands { source: one(ANY), destination: one(LEGAL_REF_OR_BOX), shape: opt(SHAPE_OR_SHIFT) }
        attrs { transfer_kind: one(TRANSFER_KIND) }
        format: "$source `to` $destination (`,` $shape^ `:` type($shape))? attr-dict `:` type($source) `,` \
                 type($destination)",
        verify: verify::data_transfer,
        effects: transfers,
    }
    /// Copies a module variable's descriptor to the device.
    SyncDescriptor = "cuf.sync_descriptor" {
        attrs { global = "globalName": one(SYMBOL) }
        format: "$global attr-dict",
    }
    /// The address of a global's copy on the device.
    DeviceAddress = "cuf.device_address" {
        results { address: one(REF) }
        attrs { symbol = "hostSymbol": one(SYMBOL) }
        format: "$symbol attr-dict `->` custom<address>",
        syntax: [BARE_REFERENCE],
    }
    /// A variable in the shared memory of a block of threads.
    SharedMemory = "cuf.shared_memory" {
        operands { typeparams: many(INTEGER), shape: many(INTEGER), offset: opt(INTEGER) }
        results { address: one(REF) }
        attrs {
            in_type: one(TYPE), uniq_name: opt(STRING), bindc_name: opt(STRING), alignment: opt(I64_ATTR),
            is_static = "isStatic": flag(UNIT),
        }
        traits { PURE }
        format: "(`[` $offset^ `:` type($offset) `]`)? $in_type (`(` $typeparams^ `:` type($typeparams) `)`)? \
                 (`,` $shape^ `:` type($shape))? (`align` $alignment^)? attr-dict `->` type($address)",
    }
    /// Calls a kernel on a grid of blocks of threads.
    KernelLaunch = "cuf.kernel_launch" {
        operands {
            grid_x: one(I32), grid_y: one(I32), grid_z: one(I32), block_x: one(I32), block_y: one(I32),
            block_z: one(I32), bytes: opt(I32), stream: opt(REF), arguments: many(ANY),
        }
        attrs { callee: one(SYMBOL), arg_attrs: opt(DICTS), res_attrs: opt(DICTS) }
        format: "$callee `<` `<` `<` $grid_x `,` $grid_y `,` $grid_z `,` $block_x `,` $block_y `,` $block_z \
                 (`,` $bytes^ (`,` $stream^ `:` type($stream))?)? `>` `>` `>` `` \
                 `(` $arguments `)` (`:` `(` type($arguments)^ `)`)? attr-dict",
        verify: verify::stream,
    }
    /// A `!$cuf kernel do` loop nest, which runs on the device.
    Kernel = "cuf.kernel" {
        operands {
            grid: many(I32), block: many(I32), stream: opt(REF), lower: many(INDEX), upper: many(INDEX),
            step: many(INDEX), reduced: many(ANY),
        }
        attrs { depth = "n": opt(I64_ATTR), reduce_attrs = "reduceAttrs": opt(ARRAY) }
        regions { region: many }
        format: "`<` `<` `<` custom<grid> `,` custom<block> (`,` `stream` `=` $stream^ `:` type($stream))? `>` \
                 `>` `>` (`reduce` `(` $reduced^ `:` type($reduced) `:` $reduce_attrs `)`)? custom<loops> \
                 attr-dict",
        syntax: [
            Syntax { name: "grid", parse: |p, s| parse_sizes(p, s, "grid"), print: |p, op| print_sizes(p, op, "grid"), attrs: &[] },
            Syntax { name: "block", parse: |p, s| parse_sizes(p, s, "block"), print: |p, op| print_sizes(p, op, "block"), attrs: &[] },
            Syntax { name: "loops", parse: parse_loops, print: print_loops, attrs: &[] },
        ],
        verify: verify::kernel,
    }
    /// Makes the device code of a module known to the CUDA runtime.
    RegisterModule = "cuf.register_module" {
        results { handle: one(LLVM_POINTER) }
        attrs { name: one(SYMBOL) }
        format: "$name attr-dict `->` type($handle)",
    }
    /// Makes a kernel known to the CUDA runtime.
    RegisterKernel = "cuf.register_kernel" {
        operands { handle: one(LLVM_POINTER.class("llvm.ptr")) }
        attrs { name: one(SYMBOL) }
        format: "$name `(` $handle `:` type($handle) `)` attr-dict",
        verify: verify::register_kernel,
    }
    /// A CUDA stream as a token of the gpu dialect.
    StreamCast = "cuf.stream_cast" {
        operands { stream: one(STREAM) }
        results { token: one(TOKEN) }
        traits { NO_MEMORY_EFFECT }
        format: "$stream attr-dict `:` type($stream)",
        infer: infer_token,
        verify: verify::stream,
    }
}

impl SharedMemory {
    /// The name of the global that holds it, or the start of the memory that a launch asks for.
    pub fn global_name(self, ir: &Ir) -> String {
        let function = self.ancestors(ir).find_map(|op| op.symbol_name(ir)).unwrap_or_default();
        let own = self.bindc_name(ir).filter(|_| self.is_static(ir)).and_then(|name| name.as_str());
        format!("{function}{SHARED_INFIX}{}", own.unwrap_or_default())
    }
}

/// The module of device code, and the position of its unit.
pub fn device_module(module: &firlab_ir::Module) -> Option<(usize, crate::gpu::Module)> {
    module.units.iter().enumerate().rev().find_map(|(unit, ir)| {
        let device = ir.root()?.cast::<crate::gpu::Module>(ir)?;
        (device.symbol_name(ir) == Some(DEVICE_MODULE)).then_some((unit, device))
    })
}

fn infer_token(state: &mut Parsed) -> Option<()> {
    state.parts.results.push(async_token());
    Some(())
}

fn changes_allocation(ir: &Ir, op: Op, effects: &mut Effects) {
    effects.add(if op.is::<Allocate>(ir) { Access::Allocate } else { Access::Free }, None);
    for (access, groups) in
        [(Access::Read, &["boxed", "source"][..]), (Access::Write, &["boxed", "errmsg", "pinned"])]
    {
        groups
            .iter()
            .flat_map(|group| op.named_operands(ir, group))
            .for_each(|&value| effects.add(access, value));
    }
}

fn transfers(ir: &Ir, op: DataTransfer, effects: &mut Effects) {
    effects.add(Access::Read, op.source(ir));
    effects.add(Access::Write, op.destination(ir));
}

/// `<i32>` for `!fir.ref<i32>`.
const BARE_REFERENCE: Syntax = Syntax {
    name: "address",
    attrs: &[],
    parse: |p, state| {
        let (bare, ty) = (p.eat("<"), p.ty()?);
        state.parts.results.push(if bare { Type::reference(ty) } else { ty });
        if bare { p.expect(">") } else { Ok(()) }
    },
    print: |p, op| {
        let to = op.result(p.ir).ty(p.ir).pointee();
        p.write("<").types(to).write(">");
    },
};

/// `*`, `%n` or `(%x, %y)`.
fn parse_sizes(p: &mut Parser, state: &mut Parsed, group: &str) -> Result {
    match p.peek() {
        b'*' => p.expect("*"),
        b'(' => parse_operand_list(p, state, group),
        _ => parse_operand(p, state, group),
    }
}

fn print_sizes(p: &mut Printer, op: Op, group: &str) {
    match op.named_operands(p.ir, group) {
        [] => p.text("*"),
        &[only] => p.value(only),
        sizes => p.text("(").values(sizes).text(")"),
    };
}

/// `(%i : index) = (%lower : index) to (%upper : index) step (%step : index) {…}`
fn parse_loops(p: &mut Parser, state: &mut Parsed) -> Result {
    let mut indices = Vec::new();
    p.list("()", " in argument list", |p| p.argument().map(|index| indices.push(index)))?;
    for (before, name) in [("=", "lower"), ("to", "upper"), ("step", "step")] {
        let group = state.group(name);
        p.expect(before)?;
        p.expect("(")?;
        let offset = p.offset();
        p.operands(&mut group.operands)?;
        if group.operands.len() != indices.len() {
            return Err(p.op_error(offset, format_args!("expected {} operands", indices.len())));
        }
        p.expect(":")?;
        p.types(&mut group.types)?;
        p.expect(")")?;
    }
    p.region(state.region("region"), &indices)
}

fn print_loops(p: &mut Printer, op: Op) {
    let (ir, kernel) = (p.ir, Kernel(op));
    p.text("(");
    for (position, &index) in kernel.region(ir).arguments(ir).iter().enumerate() {
        p.text(if position > 0 { ", " } else { "" }).typed_values(&[index]);
    }
    p.text(") = (").typed_values(kernel.lower(ir)).text(") to (").typed_values(kernel.upper(ir));
    p.text(")  step (")
        .typed_values(kernel.step(ir))
        .text(") ")
        .region(kernel.region(ir), RegionStyle::WITHOUT_ARGUMENTS);
}

/// Whether a module holds CUDA Fortran: one of these ops, or one of their attributes.
pub fn is_used_by(module: &firlab_ir::Module) -> bool {
    first_use(module).is_some()
}

/// The first function or global that holds anything of CUDA Fortran.
pub fn first_use(module: &firlab_ir::Module) -> Option<(&firlab_ir::Ir, firlab_ir::Op)> {
    let marked = |attr: &firlab_ir::NamedAttr| {
        DATA.read(attr.value).or(PROCEDURE.read(attr.value)).is_some()
    };
    module.ops().find(|(ir, op)| {
        op.any(ir, &mut |op| op.def(ir).name.starts_with("cuf.") || op.attrs(ir).iter().any(marked))
    })
}
