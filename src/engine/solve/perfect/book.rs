//! The values and best moves of `kalah`'s early positions, which the solver has proved.
//!
//! The file is a sorted array of little-endian `u64`s. From the top, each holds a board's number,
//! a byte for its value and a byte with a bit for each best move.

use super::Perfect;
use crate::engine::solve::kalah::row::Packed;
use crate::engine::solve::kalah::sowing::Board;
use crate::games::kalah::{Capture, End, Kalah};

const BOOK: &[u8] = include_bytes!("../../../../assets/book/kalah.bin");
const RULES: Kalah = Kalah {
    pits: 6,
    seeds: 4,
    extra: true,
    capture: Capture::Standard,
    collect: true,
    end: End::Either,
};
const NUMBER_SHIFT: u32 = 16;

#[derive(Clone, Copy)]
pub struct Entry {
    pub value: i32,
    pub pits: u8,
}

pub fn look_up(perfect: &Perfect, board: Board<Packed>) -> Option<Entry> {
    if (Kalah {
        seeds: RULES.seeds,
        ..perfect.game
    }) != RULES
    {
        return None;
    }
    let (entries, number) = (BOOK.as_chunks().0, perfect.endgame.numbering.of(board));
    let index = entries
        .binary_search_by_key(&number, |&entry| u64::from_le_bytes(entry) >> NUMBER_SHIFT)
        .ok()?;
    let [pits, value, ..] = entries[index];
    Some(Entry {
        value: (value as i8).into(),
        pits,
    })
}

/// The contents of the book of every position up to `plies` moves from the start, by search
/// alone. `report` hears how many positions are done, and of how many.
#[cfg(feature = "dev-tools")]
pub fn generate_book(
    plies: usize,
    budget: crate::engine::solve::Budget,
    report: impl Fn(usize, usize) + Sync,
) -> Option<Vec<u8>> {
    use std::collections::HashSet;
    use std::sync::Mutex;
    use std::sync::atomic::AtomicBool;

    use super::{Attempt, Effort};
    use crate::engine::solve::kalah::{endgame::Endgame, row::playable};
    use crate::engine::solve::workers;
    use crate::games::Game;

    let seeds = Endgame::<Packed>::seeds_within(RULES.pits, budget.memory / 4 * 3);
    let perfect = Perfect::new(&RULES, seeds, budget.memory / 4)?;
    while perfect.endgame.grow(budget.threads, &|| false) {}

    // Depth first, so that neighbours in the list share their searches.
    let (mut boards, mut listed) = (Vec::new(), HashSet::new());
    let mut pending = vec![(Board::of(&RULES.start()), 0)];
    while let Some((board, ply)) = pending.pop() {
        if listed.insert(board) {
            boards.push(board);
        }
        let steps = playable(board.mine).map(|pit| perfect.endgame.sower.play(board, pit).board);
        let open =
            steps.filter(|&next| ply < plies && perfect.endgame.sower.final_value(next).is_none());
        pending.extend(open.map(|next| (next, ply + 1)));
    }
    boards.reverse();

    let (stop, entries) = (AtomicBool::new(false), Mutex::new(Vec::new()));
    workers::share(budget.threads, &boards, |&board| {
        let attempt = Attempt::new(
            &perfect,
            Effort {
                threads: 1,
                deadline: None,
                stop: &stop,
            },
        );
        let known = attempt.narrow(board);
        let pits = attempt.equals(
            board,
            known.lower,
            known.pit.expect("narrowing ends with a move"),
            u64::MAX,
        );
        let mut entries = workers::lock(&entries);
        entries.push(
            perfect.endgame.numbering.of(board) << NUMBER_SHIFT
                | u64::from(u16::from_le_bytes([pits, known.lower as u8])),
        );
        report(entries.len(), boards.len());
    });
    let mut entries = entries.into_inner().ok()?;
    entries.sort_unstable();
    Some(entries.into_iter().flat_map(u64::to_le_bytes).collect())
}
