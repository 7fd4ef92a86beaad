//! Fills the table for all boards of one number of seeds, from the largest share to the smallest.
//!
//! The prover gets a share by forcing a capture that leaves enough, which is found backwards a move
//! at a time; or by keeping that many seeds in its own row for ever, so that any repetition will do.
//! Each kind of state may give rise to more of the other.

use std::sync::atomic::AtomicU16;
use std::sync::atomic::Ordering::Relaxed;

use super::ring::{PITS, Ring};
use super::sowing::{each_quiet_origin, moves};
use super::table::{Cell, Endgames, NEAREST, SETTLED, SHARE_SHIFT, State, share_in};
use crate::solver::kalah::numbering::rows_of;
use crate::solver::kalah::row::Packed;

// Until a cell is settled, its share is what the captures there leave the prover: at best if it
// moves, and else at worst. The low bits count the opponent's quiet moves that are not yet answered.
const UNANSWERED: Cell = 7;
/// The prover may be able to stay among such states.
const MAY_HOLD: Cell = 8;
/// States between two checks of whether to go on.
const POLL_PERIOD: usize = 4096;

/// A state in half the room, for long lists. A row leaves its top bytes free.
#[derive(Clone, Copy)]
struct Listed(u128);

impl From<State> for Listed {
    fn from(state: State) -> Listed {
        Listed(state.board.0 | u128::from(state.prover_moves) << 127)
    }
}

impl From<Listed> for State {
    fn from(Listed(word): Listed) -> State {
        State {
            board: Ring(word << 1 >> 1),
            prover_moves: word >> 127 == 1,
        }
    }
}

/// Its methods give None once they are stopped.
pub struct Layer<'a> {
    table: &'a Endgames,
    seeds: usize,
    /// By their seeds.
    rows: Vec<Vec<Packed>>,
    go_on: &'a dyn Fn() -> bool,
}

impl<'a> Layer<'a> {
    pub fn new(table: &'a Endgames, seeds: usize, go_on: &'a dyn Fn() -> bool) -> Layer<'a> {
        let rows = (0..=seeds).map(|total| rows_of(PITS, total)).collect();
        Layer {
            table,
            seeds,
            rows,
            go_on,
        }
    }

    pub fn fill(&self) -> Option<()> {
        self.each_state(0, |state, cell| cell.store(self.first_cell(state), Relaxed))?;
        let mut news = Vec::new();
        for share in (1..=self.seeds as i32).rev() {
            let mut rank = (share as Cell) << SHARE_SHIFT | SETTLED | NEAREST;
            self.each_state(0, |state, cell| {
                let held = cell.load(Relaxed);
                if held & (SETTLED | UNANSWERED) == 0 && share_in(held) >= share {
                    cell.store(rank, Relaxed);
                    news.push(state.into());
                }
            })?;
            self.spread(&mut news, &mut rank)?;
            while rank & NEAREST > 0 {
                rank -= 1;
                news = self.settle_holding(rank)?;
                if !self.spread(&mut news, &mut rank)? {
                    break;
                }
            }
        }
        self.each_state(0, |_, cell| {
            if cell.load(Relaxed) & SETTLED == 0 {
                cell.store(SETTLED, Relaxed);
            }
        })
    }

    /// Of those in which the prover's row has at least so many seeds.
    #[inline(always)]
    fn each_state(&self, least: i32, mut visit: impl FnMut(State, &AtomicU16)) -> Option<()> {
        for (own, mine) in self.rows.iter().enumerate() {
            let theirs = &self.rows[self.seeds - own];
            let roles = [(true, own), (false, self.seeds - own)];
            for row in mine {
                self.go_on()?;
                for (prover_moves, _) in roles.into_iter().filter(|it| it.1 as i32 >= least) {
                    let state = |other: &Packed| State {
                        board: Ring(u128::from(row.0) | u128::from(other.0) << u64::BITS),
                        prover_moves,
                    };
                    // Waiting rows of one total have consecutive numbers.
                    let cells = &self.table.cells[self.table.index(state(&theirs[0]))..];
                    for (other, cell) in theirs.iter().zip(cells.iter().step_by(2)) {
                        visit(state(other), cell);
                    }
                }
            }
        }
        Some(())
    }

    fn go_on(&self) -> Option<()> {
        (self.go_on)().then_some(())
    }

    #[inline(always)]
    fn cell(&self, state: State) -> &AtomicU16 {
        &self.table.cells[self.table.index(state)]
    }

    #[inline(always)]
    fn first_cell(&self, state: State) -> Cell {
        let (mut best, mut worst, mut quiet, mut all) = (0, self.seeds as i32, 0, 0);
        for (board, captured) in moves(state.board) {
            all += 1;
            if captured == 0 {
                quiet += 1;
            } else {
                let rest = share_in(self.table.cell(state.then(board)));
                (best, worst) = (best.max(rest + captured), worst.min(rest));
            }
        }
        match state.prover_moves {
            _ if all == 0 => (state.in_provers_row() as Cell) << SHARE_SHIFT,
            true => (best as Cell) << SHARE_SHIFT,
            false => (worst as Cell) << SHARE_SHIFT | quiet,
        }
    }

    /// Settles the states from which the prover can force one of the `news`, each move back at a
    /// lower `rank`. Returns whether there were any. If the ranks run out, the next share goes on.
    fn spread(&self, news: &mut Vec<Listed>, rank: &mut Cell) -> Option<bool> {
        let (share, mut has_spread) = (share_in(*rank), false);
        while !news.is_empty() && *rank & NEAREST > 0 {
            *rank -= 1;
            for batch in std::mem::take(news).chunks(POLL_PERIOD) {
                self.go_on()?;
                for state in batch.iter().map(|&it| State::from(it)) {
                    each_quiet_origin(state.board, |board| {
                        let origin = state.then(board);
                        if answer(self.cell(origin), origin.prover_moves, share, *rank) {
                            news.push(origin.into());
                        }
                    });
                }
            }
            has_spread |= !news.is_empty();
        }
        Some(has_spread)
    }

    /// Settles and returns the states among which the prover can stay with the share in its row.
    fn settle_holding(&self, rank: Cell) -> Option<Vec<Listed>> {
        let (share, mut lost, mut holding) = (share_in(rank), Vec::new(), Vec::new());
        self.each_state(share, |state, cell| {
            let held = cell.load(Relaxed);
            if held & SETTLED == 0 && (state.prover_moves || share_in(held) >= share) {
                cell.store(held | MAY_HOLD, Relaxed);
            }
        })?;
        let give_up = |cell: &AtomicU16| cell.store(cell.load(Relaxed) & !MAY_HOLD, Relaxed);
        self.each_state(share, |state, cell| {
            if may_hold(cell) && !self.can_stay(state) {
                give_up(cell);
                lost.push(state);
            }
            while let Some(state) = lost.pop() {
                each_quiet_origin(state.board, |board| {
                    let origin = state.then(board);
                    let cell = self.cell(origin);
                    if may_hold(cell) && !(origin.prover_moves && self.can_stay(origin)) {
                        give_up(cell);
                        lost.push(origin);
                    }
                });
            }
        })?;
        self.each_state(share, |state, cell| {
            if may_hold(cell) {
                cell.store(rank, Relaxed);
                holding.push(state.into());
            }
        })?;
        Some(holding)
    }

    #[inline(always)]
    fn can_stay(&self, state: State) -> bool {
        let mut quiet = moves(state.board).filter(|&(_, captured)| captured == 0);
        let is_safe = |(board, _)| self.table.cell(state.then(board)) & (SETTLED | MAY_HOLD) != 0;
        match state.prover_moves {
            true => quiet.any(is_safe),
            false => quiet.all(is_safe),
        }
    }
}

#[inline(always)]
fn may_hold(cell: &AtomicU16) -> bool {
    cell.load(Relaxed) & (SETTLED | MAY_HOLD) == MAY_HOLD
}

/// Notes that one of a state's quiet moves gets the prover its share. Returns whether that settles it.
#[inline(always)]
fn answer(cell: &AtomicU16, prover_moves: bool, share: i32, rank: Cell) -> bool {
    let held = cell.load(Relaxed);
    if held & SETTLED != 0 {
        return false;
    }
    let settles = prover_moves || (held & UNANSWERED == 1 && share_in(held) >= share);
    cell.store(if settles { rank } else { held - 1 }, Relaxed);
    settles
}
