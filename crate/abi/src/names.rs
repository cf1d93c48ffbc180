//! Flang's unique names: `_QMmodPproc` is the procedure `proc` of the module `mod`.
//!
//! After `_Q`, each capital letter is a tag, followed by a name in lower case or a number.

use std::fmt;

/// What a unique name stands for.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum NameKind {
    Procedure,
    Variable,
    Constant,
    DerivedType,
    DispatchTable,
    TypeDescriptor,
    IntrinsicTypeDescriptor,
    CommonBlock,
    NamelistGroup,
    BlockData,
    /// Made up by the compiler, as are `_QQmain` and string literals.
    Generated,
}

/// Longer tags come before those that they start with.
const TAGS: [(&str, NameKind); 11] = [
    ("P", NameKind::Procedure),
    ("EC", NameKind::Constant),
    ("E", NameKind::Variable),
    ("T", NameKind::DerivedType),
    ("DT", NameKind::DispatchTable),
    ("CT", NameKind::TypeDescriptor),
    ("YI", NameKind::IntrinsicTypeDescriptor),
    ("C", NameKind::CommonBlock),
    ("N", NameKind::NamelistGroup),
    ("L", NameKind::BlockData),
    ("Q", NameKind::Generated),
];

pub const PROGRAM_ENTRY: &str = "_QQmain";
/// What `boxed-procedure` appends to the name of a record type that it rewrites.
pub const UNBOXED_PROCEDURE_SUFFIX: &str = "UnboxProc";

/// The parts of a unique name.
#[derive(Clone, PartialEq, Eq, Debug)]
pub struct Name<'a> {
    pub kind: NameKind,
    /// The module, then its submodules.
    pub modules: Vec<&'a str>,
    /// The host procedures, outermost first. The main program's name is empty.
    pub hosts: Vec<&'a str>,
    /// The number of the BLOCK construct, or 0.
    pub block: u64,
    pub name: &'a str,
    /// The values of a derived type's kind parameters.
    pub kind_params: Vec<i64>,
}

/// Splits off the text before the next tag.
fn word(text: &str) -> (&str, &str) {
    text.split_at(text.find(|c: char| c.is_ascii_uppercase() && c != 'X').unwrap_or(text.len()))
}

impl<'a> Name<'a> {
    /// A name in no scope, to build on.
    pub fn new(kind: NameKind, name: &'a str) -> Self {
        Self { kind, modules: vec![], hosts: vec![], block: 0, name, kind_params: vec![] }
    }

    /// Takes a unique name apart. Any other symbol gives `None`.
    pub fn parse(symbol: &'a str) -> Option<Self> {
        let mut rest = without_conversion_suffix(symbol).strip_prefix("_Q")?;
        let mut parts = Self::new(NameKind::Generated, "");
        while let Some(tag @ (b'M' | b'S' | b'F' | b'B')) = rest.bytes().next() {
            let text;
            (text, rest) = word(&rest[1..]);
            match tag {
                b'F' => parts.hosts.push(text),
                b'B' => parts.block = text.parse().ok()?,
                _ => parts.modules.push(text),
            }
        }
        (parts.kind, rest) =
            TAGS.iter().find_map(|&(tag, kind)| Some((kind, rest.strip_prefix(tag)?)))?;
        (parts.name, rest) =
            if parts.kind == NameKind::Generated { (rest, "") } else { word(rest) };
        while let Some(param) = rest.strip_prefix('K') {
            let (sign, digits) = param.strip_prefix('N').map_or((1, param), |digits| (-1, digits));
            let value;
            (value, rest) = word(digits);
            parts.kind_params.push(value.parse::<i64>().ok()?.checked_mul(sign)?);
        }
        rest.is_empty().then_some(parts)
    }

    pub fn mangle(&self) -> String {
        let mut text = String::from("_Q");
        for (at, module) in self.modules.iter().enumerate() {
            text.extend([if at == 0 { "M" } else { "S" }, module]);
        }
        text.extend(self.hosts.iter().flat_map(|host| ["F", host]));
        if self.block != 0 {
            text += &format!("B{}", self.block);
        }
        text.extend(TAGS.iter().filter(|row| row.1 == self.kind).map(|row| row.0));
        text += self.name;
        for param in &self.kind_params {
            text += &format!("K{}{}", if *param < 0 { "N" } else { "" }, param.unsigned_abs());
        }
        text
    }

    /// Whether other languages link to it: a procedure or common block outside any scope.
    pub fn is_external(&self) -> bool {
        matches!(self.kind, NameKind::Procedure | NameKind::CommonBlock)
            && self.modules.is_empty()
            && self.hosts.is_empty()
    }

    /// The linker's name for an external procedure or common block.
    pub fn external(&self, append_underscore: bool) -> String {
        match self.name {
            "" if self.kind == NameKind::CommonBlock => "__BLNK__".into(),
            name if append_underscore => format!("{name}_"),
            name => name.into(),
        }
    }

    /// Whether it is one of the variables, such as `.dt.t`, that describe a derived type.
    pub fn is_type_info(&self) -> bool {
        self.name.starts_with(['.', 'X'])
    }
}

/// The name for a reader: `mod::proc`.
impl fmt::Display for Name<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for scope in self.modules.iter().chain(&self.hosts).filter(|scope| !scope.is_empty()) {
            write!(f, "{scope}::")?;
        }
        match self.kind {
            NameKind::CommonBlock => write!(f, "/{}/", self.name)?,
            _ => f.write_str(self.name)?,
        }
        if !self.kind_params.is_empty() {
            let params: Vec<_> = self.kind_params.iter().map(i64::to_string).collect();
            write!(f, "({})", params.join(","))?;
        }
        Ok(())
    }
}

/// A symbol as a reader would name it. One that is no unique name stays as it is.
pub fn demangle(symbol: &str) -> String {
    Name::parse(symbol).map_or_else(|| symbol.into(), |name| name.to_string())
}

/// The name in the source, without its scopes.
pub fn source_name(symbol: &str) -> &str {
    Name::parse(symbol).map_or(symbol, |name| name.name)
}

pub fn without_conversion_suffix(record: &str) -> &str {
    record.strip_suffix(UNBOXED_PROCEDURE_SUFFIX).unwrap_or(record)
}

/// A symbol as `compiler-generated-names` spells it for the assembler.
pub fn assembly_name(symbol: &str) -> String {
    symbol.replace('.', "X")
}

/// The global that holds the type descriptor of the record type with this name.
pub fn type_descriptor(record: &str) -> Option<String> {
    type_info(record, "dt", "")
}

/// The global that holds a record type's bindings.
pub fn binding_table(record: &str) -> Option<String> {
    type_info(record, "v", "")
}

/// The global that holds the default value of a component.
pub fn component_initializer(record: &str, component: &str) -> Option<String> {
    type_info(record, "di", &format!(".{component}"))
}

fn type_info(record: &str, table: &str, suffix: &str) -> Option<String> {
    let ty = Name::parse(record).filter(|name| name.kind == NameKind::DerivedType)?;
    let params: String = ty.kind_params.iter().map(|param| format!(".{param}")).collect();
    let name = format!(".{table}.{}{params}{suffix}", ty.name);
    Some(Name { kind: NameKind::Variable, name: &name, kind_params: vec![], ..ty }.mangle())
}
