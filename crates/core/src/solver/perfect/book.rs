//! The values and best moves of early positions of `kalah` and `kalaha`, which the solver has proved.
//!
//! A file is a sorted array of little-endian `u64`s. From the top, each holds a board's number,
//! a byte for its value and a byte with a bit for each move that is known to be best.

use crate::games::kalah::{Capture, End, Kalah};
use crate::solver::kalah::endgame::Endgame;
use crate::solver::kalah::row::Packed;
use crate::solver::kalah::sowing::Board;

const KALAH: &[u8] = include_bytes!("../../../assets/book/kalah.bin");
const KALAHA: &[u8] = include_bytes!("../../../assets/book/kalaha.bin");
const NUMBER_SHIFT: u32 = 16;

#[derive(Clone, Copy)]
pub struct BookEntry {
    pub value: i32,
    pub pits: u8,
}

impl BookEntry {
    /// With its board's number.
    pub fn read(bytes: [u8; 8]) -> (u64, BookEntry) {
        let [pits, value, ..] = bytes;
        let value = (value as i8).into();
        (
            u64::from_le_bytes(bytes) >> NUMBER_SHIFT,
            BookEntry { value, pits },
        )
    }

    pub fn written(self, number: u64) -> [u8; 8] {
        let low = u16::from_le_bytes([self.pits, self.value as u8]);
        (number << NUMBER_SHIFT | u64::from(low)).to_le_bytes()
    }
}

pub fn look_up(game: &Kalah, endgame: &Endgame<Packed>, board: Board<Packed>) -> Option<BookEntry> {
    // A board is worth the same whatever the game began with.
    let book = match (game.pits, game.extra, game.capture, game.collect, game.end) {
        (6, true, Capture::Standard, true, End::Either) => KALAH,
        (6, true, Capture::Standard, true, End::Mover) => KALAHA,
        _ => return None,
    };
    let (entries, number) = (book.as_chunks().0, endgame.numbering.of(board));
    let index = entries.binary_search_by_key(&number, |&entry| BookEntry::read(entry).0);
    Some(BookEntry::read(entries[index.ok()?]).1)
}
