//! Text that is measured, wrapped, cut short or clicked.

use ratatui::prelude::*;
use ratatui::widgets::{Paragraph, Wrap};
use unicode_width::UnicodeWidthStr;

use super::Targets;
use crate::games::printable;
use crate::ui::action::Action;

pub fn width(text: &str) -> u16 {
    text.width().try_into().unwrap_or(u16::MAX)
}

pub fn paragraph(text: &str, style: Style) -> Paragraph<'static> {
    Paragraph::new(Span::styled(printable(text), style)).wrap(Wrap { trim: true })
}

/// For a layout that must count the rows first, which `Paragraph` cannot.
pub fn wrapped(text: &str, columns: u16, style: Style) -> Text<'static> {
    let text = printable(text);
    let lines = textwrap::wrap(&text, usize::from(columns.max(1))).into_iter();
    lines
        .map(|line| Span::styled(line.into_owned(), style))
        .collect()
}

/// `line`, ending in an ellipsis if it is wider than `columns`.
pub fn clipped<'a>(line: impl Into<Line<'a>>, columns: u16) -> Line<'a> {
    let line = line.into();
    if line.width() <= columns.into() {
        return line;
    }
    let (mut kept, mut used) = (Line::default(), 0);
    for letter in line.styled_graphemes(Style::new()) {
        used += width(letter.symbol);
        if used >= columns {
            return kept + Span::styled("…", letter.style);
        }
        kept += Span::styled(letter.symbol.to_owned(), letter.style);
    }
    kept
}

/// Writes in the middle of the first row of `area`.
pub fn write_centred(buf: &mut Buffer, area: Rect, text: &str, style: Style) {
    let line = clipped(Span::styled(text, style), area.width);
    line.centered().render(area, buf);
}

/// A line in which some spans can be clicked.
#[derive(Default)]
pub struct Buttons {
    line: Line<'static>,
    /// With their places in the line.
    actions: Vec<(Rect, Action)>,
}

impl Buttons {
    pub fn width(&self) -> u16 {
        self.line.width() as u16
    }

    pub fn text(&mut self, text: impl Into<String>, style: Style) {
        self.line += Span::styled(text.into(), style);
    }

    pub fn button(&mut self, text: &str, style: Style, action: Action) {
        let place = Rect::new(self.width(), 0, width(text), 1);
        self.actions.push((place, action));
        self.text(text, style);
    }
}

impl StatefulWidget for Buttons {
    type State = Targets;

    fn render(self, area: Rect, buf: &mut Buffer, targets: &mut Targets) {
        clipped(self.line, area.width).render(area, buf);
        for (place, action) in self.actions {
            let place = place.offset(area.as_position().into());
            targets.add(place.intersection(area), action);
        }
    }
}
