//! OGN, the game files of Aualé: tags and moves as in chess's PGN, for Abapa alone.

mod read;
mod tokens;
mod write;

pub(super) use read::parse_each;
pub use write::text;

use crate::games::{Outcome, Refusal, Rules, Side};
use crate::play::Declared;

const FEN: &str = "FEN";
const RESULT: &str = "Result";
const TERMINATION: &str = "Termination";
const VARIANT: &str = "Variant";
/// Our own tag, for draw rules other than Abapa's usual ones.
const RULES: &str = "Rules";
/// Our own tag, for a comment before the first move, which Aualé cannot read in its place.
const PROLOGUE: &str = "Prologue";

const MOST_TAGS: usize = 1000;

fn check_tag_count(tags: usize) -> Result<(), Refusal> {
    if tags > MOST_TAGS {
        return Err(Refusal::new(format!(
            "it has too many tags: the limit for an OGN game is {MOST_TAGS}"
        )));
    }
    Ok(())
}

fn abapa() -> Rules {
    "abapa".parse().expect("abapa is a preset")
}

fn check_abapa(rules: &Rules) -> Result<(), Refusal> {
    if rules.without_draws() != abapa().without_draws() {
        return Err(Refusal::new(format!(
            "OGN holds only abapa, with any repeat and quiet, and this game is {rules}"
        )));
    }
    Ok(())
}

fn tag<'a>(tags: &'a [(String, String)], wanted: &str) -> Option<&'a str> {
    let found = tags
        .iter()
        .find(|(name, _)| name.eq_ignore_ascii_case(wanted));
    found.map(|(_, value)| value.trim())
}

/// Reads the seeds of `25-23` or the points of `1-0`. None where no result is given.
fn outcome_of(result: &str) -> Option<Outcome> {
    let (south, north) = result.split_once('-')?;
    match [south.trim(), north.trim()] {
        ["1/2", "1/2"] | ["½", "½"] | ["0.5", "0.5"] => Some(Outcome::Draw),
        ["0", "0"] => None,
        [south, north] => Some(Outcome::by_count([
            south.parse().ok()?,
            north.parse().ok()?,
        ])),
    }
}

/// How a game came to an outcome that its moves do not show, by its Termination tag.
fn declared(outcome: Outcome, termination: &str) -> Declared {
    let mentions = |word: &str| termination.to_lowercase().contains(word);
    let loser = Side::BOTH
        .into_iter()
        .find(|side| outcome == Outcome::Win(side.other()));
    match loser {
        Some(side) if mentions("resign") && !mentions("forfeit") => Declared::Resigned(side),
        Some(side)
            if ["forfeit", "time", "abandon", "infraction"]
                .into_iter()
                .any(mentions) =>
        {
            let cause = termination.strip_prefix("forfeit: ").unwrap_or(termination);
            Declared::Forfeit {
                side,
                cause: cause.to_owned(),
            }
        }
        _ => Declared::Agreed(outcome),
    }
}
