//! Where either front end opens.

use super::Opening;
use crate::games::Kind;
use crate::study::puzzles::Task;

pub enum Start {
    Menu,
    Game(Box<Opening>),
    /// The lessons, of one game if it was named.
    Course(Option<Kind>),
    /// The puzzles, with one of them open if it was named.
    Puzzles(Option<Task>),
}
