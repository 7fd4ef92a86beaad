//! Proving a position's value.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use super::search::outcome;
use super::{Error, ErrorKind, Game, Move, Outcome};
use crate::games::{AnyHistory, GameError, kalah};
use crate::solver::kalah::Task;
use crate::solver::{self, Failure, MEGABYTE, Resources, Verdict, Watch, abapa};

const MAX_THREADS: usize = 1024;

/// What [`solve`] may use.
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct SolveOptions {
    threads: usize,
    megabytes: Option<u64>,
    stop: Arc<AtomicBool>,
}

impl SolveOptions {
    /// One thread, and up to a gigabyte, or a quarter of a small machine.
    pub fn new() -> SolveOptions {
        SolveOptions::default()
    }

    /// Up to so many threads, and at least one.
    pub fn with_threads(self, threads: usize) -> SolveOptions {
        SolveOptions { threads, ..self }
    }

    /// Up to so many megabytes of memory.
    pub fn with_megabytes(self, megabytes: u64) -> SolveOptions {
        let megabytes = Some(megabytes);
        SolveOptions { megabytes, ..self }
    }

    /// Gives up once `stop` is set.
    pub fn with_stop(self, stop: Arc<AtomicBool>) -> SolveOptions {
        SolveOptions { stop, ..self }
    }

    fn resources(&self) -> Resources {
        let bytes = |megabytes: u64| megabytes.saturating_mul(MEGABYTE);
        Resources {
            threads: self.threads.clamp(1, MAX_THREADS),
            memory: self.megabytes.map_or_else(Resources::default_memory, bytes),
        }
    }
}

/// What [`solve`] proved.
#[derive(Clone, Debug)]
pub struct Solution {
    outcome: Outcome,
    best_move: Move,
    margin: Option<i32>,
}

impl Solution {
    /// How the game ends when both sides play perfectly.
    pub fn outcome(&self) -> Outcome {
        self.outcome
    }

    /// A move that keeps the outcome, and any margin. Where `repeat` or `quiet` can end this game
    /// with the move or the reply, it is the one that does best in view of that.
    pub fn best_move(&self) -> Move {
        self.best_move
    }

    /// In Kalah, the final difference of the stores, for the side to move.
    pub fn margin(&self) -> Option<i32> {
        self.margin
    }
}

/// Proves the value of the present position of Kalah, of Fangqi on up to 16 points, or of an
/// ending of Abapa.
///
/// In Fangqi the options `repeat` and `quiet` are ignored, and endless play is a draw. In Abapa the
/// game so far counts, and an ending that repetition leaves open is [`ErrorKind::Unsolvable`].
/// `kalah` takes a second; larger boards can take longer than anybody would wait.
///
/// ```
/// use pitstone::{Game, Outcome, Side, SolveOptions, solve};
///
/// let game = Game::new(&"kalah,pits=4,seeds=3".parse()?);
/// let solution = solve(&game, &SolveOptions::new())?;
/// assert_eq!(solution.outcome(), Outcome::Win(Side::First));
/// # Ok::<(), pitstone::Error>(())
/// ```
///
/// # Errors
///
/// [`ErrorKind::Unsolvable`], [`ErrorKind::Stopped`] or [`ErrorKind::GameOver`].
pub fn solve(game: &Game, options: &SolveOptions) -> Result<Solution, Error> {
    game.check_unfinished()?;
    prove(game, options.resources(), &Watch::new(&options.stop)).map_err(|failure| match failure {
        Failure::Stopped => Error::new(ErrorKind::Stopped, failure),
        _ => Error::new(ErrorKind::Unsolvable, failure),
    })
}

fn prove(game: &Game, resources: Resources, watch: &Watch) -> Result<Solution, Failure> {
    let (verdict, best, margin) = match game.inner.history() {
        AnyHistory::Kalah(history) => {
            let (rules, position) = (history.game(), history.position());
            let proved = solver::kalah::solve(rules, position, Task::default(), resources, watch)?;
            let (side, pit, margin) = (position.turn, proved.pit, proved.margin);
            let best = (rules, kalah::Move { side, pit }).into();
            (Verdict::of_margin(margin), best, Some(margin))
        }
        AnyHistory::Fangqi(history) => {
            let rules = history.game();
            let scores = solver::fangqi::solve(rules, history.position(), resources, watch)?;
            let best = solver::fangqi::advise(history, &scores);
            let score = scores.iter().map(|&(_, score)| score).max();
            let score = score.expect("a game that is not over has a move");
            (score.verdict(), (rules, best).into(), None)
        }
        AnyHistory::Oware(history) if abapa::covers(history.game()) => {
            let mut moves = Vec::new();
            abapa::solve_each(&[history], resources, watch, &mut |it| moves = it)?;
            let best = abapa::best_of(&moves);
            let verdict = best.verdict().ok_or(GameError::LeftOpen)?;
            (verdict, (history.game(), best.legal_move).into(), None)
        }
        AnyHistory::Oware(_) | AnyHistory::Oware16(_) => {
            return Err(GameError::OwareUnsolvable.into());
        }
    };
    Ok(Solution {
        outcome: outcome(verdict, game.turn()),
        best_move: Move(best),
        margin,
    })
}
