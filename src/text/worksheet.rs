//! The wording of worksheets.

use super::{count, player, squares};
use crate::lessons::question::Question;
use crate::lessons::worksheet::Kind;

pub const TITLE: &str = "Worksheet";
pub const KIND: &str = "Kind";
pub const COUNT: &str = "Number of problems";
pub const BAD_COUNT: &str = "The number of problems has to be from 1 to 48.";
pub const HEADING: &str = "Title";
pub const DEFAULT_HEADING: &str = "Reversi worksheet";
pub const NEW: &str = "New problems";
pub const FROM_GAME: &str = "Use the current position";
pub const FROM_DRAFT: &str = "Use my set-up";
pub const PRINT: &str = "Print";
pub const SHARE: &str = "Share this sheet";
pub const PREVIEW: &str = "Preview";
pub const NAME: &str = "Name:";
pub const KEY: &str = "Answer key";

pub fn kind(kind: Kind) -> String {
    ["Legal squares", "Flips", "Mixed"][kind as usize].into()
}

pub fn task(problem: Question) -> String {
    let mover = player(problem.position.side);
    match problem.subject() {
        Some(square) => format!("{mover} plays {square} (the star). Circle every disc that flips."),
        None => format!("{mover} to move. Put a cross on every legal square, or write “pass”."),
    }
}

pub fn answer(problem: Question) -> String {
    let (mover, solution) = (player(problem.position.side), squares(problem.solution()));
    match problem.subject() {
        Some(square) => format!("{mover} {square} flips {solution}."),
        None if problem.position.must_pass() => format!("{mover} must pass."),
        None => format!("{mover} can play {solution}."),
    }
}

/// A diagram in words.
pub fn diagram(problem: Question) -> String {
    let [black, white] = crate::rules::Side::ALL.map(|side| squares(problem.position.board.discs(side)));
    format!("Black: {black}. White: {white}.")
}

pub fn made(problems: usize) -> String {
    format!("The sheet has {}.", count(problems, "problem"))
}
