//! What a person at the keyboard, or a player in a match, is called.

use std::fmt;
use std::str::FromStr;

use unicode_width::UnicodeWidthStr;

use crate::games::{Refusal, printable, quoted};

const MOST_COLUMNS: usize = 20;
/// Accents take no column, so the letters have a limit of their own.
const MOST_LETTERS: usize = 2 * MOST_COLUMNS;

/// Short, and safe to print.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Name(String);

impl Name {
    /// Empty text is no name.
    pub fn read(text: &str) -> Result<Option<Name>, Refusal> {
        (!text.trim().is_empty()).then(|| text.parse()).transpose()
    }

    /// As much of the start of `text` as makes a name.
    pub fn cut_from(text: &str) -> Option<Name> {
        let start = |letters| String::from_iter(text.chars().take(letters));
        (1..=MOST_LETTERS)
            .rev()
            .find_map(|letters| start(letters).parse().ok())
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl FromStr for Name {
    type Err = Refusal;

    fn from_str(text: &str) -> Result<Name, Refusal> {
        let text = text.trim();
        let fault = if text.chars().nth(MOST_LETTERS).is_some() || text.width() > MOST_COLUMNS {
            format!("is too long: the limit is {MOST_COLUMNS} letters")
        } else if printable(text) != text {
            "has a control character".to_owned()
        } else if text.width() == 0 {
            "is empty".to_owned()
        } else {
            return Ok(Name(text.to_owned()));
        };
        Err(Refusal::new(format!("the name {} {fault}", quoted(text))))
    }
}

impl fmt::Display for Name {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.pad(&self.0)
    }
}
