//! Sends the terminal what has changed since the last frame, and nothing if nothing has.

use std::io::{self, Write};

use ratatui::buffer::Buffer;
use ratatui::crossterm::clipboard::CopyToClipboard;
use ratatui::crossterm::terminal::{self, Clear, ClearType};
use ratatui::crossterm::{cursor, execute, queue};
use ratatui::layout::Rect;
use ratatui::prelude::{Backend, CrosstermBackend};

use crate::ui::app::{App, Caret};

/// No drawing is larger, and it bounds the memory that a false size could cost.
const MOST_CELLS_ACROSS: u16 = 1000;

#[derive(Default)]
pub struct Output {
    shown: Buffer,
    caret: Caret,
}

impl Output {
    pub fn draw(&mut self, app: &mut App) -> io::Result<()> {
        let (columns, rows) = terminal::size()?;
        let area = Rect::new(
            0,
            0,
            columns.min(MOST_CELLS_ACROSS),
            rows.min(MOST_CELLS_ACROSS),
        );
        let mut bytes = Vec::new();
        if self.shown.area != area {
            self.shown = Buffer::empty(area);
            queue!(bytes, Clear(ClearType::All))?;
        }
        let mut frame = Buffer::empty(area);
        let caret = app.draw(&mut frame);
        let changes = self.shown.diff(&frame);
        if changes.is_empty() && bytes.is_empty() && caret == self.caret {
            return Ok(());
        }
        queue!(bytes, cursor::Hide)?;
        CrosstermBackend::new(&mut bytes).draw(changes.into_iter())?;
        queue!(bytes, cursor::MoveTo(caret.position.x, caret.position.y))?;
        if caret.is_visible {
            queue!(bytes, cursor::Show)?;
        }
        (self.shown, self.caret) = (frame, caret);
        let mut screen = io::stdout().lock();
        screen.write_all(&bytes)?;
        screen.flush()
    }

    pub fn copy(&self, text: &str) -> io::Result<()> {
        execute!(io::stdout(), CopyToClipboard::to_clipboard_from(text))
    }
}
