//! A board that knows no screen: each screen computes a scene, and a shell shows it.

mod diagram;
mod grid;
mod reading;
mod scene;

pub use diagram::{ON_SCREEN, diagram};
pub use grid::{BoardEvent, TAB_STOP, grid};
pub use scene::{Scene, token};
