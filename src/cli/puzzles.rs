//! `pitstone puzzles`.

use std::io::{self, Write};

use serde::Serialize;

use super::play::{self, ScreenArgs};
use crate::games::{Kind, Refusal, quoted};
use crate::store::{Start, Store};
use crate::study::exercises;

#[derive(Debug, clap::Args)]
pub struct Args {
    /// One puzzle, by the id that --json lists
    id: Option<String>,
    /// Print a JSON array, and open nothing
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    screen: ScreenArgs,
}

#[derive(Serialize)]
struct JsonPuzzle {
    game: &'static str,
    rules: String,
    position: String,
    grade: String,
    goal: &'static str,
    solved: bool,
    id: String,
}

pub fn run(args: &Args) -> anyhow::Result<()> {
    let mut puzzles = Kind::ALL.map(exercises::puzzles).concat();
    if let Some(id) = &args.id {
        puzzles.retain(|puzzle| puzzle.id.eq_ignore_ascii_case(id.trim()));
        if puzzles.is_empty() {
            let advice = "pitstone puzzles --json lists their ids";
            Err(Refusal::new(format!(
                "there is no puzzle {}: {advice}",
                quoted(id)
            )))?;
        }
    }
    if !args.json {
        return play::open(&args.screen, |_| Ok(Start::Menu));
    }
    let store = Store::locate()?;
    let solved = store.profile().puzzles_solved;
    play::warn(&store);
    let listed = puzzles.into_iter().map(|puzzle| JsonPuzzle {
        game: puzzle.rules.kind().word(),
        rules: puzzle.rules.to_string(),
        position: puzzle.game().position_text(),
        grade: puzzle.grade(),
        goal: "win",
        solved: solved.contains(&puzzle.id),
        id: puzzle.id,
    });
    let json = serde_json::to_string(&Vec::from_iter(listed))?;
    Ok(writeln!(io::stdout(), "{json}")?)
}
