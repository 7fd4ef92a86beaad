//! `pitstone solve`, through the real binary.

mod endings;
mod long_runs;
mod positions;

use assert_cmd::Command;
use serde_json::{Value, json};

const KALAH_VALUES: &str = include_str!("../../../crates/core/tests/vectors/kalah-values.tsv");
/// The rows of that table with more seeds on each side take too long in a test build.
const MAX_SEEDS_A_SIDE: u32 = 18;

fn pitstone(arguments: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_pitstone"));
    command
        .arg("solve")
        .args(arguments)
        .timeout(std::time::Duration::from_secs(120));
    command
}

fn solve(arguments: &[&str]) -> Value {
    let output = pitstone(arguments).arg("--json").assert().success();
    serde_json::from_slice(&output.get_output().stdout).unwrap()
}

fn text(arguments: &[&str]) -> String {
    String::from_utf8_lossy(&pitstone(arguments).assert().success().get_output().stdout)
        .into_owned()
}

#[test]
fn the_quick_known_kalah_values_come_out() {
    let mut solved = 0;
    for (rules, margin) in KALAH_VALUES
        .lines()
        .skip(1)
        .map(|row| row.split_once('\t').unwrap())
    {
        let numbers = rules
            .split([',', '='])
            .filter_map(|word| word.parse::<u32>().ok());
        if numbers.product::<u32>() <= MAX_SEEDS_A_SIDE {
            assert_eq!(
                solve(&[rules])["margin"],
                margin.parse::<i32>().unwrap(),
                "{rules}"
            );
            solved += 1;
        }
    }
    assert_eq!(solved, 56);
}

#[test]
fn kalah_values_are_for_the_side_to_move_and_count_the_stores() {
    // In either order, North's pit 4 takes South's five seeds, and each side banks its last one.
    let mut result = solve(&[
        "kalah",
        "--from",
        "0,5,0,0,0,1/0,0,0,1,0,1 20-17 n",
        "--all",
    ]);
    assert!(result["move"].take().is_string());
    assert!(result["nodes"].take().as_u64().unwrap() > 0);
    let expected = json!({"outcome": "win", "move": null, "margin": 3, "margins": {"4": 3, "6": 3},
        "nodes": null, "finished": true, "lower": 3, "upper": 3});
    assert_eq!(result, expected);
    assert!(solve(&["kalah,pits=2,seeds=2"]).get("margins").is_none());
}

#[test]
fn the_best_move_keeps_the_margin() {
    let first = solve(&["kalah,seeds=2,extra=off"]);
    let second = solve(&[
        "kalah,seeds=2,extra=off",
        "--moves",
        first["move"].as_str().unwrap(),
    ]);
    assert_eq!(
        first["margin"].as_i64().unwrap(),
        -second["margin"].as_i64().unwrap()
    );
}

#[test]
fn fangqi_on_three_by_three_is_won_fastest_in_the_centre() {
    let rules = "fangqi,rows=3,cols=3,repeat=2,quiet=10";
    let result = solve(&[rules, "--all"]);
    assert_eq!(
        [&result["outcome"], &result["move"], &result["plies"]],
        [&json!("win"), &json!("b2"), &json!(17)]
    );
    let outcomes = result["outcomes"].as_object().unwrap();
    assert!(outcomes.len() == 9 && outcomes.values().all(|outcome| outcome == "win"));
    let words = text(&[rules, "--all"]);
    assert!(
        words.starts_with("White wins in 17 plies. Best move: b2\n"),
        "{words}"
    );
    assert_eq!(words.matches("wins in 21 plies").count(), 8);
    let reply = solve(&[rules, "--moves", "b2"]);
    assert_eq!(
        [&reply["outcome"], &reply["plies"]],
        [&json!("loss"), &json!(16)]
    );
}

#[test]
fn fangqi_on_three_by_four_is_a_draw() {
    let result = solve(&["fangqi,rows=3,cols=4"]);
    assert_eq!(
        [&result["outcome"], &result["plies"]],
        [&json!("draw"), &Value::Null]
    );
}

#[test]
fn what_cannot_be_solved_is_refused_with_the_reason() {
    let cases: [(&[&str], &str); 12] = [
        (&["fangqi,rows=3,cols=3", "--line"], "only for Kalah"),
        (
            &["fangqi,rows=3,cols=3", "--checkpoint", "unused"],
            "Only Kalah",
        ),
        (&["oware"], "only endings of abapa"),
        (&["abapa"], "48 seeds on the board"),
        (&["abapa,quiet=100"], "no limit on quiet moves"),
        (&["fangqi"], "up to 16 points"),
        (
            &["fangqi,rows=4,cols=4", "--memory", "40"],
            "needs --memory",
        ),
        (&["kalah", "--memory", "1"], "needs --memory"),
        (&["kalah,pits=12,seeds=20"], "too many to solve"),
        (&["kalah,pits=1,seeds=1", "--moves", "1"], "already over"),
        (&["kalah,pits=13"], "pits"),
        (&["kalah", "--moves", "7"], "7"),
    ];
    for (arguments, reason) in cases {
        let refused = pitstone(arguments).assert().code(2).stdout("");
        let message = String::from_utf8_lossy(&refused.get_output().stderr);
        assert!(
            message.lines().count() == 1 && message.contains(reason),
            "{arguments:?}: {message}"
        );
    }
}

#[test]
fn a_huge_position_that_is_all_but_over_is_solved() {
    let result = solve(&["kalah", "--from", "0,0,0,0,0,1/0,0,0,0,0,900 0-0 s"]);
    assert_eq!(result["margin"], -899);
}

/// The same work outgrows the limit when it may, so a limit that is ignored shows. The code is not
/// counted, since a test's build has far more than a release: half of the limit is left for it.
#[cfg(target_os = "linux")] // It reads /proc.
#[test]
fn a_whole_run_stays_in_its_memory() {
    use std::time::{Duration, Instant};

    let peak_megabytes = |memory: &str| {
        let mut child = std::process::Command::new(env!("CARGO_BIN_EXE_pitstone"))
            .args([
                "solve",
                "kalah,pits=5",
                "--threads",
                "2",
                "--memory",
                memory,
            ])
            .stdout(std::process::Stdio::null())
            .spawn()
            .unwrap();
        let (status, began) = (format!("/proc/{}/status", child.id()), Instant::now());
        let resident = || -> Option<u32> {
            let status = std::fs::read_to_string(&status).ok()?;
            status
                .split_once("RssAnon:")?
                .1
                .split_whitespace()
                .next()?
                .parse()
                .ok()
        };
        let mut peak = 0;
        while child.try_wait().unwrap().is_none() {
            peak = peak.max(resident().unwrap_or(0));
            if began.elapsed() > Duration::from_secs(60) {
                child.kill().unwrap();
            }
            std::thread::sleep(Duration::from_millis(2));
        }
        assert!(child.wait().unwrap().success());
        peak.div_ceil(1024)
    };
    let (limited, free) = (peak_megabytes("20"), peak_megabytes("1024"));
    assert!(limited <= 10 && free > 20, "{limited} MB, and {free} MB");
}

#[test]
fn the_advised_move_does_not_let_repetition_draw_a_won_game() {
    let advice = |rules, moves| {
        let found = solve(&[rules, "--from", "ww.w/wbb./bw.. b shift", "--moves", moves]);
        assert_eq!(found["outcome"], "win");
        found["move"].clone()
    };
    let (rules, twice) = (
        "fangqi,rows=3,cols=4",
        "c2-d2 d3-c3 d2-c2 c3-d3 c2-d2 d3-c3 d2-c2",
    );
    assert_eq!(advice(rules, "c2-d2 d3-c3 d2-c2"), "c3-d3");
    assert_eq!(advice(rules, twice), "b1-c1");
    assert_eq!(advice("fangqi,rows=3,cols=4,repeat=9", twice), "c3-d3");
}
