//! Starting a kernel from the host.

use firlab_ir::{Ir, Op, Parsed, Parser, Printer, Result, Syntax, Type, TypeKind, TypeRule, Value};
use firlab_ir::{Verifier, ops};

use super::{Func, KERNEL, Module};
use crate::rules::*;
use crate::syntax::parse_operand;

const TOKEN_TYPE: TypeKind = TypeKind::Opaque("!gpu.async.token");
const TOKEN: TypeRule = TypeRule::new("async token type", |ty| *ty.kind() == TOKEN_TYPE);
const SIZE: TypeRule =
    TypeRule::new("index or 32-bit signless integer or 64-bit signless integer", |ty| {
        [Type::INDEX, Type::I32, Type::I64].contains(&ty)
    });

ops! { OPS;
    /// Runs a kernel on a grid of blocks of threads.
    LaunchFunc = "gpu.launch_func" {
        operands {
            dependencies: many(TOKEN), grid_x: one(SIZE), grid_y: one(SIZE), grid_z: one(SIZE),
            block_x: one(SIZE), block_y: one(SIZE), block_z: one(SIZE),
            cluster_x: opt(SIZE), cluster_y: opt(SIZE), cluster_z: opt(SIZE),
            shared_bytes: opt(I32), arguments: many(ANY), stream: opt(ANY),
        }
        results { token: opt(TOKEN) }
        attrs { kernel: one(SYMBOL) }
        format: "custom<order> (`<` $stream^ `:` type($stream) `>`)? $kernel \
                 (`clusters` `in` ` ` `(` $cluster_x^ `,` $cluster_y `,` $cluster_z `)`)? \
                 `blocks` `in` ` ` `(` $grid_x `,` $grid_y `,` $grid_z `)` \
                 `threads` `in` ` ` `(` $block_x `,` $block_y `,` $block_z `)` custom<size> \
                 (`dynamic_shared_memory_size` $shared_bytes^)? custom<arguments> attr-dict",
        syntax: [
            Syntax { name: "order", parse: parse_order, print: print_order, attrs: &[] },
            Syntax { name: "size", parse: parse_size_type, print: print_size_type, attrs: &[] },
            Syntax { name: "arguments", parse: parse_arguments, print: print_arguments, attrs: &[] },
        ],
        same_type: ["grid_x", "grid_y", "grid_z", "block_x", "block_y", "block_z"],
        verify: verify_launch,
        verify_symbols: verify_kernel,
    }
}

impl LaunchFunc {
    /// How many blocks the grid has along each axis.
    pub fn grid(self, ir: &Ir) -> [Value; 3] {
        [self.grid_x(ir), self.grid_y(ir), self.grid_z(ir)]
    }

    /// How many threads a block has along each axis.
    pub fn threads(self, ir: &Ir) -> [Value; 3] {
        [self.block_x(ir), self.block_y(ir), self.block_z(ir)]
    }
}

/// `async [%a, %b]`: whether it gives a token, and the tokens that it waits for.
fn parse_order(p: &mut Parser, state: &mut Parsed) -> Result {
    let token = Type::new(TOKEN_TYPE);
    if p.eat("async") {
        state.parts.results.push(token);
    }
    if p.sees("[") {
        p.list("[]", " in operand list", |p| parse_operand(p, state, "dependencies"))?;
    }
    state.set_type("dependencies", token);
    Ok(())
}

fn print_order(p: &mut Printer, op: Op) {
    let (is_async, dependencies) =
        (LaunchFunc(op).token(p.ir).is_some(), LaunchFunc(op).dependencies(p.ir));
    p.text(if is_async { "async" } else { "" });
    if !dependencies.is_empty() {
        p.text(if is_async { " [" } else { "[" }).values(dependencies).text("]");
    }
}

fn parse_size_type(p: &mut Parser, state: &mut Parsed) -> Result {
    let ty = if p.eat(":") { p.ty()? } else { Type::INDEX };
    ["grid_x", "cluster_x", "cluster_y", "cluster_z"]
        .iter()
        .for_each(|group| state.set_type(group, ty));
    Ok(())
}

fn print_size_type(p: &mut Printer, op: Op) {
    let ty = LaunchFunc(op).grid_x(p.ir).ty(p.ir);
    if ty != Type::INDEX {
        p.write(": ").ty(ty);
    }
}

fn parse_arguments(p: &mut Parser, state: &mut Parsed) -> Result {
    if !p.eat("args") {
        return Ok(());
    }
    p.list("()", " in argument list", |p| {
        let (operand, ty) = (p.operand()?, p.colon_type()?);
        state.group("arguments").push(operand, ty);
        Ok(())
    })
}

fn print_arguments(p: &mut Printer, op: Op) {
    let arguments = LaunchFunc(op).arguments(p.ir);
    for (position, &argument) in arguments.iter().enumerate() {
        p.text(if position == 0 { "args(" } else { ", " }).typed_values(&[argument]);
    }
    p.text(if arguments.is_empty() { "" } else { ")" });
}

fn verify_launch(v: &Verifier, op: LaunchFunc) -> Result {
    let marked = match op.enclosing::<crate::builtin::Module>(v) {
        Some(module) => module.attr(v, "gpu.container_module"),
        None => v.module.attr("gpu.container_module"),
    };
    let cluster =
        [op.cluster_x(v), op.cluster_y(v), op.cluster_z(v)].map(|size| size.map(|size| size.ty(v)));
    if marked.is_none() {
        return Err(op.error(
            v,
            "expected the closest surrounding module to have the 'gpu.container_module' attribute",
        ));
    } else if cluster != [cluster[0]; 3] {
        return Err(op.error(v, "expects types of the cluster dimensions must be the same"));
    }
    Ok(())
}

fn verify_kernel(v: &Verifier, op: LaunchFunc) -> Result {
    let kernel = op.kernel(v);
    let holder = kernel.as_symbol_path().and_then(<[_]>::first).copied().unwrap_or_default();
    match v.lookup(op, firlab_ir::Attr::symbol(holder)) {
        None => return Err(op.error(v, format_args!("kernel container '{holder}' is undefined"))),
        Some((ir, found)) if found.def(ir).name == "gpu.binary" => return Ok(()),
        Some((ir, found)) if !found.is::<Module>(ir) => {
            return Err(op.error(v, format_args!("kernel module '{holder}' is undefined")));
        }
        Some(_) => {}
    }
    let Some((ir, found)) = v.lookup(op, kernel) else {
        return Err(op.error(v, format_args!("kernel function '{kernel}' is undefined")));
    };
    if found.attr(ir, KERNEL).is_none() {
        return Err(op.error(v, "kernel function is missing the 'gpu.kernel' attribute"));
    }
    let Some((wanted, _)) = found.cast::<Func>(ir).map(|func| func.signature(ir)) else {
        return Ok(());
    };
    let given = op.arguments(v);
    if given.len() != wanted.len() {
        return Err(op.error(
            v,
            format_args!("got {} kernel operands but expected {}", given.len(), wanted.len()),
        ));
    }
    match given.iter().zip(wanted).position(|(value, &ty)| value.ty(v) != ty) {
        Some(number) => {
            Err(op.error(v, format_args!("type of function argument {number} does not match")))
        }
        None => Ok(()),
    }
}
