//! Matches between computers, several games at a time.

mod archive;
mod schedule;
mod tally;

use std::io::{self, IsTerminal, Write};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread;
use std::time::Duration;

use indicatif::{HumanDuration, ProgressBar, ProgressStyle};

use crate::bots;
use crate::engine::SolverTables;
use crate::games::{Rules, Side, printable};
use crate::play::clock::TimeControl;
use crate::play::controller::{Command, Controller, Event, NamedBy, Workshop};
use crate::play::job::Runner;
use crate::play::narrate::counted;
use crate::play::{Declared, Player, Session};
use crate::suspension::Suspensions;
pub use archive::Archive;
use schedule::{Fixture, Schedule};
pub use tally::Tally;

/// How often the bar is redrawn, and a signal looked for, while no game ends.
const TICK: Duration = Duration::from_millis(100);

pub struct Match {
    pub rules: Rules,
    pub players: [Player; 2],
    pub launch: bots::Launch,
    pub clock: Option<TimeControl>,
    pub games: u32,
    pub jobs: u32,
    pub seed: u64,
}

struct Finished {
    number: u32,
    /// The side of the player named first.
    side: Side,
    session: Session,
}

impl Match {
    /// Games that `stop` cuts short count for nothing.
    pub fn play(&self, archive: &mut Archive, stop: &Arc<AtomicBool>) -> io::Result<Tally> {
        let schedule = Schedule::new(self.rules.clone(), self.seed);
        let schedule = Mutex::new(schedule.take(self.games as usize));
        let next_fixture = || {
            let mut schedule = schedule.lock().unwrap_or_else(PoisonError::into_inner);
            schedule.next()
        };
        let workshop = &Workshop {
            runner: Runner::Inline(stop.clone()),
            launch: self.launch.clone(),
            ponders: false,
            tables: SolverTables::default(),
        };
        let suspensions = &match self.clock {
            Some(_) => Suspensions::watch(|| {})?,
            None => Suspensions::default(),
        };
        let (sender, results) = mpsc::sync_channel(self.jobs as usize);
        thread::scope(|scope| {
            let start = |sender: mpsc::SyncSender<Finished>| {
                thread::Builder::new().spawn_scoped(scope, move || {
                    let mut controller = None;
                    std::iter::from_fn(next_fixture)
                        .map_while(|fixture| {
                            self.play_game(fixture, &mut controller, workshop, suspensions, stop)
                        })
                        .try_for_each(|finished| sender.send(finished).ok())
                })
            };
            // Short of threads, fewer games are played at once.
            let workers = vec![sender; self.jobs as usize].into_iter().map(start);
            workers.reduce(Result::or).transpose()?;
            Ok(self.collect(&results, archive, stop))
        })
    }

    /// One `controller` serves game after game, so that programs are started once.
    fn play_game(
        &self,
        fixture: Fixture,
        controller: &mut Option<Controller>,
        workshop: &Workshop,
        suspensions: &Suspensions,
        stop: &AtomicBool,
    ) -> Option<Finished> {
        let Fixture { number, side, .. } = fixture;
        let mut players = self.players.clone();
        players.rotate_left(side.index());
        let mut session = Session::new(fixture.opening, players, Some(fixture.seed));
        session.set_time_control(self.clock);
        let new = || Controller::new(session.clone(), NamedBy::User, workshop.clone());
        let controller = controller.get_or_insert_with(new);
        controller.begin(session);
        loop {
            let (now, suspended) = suspensions.now();
            match controller.advance(now - suspended) {
                _ if stop.load(Ordering::Relaxed) => return None,
                Some(Event::Fault(fault)) => {
                    controller.obey(Command::Forfeit(fault.to_string())).ok()?
                }
                None if controller.session().outcome().is_some() => break,
                _ => {}
            }
        }
        let mut session = controller.session().clone();
        session.details.last_played = jiff::Timestamp::now();
        Some(Finished {
            number,
            side,
            session,
        })
    }

    fn collect(
        &self,
        results: &Receiver<Finished>,
        archive: &mut Archive,
        stop: &AtomicBool,
    ) -> Tally {
        let (mut tally, bar) = (Tally::default(), progress_bar(self.games));
        loop {
            if stop.load(Ordering::Relaxed) {
                bots::end_all_programs();
            }
            let finished = match results.recv_timeout(TICK) {
                Ok(finished) => finished,
                Err(RecvTimeoutError::Timeout) => {
                    bar.tick();
                    continue;
                }
                Err(RecvTimeoutError::Disconnected) => return tally,
            };
            let Finished {
                number,
                side,
                session,
            } = finished;
            archive.keep(number, &session);
            tally.add(session.outcome().expect("the game is over"), side);
            if let Some(cause) = cause_of_forfeit(&session) {
                tally.forfeits += 1;
                let _ = bar.suspend(|| writeln!(io::stderr(), "Game {number} forfeited: {cause}"));
            }
            bar.inc(1);
            let (won, drawn, lost) = (tally.wins, tally.draws, tally.losses);
            let left = HumanDuration(bar.eta());
            bar.set_message(format!("+{won} ={drawn} -{lost}, {left:#} left"));
        }
    }

    pub fn summary(&self, tally: &Tally) -> String {
        let [player, opponent] = (self.players.each_ref()).map(|each| printable(&each.to_string()));
        let games = counted(tally.games(), "game");
        let mut lines = vec![
            format!("{player} against {opponent}"),
            format!("Played:   {games} of {}, seed {}", self.rules, self.seed),
        ];
        lines.extend(self.clock.map(|clock| format!("Clock:    {clock}")));
        if tally.games() > 0 {
            let (won, drawn, lost) = (tally.wins, tally.draws, tally.losses);
            let percent = 100.0 * tally.share();
            let elo = match (tally.elo(), tally.elo_error()) {
                (Some(elo), Some(error)) => format!("{elo:+.0} +/- {error:.0} (95% interval)"),
                (Some(elo), None) => format!("{elo:+.0}, from too few games for an interval"),
                (None, _) => "not measurable, since one player took every point".to_owned(),
            };
            lines.extend([
                format!("Score:    {percent:.1}% ({won} won, {drawn} drawn, {lost} lost)"),
                format!("Elo:      {elo}"),
            ]);
        }
        lines.extend((tally.forfeits > 0).then(|| format!("Forfeits: {}", tally.forfeits)));
        lines.join("\n")
    }
}

fn cause_of_forfeit(session: &Session) -> Option<String> {
    match session.details.declared.as_ref()? {
        Declared::Forfeit { cause, .. } => Some(cause.clone()),
        &Declared::OutOfTime(side) => {
            let player = printable(&session.player(side).to_string());
            Some(format!("{player} ran out of time"))
        }
        _ => None,
    }
}

fn progress_bar(games: u32) -> ProgressBar {
    let is_dumb = std::env::var_os("TERM").is_some_and(|name| name == "dumb");
    if is_dumb || !io::stderr().is_terminal() {
        return ProgressBar::hidden();
    }
    let style = ProgressStyle::with_template("[{wide_bar}] {pos}/{len}  {msg}");
    let style = style.expect("the template is valid").progress_chars("=> ");
    ProgressBar::new(games.into()).with_style(style)
}
