//! The attributes that start with `#`: aliases, enumerations, the data layout, and the rest as text.

use super::Parser;
use super::lexer::IN_WORD;
use crate::attrs::{Attr, AttrKind, Piece};
use crate::diagnostic::Result;
use crate::enums::EnumDef;
use crate::intern::{intern_list, intern_str};
use crate::registry::Coverage;

impl Parser<'_> {
    pub(super) fn dialect_attr(&mut self) -> Result<Attr> {
        let start = self.at;
        let name = self.sigil_name()?;
        let bracketed = self.peek() == b'<' && self.at == self.previous_end;
        let (dialect, mut mnemonic) = name.split_once('.').unwrap_or((name, ""));
        if mnemonic.is_empty() && !bracketed {
            let message = format_args!("undefined symbol alias id '{name}'");
            return self.attr_aliases.get(name).copied().ok_or_else(|| self.unexpected(message));
        }
        // `#dialect<mnemonic …>` is another way to write `#dialect.mnemonic…`.
        let wrapped = mnemonic.is_empty();
        if wrapped {
            mnemonic =
                &self.text[self.at + 1..self.at + self.run(1, |byte| IN_WORD[byte as usize])];
        }
        if let Some(def) = self.registry.enumeration(dialect, mnemonic) {
            self.advance(if wrapped { 1 + mnemonic.len() } else { 0 });
            let attr = self.enum_body(def)?;
            return if wrapped { self.expect(">").map(|()| attr) } else { Ok(attr) };
        }
        let known = self.registry.dialect(dialect);
        if known.is_some_and(|d| d.coverage == Coverage::Complete && !d.attrs.contains(&mnemonic)) {
            let message = match dialect {
                "fir" => format!("unknown FIR attribute: {mnemonic}"),
                _ => format!("unknown attribute `{mnemonic}` in dialect `{dialect}`"),
            };
            return Err(self.error_at(start as u32, message));
        }
        let name = intern_str(&self.text[start..start + 1 + name.len()]);
        let attr = match name {
            _ if !bracketed => Attr::opaque(name, &[]),
            "#dlti.dl_spec" => self.data_layout()?,
            "#fir.type_is" | "#fir.class_is" => {
                self.advance(1);
                let ty = self.ty()?;
                self.expect(">")?;
                Attr::opaque(name, &[Piece::Text("<"), Piece::Type(ty), Piece::Text(">")])
            }
            _ if known.is_some() => Attr::opaque(name, &self.pieces(true)?),
            _ => self.verbatim_attr(name)?,
        };
        self.check_registered(dialect, start, "attribute")?;
        Ok(attr)
    }

    pub(super) fn check_registered(&self, dialect: &str, start: usize, what: &str) -> Result {
        if self.registry.dialect(dialect).is_some() || self.options.allow_unregistered_dialects {
            return Ok(());
        }
        let (sigil, rest) = self.text[start..self.previous_end].split_at(1);
        let data = rest[dialect.len()..].trim_start_matches('.');
        let data = data.strip_prefix('<').and_then(|data| data.strip_suffix('>')).unwrap_or(data);
        let spelled = match what {
            "type" => format!("`{sigil}\"{dialect}\"<\"{data}\">`"),
            _ => format!("{sigil}\"{dialect}\"<\"{data}\"> : 'none'"),
        };
        Err(self.error_at(start as u32, format_args!(
            "{spelled} {what} created with unregistered dialect. If this is intended, please call \
             allowUnregisteredDialects() on the MLIRContext, or use -allow-unregistered-dialect with \
             the MLIR opt tool used"
        )))
    }

    /// The value of an enumeration, in its brackets.
    pub fn enum_body(&mut self, def: &'static EnumDef) -> Result<Attr> {
        def.brackets.0.split_whitespace().try_for_each(|token| self.expect(token))?;
        let mut value = 0;
        loop {
            let (start, word) = (self.offset(), self.eat_word());
            value |= word.and_then(|word| def.value(word)).ok_or_else(|| {
                let cases: Vec<_> = def.cases.iter().map(|&(name, _)| name).collect();
                self.op_error(
                    start,
                    format_args!("expected {} to be one of: {}", def.name, cases.join(", ")),
                )
            })?;
            if !def.separator.is_some_and(|separator| self.eat(separator.trim())) {
                break;
            }
        }
        def.brackets.1.split_whitespace().try_for_each(|token| self.expect(token))?;
        Ok(def.attr(value))
    }

    fn data_layout(&mut self) -> Result<Attr> {
        let mut items = Vec::new();
        self.list("<>", "", |p| {
            let spelled_out = p.eat("#dlti.dl_entry<");
            items.push(p.attr()?);
            p.expect(if spelled_out { "," } else { "=" })?;
            items.push(p.attr()?);
            if spelled_out { p.expect(">") } else { Ok(()) }
        })?;
        Ok(Attr::new(AttrKind::DataLayout(intern_list(&items))))
    }

    pub(super) fn verbatim_attr(&mut self, name: &'static str) -> Result<Attr> {
        Ok(Attr::opaque(name, &self.pieces(false)?))
    }

    pub(super) fn skip_brackets(&mut self) -> Result {
        self.pieces(false).map(drop)
    }

    /// The `<…>` that is next, as text and, if `look_inside`, the attributes and types in it.
    fn pieces(&mut self, look_inside: bool) -> Result<Vec<Piece>> {
        if self.peek() != b'<' {
            return Err(self.unexpected("expected '<'"));
        }
        let (mut pieces, mut from, mut depth) = (Vec::new(), self.at, 0);
        let text = |p: &Self, from| Piece::Text(intern_str(&p.text[from..p.at]));
        loop {
            match self.peek() {
                0 => return Err(self.error("unbalanced '<' character in pretty dialect name")),
                b'"' => self.at += self.string_length(0)? - 1,
                b'<' => depth += 1,
                b'>' if self.byte(self.at - 1) != b'-' && self.byte(self.at + 1) != b'=' => {
                    depth -= 1
                }
                first
                    if look_inside
                        && (first == b'#'
                            || first == b'!'
                            || self.rest().starts_with(b"distinct[")) =>
                {
                    pieces.push(text(self, from));
                    pieces.push(if first == b'!' {
                        Piece::Type(self.ty()?)
                    } else {
                        Piece::Attr(self.attr()?)
                    });
                    (from, self.at) = (self.previous_end, self.previous_end);
                    continue;
                }
                _ => {}
            }
            self.at += 1;
            if depth == 0 {
                pieces.push(text(self, from));
                self.advance(0);
                return Ok(pieces);
            }
        }
    }
}
