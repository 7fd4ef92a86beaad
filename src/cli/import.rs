//! `pitstone import`.

use std::io::{self, Write};
use std::path::PathBuf;

use crate::store::Store;

#[derive(Debug, clap::Args)]
#[command(after_help = "Prints the name of each new saved game. The file is never changed.")]
pub struct Args {
    /// One or more games, as Pitstone saves them or in OGN
    file: PathBuf,
}

pub fn run(args: &Args) -> anyhow::Result<()> {
    let store = Store::locate()?;
    let names = store.import(&args.file)?;
    for warning in store.warnings() {
        writeln!(io::stderr(), "pitstone: {warning}")?;
    }
    Ok(writeln!(io::stdout(), "{}", names.join("\n"))?)
}
