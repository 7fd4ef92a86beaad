//! Guesses about a proof, and how a board's follows from those of its moves. The search looks
//! ahead with this rule, and the guide is trained to agree with it.

use arrayvec::ArrayVec;

use crate::solver::kalah::endgame::Endgame;
use crate::solver::kalah::row::{Packed, playable};
use crate::solver::kalah::sowing::{Board, Sown};

pub const PITS: usize = 6;

/// What poor odds add to the logarithm of a proof's size: about twice this for each step below even.
const RISK: f32 = 0.6;
/// Rounds off the point where the risk sets in, since the odds are only a guess.
const DOUBT: f32 = 10.0;
/// The logarithm of the odds of what is known.
const CERTAIN: f32 = 30.0;
/// The logarithm of no nodes at all, and one larger than any search, whose sums do not overflow.
const NOTHING: f32 = -30.0;
const MAX_PROOF: f32 = 40.0;

/// Does the side to move reach `target`, with an endgame table of `reach` seeds?
#[derive(Clone, Copy)]
pub struct Question {
    pub board: Board<Packed>,
    pub target: i32,
    pub reach: usize,
}

/// For the side to move, in natural logarithms.
#[derive(Clone, Copy)]
pub struct Estimate {
    /// That the target is reached.
    pub odds: f32,
    /// The nodes that it takes to show this.
    pub prove: f32,
    /// The nodes that it takes to show that it is not.
    pub refute: f32,
}

impl Estimate {
    /// What a search without a guide takes every board for.
    pub const ENDLESS: Self = Self {
        odds: 0.0,
        prove: f32::INFINITY,
        refute: f32::INFINITY,
    };

    #[inline(always)]
    fn known(reached: bool) -> Self {
        Self {
            odds: if reached { CERTAIN } else { -CERTAIN },
            prove: NOTHING,
            refute: NOTHING,
        }
    }

    /// The same guess for the side that made `step`, and the other way round.
    #[inline(always)]
    pub fn across<R>(self, step: &Sown<R>) -> Self {
        let turned = Self {
            odds: -self.odds,
            prove: self.refute,
            refute: self.prove,
        };
        std::hint::select_unpredictable(step.again, self, turned)
    }

    /// Of the likelier answer.
    #[inline(always)]
    pub fn size(self) -> f32 {
        std::hint::select_unpredictable(self.odds > 0.0, self.prove, self.refute)
    }

    /// Lowest for the move to try first: one that is cheap to prove and unlikely to fall short.
    #[inline(always)]
    pub fn cost(self) -> f32 {
        self.prove + RISK * ((self.odds * self.odds + DOUBT).sqrt() - self.odds)
    }
}

#[derive(Clone, Copy)]
pub struct Reply {
    pub step: Sown<Packed>,
    /// What is asked after the step.
    pub question: Question,
    /// For the side that plays it.
    pub estimate: Estimate,
}

pub type Replies = ArrayVec<Reply, PITS>;

/// The moves that the search would have to follow, each with a `guess`; none if one of the others
/// reaches the target.
#[inline(always)]
pub fn replies(
    endgame: &Endgame<Packed>,
    asked: Question,
    guess: impl Fn(Question) -> Estimate,
) -> Option<Replies> {
    let (sower, mut open) = (&endgame.sower, Replies::new());
    let mut in_table = ArrayVec::<(Sown<Packed>, u64), PITS>::new();
    let (all_seeds, reach) = (asked.board.seeds(), asked.reach.min(endgame.reach()));
    for pit in playable(asked.board.mine) {
        let step = sower.play(asked.board, pit);
        let seeds = all_seeds - step.gain as usize;
        let over = sower.final_value(step.board);
        if over.map_or(step.gain - seeds as i32, |value| step.worth(value)) >= asked.target {
            return None;
        }
        if over.is_some() {
            continue;
        }
        if seeds <= reach {
            let number = endgame.numbering.of(step.board);
            endgame.prefetch(number);
            in_table.push((step, number));
        } else {
            open.push(Reply {
                step,
                question: Question {
                    board: step.board,
                    target: sower.target_after(&step, asked.target),
                    reach: asked.reach,
                },
                estimate: Estimate::known(false),
            });
        }
    }
    for reply in &mut open {
        reply.estimate = guess(reply.question).across(&reply.step);
    }
    // SAFETY: these boards are within the table's reach.
    let worth =
        |(step, number): &(Sown<Packed>, u64)| step.worth(unsafe { endgame.value(*number) });
    in_table
        .iter()
        .all(|entry| worth(entry) < asked.target)
        .then_some(open)
}

/// Without replies the target is reached.
#[inline(always)]
pub fn implied(replies: Option<&Replies>) -> Estimate {
    let Some(replies) = replies else {
        return Estimate {
            odds: CERTAIN,
            prove: 0.0,
            refute: 0.0,
        };
    };
    implied_by(replies.iter().map(|reply| reply.estimate))
}

/// A proof takes one of the moves, and a refutation takes them all.
#[inline(always)]
pub fn implied_by(moves: impl Iterator<Item = Estimate>) -> Estimate {
    let (mut odds, mut least, mut first, mut all) = (-CERTAIN, f32::MAX, NOTHING, 1.0);
    for estimate in moves {
        odds = odds.max(estimate.odds);
        first = std::hint::select_unpredictable(estimate.cost() < least, estimate.prove, first);
        least = least.min(estimate.cost());
        all += nodes(estimate.refute);
    }
    Estimate {
        odds,
        prove: (1.0 + nodes(first)).ln(),
        refute: all.ln(),
    }
}

#[inline(always)]
fn nodes(logarithm: f32) -> f32 {
    logarithm.min(MAX_PROOF).exp()
}
