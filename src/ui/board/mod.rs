//! A board that knows no screen: each screen computes a scene, and a shell shows it.

mod grid;
mod scene;

pub use grid::{BoardEvent, grid};
pub use scene::{Scene, token};
