//! Ideas in words: the theme, and what is so after each of the two moves.

use super::outlook::outlook;
use crate::engine::{Certainty, Report, Verdict};
use crate::games::{AnyGame, AnyMove, Scene};
use crate::play::Session;
use crate::study::coach::{Fact, Merit, MeritKind, Theme};
use crate::study::judgement::Judgement;
use crate::text::message::t;
use crate::text::{Argument, Message, Voice, move_name, paragraph};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Telling {
    InFull,
    /// Without giving the better move away.
    Veiled,
}

/// `a missed capture`.
pub fn theme_name(theme: Theme) -> String {
    message("theme", theme).to_string()
}

/// One sentence on what to do about it.
pub fn advice(theme: Theme, game: &AnyGame) -> String {
    message("advice", theme).with(&[("game", game.kind().value())])
}

fn message(prefix: &str, theme: Theme) -> Message {
    Message::find(&format!("{prefix}-{}", theme.word())).expect("a test asks for each")
}

/// What is wrong with a move from `before`.
pub fn fault(before: &AnyGame, judgement: &Judgement, voice: &Voice, telling: Telling) -> String {
    let Some(idea) = &judgement.idea else {
        return match telling {
            Telling::InFull => t!(
                "coach-better-move",
                best = move_name(before, &judgement.best.best.text())
            ),
            Telling::Veiled => t!("coach-better-move-exists"),
        };
    };
    let told = |fact: &Fact| told(idea.theme, fact, before, voice);
    let is_telling = !idea.theme.is_missed() || idea.played.amount > 0;
    let headline = t!("coach-headline", theme = theme_name(idea.theme));
    let played = is_telling.then(|| told(&idea.played));
    let best = (telling == Telling::InFull).then(|| told(&idea.best));
    paragraph([headline].into_iter().chain(played).chain(best))
}

/// What is so after one turn from `before`.
pub fn told(theme: Theme, fact: &Fact, before: &AnyGame, voice: &Voice) -> String {
    let mut after = before.clone();
    fact.turn
        .iter()
        .for_each(|&each| after.play_unchecked(each));
    let answer = fact
        .sequel
        .first()
        .map(|turn| turn_name(&after, &turn.moves));
    let [(you, name), (other_you, other)] =
        [before.turn(), before.turn().other()].map(|side| voice.who(side));
    let (coloured, ring) = match before.scene() {
        Scene::Rows(rows) => (rows.is_coloured(), rows.is_ring()),
        Scene::Grid(_) => (false, false),
    };
    let spot = fact.spot.map(|spot| spot_name(&before.scene(), spot));
    message("idea", theme).with(&[
        ("game", before.kind().value()),
        ("coloured", coloured.value()),
        ("ring", ring.value()),
        ("you", you.value()),
        ("name", name.value()),
        ("other_you", other_you.value()),
        ("other", other.value()),
        ("played", turn_name(before, &fact.turn).value()),
        ("amount", fact.amount.value()),
        ("spot", spot.unwrap_or_default().value()),
        ("over", after.ending().is_some().value()),
        ("answer", answer.unwrap_or_default().value()),
    ])
}

/// `pit 3`, or with the moves that the turn goes on with, `pit 3 (then 6, 1)`.
pub fn turn_name(before: &AnyGame, moves: &[AnyMove]) -> String {
    let rest = Vec::from_iter(moves[1..].iter().map(|each| before.spoken(&each.text())));
    let first = move_name(before, &moves[0].text());
    match rest.join(&t!("list-comma")) {
        rest if rest.is_empty() => first,
        rest => t!("coach-turn", first, rest),
    }
}

/// The label of a hole, or the name of a point.
pub fn spot_name(scene: &Scene, spot: u8) -> String {
    match scene {
        Scene::Rows(rows) => rows.labels[usize::from(spot)].clone(),
        Scene::Grid(grid) => grid.point_name(spot.into()),
    }
}

/// Why a move that has just been named is good: `It captures 8 seeds.`
pub fn merit(before: &AnyGame, merit: &Merit) -> String {
    let (game, amount) = (before.kind(), merit.fact.amount);
    let is_later = merit.fact.turn.len() > 1;
    match merit.kind {
        MeritKind::Wins => t!("coach-wins", is_later),
        MeritKind::Takes => t!("coach-takes", game, amount, is_later),
        MeritKind::Traps => t!("coach-traps", game, amount),
        MeritKind::Saves => t!("coach-saves", game, amount),
        MeritKind::MovesAgain => t!("coach-moves-again", amount),
    }
}

/// `Hint: play 3. It captures 8 seeds. You win by 6 seeds.`
pub fn hint(session: &Session, best: &Report) -> String {
    let (game, voice, text) = (session.game(), &Voice::of(session), best.best.text());
    // With no margin or count of moves, "You win." would say that the game is over.
    let used_as = match best.certainty {
        Certainty::Proved { plies: None, .. } => "proved",
        _ => "sentence",
    };
    let mut best = best.clone();
    // The search has only an estimate for a move that ends the game by a draw rule.
    if let Some(ending) = game.preview(&text).unwrap_or_default().ending {
        best.settle(Verdict::of_outcome(ending.outcome, game.turn()));
    }
    let coloured = matches!(game.scene(), Scene::Rows(rows) if rows.is_coloured());
    let (name, notation) = (move_name(game, &text), game.spoken(&text));
    let reason = Merit::find(game, &best.line).map(|it| merit(game, &it));
    paragraph([
        t!("coach-hint", coloured, name, notation),
        reason.unwrap_or_default(),
        outlook(used_as, game, &best, voice),
    ])
}
