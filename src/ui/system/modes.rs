//! The terminal's modes, which are left as they were found however the program ends.

use std::io;
use std::sync::atomic::{AtomicBool, Ordering};

use ratatui::crossterm::event::{
    DisableBracketedPaste, DisableMouseCapture, EnableBracketedPaste, EnableMouseCapture,
};
use ratatui::crossterm::style::{Attribute, SetAttribute};
use ratatui::crossterm::terminal::{self, EnterAlternateScreen, LeaveAlternateScreen};
use ratatui::crossterm::{cursor, execute};

static ENTERED: AtomicBool = AtomicBool::new(false);

/// The full screen, until this is dropped.
pub struct Modes {
    mouse: bool,
}

impl Modes {
    pub fn enter() -> io::Result<Modes> {
        terminal::enable_raw_mode()?;
        ENTERED.store(true, Ordering::SeqCst);
        let modes = Modes { mouse: false };
        execute!(io::stdout(), EnterAlternateScreen, cursor::Hide)?;
        // Old Windows consoles have no paste mode, and play as well without.
        let _ = execute!(io::stdout(), EnableBracketedPaste);
        Ok(modes)
    }

    pub fn capture_mouse(&mut self, wanted: bool) -> io::Result<()> {
        match (std::mem::replace(&mut self.mouse, wanted), wanted) {
            (false, true) => execute!(io::stdout(), EnableMouseCapture),
            (true, false) => execute!(io::stdout(), DisableMouseCapture),
            _ => Ok(()),
        }
    }
}

impl Drop for Modes {
    fn drop(&mut self) {
        restore();
    }
}

/// Each step is tried whatever became of the last, as the terminal may be gone.
pub(super) fn restore() {
    if ENTERED.swap(false, Ordering::SeqCst) {
        let _ = execute!(io::stdout(), DisableMouseCapture);
        let _ = execute!(io::stdout(), DisableBracketedPaste);
        let reset = SetAttribute(Attribute::Reset);
        let _ = execute!(io::stdout(), reset, LeaveAlternateScreen, cursor::Show);
        let _ = terminal::disable_raw_mode();
    }
}
