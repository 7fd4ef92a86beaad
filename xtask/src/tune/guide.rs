//! Trains the guide by self-play. Each guess is moved towards what the guesses one move later
//! imply, and those end in the endgame table, so no position has to be solved.

use fastrand::Rng;

use super::learner::Learner;
use crate::tune::recipe::Recipe;
use pitstone_core::machine::cpu::accelerated;
use pitstone_core::solver::kalah::endgame::Endgame;
use pitstone_core::solver::kalah::guide::forecast::{
    Estimate, PITS, Question, Reply, implied, replies,
};
use pitstone_core::solver::kalah::guide::{Guide, describe, weights_in};
use pitstone_core::solver::kalah::row::{Packed, Row, playable};
use pitstone_core::solver::kalah::sowing::Board;

/// Seeds a pit in the games that it learns from, each with the least and the greatest endgame
/// table that it learns them for.
const STARTS: [(u16, usize, usize); 8] = [
    (4, 0, 20),
    (4, 13, 18),
    (5, 18, 24),
    (6, 18, 28),
    (6, 26, 28),
    (6, 26, 28),
    (6, 26, 28),
    (6, 26, 28),
];
const MAX_OPENING_MOVES: usize = 6;
/// So many lines are followed side by side, and each step of learning takes a board from each.
const LINES: usize = 2048;
/// How often a line takes any move at all.
const EXPLORATION: f32 = 0.1;
/// An error in the chance counts so many times as much as one in a size.
const CHANCE_WEIGHT: f32 = 4.0;
/// A size is learned as much as its answer is likely, but at least so much.
const MIN_SIZE_WEIGHT: f32 = 0.1;
/// A size that is further above its guess pulls no harder.
const MAX_SURPRISE: f32 = 2.0;
/// How far chance may sway the choice of a move: by a side that reaches its target, and by the other.
const NOISE: [f32; 2] = [1.5, 3.0];

/// The contents of the guide's file. `progress` hears the samples so far, and their latest error.
pub fn fit_guide(
    endgame: &Endgame<Packed>,
    recipe: &Recipe,
    progress: &mut dyn FnMut(usize, f32),
) -> Vec<u8> {
    let mut random = Rng::with_seed(recipe.seed);
    let mut learner = Learner::new(&weights_in(&recipe.start), &mut random);
    let mut lines: Vec<Option<Question>> = vec![None; LINES];
    for played in (LINES..recipe.samples + LINES).step_by(LINES) {
        let to_come = 1.0 - (played as f32 / recipe.samples as f32).min(0.995);
        let error = accelerated(
            #[inline(always)]
            || {
                let (guide, mut error) = (Guide::new(&learner.stored(), 0), 0.0);
                let mut batch = Vec::with_capacity(LINES);
                for line in &mut lines {
                    let question = line.unwrap_or_else(|| opening(endgame, &guide, &mut random));
                    let open = replies(
                        endgame,
                        question,
                        #[inline(always)]
                        |next| guide.estimate(next),
                    );
                    let wanted = implied(open.as_ref());
                    *line = open.and_then(|open| next(&open, wanted, &mut random));
                    batch.push((describe(question), wanted));
                }
                for (active, wanted) in batch {
                    learner.learn(&active, |guesses| {
                        let slopes = slopes(guesses, wanted);
                        error += slopes.iter().map(|slope| slope.abs()).sum::<f32>();
                        slopes
                    });
                }
                learner.step(recipe.rate * to_come);
                error
            },
        );
        progress(played, error / LINES as f32);
    }
    learner
        .stored()
        .into_iter()
        .flat_map(i16::to_le_bytes)
        .collect()
}

fn chance(odds: f32) -> f32 {
    1.0 / (1.0 + (-odds).exp())
}

fn slopes([odds, prove, refute]: [f32; 3], wanted: Estimate) -> [f32; 3] {
    let likely = chance(wanted.odds);
    // This slope is level at the logarithm of the mean, and it is the few large proofs that cost.
    let size = |error: f32, weight: f32| {
        (1.0 - (-error).min(MAX_SURPRISE).exp()) * weight.max(MIN_SIZE_WEIGHT)
    };
    [
        (chance(odds) - likely) * CHANCE_WEIGHT,
        size(prove - wanted.prove, likely),
        size(refute - wanted.refute, 1.0 - likely),
    ]
}

/// Where a search would spend its nodes: on a cheap move of a side that reaches its target, and
/// on the stubborn moves of one that does not.
fn next(open: &[Reply], board: Estimate, random: &mut Rng) -> Option<Question> {
    let (reaches, strays) = (
        random.f32() < chance(board.odds),
        random.f32() < EXPLORATION,
    );
    let mut appeal = |Reply { estimate, .. }: &Reply| match (strays, reaches) {
        (true, _) => random.f32(),
        (false, true) => (random.f32() + random.f32()) * NOISE[0] - estimate.cost(),
        (false, false) => (random.f32() + random.f32()) * NOISE[1] + estimate.refute,
    };
    let appeals = open.iter().map(|reply| (appeal(reply), reply.question));
    Some(appeals.max_by(|one, other| one.0.total_cmp(&other.0))?.1)
}

/// A start after a few random moves, mostly with a target near its value.
fn opening(endgame: &Endgame<Packed>, guide: &Guide, random: &mut Rng) -> Question {
    let (seeds, least, most) = STARTS[random.usize(..STARTS.len())];
    let reach = random.usize(least..=most).min(endgame.reach());
    let (sower, mine) = (&endgame.sower, Packed::from_counts(&[seeds; PITS]));
    let mut board = Board { mine, theirs: mine };
    for _ in 0..random.usize(..=MAX_OPENING_MOVES) {
        let pits: Vec<_> = playable(board.mine).collect();
        let next = sower.play(board, pits[random.usize(..pits.len())]).board;
        if sower.final_value(next).is_none() && next.seeds() > reach {
            board = next;
        }
    }
    let ask = |target: i32| Question {
        board,
        target: sower.round_up(target, board.seeds()),
        reach,
    };
    let mut value = 0;
    for stride in [12, 6, 3, 2] {
        value += stride * guide.estimate(ask(value)).odds.signum() as i32;
    }
    let spread = if random.f32() < EXPLORATION { 30 } else { 3 };
    ask(value + random.i32(-spread..=spread))
}

#[test]
fn fitting_lowers_the_error_on_new_proofs() {
    let rules = pitstone_core::games::Game::new(&"kalah".parse().unwrap());
    let (endgame, mut errors) = (Endgame::new(&rules, 8).unwrap(), Vec::new());
    while endgame.grow(1, &|| false) {}
    let recipe = Recipe {
        samples: 20 * LINES,
        rate: 0.003,
        start: Vec::new(),
        seed: 1,
    };
    let file = fit_guide(&endgame, &recipe, &mut |_, error| errors.push(error));
    assert!(errors[19] < errors[0], "{errors:?}");
    let weights = weights_in(&file);
    assert_eq!(Learner::new(&weights, &mut Rng::new()).stored(), weights);
}
