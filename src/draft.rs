//! A position being set up, and its edits.

use crate::rules::{Board, Position, Side, Square, SquareSet};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Edit {
    Paint(Square, Option<Side>),
    SideToMove(Side),
    Clear,
    Opening,
    SwapColours,
    Rotate,
    Mirror,
    Load(Position),
}

impl Edit {
    pub fn apply(self, Position { board, side, .. }: Position) -> Position {
        let moved = |source: fn(u8, u8) -> Option<Square>| {
            Board::from_fn(&|square| board.at(source(square.column(), square.row())?))
        };
        match self {
            Edit::Paint(square, disc) => Position::new(board.with(SquareSet::of(square), disc), side),
            Edit::SideToMove(side) => Position::new(board, side),
            Edit::Clear => Position::new(Board::default(), side),
            Edit::Opening => Position::default(),
            // The turn swaps too, so that the same squares stay legal.
            Edit::SwapColours => {
                Position::new(Board::from_fn(&|square| board.at(square).map(Side::other)), side.other())
            }
            Edit::Rotate => Position::new(moved(|column, row| Square::new(row, 7 - column)), side),
            Edit::Mirror => Position::new(moved(|column, row| Square::new(7 - column, row)), side),
            Edit::Load(loaded) => Position::new(loaded.board, loaded.side),
        }
    }
}
