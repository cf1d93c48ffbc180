//! The worked example that the page opens on.

use js_sys::JsString;

const FORTRAN: &str = include_str!("../../static/examples/section.f90");
const IR: &str = include_str!("../../static/examples/section.mlir");

/// The IR, under the Fortran that it was made from.
pub fn text() -> JsString {
    let mut text =
        String::from("// Paste your own IR here: flang -fc1 -emit-hlfir a.f90 -o -\n//\n");
    for line in FORTRAN.lines() {
        text += format!("// {line}").trim_end();
        text.push('\n');
    }
    (text + IR).into()
}
