//! A file or folder for each screen.

mod course;
mod editor;
mod friend;
mod game;
mod help;
mod lesson;
pub mod link;
mod logo;
mod menu;
mod page;
mod puzzles;
mod records;
mod review;
mod saves;
mod settings;
mod setup;
mod start;

pub use game::GameScreen;
pub use help::Help;
pub use menu::Menu;
use page::Page;
pub use start::first;
