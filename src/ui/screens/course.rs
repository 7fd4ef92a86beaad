//! The lessons and puzzles of each game, with those that are done.

use ratatui::layout::Rect;

use super::exercise::{ExerciseBoard, Series};
use super::{Page, Table};
use crate::engine::Strength;
use crate::games::{AnyGame, Kind};
use crate::play::learn::Exercise;
use crate::play::{Player, Setup};
use crate::store::Memory;
use crate::ui::action::{Action, Command, Direction};
use crate::ui::boards;
use crate::ui::canvas::Canvas;
use crate::ui::screen::{Context, Flow, Screen};
use crate::ui::widgets::{Row, Selection, cycled};

const LIST_WIDTH: u16 = 35;

enum Item {
    Exercise(Series, usize, Box<Exercise>),
    FirstGame,
}

pub struct Course {
    kind: Kind,
    items: Vec<Item>,
    memory: Memory,
    selection: Selection,
}

/// Where a course ends.
pub fn first_game(kind: Kind, context: &Context) -> Flow {
    let players = [Player::Human, Player::heuristic(Strength::Level(1))];
    let rules = kind.default_rules();
    Flow::switch(Table::of_setup(Setup { rules, players }, context))
}

impl Course {
    pub fn new(kind: Kind, context: &Context) -> Course {
        let items_of = |series: Series| {
            let exercises = series.exercises(kind).into_iter().enumerate();
            exercises
                .map(move |(index, exercise)| Item::Exercise(series, index, Box::new(exercise)))
        };
        let items = items_of(Series::Lessons)
            .chain([Item::FirstGame])
            .chain(items_of(Series::Puzzles));
        let mut course = Course {
            kind,
            items: items.collect(),
            memory: context.store.memory(),
            selection: Selection::default(),
        };
        let next = course.items.iter().position(|item| !course.is_done(item));
        course.selection.index = next.unwrap_or_default();
        course
    }

    fn is_done(&self, item: &Item) -> bool {
        match item {
            Item::Exercise(Series::Lessons, _, lesson) => {
                self.memory.lessons_done.contains(&lesson.id)
            }
            Item::Exercise(Series::Puzzles, _, puzzle) => {
                self.memory.puzzles_solved.contains(&puzzle.id)
            }
            Item::FirstGame => self
                .memory
                .records
                .keys()
                .any(|(kind, _)| *kind == self.kind),
        }
    }

    fn row(&self, item: &Item) -> Row {
        let label = match item {
            Item::Exercise(Series::Lessons, index, lesson) => {
                format!("{}. {}", index + 1, lesson.title)
            }
            Item::Exercise(Series::Puzzles, _, puzzle) => format!("Puzzle · {}", puzzle.title),
            Item::FirstGame => "A game against level 1".to_owned(),
        };
        Row::noted(label, if self.is_done(item) { "✓" } else { "" })
    }
}

impl Screen for Course {
    fn commands(&self) -> Vec<Command> {
        vec![
            Command::enter("begin", "Begin the lesson or puzzle"),
            Command::arrows(
                "←→ game  ↑↓",
                "move",
                "Choose a game, and a lesson or puzzle",
            ),
            Command::escape("back"),
        ]
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Flow {
        let kind = match self.selection.follow(action, self.items.len()) {
            Some(Action::Go(Direction::Left)) => cycled(&Kind::ALL, &self.kind, -1),
            Some(Action::Go(Direction::Right)) => cycled(&Kind::ALL, &self.kind, 1),
            Some(Action::PickOption(tab)) => Kind::ALL[tab],
            Some(Action::Choose) => {
                return match self.items[self.selection.index] {
                    Item::Exercise(series, index, _) => {
                        Flow::open(ExerciseBoard::new(self.kind, series, index))
                    }
                    Item::FirstGame => first_game(self.kind, context),
                };
            }
            Some(Action::Back) => return Flow::Close,
            _ => return Flow::Stay,
        };
        *self = Course::new(kind, context);
        Flow::Stay
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect, context: &Context) {
        let mut page = Page::new(canvas.titled(area, "Learn"), LIST_WIDTH);
        canvas.tabs(
            &mut page.list,
            &Kind::ALL.map(|kind| kind.title().to_owned()),
            self.kind as usize,
        );
        let rows: Vec<Row> = self.items.iter().map(|item| self.row(item)).collect();
        self.selection.draw(canvas, page.list, &rows);
        let (game, about) = match &self.items[self.selection.index] {
            Item::Exercise(series, _, exercise) => (
                exercise.game(),
                match series {
                    Series::Lessons => "One rule a lesson, on the real board; puzzles follow.",
                    Series::Puzzles => "Find the only move that wins. The engine has proved each.",
                },
            ),
            Item::FirstGame => (
                AnyGame::new(self.kind.default_rules()),
                "The end of the course: a whole game against the gentlest opponent.",
            ),
        };
        boards::draw_picture(
            canvas,
            page.picture,
            &game.scene(),
            context.settings().display,
        );
        let done = self.items.iter().filter(|item| self.is_done(item)).count();
        let text = format!("{about} Done: {done} of {}.", self.items.len());
        canvas.paragraph(&mut page.help, &text, canvas.look.text);
    }

    fn uncover(&mut self, context: &mut Context) {
        self.memory = context.store.memory();
    }
}
