//! The `type` field of a descriptor: the codes of Flang's `ISO_Fortran_binding.h`.

/// A Fortran type without its kind. The numbers are those of the runtime's `TypeCategory`.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub enum Category {
    Integer = 0,
    Unsigned = 1,
    Real = 2,
    Complex = 3,
    Character = 4,
    Logical = 5,
    Derived = 6,
}

use Category::{Character, Complex, Derived, Integer, Logical, Real, Unsigned};

impl Category {
    pub const ALL: [Self; 7] = [Integer, Unsigned, Real, Complex, Character, Logical, Derived];

    /// The keyword that declares it.
    pub fn keyword(self) -> &'static str {
        ["integer", "unsigned", "real", "complex", "character", "logical", "type"][self as usize]
    }

    /// Each kind that Flang has, with the code that it sends for it. A derived type has kind 0.
    fn codes(self) -> &'static [(u32, i8)] {
        match self {
            Integer => &[(1, 7), (2, 8), (4, 9), (8, 10), (16, 11)],
            Unsigned => &[(1, 45), (2, 46), (4, 47), (8, 48), (16, 49)],
            Real => &[(2, 25), (3, 26), (4, 27), (8, 28), (10, 29), (16, 31)],
            Complex => &[(2, 32), (3, 33), (4, 34), (8, 35), (10, 36), (16, 38)],
            Character => &[(1, 40), (2, 43), (4, 44)],
            Logical => &[(1, 39), (2, 13), (4, 14), (8, 15)],
            Derived => &[(0, 42)],
        }
    }

    pub fn kinds(self) -> impl Iterator<Item = u32> {
        self.codes().iter().map(|&(kind, _)| kind)
    }

    /// The bytes of one value of a kind, or of one character.
    pub fn size(self, kind: u32) -> u64 {
        match (self, kind) {
            (Complex, _) => 2 * Real.size(kind),
            (Real, 3) => 2,
            (Real, 10) => 16,
            _ => kind.into(),
        }
    }
}

/// The name of each code from 1 on, and how the runtime reads it on x86-64 Linux.
const CODES: [(&str, Category, u32); 49] = [
    ("CFI_type_signed_char", Character, 1),
    ("CFI_type_short", Integer, 2),
    ("CFI_type_int", Integer, 4),
    ("CFI_type_long", Integer, 8),
    ("CFI_type_long_long", Integer, 8),
    ("CFI_type_size_t", Integer, 8),
    ("CFI_type_int8_t", Integer, 1),
    ("CFI_type_int16_t", Integer, 2),
    ("CFI_type_int32_t", Integer, 4),
    ("CFI_type_int64_t", Integer, 8),
    ("CFI_type_int128_t", Integer, 16),
    ("CFI_type_int_least8_t", Logical, 1),
    ("CFI_type_int_least16_t", Logical, 2),
    ("CFI_type_int_least32_t", Logical, 4),
    ("CFI_type_int_least64_t", Logical, 8),
    ("CFI_type_int_least128_t", Integer, 16),
    ("CFI_type_int_fast8_t", Integer, 1),
    ("CFI_type_int_fast16_t", Integer, 8),
    ("CFI_type_int_fast32_t", Integer, 8),
    ("CFI_type_int_fast64_t", Integer, 8),
    ("CFI_type_int_fast128_t", Integer, 16),
    ("CFI_type_intmax_t", Integer, 8),
    ("CFI_type_intptr_t", Integer, 8),
    ("CFI_type_ptrdiff_t", Integer, 8),
    ("CFI_type_half_float", Real, 2),
    ("CFI_type_bfloat", Real, 3),
    ("CFI_type_float", Real, 4),
    ("CFI_type_double", Real, 8),
    ("CFI_type_extended_double", Real, 10),
    ("CFI_type_long_double", Real, 16),
    ("CFI_type_float128", Real, 16),
    ("CFI_type_half_float_Complex", Complex, 2),
    ("CFI_type_bfloat_Complex", Complex, 3),
    ("CFI_type_float_Complex", Complex, 4),
    ("CFI_type_double_Complex", Complex, 8),
    ("CFI_type_extended_double_Complex", Complex, 10),
    ("CFI_type_long_double_Complex", Complex, 16),
    ("CFI_type_float128_Complex", Complex, 16),
    ("CFI_type_Bool", Logical, 1),
    ("CFI_type_char", Character, 1),
    ("CFI_type_cptr", Integer, 8),
    ("CFI_type_struct", Derived, 0),
    ("CFI_type_char16_t", Character, 2),
    ("CFI_type_char32_t", Character, 4),
    ("CFI_type_uint8_t", Unsigned, 1),
    ("CFI_type_uint16_t", Unsigned, 2),
    ("CFI_type_uint32_t", Unsigned, 4),
    ("CFI_type_uint64_t", Unsigned, 8),
    ("CFI_type_uint128_t", Unsigned, 16),
];

/// Any byte, since memory may hold one that is no code.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub struct TypeCode(pub i8);

impl TypeCode {
    pub const OTHER: Self = Self(-1);
    pub const C_PTR: Self = Self(41);
    pub const STRUCT: Self = Self(42);

    /// Every code that the header names, in order.
    pub fn all() -> impl Iterator<Item = Self> {
        std::iter::once(Self::OTHER).chain((1..=CODES.len() as i8).map(Self))
    }

    /// The code that Flang sends for a type and kind.
    pub fn of(category: Category, kind: u32) -> Option<Self> {
        let found = category.codes().iter().find(|row| row.0 == kind || category == Derived);
        found.map(|&(_, code)| Self(code))
    }

    fn row(self) -> Option<(&'static str, Category, u32)> {
        CODES.get(usize::try_from(self.0).ok()?.checked_sub(1)?).copied()
    }

    /// The macro's name, if this is a code at all.
    pub fn c_name(self) -> Option<&'static str> {
        if self == Self::OTHER { Some("CFI_type_other") } else { Some(self.row()?.0) }
    }

    /// How the runtime reads this code.
    pub fn category_and_kind(self) -> Option<(Category, u32)> {
        self.row().map(|(_, category, kind)| (category, kind))
    }

    /// Whether Flang's compiled code uses this code. The others come only from C.
    pub fn is_sent_by_flang(self) -> bool {
        self.category_and_kind()
            .map_or(self == Self::OTHER, |(category, kind)| Self::of(category, kind) == Some(self))
    }

    /// The `elem_len` of one value or one character; 0 where the code does not say.
    pub fn min_elem_len(self) -> u64 {
        self.category_and_kind().map_or(0, |(category, kind)| category.size(kind))
    }

    /// The type in Fortran's words, such as `real(8)`.
    pub fn fortran(self) -> Option<String> {
        Some(match self.category_and_kind() {
            None if self == Self::OTHER => "type(*) or class(*)".into(),
            None => return None,
            Some((Derived, _)) => "derived type".into(),
            Some((Character, kind)) => format!("character(kind={kind})"),
            Some((category, kind)) => format!("{}({kind})", category.keyword()),
        })
    }

    /// What a C programmer would not expect of this code.
    pub fn trap(self) -> Option<&'static str> {
        Some(match self.0 {
            1 => "The runtime reads this as a character. integer(c_signed_char) arrives as 7.",
            3 => "Flang never sends this: integer(c_int) arrives as 9 (CFI_type_int32_t).",
            2 | 4..=6 | 16..=24 => {
                "Flang never sends this: an integer arrives as 7 to 11, by its size alone."
            }
            9 => "integer(c_int) arrives as 9, so a test for CFI_type_int (3) fails.",
            10 => "integer(c_long) and integer(c_size_t) arrive as 10, and not as 4 or 6.",
            12 => "The runtime reads this as logical(1), although its C name is an integer's.",
            13..=15 => "Flang uses this for a logical, although its C name is an integer's.",
            29 | 36 => "On x86-64, kind c_long_double arrives as this, and not as 30 or 37.",
            30 | 37 => {
                "The runtime reads this as kind 16, but a long double on x86-64 is kind 10 (29, or \
                 36 if complex). Early Flang releases sent it for kind 16, which is now 31 or 38."
            }
            41 => "Flang does not send this for type(c_ptr), which arrives as 42.",
            42 => "type(c_ptr) also arrives as 42, and not as CFI_type_cptr (41).",
            _ => return None,
        })
    }
}
