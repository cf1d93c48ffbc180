//! Reads the attributes that the IR carries as text, such as `#llvm.tbaa_root<id = "a">`.

use firlab_ir::{Attr, AttrKind, Piece};

/// Brackets nest no deeper within one attribute.
const DEEPEST: usize = 64;

#[derive(Clone, Debug)]
pub enum Term {
    /// A word, a number, or the inside of a string as it was written.
    Text(&'static str),
    Attr(Attr),
    /// What stands in any kind of brackets. A value without a key has that of the one before.
    Group(Vec<(&'static str, Term)>),
}

/// The first token of a text that starts with one, and the rest.
fn token(text: &'static str) -> (&'static str, &'static str) {
    let mut escaped = false;
    let closes = |c| {
        !std::mem::replace(&mut escaped, false) && {
            escaped = c == '\\';
            c == '"'
        }
    };
    let length = match text.strip_prefix('"') {
        Some(inside) => inside.find(closes).map(|end| end + 2),
        None => text.find(|c: char| c.is_ascii_whitespace() || "<>{}[],=:".contains(c)),
    };
    text.split_at(length.unwrap_or(text.len()).max(1))
}

impl Term {
    /// What stands between an attribute's outer brackets.
    pub fn of(attr: Attr) -> Option<Self> {
        let AttrKind::Opaque(_, pieces) = *attr.kind() else { return None };
        let (mut outer, mut items, mut key) = (Vec::new(), Vec::new(), "");
        for piece in pieces {
            let (mut rest, mut is_type) = match *piece {
                Piece::Text(text) => (text.trim_ascii_start(), false),
                Piece::Attr(attr) => {
                    items.push((key, Self::Attr(attr)));
                    continue;
                }
                Piece::Type(_) => continue,
            };
            while !rest.is_empty() {
                let (first, after) = token(rest);
                rest = after.trim_ascii_start();
                match first {
                    "," | "=" => {}
                    ":" => is_type = true,
                    "<" | "{" | "[" if outer.len() == DEEPEST => return None,
                    "<" | "{" | "[" => {
                        outer.push((std::mem::take(&mut key), std::mem::take(&mut items)))
                    }
                    ">" | "}" | "]" => {
                        let group = Self::Group(items);
                        (key, items) = outer.pop()?;
                        items.push((key, group));
                    }
                    _ if std::mem::take(&mut is_type) => {}
                    _ if rest.starts_with('=') => key = first,
                    _ => {
                        let inside =
                            first.strip_prefix('"').and_then(|text| text.strip_suffix('"'));
                        items.push((key, Self::Text(inside.unwrap_or(first))));
                    }
                }
            }
        }
        items.pop().map(|(_, term)| term)
    }

    /// An attribute may be written in full, or as just its brackets. This gives the latter.
    pub fn opened(&self) -> Option<Self> {
        match self {
            Self::Attr(attr) => Self::of(*attr),
            _ => Some(self.clone()),
        }
    }

    pub fn entries(&self) -> &[(&'static str, Self)] {
        match self {
            Self::Group(items) => items,
            _ => &[],
        }
    }

    pub fn values(&self) -> impl Iterator<Item = &Self> {
        self.entries().iter().map(|(_, value)| value)
    }

    pub fn get(&self, key: &str) -> Option<&Self> {
        self.entries().iter().find(|(name, _)| *name == key).map(|(_, value)| value)
    }

    pub fn text(&self) -> Option<&'static str> {
        match self {
            Self::Text(text) => Some(text),
            _ => None,
        }
    }

    pub fn int(&self) -> Option<i64> {
        self.text()?.parse().ok()
    }

    /// A string as a metadata operand.
    pub fn string(&self) -> Option<String> {
        let (mut out, mut bytes) = (String::from("!\""), self.text()?.bytes());
        while let Some(byte) = bytes.next() {
            // The two languages share `\\` and `\HH`.
            let plain = match (byte, if byte == b'\\' { bytes.next() } else { None }) {
                (_, Some(b'n')) => b'\n',
                (_, Some(b't')) => b'\t',
                (_, Some(b'"')) => b'"',
                (_, Some(other)) => {
                    out.extend(['\\', other.into()]);
                    continue;
                }
                _ => byte,
            };
            match plain {
                b' '..=b'~' if plain != b'"' => out.push(plain.into()),
                _ => out += &format!("\\{plain:02X}"),
            }
        }
        Some(out + "\"")
    }
}
