//! What threads know of themselves and do together: registers, barriers, votes and atomics.

use firlab_dialects::{llvm, nvvm};
use firlab_ir::{EnumDef, Op, Result, Type};

use super::body::Body;
use super::expression::Expression;
use super::refuse;
use super::types::integer;

const REGISTERS: [(&str, &str); 6] = [
    ("tid", "threadIdx"),
    ("ntid", "blockDim"),
    ("ctaid", "blockIdx"),
    ("nctaid", "gridDim"),
    ("cluster.ctaid", "__clusterRelativeBlockIdx()"),
    ("cluster.nctaid", "__clusterDim()"),
];

const OTHER_REGISTERS: [(&str, &str); 7] = [
    ("warpsize", "warpSize"),
    ("laneid", "LaneId()"),
    ("cluster.ctarank", "__clusterRelativeBlockRank()"),
    ("cluster.nctarank", "__clusterSizeInBlocks()"),
    ("clock", "(int)clock64()"),
    ("clock64", "clock64()"),
    ("globaltimer", "GlobalTimer()"),
];

/// Each atomic operation that CUDA has, and whether its operands are unsigned, where 32 bits wide
/// and where 64.
const ATOMICS: [(&str, &str, [bool; 2]); 12] = [
    ("add", "atomicAdd", [false, true]),
    ("fadd", "atomicAdd", [false; 2]),
    ("xchg", "atomicExch", [false, true]),
    ("_and", "atomicAnd", [false, true]),
    ("_or", "atomicOr", [false, true]),
    ("_xor", "atomicXor", [false, true]),
    ("max", "atomicMax", [false; 2]),
    ("min", "atomicMin", [false; 2]),
    ("umax", "atomicMax", [true; 2]),
    ("umin", "atomicMin", [true; 2]),
    ("uinc_wrap", "atomicInc", [true; 2]),
    ("udec_wrap", "atomicDec", [true; 2]),
];

const FENCE: &str = "__threadfence();";

impl Body<'_, '_> {
    fn unknown(&self, op: Op) -> firlab_ir::Diagnostic {
        refuse(self.ir, op, format_args!("`{}`", op.def(self.ir).name))
    }

    pub fn register(&mut self, op: Op) -> Result<Expression> {
        let name = op.def(self.ir).name.strip_prefix("nvvm.read.ptx.sreg.").unwrap_or_default();
        if let Some(&(_, text)) = OTHER_REGISTERS.iter().find(|row| row.0 == name) {
            self.w.needed.extend(super::library::find(text.trim_end_matches("()")));
            return Ok(Expression::atom(text).unsigned(name.starts_with("cluster")));
        }
        let (name, axis) = name.rsplit_once('.').unwrap_or_default();
        let (_, variable) =
            REGISTERS.iter().find(|row| row.0 == name).ok_or_else(|| self.unknown(op))?;
        Ok(Expression::atom(format!("{variable}.{axis}")).unsigned(true))
    }

    /// An op of the nvvm dialect that has an effect.
    pub fn cooperate(&mut self, op: Op) -> Result {
        let (ir, name) = (self.ir, op.def(self.ir).name);
        let case = |key, all: &EnumDef| op.attr(ir, key).and_then(|it| all.case(all.read(it)?));
        let mut operands = Vec::from_iter(op.operands(ir).iter().map(|&it| self.exact(it)));
        let is_plain = op.cast::<nvvm::Barrier>(ir).is_some_and(|it| it.id(ir).is_none());
        let function = match name {
            "nvvm.barrier0" | "gpu.barrier" => "__syncthreads".into(),
            "nvvm.barrier" if is_plain => match case("reductionOp", &nvvm::REDUCTIONS) {
                Some(how) => format!("__syncthreads_{}", how.replace("popc", "count")),
                None => "__syncthreads".into(),
            },
            "nvvm.bar.warp.sync" => "__syncwarp".into(),
            "nvvm.memory.barrier" => match case("scope", &nvvm::SCOPES) {
                Some("cta") => "__threadfence_block".into(),
                Some("sys") => "__threadfence_system".into(),
                _ => "__threadfence".into(),
            },
            "nvvm.vote.sync" => format!("__{}_sync", case("kind", &nvvm::VOTES).unwrap_or("any")),
            "nvvm.match.sync" if case("kind", &nvvm::MATCHES) == Some("any") => {
                "__match_any_sync".into()
            }
            "nvvm.match.sync" => {
                let (result, agree) = (
                    self.result_variable(op, op.result(ir))?,
                    self.variable(op, Type::I32, "agree")?,
                );
                operands.push(Expression::atom(&agree).prefixed("&"));
                let call = Expression::call("__match_all_sync", &operands).text;
                return self
                    .statement(op, &format!("{result}.f1 = {call}; {result}.f2 = {agree};"));
            }
            "nvvm.shfl.sync" if op.attr(ir, "return_value_and_is_valid").is_none() => {
                // Its last operand holds 32 less the width of a segment, above 8 other bits.
                let segment = operands[3].binary(">>", &Expression::int(8, 32));
                operands[3] = Expression::int(32, 32).binary("-", &segment);
                let kind = case("kind", &nvvm::SHUFFLES).unwrap_or("idx");
                format!("__shfl_{kind}_sync").replace("bfly", "xor").replace("_idx", "")
            }
            _ => return self.register(op).and_then(|value| self.effect(op, &value)),
        };
        self.effect(op, &Expression::call(&function, &operands))
    }

    /// CUDA's atomics order nothing. Those that locks are made of get the fence that the IR asks for.
    pub fn atomic(&mut self, op: Op) -> Result {
        let name = op
            .attr(self.ir, "bin_op")
            .map_or("", |it| llvm::case_name(&llvm::ATOMIC_OPERATIONS, it));
        let call = self.atomic_call(op, name)?;
        self.effect(op, &call)?;
        if name == "xchg" { self.statement(op, FENCE) } else { Ok(()) }
    }

    fn atomic_call(&mut self, op: Op, name: &str) -> Result<Expression> {
        let (ir, operands) = (self.ir, op.operands(self.ir));
        let (ty, address, value) =
            (operands[1].ty(ir), self.get(operands[0]), self.exact(operands[1]));
        let (name, value) = match (name, ty.int_width()) {
            ("sub", Some(width)) => ("add", value.signed_as(width, true).prefixed("-")),
            ("fsub", _) if ty.lane() == ty => ("fadd", value.prefixed("-")),
            _ => (name, value),
        };
        let own = match name {
            "fadd" if ty.lane() != ty => Some("AtomicAddEach"),
            "fmax" | "fmaximum" => Some("AtomicMaximum"),
            "fmin" | "fminimum" => Some("AtomicMinimum"),
            "xchg" if ty.as_float().is_some() => Some("AtomicSwap"),
            _ => None,
        };
        if let Some(function) = own {
            self.w.needed.insert(function);
            return Ok(Expression::call(function, &[self.typed(op, &address, ty)?, value]));
        }
        let row = ATOMICS
            .iter()
            .find(|row| row.0 == name)
            .filter(|_| ty.int_width().is_none_or(|it| it == 32 || it == 64));
        let &(_, function, signs) =
            row.ok_or_else(|| refuse(ir, op, format_args!("an atomic `{name}` of {ty:#}")))?;
        let name = match ty
            .int_width()
            .and_then(|width| integer(width, signs[usize::from(width == 64)]))
        {
            Some(name) => name.into(),
            None => self.w.ty(op, ty)?,
        };
        Ok(Expression::call(function, &[address.cast(&(name.clone() + "*")), value.cast(&name)]))
    }

    pub fn compare_and_swap(&mut self, op: Op) -> Result {
        let (ir, operands) = (self.ir, op.operands(self.ir));
        let ty = operands[1].ty(ir);
        let width = ty.int_width().filter(|width| [16, 32, 64].contains(width));
        let name = width.and_then(|width| integer(width, true)).ok_or_else(|| self.unknown(op))?;
        let [address, expected, value] = [0, 1, 2].map(|at| self.get(operands[at]));
        let (result, held) =
            (self.result_variable(op, op.result(ir))?, self.variable(op, ty, "expected")?);
        let arguments = [
            address.cast(&format!("{name}*")),
            Expression::atom(&held).cast(name),
            value.cast(name),
        ];
        let call = Expression::call("atomicCAS", &arguments).text;
        let (old, expected) = (format!("{result}.f1"), expected.text);
        self.statement(
            op,
            &format!("{held} = {expected}; {old} = {call}; {result}.f2 = {old} == {held}; {FENCE}"),
        )
    }
}
