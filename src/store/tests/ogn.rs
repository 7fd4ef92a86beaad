use crate::games::testing::{game, random_game};
use crate::games::{Outcome, Reason, Refusal, Side};
use crate::play::{Declared, Player, Session};
use crate::store::ogn;

fn read(text: &str) -> Result<Vec<Session>, Refusal> {
    let mut games = Vec::new();
    ogn::parse_each::<Refusal>(text, |session, _, _| {
        games.push(session);
        Ok(())
    })?;
    Ok(games)
}

fn only(text: &str) -> Session {
    let [session] = read(text).unwrap().try_into().unwrap();
    session
}

#[test]
fn any_abapa_game_comes_back() {
    let mut rng = fastrand::Rng::with_seed(3);
    let endings = [
        Declared::Resigned(Side::Second),
        Declared::OutOfTime(Side::First),
        Declared::Agreed(Outcome::Draw),
        Declared::Agreed(Outcome::Win(Side::First)),
        Declared::Forfeit {
            side: Side::First,
            cause: "it said \"resign\"".to_owned(),
        },
    ];
    for rules in ["abapa", "abapa,repeat=off,quiet=20"]
        .into_iter()
        .cycle()
        .take(60)
    {
        let game = random_game(rules.parse().unwrap(), rng.usize(1..200), &mut rng);
        let mut session = Session::new(game, [Player::Human, Player::Dummy], None);
        session.details.comments = vec![(0, "Before".into()), (1, "A bad face".into())];
        if let Some(ending) = endings.get(rng.usize(..6)) {
            session.declare(ending.clone());
        }
        let back = only(&ogn::text(&session).unwrap());
        assert_eq!(back.game().rules(), session.game().rules());
        assert_eq!(back.game().moves(), session.game().moves());
        assert_eq!(back.details.comments, session.details.comments);
        assert_eq!(back.details.declared, session.details.declared);
    }
}

#[test]
fn numbers_marks_and_variations_are_no_moves() {
    let session = only("{Start} 1.D!? $2 (1. A {a :) face} (1. B)) 1...d ; a b\n2. Ac+2\n");
    assert_eq!(session.game().moves(), ["4", "10", "1", "9"]);
    let comments = session
        .details
        .comments
        .iter()
        .map(|(ply, text)| (*ply, text.as_str()));
    assert!(comments.eq([(0, "Start"), (1, "(1. A {a :) face} (1. B))"), (2, "a b")]));
}

#[test]
fn games_are_told_apart_with_or_without_results() {
    let text =
        "[Event \"1\"]\n\n[Event \"2\"]\n1. A\n[Result \"½-½\"]\n1. B b ½-½ {late} 1. C 20-28\n";
    let games = read(text).unwrap();
    let found = games
        .iter()
        .map(|session| (session.game().ply(), session.outcome()));
    let expected = [
        (0, None),
        (1, None),
        (2, Some(Outcome::Draw)),
        (1, Some(Outcome::Win(Side::Second))),
    ];
    assert!(found.eq(expected));
}

#[test]
fn play_past_a_repetition_switches_that_rule_off() {
    let start = "1-0-0-0-0-0-1-0-0-0-0-0-23-23-S";
    let lap = "A a B b C c D d E e F f";
    let ending = game("abapa", start, lap).ending().unwrap();
    assert_eq!(ending.reason, Reason::Repetition);
    for (moves, rules) in [
        (lap.to_owned(), "abapa"),
        (format!("{lap} A a"), "abapa,repeat=off"),
    ] {
        let session = only(&format!("[FEN \"{start}\"]\n{moves} 24-24"));
        assert_eq!(session.game().rules().to_string(), rules);
        assert_eq!(session.outcome(), Some(Outcome::Draw));
    }
}

#[test]
fn a_mistake_is_named() {
    for (text, cause) in [
        ("1. A a\n2. G", "line 2, game 1: 'G' is not OGN"),
        ("1. 3 9", "'3' is not OGN"),
        ("1. A a 2. A", "move 3, 'A': hole A is empty"),
        ("1. A { open", "no closing }"),
        ("[Event Final]", "a tag is written"),
        ("[Variant \"Oware Ouril\"]", "'Oware Ouril'"),
        ("[FEN \"4-4-S\"]", "position '4-4-S'"),
        ("[Result \"25-23\"] A 0-1", "make them agree"),
    ] {
        let said = read(text).unwrap_err().to_string();
        assert!(said.contains(cause), "{said}");
    }
}

#[test]
fn a_majority_is_written_as_auale_counts_it() {
    let start = "[FEN \"3-0-0-0-0-1-1-0-0-0-0-4-23-16-S\"]";
    for (result, written) in [("25-16", "1. F+2 25-16\n"), ("", "1. F+2 28-20\n")] {
        let text = ogn::text(&only(&format!("{start} 1. F {result}"))).unwrap();
        assert!(text.ends_with(written), "{text}");
    }
}
