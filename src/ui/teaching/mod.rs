//! Preview, Explain and Present, which the play and Set up screens share.

mod explanation;
mod lines;
mod present;

pub use explanation::explanation_card;
pub use lines::{lines_card, previewed, taught_scene};
pub use present::present_controls;
