//! Typed facts in, sentences out. All of the app's wording is here, but for the static shell in `index.html`.

pub mod answers;
pub mod course;
pub mod help;
pub mod labels;
pub mod learn;
pub mod lines;
pub mod notice;
pub mod play;
pub mod preferences;
pub mod records;
pub mod review;
pub mod setup;
pub mod speech;
pub mod teaching;
pub mod worksheet;

use crate::rules::{Side, Square, SquareSet};

/// The player: "Black".
pub fn player(side: Side) -> &'static str {
    match side {
        Side::Black => "Black",
        Side::White => "White",
    }
}

/// The disc: "black".
pub fn colour(side: Side) -> &'static str {
    match side {
        Side::Black => "black",
        Side::White => "white",
    }
}

pub fn contents(disc: Option<Side>) -> &'static str {
    disc.map_or("empty", colour)
}

/// "1 disc", "2 discs".
pub fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

/// "a", "a and b", "a, b and c".
pub fn list(items: &[String]) -> String {
    match items {
        [] => "none".into(),
        [only] => only.clone(),
        [most @ .., last] => format!("{} and {last}", most.join(", ")),
    }
}

pub fn names(squares: &[Square]) -> Vec<String> {
    squares.iter().map(Square::to_string).collect()
}

pub fn squares(set: SquareSet) -> String {
    list(&names(&set.iter().collect::<Vec<_>>()))
}

/// Joins the parts that are not empty.
pub fn sentences(parts: &[&str]) -> String {
    parts.iter().copied().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(" ")
}

pub fn capitalised(text: &str) -> String {
    let mut text = text.to_string();
    if let Some(first) = text.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    text
}
