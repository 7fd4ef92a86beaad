//! What a run has proved, in words and as JSON.

use serde_json::{Map, Value, json};

use super::progress::{ends, stage_name};
use crate::engine::Verdict;
use crate::games::fangqi::Fangqi;
use crate::games::kalah::{self, Kalah};
use crate::games::oware::Oware;
use crate::games::{AnyGame, AnyHistory, Game, History, Kind, Notation, Reason};
use crate::solver::abapa::{MoveBounds, best_of};
use crate::solver::fangqi::{Score, advise};
use crate::solver::kalah::Solution;
use crate::solver::{Bounds, Progress, Stage};
use crate::text::{side_name, t};

pub struct Answer {
    pub lines: Vec<String>,
    pub fields: Map<String, Value>,
}

impl Answer {
    fn new(lines: Vec<String>, verdict: Option<Verdict>, best: Option<String>) -> Answer {
        let fields = Map::new();
        let outcome = json!(verdict.map(Verdict::word));
        Answer { lines, fields }
            .with("outcome", outcome)
            .with("move", json!(best))
    }

    /// `moves` has each one's notation, and its value in words.
    fn solved(
        headline: String,
        verdict: Verdict,
        best: String,
        moves: &[(String, String)],
    ) -> Answer {
        let width = moves.iter().map(|(text, _)| text.len()).max().unwrap_or(0);
        let mut lines = vec![headline];
        lines.extend(
            moves
                .iter()
                .map(|(text, value)| format!("  {text:width$}  {value}")),
        );
        Answer::new(lines, Some(verdict), Some(best))
    }

    pub fn with(mut self, name: &str, value: Value) -> Answer {
        self.fields.insert(name.to_owned(), value);
        self
    }

    pub fn json(self, nodes: u64, is_finished: bool) -> String {
        let whole = self
            .with("nodes", nodes.into())
            .with("finished", is_finished.into());
        Value::Object(whole.fields).to_string()
    }

    fn with_if(self, is_wanted: bool, name: &str, value: Value) -> Answer {
        if is_wanted {
            self.with(name, value)
        } else {
            self
        }
    }

    fn with_bounds(self, bounds: Option<Bounds>) -> Answer {
        self.with("margin", json!(bounds.and_then(exact)))
            .with("lower", json!(bounds.map(|it| it.lower)))
            .with("upper", json!(bounds.map(|it| it.upper)))
    }

    pub fn of_kalah(side: &str, history: &History<Kalah>, solution: &Solution) -> Answer {
        let (game, mut position, margin) = (history.game(), *history.position(), solution.margin);
        let margins =
            (solution.margins.iter()).map(|&(pit, margin)| (pit_text(history, pit), margin));
        let value = |margin: i32| {
            let verdict = Verdict::of_margin(margin).word();
            t!("solve-move-margin", verdict, margin = margin.abs())
        };
        let moves = Vec::from_iter(margins.clone().map(|(text, margin)| (text, value(margin))));
        let (verdict, best) = (Verdict::of_margin(margin), pit_text(history, solution.pit));
        let headline = t!(
            "solve-margin",
            side,
            verdict = verdict.word(),
            margin = margin.abs(),
            best
        );
        let mut answer = Answer::solved(headline, verdict, best, &moves);
        let line = Vec::from_iter(solution.line.iter().map(|&pit| {
            let legal_move = kalah::Move {
                side: position.turn,
                pit,
            };
            position = game.play_unchecked(&position, legal_move, &mut ()).position;
            game.move_text(legal_move)
        }));
        if !line.is_empty() {
            answer
                .lines
                .push(t!("solve-best-play", moves = line.join(" ")));
        }
        answer
            .with_bounds(Some(Bounds::exactly(margin)))
            .with_if(!moves.is_empty(), "margins", margins.collect())
            .with_if(!line.is_empty(), "line", json!(line))
    }

    pub fn of_fangqi(
        side: &str,
        history: &History<Fangqi>,
        scores: &[(<Fangqi as Game>::Move, Score)],
        all: bool,
    ) -> Answer {
        let (game, best) = (history.game(), advise(history, scores));
        let fastest = scores.iter().rev().max_by_key(|(_, score)| score);
        let &(fastest, score) = fastest.expect("a game that is not over has a move");
        let facts = |score: Score| (score.verdict().word(), score.plies().unwrap_or(0));
        let listed = scores
            .iter()
            .filter(|_| all)
            .map(|&(legal_move, score)| (game.move_text(legal_move), facts(score)));
        let value = |(verdict, plies)| t!("solve-move-plies", verdict, plies);
        let moves = Vec::from_iter(listed.clone().map(|(text, facts)| (text, value(facts))));
        let outcomes = listed.map(|(text, (verdict, _))| (text, verdict));
        let ((verdict, plies), best_text) = (facts(score), game.move_text(best));
        let headline = t!("solve-plies", side, verdict, plies, best = best_text);
        let mut answer = Answer::solved(headline, score.verdict(), best_text, &moves);
        let ending = history.preview(best).ending.map(|it| it.reason);
        if best != fastest || matches!(ending, Some(Reason::Repetition | Reason::Quiet)) {
            answer.lines.push(t!("solve-draw-rules"));
        }
        answer
            .with("plies", json!(score.plies()))
            .with_if(all, "outcomes", outcomes.collect())
    }

    pub fn of_abapa(
        side: &str,
        game: &AnyGame,
        rules: &Oware,
        moves: &[MoveBounds],
        all: bool,
    ) -> Answer {
        let (best, text) = (best_of(moves), |it: &MoveBounds| {
            rules.move_text(it.legal_move)
        });
        let value = |it: &MoveBounds| {
            let (exact, lower, upper) = ends(it.played_out);
            let verdict = match (it.verdict(), it.played_out.lower, it.played_out.upper) {
                (Some(verdict), ..) => verdict.word(),
                (None, 0, _) => "safe",
                (None, _, 0) => "no-win",
                _ => "open",
            };
            (verdict, t!("solve-move-bounds", exact, lower, upper))
        };
        let ((verdict, margin), spoken) = (value(&best), game.spoken(&text(&best)));
        let mut lines = vec![t!("solve-ending", side, verdict, best = spoken)];
        if best.verdict() != Some(Verdict::Draw) {
            lines.push(format!("  {}", t!("solve-played-out", side, margin)));
        }
        // The advised move is the surest, and another may do better.
        let advised = moves.iter().find(|it| it.legal_move == best.legal_move);
        let boldest = moves
            .iter()
            .max_by_key(|it| (it.played_out.upper, it.played_out.lower));
        if let Some((advised, boldest)) = advised.zip(boldest)
            && advised.played_out != best.played_out
        {
            let (margin, other) = (value(advised).1, game.spoken(&text(boldest)));
            lines.push(format!(
                "  {}",
                t!("solve-might-get-more", best = spoken, margin, other)
            ));
        }
        lines.extend(moves.iter().filter(|_| all).map(|it| {
            let ((verdict, margin), spoken) = (value(it), game.spoken(&text(it)));
            format!("  {spoken}  {}", t!("solve-move-ending", verdict, margin))
        }));
        let outcomes = moves
            .iter()
            .map(|it| (text(it), it.verdict().map(Verdict::word)));
        Answer::new(lines, best.verdict(), Some(text(&best)))
            .with_bounds(Some(best.margin))
            .with(
                "played_out",
                json!([best.played_out.lower, best.played_out.upper]),
            )
            .with_if(all, "outcomes", outcomes.collect())
    }

    /// It has the fields that a finished one would, and they are null where nothing is proved.
    pub fn so_far(game: &AnyGame, progress: &Progress, all: bool, line: bool) -> Answer {
        let side = side_name(game.rules(), game.turn());
        let mut moves = Map::from_iter(game.legal().into_iter().map(|text| (text, Value::Null)));
        let (AnyHistory::Kalah(history), Some(bounds)) = (game.history(), progress.margin) else {
            let lines = vec![match progress.stage {
                Stage::Starting => t!("solve-not-reached"),
                stage => t!("solve-no-bounds", side, stage = stage_name(stage)),
            }];
            let (answer, kind) = (Answer::new(lines, None, None), game.kind());
            let answer = match kind {
                Kind::Fangqi => answer.with("plies", Value::Null),
                Kind::Kalah => answer.with_bounds(None).with_if(line, "line", Value::Null),
                Kind::Oware => answer.with_bounds(None).with("played_out", Value::Null),
            };
            let of_moves = if kind == Kind::Kalah {
                "margins"
            } else {
                "outcomes"
            };
            return answer.with_if(all, of_moves, moves.into());
        };
        let (is_exact, lower, upper) = ends(bounds);
        let mut lines = vec![t!("solve-bounds", side, exact = is_exact, lower, upper)];
        for &(pit, bounds) in &progress.moves {
            let (is_exact, lower, upper) = ends(bounds);
            let value = t!("solve-move-bounds", exact = is_exact, lower, upper);
            lines.push(format!("  {}  {value}", pit_text(history, pit)));
            moves.insert(pit_text(history, pit), json!(exact(bounds)));
        }
        let best_move = progress.best.map(|pit| pit_text(history, pit));
        lines.extend(best_move.iter().map(|best| t!("solve-best-move", best)));
        Answer::new(lines, bounds.verdict(), best_move)
            .with_bounds(Some(bounds))
            .with_if(all, "margins", moves.into())
            .with_if(line, "line", Value::Null)
    }
}

fn exact(bounds: Bounds) -> Option<i32> {
    (bounds.lower == bounds.upper).then_some(bounds.lower)
}

fn pit_text(history: &History<Kalah>, pit: u8) -> String {
    let side = history.position().turn;
    history.game().move_text(kalah::Move { side, pit })
}
