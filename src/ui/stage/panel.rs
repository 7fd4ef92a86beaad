//! The move list: a panel beside the board, or a strip in the header.

use ratatui::layout::Rect;

use super::Stage;
use crate::ui::canvas::{Canvas, row, take_top, width};

pub fn draw(canvas: &mut Canvas, mut area: Rect, stage: &Stage) {
    let (look, game) = (canvas.look, stage.session.game());
    if !stage.ranking.is_empty() {
        let rows = (stage.ranking.len().min(area.height.into()) as u16 + 2).min(area.height / 2);
        let inside = canvas.boxed(take_top(&mut area, rows), "Analysis");
        for (offset, (text, score)) in (0..inside.height).zip(&stage.ranking) {
            let style = if offset == 0 { look.good } else { look.text };
            canvas.text(row(inside, offset), text, style);
            canvas.right_aligned(row(inside, offset), score, style);
        }
    }
    let inside = canvas.boxed(area, "Moves");
    let rows = usize::from(inside.height);
    let end = (stage.ply + rows / 3).max(rows).min(game.ply());
    let digits = end.to_string().len();
    for (offset, ply) in (0..).zip(end.saturating_sub(rows)..end) {
        let side = game.kind().side_name(game.turn_at(ply));
        let is_mistake = stage.mistakes.contains(&ply);
        let doubt = if is_mistake { "?" } else { "" };
        let text = format!(
            "{:>digits$}. {side} {}{doubt}",
            ply + 1,
            game.spoken(&game.move_at(ply))
        );
        let style = match (ply + 1 == stage.ply, is_mistake) {
            (true, _) => look.accent,
            (_, true) => look.bad,
            _ => [look.text, look.muted][game.turn_at(ply).index()],
        };
        canvas.text(row(inside, offset), &text, style);
    }
}

/// As many of the last moves as fit, with a comma where the turn passed.
pub fn draw_strip(canvas: &mut Canvas, area: Rect, stage: &Stage) {
    const HEADING: &str = "Moves: ";
    let game = stage.session.game();
    let mut strip = String::new();
    for ply in (0..stage.ply).rev() {
        let gap = match strip.is_empty() {
            true => "",
            false if game.turn_at(ply) == game.turn_at(ply + 1) => " ",
            false => ", ",
        };
        let longer = format!("{}{gap}{strip}", game.spoken(&game.move_at(ply)));
        if width(&longer) + width(HEADING) + 1 > area.width {
            strip = if strip.is_empty() {
                strip
            } else {
                format!("…{strip}")
            };
            break;
        }
        strip = longer;
    }
    if !strip.is_empty() {
        canvas.right_aligned(area, &format!("{HEADING}{strip}"), canvas.look.muted);
    }
}
