//! To whom the coach speaks.

use crate::games::{Family, Side};
use crate::play::Session;

#[derive(Clone, Debug)]
pub struct Voice {
    you: Option<Side>,
    names: [String; 2],
    /// Whether the move in question is still to be made.
    is_warning: bool,
}

impl Voice {
    /// Calls the side `you` so, and any other by its name in the game.
    pub fn new(family: Family, you: Option<Side>) -> Voice {
        Voice {
            you,
            names: Side::BOTH.map(|side| family.side_name(side).to_owned()),
            is_warning: false,
        }
    }

    /// As the narrator: a human who plays a computer is "you", and people have their own names.
    pub fn of(session: &Session) -> Voice {
        let mut voice = Voice::new(session.game().rules().family(), session.lone_human());
        for side in Side::BOTH {
            if let Some(name) = session.name(side) {
                voice.names[side.index()] = name.to_owned();
            }
        }
        voice
    }

    /// Speaks of a move that is still to be made.
    pub(super) fn warning(mut self) -> Voice {
        self.is_warning = true;
        self
    }

    /// The side from whose point of view the moves of `mover` are scored.
    pub(super) fn viewer(&self, mover: Side) -> Side {
        self.you.unwrap_or(mover)
    }

    pub(super) fn name(&self, side: Side) -> &str {
        match self.you == Some(side) {
            true => "you",
            false => &self.names[side.index()],
        }
    }

    pub(super) fn possessive(&self, side: Side) -> String {
        match self.you == Some(side) {
            true => "your".to_owned(),
            false => format!("{}'s", self.name(side)),
        }
    }

    /// What a verb ends in when `side` is its subject.
    pub(super) fn verb_ending(&self, side: Side) -> &'static str {
        if self.you == Some(side) { "" } else { "s" }
    }

    /// The form of a verb that suits the move in question.
    pub(super) fn tense(&self, past: &'static str, present: &'static str) -> &'static str {
        if self.is_warning { present } else { past }
    }
}
