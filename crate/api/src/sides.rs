//! Host and device side by side: which symbols each has at a step, and why globals were copied.

use serde::{Deserialize, Serialize};

use crate::timeline::Place;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ListSides {
    /// `None` is the step at which the device has got both its data and its code.
    pub step: Option<usize>,
    pub limit: usize,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Sides {
    pub step: usize,
    /// The first step that has a GPU module.
    pub first: Option<usize>,
    /// What the device has comes first, and on each side what the user wrote. Procedures that are
    /// only declared are left out.
    pub pairs: Vec<Pair>,
    pub total: usize,
}

/// One symbol.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Pair {
    /// As Fortran names it.
    pub name: String,
    pub host: Option<Definition>,
    pub device: Option<Definition>,
    /// The chain of references for which `cuf-device-global` copied it, with names in backticks.
    pub reason: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Definition {
    /// Such as `kernel` or `constant data`.
    pub kind: String,
    pub place: Place,
}
