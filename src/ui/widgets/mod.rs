//! The pieces that several screens are made of.

mod dialog;
mod list;
mod text_field;

pub use dialog::{Dialog, Prompt};
pub use list::{Row, Selection, cycled};
pub use text_field::TextField;
