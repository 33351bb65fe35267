//! A board that knows no screen: each screen computes a scene, and a shell shows it.

mod diagram;
mod grid;
mod overlay;
mod reading;
mod scene;
mod square;

pub use diagram::{ON_PAPER, ON_SCREEN, diagram};
pub use grid::{BoardEvent, TAB_STOP, grid, square_at};
pub use scene::{Scene, token};
