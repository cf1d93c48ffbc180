//! Calls: of device procedures, of CUDA's maths, and of our library in place of Flang's runtime.

use firlab_abi::runtime::PREFIX;
use firlab_dialects::llvm;
use firlab_ir::{Attr, FloatKind, Op, Result, Value};

use super::body::Body;
use super::expression::Expression;
use super::types::integer;
use super::{is_defined, is_kernel, library, refuse};

/// The C library's functions of reals that the device has, each also with an `f` after it.
const MATHS: &str = "\
    acos acosh asin asinh atan atan2 atanh cbrt ceil copysign cos cosh erf erfc exp exp10 exp2 expm1 \
    fabs fdim floor fma fmax fmin fmod frexp hypot j0 j1 jn ldexp lgamma llrint llround log log10 \
    log1p log2 logb lrint lround nearbyint nextafter pow remainder rint round scalbn sin sinh sqrt \
    tan tanh tgamma trunc y0 y1 yn";

/// LLVM's intrinsics that C has under another name.
const RENAMED: [(&str, &str); 6] = [
    ("frem", "fmod"),
    ("fmuladd", "fma"),
    ("maxnum", "fmax"),
    ("minnum", "fmin"),
    ("roundeven", "rint"),
    ("powi", "pow"),
];

/// Those that the library has.
const BY_LIBRARY: [(&str, &str); 17] = [
    ("abs", "Magnitude"),
    ("bitreverse", "ReverseBits"),
    ("ctlz", "LeadingZeros"),
    ("ctpop", "CountOnes"),
    ("cttz", "TrailingZeros"),
    ("fshl", "FunnelLeft"),
    ("fshr", "FunnelRight"),
    ("is.fpclass", "IsOfClass"),
    ("maximum", "Maximum"),
    ("memcpy", "MoveBytes"),
    ("memmove", "MoveBytes"),
    ("memset", "SetBytes"),
    ("minimum", "Minimum"),
    ("smax", "Maximum"),
    ("smin", "Minimum"),
    ("umax", "UnsignedMaximum"),
    ("umin", "UnsignedMinimum"),
];

pub fn is_c_function(name: &str) -> bool {
    let is_listed = |name| MATHS.split(' ').any(|it| it == name);
    is_listed(name)
        || name.strip_suffix('f').is_some_and(is_listed)
        || matches!(name, "malloc" | "free")
}

/// The kinds that an entry's name may end with, once or twice, and their types.
const KINDS: [(&str, &str); 6] = [
    ("Integer1", "<signed char>"),
    ("Integer2", "<short>"),
    ("Integer4", "<int>"),
    ("Integer8", "<I64>"),
    ("Real4", "<float>"),
    ("Real8", "<double>"),
];

/// What the library has for a function that Flang's code calls: a name, and a template's argument.
fn in_library(symbol: &str) -> Option<(&'static str, &'static str)> {
    let name = match (symbol, symbol.strip_prefix(PREFIX)) {
        ("memcpy" | "memmove", _) => "MoveBytes",
        ("memset", _) => "SetBytes",
        (_, Some(entry)) => entry.strip_prefix("io").unwrap_or(entry),
        _ if symbol.starts_with(|it: char| it.is_ascii_uppercase()) => return None,
        _ => symbol,
    };
    let generic = |(kind, ty)| {
        let family = name.strip_suffix(kind)?;
        Some((library::find(family.strip_suffix(kind).unwrap_or(family))?, ty))
    };
    library::find(name).map(|name| (name, "")).or_else(|| KINDS.into_iter().find_map(generic))
}

impl Body<'_, '_> {
    fn arguments(&mut self, values: &[Value]) -> Vec<Expression> {
        values.iter().map(|&value| self.exact(value)).collect()
    }

    pub fn support_call(
        &mut self,
        name: &'static str,
        types: &str,
        values: &[Value],
    ) -> Expression {
        self.w.needed.insert(name);
        Expression::call(&format!("{name}{types}"), &self.arguments(values))
    }

    pub fn intrinsic(&mut self, op: Op, name: &str) -> Result<Expression> {
        let (ir, operands) = (self.ir, op.operands(self.ir));
        let is_integer_power = name == "powi";
        let name = RENAMED.iter().find(|row| row.0 == name).map_or(name, |row| row.1);
        let unknown = || refuse(ir, op, format_args!("LLVM's intrinsic '{}'", name.escape_debug()));
        let Some(&first) = operands.first() else {
            return match name {
                "trap" | "debugtrap" => Ok(Expression::atom("__trap()")),
                _ => Err(unknown()),
            };
        };
        if let Some(&(_, function)) = BY_LIBRARY.iter().find(|row| row.0 == name) {
            let mut types = vec![self.w.ty(op, first.ty(ir))?];
            types.extend(op.attr(ir, "bit").and_then(Attr::as_int).map(|bits| bits.to_string()));
            let types = if name.starts_with("mem") {
                String::new()
            } else {
                format!("<{}>", types.join(", "))
            };
            return Ok(self.support_call(function, &types, &operands[..operands.len().min(3)]));
        } else if !is_c_function(name) || name == "frexp" {
            return Err(unknown());
        } else if is_integer_power {
            return Ok(self.support_call("Power", "", operands));
        }
        let suffix = if first.ty(ir).as_float() == Some(FloatKind::F32) { "f" } else { "" };
        Ok(Expression::call(&format!("{name}{suffix}"), &self.arguments(operands)))
    }

    /// The one intrinsic that Flang calls by name: a real as the nearest integer of a type towards 0.
    pub fn saturate(&mut self, op: Op) -> Result<Expression> {
        let (ir, operands) = (self.ir, op.operands(self.ir));
        let name = op.attr(ir, "intrin").and_then(Attr::as_str).unwrap_or_default();
        let width = op.results(ir).next().and_then(|result| result.ty(ir).int_width());
        let is_unsigned = name.starts_with("llvm.fptoui.sat");
        match width.filter(|&width| width <= 64).and_then(|width| integer(width, is_unsigned)) {
            Some(ty) if is_unsigned || name.starts_with("llvm.fptosi.sat") => {
                Ok(self.support_call("Truncate", &format!("<{ty}>"), operands))
            }
            _ => Err(refuse(ir, op, format_args!("a call of '{}'", name.escape_debug()))),
        }
    }

    pub fn call(&mut self, op: Op) -> Result<Expression> {
        let (ir, call) = (self.ir, op.cast::<llvm::Call>(self.ir).expect("its name says so"));
        let (values, result) = (call.arguments(ir), op.results(ir).next().map(|it| it.ty(ir)));
        let result = result.map_or(Ok("void".into()), |ty| self.w.ty(op, ty))?;
        let inputs = values.iter().map(|value| self.w.ty(op, value.ty(ir)));
        let inputs = inputs.collect::<Result<Vec<_>>>()?.join(", ");
        if let Some(target) = call.target(ir) {
            self.w.indirect_call.get_or_insert(op);
            let function = self.get(target).cast(&format!("{result} (*)({inputs})"));
            return Ok(Expression::call(&format!("({})", function.text), &self.arguments(values)));
        }
        let symbol = op.attr(ir, "callee").and_then(Attr::as_symbol).unwrap_or_default();
        // Flang also calls LLVM's intrinsics by names such as `llvm.lround.i32.f32`.
        if let Some(name) = symbol.strip_prefix("llvm.").and_then(|name| name.split('.').next()) {
            return self.intrinsic(op, name);
        }
        let name = match self.w.symbols.get(symbol).map(|(_, callee)| callee) {
            Some(callee) if is_defined(ir, callee) && !is_kernel(ir, callee) => {
                self.w.has_dynamic_stack |= op.parent(ir) == Some(callee);
                self.w.need(callee)
            }
            _ if let Some((name, ty)) = in_library(symbol) => {
                return Ok(self.support_call(name, ty, values));
            }
            _ if is_c_function(symbol) && !symbol.starts_with("frexp") => symbol.into(),
            _ if let Some(name) = library::of_libdevice(symbol) => {
                let declaration = format!("extern \"C\" __device__ {result} {name}({inputs});\n");
                if !self.w.types.definitions.contains(&declaration) {
                    self.w.types.definitions += &declaration;
                }
                name
            }
            _ => {
                let error = refuse(ir, op, format_args!("a call of '{}'", symbol.escape_debug()));
                return Err(error.note("the device has no such function"));
            }
        };
        Ok(Expression::call(&name, &self.arguments(values)))
    }
}
