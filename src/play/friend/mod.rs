//! A friend at another machine: the line to them, and the live game that is played over it.

mod lobby;
mod pact;
#[cfg(test)]
mod tests;

pub use lobby::{Lobby, Meeting};
pub use pact::{Pact, friends_name};

use super::Session;
use super::controller::Event;
use super::job::Runner;
use super::narrate::{capitalised, sentence};
use crate::games::{Refusal, printable};
pub use crate::net::messages::Proposal;
use crate::net::messages::{Message, Offer, Scoresheet};
use crate::net::{Line, News, Ticket};
use pact::Party;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Contact {
    Up,
    /// There is no line now, and one is being sought.
    Mending,
    /// Until the game is opened again.
    Ended,
}

/// How a game finds its friend.
pub enum Connection {
    Open(Line),
    Kept(Ticket),
}

pub struct Friend {
    /// None once the contact has ended.
    line: Option<Line>,
    contact: Contact,
    status: String,
    offered: Option<Offer>,
    offering: Option<Proposal>,
    question: Option<String>,
    /// The friend's latest.
    heard: Option<Scoresheet>,
    /// Whether the friend may lack something of our scoresheet.
    has_news: bool,
}

impl Friend {
    pub fn new(connection: Connection, session: &Session, runner: &Runner) -> Friend {
        let name = friends_name(session);
        let (line, contact, status) = match connection {
            Connection::Open(line) => (Some(line), Contact::Up, connected(name)),
            Connection::Kept(ticket) => match Line::resume(ticket, runner.waker()) {
                Ok(line) => {
                    let status = format!("Waiting for {name} to open this game too.");
                    (Some(line), Contact::Mending, status)
                }
                Err(cause) => (None, Contact::Ended, ended(&format!("{cause:#}"))),
            },
        };
        Friend {
            line,
            contact,
            status,
            offered: None,
            offering: pact::offering(session).map(|offer| offer.proposal),
            question: None,
            heard: None,
            has_news: true,
        }
    }

    pub fn contact(&self) -> Contact {
        self.contact
    }

    /// How the line stands, in a sentence or two.
    pub fn status(&self) -> &str {
        &self.status
    }

    /// The friend's offer that waits for an answer.
    pub fn offered(&self) -> Option<Proposal> {
        self.offered.map(|offer| offer.proposal)
    }

    /// `Bo offers a draw. Accept?`
    pub fn question(&self) -> Option<String> {
        self.question.clone()
    }

    /// Ours that waits for an answer.
    pub fn offering(&self) -> Option<Proposal> {
        self.offering
    }

    /// Whether the friend is known to have every move, and the result.
    pub fn is_in_step(&self, session: &Session) -> bool {
        let standing = |it: &Scoresheet| (it.round, it.take_backs, it.ply, it.ending);
        self.heard.as_ref().map(standing) == Some(standing(&pact::scoresheet(session)))
    }

    pub(super) fn offer(
        &mut self,
        proposal: Proposal,
        session: &mut Session,
    ) -> Result<Vec<Event>, Refusal> {
        match (self.contact, proposal) {
            (Contact::Ended, _) => return Err(Refusal::new("the connection has ended")),
            (Contact::Mending, Proposal::Rematch) => {
                return Err(Refusal::new("your friend is no longer there to answer"));
            }
            _ => {}
        }
        let (events, offered) = self.act(session, |party| party.offer(proposal));
        offered.map(|()| events)
    }

    pub(super) fn answer(
        &mut self,
        is_accepted: bool,
        session: &mut Session,
    ) -> Result<Vec<Event>, Refusal> {
        let (events, answered) = self.act(session, |party| party.answer(is_accepted));
        answered.map(|()| events)
    }

    /// Our player has moved, resigned or run out of time.
    pub(super) fn note_own_act(&mut self, session: &mut Session) {
        self.act(session, |party| party.pass_over_offer());
    }

    /// Sends what has changed, and takes in news until some has an effect. To be called only when
    /// all earlier events are saved: the friend must never know of a move that we could lose.
    pub(super) fn advance(&mut self, session: &mut Session) -> Vec<Event> {
        loop {
            if self.contact == Contact::Up && std::mem::take(&mut self.has_news) {
                self.send(&Message::Sheet(pact::scoresheet(session)));
            }
            let Some(news) = self.line.as_ref().and_then(Line::poll) else {
                return Vec::new();
            };
            let events = self.take_in(news, session);
            if !events.is_empty() {
                return events;
            }
        }
    }

    fn take_in(&mut self, news: News, session: &mut Session) -> Vec<Event> {
        let name = friends_name(session);
        match news {
            News::Up(_) => {
                self.has_news = true;
                self.change(Contact::Up, connected(name))
            }
            News::Down(cause) if session.outcome().is_some() => {
                self.change(Contact::Mending, sentence(&printable(&cause)))
            }
            News::Down(cause) => {
                let (cause, kept) = (
                    sentence(&printable(&cause)),
                    match session.details.clocks {
                        Some(_) => "The clocks stand still",
                        None => "The game is saved",
                    },
                );
                let status =
                    format!("{cause} {kept}. A move of yours will reach them when they are back.");
                self.change(Contact::Mending, status)
            }
            News::Waiting(_) => Vec::new(),
            News::Ended(cause) => {
                self.line = None;
                self.change(Contact::Ended, ended(&cause))
            }
            News::Heard(frame) => {
                let (mut events, lawful) = match Message::read(&frame) {
                    Ok(message) => self.hear(message, session),
                    Err(breach) => (Vec::new(), Err(breach)),
                };
                if let Err(breach) = lawful
                    && let Some(line) = self.line.take()
                {
                    line.hang_up(Some(&breach));
                    events.extend(self.change(Contact::Ended, ended(&breach)));
                }
                events
            }
        }
    }

    fn hear(
        &mut self,
        message: Message,
        session: &mut Session,
    ) -> (Vec<Event>, Result<(), String>) {
        match message {
            // The line dropped before our first welcome came.
            Message::Hello { .. } => {
                self.send(&Message::Welcome(lobby::terms(session)));
                self.has_news = true;
            }
            Message::Welcome(_) => {}
            Message::Sheet(sheet) => {
                let (had_news, before) = (self.has_news, pact::scoresheet(session));
                let read = self.act(session, |party| party.read(&sheet));
                // Only a change is answered, or the two would answer each other for ever.
                self.has_news = had_news || pact::scoresheet(session) != before;
                self.heard = Some(sheet);
                return read;
            }
        }
        (Vec::new(), Ok(()))
    }

    fn act<T>(
        &mut self,
        session: &mut Session,
        act: impl FnOnce(&mut Party) -> T,
    ) -> (Vec<Event>, T) {
        let mut party = Party {
            session,
            offered: &mut self.offered,
            events: Vec::new(),
        };
        let outcome = act(&mut party);
        let events = party.events;
        self.offering = pact::offering(session).map(|offer| offer.proposal);
        self.question = self.offered.map(|offer| question(offer, session));
        self.has_news = true;
        (events, outcome)
    }

    fn change(&mut self, contact: Contact, status: String) -> Vec<Event> {
        let is_news = (contact, &status) != (self.contact, &self.status);
        (self.contact, self.status) = (contact, status);
        Vec::from_iter(is_news.then(|| Event::Friend(self.status.clone())))
    }

    fn send(&self, message: &Message) {
        if let Some(line) = &self.line {
            line.send(&message.frame());
        }
    }
}

fn connected(name: &str) -> String {
    format!("You are connected to {name}.")
}

fn ended(cause: &str) -> String {
    let cause = printable(cause.trim_end_matches('.'));
    format!("The connection has ended: {cause}. The game is kept.")
}

fn question(offer: Offer, session: &Session) -> String {
    let verb = match offer.proposal {
        Proposal::TakeBack => "asks",
        Proposal::Draw | Proposal::Rematch => "offers",
    };
    let (name, what) = (friends_name(session), pact::in_words(offer, session));
    format!("{} {verb} {what}. Accept?", capitalised(name))
}
