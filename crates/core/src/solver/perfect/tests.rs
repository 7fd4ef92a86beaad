use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use super::*;
use crate::solver::MEGABYTE;
use crate::solver::kalah::tests::{BruteForce, random_case};

fn standard() -> Kalah {
    Kalah::new(&"kalah".parse().unwrap())
}

fn with_table(game: &Kalah, seeds: usize) -> Perfect {
    let perfect = Perfect::new(game, seeds, MEGABYTE).unwrap();
    while perfect.endgame.grow(1, &|| false) {}
    perfect
}

fn until(stop: &AtomicBool) -> ProofLimits<'_> {
    ProofLimits {
        threads: 2,
        deadline: None,
        nodes: u64::MAX,
        stop,
    }
}

#[test]
fn proofs_moves_and_lines_agree_with_brute_force() {
    let (mut random, stop) = (fastrand::Rng::with_seed(5), AtomicBool::new(false));
    for _ in 0..100 {
        let (game, position) = random_case(&mut random, 6, 11);
        let (perfect, mut brute) = (with_table(&game, random.usize(..8)), BruteForce::new(game));
        let margins = brute.margins(&position);
        let proof = perfect.prove(&position, until(&stop)).unwrap();
        assert_eq!((proof.margin, proof.exact), (brute.margin(&position), true));
        for (pit, margin) in margins {
            let legal_move = Move {
                side: position.turn,
                pit,
            };
            assert_eq!(
                perfect.margin_after(&position, legal_move, until(&stop)),
                Some(margin)
            );
            assert_eq!(proof.moves.contains(&legal_move), margin == proof.margin);
        }
        let mut later = position;
        for legal_move in perfect.line(&position, proof.moves[0], proof.margin, until(&stop)) {
            assert!(
                brute
                    .margins(&later)
                    .contains(&(legal_move.pit, brute.margin(&later)))
            );
            later = game.play_unchecked(&later, legal_move, &mut ()).position;
        }
    }
}

#[test]
fn the_book_has_the_published_values_and_needs_no_search() {
    let (game, stop) = (standard(), AtomicBool::new(true));
    let (perfect, start) = (with_table(&game, 0), game.start());
    let pit = |pit| Move {
        side: start.turn,
        pit,
    };
    let proof = perfect.prove(&start, until(&stop)).unwrap();
    assert_eq!((proof.margin, proof.moves), (8, vec![pit(2)]));
    let margins =
        [0, 1, 2, 3, 4, 5].map(|index| perfect.margin_after(&start, pit(index), until(&stop)));
    assert_eq!(margins, [-14, -10, 8, -2, -8, 4].map(Some));
}

#[test]
fn each_entry_of_the_book_follows_from_those_after_it() {
    let perfect = with_table(&standard(), 0);
    let (mut pending, mut checked) = (vec![Board::of(&standard().start())], 0);
    while let Some(board) = pending.pop() {
        let entry = book::look_up(&perfect.game, &perfect.endgame, board).unwrap();
        for pit in playable(board.mine) {
            let step = perfect.endgame.sower.play(board, pit);
            if let Some(next) = book::look_up(&perfect.game, &perfect.endgame, step.board) {
                assert!(step.worth(next.value) <= entry.value);
                assert_eq!(
                    step.worth(next.value) == entry.value,
                    entry.pits >> pit & 1 == 1
                );
                pending.push(step.board);
                checked += 1;
            }
        }
    }
    assert!(checked >= 2599, "{checked}");
}

/// What the side to move gets, if the book has every board where the other side is next to move.
fn by_the_next_entries(perfect: &Perfect, board: Board<Packed>) -> Option<i32> {
    if let Some(value) = perfect.endgame.sower.final_value(board) {
        return Some(value);
    }
    let worth = |pit| {
        let step = perfect.endgame.sower.play(board, pit);
        Some(step.worth(match step.again {
            true => by_the_next_entries(perfect, step.board)?,
            false => book::look_up(&perfect.game, &perfect.endgame, step.board)?.value,
        }))
    };
    playable(board.mine)
        .map(worth)
        .try_fold(i32::MIN, |best, it| Some(best.max(it?)))
}

#[test]
fn kalaha_opens_with_proved_moves_whose_values_follow_from_the_replies() {
    let (game, stop) = (
        Kalah::new(&"kalaha".parse().unwrap()),
        AtomicBool::new(true),
    );
    let (perfect, start) = (with_table(&game, 0), Board::of(&game.start()));
    let proof = perfect.prove(&game.start(), until(&stop)).unwrap();
    assert_eq!(
        (proof.margin, proof.exact, proof.moves[0].pit),
        (4, true, 0)
    );
    assert_eq!(by_the_next_entries(&perfect, start), Some(4));
    let (mut pending, mut checked) = (vec![start], 0);
    while let Some(board) = pending.pop() {
        let entry = book::look_up(&game, &perfect.endgame, board);
        for pit in playable(board.mine) {
            let step = perfect.endgame.sower.play(board, pit);
            let is_best = entry.filter(|it| it.pits >> pit & 1 == 1);
            if let (Some(entry), Some(value)) = (is_best, by_the_next_entries(&perfect, step.board))
            {
                assert_eq!(step.worth(value), entry.value);
                checked += 1;
            }
            if entry.is_some() || book::look_up(&game, &perfect.endgame, step.board).is_some() {
                pending.push(step.board);
            }
        }
    }
    assert!(checked >= 4_000, "{checked}");
}

#[test]
fn other_rules_get_no_book_and_a_spent_effort_proves_nothing() {
    let game = Kalah::new(&"kalah,capture=empty".parse().unwrap());
    let perfect = with_table(&game, 0);
    let (stopped, running) = (AtomicBool::new(true), AtomicBool::new(false));
    assert!(perfect.prove(&game.start(), until(&stopped)).is_none());
    let late = ProofLimits {
        deadline: Some(Instant::now()),
        ..until(&running)
    };
    assert!(perfect.prove(&game.start(), late).is_none());
}

#[test]
fn the_shared_table_fills_in_the_background() {
    let game = Kalah::new(&"kalah,pits=3,seeds=3".parse().unwrap());
    let tables = SolverTables::default();
    let perfect = tables.begin(&game).unwrap();
    let mut position = game.start();
    position.rows[0][..3].copy_from_slice(&[1, 0, 2]);
    position.rows[1][..3].copy_from_slice(&[0, 3, 1]);
    let began = Instant::now();
    while perfect.endgame.probe(Board::of(&position)).is_none() && began.elapsed().as_secs() < 60 {
        std::thread::sleep(std::time::Duration::from_millis(5));
    }
    assert_eq!(
        perfect.endgame.probe(Board::of(&position)),
        Some(BruteForce::new(game).margin(&position))
    );
    assert!(tables.begin(&Kalah { pits: 7, ..game }).is_none());
}

#[test]
fn the_tables_and_their_builder_go_with_their_last_holder() {
    let tables = SolverTables::default();
    let shared = tables.clone();
    let perfect = tables.begin(&standard()).unwrap();
    drop(tables);
    assert!(Arc::ptr_eq(&shared.begun(&standard()).unwrap(), &perfect));
    drop(shared);
    let unfinished = Arc::into_inner(perfect).expect("the builder has ended");
    assert!(unfinished.endgame.next_size().is_some());
}

/// The entries that lead to others are checked against those, so all rests on the leaves.
#[test]
fn leaves_of_the_book_are_proved_again() {
    let (perfect, stop) = (with_table(&standard(), 13), AtomicBool::new(false));
    let (mut pending, mut leaves) = (vec![Board::of(&standard().start())], Vec::new());
    while let Some(board) = pending.pop() {
        let before = pending.len();
        let next = playable(board.mine).map(|pit| perfect.endgame.sower.play(board, pit).board);
        pending.extend(
            next.filter(|&next| book::look_up(&perfect.game, &perfect.endgame, next).is_some()),
        );
        if pending.len() == before {
            leaves.push(board);
        }
    }
    // The sample is of those that the guide expects to be quickest.
    let search = ProofSearch::new(&perfect, until(&stop));
    leaves.sort_by_cached_key(|&board| {
        let value = book::look_up(&perfect.game, &perfect.endgame, board)
            .unwrap()
            .value;
        let guess = |target| search.tables.estimate(board, target, 0.0).unwrap();
        let size = guess(value).prove.max(guess(value + 2).refute);
        ((100.0 * size) as i32, perfect.endgame.numbering.of(board))
    });
    leaves.dedup_by_key(|board| perfect.endgame.numbering.of(*board));
    for &board in &leaves[..5] {
        let (known, entry) = (
            search.narrow(board),
            book::look_up(&perfect.game, &perfect.endgame, board).unwrap(),
        );
        assert_eq!(entry.value, known.lower);
        assert_eq!(entry.pits >> known.pit.unwrap() & 1, 1);
    }
}
