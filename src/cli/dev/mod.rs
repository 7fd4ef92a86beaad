//! `pitstone dev`: the tools that make and check what is in assets/, and the solver's audit. Not a promised interface.

mod advice;
mod audit;
mod book;
mod odds;
mod puzzles;
mod self_play;
mod tune;

#[derive(Debug, clap::Subcommand)]
pub enum Command {
    /// Fit the evaluations to self-play
    Tune(tune::Args),
    /// Fit the chance of winning with a lead to self-play
    Odds(odds::Args),
    /// Check the coach's advice with a search twenty times as long
    Advice(advice::Args),
    /// Generate Kalah's opening book with the solver
    Book(book::Args),
    /// Solve Kalah, and check samples of the solver's tables with a plain search
    Audit(audit::Args),
    /// Train the network that orders the Kalah solver's moves
    Guide(tune::GuideArgs),
    /// Mine puzzles from games, and prove them
    #[command(subcommand)]
    Puzzles(puzzles::Command),
}

pub fn run(command: &Command) -> anyhow::Result<()> {
    match command {
        Command::Tune(args) => tune::run(args),
        Command::Odds(args) => odds::run(args),
        Command::Advice(args) => advice::run(args),
        Command::Audit(args) => audit::run(args),
        Command::Book(args) => book::run(args),
        Command::Guide(args) => tune::run_guide(args),
        Command::Puzzles(command) => puzzles::run(command),
    }
}
