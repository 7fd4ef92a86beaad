//! What a bad move comes to in the end, where no near blow accounts for it.

use std::cmp::Reverse;

use super::claim::Branch;
use super::deed::Deed;
use super::line::Line;
use crate::games::Side;

/// Of a line that is shown though nothing happens in it, with the move itself.
pub const DEEP_LINE: usize = 5;
/// Nobody watches a longer line for the sake of its last move.
const LONGEST_LINE: usize = 16;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Toll {
    /// In seeds or stones, where the scores count them.
    pub loss: Option<u32>,
    pub is_exact: bool,
    /// The line of the move played, as far as it is worth showing.
    pub moves: Vec<String>,
    /// What the last of those does for the opponent. The better line has nothing like it.
    pub deed: Option<Deed>,
}

impl Toll {
    pub fn of(played: &Branch, best: &Branch) -> Toll {
        let reports = [played.report, best.report];
        // Outside Kalah the score of a proved result counts nothing.
        let is_count = reports.iter().all(|it| it.exact || it.outcome.is_none());
        let loss = best.report.score - played.report.score;
        let opponent = played.line.plies[0].side.other();
        let is_new = |&(_, deed): &(usize, Deed)| {
            !gains(&best.line, opponent).any(|(_, other)| deed.is_matched_by(other))
        };
        let heaviest = gains(&played.line, opponent)
            .filter(is_new)
            .min_by_key(|&(_, deed)| Reverse(deed.worth()));
        let length = heaviest.map_or(DEEP_LINE, |(index, _)| index + 1);
        Toll {
            loss: (is_count && loss >= 1.0).then_some(loss.round() as u32),
            is_exact: reports.iter().all(|it| it.exact),
            moves: played.line.moves(length),
            deed: heaviest.map(|(_, deed)| deed),
        }
    }
}

/// The deeds that win seeds or stones for `side`, each with its place in the line.
fn gains(line: &Line, side: Side) -> impl Iterator<Item = (usize, Deed)> {
    let plies = line.plies.iter().take(LONGEST_LINE).enumerate();
    let deeds = plies.flat_map(move |(index, ply)| {
        Deed::of_move(&ply.tale, ply.side, side).map(move |deed| (index, deed))
    });
    deeds.filter(|(_, deed)| !matches!(deed, Deed::ExtraMoves(_) | Deed::Draw))
}
