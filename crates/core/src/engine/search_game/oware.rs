//! Oware of any size and rules, played by the rules' own code.

use super::{COARSE_COUNTS, Child, Inputs, Model, SearchGame, Tuning, coarse, mix};
use crate::games::oware::{MAX_HOLES, Move, Oware, Position};
use crate::games::{DrawRules, Game, Seed, Seeds, Side};

/// The counts of a hole that the network tells apart.
const COUNTS: usize = 12;
/// Where a last seed falls: in either row; then the same after a lap, and after more.
const LANDINGS: usize = 3 * 2;

pub struct AnyOware(pub Oware);

pub(super) fn lead(position: &Position) -> i32 {
    lead_of(position, position.turn)
}

fn lead_of(position: &Position, side: Side) -> i32 {
    i32::from(position.captured[side.index()]) - i32::from(position.captured[side.other().index()])
}

fn total(holes: &[Seeds]) -> i32 {
    holes.iter().map(|seeds| i32::from(seeds.total())).sum()
}

pub(super) fn seeds_left(position: &Position) -> i32 {
    i32::from(position.on_board()) + i32::from(position.unplaced)
}

impl AnyOware {
    /// The laps made, and the hole of the last of `count` seeds, which is not 0.
    fn landing(&self, hole: usize, count: u16) -> (usize, usize) {
        let (holes, lap) = (self.0.holes, self.0.holes as u16 - 1);
        let last = hole + 1 + usize::from((count - 1) % lap);
        let laps = usize::from((count - 1) / lap);
        (laps, if last < holes { last } else { last - holes })
    }

    /// The colours that `laps + 1` more seeds would bring to two or three.
    fn ripe_colours(&self, seeds: Seeds, laps: usize) -> usize {
        let is_ripe = |count: u16| matches!(usize::from(count + seeds.special) + laps, 1 | 2);
        usize::from(is_ripe(seeds.red)) + usize::from(self.0.two_colours && is_ripe(seeds.black))
    }

    fn force(&self, position: &Position, legal_move: Move) -> i32 {
        let Move::Sow { hole, .. } = legal_move else {
            return 0;
        };
        let (laps, last) = self.landing(hole.into(), position.holes[usize::from(hole)].total());
        let across = self.0.row(position.turn.other()).contains(&last);
        if !across || laps > 2 || self.ripe_colours(position.holes[last], laps) == 0 {
            return 0;
        }
        let after = self
            .0
            .play_unchecked(position, legal_move, &mut ())
            .position;
        (lead_of(&after, position.turn) - lead(position)).max(0)
    }
}

impl SearchGame for AnyOware {
    type Game = Oware;
    type Position = Position;
    type Move = Move;

    const TUNING: Tuning = Tuning {
        forcing_plies: 4,
        swing: 80,
        ordering_depth: None,
        reduction: 80,
        plies_a_doubling: 1,
        contempt: 0,
        misjudgement: 150,
        blunder: 150,
    };

    fn model(&self) -> Model {
        Model::Oware
    }

    fn import(&self, position: &Position) -> Position {
        *position
    }

    fn draw_rules(&self) -> DrawRules {
        self.0.draws
    }

    fn each_move(&self, position: &Position, mut visit: impl FnMut(Move, i32)) {
        let mut moves = Vec::with_capacity(2 * MAX_HOLES);
        self.0.legal_moves(position, &mut moves);
        for legal_move in moves {
            visit(legal_move, self.force(position, legal_move));
        }
    }

    fn play(&self, position: &Position, legal_move: Move) -> Child<Position> {
        let played = self.0.play_unchecked(position, legal_move, &mut ());
        Child {
            position: played.position,
            moves_again: false,
            quiet: played.quiet,
            ending: played
                .ending
                .map(|_| lead_of(&played.position, position.turn)),
        }
    }

    fn length_of(&self, position: &Position, legal_move: Move) -> usize {
        let (Move::Place { hole } | Move::Sow { hole, .. }) = legal_move;
        position.holes[usize::from(hole)].total().into()
    }

    fn kind_of(&self, position: &Position, legal_move: Move) -> usize {
        match legal_move {
            Move::Place { hole } => hole.into(),
            Move::Sow { hole, first, .. } => {
                let count = usize::from(position.holes[usize::from(hole)].total());
                let by_count = usize::from(hole) * COUNTS + count.min(COUNTS - 1);
                2 * by_count + usize::from(first == Seed::Black)
            }
        }
    }

    fn key(&self, position: &Position) -> u64 {
        const COUNT_BITS: u32 = 10;
        let word = |seeds: &Seeds| {
            let counts = [seeds.red, seeds.black, seeds.special].into_iter();
            counts.fold(0, |word, count| word << COUNT_BITS | u64::from(count))
        };
        let [south, north] = position.captured;
        let standing = [south, north, position.unplaced, position.turn as u16];
        let pairs = position.holes[..self.0.holes].as_chunks::<2>().0.iter();
        pairs.fold(mix(0, bytemuck::cast(standing)), |key, [left, right]| {
            mix(key, word(left) << u32::BITS | word(right))
        })
    }

    fn lead(&self, position: &Position) -> i32 {
        lead(position)
    }

    fn pieces(&self, position: &Position) -> i32 {
        seeds_left(position)
    }

    fn adjudicated_margin(&self, position: &Position) -> i32 {
        let row = |side| total(&position.holes[self.0.row(side)]);
        lead(position) + row(position.turn) - row(position.turn.other())
    }

    #[inline(always)]
    fn describe(&self, position: &Position, inputs: &mut impl Inputs) -> usize {
        const ROW: usize = MAX_HOLES / 2;
        const LANDINGS_AT: usize = ROW * COUNTS;
        const RIPE_AT: usize = LANDINGS_AT + LANDINGS;
        const THREATS_AT: usize = RIPE_AT + ROW;
        const TOTALS_AT: usize = THREATS_AT + ROW;
        const SIDE_INPUTS: usize = TOTALS_AT + COARSE_COUNTS;
        let Oware {
            holes,
            two_colours,
            starving,
            ..
        } = self.0;
        let mut seeds_left = 0;
        for (seat, side) in [position.turn, position.turn.other()]
            .into_iter()
            .enumerate()
        {
            let (at, row) = (seat * SIDE_INPUTS, self.0.row(side));
            let mut row_seeds = 0;
            for hole in row.clone() {
                let (seeds, to_end) = (position.holes[hole], row.end - 1 - hole);
                let count = usize::from(seeds.total());
                row_seeds += count;
                inputs.add(at + to_end * COUNTS + count.min(COUNTS - 1));
                if count == 0 {
                    continue;
                }
                let (laps, last) = self.landing(hole, seeds.total());
                let across = !row.contains(&last);
                inputs.add(at + LANDINGS_AT + 2 * laps.min(2) + usize::from(across));
                if across && self.ripe_colours(position.holes[last], laps) > 0 {
                    inputs.add(at + THREATS_AT + last % row.len());
                }
                if two_colours {
                    inputs.add_times(at + RIPE_AT + to_end, self.ripe_colours(seeds, 0) as u32);
                }
            }
            inputs.add(at + TOTALS_AT + coarse(row_seeds));
            seeds_left += row_seeds;
        }
        inputs.add(2 * SIDE_INPUTS + holes / 2 - 1);
        inputs.add(2 * SIDE_INPUTS + ROW + starving as usize);
        let fullness = (2 * seeds_left / holes + 1).ilog2().min(4) as usize;
        2 * fullness + usize::from(two_colours)
    }
}
