//! `cargo xtask book`.

mod generate;

use std::path::PathBuf;

use anyhow::{Context, ensure};
use pitstone_core::games::kalah::Kalah;
use pitstone_core::games::{Family, Game, Rules};
use pitstone_core::solver::perfect::book::BookEntry;

use crate::resources::ResourceArgs;
use generate::{Book, Plan, generate_book};

#[derive(Debug, clap::Args)]
pub struct Args {
    rules: Rules,
    /// The book of those rules to add to. It is written after each position, so stop at any time
    file: PathBuf,
    #[command(flatten)]
    plan: Plan,
    #[command(flatten)]
    resources: ResourceArgs,
}

pub fn run(
    Args {
        rules,
        file,
        plan,
        resources,
    }: &Args,
) -> anyhow::Result<()> {
    ensure!(rules.family() == Family::Kalah, "only Kalah has books");
    let earlier = std::fs::read(file).with_context(|| format!("cannot read {}", file.display()))?;
    let book = earlier
        .as_chunks()
        .0
        .iter()
        .copied()
        .map(BookEntry::read)
        .collect();
    let solved = |book: &Book, ply: usize, nodes: u64| {
        eprintln!("solved a position after {ply} moves with {nodes} nodes");
        let entries = book
            .iter()
            .flat_map(|(&number, entry)| entry.written(number));
        let draft = file.with_extension("new");
        std::fs::write(&draft, Vec::from_iter(entries))
            .and_then(|()| std::fs::rename(&draft, file))
            .with_context(|| format!("cannot write {}", file.display()))
    };
    generate_book(
        &Kalah::new(rules),
        plan,
        resources.resources(),
        book,
        solved,
    )
}
