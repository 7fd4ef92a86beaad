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

    /// The moves that keep an assured draw, with a chance of more if any has one; or else those that
    /// are not proved to lose; or else all.
    pub fn is_worth_playing(&self, candidate: AnyMove) -> bool {
        let [advised, found] = [self.best.0, candidate].map(|it| self.bounds_of(it).played_out);
        match advised.lower >= 0 {
            true => found.lower >= 0 && (found.upper > 0 || advised.upper == 0),
            false => found.upper >= 0 || self.best.1.played_out.upper < 0,
        }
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
/// `preferred` comes first, as it does among equal scores.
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
        let order = key(other)
            .partial_cmp(&key(one))
            .expect("scores are finite");
        let is_preferred = |it: &Report| it.best == preferred && it.plies().is_none();
        order.then(is_preferred(other).cmp(&is_preferred(one)))
    });
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::testing::game;

    #[test]
    fn a_draw_with_a_chance_of_more_comes_before_a_bare_one() {
        let game = game("abapa", "0,0,5,1,0,0/2,1,0,1,0,1 21-16 n", "");
        let endgames = Endgames::new(11).unwrap();
        assert!(endgames.grow_to(11, &|| true));
        let known = Known::of(&endgames, &game, 200_000, &|| true).unwrap();
        let [bare, hopeful] = ["a", "b"].map(|it| game.read_move(it).unwrap());
        assert!(known.is_worth_playing(hopeful) && !known.is_worth_playing(bare));
        let mut reports = [bare, hopeful].map(|it| known.settle(Report::of_move(it)));
        rank(&mut reports, known.best.0);
        assert_eq!(reports[0].best, hopeful);
    }
}
