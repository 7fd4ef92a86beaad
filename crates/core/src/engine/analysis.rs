//! The questions that analysis and the coach ask. With a limit of nodes, the same question always
//! gets the same answer.

use std::sync::atomic::AtomicBool;

use super::search_game::with_search_game;
use super::settings::SearchSettings;
use super::thinking::Thinking;
use super::{Config, Engine, Limits, Report};
use crate::games::kalah::{Kalah, Move};
use crate::games::{AnyGame, AnyHistory, AnyMove, History};
use crate::solver::kalah::seeds_in_play;
use crate::solver::perfect::{Perfect, ProofLimits};

/// How hard the solver tries to prove a move. Kalah's opening book answers in any case.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ProofBudget {
    /// It leaves alone a board with more in play.
    pub seeds: usize,
    pub nodes: u64,
    /// The most seeds on the board for which Abapa's endgames are built.
    pub abapa_seeds: usize,
    /// For what they leave open, before a move is blamed.
    pub abapa_nodes: u32,
}

impl Engine {
    /// Like [`Self::search`], but with no variety: `seed` decides only a weak level's errors.
    pub fn analyze(
        &mut self,
        game: &AnyGame,
        config: &Config,
        seed: u64,
        stop: &AtomicBool,
    ) -> Report {
        let settings = &SearchSettings::unvaried(config, game, seed);
        let seed = if settings.misjudgement > 0 { seed } else { 0 };
        self.choose(game, settings, seed, stop, &mut |_| {})
    }

    /// The best move other than `shunned`, which must not be the only one.
    pub fn best_other(
        &mut self,
        game: &AnyGame,
        shunned: AnyMove,
        nodes: u64,
        stop: &AtomicBool,
    ) -> Report {
        let settings = &strongest(nodes);
        self.turn_to(game.rules());
        with_search_game!(game, searched, history => {
            let thinking = Thinking::new(self, searched, history, settings, stop);
            thinking.among(|each| each != shunned).best_move(0, &mut |_| {})
        })
    }

    /// True scores for these legal moves, all from the same depth, best first.
    pub fn compare(
        &mut self,
        game: &AnyGame,
        moves: &[AnyMove],
        nodes: u64,
        stop: &AtomicBool,
    ) -> Vec<Report> {
        let (settings, mut level) = (&strongest(nodes), None);
        self.turn_to(game.rules());
        let uneven = with_search_game!(game, searched, history => {
            Thinking::new(self, searched, history, settings, stop)
                .among(|each| moves.contains(&each))
                .every_move(&mut |iteration| level = Some(iteration.to_vec()))
        });
        level.unwrap_or(uneven)
    }

    /// In Kalah, a best move with its exact margin and line, and the same for `played` if that is
    /// proved too. Among equals, the best move is `played`.
    pub fn prove(
        &self,
        game: &AnyGame,
        played: AnyMove,
        budget: ProofBudget,
        stop: &AtomicBool,
    ) -> Option<(Report, Option<Report>)> {
        let (AnyHistory::Kalah(history), AnyMove::Kalah(played)) = (game.history(), played) else {
            return None;
        };
        let (kalah, seeds) = (history.game(), seeds_in_play(history.position()));
        let attempt = |perfect: &Perfect, nodes| {
            let limits = ProofLimits {
                threads: 1,
                deadline: None,
                nodes,
                stop,
            };
            prove_with(perfect, history, played, limits)
        };
        let from_book = attempt(&Perfect::light(kalah)?, 0);
        // A move that is not the best needs its whole line, to show why.
        let is_enough = |(best, played): &(Report, Option<Report>)| {
            played.as_ref() == Some(best) && best.line.len() > 1
        };
        if seeds > budget.seeds || from_book.as_ref().is_some_and(is_enough) {
            return from_book;
        }
        let perfect = self.solver_tables.build_for(kalah, seeds, stop);
        let searched = perfect.and_then(|perfect| attempt(&perfect, budget.nodes));
        searched.or(from_book)
    }
}

fn prove_with(
    perfect: &Perfect,
    history: &History<Kalah>,
    played: Move,
    limits: ProofLimits,
) -> Option<(Report, Option<Report>)> {
    let position = history.position();
    let report = |made, margin| {
        let line = perfect.line(position, made, margin, limits).into_iter();
        Report::of_margin(line.map(AnyMove::Kalah).collect(), margin)
    };
    let proof = perfect.prove(position, limits).filter(|it| it.exact)?;
    let margin = match proof.moves.contains(&played) {
        true => Some(proof.margin),
        false => perfect.margin_after(position, played, limits),
    };
    let played = margin.map(|margin| report(played, margin));
    let best = played.clone().filter(|_| margin == Some(proof.margin));
    let best = best.unwrap_or_else(|| report(proof.moves[0], proof.margin));
    Some((best, played))
}

fn strongest(nodes: u64) -> SearchSettings {
    SearchSettings::strongest(Limits {
        nodes: Some(nodes),
        ..Limits::default()
    })
}
