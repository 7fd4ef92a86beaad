//! The values of the positions at which a line stops: estimates, endings and the hash table.

use super::searcher::{Node, Searcher};
use crate::engine::network::{HEAD_SCALE, INPUT_SCALE};
use crate::engine::score::{self, ADJUDICATED_WIN, PIECE, Value, WIN, Window};
use crate::engine::search_game::SearchGame;
use crate::engine::transposition::{Bound, Entry};
use crate::engine::{Eval, Verdict};
use crate::machine::cpu::accelerated;

/// The network expects its gains over about so many moves. With fewer left, less of them will come.
const HORIZON: u32 = 64;

impl<L: SearchGame> Searcher<'_, L> {
    #[inline(never)]
    pub fn estimate(&self, position: &L::Position) -> i32 {
        let game = self.game;
        let network = self.network;
        if self.settings.eval == Eval::Score {
            return game.lead(position) * PIECE;
        }
        accelerated(
            #[inline(always)]
            || {
                let mut hidden = network.hidden();
                let head = game.describe(position, &mut hidden);
                let to_come = hidden.output(head) / INPUT_SCALE * PIECE / HEAD_SCALE;
                let to_come = to_come * self.moves_left.min(HORIZON) as i32 / HORIZON as i32;
                let prospects = game.prospects(position) * PIECE;
                game.lead(position) * PIECE + to_come.clamp(-prospects, prospects)
            },
        )
    }

    /// Of a move for its mover, with no search after it.
    pub(super) fn static_value(&self, parent: &Node<L::Position>, legal_move: L::Move) -> Value {
        let child = self.game.play(&parent.position, legal_move);
        match child.ending {
            Some(margin) => self.final_value(margin, parent.ply + 1),
            None if child.moves_again => Value::estimate(self.estimate(&child.position)),
            None => Value::estimate(-self.estimate(&child.position)),
        }
    }

    fn plays_for_margin(&self) -> bool {
        L::PLAYS_FOR_MARGIN || self.settings.for_margin
    }

    /// Of a game that the position alone has ended.
    #[inline(always)]
    pub(super) fn final_value(&self, margin: i32, ply: i32) -> Value {
        Value::firm(if self.plays_for_margin() {
            margin * PIECE
        } else {
            margin.signum() * (WIN - ply)
        })
    }

    /// Where the draw rules end the game at `node`, or it is going round in a circle.
    #[inline(always)]
    pub(super) fn adjudicated_value(&self, node: &Node<L::Position>) -> Option<Value> {
        let mut ends = node.quiet_run >= self.most_quiet || node.ply as u32 >= self.moves_left;
        if !ends {
            if !self.path.may_hold(node.key) {
                return None;
            }
            let in_line = self.path.occurrences_in_line(node.key);
            ends = in_line + self.path.past.occurrences_of(node.key) + 1 >= self.most_occurrences;
            let circles = self.settings.selective && (in_line > 0 || node.key == self.root.key);
            if !ends && !circles {
                return None;
            }
        }
        let margin = self.game.adjudicated_margin(&node.position);
        Some(Value::estimate(match margin {
            0 if node.ours => -self.contempt,
            0 => self.contempt,
            _ if ends && !self.plays_for_margin() => margin.signum() * (ADJUDICATED_WIN - node.ply),
            _ => margin * PIECE,
        }))
    }

    /// After a capture no earlier position can recur, so the path has no bearing on it.
    #[inline(always)]
    pub(super) fn endgame_value(&self, node: &Node<L::Position>) -> Option<Value> {
        let endgames = self.endgames.filter(|_| node.quiet_run == 0)?;
        let bounds = self.game.look_up(endgames, &node.position)?;
        Some(Value::firm(match bounds.verdict()? {
            Verdict::Win => score::endgame_win(bounds.lower) - node.ply,
            Verdict::Loss => node.ply - score::endgame_win(-bounds.upper),
            Verdict::Draw => 0,
        }))
    }

    /// Where the seeds left are too few to bring the margin into the window.
    #[inline(always)]
    pub(super) fn out_of_reach(&self, node: &Node<L::Position>, window: Window) -> Option<Value> {
        let (least, most) = if L::PLAYS_FOR_MARGIN {
            let (lead, left) = (
                self.game.lead(&node.position),
                self.game.pieces(&node.position),
            );
            ((lead - left) * PIECE, (lead + left) * PIECE)
        } else {
            (node.ply + 1 - WIN, WIN - node.ply - 1)
        };
        // A bound on the distance to a win proves nothing about who wins.
        let bound = |score| {
            Some(Value {
                score,
                firm: L::PLAYS_FOR_MARGIN,
            })
        };
        match window {
            Window { beta, .. } if least >= beta => bound(least),
            Window { alpha, .. } if most <= alpha => bound(most),
            _ => None,
        }
    }

    #[inline(always)]
    pub(super) fn table_key(&self, node: &Node<L::Position>) -> u64 {
        if L::PLAYS_FOR_MARGIN {
            node.key
        } else if self.settings.selective {
            // With contempt, a draw's value depends on whose search it is.
            node.key ^ u64::from(self.contempt != 0) << u8::from(node.ours)
        } else {
            self.path.distinguish(node.key, node.quiet_run)
        }
    }

    /// What the keys leave out.
    #[inline(always)]
    fn banked(&self, node: &Node<L::Position>) -> i32 {
        if L::PLAYS_FOR_MARGIN {
            self.game.lead(&node.position) * PIECE
        } else {
            0
        }
    }

    /// The table's entry, and whether its value answers what `window` asks of a search to `depth`.
    #[inline(always)]
    pub(super) fn recall(
        &self,
        node: &Node<L::Position>,
        depth: i32,
        window: Window,
    ) -> Option<(Entry, bool)> {
        let (mut entry, current) = self.table.probe(self.table_key(node))?;
        let stored = entry.value.score;
        entry.value.score = score::delayed(stored, node.ply) + self.banked(node);
        let fails_high = entry.value.score >= window.beta;
        let useless = if fails_high {
            Bound::AtMost
        } else {
            Bound::AtLeast
        };
        let deep_enough =
            i32::from(entry.depth) >= depth && (entry.thorough || !self.is_thorough(window));
        let answers = if !window.is_null() || entry.bound == useless {
            false
        } else if !self.settings.selective {
            i32::from(entry.depth) == depth
        } else if score::is_estimate(stored) {
            deep_enough || entry.value.firm
        } else {
            // A win holds here only if no draw rule can come first. The past is the same
            // throughout one search, and the quickest win repeats no position of the line.
            let is_proof = score::is_forced(stored) && fails_high == (stored > 0);
            let plies = score::plies_to_end(stored).unwrap_or(0);
            current
                && (deep_enough || is_proof)
                && node.quiet_run + plies <= self.most_quiet
                && node.ply as u32 + plies <= self.moves_left
        };
        Some((entry, answers))
    }

    #[inline(always)]
    pub(super) fn remember(&self, node: &Node<L::Position>, mut entry: Entry) {
        entry.value.score = score::delayed(entry.value.score, -node.ply) - self.banked(node);
        // By another path, a draw rule might cut short the lines that proved it.
        entry.value.firm &= L::PLAYS_FOR_MARGIN;
        self.table.store(self.table_key(node), entry);
    }
}
