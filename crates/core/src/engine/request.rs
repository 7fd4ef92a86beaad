//! A search as a client of the protocol may ask for it: of some moves only, or for several lines.

use std::sync::atomic::AtomicBool;

use super::search_game::with_search_game;
use super::settings::SearchSettings;
use super::thinking::Thinking;
use super::{Config, Engine, Limits, Report, SolverTables, Strength};
use crate::games::{AnyGame, Rules};

#[derive(Clone, Debug)]
pub struct Request {
    pub limits: Limits,
    /// The rating to play at, within those limits, if not as well as it can.
    pub elo: Option<u16>,
    pub seed: u64,
    pub threads: usize,
    /// The most that the search's and the solver's tables may take together; by default,
    /// [`Self::default_table_bytes`].
    pub table_bytes: Option<u64>,
    /// The legal moves to choose from, in their canonical spelling; if none, all of them.
    pub among: Vec<String>,
    /// How many of the best moves to report. For more than one, it scores each, on one thread.
    pub lines: usize,
}

impl Request {
    pub fn default_table_bytes(rules: &Rules) -> u64 {
        SearchSettings::DEFAULT_TABLE_BYTES + SolverTables::most_bytes(rules)
    }

    /// The search's bytes and the solver's: in their usual proportion, until the solver has all
    /// that it can use.
    fn shared_bytes(&self, rules: &Rules) -> (u64, u64) {
        let standard = Request::default_table_bytes(rules);
        let all = self.table_bytes.unwrap_or(standard);
        let solver = SolverTables::most_bytes(rules) * all.min(standard) / standard;
        (all - solver, solver)
    }
}

impl Engine {
    /// In a game that is not over: at least one report, best first.
    pub fn answer(
        &mut self,
        game: &AnyGame,
        request: &Request,
        stop: &AtomicBool,
        progress: &mut dyn FnMut(&[Report]),
    ) -> Vec<Report> {
        let config = Config {
            strength: request
                .elo
                .map_or(Strength::Limited(request.limits), Strength::Elo),
            threads: Some(request.threads),
            ..Config::default()
        };
        let (table_bytes, solver_bytes) = request.shared_bytes(game.rules());
        self.solver_tables.limit_to(solver_bytes);
        let mut settings = SearchSettings {
            table_bytes,
            ..match request.lines {
                1 => SearchSettings::new(&config, game, request.seed),
                _ => SearchSettings::strongest(request.limits),
            }
        };
        settings.limits = settings.limits.within(request.limits);
        let settings = &settings;
        let mut tell = |all: &[Report]| progress(&all[..all.len().min(request.lines)]);
        let mut reports = match (request.among.is_empty(), request.lines) {
            (true, 1) => {
                vec![self.choose(game, settings, request.seed, stop, &mut alone(&mut tell))]
            }
            (true, _) => self.score_each(game, settings, stop, &mut tell),
            // The solver cannot leave a move out.
            (false, lines) => {
                self.turn_to(game.rules());
                with_search_game!(game, searched, history => {
                    let thinking = Thinking::new(self, searched, history, settings, stop)
                        .among(|each| request.among.contains(&each.text()));
                    match lines {
                        1 => vec![thinking.best_move(request.seed, &mut alone(&mut tell))],
                        _ => thinking.every_move(&mut tell),
                    }
                })
            }
        };
        reports.truncate(request.lines);
        reports
    }
}

fn alone(tell: &mut dyn FnMut(&[Report])) -> impl FnMut(&Report) {
    |report| tell(std::slice::from_ref(report))
}
