//! A scrolling list of rows, some with a value that arrows change.

use std::cell::Cell;

use ratatui::layout::{Position, Rect};

use crate::ui::action::{Action, Direction};
use crate::ui::canvas::{Canvas, row, take_left, width};

#[derive(Clone, Debug, Default)]
pub struct Row {
    pub label: String,
    pub value: String,
    pub is_adjustable: bool,
}

impl Row {
    pub fn button(label: impl Into<String>) -> Row {
        Row::noted(label, "")
    }

    /// A row with a remark at its right.
    pub fn noted(label: impl Into<String>, note: impl Into<String>) -> Row {
        Row {
            label: label.into(),
            value: note.into(),
            is_adjustable: false,
        }
    }

    pub fn adjustable(label: impl Into<String>, value: impl Into<String>) -> Row {
        Row {
            is_adjustable: true,
            ..Row::noted(label, value)
        }
    }
}

/// The value `step` places after `current`, going round.
pub fn cycled<T: PartialEq + Clone>(values: &[T], current: &T, step: isize) -> T {
    let at = values
        .iter()
        .position(|value| value == current)
        .unwrap_or_default();
    values[(at as isize + step).rem_euclid(values.len() as isize) as usize].clone()
}

#[derive(Clone, Debug, Default)]
pub struct Selection {
    pub index: usize,
    /// The first row shown, which only drawing can know.
    top: Cell<usize>,
}

impl Selection {
    /// Moves as `action` asks in a list of `count` rows. A click becomes the key that it stands
    /// for on its row; what is left for the screen to do is returned.
    pub fn follow(&mut self, action: Action, count: usize) -> Option<Action> {
        let last = count.saturating_sub(1);
        let (index, rest) = match action {
            Action::Go(Direction::Up) => (self.index.checked_sub(1).unwrap_or(last), None),
            Action::Go(Direction::Down) => ((self.index + 1) % (last + 1), None),
            Action::Jump(rows) => (self.index.saturating_add_signed(rows), None),
            Action::Point(index) => (index, None),
            Action::Pick(index) => (index, Some(Action::Choose)),
            Action::Adjust(index, ..0) => (index, Some(Action::Go(Direction::Left))),
            Action::Adjust(index, _) => (index, Some(Action::Go(Direction::Right))),
            _ => (self.index, Some(action)),
        };
        self.index = index.min(last);
        rest
    }

    pub fn draw(&self, canvas: &mut Canvas, area: Rect, rows: &[Row]) {
        self.draw_some(canvas, area, rows.len(), |index| rows[index].clone());
    }

    /// Asks only for the rows that are in view.
    pub fn draw_some(
        &self,
        canvas: &mut Canvas,
        area: Rect,
        count: usize,
        row_at: impl Fn(usize) -> Row,
    ) {
        let height = usize::from(area.height);
        let top = self
            .top
            .get()
            .min(count.saturating_sub(height))
            .min(self.index);
        let top = top.max((self.index + 1).saturating_sub(height));
        self.top.set(top);
        for (offset, index) in (0..area.height).zip(top..count) {
            let more = match offset {
                0 if top > 0 => "↑",
                _ if offset + 1 == area.height && index + 1 < count => "↓",
                _ => " ",
            };
            self.draw_row(canvas, row(area, offset), index, &row_at(index), more);
        }
    }

    fn draw_row(&self, canvas: &mut Canvas, mut area: Rect, index: usize, row: &Row, more: &str) {
        let (look, is_selected) = (canvas.look, index == self.index);
        let [label_style, value_style] = match (is_selected, row.is_adjustable) {
            (true, _) => [look.selected; 2],
            (false, true) => [look.text, look.accent],
            (false, false) => [look.text, look.muted],
        };
        if is_selected {
            canvas.fill(area, look.selected);
            canvas.focus = Some(Position::new(area.x + 2, area.y));
        }
        let has_arrows = row.is_adjustable && is_selected;
        let click = if row.is_adjustable {
            Action::Adjust(index, 1)
        } else {
            Action::Pick(index)
        };
        let click = if row.is_adjustable && !is_selected {
            Action::Point(index)
        } else {
            click
        };
        canvas.targets.push((area, click));
        let mark = take_left(&mut area, 2);
        canvas.text(mark, if is_selected { "▸" } else { more }, value_style);
        let value = match (has_arrows, row.is_adjustable) {
            (true, _) => format!("◂ {} ▸ ", row.value),
            (false, true) => format!("{}   ", row.value),
            _ if row.value.is_empty() => String::new(),
            _ => format!("{} ", row.value),
        };
        let least_label = width(&row.label).min(area.width / 2) + 1;
        let label_width = area.width.saturating_sub(width(&value)).max(least_label);
        let mut label = take_left(&mut area, label_width);
        label.width = label.width.saturating_sub(1);
        canvas.text(label, &row.label, label_style);
        canvas.text(area, &value, value_style);
        if has_arrows {
            canvas
                .targets
                .push((take_left(&mut area, 2), Action::Adjust(index, -1)));
        }
    }
}
