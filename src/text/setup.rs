//! The wording of Set up and its gallery.

use super::play::legal_count;
use super::{contents, count, player};
use crate::draft::Edit;
use crate::lessons::gallery::Claim;
use crate::rules::Position;

pub const TITLE: &str = "Set up";
pub const KEYS: &str = "Arrows move, Enter paints, x explains, u undoes.";
pub const BRUSH: &str = "Paint";
pub const TO_MOVE: &str = "To move";
pub const COPY_GAME: &str = "Copy the current game";
pub const PLAY: &str = "Play from here";
pub const TOOLS: &str = "Change the whole board";
pub const UNDONE: &str = "Undone.";
pub const NOTHING_TO_UNDO: &str = "There is nothing to undo.";
pub const NOT_HERE: &str = "That works in a game. Choose Play from here first.";
pub const GALLERY: &str = "Gallery";
pub const MINIMAL: &str = "One move, 1 to 8 directions";
pub const IN_PLAY: &str = "From tournament games";
pub const SPECIAL: &str = "Special cases";
pub const CREDIT: &str = "The tournament positions are from the WTHOR database of the Fédération Française d'Othello.";

/// The label of an edit's button, and what is said once it is done.
pub fn edit(edit: Edit) -> (&'static str, String) {
    let (label, done) = match edit {
        Edit::Paint(square, disc) => return (BRUSH, format!("{square}, {}.", contents(disc))),
        Edit::SideToMove(_) => (TO_MOVE, ""),
        Edit::Load(_) => (COPY_GAME, "Position set."),
        Edit::Clear => ("Clear", "Board cleared."),
        Edit::Opening => ("Opening position", "Opening set."),
        Edit::SwapColours => ("Swap colours", "Colours swapped."),
        Edit::Rotate => ("Rotate", "Rotated clockwise."),
        Edit::Mirror => ("Mirror", "Mirrored left to right."),
    };
    (label, done.into())
}

pub fn status(position: Position) -> String {
    if position.is_blocked() {
        "Nobody can move: two passes would end the game.".into()
    } else if position.must_pass() {
        format!("{} has no legal square and would pass.", player(position.side))
    } else {
        legal_count(position) + "."
    }
}

pub const PAINTING_PAUSED: &str = "Choosing a square now explains it. Close the explanation to paint.";
pub const LEGEND: &str = "A number shows how many directions that square captures in.";

pub fn caption(claim: Claim) -> String {
    match claim {
        Claim::Directions(directions) => return count(directions, "direction"),
        Claim::DirectionsInPlay(directions) => return format!("{} in a real game", count(directions, "direction")),
        Claim::LongLine => "The longest line",
        Claim::NoCascade => "No cascade",
        Claim::Gap => "A gap breaks the line",
        Claim::Edge => "The edge closes nothing",
        Claim::ForcedPass => "A forced pass",
        Claim::EarlyEnd => "An end with empty squares",
    }
    .into()
}
