//! Being stopped by Ctrl+Z, and for how long, so that no clock is charged for it.

use std::io;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, Instant};

/// Their sum, under a lock that is held throughout each: whoever wakes first waits for it.
#[derive(Clone, Default)]
pub struct Suspensions(Arc<Mutex<Duration>>);

impl Suspensions {
    /// From now on they are timed. `wake` is called after each.
    #[cfg(unix)]
    pub fn watch(wake: impl Fn() + Send + 'static) -> io::Result<Suspensions> {
        let mut signals = signal_hook::iterator::Signals::new([libc::SIGTSTP])?;
        let suspensions = Suspensions::default();
        let total = suspensions.0.clone();
        std::thread::Builder::new().spawn(move || {
            for signal in signals.forever() {
                let mut total = total.lock().unwrap_or_else(PoisonError::into_inner);
                let began = Instant::now();
                unhandled(|| drop(signal_hook::low_level::raise(signal)));
                *total += began.elapsed();
                wake();
            }
        })?;
        Ok(suspensions)
    }

    #[cfg(not(unix))]
    pub fn watch(_: impl Fn() + Send + 'static) -> io::Result<Suspensions> {
        Ok(Suspensions::default())
    }

    /// The time, and how long the process has been suspended up to it.
    pub fn now(&self) -> (Instant, Duration) {
        let total = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        (Instant::now(), *total)
    }
}

/// Lets the SIGTSTP that `send` sends stop us. With no shell to return to, we run on.
#[cfg(unix)]
pub fn unhandled(send: impl FnOnce()) {
    // SAFETY: both actions are valid, and the one put back is the one that was read.
    // No safe crate can lift a handler for a moment; SIGSTOP would freeze a job with no shell.
    unsafe {
        let mut usual: libc::sigaction = std::mem::zeroed();
        let mut ours: libc::sigaction = std::mem::zeroed();
        usual.sa_sigaction = libc::SIG_DFL;
        libc::sigaction(libc::SIGTSTP, &usual, &mut ours);
        send();
        libc::sigaction(libc::SIGTSTP, &ours, std::ptr::null_mut());
    }
}
