//! Stepping through a game, with the engine's view of each move.

use super::judgement::{Budget, Judge, Judgement, turning_points};
use crate::games::printable;
use crate::play::Session;
use crate::play::job::{Job, Runner};
use crate::play::narrate::{Narrator, move_name, scores};

/// What kind of thing a remark says.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Story,
    Comment,
    Waiting,
    Neutral,
    Good,
    Bad,
}

pub struct Review {
    session: Session,
    ply: usize,
    judging: Job<(usize, Judgement)>,
    /// One for each position, as they arrive.
    judgements: Vec<Option<Judgement>>,
    mistakes: Vec<usize>,
}

impl Review {
    pub fn new(session: Session, runner: &Runner) -> Review {
        let game = session.game().clone();
        Review {
            judgements: vec![None; game.ply() + 1],
            judging: Job::start(runner, move |stop, send| {
                Judge::new(Budget::USUAL).judge_game(game, stop, send)
            }),
            session,
            ply: 0,
            mistakes: Vec::new(),
        }
    }

    pub fn session(&self) -> &Session {
        &self.session
    }

    pub fn ply(&self) -> usize {
        self.ply
    }

    /// The plies from which the worst moves were made.
    pub fn mistakes(&self) -> &[usize] {
        &self.mistakes
    }

    /// For the first player, from -1 to 1. None until that position is judged.
    pub fn advantage(&self, ply: usize) -> Option<f64> {
        let lead = 2.0 * self.judgements[ply].as_ref()?.chance_before() - 1.0;
        Some([lead, -lead][self.session.game().turn_at(ply).index()])
    }

    pub fn percent_judged(&self) -> usize {
        (self.judgements.iter().flatten().count() + 1) * 100 / self.judgements.len()
    }

    /// Takes in what has been judged since. Returns whether more is to come.
    pub fn advance(&mut self) -> bool {
        let arrived = self.judging.updates();
        let arrived = arrived.map(|(ply, judgement)| self.judgements[ply] = Some(judgement));
        if arrived.count() > 0 {
            self.mistakes = turning_points(&self.judgements);
        }
        self.percent_judged() < 100 && self.judging.fault().is_none()
    }

    pub fn go_to(&mut self, ply: usize) {
        self.ply = ply.min(self.session.game().ply());
    }

    /// After the last comes the first again.
    pub fn next_mistake(&self) -> Option<usize> {
        let later = self.mistakes.iter().find(|&&ply| ply > self.ply);
        later.or(self.mistakes.first()).copied()
    }

    /// What should have been played, where a mistake was.
    pub fn better_move(&self) -> Option<&str> {
        let best = &self.judgements[self.ply].as_ref()?.best;
        self.mistakes.contains(&self.ply).then_some(&best.best)
    }

    /// A new game from the position shown.
    pub fn play_on(&self) -> Session {
        let game = self.session.game().until(self.ply);
        let mut session = Session::new(game, self.session.players().clone(), None);
        session.details.used_undo = true;
        session.details.names = self.session.details.names.clone();
        session
    }

    /// What led to the position shown, and then what the engine makes of the move that follows.
    pub fn remarks(&self) -> Vec<(Tone, String)> {
        let narrator = Narrator::new(&self.session);
        let past = self.ply.checked_sub(1).map(|last| narrator.told(last));
        let past = past.unwrap_or("The start of the game.".to_owned());
        let comments = self.session.details.comments.iter();
        let comments = comments.filter(|(before, _)| *before == self.ply);
        let comments = comments.map(|(_, text)| (Tone::Comment, printable(text)));
        let remarks = [(Tone::Story, past)].into_iter().chain(comments);
        remarks.chain([self.verdict(&narrator)]).collect()
    }

    fn verdict(&self, narrator: &Narrator) -> (Tone, String) {
        let game = self.session.game();
        let end = narrator.winner().zip(narrator.why_over());
        if let Some((winner, why)) = end.filter(|_| self.ply == game.ply()) {
            return (Tone::Neutral, format!("{winner}. {why}"));
        }
        if let Some(fault) = self.judging.fault() {
            return (Tone::Bad, format!("No analysis: {fault}."));
        }
        let judgement = self.judgements[self.ply].as_ref();
        let Some(best) = judgement.map(|it| &it.best) else {
            let judged = self.percent_judged();
            return (Tone::Waiting, format!("Analysing the game... {judged}%"));
        };
        let name = game.kind().side_name(game.turn_at(self.ply));
        let shown = game.until(self.ply);
        let (better, verdict) = (move_name(&shown, &best.best), scores::verdict(best));
        match (self.ply < game.ply()).then(|| move_name(&shown, &game.move_at(self.ply))) {
            Some(played) if self.mistakes.contains(&self.ply) => (
                Tone::Bad,
                format!(
                    "Mistake: {name} played {played} here. Better is {better}, which {verdict}."
                ),
            ),
            Some(played) if played == better => (
                Tone::Good,
                format!("Next, {name} found the best move, {played}, which {verdict}."),
            ),
            Some(played) => (
                Tone::Neutral,
                format!("Next, {name} played {played}; {better} {verdict}."),
            ),
            None => (
                Tone::Neutral,
                format!("{name} is to move; {better} {verdict}."),
            ),
        }
    }
}
