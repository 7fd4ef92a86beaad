use std::cell::RefCell;
use std::sync::atomic::AtomicBool;

use super::*;
use crate::engine::{Engine, Limits, Report, Verdict};
use crate::games::testing::{game, random_game, random_rules};
use crate::games::{AnyGame, Kind, Side};
use crate::study::coach::Theme;

static GO_ON: AtomicBool = AtomicBool::new(false);
const SMALL: Budget = Budget {
    nodes: 2_000,
    ..Budget::QUICK
};

fn judged(game: &AnyGame, budget: Budget) -> Vec<Option<Judgement>> {
    let judgements = RefCell::new(vec![None; game.ply()]);
    Judge::new(budget).judge_game(game.clone(), &GO_ON, &|(ply, judgement)| {
        assert_eq!(judgements.borrow_mut()[ply].replace(judgement), None);
    });
    judgements.into_inner()
}

/// A move of `kalah` with so many seeds in play, by its proved margin and the best one.
fn between(seeds: usize, best: i32, played: i32) -> Judgement {
    let odds = crate::play::odds::Curve::of(Kind::Kalah).at(seeds);
    let pit = |margin| {
        game("kalah", "", "")
            .read_move(if margin == best { "1" } else { "2" })
            .unwrap()
    };
    let report = |margin: i32| Report::of_margin(vec![pit(margin)], margin);
    Judgement::new(odds, report(played), report(best))
}

#[test]
fn a_grade_follows_the_chance_of_winning() {
    for (seeds, best, played, grade) in [
        (40, 4, 4, Grade::Best),
        (40, 14, 12, Grade::Good),
        (40, 6, 4, Grade::Inaccuracy),
        (40, 8, 2, Grade::Mistake),
        (40, 6, -6, Grade::Blunder),
        // A thrown result is a mistake however small, and worse as the board empties.
        (72, 2, 0, Grade::Mistake),
        (72, 0, -2, Grade::Mistake),
        (46, 2, -2, Grade::Mistake),
        (12, 2, -2, Grade::Blunder),
        // Seeds still count once the game is decided.
        (20, -16, -26, Grade::Inaccuracy),
        (20, 26, 16, Grade::Inaccuracy),
    ] {
        let judgement = between(seeds, best, played);
        assert_eq!(judgement.grade, grade, "{best} to {played} of {seeds}");
        assert_eq!(judgement.loss(), f64::from(best - played));
    }
}

#[test]
fn the_last_thrown_win_and_the_largest_decided_the_game() {
    let falls = [
        (2, -2),
        (10, -10),
        (4, 4),
        (2, 0),
        (8, -8),
        (6, -6),
        (0, -2),
        (-9, -11),
    ];
    let judgements = falls.map(|(best, played)| Some(between(40, best, played)));
    assert_eq!(turning_points(&judgements), [1, 4, 6]);
}

#[test]
fn throwing_a_win_away_is_proved_a_blunder() {
    let blunder = game("kalah", "3,0,0,5,0,0/1,2,0,5,1,2 15-14 s", "1");
    let judgements = judged(&blunder, SMALL);
    let judgement = judgements[0].as_ref().unwrap();
    assert!(judgement.is_exact() && judgement.throws_result());
    assert_eq!(
        (judgement.grade, &*judgement.best.best.text()),
        (Grade::Blunder, "4")
    );
    assert!(accuracy(&blunder, &judgements, Side::First).unwrap() < 10.0);
    assert_eq!(accuracy(&blunder, &judgements, Side::Second), None);

    let found = game("kalah", "3,0,0,5,0,0/1,2,0,5,1,2 15-14 s", "4");
    let judgements = judged(&found, SMALL);
    assert_eq!(accuracy(&found, &judgements, Side::First), Some(100.0));
    assert_eq!(
        finest_move(&found, &judgements, Side::First).map(|it| it.0),
        Some(0)
    );
}

#[test]
fn the_opening_of_kalah_is_worth_eight_on_any_budget() {
    for (played, is_best) in [("3", true), ("1", false)] {
        let judgement = Judge::new(SMALL).judge(&game("kalah", "", ""), played, &GO_ON);
        assert!(judgement.is_exact());
        assert_eq!(
            (&*judgement.best.best.text(), judgement.best.score),
            ("3", 8.0)
        );
        assert_eq!(judgement.grade == Grade::Best, is_best);
    }
}

#[test]
fn exact_judgements_agree_with_each_other_and_their_lines_keep_the_margin() {
    let mut rng = fastrand::Rng::with_seed(5);
    for rules in ["kalah,seeds=2", "kalaha,pits=4,seeds=3"] {
        let game = random_game(rules.parse().unwrap(), 200, &mut rng);
        let for_first = |ply, score: f64| [score, -score][game.turn_at(ply).index()];
        let margin = |end: &AnyGame| {
            let [first, second] = Side::BOTH.map(|side| end.scene().score(side) as f64);
            first - second
        };
        let mut afterwards = margin(&game);
        for (ply, judgement) in judged(&game, SMALL).into_iter().enumerate().rev() {
            let Judgement { played, best, .. } = judgement.unwrap();
            assert!(played.is_exact() && best.is_exact());
            assert_eq!(for_first(ply, played.score), afterwards);
            let mut replayed = game.until(ply);
            replayed.play_all(played.line_text()).unwrap();
            assert!(replayed.ending().is_some() || played.line.len() > 20);
            assert!(replayed.ending().is_none() || margin(&replayed) == afterwards);
            afterwards = for_first(ply, best.score);
        }
    }
}

#[test]
fn the_advice_in_an_abapa_opening_is_what_a_longer_analysis_ranks_first() {
    let before = game("abapa", "", "F f B e B c");
    let limits = Limits {
        nodes: Some(2_000_000),
        ..Limits::default()
    };
    let ranked = Engine::new().score_moves(&before, &limits, &GO_ON, &mut |_| {});
    for played in &ranked[3..] {
        let judgement = Judge::new(Budget::COMMON).judge(&before, &played.best.text(), &GO_ON);
        assert!(judgement.grade.is_error());
        assert_eq!(judgement.best.best, ranked[0].best);
    }
}

#[test]
fn any_game_gets_legal_advice_and_the_same_again() {
    let mut rng = fastrand::Rng::with_seed(12);
    for kind in Kind::ALL.into_iter().cycle().take(9) {
        let game = random_game(random_rules(kind, &mut rng), 12, &mut rng);
        let judgements = judged(&game, SMALL);
        assert_eq!(judgements, judged(&game, SMALL));
        for (ply, judgement) in judgements.into_iter().enumerate() {
            let (judgement, before) = (judgement.unwrap(), game.until(ply));
            assert_eq!(judgement.played.line[0].text(), game.move_at(ply));
            assert_eq!(judgement.is_forced, before.legal().len() == 1);
            assert_eq!(
                judgement.grade == Grade::Best,
                judgement.best == judgement.played
            );
            for report in [&judgement.played, &judgement.best] {
                before.clone().play_all(report.line_text()).unwrap();
            }
        }
    }
}

#[test]
fn a_game_that_ends_at_its_limit_is_judged_by_how_it_ends() {
    let mut random = fastrand::Rng::with_seed(1);
    let mut thrown = 0;
    for _ in 0..40 {
        let mut before = game("oware16,limit=30", "", "");
        while before.ply() < 29 {
            before
                .play(&random.choice(before.legal()).unwrap())
                .unwrap();
        }
        let wins = |text: &String| {
            let mut after = before.clone();
            after.play(text).unwrap();
            after.ending().unwrap().outcome == crate::games::Outcome::Win(before.turn())
        };
        let (winning, others): (Vec<_>, Vec<_>) = before.legal().into_iter().partition(wins);
        if let (Some(_), Some(played)) = (winning.first(), others.first()) {
            assert_eq!(
                Judge::new(SMALL).judge(&before, played, &GO_ON).grade,
                Grade::Blunder
            );
            thrown += 1;
        }
    }
    assert!(thrown > 3, "{thrown}");
}

#[test]
fn a_missed_win_in_one_is_an_error_even_if_the_game_is_won_anyway() {
    let (mut random, mut still_won) = (fastrand::Rng::with_seed(3), 0);
    for rules in ["abapa", "oware,holes=6", "fangqi,rows=4,cols=4"].repeat(6) {
        let mut before = random_game(rules.parse().unwrap(), 400, &mut random);
        before.undo();
        let wins = |text: &String| {
            let outcome = before.preview(text).unwrap().ending.map(|it| it.outcome);
            outcome == Some(crate::games::Outcome::Win(before.turn()))
        };
        let (winning, others): (Vec<_>, Vec<_>) = before.legal().into_iter().partition(wins);
        for played in others.iter().filter(|_| !winning.is_empty()).take(4) {
            let found = Judge::new(SMALL).judge(&before, played, &GO_ON);
            assert!(found.grade.is_error() && winning.contains(&found.best.best.text()));
            assert_eq!(found.theme(), Some(Theme::WinMissed));
            still_won += u32::from(found.played.outcome() == Some(Verdict::Win));
        }
    }
    assert!(still_won > 0);
}

#[test]
fn no_move_is_a_blunder_where_solve_proves_that_all_lose() {
    let moves = "4 11 6 9 3 10 3 7 6 8 1 11 6 8 2 9 5 10 6 11 1 9 5 12 4 9 1 11 3 8 6 7 2 7 3 8 6 \
        10 2 11 4 12 2 9 1 11 2 10 3 11 4 12 5 8 3 11";
    let found = Judge::new(Budget::COMMON).judge(&game("abapa", "", moves), "4", &GO_ON);
    assert!(found.is_exact() && !found.grade.is_error(), "{found:?}");
}
