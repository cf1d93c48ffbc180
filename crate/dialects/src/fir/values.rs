//! Constants, conversions, aggregates as values, and complex arithmetic.

use firlab_abi::FirType;
use firlab_ir::{
    Attr, AttrKind, AttrRule, Op, Parsed, Parser, Printer, Result, Syntax, Type, TypeKind,
};
use firlab_ir::{intern_list, ops};

use super::rules::*;
use super::{simplify, verify};
use crate::arith::{FASTMATH, FLOAT_PREDICATE};
use crate::rules::*;
use crate::syntax::parse_operand;

const INDICES: AttrRule = AttrRule::new("index elements attribute", |attr| {
    attr.dense_ints().is_some() && attr.ty().is_some_and(|ty| ty.lane() == Type::INDEX)
});
const SURFACE_TYPE: AttrRule = AttrRule {
    summary: "Fortran surface type",
    accepts: |attr| attr.as_type().is_some_and(is_surface_type),
    ..TYPE
};

fn is_surface_type(ty: Type) -> bool {
    use TypeKind::*;
    matches!(
        ty.kind(),
        Char { .. } | KindInt(_) | KindUnsigned(_) | Logical(_) | Float(_) | Complex(_) | Record(_)
    )
}

ops! { OPS;
    /// A value of which nothing is known.
    Undefined = "fir.undefined" {
        results { value: one(ANY) }
        traits { NO_MEMORY_EFFECT }
        format: "type($value) attr-dict",
    }
    /// A value whose bits are all zero: for an address, null.
    ZeroBits = "fir.zero_bits" {
        results { value: one(ANY) }
        traits { NO_MEMORY_EFFECT }
        format: "type($value) attr-dict",
    }
    /// A string constant.
    StringLit = "fir.string_lit" {
        results { string: one(CHARACTER) }
        traits { NO_MEMORY_EFFECT }
        syntax: [Syntax { name: "", parse: parse_string, print: print_string, attrs: &[] }],
        verify: verify::string_lit,
    }
    /// Converts a number, logical or address to another type.
    Convert = "fir.convert" {
        operands { value: one(ANY) }
        results { converted: one(ANY) }
        traits { NO_MEMORY_EFFECT }
        patterns {
            simplify::convert_once, simplify::convert_constant_to_index, simplify::convert_pointer_once,
        }
        format: "$value attr-dict `:` functional-type($value, results)",
        verify: verify::convert,
        fold: simplify::needless_convert,
    }
    /// Adds or removes `volatile`, and changes nothing else.
    VolatileCast = "fir.volatile_cast" {
        operands { value: one(REF_OR_BOX) }
        results { converted: one(REF_OR_BOX) }
        traits { PURE }
        format: "$value attr-dict `:` functional-type($value, results)",
        verify: verify::volatile_cast,
        fold: simplify::same_type,
    }
    /// Parentheses: arithmetic may not be regrouped across this value.
    NoReassoc = "fir.no_reassoc" {
        operands { value: one(ANY) }
        results { same: one(FIR_TYPE) }
        traits { NO_MEMORY_EFFECT, SAME_TYPE }
        format: "$value attr-dict `:` type($value)",
    }
    /// One member of an aggregate value.
    ExtractValue = "fir.extract_value" {
        operands { aggregate: one(COMPOSITE) }
        results { member: one(FIR_TYPE) }
        attrs { coor: one(ARRAY) }
        traits { NO_MEMORY_EFFECT }
        format: "$aggregate `,` $coor attr-dict `:` functional-type(operands, results)",
    }
    /// An aggregate value with one member replaced.
    InsertValue = "fir.insert_value" {
        operands { aggregate: one(COMPOSITE), member: one(ANY) }
        results { updated: one(COMPOSITE) }
        attrs { coor: one(ARRAY) }
        traits { NO_MEMORY_EFFECT }
        patterns { simplify::rebuild_complex_arithmetic }
        format: "$aggregate `,` $member `,` $coor attr-dict `:` functional-type(operands, results)",
    }
    /// An array value with a run of elements set to one value.
    InsertOnRange = "fir.insert_on_range" {
        operands { sequence: one(SEQUENCE), member: one(ANY) }
        results { updated: one(SEQUENCE) }
        attrs { coor: one(INDICES) }
        traits { NO_MEMORY_EFFECT }
        format: "$sequence `,` $member custom<range> attr-dict `:` functional-type(operands, results)",
        syntax: [Syntax { name: "range", parse: parse_range, print: print_range, attrs: &["coor"] }],
        verify: verify::insert_on_range,
    }
    /// Names a component of a derived type.
    FieldIndex = "fir.field_index" {
        operands { typeparams: many(INTEGER) }
        results { field: one(FIR_TYPE) }
        attrs { field_id: one(STRING), on_type: one(TYPE) }
        traits { NO_MEMORY_EFFECT }
        syntax: [Syntax { name: "", parse: parse_member, print: print_member, attrs: &[] }],
    }
    /// Names a length parameter of a derived type.
    LenParamIndex = "fir.len_param_index" {
        operands { typeparams: many(INTEGER) }
        results { field: one(FIR_TYPE) }
        attrs { field_id: one(STRING), on_type: one(TYPE) }
        traits { NO_MEMORY_EFFECT }
        syntax: [Syntax { name: "", parse: parse_member, print: print_member, attrs: &[] }],
    }
    /// The run-time description of a type.
    TypeDesc = "fir.type_desc" {
        results { descriptor: one(FIR_TYPE) }
        attrs { in_type: one(SURFACE_TYPE) }
        traits { NO_MEMORY_EFFECT }
        format: "$in_type attr-dict",
        infer: infer_type_desc,
        verify: verify::type_desc,
    }
    /// Negates a complex number.
    NegC = "fir.negc" {
        operands { operand: one(COMPLEX) }
        results { value: one(ANY) }
        traits { NO_MEMORY_EFFECT, SAME_TYPE }
        format: COMPLEX_FORMAT,
    }
    /// Compares two complex numbers.
    CmpC = "fir.cmpc" {
        operands { lhs: one(COMPLEX), rhs: one(COMPLEX) }
        results { answer: one(LOGICAL) }
        attrs { fastmath: one(FASTMATH) }
        traits { NO_MEMORY_EFFECT, SAME_OPERAND_TYPES }
        syntax: [Syntax { name: "", parse: parse_comparison, print: print_comparison, attrs: &[] }],
        verify: verify::cmpc,
    }
}

const COMPLEX_FORMAT: &str = "operands attr-dict `:` type($value)";

macro_rules! complex_arithmetic {
    ($($(#[doc = $doc:literal])* $Name:ident = $name:literal $(, $trait:ident)?;)*) => {
        ops! { COMPLEX_OPS; $(
            $(#[doc = $doc])*
            $Name = $name {
                operands { lhs: one(COMPLEX), rhs: one(COMPLEX) }
                results { value: one(ANY) }
                attrs { fastmath: one(FASTMATH) }
                traits { NO_MEMORY_EFFECT, SAME_TYPE $(, $trait)? }
                format: COMPLEX_FORMAT,
            }
        )*}
    };
}

complex_arithmetic! {
    /// Adds two complex numbers.
    AddC = "fir.addc", COMMUTATIVE;
    /// Subtracts one complex number from another.
    SubC = "fir.subc";
    /// Multiplies two complex numbers.
    MulC = "fir.mulc", COMMUTATIVE;
    /// Divides one complex number by another.
    DivC = "fir.divc";
}

fn infer_type_desc(state: &mut Parsed) -> Option<()> {
    let described = state.parts.attr("in_type")?.as_type()?;
    state.parts.results.push(Type::new(TypeKind::TypeDesc(described)));
    Some(())
}

fn parse_string(p: &mut Parser, state: &mut Parsed) -> Result {
    let (offset, value) = (p.offset(), p.attr()?);
    match value.kind() {
        AttrKind::String(..) => state.set_attr("value", value),
        AttrKind::Dense(..) | AttrKind::Array(_) => state.set_attr("xlist", value),
        _ => return Err(p.op_error(offset, "found an invalid constant")),
    }
    p.expect("(")?;
    let size = p.attr_as(&AttrRule { syntax: firlab_ir::AttrSyntax::Full, ..I64_ATTR })?;
    state.set_attr("size", size);
    p.expect(")")?;
    let offset = p.offset();
    let (Some((kind, _)), Some(size)) = (p.colon_type()?.as_char(), size.as_int()) else {
        return Err(p.op_error(offset, "must have character type"));
    };
    state.parts.results.push(Type::character(kind, Some(size as i64)));
    Ok(())
}

fn print_string(p: &mut Printer, op: Op) {
    let ir = p.ir;
    let attr = |name| op.attr(ir, name);
    p.write(" ").attr(attr("value").or(attr("xlist")).unwrap_or(Attr::UNIT));
    p.write("(")
        .untyped_attr(attr("size").unwrap_or(Attr::UNIT))
        .write(") : ")
        .types(op.result_types(ir));
}

/// `from (0, 1) to (2, 2)`, which is stored as a first and a last index for each dimension.
fn parse_range(p: &mut Parser, state: &mut Parsed) -> Result {
    let mut ends = [Vec::<i64>::new(), Vec::new()];
    for (word, indices) in ["from", "to"].into_iter().zip(&mut ends) {
        p.expect(word)?;
        p.list("()", "", |p| p.integer().map(|index| indices.push(index)))?;
    }
    let pairs = Vec::from_iter(
        ends[0].iter().zip(&ends[1]).flat_map(|(&from, &to)| [from as u128, to as u128]),
    );
    let shape = intern_list(&[Some(pairs.len() as i64)]);
    state.set_attr(
        "coor",
        Attr::dense(Type::new(TypeKind::Tensor { shape, element: Type::INDEX }), pairs),
    );
    Ok(())
}

fn print_range(p: &mut Printer, op: Op) {
    let coor = InsertOnRange(op).coor(p.ir);
    for (end, open) in ["from (", " to ("].into_iter().enumerate() {
        let indices = coor.dense_ints().into_iter().flatten().skip(end).step_by(2);
        p.write(open).join(", ", indices, |text, index| text.number(index)).write(")");
    }
}

/// `name, !fir.type<…>(%len) : i32`. Flang's parser wants the colon inside the parentheses, though
/// its printer puts it outside; both are read.
fn parse_member(p: &mut Parser, state: &mut Parsed) -> Result {
    state.set_attr("field_id", Attr::string(p.word()?));
    p.expect(",")?;
    let (offset, ty) = (p.offset(), p.ty()?);
    if !ty.is_record() {
        return Err(p.op_error(offset, "expected a derived type"));
    }
    state.set_attr("on_type", Attr::of_type(ty));
    if p.eat("(") {
        let lengths = state.group("typeparams");
        p.operands(&mut lengths.operands)?;
        let closed = p.eat(")");
        p.expect(":")?;
        p.types(&mut lengths.types)?;
        if !closed {
            p.expect(")")?;
        }
    }
    state.parts.results.push(if state.def.name == "fir.field_index" {
        Type::FIELD
    } else {
        Type::LEN
    });
    Ok(())
}

fn print_member(p: &mut Printer, op: Op) {
    let (ir, member) = (p.ir, FieldIndex(op));
    p.write(" ")
        .write(member.field_id(ir).as_str().unwrap_or_default())
        .write(", ")
        .attr(member.on_type(ir));
    if let lengths @ [_, ..] = op.operands(ir) {
        p.text("(").values(lengths).text(") : ").types_of(lengths);
    }
}

fn parse_comparison(p: &mut Parser, state: &mut Parsed) -> Result {
    state.set_attr("predicate", p.attr_as(&FLOAT_PREDICATE)?);
    for group in ["lhs", "rhs"] {
        p.expect(",")?;
        parse_operand(p, state, group)?;
    }
    p.attr_dict(state)?;
    state.set_type("lhs", p.colon_type()?);
    state.parts.results.push(Type::I1);
    Ok(())
}

fn print_comparison(p: &mut Printer, op: Op) {
    let operands = op.operands(p.ir);
    let predicate = op.attr(p.ir, "predicate").unwrap_or(Attr::UNIT);
    p.write(" \"").attr_as(predicate, &FLOAT_PREDICATE).write("\", ");
    p.values(operands).attr_dict(op, &["predicate"]).text(" : ").types_of(&operands[..1]);
}
