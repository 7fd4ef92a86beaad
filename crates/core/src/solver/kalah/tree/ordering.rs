//! Which move of a node to try first.

use super::{Best, Children, Node, Order, Search};
use crate::games::kalah::MAX_PITS;
use crate::solver::kalah::row::Row;

/// A side with such poor odds will have to try every move, in any order.
pub const HOPELESS: f32 = -1.5;
/// The guide looks a move further ahead for each step that a proof's logarithm is above the
/// first size: near the root a wrong choice is dear, and looking is cheap.
const LOOK_FIRST_SIZE: f32 = 3.6;
const MAX_LOOK_AHEAD: f32 = 9.0;
/// It does so for the moves whose cost is at most this far above the best that it has found, and
/// further in a larger proof.
const LOOK_COST_RANGE: f32 = 1.0;
const LOOK_RANGE_A_SIZE: f32 = 0.1;
/// Without the guide, an extra move comes before any number of seeds banked.
const EXTRA_MOVE_BONUS: i32 = 1000;

impl<R: Row> Search<'_, R> {
    /// Offers what the tables know, and returns the other children, the most promising first.
    #[inline(always)]
    pub(super) fn order(
        &self,
        node: &Node<R>,
        children: &mut Children<R>,
        best: &mut Best,
    ) -> Order {
        let mut costs = [0.0; MAX_PITS];
        for (cost, Node { step, .. }) in costs.iter_mut().zip(&*children) {
            *cost = -(step.gain + EXTRA_MOVE_BONUS * i32::from(step.again)) as f32;
        }
        let guided =
            self.tables.guide.is_some() && node.guess.odds > HOPELESS && children.len() > 1;
        let is_easy = node.guess.odds > 0.0 && node.guess.prove < LOOK_FIRST_SIZE;
        // Where no endgame value can settle the node, the guide works while the hash entries load.
        let early = guided && !is_easy && children.iter().all(|child| child.seeds > self.reach);
        if early {
            for (child, cost) in children.iter_mut().zip(&mut costs) {
                *cost = self.consult(child, 0.0);
            }
        }
        let mut order = Order::new();
        for (index, child) in children.iter().enumerate() {
            match self.look_up(child) {
                Some(bound) if best.offer(child.step.worth(bound), child.pit) => return order,
                Some(_) => {}
                None => order.push(index as u8),
            }
        }
        if order.len() <= 1 {
            return order;
        }
        if guided && !early {
            // In a small proof, any move will do that is as cheap as the whole was expected to be.
            let enough = if is_easy { node.guess.cost() } else { f32::MIN };
            let mut least = f32::MAX;
            sort(&mut order, &costs);
            for index in order.iter().map(|&index| usize::from(index)) {
                costs[index] = match least < enough {
                    true => f32::MAX,
                    false => self.consult(&mut children[index], 0.0),
                };
                least = least.min(costs[index]);
            }
        }
        sort(&mut order, &costs);
        if guided && !is_easy {
            self.look_closer(children, &mut order, &mut costs);
        }
        order
    }

    /// In a large proof, looks ahead from the children that come close to the best.
    #[inline(always)]
    pub(super) fn look_closer(
        &self,
        children: &mut Children<R>,
        order: &mut Order,
        costs: &mut [f32; MAX_PITS],
    ) {
        let [first, second] = [order[0], order[1]].map(usize::from);
        let size = children[first].guess.size();
        let range = LOOK_COST_RANGE + LOOK_RANGE_A_SIZE * size;
        if size < LOOK_FIRST_SIZE || costs[second] > costs[first] + LOOK_COST_RANGE + range {
            return;
        }
        let depth = (1.0 + size - LOOK_FIRST_SIZE).min(MAX_LOOK_AHEAD);
        let mut limit = f32::MAX;
        for index in order.iter().map(|&index| usize::from(index)) {
            if costs[index] > limit {
                break;
            }
            costs[index] = self.consult(&mut children[index], depth);
            limit = limit.min(costs[index] + range);
        }
        sort(order, costs);
    }

    /// Has the guide judge a child, and returns its cost.
    #[inline(always)]
    fn consult(&self, child: &mut Node<R>, depth: f32) -> f32 {
        let Some(guess) = self.tables.estimate(child.step.board, child.target, depth) else {
            return 0.0;
        };
        child.guess = guess;
        child.as_move().cost()
    }
}

/// By insertion, as there are so few.
#[inline(always)]
pub fn sort(order: &mut Order, costs: &[f32; MAX_PITS]) {
    for sorted in 1..order.len() {
        let mut place = sorted;
        while place > 0 && costs[usize::from(order[place - 1])] > costs[usize::from(order[place])] {
            order.swap(place - 1, place);
            place -= 1;
        }
    }
}
