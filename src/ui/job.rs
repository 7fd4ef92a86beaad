//! Work on a thread of its own, so that the screen never waits.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver};

/// Makes the event loop look at its jobs.
pub type Waker = Arc<dyn Fn() + Send + Sync>;

/// Searches recurse deeply on large boards.
const STACK_BYTES: usize = 16 << 20;

/// Dropping a job asks it to stop, and does not wait.
pub struct Job<Update> {
    stop: Arc<AtomicBool>,
    updates: Receiver<Update>,
}

impl<Update: Send + 'static> Job<Update> {
    /// `work` gets the flag that asks it to stop, and a way to send updates.
    pub fn start(
        waker: &Waker,
        work: impl FnOnce(&AtomicBool, &dyn Fn(Update)) + Send + 'static,
    ) -> Self {
        let (sender, updates) = mpsc::channel();
        let stop = Arc::new(AtomicBool::new(false));
        let (waker, flag) = (waker.clone(), stop.clone());
        let send = move |update| {
            if sender.send(update).is_ok() {
                waker();
            }
        };
        let thread = std::thread::Builder::new().stack_size(STACK_BYTES);
        thread
            .spawn(move || work(&flag, &send))
            .expect("the system can start a thread");
        Job { stop, updates }
    }

    /// What has been sent since the last call.
    pub fn updates(&self) -> impl Iterator<Item = Update> {
        self.updates.try_iter()
    }
}

impl<Update> Job<Update> {
    pub fn hurry(&self) {
        self.stop.store(true, Ordering::Relaxed);
    }
}

impl<Update> Drop for Job<Update> {
    fn drop(&mut self) {
        self.hurry();
    }
}
