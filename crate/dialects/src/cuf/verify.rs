//! CUDA Fortran's verifiers.

use firlab_abi::FirType;
use firlab_ir::{Attr, Ir, Op, Result, Type, Verifier};

use super::{Allocate, DATA, DataTransfer, Kernel, RegisterKernel};
use crate::check::{fail, require};
use crate::{arith, fir, gpu, llvm};

fn operand_type(ir: &Ir, op: Op, name: &str) -> Option<Type> {
    op.named_operands(ir, name).first().map(|value| value.ty(ir))
}

/// `cuf.alloc` and `cuf.free`.
pub fn local_variable(ir: &Ir, op: Op) -> Result {
    let is = |case| DATA.holds(op.attr(ir, "data_attr"), case);
    require! { ir, op, !is("constant"),
        "expect device, managed, pinned or unified cuda attribute",
        "a CONSTANT variable is static, so it is never allocated or freed"
    }
    Ok(())
}

pub fn stream(ir: &Ir, op: Op) -> Result {
    let Some(held) = operand_type(ir, op, "stream").and_then(Type::pointee) else { return Ok(()) };
    require! { ir, op, held.int_width() == Some(64),
        "stream is expected to be an i64 reference",
        "it points to {held:#}, but a stream is an INTEGER(KIND=cuda_stream_kind)"
    }
    Ok(())
}

/// `cuf.allocate` and `cuf.deallocate`.
pub fn allocation(ir: &Ir, op: Op) -> Result {
    let operand = |name| operand_type(ir, op, name);
    require! { ir, op, operand("pinned").is_none() || operand("stream").is_none(),
        "pinned and stream cannot appears at the same time",
        "PINNED= is for host memory, and STREAM= for device memory"
    }
    let (object, article) =
        (op.operand(ir, 0).ty(ir), if op.is::<Allocate>(ir) { "a " } else { "" });
    require! { ir, op, object.is_box_address(),
        "expect box to be a reference to {article}class or box type value",
        "it is {object:#}; the statement changes the descriptor of an ALLOCATABLE or POINTER"
    }
    if let Some(source) = operand("source") {
        require! { ir, op, source.has_descriptor(),
            "expect source to be a reference to/or a class or box type value",
            "it is {source:#}; SOURCE= is passed by descriptor"
        }
    }
    if let Some(message) = operand("errmsg") {
        require! { ir, op, message.has_descriptor() && !message.unwrap_ref().is_class(),
            "expect errmsg to be a reference to/or a box type value",
            "it is {message:#}; ERRMSG= is a CHARACTER variable, passed by descriptor"
        }
        require! { ir, op, op.attr(ir, "hasStat").is_some(),
            "expect stat attribute when errmsg is provided",
            "without STAT=, a failure stops the program, and ERRMSG= is never set"
        }
    }
    stream(ir, op)
}

pub fn data_transfer(ir: &Ir, op: DataTransfer) -> Result {
    let (from, to) = (op.source(ir).ty(ir), op.destination(ir).ty(ir));
    require! { ir, op, op.shape(ir).is_none() || from.is_ref() || to.is_ref(),
        "shape can only be specified on data transfer with references",
        "the sides are {from:#} and {to:#}; a descriptor carries its own shape"
    }
    let is_constant = || op.source(ir).defined_by::<arith::Constant>(ir).is_some();
    require! { ir, op, from.is_ref() || from.is_any_box() || from.is_trivial() && is_constant(),
        "expect src and dst to be references or descriptors or src to be a constant: '{from}' - '{to}'",
        "a transfer copies memory, so a computed value must be stored first"
    }
    Ok(())
}

pub fn kernel(ir: &Ir, op: Kernel) -> Result {
    let [lower, upper, step] = [op.lower(ir), op.upper(ir), op.step(ir)].map(<[_]>::len);
    require! { ir, op, lower == upper && lower == step,
        "expect same number of values in lowerbound, upperbound and step",
        "found {lower}, {upper} and {step}; each loop of the nest has one of each"
    }
    let operations = op.reduce_attrs(ir).and_then(Attr::as_array).unwrap_or_default();
    require! { ir, op, operations.len() == op.reduced(ir).len(),
        "expect same number of values in reduce operands and reduce attributes",
        "found {} variables and {} operations; REDUCE pairs them", op.reduced(ir).len(), operations.len()
    }
    for &operation in operations {
        require! { ir, op, fir::REDUCTION.read(operation).is_some(),
            "expect reduce attributes to be ReduceAttr",
            "found {operation:#}; an operation is written as #fir.reduce_attr<add> is"
        }
    }
    stream(ir, *op)
}

pub fn register_kernel(v: &Verifier, op: RegisterKernel) -> Result {
    let path = op.name(v).as_symbol_path().unwrap_or_default();
    require! { v, op, path.first() != path.last(),
        "expect a module and a kernel name", "a kernel is named as in @cuda_device_mod::@kernel"
    }
    let Some((ir, module)) = v.lookup(op, Attr::symbol(path[0])) else {
        fail!(v, op, "gpu module not found", "nothing is named @{}", path[0]);
    };
    if module.def(ir).name == "gpu.binary" {
        return Ok(());
    }
    require! { v, op, module.is::<gpu::Module>(ir),
        "gpu module not found", "@{} is a '{}'", path[0], module.def(ir).name
    }
    let found = v.lookup(op, op.name(v)).map(|(_, func)| func);
    let Some(func) = found.filter(|func| func.is::<gpu::Func>(ir) || func.is::<llvm::Func>(ir))
    else {
        fail!(v, op, "device function not found", "no gpu.func or llvm.func is {}", op.name(v));
    };
    let kind = if func.is::<gpu::Func>(ir) { "kernel gpu.func" } else { "gpu.kernel llvm.func" };
    require! { v, op, func.attr(ir, gpu::KERNEL).is_some(),
        "only {kind} can be registered",
        "the host launches only ATTRIBUTES(GLOBAL) subroutines"
    }
    Ok(())
}
