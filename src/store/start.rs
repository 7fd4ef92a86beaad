//! Where either front end opens.

use super::Opening;
use crate::games::Kind;

pub enum Start {
    Menu,
    Game(Box<Opening>),
    /// The lessons, of one game if it was named.
    Course(Option<Kind>),
}
