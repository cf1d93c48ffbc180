//! Descriptors: those that IR builds, those of the lab, and pasted bytes.
//!
//! Values are text, since one that is known only at run time is shown as the formula for it.

use serde::{Deserialize, Serialize};

use crate::timeline::{Position, Severity};

/// Asks for one of the descriptors that a step's IR builds.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct DescribeStep {
    pub step: usize,
    /// Counts from 0. Without one, or past the end, a procedure's first that is no declaration.
    pub index: Option<usize>,
    /// Asks instead for the general descriptor of this rank.
    pub rank: Option<usize>,
    pub beside: Beside,
}

/// Which other descriptor over the same variable is drawn on the same grid.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Beside {
    /// The nearest, if both are sections and what they share is known.
    #[default]
    Usual,
    Nothing,
    /// The companion with this index.
    Site(usize),
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct StepDescriptors {
    pub total: usize,
    /// Those around the chosen one, or all if they are few.
    pub nearby: Vec<Site>,
    pub chosen: Option<Built>,
    /// The step is from a log, and holds IR that cannot be parsed.
    pub is_unread: bool,
    /// The step is past the ops that build descriptors, so these are those of an earlier step.
    pub is_earlier: bool,
    /// Where there is no such step either: any descriptor of the greatest rank that the step uses.
    pub general: Option<Description>,
}

/// An op that builds a descriptor.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Site {
    pub index: usize,
    /// The procedure or global that holds it, as Fortran names it.
    pub scope: String,
    /// Its result and name, such as `%6 = fir.embox`.
    pub op: String,
    /// What it describes, such as `a(2:8:3, :)`.
    pub title: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Built {
    pub site: Site,
    pub description: Description,
    /// Sites nearby that describe something else of the same variable, the nearest first.
    pub companions: Vec<Site>,
    /// The index of the one that is drawn with it.
    pub beside: Option<usize>,
}

/// Asks for the descriptor of a section, given in Fortran.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct DescribeSection {
    /// The array's type: `real(8)`, `character(len=5, kind=4)`, `type(t)`.
    pub element: String,
    /// The components of a derived type: `integer :: id; real(8) :: x(3)`.
    pub components: String,
    /// The array's bounds: `10, 0:3`. A scalar has none.
    pub bounds: String,
    /// A designator: `a(2:8:3, :)%x`.
    pub section: String,
    pub receiver: Receiver,
    /// Another section of the same array, to be drawn with it; or nothing.
    pub second: String,
}

/// What gets the descriptor, which decides its attribute and lower bounds.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Receiver {
    Dummy,
    BindC,
    Pointer,
    Allocatable,
}

/// Why a section has no descriptor.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SectionError {
    pub input: SectionInput,
    pub message: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum SectionInput {
    Element,
    Components,
    Bounds,
    Section,
    Second,
}

/// Asks what some bytes describe, given as a debugger or a dump tool prints them.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct DescribeBytes {
    pub text: String,
}

/// Why a text holds no descriptor.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct BytesError {
    pub position: Option<Position>,
    pub message: String,
}

/// Asks for every type code.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ListTypeCodes;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct TypeCodeRow {
    pub code: i8,
    pub c_name: String,
    /// How the runtime reads it.
    pub fortran: String,
    /// The keyword and kind of the intrinsic type for which Flang sends it.
    pub intrinsic: Option<(String, u32)>,
    /// The bytes of a value or of a character, where the code says.
    pub elem_len: Option<u32>,
    pub sent_by_flang: bool,
    pub trap: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Description {
    pub title: String,
    /// Its type, bounds and attribute in Fortran's words.
    pub declaration: String,
    /// The type code, element length and strides, in a line.
    pub summary: String,
    pub picture: Option<Picture>,
    /// In the order of memory.
    pub fields: Vec<Field>,
    pub findings: Vec<Finding>,
    /// The type whose type descriptor the addendum points to.
    pub derived_type: Option<DerivedType>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct DerivedType {
    pub name: String,
    /// What `DescribeType` finds it by.
    pub symbol: String,
    /// The addendum may point to that of an extension instead.
    pub is_declared: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Field {
    pub name: String,
    pub offset: u32,
    pub size: u32,
    pub role: Role,
    pub value: String,
    pub meaning: String,
    /// `None` where the value is known only at run time.
    pub bytes: Option<Vec<u8>>,
}

impl Field {
    /// Its bytes in hexadecimal, with `??` for each that is not known.
    pub fn hex(&self) -> String {
        match &self.bytes {
            Some(bytes) => bytes.iter().map(|byte| format!("{byte:02x}")).collect(),
            None => vec!["??".to_owned(); self.size as usize],
        }
        .join(" ")
    }
}

/// A field's part in finding an element. Dimensions count from 0.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Role {
    Base,
    ElemLen,
    LowerBound(usize),
    Extent(usize),
    Stride(usize),
    Other,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Finding {
    pub severity: Severity,
    /// The name of the field that it concerns.
    pub field: Option<String>,
    pub message: String,
}

/// The parent array, or some planes of it, as a grid.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Picture {
    pub caption: String,
    pub rows: Vec<Tick>,
    /// Those of every plane in turn.
    pub columns: Vec<Tick>,
    /// Empty unless several stand side by side.
    pub planes: Vec<Plane>,
    /// The described elements that the grid shows. The first is at `base_addr`.
    pub cells: Vec<Cell>,
    pub arrows: Vec<Arrow>,
    /// One element of the parent, if it has parts worth showing.
    pub parts: Vec<Part>,
    /// In a paused run, what the places of the grid hold.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub contents: Vec<Content>,
    pub overlap: Option<Overlap>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Plane {
    /// Such as `a(:, :, 2)`.
    pub label: String,
    pub columns: std::ops::Range<usize>,
    /// Planes before it are left out.
    pub after_gap: bool,
}

/// What a descriptor shares with a second one on the same grid.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Overlap {
    pub first: String,
    pub second: String,
    /// Of all the parent's elements, drawn or not, in how many both describe a byte. `None` if no
    /// formula gives that.
    pub shared: Option<String>,
    pub summary: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Content {
    pub row: usize,
    pub column: usize,
    /// `None` if it is undefined.
    pub value: Option<String>,
    pub memory: std::ops::Range<u64>,
}

impl Content {
    pub fn text(&self) -> &str {
        self.value.as_deref().unwrap_or("undefined")
    }
}

impl Picture {
    pub fn content(&self, row: usize, column: usize) -> Option<&Content> {
        self.contents.iter().find(|it| (it.row, it.column) == (row, column))
    }

    /// How many planes come before that of a column.
    pub fn plane_of(&self, column: usize) -> usize {
        self.planes.iter().filter(|plane| plane.columns.end <= column).count()
    }

    /// Whether an arrow leads to another plane.
    pub fn leaves_plane(&self, arrow: &Arrow) -> bool {
        self.plane_of(self.cells[0].column) != self.plane_of(self.cells[arrow.to].column)
    }

    /// Which way an arrow points: -1, 0 or 1 across, and the same down.
    pub fn direction(&self, arrow: &Arrow) -> (i32, i32) {
        let (from, to) = (&self.cells[0], &self.cells[arrow.to]);
        (to.column.cmp(&from.column) as i32, to.row.cmp(&from.row) as i32)
    }

    /// An arrow as text, such as `↓ 24 bytes`.
    pub fn legend(&self, arrow: &Arrow) -> String {
        let sign = match self.direction(arrow) {
            (-1, _) if self.leaves_plane(arrow) => '↶',
            _ if self.leaves_plane(arrow) => '↷',
            (_, 1) => '↓',
            (_, -1) => '↑',
            (-1, _) => '←',
            _ => '→',
        };
        format!("{sign} {} bytes", arrow.label)
    }
}

/// A row or a column.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Tick {
    /// The parent's subscript.
    pub label: String,
    /// It stands for any number of subscripts that are left out.
    pub gap: bool,
    /// The descriptor reaches it, or something in the gap.
    pub lit: bool,
    /// The same for the second descriptor.
    pub also: bool,
    /// It lies outside the parent's bounds.
    pub outside: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Cell {
    pub row: usize,
    pub column: usize,
    /// Which element this is, such as `(2, 1) is a(5, 1)`.
    pub name: String,
    /// How its address follows from the fields.
    pub address: String,
    /// The dimensions along which it lies away from the first element.
    pub moved: Vec<usize>,
}

/// One step along a dimension, from the first element. `to` indexes the cells.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Arrow {
    pub dim: usize,
    pub to: usize,
    pub label: String,
}

/// A run of bytes in an element.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Part {
    /// Empty for padding, and for the rest of something that is described in part.
    pub label: String,
    pub offset: u64,
    pub size: u64,
    pub lit: bool,
}
