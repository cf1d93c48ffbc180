//! The descriptor picture and the descriptor lab.

mod built;
mod card;
mod grid;
mod kept;
mod lab;
mod pointed;
mod section_form;

pub use built::Descriptors;
pub use card::Card;
pub use lab::Lab;
pub use pointed::{FieldTag, Pointing};
