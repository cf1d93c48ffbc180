//! Types: what each answers, how a record lies in memory, and a derived type's type descriptor.
//!
//! FIR types are written with records folded to their names. Any such text can be asked about.

use serde::{Deserialize, Serialize};

/// Asks for the types of a step, and about one type.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct DescribeType {
    pub step: usize,
    /// A derived type's name, perhaps with `%component`s; an intrinsic type in Fortran; or a FIR
    /// type. If it is empty, the step's first type.
    pub text: String,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct StepTypes {
    pub total: usize,
    /// The first of them: the program's derived types, then descriptors and arrays, then the rest.
    pub listed: Vec<TypeName>,
    /// The type, or why the text names none.
    pub chosen: Option<Result<TypeReport, String>>,
    /// The step is in the LLVM dialect, so these are the types of an earlier one.
    pub is_earlier: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct TypeName {
    /// `module::type` for a derived type, and else the same as `fir`.
    pub name: String,
    pub fir: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct TypeReport {
    pub ty: TypeName,
    /// In Fortran's words, if it is the type of Fortran data.
    pub declaration: Option<String>,
    /// Its size and alignment, or why it has none.
    pub summary: String,
    pub layout: Option<Layout>,
    pub descriptor: Option<TypeDescriptor>,
    pub questions: Vec<Questions>,
    pub warnings: Vec<String>,
}

/// Where the members of a record or tuple lie.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Layout {
    pub size: u64,
    /// The bytes between and after its members. Those inside a member are not counted.
    pub padding: u64,
    pub spans: Vec<Span>,
    /// How many members follow those of `spans`.
    pub more: usize,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Span {
    pub offset: u64,
    pub size: u64,
    /// `None` for padding.
    pub component: Option<Component>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Component {
    pub name: String,
    /// Its type in Fortran's words, or else in FIR.
    pub declaration: String,
    pub fir: String,
    /// Such as `parent` or `has a default value`.
    pub note: Option<String>,
}

/// What the runtime is told about a derived type, beyond its components.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct TypeDescriptor {
    /// The global that an addendum points to.
    pub symbol: String,
    /// Such as `abstract` or `needs finalising`.
    pub traits: Vec<String>,
    pub parent: Option<TypeName>,
    /// The step's types whose parent this is.
    pub extensions: Vec<TypeName>,
    /// In the order of the table that calls are dispatched through.
    pub bindings: Vec<Binding>,
    /// Final procedures, defined assignment and defined I/O. `None` if the global is defined in
    /// another file.
    pub specials: Option<Vec<Special>>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Binding {
    pub name: String,
    /// For a deferred binding, its interface.
    pub procedure: String,
    pub is_deferred: bool,
    pub origin: Origin,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Origin {
    New,
    /// From the type of this name.
    Inherited(String),
    /// It takes the place of this procedure.
    Overrides(String),
    /// The step has no table of the parent's.
    Unknown,
}

impl Binding {
    /// Such as `deferred, inherited from shapes::shape`.
    pub fn remark(&self) -> String {
        let origin = match &self.origin {
            Origin::New => Some("new".into()),
            Origin::Inherited(ty) => Some(format!("inherited from {ty}")),
            Origin::Overrides(procedure) => Some(format!("overrides {procedure}")),
            Origin::Unknown => None,
        };
        Vec::from_iter(self.is_deferred.then(|| "deferred".into()).into_iter().chain(origin))
            .join(", ")
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Special {
    /// Such as `final, for rank 1`.
    pub role: String,
    pub procedure: String,
}

/// Questions on one subject, with their answers. Those that do not apply are left out.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Questions {
    pub subject: String,
    pub answers: Vec<(String, Answer)>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Answer {
    Holds(bool),
    Text(String),
    Type(String),
}
