//! The UCI protocol: its messages, a client for other programs, and our own server.

mod client;
mod command;
mod lines;
mod log;
mod messages;
mod process;
mod program;
mod server;
mod state;

use std::path::PathBuf;
use std::time::Duration;

pub use client::{Client, Fault};
pub use command::split_words;
pub use lines::{LONGEST_LINE, Line, read_line};
pub use process::end_all_programs;
pub use server::serve;
pub use state::state_json;

use crate::games::Refusal;

/// How other programs are run.
#[derive(Clone, Debug)]
pub struct Launch {
    /// Their time for a move.
    pub time: Duration,
    /// How much later than that a move may come.
    pub grace: Duration,
    /// Records all that is said to them and by them.
    pub log: Option<PathBuf>,
}

impl Launch {
    /// Refuses a log that cannot be written, before a program is blamed for it.
    pub fn check(&self) -> Result<(), Refusal> {
        log::Log::open(self.log.as_deref()).map(drop)
    }
}

impl Default for Launch {
    fn default() -> Self {
        Self {
            time: Duration::from_secs(1),
            grace: Duration::from_secs(5),
            log: None,
        }
    }
}
