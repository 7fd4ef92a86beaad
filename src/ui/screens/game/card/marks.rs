//! The card's lines on how the player did. They keep their places while the game is judged.

use ratatui::prelude::*;

use crate::play::Session;
use crate::play::job::{Job, Runner};
use crate::study::{Appraisal, Effect};
use crate::ui::look::Look;
use crate::ui::widgets::wrapped;

const ACCURACY_WIDTH: usize = "Accuracy 100%".len();
const GAP: &str = "   ";

#[derive(Default)]
pub struct Marks {
    pub effect: Option<Effect>,
    has_subject: bool,
    judging: Option<Job<Appraisal>>,
    appraisal: Option<Appraisal>,
}

impl Marks {
    /// Starts the judging, or takes in its result.
    pub fn advance(&mut self, session: &Session, runner: &Runner) {
        let Some(side) = Appraisal::subject(session).filter(|_| self.appraisal.is_none()) else {
            return;
        };
        self.has_subject = true;
        let judging = self.judging.get_or_insert_with(|| {
            let session = session.clone();
            Job::start(runner, move |stop, send| {
                send(Appraisal::of(&session, side, stop))
            })
        });
        self.appraisal = match judging.fault() {
            Some(_) => Some(Appraisal::default()),
            None => judging.updates().next(),
        };
    }

    /// Until the next advance.
    pub fn stop(&mut self) {
        self.judging = None;
    }

    /// The rating and the accuracy, side by side if they fit.
    pub fn figures(&self, columns: u16, look: &Look) -> Vec<Line<'static>> {
        let rating = self.effect.map(|effect| {
            let style = match effect {
                Effect::First(_) | Effect::Moved { by: 1.., .. } => look.good,
                Effect::Moved { .. } => look.text,
                Effect::Unrated(_) => look.muted,
            };
            Span::styled(effect.to_string(), style)
        });
        match (rating, self.has_subject.then(|| self.accuracy(look))) {
            (Some(rating), Some(accuracy))
                if rating.width() + GAP.len() + ACCURACY_WIDTH <= columns.into() =>
            {
                vec![rating + Span::raw(GAP) + accuracy]
            }
            (rating, accuracy) => rating.into_iter().chain(accuracy).map(Line::from).collect(),
        }
    }

    fn accuracy(&self, look: &Look) -> Span<'static> {
        let (words, style) = match self.appraisal.as_ref().map(|it| it.accuracy) {
            None => ("Accuracy …".to_owned(), look.muted),
            Some(None) => (String::new(), look.muted),
            Some(Some(accuracy)) => (format!("Accuracy {accuracy:.0}%"), look.text),
        };
        Span::styled(format!("{words:ACCURACY_WIDTH$}"), style)
    }

    /// Always so many `rows`, if there may be a best move to name.
    pub fn best_move(&self, columns: u16, rows: usize, look: &Look) -> Vec<Line<'static>> {
        let wordings = self.appraisal.iter().flat_map(|it| &it.best_move);
        let mut wordings = wordings.map(|words| wrapped(words, columns, look.text).lines);
        let mut lines = wordings
            .find(|lines| lines.len() <= rows)
            .unwrap_or_default();
        lines.resize(if self.has_subject { rows } else { 0 }, Line::default());
        lines
    }
}
