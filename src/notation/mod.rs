//! Games as text.

pub mod board_string;
pub mod link;
