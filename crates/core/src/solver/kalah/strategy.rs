//! Writes out the moves that prove a game's value, for `crates/checker`. docs/solver.md has the format.

use std::collections::HashMap;
use std::io::{self, Write};
use std::sync::Mutex;

use foldhash::fast::RandomState;

use super::Task;
use super::endgame::Endgame;
use super::row::{Packed, Row};
use super::run::Run;
use super::search::ProofTables;
use super::sowing::Board;
use super::tree::Search;
use crate::games::Game;
use crate::games::kalah::Kalah;
use crate::machine::workers;
use crate::solver::{Failure, Resources, Watch};

const KNOWN: u8 = 0;
const REMEMBER: u8 = 16;
/// The logarithm of the nodes in a proof that is worth remembering, and not writing twice.
const REMEMBERED_SIZE: f32 = 3.0;

/// Solves the start of a game with packed rows, and writes South's and North's strategies.
/// Returns the margin that they prove.
pub fn write(
    game: &Kalah,
    resources: Resources,
    watch: &Watch,
    files: [&mut (dyn Write + Send); 2],
) -> Result<io::Result<i32>, Failure> {
    let mut run = Run::<Packed>::new(game, &game.start(), Task::default(), resources, watch)?;
    let margin = run.solve()?.margin;
    let (tables, start) = (run.tables.view(), Board::of(&game.start()));
    let [south, north] = files;
    let claims = [(south, true, margin), (north, false, -margin)].map(Mutex::new);
    let failure = Mutex::new(None);
    workers::share(run.tables.threads, &claims, |claim| {
        let (file, moves_first, margin) = &mut *workers::lock(claim);
        if let Err(error) = write_one(tables, start, *moves_first, *margin, *file, watch) {
            *workers::lock(&failure) = Some(error);
        }
    });
    Ok(workers::lock(&failure).take().map_or(Ok(margin), Err))
}

fn write_one(
    tables: ProofTables<Packed>,
    start: Board<Packed>,
    moves_first: bool,
    margin: i32,
    file: &mut (dyn Write + Send),
    watch: &Watch,
) -> io::Result<()> {
    let poll = |nodes| {
        watch.count(nodes);
        watch.stopped()
    };
    writeln!(file, "kalah-strategy 1 endgame={}", tables.endgame.reach())?;
    let mut walk = Walk {
        endgame: tables.endgame,
        search: Search::new(tables, start.seeds(), &[], &poll),
        remembered: HashMap::default(),
        file,
    };
    walk.visit(start, moves_first, margin)?;
    walk.file.flush()
}

struct Walk<'a> {
    endgame: &'a Endgame<Packed>,
    search: Search<'a, Packed>,
    /// By a board's number, the most that the prover has been shown to gain there.
    remembered: HashMap<u64, i32, RandomState>,
    file: &'a mut (dyn Write + Send),
}

impl Walk<'_> {
    /// The prover must get `need` more of the seeds in play than the other side.
    fn visit(&mut self, board: Board<Packed>, prover_moves: bool, need: i32) -> io::Result<()> {
        let (sower, seeds) = (&self.endgame.sower, board.seeds());
        let is_over = sower.final_value(board).is_some();
        if is_over || -(seeds as i32) >= need || seeds <= self.endgame.reach() {
            return Ok(());
        }
        if prover_moves {
            return self.choose(board, need);
        }
        for pit in (0..sower.pits).filter(|&pit| board.mine.get(pit) > 0) {
            let step = sower.play(board, pit);
            self.visit(step.board, !step.again, need + step.gain)?;
        }
        Ok(())
    }

    fn choose(&mut self, board: Board<Packed>, need: i32) -> io::Result<()> {
        let (number, guess) = (
            self.endgame.numbering.of(board),
            self.search.guess(board, need),
        );
        let is_large = guess.size() > REMEMBERED_SIZE;
        if is_large
            && self
                .remembered
                .get(&number)
                .is_some_and(|&shown| shown >= need)
        {
            return self.file.write_all(&[KNOWN]);
        }
        let answer = self.search.answer(board, need, guess, is_large);
        let answer = answer.map_err(|_| io::ErrorKind::Interrupted)?;
        assert!(answer.bound >= need, "the solver contradicts itself");
        self.file
            .write_all(&[answer.pit as u8 + 1 + REMEMBER * u8::from(is_large)])?;
        let step = self.endgame.sower.play(board, answer.pit);
        self.visit(step.board, step.again, need - step.gain)?;
        if is_large {
            self.remembered.insert(number, need);
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use std::sync::atomic::AtomicBool;

    use super::*;
    use crate::solver::MEGABYTE;

    fn strategies(pits: usize, seeds: u8) -> (i32, [Vec<u8>; 2]) {
        let game = Kalah::new(&format!("kalah,pits={pits},seeds={seeds}").parse().unwrap());
        let resources = Resources {
            threads: 2,
            memory: 64 * MEGABYTE,
        };
        let ([mut south, mut north], never) = ([Vec::new(), Vec::new()], AtomicBool::new(false));
        let margin = write(
            &game,
            resources,
            &Watch::new(&never),
            [&mut south, &mut north],
        );
        (margin.unwrap().unwrap(), [south, north])
    }

    fn is_accepted(pits: usize, seeds: u8, margin: i32, [south, north]: &[Vec<u8>; 2]) -> bool {
        kalah_checker::check(pits, seeds, margin, &south[..], &north[..]).is_ok()
    }

    #[test]
    fn the_checker_confirms_small_boards_and_no_other_margin() {
        for (pits, seeds) in [(2, 5), (3, 4), (4, 3), (4, 4), (5, 2), (6, 2), (6, 3)] {
            let (margin, files) = strategies(pits, seeds);
            for claim in [margin - 2, margin, margin + 2] {
                assert_eq!(
                    is_accepted(pits, seeds, claim, &files),
                    claim == margin,
                    "{pits}x{seeds}"
                );
            }
        }
    }

    #[test]
    fn the_checker_rejects_a_spoilt_strategy() {
        let (margin, files) = strategies(4, 3);
        for side in 0..2 {
            let first = files[side].iter().position(|&byte| byte == b'\n').unwrap() + 1;
            let mut spoilt = files.clone();
            spoilt[side][first] = spoilt[side][first] % REMEMBER % 4 + 1;
            assert!(!is_accepted(4, 3, margin, &spoilt));
            spoilt[side] = files[side][..files[side].len() - 1].to_vec();
            assert!(!is_accepted(4, 3, margin, &spoilt));
        }
    }
}
