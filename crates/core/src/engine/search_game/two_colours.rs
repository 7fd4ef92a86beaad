//! Oware with twelve holes, two colours and starving allowed.

use super::{
    COARSE_COUNTS, Child, Inputs, Model, SearchGame, Tuning, coarse, mix, mix_wide, oware,
};
use crate::games::oware::{self as rules, Oware, Starving};
use crate::games::{DrawRules, History, Side};
use crate::solver::abapa::ring::{ACROSS, OWARE_SOWINGS, PITS, Ring, byte_of, seeds_in};

/// The weights were fitted to boards not much fuller than this.
const MAX_SEEDS: i32 = 100;
const HOLES: usize = 2 * PITS;
/// The counts of one colour in a hole, and of all its seeds, that the network tells apart.
const COLOUR_COUNTS: usize = 6;
const COUNTS: usize = 24;

pub struct TwoColours {
    pub draws: DrawRules,
    /// Fitting plays on past a majority, to learn what the rest of the seeds are worth.
    pub stops_at_majority: bool,
}

#[derive(Clone, Copy)]
pub struct Position {
    /// Red, then black.
    colours: [Ring; 2],
    special: Ring,
    lead: i32,
    unplaced: u8,
    turn: Side,
}

/// While special seeds are being placed, only `hole` counts, and it may be the opponent's.
#[derive(Clone, Copy)]
pub struct Move {
    hole: u8,
    black_first: bool,
    /// The seeds sown before the special ones.
    before_special: u8,
}

impl TwoColours {
    pub fn if_supported(history: &History<Oware>) -> Option<TwoColours> {
        let game = history.game();
        let standard =
            game.holes == HOLES && game.two_colours && game.starving == Starving::Allowed;
        let supported = TwoColours {
            draws: game.draws,
            stops_at_majority: true,
        };
        (standard && oware::seeds_left(history.position()) <= MAX_SEEDS).then_some(supported)
    }
}

impl Position {
    #[inline(always)]
    fn all(&self) -> Ring {
        Ring(self.colours[0].0 + self.colours[1].0 + self.special.0)
    }

    /// Returns the seeds captured.
    #[inline(always)]
    fn sow(&mut self, sowing: Move) -> i32 {
        let (hole, black_first) = (usize::from(sowing.hole), sowing.black_first);
        let before_special = usize::from(sowing.before_special);
        let [mut first, mut second] = self.colours;
        if black_first {
            (first, second) = (second, first);
        }
        let (firsts, seconds) = (first.lift(hole), second.lift(hole));
        let specials = self.special.lift(hole);
        let count = firsts + seconds + specials;
        let drops = |sown| OWARE_SOWINGS.added(hole, sown);
        let special_drops = drops(before_special + specials) - drops(before_special);
        let first_drops = if before_special < firsts {
            drops(firsts + specials) - special_drops
        } else {
            drops(firsts)
        };
        first.0 += first_drops;
        second.0 += drops(count) - first_drops - special_drops;
        self.special.0 += special_drops;

        let ends_special = specials > 0 && before_special == firsts + seconds;
        let mut first_live = ends_special || seconds == 0;
        let mut second_live = ends_special || seconds > 0;
        let (mut at, mut captured) = (OWARE_SOWINGS.last(hole, count), 0);
        while at >= ACROSS {
            let specials = self.special.count(at);
            first_live &= matches!(first.count(at) + specials, 2 | 3);
            second_live &= matches!(second.count(at) + specials, 2 | 3);
            if !first_live && !second_live {
                break;
            }
            captured += self.special.lift(at);
            captured += if first_live { first.lift(at) } else { 0 };
            captured += if second_live { second.lift(at) } else { 0 };
            at -= 1;
        }
        self.colours = if black_first {
            [second, first]
        } else {
            [first, second]
        };
        captured as i32
    }

    #[inline(always)]
    fn each_sowing(&self, captures_only: bool, mut visit: impl FnMut(Move, i32)) {
        let [red, black] = self.colours;
        for hole in 0..PITS {
            let (reds, blacks, specials) =
                (red.count(hole), black.count(hole), self.special.count(hole));
            let last = OWARE_SOWINGS.last(hole, reds + blacks + specials);
            let may_capture = last >= ACROSS && red.count(last).min(black.count(last)) < 3;
            if captures_only && !may_capture {
                continue;
            }
            let orders = if specials > 0 { reds + blacks + 1 } else { 1 };
            let red_may_lead = reds > 0 || (blacks == 0 && specials > 0);
            for (black_first, may_lead) in [(false, red_may_lead), (true, blacks > 0)] {
                for before_special in 0..if may_lead { orders as u8 } else { 0 } {
                    let sowing = Move {
                        hole: hole as u8,
                        black_first,
                        before_special,
                    };
                    visit(
                        sowing,
                        if may_capture {
                            { *self }.sow(sowing)
                        } else {
                            0
                        },
                    );
                }
            }
        }
    }
}

impl SearchGame for TwoColours {
    type Game = Oware;
    type Position = Position;
    type Move = Move;

    const TUNING: Tuning = oware::AnyOware::TUNING;

    fn model(&self) -> Model {
        Model::TwoColours
    }

    fn import(&self, position: &rules::Position) -> Position {
        Position {
            colours: [
                Ring::of(position, |seeds| seeds.red),
                Ring::of(position, |seeds| seeds.black),
            ],
            special: Ring::of(position, |seeds| seeds.special),
            lead: oware::lead(position),
            unplaced: position.unplaced as u8,
            turn: position.turn,
        }
    }

    fn draw_rules(&self) -> DrawRules {
        self.draws
    }

    #[inline(always)]
    fn each_move(&self, position: &Position, mut visit: impl FnMut(Move, i32)) {
        if position.unplaced == 0 {
            return position.each_sowing(false, visit);
        }
        for hole in 0..HOLES {
            let hole = ((hole + PITS * position.turn.index()) % HOLES) as u8;
            visit(
                Move {
                    hole,
                    black_first: false,
                    before_special: 0,
                },
                0,
            );
        }
    }

    #[inline(always)]
    fn each_forcing_move(&self, position: &Position, visit: impl FnMut(Move, i32)) {
        if position.unplaced == 0 {
            position.each_sowing(true, visit);
        }
    }

    #[inline(always)]
    fn play(&self, before: &Position, legal_move: Move) -> Child<Position> {
        let mut after = *before;
        let sown = before.unplaced == 0;
        if sown {
            after.lead += after.sow(legal_move);
        } else {
            after.special.0 += 1 << (8 * byte_of(legal_move.hole.into()));
            after.unplaced -= 1;
        }
        let all = after.all();
        let majority = self.stops_at_majority && after.lead > self.pieces(&after);
        Child {
            position: Position {
                colours: after.colours.map(Ring::turned),
                special: after.special.turned(),
                lead: -after.lead,
                unplaced: after.unplaced,
                turn: after.turn.other(),
            },
            moves_again: false,
            quiet: sown && after.lead == before.lead,
            ending: if after.unplaced == 0 && all.other_row() == 0 {
                Some(after.lead + all.balance())
            } else {
                majority.then_some(after.lead)
            },
        }
    }

    fn length_of(&self, position: &Position, legal_move: Move) -> usize {
        position.all().count(usize::from(legal_move.hole) % PITS)
    }

    fn kind_of(&self, position: &Position, legal_move: Move) -> usize {
        const ORDERS: usize = 3;
        let hole = usize::from(legal_move.hole) % PITS;
        let by_count = hole * COUNTS + position.all().count(hole).min(COUNTS - 1);
        let by_colour = 2 * by_count + usize::from(legal_move.black_first);
        ORDERS * by_colour + usize::from(legal_move.before_special).min(ORDERS - 1)
    }

    #[inline(always)]
    fn key(&self, position: &Position) -> u64 {
        let [red, black] = position.colours;
        let standing = (position.lead as u64) << 16 | u64::from(position.unplaced) << 8;
        // Three short chains, which the processor overlaps.
        let colours = mix_wide(0, red.0).wrapping_add(mix_wide(u64::MAX, black.0));
        let specials = mix_wide(mix(0, standing | position.turn as u64), position.special.0);
        mix(colours, specials)
    }

    fn lead(&self, position: &Position) -> i32 {
        position.lead
    }

    fn pieces(&self, position: &Position) -> i32 {
        position.all().seeds() + i32::from(position.unplaced)
    }

    fn adjudicated_margin(&self, position: &Position) -> i32 {
        position.lead + position.all().balance()
    }

    #[inline(always)]
    fn describe(&self, position: &Position, inputs: &mut impl Inputs) -> usize {
        const MIXES: usize = COLOUR_COUNTS * COLOUR_COUNTS;
        const HOLE_INPUTS: usize = MIXES + COUNTS + 1;
        const SEEDS_A_HEAD: usize = 8;
        const FULL_BOARD: i32 = 72;
        let all = position.all();
        let capped =
            |ring: Ring, counts: usize| ring.bytes().map(|count| count.min(counts as u8 - 1));
        let [reds, blacks] = position.colours.map(|ring| capped(ring, COLOUR_COUNTS));
        let (totals, specials) = (capped(all, COUNTS), position.special.bytes());
        for place in 0..HOLES {
            let (at, byte) = (place * HOLE_INPUTS, byte_of(place));
            inputs.add(at + usize::from(reds[byte]) * COLOUR_COUNTS + usize::from(blacks[byte]));
            inputs.add(at + MIXES + usize::from(totals[byte]));
            if specials[byte] > 0 {
                inputs.add(at + MIXES + COUNTS);
            }
        }
        for (seat, row) in [all.own_row(), all.other_row()].into_iter().enumerate() {
            inputs.add(HOLES * HOLE_INPUTS + seat * COARSE_COUNTS + coarse(seeds_in(row) as usize));
        }
        all.seeds().min(FULL_BOARD) as usize / SEEDS_A_HEAD
    }
}
