//! Oware in one or two colours: sowing, captures of twos and threes, and starving.

mod move_text;
pub(super) mod options;
mod position_text;

use std::ops::Range;

pub use move_text::letter;
pub use options::{MAX_HOLES, Starving};

use super::game::{each_filled, hash_of};
use super::{
    DrawRules, Ending, Game, Outcome, Place, Reason, Rules, Seed, Seeds, Side, Step, Story,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Oware {
    pub holes: usize,
    pub two_colours: bool,
    pub seeds: u16,
    pub special: u16,
    pub starving: Starving,
    pub draws: DrawRules,
    /// Whether holes also go by Abapa's letters.
    pub letters: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    /// In sowing order, South's first. Holes beyond the board stay empty.
    pub holes: [Seeds; MAX_HOLES],
    pub captured: [u16; 2],
    /// Special seeds that are still to be placed.
    pub unplaced: u16,
    pub turn: Side,
}

/// Holes count from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Move {
    Place {
        hole: u8,
    },
    /// `first` is red or black; `order` is the special seeds' place from 1, or 0 with none.
    Sow {
        hole: u8,
        first: Seed,
        order: u16,
    },
}

impl Position {
    pub fn on_board(&self) -> u16 {
        self.holes.iter().map(|seeds| seeds.total()).sum()
    }
}

impl Oware {
    /// Whether it has Abapa's board and moves, whatever its seeds and its rules for a draw.
    pub fn is_abapa(&self) -> bool {
        self.holes == 12 && !self.two_colours && self.starving == Starving::Abapa
    }

    #[inline]
    pub fn row(&self, side: Side) -> Range<usize> {
        let per_side = self.holes / 2;
        side.index() * per_side..(side.index() + 1) * per_side
    }

    #[inline]
    fn seeds_in_row(&self, position: &Position, side: Side) -> u16 {
        let row = position.holes[self.row(side)].iter();
        row.map(|seeds| seeds.total()).sum()
    }

    /// Visits every sowing of the side to move, starving or not, until `visit` returns true.
    fn any_sowing(&self, position: &Position, mut visit: impl FnMut(Move) -> bool) -> bool {
        self.row(position.turn).any(|hole| {
            let (seeds, hole) = (position.holes[hole], hole as u8);
            let only_special = seeds.special > 0 && seeds.red + seeds.black == 0;
            let orders = match seeds.special {
                0 => 0..1,
                _ => 1..seeds.red + seeds.black + 2,
            };
            let mut sow = |first: Seed| {
                let mut orders = orders.clone();
                orders.any(|order| visit(Move::Sow { hole, first, order }))
            };
            ((seeds.red > 0 || only_special) && sow(Seed::Red))
                || (seeds.black > 0 && sow(Seed::Black))
        })
    }

    /// Whether it is plain that the rule of starving forbids no sowing.
    #[inline]
    fn none_can_starve(&self, position: &Position) -> bool {
        let opponent = position.turn.other();
        match self.starving {
            Starving::Allowed => true,
            Starving::Abapa => self.seeds_in_row(position, opponent) > 0,
            Starving::Forbidden => {
                let mut row = position.holes[self.row(opponent)].iter();
                row.any(|seeds| seeds.red.max(seeds.black) >= 4)
            }
        }
    }

    /// Visits the legal moves in order, until `visit` returns true.
    fn any_move(&self, position: &Position, mut visit: impl FnMut(Move) -> bool) -> bool {
        if position.unplaced > 0 {
            return (0..self.holes as u8).any(|hole| visit(Move::Place { hole }));
        }
        let opponent = position.turn.other();
        let none_can_starve = self.none_can_starve(position);
        self.any_sowing(position, |sowing| {
            let feeds = none_can_starve || {
                let mut after = *position;
                self.make(&mut after, sowing, &mut ());
                self.seeds_in_row(&after, opponent) > 0
            };
            feeds && visit(sowing)
        })
    }

    /// Makes the move on the board; the turn and the ending are the caller's.
    fn make(&self, position: &mut Position, legal_move: Move, story: &mut impl Story) {
        match legal_move {
            Move::Place { hole } => {
                position.holes[usize::from(hole)].special += 1;
                position.unplaced -= 1;
                story.tell(Step::PlaceSpecial { hole });
            }
            Move::Sow { hole, first, order } => {
                let (last_hole, last_seed) = self.sow(position, hole, first, order, story);
                self.capture(position, last_hole, last_seed, story);
            }
        }
    }

    /// Returns where the last seed fell, and which it was.
    fn sow(
        &self,
        position: &mut Position,
        hole: u8,
        first: Seed,
        order: u16,
        story: &mut impl Story,
    ) -> (usize, Seed) {
        let origin = usize::from(hole);
        let seeds = std::mem::take(&mut position.holes[origin]);
        story.tell(Step::Lift { hole, seeds });
        let second = if first == Seed::Red {
            Seed::Black
        } else {
            Seed::Red
        };
        let special_drops = order..order + seeds.special;
        let mut first_left = seeds.count(first);
        let (mut at, mut seed) = (origin, first);
        for drop in 1..=seeds.total() {
            for _ in 0..2 {
                at = if at + 1 == self.holes { 0 } else { at + 1 };
                if at != origin {
                    break;
                }
            }
            seed = if special_drops.contains(&drop) {
                Seed::Special
            } else if first_left > 0 {
                first_left -= 1;
                first
            } else {
                second
            };
            *position.holes[at].count_mut(seed) += 1;
            let place = Place::Hole(at as u8);
            story.tell(Step::Sow { place, seed });
        }
        (at, seed)
    }

    fn capture(&self, position: &mut Position, last: usize, seed: Seed, story: &mut impl Story) {
        let by = position.turn;
        let row = self.row(by.other());
        if !row.contains(&last) {
            return;
        }
        if self.starving == Starving::Abapa {
            let mut live = LiveColours::of(seed);
            let chain = position.holes[row.start..=last].iter().rev();
            let prize: u16 = chain
                .map_while(|&seeds| Some(live.take(seeds)?.total()))
                .sum();
            if prize == self.seeds_in_row(position, by.other()) {
                return story.tell(Step::Spare);
            }
        }
        let mut live = LiveColours::of(seed);
        for hole in (row.start..=last).rev() {
            let Some(seeds) = live.take(position.holes[hole]) else {
                break;
            };
            position.holes[hole] = position.holes[hole].without(seeds);
            position.captured[by.index()] += seeds.total();
            let hole = hole as u8;
            story.tell(Step::Capture { hole, seeds, by });
        }
    }

    fn collect_row(&self, position: &mut Position, by: Side, story: &mut impl Story) {
        for hole in self.row(by) {
            let seeds = std::mem::take(&mut position.holes[hole]);
            position.captured[by.index()] += seeds.total();
            if seeds.total() > 0 {
                let hole = hole as u8;
                story.tell(Step::Collect { hole, seeds, by });
            }
        }
    }
}

/// The colours that a chain of captures can still take.
struct LiveColours {
    red: bool,
    black: bool,
}

impl LiveColours {
    fn of(last_seed: Seed) -> Self {
        Self {
            red: last_seed != Seed::Black,
            black: last_seed != Seed::Red,
        }
    }

    /// What the chain takes from the next hole, or None where it stops.
    fn take(&mut self, hole: Seeds) -> Option<Seeds> {
        self.red &= matches!(hole.red + hole.special, 2 | 3);
        self.black &= matches!(hole.black + hole.special, 2 | 3);
        (self.red || self.black).then_some(Seeds {
            red: if self.red { hole.red } else { 0 },
            black: if self.black { hole.black } else { 0 },
            special: hole.special,
        })
    }
}

impl Game for Oware {
    type Position = Position;
    type Move = Move;

    fn new(rules: &Rules) -> Self {
        Oware {
            holes: rules.value(&options::HOLES).into(),
            two_colours: rules.value(&options::COLOURS) == 2,
            seeds: rules.value(&options::SEEDS),
            special: rules.value(&options::SPECIAL),
            starving: rules.choice(&options::STARVING),
            draws: rules.draw_rules(),
            letters: rules.uses_letters(),
        }
    }

    fn start(&self) -> Position {
        let mut holes = [Seeds::default(); MAX_HOLES];
        holes[..self.holes].fill(Seeds {
            red: self.seeds,
            black: if self.two_colours { self.seeds } else { 0 },
            special: 0,
        });
        Position {
            holes,
            captured: [0; 2],
            unplaced: self.special,
            turn: Side::First,
        }
    }

    fn turn(&self, position: &Position) -> Side {
        position.turn
    }

    fn draw_rules(&self) -> DrawRules {
        self.draws
    }

    #[inline]
    fn repetition_key(&self, position: &Position) -> Option<u64> {
        let holes = position.holes[..self.holes].iter();
        let mix =
            |key: u64, seeds: &Seeds| key.rotate_left(5) ^ u64::from(seeds.red + 8 * seeds.black);
        Some(hash_of(&holes.fold(position.turn as u64, mix)))
    }

    #[inline]
    fn each_move(&self, position: &Position, mut visit: impl FnMut(Move)) {
        if !self.two_colours && self.none_can_starve(position) {
            let row = self.row(position.turn);
            let filled = position.holes[row.clone()]
                .iter()
                .map(|seeds| seeds.red > 0);
            return each_filled(filled, |index| {
                let (hole, first, order) = (row.start as u8 + index, Seed::Red, 0);
                visit(Move::Sow { hole, first, order });
            });
        }
        self.any_move(position, |legal_move| {
            visit(legal_move);
            false
        });
    }

    #[inline]
    fn play_in_place(
        &self,
        position: &mut Position,
        legal_move: Move,
        story: &mut impl Story,
    ) -> (bool, Option<Ending>) {
        let captured = position.captured;
        self.make(position, legal_move, story);
        let opponent = position.turn.other();
        position.turn = opponent;
        let sown = matches!(legal_move, Move::Sow { .. });
        let quiet = sown && position.captured == captured;
        let ending = if sown && self.seeds_in_row(position, opponent) == 0 {
            Some(Ending {
                outcome: self.adjudicate(position, story),
                reason: Reason::Starved(opponent),
            })
        } else {
            self.conclude(position, story)
        };
        (quiet, ending)
    }

    fn conclude(&self, position: &mut Position, story: &mut impl Story) -> Option<Ending> {
        let own = self.seeds_in_row(position, position.turn);
        let on_board = own + self.seeds_in_row(position, position.turn.other());
        let surely_moves = own > 0 && self.none_can_starve(position);
        let [south, north] = position.captured;
        let reason = if south.abs_diff(north) > on_board + position.unplaced {
            Reason::Majority
        } else if !surely_moves && !self.any_move(position, |_| true) {
            Reason::NoMove(position.turn)
        } else {
            return None;
        };
        let outcome = if reason == Reason::Majority && self.starving != Starving::Abapa {
            Outcome::by_count(position.captured)
        } else {
            self.adjudicate(position, story)
        };
        Some(Ending { outcome, reason })
    }

    fn adjudicate(&self, position: &mut Position, story: &mut impl Story) -> Outcome {
        for side in Side::BOTH {
            self.collect_row(position, side, story);
        }
        Outcome::by_count(position.captured)
    }
}
