//! What the profile keeps of puzzles.

use super::Store;
use crate::games::AnyGame;
use crate::study::puzzles::Blunder;

impl Store {
    /// The moves from these plies of the player's own game come back as puzzles.
    #[allow(dead_code)]
    pub fn keep_blunders(&self, game: &AnyGame, plies: &[usize]) {
        let blunders = Vec::from_iter(plies.iter().filter_map(|&ply| Blunder::at(game, ply)));
        self.remember(move |profile| blunders.iter().for_each(|it| profile.blunders.keep(it)));
    }
}
