//! Guesses that are better than the network's own, since they come from a search that is not over.
//! Losing one costs only time, but may cost much: a proof that was half done is then abandoned.

use std::hash::{BuildHasher, Hash};
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use bytemuck::cast;
use foldhash::quality::FixedState;

use super::Estimate;

const WAYS: usize = 8;
/// A logarithm of 1.0 as stored.
const SCALE: f32 = 256.0;
const EMPTY: i16 = 0;

/// Each entry is four 16-bit numbers: some bits of its key's hash, and the guess.
type Bucket = [AtomicU64; WAYS];

pub struct Revised(Box<[Bucket]>);

impl Revised {
    pub fn new(bytes: u64) -> Self {
        let buckets = (bytes as usize / size_of::<Bucket>()).max(1);
        Self(bytemuck::zeroed_slice_box(buckets))
    }

    pub fn get(&self, key: impl Hash) -> Option<Estimate> {
        let (bucket, check) = self.place(key);
        let [_, values @ ..]: [i16; 4] = cast(find(bucket, check)?.load(Relaxed));
        let [odds, prove, refute] = values.map(|value| f32::from(value) / SCALE);
        Some(Estimate {
            odds,
            prove,
            refute,
        })
    }

    pub fn keep(&self, key: impl Hash, guess: Estimate) {
        let (bucket, check) = self.place(key);
        let free = find(bucket, check).or_else(|| find(bucket, EMPTY));
        let entry = free.unwrap_or(&bucket[usize::from(check as u16 >> 1) % WAYS]);
        let [odds, prove, refute] =
            [guess.odds, guess.prove, guess.refute].map(|it| (it * SCALE) as i16);
        entry.store(cast([check, odds, prove, refute]), Relaxed);
    }

    pub fn forget(&self, key: impl Hash) {
        let (bucket, check) = self.place(key);
        find(bucket, check).inspect(|entry| entry.store(0, Relaxed));
    }

    /// The check is odd, so that it is never `EMPTY`.
    fn place(&self, key: impl Hash) -> (&Bucket, i16) {
        let hash = FixedState::default().hash_one(key);
        (
            &self.0[(hash >> i16::BITS) as usize % self.0.len()],
            hash as i16 | 1,
        )
    }
}

fn find(bucket: &Bucket, check: i16) -> Option<&AtomicU64> {
    bucket
        .iter()
        .find(|entry| cast::<_, [i16; 4]>(entry.load(Relaxed))[0] == check)
}
