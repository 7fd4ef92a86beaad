//! The keys of each phase of a review.

use crate::study::review::{Phase, Review};
use crate::ui::action::{Action, Binding, Direction};
use crate::ui::stage::MoveCursor;

pub fn bindings(review: &Review, cursor: &MoveCursor) -> Vec<Binding> {
    let answer = Binding::of(Action::Hint, "show me").with_help("Play the best move");
    let replay =
        Binding::of(Action::ShowReply, "replay").with_help("Show again why the move is bad");
    let skip =
        Binding::of(Action::NextMistake, "skip").with_help("Leave this mistake for the next");
    let reply = review
        .has_reply()
        .then(|| Binding::of(Action::ShowReply, "reply"));
    let play_on = Binding::of(Action::PlayOn, "play on");
    let summary = Binding::escape("summary");
    let mut bindings = match review.phase() {
        Phase::Summary | Phase::Debrief => return of_page(review),
        Phase::Waiting => return of_waiting(review),
        Phase::Punished => {
            let again = Binding::enter("try again", "Back to the position, to find a better move");
            vec![again, answer, replay, skip, summary]
        }
        Phase::Retrying => [cursor.bindings(), vec![answer, skip, summary, replay]].concat(),
        Phase::Judging => vec![answer, skip, summary],
        Phase::Settled => {
            let go_on = Binding::enter(review.next_step(), "Go on");
            vec![
                go_on,
                play_on,
                summary,
                Binding::unlisted('n', Action::NextMistake),
            ]
        }
        Phase::Stepping => {
            let mut bindings = vec![
                Binding::arrows(
                    "←→",
                    "step",
                    "Back and forward; Home and End; or click the graph",
                ),
                Binding::unlisted(' ', Action::Go(Direction::Right)),
                Binding::enter("try a move", "Try other moves from here, for either side"),
                Binding::of(Action::NextMistake, "next mistake"),
            ];
            bindings.extend(reply.into_iter().chain([play_on, summary]));
            bindings.extend(cursor.bindings().into_iter().skip(2));
            bindings
        }
        Phase::Exploring => {
            let undo = Binding::of(Action::Undo, "undo").with_help("Take back the move tried");
            let mut bindings = match cursor.selected() {
                Some(_) => cursor.bindings(),
                None => Vec::new(),
            };
            bindings.extend([Binding::escape("the game"), undo]);
            bindings.extend(reply.into_iter().chain([play_on]));
            bindings
        }
    };
    bindings.push(Binding::of(Action::TurnBoard, "").or(Action::TurnBoard.second_key()));
    bindings
}

fn of_page(review: &Review) -> Vec<Binding> {
    let back = match review.phase() {
        Phase::Summary => "back",
        _ => "summary",
    };
    vec![
        Binding::arrows("↑↓", "select", "Select; → steps through the game"),
        Binding::enter("choose", "Go there"),
        Binding::escape(back),
    ]
}

fn of_waiting(review: &Review) -> Vec<Binding> {
    let begin = Binding::enter("begin now", "Begin with the mistakes found so far");
    let begin = (!review.findings().to_practise().is_empty()).then_some(begin);
    begin
        .into_iter()
        .chain([Binding::escape("cancel")])
        .collect()
}
