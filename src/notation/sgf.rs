//! The properties that only SGF has.

use super::{Record, RecordError, board_string};
use crate::rules::{Board, Position, Side, Square, SquareSet};

pub fn read_property(record: &mut Record, name: &str, value: &str) {
    let bad_start = || RecordError::BadStart(format!("{name}[{value}]"));
    let start = record.start.unwrap_or_default();
    let disc = match name {
        "SZ" if value != "8" => return record.fail(RecordError::BoardSize(value.into())),
        // Later on, the moves themselves say whose turn it is.
        "PL" if record.plies.is_empty() => {
            let side = board_string::side(value).ok_or_else(bad_start);
            return record.set_start(side.map(|side| Position { side, ..start }));
        }
        "AB" => Some(Side::Black),
        "AW" => Some(Side::White),
        "AE" => None,
        _ => return,
    };
    // Discs are added to an empty board. Only a record that adds none starts from the opening.
    let board = if std::mem::replace(&mut record.has_added_discs, true) { start.board } else { Board::default() };
    let square = Square::parse(value).filter(|_| record.plies.is_empty()).ok_or_else(bad_start);
    record.set_start(square.map(|square| Position { board: board.with(SquareSet::of(square), disc), ..start }));
}
