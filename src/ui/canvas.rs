//! A frame being drawn: clipped text, and the places that answer to the mouse.

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Position, Rect};
use ratatui::style::Style;
use ratatui::widgets::{Block, BorderType, Clear, Widget};
use unicode_width::UnicodeWidthStr;

use super::action::Action;
use super::look::Look;
use crate::games::printable;

pub struct Canvas<'a> {
    pub frame: &'a mut Buffer,
    pub look: &'a Look,
    /// Later ones lie on top.
    pub targets: Vec<(Rect, Action)>,
    /// Where the terminal's cursor is parked, for screen readers.
    pub focus: Option<Position>,
}

/// A piece of a line.
#[derive(Clone, Debug)]
pub struct Piece {
    pub text: String,
    pub style: Style,
    pub action: Option<Action>,
}

pub fn piece(text: impl Into<String>, style: Style) -> Piece {
    Piece {
        text: text.into(),
        style,
        action: None,
    }
}

impl Piece {
    pub fn on_click(self, action: Action) -> Piece {
        let action = Some(action);
        Piece { action, ..self }
    }
}

pub fn width(text: &str) -> u16 {
    text.width().try_into().unwrap_or(u16::MAX)
}

pub fn wrap(text: &str, columns: u16) -> Vec<String> {
    let text = printable(text);
    let lines = textwrap::wrap(&text, usize::from(columns.max(1)));
    lines.into_iter().map(String::from).collect()
}

/// The row of `area` at `offset`, or nothing if it has none.
pub fn row(area: Rect, offset: u16) -> Rect {
    let height = u16::from(offset < area.height);
    Rect::new(area.x, area.y + offset.min(area.height), area.width, height)
}

/// Cuts `rows` off the top of `area`, and returns them.
pub fn take_top(area: &mut Rect, rows: u16) -> Rect {
    let height = rows.min(area.height);
    let top = Rect { height, ..*area };
    (area.y, area.height) = (area.y + height, area.height - height);
    top
}

pub fn take_bottom(area: &mut Rect, rows: u16) -> Rect {
    let height = rows.min(area.height);
    area.height -= height;
    Rect::new(area.x, area.bottom(), area.width, height)
}

pub fn take_left(area: &mut Rect, columns: u16) -> Rect {
    let width = columns.min(area.width);
    let left = Rect { width, ..*area };
    (area.x, area.width) = (area.x + width, area.width - width);
    left
}

/// As much of `width` by `height` as fits, in the middle of `area`.
pub fn centre(area: Rect, width: u16, height: u16) -> Rect {
    let (width, height) = (width.min(area.width), height.min(area.height));
    let (x, y) = (
        area.x + (area.width - width) / 2,
        area.y + (area.height - height) / 2,
    );
    Rect::new(x, y, width, height)
}

impl Canvas<'_> {
    /// Writes from one cell on, as far as the frame goes.
    pub fn put(&mut self, x: u16, y: u16, text: &str, style: Style) {
        if self.frame.area.contains(Position { x, y }) {
            self.frame.set_string(x, y, text, style);
        }
    }

    /// Writes on the first row of `area`, with an ellipsis if the text is cut.
    pub fn text(&mut self, area: Rect, text: &str, style: Style) {
        let area = area.intersection(self.frame.area);
        if area.is_empty() {
            return;
        }
        let text = printable(text);
        let (end, _) = self
            .frame
            .set_stringn(area.x, area.y, &text, area.width.into(), style);
        if width(&text) > area.width {
            let last = text.is_ascii().then_some(area.right() - 1);
            self.put(
                last.unwrap_or(end.min(area.right() - 1)),
                area.y,
                "…",
                style,
            );
        }
    }

    pub fn centred(&mut self, area: Rect, text: &str, style: Style) {
        self.text(centre(row(area, 0), width(text), 1), text, style);
    }

    pub fn right_aligned(&mut self, mut area: Rect, text: &str, style: Style) {
        let spare = area.width.saturating_sub(width(text));
        take_left(&mut area, spare);
        self.text(area, text, style);
    }

    pub fn pieces(&mut self, area: Rect, pieces: &[Piece]) {
        let mut rest = row(area, 0);
        for piece in pieces {
            let place = take_left(&mut rest, width(&piece.text));
            self.text(place, &piece.text, piece.style);
            self.targets
                .extend(piece.action.clone().map(|action| (place, action)));
        }
    }

    pub fn centred_pieces(&mut self, area: Rect, pieces: &[Piece]) {
        let total = pieces
            .iter()
            .map(|piece| width(&piece.text))
            .fold(0, u16::saturating_add);
        self.pieces(centre(row(area, 0), total, 1), pieces);
    }

    /// Wraps `text` into the top of `area`, and cuts the rows that it used off `area`.
    pub fn paragraph(&mut self, area: &mut Rect, text: &str, style: Style) {
        for line in wrap(text, area.width) {
            self.text(take_top(area, 1), &line, style);
        }
    }

    pub fn fill(&mut self, area: Rect, style: Style) {
        let area = area.intersection(self.frame.area);
        Clear.render(area, self.frame);
        self.frame.set_style(area, style);
    }

    pub fn outline(&mut self, area: Rect, border: BorderType, style: Style) {
        let block = Block::bordered().border_type(border).border_style(style);
        block.render(area.intersection(self.frame.area), self.frame);
    }

    /// Draws a titled box, and returns its inside.
    pub fn boxed(&mut self, area: Rect, title: &str) -> Rect {
        self.outline(area, BorderType::Rounded, self.look.muted);
        let margin = Margin::new(2, 0);
        self.text(
            row(area, 0).inner(margin),
            &format!(" {title} "),
            self.look.accent,
        );
        area.inner(Margin::new(2, 1))
    }

    /// Draws a row of tabs, and cuts it off the top of `area`.
    pub fn tabs(&mut self, area: &mut Rect, names: &[String], selected: usize) {
        let tab = |(index, name): (usize, &String)| {
            let tab = match index == selected {
                true => piece(format!("[{name}]"), self.look.selected),
                false => piece(format!(" {name} "), self.look.text),
            };
            [
                tab.on_click(Action::PickOption(index)),
                piece(" ", self.look.text),
            ]
        };
        let pieces: Vec<Piece> = names.iter().enumerate().flat_map(tab).collect();
        self.pieces(take_top(area, 1), &pieces);
        take_top(area, u16::from(area.height >= 14));
    }

    /// Draws a screen's title on its first row, and returns the rest, with margins.
    pub fn titled(&mut self, mut area: Rect, title: &str) -> Rect {
        let is_roomy = area.height >= 18;
        let bar = take_top(&mut area, 1);
        self.fill(bar, self.look.panel);
        self.text(bar, &format!(" {title}"), self.look.accent);
        take_top(&mut area, is_roomy.into());
        area.inner(Margin::new(1, 0))
    }
}
