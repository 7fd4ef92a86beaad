//! Settles the smallest endings that the table leaves open, by a proof-number search of the paths
//! themselves. No two paths share a node, since a position's worth depends on the way to it.

use super::bounds::Visited;
use super::{Endgames, MoveBounds, best_of};
use crate::games::History;
use crate::games::oware::{Move, Oware};

/// Each open question gets so many nodes, and then twice as many, and so on.
const FIRST_NODES: u32 = 64;
/// It keeps the stack small.
const MAX_DEPTH: usize = 1000;
const LINE_PLIES: usize = 12;
/// Each move of a line gets this part of the nodes, if the table is not sure of one.
const LINE_PART: u32 = 64;
const NEVER: u32 = u32::MAX;

impl Endgames {
    /// [`Endgames::bounds`], narrowed by a search of so many `nodes`, for as long as it may `go_on`.
    pub fn solve(
        &self,
        history: &History<Oware>,
        mut nodes: u32,
        go_on: &dyn Fn() -> bool,
    ) -> Option<Vec<MoveBounds>> {
        let visited = self.visited_in(history)?;
        let mut moves = self.bounds_with(history, &visited);
        let mut search = Search {
            endgames: self,
            history: history.clone(),
            visited,
            nodes_left: 0,
            go_on,
        };
        // Whether each move wins, and whether it at least draws.
        let mut trees = Vec::from_iter(
            moves
                .iter()
                .map(|it| [1, 0].map(|margin| Node::new(it.legal_move, margin))),
        );
        let mut share = FIRST_NODES;
        while nodes > 0 && go_on() && moves.iter().any(|it| it.verdict().is_none()) {
            for (found, trees) in moves.iter_mut().zip(&mut trees) {
                for tree in trees {
                    if found.played_out.reaches(tree.margin).is_none() {
                        search.nodes_left = share.min(nodes);
                        nodes -= search.nodes_left;
                        search.advance(tree, [NEVER; 2], 0);
                        if tree.prove == 0 || tree.refute == 0 {
                            found.learn(tree.margin, tree.prove == 0);
                            nodes += search.nodes_left;
                        }
                    }
                }
            }
            share = share.saturating_mul(2);
        }
        Some(moves)
    }

    /// The start of best play from `first`, for as long as a move is sure to keep its result.
    pub fn line(
        &self,
        history: &History<Oware>,
        first: MoveBounds,
        nodes: u32,
        go_on: &dyn Fn() -> bool,
    ) -> Vec<Move> {
        let (mut history, mut line) = (history.clone(), vec![first.legal_move]);
        let mut result = first.played_out.lower.signum();
        history.play_unchecked(first.legal_move);
        while first.verdict().is_some()
            && line.len() < LINE_PLIES
            && history.ending().is_none()
            && let Some(next) = [0, nodes / LINE_PART]
                .into_iter()
                .filter_map(|nodes| self.solve(&history, nodes, go_on))
                .map(|moves| best_of(&moves))
                .find(|best| best.played_out.lower.signum() >= -result)
        {
            history.play_unchecked(next.legal_move);
            line.push(next.legal_move);
            result = -result;
        }
        line
    }
}

/// Does this move reach `margin`? That is 0 or 1, for which it makes no difference that a majority
/// cuts the game short.
struct Node {
    legal_move: Move,
    margin: i32,
    /// The leaves that must yet be settled to show that it does, and that it does not.
    prove: u32,
    refute: u32,
    /// The replies that are open. Empty in a leaf.
    replies: Vec<Node>,
}

impl Node {
    fn new(legal_move: Move, margin: i32) -> Node {
        Node {
            legal_move,
            margin,
            prove: 1,
            refute: 1,
            replies: Vec::new(),
        }
    }

    /// Takes its numbers from its replies, and puts first the one that is nearest to refuting it.
    fn update(&mut self) {
        self.replies.retain(|it| it.refute > 0);
        self.replies.sort_by_key(|it| it.prove);
        self.refute = self.replies.first().map_or(NEVER, |it| it.prove);
        self.prove = self
            .replies
            .iter()
            .fold(0, |sum, it| sum.saturating_add(it.refute));
        if self.refute == 0 {
            self.replies.clear();
        }
    }
}

struct Search<'a> {
    endgames: &'a Endgames,
    history: History<Oware>,
    /// The last positions of `history`.
    visited: Vec<Visited>,
    nodes_left: u32,
    go_on: &'a dyn Fn() -> bool,
}

impl Search<'_> {
    /// Works on an open node until one of its numbers reaches its limit, or the nodes run out.
    fn advance(&mut self, node: &mut Node, [most_prove, most_refute]: [u32; 2], depth: usize) {
        if self.nodes_left == 0 || depth > MAX_DEPTH || !(self.go_on)() {
            self.nodes_left = 0;
            return;
        }
        self.nodes_left -= 1;
        self.history.play_unchecked(node.legal_move);
        self.visited
            .push(self.endgames.visited(self.history.position()));
        if node.replies.is_empty() {
            self.expand(node);
        }
        while node.prove < most_prove && node.refute < most_refute && self.nodes_left > 0 {
            // A little past the next best, so as not to go to and fro.
            let next = node.replies.get(1).map_or(NEVER, |it| it.prove);
            let reply = &mut node.replies[0];
            let limits = [
                most_refute.min(next.saturating_add(next / 4 + 1)),
                most_prove - node.prove + reply.refute,
            ];
            self.advance(reply, limits, depth + 1);
            node.update();
        }
        self.visited.pop();
        self.history.undo();
    }

    fn expand(&self, node: &mut Node) {
        let margin = 1 - node.margin;
        let replies = self.endgames.bounds_with(&self.history, &self.visited);
        node.replies = Vec::from_iter(replies.iter().map(|reply| {
            let leaf = Node::new(reply.legal_move, margin);
            match reply.played_out.reaches(margin) {
                Some(true) => Node {
                    prove: 0,
                    refute: NEVER,
                    ..leaf
                },
                Some(false) => Node {
                    prove: NEVER,
                    refute: 0,
                    ..leaf
                },
                None => leaf,
            }
        }));
        node.update();
    }
}
