//! `cargo xtask`: the tools that make and check the assets and the README's pictures.

mod advice;
mod audit;
mod book;

mod endings;
mod odds;
#[cfg(unix)]
mod pictures;
mod puzzles;
mod ratings;
mod resources;
mod self_play;
mod strategy;
mod tune;

use clap::Parser;

#[derive(Debug, Parser)]
#[command(name = "cargo xtask")]
enum Command {
    /// Fit the evaluations to self-play
    Tune(tune::Args),
    /// Measure the rating of each skill, and write crates/core/assets/ratings.tsv
    Ratings(ratings::Args),
    /// Fit the chance of winning with a lead to self-play
    Odds(odds::Args),
    /// Check the coach's advice with a search twenty times as long
    Advice(advice::Args),

    /// Add to an opening book of Kalah with the solver
    Book(book::Args),
    /// Solve Kalah, and check samples of the solver's tables with a plain search
    Audit(audit::Args),
    /// Solve Kalah, and write the moves that prove its value, for the checker
    Strategy(strategy::Args),
    /// Count the positions of Abapa self-play to which the endgame table gives a result
    Endings(endings::Args),
    /// Train the network that orders the Kalah solver's moves
    Guide(tune::GuideArgs),
    /// Mine puzzles from games, and prove them
    #[command(subcommand)]
    Puzzles(puzzles::Command),
    /// Take the README's pictures of the real program
    #[cfg(unix)]
    Pictures,
}

fn main() -> anyhow::Result<()> {
    match &Command::parse() {
        Command::Tune(args) => tune::run(args),
        Command::Ratings(args) => ratings::run(args),
        Command::Odds(args) => odds::run(args),
        Command::Advice(args) => advice::run(args),

        Command::Audit(args) => audit::run(args),
        Command::Strategy(args) => strategy::run(args),
        Command::Endings(args) => endings::run(args),
        Command::Book(args) => book::run(args),
        Command::Guide(args) => tune::run_guide(args),
        Command::Puzzles(command) => puzzles::run(command),
        #[cfg(unix)]
        Command::Pictures => pictures::run(),
    }
}
