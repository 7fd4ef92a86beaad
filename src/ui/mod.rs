//! The full-screen arcade.
