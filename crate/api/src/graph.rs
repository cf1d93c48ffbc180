//! The control flow of one function, laid out as boxes and arrows. Lengths are in pixels.

use serde::{Deserialize, Serialize};

use crate::timeline::Place;

/// The text of a picture is monospaced, and these are its measures.
pub const CHAR_WIDTH: i32 = 7;
pub const LINE_HEIGHT: i32 = 15;
/// Between a box and its text.
pub const PADDING: i32 = 6;

/// Asks for the control flow of one of a step's functions.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct DrawFlow {
    pub step: usize,
    /// Its symbol or Fortran name. Without one that the step has, the first that branches,
    /// starting with the main program.
    pub function: Option<String>,
    /// A large function is drawn in parts. This counts them from 0; past the end, it is the last.
    pub part: usize,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Flow {
    /// How many functions have a body.
    pub total: usize,
    /// Those around the chosen one, or all if they are few.
    pub nearby: Vec<Function>,
    pub chosen: Option<Graph>,
    /// The step has no function of the name that was asked for.
    pub is_other: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Function {
    /// `module::procedure`.
    pub name: String,
    /// What [`DrawFlow`] finds it by.
    pub key: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Graph {
    pub function: Function,
    /// The blocks and back edges of the whole function.
    pub blocks: usize,
    pub back_edges: usize,
    pub part: usize,
    pub parts: usize,
    pub width: i32,
    pub height: i32,
    /// Those of this part, in the order of the text.
    pub nodes: Vec<Node>,
    pub edges: Vec<Edge>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Point {
    pub x: i32,
    pub y: i32,
}

/// A run of ops that control enters only at the top: a block, or a piece of one between
/// structured ops.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Node {
    /// Counts the function's nodes from 1.
    pub number: usize,
    /// Such as `^bb2`, `then` or `fir.do_loop`.
    pub title: String,
    /// Its size and Fortran lines, its calls and stores, and its last op.
    pub lines: Vec<String>,
    /// It is the test of a structured loop.
    pub is_loop: bool,
    pub is_unreachable: bool,
    /// Its first op.
    pub place: Place,
    pub corner: Point,
    pub width: i32,
    pub height: i32,
}

/// The ends are the numbers of nodes, of which one may be in another part.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Edge {
    pub from: usize,
    pub to: usize,
    /// When it is taken, such as `true` or `case 3:5`; empty for always.
    pub label: String,
    /// It closes a loop.
    pub is_back: bool,
    /// Empty if the edge is not drawn, but named in the lines of its nodes.
    pub points: Vec<Point>,
    /// The middle of the label.
    pub label_at: Point,
}
