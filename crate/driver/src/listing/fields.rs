//! Names the field of a descriptor that a line of the LLVM dialect or of LLVM IR reaches.
//!
//! It reads the line's text, so that it serves both languages, and logs that cannot be parsed.

use firlab_abi::descriptor::{Field, Format};
use firlab_api::listing::FieldLabel;

const OPS: [&str; 3] = ["getelementptr ", "insertvalue ", "extractvalue "];
/// How each language writes a descriptor's header, and what follows the rank in its dimensions.
const LAYOUTS: [(&str, &str, &str); 2] = [
    ("!llvm.struct<(ptr, i64, i32, i8, i8, i8, i8", ", array<", " x array<3 x i64>>"),
    ("{ ptr, i64, i32, i8, i8, i8, i8", ", [", " x [3 x i64]]"),
];

/// The rank of the descriptor whose type starts this text.
pub fn rank(ty: &str) -> Option<usize> {
    LAYOUTS.iter().find_map(|(header, before, after)| {
        let dims = ty.strip_prefix(header)?.strip_prefix(before);
        dims.map_or(Some(0), |dims| dims.split_once(after)?.0.parse().ok())
    })
}

/// The type that an op indexes, and its indices.
fn access(line: &str) -> Option<(&str, Vec<&str>)> {
    let op = line.split_once(" = ")?.1;
    let dialect = op.strip_prefix("llvm.");
    let (name, rest) =
        OPS.iter().find_map(|name| Some((*name, dialect.unwrap_or(op).strip_prefix(name)?)))?;
    let is_address = name == OPS[0];
    let (ty, mut indices) = if dialect.is_some() {
        let (indices, types) = rest.split_once('[')?.1.split_once(']')?;
        let ty = if is_address {
            types.split_once("-> ")?.1.split_once(", ")?
        } else {
            types.split_once(": ")?
        };
        (ty.1, Vec::from_iter(indices.split(", ")))
    } else {
        fn index(operand: &str, is_typed: bool) -> Option<&str> {
            let (ty, value) = operand.split_once(' ').unwrap_or(("", operand));
            let is_index = if is_typed { ["i32", "i64"].contains(&ty) } else { ty.is_empty() };
            is_index.then_some(value)
        }
        let operands = rest.rsplit(", ").map_while(|operand| index(operand, is_address));
        let mut indices = Vec::from_iter(operands);
        indices.reverse();
        (rest.trim_start_matches("inbounds ").trim_start_matches("nuw "), indices)
    };
    // An address first steps over whole descriptors.
    indices.drain(..usize::from(is_address).min(indices.len()));
    Some((ty, indices))
}

pub fn label(line: &str) -> Option<FieldLabel> {
    let (ty, indices) = access(line).filter(|(_, indices)| !indices.is_empty())?;
    let rank = rank(ty).filter(|&rank| rank <= firlab_abi::descriptor::MAX_RANK)?;
    let is_reached = |field: &Field| {
        let path = field.llvm_path(rank);
        let agrees =
            |(index, step): (&&str, &usize)| index.starts_with('%') || index.parse() == Ok(*step);
        indices.len() <= path.len() && indices.iter().zip(&path).all(agrees)
    };
    let fields = Format { rank, addendum: Some(1) }.fields().filter(is_reached);
    let fields = Vec::from_iter(fields.map(|field| field.to_string()));
    let first = fields.first()?;
    let text = match (first.split_once('['), &indices[1..]) {
        (Some((array, _)), []) => array.into(),
        (Some((array, _)), [at]) => format!("{array}[{at}]"),
        (Some((array, rest)), [at, ..]) => format!("{array}[{at}]{}", rest.split_once(']')?.1),
        (None, _) => first.clone(),
    };
    Some(FieldLabel { text, fields, rank })
}

#[cfg(test)]
mod tests {
    use super::*;

    const DIALECT: &str =
        "!llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<2 x array<3 x i64>>)>";
    const TEXT: &str = "{ ptr, i64, i32, i8, i8, i8, i8, [2 x [3 x i64]], ptr, [1 x i64] }";

    fn text(line: &str) -> Option<String> {
        label(line).map(|label| label.text)
    }

    #[test]
    fn the_dialect_is_labelled() {
        let address = |indices| {
            format!(
                "%6 = llvm.getelementptr %0[{indices}] : (!llvm.ptr, i64) -> !llvm.ptr, {DIALECT}"
            )
        };
        assert_eq!(text(&address("0, 7, 1, 2")).unwrap(), "dim[1].sm");
        assert_eq!(text(&address("0, 7, 1")).unwrap(), "dim[1]");
        assert_eq!(text(&address("1")), None);
        let dynamic = label(&address("0, 7, %5, 2")).unwrap();
        assert_eq!(dynamic.text, "dim[%5].sm");
        assert_eq!(dynamic.fields, ["dim[0].sm", "dim[1].sm"]);
        assert_eq!(text(&format!("%2 = llvm.insertvalue %1, %0[4] : {DIALECT} ")).unwrap(), "type");
    }

    #[test]
    fn llvm_ir_is_labelled() {
        let address = format!("%6 = getelementptr {TEXT}, ptr %0, i32 0, i32 7, i64 %5, i32 1");
        assert_eq!(text(&address).unwrap(), "dim[%5].extent");
        let insert = format!("%2 = insertvalue {TEXT} {{ ptr poison, i64 4 }}, i64 3, 7, 0, 0");
        assert_eq!(text(&insert).unwrap(), "dim[0].lower_bound");
        assert_eq!(text(&format!("%2 = extractvalue {TEXT} %1, 8")).unwrap(), "derived_type");
    }

    #[test]
    fn a_scalar_has_its_addendum_where_dimensions_would_be() {
        let scalar = "{ ptr, i64, i32, i8, i8, i8, i8, ptr, [1 x i64] }";
        assert_eq!(text(&format!("%2 = extractvalue {scalar} %1, 7")).unwrap(), "derived_type");
        assert_eq!(text("%2 = extractvalue { ptr, i64 } %1, 0"), None);
    }
}
