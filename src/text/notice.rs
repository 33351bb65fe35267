//! Notices about storage, addresses and links.

use super::{colour, player};
use crate::notation::link::LinkError;
use crate::rules::{IllegalPly, Side};

pub const UNREADABLE_SAVE: &str = "The saved game could not be read. A copy of it stays in this tab's storage.";
pub const UNREADABLE_PREFERENCES: &str = "Your saved preferences could not be read, so the defaults apply.";
pub const UNREADABLE_DRAFT: &str = "The saved set-up could not be read. A copy of it stays in this tab's storage.";
pub const UNREADABLE_PROGRESS: &str = "Your saved progress could not be read. A copy of it stays on this device.";
pub const NOT_SAVING: &str = "This browser's storage is off or full. Play goes on, but a reload loses it.";
pub const NO_SUCH_PAGE: &str = "That link names no page here, so this is the board.";

pub fn bad_link(error: &LinkError) -> String {
    format!("This link cannot be opened. {}", link_fault(error))
}

pub fn link_fault(error: &LinkError) -> String {
    match error {
        LinkError::TooLong => "It is longer than the limit of 4 KB.".into(),
        LinkError::Missing(name) => format!("Its “{name}=” part is missing."),
        LinkError::BadValue("v", version) => {
            format!("It is version {}, and this page reads version 1.", quoted(version))
        }
        LinkError::BadValue("moves", token) => format!("Its moves hold {}, which is not a square.", quoted(token)),
        LinkError::BadValue("start", _) => "Its start needs 64 of X, O or - and then X or O to move.".into(),
        LinkError::BadValue(name, value) => format!("Its “{name}=” part cannot be {}.", quoted(value)),
        LinkError::Illegal(number, side, why) => illegal_move(*number, *side, *why),
    }
}

pub fn illegal_move(number: usize, side: Side, why: IllegalPly) -> String {
    let (mover, opposing) = (player(side), colour(side.other()));
    let cause = match why {
        IllegalPly::GameOver => "the game is already over".into(),
        IllegalPly::Occupied(square) => format!("{mover} cannot play {square}, which is occupied"),
        IllegalPly::BracketsNothing(square) => {
            format!("{mover} cannot play {square}, which brackets no {opposing} disc")
        }
        IllegalPly::MustMove => format!("{mover} has a legal square and may not pass"),
    };
    format!("Move {number}: {cause}.")
}

/// A user's text in quotation marks, cut to a length that fits a message.
pub fn quoted(text: &str) -> String {
    match text.char_indices().nth(48) {
        Some((end, _)) => format!("“{}…”", &text[..end]),
        None => format!("“{text}”"),
    }
}
