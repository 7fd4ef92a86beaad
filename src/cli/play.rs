//! `pitstone play`.

#[derive(Debug, clap::Args)]
pub struct Args {}

pub fn run(_: &Args) -> anyhow::Result<()> {
    anyhow::bail!("play is not built yet")
}

#[derive(Debug, clap::Args)]
pub struct ScreenArgs {}

#[derive(Debug, clap::Args)]
pub struct ResumeArgs {}

pub fn menu(_: &ScreenArgs) -> anyhow::Result<()> {
    anyhow::bail!("the menu is not built yet")
}

pub fn resume(_: &ResumeArgs) -> anyhow::Result<()> {
    anyhow::bail!("resume is not built yet")
}
