//! Oware with twelve holes, one colour and Abapa's rule on starving.

use super::{Child, Inputs, Model, SearchGame, Tuning, mix, mix_wide, oware};
use crate::games::oware::{self as rules, Oware};
use crate::games::{DrawRules, History, Side};
use crate::solver::Bounds;
use crate::solver::abapa::Endgames;
use crate::solver::abapa::ring::{ACROSS, OWARE_SOWINGS, PITS, Ring, byte_of, seeds_in};
use crate::solver::abapa::sowing::{is_legal, sow};

/// The weights were fitted to boards no fuller than this.
const MAX_SEEDS: i32 = 60;
/// The counts of a hole that the network tells apart.
const COUNTS: usize = 32;

pub struct Abapa {
    pub draws: DrawRules,
    /// Fitting plays on past a majority, to learn what the rest of the seeds are worth.
    pub stops_at_majority: bool,
}

#[derive(Clone, Copy)]
pub struct Position {
    pub holes: Ring,
    lead: i32,
    turn: Side,
}

impl Abapa {
    pub fn if_supported(history: &History<Oware>) -> Option<Abapa> {
        let game = history.game();
        let supported = Abapa {
            draws: game.draws,
            stops_at_majority: true,
        };
        (game.is_abapa() && oware::seeds_left(history.position()) <= MAX_SEEDS).then_some(supported)
    }
}

impl SearchGame for Abapa {
    type Game = Oware;
    type Position = Position;
    type Move = u8;

    const TUNING: Tuning = Tuning {
        plies_a_doubling: 2,
        misjudgement: 100,
        blunder: 150,
        ..oware::AnyOware::TUNING
    };

    fn model(&self) -> Model {
        Model::Abapa
    }

    fn import(&self, position: &rules::Position) -> Position {
        Position {
            holes: Ring::of(position, |seeds| seeds.red),
            lead: oware::lead(position),
            turn: position.turn,
        }
    }

    fn draw_rules(&self) -> DrawRules {
        self.draws
    }

    #[inline(always)]
    fn each_move(&self, &Position { holes, .. }: &Position, mut visit: impl FnMut(u8, i32)) {
        for hole in 0..PITS {
            if is_legal(holes, hole) {
                let last = OWARE_SOWINGS.last(hole, holes.count(hole));
                let may_capture = last >= ACROSS && holes.count(last) < 3;
                visit(hole as u8, if may_capture { sow(holes, hole).1 } else { 0 });
            }
        }
    }

    #[inline(always)]
    fn play(&self, position: &Position, hole: u8) -> Child<Position> {
        let (holes, captured) = sow(position.holes, hole.into());
        let lead = position.lead + captured;
        let majority = captured > 0 && self.stops_at_majority && lead > holes.seeds();
        let stuck = holes.own_row() == 0 && !(0..PITS).any(|hole| is_legal(holes.turned(), hole));
        Child {
            position: Position {
                holes: holes.turned(),
                lead: -lead,
                turn: position.turn.other(),
            },
            moves_again: false,
            quiet: captured == 0,
            ending: (majority || stuck).then(|| lead + holes.balance()),
        }
    }

    fn length_of(&self, position: &Position, hole: u8) -> usize {
        position.holes.count(hole.into())
    }

    fn kind_of(&self, position: &Position, hole: u8) -> usize {
        usize::from(hole) * COUNTS + position.holes.count(hole.into()).min(COUNTS - 1)
    }

    #[inline(always)]
    fn key(&self, position: &Position) -> u64 {
        let standing = (2 * position.lead) as u64 + position.turn as u64;
        mix(mix_wide(0, position.holes.0), standing)
    }

    fn lead(&self, position: &Position) -> i32 {
        position.lead
    }

    fn pieces(&self, position: &Position) -> i32 {
        position.holes.seeds()
    }

    fn adjudicated_margin(&self, position: &Position) -> i32 {
        position.lead + position.holes.balance()
    }

    #[inline(always)]
    fn look_up(&self, endgames: &Endgames, position: &Position) -> Option<Bounds> {
        let Bounds { lower, upper } = endgames.gain(position.holes)?;
        Some(Bounds {
            lower: position.lead + lower,
            upper: position.lead + upper,
        })
    }

    #[inline(always)]
    fn describe(&self, &Position { holes, .. }: &Position, inputs: &mut impl Inputs) -> usize {
        const SEEDS_A_HEAD: usize = 5;
        const FULL_BOARD: i32 = 45;
        let counts = holes.bytes().map(|count| count.min(COUNTS as u8 - 1));
        for place in 0..2 * PITS {
            inputs.add(place * COUNTS + usize::from(counts[byte_of(place)]));
        }
        for (seat, row) in [holes.own_row(), holes.other_row()].into_iter().enumerate() {
            inputs.add((2 * PITS + seat) * COUNTS + (seeds_in(row) as usize).min(COUNTS - 1));
        }
        holes.seeds().min(FULL_BOARD) as usize / SEEDS_A_HEAD
    }
}
