//! Abapa's endgames. docs/solver.md says why what they claim holds on every path.

mod background;
mod bounds;
mod layer;
pub mod ring;
mod search;
pub mod sowing;
mod table;
#[cfg(test)]
pub(crate) mod tests;

pub use background::Background;
pub use bounds::{MoveBounds, best_of};
pub use table::Endgames;

use super::{Failure, Resources, Stage, Watch};
use crate::games::oware::Oware;
use crate::games::{GameError, History};

/// For the search of what the table leaves open: about a second.
pub const THOROUGH_NODES: u32 = 1_000_000;
/// Twice what its tree usually takes.
const BYTES_A_NODE: u64 = 128;

/// A limit on quiet moves could end a game anywhere, which the table knows nothing of.
pub fn covers(game: &Oware) -> bool {
    game.is_abapa() && game.draws.quiet.is_none()
}

/// On the board.
pub fn seeds_of(history: &History<Oware>) -> usize {
    history.position().on_board().into()
}

/// Refuses more seeds on the board than there is memory for.
pub fn check_size(seeds: usize, resources: Resources) -> Result<(), GameError> {
    let max = Endgames::seeds_within(resources.spare(0)?);
    match seeds <= max {
        true => Ok(()),
        false => Err(GameError::NoEndgame { seeds, max }),
    }
}

/// Bounds the moves of unfinished games that it [`covers`], in turn and with one table.
pub fn solve_each(
    games: &[&History<Oware>],
    resources: Resources,
    watch: &Watch,
    solved: &mut dyn FnMut(Vec<MoveBounds>),
) -> Result<(), Failure> {
    let most = games.iter().copied().map(seeds_of).max().unwrap_or(0);
    check_size(most, resources)?;
    let endgames = Endgames::new(most)?;
    let room = resources.spare(Endgames::bytes(most))? / BYTES_A_NODE;
    let nodes = room.min(THOROUGH_NODES.into()) as u32;
    for game in games {
        watch.begin_position()?;
        grow(&endgames, seeds_of(game), watch)?;
        let moves = endgames.solve(game, nodes, &|| !watch.stopped());
        // A search that was cut short would call open what is not.
        solved(moves.filter(|_| !watch.stopped()).ok_or(Failure::Stopped)?);
    }
    Ok(())
}

fn grow(endgames: &Endgames, seeds: usize, watch: &Watch) -> Result<(), Failure> {
    for seeds in endgames.reach() + 1..=seeds {
        watch.set_stage(Stage::EndgameTable { seeds });
        if !endgames.grow_to(seeds, &|| !watch.stopped()) {
            return Err(Failure::Stopped);
        }
        watch.count(Endgames::boards(seeds) - Endgames::boards(seeds - 1));
    }
    Ok(())
}
