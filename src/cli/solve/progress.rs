//! Follows a solver on standard error, and stops it at its limit.

use std::io::{self, IsTerminal, Write};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use indicatif::{HumanCount, ProgressBar, ProgressStyle};

use crate::solver::{Bounds, Progress, Watch};

const TICK: Duration = Duration::from_millis(200);
/// Without a terminal, progress is a line whenever a bound changes, and otherwise this often.
const LOG_PERIOD: Duration = Duration::from_secs(10);

/// Runs `solve`, and raises `stop` once the `limit` has passed.
pub fn follow<T>(
    watch: &Watch,
    limit: Option<Duration>,
    stop: &AtomicBool,
    solve: impl FnOnce() -> T,
) -> io::Result<T> {
    thread::scope(|scope| {
        let (running, finished) = mpsc::channel::<()>();
        let follower = thread::Builder::new().spawn_scoped(scope, move || {
            show(watch, limit.unwrap_or(Duration::MAX), stop, &finished);
        });
        // Without a thread for it, there is only no progress to see, unless there is a limit.
        if limit.is_some() {
            follower?;
        }
        let result = solve();
        drop(running);
        Ok(result)
    })
}

/// A line for the user, who may have closed standard error.
pub fn tell(words: &str) {
    let _ = writeln!(io::stderr(), "{words}");
}

pub fn range(Bounds { lower, upper }: Bounds) -> String {
    match lower == upper {
        true => format!("exactly {lower:+}"),
        false => format!("between {lower:+} and {upper:+}"),
    }
}

/// Until the sender of `finished` is dropped.
fn show(watch: &Watch, limit: Duration, stop: &AtomicBool, finished: &mpsc::Receiver<()>) {
    let bar = ProgressBar::new_spinner()
        .with_style(ProgressStyle::with_template("{wide_msg}").expect("the template is valid"));
    let (began, redraws) = (
        Instant::now(),
        io::stderr().is_terminal() && !bar.is_hidden(),
    );
    let (mut logged, mut has_advised) = ((began, None), false);
    let pause = || {
        limit
            .checked_sub(began.elapsed())
            .map_or(TICK, |left| left.min(TICK))
    };
    loop {
        stop.fetch_or(began.elapsed() >= limit, Ordering::Relaxed);
        let is_running = finished.recv_timeout(pause()) == Err(RecvTimeoutError::Timeout);
        let Progress {
            stage,
            margin,
            advice,
            ..
        } = watch.progress();
        if let Some(advice) = advice.filter(|_| !has_advised) {
            bar.suspend(|| tell(&advice));
            has_advised = true;
        }
        if !is_running {
            return bar.finish_and_clear();
        }
        let bounds = margin.map_or(String::new(), |bounds| {
            format!("margin {}, ", range(bounds))
        });
        let (seconds, nodes) = (began.elapsed().as_secs(), HumanCount(watch.nodes()));
        let line = format!("{seconds} s, {nodes} nodes: {bounds}{stage}");
        if redraws {
            bar.set_message(line);
        } else if seconds > 0 && (logged.1 != margin || logged.0.elapsed() >= LOG_PERIOD) {
            tell(&line);
            logged = (Instant::now(), margin);
        }
    }
}
