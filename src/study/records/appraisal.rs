//! How well the human played a finished game, as its review will find.

use std::cell::RefCell;
use std::sync::atomic::AtomicBool;

use crate::games::Side;
use crate::play::Session;
use crate::play::narrate::move_name;
use crate::study::judgement::{self, Budget, Judge};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Appraisal {
    pub accuracy: Option<f64>,
    /// A sentence, if a move stood out.
    pub best_move: Option<String>,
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
        let praise = |ply: usize| {
            let name = move_name(&game.until(ply), &game.move_at(ply));
            format!("Your best move: {name} on move {}.", ply + 1)
        };
        Appraisal {
            accuracy: judgement::accuracy(game, &judgements, side),
            best_move: judgement::finest_move(game, &judgements, side).map(praise),
        }
    }
}
