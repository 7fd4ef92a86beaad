//! Every idea about beginners' games, checked again in a plainer way.

use std::collections::BTreeSet;
use std::sync::atomic::AtomicBool;

use strum::VariantArray;

use super::{Fact, Habit, Habits, Idea, Theme, threats};
use crate::engine::{Config, Engine, ProofBudget, Strength};
use crate::games::testing::game;
use crate::games::{AnyGame, AnyMove, Family, Kind, Preset, Rules, Side, Step};
use crate::study::judgement::{Budget, Grade, Judge};
use crate::study::lessons;
use crate::study::puzzles::listed;
use crate::text::Voice;
use crate::text::coach::{Telling, advice, fault, theme_name};
use crate::text::narrate::steps::{seeds_captured, squares_made};

const BUDGET: Budget = Budget {
    nodes: 5_000,
    proof: ProofBudget {
        seeds: 0,
        nodes: 0,
        abapa_seeds: 0,
        abapa_nodes: 0,
    },
};
const MAX_PLIES: usize = 70;

fn beginners_game(rules: Rules, seed: u64) -> AnyGame {
    let (mut game, mut engine) = (AnyGame::new(rules), Engine::new());
    let config = Config {
        strength: Strength::Level(2 + seed as u8 % 3),
        ..Config::default()
    };
    while game.ending().is_none() && game.ply() < MAX_PLIES {
        let report = engine.search(&game, &config, seed, &AtomicBool::new(false), &mut |_| {});
        game.play_unchecked(report.best);
    }
    game
}

fn after(before: &AnyGame, moves: &[AnyMove]) -> AnyGame {
    let mut game = before.clone();
    game.play_all(moves.iter().map(|it| it.text())).unwrap();
    game
}

/// The game after each whole turn of `side`, with what that turn takes.
fn turns(game: &AnyGame, side: Side) -> Vec<(AnyGame, u16)> {
    if game.turn() != side || game.ending().is_some() {
        return vec![(game.clone(), 0)];
    }
    let each = game.legal().into_iter().flat_map(|text| {
        let (mut next, taken) = (game.clone(), taken(&game.preview(&text).unwrap().steps));
        next.play(&text).unwrap();
        let rest = turns(&next, side).into_iter();
        rest.map(move |(end, more)| (end, taken + more))
    });
    each.collect()
}

fn taken(steps: &[Step]) -> u16 {
    seeds_captured(steps) + u16::from(squares_made(steps) > 0)
}

fn most(game: &AnyGame, side: Side) -> u16 {
    turns(game, side).iter().map(|it| it.1).max().unwrap()
}

/// What `side` takes next turn against the best answer.
fn sure(game: &AnyGame, side: Side) -> u16 {
    let answers = turns(game, side.other());
    answers.iter().map(|it| most(&it.0, side)).min().unwrap()
}

fn check(before: &AnyGame, theme: Theme, fact: &Fact) {
    use Theme::*;
    let (mover, game) = (before.turn(), after(before, &fact.turn));
    let steps = Vec::from_iter((before.ply()..game.ply()).flat_map(|it| game.move_steps(it).steps));
    let counted = match theme {
        CaptureMissed | SquareMissed => taken(&steps),
        CaptureAllowed | SquareAllowed => most(&game, mover.other()),
        ExtraMoveMissed | ExtraMoveOrder => fact.turn.len() as u16 - 1,
        TrapMissed | DoubleThreatMissed | ReopenMissed => sure(&game, mover),
        TrapAllowed | DoubleThreatAllowed | ReopenAllowed if fact.amount > 0 => {
            sure(&after(&game, &fact.sequel[0].moves), mover.other())
        }
        ThreatMissed if game.ending().is_none() => most(&game.passed(), mover),
        _ => return,
    };
    assert_eq!(fact.amount, counted, "{theme:?} {}", before.position_text());
}

#[test]
fn most_mistakes_get_an_idea_and_each_is_borne_out() {
    let mut seen = BTreeSet::new();
    let small = ["fangqi,rows=5,cols=5", "oware16,holes=8"].map(|it| it.parse().unwrap());
    for rules in Preset::all().map(Preset::rules).chain(small) {
        let (mut mistakes, mut named, mut judge) = (0, 0, Judge::new(BUDGET));
        for mut game in (0..3).map(|seed| beginners_game(rules.clone(), seed)) {
            while let Some(played) = game.undo() {
                let found = judge.judge(&game, &played, &AtomicBool::new(false));
                mistakes += usize::from(found.grade >= Grade::Mistake);
                let Some(idea) = &found.idea else { continue };
                named += usize::from(found.grade >= Grade::Mistake);
                seen.insert(idea.theme);
                assert_ne!(idea.played.amount, idea.best.amount);
                check(&game, idea.theme, &idea.played);
                check(&game, idea.theme, &idea.best);
                after(
                    &game,
                    &[&[found.played.best], &idea.punishment()[..]].concat(),
                );
                let voice = Voice::new(&rules, Some(Side::First));
                let said = |telling| fault(&game, &found, &voice, telling);
                assert!(said(Telling::InFull).starts_with(&said(Telling::Veiled)));
                assert!(
                    said(Telling::InFull).len() <= 230,
                    "{}",
                    said(Telling::InFull)
                );
            }
        }
        assert!(10 * named >= 6 * mistakes, "{rules}: {named} of {mistakes}");
    }
    assert!(seen.len() >= 20, "{seen:?}");
}

#[test]
fn moves_that_differ_in_nothing_plain_get_no_idea() {
    let before = game("fangqi", "", "");
    let [left, right] = ["c4", "e4"].map(|it| [before.read_move(it).unwrap()]);
    assert_eq!(Idea::find(&before, &left, &right), None);
}

#[test]
fn threats_are_the_largest_capture_at_each_pit_extra_moves_included() {
    // North's 6 ends in its store. Then its 1 or its 5 can end in an empty pit.
    let game = game("kalah", "3,1,1,1,7,1/1,0,2,4,1,1 12-13 s", "");
    let found = threats(&game, Side::Second).into_iter();
    let found = found.map(|turn| (turn.spot.unwrap(), turn.taken, turn.moves.len()));
    assert_eq!(Vec::from_iter(found)[..2], [(4, 8, 1), (0, 4, 2)]);
}

#[test]
fn every_theme_has_its_words_a_lesson_that_exists_and_puzzles() {
    for (&theme, family) in Theme::VARIANTS
        .iter()
        .flat_map(|it| Family::ALL.map(|family| (it, family)))
    {
        let game = AnyGame::new(family.presets()[0].rules());
        assert!(!theme_name(theme).is_empty() && advice(theme, &game).len() <= 90);
        let lessons = Kind::ALL.map(lessons::of).concat();
        let exists = |id| lessons.iter().any(|lesson| lesson.id == id);
        assert!(theme.lesson(family).is_none_or(exists), "{theme:?}");
    }
    for kind in Kind::ALL {
        for (theme, ..) in super::idea::tests(kind).concat() {
            let has_topic = listed(kind)
                .iter()
                .any(|it| it.theme.topic() == theme.topic());
            assert!(has_topic, "{kind:?} {theme:?}");
        }
    }
}

#[test]
fn a_habit_is_noticed_and_so_is_its_end() {
    let (theme, mut habits) = (Theme::Feeding, Habits::default());
    let games = [true, false, true, true, false, false, false, false];
    let said = Vec::from_iter((0..).zip(games).map(|(game, has_it)| {
        for _ in 0..2 {
            habits.add(game, BTreeSet::from_iter(has_it.then_some(theme)));
        }
        habits.after(game)
    }));
    let has = Some(Habit::Has {
        theme,
        games: 3,
        of: 4,
    });
    let gone = Some(Habit::Gone { theme, games: 3 });
    assert_eq!(said, [None, None, None, has, None, None, gone, None]);
}
