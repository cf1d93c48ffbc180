//! From IR of any stage to what the machine runs.

use firlab_ir::{Module, Result};
use firlab_pipeline::Level;

use crate::checks::Check;

pub struct Prepared {
    /// The module as it was given.
    pub given: Module,
    /// The same in the LLVM dialect.
    pub lowered: Module,
    pub(crate) checks: Vec<Check>,
}

pub fn prepare(given: Module, _is_checked: bool) -> Result<Prepared> {
    let mut lowered = given.clone();
    for stage in Level::O0.compiling(&lowered).stages {
        stage.run(&mut lowered)?;
    }
    Ok(Prepared { given, lowered, checks: Vec::new() })
}
