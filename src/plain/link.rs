//! Play by message in line mode.

use super::console::{Console, Left};
use super::setup::{self, Particulars};
use super::{Room, game};
use crate::games::{Kind, Side};
use crate::play::link::{self, Flaw, Link};
use crate::play::{Player, Session, Setup};

pub const AWAITING: &str = "Paste the answer (or move, to play both sides here):";

/// Not a failure: it leaves whatever was being asked, for the link to be opened.
#[derive(Debug, thiserror::Error)]
#[error("a link was pasted")]
pub struct Pasted(pub Box<Link>);

/// The set-up of a game by message, and then its board.
pub fn start(room: &mut Room, kind: Kind) -> anyhow::Result<()> {
    let offered = Setup {
        players: [Player::Human, Player::Human],
        ..room.store.next_setup(kind)
    };
    let mut own = Particulars {
        by_message: Some(Side::First),
        names: [room.store.profile().name, None],
        ..Particulars::default()
    };
    let Some(chosen) = setup::edit(&mut room.console, offered, Some(&mut own), "Start")? else {
        return Ok(());
    };
    let mut session = chosen.session(own.position.game(&chosen.rules)?, &own.names);
    session.details.by_message = own.by_message;
    game::begin(room, session)
}

/// The console opens a link at any question, so whatever answers this one is none.
pub fn ask(room: &mut Room) -> anyhow::Result<()> {
    let question = format!("{} (Enter to go back)", link::INVITATION);
    while !room.console.ask(&question)?.is_empty() {
        room.console.complain(link::NOT_A_LINK)?;
    }
    Ok(())
}

/// Says the link on a line of its own, after what to do with it.
pub fn share(console: &Console, session: &Session) -> std::io::Result<()> {
    match Link::of(session).text() {
        Ok(text) => console.say_all([link::errand(session), text]),
        Err(cause) => console.complain(cause),
    }
}

pub fn share_if_due(console: &Console, session: &Session) -> std::io::Result<()> {
    match link::is_due(session) {
        true => share(console, session),
        false => Ok(()),
    }
}

/// Takes the links out of the lines that are typed. A wrapped one comes as several.
#[derive(Default)]
pub struct Sieve {
    /// The lines so far of a link that is not yet whole.
    begun: String,
    /// While a live game is open, which a link would end.
    pub is_barred: bool,
}

pub enum Sifted {
    /// No part of a link.
    Answer(String),
    /// Part of one, which the next line may go on with.
    Part,
    Refused(String),
}

impl Sieve {
    pub fn question<'a>(&self, usual: &'a str) -> &'a str {
        match self.begun.is_empty() {
            true => usual,
            false => "The link is cut short. Paste the rest of it, or press Enter:",
        }
    }

    /// Fails with [`Pasted`] once a link is whole.
    pub fn sift(&mut self, line: &str) -> anyhow::Result<Sifted> {
        let begun = std::mem::take(&mut self.begun);
        let text = format!("{begun}{line}\n");
        Ok(match link::find(&text) {
            None => Sifted::Answer(line.to_owned()),
            Some(Ok(_)) if self.is_barred => Sifted::Refused(link::NOT_WHILE_LIVE.to_owned()),
            Some(Ok(link)) => return Err(Pasted(link.into()).into()),
            Some(Err(_)) if line.eq_ignore_ascii_case("exit") => return Err(Left.into()),
            Some(Err(Flaw::Cut)) if !line.is_empty() => {
                self.begun = text;
                Sifted::Part
            }
            Some(Err(flaw)) => Sifted::Refused(flaw.to_string()),
        })
    }
}
