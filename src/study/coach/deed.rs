//! The things that decide a game, and where a line has them.

use std::mem::discriminant;

use super::line::{Line, collected};
use crate::games::{AnyGame, Outcome, Reason, Side, Step, Tale};

/// What takes longer to show is a deep reason, unless it is a row that slowly runs empty.
pub const MOST_MOVES: usize = 7;
/// Some seeds are left at the end of any game.
const LEAST_HOARD: u16 = 3;
/// A seed in the store, and about as much again for the move.
const EXTRA_MOVE_WORTH: i32 = 2;
/// The stone that it takes, and as much again for a square that stays and can take more.
pub const SQUARE_WORTH: i32 = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Deed {
    /// `hole` is the first that is robbed.
    Capture {
        hole: u8,
        seeds: u16,
    },
    ExtraMoves(u16),
    /// The other row runs empty, and these seeds are collected.
    Starving(u16),
    /// By a stone that arrives at `point`.
    Square {
        point: u8,
    },
    /// Squares can be completed at both points.
    DoubleThreat([u8; 2]),
    Win,
    Draw,
}

/// A deed, and the way to it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Blow {
    pub deed: Deed,
    /// Whom it serves.
    pub side: Side,
    /// From the start of the line. The last one does the deed.
    pub moves: Vec<String>,
    /// The turn of that move.
    pub turn: usize,
}

impl Deed {
    /// In seeds or stones.
    pub fn worth(self) -> i32 {
        match self {
            Deed::Capture { seeds, .. } | Deed::Starving(seeds) => seeds.into(),
            Deed::ExtraMoves(count) => EXTRA_MOVE_WORTH * i32::from(count),
            Deed::Square { .. } | Deed::DoubleThreat(_) => SQUARE_WORTH,
            Deed::Win | Deed::Draw => 1,
        }
    }

    /// The hole or point at which it strikes.
    pub fn spot(self) -> Option<u8> {
        match self {
            Deed::Capture { hole: spot, .. } | Deed::Square { point: spot } => Some(spot),
            _ => None,
        }
    }

    /// Whether `other` is of the same kind, and not clearly smaller.
    pub fn is_matched_by(self, other: Deed) -> bool {
        discriminant(&self) == discriminant(&other) && 3 * other.worth() > 2 * self.worth()
    }

    /// What the side to move could do with one move, and by which.
    pub fn on_offer(game: &AnyGame) -> Vec<(String, Deed)> {
        let mut offers = Vec::new();
        for text in game.legal() {
            let tale = game.preview(&text).unwrap_or_default();
            let deeds = Deed::of_move(&tale, game.turn(), game.turn());
            offers.extend(deeds.map(|deed| (text.clone(), deed)));
        }
        offers
    }

    /// What a move of `mover` does for `side`.
    pub fn of_move(tale: &Tale, mover: Side, side: Side) -> impl Iterator<Item = Deed> + use<> {
        let extra = tale.steps.contains(&Step::ExtraMove);
        let own = [
            capture(tale),
            square(tale),
            extra.then_some(Deed::ExtraMoves(1)),
        ];
        let own = own.into_iter().filter(move |_| mover == side);
        let result = tale.ending.and_then(|ending| match ending.outcome {
            Outcome::Win(winner) => (winner == side).then_some(Deed::Win),
            Outcome::Draw => Some(Deed::Draw),
        });
        own.chain([starving(tale, side), result]).flatten()
    }
}

impl Blow {
    /// All that `side` achieves early in `line`, in order.
    pub fn all(line: &Line, side: Side) -> Vec<Blow> {
        let (mut blows, mut extra_moves) = (Vec::new(), 0);
        for (index, ply) in line.plies.iter().enumerate() {
            let is_early = index < MOST_MOVES;
            let fork = (is_early && ply.side == side).then(|| double_threat(line, index));
            let deeds = Deed::of_move(&ply.tale, ply.side, side).chain(fork.flatten());
            for mut deed in deeds.filter(|deed| is_early || matches!(deed, Deed::Starving(_))) {
                if let Deed::ExtraMoves(count) = &mut deed {
                    // Later ones come and go in any line, and explain nothing.
                    if ply.turn > 1 {
                        continue;
                    }
                    extra_moves += 1;
                    *count = extra_moves;
                }
                let (moves, turn) = (line.moves(index + 1), ply.turn);
                blows.push(Blow {
                    deed,
                    side,
                    moves,
                    turn,
                });
            }
        }
        blows
    }

    /// The turn in which the other side has had its answer to the gain.
    pub fn settled_in(&self) -> usize {
        match self.deed {
            Deed::DoubleThreat(_) => self.turn + 2,
            _ => self.turn + 1,
        }
    }
}

fn capture(tale: &Tale) -> Option<Deed> {
    let taken = tale.steps.iter().filter_map(|step| match *step {
        Step::Capture { hole, seeds, .. } => Some((hole, seeds.total())),
        _ => None,
    });
    // Kalah first banks the capturing seed, which lies alone; Oware never captures fewer than two.
    let lone = usize::from(taken.clone().next()?.1 == 1);
    let (hole, _) = taken.clone().nth(lone)?;
    let seeds = taken.map(|(_, seeds)| seeds).sum();
    Some(Deed::Capture { hole, seeds })
}

fn square(tale: &Tale) -> Option<Deed> {
    match tale.steps[..] {
        [
            Step::Drop { point, .. } | Step::Slide { to: point, .. },
            Step::Square { .. },
            ..,
        ] => Some(Deed::Square { point }),
        _ => None,
    }
}

fn starving(tale: &Tale, side: Side) -> Option<Deed> {
    let has_run_out = matches!(
        tale.ending?.reason,
        Reason::RowEmpty(_) | Reason::Starved(_) | Reason::NoMove(_)
    );
    let [own, other] = [side, side.other()].map(|side| collected(tale, side));
    (has_run_out && own >= LEAST_HOARD && other == 0).then_some(Deed::Starving(own))
}

/// Only a quiet move that makes the threats, and only where the line goes on to carry one out.
fn double_threat(line: &Line, index: usize) -> Option<Deed> {
    let [threat, _, blow, ..] = &line.plies[index..] else {
        return None;
    };
    let Deed::Square { point } = square(&blow.tale)? else {
        return None;
    };
    if blow.side != threat.side || square(&threat.tale).is_some() {
        return None;
    }
    let squares = |game: &AnyGame| {
        let offers = Deed::on_offer(game).into_iter();
        Vec::from_iter(offers.filter_map(|(_, deed)| match deed {
            Deed::Square { point } => Some(point),
            _ => None,
        }))
    };
    let points = squares(&line.after(index + 1).passed());
    let other = *points.iter().find(|&&other| other != point)?;
    let is_new = points.contains(&point) && squares(&line.after(index)).is_empty();
    is_new.then_some(Deed::DoubleThreat([point.min(other), point.max(other)]))
}
