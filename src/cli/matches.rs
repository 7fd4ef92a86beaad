//! `pitstone match`.

use std::io::{self, Write};
use std::path::PathBuf;
use std::thread;

use serde::Serialize;

use super::arguments::{ClockArgs, ProgramArgs};
use crate::arena::{Archive, Match, Tally};
use crate::games::Refusal;
use crate::interrupt::Interrupt;
use crate::play::Player;

const MOST_GAMES: u32 = 1_000_000;
const MOST_JOBS: u32 = 256;

#[derive(Debug, clap::Args)]
#[command(after_help = "\
Games come in pairs from short random openings, with sides swapped. A
player that fails, or runs out of time, forfeits that game. Ctrl+C prints
the score so far.

Example: pitstone match kalah heuristic \"uci:python3 bot.py\" --games 20")]
pub struct Args {
    /// A preset and any options, like kalah or fangqi,rows=5,cols=5 (see pitstone --help)
    rules: String,
    /// The player whose score is given: dummy, random, heuristic with any options, or uci:COMMAND
    player: String,
    /// The other player
    #[arg(value_name = "PLAYER")]
    opponent: String,
    /// How many games to play
    #[arg(long, value_name = "N", default_value_t = 100)]
    #[arg(allow_negative_numbers = true)]
    games: i64,
    /// How many games to play at once [default: as many as the cores allow]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    jobs: Option<i64>,
    #[command(flatten)]
    clock: ClockArgs,
    /// Repeat a match: its openings, and the moves of players that are not limited by time
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Write each game to this folder, as a saved game; no file there is overwritten
    #[arg(long, value_name = "DIR")]
    keep: Option<PathBuf>,
    /// Print JSON, with the fields wins, draws, losses, forfeits, elo and elo_error
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    programs: ProgramArgs,
}

#[derive(Serialize)]
struct Score {
    #[serde(flatten)]
    tally: Tally,
    elo: Option<f64>,
    elo_error: Option<f64>,
}

pub fn run(args: &Args) -> anyhow::Result<()> {
    let contest = read(args)?;
    let mut archive = Archive::open(args.keep.as_deref(), contest.games)?;
    let interrupt = Interrupt::watch()?;
    let tally = contest.play(&mut archive, interrupt.stop())?;
    let text = match args.json {
        true => serde_json::to_string(&Score {
            tally,
            elo: tally.elo(),
            elo_error: tally.elo_error(),
        })?,
        false => contest.summary(&tally),
    };
    let written = writeln!(io::stdout(), "{text}");
    interrupt.check()?;
    archive.close()?;
    Ok(written?)
}

fn read(args: &Args) -> Result<Match, Refusal> {
    let rules = args.rules.parse()?;
    let players = [contestant(&args.player)?, contestant(&args.opponent)?];
    let games = count_within("--games", args.games, MOST_GAMES)?;
    let jobs = match args.jobs {
        Some(jobs) => count_within("--jobs", jobs, MOST_JOBS)?,
        None => jobs_that_fit(&players),
    };
    let launch = args.programs.launch();
    launch.check()?;
    Ok(Match {
        rules,
        players,
        launch,
        clock: args.clock.control()?,
        games,
        jobs: jobs.min(games),
        seed: args.seed.unwrap_or_else(|| fastrand::u32(..).into()),
    })
}

/// A computer player, on one thread unless it asks for more.
fn contestant(text: &str) -> Result<Player, Refusal> {
    match text.parse()? {
        Player::Human => Err(Refusal::new(
            "a human cannot play in a match: use dummy, random, heuristic or uci:COMMAND",
        )),
        Player::Heuristic(mut config) => {
            config.threads.get_or_insert(1);
            Ok(Player::Heuristic(config))
        }
        player => Ok(player),
    }
}

fn count_within(flag: &str, count: i64, most: u32) -> Result<u32, Refusal> {
    let allowed = u32::try_from(count).ok();
    let allowed = allowed.filter(|count| (1..=most).contains(count));
    allowed.ok_or_else(|| Refusal::new(format!("{flag} cannot be {count}: use 1 to {most}")))
}

/// As many games at once as leave every thread of a search its own core.
fn jobs_that_fit(players: &[Player; 2]) -> u32 {
    let threads = players.iter().filter_map(|player| match player {
        Player::Heuristic(config) => config.threads,
        _ => None,
    });
    let cores = thread::available_parallelism().map_or(1, usize::from);
    (cores / threads.max().unwrap_or(1)).clamp(1, MOST_JOBS as usize) as u32
}
