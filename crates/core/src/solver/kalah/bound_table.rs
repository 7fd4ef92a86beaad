//! Bounds that the search has proved. An entry holds the board's whole number, so two boards
//! are never confused, and is one word, so threads share the table without locks.

use std::cmp::Reverse;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use crate::machine::pages::Pages;
use crate::machine::workers;

const WAYS: usize = 4;
pub const ENTRY_BYTES: u64 = 8;

// From the lowest bit: the board's number, the value, whether it is a lower bound, the effort.
// Checkpoints hold entries, so this layout and the boards' numbers are part of their format.
const NUMBER_BITS: u32 = 48;
const VALUE_BITS: u32 = 11;
const LOWER_SHIFT: u32 = NUMBER_BITS + VALUE_BITS;
const EFFORT_SHIFT: u32 = LOWER_SHIFT + 1;
const MAX_EFFORT: u32 = (1 << (u64::BITS - EFFORT_SHIFT)) - 1;
const VALUE_BIAS: i32 = 1 << (VALUE_BITS - 1);

/// Only boards with a number below this can be kept.
pub const NUMBERS: u64 = 1 << NUMBER_BITS;

/// 2^64 over the golden ratio: multiplying by it scatters numbers that lie close together.
const SCATTER: u64 = 0x9e37_79b9_7f4a_7c15;

/// A place below `places` for a board's number.
#[inline(always)]
pub fn scatter(number: u64, places: usize) -> usize {
    ((u128::from(number.wrapping_mul(SCATTER)) * places as u128) >> u64::BITS) as usize
}

/// What an entry says.
#[derive(Clone, Copy)]
pub struct Bound {
    pub number: u64,
    pub value: i32,
    pub is_lower: bool,
}

impl Bound {
    #[inline(always)]
    fn of(entry: u64) -> Self {
        Self {
            number: entry % NUMBERS,
            value: (entry >> NUMBER_BITS) as i32 % (1 << VALUE_BITS) - VALUE_BIAS,
            is_lower: entry >> LOWER_SHIFT & 1 == 1,
        }
    }
}

/// The entry for the `bound` that a search for `target` returned, with no effort.
#[inline(always)]
fn entry_for(number: u64, target: i32, bound: i32) -> u64 {
    number
        | ((bound + VALUE_BIAS) as u64) << NUMBER_BITS
        | u64::from(bound >= target) << LOWER_SHIFT
}

/// The bound in a board's entry, if it tells whether the board reaches `target`: a lower one at or
/// above it, or an upper one below it.
#[inline(always)]
fn deciding(entry: u64, target: i32) -> Option<i32> {
    let Bound {
        value, is_lower, ..
    } = Bound::of(entry);
    ((entry != 0) & (is_lower == (value >= target))).then_some(value)
}

fn filled(entries: &[AtomicU64]) -> impl Iterator<Item = u64> {
    entries
        .iter()
        .map(|entry| entry.load(Relaxed))
        .filter(|&entry| entry != 0)
}

pub struct BoundTable {
    entries: Pages<AtomicU64>,
}

impl BoundTable {
    pub fn new(bytes: u64) -> std::io::Result<Self> {
        let buckets = usize::try_from(bytes / ENTRY_BYTES).unwrap_or(usize::MAX) / WAYS;
        Ok(Self {
            entries: Pages::zeroed(buckets.max(1) * WAYS)?,
        })
    }

    pub fn bytes(&self) -> u64 {
        self.entries.len() as u64 * ENTRY_BYTES
    }

    /// A table of another size with what this one holds.
    pub fn resized(&self, bytes: u64, threads: usize) -> std::io::Result<Self> {
        const PART_ENTRIES: usize = 1 << 18;
        let resized = Self::new(bytes)?;
        let parts: Vec<_> = self.entries.chunks(PART_ENTRIES).collect();
        workers::share(threads, &parts, |part| {
            filled(part).for_each(|entry| resized.insert(entry));
        });
        Ok(resized)
    }

    /// Up to `count` entries, those that took the most effort.
    pub fn dearest(&self, count: usize) -> Vec<u64> {
        let (mut kept, mut least) = (Vec::with_capacity(2 * count), 0);
        // The effort is in the highest bits.
        let cull = |kept: &mut Vec<u64>| {
            let (_, &mut least, _) =
                kept.select_nth_unstable_by_key(count, |&entry| Reverse(entry));
            kept.truncate(count);
            least
        };
        for entry in filled(&self.entries) {
            if entry > least {
                kept.push(entry);
                if kept.len() > count + count / 2 {
                    least = cull(&mut kept);
                }
            }
        }
        if kept.len() > count {
            cull(&mut kept);
        }
        kept
    }

    pub fn bounds(&self) -> impl Iterator<Item = Bound> {
        filled(&self.entries).map(Bound::of)
    }

    #[inline(always)]
    fn start(&self, number: u64) -> usize {
        scatter(number, self.entries.len() / WAYS) * WAYS
    }

    #[inline(always)]
    fn bucket(&self, number: u64) -> &[AtomicU64] {
        &self.entries[self.start(number)..][..WAYS]
    }

    #[inline(always)]
    pub fn prefetch(&self, number: u64) {
        self.entries.prefetch(self.start(number));
    }

    /// A proved bound that tells whether the board reaches `target`.
    #[inline(always)]
    pub fn decide(&self, number: u64, target: i32) -> Option<i32> {
        let mut found = 0;
        for entry in self.bucket(number) {
            let entry = entry.load(Relaxed);
            found = std::hint::select_unpredictable(entry % NUMBERS == number, entry, found);
        }
        deciding(found, target)
    }

    /// Keeps the `bound` that a search for `target` returned after so many nodes.
    #[inline(always)]
    pub fn record(&self, number: u64, target: i32, bound: i32, nodes: u64) {
        let effort = (nodes.max(1).ilog2() / 2 + 1).min(MAX_EFFORT);
        self.insert(entry_for(number, target, bound) | u64::from(effort) << EFFORT_SHIFT);
    }

    /// Replaces the same board, or else the one that took the least effort.
    #[inline(always)]
    pub fn insert(&self, entry: u64) {
        let number = entry % NUMBERS;
        let bucket = self.bucket(number);
        let mut cheapest = usize::MAX;
        for (way, old) in bucket.iter().enumerate() {
            let old = old.load(Relaxed);
            let loss = if old % NUMBERS == number {
                0
            } else {
                (old >> EFFORT_SHIFT) as usize + 1
            };
            cheapest = cheapest.min(loss * WAYS + way);
        }
        bucket[cheapest % WAYS].store(entry, Relaxed);
    }
}

/// One thread's latest small proofs. They recur soon or never, so this fits the nearest cache.
pub struct RecentBounds(Box<[u64; 4096]>);

impl Default for RecentBounds {
    fn default() -> Self {
        Self(Box::new([0; _]))
    }
}

impl RecentBounds {
    #[inline(always)]
    pub fn decide(&self, number: u64, target: i32) -> Option<i32> {
        let entry = self.0[scatter(number, self.0.len())];
        deciding(
            std::hint::select_unpredictable(entry % NUMBERS == number, entry, 0),
            target,
        )
    }

    #[inline(always)]
    pub fn record(&mut self, number: u64, target: i32, bound: i32) {
        self.0[scatter(number, self.0.len())] = entry_for(number, target, bound);
    }
}
