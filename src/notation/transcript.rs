//! Plain text: moves, a board string, or a board string and then moves; one game, or one a line.

use super::move_text::{self, MoveText};
use super::{Record, RecordError, board_string, link, record};
use crate::rules::{Game, Ply, Position};

/// Reads the first game, and returns the bytes that it took.
pub(super) fn read(text: &str) -> (Record, usize) {
    let (mut moves, mut index) = (MoveText::default(), 0);
    // Where the game would end, and with how many titles, if the titles since its last move are the next game's.
    let mut end = (0, 0);
    while index < text.len() {
        let rest = &text[index..];
        let whole_line = rest.split_inclusive('\n').next().unwrap_or(rest);
        let (label, line) = move_text::split_label(whole_line).unwrap_or(("", whole_line));
        let board = board_string::read(rest);
        if !moves.record.is_blank() && (board.is_some() || starts_another_game(&moves, line.trim_ascii())) {
            moves.record.titles.truncate(end.1);
            return (moves.finish(), end.0);
        }
        let titles = moves.record.titles.len();
        if let Some((start, length)) = board {
            moves.record.set_start(start);
            index += length;
        } else {
            moves.record.add_titles(label);
            moves.read_line(line);
            index += whole_line.len();
        }
        if !label.is_empty() || moves.record.titles.len() == titles && !line.trim_ascii().is_empty() {
            end = (index, moves.record.titles.len());
        }
    }
    let mut record = moves.finish();
    if record.is_blank() {
        record.fail(RecordError::NoGame);
    }
    (record, text.len())
}

/// Tells a file with one game a line from one game wrapped over many lines.
fn starts_another_game(moves: &MoveText, line: &str) -> bool {
    let found = move_text::scan(line, 0);
    if found.plies.len() < 2 {
        return false;
    }
    // No game plays a square twice.
    let is_repeat = |ply: &&Ply| **ply != Ply::Pass && moves.record.plies.iter().any(|(played, _)| played == *ply);
    if found.plies.iter().filter(is_repeat).count() >= 4 {
        return true;
    }
    let opens_legally =
        found.plies.iter().take(2).try_fold(Position::default(), |position, &ply| position.after(ply)).is_ok();
    // A short numbered line such as "12. f5 d6" belongs to its game, even with a mistake in it.
    let is_numbered_pair =
        found.plies.len() == 2 && line.starts_with(|letter: char| letter.is_ascii_digit()) && !line.starts_with("1.");
    opens_legally && !is_numbered_pair && {
        let mut continued = moves.clone();
        continued.read_line(line);
        continued.record.replay().is_err()
    }
}

/// The game up to the position shown: its start, unless moves imply the opening, and then its moves. As other
/// programs expect, a pass is left out where the next move implies it.
pub fn write(game: &Game) -> String {
    let turns = record::exported(game);
    let written = turns.iter().enumerate().filter(|(index, turn)| turn.ply != Ply::Pass || index + 1 == turns.len());
    let moves: String = written.map(|(_, turn)| link::ply_token(turn.ply)).collect();
    match (game.start() == Position::default(), moves.is_empty()) {
        (_, true) => board_string::write(game.start()),
        (true, _) => moves,
        _ => format!("{}\n{moves}", board_string::write(game.start())),
    }
}
