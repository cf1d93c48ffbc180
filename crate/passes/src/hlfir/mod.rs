//! Passes on HLFIR.

pub mod bufferize;
mod designators;
pub mod in_place;
pub mod inline_assign;
pub mod inline_elementals;
pub mod lower_intrinsics;
pub mod ordered;
pub mod propagate_attrs;
pub mod simplify_expressions;
pub mod simplify_intrinsics;
pub mod to_fir;

use firlab_ir::OpDef;

fn is_hlfir(def: &'static OpDef) -> bool {
    def.name.starts_with("hlfir.")
}
