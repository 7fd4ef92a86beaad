//! A time control, and the time that each side has left under it.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;
use std::time::Duration;

use crate::games::{Refusal, Side, quoted};

const MINUTE: Duration = Duration::from_secs(60);
const SECOND: Duration = Duration::from_secs(1);
const TENTH: Duration = Duration::from_millis(100);
const STARTS: RangeInclusive<Duration> = TENTH..=Duration::from_secs(600 * 60);
const LONGEST_INCREMENT: Duration = Duration::from_secs(600);
/// Under this, a clock shows tenths.
const LOW: Duration = Duration::from_secs(10);

/// The time that each side starts with, and what each of its moves adds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TimeControl {
    pub start: Duration,
    pub increment: Duration,
}

impl FromStr for TimeControl {
    type Err = Refusal;

    fn from_str(text: &str) -> Result<TimeControl, Refusal> {
        let refusal = |why| Refusal::new(format!("{} is not a clock: {why}", quoted(text)));
        let lower = text.to_ascii_lowercase();
        let (start, increment) = lower.split_once('+').unwrap_or((&lower, "0"));
        let (Some(start), Some(increment)) = (span(start, MINUTE), span(increment, SECOND)) else {
            return Err(refusal(
                "give minutes a side plus seconds a move, as in 5+3, or seconds, as in 10s+0.1",
            ));
        };
        if !STARTS.contains(&start) {
            return Err(refusal("a side has from 0.1 seconds to 600 minutes"));
        }
        if increment > LONGEST_INCREMENT {
            return Err(refusal("a move adds at most 600 seconds"));
        }
        Ok(TimeControl { start, increment })
    }
}

/// A plain decimal number of `usual_unit`, or of `s` or `m`, to the nearest millisecond.
fn span(text: &str, usual_unit: Duration) -> Option<Duration> {
    let text = text.trim();
    let (number, unit) = match (text.strip_suffix('s'), text.strip_suffix('m')) {
        (Some(number), _) => (number, SECOND),
        (_, Some(number)) => (number, MINUTE),
        _ => (text, usual_unit),
    };
    let is_plain = number.chars().all(|it| it.is_ascii_digit() || it == '.');
    let count: f64 = number.parse().ok().filter(|_| is_plain)?;
    let millis = (count * unit.as_millis() as f64).round();
    Some(Duration::from_millis(millis as u64))
}

fn seconds(time: Duration) -> f64 {
    time.as_millis() as f64 / 1000.0
}

impl fmt::Display for TimeControl {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let increment = seconds(self.increment);
        match self.start.as_millis() % MINUTE.as_millis() {
            0 => write!(formatter, "{}+{increment}", self.start.as_secs() / 60),
            _ => write!(formatter, "{}s+{increment}", seconds(self.start)),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Clocks {
    pub control: TimeControl,
    pub left: [Duration; 2],
}

impl Clocks {
    pub fn new(control: TimeControl) -> Clocks {
        Clocks {
            control,
            left: [control.start; 2],
        }
    }

    pub fn charge(&mut self, side: Side, time: Duration) {
        let left = &mut self.left[side.index()];
        *left = left.saturating_sub(time);
    }

    pub fn add_increment(&mut self, side: Side) {
        let left = &mut self.left[side.index()];
        *left = left.saturating_add(self.control.increment);
    }
}

/// A time as a clock shows it: `4:58`, or `0:09.3`. It is rounded up, so that only a clock that
/// has run out shows nought.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Reading(pub Duration);

impl Reading {
    pub fn is_low(self) -> bool {
        self.0 <= LOW - TENTH
    }

    /// How long a running clock goes on showing this.
    pub fn lasts(self) -> Duration {
        let step = if self.0 <= LOW { TENTH } else { SECOND }.as_nanos();
        Duration::from_nanos((self.0.as_nanos().saturating_sub(1) % step + 1) as u64)
    }
}

impl fmt::Display for Reading {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let tenths = self.0.as_nanos().div_ceil(TENTH.as_nanos());
        let seconds = tenths.div_ceil(10);
        match self.is_low() {
            true => write!(formatter, "0:{:02}.{}", tenths / 10, tenths % 10),
            false => write!(formatter, "{}:{:02}", seconds / 60, seconds % 60),
        }
    }
}
