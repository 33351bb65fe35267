//! Reversi Board: play, learn and teach Reversi in a browser tab.
//!
//! `docs/architecture.md` says what each module does and may import.

pub mod notation;
pub mod opponent;
pub mod rules;

mod browser;
mod command;
mod draft;
mod lessons;
mod play;
mod preferences;
mod state;
mod text;
mod ui;

#[cfg(test)]
mod tests;

pub use ui::{mount, show_failure};
