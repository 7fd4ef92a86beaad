//! The UCI protocol: its messages, a client for other programs, and our own server.

use std::path::PathBuf;
use std::time::Duration;

/// How other programs are run.
#[derive(Clone, Debug)]
pub struct Launch {
    /// Their time for a move.
    pub time: Duration,
    /// Records all that is said to them and by them.
    pub log: Option<PathBuf>,
}

impl Default for Launch {
    fn default() -> Self {
        Self {
            time: Duration::from_secs(1),
            log: None,
        }
    }
}
