//! Which hole is drawn in which row and column.

use crate::games::Rows;
use crate::ui::action::Direction;

#[derive(Clone, Copy, Debug)]
pub struct Arrangement {
    per_row: usize,
    /// Whether the first hole is in the near row, and whether the near row runs to the right.
    starts_near: bool,
    near_runs_right: bool,
}

impl Arrangement {
    /// Nobody has a row of a ring, so its holes stay where they are when the players swap seats.
    pub fn of(rows: &Rows, flipped: bool) -> Arrangement {
        let by_row = !rows.is_ring();
        Arrangement {
            per_row: rows.per_side(),
            starts_near: by_row && !flipped,
            near_runs_right: by_row,
        }
    }

    /// The way that seeds go along a row.
    pub fn arrow(self, is_near: bool) -> &'static str {
        if is_near == self.near_runs_right {
            "→"
        } else {
            "←"
        }
    }

    /// Whether `hole` is in the near row, and its column.
    pub fn seat_of(self, hole: usize) -> (bool, usize) {
        let is_near = (hole < self.per_row) == self.starts_near;
        (is_near, self.along(is_near, hole % self.per_row))
    }

    /// The next hole that way, going round at the ends of its row.
    pub fn beside(self, hole: usize, direction: Direction) -> usize {
        let (is_near, column) = self.seat_of(hole);
        match direction {
            Direction::Left => self.hole_in(is_near, (column + self.per_row - 1) % self.per_row),
            Direction::Right => self.hole_in(is_near, (column + 1) % self.per_row),
            Direction::Up | Direction::Down => self.hole_in(!is_near, column),
        }
    }

    /// Where an arrow leads from `hole` if only `stops` count: along the rows as they are read,
    /// or to the nearest in the other row.
    pub fn stop_beside(self, hole: usize, direction: Direction, stops: &[usize]) -> Option<usize> {
        let count = 2 * self.per_row;
        let (is_near, column) = self.seat_of(hole);
        let here = usize::from(is_near) * self.per_row + column;
        let distance = |stop: usize| {
            let (row, across) = self.seat_of(stop);
            let there = usize::from(row) * self.per_row + across;
            match direction {
                Direction::Right => Some((there + count - here - 1) % count),
                Direction::Left => Some((here + count - there - 1) % count),
                // A tie goes one way down and the other way up, so that the two undo each other.
                _ => (row != is_near)
                    .then(|| 2 * across.abs_diff(column) + usize::from((across < column) != row)),
            }
        };
        let reachable = stops.iter().filter_map(|&it| Some((distance(it)?, it)));
        reachable.min().map(|(_, stop)| stop)
    }

    fn hole_in(self, is_near: bool, column: usize) -> usize {
        usize::from(is_near != self.starts_near) * self.per_row + self.along(is_near, column)
    }

    /// Turns a place in sowing order into a column, and back.
    fn along(self, is_near: bool, index: usize) -> usize {
        match is_near == self.near_runs_right {
            true => index,
            false => self.per_row - 1 - index,
        }
    }
}
