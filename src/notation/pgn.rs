//! Portable Game Notation, as Reversi programs use it.

use super::move_text::MoveText;
use super::{DEPTH_LIMIT, Record, RecordError, board_string, record};
use crate::rules::{Board, Game, Ply, Position, Side, Square};

/// The name, the value and the length of the tag that the text starts with.
fn tag(text: &str) -> Option<(&str, &str, usize)> {
    let inside = text.strip_prefix('[')?.trim_ascii_start();
    let (name, rest) =
        inside.split_at(inside.bytes().take_while(|byte| byte.is_ascii_alphanumeric() || *byte == b'_').count());
    let rest = rest.trim_ascii_start().strip_prefix('"').filter(|_| !name.is_empty())?;
    // The standard allows 255 bytes. Looking no further keeps a file of unclosed tags linear.
    let is_end = |&index: &usize| rest.as_bytes()[index] == b']' && rest[..index].trim_ascii_end().ends_with('"');
    let end = (0..rest.len().min(1024)).find(is_end)?;
    Some((name, rest[..end].trim_ascii_end().strip_suffix('"')?, text.len() - rest.len() + end + 1))
}

/// Where PGN starts: at a tag, or at numbered moves that have comments or variations.
pub(super) fn find_start(text: &str) -> Option<usize> {
    let has_remarks = || text.starts_with("1.") && text.bytes().any(|byte| matches!(byte, b'{' | b'('));
    let first_tag = text.bytes().enumerate().position(|(index, byte)| byte == b'[' && tag(&text[index..]).is_some());
    first_tag.or_else(|| has_remarks().then_some(0))
}

/// Reads the first game, and returns the bytes that it took.
pub(super) fn read(text: &str) -> (Record, usize) {
    let mut moves = MoveText::default();
    let mut index = find_start(text).unwrap_or(0);
    // Whatever stands before the first tag is a title, unless it is a game without tags.
    let before = &text[..index];
    before.lines().for_each(|line| moves.read_line(line));
    if !moves.record.is_blank() {
        return (moves.finish(), index);
    }
    while let Some((name, value, length)) = tag(&text[index..]) {
        read_tag(&mut moves.record, name, &value.replace("\\\"", "\""));
        index = text.len() - text[index + length..].trim_ascii_start().len();
    }
    let (main_line, length, fault) = without_remarks(&text[index..]);
    main_line.lines().for_each(|line| moves.read_line(line));
    let mut record = moves.finish();
    match fault {
        Some(Fault::TooDeep) => record.fail(RecordError::TooDeep),
        Some(Fault::Unclosed(bracket)) => record.fail(RecordError::Unclosed(record.plies.len(), bracket)),
        None => {}
    }
    (record, index + length)
}

enum Fault {
    TooDeep,
    Unclosed(char),
}

/// The moves before the next game's tags, without comments and variations; and the bytes taken.
fn without_remarks(text: &str) -> (String, usize, Option<Fault>) {
    let (mut main_line, mut length, mut depth, mut is_too_deep) = (String::new(), text.len(), 0, false);
    let (mut comment_end, mut previous) = (None, '\n');
    for (index, letter) in text.char_indices() {
        // A tag at the start of a line ends even an unclosed comment, so that one bad game spoils no other.
        if letter == '[' && (previous == '\n' || comment_end.is_none()) && tag(&text[index..]).is_some() {
            length = index;
            break;
        }
        let is_kept = comment_end.is_none() && depth == 0;
        match letter {
            _ if comment_end.is_some() => comment_end = comment_end.filter(|&end| end != letter),
            '{' => comment_end = Some('}'),
            ';' => comment_end = Some('\n'),
            '%' if previous == '\n' => comment_end = Some('\n'),
            '(' => depth += 1,
            ')' if depth > 0 => depth -= 1,
            _ => {}
        }
        if comment_end.is_none() && depth == 0 {
            main_line.push(if is_kept || letter == '\n' { letter } else { ' ' });
        }
        is_too_deep |= depth > DEPTH_LIMIT;
        previous = letter;
    }
    let unclosed = if comment_end == Some('}') { Some('{') } else { (depth > 0).then_some('(') };
    (main_line, length, if is_too_deep { Some(Fault::TooDeep) } else { unclosed.map(Fault::Unclosed) })
}

fn read_tag(record: &mut Record, name: &str, value: &str) {
    match name.to_ascii_lowercase().as_str() {
        "black" => record.players[0] = value.into(),
        "white" => record.players[1] = value.into(),
        "event" | "date" => record.add_to_event(value),
        "fen" => record.set_start(read_fen(value).ok_or_else(|| RecordError::BadStart(value.into()))),
        _ => {}
    }
}

/// Edax's form: row 8 first, `p` black, `P` white, a digit for empty squares, then `b` or `w`.
fn read_fen(fen: &str) -> Option<Position> {
    let mut parts = fen.split_ascii_whitespace();
    let mut cells = Vec::new();
    for row in parts.next()?.split('/') {
        let before = cells.len();
        for symbol in row.bytes() {
            match symbol {
                b'p' => cells.push(Some(Side::Black)),
                b'P' => cells.push(Some(Side::White)),
                b'1'..=b'8' => cells.resize(cells.len() + usize::from(symbol - b'0'), None),
                _ => return None,
            }
        }
        (cells.len() == before + 8).then_some(())?;
    }
    let side = board_string::side(parts.next()?).filter(|_| cells.len() == 64)?;
    Some(Position::new(Board::from_fn(&|square| cells[square.index() ^ 56]), side))
}

fn write_fen(position: Position) -> String {
    let mut fen = Vec::new();
    for row in (0..8).rev() {
        for square in Square::all().filter(|square| square.row() == row) {
            match (position.board.at(square), fen.last_mut()) {
                (None, Some(run @ b'1'..=b'7')) => *run += 1,
                (None, _) => fen.push(b'1'),
                (Some(side), _) => fen.push(if side == Side::Black { b'p' } else { b'P' }),
            }
        }
        fen.push(if row == 0 { b' ' } else { b'/' });
    }
    format!("{}{} - - 0 1", String::from_utf8_lossy(&fen), if position.side == Side::Black { "b" } else { "w" })
}

/// The game up to the position shown.
pub fn write(game: &Game) -> String {
    let end = game.position();
    let score = format!("{}-{}", end.board.count(Side::Black), end.board.count(Side::White));
    let result = if end.is_blocked() { &score } else { "*" };
    let mut text = format!("[Event \"?\"]\n[Black \"Black\"]\n[White \"White\"]\n[Result \"{result}\"]\n");
    if game.start() != Position::default() {
        text += &format!("[FEN \"{}\"]\n", write_fen(game.start()));
    }
    for (index, turn) in record::exported(game).iter().enumerate() {
        if index % 2 == 0 {
            text += &format!("\n{}.", index / 2 + 1);
        }
        text += &if let Ply::Move(square) = turn.ply { format!(" {square}") } else { " --".into() };
    }
    format!("{text}\n{result}\n")
}
