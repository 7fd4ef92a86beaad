//! Oware's two rows of six pits in one word, a byte a pit: the mover's in the low half.

use crate::games::Seeds;
use crate::games::oware::Position;

pub const PITS: usize = 6;
/// The byte of the opponent's first pit.
pub const ACROSS: usize = 8;
/// More seeds than a board of this kind may have.
pub const SEED_LIMIT: usize = 128;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Ring(pub u128);

impl Ring {
    /// From the mover's counts and then the opponent's.
    pub fn new(mut count_at: impl FnMut(usize) -> u16) -> Ring {
        let mut bytes = [0; size_of::<u128>()];
        for place in 0..2 * PITS {
            bytes[byte_of(place)] = count_at(place) as u8;
        }
        Ring(u128::from_le_bytes(bytes))
    }

    /// One kind of seed on a board of twelve holes.
    pub fn of(position: &Position, count: impl Fn(Seeds) -> u16) -> Ring {
        let first = PITS * position.turn.index();
        Ring::new(|place| count(position.holes[(first + place) % (2 * PITS)]))
    }

    #[inline(always)]
    pub fn bytes(self) -> [u8; size_of::<u128>()] {
        self.0.to_le_bytes()
    }

    #[inline(always)]
    pub fn count(self, byte: usize) -> usize {
        let half = if byte < ACROSS {
            self.own_row()
        } else {
            self.other_row()
        };
        usize::from((half >> (byte % ACROSS * 8)) as u8)
    }

    /// Empties a pit, and returns what it held.
    #[inline(always)]
    pub fn lift(&mut self, byte: usize) -> usize {
        let count = self.count(byte);
        let pit = u128::from(0xFF_u64 << (byte % ACROSS * 8));
        self.0 &= !if byte < ACROSS { pit } else { pit << u64::BITS };
        count
    }

    #[inline(always)]
    pub fn own_row(self) -> u64 {
        self.0 as u64
    }

    #[inline(always)]
    pub fn other_row(self) -> u64 {
        (self.0 >> u64::BITS) as u64
    }

    /// As the opponent sees it.
    #[inline(always)]
    pub fn turned(self) -> Ring {
        Ring(self.0.rotate_left(u64::BITS))
    }

    /// The mover's seeds, less the opponent's.
    #[inline(always)]
    pub fn balance(self) -> i32 {
        seeds_in(self.own_row()) - seeds_in(self.other_row())
    }

    #[inline(always)]
    pub fn seeds(self) -> i32 {
        seeds_in(self.own_row() + self.other_row())
    }
}

/// Multiplying by a one in each byte adds the bytes up in the highest.
#[inline(always)]
pub fn seeds_in(row: u64) -> i32 {
    (row.wrapping_mul(u64::MAX / 0xFF) >> (u64::BITS - 8)) as i32
}

/// The byte of a pit, counted in sowing order from the mover's first.
pub const fn byte_of(place: usize) -> usize {
    if place < PITS {
        place
    } else {
        place - PITS + ACROSS
    }
}

/// For each own pit and number of seeds sown from it: what they add, and where the last falls.
pub struct Sowings {
    added: [[u128; SEED_LIMIT]; PITS],
    last: [[u8; SEED_LIMIT]; PITS],
}

/// Skips the emptied pit.
pub static OWARE_SOWINGS: Sowings = Sowings::new();

impl Sowings {
    const fn new() -> Sowings {
        let mut added = [[0; SEED_LIMIT]; PITS];
        let mut last = [[0; SEED_LIMIT]; PITS];
        let mut pit = 0;
        while pit < PITS {
            let (mut byte, mut sown) = (pit, 1);
            while sown < SEED_LIMIT {
                byte = (byte + 1) % (2 * ACROSS);
                if byte % ACROSS < PITS && byte != pit {
                    added[pit][sown] = added[pit][sown - 1] + (1 << (8 * byte));
                    last[pit][sown] = byte as u8;
                    sown += 1;
                }
            }
            pit += 1;
        }
        Sowings { added, last }
    }

    #[inline(always)]
    pub fn added(&self, pit: usize, sown: usize) -> u128 {
        self.added[pit][sown % SEED_LIMIT]
    }

    #[inline(always)]
    pub fn last(&self, pit: usize, sown: usize) -> usize {
        self.last[pit][sown % SEED_LIMIT].into()
    }
}
