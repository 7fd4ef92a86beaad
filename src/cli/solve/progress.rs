//! Follows a solver on standard error, and stops it at its limit.

use std::io::{self, IsTerminal, Write};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use indicatif::{HumanCount, ProgressBar, ProgressStyle};

use crate::solver::{Bounds, MemoryAdvice, Progress, Stage, Watch};
use crate::text::{paragraph, t};

const TICK: Duration = Duration::from_millis(200);
/// Without a terminal, progress is a line whenever a bound changes, and otherwise this often.
const LOG_PERIOD: Duration = Duration::from_secs(10);

/// Runs `solve`, and raises `stop` once the `limit` has passed.
pub fn follow<T>(
    watch: &Watch,
    limit: Option<Duration>,
    stop: &AtomicBool,
    solve: impl FnOnce() -> T,
) -> T {
    thread::scope(|scope| {
        let (running, finished) = mpsc::channel::<()>();
        scope.spawn(move || show(watch, limit.unwrap_or(Duration::MAX), stop, &finished));
        let result = solve();
        drop(running);
        result
    })
}

/// A line for the user, who may have closed standard error.
pub fn tell(words: &str) {
    let _ = writeln!(io::stderr(), "{words}");
}

/// With its thousands parted.
pub fn grouped(count: u64) -> String {
    HumanCount(count)
        .to_string()
        .replace(',', &t!("solve-thousands-separator"))
}

/// Whether they meet, and each with its sign.
pub fn ends(Bounds { lower, upper }: Bounds) -> (bool, String, String) {
    let signed = |margin: i32| match margin {
        0 => margin.to_string(),
        _ => format!("{margin:+}"),
    };
    (lower == upper, signed(lower), signed(upper))
}

pub fn stage_name(stage: Stage) -> String {
    match stage {
        Stage::Starting => t!("solve-stage-starting"),
        Stage::EndgameTable { seeds } => t!("solve-stage-table", seeds),
        Stage::Testing { margin, pit } => {
            let margin = format!("{margin:+}");
            match pit {
                Some(pit) => t!("solve-stage-testing-pit", margin, pit = pit + 1),
                None => t!("solve-stage-testing", margin),
            }
        }
        Stage::Line { number } => t!("solve-stage-line", number),
        Stage::Layer {
            percent,
            drops,
            stones,
        } => t!("solve-stage-layer", percent, drops, stones),
    }
}

fn advice_text(advice: MemoryAdvice) -> String {
    let (megabytes, seeds) = (advice.megabytes, advice.suitable_seeds);
    let remedy = match advice.usable_megabytes {
        Some(usable) => t!("solve-more-memory-lacking", megabytes, seeds, usable),
        None => t!("solve-more-memory", megabytes, seeds),
    };
    paragraph([t!("solve-small-table", seeds = advice.seeds), remedy])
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
            bar.suspend(|| tell(&advice_text(advice)));
            has_advised = true;
        }
        if !is_running {
            return bar.finish_and_clear();
        }
        let (seconds, nodes) = (began.elapsed().as_secs(), grouped(watch.nodes()));
        let stage = stage_name(stage);
        let line = match margin.map(ends) {
            Some((exact, lower, upper)) => t!(
                "solve-progress-margin",
                seconds,
                nodes,
                exact,
                lower,
                upper,
                stage
            ),
            None => t!("solve-progress", seconds, nodes, stage),
        };
        if redraws {
            bar.set_message(line);
        } else if seconds > 0 && (logged.1 != margin || logged.0.elapsed() >= LOG_PERIOD) {
            tell(&line);
            logged = (Instant::now(), margin);
        }
    }
}
