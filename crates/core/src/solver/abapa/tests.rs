use std::sync::LazyLock;

use super::ring::Ring;
use super::sowing::{each_quiet_origin, moves};
use super::{Endgames, best_of};
use crate::games::oware::Oware;
use crate::games::testing::game;
use crate::games::{AnyGame, AnyHistory, History, Side};
use crate::solver::Bounds;

const SEEDS: usize = 8;

static TABLE: LazyLock<Endgames> = LazyLock::new(|| {
    let table = Endgames::new(SEEDS).unwrap();
    assert!(table.grow_to(SEEDS, &|| true));
    table
});

fn scattered(seeds: usize, rng: &mut fastrand::Rng) -> [u16; 12] {
    let mut holes = [0; 12];
    (0..seeds).for_each(|_| holes[rng.usize(..12)] += 1);
    holes
}

/// A close game with so many seeds left, some random moves after its start.
pub fn random_ending(rules: &str, seeds: usize, rng: &mut fastrand::Rng) -> Option<AnyGame> {
    let holes = scattered(seeds, rng).map(|it| it.to_string()).join("-");
    let south = (48 - seeds) / 2 + rng.usize(..3) - 1;
    let from = format!("{holes}-{south}-{}-S", 48 - seeds - south);
    let mut game = game(rules, &from, "");
    for _ in 0..rng.choice([0, 2, 10, 40]).unwrap() {
        game.play(&rng.choice(game.legal())?).unwrap();
    }
    game.ending().is_none().then_some(game)
}

fn ending(rules: &str, seeds: usize, rng: &mut fastrand::Rng) -> Option<History<Oware>> {
    match random_ending(rules, seeds, rng)?.history() {
        AnyHistory::Oware(history) => Some(history.clone()),
        _ => unreachable!(),
    }
}

fn margin_of(side: Side, history: &History<Oware>) -> i32 {
    let captured = history.position().captured.map(i32::from);
    captured[side.index()] - captured[side.other().index()]
}

/// By the rules alone, with every path apart. None if that takes too many nodes.
fn can_force(
    side: Side,
    margin: i32,
    history: &mut History<Oware>,
    nodes: &mut u32,
) -> Option<bool> {
    *nodes = nodes.checked_sub(1)?;
    if history.ending().is_some() {
        return Some(margin_of(side, history) >= margin);
    }
    let chooses = history.position().turn == side;
    // The table only says which move to try first.
    let advised = chooses.then(|| best_of(&TABLE.bounds(history).unwrap()).legal_move);
    let mut moves = history.legal_moves();
    moves.sort_by_key(|&it| Some(it) != advised);
    for legal_move in moves {
        history.play_unchecked(legal_move);
        let forced = can_force(side, margin, history, nodes);
        history.undo();
        if forced? == chooses {
            return Some(chooses);
        }
    }
    Some(!chooses)
}

#[test]
fn each_quiet_move_is_found_backwards_and_no_other() {
    let mut rng = fastrand::Rng::with_seed(1);
    for _ in 0..3000 {
        let mut holes = scattered(rng.usize(1..9), &mut rng);
        holes[rng.usize(..12)] += rng.choice([0, 0, 11, 22]).unwrap();
        let board = Ring::new(|place| holes[place]);
        each_quiet_origin(board, |origin| {
            assert!(moves(origin).any(|it| it == (board, 0)))
        });
        for (after, _) in moves(board).filter(|it| it.1 == 0) {
            let mut found = 0;
            each_quiet_origin(after, |origin| found += usize::from(origin == board));
            assert_eq!(found, moves(board).filter(|it| *it == (after, 0)).count());
        }
    }
}

#[test]
fn brute_force_bears_out_every_bound_on_the_smallest_endings() {
    let (mut rng, mut checked, mut decided) = (fastrand::Rng::with_seed(2), 0, 0);
    for round in 0..900 {
        let rules = ["abapa", "abapa", "abapa,repeat=3"][round % 3];
        let Some(mut history) = ending(rules, 2 + round % 4, &mut rng) else {
            continue;
        };
        let side = history.position().turn;
        for bounds in TABLE.bounds(&history).unwrap() {
            history.play_unchecked(bounds.legal_move);
            for (side, margin) in [
                (side, bounds.margin.lower),
                (side.other(), -bounds.margin.upper),
            ] {
                let forced = can_force(side, margin, &mut history, &mut 1000);
                assert_ne!(
                    forced,
                    Some(false),
                    "{bounds:?} after {:?}",
                    history.moves()
                );
                checked += usize::from(forced.is_some());
            }
            decided += usize::from(bounds.verdict().is_some());
            history.undo();
        }
    }
    assert!(checked > 500 && decided > 500, "{checked}, {decided}");
}

#[test]
fn the_advised_moves_keep_the_result_against_any_replies() {
    let (mut rng, mut kept) = (fastrand::Rng::with_seed(3), 0);
    for round in 0..1500 {
        let Some(mut history) = ending("abapa", 4 + round % 5, &mut rng) else {
            continue;
        };
        let (side, promised) = (
            history.position().turn,
            best_of(&TABLE.bounds(&history).unwrap()),
        );
        while history.ending().is_none() {
            let moves = TABLE.bounds(&history).unwrap();
            let chosen = match history.position().turn == side || rng.u8(..4) > 0 {
                true => best_of(&moves),
                false => rng.choice(moves).unwrap(),
            };
            history.play_unchecked(chosen.legal_move);
        }
        assert!(
            margin_of(side, &history) >= promised.margin.lower,
            "{promised:?}"
        );
        kept += usize::from(promised.margin.lower >= 0);
    }
    assert!(kept > 300, "{kept}");
}

#[test]
fn a_stopped_table_keeps_its_reach_and_can_go_on() {
    let (table, board) = (
        Endgames::new(4).unwrap(),
        Ring::new(|place| (place % 3 == 0).into()),
    );
    assert!(!table.grow_to(4, &|| false) && table.gain(board).is_none());
    assert!(!table.grow_to(5, &|| true));
    assert_eq!(table.gain(board), TABLE.gain(board));
}

#[test]
fn the_search_decides_more_than_the_table_and_brute_force_bears_it_out() {
    let (mut rng, mut checked) = (fastrand::Rng::with_seed(4), 0);
    for round in 0..240 {
        let rules = ["abapa", "abapa", "abapa", "abapa,repeat=3"][round % 4];
        let Some(mut history) = ending(rules, 2 + round % 3, &mut rng) else {
            continue;
        };
        let side = history.position().turn;
        let (wide, narrow) = (
            TABLE.bounds(&history).unwrap(),
            TABLE.solve(&history, 20_000, &|| true).unwrap(),
        );
        for (wide, narrow) in wide
            .iter()
            .zip(narrow)
            .filter(|it| it.0.margin != it.1.margin)
        {
            let Bounds { lower, upper } = narrow.margin;
            assert!(wide.margin.lower <= lower && lower <= upper && upper <= wide.margin.upper);
            history.play_unchecked(narrow.legal_move);
            let forced = [(side, lower), (side.other(), -upper)]
                .map(|(side, margin)| can_force(side, margin, &mut history, &mut 5000));
            history.undo();
            assert!(
                !forced.contains(&Some(false)),
                "{narrow:?} after {:?}",
                history.moves()
            );
            checked += usize::from(forced == [Some(true); 2]);
        }
    }
    assert!(checked > 30, "{checked}");
}
