//! The real binary in a pseudo-terminal.
#![cfg(unix)]

mod games;
mod manners;
mod pictures;
mod pty;
