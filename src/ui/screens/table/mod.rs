//! A game being played.

mod actions;
mod adviser;
mod computer;
mod menus;
mod view;

use std::time::Instant;

use ratatui::layout::{Rect, Size};

use crate::games::{AnyGame, Rules};
use crate::play::narrate::sentence;
use crate::play::{Player, Session, Setup};
use crate::store::Keeper;
use crate::ui::Opening;
use crate::ui::action::{Action, Command};
use crate::ui::canvas::Canvas;
use crate::ui::screen::{Context, Flow, Screen};
use crate::ui::stage::{self, Animation, FRAME, Hand};
use crate::ui::widgets::{Dialog, TextField};
pub use actions::read_any_position;
use adviser::Adviser;
use computer::{Computers, News};

/// A line that stays until the next action.
enum Notice {
    Plain(String),
    Refusal(String),
}

pub struct Table {
    session: Session,
    keeper: Keeper,
    hand: Hand,
    computers: Computers,
    adviser: Adviser,
    animation: Option<Animation>,
    notice: Option<Notice>,
    /// The line after `:`.
    typing: Option<TextField>,
    /// Programs that a file names, and that the user has not allowed to start.
    unapproved: Vec<Player>,
    has_asked_approval: bool,
    has_told_of_copy: bool,
}

impl Table {
    pub fn new(
        Opening {
            session,
            keeper,
            ask_before_programs,
        }: Opening,
    ) -> Table {
        let programs = session
            .players()
            .iter()
            .filter(|player| matches!(player, Player::Uci(_)));
        Table {
            unapproved: programs.filter(|_| ask_before_programs).cloned().collect(),
            hand: Hand::new(session.game(), stage::is_best_flipped(&session)),
            session,
            keeper,
            computers: Computers::new(),
            adviser: Adviser::default(),
            animation: None,
            notice: None,
            typing: None,
            has_asked_approval: false,
            has_told_of_copy: false,
        }
    }

    pub fn begin(game: AnyGame, players: [Player; 2], context: &Context) -> Table {
        Table::new(Opening {
            session: Session::new(game, players, None),
            keeper: context.store.keeper(),
            ask_before_programs: false,
        })
    }

    pub fn of_setup(setup: Setup, context: &Context) -> Table {
        Table::begin(AnyGame::new(setup.rules), setup.players, context)
    }

    /// A new game whose players may come from a file.
    pub fn branch(session: Session, ask_before_programs: bool, context: &Context) -> Table {
        let keeper = context.store.keeper();
        let mut table = Table::new(Opening {
            session,
            keeper,
            ask_before_programs,
        });
        table.keeper.save(&mut table.session);
        table
    }

    pub fn resume(name: &str, context: &Context) -> Flow {
        match context.store.resume(name) {
            Ok((session, keeper)) => Flow::switch(Table::new(Opening {
                session,
                keeper,
                ask_before_programs: true,
            })),
            Err(cause) => Flow::open(Dialog::problem("Cannot open that game", &cause)),
        }
    }

    fn is_humans_turn(&self) -> bool {
        self.session.player_to_move().is_some_and(Player::is_human)
    }

    fn awaits_approval(&self) -> bool {
        self.session
            .player_to_move()
            .is_some_and(|player| self.unapproved.contains(player))
    }

    fn play(&mut self, text: &str, context: &Context) {
        let ply = self.session.game().ply();
        match self.session.play(text) {
            Ok(()) => {
                self.changed();
                let speed = context.settings().animation;
                self.animation = Animation::of(self.session.game(), ply, speed, context.now);
            }
            Err(cause) => self.refuse(&cause.to_string()),
        }
    }

    /// Saves the game, and drops all that belonged to its former state.
    fn changed(&mut self) {
        self.session.details.used_hint |= self.adviser.is_analysing;
        self.keeper.save(&mut self.session);
        self.computers.reset();
        self.adviser.reset();
        (self.animation, self.notice) = (None, None);
        // The cursor waits where it is while a human's opponent moves.
        if self.is_humans_turn() || self.session.lone_human().is_none() {
            self.hand.reset(self.session.game());
        }
    }

    fn refuse(&mut self, cause: &str) {
        self.notice = Some(Notice::Refusal(sentence(cause)));
    }

    fn tell(&mut self, text: impl Into<String>) {
        self.notice = Some(Notice::Plain(text.into()));
    }
}

impl Screen for Table {
    fn commands(&self) -> Vec<Command> {
        menus::commands(self)
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Flow {
        actions::act(self, action, context)
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect, context: &Context) {
        view::draw(self, canvas, area, context);
    }

    fn advance(&mut self, context: &mut Context) -> Flow {
        self.animation
            .take_if(|animation| animation.is_over(context.now));
        if self.keeper.is_copy() && !std::mem::replace(&mut self.has_told_of_copy, true) {
            self.tell("This game is open elsewhere, so you are playing on in a copy.");
        }
        if self.session.outcome().is_some() {
            return Flow::Stay;
        }
        if let Some(hint) = self.adviser.advance(self.session.game(), &context.waker) {
            self.hand.suggest(self.session.game(), &hint.best);
        }
        if self.awaits_approval() {
            return match std::mem::replace(&mut self.has_asked_approval, true) {
                true => Flow::Stay,
                false => Flow::open(menus::approval(self)),
            };
        }
        match self
            .computers
            .advance(&self.session, self.animation.is_some(), context)
        {
            Some(News::Move(text)) => {
                self.play(&text, context);
                self.advance(context)
            }
            Some(News::Fault(fault)) => Flow::open(menus::after_fault(&fault)),
            None => Flow::Stay,
        }
    }

    fn wake_at(&self, context: &Context) -> Option<Instant> {
        match self.animation {
            Some(_) => Some(context.now + FRAME),
            None => self.computers.wake_at(&self.session, context),
        }
    }

    fn skip_animation(&mut self) -> bool {
        // While text is typed, Enter belongs to the text.
        self.animation.take().is_some() && self.typing.is_none()
    }

    fn text_field(&mut self) -> Option<&mut TextField> {
        self.typing.as_mut()
    }

    fn paste(&mut self, text: &str, _: &mut Context) -> Flow {
        self.typing = Some(TextField::holding(text));
        Flow::Stay
    }

    fn close(&mut self, context: &mut Context) {
        context.parting = (context.parting_words)(&self.session, &self.keeper);
    }

    fn rules(&self) -> Option<&Rules> {
        Some(self.session.game().rules())
    }

    fn shows_a_game(&self) -> bool {
        true
    }

    fn smallest_size(&self) -> Size {
        stage::smallest_size(&self.session.game().scene())
    }
}
