//! Abapa's endings.

use serde_json::json;

use super::{solve, text};
use crate::home::Home;

#[test]
fn a_capture_that_ends_the_game_has_its_exact_margin() {
    let answer = solve(&["abapa", "--from", "0-0-0-0-0-1-1-0-0-0-0-1-23-22-S"]);
    let fields = ["outcome", "move", "lower", "upper"].map(|it| answer[it].clone());
    assert_eq!(fields, [json!("win"), json!("6"), json!(2), json!(2)]);
}

#[test]
fn a_chase_is_followed_until_a_position_comes_back() {
    for chase in [
        "1-0-0-0-0-0-1-0-0-0-0-0-23-23-S",
        "1-1-1-0-0-0-1-1-1-0-0-0-21-21-S",
    ] {
        let answer = solve(&["abapa", "--from", chase]);
        assert_eq!(
            [&answer["outcome"], &answer["margin"]],
            [&json!("draw"), &json!(0)]
        );
    }
}

#[test]
fn an_ending_with_too_many_ways_round_is_open() {
    let open = ["abapa", "--from", "1,0,2,0,1,1/0,1,2,0,1,1 19-19 s"];
    let answer = solve(&open);
    assert!(answer["outcome"].is_null() && answer["finished"] == true);
    assert_eq!(answer["played_out"], json!([-2, 0]));
    assert!(text(&open).starts_with("South cannot win; repetition leaves it open"));
}

#[test]
fn a_majority_may_cut_a_win_short() {
    let answer = solve(&[
        "abapa",
        "--from",
        "1-0-0-1-0-0-0-0-1-0-1-0-22-22-S",
        "--all",
    ]);
    assert_eq!([&answer["outcome"], &answer["outcomes"]["4"]], ["win"; 2]);
    assert_eq!([&answer["lower"], &answer["upper"]], [2, 4]);
    assert_eq!(answer["played_out"], json!([4, 4]));
}

#[test]
fn analyze_knows_what_solve_proves() {
    let won = "1,0,2,0,1,1/0,1,0,2,0,0 20-20 s";
    let ran = Home::new().run(&["analyze", "abapa", "--from", won, "--json"], "");
    assert!(ran.out.contains(r#""outcome":"win""#), "{}", ran.out);
}

#[test]
fn a_margin_that_the_advised_move_cannot_reach_is_put_down_to_the_move_that_might() {
    let said = text(&["abapa", "--from", "2,0,1,0,0,1/1,0,1,1,0,1 22-18 s"]);
    assert!(said.starts_with("South wins. Best move: F"), "{said}");
    assert!(
        said.contains("With F: exactly +2. A might get more."),
        "{said}"
    );
}
