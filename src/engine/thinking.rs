//! One turn's thinking: sets the search's threads to work, and puts what they find into words.

use super::layout::{Layout, mix};
use super::plan::Plan;
use super::score::{self, PIECE};
use super::search::{Allowance, Choice, Effort, MOST_DEPTH, Past, Searcher, Style, Task};
use super::table::Table;
use super::{Eval, Report, Verdict};
use crate::games::{Game, History, Notation};

/// With one legal move, this gives it a score in no time that anyone notices.
const NODES_WHEN_FORCED: u64 = 5_000;

pub struct Thinking<'a, L: Layout> {
    layout: &'a L,
    history: &'a History<L::Game>,
    plan: &'a Plan,
    table: &'a Table,
    allowance: &'a Allowance<'a>,
    past: Past,
    legal_moves: Vec<<L::Game as Game>::Move>,
}

impl<'a, L: Layout<Game: Notation>> Thinking<'a, L> {
    pub fn new(
        layout: &'a L,
        history: &'a History<L::Game>,
        plan: &'a Plan,
        table: &'a Table,
        allowance: &'a Allowance<'a>,
    ) -> Self {
        let (past, legal_moves) = (Past::of(layout, history), history.legal_moves());
        Self {
            layout,
            history,
            plan,
            table,
            allowance,
            past,
            legal_moves,
        }
    }

    /// Further threads search the same position in other orders, and help through the table.
    pub fn best_move(&self, seed: u64, progress: &mut dyn FnMut(&Report)) -> Report {
        let task = &self.task();
        let mut effort = self.effort(mix(
            mix(seed, self.past.moves_made as u64),
            self.layout.key(&task.position),
        ));
        let asked_for_minimax =
            !self.plan.selective && self.plan.in_earnest && self.plan.limits.depth.is_some();
        let forced = self.legal_moves.len() == 1 && !asked_for_minimax;
        if forced {
            effort.nodes = effort.nodes.min(NODES_WHEN_FORCED);
        }
        let mut searcher = Searcher::new(task);
        let choice = std::thread::scope(|scope| {
            for helper in 1..if forced { 1 } else { self.plan.threads } {
                let effort = Effort {
                    seed: mix(effort.seed, helper as u64),
                    ..effort
                };
                // A thread that cannot be started only leaves the search weaker.
                let _ = std::thread::Builder::new().spawn_scoped(scope, move || {
                    Searcher::new(task).choose(effort, &mut |_, _| ())
                });
            }
            let choice = searcher.choose(effort, &mut |choice, nodes| {
                progress(&self.report(choice, nodes))
            });
            self.allowance.finish();
            choice
        });
        self.report(&choice, searcher.nodes())
    }

    pub fn every_move(&self, progress: &mut dyn FnMut(&[Report])) -> Vec<Report> {
        let reports = |choices: &[Choice], nodes| -> Vec<Report> {
            choices
                .iter()
                .map(|choice| self.report(choice, nodes))
                .collect()
        };
        let mut searcher = Searcher::new(&self.task());
        let choices = searcher.score_all(self.effort(0), |choices, nodes| {
            progress(&reports(choices, nodes))
        });
        reports(&choices, searcher.nodes())
    }

    fn task(&self) -> Task<'_, L> {
        let Self {
            layout,
            plan,
            table,
            allowance,
            ..
        } = *self;
        let style = Style {
            network: (plan.eval == Eval::Fitted).then(|| layout.model().network()),
            selective: plan.selective,
            follows_forcing: plan.follows_forcing,
            shuns_draws: plan.shuns_draws,
            for_margin: false,
        };
        let position = layout.import(self.history.position());
        Task {
            layout,
            position,
            past: &self.past,
            style,
            table,
            allowance,
        }
    }

    fn effort(&self, seed: u64) -> Effort {
        let Plan {
            limits,
            misjudgement,
            ..
        } = *self.plan;
        let depth = limits
            .depth
            .map_or(MOST_DEPTH, |depth| depth.clamp(1, MOST_DEPTH as u32) as i32);
        Effort {
            depth,
            nodes: limits.nodes.unwrap_or(u64::MAX),
            misjudgement,
            seed,
        }
    }

    fn report(&self, choice: &Choice, nodes: u64) -> Report {
        let (line, lead_at_end) = self.follow_line(&choice.line);
        let (found, sign) = (choice.value.score, choice.value.score.signum());
        let is_win = found > 0 && choice.value.is_proved();
        let outcome = (choice.is_best || is_win).then_some(match sign {
            1 => Verdict::Win,
            0 => Verdict::Draw,
            _ => Verdict::Loss,
        });
        Report {
            best: line[0].clone(),
            score: if score::is_estimate(found) {
                f64::from(found) / f64::from(PIECE)
            } else {
                f64::from(sign * (sign * lead_at_end).max(1))
            },
            outcome,
            exact: L::PLAYS_FOR_MARGIN && choice.is_best,
            plies: score::plies_to_end(found).filter(|_| outcome.is_some()),
            depth: choice.depth as u32,
            nodes,
            line,
        }
    }

    /// The moves in words, and the lead that the side to move now has after them.
    fn follow_line(&self, indices: &[u16]) -> (Vec<String>, i32) {
        let (game, mut position) = (self.history.game(), *self.history.position());
        let (mut line, mut moves) = (Vec::new(), Vec::new());
        for &index in indices {
            let legal_move = if line.is_empty() {
                self.legal_moves[usize::from(index)]
            } else {
                moves.clear();
                game.legal_moves(&position, &mut moves);
                moves[usize::from(index)]
            };
            line.push(game.move_text(legal_move));
            position = game.play_unchecked(&position, legal_move, &mut ()).position;
        }
        let lead = self.layout.lead(&self.layout.import(&position));
        let ours = game.turn(&position) == game.turn(self.history.position());
        (line, if ours { lead } else { -lead })
    }
}
