//! Answers to questions about the position, and to typing errors.

use super::notice::quoted;
use super::play::{headline, legal_count, score};
use super::{capitalised, colour, contents, count, lines, player, speech, squares};
use crate::command::{Question, TypingError};
use crate::rules::{Board, Position, Square, Turn};

/// `last` is the turn that led to the position. With `markers` off, the legal squares stay a secret.
pub fn answer(question: Question, position: Position, last: Option<Turn>, markers: bool) -> String {
    let board = position.board;
    match question {
        Question::LegalMoves if position.is_over() => "The game is over.".into(),
        Question::LegalMoves if !markers => "The markers are off, so the legal squares are yours to find.".into(),
        Question::LegalMoves if position.must_pass() => format!("{} has no legal square.", player(position.side)),
        Question::LegalMoves => {
            format!("{}: {}.", legal_count(position), squares(position.legal()))
        }
        Question::LastMove => last.map_or("No move has been played.".into(), |turn| format!("Last: {}", speech::ply(turn, false))),
        Question::Score => format!("{}, {} empty. {}.", score(board), board.empty().len(), headline(position)),
        Question::Row(index) => row(board, index),
        Question::Column(index) => {
            format!("Column {}: {}.", char::from(b'a' + index), discs_along(board, &|square| square.column() == index))
        }
        Question::Discs(side) => {
            let discs = count(board.count(side), &format!("{} disc", colour(side)));
            format!("{}: {}.", capitalised(&discs), squares(board.discs(side)))
        }
        Question::Why(square) => lines::why(position, square),
        Question::Commands => "Type a square such as f5, or pass, undo, redo, new, restore, moves, last, score, row 3, column d, black, white, why f5 or keys.".into(),
    }
}

/// "Row 4: d4 white, e4 black."
pub fn row(board: Board, index: u8) -> String {
    format!("Row {}: {}.", index + 1, discs_along(board, &|square| square.row() == index))
}

fn discs_along(board: Board, is_on_line: &dyn Fn(Square) -> bool) -> String {
    let taken = (!board.empty()).filter(is_on_line);
    let discs: Vec<String> = taken.iter().map(|square| format!("{square} {}", contents(board.at(square)))).collect();
    if discs.is_empty() { "empty".into() } else { discs.join(", ") }
}

pub fn typing_error(typed: &str, error: &TypingError) -> String {
    let typed = quoted(typed.trim());
    match error {
        TypingError::Empty => "Type a square or a command, or help.".into(),
        TypingError::NotASquare => format!("{typed} is not a square. Columns are a to h, and rows 1 to 8."),
        TypingError::Unknown(nearest) => format!("{typed} is not a command. Did you mean “{nearest}”?"),
    }
}
