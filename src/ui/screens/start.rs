//! The screen that a command opens over the menu.

use super::GameScreen;
use super::course::CourseScreen;
use super::puzzles::PuzzleMenu;
use crate::store::Start;
use crate::ui::screen::{Context, Screen};

pub fn first(start: Start, context: &Context) -> Option<Box<dyn Screen>> {
    Some(match start {
        Start::Menu => return None,
        Start::Game(opening) => Box::new(GameScreen::new(*opening, context)),
        Start::Course(None) => Box::new(CourseScreen::at_next_lesson(context)),
        Start::Course(Some(kind)) => Box::new(CourseScreen::new(kind, context)),
        Start::Puzzles(named) => Box::new(PuzzleMenu::new(named, context)),
    })
}
