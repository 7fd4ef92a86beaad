//! The upper part of a guided search. A move that was wrongly expected to succeed can take a
//! thousand times as long to refute as another takes to prove. So no move is followed to the end
//! at once: it gets a share of its expected nodes, its guess is revised by what was found, and the
//! node chooses again. The hash table keeps the parts that were finished.

use arrayvec::ArrayVec;

use super::ordering::{HOPELESS, sort};
use super::{Best, Children, DOUBTFUL, Node, Order, Search};
use crate::games::kalah::MAX_PITS;
use crate::solver::kalah::guide::forecast::implied_by;
use crate::solver::kalah::guide::{Estimate, Guide};
use crate::solver::kalah::row::Row;
use crate::solver::kalah::search::{Answer, Stopped};

/// A node that is expected to take fewer nodes, by their logarithm, is searched depth-first.
const SMALL_SIZE: f32 = 6.0;
/// Until it has taken so many, and so has turned out to be large.
const SMALL_NODES: u64 = 1500;
/// How much the size of the less likely answer is discounted, for each step of the odds.
const DISCOUNT: f32 = 0.8;
/// A turn takes this part of a move's expected nodes, and of those that it has had. So the turns
/// grow, and the search ends even if the tables forget.
const TURN_SHARE: f32 = 0.25;

enum Outcome {
    Settled(Answer),
    /// With a new guess, at what is left to do.
    Open(Estimate),
}

impl<R: Row> Search<'_, R> {
    pub(super) fn best_first(&mut self, guide: &Guide, root: &Node<R>) -> Result<Answer, Stopped> {
        match self.take_turn(guide, root, false, u64::MAX)? {
            Outcome::Settled(answer) => Ok(answer),
            Outcome::Open(_) => unreachable!("the turn has no end"),
        }
    }

    /// Works on a node until it is settled, or the count of nodes has passed `end`.
    fn take_turn(
        &mut self,
        guide: &Guide,
        node: &Node<R>,
        has_had_a_turn: bool,
        end: u64,
    ) -> Result<Outcome, Stopped> {
        if !has_had_a_turn && is_small(node.guess) {
            self.node_limit = self.nodes + SMALL_NODES;
            let answer = self.visit(node);
            let limit = std::mem::replace(&mut self.node_limit, u64::MAX);
            if answer.is_ok() || self.nodes < limit {
                return answer.map(Outcome::Settled);
            }
        }
        self.explore(guide, node, end)
    }

    fn explore(&mut self, guide: &Guide, node: &Node<R>, end: u64) -> Result<Outcome, Stopped> {
        let before = self.nodes;
        self.count(true)?;
        let (mut best, mut children) = (Best::new(node.target), Children::new());
        self.expand(node, true, &mut children, &mut best);
        let keys: ArrayVec<_, MAX_PITS> = children.iter().map(|it| it.key()).collect();
        self.drop_settled(&mut children, &mut best);
        self.judge(guide, node, &mut children);
        let mut spent = [0; MAX_PITS];
        while let Some(index) = self.choose(&children) {
            let (child, start) = (children[index], self.nodes);
            let spent = &mut spent[usize::from(child.pit)];
            let turn = TURN_SHARE * (child.guess.size().exp() + *spent as f32);
            let turn_end = end.min(start.saturating_add(turn as u64));
            let outcome = self.marking(&child, |search| {
                search.take_turn(guide, &child, *spent > 0, turn_end)
            })?;
            *spent += self.nodes - start;
            match outcome {
                Outcome::Settled(answer) => {
                    best.offer(child.step.worth(answer.bound), child.pit);
                    children.remove(index);
                }
                Outcome::Open(guess) => children[index].guess = guess,
            }
            // Another thread, or another order of moves, may have settled some.
            self.drop_settled(&mut children, &mut best);
            if self.nodes >= end && !children.is_empty() {
                for child in &children {
                    guide.revised.keep(child.key(), child.guess);
                }
                return Ok(Outcome::Open(implied_by(
                    children.iter().map(Node::as_move),
                )));
            }
        }
        keys.into_iter().for_each(|key| guide.revised.forget(key));
        if node.is_hashed {
            // This turn may be the last of many.
            let expected = self.guess(node.step.board, node.target).size().exp();
            let effort = (self.nodes - before).max(expected as u64);
            let hash = self.tables.hash;
            hash.record(node.number, node.target, best.answer.bound, effort);
        }
        Ok(Outcome::Settled(best.answer))
    }

    /// Offers what the tables know, and keeps only the children that still matter.
    fn drop_settled(&self, children: &mut Children<R>, best: &mut Best) {
        children.retain(|child| {
            let known = self.look_up(child).filter(|_| !best.suffices());
            known
                .map(|bound| best.offer(child.step.worth(bound), child.pit))
                .is_none()
        });
        if best.suffices() {
            children.clear();
        }
    }

    /// Gives each child its latest guess. On a first visit it looks ahead from the best of them.
    fn judge(&self, guide: &Guide, node: &Node<R>, children: &mut Children<R>) {
        let (mut costs, mut is_new) = ([0.0; MAX_PITS], true);
        for (child, cost) in children.iter_mut().zip(&mut costs) {
            let revised = guide.revised.get(child.key());
            is_new &= revised.is_none();
            child.guess = revised.unwrap_or_else(|| self.guess(child.step.board, child.target));
            *cost = child.as_move().cost();
        }
        if is_new && children.len() > 1 && node.guess.odds > HOPELESS {
            let mut order: Order = (0..children.len() as u8).collect();
            sort(&mut order, &costs);
            self.look_closer(children, &mut order, &mut costs);
        }
    }

    /// The cheapest child. Where all are likely to be needed, threads take different ones.
    fn choose(&self, children: &Children<R>) -> Option<usize> {
        let needs_all = children.iter().all(|it| it.as_move().odds < DOUBTFUL);
        let rank = |child: &Node<R>| (needs_all && self.is_busy(child), child.as_move().cost());
        let ranks = children.iter().map(rank).enumerate();
        let cheapest = ranks.reduce(|one, other| if other.1 < one.1 { other } else { one });
        Some(cheapest?.0)
    }
}

impl<R> Node<R> {
    fn key(&self) -> (u64, i32) {
        (self.number, self.target)
    }
}

fn is_small(guess: Estimate) -> bool {
    let unlikely = guess.prove.max(guess.refute) - DISCOUNT * guess.odds.abs();
    guess.size().max(unlikely) < SMALL_SIZE
}
