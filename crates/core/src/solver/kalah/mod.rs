//! Solves Kalah: null-window searches over a hash table and an endgame table.
//!
//! A board's *value* is how many more of the seeds still in play the side to move gets than the
//! other side. The final *margin* adds the lead that it has in the stores.

pub mod bound_table;
pub mod endgame;
pub mod guide;
mod layer;
pub mod narrowing;
pub mod numbering;
#[cfg(any(test, feature = "testing"))]
pub mod plain_search;
pub mod row;
mod row_moves;
pub mod run;
pub mod search;
pub mod sowing;
#[cfg(any(test, feature = "testing"))]
pub mod strategy;
pub mod tables;
mod task;
#[cfg(test)]
pub(super) mod tests;
mod threads;
mod tree;
pub mod work;

pub use task::{Solution, Task, lead, seeds_in_play};

use super::{Failure, Resources, Watch};
use crate::games::kalah::{Kalah, Position};
use row::{Packed, Row, Wide};
use run::Run;

pub fn is_packed(game: &Kalah, position: &Position) -> bool {
    game.pits <= Packed::LANES && seeds_in_play(position) <= Packed::MAX_SEEDS
}

/// Solves an unfinished position.
pub fn solve(
    game: &Kalah,
    position: &Position,
    task: Task,
    resources: Resources,
    watch: &Watch,
) -> Result<Solution, Failure> {
    let mut solution = None;
    let keep = &mut |it| solution = Some(it);
    solve_each(game, &[*position], task, resources, watch, keep)?;
    Ok(solution.expect("the position was solved"))
}

/// Solves unfinished positions in turn, with one set of tables. Earlier work is that of the first.
pub fn solve_each(
    game: &Kalah,
    positions: &[Position],
    task: Task,
    resources: Resources,
    watch: &Watch,
    solved: &mut dyn FnMut(Solution),
) -> Result<(), Failure> {
    fn each<R: Row>(
        mut run: Run<R>,
        positions: &[Position],
        watch: &Watch,
        solved: &mut dyn FnMut(Solution),
    ) -> Result<(), Failure> {
        for (index, position) in positions.iter().enumerate() {
            if index > 0 {
                watch.begin_position()?;
            }
            run.turn_to(position);
            solved(run.solve()?);
        }
        Ok(())
    }
    match positions.iter().max_by_key(|it| seeds_in_play(it)) {
        None => Ok(()),
        Some(fullest) if is_packed(game, fullest) => each(
            Run::<Packed>::new(game, fullest, task, resources, watch)?,
            positions,
            watch,
            solved,
        ),
        Some(fullest) => each(
            Run::<Wide>::new(game, fullest, task, resources, watch)?,
            positions,
            watch,
            solved,
        ),
    }
}
