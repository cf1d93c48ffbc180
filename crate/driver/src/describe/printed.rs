//! Reads a descriptor back from a debugger's numbers: its fields by name, or its words of any width.

use firlab_abi::descriptor::{Field, MAX_RANK, OLD_VERSION, VERSION};
use regex_lite::Regex;

use super::dump::data_lines;

/// A whole number or a character, as C writes it.
fn number(text: &str) -> Option<i128> {
    let Some(character) = text.strip_prefix('\'').and_then(|rest| rest.strip_suffix('\'')) else {
        let hex = text.strip_prefix("0x").map(|digits| i128::from_str_radix(digits, 16));
        return hex.unwrap_or_else(|| text.parse()).ok();
    };
    match character.as_bytes() {
        [plain] | [b'\\', plain @ (b'\\' | b'\'' | b'"')] => Some((*plain).into()),
        [b'\\', b'e'] => Some(27),
        [b'\\', b'x', ..] => i128::from_str_radix(&character[2..], 16).ok(),
        [b'\\', b'0'..=b'7', ..] => i128::from_str_radix(&character[1..], 8).ok(),
        [b'\\', letter] => Some(b"abtnvfr".iter().position(|it| it == letter)? as i128 + 7),
        _ => None,
    }
}

/// The bytes up to the addendum, from what `p *d` and `p d->dim[0]@2` print. `None` if the text
/// names no `base_addr`.
pub fn fields(text: &str) -> Option<Result<Vec<u8>, String>> {
    let pattern = Regex::new(r"(\w+) = (-?\w+|'(?:\\.\w*|[^\\])')").expect("a valid pattern");
    let pairs = pattern
        .captures_iter(text)
        .filter_map(|it| Some((it.get(1)?.as_str(), it.get(2)?.as_str())));
    let pairs = Vec::from_iter(pairs);
    let last = &pairs[pairs.iter().rposition(|pair| pair.0 == "base_addr")?..];
    let read = |field: Field| {
        let (name, nth) = match field {
            Field::LowerBound(dim) => ("lower_bound".into(), dim),
            Field::Extent(dim) => ("extent".into(), dim),
            Field::Stride(dim) => ("sm".into(), dim),
            _ => (field.to_string(), 0),
        };
        let is_it = |key: &str| key == name || field == Field::Extra && key == "f18Addendum";
        let value = last.iter().filter(|pair| is_it(pair.0)).nth(nth).and_then(|it| number(it.1));
        // gfortran's has no such field, and is told apart by its version.
        value.or((field == Field::Extra).then_some(0)).map(|value| value as i64)
    };
    let rank = read(Field::Rank).and_then(|rank| usize::try_from(rank).ok());
    let rank = rank.filter(|&rank| rank <= MAX_RANK).unwrap_or(0);
    let mut bytes = Vec::new();
    for field in (firlab_abi::descriptor::Format { rank, addendum: None }).fields() {
        let Some(value) = read(field) else {
            return Some(Err(match Field::HEADER.contains(&field) {
                true => format!("No number is given for `{field}`."),
                false => format!(
                    "The rank is {rank}, but `{field}` is not given. Add what this prints in gdb: \
                     p d->dim[0]@{rank}; or in lldb: parray {rank} &d->dim[0]"
                ),
            }));
        };
        bytes.extend(field.encode(value));
    }
    Some(Ok(bytes))
}

/// The bytes of numbers that do not show their width, as from `x/9gd` or `p *(long *)d@9`. The
/// width is the one that puts a version in its place.
pub fn words(text: &str) -> Option<Vec<u8>> {
    let ignored = Regex::new(r"<[^<>]*[+\w]>|^\$\d+ =").expect("a valid pattern");
    let mut rows = Vec::new();
    for line in data_lines(text) {
        // Such a run would be taken for a symbol, and the words after it would shift.
        let line = ignored.replace_all(Some(line).filter(|it| !it.contains("<repeats"))?, "");
        let (address, data) = line.split_once(':').map_or((None, &*line), |it| (Some(it.0), it.1));
        let words = data.split([' ', '\t', ',', '{', '}']).filter(|word| !word.is_empty());
        let address = address.and_then(|address| number(address.trim()));
        rows.push((address, words.map(number).collect::<Option<Vec<_>>>()?));
    }
    let of_width = |width: usize| {
        let mut bytes = Vec::new();
        for (address, words) in &rows {
            let offset =
                address.zip(rows[0].0).map(|(address, origin)| address.checked_sub(origin));
            let fits = |word: &i128| (-1 << (8 * width - 1)..1 << (8 * width)).contains(word);
            if offset.is_some_and(|it| it != Some(bytes.len() as i128)) || !words.iter().all(fits) {
                return None;
            }
            bytes.extend(words.iter().flat_map(|word| word.to_le_bytes().into_iter().take(width)));
        }
        let version = Field::Version.read(&bytes, 0)? as i32;
        [VERSION, OLD_VERSION].contains(&version).then_some(bytes)
    };
    [1, 2, 4, 8].into_iter().find_map(of_width)
}
