//! Keeps one game on disk while it is played.

use std::io;
use std::path::PathBuf;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use anyhow::Context;
use jiff::tz::TimeZone;

use super::disk::{self, Lock};
use super::save::Snapshot;
use super::worker::Ticket;
use super::{Memory, Store, Trouble, hold, names, text};
use crate::games::Outcome;
use crate::play::Session;

/// How long a move waits for the one before it to reach the disk.
const PATIENCE: Duration = Duration::from_millis(500);

/// Holds its game's lock until it is dropped.
pub struct Keeper {
    store: Store,
    shared: Arc<Shared>,
    /// The game as it was last read or handed to the writer.
    latest: Option<Arc<Snapshot>>,
    last_write: Ticket,
    /// A write that outlasted our patience, which no later move waits for again.
    stuck_write: Ticket,
}

#[derive(Default)]
struct Shared {
    /// Never held while the disk works.
    status: Mutex<Status>,
    /// The writer's alone.
    place: Mutex<Option<Place>>,
}

#[derive(Default)]
struct Status {
    /// The name of a file that holds the game.
    name: Option<String>,
    is_copy: bool,
    /// Stays here until it is written, so a failed write is tried again.
    unwritten: Option<Arc<Snapshot>>,
}

pub(super) struct Place {
    pub path: PathBuf,
    pub lock: Option<Lock>,
    /// Of the file as we last read or wrote it.
    pub checksum: Option<u32>,
}

impl Store {
    /// For a new game. Nothing is written before its first move.
    pub fn keeper(&self) -> Keeper {
        Keeper {
            store: self.clone(),
            shared: Arc::default(),
            latest: None,
            last_write: 0,
            stuck_write: 0,
        }
    }
}

impl Keeper {
    pub(super) fn resuming(store: &Store, session: &Session, place: Place, is_copy: bool) -> Self {
        let mut keeper = store.keeper();
        keeper.latest = Some(Arc::new(Snapshot::of(session)));
        *hold(&keeper.shared.status) = Status {
            name: Some(names::name_of(&place.path)),
            is_copy,
            unwritten: None,
        };
        *hold(&keeper.shared.place) = Some(place).filter(|_| !is_copy);
        keeper
    }

    /// Call after every change. A game that has just ended goes into the records.
    pub fn save(&mut self, session: &mut Session) {
        if self.latest.is_none() && session.game().ply() == 0 {
            return;
        }
        let was_finished = self
            .latest
            .as_ref()
            .is_some_and(|latest| latest.is_finished);
        let result = if was_finished { None } else { count(session) };
        let snapshot = Arc::new(Snapshot::of(session));
        if self.latest.as_ref() != Some(&snapshot) {
            self.wait_for_last_write();
            hold(&self.shared.status).unwritten = Some(snapshot.clone());
            self.latest = Some(snapshot);
            self.last_write = self.queue_write();
        }
        if let Some(add_to_records) = result {
            self.store.remember(add_to_records);
        }
    }

    /// None until the first save is written. Safe to print.
    pub fn name(&self) -> Option<String> {
        hold(&self.shared.status).name.clone()
    }

    /// Whether the game that was resumed is someone else's to write, so ours has a new name.
    pub fn is_copy(&self) -> bool {
        hold(&self.shared.status).is_copy
    }

    /// Waits for the last save. None if nothing is on disk.
    pub fn resume_command(&self) -> Option<String> {
        if hold(&self.shared.status).unwritten.is_some() {
            self.queue_write();
        }
        self.store.flush();
        let name = self.name()?;
        let end_of_flags = if name.starts_with('-') { "-- " } else { "" };
        let name = shlex::try_quote(&name).ok()?;
        Some(format!("pitstone resume {end_of_flags}{name}"))
    }

    /// Keeps the disk at most one move behind.
    fn wait_for_last_write(&mut self) {
        let worker = &self.store.0.worker;
        if worker.wait_for(self.stuck_write, Duration::ZERO)
            && !worker.wait_for(self.last_write, PATIENCE)
        {
            self.stuck_write = self.last_write;
        }
    }

    fn queue_write(&self) -> Ticket {
        let (store, shared) = (self.store.clone(), self.shared.clone());
        self.store
            .0
            .worker
            .queue(Box::new(move || shared.write_latest(&store)))
    }
}

impl Drop for Keeper {
    /// The job gives a failed write one more try. The lock goes with the last job that shares it.
    fn drop(&mut self) {
        if hold(&self.shared.status).unwritten.is_some() {
            self.queue_write();
        }
    }
}

impl Shared {
    fn write_latest(&self, store: &Store) {
        let Some(snapshot) = hold(&self.status).unwritten.clone() else {
            return;
        };
        let folder = store.games_folder();
        let written = self.write(store, &snapshot);
        let written =
            written.with_context(|| format!("Cannot save the game in {}", folder.display()));
        if let Some(name) = store.report(Trouble::SavingGame, written) {
            if snapshot.is_finished {
                store.forget_unfinished(&name);
            }
            let mut status = hold(&self.status);
            status.name = Some(name);
            status
                .unwritten
                .take_if(|latest| Arc::ptr_eq(latest, &snapshot));
        }
    }

    fn write(&self, store: &Store, snapshot: &Snapshot) -> io::Result<String> {
        let mut held = hold(&self.place);
        if let Some(place) = held.as_mut()
            && !place.is_ours(store)?
        {
            hold(&self.status).is_copy = true;
            *held = None;
        }
        let place = match held.take() {
            Some(place) => held.insert(place),
            None => held.insert(self.new_place(store, snapshot)?),
        };
        let name = names::name_of(&place.path);
        // Noted first, so that no kill leaves a save which Continue does not know.
        let is_first = |memory: Memory| memory.unfinished.recent.first() == Some(&name);
        if !snapshot.is_finished && !store.read_memory().is_none_or(is_first) {
            store.remember_now(|memory| memory.unfinished.put_first(&name));
        }
        let text = snapshot.to_string();
        disk::replace(&place.path, &text)?;
        place.checksum = Some(crc32fast::hash(text.as_bytes()));
        Ok(name)
    }

    fn new_place(&self, store: &Store, snapshot: &Snapshot) -> io::Result<Place> {
        let original = hold(&self.status).name.clone();
        let base = original
            .map(|name| format!("{name}-copy"))
            .unwrap_or_else(|| {
                let begun = snapshot.details.begun.to_zoned(TimeZone::system());
                format!(
                    "{}-{}",
                    snapshot.rules.preset().name,
                    begun.strftime("%Y-%m-%d-%H%M")
                )
            });
        let (path, lock) = store.claim_first(names::numbered(&base))?;
        Ok(Place {
            path,
            lock: Some(lock),
            checksum: None,
        })
    }
}

impl Place {
    /// False if another copy has the game, or if anybody, an editor too, has changed its file.
    fn is_ours(&mut self, store: &Store) -> io::Result<bool> {
        if self.lock.is_none() {
            self.lock = store.lock_game(&self.path)?;
        }
        let found = text::read_plain_file(&self.path).ok();
        let found = found.map(|bytes| crc32fast::hash(&bytes));
        Ok(self.lock.is_some() && (found.is_none() || found == self.checksum))
    }
}

/// Marks a finished game that belongs in the records, and returns what adds it to them.
fn count(session: &mut Session) -> Option<impl FnOnce(&mut Memory) + use<>> {
    let (outcome, human) = (session.outcome()?, session.lone_human()?);
    let key = (
        session.game().kind(),
        session.player(human.other()).level()?,
    );
    if session.details.counted || !session.game().has_usual_start() {
        return None;
    }
    let details = &mut session.details;
    details.counted = true;
    let is_aided = details.used_hint || details.used_undo || details.changed_player;
    Some(move |memory: &mut Memory| {
        let record = memory.records.entry(key).or_default();
        let tally = if is_aided {
            &mut record.aided
        } else {
            &mut record.unaided
        };
        let games = match outcome {
            Outcome::Win(winner) if winner == human => &mut tally.wins,
            Outcome::Win(_) => &mut tally.losses,
            Outcome::Draw => &mut tally.draws,
        };
        *games = games.saturating_add(1);
    })
}
