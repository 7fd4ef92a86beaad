//! The root of the search: iterative deepening, for the best move or for every move's value.

use super::searcher::Searcher;
use crate::engine::score::{self, INFINITE, PIECE, Value, Window};
use crate::engine::search_game::SearchGame;

/// The first guess at how far an iteration's score lies from the last one's.
const ASPIRATION: i32 = PIECE / 2;
const FIRST_ASPIRING_DEPTH: i32 = 5;
/// After a win or loss is proved, the nodes spent on its exact length, beyond as many again.
const NODES_TO_SHORTEN: u64 = 200_000;
/// What the side that is ahead would give up not to return to an earlier position.
const RETURNING: i32 = PIECE / 2;
/// What a careful level must expect to gain, to pass over an obvious move.
const OBVIOUS: i32 = PIECE / 3;
/// After so many quiet moves, a side that is not ahead begins to pay for a bold move.
const TIMEOUT: u32 = 16;
const BOLDNESS_A_MOVE: i32 = PIECE / 10;
const MAX_BOLDNESS: i32 = 2 * PIECE;

/// Best first. It stands outside the searcher, which is compiled once for each game.
fn ranked(choices: &[RootResult]) -> Vec<RootResult> {
    let mut ranked = choices.to_vec();
    ranked.sort_unstable_by_key(|choice| (-choice.value.score, choice.line[0]));
    ranked
}

/// A move, and what the search has found of it.
#[derive(Clone, Debug)]
pub struct RootResult {
    /// Each move by its place among the legal moves, from this one on.
    pub line: Vec<u16>,
    pub value: Value,
    /// Whether it is proved that no move is better.
    pub is_best: bool,
    pub depth: i32,
}

struct RootMove<Move> {
    legal_move: Move,
    index: u16,
    /// Added to its estimates.
    bias: i32,
}

fn biased(score: i32, bias: i32) -> i32 {
    if score::is_estimate(score) {
        score + bias
    } else {
        score
    }
}

impl<L: SearchGame> Searcher<'_, L> {
    /// The best move found within the limits. `progress` hears of each iteration.
    pub fn choose(&mut self, seed: u64, progress: &mut dyn FnMut(&RootResult, u64)) -> RootResult {
        self.seed = seed;
        let mut moves = self.root_moves(seed);
        let most_nodes = self.settings.most_nodes().saturating_add(self.nodes());
        let biases = moves.iter().map(|root_move| root_move.bias);
        let fair = biases.clone().max().unwrap_or(0) - biases.min().unwrap_or(0) < PIECE;
        let mut choice = self.unsearched(&moves[0]);
        for depth in self.settings.depths() {
            let thorough = !self.settings.selective || !score::is_estimate(choice.value.score);
            let proved = choice.is_best.then(|| choice.clone());
            self.aspire(&mut moves, depth, &mut choice);
            choice.is_best &= fair || !score::is_estimate(choice.value.score);
            // An iteration that is cut short must not lose a proof.
            choice = proved.filter(|_| !choice.is_best).unwrap_or(choice);
            if self.counter.is_exhausted() {
                break;
            }
            progress(&choice, self.nodes());
            // The limit waits for one iteration, so that every move has been looked at.
            self.counter.most_nodes = self.counter.most_nodes.min(most_nodes);
            let is_forced = score::is_forced(choice.value.score);
            if is_forced && self.settings.selective {
                let enough = 2 * self.nodes() + NODES_TO_SHORTEN;
                self.counter.most_nodes = self.counter.most_nodes.min(enough);
            }
            let settled = match score::plies_to_end(choice.value.score) {
                Some(plies) => thorough && depth as u32 >= plies,
                // Beyond a win by the table there may be a quicker one.
                None => choice.is_best && (!is_forced || choice.value.firm),
            };
            self.counter.check();
            if settled || self.counter.is_exhausted() {
                break;
            }
        }
        choice
    }

    /// Every move with its own value, best first. `progress` hears of each iteration.
    pub fn score_all(&mut self, mut progress: impl FnMut(&[RootResult], u64)) -> Vec<RootResult> {
        let (root, moves) = (self.root, self.root_moves(0));
        let mut choices: Vec<RootResult> = moves
            .iter()
            .map(|root_move| self.unsearched(root_move))
            .collect();
        for depth in self.settings.depths() {
            for (root_move, choice) in moves.iter().zip(&mut choices) {
                if choice.is_best {
                    continue;
                }
                self.clear_line(1);
                let value = self.try_move(&root, root_move.legal_move, depth - 1, Window::FULL);
                if self.counter.is_exhausted() {
                    return ranked(&choices);
                }
                // Each is the best of a choice of one.
                self.adopt(choice, root_move.index, value, depth, value.is_proved());
            }
            progress(&ranked(&choices), self.nodes());
            self.counter.most_nodes = self.settings.most_nodes();
            self.counter.check();
            if self.counter.is_exhausted() || choices.iter().all(|choice| choice.is_best) {
                break;
            }
        }
        ranked(&choices)
    }

    /// Shuffled, so that the seed decides between equal moves, then ordered by estimate.
    fn root_moves(&mut self, seed: u64) -> Vec<RootMove<L::Move>> {
        let (root, game) = (self.root, self.game);
        let mut rng = fastrand::Rng::with_seed(seed);
        let is_obvious =
            |legal_move| self.settings.sees_obvious && game.is_obvious(&root.position, legal_move);
        let mut misjudgement = self.settings.misjudgement * L::TUNING.misjudgement / 100;
        // With an obvious move on the board, it pays attention.
        game.each_move(&root.position, |legal_move, _| {
            if is_obvious(legal_move) {
                misjudgement = 0;
            }
        });
        let ahead = self.settings.selective && self.estimate(&root.position) > 0;
        let boldness = self.boldness();
        let mut moves = Vec::new();
        game.each_move(&root.position, |legal_move, force| {
            let key = game.key(&game.play(&root.position, legal_move).position);
            let returns = !L::PLAYS_FOR_MARGIN && ahead && self.path.past.occurrences_of(key) > 0;
            // The sum of three even chances: small errors are common and large ones rare.
            let error: i32 = (0..3).map(|_| rng.i32(-misjudgement..=misjudgement)).sum();
            let bias = error
                + OBVIOUS * i32::from(is_obvious(legal_move))
                + boldness * i32::from(game.is_bold(&root.position, legal_move))
                - RETURNING * i32::from(returns)
                - if force > 0 {
                    self.unnoticed_gain(legal_move)
                } else {
                    0
                };
            moves.push(RootMove {
                legal_move,
                index: moves.len() as u16,
                bias,
            });
        });
        moves.retain(|root_move| self.left_out.binary_search(&root_move.index).is_err());
        // Errors smaller than a blunder all but never cause one.
        if self.settings.sees_obvious && 3 * misjudgement >= L::TUNING.blunder {
            self.discount_blunders(&mut moves);
        }
        rng.shuffle(&mut moves);
        moves.sort_by_cached_key(|root_move| {
            -self.unsearched(root_move).value.score - root_move.bias
        });
        moves
    }

    /// What a player would give up now to end a stand-off.
    fn boldness(&self) -> i32 {
        if !self.settings.shuns_draws || self.game.lead(&self.root.position) > 0 {
            return 0;
        }
        let overdue = self.root.quiet_run.saturating_sub(TIMEOUT) as i32;
        overdue.saturating_mul(BOLDNESS_A_MOVE).min(MAX_BOLDNESS)
    }

    /// No error favours a plain blunder over the move that looks best, so that only the search
    /// itself can. Among dozens of moves, one would otherwise be lucky nearly every time.
    fn discount_blunders(&mut self, moves: &mut [RootMove<L::Move>]) {
        let root = self.root;
        let mut scores = Vec::with_capacity(moves.len());
        for root_move in &*moves {
            self.clear_line(1);
            scores.push(
                self.try_move(&root, root_move.legal_move, 1, Window::FULL)
                    .score,
            );
        }
        let judged = scores.iter().zip(&*moves);
        let Some((&best, &RootMove { bias, .. })) = judged.max_by_key(|&(score, _)| score) else {
            return;
        };
        for (root_move, score) in moves.iter_mut().zip(scores) {
            if score <= best - L::TUNING.blunder {
                root_move.bias = root_move.bias.min(bias);
            }
        }
    }

    fn unsearched(&self, root_move: &RootMove<L::Move>) -> RootResult {
        let value = self.static_value(&self.root, root_move.legal_move);
        RootResult {
            line: vec![root_move.index],
            value,
            is_best: false,
            depth: 0,
        }
    }

    fn adopt(&self, choice: &mut RootResult, index: u16, value: Value, depth: i32, is_best: bool) {
        choice.line.clear();
        choice.line.push(index);
        choice.line.extend(self.lines[1].iter().rev());
        (choice.value, choice.depth, choice.is_best) = (value, depth, is_best);
    }

    /// One iteration, in a window around the last score that widens until it holds the new one.
    fn aspire(&mut self, moves: &mut [RootMove<L::Move>], depth: i32, choice: &mut RootResult) {
        let (last, mut width) = (biased(choice.value.score, moves[0].bias), ASPIRATION);
        let mut window = Window::FULL;
        if depth >= FIRST_ASPIRING_DEPTH && score::is_estimate(last) {
            window = Window {
                alpha: last - width,
                beta: last + width,
            };
        }
        loop {
            let score = self.try_root_moves(moves, depth, window, choice);
            if self.counter.is_exhausted() || (window.alpha < score && score < window.beta) {
                return;
            }
            width = if score::is_estimate(score) {
                2 * width
            } else {
                INFINITE
            };
            if score <= window.alpha {
                window.alpha = (score - width).max(-INFINITE);
            } else {
                window.beta = (score + width).min(INFINITE);
            }
        }
    }

    /// Returns the best biased score. A move that beats the window's floor goes to the front and
    /// becomes the choice at once, so that an unfinished iteration is not wasted.
    fn try_root_moves(
        &mut self,
        moves: &mut [RootMove<L::Move>],
        depth: i32,
        mut window: Window,
        choice: &mut RootResult,
    ) -> i32 {
        let root = self.root;
        let (mut best, mut all_proved, floor) = (-INFINITE, true, window.alpha);
        for tried in 0..moves.len() {
            let RootMove {
                legal_move,
                index,
                bias,
            } = moves[tried];
            let unbiased = Window {
                alpha: biased(window.alpha, -bias),
                beta: biased(window.beta, -bias),
            };
            let selects = self.settings.selective && tried > 0 && score::is_estimate(window.alpha);
            let reduction = if selects {
                self.reduction(depth, tried, true)
            } else {
                0
            };
            self.clear_line(1);
            let value = self.try_in_turn(&root, legal_move, depth, unbiased, tried == 0, reduction);
            if self.counter.is_exhausted() {
                return best;
            }
            let score = biased(value.score, bias);
            best = best.max(score);
            all_proved &= value.firm;
            if score > window.alpha {
                window.alpha = score;
                // Until every move has been tried, a loss is only this move's.
                let is_loss = value.score < 0 && !score::is_estimate(value.score);
                let within = score < window.beta;
                let value = Value {
                    firm: value.firm && within,
                    ..value
                };
                self.adopt(
                    choice,
                    index,
                    value,
                    depth,
                    !is_loss && score::is_forced(score),
                );
                moves[..=tried].rotate_right(1);
                if !within {
                    return score;
                }
            }
        }
        if best > floor {
            choice.is_best = (all_proved && choice.value.firm) || score::is_forced(best);
        }
        best
    }
}
