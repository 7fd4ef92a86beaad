//! Painting with half blocks: two square pixels to a cell.

use ratatui::layout::{Position, Rect};
use ratatui::style::Style;

use crate::ui::canvas::Canvas;
use crate::ui::look::{Rgb, Theme};

/// A place in pixels, from the screen's top left.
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

    /// How far inside the edge `point` lies; negative outside.
    pub fn depth(&self, point: Point) -> f32 {
        let across = (point.0 - self.middle.0).abs() - self.reach.0 + self.radius;
        let down = (point.1 - self.middle.1).abs() - self.reach.1 + self.radius;
        let outside = (across.max(0.0).powi(2) + down.max(0.0).powi(2)).sqrt();
        self.radius - outside - across.max(down).min(0.0)
    }
}

pub struct Pixels {
    area: Rect,
    colours: Vec<Rgb>,
    /// Without shading there are only flat colours and hard edges, which survive 256 colours.
    shaded: bool,
}

impl Pixels {
    pub fn new(area: Rect, background: Rgb, shaded: bool) -> Pixels {
        let colours = vec![background; 2 * area.area() as usize];
        Pixels {
            area,
            colours,
            shaded,
        }
    }

    /// Paints `shape` with what `colour` makes of each point and the colour under it.
    pub fn paint(&mut self, shape: Shape, colour: impl Fn(Point, Rgb) -> Rgb) {
        let span = |middle: f32, reach: f32, start: u16, end: u16| {
            ((middle - reach - 1.0) as u16).max(start)..((middle + reach + 2.0) as u16).min(end)
        };
        let area = self.area;
        for y in span(shape.middle.1, shape.reach.1, 2 * area.y, 2 * area.bottom()) {
            for x in span(shape.middle.0, shape.reach.0, area.x, area.right()) {
                let point = (f32::from(x) + 0.5, f32::from(y) + 0.5);
                let cover = (shape.depth(point) * 1.3 + 0.5).min(1.0);
                let cover = if self.shaded { cover } else { cover.round() };
                if cover > 0.0 {
                    let index = self.index(x, y);
                    let under = self.colours[index];
                    self.colours[index] = under.towards(colour(point, under), cover);
                }
            }
        }
    }

    pub fn set(&mut self, x: u16, y: u16, colour: Rgb) {
        let index = self.index(x, y);
        self.colours[index] = colour;
    }

    pub fn fill(&mut self, shape: Shape, colour: Rgb) {
        self.paint(shape, |_, _| colour);
    }

    /// Lightens or darkens, where there is shading.
    pub fn shade(&mut self, shape: Shape, amount: f32) {
        if self.shaded {
            self.paint(shape, |_, under| under.lit(amount));
        }
    }

    /// A slab of wood, lit from above.
    pub fn plank(&mut self, shape: Shape, theme: &Theme) {
        if !self.shaded {
            return self.fill(shape, theme.wood);
        }
        let (left, top) = (
            shape.middle.0 - shape.reach.0,
            shape.middle.1 - shape.reach.1,
        );
        self.paint(shape, |point, _| {
            let (x, y) = (point.0 - left, point.1 - top);
            let fibre = y + 2.2 * (x * 0.043 + y * 0.11).sin() + 0.8 * (x * 0.12 + 1.0).sin();
            let grain = 0.42 + 0.24 * (fibre * 0.55).sin() + 0.13 * (fibre * 1.37 + 2.0).sin();
            let edge =
                |down: f32| (1.0 - shape.shifted(0.0, down).depth(point) * 2.0).clamp(0.0, 1.0);
            let bevel = 0.22 * edge(1.0) - 0.34 * edge(-1.0);
            theme.wood.towards(theme.grain, grain).lit(bevel)
        });
    }

    /// A bowl cut into the wood: its far wall is in shadow, and its near lip catches the light.
    pub fn hollow(&mut self, shape: Shape, floor: Rgb) {
        if !self.shaded {
            return self.fill(shape, floor);
        }
        let wall = (shape.reach.0 * 0.55).clamp(1.5, 5.0);
        let lit_floor = shape.shifted(wall * 0.15, wall * 0.4);
        self.paint(shape, |point, _| {
            let shadow = (1.0 - lit_floor.depth(point) / wall).clamp(0.0, 1.2);
            floor.lit(-0.36 * shadow * shadow)
        });
    }

    /// A polished pebble, with its shadow.
    pub fn pebble(&mut self, middle: Point, radius: f32, colour: Rgb) {
        let shape = Shape::disc(middle, radius);
        if !self.shaded {
            return self.fill(shape, colour);
        }
        self.shade(shape.shifted(radius * 0.14, radius * 0.22), -0.3);
        let gleam = Shape::disc((middle.0 - radius * 0.35, middle.1 - radius * 0.4), 0.0);
        self.paint(shape, |point, _| {
            let from_gleam = -gleam.depth(point) / radius;
            colour.lit(0.42 * (1.0 - from_gleam * 1.5).max(0.0) - 0.3 * (from_gleam - 0.7).max(0.0))
        });
    }

    /// Each cell's background is the lower pixel, so that text written later sits on the board.
    pub fn show(&self, canvas: &mut Canvas) {
        for cell in self.area.positions() {
            let [upper, lower] =
                [0, 1].map(|half| self.colours[self.index(cell.x, 2 * cell.y + half)]);
            let gap = |channel: usize| upper.0[channel].abs_diff(lower.0[channel]);
            // A plain cell needs fewer bytes, and no font can leave a seam in it.
            if (0..3).all(|channel| gap(channel) < 12) {
                let style = Style::new().bg(upper.towards(lower, 0.5).into());
                canvas.put(cell.x, cell.y, " ", style);
            } else {
                canvas.put(
                    cell.x,
                    cell.y,
                    "▀",
                    Style::new().fg(upper.into()).bg(lower.into()),
                );
            }
        }
    }

    fn index(&self, x: u16, y: u16) -> usize {
        usize::from(y - 2 * self.area.y) * usize::from(self.area.width)
            + usize::from(x - self.area.x)
    }
}
