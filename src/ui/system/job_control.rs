//! Suspending, coming back, and a change of size.

use std::io;
use std::sync::mpsc::Sender;

use ratatui::crossterm::event::Event;
use signal_hook::consts::{SIGCONT, SIGTSTP, SIGWINCH};
use signal_hook::iterator::Signals;

use super::Message;

pub fn watch_job_control(messages: Sender<Message>) -> io::Result<()> {
    let mut signals = Signals::new([SIGTSTP, SIGCONT, SIGWINCH])?;
    std::thread::Builder::new().spawn(move || {
        for signal in signals.forever() {
            let _ = messages.send(match signal {
                SIGTSTP => Message::Suspend,
                SIGCONT => Message::Resumed,
                // Each frame asks for the size.
                _ => Message::Input(Event::Resize(0, 0)),
            });
        }
    })?;
    Ok(())
}

/// Stops this whole job, as Ctrl+Z would.
pub fn stop_until_resumed() {
    // SAFETY: it takes no pointer, and the group is our own.
    crate::suspension::unhandled(|| _ = unsafe { libc::kill(0, SIGTSTP) });
}
