//! The positions behind the one being searched, for the rule on repetition.

use std::collections::HashMap;

use crate::engine::layout::{Layout, mix};
use crate::games::{History, MOST_MOVES};

/// What the draw rules need to know of the game so far.
#[derive(Clone, Default)]
pub struct Past {
    /// By key, of the positions that can still recur, the present one included.
    pub occurrences: HashMap<u64, u32>,
    pub quiet_run: u32,
    pub moves_made: usize,
}

impl Past {
    pub fn of<L: Layout>(layout: &L, history: &History<L::Game>) -> Past {
        let pieces = layout.pieces(&layout.import(history.position()));
        let positions = history
            .positions()
            .iter()
            .rev()
            .map(|position| layout.import(position));
        let mut occurrences = HashMap::new();
        for position in positions.take_while(|position| layout.pieces(position) == pieces) {
            *occurrences.entry(layout.key(&position)).or_default() += 1;
        }
        Past {
            occurrences,
            quiet_run: history.quiet_run(),
            moves_made: history.moves().len(),
        }
    }

    pub fn occurrences_of(&self, key: u64) -> u32 {
        self.occurrences.get(&key).copied().unwrap_or(0)
    }

    pub fn moves_left(&self) -> u32 {
        MOST_MOVES.saturating_sub(self.moves_made) as u32
    }
}

const FILTER_SLOTS: usize = 2048;

/// The line from the root, on top of the past.
pub struct Path<'a> {
    pub past: &'a Past,
    keys: Vec<u64>,
    /// Counts keys by their low bits, which settles nearly every question at one look.
    filter: [u8; FILTER_SLOTS],
    signature: u64,
}

impl<'a> Path<'a> {
    pub fn new(past: &'a Past) -> Self {
        let mut filter = [0; FILTER_SLOTS];
        for &key in past.occurrences.keys() {
            filter[key as usize % FILTER_SLOTS] = 1;
        }
        Path {
            past,
            keys: Vec::new(),
            filter,
            signature: 0,
        }
    }

    #[inline(always)]
    pub fn push(&mut self, key: u64) {
        self.keys.push(key);
        self.filter[key as usize % FILTER_SLOTS] += 1;
        self.signature = self.signature.wrapping_add(key);
    }

    #[inline(always)]
    pub fn pop(&mut self) {
        if let Some(key) = self.keys.pop() {
            self.filter[key as usize % FILTER_SLOTS] -= 1;
            self.signature = self.signature.wrapping_sub(key);
        }
    }

    #[inline(always)]
    pub fn may_hold(&self, key: u64) -> bool {
        self.filter[key as usize % FILTER_SLOTS] > 0
    }

    pub fn occurrences_in_line(&self, key: u64) -> u32 {
        self.keys.iter().filter(|&&earlier| earlier == key).count() as u32
    }

    /// A key that two nodes share only if the draw rules treat them alike.
    pub fn distinguish(&self, key: u64, quiet_run: u32) -> u64 {
        mix(mix(key, quiet_run.into()), self.signature)
    }
}
