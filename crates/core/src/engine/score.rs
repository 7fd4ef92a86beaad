//! The scale of the search's values, which are always for the side to move.

/// One seed or stone.
pub const PIECE: i32 = 100;
/// A win by repetition or the quiet count, less the plies to it. It depends on the path.
pub const ADJUDICATED_WIN: i32 = 500_000;
/// A win that an endgame table proves, less the plies to the table.
const TABLE_WIN: i32 = 750_000;
/// A win whatever the path, less the plies to it.
pub const WIN: i32 = 1_000_000;
pub const INFINITE: i32 = 2_000_000;
/// More plies than any line has.
const HORIZON: i32 = 10_000;

/// Whether the score is a count of pieces, and not a distance to a win or loss.
pub fn is_estimate(score: i32) -> bool {
    score.abs() < ADJUDICATED_WIN - HORIZON
}

/// Whether the score is a win or loss whatever the path. Those that depend on it rank nearer to
/// nought, so a score of this size cannot rest on one.
pub fn is_forced(score: i32) -> bool {
    score.abs() > ADJUDICATED_WIN
}

/// The table's wins rank by their margins, so that the loser keeps the game close.
pub fn endgame_win(margin: i32) -> i32 {
    TABLE_WIN + margin * PIECE
}

/// The plies to a proved win or loss.
pub fn plies_to_end(score: i32) -> Option<u32> {
    let plies = WIN - score.abs();
    (0..HORIZON).contains(&plies).then_some(plies as u32)
}

/// The same win or loss, seen from `plies` earlier (or later, if negative).
pub fn delayed(score: i32, plies: i32) -> i32 {
    if is_estimate(score) {
        score
    } else {
        score - score.signum() * plies
    }
}

/// A score or a bound on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Value {
    pub score: i32,
    /// It rests on the rules alone: on no estimate, and on no ending that depends on the path.
    pub firm: bool,
}

impl Value {
    pub fn estimate(score: i32) -> Self {
        Self { score, firm: false }
    }

    pub fn firm(score: i32) -> Self {
        Self { score, firm: true }
    }

    pub fn is_proved(self) -> bool {
        self.firm || is_forced(self.score)
    }
}

impl std::ops::Neg for Value {
    type Output = Self;

    fn neg(self) -> Self {
        Self {
            score: -self.score,
            ..self
        }
    }
}

/// The scores that matter: above `alpha` and below `beta`.
#[derive(Clone, Copy, Debug)]
pub struct Window {
    pub alpha: i32,
    pub beta: i32,
}

impl Window {
    pub const FULL: Window = Window {
        alpha: -INFINITE,
        beta: INFINITE,
    };

    /// Asks only whether the score is above `alpha`.
    pub fn above(alpha: i32) -> Self {
        Self {
            alpha,
            beta: alpha + 1,
        }
    }

    pub fn is_null(self) -> bool {
        self.beta - self.alpha == 1
    }
}

impl std::ops::Neg for Window {
    type Output = Self;

    fn neg(self) -> Self {
        Self {
            alpha: -self.beta,
            beta: -self.alpha,
        }
    }
}
