//! What is proved of each move of an ending, and how that corrects the search's reports.

use super::covered;
use crate::engine::{Report, Verdict};
use crate::games::{AnyGame, AnyMove};
use crate::solver::abapa::{Endgames, MoveBounds, best_of};

/// Each move with its bounds, and the best of them with the position's.
pub struct Known {
    moves: Vec<KnownMove>,
    pub best: (AnyMove, MoveBounds),
}

struct KnownMove {
    bounds: MoveBounds,
    /// From this move on.
    line: Vec<AnyMove>,
}

impl Known {
    /// See [`Endgames::solve`].
    pub fn of(
        endgames: &Endgames,
        game: &AnyGame,
        nodes: u32,
        go_on: &dyn Fn() -> bool,
    ) -> Option<Known> {
        let history = covered(game)?;
        let moves = endgames.solve(history, nodes, go_on)?;
        let (best, named) = (best_of(&moves), |it| AnyMove::from((history.game(), it)));
        let with_line = |bounds| {
            let line = endgames.line(history, bounds, nodes, go_on);
            let line = line.into_iter().map(named).collect();
            KnownMove { bounds, line }
        };
        Some(Known {
            best: (named(best.legal_move), best),
            moves: moves.into_iter().map(with_line).collect(),
        })
    }

    /// The moves that keep an assured draw, or else those that are not proved to lose, or else all.
    pub fn is_worth_playing(&self, candidate: AnyMove) -> bool {
        let (position, found) = (self.best.1.played_out, self.bounds_of(candidate).played_out);
        (position.lower < 0 || found.lower >= 0) && (position.upper < 0 || found.upper >= 0)
    }

    pub fn bounds_of(&self, legal_move: AnyMove) -> &MoveBounds {
        &self.find(legal_move).bounds
    }

    fn find(&self, legal_move: AnyMove) -> &KnownMove {
        let found = self.moves.iter().find(|it| it.line[0] == legal_move);
        found.expect("the move is legal")
    }

    /// Brings the estimate of a move within its bounds, and adds its verdict.
    pub fn settle(&self, mut report: Report) -> Report {
        let KnownMove { bounds, line } = self.find(report.best);
        if report.plies().is_some() {
            return report;
        }
        let (lower, upper) = (bounds.played_out.lower, bounds.played_out.upper);
        report.score = report.score.clamp(lower.into(), upper.into());
        if let Some(verdict) = bounds.verdict() {
            report.settle(verdict);
            // The search's own line stops at the table, or may throw the result away.
            report.line = line.clone();
        }
        report
    }
}

/// Proved wins keep the search's order, the quickest first. Of those whose end it has not seen,
/// `preferred` comes first.
pub fn rank(reports: &mut [Report], preferred: AnyMove) {
    let key = |it: &Report| match it.outcome() {
        Some(Verdict::Win) if it.plies().is_some() => (2, 0.0),
        Some(Verdict::Win) if it.best == preferred => (1, f64::MAX),
        Some(Verdict::Win) => (1, it.score),
        Some(Verdict::Loss) if it.plies().is_some() => (-2, 0.0),
        Some(Verdict::Loss) => (-1, it.score),
        _ => (0, it.score),
    };
    reports.sort_by(|one, other| {
        key(other)
            .partial_cmp(&key(one))
            .expect("scores are finite")
    });
}
