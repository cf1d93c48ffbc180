//! The ops that compute a value, and those that touch memory.

use firlab_dialects::llvm::{self, GepIndex};
use firlab_ir::{Attr, Op, Result, Type};

use super::body::Body;
use super::expression::{Binding, Expression};
use super::refuse;
use super::types::{integer, selector};
use crate::text::constants::Constants;
use crate::text::folding::Folder;
use crate::text::types::{member_count, member_type};

/// Each op on two integers, its operator, and whether it takes them as unsigned, if that matters.
const INTEGER_OPS: [(&str, &str, Option<bool>); 13] = [
    ("add", "+", None),
    ("sub", "-", None),
    ("mul", "*", None),
    ("and", "&", None),
    ("or", "|", None),
    ("xor", "^", None),
    ("sdiv", "/", Some(false)),
    ("srem", "%", Some(false)),
    ("ashr", ">>", Some(false)),
    ("udiv", "/", Some(true)),
    ("urem", "%", Some(true)),
    ("lshr", ">>", Some(true)),
    ("shl", "<<", Some(true)),
];

const FLOAT_OPS: [(&str, &str); 4] = [("fadd", "+"), ("fsub", "-"), ("fmul", "*"), ("fdiv", "/")];

fn comparison(relation: &str) -> Option<&'static str> {
    let all = [("eq", "=="), ("ne", "!="), ("lt", "<"), ("le", "<="), ("gt", ">"), ("ge", ">=")];
    all.iter().find(|(name, _)| relation.ends_with(name)).map(|row| row.1)
}

impl Body<'_, '_> {
    /// The value of an op without an effect, unless statements have been written for it.
    pub fn compute(&mut self, op: Op) -> Result<Option<Expression>> {
        let (ir, ty) = (self.ir, op.result(self.ir).ty(self.ir));
        let (full, operands) = (op.def(ir).name, op.operands(ir));
        let Some(name) = full.strip_prefix("llvm.") else { return self.register(op).map(Some) };
        let is_moved = matches!(name, "load" | "bitcast" | "select" | "insertelement" | "freeze");
        if ty.lane() != ty && !operands.is_empty() && !is_moved && !name.ends_with("value") {
            return Err(refuse(ir, op, format_args!("`{full}` of vectors")));
        }
        let type_name = self.w.ty(op, ty)?;
        Ok(Some(match name {
            _ if operands.is_empty() => {
                let (target, mut constants) = (&self.w.target, Constants::default());
                let folded =
                    Folder { ir, target, constants: &mut constants, known: |_| None }.fold(op);
                let folded = folded.ok_or_else(|| refuse(ir, op, format_args!("this `{full}`")))?;
                let value = self.w.constant(op, &mut constants, folded, ty)?;
                if member_count(ty).is_some() {
                    Expression::atom(type_name + &value.text)
                } else {
                    value
                }
            }
            _ if let Some(&(_, operator, sign)) = INTEGER_OPS.iter().find(|row| row.0 == name) => {
                self.arithmetic(op, operator, sign)
            }
            _ if let Some(&(_, operator)) = FLOAT_OPS.iter().find(|row| row.0 == name) => {
                self.get(operands[0]).binary(operator, &self.get(operands[1]))
            }
            "fneg" => self.get(operands[0]).prefixed("-"),
            "icmp" | "fcmp" => self.compare(op),
            "select" => {
                let [test, yes, no] = [0, 1, 2].map(|at| self.exact(operands[at]));
                let [yes, no] =
                    [yes, no].map(|it| if ty == Type::LLVM_PTR { it.cast("void*") } else { it });
                let [test, yes, no] = [test, yes, no].map(|it| it.within(Binding::Comparison));
                Expression::new(format!("{test} ? {yes} : {no}"), Binding::Choice)
            }
            "freeze" | "addrspacecast" => self.get(operands[0]),
            "bitcast" if ty == operands[0].ty(ir) => self.get(operands[0]),
            "bitcast" => {
                let from = self.w.ty(op, operands[0].ty(ir))?;
                self.support_call("BitCast", &format!("<{type_name}, {from}>"), operands)
            }
            "sext" | "zext" | "sitofp" | "uitofp" | "inttoptr" | "trunc" | "fpext" | "fptrunc"
            | "fptosi" | "fptoui" | "ptrtoint" => self.convert(op, name, &type_name),
            "alloca" => self.reserve(op)?,
            "getelementptr" => self.step(op)?,
            "load" => {
                let address = self.get(operands[0]);
                self.place(op, &address, ty)?
            }
            "extractvalue" | "extractelement" => {
                let member = self.member(op);
                self.get(operands[0]).suffixed(&member)
            }
            "insertvalue" | "insertelement" => return self.insert(op).map(|()| None),
            _ => self.intrinsic(op, name.strip_prefix("intr.").unwrap_or(name))?,
        }))
    }

    /// Writes an op that has an effect.
    pub fn perform(&mut self, op: Op) -> Result {
        let (ir, operands) = (self.ir, op.operands(self.ir));
        let is_volatile = op.attr(ir, "volatile_").is_some();
        let expression = match op.def(ir).name {
            name @ ("llvm.load" | "llvm.store") => {
                let stored = (name == "llvm.store").then(|| operands[0]);
                let ty = stored.unwrap_or_else(|| op.result(ir)).ty(ir);
                let address = self.get(operands[operands.len() - 1]);
                let place = match is_volatile && member_count(ty).is_none() {
                    true => address.cast(&(self.w.ty(op, ty)? + " volatile*")).prefixed("*"),
                    false => self.place(op, &address, ty)?,
                };
                match stored.map(|value| self.get(value).text) {
                    Some(value) if value == place.text => return Ok(()),
                    Some(value) => Expression::atom(format!("{} = {value}", place.text)),
                    None => place,
                }
            }
            "llvm.call" => self.call(op)?,
            "llvm.call_intrinsic" => self.saturate(op)?,
            "llvm.atomicrmw" => return self.atomic(op),
            "llvm.cmpxchg" => return self.compare_and_swap(op),
            "llvm.fence" => Expression::atom("__threadfence()"),
            "llvm.intr.stacksave" if self.has_alloca => {
                self.support_call("StackSave", "", operands)
            }
            "llvm.intr.stackrestore" if self.has_alloca => {
                self.support_call("StackRestore", "", operands)
            }
            "llvm.intr.stacksave" => Expression::atom("nullptr"),
            "llvm.intr.stackrestore" | "llvm.intr.assume" | "llvm.intr.prefetch" => return Ok(()),
            name if name.starts_with("llvm.intr.lifetime") || name.starts_with("llvm.intr.dbg") => {
                return Ok(());
            }
            name => match name.strip_prefix("llvm.intr.") {
                Some(name) => self.intrinsic(op, name)?,
                None => return self.cooperate(op),
            },
        };
        self.effect(op, &expression)
    }

    fn arithmetic(&mut self, op: Op, operator: &str, sign: Option<bool>) -> Expression {
        let (ir, operands) = (self.ir, op.operands(self.ir));
        let width = op.result(ir).ty(ir).int_width().unwrap_or(64);
        let (mut lhs, mut rhs) = (self.get(operands[0]), self.get(operands[1]));
        match (operator, lhs.known, rhs.known) {
            ("+" | "-", _, Some(0)) | ("*", _, Some(1)) | ("*", Some(0), _) => return lhs,
            ("+", Some(0), _) | ("*", Some(1), _) | ("*", _, Some(0)) => return rhs,
            ("^", _, Some(1 | -1)) if width == 1 => return lhs.prefixed("!"),
            _ => {}
        }
        let is_exact =
            op.attr(ir, "overflowFlags").and_then(Attr::as_int).is_some_and(|it| it & 1 == 1);
        let is_arithmetic = matches!(operator, "+" | "-" | "*");
        if let Some(is_unsigned) = sign.or((is_arithmetic && is_exact).then_some(false)) {
            lhs = lhs.signed_as(width, is_unsigned);
            rhs = if matches!(operator, "<<" | ">>") {
                rhs
            } else {
                rhs.signed_as(width, is_unsigned)
            };
        } else if is_arithmetic && width >= 32 && !lhs.is_unsigned && !rhs.is_unsigned {
            let side = if rhs.known.is_some_and(|known| known >= 0) { &mut rhs } else { &mut lhs };
            *side = side.signed_as(width, true);
        }
        let is_unsigned = lhs.is_unsigned || rhs.is_unsigned && !matches!(operator, "<<" | ">>");
        let result = lhs.binary(operator, &rhs);
        match width {
            32.. => result.unsigned(is_unsigned),
            1 if matches!(operator, "&" | "|" | "^") => result,
            _ => narrowed(&result, width),
        }
    }

    fn compare(&mut self, op: Op) -> Expression {
        let (ir, operands) = (self.ir, op.operands(self.ir));
        let (lhs, rhs) = (self.get(operands[0]), self.get(operands[1]));
        if let Some(op) = op.cast::<llvm::ICmp>(ir) {
            let (relation, width) = (op.relation(ir), operands[0].ty(ir).int_width());
            let [lhs, rhs] = [lhs, rhs].map(|side| match width {
                Some(_) if relation.len() == 2 => side,
                Some(width) => side.signed_as(width, relation.starts_with('u')),
                None => side.cast("U64"),
            });
            return lhs.binary(comparison(relation).unwrap_or("=="), &rhs);
        }
        let relation = op.cast::<llvm::FCmp>(ir).map_or("", |op| op.relation(ir));
        let opposite = |operator| lhs.binary(operator, &rhs).prefixed("!");
        let mut by_library = |name| {
            self.w.needed.insert(name);
            Expression::call(name, &[lhs.clone(), rhs.clone()])
        };
        match relation {
            "_true" | "_false" => Expression::int((relation == "_true").into(), 1),
            "ugt" => opposite("<="),
            "uge" => opposite("<"),
            "ult" => opposite(">="),
            "ule" => opposite(">"),
            "one" => by_library("Differ"),
            "ueq" => by_library("Differ").prefixed("!"),
            "uno" => by_library("Unordered"),
            "ord" => by_library("Unordered").prefixed("!"),
            _ => lhs.binary(comparison(relation).unwrap_or("=="), &rhs),
        }
    }

    fn convert(&mut self, op: Op, name: &str, to: &str) -> Expression {
        let (ir, operand) = (self.ir, op.operand(self.ir, 0));
        let (value, width) = (self.get(operand), operand.ty(ir).int_width().unwrap_or(64));
        let new_width = op.result(ir).ty(ir).int_width().unwrap_or(64);
        match name {
            "sext" if let Some(known) = value.known.filter(|_| width > 1) => {
                Expression::int(known, new_width)
            }
            "sext" | "sitofp" => value.signed_as(width, false).cast(to),
            "zext" | "uitofp" => value.signed_as(width, true).cast(to),
            "inttoptr" if width < 64 => value.signed_as(width, true).cast("U64").cast(to),
            "trunc" => narrowed(&value, new_width),
            "ptrtoint" if new_width < 64 => narrowed(&value.cast("U64"), new_width),
            "fptoui" => value.cast(integer(new_width, true).unwrap_or(to)).cast(to),
            _ => value.cast(to),
        }
    }

    fn reserve(&mut self, op: Op) -> Result<Expression> {
        let (ir, count) = (self.ir, op.operand(self.ir, 0));
        let ty = op.attr(ir, "elem_type").and_then(Attr::as_type).unwrap_or(Type::I8);
        let wish = op.attr(ir, "bindc_name").and_then(Attr::as_str).unwrap_or("temp");
        let (count, size) = (self.exact(count), self.w.layout(op, ty)?.size);
        let (name, ty) = match count.known {
            Some(1) if let Some(parameter) = self.copied_parameter(op, ty) => (parameter.text, ty),
            Some(1) => (self.variable(op, ty, wish)?, ty),
            Some(len) => {
                let all = firlab_ir::TypeKind::LlvmArray { len: len.max(0) as u64, element: ty };
                (self.variable(op, Type::new(all), wish)? + ".e[0]", ty)
            }
            None => {
                self.w.has_dynamic_stack = true;
                self.w.needed.insert("Alloca");
                let name = self.variable(op, Type::LLVM_PTR, wish)?;
                let bytes = count.binary("*", &Expression::int(size.into(), 64));
                self.statement(op, &format!("{name} = Alloca({});", bytes.text))?;
                return Ok(Expression::atom(name));
            }
        };
        Ok(Expression::address_of(Expression::atom(name), ty))
    }

    fn step(&mut self, op: Op) -> Result<Expression> {
        let (ir, gep) = (self.ir, op.cast::<llvm::Gep>(self.ir).expect("its name says so"));
        let (base, mut ty) = (self.get(gep.base(ir)), gep.element(ir));
        let mut indices = Vec::from_iter(gep.indices(ir).map(|index| match index {
            GepIndex::Constant(index) => Expression::int(index.into(), 32),
            GepIndex::Value(value) => self.exact(value),
        }))
        .into_iter();
        let Some(first) = indices.next() else { return Ok(base) };
        if first.known == Some(0) && indices.len() == 0 || self.w.layout(op, ty)?.size == 0 {
            return Ok(base);
        }
        let mut place = match first.known {
            Some(0) => self.place(op, &base, ty)?,
            _ => self.typed(op, &base, ty)?.suffixed(&format!("[{}]", first.subscript())),
        };
        for index in indices {
            let known = index.known.unwrap_or(0) as i64;
            place = match llvm::is_struct(ty) {
                true => place.suffixed(&selector(ty, known)),
                false => place.suffixed(&format!(".e[{}]", index.subscript())),
            };
            ty = member_type(ty, if llvm::is_struct(ty) { known as u64 } else { 0 });
            if self.w.layout(op, ty)?.size == 0 {
                return Err(refuse(ir, op, "a component of no size"));
            }
        }
        Ok(Expression::address_of(place, ty))
    }

    /// What follows an aggregate or a vector to name the member that an op takes or replaces.
    fn member(&mut self, op: Op) -> String {
        let (ir, operands) = (self.ir, op.operands(self.ir));
        let Some(path) = op.attr(ir, "position").and_then(Attr::as_dense_array) else {
            return format!(".e[{}]", self.exact(operands[operands.len() - 1]).subscript());
        };
        let mut ty = operands[0].ty(ir);
        String::from_iter(path.iter().map(|&index| {
            let inner = member_type(ty, index as u64);
            selector(std::mem::replace(&mut ty, inner), index)
        }))
    }

    /// A chain of insertions fills one variable.
    fn insert(&mut self, op: Op) -> Result {
        let (ir, whole) = (self.ir, op.operand(self.ir, 0));
        let (before, value, member) =
            (self.get(whole), self.get(op.operand(ir, 1)), self.member(op));
        let goes_on = whole.has_one_use(ir)
            && whole
                .defining_op(ir)
                .is_some_and(|it| it.def(ir) == op.def(ir) && it.block(ir) == op.block(ir));
        let name = if goes_on {
            self.alias(op.result(ir), before.clone());
            before.text
        } else {
            let name = self.result_variable(op, op.result(ir))?;
            self.write(op, &format!("{name} = {};", before.text));
            name
        };
        self.write(op, &format!("{name}{member} = {};", value.text));
        Ok(())
    }
}

/// An integer cut down to a width.
fn narrowed(value: &Expression, width: u32) -> Expression {
    let bit = value.binary("&", &Expression::int(1, 32));
    if width == 1 { &bit } else { value }.cast(integer(width, false).unwrap_or("int"))
}
