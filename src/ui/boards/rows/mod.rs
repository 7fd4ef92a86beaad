//! The full board of Kalah and Oware: what is written around its bowls.

pub mod layout;
mod paint;
pub mod simple;

use ratatui::layout::{Position, Rect};
use ratatui::style::Style;

use super::Marks;
use super::marks::shortened;
use super::pieces::Inks;
use crate::games::{Place, Rows, Seeds};
use crate::ui::action::Action;
use crate::ui::canvas::{Canvas, width};
use crate::ui::look::Look;
use layout::{Layout, Seat};
use paint::places;

pub fn draw(canvas: &mut Canvas, layout: &Layout, rows: &Rows, marks: &Marks) {
    let crowded = paint::draw(canvas, layout, rows, marks);
    let inks = Inks::new(canvas.look);
    for place in places(rows) {
        let seat = layout.seat(place);
        match place {
            Place::Hole(hole) => {
                draw_count(
                    canvas,
                    &seat,
                    rows,
                    hole.into(),
                    crowded.contains(&place),
                    &inks,
                );
                draw_label(canvas, &seat, rows, marks, hole.into());
            }
            Place::Store(side) => {
                canvas.centred(
                    seat.count,
                    &rows.stores[side.index()].to_string(),
                    inks.plain,
                );
                let arrow = if layout.is_near(side) { "→" } else { "←" };
                let far_end = layout.seat(Place::Store(side.other())).label.x;
                canvas.centred(seat.label, arrow, canvas.look.muted);
                canvas.centred(
                    Rect {
                        x: far_end,
                        ..seat.label
                    },
                    arrow,
                    canvas.look.muted,
                );
            }
        }
        if let Some((text, style)) = remark(rows, marks, place, &inks, seat.forecast.width) {
            canvas.centred(seat.forecast, &text, style);
        }
    }
}

fn draw_count(
    canvas: &mut Canvas,
    seat: &Seat,
    rows: &Rows,
    hole: usize,
    crowded: bool,
    inks: &Inks,
) {
    let seeds = rows.holes[hole];
    let fits = |text: &String| width(text) <= seat.count.width.min(seat.bowl.width + 1);
    let whole = rows.hole_text(hole);
    let spaced = whole
        .replace('r', "r ")
        .replace('b', "b ")
        .trim()
        .to_owned();
    // Special seeds are drawn first, so the bowl itself always tells how many it has.
    let colours = Seeds {
        special: 0,
        ..seeds
    }
    .coloured_text();
    let colours = Some(colours).filter(|_| seeds.total() > seeds.special);
    let wording = [Some(spaced), Some(whole), colours]
        .into_iter()
        .flatten()
        .find(fits);
    match wording.filter(|_| !(crowded && rows.two_colours)) {
        Some(text) => canvas.centred(seat.count, &text, inks.plain),
        None => {
            canvas.centred(seat.count, &seeds.total().to_string(), inks.plain);
            paint::write_ledger(canvas, seat.bowl, seeds);
        }
    }
}

fn draw_label(canvas: &mut Canvas, seat: &Seat, rows: &Rows, marks: &Marks, hole: usize) {
    let (text, style) = label(canvas.look, rows, marks, hole);
    canvas.centred(seat.label, &text, style);
    let target = seat.label.union(seat.bowl);
    canvas.targets.push((target, Action::Pick(hole)));
    if marks.is_cursor(hole) {
        canvas.focus = Some(Position::new(
            seat.label.x + seat.label.width / 2,
            seat.label.y,
        ));
    }
}

/// `[3]` has the cursor, `(3)` can be chosen, and `*3*` was played last.
pub fn label(look: &Look, rows: &Rows, marks: &Marks, hole: usize) -> (String, Style) {
    let name = &rows.labels[hole];
    if marks.is_cursor(hole) {
        (format!("[{name}]"), look.selected)
    } else if marks.is_legal(hole) {
        (format!("({name})"), look.text)
    } else if marks.was_played(hole) {
        (format!("*{name}*"), look.accent)
    } else {
        (format!("·{name}·"), look.muted)
    }
}

/// The word beside a bowl: its score, else what the last move took or the next would do.
pub fn remark(
    rows: &Rows,
    marks: &Marks,
    place: Place,
    inks: &Inks,
    room: u16,
) -> Option<(String, Style)> {
    let forecast = marks.forecast(place, rows.two_colours);
    let fitted = |text: String| match width(&text) > room {
        true => text.replace(['[', ']'], ""),
        false => text,
    };
    let Place::Hole(hole) = place else {
        return Some((fitted(forecast?), inks.promise));
    };
    let hole = usize::from(hole);
    if let Some(score) = marks.score(hole) {
        return Some((shortened(score, room), inks.plain));
    }
    let taken = Some(marks.taken(hole)).filter(|&seeds| seeds > 0);
    let style = if marks.threatened(hole) > 0 {
        inks.threat
    } else {
        inks.promise
    };
    match (taken, forecast) {
        (Some(seeds), Some(text)) if width(&format!("-{seeds} {text}")) <= room => {
            Some((format!("-{seeds} {text}"), inks.threat))
        }
        (_, Some(text)) => Some((fitted(text), style)),
        (Some(seeds), None) => Some((format!("-{seeds}"), inks.threat)),
        (None, None) => None,
    }
}
