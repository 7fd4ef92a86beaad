//! Asks another program for its moves.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use super::Launch;
use super::log::{Channel, Log};
use super::messages::{Info, position_line, read_option, split_command};
use super::program::{Cause, Program};
use crate::engine::Report;
use crate::games::{AnyGame, Refusal, Rules, printable, quoted};

/// How often a wait looks at the clock and at `stop`.
const GLANCE: Duration = Duration::from_millis(10);
/// A glance that took longer means that we were suspended, which is not the program's fault.
const LONGEST_GLANCE: Duration = Duration::from_millis(250);
/// Reports are passed on no more often than this, since each replays a line of play.
const BETWEEN_REPORTS: Duration = Duration::from_millis(20);

/// Why a computer player made no move, in one printable line.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{text}")]
pub struct Fault {
    text: String,
    never_started: bool,
    is_late: bool,
}

impl Fault {
    pub fn new(cause: &str) -> Fault {
        Fault {
            text: printable(cause),
            never_started: false,
            is_late: false,
        }
    }

    /// Whether the program failed before it had given any answer that the protocol asks for.
    pub fn never_started(&self) -> bool {
        self.never_started
    }

    /// Whether the program overstepped its time for a move.
    pub fn is_late(&self) -> bool {
        self.is_late
    }
}

#[derive(Clone, Copy, Debug)]
struct Patience {
    /// For `uciok` and `readyok`: a Java engine on a busy machine needs several seconds.
    setting_up: Duration,
    /// For `bestmove`, beyond the time for the move. Half-way through, `stop` is sent.
    overtime: Duration,
}

const PATIENCE: Patience = Patience {
    setting_up: Duration::from_secs(15),
    overtime: Duration::from_secs(5),
};

/// Starts its program when first asked for a move, and again after a fault.
#[derive(Debug)]
pub struct Client {
    command: String,
    launch: Launch,
    patience: Patience,
    conversation: Option<Conversation>,
    name: Option<String>,
    move_time: Duration,
}

impl Client {
    pub fn new(command: &str, launch: &Launch) -> Client {
        Client {
            command: command.to_owned(),
            launch: launch.clone(),
            patience: Patience {
                overtime: launch.grace,
                ..PATIENCE
            },
            conversation: None,
            name: None,
            move_time: Duration::ZERO,
        }
    }

    /// What the program last called itself. Safe to print.
    pub fn name(&self) -> Option<&str> {
        self.name.as_deref()
    }

    /// What its last move or fault took, without its start.
    pub fn move_time(&self) -> Duration {
        self.move_time
    }

    /// The next move is of another game.
    pub fn new_game(&mut self) {
        if let Some(conversation) = &mut self.conversation {
            conversation.playing = None;
        }
    }

    /// The program's move in an unfinished game. It is told of `stop`, but may take its time.
    /// It is given no more than its `share` of a clock.
    pub fn choose(
        &mut self,
        game: &AnyGame,
        share: Option<Duration>,
        stop: &AtomicBool,
        progress: &mut dyn FnMut(&Report),
    ) -> Result<Report, Fault> {
        let mut conversation = match self.conversation.take() {
            Some(conversation) => conversation,
            None => self.start().map_err(|fault| Fault {
                never_started: true,
                ..fault
            })?,
        };
        self.name.clone_from(&conversation.name);
        let began = Instant::now();
        // To some programs, a time of 0 is no limit.
        let time = share.map_or(self.launch.time, |share| {
            share.max(Duration::from_millis(1)).min(self.launch.time)
        });
        let report = conversation
            .set_position(game)
            .and_then(|()| conversation.search(game, time, stop, progress));
        self.move_time = began.elapsed();
        let report = report.map_err(|cause| self.blame(&cause, &conversation.log))?;
        self.conversation = Some(conversation);
        Ok(report)
    }

    fn start(&self) -> Result<Conversation, Fault> {
        let unlogged = |refusal: Refusal| self.fault(&Cause::CannotStart(refusal.to_string()));
        let mut log = Log::open(self.launch.log.as_deref()).map_err(unlogged)?;
        log.begin(&self.command);
        let log = Arc::new(log);
        Conversation::open(&self.command, self.patience, log.clone())
            .map_err(|cause| self.blame(&cause, &log))
    }

    fn blame(&self, cause: &Cause, log: &Log) -> Fault {
        log.record(Channel::Remark, &cause.to_string());
        self.fault(cause)
    }

    fn fault(&self, cause: &Cause) -> Fault {
        Fault {
            is_late: matches!(cause, Cause::Silent { asked: "go", .. }),
            ..Fault::new(&format!("the program {} {cause}", quoted(&self.command)))
        }
    }
}

impl Drop for Client {
    fn drop(&mut self) {
        if let Some(conversation) = self.conversation.take() {
            conversation.program.quit();
        }
    }
}

#[derive(Debug)]
struct Conversation {
    program: Program,
    log: Arc<Log>,
    patience: Patience,
    takes_rules: bool,
    name: Option<String>,
    /// The rules of the game that the program has been told of.
    playing: Option<Rules>,
}

impl Conversation {
    fn open(command: &str, patience: Patience, log: Arc<Log>) -> Result<Conversation, Cause> {
        let program = Program::start(command, log.clone())
            .map_err(|cause| Cause::CannotStart(cause.to_string()))?;
        let mut wait = Wait::new("uci", patience.setting_up);
        program.say("uci");
        let (mut takes_rules, mut name) = (false, None);
        loop {
            let line = wait.next_line(&program)?;
            let (word, rest) = split_command(&line);
            match word.as_str() {
                "uciok" => break,
                "id" if split_command(rest).0 == "name" => {
                    name = Some(printable(split_command(rest).1)).filter(|it| !it.is_empty());
                }
                "option" => takes_rules |= read_option(rest, "type").0 == "rules",
                _ => {}
            }
        }
        Ok(Conversation {
            program,
            log,
            patience,
            takes_rules,
            name,
            playing: None,
        })
    }

    fn set_position(&mut self, game: &AnyGame) -> Result<(), Cause> {
        let (program, rules) = (&self.program, game.rules());
        program.renew_allowance();
        if self.playing.as_ref() != Some(rules) {
            if self.takes_rules {
                program.say(&format!("setoption name Rules value {rules}"));
            }
            program.say("ucinewgame");
            self.playing = Some(rules.clone());
        }
        // Waiting for this passes over all that is left from the last move, and keeps the
        // program's housekeeping off its clock.
        program.say("isready");
        let mut wait = Wait::new("isready", self.patience.setting_up);
        while split_command(&wait.next_line(program)?).0 != "readyok" {}
        program.say(&position_line(game));
        Ok(())
    }

    fn search(
        &self,
        game: &AnyGame,
        time: Duration,
        stop: &AtomicBool,
        progress: &mut dyn FnMut(&Report),
    ) -> Result<Report, Cause> {
        let (program, overtime) = (&self.program, self.patience.overtime);
        program.say(&format!("go movetime {}", time.as_millis()));
        let mut wait = Wait::new("go", time + overtime);
        let (mut info, mut has_news, mut next_report) = (Info::default(), false, Duration::ZERO);
        let mut was_stopped = false;
        loop {
            let is_late = wait.waited > time + overtime / 2;
            if !was_stopped && (is_late || stop.load(Ordering::Relaxed)) {
                program.say("stop");
                was_stopped = true;
            }
            let line = wait.next_line(program)?;
            let (word, rest) = split_command(&line);
            if word == "bestmove" {
                let report = info.report(game, Some(read_best_move(game, rest)?));
                return Ok(report.expect("it is given a move"));
            }
            has_news |= word == "info" && info.update(rest);
            if has_news && wait.waited >= next_report {
                info.report(game, None).inspect(|report| progress(report));
                (has_news, next_report) = (false, wait.waited + BETWEEN_REPORTS);
            }
        }
    }
}

fn read_best_move(game: &AnyGame, text: &str) -> Result<String, Cause> {
    let text = text.split_whitespace().next().unwrap_or_default();
    game.canonical(text).map_err(|why| Cause::IllegalMove {
        text: text.to_owned(),
        why,
    })
}

/// The time that a program has had to answer one command.
struct Wait {
    asked: &'static str,
    patience: Duration,
    waited: Duration,
    last_glance: Instant,
}

impl Wait {
    fn new(asked: &'static str, patience: Duration) -> Wait {
        Wait {
            asked,
            patience,
            waited: Duration::ZERO,
            last_glance: Instant::now(),
        }
    }

    /// Returns within a glance, with an empty line if the program has said nothing.
    fn next_line(&mut self, program: &Program) -> Result<String, Cause> {
        if self.waited > self.patience {
            let (asked, patience) = (self.asked, self.patience);
            return Err(Cause::Silent { asked, patience });
        }
        let line = program.hear(GLANCE)?;
        let now = Instant::now();
        self.waited += (now - self.last_glance).min(LONGEST_GLANCE);
        self.last_glance = now;
        Ok(line.unwrap_or_default())
    }
}

#[cfg(all(test, unix))]
mod tests;
