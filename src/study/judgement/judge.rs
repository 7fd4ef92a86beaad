//! Finding a move's worth: by proof where that is quick, and otherwise by one or two searches.

use std::sync::atomic::{AtomicBool, Ordering};

use super::grading::{INACCURACY, Judgement};
use crate::engine::{Engine, ProofBudget, Report, SolverTables, Verdict};
use crate::games::{AnyGame, AnyMove, Kind, Outcome};
use crate::play::odds::Odds;
use crate::solver::abapa::THOROUGH_NODES;

/// The first look gets this part of the second's nodes.
const FIRST_LOOK: u64 = 5;
/// A move that costs so much at the first look gets the second.
const SUSPECT: f64 = INACCURACY / 2.0;

/// The work to spend on a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Budget {
    /// For the deeper look that comes before an accusation.
    pub nodes: u64,
    pub proof: ProofBudget,
}

impl Budget {
    /// For a whole game in some seconds, with every move of `kalah` proved.
    pub const COMMON: Budget = Budget {
        nodes: 600_000,
        proof: ProofBudget {
            seeds: 48,
            nodes: 20_000_000,
            abapa_seeds: 12,
            abapa_nodes: THOROUGH_NODES,
        },
    };
    /// For an answer within a moment, even from a new judge.
    pub const QUICK: Budget = Budget {
        nodes: 200_000,
        proof: ProofBudget {
            seeds: 33,
            nodes: 300_000,
            abapa_seeds: 9,
            abapa_nodes: THOROUGH_NODES / 5,
        },
    };
}

/// It keeps its tables from move to move, so that later proofs are quicker.
pub struct Judge {
    engine: Engine,
    budget: Budget,
}

impl Judge {
    pub fn new(budget: Budget) -> Judge {
        Judge {
            engine: Engine::new(),
            budget,
        }
    }

    /// See [`Engine::sharing`].
    pub fn sharing(self, tables: &SolverTables) -> Judge {
        Judge {
            engine: self.engine.sharing(tables),
            ..self
        }
    }

    /// Sends the judgement of every move with its ply, each once, from the last move to the
    /// first, where each proof helps the next. So ply 0 ends the work, unless it is stopped.
    pub fn judge_game(
        &mut self,
        mut game: AnyGame,
        stop: &AtomicBool,
        send: &dyn Fn((usize, Judgement)),
    ) {
        let budget = self.budget;
        while let Some(played) = game.undo() {
            let judgement = self.judge(&game, &played, stop);
            if stop.load(Ordering::Relaxed) {
                break;
            }
            if !judgement.is_exact() {
                // Earlier boards are fuller, and harder still.
                self.budget.proof.seeds = 0;
            }
            send((game.ply(), judgement));
        }
        self.budget = budget;
    }

    /// Judges a legal move, in its canonical spelling. If stopped, the answer means little.
    pub fn judge(&mut self, before: &AnyGame, played: &str, stop: &AtomicBool) -> Judgement {
        let played = before.read_move(played).expect("the move is legal");
        let first = self.look(before, played, self.budget.nodes / FIRST_LOOK, stop);
        let proof = self.engine.prove(before, played, self.budget.proof, stop);
        let found = match proof {
            Some((best, Some(played))) => Judgement {
                is_best_proved: true,
                ..Judgement::new(first.odds, played, best)
            },
            Some((best, None)) => self.beside_proof(before, played, best, stop),
            None if first.cost() < SUSPECT => first.clone(),
            None => self.look(before, played, self.budget.nodes, stop),
        };
        let mut found = self.beside_endings(before, found, 0, stop);
        if found.grade.is_error() {
            found = self.beside_endings(before, found, self.budget.proof.abapa_nodes, stop);
        }
        let found = Judgement {
            is_forced: first.is_forced,
            edge: first.edge,
            ..found
        };
        self.beside_win(before, found, stop).explained(before)
    }

    /// Corrected by what is known of Abapa's endings, or can be found with so many `nodes`.
    fn beside_endings(
        &mut self,
        game: &AnyGame,
        found: Judgement,
        nodes: u32,
        stop: &AtomicBool,
    ) -> Judgement {
        let (reports, seeds) = ([&found.played, &found.best], self.budget.proof.abapa_seeds);
        match self.engine.judge_ending(game, reports, seeds, nodes, stop) {
            Some(ending) => Judgement {
                is_best_proved: ending.is_best_proved || found.is_best_proved,
                ..Judgement::new(found.odds, ending.played, ending.best)
            },
            None => found,
        }
    }

    /// A win that is there for the taking is better than any other move, however sure that is to
    /// win later. Only in Kalah, which is played for the margin, can it be bettered.
    fn beside_win(&mut self, game: &AnyGame, mut found: Judgement, stop: &AtomicBool) -> Judgement {
        let wins = |each: &AnyMove| {
            let ending = game
                .preview(&each.text())
                .ok()
                .and_then(|move_steps| move_steps.ending);
            ending.is_some_and(|it| it.outcome == Outcome::Win(game.turn()))
        };
        let is_taken = wins(&found.played.best);
        let mut legal = Vec::new();
        game.each_move(|each| legal.push(each));
        let Some(win) = legal.into_iter().find(wins) else {
            return found;
        };
        if game.kind() != Kind::Kalah {
            found.is_best_proved = true;
            found.best = match is_taken {
                true => found.played.clone(),
                false => self.engine.compare(game, &[win], 1, stop).swap_remove(0),
            };
        }
        found.misses_win = !is_taken && found.played.best != found.best.best;
        found.graded()
    }

    /// Finds the best of the other moves, and then sets the two side by side.
    fn look(
        &mut self,
        game: &AnyGame,
        played: AnyMove,
        nodes: u64,
        stop: &AtomicBool,
    ) -> Judgement {
        let (odds, mut choices) = (Odds::of(game), 0);
        game.each_move(|_| choices += 1);
        let rival = (choices > 1).then(|| self.engine.best_other(game, played, nodes / 2, stop));
        let mut moves = vec![played];
        moves.extend(rival.as_ref().map(|rival| rival.best));
        let ranked = self.engine.compare(game, &moves, nodes / 2, stop);
        let (best, worst) = (&ranked[0], &ranked[ranked.len() - 1]);
        let is_level = (best.score, best.outcome()) == (worst.score, worst.outcome());
        // The rival's proof is of all the other moves.
        let is_settled =
            |it: &Report| it.is_exact() || (game.kind() != Kind::Kalah && it.outcome().is_some());
        let is_best_proved = rival.iter().chain(&ranked).all(is_settled)
            || (is_settled(best) && !best.is_exact() && best.outcome() == Some(Verdict::Win));
        let contrast = Judgement::new(odds, worst.clone(), best.clone());
        if best.best != played && !is_level {
            return Judgement {
                is_best_proved,
                ..contrast
            };
        }
        let own = if best.best == played { best } else { worst };
        Judgement {
            is_forced: rival.is_none(),
            is_best_proved,
            edge: contrast.chance_lost(),
            ..Judgement::new(odds, own.clone(), own.clone())
        }
    }

    /// Where only the best move is proved, the search says how much worse the played one is.
    fn beside_proof(
        &mut self,
        game: &AnyGame,
        played: AnyMove,
        best: Report,
        stop: &AtomicBool,
    ) -> Judgement {
        let moves = [played, best.best];
        let mut found = self.engine.compare(game, &moves, self.budget.nodes, stop);
        if found[0].best != played {
            found.reverse();
        }
        let mut own = found[0].clone();
        if !own.is_exact() {
            own.score = best.score - (found[found.len() - 1].score - own.score).max(0.0);
        }
        Judgement {
            is_best_proved: true,
            ..Judgement::new(Odds::of(game), own, best)
        }
    }
}
