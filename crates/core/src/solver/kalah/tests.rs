use std::collections::HashMap;
use std::sync::atomic::AtomicBool;

use fastrand::Rng;

use super::bound_table::{BoundTable, NUMBERS};
use super::endgame::Endgame;
use super::guide::{Estimate, Guide};
use super::narrowing::Narrowing;
use super::numbering::{arrangements, rows_of};
use super::search::ProofTables;
use super::sowing::Board;
use super::work::{Checkpointer, Work};
use super::*;
use crate::games::kalah::{MAX_PITS, Move};
use crate::games::testing::random_rules;
use crate::games::{Game, Kind, Side};
use crate::solver::MEGABYTE;

/// Minimax over every move, by the game's own rules.
pub struct BruteForce {
    game: Kalah,
    /// By the position with empty stores.
    values: HashMap<Position, i32>,
}

impl BruteForce {
    pub fn new(game: Kalah) -> Self {
        Self {
            game,
            values: HashMap::new(),
        }
    }

    pub fn margin(&mut self, position: &Position) -> i32 {
        let mut bare = Position {
            stores: [0; 2],
            ..*position
        };
        let value = if self.game.conclude(&mut bare, &mut ()).is_some() {
            lead(&bare)
        } else if let Some(&value) = self.values.get(&bare) {
            value
        } else {
            let value = self
                .margins(&bare)
                .into_iter()
                .map(|(_, margin)| margin)
                .max()
                .unwrap();
            self.values.insert(bare, value);
            value
        };
        lead(position) + value
    }

    pub fn margins(&mut self, position: &Position) -> Vec<(u8, i32)> {
        let mut moves = Vec::new();
        self.game.legal_moves(position, &mut moves);
        let mut margins = Vec::new();
        for legal_move in moves {
            let next = self
                .game
                .play_unchecked(position, legal_move, &mut ())
                .position;
            let sign = if next.turn == position.turn { 1 } else { -1 };
            margins.push((legal_move.pit, sign * self.margin(&next)));
        }
        margins
    }
}

fn random_position(game: &Kalah, seeds: usize, random: &mut Rng) -> Position {
    let mut rows = [[0; MAX_PITS]; 2];
    let mut left = seeds as u16;
    while left > 0 {
        let heap = random.u16(1..=left.div_ceil(2));
        rows[random.usize(..2)][random.usize(..game.pits)] += heap;
        left -= heap;
    }
    Position {
        rows,
        stores: [random.u16(..9), random.u16(..9)],
        turn: Side::BOTH[random.usize(..2)],
    }
}

/// Random options, and an unfinished position that has more seeds the fewer the pits are.
pub fn random_case(random: &mut Rng, most_pits: usize, seeds_on_six: usize) -> (Kalah, Position) {
    loop {
        let game = Kalah {
            pits: random.usize(1..=most_pits),
            ..Kalah::new(&random_rules(Kind::Kalah, random))
        };
        let most_seeds = (seeds_on_six * 8 / (game.pits + 2)).min(80 / game.pits);
        let mut position = random_position(&game, random.usize(2..=most_seeds), random);
        if game.conclude(&mut position, &mut ()).is_none() {
            return (game, position);
        }
    }
}

fn solved(game: &Kalah, position: &Position, threads: usize) -> Solution {
    let resources = Resources {
        threads,
        memory: 24 * MEGABYTE,
    };
    solve(
        game,
        position,
        Task {
            all: true,
            line: true,
            ..Task::default()
        },
        resources,
        &Watch::new(&AtomicBool::new(false)),
    )
    .unwrap()
}

fn assert_as_brute_force(game: Kalah, position: &Position, threads: usize) {
    let (solution, mut brute) = (solved(&game, position, threads), BruteForce::new(game));
    assert_eq!(
        solution.margins,
        brute.margins(position),
        "{game:?} {position:?}"
    );
    assert_eq!(
        solution.margin,
        brute.margin(position),
        "{game:?} {position:?}"
    );
    assert!(solution.margins.contains(&(solution.pit, solution.margin)));
    let mut reached = *position;
    for pit in solution.line {
        let best = (pit, brute.margin(&reached));
        assert!(
            brute.margins(&reached).contains(&best),
            "{game:?} {reached:?}"
        );
        let side = reached.turn;
        reached = game
            .play_unchecked(&reached, Move { side, pit }, &mut ())
            .position;
    }
    assert!(game.conclude(&mut reached, &mut ()).is_some());
}

#[test]
fn the_solver_equals_brute_force_under_random_options() {
    let mut random = Rng::with_seed(2018);
    for _ in 0..200 {
        let (game, position) = random_case(&mut random, MAX_PITS, 12);
        assert_as_brute_force(game, &position, random.usize(1..=3));
    }
}

#[test]
fn pits_of_hundreds_of_seeds_are_solved() {
    let mut random = Rng::with_seed(7);
    for seeds in [127, 128, 256, 980] {
        let game = Kalah {
            pits: 1,
            ..Kalah::new(&random_rules(Kind::Kalah, &mut random))
        };
        let mut position = game.start();
        (position.rows[0][0], position.rows[1][0]) = (seeds - 3, 3);
        assert_as_brute_force(game, &position, 1);
    }
}

#[test]
fn threads_agree_with_one_thread_on_every_move() {
    let mut random = Rng::with_seed(11);
    for _ in 0..6 {
        let game = Kalah {
            pits: random.usize(4..=6),
            ..Kalah::new(&random_rules(Kind::Kalah, &mut random))
        };
        let mut position = random_position(&game, 22, &mut random);
        if game.conclude(&mut position, &mut ()).is_none() {
            assert_eq!(
                solved(&game, &position, 4).margins,
                solved(&game, &position, 1).margins
            );
        }
    }
}

fn assert_table_is_right<R: Row>(game: Kalah, seeds: usize, random: &mut Rng) {
    let (endgame, mut brute) = (
        Endgame::<R>::new(&game, seeds).unwrap(),
        BruteForce::new(game),
    );
    while endgame.grow(2, &|| false) {}
    for _ in 0..100 {
        let position = random_position(&game, random.usize(..=seeds), random);
        let margin = endgame
            .probe(Board::of(&position))
            .map(|value| lead(&position) + value);
        assert_eq!(
            margin,
            Some(brute.margin(&position)),
            "{game:?} {position:?}"
        );
    }
}

#[test]
fn the_endgame_table_equals_brute_force_in_both_layouts() {
    let mut random = Rng::with_seed(3);
    for (pits, seeds) in [
        (1, 63),
        (2, 24),
        (3, 14),
        (4, 11),
        (5, 9),
        (6, 8),
        (7, 7),
        (12, 5),
    ]
    .repeat(3)
    {
        let game = Kalah {
            pits,
            ..Kalah::new(&random_rules(Kind::Kalah, &mut random))
        };
        assert_table_is_right::<Wide>(game, seeds, &mut random);
        if pits <= Packed::LANES {
            assert_table_is_right::<Packed>(game, seeds, &mut random);
        }
    }
}

#[test]
fn a_layer_that_was_stopped_is_not_used_and_can_be_built_again() {
    let game = Kalah::new(&"kalah".parse().unwrap());
    let (endgame, mut random) = (Endgame::<Packed>::new(&game, 1).unwrap(), Rng::with_seed(1));
    let position = random_position(&game, 1, &mut random);
    assert!(!endgame.grow(1, &|| true));
    assert_eq!(endgame.probe(Board::of(&position)), None);
    assert!(endgame.grow(1, &|| false));
    assert_eq!(endgame.probe(Board::of(&position)).map(i32::abs), Some(1));
}

#[test]
fn boards_are_numbered_without_gaps_fewest_seeds_first() {
    let (pits, numbering) = (3, numbering::Numbering::<Packed>::new(3));
    for seeds in 1..=7 {
        let mut numbers = Vec::new();
        for my_seeds in 0..=seeds {
            for mine in rows_of(pits, my_seeds) {
                let rows = rows_of(pits, seeds - my_seeds).into_iter();
                numbers.extend(rows.map(|theirs| numbering.of(Board { mine, theirs })));
            }
        }
        numbers.sort_unstable();
        assert!(
            numbers
                .into_iter()
                .eq(arrangements(2 * pits, seeds - 1)..arrangements(2 * pits, seeds))
        );
    }
}

#[test]
fn the_hash_table_answers_only_what_its_bounds_decide() {
    let hash = BoundTable::new(1024).unwrap();
    hash.record(NUMBERS - 1, 990, 999, u64::MAX);
    hash.record(1, -990, -999, 1);
    let hash = hash.resized(4096, 1).unwrap();
    assert_eq!(
        [999, 1000].map(|target| hash.decide(NUMBERS - 1, target)),
        [Some(999), None]
    );
    assert_eq!(
        [-999, -998].map(|target| hash.decide(1, target)),
        [None, Some(-999)]
    );
    assert_eq!(hash.decide(2, 0), None);
}

#[test]
fn the_dearest_proofs_are_those_of_the_most_effort() {
    let (hash, kept) = (
        BoundTable::new(1 << 16).unwrap(),
        BoundTable::new(1 << 16).unwrap(),
    );
    for number in 1..=100 {
        hash.record(
            number,
            0,
            2,
            if number % 10 == 3 { 1 << 20 } else { number },
        );
    }
    hash.dearest(10)
        .into_iter()
        .for_each(|entry| kept.insert(entry));
    let numbers = (1..=100).filter(|&number| kept.decide(number, 0) == Some(2));
    assert!(numbers.eq((3..100).step_by(10)));
    assert_eq!(hash.dearest(1000).len(), 100);
}

/// Stops the run as soon as it has searched a little.
struct Impatient<'a> {
    watch: &'a Watch<'a>,
    stop: &'a AtomicBool,
    until: u64,
    work: std::sync::Mutex<Work>,
}

impl Checkpointer for Impatient<'_> {
    fn is_due(&self) -> bool {
        self.watch.nodes() >= self.until
    }

    fn keep(&self, work: &dyn Fn() -> Work) {
        *self.work.lock().unwrap() = work();
        self.stop.store(true, std::sync::atomic::Ordering::Relaxed);
    }
}

#[test]
fn a_run_that_is_stopped_again_and_again_ends_the_same_and_loses_little() {
    let game = Kalah::new(&"kalah,pits=5,seeds=3".parse().unwrap());
    let resources = Resources {
        threads: 1,
        memory: 24 * MEGABYTE,
    };
    let run = |earlier: &Work, nodes: u64| {
        let stop = AtomicBool::new(false);
        let watch = Watch::new(&stop);
        let keeper = Impatient {
            watch: &watch,
            stop: &stop,
            until: earlier.nodes.saturating_add(nodes),
            work: Default::default(),
        };
        let task = Task {
            all: true,
            line: false,
            earlier: Some(earlier),
            keeper: Some(&keeper),
        };
        let solution = solve(&game, &game.start(), task, resources, &watch).ok();
        (solution, keeper.work.into_inner().unwrap())
    };
    let (whole, at_once) = run(&Work::default(), u64::MAX);
    let (mut last, mut runs) = ((None, Work::default()), 0);
    while last.0.is_none() && runs < 30 {
        (last, runs) = (run(&last.1, at_once.nodes / 10), runs + 1);
    }
    assert_eq!(last.0.unwrap().margins, whole.unwrap().margins);
    assert!((5..=13).contains(&runs), "{runs}");
    assert_eq!(run(&last.1, u64::MAX).1.nodes, last.1.nodes);
}

#[test]
fn a_best_first_search_agrees_with_a_plain_one_however_little_it_remembers() {
    let (mut random, mut large) = (Rng::with_seed(3), 0);
    let game = Kalah::new(&"kalah".parse().unwrap());
    let endgame = Endgame::<Packed>::new(&game, 9).unwrap();
    while endgame.grow(1, &|| false) {}
    for round in 0..24 {
        let board = Board::of(&random_position(&game, 24, &mut random));
        let (bytes, threads) = [(1 << 20, 1), (1 << 20, 3), (512, 1), (512, 2)][round % 4];
        let [hash, plain_hash] = [bytes, 1 << 20].map(|it| BoundTable::new(it).unwrap());
        let guide = Guide::built_in(bytes);
        let [guided, plain] =
            [(&hash, Some(&guide)), (&plain_hash, None)].map(|(hash, guide)| ProofTables {
                endgame: &endgame,
                hash,
                guide,
            });
        let [found, wanted] = [guided, plain].map(|tables| {
            let mut known = Narrowing::new(&guided, board);
            while let Some(target) = known.target() {
                let answer = tables.test(board, target, threads, &|_| false);
                known.learn(target, answer.ok().unwrap());
            }
            known
        });
        assert_eq!(found.lower, wanted.lower, "{board:?}");
        let step = endgame.sower.play(board, found.pit.unwrap());
        let target = endgame.sower.target_after(&step, wanted.lower);
        let after = endgame.sower.final_value(step.board).unwrap_or_else(|| {
            plain
                .test(step.board, target, 1, &|_| false)
                .ok()
                .unwrap()
                .bound
        });
        assert!(step.worth(after) >= wanted.lower, "{board:?}");
        large += usize::from(guided.estimate(board, wanted.lower, 0.0).unwrap().size() > 6.0);
    }
    assert!(large >= 8, "{large}");
}

#[test]
fn a_revised_guess_is_kept_under_its_own_key_until_it_is_forgotten() {
    let revised = Guide::built_in(1024).revised;
    let guess = Estimate {
        odds: -1.5,
        prove: 17.25,
        refute: 3.0,
    };
    revised.keep((7, 2), guess);
    let found = revised.get((7, 2)).unwrap();
    assert_eq!([found.odds, found.prove, found.refute], [-1.5, 17.25, 3.0]);
    assert!(revised.get((7, 4)).is_none());
    revised.forget((7, 2));
    assert!(revised.get((7, 2)).is_none());
}
