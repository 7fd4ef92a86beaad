//! Search, evaluation and the solvers.

mod config;
mod report;
pub mod solve;

pub use config::{Config, Eval, Limits, Strength};
pub use report::{Report, Verdict};
