use proptest::prelude::*;

use super::envelope::{SCHEME, seal, seal_as};
use super::*;
use crate::games::testing::{game, random_game, random_rules, seeded_cases};
use crate::games::{Kind, Outcome, Preset};

fn between_people(game: AnyGame) -> Session {
    Session::new(game, [Player::Human, Player::Human], Some(77))
}

fn kalah(moves: &str) -> Session {
    between_people(game("kalah", "", moves))
}

fn text(session: &Session) -> String {
    Link::of(session).text().unwrap()
}

fn moves_found(text: &str) -> Result<String, Flaw> {
    Ok(find(text).expect("a link")?.game.moves().join(" "))
}

fn wrapped(text: &str, columns: usize, gap: &str) -> String {
    let lines = text.as_bytes().chunks(columns);
    Vec::from_iter(lines.map(String::from_utf8_lossy)).join(gap)
}

fn any_session(seed: u64) -> Session {
    let rng = &mut fastrand::Rng::with_seed(seed);
    let rules = random_rules(rng.choice(Kind::ALL).unwrap(), rng);
    let start = random_game(rules.clone(), rng.choice([0, 0, 9, 150]).unwrap(), rng);
    let mut game = AnyGame::open(rules, Some(&start.position_text())).unwrap();
    for _ in 0..rng.usize(..120) {
        game.play_all(rng.choice(game.legal())).unwrap();
    }
    let mut session = Session::new(game, [Player::Human, Player::Dummy], Some(rng.u64(..)));
    let names = [(); 2].map(|()| rng.choice(["", "Ama", "石头 Zoë"]).unwrap());
    session.details.names = names.map(|name| Name::read(name).unwrap());
    let (side, cause) = (rng.choice(Side::BOTH).unwrap(), String::new());
    let endings = [
        Declared::Resigned(side),
        Declared::OutOfTime(side),
        Declared::Forfeit { side, cause },
        Declared::Agreed(Outcome::Draw),
        Declared::Agreed(Outcome::Win(side)),
    ];
    if let Some(ending) = rng.choice(endings).filter(|_| rng.bool()) {
        session.declare(ending);
    }
    session
}

proptest! {
    #![proptest_config(seeded_cases(200))]

    #[test]
    fn every_game_comes_back(seed: u64) {
        let sent = any_session(seed);
        let link = find(&text(&sent)).unwrap().unwrap();
        let got = link.session();
        prop_assert_eq!(link.relation_to(&sent), Some(Relation::Same));
        prop_assert_eq!(&got.details.names, &sent.details.names);
        prop_assert_eq!(&got.details.declared, &sent.details.declared);
        prop_assert_eq!(got.players(), &[Player::Human, Player::Human]);
        prop_assert_eq!(text(&got), text(&sent));
    }

    #[test]
    fn nonsense_under_a_good_checksum_is_refused_or_is_a_game(seed: u64) {
        let rng = &mut fastrand::Rng::with_seed(seed);
        let mut bytes = contents::write(&Link::of(&any_session(seed))).unwrap();
        for _ in 0..rng.usize(1..4) {
            let at = rng.usize(..bytes.len());
            bytes[at] = rng.u8(..);
        }
        match find(&seal(&bytes).unwrap()).unwrap() {
            Ok(link) => prop_assert!(link.text().is_ok()),
            Err(flaw) => prop_assert_eq!(flaw, Flaw::NoGame),
        }
    }

    #[test]
    fn garbage_is_no_game(pieces in prop::collection::vec(
        prop::sample::select(&["pitstone:", "AQ", "AA", "AB", "_", "=", "\n", " ", "İ", "é", "."]),
        ..40,
    )) {
        prop_assert!(!matches!(find(&pieces.concat()), Some(Ok(_))));
    }
}

#[test]
fn every_preset_is_in_the_table() {
    for preset in Preset::all() {
        assert!(contents::PRESETS.contains(&preset.rules().full_text().as_str()));
    }
}

#[test]
fn sixty_moves_of_kalah_fit_in_a_hundred_characters() {
    let rng = &mut fastrand::Rng::with_seed(1);
    let games = std::iter::repeat_with(|| random_game("kalaha".parse().unwrap(), 60, rng));
    for game in games.filter(|game| game.ply() == 60).take(20) {
        let mut session = between_people(game);
        session.details.names = ["Alexandra Lee", "Christopher Wu"].map(|it| it.parse().ok());
        assert!(text(&session).len() <= 100);
    }
}

#[test]
fn it_is_found_as_mail_and_chats_leave_it() {
    let link = text(&kalah("3 6 2 1"));
    let gaps = ["\n", "\r\n", "\n    ", "\r\n> > ", "=\r\n", "=\n> ", " "];
    let mail = (1..20).flat_map(|columns| gaps.map(|gap| wrapped(&link, columns, gap)));
    let chat = [
        "({})",
        "\"{}\".",
        "Pitstone: go! {} See you",
        "<{}>",
        "«{}»",
    ];
    let chat = chat.map(|words| words.replace("{}", &link));
    for text in mail.chain(chat).chain([link.replacen('p', "P", 1)]) {
        assert_eq!(moves_found(&text).as_deref(), Ok("3 6 2 1"), "{text}");
    }
    assert!(find("pitstone: warning: the disk is full").is_none());
}

#[test]
fn a_reply_outranks_what_it_quotes() {
    let [old, near, new] = ["3", "3 6 2 1 4 3 5", "3 6 2 1 4 3 5 6"].map(|it| text(&kalah(it)));
    for quoted in [&old, &near] {
        for letter in [format!("{new}\n> {quoted}"), format!("> {quoted}\n{new}")] {
            assert_eq!(moves_found(&letter).as_deref(), Ok("3 6 2 1 4 3 5 6"));
        }
    }
    let cut = &new[..new.len() - 2];
    for quoted in [&old, &near] {
        assert_eq!(moves_found(&format!("{cut}\n> {quoted}")), Err(Flaw::Cut));
    }
    assert!(moves_found(&format!("{cut}\n{new}")).is_ok());
}

#[test]
fn every_slip_and_every_cut_is_refused() {
    let link = text(&kalah("3 6 2 1"));
    for at in SCHEME.len()..link.len() {
        assert_eq!(moves_found(&link[..at]), Err(Flaw::Cut));
        for letter in ["", "A", "B", "z", "_", "!"] {
            let slipped = [&link[..at], letter, &link[at + 1..]].concat();
            assert!(
                slipped == link || moves_found(&slipped).is_err(),
                "{slipped}"
            );
        }
    }
}

#[test]
fn limits_and_versions_are_named() {
    assert_eq!(
        moves_found(&seal_as(2, b"?").unwrap()),
        Err(Flaw::Version(2))
    );
    assert_eq!(moves_found("pitstone:Af__AAAA"), Err(Flaw::TooLong));
    let mut long = game(
        "fangqi,rows=3,cols=3,repeat=off,quiet=off",
        "b../.../..w w shift",
        "",
    );
    let shuffle = ["c1-c2", "a3-a2", "c2-c1", "a2-a3"].into_iter().cycle();
    long.play_all(shuffle.take(contents::MOST_MOVES + 1))
        .unwrap();
    let refusal = Link::of(&between_people(long.clone())).text().unwrap_err();
    assert!(refusal.to_string().contains("5000 moves"));
    long.undo();
    assert!(find(&text(&between_people(long))).unwrap().is_ok());
}

#[test]
fn a_result_counts_as_a_move() {
    let mut resigned = kalah("1 1");
    resigned.declare(Declared::Resigned(Side::First));
    let relation = |link: &Session, saved: &Session| Link::of(link).relation_to(saved);
    assert_eq!(relation(&resigned, &kalah("1 1")), Some(Relation::Extends));
    assert_eq!(relation(&kalah("1 1"), &resigned), Some(Relation::Older));
    assert_eq!(
        relation(&kalah("1 1 2"), &resigned),
        Some(Relation::Contradicts)
    );
    assert_eq!(relation(&resigned.again(true), &resigned), None);
}
