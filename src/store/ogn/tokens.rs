//! Cuts OGN into tags, moves, comments and results.

use super::outcome_of;
use crate::games::{Refusal, quoted};

#[derive(Debug)]
pub enum Token<'a> {
    Tag(String, String),
    Move(&'a str),
    Comment(String),
    Result(&'a str),
}

pub struct Tokens<'a> {
    text: &'a str,
    rest: &'a str,
}

impl<'a> Tokens<'a> {
    pub fn new(text: &'a str) -> Self {
        Tokens { text, rest: text }
    }

    /// Move numbers, counts of captures and marks such as `!?` say nothing new, and are skipped.
    pub fn next(&mut self) -> Result<Option<Token<'a>>, Refusal> {
        loop {
            self.take_while(|letter| letter.is_whitespace() || ".!?,…".contains(letter));
            let Some(first) = self.rest.chars().next() else {
                return Ok(None);
            };
            let token = match first {
                '[' => self.tag()?,
                '{' => {
                    let length = self.rest.find('}');
                    let length = length.ok_or_else(|| self.refuse("a comment has no closing }"))?;
                    comment(&self.take(length + 1)[1..length])
                }
                ';' | '%' => comment(&self.take_while(|letter| letter != '\n')[1..]),
                '(' => comment(self.variation()?),
                'A'..='F' | 'a'..='f' => Token::Move(self.take(1)),
                '*' => Token::Result(self.take(1)),
                '+' | '$' => {
                    self.take(1);
                    self.take_while(|letter| letter.is_ascii_digit());
                    continue;
                }
                '0'..='9' | '½' => match self.number()? {
                    Some(result) => Token::Result(result),
                    None => continue,
                },
                _ => return Err(self.unexpected(self.rest)),
            };
            return Ok(Some(token));
        }
    }

    fn take(&mut self, length: usize) -> &'a str {
        let taken;
        (taken, self.rest) = self.rest.split_at(length);
        taken
    }

    fn take_while(&mut self, wanted: impl Fn(char) -> bool) -> &'a str {
        let length = self.rest.find(|letter| !wanted(letter));
        self.take(length.unwrap_or(self.rest.len()))
    }

    fn refuse(&self, cause: impl Into<String>) -> Refusal {
        let read = &self.text[..self.text.len() - self.rest.len()];
        Refusal::new(cause).within(format!("line {}", read.matches('\n').count() + 1))
    }

    fn unexpected(&self, from: &str) -> Refusal {
        let word = quoted(from.split_whitespace().next().unwrap_or_default());
        self.refuse(format!(
            "{word} is not OGN: South's moves are A to F, North's a to f, and comments stand in {{}}"
        ))
    }

    /// A result, or None for a move's number.
    fn number(&mut self) -> Result<Option<&'a str>, Refusal> {
        let word = self.take_while(|letter| letter.is_ascii_digit() || "-/.½".contains(letter));
        let is_move_number = word.ends_with('.') && !word.contains(['-', '/', '½']);
        if is_move_number {
            Ok(None)
        } else if outcome_of(word).is_some() || word == "0-0" {
            Ok(Some(word))
        } else {
            Err(self.unexpected(word))
        }
    }

    /// `[Name "value"]`. Quotes that should have been escaped are forgiven.
    fn tag(&mut self) -> Result<Token<'a>, Refusal> {
        let malformed = |tokens: &Self| tokens.refuse("a tag is written [Name \"value\"]");
        self.take(1);
        self.take_while(char::is_whitespace);
        let name = self.take_while(|letter| letter.is_alphanumeric() || letter == '_');
        self.take_while(char::is_whitespace);
        let inside = self.rest.strip_prefix('"').filter(|_| !name.is_empty());
        let mut letters = inside.ok_or_else(|| malformed(self))?.chars();
        let mut value = String::new();
        while let Some(letter) = letters.next() {
            let after = letters.as_str();
            match letter {
                '\\' if after.starts_with(['\\', '"']) => value.extend(letters.next()),
                '"' if after.trim_start().starts_with(']') => {
                    self.rest = &after.trim_start()[1..];
                    return Ok(Token::Tag(name.to_owned(), value));
                }
                '\n' if after.starts_with('[') => break,
                _ => value.push(letter),
            }
        }
        Err(malformed(self))
    }

    /// Other moves that could have been played, in brackets that may nest.
    fn variation(&mut self) -> Result<&'a str, Refusal> {
        let (mut depth, mut in_comment) = (0_usize, false);
        for (place, letter) in self.rest.char_indices() {
            match (letter, in_comment) {
                ('{' | '}', _) => in_comment = letter == '{',
                ('(', false) => depth += 1,
                (')', false) if depth == 1 => return Ok(self.take(place + 1)),
                (')', false) => depth -= 1,
                _ => {}
            }
        }
        Err(self.refuse("a variation has no closing )"))
    }
}

fn comment(text: &str) -> Token<'static> {
    let words: Vec<&str> = text.split_whitespace().collect();
    Token::Comment(words.join(" "))
}
