//! Values written back as the Fortran that they came from.

mod idioms;

use firlab_abi::{FirType, names};
use firlab_dialects::hlfir::Subscript;
use firlab_dialects::{arith, fir, hlfir};
use firlab_ir::{Arity, Attr, AttrKind, Ir, Op, Type, Value};

/// How many ops one text may draw on.
const BUDGET: u32 = 60;

/// How tightly a text binds: a sum, a product, or something that never needs parentheses.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Level {
    Relation,
    Sum,
    Product,
    Primary,
}

struct Writer<'a> {
    ir: &'a Ir,
    budget: u32,
}

/// A variable, designator or expression as Fortran text. What cannot be told is `…`.
pub fn fortran(ir: &Ir, value: Value) -> String {
    Writer { ir, budget: BUDGET }.text(value, Level::Relation)
}

/// The same, in parentheses if it could not stand as a factor.
pub(super) fn factor(ir: &Ir, value: Value) -> String {
    Writer { ir, budget: BUDGET }.text(value, Level::Primary)
}

fn operator(name: &str) -> Option<(&'static str, Level)> {
    Some(match name.split_once('.')?.1 {
        "addi" | "addf" | "addc" => ("+", Level::Sum),
        "subi" | "subf" | "subc" => ("-", Level::Sum),
        "muli" | "mulf" | "mulc" => ("*", Level::Product),
        "divsi" | "divf" | "divc" => ("/", Level::Product),
        "powf" | "fpowi" | "ipowi" => ("**", Level::Product),
        "andi" => (" .and. ", Level::Relation),
        "ori" => (" .or. ", Level::Relation),
        _ => return None,
    })
}

fn relation(predicate: &str) -> &'static str {
    let relations = [
        ("eq", " == "),
        ("ne", " /= "),
        ("lt", " < "),
        ("le", " <= "),
        ("gt", " > "),
        ("ge", " >= "),
    ];
    relations.iter().find(|(end, _)| predicate.ends_with(end)).map_or(" ? ", |&(_, text)| text)
}

/// A short string constant, whose symbol spells its bytes.
fn literal(ir: &Ir, symbol: &str, variable: Value) -> Option<String> {
    let (digits, (_, length)) =
        (symbol.strip_prefix("_QQclX")?, variable.ty(ir).element().as_char()?);
    let letter = |at| {
        Some(u8::from_str_radix(digits.get(at..at + 2)?, 16).ok()? as char)
            .filter(|&c| matches!(c, ' '..='_' | 'a'..='~'))
    };
    let text: String = (0..digits.len()).step_by(2).map(letter).collect::<Option<_>>()?;
    (length == Some(text.len() as i64)).then(|| format!("'{}'", text.replace('\'', "''")))
}

/// `n-1` for `n-2`, `+` and `1`; `0-n` for `1-n`, `-` and `1`.
fn with_one_offset(lhs: &str, sign: &str, rhs: &str) -> Option<String> {
    let offset = rhs.parse::<i64>().ok()?.checked_mul(if sign == "-" { -1 } else { 1 })?;
    let (first, rest) = lhs.split_at(lhs.find(['+', '-'])?);
    if let Ok(first) = first.parse::<i64>() {
        return Some(format!("{}{rest}", first.checked_add(offset)?));
    }
    let (rest, last) = lhs.split_at(lhs.rfind(['+', '-'])?);
    let sum = last.parse::<i64>().ok()?.checked_add(offset)?;
    let ends_a_term = rest.ends_with(|c: char| c.is_alphanumeric() || c == ')');
    ends_a_term.then(|| if sum == 0 { rest.into() } else { format!("{rest}{sum:+}") })
}

impl Writer<'_> {
    fn text(&mut self, value: Value, least: Level) -> String {
        let is_dummy = value.defining_op(self.ir).is_none_or(|op| op.is::<fir::UnboxChar>(self.ir));
        let value =
            is_dummy.then(|| idioms::declared_in(self.ir, value)).flatten().unwrap_or(value);
        let Some(op) = value.defining_op(self.ir).filter(|_| self.budget > 0) else {
            return "…".into();
        };
        self.budget -= 1;
        if let Some(text) = idioms::inlined(self.ir, op) {
            match op.def(self.ir).name {
                "hlfir.designate" => return self.text(op.operand(self.ir, 0), least),
                "arith.cmpi" if least > Level::Relation => return format!("({text})"),
                "arith.cmpi" | "fir.do_loop" | "hlfir.elemental" | "hlfir.eval_in_mem"
                | "hlfir.as_expr" => return text.into(),
                _ => {}
            }
        }
        let is_length = op.is::<fir::UnboxChar>(self.ir) && value.position(self.ir) == 1;
        if let Some(inner) = self.seen_through(op).filter(|_| !is_length) {
            return self.text(inner, least);
        } else if let Some((name, arguments)) = idioms::intrinsic(self.ir, op, value) {
            return format!("{name}({})", self.list(&arguments));
        }
        match self.spell(op, value) {
            (text, level) if level < least => format!("({text})"),
            (text, _) => text,
        }
    }

    /// The value that an op only passes on, as far as a reader of the Fortran is concerned.
    fn seen_through(&self, op: Op) -> Option<Value> {
        let ir = self.ir;
        if let Some(select) = op.cast::<arith::Select>(ir) {
            // An extent is clamped at zero.
            return Some(select.true_value(ir))
                .filter(|_| select.false_value(ir).constant_int(ir) == Some(0));
        } else if op.is::<hlfir::Elemental>(ir) || op.is::<hlfir::ExactlyOnce>(ir) {
            return op.regions(ir)[0].body(ir).last_op(ir)?.operands(ir).first().copied();
        } else if let Some(element) = op.cast::<hlfir::Designate>(ir) {
            let by_elemental = |index: &Value| self.is_elemental_index(*index);
            return Some(element.memref(ir)).filter(|_| {
                element.component(ir).is_none()
                    && element.indices(ir).first().is_some_and(by_elemental)
            });
        }
        let passes_on = [
            "arith.extui",
            "fir.convert",
            "fir.load",
            "fir.embox",
            "fir.rebox",
            "fir.box_addr",
            "fir.emboxchar",
            "fir.unboxchar",
            "fir.volatile_cast",
            "hlfir.as_expr",
            "hlfir.apply",
            "hlfir.associate",
            "hlfir.copy_in",
            "hlfir.set_length",
        ];
        op.operands(ir).first().copied().filter(|_| passes_on.contains(&op.def(ir).name))
    }

    /// Whether a subscript is an elemental's own index, perhaps shifted to the array's bounds.
    fn is_elemental_index(&self, index: Value) -> bool {
        let index =
            index.defined_by::<arith::AddI>(self.ir).map_or(index, |shifted| shifted.lhs(self.ir));
        let owner = index
            .block(self.ir)
            .and_then(|block| block.owner(self.ir))
            .filter(|_| index.defining_op(self.ir).is_none());
        owner.is_some_and(|op| {
            op.is::<hlfir::Elemental>(self.ir) || op.is::<hlfir::ElementalAddr>(self.ir)
        })
    }

    fn list(&mut self, values: &[Value]) -> String {
        Vec::from_iter(values.iter().map(|&value| self.text(value, Level::Relation))).join(", ")
    }

    /// The operands of an intrinsic, the optional ones with their keywords.
    fn arguments(&mut self, op: Op) -> String {
        let mut texts = Vec::new();
        for (position, slot) in op.def(self.ir).operands.iter().enumerate() {
            let keyword = if slot.arity == Arity::Optional {
                format!("{}=", slot.name)
            } else {
                String::new()
            };
            let given = op.operand_group(self.ir, position);
            texts.extend((!given.is_empty()).then(|| keyword + &self.list(given)));
        }
        // INDEX takes the string first, and its op the substring.
        if op.is::<hlfir::Index>(self.ir) {
            texts.swap(0, 1);
        }
        texts.join(", ")
    }

    fn infix(&mut self, op: Op, (sign, level): (&str, Level)) -> (String, Level) {
        let tighter = if level == Level::Sum {
            Level::Product
        } else if level == Level::Relation {
            Level::Sum
        } else {
            Level::Primary
        };
        let lhs = self.text(op.operand(self.ir, 0), level);
        let rhs = self.text(op.operand(self.ir, 1), tighter);
        // Extents are computed in ways that nobody would write.
        let negated = lhs.strip_prefix("(0-").and_then(|rest| rest.strip_suffix(')'));
        match (&*lhs, sign, &*rhs) {
            ("0", "+", _) => (rhs, level),
            (_, "+" | "-", _) if let Some(sum) = with_one_offset(&lhs, sign, &rhs) => (sum, level),
            (_, "+", _) if rhs.starts_with('-') => (lhs + &rhs, level),
            (_, "/", "-1") if let Some(name) = negated.filter(|it| !it.contains(['+', '-'])) => {
                (name.into(), if name.contains(['*', '/']) { level } else { Level::Primary })
            }
            _ => (lhs + sign + &rhs, level),
        }
    }

    fn spell(&mut self, op: Op, value: Value) -> (String, Level) {
        let (ir, name) = (self.ir, op.def(self.ir).name);
        let symbol =
            |key| op.attr(ir, key).and_then(|attr: Attr| attr.as_str().or(attr.as_symbol()));
        let text = match name {
            "arith.constant" => match op.attr(ir, "value").map(Attr::kind) {
                Some(&AttrKind::Int(value, ty)) if ty == Type::I1 => {
                    if value == 0 { ".false." } else { ".true." }.into()
                }
                Some(AttrKind::Int(value, _)) => value.to_string(),
                Some(AttrKind::Float(value)) => format!("{:?}", value.to_f64() as f32),
                _ => "…".into(),
            },
            "hlfir.declare" | "fir.declare" | "hlfir.forall_index" => {
                match symbol("uniq_name").or(symbol("name")) {
                    Some(made) if made.starts_with("_QQro") || made.contains("arrayctor") => {
                        "[…]".into()
                    }
                    Some(".tmp.func_result") => idioms::result_call(ir, op)
                        .map_or("…".into(), |result| self.text(result, Level::Primary)),
                    Some(".tmp.intrinsic_result" | ".tmp.expr_result") => {
                        idioms::held_by(ir, op).unwrap_or("…").into()
                    }
                    Some(made) if made.starts_with("_QQclX") => {
                        literal(ir, made, value).unwrap_or("'…'".into())
                    }
                    Some(made) if made.starts_with("_QQ") || made.starts_with('.') => "…".into(),
                    name => names::source_name(name.unwrap_or_default())
                        .trim_start_matches("__builtin_")
                        .into(),
                }
            }
            "hlfir.designate" => self.designator(op.cast(ir).expect("a designator")),
            "fir.box_dims" => {
                let dim = op
                    .operand(ir, 1)
                    .constant_int(ir)
                    .map_or("…".into(), |dim| (dim + 1).to_string());
                format!(
                    "{}({}, {dim})",
                    ["lbound", "size", "stride"][value.position(ir)],
                    self.list(&op.operands(ir)[..1])
                )
            }
            "fir.call" => format!(
                "{}({})",
                names::source_name(symbol("callee").unwrap_or("…")),
                self.list(idioms::written_arguments(ir, op))
            ),
            "hlfir.eval_in_mem" => {
                let call = op.regions(ir)[0]
                    .find::<fir::Call>(ir)
                    .pop()
                    .and_then(|call| call.results(ir).next());
                call.map_or("…".into(), |result| self.text(result, Level::Primary))
            }
            "hlfir.no_reassoc" | "fir.no_reassoc" => format!("({})", self.list(op.operands(ir))),
            "arith.negf" | "fir.negc" => {
                return (format!("-{}", self.text(op.operand(ir, 0), Level::Product)), Level::Sum);
            }
            "arith.cmpi" => {
                return self.infix(
                    op,
                    (
                        relation(op.cast::<arith::CmpI>(ir).map_or("", |c| c.predicate_name(ir))),
                        Level::Relation,
                    ),
                );
            }
            "arith.cmpf" => {
                return self.infix(
                    op,
                    (
                        relation(op.cast::<arith::CmpF>(ir).map_or("", |c| c.predicate_name(ir))),
                        Level::Relation,
                    ),
                );
            }
            "hlfir.cmpchar" => {
                let predicate = op.attr(ir, "predicate").and_then(Attr::as_int);
                let name = predicate.and_then(|case| arith::INT_PREDICATES.case(case as u32));
                return self.infix(op, (relation(name.unwrap_or_default()), Level::Relation));
            }
            "arith.xori" if op.operand(ir, 1).constant(ir) == Some(Attr::bool(true)) => {
                return (
                    format!(".not. {}", self.text(op.operand(ir, 0), Level::Sum)),
                    Level::Relation,
                );
            }
            "hlfir.concat" => return self.infix(op, ("//", Level::Sum)),
            _ => match (operator(name), name.split_once('.')) {
                (Some(operator), _) => return self.infix(op, operator),
                (_, Some(("hlfir" | "math", function))) => {
                    format!(
                        "{}({})",
                        function
                            .trim_start_matches("char_")
                            .replace("absf", "abs")
                            .replace("absi", "abs"),
                        self.arguments(op)
                    )
                }
                _ => "…".into(),
            },
        };
        (text, Level::Primary)
    }

    fn designator(&mut self, op: hlfir::Designate) -> String {
        let ir = self.ir;
        let mut text = self.text(op.memref(ir), Level::Primary);
        // A private component is qualified by its type's symbol.
        let component = op.component(ir).and_then(|name| name.as_str()?.rsplit('.').next());
        text.extend(component.into_iter().flat_map(|name| ["%", name]));
        let mut subscript = |subscript| match subscript {
            Subscript::Index(index) => self.list(&[index]),
            Subscript::Triplet { lower, upper, stride } => {
                let bounds = [lower, upper].map(|bound| self.list(&[bound]));
                let whole = bounds[1].starts_with("size(") || bounds[1].starts_with("lbound(");
                let bounds = if whole && (bounds[0] == "1" || bounds[0].starts_with("lbound(")) {
                    ":".into()
                } else {
                    bounds.join(":")
                };
                Some(self.list(&[stride]))
                    .filter(|stride| stride != "1")
                    .map_or(bounds.clone(), |stride| format!("{bounds}:{stride}"))
            }
        };
        let subscripts: Vec<_> = op.subscripts(ir).map(&mut subscript).collect();
        let mut substring: Vec<_> =
            op.substring(ir).iter().map(|&bound| self.list(&[bound])).collect();
        if let Some(last) = substring.last_mut().filter(|last| **last == format!("len({text})")) {
            last.clear();
        }
        for (parts, separator) in
            [(subscripts, ","), (substring, ":")].iter().filter(|(parts, _)| !parts.is_empty())
        {
            text += &format!("({})", parts.join(separator));
        }
        text + op
            .complex_part(ir)
            .and_then(Attr::as_bool)
            .map_or("", |imaginary| if imaginary { "%im" } else { "%re" })
    }
}
