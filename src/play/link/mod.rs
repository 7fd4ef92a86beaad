//! A whole game as one short word, for play by message. docs/files.md has the format.

mod bits;
mod contents;
mod envelope;
mod finding;
#[cfg(test)]
mod tests;

use jiff::Timestamp;

use super::{Declared, Name, Player, Session};
use crate::games::{AnyGame, Refusal, Side};
pub use envelope::{Flaw, SCHEME};
pub use finding::find;

pub const INVITATION: &str = "Paste the link that you were sent. It begins with pitstone:";
pub const NOT_A_LINK: &str = "that is no link: a link is one word that begins with pitstone:";
pub const NOT_WHILE_LIVE: &str = "a link would end this live game: leave it first";

/// Tells a game from others with the same moves. It is the same at both ends of an exchange.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Identity(u32);

impl Identity {
    /// Imported games have no seed, so the moment of their beginning stands in for it.
    pub fn new(seed: u64, begun: Timestamp) -> Identity {
        Identity(match seed as u32 ^ (seed >> 32) as u32 {
            0 => crc32fast::hash(&begun.as_nanosecond().to_be_bytes()).max(1),
            folded => folded,
        })
    }

    pub fn of(session: &Session) -> Identity {
        Identity::new(session.details.seed, session.details.begun)
    }
}

/// All that a link holds, which is nothing of who or what plays.
#[derive(Clone, Debug)]
pub struct Link {
    pub identity: Identity,
    game: AnyGame,
    names: [Option<Name>; 2],
    declared: Option<Declared>,
}

/// How a link stands to a saved game of its own. The closest comes first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Relation {
    Same,
    Older,
    Extends,
    Contradicts,
}

impl Link {
    pub fn moves_shared_with(&self, game: &AnyGame) -> usize {
        let pairs = self.game.moves().into_iter().zip(game.moves());
        pairs.take_while(|(ours, theirs)| ours == theirs).count()
    }

    /// Of the whole game, wherever the player has looked back to.
    pub fn of(session: &Session) -> Link {
        let mut whole = session.clone();
        while whole.is_looking_back() && whole.redo() {}
        Link {
            identity: Identity::of(session),
            game: whole.game().clone(),
            names: whole.details.names,
            declared: whole.details.declared,
        }
    }

    /// The number of its moves.
    pub fn ply(&self) -> usize {
        self.game.ply()
    }

    /// Refused for a game that is too long.
    pub fn text(&self) -> Result<String, Refusal> {
        let sealed = contents::write(self).and_then(|contents| envelope::seal(&contents));
        sealed.ok_or_else(|| {
            let limit = contents::MOST_MOVES;
            Refusal::new(format!(
                "this game is too long for a link, whose limit is {limit} moves: send its file"
            ))
        })
    }

    /// A game of its own between two people, which no record will ever count.
    pub fn session(&self) -> Session {
        let (people, seed) = ([Player::Human, Player::Human], self.identity.0.into());
        let mut session = Session::new(self.game.clone(), people, Some(seed));
        session.details.counted = true;
        session.details.declared = self.declared.clone();
        self.hand_over(&mut session);
        session
    }

    /// None for another game.
    pub fn relation_to(&self, saved: &Session) -> Option<Relation> {
        let (ours, theirs) = (saved.game(), &self.game);
        let beginning = |game: &AnyGame| (game.rules().clone(), game.start_text());
        if Identity::of(saved) != self.identity || beginning(ours) != beginning(theirs) {
            return None;
        }
        let (ours, theirs) = (
            course(ours, saved.details.declared.as_ref()),
            course(theirs, self.declared.as_ref()),
        );
        Some(
            match (ours.starts_with(&theirs), theirs.starts_with(&ours)) {
                (true, true) => Relation::Same,
                (true, false) => Relation::Older,
                (false, true) => Relation::Extends,
                (false, false) => Relation::Contradicts,
            },
        )
    }

    /// Adds what is new to a game that this link [extends](Relation::Extends).
    pub fn extend(&self, saved: &mut Session) -> Result<(), Refusal> {
        let own_side = saved.details.by_message;
        for ply in saved.game().ply()..self.game.ply() {
            saved.play(&self.game.move_at(ply))?;
        }
        if let Some(ending) = &self.declared {
            saved.declare(ending.clone());
        }
        saved.details.by_message = own_side;
        self.hand_over(saved);
        Ok(())
    }

    /// Whoever gets a link plays the side that has to move, and with no clock.
    fn hand_over(&self, session: &mut Session) {
        let mover = session.outcome().is_none().then(|| self.game.turn());
        let details = &mut session.details;
        details.by_message = mover.or(details.by_message);
        details.clocks = None;
        for (own, sent) in details.names.iter_mut().zip(&self.names) {
            *own = own.take().or(sent.clone());
        }
    }
}

/// The moves, and a declared ending as one more.
fn course(game: &AnyGame, declared: Option<&Declared>) -> Vec<String> {
    let mut course = game.moves();
    course.extend(declared.map(|it| format!("{} by {}", it.outcome().word(), it.word())));
    course
}

/// Whether the last word in a game by message was said here, so that the friend needs its link.
pub fn is_due(session: &Session) -> bool {
    let game = session.game();
    let last_to_act = match (&session.details.declared, game.ending()) {
        (Some(Declared::Resigned(side)), _) => Some(*side),
        (None, Some(_)) => game.ply().checked_sub(1).map(|ply| game.turn_at(ply)),
        _ => return session.awaits_link(),
    };
    last_to_act.is_some() && last_to_act == session.details.by_message
}

/// Whom the game is played with.
pub fn friend(session: &Session) -> &str {
    let side = session.details.by_message.map(Side::other);
    side.and_then(|it| session.name(it))
        .unwrap_or("your friend")
}

/// What to do with the link of `session`, as a sentence.
pub fn errand(session: &Session) -> String {
    let friend = friend(session);
    match session.outcome() {
        _ if session.details.by_message.is_none() => {
            "Whoever pastes this link into Pitstone gets the whole game.".to_owned()
        }
        Some(_) => format!("Send this link to {friend}, to show how the game ended."),
        None if session.awaits_link() => {
            format!("Send this link to {friend}, and paste the answer here.")
        }
        None => format!("It is your move: make it before you send {friend} a link."),
    }
}
