//! OGN into games.

use jiff::civil::Date;
use jiff::tz::TimeZone;

use super::tokens::{Token, Tokens};
use super::{
    FEN, PROLOGUE, RESULT, RULES, TERMINATION, VARIANT, abapa, check_abapa, check_tag_count,
    declared, outcome_of, tag,
};
use crate::games::{AnyGame, MOST_MOVES, Outcome, Reason, Refusal, Rules, quoted};
use crate::play::{Player, Session};
use crate::store::save::too_many_moves;

/// The next game repeats one of so many first tags. Looking no further keeps reading linear.
const LEADING_TAGS: usize = 16;

/// One game as the file has it.
#[derive(Default)]
struct RawGame<'a> {
    tags: Vec<(String, String)>,
    moves: Vec<&'a str>,
    comments: Vec<(usize, String)>,
    result: Option<&'a str>,
}

/// Hands on each game of a file.
pub fn parse_each(
    text: &str,
    mut found: impl FnMut(Result<Session, Refusal>) -> Result<(), Refusal>,
) -> Result<(), Refusal> {
    let (mut tokens, mut raw) = (Tokens::new(text), RawGame::default());
    while let Some(token) = tokens.next()? {
        if raw.ends_before(&token) {
            found(std::mem::take(&mut raw).replay())?;
        }
        if let Err(cause) = raw.add(token) {
            return found(Err(cause));
        }
    }
    if raw.tags.is_empty() && raw.moves.is_empty() {
        return Ok(());
    }
    found(raw.replay())
}

impl<'a> RawGame<'a> {
    /// Aualé ends an unfinished game with no mark, and one without moves at its last tag.
    fn ends_before(&self, token: &Token) -> bool {
        match token {
            Token::Tag(name, _) => {
                let mut leading = self.tags.iter().take(LEADING_TAGS);
                let is_repeated = leading.any(|(earlier, _)| earlier == name);
                self.result.is_some() || !self.moves.is_empty() || is_repeated
            }
            Token::Move(_) => self.result.is_some(),
            Token::Comment(_) | Token::Result(_) => false,
        }
    }

    fn add(&mut self, token: Token<'a>) -> Result<(), Refusal> {
        match token {
            Token::Tag(name, value) if name == PROLOGUE => self.comment(value),
            Token::Tag(name, value) => self.tags.push((name, value)),
            Token::Move(_) if self.moves.len() == MOST_MOVES => return Err(too_many_moves()),
            Token::Move(letter) => self.moves.push(letter),
            Token::Comment(text) => self.comment(text),
            Token::Result(result) => self.result = Some(result),
        }
        check_tag_count(self.tags.len())
    }

    fn comment(&mut self, text: String) {
        match self.comments.last_mut() {
            _ if text.is_empty() => {}
            Some((ply, earlier)) if *ply == self.moves.len() => earlier.extend([" ", &text]),
            _ => self.comments.push((self.moves.len(), text)),
        }
    }

    fn replay(mut self) -> Result<Session, Refusal> {
        let game = self.play(self.rules()?)?;
        let outcome = self.outcome()?;
        let mut session = Session::new(game, [Player::Human, Player::Human], None);
        if let Some(outcome) = outcome.filter(|&outcome| session.outcome() != Some(outcome)) {
            let termination = tag(&self.tags, TERMINATION).unwrap_or_default();
            session.details.declared = Some(declared(outcome, termination));
        }
        let date = tag(&self.tags, "Date").and_then(|date| Date::strptime("%Y.%m.%d", date).ok());
        if let Some(date) = date.and_then(|date| date.to_zoned(TimeZone::UTC).ok()) {
            session.details.begun = date.timestamp();
        }
        session.details.tags = self.tags;
        session.details.comments = self.comments;
        Ok(session)
    }

    fn rules(&self) -> Result<Rules, Refusal> {
        let variant = tag(&self.tags, VARIANT).unwrap_or_default();
        let lower = variant.to_lowercase();
        if !(lower.contains("abapa") || ["", "?", "oware", "standard"].contains(&lower.as_str())) {
            let variant = quoted(variant);
            return Err(Refusal::new(format!(
                "its variant is {variant}, and only 'Oware Abapa' can be read"
            )));
        }
        // Others may use a tag of this name for words of their own.
        let stated = tag(&self.tags, RULES).and_then(|rules| rules.parse().ok());
        let rules = stated.unwrap_or_else(abapa);
        check_abapa(&rules).map(|()| rules)
    }

    /// People at a real board often play on past a repetition.
    fn play(&self, rules: Rules) -> Result<AnyGame, Refusal> {
        let start = tag(&self.tags, FEN).filter(|start| !["", "?"].contains(start));
        let mut game = AnyGame::open(rules.clone(), start)?;
        match (game.play_all(&self.moves), game.ending()) {
            (Err(_), Some(ending)) if ending.reason == Reason::Repetition => {
                self.play(rules.with("repeat", "off")?)
            }
            (played, _) => played.map(|()| game),
        }
    }

    /// The result stands in a tag, after the moves, or both. It is kept as the tag.
    fn outcome(&mut self) -> Result<Option<Outcome>, Refusal> {
        let in_tag = tag(&self.tags, RESULT).unwrap_or_default();
        let at_end = self.result.unwrap_or_default();
        match (outcome_of(in_tag), outcome_of(at_end)) {
            (Some(one), Some(other)) if one != other => Err(Refusal::new(format!(
                "its Result tag is {}, but its moves end with {}: make them agree",
                quoted(in_tag),
                quoted(at_end)
            ))),
            (None, Some(outcome)) => {
                self.tags
                    .retain(|(name, _)| !name.eq_ignore_ascii_case(RESULT));
                self.tags.push((RESULT.to_owned(), at_end.to_owned()));
                Ok(Some(outcome))
            }
            (outcome, _) => Ok(outcome),
        }
    }
}
