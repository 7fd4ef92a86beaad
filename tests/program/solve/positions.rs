//! `solve --positions`.

use serde_json::Value;

use super::solve;
use crate::home::Home;

fn objects(out: &str) -> Vec<Value> {
    out.lines()
        .map(|line| serde_json::from_str(line).unwrap())
        .collect()
}

#[test]
fn each_line_gets_the_answer_that_it_gets_alone() {
    for (rules, positions) in [
        (
            "kalah,pits=3",
            [
                "1,0,2/3,0,1 4-1 n",
                "4,4,4/4,4,4 0-0 s",
                "0,1,1/2,0,0 9-9 s",
            ],
        ),
        (
            "abapa",
            [
                "0-0-0-0-0-1-1-0-0-0-0-1-23-22-S",
                "1-0-2-0-1-0-0-1-0-0-1-0-21-21-N",
                "1-0-0-0-0-0-1-0-0-0-0-0-23-23-S",
            ],
        ),
        (
            "fangqi,rows=3,cols=3",
            [
                "ww./wb./.bb w shift",
                ".../.w./... b drop",
                "wb./bw./wb. w drop",
            ],
        ),
    ] {
        let lines = format!(
            "\u{feff}# Three\r\n{}\r\n\r\n",
            positions.join(" # this one\r\n\n")
        );
        let ran = Home::new().run(
            &["solve", rules, "--positions", "-", "--json", "--all"],
            &lines,
        );
        let answers = objects(&ran.out);
        assert_eq!((ran.status, answers.len()), (Some(0), 3), "{}", ran.err);
        for (answer, position) in answers.iter().zip(positions) {
            let alone = solve(&[rules, "--from", position, "--all"]);
            for field in [
                "outcome", "lower", "upper", "plies", "margins", "outcomes", "finished",
            ] {
                assert_eq!(answer[field], alone[field], "{field} of {position}");
            }
        }
    }
}

#[test]
fn a_bad_line_is_refused_by_its_number_before_any_work() {
    let home = Home::new();
    for bad in [
        "1,2,3",
        "0,0,0,0,0,0/1,1,1,1,1,1 20-22 s",
        "4,4,4,4,4,4/4,4,4,4,4,4 0-0 x",
    ] {
        home.write("list", format!("9,9,9,9,9,9/9,9,9,9,9,9 0-0 s\n\n{bad}\n"));
        let ran = home.run(&["solve", "kalah", "--positions", "list", "--json"], "");
        assert_eq!((ran.status, &ran.out[..]), (Some(2), ""));
        assert!(ran.err.contains("line 3: "), "{}", ran.err);
    }
}

#[test]
fn at_the_limit_every_line_still_gets_an_object() {
    let lines = "0,0,0,0,1,1/1,0,0,0,0,0 20-25 s\n9,9,9,9,9,9/9,9,9,9,9,9 0-0 s\n".repeat(2);
    let arguments = [
        "solve",
        "kalah",
        "--positions",
        "-",
        "--json",
        "--limit",
        "3",
        "--memory",
        "40",
    ];
    let answers = objects(&Home::new().run(&arguments, &lines).out);
    let finished = Vec::from_iter(answers.iter().map(|it| it["finished"].clone()));
    assert_eq!(finished, [true, false, false, false]);
    assert!(answers[1]["lower"].is_i64() && answers[2]["lower"].is_null());
    assert_eq!(answers[2]["position"], "0,0,0,0,1,1/1,0,0,0,0,0 20-25 s");
}

#[test]
fn a_small_ending_does_not_wait_for_the_table_of_a_large_one() {
    let lines = "1-0-0-0-0-0-1-0-0-0-0-0-23-23-S\n2-2-2-1-1-1-2-2-2-1-1-1-15-15-S\n".repeat(2);
    let ran = Home::new().run(
        &["solve", "abapa", "--positions", "-", "--limit", "3"],
        &lines,
    );
    let answers = Vec::from_iter(ran.out.lines());
    assert!(answers[0].contains("South draws."), "{}", ran.out);
    assert!(answers[2].contains("Not reached"));
}

#[test]
fn a_spreadsheets_quotes_and_a_comments_encoding_do_not_matter() {
    let (home, position) = (Home::new(), "1,0,2/3,0,1 4-1 n");
    let solve = || {
        home.run(
            &["solve", "kalah,pits=3", "--positions", "list", "--json"],
            "",
        )
    };
    home.write(
        "list",
        [b"# r\xe9ponse\r\n\"", position.as_bytes(), b"\"\r\n"].concat(),
    );
    assert_eq!(objects(&solve().out)[0]["position"], position);
    home.write("list", b"\n1,0,2/3,0,1 4\x961 n\n");
    assert!(
        solve().err.contains("Line 2 is not UTF-8"),
        "{}",
        solve().err
    );
}
