//! One line of the analysis: a move with its score, and the replies that are expected.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::prelude::*;

use crate::text::t;
use crate::ui::widgets::{clipped, width};

/// In a column narrower than this the replies go under the heading.
const ONE_ROW_WIDTH: u16 = 50;
const HEADING_WIDTH: u16 = 30;
const MAX_REPLIES: usize = 10;

pub struct Variation {
    pub heading: String,
    pub replies: Vec<String>,
    /// Of the heading, and of the replies.
    pub styles: [Style; 2],
}

impl Variation {
    pub fn height(&self, width: u16) -> u16 {
        1 + u16::from(width < ONE_ROW_WIDTH && !self.replies.is_empty())
    }

    /// Only whole moves, since a part of one would read as another.
    fn replies_within(&self, room: u16) -> String {
        let most = self.replies.len().min(MAX_REPLIES);
        let mut texts = (1..=most)
            .rev()
            .map(|count| t!("board-replies", moves = self.replies[..count].join(" ")))
            .map(|text| format!("  {text}"));
        texts.find(|text| width(text) <= room).unwrap_or_default()
    }
}

impl Widget for Variation {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let [top, rest] = match area.height {
            1 => Layout::horizontal([Length(width(&self.heading).max(HEADING_WIDTH)), Fill(1)]),
            _ => Layout::vertical([Length(1), Fill(1)]),
        }
        .areas(area);
        let [heading, replies] = self.styles;
        Span::styled(self.replies_within(rest.width), replies).render(rest, buf);
        clipped(Span::styled(self.heading, heading), top.width).render(top, buf);
    }
}
