//! The review alone, with every job run at once.

use super::{Findings, NextStep, Review, ReviewPhase};
use crate::engine::ProofBudget;
use crate::games::AnyGame;
use crate::games::testing::game;
use crate::os::job::Runner;
use crate::play::{Player, Session};
use crate::study::judgement::{Budget, Grade, Judge};
use crate::text::{self, Voice};

/// Only pit 4 wins.
const ONE_MOVE_WINS: &str = "3,0,0,5,0,0/1,2,0,5,1,2 15-14 s";
const AGAINST_A_COMPUTER: [Player; 2] = [Player::Human, Player::Dummy];
/// Enough for these small games.
const SMALL: Budget = Budget {
    nodes: 10_000,
    proof: ProofBudget {
        seeds: 0,
        nodes: 0,
        abapa_seeds: 0,
        abapa_nodes: 0,
    },
};

fn reviewed(game: AnyGame, players: [Player; 2]) -> Review {
    let session = Session::new(game, players, Some(1));
    let runner = Runner::Inline(Default::default());
    let mut review = Review::new(Findings::within(SMALL, session, &runner), &runner);
    review.advance();
    review
}

/// Both sides always take their first legal move, and so both make mistakes.
fn careless_game() -> AnyGame {
    let mut game = game("kalah,pits=4,seeds=2", "", "");
    while let Some(first) = game.legal().first() {
        game.play(first).unwrap();
    }
    game
}

fn words(review: &Review) -> String {
    Vec::from_iter(
        text::review::remarks(review)
            .into_iter()
            .map(|(_, text)| text),
    )
    .join(" ")
}

fn moves_on_board(review: &Review) -> Vec<String> {
    review.play_on().game().moves()
}

fn play_out(review: &mut Review) {
    review.advance();
    while review.play_due() {}
}

fn retrying(game: AnyGame, ply: usize) -> Review {
    let mut review = reviewed(game, AGAINST_A_COMPUTER);
    review.follow(NextStep::Move(ply));
    review.try_again();
    review
}

#[test]
fn a_mistake_is_punished_tried_again_and_put_right() {
    let mut review = reviewed(game("kalah", ONE_MOVE_WINS, "1"), AGAINST_A_COMPUTER);
    assert_eq!(review.next_steps(None)[0], NextStep::Learn);
    review.follow(NextStep::Learn);
    assert!(moves_on_board(&review).is_empty() && review.has_due());
    play_out(&mut review);
    assert_eq!(
        (review.phase(), &*moves_on_board(&review)[0]),
        (ReviewPhase::Punished, "1")
    );
    let mut heard = words(&review);
    review.try_again();
    assert!(moves_on_board(&review).is_empty());
    heard += &words(&review);
    assert!(!heard.to_lowercase().contains("after pit 4"), "{heard}");
    review.try_move("4").unwrap();
    assert_eq!(review.phase(), ReviewPhase::Settled);
    review.go_on();
    assert!(words(&review).starts_with("Well done"));
}

#[test]
fn every_good_move_passes_and_no_other() {
    let whole = reviewed(careless_game(), AGAINST_A_COMPUTER);
    let mut passes = 0;
    for ply in whole.findings().to_practise() {
        let before = careless_game().until(ply);
        for text in before.legal() {
            let grade = Judge::new(SMALL)
                .judge(&before, &text, &Default::default())
                .grade;
            let mut review = retrying(careless_game(), ply);
            review.try_move(&text).unwrap();
            play_out(&mut review);
            let expected = if grade.is_error() {
                ReviewPhase::Punished
            } else {
                ReviewPhase::Settled
            };
            assert_eq!(review.phase(), expected, "{text} at {ply}");
            assert_eq!(moves_on_board(&review)[ply], text);
            passes += usize::from(!grade.is_error());
        }
    }
    assert!(passes > 0);
}

#[test]
fn a_lone_human_practises_their_own_mistakes_and_two_humans_all() {
    let sides = |players| {
        let review = reviewed(careless_game(), players);
        let plies = review.findings().to_practise();
        assert!(plies.is_sorted_by_key(|&ply| review.findings().theme(ply).unwrap()));
        let sides = plies
            .iter()
            .map(|&ply| careless_game().turn_at(ply).index());
        Vec::from_iter(std::collections::BTreeSet::from_iter(sides))
    };
    assert_eq!(sides(AGAINST_A_COMPUTER), [0]);
    assert_eq!(sides([Player::Dummy, Player::Human]), [1]);
    assert_eq!(sides([Player::Human, Player::Human]), [0, 1]);
}

#[test]
fn a_move_that_was_shown_is_not_found_and_can_be_tried_later() {
    let mut review = retrying(game("kalah", ONE_MOVE_WINS, "1"), 0);
    review.show_answer();
    play_out(&mut review);
    assert_eq!(moves_on_board(&review), ["4"]);
    review.go_on();
    assert!(words(&review).starts_with("You went through 1 mistake."));
    review.follow(NextStep::Missed);
    assert_eq!(review.phase(), ReviewPhase::Punished);
}

#[test]
fn games_with_no_mistake_or_no_move_have_nothing_to_learn_from() {
    for (moves, finding) in [("4", "No mistake of yours"), ("", "no move to judge")] {
        let mut review = reviewed(game("kalah", ONE_MOVE_WINS, moves), AGAINST_A_COMPUTER);
        assert!(words(&review).contains(finding), "{}", words(&review));
        assert_eq!(review.next_steps(None)[0], NextStep::Study);
        assert_eq!(review.findings().scorecards()[0].counts, [0; 3]);
        review.follow(NextStep::Learn);
        assert_eq!(
            (review.phase(), review.findings().takeaway()),
            (ReviewPhase::Summary, None)
        );
    }
}

#[test]
fn a_very_long_game_gives_a_few_mistakes_to_practise() {
    let from = "bb../b..b/w..w/..ww w shift";
    let mut long = game("fangqi,rows=4,cols=4,repeat=off,quiet=off", from, "");
    let mut rng = fastrand::Rng::with_seed(1);
    for _ in 0..2000 {
        let goes_on =
            |text: &String| !text.contains('x') && long.preview(text).unwrap().ending.is_none();
        let quiet = Vec::from_iter(long.legal().into_iter().filter(goes_on));
        long.play(&rng.choice(quiet).unwrap()).unwrap();
    }
    let (session, budget) = (
        Session::new(long, AGAINST_A_COMPUTER, None),
        Budget {
            nodes: 100,
            ..SMALL
        },
    );
    let runner = Runner::Inline(Default::default());
    let mut review = Review::new(Findings::within(budget, session, &runner), &runner);
    review.advance();
    assert!(review.findings().own_errors(Grade::Blunder).len() > 6);
    review.follow(NextStep::Learn);
    assert_eq!(text::review::title(&review), "Mistake 1 of 6");
}

#[test]
fn a_selected_move_stays_on_offer() {
    let review = reviewed(careless_game(), AGAINST_A_COMPUTER);
    let kept = NextStep::Move(
        (0..)
            .find(|&ply| review.findings().grade(ply) == Some(Grade::Best))
            .unwrap(),
    );
    let is_offered = |selected| review.next_steps(selected).contains(&kept);
    assert!(!is_offered(None) && is_offered(Some(kept)));
}

#[test]
fn only_the_users_errors_are_theirs_and_the_costliest_leads_on() {
    let thrown = || game("kalah", ONE_MOVE_WINS, "1");
    let review = reviewed(thrown(), AGAINST_A_COMPUTER);
    let [(0, theme)] = review.findings().own_errors(Grade::Blunder)[..] else {
        panic!()
    };
    assert_eq!(review.findings().takeaway().unwrap().1.theme, theme);
    assert!(words(&review).contains("What cost you most"));
    assert_eq!(
        review.next_steps(None)[1..3],
        [NextStep::Lesson, NextStep::Puzzles]
    );
    for players in [
        [Player::Dummy, Player::Human],
        [Player::Human, Player::Human],
    ] {
        assert_eq!(
            reviewed(thrown(), players)
                .findings()
                .own_errors(Grade::Blunder),
            []
        );
    }
}

#[test]
fn a_proved_draw_is_a_draw_and_an_estimate_is_no_fact() {
    let said = |game: AnyGame| {
        let last = game.ply();
        let review = reviewed(game, [Player::Human, Player::Human]);
        let said = text::review::findings_on(review.findings(), last - 1);
        text::paragraph(said.into_iter().map(|it| it.1))
    };
    let level = said(game("kalah", "0,0,0,0,1,1/0,0,0,0,1,1 22-22 s", "6"));
    assert!(
        level.contains("is a draw") && !level.contains('%'),
        "{level}"
    );
    let shuffle = "a1-a2 c3-c2 a2-a1 c2-c3";
    let repeated = said(game(
        "fangqi,rows=4,cols=4,repeat=2",
        "bbb./..b./..../w.ww w shift",
        shuffle,
    ));
    assert!(
        repeated.contains("draw") && !repeated.contains("50%"),
        "{repeated}"
    );
    let review = reviewed(game("kalah,seeds=6", "", "2"), AGAINST_A_COMPUTER);
    let [own, _] = review.findings().scorecards();
    assert!(
        text::review::scorecard(&own, &Voice::of(review.findings().session()))
            .ends_with("(estimated).")
    );
    for pit in ["1", "2", "3", "4", "5", "6"] {
        let open = said(game("kalah,seeds=6", "", pit));
        assert!(!open.contains("best") && open.contains("about"), "{open}");
    }
}
