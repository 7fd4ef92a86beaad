//! A table that a thread fills while a game goes on.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::thread::JoinHandle;

use super::Endgames;
use crate::machine::workers;

pub struct Background {
    pub endgames: Arc<Endgames>,
    stop: Arc<AtomicBool>,
    /// The most seeds that it has been asked for.
    wanted: usize,
    builders: Vec<JoinHandle<()>>,
}

impl Background {
    pub fn new(capacity: usize) -> Option<Background> {
        Some(Background {
            endgames: Arc::new(Endgames::new(capacity).ok()?),
            stop: Arc::default(),
            wanted: 0,
            builders: Vec::new(),
        })
    }

    /// Returns at once. If no thread can be had, the table stays as it is.
    pub fn grow_to(&mut self, seeds: usize) {
        if seeds <= self.wanted {
            return;
        }
        self.wanted = seeds;
        let (endgames, stop) = (self.endgames.clone(), self.stop.clone());
        let build = move || _ = endgames.grow_to(seeds, &|| !stop.load(Relaxed));
        let thread = workers::builder(workers::STACK_BYTES);
        self.builders
            .extend(thread.and_then(|it| it.spawn(build).ok()));
    }
}

impl Drop for Background {
    fn drop(&mut self) {
        self.stop.store(true, Relaxed);
        for builder in self.builders.drain(..) {
            let _ = builder.join();
        }
    }
}
