//! Each game's rules in plain words, as they apply to the options in use.

mod fangqi;
mod kalah;
mod oware;
#[cfg(test)]
mod tests;

use crate::games::{Kind, Rules};

/// A heading and its paragraph.
type Page = (&'static str, String);

/// The rules from the aim to how moves are typed. What an option switches off is left out.
pub fn pages(rules: &Rules) -> Vec<Page> {
    match rules.kind() {
        Kind::Kalah => kalah::pages(rules),
        Kind::Oware => oware::pages(rules),
        Kind::Fangqi => fangqi::pages(rules),
    }
}

/// When play that goes nowhere is stopped, as a clause. None if it never is.
fn stalling(rules: &Rules, moves: &str) -> Option<String> {
    let limits = rules.draw_rules();
    let repeat = limits.repeat.map(|count| match count {
        2 => "when a position comes up a second time".to_owned(),
        _ => format!("when the same position has come up {count} times"),
    });
    let quiet = (limits.quiet).map(|count| format!("after {count} {moves} in a row take nothing"));
    let clauses: Vec<String> = [repeat, quiet].into_iter().flatten().collect();
    (!clauses.is_empty()).then(|| clauses.join(", or "))
}
