//! The Generic Game Format of GGS and NBoard.

use super::{Record, RecordError, board_string, link, record};
use crate::rules::{Game, Side};

pub(super) fn read_property(record: &mut Record, name: &str, value: &str) {
    if name == "BO" {
        let (size, cells) = value.split_at(value.bytes().take_while(u8::is_ascii_digit).count());
        let start = if size == "8" { board_string::parse(cells) } else { Err(RecordError::BoardSize(size.into())) };
        record.set_start(start);
    }
}

/// The game up to the position shown.
pub fn write(game: &Game) -> String {
    let board = board_string::write(game.start()).replace("X", "*");
    let mut text = format!("(;GM[Othello]PB[Black]PW[White]TY[8]BO[8 {board}]");
    for turn in record::exported(game) {
        let side = if turn.before.side == Side::Black { "B" } else { "W" };
        text += &format!("{side}[{}]", link::ply_token(turn.ply).to_ascii_uppercase());
    }
    text + ";)\n"
}
