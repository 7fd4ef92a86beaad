//! The rules of Oware on a ring of alternate holes.

use super::Page;
use crate::games::Rules;

pub fn pages(_: &Rules) -> Vec<Page> {
    Vec::new()
}
