//! A game in progress: its players, history, thinking and narration.

pub mod builder;
pub mod diagram;
pub mod learn;
pub mod mind;
pub mod narrate;
mod player;
pub mod rule_book;
mod session;

pub use player::Player;
pub use session::{Declared, Details, Session, Setup};
