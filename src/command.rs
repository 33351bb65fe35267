//! Turns a key into a command.

use crate::rules::{Direction, Square};

/// Something asked of the screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    Play(Square),
    Pass,
    Undo,
    Redo,
    NewGame,
    Restore,
}

/// What a key does on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum KeyAction {
    Focus(Square),
    Run(Command),
}

/// A key press, with `key` as the browser names it.
#[derive(Clone, Copy, Default)]
pub struct KeyPress<'a> {
    pub key: &'a str,
    pub control: bool,
    pub alt_or_meta: bool,
}

/// `None` leaves the key to the browser. That includes Enter and Space, which click the focused square.
pub fn from_key(press: KeyPress, focused: Square) -> Option<KeyAction> {
    let focus = |column, row| Square::new(column, row).map(KeyAction::Focus);
    let step = |direction| Some(KeyAction::Focus(focused.step(direction).unwrap_or(focused)));
    let run = |command| Some(KeyAction::Run(command));
    match press.key {
        _ if press.alt_or_meta => None,
        "Home" if press.control => focus(0, 0),
        "End" if press.control => focus(7, 7),
        _ if press.control => None,
        "ArrowUp" => step(Direction::Up),
        "ArrowDown" => step(Direction::Down),
        "ArrowLeft" => step(Direction::Left),
        "ArrowRight" => step(Direction::Right),
        "Home" => focus(0, focused.row()),
        "End" => focus(7, focused.row()),
        "PageUp" => focus(focused.column(), 0),
        "PageDown" => focus(focused.column(), 7),
        _ => match character(press)? {
            b'p' => run(Command::Pass),
            b'u' => run(Command::Undo),
            b'r' => run(Command::Redo),
            _ => None,
        },
    }
}

fn character(press: KeyPress) -> Option<u8> {
    match press.key.as_bytes() {
        [byte] => Some(byte.to_ascii_lowercase()),
        _ => None,
    }
}
