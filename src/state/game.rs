use crate::rules::{Board, Game, Position, Side, SquareSet};
use leptos::prelude::*;

/// The four signals of a game, read-only outside this file, and the memos that derive from them.
#[derive(Clone, Copy)]
pub struct GameSignals {
    board: RwSignal<Board>,
    side: RwSignal<Side>,
    passes: RwSignal<u8>,
    log: RwSignal<Game>,
    position: Memo<Position>,
    legal: Memo<SquareSet>,
}

impl GameSignals {
    pub fn new() -> GameSignals {
        let opening = Position::default();
        let (board, side, passes) = (RwSignal::new(opening.board), RwSignal::new(opening.side), RwSignal::new(0));
        let position = Memo::new(move |_| Position { board: board.get(), side: side.get(), passes: passes.get() });
        let legal = Memo::new(move |_| position.get().legal());
        GameSignals { board, side, passes, log: RwSignal::new(Game::default()), position, legal }
    }

    /// The one writer: it sets the log, and the other three from the log's cursor.
    pub(super) fn set(&self, game: Game) {
        let position = game.position();
        self.log.set(game);
        self.board.set(position.board);
        self.side.set(position.side);
        self.passes.set(position.passes);
    }

    pub fn log(&self) -> Game {
        self.log.get()
    }

    /// The board, the side to move and the pass counter.
    pub fn position(&self) -> Position {
        self.position.get()
    }

    pub fn legal(&self) -> SquareSet {
        self.legal.get()
    }
}
