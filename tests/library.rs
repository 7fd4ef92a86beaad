//! The library, as another crate sees it.

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;
use std::hint::black_box;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use pitstone::{
    Colour, Engine, ErrorKind, Game, Limits, Move, Outcome, Phase, Rules, Side, SolveOptions, solve,
};

struct Counting;

thread_local! {
    static ALLOCATIONS: Cell<u64> = const { Cell::new(0) };
}

// SAFETY: the system's allocator does all the work. Growing a block goes through `alloc` too.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        ALLOCATIONS.set(ALLOCATIONS.get() + 1);
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        unsafe { System.dealloc(block, layout) }
    }
}

#[global_allocator]
static ALLOCATOR: Counting = Counting;

fn open(rules: &str, from: &str) -> Game {
    let rules = rules.parse().unwrap();
    match from {
        "start" => Game::new(&rules),
        _ => Game::from_position(&rules, from).unwrap(),
    }
}

fn after(rules: &str, moves: &str) -> Game {
    let mut game = open(rules, "start");
    for text in moves.split_whitespace() {
        game.play(game.parse_move(text).unwrap()).unwrap();
    }
    game
}

fn play_out(game: &mut Game, rng: &mut fastrand::Rng) {
    while let Some(&chosen) = rng.choice(game.legal_moves()) {
        game.play(chosen).unwrap();
        black_box((game.cells().last(), game.score(game.turn()), game.outcome()));
    }
}

fn vectors(file: &str) -> Vec<Vec<String>> {
    let path = format!(
        "{}/crates/core/tests/vectors/{file}.tsv",
        env!("CARGO_MANIFEST_DIR")
    );
    let table = std::fs::read_to_string(path).unwrap();
    let cells = |line: &str| line.split('\t').map(str::to_owned).collect();
    table.lines().skip(1).map(cells).collect()
}

#[test]
fn moves_allocate_nothing_once_the_history_has_grown() {
    assert!(size_of::<Move>() <= 8);
    for rules in Rules::presets() {
        let (mut game, mut rng) = (Game::new(&rules), fastrand::Rng::with_seed(1));
        let (first, mut without, mut moves) = (ALLOCATIONS.get(), 0, 0);
        for _ in 0..100 {
            let before = ALLOCATIONS.get();
            play_out(&mut game, &mut rng);
            moves += game.ply();
            while game.undo().is_some() {}
            without += u32::from(ALLOCATIONS.get() == before);
        }
        // Only a game longer than all before it can make one of the lists double.
        let all = ALLOCATIONS.get() - first;
        assert!(moves > 3000 && without >= 95, "{rules}: {without}");
        assert!((1..70).contains(&all), "{rules}: {all}");
    }
}

#[test]
fn reference_games_replay_and_undo() {
    for file in [
        "kalah", "kalaha", "oware", "oware24", "abapa", "fangqi", "options",
    ] {
        for row in vectors(file) {
            let (mut game, mut trail) = (open(&row[0], &row[1]), Vec::new());
            for (text, count) in row[2].split(' ').zip(row[3].split(' ')) {
                assert_eq!(game.legal_moves().len().to_string(), count, "{game:?}");
                let chosen = game.parse_move(text).unwrap();
                assert_eq!(chosen.to_string(), text);
                trail.push((chosen, game.legal_moves().to_vec()));
                game.play(chosen).unwrap();
            }
            let result = match game.outcome() {
                Some(Outcome::Win(Side::First)) => "first",
                Some(Outcome::Win(Side::Second)) => "second",
                Some(Outcome::Draw) => "draw",
                None => "-",
            };
            assert_eq!([&game.position_text(), result], [&row[4], &row[5]]);
            assert_eq!(game.legal_moves().is_empty(), result != "-");
            for (made, legal) in trail.into_iter().rev() {
                assert_eq!(game.undo(), Some(made));
                assert_eq!((game.legal_moves(), game.outcome()), (&legal[..], None));
            }
            assert_eq!(game.undo(), None);
            assert_eq!(game.position_text(), open(&row[0], &row[1]).position_text());
        }
    }
}

#[test]
fn a_repetition_ends_the_game_at_its_count_and_undo_forgets_it() {
    let mut repetitions = 0;
    for (text, most) in [("abapa", 2), ("fangqi,rows=3,cols=3,quiet=off", 3)] {
        let (mut game, mut rng) = (open(text, "start"), fastrand::Rng::with_seed(2));
        for _ in 0..100 {
            // The twin has no draw rule, so it shows which position the last move made.
            let mut twin = open(&format!("{text},repeat=off"), "start");
            let mut seen = vec![twin.position_text()];
            while let Some(&chosen) = rng.choice(game.legal_moves()) {
                game.play(chosen).unwrap();
                twin.play(chosen).unwrap();
                seen.push(twin.position_text());
                let repeated = seen
                    .iter()
                    .filter(|&each| Some(each) == seen.last())
                    .count()
                    == most;
                assert_eq!(
                    game.outcome().is_some(),
                    repeated || twin.outcome().is_some()
                );
                repetitions += u32::from(repeated);
            }
            while game.undo().is_some() {}
        }
    }
    assert!(repetitions >= 10, "{repetitions}");
}

#[test]
fn bad_input_is_an_error_and_changes_nothing() {
    let unknown = "chess".parse::<Rules>().unwrap_err();
    assert_eq!(unknown.kind(), ErrorKind::InvalidRules);
    assert!(unknown.to_string().contains("'chess'"));
    let mut game = after("kalah", "3");
    let nowhere = Game::from_position(&game.rules(), "4,4").unwrap_err();
    assert_eq!(nowhere.kind(), ErrorKind::InvalidPosition);
    assert!(
        game.parse_move("3")
            .unwrap_err()
            .to_string()
            .contains("pit 3 is empty")
    );
    let before = game.position_text();
    for (rules, moves, text) in [
        ("kalah", "", "3"),
        ("kalah", "1", "1"),
        ("kalah,pits=12", "", "12"),
        ("abapa", "", "A"),
        ("fangqi", "", "a1"),
    ] {
        let foreign = after(rules, moves).parse_move(text).unwrap();
        assert_eq!(
            game.play(foreign).unwrap_err().kind(),
            ErrorKind::IllegalMove
        );
        assert_eq!((game.position_text(), game.ply()), (before.clone(), 1));
    }
    let stale = game.legal_moves()[0];
    play_out(&mut game, &mut fastrand::Rng::with_seed(3));
    for error in [
        game.play(stale).err(),
        game.parse_move("1").err(),
        Engine::new().search(&game, &Limits::depth(1)).err(),
        solve(&game, &SolveOptions::new()).err(),
    ] {
        assert_eq!(error.unwrap().kind(), ErrorKind::GameOver);
    }
}

#[test]
fn the_board_is_numbers() {
    let game = after("oware", "S8");
    let cell = game.cells().nth(7).unwrap();
    let seeds = [Colour::Red, Colour::Black, Colour::Special].map(|colour| cell.seeds(colour));
    assert_eq!(
        (seeds, cell.count(), cell.owner()),
        ([3, 3, 1], 7, Some(Side::Second))
    );
    assert_eq!(
        (game.cells().len(), game.width(), game.phase()),
        (12, 6, Phase::Placing)
    );
    let game = after("fangqi,rows=2,cols=3", "b1 a2");
    let owners: Vec<_> = game.cells().map(|cell| cell.owner()).collect();
    assert_eq!(
        owners,
        [
            None,
            Some(Side::First),
            None,
            Some(Side::Second),
            None,
            None
        ]
    );
    assert_eq!((game.width(), game.score(Side::Second)), (3, 1));
}

#[test]
fn a_search_gives_a_legal_move_under_any_limits() {
    fn shareable<T: Send + Sync>(_: &T) {}
    let mut engine = Engine::new();
    shareable(&engine);
    for rules in Rules::presets() {
        let game = Game::new(&rules);
        shareable(&game);
        for limits in [
            Limits::depth(0),
            Limits::nodes(0),
            Limits::time(Duration::ZERO),
            Limits::time(Duration::MAX)
                .with_depth(u32::MAX)
                .with_nodes(500),
            Limits::depth(99).with_stop(Arc::new(AtomicBool::new(true))),
        ] {
            let found = engine.search(&game, &limits).unwrap();
            assert!(
                game.legal_moves().contains(&found.best_move()),
                "{rules} {limits:?}"
            );
        }
    }
}

#[test]
fn solving_agrees_with_the_search_and_says_what_it_cannot_do() {
    let options = SolveOptions::new().with_megabytes(64);
    let mut game = open("kalah,pits=3,seeds=3", "start");
    let proved = solve(&game, &options).unwrap();
    let searched = Engine::new().search(&game, &Limits::depth(60)).unwrap();
    assert_eq!(searched.proved_outcome(), Some(proved.outcome()));
    while game.outcome().is_none() {
        game.play(solve(&game, &options).unwrap().best_move())
            .unwrap();
    }
    let margin = game.score(Side::First) as i32 - game.score(Side::Second) as i32;
    assert_eq!(
        (Some(margin), game.outcome()),
        (proved.margin(), Some(proved.outcome()))
    );

    let game = open("fangqi,rows=2,cols=3", "start");
    let proved = solve(&game, &options).unwrap();
    assert!(proved.margin().is_none() && game.legal_moves().contains(&proved.best_move()));

    let ending = |text: &str| solve(&open("abapa", text), &options).map(|it| it.outcome());
    let won = ending("1-0-0-1-0-0-0-0-1-0-1-0-22-22-S");
    assert_eq!(won.unwrap(), Outcome::Win(Side::First));
    let left_open = ending("1,0,2,0,1,1/0,1,2,0,1,1 19-19 s");
    assert_eq!(left_open.unwrap_err().kind(), ErrorKind::Unsolvable);

    let stopped = options.clone().with_stop(Arc::new(AtomicBool::new(true)));
    for (rules, options, kind) in [
        ("abapa", options.clone(), ErrorKind::Unsolvable),
        ("fangqi", options.clone(), ErrorKind::Unsolvable),
        ("kalah", options.with_megabytes(1), ErrorKind::Unsolvable),
        ("kalaha", stopped, ErrorKind::Stopped),
    ] {
        assert_eq!(
            solve(&open(rules, "start"), &options).unwrap_err().kind(),
            kind
        );
    }
}
