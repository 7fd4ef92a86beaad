//! What chooses the moves of a computer player.
