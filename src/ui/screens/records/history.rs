//! The rating from game to game, as a line.

use ratatui::prelude::*;
use ratatui::symbols::Marker;
use ratatui::widgets::{Axis, Chart, Dataset, GraphType};

use crate::ui::look::Look;

/// The scale begins and ends on a multiple of this.
const ROUND: u32 = 50;

pub struct History<'a>(pub &'a [u16], pub &'a Look);

impl Widget for History<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let History(ratings, look) = self;
        let (Some(&least), Some(&most)) = (ratings.iter().min(), ratings.iter().max()) else {
            return;
        };
        let [least, most] = [least, most].map(u32::from);
        let bounds = [least / ROUND * ROUND, (most + 1).next_multiple_of(ROUND)];
        let points = (0..).zip(ratings).map(|(x, &y)| (x.into(), y.into()));
        let points: Vec<(f64, f64)> = points.collect();
        let marker = match look.has_unicode() {
            true => Marker::Braille,
            false => Marker::Dot,
        };
        let line = Dataset::default().data(&points).graph_type(GraphType::Line);
        let games = Axis::default().bounds([0.0, points.len().max(2) as f64 - 1.0]);
        let scale = Axis::default().bounds(bounds.map(f64::from));
        let labels = bounds.map(|bound| Span::styled(bound.to_string(), look.muted));
        Chart::new(vec![line.marker(marker).style(look.accent)])
            .style(look.screen)
            .x_axis(games)
            .y_axis(scale.labels(labels).style(look.muted))
            .render(area, buf);
    }
}
