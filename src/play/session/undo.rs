//! Going back and forth in a game, and what becomes of the moves and notes that are left behind.

use std::sync::Arc;
use std::time::Duration;

use super::{Original, Session};
use crate::play::tree::Tree;

impl Session {
    /// The ply to which undo leads: a human's turn, where one plays.
    pub fn undo_target(&self) -> Option<usize> {
        let (ply, is_declared) = (self.game.ply(), self.metadata.declared.is_some());
        let mut earlier = (0..ply + usize::from(is_declared)).rev();
        let target = earlier.find(|&ply| self.stops_at(ply));
        target.or(is_declared.then_some(ply))
    }

    /// Takes back a declared ending and moves. Returns false if there is nothing to take back.
    pub fn undo(&mut self) -> bool {
        let (ply, Some(target)) = (self.game.ply(), self.undo_target()) else {
            return false;
        };
        self.settle_rating();
        if self.original.is_none() && self.would_lose_by_undoing_to(target) {
            let declared = self.metadata.declared.take();
            self.original = Some(Original { ply, declared });
        }
        let earlier =
            (self.original.is_none() && self.is_between_people()).then(|| self.game.moves());
        while self.game.ply() > target {
            let undone = self.take_back();
            self.undone.extend(undone);
        }
        earlier
            .into_iter()
            .for_each(|moves| self.carry_notes_over(moves));
        if self.original.is_none() {
            self.change.moves_kept = self.change.moves_kept.min(target);
            self.metadata.used_undo = true;
        }
        true
    }

    /// Takes moves back for good, as both players have agreed.
    pub fn take_back_to(&mut self, ply: usize) {
        while self.game.ply() > ply {
            self.take_back();
        }
        self.change.moves_kept = self.change.moves_kept.min(ply);
        self.metadata.used_undo = true;
    }

    /// Brings back what was undone, to a human's next turn. Returns false if nothing was.
    pub fn redo(&mut self) -> bool {
        let before = self.game.ply();
        loop {
            let ply = self.game.ply();
            if ply > before && self.stops_at(ply) {
                return true;
            }
            if let Some(end) = self.original.take_if(|end| end.ply == ply) {
                self.metadata.declared = end.declared;
                return true;
            }
            let next = self.undone.last().cloned();
            if next.is_none_or(|next| self.play(&next).is_err()) {
                return ply > before;
            }
        }
    }

    /// The increment goes with its move.
    fn take_back(&mut self) -> Option<String> {
        let undone = Arc::make_mut(&mut self.game).undo()?;
        if let (Some(clocks), None) = (&mut self.metadata.clocks, &self.original) {
            clocks.remove_increment(self.game.turn());
        }
        Some(undone)
    }

    fn would_lose_by_undoing_to(&self, ply: usize) -> bool {
        let metadata = &self.metadata;
        // Before saves said that they were imported, only tags showed it.
        let is_imported = metadata.imported || !metadata.tags.is_empty();
        let has_later_comment = metadata.comments.iter().any(|(before, _)| *before > ply);
        let is_studied = !self.is_between_people() && metadata.is_studied_past(ply);
        !self.is_unfinished() || is_imported || has_later_comment || is_studied
    }

    /// Forgets what was undone, since play has taken another way at `ply`.
    pub(super) fn branch_off(&mut self, ply: usize) {
        let undone = std::mem::take(&mut self.undone);
        self.metadata.abandoned = false;
        if self.original.take().is_some() {
            let kept = (0..ply).map(|each| self.game.move_at(each));
            self.carry_notes_over(kept.chain(undone.into_iter().rev()).collect());
            self.change.began_a_copy = true;
            let metadata = &mut self.metadata;
            (metadata.used_undo, metadata.imported, metadata.record_due) = (true, false, false);
            metadata.live_game = None;
            // They tell of the original's players and result.
            metadata.tags.clear();
            // Whoever plays on after a loss on time would lose again at once.
            metadata
                .clocks
                .take_if(|it| it.left.contains(&Duration::ZERO));
        }
    }

    /// Fits the notes to the moves, which were `earlier`. Between people, those that have been
    /// replaced stay as a variation.
    pub(super) fn carry_notes_over(&mut self, earlier: Vec<String>) {
        let (mut tree, moves) = (Tree::new(&earlier, &self.metadata), self.game.moves());
        let (old, new) = (tree.path(tree.end()), tree.add_line(Tree::ROOT, &moves));
        tree.end_at(new[moves.len()]);
        let replaced = old
            .into_iter()
            .find(|&node| new.get(tree[node].ply) != Some(&node));
        if let Some(replaced) = replaced
            && !(self.is_between_people() && tree.check_limits().is_ok())
        {
            tree.remove(replaced);
        }
        tree.write_to(&mut self.metadata);
    }

    fn stops_at(&self, ply: usize) -> bool {
        !self.has_human() || self.player(self.game.turn_at(ply)).is_human()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::testing::game;
    use crate::games::{Outcome, Side};
    use crate::play::{DeclaredEnding, Player};

    fn against_dummy(moves: &str) -> Session {
        Session::new(
            game("kalah", "", moves),
            [Player::Human, Player::Dummy],
            Some(1),
        )
    }

    #[test]
    fn undo_and_redo_stop_at_the_humans_turn() {
        let mut session = against_dummy("3 6 2 1");
        assert!(session.undo());
        assert_eq!(session.game().moves(), ["3"]);
        assert!(session.undo() && !session.undo());
        assert!(session.redo() && session.redo() && !session.redo());
        assert_eq!(session.game().moves(), ["3", "6", "2", "1"]);
        assert!(session.metadata.used_undo);
    }

    #[test]
    fn another_move_forgets_what_was_undone() {
        let mut session = against_dummy("1 1");
        session.undo();
        session.play("2").unwrap();
        assert!(!session.redo());
    }

    #[test]
    fn resigning_ends_the_game_until_it_is_undone() {
        let mut session = against_dummy("1 1");
        session.declare(DeclaredEnding::Resigned(Side::First));
        assert_eq!(session.outcome(), Some(Outcome::Win(Side::Second)));
        assert!(session.play("2").is_err());
        session.undo();
        assert_eq!((session.outcome(), session.game().ply()), (None, 2));
    }
}
