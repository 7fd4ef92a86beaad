//! Why rules, a position or a move are refused.

use super::quoting::quoted;

/// It displays in English, for the library and for bots. The program has its own words for each.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum GameError {
    // Where another was found.
    #[error("position {}: {cause}", quoted(.text))]
    InPosition { text: String, cause: Box<GameError> },
    #[error("move {number}, {}: {cause}", quoted(.text))]
    InLine {
        number: usize,
        text: String,
        cause: Box<GameError>,
    },
    #[error("{cause} (legal: {legal})")]
    WithLegalMoves {
        legal: String,
        cause: Box<GameError>,
    },

    // Rules.
    #[error("unknown rules {}: use one of {}", quoted(.text), .known.join(", "))]
    UnknownRules {
        text: String,
        known: Vec<&'static str>,
    },
    #[error("{preset} has no option {}: use one of {}", quoted(.text), .known.join(", "))]
    UnknownOption {
        preset: &'static str,
        text: String,
        known: Vec<&'static str>,
    },
    #[error("{option} cannot be {}: use one of {}", quoted(.text), .known.join(", "))]
    BadOptionWord {
        option: &'static str,
        text: String,
        known: Vec<&'static str>,
    },
    #[error("{option} cannot be {}: use {min} to {max}", quoted(.text))]
    BadOptionNumber {
        option: &'static str,
        text: String,
        min: u16,
        max: u16,
    },
    #[error("{option} cannot be {}: use an even number from {min} to {max}", quoted(.text))]
    BadOptionEven {
        option: &'static str,
        text: String,
        min: u16,
        max: u16,
    },
    #[error("{option} cannot be {}: use {min} to {max}, or off", quoted(.text))]
    BadOptionLimit {
        option: &'static str,
        text: String,
        min: u16,
        max: u16,
    },
    #[error("{option} is given twice: keep one")]
    OptionTwice { option: &'static str },
    #[error("special must be 0 with one colour: special seeds need colours=2")]
    SpecialNeedsColours,

    // Positions.
    #[error("give both rows, the stores and the side to move, like '{example}'")]
    RowsShape { example: String },
    #[error("give the holes, both captures and the side to move, like '{example}'")]
    RingShape { example: String },
    #[error("give twelve holes, both captures and the side to move, like '{example}'")]
    DashedShape { example: String },
    #[error("give the ranks, the side to move and the phase, like '{example}'")]
    GridShape { example: String },
    #[error("row {row} has {count} entries, and these rules need {needed}")]
    RowLength {
        row: usize,
        count: usize,
        needed: usize,
    },
    #[error("it has {count} holes, and these rules need {needed}")]
    HoleCount { count: usize, needed: usize },
    #[error("it has {count} ranks, and these rules need {needed}")]
    RankCount { count: usize, needed: usize },
    #[error("rank {rank} has {count} points, and these rules need {needed}")]
    RankLength {
        rank: usize,
        count: usize,
        needed: usize,
    },
    #[error("the side to move is {first} or {second}, not {}", quoted(.text))]
    BadTurn {
        first: &'static str,
        second: &'static str,
        text: String,
    },
    #[error("{} is no hole: write one as 3r3b1{third}, or 0", quoted(.text))]
    BadHole { text: String, third: &'static str },
    #[error("{} is no number of seeds: use 0 to {max}", quoted(.text))]
    BadCount { text: String, max: u32 },
    #[error("a point is . w or b, not {}", quoted(.text))]
    BadPoint { text: String },
    #[error("the phase is drop, shift or remove, not {}", quoted(.text))]
    BadPhase { text: String },
    #[error("the phase is drop, shift or remove:N,M (the removals owed to the mover, at least 1, and the other), not {}", quoted(.text))]
    BadCountedPhase { text: String },
    #[error("it has {count} seeds, and at most {max} are allowed")]
    TooManySeeds { count: u32, max: u32 },
    #[error("it has {count} special seeds, and these rules allow {max}")]
    TooManySpecial { count: u16, max: u16 },
    #[error("it has {count} seeds, not {needed}, and the game is over only for that reason")]
    Miscounted { count: usize, needed: usize },
    #[error("nothing may follow the side to move")]
    TextAfterTurn,
    #[error("only +N, the special seeds still to place, may follow the side to move")]
    BadUnplaced,
    #[error("the phase is remove, but the opponent has no stone to remove")]
    NothingToRemove,
    #[error("the phase cannot be drop on a full board")]
    DropOnFullBoard,
    #[error("a game code has {needed} hex digits, not {count}")]
    CodeLength { count: usize, needed: usize },
    #[error("a game code is for {needed} pits, and these rules have {count}")]
    CodePits { count: usize, needed: usize },
    #[error("a game code has only the digits 0-9 and a-f")]
    CodeDigits,
    #[error("in this position the game is over already")]
    AlreadyOver,

    // Moves that cannot be read.
    #[error("a move is a pit's number, 1 to {max}")]
    NotAPit { max: usize },
    #[error("a move is a hole's number")]
    NotAHoleNumber,
    #[error("a move is a hole's letter or number")]
    NotAHoleLetter,
    #[error("a special seed is placed by S and a hole's number, like S7")]
    NotAPlacing,
    #[error("a move is a hole, R or B for the first colour, and any special seed's place: 5R, 5R2")]
    NotAColouredSowing,
    #[error("a move is a hole, and R, B, TR or TB: 3R, 14B, 4TR")]
    NotARingSowing,
    #[error("a drop is a point, like b3, or b3xc4 to take a stone too")]
    NotADrop,
    #[error("a removal is x and a point, like xc4")]
    NotARemoval,
    #[error("a shift is two points, like a1-a4, or a1-a4xc4 to take a stone too")]
    NotAShift,
    #[error("there is no hole {number}: they run from 1 to {max}")]
    NoSuchHole { number: usize, max: usize },
    #[error("there is no hole {number}: they run from A to F and a to f")]
    NoSuchLetter { number: usize },
    #[error("{point} is off the board, which runs from a1 to {last}")]
    OffBoard { point: String, last: String },
    #[error("say which of these you mean: {moves}")]
    Ambiguous { moves: String },
    #[error("{} is out of place: move numbers count up by one, and each stands before a move", quoted(.text))]
    MisplacedNumber { text: String },
    #[error("it captures none: mend its count, or the slip that led to it")]
    CapturesNone,
    #[error("it captures {count}: mend its count, or the slip that led to it")]
    CapturesOther { count: u16 },

    // Moves that are illegal.
    #[error("the game is over, so no move is legal")]
    GameOver,
    #[error("pit {pit} is empty")]
    EmptyPit { pit: usize },
    #[error("that pit is your opponent's")]
    OpponentsPit,
    #[error("hole {hole} is empty")]
    EmptyHole { hole: String },
    #[error("hole {hole} is your opponent's")]
    OpponentsHole { hole: String },
    #[error("hole {hole} has no {colour} seed")]
    NoSuchSeed { hole: String, colour: &'static str },
    #[error("the special seed's place in hole {hole} is 1 to {max}")]
    BadOrder { hole: String, max: u16 },
    #[error("no special seed is left to place")]
    NoSpecialLeft,
    #[error("the special seeds must be placed first")]
    SpecialFirst,
    #[error("your opponent has no seeds, so you must sow some to them")]
    MustFeed,
    #[error("that would leave your opponent with no seeds")]
    WouldStarve,
    #[error("a move takes only one stone: any other that is due is a move of its own")]
    TakesOneEach,
    #[error("a move takes only one stone, however many squares it completes")]
    TakesOnlyOne,
    #[error("a stone shifts straight along its rank or file")]
    NotStraight,
    #[error("a stone shifts one point at a time")]
    OneStepOnly,
    #[error("a stone is in the way to {point}")]
    InTheWay { point: String },
    #[error("the stone on {point} is your own")]
    OwnStone { point: String },
    #[error("there is no stone to take on {point}")]
    NoStoneToTake { point: String },
    #[error("the stone on {point} is in a square, and safe while others are not")]
    Protected { point: String },
    #[error("no stone is taken until the board is full")]
    TakesLater,
    #[error("only a move that completes a square takes a stone")]
    TakesOnlyBySquare,
    #[error("an enemy stone must be removed first")]
    RemoveFirst,
    #[error("no stone shifts until the board is full")]
    ShiftsLater,
    #[error("the stone on {point} is hemmed in")]
    HemmedIn { point: String },
    #[error("the stone on {point} is your opponent's")]
    OpponentsStone { point: String },
    #[error("you have no stone on {point}")]
    NoOwnStone { point: String },
    #[error("{point} already has a stone")]
    Occupied { point: String },

    // What the solver cannot take.
    #[error("of Oware only Abapa's endings can be solved, with quiet off")]
    OwareUnsolvable,
    #[error("no result is proved, since play can go round until a position comes back")]
    LeftOpen,
    #[error("there are {seeds} seeds on the board, and this memory holds the endgames of {max}")]
    NoEndgame { seeds: usize, max: usize },
    #[error(
        "Fangqi can be solved on up to {max} points, like fangqi,rows=4,cols=4, and this board has {count}"
    )]
    TooManyPoints { count: usize, max: usize },
    #[error(
        "{seeds} seeds in {pits} pits make over 10^19 positions, too many to solve; try fewer pits or seeds, or a later position"
    )]
    TooManyPositions { seeds: usize, pits: usize },
    #[error("solving this needs --memory {needed} or more, and {allowed} MB are available")]
    TooLittleMemory { needed: u64, allowed: u64 },
}

impl GameError {
    /// For where the legal moves are shown anyway.
    pub fn without_legal_moves(self) -> GameError {
        match self {
            GameError::WithLegalMoves { cause, .. } => *cause,
            error => error,
        }
    }

    pub(super) fn in_position(self, text: &str) -> GameError {
        let (text, cause) = (text.to_owned(), self.into());
        GameError::InPosition { text, cause }
    }

    pub(super) fn in_line(self, number: usize, text: &str) -> GameError {
        let (text, cause) = (text.to_owned(), self.into());
        GameError::InLine {
            number,
            text,
            cause,
        }
    }
}
