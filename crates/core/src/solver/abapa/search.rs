//! Settles the smallest endings that the table leaves open, by following every path until a
//! position comes back.

use super::{Endgames, MoveBounds};
use crate::games::History;
use crate::games::oware::Oware;

/// For all moves of a position together: some tenths of a second.
const NODES: u32 = 30_000;
const DEPTHS: [u32; 8] = [8, 14, 20, 28, 40, 60, 90, 140];

impl Endgames {
    /// [`Endgames::bounds`], narrowed by a search for as long as it may `go_on`.
    pub fn solve(
        &self,
        history: &History<Oware>,
        go_on: &dyn Fn() -> bool,
    ) -> Option<Vec<MoveBounds>> {
        let mut moves = self.bounds(history)?;
        let mut search = Search {
            endgames: self,
            history: history.clone(),
            nodes_left: NODES,
            go_on,
        };
        for depth in DEPTHS {
            for found in &mut moves {
                // A win, and then at least a draw.
                for margin in [1, 0] {
                    if let Some(is_reached) = search.move_reaches(found, margin, depth) {
                        found.learn(margin, is_reached);
                    }
                }
            }
        }
        Some(moves)
    }
}

/// Its methods give None where they run out of depth or of nodes.
struct Search<'a> {
    endgames: &'a Endgames,
    history: History<Oware>,
    nodes_left: u32,
    go_on: &'a dyn Fn() -> bool,
}

impl Search<'_> {
    /// `margin` is 0 or 1, for which a majority that cuts the game short makes no difference.
    fn move_reaches(&mut self, found: &MoveBounds, margin: i32, depth: u32) -> Option<bool> {
        if let Some(is_reached) = found.played_out.reaches(margin) {
            return Some(is_reached);
        }
        self.nodes_left = self
            .nodes_left
            .checked_sub(1)
            .filter(|_| depth > 0 && (self.go_on)())?;
        self.history.play_unchecked(found.legal_move);
        let is_refuted = self.mover_reaches(1 - margin, depth - 1);
        self.history.undo();
        Some(!is_refuted?)
    }

    fn mover_reaches(&mut self, margin: i32, depth: u32) -> Option<bool> {
        let mut moves = self.endgames.bounds(&self.history)?;
        moves.sort_by_key(|it| (-it.played_out.lower, -it.played_out.upper));
        let mut answer = Some(false);
        for found in &moves {
            match self.move_reaches(found, margin, depth) {
                Some(true) => return Some(true),
                Some(false) => {}
                None => answer = None,
            }
        }
        answer
    }
}
