//! Kalah at full strength with a clock: the solver gets a share of the time, the search the rest.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::{Duration, Instant};

use super::settings::SearchSettings;
use super::{Certainty, Engine, Report, SolverTables, Verdict};
use crate::games::kalah::{Kalah, Move};
use crate::games::{AnyGame, AnyHistory, AnyMove, History};
use crate::solver::kalah::seeds_in_play;
use crate::solver::perfect::{EXTRA_NODES, Perfect, Proof, ProofLimits};

/// With less time than this, the solver's tables are not worth building.
const MIN_TIME: Duration = Duration::from_millis(40);
/// In that time it proves about so many seeds in play, and so many more for each doubling.
const SEEDS_IN_MIN_TIME: u32 = 31;
const SEEDS_A_DOUBLING: u32 = 3;
/// The time that its share is taken from where there is no limit.
const OPEN_ENDED: Duration = Duration::from_secs(10);
/// Longer limits are shared out as this one is, which keeps the arithmetic in range.
const MAX_TIME: Duration = Duration::from_secs(24 * 60 * 60);
/// The search looks first, so that there is a move to show, and to make if stopped.
const GLANCE_SHARE: f32 = 0.03;
const MAX_POLL_GAP: Duration = Duration::from_millis(30);
/// The solver's share of a short time, and of one that is `AMPLE`.
const SHORT_SHARE: f32 = 0.5;
const AMPLE_SHARE: f32 = 0.9;
const AMPLE: Duration = Duration::from_secs(2);
/// The solver tries so many nodes without its large tables before it builds them.
const SHORT_SEARCH: u64 = 100_000;
/// By how many seeds an estimate must beat a margin that is sure, to be played instead.
const CLEARLY_BETTER: f64 = 2.0;

pub struct Prover<'a> {
    game: &'a AnyGame,
    history: &'a History<Kalah>,
    perfect: Arc<Perfect>,
    /// Until `perfect` has the large tables, where to get them.
    unbuilt: Option<SolverTables>,
    settings: SearchSettings,
    stop: &'a AtomicBool,
    began: Instant,
}

impl<'a> Prover<'a> {
    /// None where the solver has no part: what it proves depends on the clock.
    pub fn suited(
        engine: &Engine,
        game: &'a AnyGame,
        settings: &SearchSettings,
        stop: &'a AtomicBool,
    ) -> Option<Self> {
        let began = Instant::now();
        let AnyHistory::Kalah(history) = game.history() else {
            return None;
        };
        let has_time = settings.limits.time.is_none_or(|time| time >= MIN_TIME);
        if !settings.selective || settings.is_repeatable() || !has_time {
            return None;
        }
        let (kalah, tables) = (history.game(), &engine.solver_tables);
        let large = match engine.builds_ahead {
            true => tables.begin(kalah),
            false => tables.begun(kalah),
        };
        let unbuilt = large.is_none().then(|| tables.clone());
        let perfect = large.or_else(|| Perfect::light(kalah).map(Arc::new))?;
        Some(Self {
            game,
            history,
            perfect,
            unbuilt,
            settings: *settings,
            stop,
            began,
        })
    }

    pub fn best_move(
        &mut self,
        engine: &mut Engine,
        seed: u64,
        progress: &mut dyn FnMut(&Report),
    ) -> Report {
        let glance = engine.best_move(self.game, &self.glance(), seed, self.stop, progress);
        if glance.is_exact() || self.history.legal_moves().len() == 1 {
            return glance;
        }
        let position = self.history.position();
        let mut proof = self.perfect.prove(position, self.proof_limits());
        if !proof.as_ref().is_some_and(|proof| proof.exact) && self.build_tables() {
            proof = self.perfect.prove(position, self.proof_limits()).or(proof);
        }
        if let Some(proof) = proof.as_ref().filter(|proof| proof.exact) {
            let report = self.report_proof(proof, seed, glance);
            progress(&report);
            return report;
        }
        let mut tell = |report: &Report| {
            if report.depth > glance.depth {
                progress(report);
            }
        };
        let found = engine.best_move(self.game, &self.rest(), seed, self.stop, &mut tell);
        let nodes = glance.nodes + found.nodes;
        let found = if found.is_exact() || found.depth >= glance.depth {
            found
        } else {
            glance
        };
        let found = Report { nodes, ..found };
        match proof {
            Some(proof) if !found.is_exact() && self.is_safer(&proof, &found) => {
                self.report_proof(&proof, seed, found)
            }
            _ => found,
        }
    }

    pub fn every_move(
        &mut self,
        engine: &mut Engine,
        progress: &mut dyn FnMut(&[Report]),
    ) -> Vec<Report> {
        let mut reports = engine.every_move(self.game, &self.glance(), self.stop, progress);
        // The most promising first, in case the time runs out.
        let mut moves = self.history.legal_moves();
        moves.sort_by_key(|&made| {
            reports
                .iter()
                .position(|report| report.best == AnyMove::Kalah(made))
        });
        for legal_move in moves {
            let is_open = |report: &&mut Report| {
                report.best == AnyMove::Kalah(legal_move) && !report.is_exact()
            };
            if let Some(report) = reports.iter_mut().find(is_open)
                && let Some(margin) = self.margin_after(legal_move)
            {
                *report = self.proved(legal_move, margin, report.clone());
                rank(&mut reports);
                progress(&reports);
            }
        }
        if reports.iter().all(|report| report.is_exact()) {
            return reports;
        }
        let merged = |found: &[Report]| {
            let best_known = |known: &Report| {
                let deeper = |report: &&Report| report.is_exact() || report.depth >= known.depth;
                let same = found.iter().find(|report| report.best == known.best);
                same.filter(deeper)
                    .filter(|_| !known.is_exact())
                    .unwrap_or(known)
                    .clone()
            };
            let mut merged: Vec<Report> = reports.iter().map(best_known).collect();
            rank(&mut merged);
            merged
        };
        merged(
            &engine.every_move(self.game, &self.rest(), self.stop, &mut |found| {
                progress(&merged(found))
            }),
        )
    }

    fn margin_after(&mut self, legal_move: Move) -> Option<i32> {
        let position = self.history.position();
        loop {
            let margin = self
                .perfect
                .margin_after(position, legal_move, self.proof_limits());
            if margin.is_some() || !self.build_tables() {
                return margin;
            }
        }
    }

    /// Turns to the large tables, if it has not yet and there is time to use them.
    fn build_tables(&mut self) -> bool {
        if self.proof_limits().have_run_out() {
            return false;
        }
        let Some(tables) = self.unbuilt.take() else {
            return false;
        };
        // Without the memory for them, the solver goes on as it is.
        if let Some(large) = tables.begin(self.history.game()) {
            self.perfect = large;
        }
        true
    }

    /// Whether the proof holds for the move that the search has found.
    fn covers(&self, proof: &Proof, found: &Report) -> bool {
        proof
            .moves
            .iter()
            .any(|&sure| AnyMove::Kalah(sure) == found.best)
    }

    /// A proof of a lower bound is played, unless the search expects clearly more.
    fn is_safer(&self, proof: &Proof, found: &Report) -> bool {
        self.covers(proof, found) || found.score < f64::from(proof.margin) + CLEARLY_BETTER
    }

    fn report_proof(&self, proof: &Proof, seed: u64, found: Report) -> Report {
        let found = Report {
            nodes: found.nodes + proof.nodes,
            ..found
        };
        let mut rng = fastrand::Rng::with_seed(seed ^ self.game.ply() as u64);
        let chosen = proof.moves[rng.usize(..proof.moves.len())];
        if proof.exact {
            return self.proved(chosen, proof.margin, found);
        }
        let mut report = Report {
            score: found.score.max(proof.margin.into()),
            ..found
        };
        if proof.margin > 0 {
            report.settle(Verdict::Win);
        }
        if !self.covers(proof, &report) {
            (report.best, report.line) = (AnyMove::Kalah(chosen), vec![AnyMove::Kalah(chosen)]);
        }
        report
    }

    fn proved(&self, chosen: Move, margin: i32, found: Report) -> Report {
        let (position, mut limits) = (self.history.position(), self.proof_limits());
        (limits.deadline, limits.nodes) = (self.after(1.0), EXTRA_NODES);
        let line = self.perfect.line(position, chosen, margin, limits);
        let line = line.into_iter().map(AnyMove::Kalah).collect();
        Report {
            depth: found.depth,
            nodes: found.nodes,
            certainty: Certainty::Exact {
                verdict: Verdict::of_margin(margin),
                plies: found.plies(),
            },
            ..Report::of_margin(line, margin)
        }
    }

    fn time(&self) -> Duration {
        self.settings
            .limits
            .time
            .map_or(OPEN_ENDED, |time| time.min(MAX_TIME))
    }

    fn after(&self, share: f32) -> Option<Instant> {
        self.began.checked_add(self.time().mul_f32(share))
    }

    fn glance(&self) -> SearchSettings {
        let mut settings = self.settings;
        settings.limits.time = Some(self.time().mul_f32(GLANCE_SHARE).min(MAX_POLL_GAP));
        settings.threads = 1;
        settings
    }

    fn rest(&self) -> SearchSettings {
        self.settings.since(self.began)
    }

    /// On a board too full to prove, the solver gets no time, and answers from its book alone.
    fn proof_limits(&self) -> ProofLimits<'a> {
        let doublings = (self.time().as_millis() / MIN_TIME.as_millis())
            .max(1)
            .ilog2();
        let seeds = seeds_in_play(self.history.position()) as u32;
        let share = match self.time() {
            _ if seeds > SEEDS_IN_MIN_TIME + SEEDS_A_DOUBLING * doublings => 0.0,
            time if time >= AMPLE => AMPLE_SHARE,
            _ => SHORT_SHARE,
        };
        ProofLimits {
            threads: self.settings.threads,
            deadline: self.after(share),
            nodes: if self.unbuilt.is_some() {
                SHORT_SEARCH
            } else {
                u64::MAX
            },
            stop: self.stop,
        }
    }
}

fn rank(reports: &mut [Report]) {
    reports.sort_by(|left, right| right.score.total_cmp(&left.score));
}
