//! Explains descriptors: those that IR builds, that of a Fortran section, and pasted bytes.
//!
//! Each source yields a `View`, a descriptor whose fields are formulas. Sections are taken of
//! views, and fields and picture are made from views, so that all three agree.

mod dump;
mod fields;
mod fortran;
mod integers;
mod lab;
mod live;
mod memory;
mod overlap;
mod paths;
mod picture;
mod planes;
mod printed;
mod ruler;
mod sites;
mod sym;
mod trace;
mod types;
mod view;

use firlab_abi::{Category, TypeCode};
use firlab_api::descriptor::TypeCodeRow;

pub use lab::section;
pub(crate) use live::{Live, live};
pub(crate) use memory::looks_pasted;
pub use memory::{bytes, pasted_bytes};
pub use sites::{Sites, box_type, general, of_rank, read};
pub use types::Types;
pub(crate) use types::{component_name, element_name, lower_bounds};

pub fn type_codes() -> Vec<TypeCodeRow> {
    let row = |code: TypeCode| TypeCodeRow {
        code: code.0,
        c_name: code.c_name().unwrap_or_default().into(),
        fortran: code.fortran().unwrap_or_default(),
        intrinsic: code
            .category_and_kind()
            .filter(|&(category, _)| code.is_sent_by_flang() && category != Category::Derived)
            .map(|(category, kind)| (category.keyword().into(), kind)),
        elem_len: Some(code.min_elem_len() as u32).filter(|&len| len > 0),
        sent_by_flang: code.is_sent_by_flang(),
        trap: code.trap().map(Into::into),
    };
    TypeCode::all().map(row).collect()
}

pub(crate) fn joined<T: ToString>(items: impl IntoIterator<Item = T>) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(", ")
}

/// A name with its subscripts, if it has any.
pub(crate) fn subscripted<T: ToString>(
    name: &str,
    subscripts: impl IntoIterator<Item = T>,
) -> String {
    let subscripts = joined(subscripts);
    if subscripts.is_empty() { name.into() } else { format!("{name}({subscripts})") }
}
