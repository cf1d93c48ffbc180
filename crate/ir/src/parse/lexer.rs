//! Tokens: punctuation, words, numbers and strings, and the errors that point at them.

use std::borrow::Cow;
use std::fmt::Display;

use super::Parser;
use crate::diagnostic::{Diagnostic, Result};
use crate::source::Loc;

const fn byte_class(extra: &[u8]) -> [bool; 256] {
    let (mut class, mut byte, mut at) = ([false; 256], 0, 0);
    while byte < 128 {
        class[byte] = (byte as u8).is_ascii_alphanumeric();
        byte += 1;
    }
    while at < extra.len() {
        class[extra[at] as usize] = true;
        at += 1;
    }
    class
}

/// What may follow the first letter of a bare word.
pub(crate) static IN_WORD: [bool; 256] = byte_class(b"_$.");
/// What may follow `%`, `^`, `#` or `!`.
static IN_NAME: [bool; 256] = byte_class(b"_$.-");

pub(crate) fn starts_word(byte: u8) -> bool {
    byte.is_ascii_alphabetic() || byte == b'_'
}

/// Whether a name can be written without quotes.
pub(crate) fn is_bare_word(name: &str) -> bool {
    name.bytes().next().is_some_and(starts_word) && name.bytes().all(|byte| IN_WORD[byte as usize])
}

/// A number as written, before its type is known.
#[derive(Clone, Copy)]
pub(super) enum Number {
    /// `None` if it needs more than 128 bits.
    Int {
        magnitude: Option<u128>,
        hex: bool,
    },
    Float(f64),
}

impl<'a> Parser<'a> {
    /// The first byte of the next token, or 0 at the end.
    #[inline]
    pub fn peek(&self) -> u8 {
        self.byte(self.at)
    }

    #[inline]
    pub(super) fn byte(&self, at: usize) -> u8 {
        self.text.as_bytes().get(at).copied().unwrap_or(0)
    }

    #[inline]
    pub(super) fn rest(&self) -> &'a [u8] {
        &self.text.as_bytes()[self.at..]
    }

    /// Where the next token starts.
    #[inline]
    pub fn offset(&self) -> u32 {
        self.at as u32
    }

    /// Takes `length` bytes as a token, and skips the spaces and comments after it.
    #[inline]
    pub(super) fn advance(&mut self, length: usize) {
        self.at += length;
        self.previous_end = self.at;
        loop {
            match self.peek() {
                b' ' | b'\n' | b'\t' | b'\r' => self.at += 1,
                b'/' if self.byte(self.at + 1) == b'/' => self.skip_comment(),
                _ => return,
            }
        }
    }

    #[cold]
    fn skip_comment(&mut self) {
        self.at += memchr::memchr2(b'\n', b'\r', self.rest()).unwrap_or(self.rest().len());
    }

    #[inline]
    pub(super) fn take(&mut self, length: usize) -> &'a str {
        let token = &self.text[self.at..self.at + length];
        self.advance(length);
        token
    }

    #[inline]
    pub(super) fn run(&self, from: usize, wanted: impl Fn(u8) -> bool) -> usize {
        let rest = self.rest().get(from..).unwrap_or_default();
        from + rest.iter().position(|&byte| !wanted(byte)).unwrap_or(rest.len())
    }

    /// Whether this punctuation or whole word is next.
    #[inline]
    pub fn sees(&self, token: &str) -> bool {
        let first = token.as_bytes()[0];
        self.peek() == first
            && (token.len() == 1 || self.rest().starts_with(token.as_bytes()))
            && !(starts_word(first) && IN_WORD[self.byte(self.at + token.len()) as usize])
    }

    /// Takes this punctuation or whole word if it is next.
    #[inline]
    pub fn eat(&mut self, token: &str) -> bool {
        let found = self.sees(token);
        if found {
            self.advance(token.len());
        }
        found
    }

    #[inline]
    pub fn expect(&mut self, token: &str) -> Result {
        if self.eat(token) { Ok(()) } else { Err(self.missing(token)) }
    }

    #[cold]
    fn missing(&self, token: &str) -> Diagnostic {
        let message = format_args!("expected '{token}'");
        match starts_word(token.as_bytes()[0]) {
            true => self.op_error(self.offset(), message),
            false => self.unexpected(message),
        }
    }

    #[inline]
    pub fn expect_or(&mut self, token: &str, message: impl Display) -> Result {
        if self.eat(token) { Ok(()) } else { Err(self.unexpected(message)) }
    }

    /// The bare word that is next, or an empty string.
    #[inline]
    pub fn peek_word(&self) -> &'a str {
        let length =
            if starts_word(self.peek()) { self.run(1, |b| IN_WORD[b as usize]) } else { 0 };
        &self.text[self.at..self.at + length]
    }

    #[inline]
    pub fn eat_word(&mut self) -> Option<&'a str> {
        let length = self.peek_word().len();
        (length > 0).then(|| self.take(length))
    }

    pub fn word(&mut self) -> Result<&'a str> {
        self.eat_word().ok_or_else(|| self.op_error(self.offset(), "expected valid keyword"))
    }

    /// The length of the `%`, `^`, `#` or `!` that is next, with its name.
    #[inline]
    pub(super) fn sigil_length(&self) -> usize {
        match self.byte(self.at + 1).is_ascii_digit() {
            true => self.run(1, |byte| byte.is_ascii_digit()),
            false => self.run(1, |byte| IN_NAME[byte as usize]),
        }
    }

    /// The name after the `%`, `^`, `#` or `!` that is next.
    #[inline]
    pub(super) fn sigil_name(&mut self) -> Result<&'a str> {
        match self.sigil_length() {
            1 => Err(self.error(match self.peek() {
                b'%' => "invalid SSA name",
                b'^' => "invalid block name",
                b'#' => "invalid attribute name",
                _ => "invalid type identifier",
            })),
            length => Ok(&self.take(length)[1..]),
        }
    }

    pub(super) fn number(&mut self) -> Option<Number> {
        let digits = |from| self.run(from, |byte| byte.is_ascii_digit());
        let byte = |at: usize| self.byte(self.at + at);
        if self.rest().starts_with(b"0x") && byte(2).is_ascii_hexdigit() {
            let text = self.take(self.run(2, |byte| byte.is_ascii_hexdigit()));
            return Some(Number::Int {
                magnitude: u128::from_str_radix(&text[2..], 16).ok(),
                hex: true,
            });
        }
        let whole = Some(digits(0)).filter(|&length| length > 0)?;
        if byte(whole) != b'.' {
            return Some(Number::Int { magnitude: self.take(whole).parse().ok(), hex: false });
        }
        let mut end = digits(whole + 1);
        let exponent = end + 1 + usize::from(matches!(byte(end + 1), b'+' | b'-'));
        if matches!(byte(end), b'e' | b'E') && byte(exponent).is_ascii_digit() {
            end = digits(exponent);
        }
        self.take(end).parse().ok().map(Number::Float)
    }

    /// A whole number with an optional sign, if one is next.
    pub fn eat_integer<T: TryFrom<i128>>(&mut self) -> Result<Option<T>> {
        let start = self.offset();
        if !self.peek().is_ascii_digit() && (self.peek() != b'-' || self.sees("->")) {
            return Ok(None);
        }
        let negative = self.eat("-");
        let Some(Number::Int { magnitude, .. }) = self.number() else {
            return Err(self.op_error(start, "expected integer value"));
        };
        let value = magnitude.and_then(|magnitude| i128::try_from(magnitude).ok());
        let value = value.and_then(|value| T::try_from(if negative { -value } else { value }).ok());
        value.map(Some).ok_or_else(|| self.op_error(start, "integer value too large"))
    }

    pub fn integer<T: TryFrom<i128>>(&mut self) -> Result<T> {
        self.eat_integer()?.ok_or_else(|| self.op_error(self.offset(), "expected integer value"))
    }

    /// The length of the string literal that starts `from` bytes ahead, with its quotes.
    pub(super) fn string_length(&self, from: usize) -> Result<usize> {
        let mut at = from + 1;
        loop {
            let rest = self.rest().get(at..).unwrap_or_default();
            at += memchr::memchr3(b'"', b'\\', b'\n', rest).unwrap_or(rest.len());
            let fail =
                |message| Err(self.error_at((self.at + at).min(self.text.len()) as u32, message));
            match self.rest().get(at..).unwrap_or_default() {
                [b'"', ..] => return Ok(at + 1 - from),
                [b'\\', b'"' | b'\\' | b'n' | b't', ..] => at += 2,
                [b'\\', high, low, ..] if high.is_ascii_hexdigit() && low.is_ascii_hexdigit() => {
                    at += 3
                }
                [b'\\', ..] => return fail("unknown escape in string literal"),
                _ => return fail("expected '\"' in string literal"),
            }
        }
    }

    /// The bytes of the string literal that is next, if one is.
    pub fn eat_string(&mut self) -> Result<Option<Cow<'a, [u8]>>> {
        if self.peek() != b'"' {
            return Ok(None);
        }
        let quoted = self.take(self.string_length(0)?).as_bytes();
        let mut rest = &quoted[1..quoted.len() - 1];
        let mut bytes = Vec::new();
        while let Some(escape) = memchr::memchr(b'\\', rest) {
            bytes.extend_from_slice(&rest[..escape]);
            let (byte, length) = match rest[escape + 1] {
                b'n' => (b'\n', 2),
                b't' => (b'\t', 2),
                byte @ (b'"' | b'\\') => (byte, 2),
                high => (hex_digit(high) << 4 | hex_digit(rest[escape + 2]), 3),
            };
            bytes.push(byte);
            rest = &rest[escape + length..];
        }
        Ok(Some(if bytes.is_empty() { rest.into() } else { [&bytes, rest].concat().into() }))
    }

    /// A string literal that serves as a name.
    pub fn eat_quoted_name(&mut self) -> Result<Option<&'static str>> {
        Ok(self.eat_string()?.map(|bytes| crate::intern_str(&String::from_utf8_lossy(&bytes))))
    }

    /// `@name` or `@"name"`, if one is next.
    pub fn eat_symbol_name(&mut self) -> Result<Option<&'static str>> {
        if self.peek() != b'@' {
            return Ok(None);
        } else if !starts_word(self.byte(self.at + 1)) && self.byte(self.at + 1) != b'"' {
            return Err(self.error("@ identifier expected to start with letter or '_'"));
        }
        self.at += 1;
        self.eat_word()
            .map_or_else(|| self.eat_quoted_name(), |word| Ok(Some(crate::intern_str(word))))
    }

    pub fn symbol_name(&mut self) -> Result<&'static str> {
        let message = "expected valid '@'-identifier for symbol name";
        self.eat_symbol_name()?.ok_or_else(|| self.op_error(self.offset(), message))
    }

    /// One or more items with commas between.
    #[inline]
    pub fn separated(&mut self, mut item: impl FnMut(&mut Self) -> Result) -> Result {
        item(self)?;
        while self.eat(",") {
            self.count_item()?;
            item(self)?;
        }
        Ok(())
    }

    /// Any number of items in brackets, such as `"()"`. `context` completes the messages.
    #[inline]
    pub fn list(
        &mut self,
        brackets: &str,
        context: &str,
        item: impl FnMut(&mut Self) -> Result,
    ) -> Result {
        let (open, close) = brackets.split_at(1);
        self.expect_or(open, format_args!("expected '{open}'{context}"))?;
        if self.eat(close) {
            return Ok(());
        }
        self.separated(item)?;
        self.expect_or(close, format_args!("expected '{close}'{context}"))
    }

    #[cold]
    pub fn error_at(&self, offset: u32, message: impl Display) -> Diagnostic {
        // MLIR has already read the next token, and complains first if it is no token at all.
        let known = |byte: u8| byte.is_ascii_graphic() && !b"&';\\`~$".contains(&byte);
        let stray = self.text[self.at..].chars().next().filter(|_| !known(self.peek()));
        match stray {
            Some(stray) => Diagnostic::error(Loc::at(self.offset()), "unexpected character")
                .note(format_args!("U+{:04X} has no meaning in IR", u32::from(stray))),
            None if self.peek() == b'.' && !self.sees("...") => Diagnostic::error(
                Loc::at(self.offset()),
                "expected three consecutive dots for an ellipsis",
            ),
            None => Diagnostic::error(Loc::at(offset), message),
        }
    }

    /// An error at the next token.
    #[cold]
    pub fn error(&self, message: impl Display) -> Diagnostic {
        self.error_at(self.at.min(self.text.len().saturating_sub(1)) as u32, message)
    }

    /// An error just after the last token, where something else should have come.
    #[cold]
    pub fn unexpected(&self, message: impl Display) -> Diagnostic {
        self.error_at(
            if self.previous_end == 0 { self.at } else { self.previous_end } as u32,
            message,
        )
    }

    /// An error that names the op whose custom syntax is being read.
    #[cold]
    pub fn op_error(&self, offset: u32, message: impl Display) -> Diagnostic {
        match self.custom_op.filter(|_| self.type_depth == 0) {
            Some(def) => self.error_at(offset, format_args!("custom op '{}' {message}", def.name)),
            None => self.error_at(offset, message),
        }
    }
}

/// The value of a byte that is known to be a hexadecimal digit.
pub(super) fn hex_digit(digit: u8) -> u8 {
    (digit & 0xf) + 9 * (digit >> 6)
}
