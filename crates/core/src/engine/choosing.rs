//! Choosing a move, or scoring them all: by the solver where it suits, and else by the search.

use std::sync::atomic::AtomicBool;
use std::time::Duration;

use super::endgames::TablePlayer;
use super::proving::Prover;
use super::settings::SearchSettings;
use super::skill::Skill;
use super::{Config, Engine, Eval, Limits, Report, Strength};
use crate::games::AnyGame;

impl Engine {
    /// The move to make in a game that is not over: a legal one, even if stopped at once.
    /// `progress` hears of each iteration.
    pub fn search(
        &mut self,
        game: &AnyGame,
        config: &Config,
        seed: u64,
        stop: &AtomicBool,
        progress: &mut dyn FnMut(&Report),
    ) -> Report {
        let settings = &SearchSettings::new(config, game, seed);
        self.choose(game, settings, seed, stop, progress)
    }

    /// The same at a skill that may have no rating yet, for measuring one.
    pub fn search_at(&mut self, skill: Skill, game: &AnyGame, seed: u64) -> Report {
        let mut settings = SearchSettings::strongest(Limits::default());
        settings.shuns_draws = true;
        let settings = settings.weakened(skill).varied(game);
        self.choose(game, &settings, seed, &AtomicBool::new(false), &mut |_| {})
    }

    /// The same in a game with a clock, of which this move has a `share`.
    pub fn search_within(
        &mut self,
        share: Duration,
        game: &AnyGame,
        config: &Config,
        seed: u64,
        stop: &AtomicBool,
        progress: &mut dyn FnMut(&Report),
    ) -> Report {
        let mut settings = SearchSettings::new(config, game, seed);
        settings.limits.time = Some(match config.strength {
            Strength::Limited(Limits {
                time: Some(own), ..
            }) => own.min(share),
            _ => share,
        });
        self.choose(game, &settings, seed, stop, progress)
    }

    pub(super) fn choose(
        &mut self,
        game: &AnyGame,
        settings: &SearchSettings,
        seed: u64,
        stop: &AtomicBool,
        progress: &mut dyn FnMut(&Report),
    ) -> Report {
        if let Some(player) = TablePlayer::suited(self, game, settings, stop) {
            return player.best_move(self, seed, progress);
        }
        match Prover::suited(self, game, settings, stop) {
            Some(mut prover) => prover.best_move(self, seed, progress),
            None => self.best_move(game, settings, seed, stop, progress),
        }
    }

    /// A true score, and not a bound, for every legal move, best first. It searches at full
    /// strength on one thread, and ends early when all are proved.
    pub fn score_moves(
        &mut self,
        game: &AnyGame,
        limits: &Limits,
        stop: &AtomicBool,
        progress: &mut dyn FnMut(&[Report]),
    ) -> Vec<Report> {
        if game.ending().is_some() {
            return Vec::new();
        }
        self.score_each(game, &SearchSettings::strongest(*limits), stop, progress)
    }

    pub(super) fn score_each(
        &mut self,
        game: &AnyGame,
        settings: &SearchSettings,
        stop: &AtomicBool,
        progress: &mut dyn FnMut(&[Report]),
    ) -> Vec<Report> {
        if let Some(player) = TablePlayer::suited(self, game, settings, stop) {
            return player.every_move(self, progress);
        }
        match Prover::suited(self, game, settings, stop) {
            Some(mut prover) => prover.every_move(self, progress),
            None => self.every_move(game, settings, stop, progress),
        }
    }

    /// The same with another evaluation. At a depth, the textbook one gives minimax's values.
    pub fn score_moves_by(
        &mut self,
        eval: Eval,
        game: &AnyGame,
        limits: &Limits,
        stop: &AtomicBool,
    ) -> Vec<Report> {
        if eval == Eval::Fitted {
            return self.score_moves(game, limits, stop, &mut |_| {});
        }
        let settings = &SearchSettings::unvaried(
            &Config {
                strength: Strength::Limited(*limits),
                threads: None,
                eval,
            },
            game,
            0,
        );
        self.every_move(game, settings, stop, &mut |_| {})
    }
}
