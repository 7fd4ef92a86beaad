//! The simple board of Fangqi: a letter or a sign for each point.

use ratatui::layout::{Position, Rect, Size};
use ratatui::style::Style;

use super::Marks;
use super::pieces::Inks;
use super::rows::shortened;
use crate::games::{Grid, Side, Step};
use crate::ui::action::Action;
use crate::ui::canvas::Canvas;

const PITCH: u16 = 3;
const RANK_WIDTH: u16 = 3;

pub fn least_size(grid: &Grid) -> Size {
    Size::new(RANK_WIDTH + PITCH * grid.cols as u16, grid.rows as u16 + 1)
}

/// A point's column and row on the screen, from the top left.
pub fn seat_of(grid: &Grid, flipped: bool, point: usize) -> (u16, u16) {
    let point = if flipped {
        grid.stones.len() - 1 - point
    } else {
        point
    };
    (
        (point % grid.cols) as u16,
        (grid.rows - 1 - point / grid.cols) as u16,
    )
}

/// What stands on `point`, with a half-made move shown as made so far.
pub fn stone_at(grid: &Grid, marks: &Marks, point: usize) -> Option<Side> {
    let is_taking = marks.held.len()
        == if grid.phase == crate::games::fangqi::Phase::Drop {
            1
        } else {
            2
        };
    let point_code = point as u8;
    match marks.preview.first().filter(|_| is_taking) {
        Some(&Step::Slide { from, .. }) if from == point_code => None,
        Some(&(Step::Slide { to, side, .. } | Step::Drop { point: to, side }))
            if to == point_code =>
        {
            Some(side)
        }
        _ => grid.stones[point],
    }
}

/// The sign on an empty point, if it has anything to say.
pub fn sign(marks: &Marks, point: usize, inks: &Inks) -> Option<(&'static str, Style)> {
    let is_in = |points: &[u8]| points.contains(&(point as u8));
    // While dropping, every empty point is legal and needs no sign.
    let is_destination = is_in(&marks.reach) || (marks.is_legal(point) && !marks.held.is_empty());
    if is_in(&marks.squaring) {
        Some(("◆", inks.promise))
    } else if is_destination {
        Some(("•", inks.promise))
    } else if marks.was_taken(point) {
        Some(("×", inks.threat))
    } else {
        marks.was_left(point).then_some(("~", inks.plain))
    }
}

/// The pair around a point: the cursor, a chosen or last-moved stone, or one that can be chosen.
pub fn brackets(
    marks: &Marks,
    point: usize,
    has_stone: bool,
    inks: &Inks,
) -> Option<([&'static str; 2], Style)> {
    if marks.is_cursor(point) {
        Some((["[", "]"], inks.cursor))
    } else if marks.is_held(point) {
        Some((["<", ">"], inks.promise))
    } else if has_stone && marks.was_played(point) {
        Some((["(", ")"], inks.threat))
    } else {
        (has_stone && marks.is_legal(point) && marks.scores.is_empty())
            .then_some((["·", "·"], inks.promise))
    }
}

fn is_in_square(grid: &Grid, point: usize) -> bool {
    let offsets = [0, 1, grid.cols, grid.cols + 1].into_iter();
    let mut corners = offsets.filter_map(|offset| point.checked_sub(offset));
    corners.any(|corner| grid.square_at(corner).is_some())
}

pub fn draw(canvas: &mut Canvas, area: Rect, grid: &Grid, marks: &Marks) {
    let look = canvas.look;
    let inks = Inks::unpainted(look);
    for point in 0..grid.stones.len() {
        let (column, row) = seat_of(grid, marks.flipped, point);
        let cell = Rect::new(area.x + RANK_WIDTH + column * PITCH, area.y + row, PITCH, 1);
        let name = grid.point_name(point);
        canvas.put(cell.x + 1, area.bottom() - 1, &name[..1], look.muted);
        canvas.put(area.x, cell.y, &format!("{:>2}", &name[1..]), look.muted);
        let stone = stone_at(grid, marks, point);
        // Capitals are the stones in squares.
        let letters = if is_in_square(grid, point) {
            ["W", "B"]
        } else {
            ["w", "b"]
        };
        let (text, style) = match stone {
            Some(side) => (
                letters[side.index()],
                [look.text, look.accent][side.index()],
            ),
            None => sign(marks, point, &inks).unwrap_or((".", look.muted)),
        };
        let ([open, close], bracket_style) =
            brackets(marks, point, stone.is_some(), &inks).unwrap_or(([" ", " "], look.text));
        canvas.put(cell.x, cell.y, &format!("{open} {close}"), bracket_style);
        canvas.put(cell.x + 1, cell.y, text, style);
        if let Some(score) = marks.score(point).filter(|_| !marks.is_cursor(point)) {
            let letter = if stone.is_some() { text } else { "" };
            let score = shortened(score, PITCH - letter.len() as u16);
            canvas.centred(
                cell,
                &format!("{:^3}", format!("{letter}{score}")),
                look.text,
            );
        }
        if marks.is_cursor(point) {
            canvas.frame.set_style(cell, look.selected);
            canvas.focus = Some(Position::new(cell.x + 1, cell.y));
        }
        canvas.targets.push((cell, Action::Pick(point)));
    }
}
