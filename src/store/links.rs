//! What a link does to the saved games: it continues one, finds one, or adds one.

use std::cmp::Reverse;
use std::path::{Path, PathBuf};

use anyhow::Context;

use super::{Opening, Store, save, saves, text};
use crate::play::Session;
use crate::play::controller::NamedBy;
use crate::play::link::{Identity, Link, Relation};
use crate::play::narrate::counted;

/// What a link has brought.
pub struct Arrival {
    /// What became of it, as a sentence.
    pub words: String,
    /// The moves from this ply on are news.
    pub news_from: usize,
    /// Whether it is at odds with a saved game, and has opened as a copy.
    pub is_copy: bool,
}

impl Store {
    /// A game that is open here must be closed first, or the link goes on in a copy of it.
    pub fn open_link(&self, link: &Link) -> Opening {
        let Some((mut opening, relation)) = self.saved_game_of(link) else {
            return self.new_game_from(
                link,
                "This link is a new game, which is saved here.",
                false,
            );
        };
        let session = &mut opening.session;
        let ply = session.game().ply();
        let copy = |why: &str| {
            let words = format!(
                "This link {why}, so it opens as a copy. Your own is unchanged, in Saved games."
            );
            self.new_game_from(link, &words, true)
        };
        let words = match relation {
            // To open it would be to call the friend, which a link must not bring about.
            _ if opening.connection.is_some() => return copy("is of a live game"),
            Relation::Same => "This link has nothing new. If it is yours, send it on.".to_owned(),
            Relation::Older => "This link is older than your game, which is unchanged.".to_owned(),
            Relation::Contradicts => {
                let number = link.moves_shared_with(session.game()) + 1;
                return copy(&format!("contradicts your game at move {number}"));
            }
            Relation::Extends if !is_between_people(session) => {
                return copy("goes on from a game that is not played by message");
            }
            Relation::Extends if link.extend(session).is_err() => return copy("does not fit"),
            Relation::Extends => {
                let news = match link.ply() - ply {
                    0 => "its result".to_owned(),
                    moves => counted(moves as u64, "new move"),
                };
                format!("The link continues this game with {news}.")
            }
        };
        opening.arrival = Some(Arrival {
            words,
            news_from: ply,
            is_copy: false,
        });
        opening
    }

    /// Takes a link in with nobody at the board, and gives the name of its game.
    pub(super) fn import_link(&self, link: &Link) -> anyhow::Result<(String, Option<Arrival>)> {
        let mut opening = self.open_link(link);
        opening.autosave.save(&mut opening.session);
        let name = opening
            .autosave
            .resume_command()
            .and(opening.autosave.name());
        let failure = || format!("cannot save in {}", self.games_folder().display());
        Ok((name.with_context(failure)?, opening.arrival))
    }

    fn new_game_from(&self, link: &Link, words: &str, is_copy: bool) -> Opening {
        let mut opening = self.new_game(link.session(), NamedBy::File);
        opening.arrival = Some(Arrival {
            words: words.to_owned(),
            news_from: link.ply().saturating_sub(1),
            is_copy,
        });
        opening
    }

    /// The closest of the saves that the link's game has.
    fn saved_game_of(&self, link: &Link) -> Option<(Opening, Relation)> {
        self.flush();
        let rank = |path: PathBuf| {
            let (saved, _) = saves::load(&path).ok()?;
            let (relation, ply) = (link.relation_to(&saved)?, saved.game().ply());
            Some((relation, !is_between_people(&saved), Reverse(ply), path))
        };
        let files = self.game_files().into_iter();
        let likely = files.filter(|path| identity_of(path).is_none_or(|it| it == link.identity));
        let (.., path) = likely.filter_map(rank).min()?;
        let opening = self.resume_file(path).ok()?;
        // It may have changed before it was locked.
        let relation = link.relation_to(&opening.session)?;
        Some((opening, relation))
    }
}

fn is_between_people(session: &Session) -> bool {
    session.players().iter().all(|player| player.is_human())
}

/// Without replaying the game. None for a file that is not laid out as we write it.
fn identity_of(path: &Path) -> Option<Identity> {
    let text = String::from_utf8(text::read_plain_file(path).ok()?).ok()?;
    let (seed, begun) = (save::peek(&text, "seed")?, save::peek(&text, "begun")?);
    Some(Identity::new(seed.parse().ok()?, begun.parse().ok()?))
}
