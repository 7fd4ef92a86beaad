//! What `setoption` sets, beside the rules.

use std::ops::RangeInclusive;

use crate::engine::Request;
use crate::games::{Refusal, Rules, quoted};

const THREADS: RangeInclusive<usize> = 1..=256;
const HASH_MEGABYTES: RangeInclusive<usize> = 1..=4096;
const LINES: RangeInclusive<usize> = 1..=500;

#[derive(Clone, Copy)]
pub struct Options {
    pub threads: usize,
    pub hash_megabytes: usize,
    pub lines: usize,
    /// Whether `bestmove` names the reply to ponder on.
    pub ponder: bool,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            threads: 1,
            hash_megabytes: (Request::USUAL_TABLE_BYTES >> 20) as usize,
            lines: 1,
            ponder: false,
        }
    }
}

impl Options {
    fn spins(&mut self) -> [(&'static str, RangeInclusive<usize>, &mut usize); 3] {
        [
            ("Threads", THREADS, &mut self.threads),
            ("Hash", HASH_MEGABYTES, &mut self.hash_megabytes),
            ("MultiPV", LINES, &mut self.lines),
        ]
    }

    /// The `option` lines that answer `uci`.
    pub fn declarations(rules: &Rules) -> String {
        let mut lines = format!("option name Rules type string default {rules}\n");
        for (name, range, usual) in Options::default().spins() {
            let (least, most) = range.into_inner();
            lines +=
                &format!("option name {name} type spin default {usual} min {least} max {most}\n");
        }
        lines + "option name Ponder type check default false"
    }

    pub fn set(&mut self, name: &str, value: &str) -> Result<(), Refusal> {
        let refuse = |name: &str, allowed: &str| {
            Refusal::new(format!("{name} cannot be {}: use {allowed}", quoted(value)))
        };
        if name.eq_ignore_ascii_case("Ponder") {
            let ponder = value.to_ascii_lowercase().parse();
            self.ponder = ponder.map_err(|_| refuse("Ponder", "true or false"))?;
            return Ok(());
        }
        let mut spins = self.spins().into_iter();
        let Some((name, range, held)) = spins.find(|spin| spin.0.eq_ignore_ascii_case(name)) else {
            return Err(Refusal::new(format!(
                "unknown option {}: use Rules, Threads, Hash, MultiPV or Ponder",
                quoted(name)
            )));
        };
        let number = value.parse().ok().filter(|number| range.contains(number));
        let allowed = format!("{} to {}", range.start(), range.end());
        *held = number.ok_or_else(|| refuse(name, &allowed))?;
        Ok(())
    }
}
