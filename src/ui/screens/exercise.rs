//! A lesson, played on the real board.

use std::time::{Duration, Instant};

use ratatui::prelude::*;

use super::GameScreen;
use crate::games::{AnyGame, Rules, Scene};
use crate::play::controller::NamedBy;
use crate::play::narrate::{move_name, sentence};
use crate::study::{Attempt, Course};
use crate::ui::action::{Action, Binding};
use crate::ui::screen::{Context, Flow, Screen, View};
use crate::ui::stage::{Animation, FRAME, Gesture, MoveCursor, Need, Stage};
use crate::ui::widgets::Targets;

const REPLY_PAUSE: Duration = Duration::from_millis(500);
/// The most that a lesson says at once.
const MOST_LETTERS: u16 = 230;

pub struct ExerciseScreen {
    attempt: Attempt,
    cursor: MoveCursor,
    reply_due: Option<Instant>,
    animation: Option<Animation>,
    correction: Option<String>,
}

impl ExerciseScreen {
    pub fn new(attempt: Attempt) -> ExerciseScreen {
        ExerciseScreen {
            cursor: MoveCursor::for_lesson(attempt.session().game()),
            attempt,
            reply_due: None,
            animation: None,
            correction: None,
        }
    }

    fn game(&self) -> &AnyGame {
        self.attempt.session().game()
    }

    fn is_finished(&self) -> bool {
        self.attempt.is_solved() && !self.attempt.has_replies()
    }

    fn show_last_move(&mut self, context: &Context) {
        let (game, speed) = (self.attempt.session().game(), context.settings().animation);
        self.animation = Animation::of(game, game.ply() - 1, speed, context.now);
        self.reply_due = None;
        self.cursor.reset(game);
    }

    fn go_on(&mut self, context: &Context) -> Flow {
        let Some(next) = self.attempt.following() else {
            let session = Course::first_game(self.game().kind());
            return GameScreen::begin(session, NamedBy::User, context);
        };
        *self = ExerciseScreen::new(next);
        Flow::Stay
    }
}

impl Screen for ExerciseScreen {
    fn bindings(&self) -> Vec<Binding> {
        let mut bindings = Vec::new();
        if self.attempt.task().is_some() {
            bindings = self.cursor.bindings();
            let hint = Binding::of(Action::Hint, "show me");
            bindings.push(hint.with_help("Put the cursor on the answer"));
        } else if self.is_finished() {
            bindings.push(Binding::enter(self.attempt.next_step(), "Go on"));
        }
        let again = Binding::of(Action::Undo, "again").with_help("Begin this one again");
        bindings.extend([Binding::escape("back"), again]);
        bindings
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Flow {
        let game = self.attempt.session().game();
        let gesture = match self.attempt.task() {
            Some(_) => self.cursor.act(action, game),
            None => Gesture::Passed(action),
        };
        match gesture {
            Gesture::Played(text) => {
                self.correction = self.attempt.try_move(&text).err();
                if self.correction.is_none() {
                    context.store.note_attempt(&self.attempt);
                    self.show_last_move(context);
                }
            }
            Gesture::Refused(cause) => self.correction = Some(sentence(&cause)),
            Gesture::Passed(Action::Hint) => {
                if let Some(answer) = self.attempt.answer() {
                    self.cursor.suggest(game, &answer);
                    self.correction = Some(format!("Try {}.", move_name(game, &answer)));
                }
            }
            Gesture::Passed(Action::Undo) => *self = ExerciseScreen::new(self.attempt.again()),
            Gesture::Passed(Action::Choose) if self.is_finished() => return self.go_on(context),
            Gesture::Passed(Action::Back) => return Flow::Close,
            _ => {}
        }
        Flow::Stay
    }

    fn render(&mut self, area: Rect, buf: &mut Buffer, targets: &mut Targets, view: View) {
        let (look, game) = (view.look, self.game());
        let session = self.attempt.session();
        let mut stage = Stage::new(session, game.ply(), self.animation.as_ref(), view);
        stage.title = format!("{} · {}", self.attempt.place(), self.attempt.exercise.title);
        stage.names_players = false;
        stage.message_rows = stage
            .message_rows
            .max(MOST_LETTERS.div_ceil(area.width - 2) + 1);
        let is_at_rest = self.animation.is_none() && !self.attempt.has_replies();
        let messages = &mut stage.messages;
        if let Some(moral) = self
            .attempt
            .moral()
            .filter(|_| is_at_rest && self.correction.is_none())
        {
            let need = if self.is_finished() {
                Need::Vital
            } else {
                Need::Useful
            };
            messages.say(need, moral, look.good);
        }
        if let Some(task) = self.attempt.task().filter(|_| is_at_rest) {
            messages.say(Need::Vital, &task.say, look.text);
            messages.say(
                Need::Vital,
                self.correction.clone().unwrap_or_default(),
                look.bad,
            );
            messages.foretell(Need::Spare, &self.cursor, session, look);
            messages.ask(Need::Spare, &self.cursor, session, look);
            self.cursor.mark(game, &mut stage.marks);
        } else if is_at_rest {
            messages.say(
                Need::Useful,
                format!("Well done! Enter: {}.", self.attempt.next_step()),
                look.accent,
            );
        }
        stage.render(area, buf, targets);
    }

    fn advance(&mut self, context: &mut Context) -> Flow {
        self.animation
            .take_if(|animation| animation.is_over(context.now));
        if self.animation.is_none()
            && self.attempt.has_replies()
            && *self.reply_due.get_or_insert(context.now + REPLY_PAUSE) <= context.now
            && self.attempt.reply()
        {
            self.show_last_move(context);
        }
        Flow::Stay
    }

    fn wake_at(&self, context: &Context) -> Option<Instant> {
        (self.animation.is_some() || self.attempt.has_replies()).then_some(context.now + FRAME)
    }

    fn skip_animation(&mut self) -> bool {
        self.animation.take().is_some()
    }

    fn rules(&self) -> Option<&Rules> {
        Some(&self.attempt.exercise.rules)
    }

    fn scene(&self) -> Option<Scene> {
        Some(self.game().scene())
    }
}
