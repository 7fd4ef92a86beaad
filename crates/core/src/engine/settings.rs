//! What each level, or set of limits, asks of the search.

use std::ops::RangeInclusive;
use std::time::{Duration, Instant};

use super::skill::{A_LEVEL, FULL_ATTENTION, MAX_DEPTH, MAX_SKILL, Skill};
use super::transposition::BUCKET_BYTES;
use super::{Config, Eval, Limits, Scale, Strength};
use crate::games::AnyGame;
use crate::machine::workers::cores;

/// Beside a time, a depth like this is how some clients say that there is no other limit.
const NOMINAL_DEPTH: u32 = 100;

const TOP_LEVEL_TIME: Duration = Duration::from_secs(3);

/// In its first moves even the best play picks among nearly equal ones, for variety.
const VARIED_PLIES: usize = 8;
const VARIETY: i32 = 12;

/// The hash table's size follows the work expected, from 8 kB on.
const MIN_BUCKETS: u64 = 1 << 8;
const NODES_A_BUCKET: u64 = 8;
const NODES_AT_FIRST: u64 = 500;
const NODES_A_MILLISECOND: u64 = 10_000;

#[derive(Clone, Copy, Debug)]
pub struct SearchSettings {
    pub limits: Limits,
    pub threads: usize,
    /// The most that the hash table may take.
    pub table_bytes: u64,
    pub eval: Eval,
    /// Switches on all that is inexact. Without it, the value is plain minimax's.
    pub selective: bool,
    /// See [`Skill::attention`].
    pub attention: i32,
    /// Counts a draw by repetition or quiet moves as a little worse than an even game.
    pub shuns_draws: bool,
    /// Plays for the final margin, as Kalah always does, and not just to win.
    pub for_margin: bool,
    /// The typical error in a move's score, the same in every iteration.
    pub misjudgement: i32,
    /// Whether misjudgement stops short of a plain blunder.
    pub sees_obvious: bool,
    /// Whether it is to play as well as it can.
    pub in_earnest: bool,
}

impl SearchSettings {
    pub const DEFAULT_TABLE_BYTES: u64 = 32 << 20;

    /// For the move that is due in `game`.
    pub fn new(config: &Config, game: &AnyGame, seed: u64) -> SearchSettings {
        let settings = SearchSettings::unvaried(config, game, seed);
        match config.eval {
            Eval::Fitted => settings.varied(game),
            Eval::Score => settings,
        }
    }

    pub fn varied(mut self, game: &AnyGame) -> SearchSettings {
        if game.ply() < VARIED_PLIES {
            self.misjudgement = self.misjudgement.max(VARIETY);
        }
        self
    }

    pub fn weakened(self, skill: Skill) -> SearchSettings {
        SearchSettings {
            limits: Limits {
                depth: Some(skill.depth),
                nodes: Some(skill.nodes),
                ..self.limits
            },
            attention: skill.attention,
            misjudgement: skill.misjudgement,
            sees_obvious: skill.is_careful,
            in_earnest: false,
            ..self
        }
    }

    /// The same in the opening as later.
    pub fn unvaried(config: &Config, game: &AnyGame, seed: u64) -> SearchSettings {
        let fitted = config.eval == Eval::Fitted;
        let mut settings = SearchSettings::strongest(Limits::default());
        (settings.eval, settings.selective, settings.shuns_draws) = (config.eval, fitted, fitted);
        match config.strength {
            Strength::Limited(limits) => settings.limits = limits,
            Strength::Level(level) if u16::from(level) * A_LEVEL > MAX_SKILL => {
                (settings.limits.time, settings.threads) = (Some(TOP_LEVEL_TIME), cores());
            }
            Strength::Level(level) => {
                settings = settings.weakened(Skill::at(u16::from(level) * A_LEVEL, game, seed))
            }
            Strength::Elo(elo) => {
                let rung = Scale::of(game.rules().preset()).at(elo);
                settings = settings.weakened(Skill::at(rung.skill, game, seed));
            }
        }
        if let Some(threads) = config.threads {
            // Threads that wait for a core would only make the search late.
            settings.threads = if threads > 2 {
                threads.min(cores().max(2))
            } else {
                threads.max(1)
            };
        }
        settings
    }

    /// On one thread, and impartial: with no variety, and no dislike of draws.
    pub fn strongest(limits: Limits) -> SearchSettings {
        SearchSettings {
            limits,
            threads: 1,
            table_bytes: Self::DEFAULT_TABLE_BYTES,
            eval: Eval::Fitted,
            selective: true,
            attention: FULL_ATTENTION,
            shuns_draws: false,
            for_margin: false,
            misjudgement: 0,
            sees_obvious: false,
            in_earnest: true,
        }
    }

    /// With the time that is left of a move that `began` then.
    pub fn since(mut self, began: Instant) -> SearchSettings {
        self.limits.time = (self.limits.time).map(|time| time.saturating_sub(began.elapsed()));
        self
    }

    pub fn depths(&self) -> RangeInclusive<i32> {
        1..=self.limits.depth.unwrap_or(MAX_DEPTH).clamp(1, MAX_DEPTH) as i32
    }

    pub fn most_nodes(&self) -> u64 {
        self.limits.nodes.unwrap_or(u64::MAX)
    }

    /// Whether the move must depend on the game, the settings and the seed alone.
    pub fn is_repeatable(&self) -> bool {
        let Limits { depth, time, nodes } = self.limits;
        nodes.is_some() || depth.is_some_and(|depth| time.is_none() || depth < NOMINAL_DEPTH)
    }

    pub fn table_buckets(&self, plies_a_doubling: u32) -> usize {
        let Limits { depth, time, nodes } = self.limits;
        let milliseconds = time.map(|time| u64::try_from(time.as_millis()).unwrap_or(u64::MAX));
        let plies_a_doubling = if self.selective { plies_a_doubling } else { 1 };
        let doublings = depth.map(|depth| depth / plies_a_doubling);
        let expected = [
            doublings
                .map(|doublings| NODES_AT_FIRST.saturating_mul(2_u64.saturating_pow(doublings))),
            milliseconds.map(|time| time.saturating_mul(NODES_A_MILLISECOND * self.threads as u64)),
            nodes,
        ];
        let nodes = expected.into_iter().flatten().min().unwrap_or(u64::MAX);
        let most = 1 << (self.table_bytes / BUCKET_BYTES).max(MIN_BUCKETS).ilog2();
        (nodes / NODES_A_BUCKET)
            .clamp(MIN_BUCKETS, most)
            .next_power_of_two() as usize
    }
}
