//! `pitstone dev puzzles`.

#[derive(Debug, clap::Args)]
pub struct Args {}

pub fn run(_: &Args) -> anyhow::Result<()> {
    anyhow::bail!("dev puzzles is not built yet")
}
