//! Each game's rules in plain words, as they apply to the options in use.
