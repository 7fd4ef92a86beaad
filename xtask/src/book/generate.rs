//! Solves the positions of an opening book.
//!
//! It takes every position of the first few moves. After those, one side plays the book's moves
//! and the other any.

use std::collections::BTreeMap;
use std::sync::atomic::AtomicBool;

use anyhow::Context;
use pitstone_core::games::Game;
use pitstone_core::games::kalah::Kalah;
use pitstone_core::solver::Resources;
use pitstone_core::solver::kalah::endgame::Endgame;
use pitstone_core::solver::kalah::narrowing::Narrowing;
use pitstone_core::solver::kalah::row::{Packed, playable};
use pitstone_core::solver::kalah::sowing::{Board, Sown};
use pitstone_core::solver::perfect::book::BookEntry;
use pitstone_core::solver::perfect::{EXTRA_NODES, Perfect, ProofLimits, ProofSearch};

/// By the boards' numbers.
pub type Book = BTreeMap<u64, BookEntry>;

#[derive(Debug, clap::Args)]
pub struct Plan {
    /// Solve every position up to so many moves from the start
    #[arg(long, default_value_t = 0)]
    plies: usize,
    /// Go on until there are so many positions in all
    #[arg(long, default_value_t = 100_000)]
    positions: usize,
    /// Take the hardest positions of both sides, with all their best moves. Otherwise it takes the
    /// likeliest of the book's side, against random moves
    #[arg(long)]
    hardest: bool,
}

#[derive(Clone, Copy)]
struct Candidate {
    board: Board<Packed>,
    ply: usize,
    /// Whether the book plays for the side to move, or for the other.
    ours: bool,
    priority: f32,
}

/// Adds to `book`. `solved` hears of each new position: its ply, and the nodes that it took.
pub fn generate_book(
    game: &Kalah,
    plan: &Plan,
    resources: Resources,
    mut book: Book,
    solved: impl Fn(&Book, usize, u64) -> anyhow::Result<()>,
) -> anyhow::Result<()> {
    let seeds = Endgame::<Packed>::seeds_within(game.pits, resources.memory / 8 * 7);
    let perfect = Perfect::new(game, seeds, resources.memory / 8)
        .context("the board is too large, or the system would not give the memory")?;
    while perfect.endgame.grow(resources.threads, &|| false) {}
    let (sower, stop) = (&perfect.endgame.sower, AtomicBool::new(false));
    let limits = ProofLimits {
        threads: resources.threads,
        deadline: None,
        nodes: u64::MAX,
        stop: &stop,
    };

    let mut pending = Vec::from([false, true].map(|ours| Candidate {
        board: Board::of(&game.start()),
        ply: 0,
        ours,
        priority: f32::MAX,
    }));
    while book.len() < plan.positions
        && let Some(Candidate {
            board,
            ply,
            ours,
            priority,
        }) = pending.pop()
    {
        let number = perfect.endgame.numbering.of(board);
        if (ours || plan.hardest || ply <= plan.plies) && !book.contains_key(&number) {
            let search = ProofSearch::new(&perfect, limits);
            let known = search.narrow_from(board, Narrowing::new(&search.tables, board));
            let best = known.pit.expect("narrowing ends with a move");
            let extra = if plan.hardest { u64::MAX } else { EXTRA_NODES };
            let (value, pits) = (known.lower, search.equals(board, known.lower, best, extra));
            book.insert(number, BookEntry { value, pits });
            solved(&book, ply, search.nodes.into_inner())?;
        }
        let is_followed =
            |pit: &usize| ply < plan.plies || !ours || book[&number].pits >> pit & 1 == 1;
        let pits = Vec::from_iter(playable(board.mine).filter(is_followed));
        for Sown { board, again, .. } in pits.iter().map(|&pit| sower.play(board, pit)) {
            if sower.final_value(board).is_some() {
                continue;
            }
            let priority = match plan.hardest {
                _ if ply < plan.plies => f32::MAX,
                true => expected_size(&ProofSearch::new(&perfect, limits), board)
                    .context("the guide does not know these rules")?,
                false => priority / pits.len() as f32,
            };
            let place = pending.partition_point(|other| other.priority <= priority);
            let (ply, ours) = (ply + 1, ours == again);
            pending.insert(
                place,
                Candidate {
                    board,
                    ply,
                    ours,
                    priority,
                },
            );
        }
    }
    Ok(())
}

/// The logarithm of the nodes that the harder of a board's two bounds should take.
fn expected_size(search: &ProofSearch, board: Board<Packed>) -> Option<f32> {
    let (tables, grain) = (search.tables, search.tables.endgame.sower.grain());
    let value = Narrowing::new(&tables, board).target()?;
    let upper = tables.estimate(board, value + grain, 0.0)?.refute;
    Some(tables.estimate(board, value, 0.0)?.prove.max(upper))
}
