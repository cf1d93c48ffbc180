//! The passes that bring FIR into the form from which the LLVM dialect is made.

pub mod function_attr;
pub mod names;
pub mod spread;
pub mod target;

use firlab_ir::{Attr, Ir, NamedAttr, Op};

/// The attributes of each of a function's or call's arguments or results.
#[derive(Clone)]
struct AttrLists(Vec<Vec<NamedAttr>>);

impl AttrLists {
    fn of(ir: &Ir, op: Op, key: &str, count: usize) -> Self {
        let dicts = op.attr(ir, key).and_then(Attr::as_array).unwrap_or_default();
        let list = |at: usize| dicts.get(at).and_then(|dict| dict.as_dict()).unwrap_or_default();
        Self((0..count).map(|at| list(at).to_vec()).collect())
    }

    fn has(&self, position: usize, name: &str) -> bool {
        self.0[position].iter().any(|attr| attr.name == name)
    }

    fn set(&mut self, position: usize, name: &'static str, value: Attr) {
        self.0[position].retain(|attr| attr.name != name);
        self.0[position].push(NamedAttr { name, value });
    }

    /// The value of `arg_attrs` or `res_attrs`, which is left out if it would say nothing.
    fn into_attr(mut self) -> Option<Attr> {
        let says_something = self.0.iter().any(|list| !list.is_empty());
        says_something
            .then(|| Attr::array(&Vec::from_iter(self.0.iter_mut().map(|list| Attr::dict(list)))))
    }
}
