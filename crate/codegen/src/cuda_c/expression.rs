//! C expressions, with no more parentheses and casts than they need.
//!
//! Variables are signed. Arithmetic that may wrap is done unsigned, and stays so until an operation
//! that cares about the sign needs it.

use firlab_ir::Type;

use super::types::integer;

/// How tightly an expression binds, the tightest first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Debug)]
pub enum Binding {
    Postfix,
    Prefix,
    Product,
    Sum,
    Comparison,
    /// Shifts, and operations on bits, which readers want in parentheses.
    Bits,
    Choice,
}

#[derive(Clone, Debug)]
pub struct Expression {
    pub text: String,
    pub binding: Binding,
    pub is_unsigned: bool,
    pub known: Option<i128>,
    /// If it is an address: what is there, and the type of that.
    pub place: Option<Box<(Expression, Type)>>,
    /// If it is a pointer variable that has a type: what it points to.
    pub element: Option<Type>,
}

pub fn is_in_name(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || byte == b'_'
}

impl Expression {
    pub fn new(text: impl Into<String>, binding: Binding) -> Self {
        Self {
            text: text.into(),
            binding,
            is_unsigned: false,
            known: None,
            place: None,
            element: None,
        }
    }

    pub fn atom(text: impl Into<String>) -> Self {
        Self::new(text, Binding::Postfix)
    }

    pub fn unsigned(self, is_unsigned: bool) -> Self {
        Self { is_unsigned, ..self }
    }

    pub fn int(value: i128, width: u32) -> Self {
        let text = match width {
            1 => (value != 0).to_string(),
            ..=32 if value == i32::MIN.into() => "(-2147483647 - 1)".into(),
            ..=32 => value.to_string(),
            64 if value == i64::MIN.into() => "(-9223372036854775807LL - 1)".into(),
            64 => format!("{value}LL"),
            _ => format!(
                "(__int128)((unsigned __int128){}ULL << 64 | {}ULL)",
                (value >> 64) as u64,
                value as u64
            ),
        };
        let binding = if value < 0 || width > 64 { Binding::Prefix } else { Binding::Postfix };
        Self { known: Some(value), ..Self::new(text, binding) }
    }

    /// The text, fit to be an operand where nothing may bind more loosely than this.
    pub fn within(&self, loosest: Binding) -> String {
        if self.binding > loosest { format!("({})", self.text) } else { self.text.clone() }
    }

    /// The text as a subscript, where a constant needs no type.
    pub fn subscript(&self) -> String {
        self.known.map_or_else(|| self.text.clone(), |known| known.to_string())
    }

    pub fn prefixed(&self, prefix: &str) -> Self {
        let operand = if prefix == "-" { Binding::Postfix } else { Binding::Prefix };
        Self::new(prefix.to_owned() + &self.within(operand), Binding::Prefix)
    }

    pub fn cast(&self, ty: &str) -> Self {
        self.prefixed(&format!("({ty})"))
    }

    pub fn suffixed(&self, suffix: &str) -> Self {
        let pointer = self.text.strip_prefix('*').filter(|it| it.bytes().all(is_in_name));
        match pointer.zip(suffix.strip_prefix('.')) {
            Some((pointer, member)) => Self::atom(format!("{pointer}->{member}")),
            None => Self::atom(self.within(Binding::Postfix) + suffix),
        }
    }

    pub fn call(function: &str, arguments: &[Self]) -> Self {
        let arguments = Vec::from_iter(arguments.iter().map(|it| it.text.as_str()));
        Self::atom(format!("{function}({})", arguments.join(", ")))
    }

    pub fn binary(&self, operator: &str, rhs: &Self) -> Self {
        let (binding, left, right) = match operator {
            "*" | "/" | "%" => (Binding::Product, Binding::Product, Binding::Prefix),
            "+" | "-" => (Binding::Sum, Binding::Sum, Binding::Product),
            "<" | "<=" | ">" | ">=" | "==" | "!=" => {
                (Binding::Comparison, Binding::Sum, Binding::Sum)
            }
            _ => (Binding::Bits, Binding::Prefix, Binding::Prefix),
        };
        Self::new(format!("{} {operator} {}", self.within(left), rhs.within(right)), binding)
    }

    /// An integer of this width, as C must see it for an operation that cares about the sign.
    pub fn signed_as(&self, width: u32, is_unsigned: bool) -> Self {
        let cast = || self.cast(integer(width, is_unsigned).unwrap_or("int"));
        match (width, self.known) {
            (1, _) if !is_unsigned => self.cast("int").prefixed("-"),
            _ if width == 1 || self.is_unsigned == is_unsigned => self.clone(),
            (32 | 64, Some(known @ 0..)) => {
                Self::atom(format!("{known}{}", if width == 32 { "u" } else { "ULL" }))
                    .unsigned(true)
            }
            _ => cast().unsigned(is_unsigned && width >= 32),
        }
    }

    /// The address of a variable, or of a part of one.
    pub fn address_of(place: Self, ty: Type) -> Self {
        Self { place: Some(Box::new((place.clone(), ty))), ..place.prefixed("&") }
    }
}
