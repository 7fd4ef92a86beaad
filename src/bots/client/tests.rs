//! The waits, with less patience than a user's. tests/uci.rs has the other faults.

use super::*;
use crate::games::testing::game;

const BRIEF: Duration = Duration::from_millis(50);
const AMPLE: Duration = Duration::from_secs(60);
const MANNERS: &str = "uci) echo uciok;; isready) echo readyok;;";

/// A client of a shell loop with these `case` branches.
fn client(branches: &str, setting_up: Duration, overtime: Duration) -> Client {
    let script = format!("while read -r word rest; do case $word in {branches} esac; done");
    let launch = Launch {
        time: BRIEF,
        ..Launch::default()
    };
    let mut client = Client::new(&format!("sh -c '{script}'"), &launch);
    client.patience = Patience {
        setting_up,
        overtime,
    };
    client
}

fn ask(client: &mut Client, game: &AnyGame, stop: bool) -> Result<String, String> {
    let chosen = client.choose(game, None, &AtomicBool::new(stop), &mut |_| {});
    chosen
        .map(|report| report.best)
        .map_err(|fault| fault.to_string())
}

#[test]
fn silence_is_a_fault_that_names_the_question() {
    let start = game("kalah", "", "");
    let fault = ask(&mut client("x) ;;", BRIEF, AMPLE), &start, false).unwrap_err();
    assert!(fault.contains("did not answer 'uci'"), "{fault}");
    let fault = ask(&mut client(MANNERS, AMPLE, BRIEF), &start, false).unwrap_err();
    assert!(fault.contains("did not answer 'go' within 0.1"), "{fault}");
}

#[test]
fn move_now_and_lateness_both_send_stop() {
    let start = game("kalah", "", "");
    let until_stopped = format!("{MANNERS} stop) echo bestmove 2;;");
    let mut hurried = client(&until_stopped, AMPLE, AMPLE * 100);
    assert_eq!(ask(&mut hurried, &start, true).unwrap(), "2");
    let mut late = client(&until_stopped, AMPLE, Duration::from_secs(4));
    assert_eq!(ask(&mut late, &start, false).unwrap(), "2");
}

#[test]
fn a_program_that_stops_reading_does_not_block_a_long_game() {
    let rules = "fangqi,rows=3,cols=3,repeat=off,quiet=off";
    let shuffle = "a1-a2 c3-c2 a2-a1 c2-c3 ".repeat(15_000);
    let long = game(rules, "..b/.../w.. w shift", &shuffle);
    assert_eq!(position_line(&long).matches('-').count(), 50_000);
    let deaf = "uci) echo uciok;; isready) echo readyok; exec sleep 600;;";
    let fault = ask(&mut client(deaf, AMPLE, BRIEF), &long, false).unwrap_err();
    assert!(fault.contains("did not answer 'go'"), "{fault}");
}

#[test]
fn a_second_answer_is_not_taken_for_the_next_move() {
    let twice = format!("{MANNERS} go) echo bestmove $((pit += 1)); echo bestmove 6;;");
    let (mut client, start) = (client(&twice, AMPLE, AMPLE), game("kalah", "", ""));
    assert_eq!(ask(&mut client, &start, false).unwrap(), "1");
    assert_eq!(ask(&mut client, &start, false).unwrap(), "2");
}
