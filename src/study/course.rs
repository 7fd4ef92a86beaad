//! A game's lessons in their order, and which of them are done.

use std::collections::BTreeSet;

use super::Records;
use super::exercises;
use crate::games::{AnyGame, Kind};
use crate::play::Session;

/// What a player has done so far.
pub struct Progress<'a> {
    pub lessons: &'a BTreeSet<String>,
    pub records: &'a Records,
}

#[derive(Clone, Debug)]
pub struct Item {
    pub title: String,
    /// The title, as it stands in a list of the whole course.
    pub label: String,
    pub about: &'static str,
    pub board: AnyGame,
    pub is_done: bool,
    /// None for the game that ends the lessons.
    pub lesson: Option<usize>,
}

pub struct Course {
    pub kind: Kind,
    pub items: Vec<Item>,
}

impl Course {
    pub fn new(kind: Kind, progress: &Progress) -> Course {
        let lessons = exercises::lessons(kind).into_iter().enumerate();
        let lessons = lessons.map(|(index, lesson)| Item {
            label: format!("{}. {}", index + 1, lesson.title),
            about: "One rule a lesson, on the real board.",
            board: lesson.game(),
            is_done: progress.lessons.contains(&lesson.id),
            lesson: Some(index),
            title: lesson.title,
        });
        let title = "A game against level 1";
        let game = Item {
            title: title.to_owned(),
            label: title.to_owned(),
            about: "The end of the course: a whole game against the gentlest opponent.",
            board: AnyGame::new(kind.default_rules()),
            is_done: progress.records.has_any(kind),
            lesson: None,
        };
        let items = lessons.chain([game]).collect();
        Course { kind, items }
    }

    /// The game with the first unfinished lesson: of a course that was begun, if there is one.
    pub fn unfinished(progress: &Progress) -> Option<Kind> {
        let open = Kind::ALL.into_iter().filter_map(|kind| {
            let lessons = exercises::lessons(kind);
            let done = lessons
                .iter()
                .filter(|it| progress.lessons.contains(&it.id))
                .count();
            (done < lessons.len()).then_some((done == 0, kind))
        });
        open.min().map(|(_, kind)| kind)
    }

    /// The first item that is not done, or else the first.
    pub fn next(&self) -> usize {
        self.items
            .iter()
            .position(|item| !item.is_done)
            .unwrap_or(0)
    }

    /// Where the lessons lead.
    pub fn first_game(kind: Kind) -> Session {
        Records::challenge(kind.default_rules(), 1)
    }
}
