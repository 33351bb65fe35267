//! The dialogs that bring games in and hand them out.

pub mod open;
pub mod share;
