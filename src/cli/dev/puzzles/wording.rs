//! Proved puzzles as the text of their file.

use super::proof::Puzzle;
use super::{GRADES, PUZZLES_A_GRADE};
use crate::games::fangqi::Phase;
use crate::games::{AnyGame, Scene, Side};
use crate::play::narrate::counted;

/// The screen's room for what is said after the answer.
const REMARK_ROOM: usize = 110;

pub(super) fn file(puzzles: &[Puzzle]) -> String {
    let entries = puzzles.iter().enumerate();
    let entries: String = entries.map(|(slot, puzzle)| entry(slot, puzzle)).collect();
    format!(
        "#![enable(implicit_some)]\n\
         // Written by `pitstone dev puzzles`; see docs/learning.md.\n\
         [\n{entries}]\n"
    )
}

fn entry(slot: usize, puzzle: &Puzzle) -> String {
    let Puzzle { game, answer, .. } = puzzle;
    let (rules, from) = (game.rules().to_string(), game.position_text());
    // Named by its position, so that progress never passes to another puzzle.
    let checksum = crc32fast::hash(format!("{rules} {from}").as_bytes());
    let id = format!("{}-{checksum:08x}", game.rules().preset().name);
    let (grade, number) = (GRADES[slot / PUZZLES_A_GRADE], slot % PUZZLES_A_GRADE + 1);
    let title = format!("{grade:?} {number}: {}", subtitle(puzzle));
    let (say, accept, then) = (say(game), &answer.best, then(puzzle));
    let retry = match puzzle.has_draw {
        true => "Against the best defence, that only draws or loses. Look again.",
        false => "Against the best defence, that move loses. Look again.",
    };
    format!(
        "    (
        id: {id:?},
        title: {title:?},
        rules: {rules:?},
        from: {from:?},
        tasks: [(
            say: {say:?},
            accept: [{accept:?}],
            retry: {retry:?},
            then: {then:?},
        )],
    ),\n"
    )
}

/// The learner's moves in a win of `plies`, where turns alternate.
fn own_moves(plies: u32) -> u32 {
    plies.div_ceil(2)
}

fn seeds_on_board(game: &AnyGame) -> u16 {
    match game.scene() {
        Scene::Rows(rows) => rows.holes.iter().map(|seeds| seeds.total()).sum(),
        Scene::Grid(_) => 0,
    }
}

fn subtitle(puzzle: &Puzzle) -> String {
    match puzzle.answer.plies {
        Some(plies) => format!("win in {}", own_moves(plies)),
        None => format!("{} left", counted(seeds_on_board(&puzzle.game), "seed")),
    }
}

fn say(game: &AnyGame) -> String {
    let situation = match game.scene() {
        Scene::Rows(rows) => {
            let [own, other] = rows.stores;
            let enough = (own + other + seeds_on_board(game)) / 2 + 1;
            format!("You have {own}, North has {other}, and {enough} wins.")
        }
        Scene::Grid(grid) => {
            let duty = match grid.phase {
                Phase::Drop => "drop",
                Phase::Remove { .. } => "remove",
                Phase::Shift => "shift",
            };
            format!("You are White, to {duty} a stone. A side with no move loses.")
        }
    };
    let choices = game.legal().len();
    format!("{situation} Only one of your {choices} moves wins by force. Find it.")
}

/// The result, and as much of the winning line as there is room for.
fn then(Puzzle { game, answer, .. }: &Puzzle) -> String {
    let mut text = match answer.plies {
        Some(1) => return format!("Yes: {} wins on the spot.", answer.best),
        Some(plies) => format!("Yes: a proved win in {} moves.", own_moves(plies)),
        None => format!("Yes: a proved win by {}.", answer.score),
    };
    let (mut game, mut last_mover) = (game.clone(), None);
    for next in &answer.line {
        let mover = game.turn();
        let words = match (last_mover.replace(mover), mover) {
            (None, _) => format!(" One line: you {next}"),
            (Some(last), _) if last == mover => format!(" then {next}"),
            (_, Side::First) => format!(", you {next}"),
            (_, Side::Second) => format!(", {} {next}", game.kind().side_name(mover)),
        };
        if text.len() + words.len() + "...".len() > REMARK_ROOM {
            break;
        }
        text += &words;
        game.play(next).expect("the engine's line is legal");
    }
    text + if game.ending().is_some() { "." } else { "..." }
}
