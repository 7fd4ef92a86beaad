//! One game as people play it: the board, who plays, and how it ended.

mod undo;

use std::sync::Arc;

use super::clock::{Clocks, TimeControl};
use super::variation::Variation;
use super::{DeclaredEnding, FirstPosition, GameMetadata, Name, PlayError, Player, Unrated};
use crate::bots::Fault;
use crate::games::{AnyGame, GameError, Outcome, Side};

/// What has happened to a game since it was last asked.
#[derive(Clone, Copy, Debug)]
pub struct Change {
    /// So many of its first moves have stood all the while.
    pub moves_kept: usize,
    /// Whether play has left a game that stays whole, and goes on as another.
    pub began_a_copy: bool,
}

/// The end of a game that is only being looked through.
#[derive(Clone, Debug)]
struct Original {
    ply: usize,
    declared: Option<DeclaredEnding>,
}

#[derive(Clone, Debug)]
pub struct Session {
    /// Shared with the threads that think, so that none needs a copy.
    game: Arc<AnyGame>,
    players: [Player; 2],
    pub metadata: GameMetadata,
    /// Undone moves, the next to redo last.
    undone: Vec<String>,
    original: Option<Original>,
    change: Change,
}

impl Session {
    /// With no `seed`, the computer varies its play from every other game.
    pub fn new(game: AnyGame, players: [Player; 2], seed: Option<u64>) -> Session {
        let mut metadata = GameMetadata::new(seed.unwrap_or_else(random_seed));
        // A game that is over before it is played is nobody's result.
        metadata.counted = game.ending().is_some();
        let cause = match game.ply() {
            0 => seed.map(|_| Unrated::GivenSeed),
            _ => Some(Unrated::GivenMoves),
        };
        let mut session = Self::restore(game, players, metadata);
        session.metadata.unrated = cause.filter(|_| session.rated_pairing().is_some());
        session
    }

    pub fn restore(game: AnyGame, players: [Player; 2], metadata: GameMetadata) -> Session {
        Session {
            change: Change {
                moves_kept: game.ply(),
                began_a_copy: false,
            },
            game: Arc::new(game),
            players,
            metadata,
            undone: Vec::new(),
            original: None,
        }
    }

    /// A new game from the same start, in which the names, the time control and the running
    /// score go on.
    pub fn again(&self, swap_sides: bool) -> Session {
        let mut players = self.players.clone();
        let (mut names, mut whole) = (self.metadata.names.clone(), self.clone());
        while whole.is_looking_back() && whole.redo() {}
        let mut start = FirstPosition::of(&self.game);
        let mut series = whole.score_with_this_game();
        if swap_sides {
            players.swap(0, 1);
            names.swap(0, 1);
            series.swap(0, 1);
            start.swap_sides();
        }
        let start = start.game(self.game.rules());
        let mut next = Session::new(start.unwrap_or_else(|| self.game.until(0)), players, None);
        next.metadata.names = names;
        let own_side = self.metadata.by_message;
        next.metadata.by_message = own_side.map(|it| if swap_sides { it.other() } else { it });
        next.metadata.series = Some(series).filter(|&games| games != [0; 3]);
        next.set_time_control(self.time_control());
        next
    }

    pub fn time_control(&self) -> Option<TimeControl> {
        self.metadata.clocks.map(|clocks| clocks.control)
    }

    /// Gives both sides their whole time.
    pub fn set_time_control(&mut self, control: Option<TimeControl>) {
        self.metadata.clocks = control.map(Clocks::new);
    }

    /// None once the game is over, and while it is only looked through.
    pub fn clocks_in_play(&self) -> Option<Clocks> {
        let is_in_play = self.is_unfinished() && !self.is_looking_back();
        self.metadata.clocks.filter(|_| is_in_play)
    }

    /// A person's own name, or that of a computer in a game of a match.
    pub fn name(&self, side: Side) -> Option<&str> {
        let name = self.metadata.names[side.index()].as_ref();
        name.filter(|_| self.player(side).is_person() || self.metadata.opening().is_some())
            .map(Name::as_str)
    }

    /// The wins of those now first and second, and the draws, up to and with this game. None
    /// before a first rematch.
    pub fn series(&self) -> Option<[u32; 3]> {
        self.metadata.series.map(|_| self.score_with_this_game())
    }

    fn score_with_this_game(&self) -> [u32; 3] {
        let mut score = self.metadata.series.unwrap_or_default();
        if let Some(outcome) = self.outcome() {
            let games = match outcome {
                Outcome::Win(side) => &mut score[side.index()],
                Outcome::Draw => &mut score[2],
            };
            *games = games.saturating_add(1);
        }
        score
    }

    pub fn game(&self) -> &AnyGame {
        &self.game
    }

    /// The game as it stands. The next move copies it, unless this has been dropped by then.
    pub fn shared_game(&self) -> Arc<AnyGame> {
        self.game.clone()
    }

    /// Whether moves have been undone in a game that stays whole: one that is finished or
    /// imported, or that would lose a comment.
    pub fn is_looking_back(&self) -> bool {
        self.original.is_some()
    }

    pub fn take_change(&mut self) -> Change {
        let none = Change {
            moves_kept: self.game.ply(),
            began_a_copy: false,
        };
        std::mem::replace(&mut self.change, none)
    }

    pub fn players(&self) -> &[Player; 2] {
        &self.players
    }

    pub fn player(&self, side: Side) -> &Player {
        &self.players[side.index()]
    }

    /// Refuses a game that one of its players cannot begin as it stands.
    pub fn check_players(&self) -> Result<(), PlayError> {
        let obstacle = Side::BOTH.into_iter().find_map(|side| self.obstacle(side));
        obstacle.map_or(Ok(()), |it| Err(PlayError::CannotStart(it)))
    }

    /// Why the player of `side` could not be started in this game.
    pub fn obstacle(&self, side: Side) -> Option<Fault> {
        let checked = self.player(side).check_start(&self.game, side);
        checked.err().map(Fault::Course)
    }

    /// None once the game is over.
    pub fn player_to_move(&self) -> Option<&Player> {
        let mover = self.player(self.game.turn());
        self.outcome().is_none().then_some(mover)
    }

    /// The side of the human in a game against a computer.
    pub fn lone_human(&self) -> Option<Side> {
        match self.players.each_ref().map(Player::is_human) {
            [true, false] => Some(Side::First),
            [false, true] => Some(Side::Second),
            _ => None,
        }
    }

    /// The side of whoever is at the keyboard, unless that is both or neither.
    pub fn own_side(&self) -> Option<Side> {
        self.metadata.by_message.or(self.lone_human())
    }

    /// A game with a friend has, even before its first move.
    pub fn has_begun(&self) -> bool {
        let has_friend = self.metadata.by_message.is_some() || self.metadata.live_game.is_some();
        self.game.ply() > 0 || has_friend || self.out_of_time().is_some()
    }

    /// The side whose time has run out.
    pub fn out_of_time(&self) -> Option<Side> {
        match self.metadata.declared.as_ref()? {
            DeclaredEnding::OutOfTime(side) => Some(*side),
            DeclaredEnding::DrawOnTime => Some(self.game.turn()),
            _ => None,
        }
    }

    /// Whether the next move is to come by message.
    pub fn awaits_link(&self) -> bool {
        self.outcome().is_none() && self.metadata.by_message == Some(self.game.turn().other())
    }

    /// The side of a friend at another machine.
    pub fn friend(&self) -> Option<Side> {
        let is_remote = |side: &Side| *self.player(*side) == Player::Remote;
        Side::BOTH.into_iter().find(is_remote)
    }

    /// For a game that branches off a live one: the friend's side is played at this keyboard.
    pub fn without_friend(mut self) -> Session {
        if let Some(side) = self.friend() {
            self.players[side.index()] = Player::Human;
        }
        self
    }

    pub fn outcome(&self) -> Option<Outcome> {
        let declared = self.metadata.declared.as_ref().map(DeclaredEnding::outcome);
        declared.or(self.game.ending().map(|ending| ending.outcome))
    }

    /// Whether it has neither a result nor been abandoned.
    pub fn is_unfinished(&self) -> bool {
        self.outcome().is_none() && !self.metadata.abandoned
    }

    /// Whether a friend elsewhere, live or by message, is still playing it.
    pub fn is_against_friend(&self) -> bool {
        let has_friend = self.friend().is_some() || self.metadata.by_message.is_some();
        has_friend && self.is_unfinished() && !self.is_looking_back()
    }

    /// Every way to the engine's view of a game asks this first.
    pub fn check_help(&self) -> Result<(), PlayError> {
        match self.is_against_friend() {
            true => Err(PlayError::NoHelp),
            false => Ok(()),
        }
    }

    /// Whether both sides are played at this keyboard.
    pub fn is_between_people(&self) -> bool {
        self.players.iter().all(Player::is_human) && self.metadata.by_message.is_none()
    }

    pub fn has_human(&self) -> bool {
        self.players.iter().any(Player::is_human)
    }

    /// The same for this move of this game however often it is saved and resumed.
    pub fn move_seed(&self) -> u64 {
        let game_seed = fastrand::Rng::with_seed(self.metadata.seed).u64(..);
        fastrand::Rng::with_seed(game_seed ^ self.game.ply() as u64).u64(..)
    }

    pub fn play(&mut self, text: &str) -> Result<(), GameError> {
        if self.metadata.declared.is_some() {
            return Err(GameError::GameOver);
        }
        let ply = self.game.ply();
        Arc::make_mut(&mut self.game).play(text)?;
        let mover = self.game.turn_at(ply);
        if self
            .undone
            .pop_if(|next| *next == self.game.move_at(ply))
            .is_none()
        {
            self.branch_off(ply);
            // Whoever moves for both sides no longer plays by message.
            self.metadata.by_message.take_if(|own| *own != mover);
        }
        let may_follow = |it: &Variation| (it.within, it.after) == (0, ply);
        if self.original.is_none() && self.metadata.variations.iter().any(may_follow) {
            self.carry_notes_over(self.game.moves());
        }
        if let (Some(clocks), None) = (&mut self.metadata.clocks, &self.original) {
            clocks.add_increment(mover);
        }
        self.original
            .take_if(|end| end.ply == ply + 1 && end.declared.is_none());
        Ok(())
    }

    /// Ends an unfinished game.
    pub fn declare(&mut self, ending: DeclaredEnding) {
        if self.outcome().is_none() {
            self.branch_off(self.game.ply());
            self.metadata.declared = Some(ending);
        }
    }

    pub fn set_player(&mut self, side: Side, player: Player) {
        if *self.player(side) != player {
            match self.game.ply() {
                // The seed may have come from anywhere, as with a link.
                0 if !self.players.iter().any(|it| it.strength().is_some()) => {
                    self.metadata.seed = random_seed();
                }
                _ => self.settle_rating(),
            }
            if self.metadata.opening().is_some() {
                self.metadata.names[side.index()] = None;
            }
            self.players[side.index()] = player;
            (self.metadata.series, self.metadata.by_message) = (None, None);
            self.metadata.live_game = None;
            self.metadata.changed_player |= self.game.ply() > 0;
        }
    }
}

fn random_seed() -> u64 {
    fastrand::u32(..).into()
}
