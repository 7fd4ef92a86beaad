//! Signals, job control, and a terminal that goes away without a signal.

use std::io;
use std::sync::mpsc::Sender;
use std::thread;
use std::time::Duration;

use rustix::event::{PollFd, PollFlags, poll};
use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGXFSZ};
use signal_hook::iterator::Signals;

use super::{HANG_UP, Message};
use crate::store::Store;

/// How long the event loop has to end by itself. It cannot if a write to the terminal blocks.
const GRACE: Duration = Duration::from_millis(700);

pub fn watch(messages: &Sender<Message>, store: &Store) -> io::Result<()> {
    let mut signals = Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGCONT, SIGXFSZ])?;
    let (sender, kept) = (messages.clone(), store.clone());
    thread::spawn(move || {
        for signal in signals.forever() {
            let _ = match signal {
                SIGTSTP => sender.send(Message::Suspend),
                SIGCONT => sender.send(Message::Resumed),
                // Caught, a file size limit is a failed write like any other.
                SIGXFSZ => Ok(()),
                _ => end(&sender, &kept, signal as u8),
            };
        }
    });
    // crossterm's reader spins for ever on a dead terminal, so the hang-up is watched apart.
    let (sender, kept) = (messages.clone(), store.clone());
    thread::spawn(move || {
        let input = io::stdin();
        let mut watched = [PollFd::new(&input, PollFlags::empty())];
        while poll(&mut watched, None) == Err(rustix::io::Errno::INTR) {}
        if watched[0]
            .revents()
            .intersects(PollFlags::HUP | PollFlags::ERR)
        {
            end(&sender, &kept, HANG_UP);
        }
    });
    Ok(())
}

fn end(messages: &Sender<Message>, store: &Store, signal: u8) -> ! {
    let _ = messages.send(Message::End(signal));
    thread::sleep(GRACE);
    let _ = ratatui::crossterm::terminal::disable_raw_mode();
    crate::uci::end_all_programs();
    store.flush();
    std::process::exit(128 + i32::from(signal));
}

/// Stops this job as Ctrl+Z would. With no shell to return to, the system lets it run on.
pub fn stop_until_resumed() {
    // SAFETY: both actions are valid, and the one put back is the one that was read.
    // No safe crate can lift a handler for a moment; SIGSTOP would freeze a job with no shell.
    unsafe {
        let mut usual: libc::sigaction = std::mem::zeroed();
        let mut ours: libc::sigaction = std::mem::zeroed();
        usual.sa_sigaction = libc::SIG_DFL;
        libc::sigaction(SIGTSTP, &usual, &mut ours);
        libc::kill(0, SIGTSTP);
        libc::sigaction(SIGTSTP, &ours, std::ptr::null_mut());
    }
}
