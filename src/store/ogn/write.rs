//! A game as OGN that Aualé reads.

use std::collections::HashSet;

use jiff::tz::TimeZone;

use super::result::{DRAWN, UNFINISHED, declared, outcome_of, spelt};
use super::{
    DATE, FEN, NORTH, PROLOGUE, RESULT, RULES, SOUTH, TERMINATION, VARIANT, abapa, check_abapa,
    check_tag_count, tag,
};
use crate::games::{AnyHistory, Outcome, Reason, Refusal, Rules, Side, Step, Tale, printable};
use crate::play::{Declared, Session};
use crate::store::text::check_limits;

const LINE_WIDTH: usize = 79;

pub fn text(session: &Session) -> Result<String, Refusal> {
    check_abapa(session.game().rules())?;
    let (result, comments) = (result(session), comments(session));
    let mut text = String::new();
    let tags = tags(session, &result, &comments[0]);
    check_tag_count(tags.len())?;
    for (name, value) in tags {
        let value = printable(&value).replace('\\', "\\\\").replace('"', "\\\"");
        text += &format!("[{name} \"{value}\"]\n");
    }
    let mut line = String::new();
    text.push('\n');
    for word in moves(session, &comments)
        .split_whitespace()
        .chain([result.as_str()])
    {
        if !line.is_empty() && line.len() + word.len() > LINE_WIDTH {
            text.extend([line.trim_end(), "\n"]);
            line.clear();
        }
        line.extend([word, " "]);
    }
    text.extend([line.trim_end(), "\n"]);
    check_limits(&text).map_err(|cause| cause.within("as OGN"))?;
    Ok(text)
}

fn result(session: &Session) -> String {
    let Some(outcome) = session.outcome() else {
        return UNFINISHED.to_owned();
    };
    let (details, scene) = (&session.details, session.game().scene());
    let score = format!("{}-{}", scene.score(Side::First), scene.score(Side::Second));
    // Aualé's score leaves out the final collection after a majority, so it may not be ours.
    let imported = tag(&details.tags, RESULT).filter(|_| !details.used_undo);
    let imported = imported.and_then(spelt).unwrap_or_default();
    match outcome {
        _ if outcome_of(&imported) == Some(outcome) => imported,
        _ if details.declared.is_none() && outcome_of(&score) == Some(outcome) => score,
        Outcome::Win(Side::First) => "1-0".to_owned(),
        Outcome::Win(Side::Second) => "0-1".to_owned(),
        Outcome::Draw => DRAWN.to_owned(),
    }
}

/// All that is said before the first move, and after each: Aualé keeps one comment a move.
fn comments(session: &Session) -> Vec<String> {
    let mut comments = vec![String::new(); session.game().ply() + 1];
    for (ply, text) in &session.details.comments {
        if let Some(comment) = comments.get_mut(*ply) {
            comment.extend([" ", &printable(text)]);
        }
    }
    comments
}

/// Aualé's eight tags in its order, and then the others. The game itself overrules an old tag.
fn tags(session: &Session, result: &str, prologue: &str) -> Vec<(String, String)> {
    let (game, kept) = (session.game(), &session.details.tags);
    let kept_or = |name, usual: String| (name, Some(tag(kept, name).map_or(usual, str::to_owned)));
    let player = |side| {
        session
            .name(side)
            .map_or(session.player(side).title(), str::to_owned)
    };
    let begun = session.details.begun.to_zoned(TimeZone::system());
    let start = match game.history() {
        AnyHistory::Oware(history) => Some(history.game().dashed_text(history.origin())),
        _ => None,
    };
    let own = [
        (VARIANT, Some("Oware Abapa".to_owned())),
        kept_or("Event", "?".to_owned()),
        kept_or("Site", "?".to_owned()),
        kept_or(DATE, begun.strftime("%Y.%m.%d").to_string()),
        kept_or("Round", "?".to_owned()),
        kept_or(SOUTH, player(Side::First)),
        kept_or(NORTH, player(Side::Second)),
        (RESULT, Some(result.to_owned())),
        (FEN, start.filter(|_| !game.has_usual_start())),
        (TERMINATION, termination(session)),
        (RULES, rules_tag(session)),
        (
            PROLOGUE,
            Some(prologue.trim().to_owned()).filter(|text| !text.is_empty()),
        ),
    ];
    let mut seen: HashSet<String> = own.iter().map(|(name, _)| name.to_lowercase()).collect();
    let others = kept.iter().filter_map(|(name, value)| {
        let name: String = name
            .chars()
            .filter(|&letter| letter.is_alphanumeric() || letter == '_')
            .collect();
        (!name.is_empty() && seen.insert(name.to_lowercase())).then(|| (name, value.clone()))
    });
    let own = own
        .into_iter()
        .filter_map(|(name, value)| Some((name.to_owned(), value?)));
    own.chain(others).collect()
}

fn rules_tag(session: &Session) -> Option<String> {
    let rules = session.game().rules();
    if *rules != abapa() {
        return Some(rules.to_string());
    }
    let kept = tag(&session.details.tags, RULES);
    kept.filter(|words| words.parse::<Rules>().is_err())
        .map(str::to_owned)
}

fn termination(session: &Session) -> Option<String> {
    let kept = tag(&session.details.tags, TERMINATION);
    match &session.details.declared {
        Some(ending) if declared(ending.outcome(), kept.unwrap_or_default()) != *ending => {
            Some(match ending {
                Declared::Resigned(_) => "resignation".to_owned(),
                Declared::OutOfTime(_) => "time forfeit".to_owned(),
                Declared::Agreed(_) => "agreement".to_owned(),
                Declared::Forfeit { cause, .. } => format!("forfeit: {cause}"),
            })
        }
        _ => kept.map(str::to_owned),
    }
}

fn moves(session: &Session, comments: &[String]) -> String {
    let game = session.game();
    let north_began = usize::from(game.turn_at(0) == Side::Second);
    let mut text = String::new();
    for (ply, comment) in comments[1..].iter().enumerate() {
        let (mover, number) = (game.turn_at(ply), (ply + north_began) / 2 + 1);
        match mover {
            Side::First => text += &format!(" {number}."),
            Side::Second if ply == 0 => text += "1...",
            Side::Second => {}
        }
        text += &format!(" {}", game.spoken(&game.move_at(ply)));
        match seeds_won(&game.tale(ply), mover) {
            0 => {}
            taken => text += &format!("+{taken}"),
        }
        if !comment.trim().is_empty() {
            text += &format!(" {{ {} }}", comment.replace('{', "(").replace('}', ")"));
        }
    }
    text
}

/// As Aualé counts them: with the mover's final collection, unless a majority has ended the game.
fn seeds_won(tale: &Tale, mover: Side) -> u16 {
    let by_majority = tale
        .ending
        .is_some_and(|ending| ending.reason == Reason::Majority);
    let won = tale.steps.iter().map(|step| match *step {
        Step::Capture { seeds, .. } => seeds.total(),
        Step::Collect { seeds, by, .. } if by == mover && !by_majority => seeds.total(),
        _ => 0,
    });
    won.sum()
}
