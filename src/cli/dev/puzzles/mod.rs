//! `pitstone dev puzzles`: mines played games for positions where only one move wins.

mod proof;
mod wording;

use std::cmp::Reverse;
use std::ops::RangeInclusive;
use std::path::PathBuf;
use std::sync::atomic::AtomicBool;

use anyhow::Context;
use indicatif::ProgressIterator;

use crate::engine::{Config, Engine, Strength};
use crate::games::{AnyGame, Kind, Rules};
use proof::Puzzle;

#[derive(Debug, clap::Args)]
pub struct Args {
    /// Mine this game only
    #[arg(value_parser = ["kalah", "oware", "fangqi"])]
    game: Option<String>,
    /// How many games of each kind to play
    #[arg(long, default_value_t = 3_000)]
    games: usize,
    /// The same seed gives the same puzzles, until the engine changes
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// The folder to write to
    #[arg(long, default_value = "assets/puzzles")]
    out: PathBuf,
}

const PUZZLES_A_GRADE: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Grade {
    Easy,
    Medium,
    Hard,
}

const GRADES: [Grade; 3] = [Grade::Easy, Grade::Medium, Grade::Hard];

struct Recipe {
    boards: &'static [&'static str],
    /// Players weak enough to leave something to find, and strong enough for close games.
    levels: RangeInclusive<u8>,
    /// Games that last longer are given up.
    longest_game: usize,
    /// The least depth of a medium puzzle, and of a hard one.
    medium_depth: u32,
    hard_depth: u32,
}

impl Recipe {
    fn of(kind: Kind) -> Recipe {
        match kind {
            Kind::Kalah => Recipe {
                boards: &["kalah"],
                levels: 3..=5,
                longest_game: 100,
                medium_depth: 6,
                hard_depth: 11,
            },
            Kind::Oware => Recipe {
                boards: &["oware", "oware,colours=1,seeds=4"],
                levels: 1..=3,
                longest_game: 150,
                medium_depth: 5,
                hard_depth: 9,
            },
            // On large boards a wrong move loses too slowly to prove it.
            Kind::Fangqi => Recipe {
                boards: &[
                    "fangqi,rows=3,cols=4",
                    "fangqi,rows=4,cols=4",
                    "fangqi,rows=3,cols=5",
                ],
                levels: 1..=3,
                longest_game: 40,
                medium_depth: 5,
                hard_depth: 9,
            },
        }
    }

    fn grade(&self, depth: u32) -> Grade {
        match depth {
            _ if depth >= self.hard_depth => Grade::Hard,
            _ if depth >= self.medium_depth => Grade::Medium,
            _ => Grade::Easy,
        }
    }
}

pub fn run(args: &Args) -> anyhow::Result<()> {
    for kind in Kind::ALL {
        let name = kind.title().to_lowercase();
        if args.game.as_ref().is_some_and(|wanted| *wanted != name) {
            continue;
        }
        let path = args.out.join(name).with_extension("ron");
        let text = wording::file(&mine(kind, args)?);
        std::fs::write(&path, text).with_context(|| format!("cannot write {}", path.display()))?;
    }
    Ok(())
}

/// A dozen puzzles, shallowest first.
fn mine(kind: Kind, args: &Args) -> anyhow::Result<Vec<Puzzle>> {
    let recipe = Recipe::of(kind);
    let mut pools: [Vec<Puzzle>; GRADES.len()] = Default::default();
    let pool_of = |puzzle: &Puzzle| recipe.grade(puzzle.depth) as usize;
    let (mut engine, mut rng) = (Engine::new(), fastrand::Rng::with_seed(args.seed));
    let boards = recipe.boards.iter().cycle().take(args.games);
    for board in boards.progress_count(args.games as u64) {
        let game = play(board.parse()?, &recipe, &mut engine, &mut rng)?;
        let mut puzzles = proof::puzzles_in(&game, &mut engine);
        puzzles.retain(|puzzle| recipe.grade(puzzle.depth) != Grade::Hard || !puzzle.is_greedy);
        // One from a game at most, so that no puzzle gives another away.
        let scarcest = (puzzles.into_iter()).min_by_key(|puzzle| pools[pool_of(puzzle)].len());
        if let Some(puzzle) = scarcest {
            pools[pool_of(&puzzle)].push(puzzle);
        }
    }
    let mut dozen = Vec::new();
    for (grade, pool) in GRADES.into_iter().zip(pools) {
        let (games, title, found) = (args.games, kind.title(), pool.len());
        let picked = pick(pool).with_context(|| {
            format!("{games} games of {title} gave only {found} {grade:?} puzzles: raise --games")
        })?;
        dozen.extend(picked);
    }
    Ok(dozen)
}

/// A grade's puzzles: as unlike in idea as can be, then in depth, then with the most choice.
fn pick(mut pool: Vec<Puzzle>) -> Option<Vec<Puzzle>> {
    let mut picked: Vec<Puzzle> = Vec::new();
    for _ in 0..PUZZLES_A_GRADE {
        let dullness = |puzzle: &Puzzle| {
            let same_idea = picked.iter().filter(|held| held.idea == puzzle.idea);
            let same_depth = picked.iter().filter(|held| held.depth == puzzle.depth);
            let choice = puzzle.game.legal().len();
            (same_idea.count(), same_depth.count(), Reverse(choice))
        };
        let next = pool.swap_remove((0..pool.len()).min_by_key(|&at| dullness(&pool[at]))?);
        pool.retain(|other| other.game.position_text() != next.game.position_text());
        picked.push(next);
    }
    picked.sort_by_key(|puzzle| (puzzle.depth, puzzle.game.legal().len()));
    Some(picked)
}

fn play(
    rules: Rules,
    recipe: &Recipe,
    engine: &mut Engine,
    rng: &mut fastrand::Rng,
) -> anyhow::Result<AnyGame> {
    let config = Config {
        strength: Strength::Level(rng.u8(recipe.levels.clone())),
        ..Config::default()
    };
    let (mut game, seed, stop) = (AnyGame::new(rules), rng.u64(..), AtomicBool::new(false));
    while game.ending().is_none() && game.ply() < recipe.longest_game {
        let report = engine.search(&game, &config, seed, &stop, &mut |_| ());
        game.play(&report.best)?;
    }
    Ok(game)
}
