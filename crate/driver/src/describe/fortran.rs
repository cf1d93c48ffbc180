//! Reads the little Fortran that the lab takes: types, components, bounds and subscripts.

use firlab_abi::descriptor::MAX_RANK;
use firlab_abi::{Category, Target};
use firlab_ir::{Field, Record, RecordBody, Type, TypeKind, intern_str};

use super::joined;

pub type Parsed<T> = Result<T, String>;

/// The kinds of `iso_c_binding` and `iso_fortran_env` on x86-64 Linux.
const NAMED_KINDS: [(i64, &str); 5] = [
    (1, "c_signed_char c_int8_t c_bool c_char int8"),
    (2, "c_short c_int16_t int16 real16"),
    (4, "c_int c_int32_t c_float c_float_complex int32 real32"),
    (8, "c_long c_long_long c_size_t c_int64_t c_intptr_t c_double c_double_complex int64 real64"),
    (10, "c_long_double c_long_double_complex"),
];

/// A subscript as it is written: `i`, or `i:j:k` with any of the three left out.
#[derive(Clone, Copy)]
pub enum Written {
    At(i64),
    Range(Option<i64>, Option<i64>, Option<i64>),
}

/// An array's lower and upper bounds.
pub type Bounds = Vec<(i64, i64)>;

/// The bounds of each component of a derived type, by its name.
pub type ComponentBounds = Vec<(&'static str, Bounds)>;

pub struct Scanner<'a>(&'a str);

impl<'a> Scanner<'a> {
    pub fn new(text: &'a str) -> Self {
        Self(text.trim())
    }

    pub fn eat(&mut self, token: &str) -> bool {
        self.0.strip_prefix(token).map(|rest| self.0 = rest.trim_start()).is_some()
    }

    pub fn sees(&self, token: &str) -> bool {
        self.0.starts_with(token)
    }

    pub fn expected<T>(&self, what: &str) -> Parsed<T> {
        Err(match self.0 {
            "" => format!("Expected {what} at the end."),
            rest => {
                format!("Expected {what} before `{}`.", rest.chars().take(16).collect::<String>())
            }
        })
    }

    fn expect(&mut self, token: &str) -> Parsed<()> {
        if self.eat(token) { Ok(()) } else { self.expected(&format!("`{token}`")) }
    }

    pub fn finish(&self, what: &str) -> Parsed<()> {
        if self.0.is_empty() { Ok(()) } else { self.expected(what) }
    }

    fn take(&mut self, wanted: fn(char) -> bool) -> &'a str {
        let (taken, rest) = self.0.split_at(self.0.find(|c| !wanted(c)).unwrap_or(self.0.len()));
        self.0 = rest.trim_start();
        taken
    }

    pub fn name(&mut self, what: &str) -> Parsed<&'a str> {
        if !self.0.starts_with(|c: char| c.is_ascii_alphabetic()) {
            return self.expected(what);
        }
        Ok(self.take(|c| c.is_ascii_alphanumeric() || c == '_'))
    }

    fn number(&mut self) -> Parsed<i64> {
        let sign = ["-", "+"].into_iter().find(|sign| self.eat(sign)).unwrap_or("");
        match self.take(|c| c.is_ascii_digit()) {
            "" => self.expected("a whole number"),
            digits => format!("{sign}{digits}")
                .parse()
                .map_err(|_| format!("{digits} does not fit in 64 bits.")),
        }
    }

    fn optional_number(&mut self) -> Parsed<Option<i64>> {
        let absent = self.0.is_empty() || self.0.starts_with([':', ',', ')']);
        if absent { Ok(None) } else { self.number().map(Some) }
    }

    fn list<T>(&mut self, mut item: impl FnMut(&mut Self) -> Parsed<T>) -> Parsed<Vec<T>> {
        let mut items = vec![item(self)?];
        while self.eat(",") {
            items.push(item(self)?);
        }
        Ok(items)
    }

    /// A list in parentheses; an empty one if none follows.
    fn parenthesized<T>(&mut self, item: impl FnMut(&mut Self) -> Parsed<T>) -> Parsed<Vec<T>> {
        if !self.eat("(") {
            return Ok(Vec::new());
        }
        let items = self.list(item)?;
        if self.eat(")") { Ok(items) } else { self.expected("`,` or `)`") }
    }

    pub fn subscripts(&mut self) -> Parsed<Vec<Written>> {
        self.parenthesized(|scanner| {
            if scanner.sees("[") || scanner.sees("(/") {
                return Err(
                    "No descriptor can express a vector subscript: Flang makes a copy.".into()
                );
            }
            let first = scanner.optional_number()?;
            if !scanner.eat(":") {
                return first
                    .map_or_else(|| scanner.expected("a subscript"), |at| Ok(Written::At(at)));
            }
            let last = scanner.optional_number()?;
            let step = if scanner.eat(":") { Some(scanner.number()?) } else { None };
            Ok(Written::Range(first, last, step))
        })
    }

    fn dimension(&mut self) -> Parsed<(i64, i64)> {
        let first = self.number()?;
        Ok(if self.eat(":") { (first, self.number()?) } else { (1, first) })
    }

    /// A kind or a length, and its keyword if it has one.
    fn type_parameter(&mut self) -> Parsed<(Option<&'a str>, i64)> {
        let keyword = ["kind", "len"].into_iter().find(|keyword| self.eat(keyword));
        if keyword.is_some() {
            self.expect("=")?;
        }
        let Ok(name) = self.name("") else { return Ok((keyword, self.number()?)) };
        let named =
            NAMED_KINDS.iter().find(|(_, names)| names.split(' ').any(|known| known == name));
        Ok((keyword, named.ok_or(format!("`{name}` is not known here. Give a number."))?.0))
    }

    /// A type. One that is derived, and not built in, is left to `derived`.
    fn type_spec(
        &mut self,
        target: &Target,
        derived: impl FnOnce(&str) -> Parsed<Type>,
    ) -> Parsed<Type> {
        let keyword = self.name("a type, such as real(8),")?;
        if keyword == "double" && self.eat("precision") || keyword == "doubleprecision" {
            return Ok(Type::F64);
        }
        let Some(category) = Category::ALL.into_iter().find(|it| it.keyword() == keyword) else {
            let known = joined(Category::ALL.map(Category::keyword));
            return Err(format!("`{keyword}` is not a type. The types are {known}."));
        };
        if category == Category::Derived {
            self.expect("(")?;
            let name = self.name("the type's name")?;
            self.expect(")")?;
            let address = Field { name: "__address", ty: Type::I64 };
            return if matches!(name, "c_ptr" | "c_funptr") {
                Ok(record(name, vec![address]))
            } else {
                derived(name)
            };
        }
        let is_string = category == Category::Character;
        let (mut kind, mut len) = (target.kinds.default_kind(category).into(), 1);
        for (at, (key, value)) in self.parenthesized(Self::type_parameter)?.into_iter().enumerate()
        {
            match (key, at, is_string) {
                (Some("len"), _, true) | (None, 0, true) => len = value.max(0),
                (Some("kind"), ..) | (None, 0, false) | (None, 1, true) => kind = value,
                _ => return Err(format!("Too many parameters for {keyword}.")),
            }
        }
        let ty = u32::try_from(kind).ok().and_then(|kind| target.intrinsic_type(category, kind));
        let ty = ty.ok_or_else(|| {
            format!(
                "Flang has no {keyword} of kind {kind}. Its kinds are {}.",
                joined(category.kinds())
            )
        })?;
        Ok(if is_string { Type::character(kind as u32, Some(len)) } else { ty })
    }
}

fn record(name: &str, fields: Vec<Field>) -> Type {
    let record = Record::declare(name);
    record.define(RecordBody { fields, ..RecordBody::default() });
    Type::new(TypeKind::Record(record))
}

fn checked_rank(bounds: Bounds) -> Parsed<Bounds> {
    match bounds.len() {
        ..=MAX_RANK => Ok(bounds),
        rank => Err(format!("An array has at most {MAX_RANK} dimensions, but here are {rank}.")),
    }
}

/// Reads `10, 0:3`, with or without parentheses.
pub fn bounds(text: &str) -> Parsed<Bounds> {
    let mut scanner = Scanner::new(text);
    let bounds = match scanner.0.is_empty() || scanner.sees("(") {
        true => scanner.parenthesized(Scanner::dimension)?,
        false => scanner.list(Scanner::dimension)?,
    };
    scanner.finish("`,`")?;
    checked_rank(bounds)
}

/// Reads a type. A derived type still lacks its components, which [`components`] gives it.
pub fn element(target: &Target, text: &str) -> Parsed<Type> {
    let mut scanner = Scanner::new(text);
    let ty =
        scanner.type_spec(target, |name| Ok(Type::new(TypeKind::Record(Record::declare(name)))))?;
    scanner.finish("nothing more")?;
    Ok(ty)
}

/// Gives a derived type the components declared in `text`, if it has none yet.
pub fn components(target: &Target, ty: Type, text: &str) -> Parsed<ComponentBounds> {
    let mut declared = Vec::new();
    let Some(record) = ty.as_record().filter(|record| record.body().is_none()) else {
        return Ok(declared);
    };
    let mut fields: Vec<Field> = Vec::new();
    for statement in text.split([';', '\n']).filter(|statement| !statement.trim().is_empty()) {
        let mut scanner = Scanner::new(statement);
        let nested =
            |name: &str| Err(format!("Write out the components of type({name}) in its place."));
        let element = scanner.type_spec(target, nested)?;
        if scanner.sees(",") {
            return Err(
                "Components take no attributes here. Write bounds after the name: x(3).".into()
            );
        }
        scanner.eat("::");
        let entity = |scanner: &mut Scanner| {
            Ok((
                intern_str(scanner.name("a component's name")?),
                scanner.parenthesized(Scanner::dimension)?,
            ))
        };
        for (name, bounds) in scanner.list(entity)? {
            if fields.iter().any(|field| field.name == name) {
                return Err(format!("There are two components named {name}."));
            }
            let extent = |&(lower, upper): &(i64, i64)| {
                Some(upper.saturating_sub(lower).saturating_add(1).max(0))
            };
            let extents: Vec<_> = bounds.iter().map(extent).collect();
            let ty = if extents.is_empty() { element } else { Type::array(&extents, element) };
            fields.push(Field { name, ty });
            declared.push((name, checked_rank(bounds)?));
        }
        scanner.finish("`,` or `;`")?;
    }
    if fields.is_empty() {
        return Err("Declare the components, such as `integer :: id; real(8) :: x, y`.".into());
    }
    record.define(RecordBody { fields, ..RecordBody::default() });
    Ok(declared)
}
