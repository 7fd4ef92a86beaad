//! `pitstone completions` and `pitstone man`.

use std::io::{self, Write};

use clap::CommandFactory;

use super::Cli;

#[derive(Debug, clap::Args)]
pub struct CompletionsArgs {
    #[arg(ignore_case = true)]
    shell: clap_complete::Shell,
}

pub fn completions(args: &CompletionsArgs) -> anyhow::Result<()> {
    // The generator panics on a failed write, so it gets a buffer that cannot fail.
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut Cli::command(), "pitstone", &mut script);
    Ok(io::stdout().write_all(&script)?)
}

pub fn man() -> anyhow::Result<()> {
    Ok(clap_mangen::Man::new(Cli::command()).render(&mut io::stdout())?)
}
