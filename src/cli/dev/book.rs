//! `pitstone dev book`.

use std::path::PathBuf;

use anyhow::Context;
use indicatif::ProgressBar;

use crate::cli::solve::BudgetArgs;
use crate::engine::solve::perfect::generate_book;

#[derive(Debug, clap::Args)]
pub struct Args {
    /// Solve every position up to so many moves from the start
    #[arg(long, default_value_t = 4)]
    plies: u8,
    #[command(flatten)]
    budget: BudgetArgs,
    /// The file to write
    #[arg(long, default_value = "assets/book/kalah.bin")]
    out: PathBuf,
}

pub fn run(args: &Args) -> anyhow::Result<()> {
    let bar = ProgressBar::no_length();
    let report = |done, all| {
        bar.set_length(all as u64);
        bar.set_position(done as u64);
    };
    let book = generate_book(args.plies.into(), args.budget.budget(), report)
        .context("the system would not give the memory")?;
    bar.finish();
    std::fs::write(&args.out, book).with_context(|| format!("cannot write {}", args.out.display()))
}
