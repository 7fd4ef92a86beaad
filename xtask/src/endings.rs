//! `cargo xtask endings`: how often repetition leaves an Abapa ending open.

use std::time::Instant;

use pitstone_core::games::{AnyHistory, Rules};
use pitstone_core::solver::abapa::{self, Endgames, MoveBounds, best_of};

use crate::resources::ResourceArgs;
use crate::self_play::self_play;

#[derive(Debug, clap::Args)]
pub struct Args {
    #[arg(long, default_value_t = 500)]
    games: u64,
    /// Of both players
    #[arg(long, default_value_t = 7)]
    level: u8,
    /// Count the positions with so many seeds on the board
    #[arg(long, default_value_t = 12)]
    seeds: usize,
    #[command(flatten)]
    resources: ResourceArgs,
}

pub fn run(args: &Args) -> anyhow::Result<()> {
    abapa::check_size(args.seeds, args.resources.resources())?;
    let (rules, began): (Rules, _) = ("abapa".parse()?, Instant::now());
    let endgames = Endgames::new(args.seeds)?;
    endgames.grow_to(args.seeds, &|| true);
    println!("Built in {:.1?}.", began.elapsed());
    let [mut all, mut by_table, mut with_search] = [0_u32; 3];
    for seed in 0..args.games {
        let mut game = self_play(&rules, [args.level; 2], seed);
        while game.undo().is_some()
            && let AnyHistory::Oware(history) = game.history()
            && let Some(moves) = endgames.bounds(history)
        {
            if abapa::seeds_of(history) == args.seeds {
                let has_result = |moves: &[MoveBounds]| best_of(moves).verdict().is_some();
                let searched = || {
                    endgames
                        .solve(history, abapa::THOROUGH_NODES, &|| true)
                        .is_some_and(|it| has_result(&it))
                };
                all += 1;
                by_table += u32::from(has_result(&moves));
                with_search += u32::from(has_result(&moves) || searched());
            }
        }
    }
    let [by_table, with_search] =
        [by_table, with_search].map(|it| 100.0 * f64::from(it) / f64::from(all));
    println!("{all} positions: {by_table:.0}% by the table, {with_search:.0}% with the search");
    Ok(())
}
