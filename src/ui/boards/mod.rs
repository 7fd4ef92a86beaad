//! A widget for each shape of board, in a full and a simple drawing.

mod grid;
mod marks;
mod pieces;
mod pixels;
mod rows;
mod shape;

use ratatui::layout::{Rect, Size};

pub use marks::{Marks, Motion};
pub use pieces::{seed_glyph, stone_glyph};
pub use rows::layout::hole_beside;

use super::canvas::{Canvas, centre};
use crate::games::Scene;
use crate::store::Display;

/// The least room in which `scene` can be played.
pub fn least_size(scene: &Scene) -> Size {
    match scene {
        Scene::Rows(rows) => rows::simple::least_size(rows),
        Scene::Grid(grid) => grid::simple::least_size(grid),
    }
}

/// How much of `room` the drawing of `scene` takes.
pub fn size_in(room: Size, scene: &Scene, display: Display) -> Size {
    full_size(room, scene, display).unwrap_or_else(|| match scene {
        Scene::Rows(rows) => rows::simple::size_in(room, rows),
        Scene::Grid(grid) => grid::simple::least_size(grid),
    })
}

fn full_size(room: Size, scene: &Scene, display: Display) -> Option<Size> {
    match (display, scene) {
        (Display::Simple, _) => None,
        (Display::Full, Scene::Rows(rows)) => {
            rows::layout::Scale::fit(room, rows).map(|it| it.size)
        }
        (Display::Full, Scene::Grid(grid)) => grid::Scale::fit(room, grid).map(|it| it.size),
    }
}

/// Draws `scene` in the middle of `area`: simply where the full board has no room, and not at
/// all where the simple one has none.
pub fn draw(canvas: &mut Canvas, area: Rect, scene: &Scene, marks: &Marks, display: Display) {
    let (room, least) = (area.as_size(), least_size(scene));
    let size = size_in(room, scene, display);
    let place = centre(area, size.width, size.height);
    let full = display == Display::Full;
    match scene {
        _ if room.width < least.width || room.height < least.height => {}
        Scene::Rows(rows) => match rows::layout::Scale::fit(room, rows).filter(|_| full) {
            Some(scale) => rows::draw(canvas, &scale.at(place, marks.flipped), rows, marks),
            None => rows::simple::draw(canvas, place, rows, marks),
        },
        Scene::Grid(grid) => match grid::Scale::fit(room, grid).filter(|_| full) {
            Some(scale) => grid::draw(canvas, place, scale, grid, marks),
            None => grid::simple::draw(canvas, place, grid, marks),
        },
    }
}

/// A picture of `scene` that cannot be clicked.
pub fn draw_picture(canvas: &mut Canvas, area: Rect, scene: &Scene, display: Display) {
    let targets = canvas.targets.len();
    draw(canvas, area, scene, &Marks::default(), display);
    canvas.targets.truncate(targets);
}
