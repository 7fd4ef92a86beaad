//! `pitstone solve`.

mod answer;
mod batch;
pub(super) mod progress;
mod solvers;

use std::io::{self, Write};
use std::path::PathBuf;
use std::time::{Duration, Instant};

use super::arguments::GameArgs;
use crate::games::{Kind, Rules};
use crate::os::interrupt::Interrupt;
use crate::solver::kalah::Task;
use crate::solver::kalah::work::Checkpointer;
use crate::solver::{Failure, MEGABYTE, Resources, Watch};
use crate::store::Checkpoint;
use crate::text::{decimal, t};
use answer::Answer;
use progress::{grouped, tell};

#[derive(Debug, clap::Args)]
pub struct Args {
    #[command(flatten)]
    game: GameArgs,
    /// Solve the position on each line of this file, or with - of standard input, with one set of tables
    #[arg(long, value_name = "FILE", conflicts_with_all = ["from", "moves", "checkpoint"])]
    positions: Option<PathBuf>,
    /// Prove the value of each move too
    #[arg(long)]
    all: bool,
    /// Find best play to the end of the game too (Kalah)
    #[arg(long)]
    line: bool,
    #[command(flatten)]
    resources: ResourceArgs,
    /// Stop after this long, and give the bounds proved so far
    #[arg(long, value_name = "SECONDS", value_parser = seconds, allow_negative_numbers = true)]
    limit: Option<Duration>,
    /// Keep the work in this file as it goes, and resume from it (Kalah)
    #[arg(long, value_name = "FILE")]
    checkpoint: Option<PathBuf>,
    /// Print the result as JSON
    #[arg(long)]
    json: bool,
}

#[derive(Debug, clap::Args)]
pub struct ResourceArgs {
    /// How many threads search [default: one for each core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
    /// The most memory to use, in megabytes [default: 1024, or a quarter of a small machine]
    #[arg(long, value_name = "MB")]
    memory: Option<u32>,
}

impl ResourceArgs {
    pub fn resources(&self) -> Resources {
        Resources {
            threads: self
                .threads
                .map_or_else(crate::machine::workers::cores, usize::from),
            memory: self
                .memory
                .map_or_else(Resources::default_memory, |megabytes| {
                    u64::from(megabytes) * MEGABYTE
                }),
        }
    }
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text
        .parse()
        .ok()
        .and_then(|number| Duration::try_from_secs_f64(number).ok());
    seconds.ok_or("a number of seconds is needed, like 600 or 0.5")
}

pub fn run(args: &Args) -> anyhow::Result<()> {
    if let Some(file) = &args.positions {
        return batch::run(file, args);
    }
    // With its draw rules, unless they have ended it already. Only Abapa's value depends on them.
    let game = match args.game.game() {
        Ok(game) if game.ending().is_none() => game,
        as_played if args.game.rules.parse::<Rules>()?.kind() == Kind::Oware => as_played?,
        _ => args.game.endless_game()?,
    };
    solvers::check(&game, args)?;
    let open = |path: &PathBuf| Checkpoint::open(path, &game, tell);
    let (checkpoint, earlier) = args.checkpoint.as_ref().map(open).transpose()?.unzip();
    let task = Task {
        all: args.all,
        line: args.line,
        earlier: earlier.as_ref().and_then(Option::as_ref),
        keeper: checkpoint.as_ref().map(|it| it as &dyn Checkpointer),
    };
    let earlier_nodes = task.earlier.map_or(0, |work| work.nodes);
    let (resumed, earlier) = (earlier_nodes > 0, grouped(earlier_nodes));
    if resumed {
        tell(&t!("solve-resuming", nodes = earlier));
    }

    let interrupt = Interrupt::watch()?;
    let (watch, began) = (Watch::new(interrupt.stop()), Instant::now());
    let result = progress::follow(&watch, args.limit, interrupt.stop(), || {
        solvers::solve(&game, task, args.resources.resources(), &watch)
    });
    let (answer, failure) = match result {
        Ok(answer) => (answer, None),
        Err(Failure::Refused(refusal)) => return Err(refusal.into()),
        Err(failure) => (
            Answer::so_far(&game, &watch.progress(), args.all, args.line),
            Some(failure),
        ),
    };
    let nodes = grouped(watch.nodes() - earlier_nodes);
    let seconds = decimal(began.elapsed().as_secs_f64(), 2);
    let mut lines = answer.lines.clone();
    if failure.is_none() {
        lines.push(t!("solve-finished", nodes, seconds, resumed, earlier));
    } else {
        lines.insert(0, t!("solve-stopped", nodes, seconds, resumed, earlier));
        if checkpoint.is_some_and(|it| it.is_up_to_date()) {
            lines.push(match resumed && watch.nodes() == earlier_nodes {
                true => t!("solve-no-progress"),
                false => t!("solve-can-resume"),
            });
        }
    }
    let words = lines.join("\n");

    let ending = ending(failure.as_ref(), &interrupt);
    if ending.is_err() {
        tell(&words);
    }
    let printed = if args.json {
        writeln!(
            io::stdout(),
            "{}",
            answer.json(watch.nodes(), failure.is_none())
        )
    } else if ending.is_ok() {
        writeln!(io::stdout(), "{words}")
    } else {
        Ok(())
    };
    ending.and(printed.map_err(anyhow::Error::from))
}

/// To stop at the limit is no failure.
fn ending(failure: Option<&Failure>, interrupt: &Interrupt) -> anyhow::Result<()> {
    match failure {
        None => Ok(()),
        Some(Failure::Stopped) => Ok(interrupt.check()?),
        Some(_) => Err(anyhow::anyhow!(t!("solve-no-memory"))),
    }
}
