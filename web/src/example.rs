//! The worked examples.

use js_sys::JsString;

pub struct Example {
    fortran: &'static str,
    ir: &'static str,
}

/// The one that the page opens on.
pub const SECTION: Example = Example {
    fortran: include_str!("../../static/examples/section.f90"),
    ir: include_str!("../../static/examples/section.mlir"),
};

pub const TEMPORARIES: Example = Example {
    fortran: include_str!("../../static/examples/temporaries.f90"),
    ir: include_str!("../../static/examples/temporaries.mlir"),
};

pub const TRANSPOSE: Example = Example {
    fortran: include_str!("../../static/examples/transpose.cuf"),
    ir: include_str!("../../static/examples/transpose.mlir"),
};

impl Example {
    /// The IR, under the Fortran that it was made from.
    pub fn text(&self) -> JsString {
        let mut text =
            String::from("// Paste your own IR here: flang -fc1 -emit-hlfir a.f90 -o -\n//\n");
        for (number, line) in (1..).zip(self.fortran.lines()) {
            text += format!("// {number:2}  {line}").trim_end();
            text.push('\n');
        }
        (text + self.ir).into()
    }
}
