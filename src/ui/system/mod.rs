//! The real terminal and the operating system: all that a test of the screens does without.

mod modes;
mod output;
#[cfg(unix)]
mod signals;

use std::io::{self, IsTerminal};
use std::sync::mpsc::Sender;

use ratatui::crossterm::event::{self, Event};

pub use modes::Modes;
pub use output::Output;

use crate::games::Refusal;
use crate::store::Store;

/// The number of SIGHUP, which also stands for a terminal that went away without one.
pub const HANG_UP: u8 = 1;

/// All that the event loop waits for.
pub enum Message {
    Input(Event),
    /// A job or the store has news.
    Wake,
    /// End as this signal asks.
    End(u8),
    Suspend,
    /// The process runs again, on a terminal in any state.
    Resumed,
}

/// Says why there can be no full screen here, before anything is sent.
pub fn check_terminal() -> Result<(), Refusal> {
    let cause = if !io::stdin().is_terminal() {
        "standard input is not a terminal"
    } else if !io::stdout().is_terminal() {
        "standard output is not a terminal"
    } else if std::env::var_os("TERM").is_some_and(|term| term == "dumb") {
        "this terminal cannot draw (TERM=dumb)"
    } else {
        return Ok(());
    };
    Err(Refusal::new(format!(
        "no full screen is possible, as {cause}: add --plain for line mode"
    )))
}

/// Starts the threads that watch for signals and for a terminal that is gone.
#[cfg(unix)]
pub use signals::{stop_until_resumed, watch};

#[cfg(not(unix))]
pub fn watch(_: &Sender<Message>, _: &Store) -> io::Result<()> {
    Ok(())
}

#[cfg(not(unix))]
pub fn stop_until_resumed() {}

pub fn read_input(messages: Sender<Message>) {
    std::thread::spawn(move || {
        while let Ok(event) = event::read() {
            if messages.send(Message::Input(event)).is_err() {
                return;
            }
        }
        let _ = messages.send(Message::End(HANG_UP));
    });
}

/// Makes a panic on any thread restore the terminal and end the process.
pub fn guard_against_panics(store: Store) {
    let report = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        // Held to the end, so that the event loop draws no more.
        let _screen = io::stdout().lock();
        modes::restore();
        report(panic);
        crate::uci::end_all_programs();
        store.flush();
        std::process::exit(1);
    }));
}
