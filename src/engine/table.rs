//! The hash table, which threads share without locks.

use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use memmap2::{MmapMut, MmapRaw};

use super::cpu::prefetch;
use super::score::Value;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bound {
    Exact,
    AtLeast,
    AtMost,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Entry {
    pub value: Value,
    pub bound: Bound,
    pub depth: u8,
    /// No move was skipped or reduced in finding it.
    pub thorough: bool,
    /// The best move's place among the legal moves.
    pub best: u16,
}

// An entry's fields in one word, by their lowest bit. The score has the top 24 bits.
const DEPTH_AT: u32 = 16;
const BOUND_AT: u32 = 24;
const FIRM_AT: u32 = 26;
const THOROUGH_AT: u32 = 27;
const GENERATION_AT: u32 = 28;
const SCORE_AT: u32 = 40;
const GENERATIONS: u64 = 1 << (SCORE_AT - GENERATION_AT);

impl Entry {
    #[inline]
    fn pack(self, generation: u64) -> u64 {
        u64::from(self.best)
            | u64::from(self.depth) << DEPTH_AT
            | (self.bound as u64) << BOUND_AT
            | u64::from(self.value.firm) << FIRM_AT
            | u64::from(self.thorough) << THOROUGH_AT
            | generation << GENERATION_AT
            | (self.value.score as u64) << SCORE_AT
    }

    #[inline]
    fn unpack(word: u64) -> Entry {
        Entry {
            value: Value {
                score: (word as i64 >> SCORE_AT) as i32,
                firm: word >> FIRM_AT & 1 == 1,
            },
            bound: match word >> BOUND_AT & 0b11 {
                0 => Bound::Exact,
                1 => Bound::AtLeast,
                _ => Bound::AtMost,
            },
            depth: (word >> DEPTH_AT) as u8,
            thorough: word >> THOROUGH_AT & 1 == 1,
            best: word as u16,
        }
    }
}

fn generation_of(word: u64) -> u64 {
    (word >> GENERATION_AT) % GENERATIONS
}

/// `check` is the key XOR the word, so that a slot torn by two writers matches no key.
struct Slot {
    check: AtomicU64,
    word: AtomicU64,
}

/// The first slot prefers deep entries; the second takes the rest.
type Bucket = [Slot; 2];

/// Zeroed memory from the system, on huge pages where it has them.
struct Buckets(MmapRaw);

impl Buckets {
    fn new(count: usize) -> Buckets {
        let pages = MmapMut::map_anon(count * size_of::<Bucket>());
        let pages = pages.expect("there is not enough memory for the hash table");
        #[cfg(target_os = "linux")]
        let _ = pages.advise(memmap2::Advice::HugePage);
        Buckets(pages.into())
    }

    #[inline]
    fn as_slice(&self) -> &[Bucket] {
        let count = self.0.len() / size_of::<Bucket>();
        // SAFETY: the mapping is aligned to a page, lives as long as `self`, and is reached
        // only through these atomics, for which any bits are valid.
        unsafe { std::slice::from_raw_parts(self.0.as_mut_ptr().cast(), count) }
    }
}

#[derive(Default)]
pub struct Table {
    buckets: Option<Buckets>,
    mask: usize,
    /// Counts searches from 1, since 0 marks an empty slot.
    generation: u64,
    /// Entries of earlier generations count as empty.
    oldest: u64,
}

impl Table {
    /// Readies `buckets` buckets, a power of two. Unless told to `remember`, the table then
    /// behaves exactly as a new one, without the cost of clearing it.
    pub fn begin_search(&mut self, buckets: usize, remember: bool) {
        self.generation += 1;
        let wrapped = self.generation == GENERATIONS;
        if wrapped {
            self.buckets = None;
            self.generation = 1;
        }
        if wrapped || !remember || self.oldest == 0 {
            self.oldest = self.generation;
        }
        if self.all_buckets().len() < buckets {
            self.buckets = Some(Buckets::new(buckets));
        }
        self.mask = buckets - 1;
    }

    #[inline]
    pub fn prefetch(&self, key: u64) {
        prefetch(self.bucket(key));
    }

    /// The entry for `key`, and whether this search wrote it.
    #[inline]
    pub fn probe(&self, key: u64) -> Option<(Entry, bool)> {
        self.bucket(key).iter().find_map(|slot| {
            let word = slot.word.load(Relaxed);
            let generation = generation_of(word);
            (slot.check.load(Relaxed) ^ word == key && generation >= self.oldest)
                .then(|| (Entry::unpack(word), generation == self.generation))
        })
    }

    #[inline]
    pub fn store(&self, key: u64, entry: Entry) {
        let [deep, recent] = self.bucket(key);
        let held = deep.word.load(Relaxed);
        let yields = generation_of(held) != self.generation
            || Entry::unpack(held).depth <= entry.depth
            || deep.check.load(Relaxed) ^ held == key;
        let slot = if yields { deep } else { recent };
        let word = entry.pack(self.generation);
        slot.word.store(word, Relaxed);
        slot.check.store(key ^ word, Relaxed);
    }

    #[inline]
    fn bucket(&self, key: u64) -> &Bucket {
        &self.all_buckets()[key as usize & self.mask]
    }

    #[inline]
    fn all_buckets(&self) -> &[Bucket] {
        self.buckets.as_ref().map_or(&[], Buckets::as_slice)
    }
}
