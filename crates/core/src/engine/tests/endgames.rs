use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use crate::engine::endgames::covered;
use crate::engine::settings::SearchSettings;
use crate::engine::{Config, Engine, Limits, Report, SolverTables, Strength, Verdict};
use crate::games::testing::game;
use crate::games::{AnyGame, AnyMove};
use crate::solver::abapa::tests::random_ending;
use crate::solver::abapa::{Endgames, best_of};

static NEVER: AtomicBool = AtomicBool::new(false);

fn search(engine: &mut Engine, game: &AnyGame, strength: Strength) -> Report {
    let config = Config {
        strength,
        ..Config::default()
    };
    engine.search(game, &config, 1, &NEVER, &mut |_| {})
}

fn brief() -> Strength {
    let time = Some(Duration::from_millis(1));
    Strength::Limited(Limits {
        time,
        ..Limits::default()
    })
}

#[test]
fn a_result_that_it_calls_proved_is_got_at_any_speed() {
    let (tables, mut rng) = (SolverTables::default(), fastrand::Rng::with_seed(1));
    assert!(tables.abapa(0).unwrap().grow_to(8, &|| true));
    let (mut engine, mut other, mut long_wins) = (Engine::new().sharing(&tables), Engine::new(), 0);
    for round in 0..150 {
        let Some(mut game) = random_ending("abapa", 6 + round % 3, &mut rng) else {
            continue;
        };
        let (side, first, mut promised) = (game.turn(), game.ply(), None);
        while game.ending().is_none() {
            let report = match game.turn() == side {
                true => search(&mut engine, &game, brief()),
                false => search(&mut other, &game, Strength::Level(6)),
            };
            promised = promised.or(report.outcome().filter(|_| game.ply() == first));
            game.play_unchecked(report.best);
        }
        match (
            promised,
            Verdict::of_outcome(game.ending().unwrap().outcome, side),
        ) {
            (Some(Verdict::Win), got) => {
                assert_eq!(got, Verdict::Win, "{}", game.start_text());
                long_wins += usize::from(game.ply() > first + 30);
            }
            (Some(Verdict::Draw), got) => assert_ne!(got, Verdict::Loss, "{}", game.start_text()),
            _ => {}
        }
    }
    assert!(long_wins > 3, "{long_wins}");
}

#[test]
fn nothing_is_built_for_a_full_board_or_a_search_that_must_repeat() {
    let (tables, mut rng) = (SolverTables::default(), fastrand::Rng::with_seed(2));
    let mut engine = Engine::player().sharing(&tables);
    search(&mut engine, &game("abapa", "", ""), brief());
    let ending = std::iter::repeat_with(|| random_ending("abapa", 9, &mut rng))
        .flatten()
        .next();
    search(&mut engine, &ending.unwrap(), Strength::Level(7));
    assert_eq!(tables.abapa(0).unwrap().reach(), 0);
}

#[test]
fn the_coach_is_told_of_a_win_that_a_shallow_search_misses() {
    let (mut engine, mut rng, mut corrected) = (Engine::new(), fastrand::Rng::with_seed(3), 0);
    for game in (0..200).filter_map(|_| random_ending("abapa", 7, &mut rng)) {
        let guess = search(&mut engine, &game, Strength::Level(3));
        let found = engine
            .judge_ending(&game, [&guess; 2], 7, 0, &NEVER)
            .unwrap();
        let outcomes = [&found.played, &found.best].map(Report::outcome);
        assert!(outcomes[0] != Some(Verdict::Win) || found.best == found.played);
        corrected += usize::from(outcomes == [Some(Verdict::Loss), Some(Verdict::Win)]);
    }
    assert!(corrected > 0);
}

/// Every move wins here, though the table alone shows it for only two.
const WON_BY_ALL: &str = "0,0,0,0,1,0/1,1,2,2,1,1 23-16 n";

#[test]
fn the_first_question_gets_all_that_solve_proves() {
    let limits = Limits {
        time: Some(Duration::from_secs(120)),
        ..Limits::default()
    };
    let (game, stop, mut engine) = (
        game("abapa", WON_BY_ALL, ""),
        AtomicBool::new(false),
        Engine::new(),
    );
    let reports = engine.score_moves(&game, &limits, &stop, &mut |_| stop.store(true, Relaxed));
    assert_eq!(
        Vec::from_iter(reports.iter().map(Report::outcome)),
        [Some(Verdict::Win); 6]
    );
    let hint = search(&mut engine, &game, Strength::Limited(limits));
    assert!(hint.line.len() > 1 && (hint.best == reports[0].best || hint.plies().is_some()));
}

#[test]
fn the_coach_condemns_no_move_that_solve_proves_to_win() {
    let (mut engine, game) = (Engine::new(), game("abapa", WON_BY_ALL, ""));
    let [played, best] = ["f", "c"].map(|it| Report::of_move(game.read_move(it).unwrap()));
    let found = engine
        .judge_ending(&game, [&played, &best], 12, 200_000, &NEVER)
        .unwrap();
    assert_eq!(found.played.outcome(), Some(Verdict::Win));
}

#[test]
fn a_win_that_the_search_forces_into_the_table_is_proved() {
    let (tables, mut rng) = (SolverTables::default(), fastrand::Rng::with_seed(5));
    let endgames = tables.abapa(0).unwrap();
    assert!(endgames.grow_to(8, &|| true));
    let (mut engine, mut proved) = (Engine::new(), 0);
    engine.endgames = Some(endgames.clone());
    let settings = SearchSettings::strongest(Limits {
        nodes: Some(3_000),
        ..Limits::default()
    });
    let games = Vec::from_iter((0..150).filter_map(|_| random_ending("abapa", 10, &mut rng)));
    let larger = Endgames::new(10).unwrap();
    assert!(larger.grow_to(10, &|| true));
    for game in games {
        let report = engine.best_move(&game, &settings, 0, &NEVER, &mut |_| {});
        if let (Some(verdict), None) = (report.outcome(), report.plies()) {
            let moves = larger
                .solve(covered(&game).unwrap(), 5_000, &|| true)
                .unwrap();
            let known = best_of(&moves).played_out;
            let mut possible = (known.lower..=known.upper).map(Verdict::of_margin);
            assert!(possible.any(|it| it == verdict), "{}", game.start_text());
            proved += usize::from(known.verdict().is_some());
        }
    }
    assert!(proved > 30, "{proved}");
}

#[test]
fn no_move_of_a_proved_line_throws_the_result_away() {
    let (start, tables) = ("1,0,1,1,1,1/0,2,0,1,0,1 22-17 s", SolverTables::default());
    let limits = Limits {
        nodes: Some(1_000_000),
        ..Limits::default()
    };
    let mut engine = Engine::new().sharing(&tables);
    let reports = engine.score_moves(&game("abapa", start, ""), &limits, &NEVER, &mut |_| {});
    let draw = reports.iter().find(|it| it.best.text() == "3").unwrap();
    assert_eq!(draw.outcome(), Some(Verdict::Draw));
    let (mut game, endgames) = (game("abapa", start, ""), tables.abapa(0).unwrap());
    assert!(draw.line.len() > 1 && reports[4].line.len() == 12);
    for &each in &draw.line {
        let history = covered(&game).unwrap();
        let moves = endgames.solve(history, 200_000, &|| true).unwrap();
        let own = moves
            .iter()
            .find(|it| AnyMove::from((history.game(), it.legal_move)) == each);
        assert_ne!(
            own.unwrap().verdict(),
            Some(Verdict::Loss),
            "{:?}",
            draw.line_text()
        );
        game.play_unchecked(each);
    }
}

#[test]
fn a_proof_that_has_been_reported_is_never_taken_back() {
    let (tables, mut rng) = (SolverTables::default(), fastrand::Rng::with_seed(6));
    let (mut engine, mut proofs) = (Engine::new(), 0);
    engine.endgames = tables.abapa(0).filter(|it| it.grow_to(8, &|| true));
    let settings = SearchSettings::strongest(Limits {
        nodes: Some(3_000),
        ..Limits::default()
    });
    for game in (0..150).filter_map(|_| random_ending("abapa", 11, &mut rng)) {
        let mut told = None;
        let tell = &mut |it: &Report| told = told.or(it.outcome());
        let last = engine
            .best_move(&game, &settings, 0, &NEVER, tell)
            .outcome();
        assert!(told.is_none() || last == told, "{}", game.start_text());
        proofs += usize::from(told == Some(Verdict::Loss));
    }
    assert!(proofs > 5, "{proofs}");
}
