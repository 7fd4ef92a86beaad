//! Why rules, a position or a move are refused, in words.

use super::common::one_of;
use super::message::t;
use crate::games::{GameError, quoted};

pub fn game_error(error: &GameError) -> String {
    use GameError::*;
    match error {
        InPosition { text, cause } => t!(
            "rules-error-in-position",
            text = quoted(text),
            cause = game_error(cause)
        ),
        InLine {
            number,
            text,
            cause,
        } => t!(
            "rules-error-in-line",
            number = number,
            text = quoted(text),
            cause = game_error(cause)
        ),
        WithLegalMoves { legal, cause } => t!(
            "rules-error-with-legal-moves",
            legal = legal,
            cause = game_error(cause)
        ),
        UnknownRules { text, known } => t!(
            "rules-error-unknown-rules",
            text = quoted(text),
            known = one_of(known)
        ),
        UnknownOption {
            preset,
            text,
            known,
        } => t!(
            "rules-error-unknown-option",
            preset,
            text = quoted(text),
            known = one_of(known)
        ),
        BadOptionWord {
            option,
            text,
            known,
        } => t!(
            "rules-error-bad-option-word",
            option,
            text = quoted(text),
            known = one_of(known)
        ),
        BadOptionNumber {
            option,
            text,
            min,
            max,
        } => t!(
            "rules-error-bad-option-number",
            option,
            text = quoted(text),
            min,
            max
        ),
        BadOptionEven {
            option,
            text,
            min,
            max,
        } => t!(
            "rules-error-bad-option-even",
            option,
            text = quoted(text),
            min,
            max
        ),
        BadOptionLimit {
            option,
            text,
            min,
            max,
        } => t!(
            "rules-error-bad-option-limit",
            option,
            text = quoted(text),
            min,
            max
        ),
        OptionTwice { option } => t!("rules-error-option-twice", option),
        SpecialNeedsColours => t!("rules-error-special-needs-colours"),
        RowsShape { example } => t!("rules-error-rows-shape", example),
        RingShape { example } => t!("rules-error-ring-shape", example),
        DashedShape { example } => t!("rules-error-dashed-shape", example),
        GridShape { example } => t!("rules-error-grid-shape", example),
        RowLength { row, count, needed } => t!("rules-error-row-length", row, count, needed),
        HoleCount { count, needed } => t!("rules-error-hole-count", count, needed),
        RankCount { count, needed } => t!("rules-error-rank-count", count, needed),
        RankLength {
            rank,
            count,
            needed,
        } => t!("rules-error-rank-length", rank, count, needed),
        BadTurn {
            first,
            second,
            text,
        } => t!("rules-error-bad-turn", first, second, text = quoted(text)),
        BadHole { text, third } => t!("rules-error-bad-hole", text = quoted(text), third),
        BadCount { text, max } => t!("rules-error-bad-count", text = quoted(text), max),
        BadPoint { text } => t!("rules-error-bad-point", text = quoted(text)),
        BadPhase { text } => t!("rules-error-bad-phase", text = quoted(text)),
        BadCountedPhase { text } => t!("rules-error-bad-counted-phase", text = quoted(text)),
        TooManySeeds { count, max } => t!("rules-error-too-many-seeds", count, max),
        TooManySpecial { count, max } => t!("rules-error-too-many-special", count, max),
        Miscounted { count, needed } => t!("rules-error-miscounted", count, needed),
        TextAfterTurn => t!("rules-error-text-after-turn"),
        BadUnplaced => t!("rules-error-bad-unplaced"),
        NothingToRemove => t!("rules-error-nothing-to-remove"),
        DropOnFullBoard => t!("rules-error-drop-on-full-board"),
        CodeLength { count, needed } => t!("rules-error-code-length", count, needed),
        CodePits { count, needed } => t!("rules-error-code-pits", count, needed),
        CodeDigits => t!("rules-error-code-digits"),
        AlreadyOver => t!("rules-error-already-over"),
        NotAPit { max } => t!("rules-error-not-a-pit", max),
        NotAHoleNumber => t!("rules-error-not-a-hole-number"),
        NotAHoleLetter => t!("rules-error-not-a-hole-letter"),
        NotAPlacing => t!("rules-error-not-a-placing"),
        NotAColouredSowing => t!("rules-error-not-a-coloured-sowing"),
        NotARingSowing => t!("rules-error-not-a-ring-sowing"),
        NotADrop => t!("rules-error-not-a-drop"),
        NotARemoval => t!("rules-error-not-a-removal"),
        NotAShift => t!("rules-error-not-a-shift"),
        NoSuchHole { number, max } => t!("rules-error-no-such-hole", number, max),
        NoSuchLetter { number } => t!("rules-error-no-such-letter", number),
        OffBoard { point, last } => t!("rules-error-off-board", point, last),
        Ambiguous { moves } => t!("rules-error-ambiguous", moves),
        MisplacedNumber { text } => t!("rules-error-misplaced-number", text = quoted(text)),
        CapturesNone => t!("rules-error-captures-none"),
        CapturesOther { count } => t!("rules-error-captures-other", count),
        GameOver => t!("rules-error-game-over"),
        EmptyPit { pit } => t!("rules-error-empty-pit", pit),
        OpponentsPit => t!("rules-error-opponents-pit"),
        EmptyHole { hole } => t!("rules-error-empty-hole", hole),
        OpponentsHole { hole } => t!("rules-error-opponents-hole", hole),
        NoSuchSeed { hole, colour } => t!("rules-error-no-such-seed", hole, colour),
        BadOrder { hole, max } => t!("rules-error-bad-order", hole, max),
        NoSpecialLeft => t!("rules-error-no-special-left"),
        SpecialFirst => t!("rules-error-special-first"),
        MustFeed => t!("rules-error-must-feed"),
        WouldStarve => t!("rules-error-would-starve"),
        TakesOneEach => t!("rules-error-takes-one-each"),
        TakesOnlyOne => t!("rules-error-takes-only-one"),
        NotStraight => t!("rules-error-not-straight"),
        OneStepOnly => t!("rules-error-one-step-only"),
        InTheWay { point } => t!("rules-error-in-the-way", point),
        OwnStone { point } => t!("rules-error-own-stone", point),
        NoStoneToTake { point } => t!("rules-error-no-stone-to-take", point),
        Protected { point } => t!("rules-error-protected", point),
        TakesLater => t!("rules-error-takes-later"),
        TakesOnlyBySquare => t!("rules-error-takes-only-by-square"),
        RemoveFirst => t!("rules-error-remove-first"),
        ShiftsLater => t!("rules-error-shifts-later"),
        HemmedIn { point } => t!("rules-error-hemmed-in", point),
        OpponentsStone { point } => t!("rules-error-opponents-stone", point),
        NoOwnStone { point } => t!("rules-error-no-own-stone", point),
        Occupied { point } => t!("rules-error-occupied", point),
        NoEndgame { seeds, max } => t!("rules-error-no-endgame", seeds, max),
        LeftOpen => t!("rules-error-left-open"),
        OwareUnsolvable => t!("rules-error-oware-unsolvable"),
        TooManyPoints { count, max } => t!("rules-error-too-many-points", count, max),
        TooManyPositions { seeds, pits } => t!("rules-error-too-many-positions", seeds, pits),
        TooLittleMemory { needed, allowed } => t!("rules-error-too-little-memory", needed, allowed),
    }
}
