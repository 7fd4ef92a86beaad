//! A game as it stands, for programs: what `show --json` prints, and `state` answers.

use serde::Serialize;

use crate::games::AnyGame;

#[derive(Serialize)]
struct State {
    rules: String,
    position: String,
    turn: Option<&'static str>,
    legal: Vec<String>,
    result: Option<&'static str>,
}

/// One object, on one line.
pub fn state_json(game: &AnyGame) -> serde_json::Result<String> {
    let result = game.ending().map(|ending| ending.outcome.word());
    serde_json::to_string(&State {
        rules: game.rules().to_string(),
        position: game.position_text(),
        turn: result.is_none().then(|| game.turn().word()),
        legal: game.legal(),
        result,
    })
}
