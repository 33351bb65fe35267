//! The names of controls and regions. Those in `docs/page-contract.md` may never change.

pub const APP: &str = "Reversi Board";
pub const BOARD: &str = "Reversi board";
pub const BOARD_HEADING: &str = "Board";
pub const POSITION: &str = "Position as text";
pub const SKIP_TO_BOARD: &str = "Skip to the board";
pub const SKIP_TO_CONTENT: &str = "Skip to the content";
pub const SQUARES: &str = "Squares";
pub const CLOSE: &str = "Close";

pub const PLAY: &str = "Play";
pub const SCORE: &str = "Score";
pub const EMPTY: &str = "empty";
pub const ACTIONS: &str = "Actions";
pub const PASS: &str = "Pass";
pub const UNDO: &str = "Undo";
pub const REDO: &str = "Redo";
pub const NEW_GAME: &str = "New game";
pub const RESTORE: &str = "Restore previous game";
pub const OPPONENT: &str = "Opponent";
pub const MOVES: &str = "Moves";
pub const NO_MOVES: &str = "No moves yet.";
pub const COMMAND_HEADING: &str = "Play by typing";
pub const COMMAND: &str = "Command";
pub const COMMAND_EXAMPLES: &str = "f5, undo, help";
pub const SEND: &str = "Send";
pub const PLAY_KEYS: &str = "Arrows move, Enter plays, question mark lists the keys.";

pub const HELP: &str = "Help";
pub const PREFERENCES: &str = "Preferences";

pub fn page_title(subject: &str) -> String {
    format!("{subject} · {APP}")
}

pub fn tap_again(square: crate::rules::Square) -> String {
    format!("Tap {square} again to play it.")
}
