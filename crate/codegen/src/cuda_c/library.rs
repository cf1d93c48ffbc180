//! The functions that generated code may call, of which a program gets those that it needs.
//!
//! The source is cut into parts by lines of the form `//: NAME...`, which list what the part
//! defines. A part may use the names of those before it.

use rustc_hash::FxHashSet;

use super::expression::is_in_name;

const SOURCE: &str = concat!(
    include_str!("library/scalars.cu"),
    "\n",
    include_str!("library/requests.cu"),
    "\n",
    include_str!("library/arrays.cu")
);

/// The global in which kernels leave what the host has to do for them: to print, and to stop.
/// `library/requests.cu` gives its layout.
pub const REQUESTS: &str = "Requests";

/// What every program starts with, and then the names and the text of each part.
fn parts() -> (&'static str, Vec<(&'static str, &'static str)>) {
    let mut parts = SOURCE.split("//: ");
    (parts.next().unwrap_or_default(), parts.filter_map(|part| part.split_once('\n')).collect())
}

pub fn find(name: &str) -> Option<&'static str> {
    let lists = SOURCE.lines().filter_map(|line| line.strip_prefix("//: "));
    lists.flat_map(|names| names.split(' ')).find(|known| *known == name)
}

/// The name of a function of NVIDIA's own library, which NVRTC links in.
pub fn of_libdevice(symbol: &str) -> Option<String> {
    (symbol.starts_with("__nv_") && symbol.bytes().all(is_in_name)).then(|| symbol.into())
}

pub fn text(called: &FxHashSet<&'static str>) -> String {
    let ((head, parts), mut needed, mut chosen) = (parts(), called.clone(), Vec::new());
    for &(names, text) in parts.iter().rev() {
        if names.split(' ').any(|name| needed.contains(name)) {
            needed.extend(text.split(|it: char| !it.is_ascii_alphanumeric() && it != '_'));
            chosen.push(text);
        }
    }
    [head].into_iter().chain(chosen.into_iter().rev()).collect()
}
