//! Settings and saved games on disk.
