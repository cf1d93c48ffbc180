//! Reads bytes back from what gdb, lldb, xxd, hexdump and od print, and from C arrays.
//!
//! A word with `0x` is a little-endian number as wide as its digits. Bare digits are bytes in the
//! order of memory, except in the 16-bit words of plain `hexdump`.

use firlab_api::descriptor::BytesError;
use firlab_api::timeline::Position;

/// Far more than any descriptor, so that a run of repeats cannot fill memory.
const MAX_BYTES: usize = 1 << 16;
const PROMPTS: [&str; 5] = ["(gdb)", "(lldb)", "$ ", "#", "```"];

/// What is wrong, and the piece of the text where it is.
type Read<'a, T> = Result<T, (&'a str, String)>;

pub fn data_lines(text: &str) -> impl Iterator<Item = &str> {
    let is_data = |line: &&str| !line.is_empty() && !PROMPTS.iter().any(|it| line.starts_with(it));
    text.lines().map(str::trim).filter(is_data)
}

pub fn parse(text: &str) -> Result<Vec<u8>, BytesError> {
    let lines: Vec<_> = data_lines(text).collect();
    let has_address = |line: &&str| split_address(line, lines.len()).0.is_some();
    let is_list =
        !lines.iter().any(has_address) && lines.iter().any(|line| line.contains([',', '{']));
    let bytes = if is_list { list(&lines) } else { dump(&lines) };
    bytes.map_err(|(piece, message)| {
        let before = &text[..piece.as_ptr().addr() - text.as_ptr().addr()];
        let line = before.matches('\n').count() as u32 + 1;
        let column = before.rsplit('\n').next().map_or(0, str::len) as u32 + 1;
        BytesError { position: Some(Position { line, column }), message }
    })
}

fn is_hex(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|digit| digit.is_ascii_hexdigit())
}

fn prefixed(word: &str) -> Option<&str> {
    word.strip_prefix("0x").or(word.strip_prefix("0X"))
}

fn refuse<'a, T>(word: &'a str, why: &str) -> Read<'a, T> {
    Err((word, format!("`{}` {why}", word.chars().take(24).collect::<String>())))
}

/// Appends `run` over and over, until there are `len` bytes.
fn repeat<'a>(bytes: &mut Vec<u8>, run: &[u8], len: Option<usize>, at: &'a str) -> Read<'a, ()> {
    let Some(len) = len.filter(|len| (bytes.len()..=MAX_BYTES).contains(len)) else {
        return refuse(at, "makes this far longer than any descriptor.");
    };
    bytes.extend(run.iter().cycle().take(len - bytes.len()));
    Ok(())
}

/// `{0x10, 0, 0x0 <repeats 6 times>}`, with any declaration around the braces.
fn list<'a>(lines: &[&'a str]) -> Read<'a, Vec<u8>> {
    let mut bytes = Vec::new();
    let start = lines.iter().position(|line| line.contains('{')).unwrap_or(0);
    for line in &lines[start..] {
        let line = line.split_once("//").map_or(*line, |(code, _)| code);
        let line = line.split_once('{').or(line.split_once('[')).map_or(line, |(_, inside)| inside);
        let inside = line.split(['}', ']']).next().unwrap_or(line);
        for item in inside.split(',').map(str::trim).filter(|item| !item.is_empty()) {
            let (word, count) = item.split_once(" <repeats ").unwrap_or((item, "1"));
            let value = prefixed(word)
                .map_or_else(|| word.parse(), |digits| i16::from_str_radix(digits, 16));
            let Ok(value @ -128..=255) = value else {
                return refuse(word, "is not a byte. Print the descriptor as an array of bytes.");
            };
            let count = count.trim_end_matches(" times>").parse::<usize>().ok();
            let len = count.and_then(|count| count.checked_add(bytes.len()));
            repeat(&mut bytes, &[value as u8], len, item)?;
        }
        if inside.len() < line.len() {
            break;
        }
    }
    Ok(bytes)
}

/// The address or offset that starts a line of a dump, and the line's data.
fn split_address(line: &str, lines: usize) -> (Option<&str>, &str) {
    let (first, rest) = line.split_at(line.find([' ', '\t', ':']).unwrap_or(line.len()));
    if !is_hex(prefixed(first).unwrap_or(first)) {
        return (None, line);
    }
    // gdb names the symbol at the address: `0x4040 <d+8>:`.
    let named = rest.strip_prefix(" <").and_then(|rest| Some(rest.split_once(">:")?.1));
    if let Some(data) = rest.strip_prefix(':').or(named) {
        let data = data.trim_start();
        // xxd and lldb put the bytes as text after two spaces.
        let hex =
            if prefixed(data).is_some() { data } else { data.split("  ").next().unwrap_or(data) };
        return (Some(first), hex);
    }
    let next = rest.split_whitespace().next().map_or(0, str::len);
    let is_offset = prefixed(first).is_none() && (6..=8).contains(&first.len()) && next <= 4;
    match is_offset && (next > 0 || lines > 1) {
        true => (Some(first), rest.split(['|', '>']).next().unwrap_or(rest)),
        false => (None, line),
    }
}

fn dump<'a>(lines: &[&'a str]) -> Read<'a, Vec<u8>> {
    let offset = |address: &str| u64::from_str_radix(prefixed(address).unwrap_or(address), 16).ok();
    let origin = lines.first().and_then(|line| split_address(line, 1).0).and_then(offset);
    let mut bytes = Vec::new();
    let mut last_row = 0;
    let mut repeating = false;
    for &line in lines {
        if line == "*" {
            repeating = true;
            continue;
        }
        let (address, data) =
            if origin.is_some() { split_address(line, lines.len()) } else { (None, line) };
        if let Some(address) = address {
            let at = offset(address).zip(origin).and_then(|(at, origin)| at.checked_sub(origin));
            let at = at.and_then(|at| usize::try_from(at).ok());
            if std::mem::take(&mut repeating) {
                let row = bytes[last_row..].to_vec();
                repeat(&mut bytes, &row, at, address)?;
            } else if at != Some(bytes.len()) && !data.is_empty() {
                let why = format!(
                    "does not follow the {} bytes before it. Is every line here, in hexadecimal?",
                    bytes.len()
                );
                return refuse(address, &why);
            }
        }
        last_row = bytes.len();
        let swapped = address.is_some_and(|address| address.len() == 7) && !line.contains(':');
        for word in data.split_whitespace() {
            let digits = prefixed(word).unwrap_or(word);
            let short = digits.len() == 1 && prefixed(word).is_some();
            if !is_hex(digits) || digits.len() % 2 == 1 && !short {
                return refuse(
                    word,
                    "is not whole bytes in hexadecimal. In gdb, use x/72xb ADDRESS.",
                );
            }
            let start = bytes.len();
            let pairs =
                (0..digits.len()).step_by(2).map(|at| &digits[at..digits.len().min(at + 2)]);
            bytes.extend(pairs.filter_map(|pair| u8::from_str_radix(pair, 16).ok()));
            if swapped || prefixed(word).is_some() {
                bytes[start..].reverse();
            }
        }
    }
    Ok(bytes)
}
