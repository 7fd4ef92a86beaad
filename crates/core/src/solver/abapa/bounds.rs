//! What the table proves of a game as it stands, with the positions that have arisen in it.

use super::ring::{PITS, Ring};
use super::sowing::sow;
use super::table::{Cell, Endgames, State, share_in};
use super::{covers, seeds_of};
use crate::games::oware::{Move, Oware, Position};
use crate::games::{History, Seeds, Side};
use crate::solver::{Bounds, Verdict};

/// For the side that makes the move.
#[derive(Clone, Copy, Debug)]
pub struct MoveBounds {
    pub legal_move: Move,
    /// The final margin, were play to go on past a majority.
    pub played_out: Bounds,
    /// The final margin. A majority ends the game wherever the other seeds lie, so this is wider.
    pub margin: Bounds,
    /// Of two moves that are sure of as much, the one with more gets it sooner.
    progress: u32,
}

/// A position of the game so far. For each side as the prover, its cell and the seeds in its row.
#[derive(Clone, Copy)]
pub struct Visited([(Cell, i32); 2]);

/// The move that is sure of most, with the position's own bounds.
pub fn best_of(moves: &[MoveBounds]) -> MoveBounds {
    let worth = |it: &&MoveBounds| {
        let ends_in_a_win = it.progress == u32::MAX && it.margin.lower > 0;
        let Bounds { lower, upper } = it.played_out;
        // Only the winner is in a hurry.
        let haste = if lower > 0 { it.progress } else { 0 };
        (ends_in_a_win, lower, haste, upper, it.progress)
    };
    let best = *moves
        .iter()
        .max_by_key(worth)
        .expect("the game is not over");
    let widest = |of: fn(&MoveBounds) -> Bounds| Bounds {
        lower: moves.iter().map(|it| of(it).lower).fold(i32::MIN, i32::max),
        upper: moves.iter().map(|it| of(it).upper).fold(i32::MIN, i32::max),
    };
    MoveBounds {
        played_out: widest(|it| it.played_out),
        margin: widest(|it| it.margin),
        ..best
    }
}

impl MoveBounds {
    /// None where repetition leaves it open.
    pub fn verdict(&self) -> Option<Verdict> {
        self.played_out.verdict()
    }

    /// Notes whether the move reaches `margin`, which is 0 or 1.
    pub(super) fn learn(&mut self, margin: i32, is_reached: bool) {
        // Every seed goes to one side, so all margins have one parity.
        let odd = (margin - self.played_out.lower) & 1;
        for bounds in [&mut self.played_out, &mut self.margin] {
            match is_reached {
                true => bounds.lower = bounds.lower.max(margin + odd),
                false => bounds.upper = bounds.upper.min(margin + odd - 2),
            }
        }
    }
}

impl Endgames {
    /// For each legal move of a game that is not over. None if the table does not cover it.
    pub fn bounds(&self, history: &History<Oware>) -> Option<Vec<MoveBounds>> {
        Some(self.bounds_with(history, &self.visited_in(history)?))
    }

    /// `visited` ends with the positions that can still recur.
    pub(super) fn bounds_with(
        &self,
        history: &History<Oware>,
        visited: &[Visited],
    ) -> Vec<MoveBounds> {
        let earlier = &visited[visited.len() - history.quiet_run() as usize - 1..];
        let moves = history.legal_moves().into_iter();
        moves
            .map(|it| self.bounds_after(history, earlier, it))
            .collect()
    }

    /// The positions since the last capture, if the table covers them.
    pub(super) fn visited_in(&self, history: &History<Oware>) -> Option<Vec<Visited>> {
        if !covers(history.game()) || seeds_of(history) > self.reach() {
            return None;
        }
        let since = history.moves().len() - history.quiet_run() as usize;
        let positions = history.positions()[since..].iter();
        Some(positions.map(|it| self.visited(it)).collect())
    }

    pub(super) fn visited(&self, position: &Position) -> Visited {
        let board = Ring::of(position, Seeds::total);
        Visited(Side::BOTH.map(|prover| {
            let state = State {
                board,
                prover_moves: position.turn == prover,
            };
            (self.cell(state), state.in_provers_row())
        }))
    }

    fn bounds_after(
        &self,
        history: &History<Oware>,
        earlier: &[Visited],
        legal_move: Move,
    ) -> MoveBounds {
        let (position, side) = (history.position(), history.position().turn);
        let (Move::Sow { hole, .. } | Move::Place { hole }) = legal_move;
        let (after, captured) = sow(Ring::of(position, Seeds::total), usize::from(hole) % PITS);
        let [own, other] = [side, side.other()].map(|it| i32::from(position.captured[it.index()]));
        let (lead, seeds) = (own + captured - other, after.seeds());
        if history.preview(legal_move).ending.is_some() {
            let margin = Bounds::exactly(lead + after.balance());
            return MoveBounds {
                legal_move,
                played_out: margin,
                margin,
                progress: u32::MAX,
            };
        }
        let earlier = if captured > 0 { &[] } else { earlier };
        let [(own_share, progress), (other_share, _)] = [side, side.other()].map(|prover| {
            let state = State {
                board: after.turned(),
                prover_moves: prover != side,
            };
            let cell = self.cell(state);
            (
                share_avoiding(cell, earlier.iter().map(|it| it.0[prover.index()])),
                cell,
            )
        });
        let [own_least, other_least] =
            [lead + 2 * own_share - seeds, 2 * other_share - seeds - lead];
        MoveBounds {
            legal_move,
            played_out: Bounds {
                lower: own_least,
                upper: -other_least,
            },
            margin: Bounds {
                lower: despite_majority(own_least, lead - seeds),
                upper: -despite_majority(other_least, -lead - seeds),
            },
            progress: match captured {
                0 => progress.into(),
                _ => u32::from(Cell::MAX) + 1,
            },
        }
    }
}

/// The prover's play leads only to larger cells, or to equal ones that hold the share. So of the
/// `earlier` cells only larger ones can spoil it, by ending the game with the seeds in its row.
fn share_avoiding(cell: Cell, earlier: impl Iterator<Item = (Cell, i32)>) -> i32 {
    let ahead = earlier.filter(|it| it.0 > cell);
    ahead.map(|it| it.1).fold(share_in(cell), i32::min)
}

/// The least final margin of a side that is sure of `played_out`, and has `banked` whatever happens.
/// A majority changes no result, but may come when the other side's row is full.
fn despite_majority(played_out: i32, banked: i32) -> i32 {
    match played_out {
        1.. => banked.max(2 - played_out % 2),
        0 => 0,
        _ => banked,
    }
}
