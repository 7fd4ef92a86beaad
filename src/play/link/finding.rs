//! A link among other text, as mail programs and chats leave it.

use super::envelope::{Envelope, SCHEME};
use super::{Flaw, Link, contents};

/// Of links that are equally long, no more are replayed to see which is the latest.
const MOST_REPLAYS: usize = 32;

/// The latest link of the first game in `text`. None if nothing there is meant as a link.
pub fn find(text: &str) -> Option<Result<Link, Flaw>> {
    let joined = text.replace("=20", "").replace(is_filler, "");
    let lower = joined.to_ascii_lowercase();
    let starts = Vec::from_iter(lower.match_indices(SCHEME).map(|(at, _)| at));
    let ends = starts.iter().copied().skip(1).chain([joined.len()]);
    let pieces = (starts.iter().zip(ends)).map(|(at, end)| &joined[at + SCHEME.len()..end]);
    let found = Vec::from_iter(pieces.map(Envelope::at_start_of));
    match found.iter().find(|each| each.open().is_ok()) {
        Some(&first) => Some(latest(first, &found)),
        None if is_meant_as_link(text) => {
            let likeliest = found.iter().max_by_key(|each| each.0.len())?;
            likeliest.open().err().map(Err)
        }
        None => None,
    }
}

/// What wrapping, quoting and escaping put into a long word.
fn is_filler(letter: char) -> bool {
    letter.is_whitespace() || matches!(letter, '>' | '=' | '\\' | '\u{ad}' | '\u{200b}')
}

/// In prose, and in our own messages, a space follows the colon.
fn is_meant_as_link(text: &str) -> bool {
    let lower = text.to_ascii_lowercase();
    let mut rests = lower.split(SCHEME).skip(1);
    rests.any(|rest| !rest.starts_with(' '))
}

/// A damaged reply is refused, so that the older link that it quotes cannot pass for it.
fn latest(first: Envelope, found: &[Envelope]) -> Result<Link, Flaw> {
    let of_its_game = || found.iter().filter(|each| each.game() == first.game());
    let length = of_its_game().map(|each| each.length()).max().flatten();
    let longest = of_its_game().filter(|each| each.length() == length);
    let longest = Vec::from_iter(longest.take(MOST_REPLAYS));
    // A preview or a subject line may repeat the beginning of a link that is whole elsewhere.
    let is_echo = |it: &Envelope| {
        let mut whole = longest.iter().filter(|each| each.open().is_ok());
        it.open() == Err(Flaw::Cut) && whole.any(|each| each.0.starts_with(it.0))
    };
    let mut links = Vec::new();
    for each in longest.iter().filter(|each| !is_echo(each)) {
        links.push(contents::read(&each.open()?).ok_or(Flaw::NoGame)?);
    }
    let progress = |link: &Link| (link.ply(), link.declared.is_some());
    links.into_iter().max_by_key(progress).ok_or(Flaw::NoGame)
}
