//! `pitstone solve --positions`.

use std::io::{self, Write};
use std::path::Path;
use std::sync::atomic::Ordering;

use super::answer::Answer;
use super::{Args, ending, progress, solvers};
use crate::formats::encoding::{self, Encoding};
use crate::formats::limits::{self, Limit};
use crate::games::{AnyGame, Rules};
use crate::os::interrupt::Interrupt;
use crate::solver::kalah::Task;
use crate::solver::{Failure, Watch};
use crate::store::{self, ReadError};
use crate::text::{FileProblem, Refusal, t};

pub fn run(file: &Path, args: &Args) -> anyhow::Result<()> {
    let (numbers, games): (Vec<usize>, Vec<AnyGame>) = games_in(file, args)?.into_iter().unzip();
    let interrupt = Interrupt::watch()?;
    let (watch, resources) = (Watch::new(interrupt.stop()), args.resources.resources());
    let task = Task {
        all: args.all,
        line: args.line,
        ..Task::default()
    };
    let (mut nodes, mut printed) = (0, Ok(()));
    let mut print = |game: &AnyGame, answer: Answer, is_finished: bool| {
        let position = game.position_text();
        let own_nodes = watch.nodes() - std::mem::replace(&mut nodes, watch.nodes());
        let line = match args.json {
            true => answer
                .with("position", position.into())
                .json(own_nodes, is_finished),
            false => format!("{position}  {}", answer.lines.join("\n")),
        };
        if let Err(error) = writeln!(io::stdout(), "{line}") {
            printed = Err(error);
            interrupt.stop().store(true, Ordering::Relaxed);
        }
    };
    let mut solved = 0;
    let result = progress::follow(&watch, args.limit, interrupt.stop(), || {
        solvers::solve_each(&games, task, resources, &watch, &mut |answer| {
            print(&games[solved], answer, true);
            solved += 1;
        })
    });
    if let Err(Failure::Refused(cause)) = result {
        return Err(in_line(cause.into(), numbers[solved]).into());
    }
    // So that a script has an answer for each line, however the run has ended.
    let mut progress = watch.progress();
    for game in &games[solved..] {
        // Only the first of them was being solved.
        let answer = Answer::so_far(game, &std::mem::take(&mut progress), args.all, args.line);
        print(game, answer, false);
    }
    printed?;
    ending(result.err().as_ref(), &interrupt)
}

/// With the numbers of their lines. Blank lines and comments are no positions.
fn games_in(file: &Path, args: &Args) -> Result<Vec<(usize, AnyGame)>, Refusal> {
    let rules: Rules = args.game.rules.parse()?;
    let text = read(file).map_err(|cause| Refusal::new(FileProblem::Reading.of(file, cause)))?;
    let lines = (1..).zip(text.lines().map(position_in));
    let lines = lines.filter(|it| !it.1.is_empty());
    if lines.clone().count() > limits::MAX_GAMES {
        return Err(Refusal::new(FileProblem::Reading.of(file, Limit::Games)));
    }
    let open = |line: &str| {
        let game = AnyGame::open(rules.clone(), Some(line))?;
        solvers::check(&game, args).map(|()| game)
    };
    let numbered = |(number, line)| Ok((number, open(line).map_err(|it| in_line(it, number))?));
    lines.map(numbered).collect()
}

fn read(file: &Path) -> Result<String, ReadError> {
    let bytes = match file.as_os_str() == "-" {
        true => store::read_bytes_from(io::stdin())?,
        false => store::read_bytes(file)?,
    };
    let decoded = encoding::decode(&bytes, Encoding::default())?;
    // A comment may be in any encoding.
    let is_damaged = |line| position_in(line).contains(['\0', char::REPLACEMENT_CHARACTER]);
    match decoded.text.lines().any(is_damaged) {
        true => Ok(decoded.undamaged()?),
        false => Ok(decoded.text),
    }
}

/// Without its comment, or the quotes that a spreadsheet puts round a cell with commas.
fn position_in(line: &str) -> &str {
    let position = line.split('#').next().unwrap_or(line);
    position.trim_matches(|it: char| it == '"' || it.is_whitespace())
}

fn in_line(cause: Refusal, number: usize) -> Refusal {
    cause.within(t!("solve-line-number", number))
}
