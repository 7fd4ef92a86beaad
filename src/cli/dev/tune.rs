//! `pitstone dev tune`: fits one evaluation to its own play.

use std::path::PathBuf;

use anyhow::Context;

use crate::engine::fit::{self, Model, Recipe};

#[derive(Debug, clap::Args)]
pub struct Args {
    /// The family of boards
    model: Model,
    /// Where to write the weights, such as assets/weights/abapa.bin
    file: PathBuf,
    /// Positions to play and learn from
    #[arg(long, default_value_t = 4_000_000)]
    positions: usize,
    /// Nodes to search for each move
    #[arg(long, default_value_t = 500)]
    nodes: u64,
    /// The first rate of learning
    #[arg(long, default_value_t = 0.003)]
    rate: f32,
    /// Start from the weights in FILE, and not from random ones
    #[arg(long)]
    resume: bool,
    /// The same seed gives the same weights
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

pub fn run(args: &Args) -> anyhow::Result<()> {
    const REPORTS: usize = 10;
    let Args {
        model,
        ref file,
        positions,
        nodes,
        rate,
        resume,
        seed,
    } = *args;
    let start = resume.then(|| std::fs::read(file)).transpose();
    let start = start.with_context(|| format!("cannot read {}", file.display()))?;
    let recipe = Recipe {
        model,
        positions,
        nodes,
        rate,
        start,
        seed,
    };
    let mut errors = Vec::new();
    let mut reported = 0;
    let weights = fit::fit(&recipe, |played, error| {
        errors.push(error);
        if played - reported >= positions / REPORTS || played >= positions {
            let mean = errors.iter().sum::<f32>() / errors.len() as f32;
            eprintln!("{played} positions: mean error {mean:.3} on new games");
            reported = played;
            errors.clear();
        }
    });
    std::fs::write(file, weights).with_context(|| format!("cannot write {}", file.display()))
}
