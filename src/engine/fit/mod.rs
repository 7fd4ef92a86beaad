//! Fits a network to its own play: it plays games, learns the scores that the search went on to
//! find, and plays again with what it has learned.

mod learner;
mod self_play;

use std::collections::VecDeque;

use learner::Learner;
use self_play::SelfPlay;

pub use super::network::Model;
use super::network::{Inputs, Network};

/// The positions played between two updates of the playing network.
const ROUND: usize = 20_000;
/// How often a position is learned from, on average.
const REUSE: usize = 6;
const MOST_REMEMBERED: usize = 1_500_000;

pub struct Recipe {
    pub model: Model,
    pub positions: usize,
    /// The search's budget for each move.
    pub nodes: u64,
    /// The first rate of learning, which falls to nearly nothing by the end.
    pub rate: f32,
    /// Weights to start from, or none for random ones.
    pub start: Option<Vec<u8>>,
    pub seed: u64,
}

/// A position as the network sees it, and what it turned out to be worth. Values are in pieces.
#[derive(Default)]
struct Sample {
    /// Each active input, and how many times.
    inputs: Vec<(u16, u16)>,
    head: usize,
    lead: f32,
    /// On the model's [`Scale`].
    target: f32,
}

impl Inputs for Sample {
    fn add_times(&mut self, input: usize, times: u32) {
        if times > 0 {
            self.inputs.push((input as u16, times as u16));
        }
    }
}

/// What the network learns to predict.
#[derive(Clone, Copy)]
enum Scale {
    /// The final margin in seeds.
    Margin,
    /// The result, where there is no margin: a lead of a few stones is nearly a win.
    Result,
}

impl Scale {
    /// The most that [`Scale::Result`] can be.
    const CERTAIN: f32 = 4.0;

    fn of(model: Model) -> Scale {
        match model {
            Model::Fangqi | Model::FangqiLater => Scale::Result,
            _ => Scale::Margin,
        }
    }

    fn apply(self, pieces: f32) -> f32 {
        match self {
            Scale::Margin => pieces,
            Scale::Result => Self::CERTAIN * (pieces / Self::CERTAIN).tanh(),
        }
    }
}

/// Returns the contents of the model's file. After each round, `progress` hears the positions
/// played so far, and the mean error on the newest before they were learned from.
pub fn fit(recipe: &Recipe, mut progress: impl FnMut(usize, f32)) -> Vec<u8> {
    let mut rng = fastrand::Rng::with_seed(recipe.seed);
    let mut learner = Learner::new(Scale::of(recipe.model), recipe.start.as_deref(), &mut rng);
    let mut self_play = SelfPlay::new(recipe.model, recipe.nodes, rng.fork());
    let mut remembered = VecDeque::new();
    let mut played = 0;
    while played < recipe.positions {
        let network = Network::from_bytes(&learner.to_bytes());
        let mut fresh = Vec::new();
        while fresh.len() < ROUND {
            self_play.play_game(&network, &mut fresh);
        }
        played += fresh.len();
        progress(played, learner.mean_error(&fresh));
        remembered.extend(fresh);
        // Early games are poor, so the older half is forgotten.
        let kept = (played / 2 + ROUND).min(MOST_REMEMBERED);
        remembered.drain(..remembered.len().saturating_sub(kept));
        let to_come = 1.0 - (played as f32 / recipe.positions as f32).min(0.98);
        let lessons = (0..REUSE * ROUND).map(|_| &remembered[rng.usize(..remembered.len())]);
        learner.learn(&lessons.collect::<Vec<_>>(), recipe.rate * to_come);
    }
    learner.to_bytes()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn fitting_lowers_the_error_on_new_games() {
        let (model, positions) = (Model::SixPits, 2 * ROUND);
        let recipe = Recipe {
            model,
            positions,
            nodes: 20,
            rate: 0.004,
            start: None,
            seed: 1,
        };
        let mut errors = Vec::new();
        let weights = fit(&recipe, |_, error| errors.push(error));
        assert!(errors[1] < errors[0], "{errors:?}");
        assert_eq!(
            Learner::new(Scale::Margin, Some(&weights), &mut fastrand::Rng::new()).to_bytes(),
            weights
        );
    }
}
