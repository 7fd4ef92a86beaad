//! How well the human played a finished game, as its review will find.

use std::cell::RefCell;
use std::sync::atomic::AtomicBool;

use crate::games::Side;
use crate::play::Session;
use crate::play::narrate::move_name;
use crate::study::coach::{self, Voice};
use crate::study::judgement::{self, Budget, Judge, Judgement};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Appraisal {
    pub accuracy: Option<f64>,
    /// If a move stood out: a sentence with its merit, and a shorter one without.
    pub best_move: Vec<String>,
}

impl Appraisal {
    /// The side to appraise: that of a lone human who has made a move.
    pub fn subject(session: &Session) -> Option<Side> {
        let game = session.game();
        let has_moved = |side: &Side| (0..game.ply()).any(|ply| game.turn_at(ply) == *side);
        session.lone_human().filter(has_moved)
    }

    /// Takes as long as a review. If stopped, the answer means little.
    pub fn of(session: &Session, side: Side, stop: &AtomicBool) -> Appraisal {
        let game = session.game();
        let judgements = RefCell::new(vec![None; game.ply()]);
        Judge::new(Budget::USUAL).judge_game(game.clone(), stop, &|(ply, judgement)| {
            judgements.borrow_mut()[ply] = Some(judgement)
        });
        let judgements = judgements.into_inner();
        let finest = judgement::finest_move(game, &judgements, side);
        let finest = finest.and_then(|ply| Some(praise(session, ply, judgements[ply].as_ref()?)));
        Appraisal {
            accuracy: judgement::accuracy(game, &judgements, side),
            best_move: finest.unwrap_or_default(),
        }
    }
}

fn praise(session: &Session, ply: usize, judgement: &Judgement) -> Vec<String> {
    let (before, number) = (session.game().until(ply), ply + 1);
    let merit = coach::merit(&before, &judgement.played, &Voice::of(session));
    let name = move_name(&before, &judgement.played.best);
    vec![
        format!(
            "Your best move: {} (move {number}).",
            merit.trim_end_matches('.')
        ),
        format!("Your best move: {name} (move {number})."),
    ]
}
