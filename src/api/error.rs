//! The library's one error.

use std::borrow::Cow;

/// Why something was not done. It displays as one line that names the cause, in words that may
/// change; [`Error::kind`] is for a program to test.
#[derive(Clone, Debug, thiserror::Error)]
#[error("{message}")]
pub struct Error {
    kind: ErrorKind,
    message: Cow<'static, str>,
}

/// What sort of [`Error`] it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ErrorKind {
    /// The text names no rules.
    InvalidRules,
    /// The text is no position under these rules.
    InvalidPosition,
    /// The move is not legal here, or the text does not name exactly one that is.
    IllegalMove,
    /// The game is over, so there is nothing to play, search or solve.
    GameOver,
    /// The solver does not take this game, lacks the memory, or finds that repetition leaves it open.
    Unsolvable,
    /// The solver was stopped before it had a proof.
    Stopped,
}

impl Error {
    pub(super) const GAME_OVER: Error = Error {
        kind: ErrorKind::GameOver,
        message: Cow::Borrowed("the game is over"),
    };

    pub(super) const ILLEGAL_MOVE: Error = Error {
        kind: ErrorKind::IllegalMove,
        message: Cow::Borrowed("the move is not legal in this position"),
    };

    pub(super) fn new(kind: ErrorKind, cause: impl ToString) -> Error {
        let message = cause.to_string().into();
        Error { kind, message }
    }

    /// What sort of error it is.
    pub fn kind(&self) -> ErrorKind {
        self.kind
    }
}
