//! What the front ends show of a review.

use super::practice::{Retry, State};
use super::summary::{self, Choice, Offer};
use super::trial::{self, Trial};
use super::{Findings, Mode, Phase, Remark, Review};
use crate::play::Session;
use crate::study::judgement::Grade;

impl Review {
    pub fn findings(&self) -> &Findings {
        &self.findings
    }

    pub fn phase(&self) -> Phase {
        match &self.mode {
            Mode::Summary => Phase::Summary,
            Mode::Waiting => Phase::Waiting,
            Mode::Debrief(_) => Phase::Debrief,
            Mode::Tour(tour) if tour.variation.is_some() => Phase::Exploring,
            Mode::Tour(_) => Phase::Stepping,
            Mode::Practice(practice) => match practice.retry.state {
                State::Punished(_) => Phase::Punished,
                State::Choosing => Phase::Retrying,
                State::Judging(_) => Phase::Judging,
                State::Settled(..) => Phase::Settled,
            },
        }
    }

    pub fn title(&self) -> String {
        match (&self.mode, self.phase()) {
            (Mode::Practice(practice), _) => practice.place(),
            (_, Phase::Exploring) => "Trying moves".to_owned(),
            _ => "Review".to_owned(),
        }
    }

    /// The game on the board, and the ply at which it is shown.
    pub fn board(&self) -> (&Session, usize) {
        let own = self
            .retry()
            .map(Retry::board)
            .or(self.trial().map(Trial::board));
        match (own, &self.mode) {
            (Some(session), _) => (session, session.game().ply()),
            (None, Mode::Tour(tour)) => (self.findings.session(), tour.ply),
            (None, _) => (self.findings.session(), 0),
        }
    }

    /// Whether a move can be made in the position shown.
    pub fn can_play_on(&self) -> bool {
        let (session, ply) = self.board();
        ply < session.game().ply() || session.game().ending().is_none()
    }

    /// A new game from the position shown.
    pub fn play_on(&self) -> Session {
        let (session, ply) = self.board();
        trial::branch(session, ply)
    }

    /// The position of the game that is shown, or that the board has left.
    pub fn ply(&self) -> usize {
        match &self.mode {
            Mode::Tour(tour) => tour.ply,
            Mode::Practice(practice) => practice.retry.ply(),
            _ => 0,
        }
    }

    /// The number of the move that the remarks speak of, counted from 1.
    pub fn move_number(&self) -> Option<usize> {
        let ply = match (&self.mode, self.trial()) {
            (_, Some(trial)) => Some(trial.ply()),
            (Mode::Tour(tour), None) if tour.variation.is_none() => tour.subject,
            _ => None,
        };
        ply.map(|ply| ply + 1)
    }

    /// Of each move on the board, where it is known.
    pub fn grades(&self) -> Vec<Option<Grade>> {
        let trials = self.trials();
        let shared = trials
            .first()
            .map_or(self.board().0.game().ply(), Trial::ply);
        let mut grades = Vec::from_iter((0..shared).map(|ply| self.findings.grade(ply)));
        for trial in trials {
            grades.resize(trial.ply(), None);
            grades.push(trial.judgement().map(|judgement| judgement.grade));
        }
        grades
    }

    pub fn remarks(&self) -> Vec<Remark> {
        match &self.mode {
            Mode::Summary => summary::remarks(&self.findings),
            Mode::Waiting => summary::waiting(&self.findings),
            Mode::Practice(practice) => practice.retry.remarks(),
            Mode::Debrief(scores) => summary::debrief(&self.findings, scores),
            Mode::Tour(tour) => tour.remarks(&self.findings),
        }
    }

    /// What the summary or the debrief leads to, the most obvious first. `kept` stays among
    /// them, whatever the judging has found since it was selected.
    pub fn offers(&self, kept: Option<Choice>) -> Vec<Offer> {
        match &self.mode {
            Mode::Debrief(scores) => summary::offers_after(&self.findings, scores),
            _ => summary::offers(&self.findings, kept),
        }
    }

    /// The mistake that is being tried again, where the cursor belongs: that tells nothing new.
    pub fn move_to_better(&self) -> Option<&str> {
        self.retry().map(Retry::played)
    }

    /// After the last comes the first again.
    pub fn next_mistake(&self) -> Option<usize> {
        let subject = match &self.mode {
            Mode::Tour(tour) => tour.subject,
            _ => None,
        };
        let mistakes = self.findings.worst_mistakes();
        let later = mistakes.iter().find(|&&ply| Some(ply) > subject);
        later.or(mistakes.first()).copied()
    }

    /// Where the practice goes from this mistake.
    pub fn next_step(&self) -> &'static str {
        match &self.mode {
            Mode::Practice(practice) if practice.is_at_last() => "see how it went",
            _ => "next mistake",
        }
    }

    /// Whether the story of the last move on the board belongs with the remarks.
    pub fn tells_last_move(&self) -> bool {
        let has_left_the_game = self.board().1 > self.ply();
        has_left_the_game || matches!(self.mode, Mode::Tour(_))
    }

    /// What goes before that story, so that a line's later moves are not taken for the judged one.
    pub fn lead_in(&self) -> String {
        match self.trial().map(Trial::progress) {
            Some((shown @ 1.., all)) => format!("Play would go on ({shown} of {all}): "),
            _ => String::new(),
        }
    }

    /// Whether the tour has not begun to speak of any move.
    pub fn is_at_start(&self) -> bool {
        matches!(&self.mode, Mode::Tour(tour) if tour.subject.is_none())
    }

    pub fn has_reply(&self) -> bool {
        matches!(&self.mode, Mode::Tour(tour) if !tour.reply(&self.findings).is_empty())
    }

    /// Whether moves wait to be shown.
    pub fn has_due(&self) -> bool {
        self.trial().is_some_and(Trial::has_due)
    }

    /// Whether a tried move waits for its grade.
    pub fn is_judging_a_try(&self) -> bool {
        self.trial()
            .is_some_and(|trial| trial.judgement().is_none())
    }

    fn retry(&self) -> Option<&Retry> {
        match &self.mode {
            Mode::Practice(practice) => Some(&practice.retry),
            _ => None,
        }
    }

    fn trials(&self) -> &[Trial] {
        match &self.mode {
            Mode::Tour(tour) => tour.trials(),
            Mode::Practice(practice) => practice.retry.trial().map_or(&[], std::slice::from_ref),
            _ => &[],
        }
    }

    fn trial(&self) -> Option<&Trial> {
        self.trials().last()
    }
}
