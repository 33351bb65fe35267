//! The wording of Open game and Share.

use super::notice::{illegal_move, quoted};
use super::{count, player};
use crate::notation::{DEPTH_LIMIT, Record, RecordError};
use crate::rules::Side;

pub const OPEN: &str = "Open game";
pub const RECORD: &str = "Game record";
pub const FORMATS: &str = "Paste moves, a board string, PGN, GGF, SGF or a link, or choose or drop a file.";
pub const LOAD: &str = "Load";
pub const FILE: &str = "File";
pub const SEARCH: &str = "Search the games";
pub const NO_MATCH: &str = "No game matches.";
pub const MORE: &str = "Show more";
pub const UNREADABLE_FILE: &str = "The browser could not read that file.";
pub const TOO_MANY_GAMES: &str = "Only the first 500,000 games are listed. Split the file to reach the others.";

pub const SHARE: &str = "Share";
pub const LINK: &str = "Link";
pub const TRANSCRIPT: &str = "Transcript";
pub const BOARD_STRING: &str = "Board string";
pub const COPY: &str = "Copy";
pub const COPIED: &str = "Copied.";
pub const COPY_DENIED: &str = "The browser refused to copy. The text is selected, so you can copy it yourself.";
pub const SEND_LINK: &str = "Send the link…";
pub const QR_CODE: &str = "QR code of the link";
pub const ENLARGE_QR_CODE: &str = "Enlarge the QR code";
pub const SHARE_SCOPE: &str = "The link holds the whole game. The others end at the position shown.";
pub const LOCAL_LINK: &str = "This copy runs on your own device, so its link cannot work on another.";
pub const SEND_RECORD: &str = "Send the transcript or a file instead: Open game reads them.";
pub const DOWNLOAD: &str = "Download";

pub fn copy(field: &str) -> String {
    format!("{COPY} {}", field.to_ascii_lowercase())
}

pub fn download(format: &str) -> String {
    format!("{DOWNLOAD} {format}")
}

pub fn error(error: &RecordError) -> String {
    match error {
        RecordError::FileTooLarge => "This is larger than the limit of 32 MB.".into(),
        RecordError::GameTooLong => "One game's text is longer than the limit of 1 MB, so reading stops there.".into(),
        RecordError::TooDeep => format!("Variations nest deeper than the limit of {DEPTH_LIMIT}."),
        RecordError::NotText => format!("This is not a text file. {FORMATS}"),
        RecordError::NoGame => format!("There is no move and no board here. {FORMATS}"),
        RecordError::NotASquare(number, word) => format!("Move {number}: {} is not a square.", quoted(word)),
        RecordError::Incomplete(number, word) => format!("Move {number}: the last move, {}, is incomplete.", quoted(word)),
        RecordError::Illegal(number, side, why) => illegal_move(*number, *side, *why),
        RecordError::OutOfTurn(number, side) => {
            format!("Move {number}: it is given to {}, but it is {}'s turn.", player(*side), player(side.other()))
        }
        RecordError::SquareCount(squares) => format!("The board has {squares} squares, and 64 are needed."),
        RecordError::NoSide => "The board needs 64 squares and then the side to move: X for Black or O for White.".into(),
        RecordError::ZeroCell => {
            "The board has the digit 0, which means black in some programs and white in others. Use X for black and O for white.".into()
        }
        RecordError::BadStart(text) => format!("The start position cannot be read: {}.", quoted(text)),
        RecordError::BoardSize(size) => format!("The board's size is {}. Only 8 by 8 boards can be opened.", quoted(size)),
        RecordError::OtherGame(game) if game == "1" => "This is a Go record, not Reversi.".into(),
        RecordError::OtherGame(game) => format!("This is a record of the game {}, not Reversi.", quoted(game)),
        RecordError::Unclosed(moves, bracket) => format!("After move {moves}: a “{bracket}” is never closed. The record may be cut short."),
    }
}

pub fn titles(lines: &[String]) -> String {
    const NAMED: usize = 5;
    let mut named: Vec<String> = lines.iter().take(NAMED).map(|line| quoted(line)).collect();
    named.extend((lines.len() > NAMED).then(|| count(lines.len() - NAMED, "more line")));
    if lines.is_empty() { String::new() } else { format!("Taken as a title: {}.", super::list(&named)) }
}

/// A game in a list, on two lines: its players and result, then its event.
pub fn describe(index: usize, record: &Record) -> String {
    let name = |side: Side| {
        Some(record.players[side as usize].as_str()).filter(|name| !name.is_empty()).unwrap_or(player(side))
    };
    let result = match record.replay().map(|game| (game.position(), game.cursor())) {
        Ok((end, _)) if end.is_over() => format!("{}-{}", end.board.count(Side::Black), end.board.count(Side::White)),
        Ok((_, plies)) => format!("unfinished, {}", count(plies, "move")),
        Err(_) => "cannot be opened".into(),
    };
    let event = record.titles.last().filter(|_| record.event.is_empty()).unwrap_or(&record.event);
    format!("{}. {} v {}, {result}\n{event}", index + 1, name(Side::Black), name(Side::White))
}

pub fn progress(games: usize, is_reading: bool) -> String {
    if is_reading { "Reading the games…".into() } else { format!("{}. Choose one.", count(games, "game")) }
}
