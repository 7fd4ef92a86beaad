//! What is proved of each move of an ending, and how that corrects the search's reports.

use super::covered;
use crate::engine::{Report, Verdict};
use crate::games::oware::Oware;
use crate::games::{AnyGame, AnyMove, History};
use crate::solver::abapa::{Endgames, MoveBounds, best_of};

/// Each move with its bounds, and the best of them with the position's.
pub struct Known<'a> {
    endgames: &'a Endgames,
    history: &'a History<Oware>,
    moves: Vec<(AnyMove, MoveBounds)>,
    pub best: (AnyMove, MoveBounds),
}

impl<'a> Known<'a> {
    /// See [`Endgames::solve`].
    pub fn of(
        endgames: &'a Endgames,
        game: &'a AnyGame,
        nodes: u32,
        go_on: &dyn Fn() -> bool,
    ) -> Option<Self> {
        let history = covered(game)?;
        let moves = endgames.solve(history, nodes, go_on)?;
        let named = |it: MoveBounds| ((history.game(), it.legal_move).into(), it);
        Some(Known {
            endgames,
            history,
            best: named(best_of(&moves)),
            moves: moves.into_iter().map(named).collect(),
        })
    }

    /// The moves that keep an assured draw, or else those that are not proved to lose, or else all.
    pub fn is_worth_playing(&self, candidate: AnyMove) -> bool {
        let (position, found) = (self.best.1.played_out, self.bounds_of(candidate).played_out);
        (position.lower < 0 || found.lower >= 0) && (position.upper < 0 || found.upper >= 0)
    }

    pub fn bounds_of(&self, legal_move: AnyMove) -> &MoveBounds {
        let found = self.moves.iter().find(|it| it.0 == legal_move);
        &found.expect("the move is legal").1
    }

    /// Brings the estimate of a move within its bounds, and adds its verdict.
    pub fn settle(&self, mut report: Report) -> Report {
        let bounds = self.bounds_of(report.best);
        if report.plies().is_none() {
            let (lower, upper) = (bounds.played_out.lower, bounds.played_out.upper);
            report.score = report.score.clamp(lower.into(), upper.into());
        }
        if let (None, Some(verdict)) = (report.outcome(), bounds.verdict()) {
            report.settle(verdict);
            report.line = self.sure_line(&report.line, bounds);
        }
        report
    }

    /// The search did not see the result of `first`, so its `line` may throw that away. The table
    /// takes over at a move that is not sure to keep it, and the line ends where none is.
    fn sure_line(&self, line: &[AnyMove], first: &MoveBounds) -> Vec<AnyMove> {
        let named = |it: &MoveBounds| AnyMove::from((self.history.game(), it.legal_move));
        let (mut history, mut sure) = (self.history.clone(), vec![named(first)]);
        let mut result = first.played_out.lower.signum();
        history.play_unchecked(first.legal_move);
        while let Some(&expected) = line.get(sure.len())
            && history.ending().is_none()
            && let Some(moves) = self.endgames.bounds(&history)
        {
            result = -result;
            let is_expected = |it: &&MoveBounds| named(it) == expected && line.starts_with(&sure);
            let candidates = moves.iter().filter(is_expected).copied();
            let mut candidates = candidates.chain([best_of(&moves)]);
            let Some(next) = candidates.find(|it| it.played_out.lower.signum() >= result) else {
                break;
            };
            history.play_unchecked(next.legal_move);
            sure.push(named(&next));
        }
        sure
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
