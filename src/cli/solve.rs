//! `pitstone solve`.

use std::io::{self, IsTerminal, Write};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use indicatif::{HumanCount, ProgressBar, ProgressStyle};
use serde_json::{Map, Value, json};

use super::arguments::GameArgs;
use crate::engine::Verdict;
use crate::games::fangqi::Fangqi;
use crate::games::kalah::{self, Kalah};
use crate::games::{AnyGame, AnyHistory, History, Notation, Refusal};
use crate::interrupt::Interrupt;
use crate::solver::{self, Bounds, Failure, MEGABYTE, Progress, Resources, Watch};

const TICK: Duration = Duration::from_millis(200);
/// Without a terminal, progress is a line whenever a bound changes, and otherwise this often.
const LOG_PERIOD: Duration = Duration::from_secs(10);

#[derive(Debug, clap::Args)]
pub struct Args {
    #[command(flatten)]
    game: GameArgs,
    /// Prove the value of each move too
    #[arg(long)]
    all: bool,
    #[command(flatten)]
    resources: ResourceArgs,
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
                .map_or_else(solver::workers::cores, usize::from),
            memory: self
                .memory
                .map_or_else(Resources::usual_memory, |megabytes| {
                    u64::from(megabytes) * MEGABYTE
                }),
        }
    }
}

/// A solved position, ready for either kind of output.
struct Solved {
    verdict: Verdict,
    /// What follows "wins" or "loses".
    extent: String,
    best: String,
    /// Each move and its value in words, with `--all`.
    moves: Vec<(String, String)>,
    /// The JSON fields of this game alone.
    fields: Map<String, Value>,
}

pub fn run(args: &Args) -> anyhow::Result<()> {
    let game = args.game.endless_game()?;
    let interrupt = Interrupt::watch()?;
    let (watch, began) = (Watch::new(interrupt.stop()), Instant::now());
    let result = thread::scope(|scope| {
        let (running, finished) = mpsc::channel::<()>();
        let watch = &watch;
        // Without a thread for it, there is only no progress to see.
        let _ = thread::Builder::new()
            .spawn_scoped(scope, move || show_progress(watch, began, &finished));
        let result = solve_any(&game, args, watch);
        drop(running);
        result
    });
    let side = game.side_name(game.turn());
    let work = format!(
        "{} nodes in {:.2} s",
        HumanCount(watch.nodes()),
        began.elapsed().as_secs_f64()
    );
    let solved = match result {
        Ok(solved) => solved,
        Err(Failure::Refused(refusal)) => return Err(refusal.into()),
        Err(failure) => {
            let _ = write!(
                io::stderr(),
                "Stopped after {work}.\n{}",
                proved_so_far(&watch.progress(), side)
            );
            interrupt.check()?;
            return Err(failure.into());
        }
    };

    let mut out = io::stdout().lock();
    if args.json {
        let mut fields = solved.fields;
        fields.insert("outcome".into(), solved.verdict.word().into());
        fields.insert("move".into(), solved.best.into());
        fields.insert("nodes".into(), watch.nodes().into());
        return Ok(writeln!(out, "{}", Value::Object(fields))?);
    }
    writeln!(
        out,
        "{side} {}. Best move: {}",
        in_words(solved.verdict, &solved.extent),
        solved.best
    )?;
    let width = solved
        .moves
        .iter()
        .map(|(text, _)| text.len())
        .max()
        .unwrap_or(0);
    for (text, value) in &solved.moves {
        writeln!(out, "  {text:width$}  {value}")?;
    }
    Ok(writeln!(out, "Proved with {work}.")?)
}

fn solve_any(game: &AnyGame, args: &Args, watch: &Watch) -> Result<Solved, Failure> {
    let refuse = |cause: &str| Err(Refusal::new(cause).into());
    match game.history() {
        AnyHistory::Oware(_) | AnyHistory::Oware16(_) => {
            refuse("Oware cannot be solved, only Kalah and Fangqi of up to 16 points; try analyze")
        }
        _ if game.ending().is_some() => {
            refuse("the game is already over, so there is nothing to solve")
        }
        AnyHistory::Kalah(history) => solve_kalah(history, args, watch),
        AnyHistory::Fangqi(history) => solve_fangqi(history, args, watch),
    }
}

fn solve_kalah(history: &History<Kalah>, args: &Args, watch: &Watch) -> Result<Solved, Failure> {
    let (game, position) = (history.game(), history.position());
    let solution =
        solver::kalah::solve(game, position, args.all, args.resources.resources(), watch)?;
    let text = |pit| {
        game.move_text(kalah::Move {
            side: position.turn,
            pit,
        })
    };
    let extent = |margin: i32| format!("by {}", margin.abs());
    let margins = solution
        .margins
        .iter()
        .map(|&(pit, margin)| (text(pit), margin));
    let mut fields = Map::from_iter([("margin".into(), json!(solution.margin))]);
    if args.all {
        fields.insert("margins".into(), margins.clone().collect());
    }
    Ok(Solved {
        verdict: Verdict::of_margin(solution.margin),
        extent: extent(solution.margin),
        best: text(solution.pit),
        moves: margins
            .map(|(text, margin)| (text, in_words(Verdict::of_margin(margin), &extent(margin))))
            .collect(),
        fields,
    })
}

fn solve_fangqi(history: &History<Fangqi>, args: &Args, watch: &Watch) -> Result<Solved, Failure> {
    let game = history.game();
    let scores =
        solver::fangqi::solve(game, history.position(), args.resources.resources(), watch)?;
    let &(best, score) = scores
        .iter()
        .rev()
        .max_by_key(|(_, score)| score)
        .expect("a game that is not over has a move");
    let extent = |score: solver::fangqi::Score| match score.plies() {
        Some(1) => "in 1 ply".to_owned(),
        plies => format!("in {} plies", plies.unwrap_or(0)),
    };
    let listed = scores
        .iter()
        .filter(|_| args.all)
        .map(|&(legal_move, score)| (game.move_text(legal_move), score));
    let mut fields = Map::from_iter([("plies".into(), json!(score.plies()))]);
    if args.all {
        fields.insert(
            "outcomes".into(),
            listed
                .clone()
                .map(|(text, score)| (text, score.verdict().word()))
                .collect(),
        );
    }
    Ok(Solved {
        verdict: score.verdict(),
        extent: extent(score),
        best: game.move_text(best),
        moves: listed
            .map(|(text, score)| (text, in_words(score.verdict(), &extent(score))))
            .collect(),
        fields,
    })
}

fn in_words(verdict: Verdict, extent: &str) -> String {
    match verdict {
        Verdict::Win => format!("wins {extent}"),
        Verdict::Draw => "draws".to_owned(),
        Verdict::Loss => format!("loses {extent}"),
    }
}

fn range(Bounds { lower, upper }: Bounds) -> String {
    match lower == upper {
        true => format!("exactly {lower:+}"),
        false => format!("between {lower:+} and {upper:+}"),
    }
}

fn proved_so_far(progress: &Progress, side: &str) -> String {
    let Some(bounds) = progress.margin else {
        return format!(
            "No bounds are proved for {side} yet ({}).\n",
            progress.stage
        );
    };
    let mut text = format!(
        "Bounds proved so far: {side}'s final margin is {}.\n",
        range(bounds)
    );
    for &(pit, bounds) in &progress.moves {
        text += &format!("  {}  {}\n", pit + 1, range(bounds));
    }
    text
}

/// Keeps standard error up to date until the sender of `finished` is dropped.
fn show_progress(watch: &Watch, began: Instant, finished: &mpsc::Receiver<()>) {
    let bar = ProgressBar::new_spinner()
        .with_style(ProgressStyle::with_template("{wide_msg}").expect("the template is valid"));
    let redraws = io::stderr().is_terminal() && !bar.is_hidden();
    let mut logged = (began, None);
    while finished.recv_timeout(TICK) == Err(RecvTimeoutError::Timeout) {
        let Progress { stage, margin, .. } = watch.progress();
        let bounds = margin.map_or(String::new(), |bounds| {
            format!("margin {}, ", range(bounds))
        });
        let line = format!(
            "{} s, {} nodes: {bounds}{stage}",
            began.elapsed().as_secs(),
            HumanCount(watch.nodes())
        );
        if redraws {
            bar.set_message(line);
        } else if began.elapsed().as_secs() > 0
            && (logged.1 != margin || logged.0.elapsed() >= LOG_PERIOD)
        {
            let _ = writeln!(io::stderr(), "{line}");
            logged = (Instant::now(), margin);
        }
    }
    bar.finish_and_clear();
}
