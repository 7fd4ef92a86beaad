//! Each option is described once; the parser, the set-up form and the help all read that.

use super::{Refusal, quoted};

/// The value that stands for `off` in [`Domain::NumberOrOff`].
pub(super) const OFF: u16 = 0;

#[derive(Debug, PartialEq, Eq)]
pub struct OptionSpec {
    pub name: &'static str,
    /// What the set-up form calls it.
    pub label: &'static str,
    pub help: &'static str,
    pub(super) domain: Domain,
}

#[derive(Debug, PartialEq, Eq)]
pub(super) enum Domain {
    Number(u16, u16),
    EvenNumber(u16, u16),
    NumberOrOff(u16, u16),
    /// A value is the index of its word.
    Words(&'static [&'static str]),
}

pub(super) const SWITCH: Domain = Domain::Words(&["on", "off"]);

pub(super) const REPEAT: OptionSpec = OptionSpec {
    name: "repeat",
    label: "Repetition",
    help: "The game ends when the same position arises this many times.",
    domain: Domain::NumberOrOff(2, 9),
};

pub(super) const QUIET: OptionSpec = OptionSpec {
    name: "quiet",
    label: "Quiet moves",
    help: "The game ends after this many moves in a row that take nothing.",
    domain: Domain::NumberOrOff(10, 999),
};

impl OptionSpec {
    /// Every value, in the order in which a form steps through them.
    pub fn values(&self) -> Vec<u16> {
        match self.domain {
            Domain::Number(least, most) => (least..=most).collect(),
            Domain::EvenNumber(least, most) => (least..=most).step_by(2).collect(),
            Domain::NumberOrOff(least, most) => (least..=most).chain([OFF]).collect(),
            Domain::Words(words) => (0..words.len() as u16).collect(),
        }
    }

    /// The values in words: `1 to 12`, `on or off`.
    pub fn allowed(&self) -> String {
        match self.domain {
            Domain::Number(least, most) => format!("{least} to {most}"),
            Domain::EvenNumber(least, most) => format!("an even number from {least} to {most}"),
            Domain::NumberOrOff(least, most) => format!("{least} to {most}, or off"),
            Domain::Words(words) => one_of(words),
        }
    }

    pub fn text(&self, value: u16) -> String {
        match self.domain {
            Domain::Words(words) => words[usize::from(value)].to_owned(),
            Domain::NumberOrOff(..) if value == OFF => "off".to_owned(),
            _ => value.to_string(),
        }
    }

    pub(super) fn read(&self, text: &str) -> Result<u16, Refusal> {
        let number_in = |least: u16, most: u16| {
            let number: u16 = text.parse().ok()?;
            (least..=most).contains(&number).then_some(number)
        };
        let value = match self.domain {
            Domain::Number(least, most) => number_in(least, most),
            Domain::EvenNumber(least, most) => number_in(least, most).filter(|even| even % 2 == 0),
            Domain::NumberOrOff(..) if text.eq_ignore_ascii_case("off") => Some(OFF),
            Domain::NumberOrOff(least, most) => number_in(least, most),
            Domain::Words(words) => words
                .iter()
                .position(|word| word.eq_ignore_ascii_case(text))
                .map(|index| index as u16),
        };
        value.ok_or_else(|| {
            let (name, allowed) = (self.name, self.allowed());
            Refusal::new(format!("{name} cannot be {}: use {allowed}", quoted(text)))
        })
    }
}

/// `a, b or c`.
pub(super) fn one_of(words: &[&str]) -> String {
    match words {
        [] => String::new(),
        [only] => (*only).to_owned(),
        [most @ .., last] => format!("{} or {last}", most.join(", ")),
    }
}
