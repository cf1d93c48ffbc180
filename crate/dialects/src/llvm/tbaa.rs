//! The trees of alias tags that Flang gives each function. Accesses overlap only where the tag of
//! one is an ancestor of the other's.

use firlab_ir::{Attr, Piece, intern_str};

pub const ANY_DATA: &str = "any data access";

fn named(name: &str, rest: &str) -> Piece {
    Piece::Text(intern_str(&format!("<id = {}{rest}", Attr::string(name))))
}

/// The top of a function's tree. Each scope that was inlined into it has its own, counted from 1.
pub fn any_access(function: &str, scope: usize) -> Attr {
    let scope = if scope == 0 { String::new() } else { format!(" - Scope {scope}") };
    let name = format!("Flang function root {function}{scope}");
    child(Attr::opaque("#llvm.tbaa_root", &[named(&name, ">")]), "any access")
}

pub fn child(parent: Attr, name: &str) -> Attr {
    let pieces = [named(name, ", members = {<"), Piece::Attr(parent), Piece::Text(", 0>}>")];
    Attr::opaque("#llvm.tbaa_type_desc", &pieces)
}

/// The `tbaa` attribute of an access to a node.
pub fn tags(node: Attr) -> Attr {
    let (node, words) = (Piece::Attr(node), Piece::Text);
    let pieces =
        [words("<base_type = "), node, words(", access_type = "), node, words(", offset = 0>")];
    Attr::array(&[Attr::opaque("#llvm.tbaa_tag", &pieces)])
}
