//! Places and shapes on a painted board. A cell is one unit wide and two high.

use ratatui::layout::{Position, Rect};

/// From the screen's top left.
pub type Point = (f32, f32);

pub fn middle(cells: Rect) -> Point {
    let (x, y) = (f32::from(cells.x), f32::from(cells.y));
    (
        x + f32::from(cells.width) / 2.0,
        2.0 * y + f32::from(cells.height),
    )
}

pub fn cell_at((x, y): Point) -> Position {
    Position::new(x as u16, (y / 2.0) as u16)
}

pub fn middle_of_cell(cell: Position) -> Point {
    middle(Rect::new(cell.x, cell.y, 1, 1))
}

/// Eases in and out.
pub fn between(from: Point, to: Point, progress: f32) -> Point {
    let share = progress * progress * (3.0 - 2.0 * progress);
    (
        from.0 + (to.0 - from.0) * share,
        from.1 + (to.1 - from.1) * share,
    )
}

/// A box with round corners, or a disc.
#[derive(Clone, Copy, Debug)]
pub struct Shape {
    pub middle: Point,
    /// Half the width and half the height.
    pub reach: Point,
    pub radius: f32,
}

impl Shape {
    pub fn rounded(cells: Rect, radius: f32) -> Shape {
        let reach = (f32::from(cells.width) / 2.0, f32::from(cells.height));
        Shape {
            middle: middle(cells),
            reach,
            radius: radius.min(reach.0).min(reach.1),
        }
    }

    pub fn disc(middle: Point, radius: f32) -> Shape {
        let reach = (radius, radius);
        Shape {
            middle,
            reach,
            radius,
        }
    }

    pub fn grown(self, by: f32) -> Shape {
        Shape {
            reach: (self.reach.0 + by, self.reach.1 + by),
            radius: (self.radius + by).max(0.0),
            ..self
        }
    }

    pub fn shifted(self, right: f32, down: f32) -> Shape {
        let middle = (self.middle.0 + right, self.middle.1 + down);
        Shape { middle, ..self }
    }

    /// The cells that it touches.
    pub fn cells(&self) -> Rect {
        let first = cell_at((self.middle.0 - self.reach.0, self.middle.1 - self.reach.1));
        let last = cell_at((self.middle.0 + self.reach.0, self.middle.1 + self.reach.1));
        Rect::new(
            first.x,
            first.y,
            last.x.saturating_sub(first.x) + 1,
            last.y.saturating_sub(first.y) + 1,
        )
    }

    /// How far inside the edge `point` lies; negative outside.
    pub fn depth(&self, point: Point) -> f32 {
        let across = (point.0 - self.middle.0).abs() - self.reach.0 + self.radius;
        let down = (point.1 - self.middle.1).abs() - self.reach.1 + self.radius;
        let outside = (across.max(0.0).powi(2) + down.max(0.0).powi(2)).sqrt();
        self.radius - outside - across.max(down).min(0.0)
    }
}
