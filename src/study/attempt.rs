//! A lesson while it is played.

use std::collections::VecDeque;

use super::exercises::{self, Exercise, Task};
use crate::games::Kind;
use crate::play::{Player, Session};

pub struct Attempt {
    pub exercise: Exercise,
    index: usize,
    count: usize,
    session: Session,
    /// How many tasks have been passed.
    passed: usize,
    /// The opponent's moves that are still to be made.
    replies: VecDeque<String>,
}

impl Attempt {
    pub fn new(kind: Kind, index: usize) -> Attempt {
        let mut exercises = exercises::lessons(kind);
        let (count, exercise) = (exercises.len(), exercises.swap_remove(index));
        Attempt {
            session: Session::new(exercise.game(), [Player::Human, Player::Dummy], None),
            exercise,
            index,
            count,
            passed: 0,
            replies: VecDeque::new(),
        }
    }

    pub fn again(&self) -> Attempt {
        Attempt::new(self.exercise.rules.kind(), self.index)
    }

    /// None after the last of its course.
    pub fn following(&self) -> Option<Attempt> {
        let (kind, next) = (self.exercise.rules.kind(), self.index + 1);
        (next < self.count).then(|| Attempt::new(kind, next))
    }

    pub fn session(&self) -> &Session {
        &self.session
    }

    /// `Lesson 2 of 8`.
    pub fn place(&self) -> String {
        format!("Lesson {} of {}", self.index + 1, self.count)
    }

    /// What follows this one, in a few words.
    pub fn next_step(&self) -> &'static str {
        match self.index + 1 < self.count {
            true => "next lesson",
            false => "play level 1",
        }
    }

    /// None while the opponent replies, and after the last.
    pub fn task(&self) -> Option<&Task> {
        let task = self.exercise.tasks.get(self.passed);
        task.filter(|_| self.replies.is_empty())
    }

    /// What the last task that was passed has to say of itself.
    pub fn moral(&self) -> Option<&str> {
        Some(&self.exercise.tasks[self.passed.checked_sub(1)?].then)
    }

    pub fn is_solved(&self) -> bool {
        self.passed == self.exercise.tasks.len()
    }

    pub fn has_replies(&self) -> bool {
        !self.replies.is_empty()
    }

    /// A move that passes the task.
    pub fn answer(&self) -> Option<String> {
        let accepted = self.task()?.accept.first().cloned();
        accepted.or_else(|| self.session.game().legal().into_iter().next())
    }

    /// Plays the learner's legal move if it passes, and else says what is wrong with it.
    pub fn try_move(&mut self, canonical: &str) -> Result<(), String> {
        let task = self.task().ok_or("It is not your turn.")?;
        if !task.accept.is_empty() && !task.accept.iter().any(|text| text == canonical) {
            return Err(task.retry.clone());
        }
        self.replies = task.replies.clone().into();
        self.passed += 1;
        self.play(canonical);
        Ok(())
    }

    /// Makes the opponent's next move. False if there is none.
    pub fn reply(&mut self) -> bool {
        self.replies
            .pop_front()
            .map(|text| self.play(&text))
            .is_some()
    }

    fn play(&mut self, text: &str) {
        let played = self.session.play(text);
        played.expect("every exercise is played through by a test");
    }
}
