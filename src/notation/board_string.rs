//! A position as 64 cells from a1 and the side to move: `X` black, `O` white, `-` empty.

use super::RecordError;
use crate::rules::{Board, Position, Side, Square};

fn symbol(disc: Option<Side>) -> char {
    match disc {
        Some(Side::Black) => 'X',
        Some(Side::White) => 'O',
        None => '-',
    }
}

/// The 65 characters that links hold.
pub fn compact(position: Position) -> String {
    Square::all().map(|square| position.board.at(square)).chain([Some(position.side)]).map(symbol).collect()
}

/// Reads what [`compact`] writes, in either case.
pub fn parse_compact(text: &str) -> Option<Position> {
    let disc = |byte: u8| {
        [Some(Side::Black), Some(Side::White), None]
            .into_iter()
            .find(|&disc| symbol(disc) == char::from(byte.to_ascii_uppercase()))
    };
    let discs: Vec<Option<Side>> = text.bytes().map(disc).collect::<Option<_>>()?;
    let side = discs.get(64).filter(|_| discs.len() == 65).copied()??;
    Some(Position::new(Board::from_fn(&|square| discs[square.index()]), side))
}

/// The 64 cells, a space and the side to move.
pub fn write(position: Position) -> String {
    let mut text = compact(position);
    text.insert(64, ' ');
    text
}

/// The disc that a symbol of any known program stands for.
fn cell(symbol: u8) -> Option<Option<Side>> {
    match symbol.to_ascii_lowercase() {
        b'x' | b'*' | b'b' => Some(Some(Side::Black)),
        b'o' | b'w' => Some(Some(Side::White)),
        b'-' | b'.' => Some(None),
        _ => None,
    }
}

/// The side that a symbol or a word names.
pub(super) fn side(word: &str) -> Option<Side> {
    match word.to_ascii_lowercase().as_bytes() {
        b"black" => Some(Side::Black),
        b"white" => Some(Side::White),
        [symbol] => cell(*symbol)?,
        _ => None,
    }
}

/// Reads a text that is nothing but a board and the side to move.
pub(super) fn parse(text: &str) -> Result<Position, RecordError> {
    read(text).map_or_else(|| Err(RecordError::BadStart(text.trim().into())), |(position, _)| position)
}

fn is_separator(byte: &u8) -> bool {
    byte.is_ascii_whitespace() || matches!(byte, b',' | b'|' | b'"')
}

/// The words of a line that has only cells, without its row number and whatever follows the side to move.
fn cell_words(line: &str) -> Option<Vec<&[u8]>> {
    let cells = line.as_bytes().split(|byte| matches!(byte, b';' | b'%')).next()?;
    let mut words = Vec::new();
    for word in cells.split(is_separator).filter(|word| !matches!(word, [] | [b'1'..=b'8'])) {
        if word.iter().all(|&symbol| cell(symbol).is_some() || symbol == b'0') {
            words.push(word);
        } else if let Some(named) = side(&String::from_utf8_lossy(word)) {
            words.push(if named == Side::Black { b"X" } else { b"O" });
            break;
        } else if word.eq_ignore_ascii_case(b"to") && !words.is_empty() {
            break;
        } else {
            return None;
        }
    }
    Some(words)
}

/// The board that the text starts with, over any number of lines, and the bytes that it takes.
pub(super) fn read(text: &str) -> Option<(Result<Position, RecordError>, usize)> {
    // A title's underline looks like empty squares.
    let (first, rest) = text.split_once('\n').unwrap_or((text, ""));
    let found = read_lines(Some(text).filter(|_| !first.trim_ascii().is_empty())?)?;
    let is_underline = found.0.is_err()
        && first.trim_ascii().bytes().all(|byte| byte == b'-')
        && matches!(read_lines(rest), Some((Ok(_), _)));
    (!is_underline).then_some(found)
}

fn read_lines(text: &str) -> Option<(Result<Position, RecordError>, usize)> {
    let (mut words, mut symbols, mut length) = (Vec::new(), 0, 0);
    for line in text.split_inclusive('\n').take(80) {
        let letters = line.bytes().filter(|byte| !is_separator(byte)).map(|byte| byte.to_ascii_lowercase());
        let more = if letters.eq(*b"abcdefgh") { Some(Vec::new()) } else { cell_words(line) };
        let Some(more) = more.filter(|_| symbols < 65) else { break };
        let count = more.iter().map(|word| word.len()).sum::<usize>();
        if symbols > 0 && count >= 60 {
            break;
        }
        words.extend(more);
        (symbols, length) = (symbols + count, length + line.len());
    }
    let all = words.concat();
    // Anything shorter, or an unbroken line of dashes or stars, is decoration.
    let is_decoration = all.iter().all(|&symbol| symbol == all[0] && !symbol.is_ascii_alphabetic());
    if symbols < 32 || is_decoration && symbols != 65 {
        return None;
    }
    let has_side_apart = words.last().is_some_and(|last| last.len() == 1) && words.iter().any(|word| word.len() > 1);
    let position = match (symbols, cell(all[symbols - 1]).flatten()) {
        _ if all.contains(&b'0') => Err(RecordError::ZeroCell),
        (65, Some(side)) => Ok(Position::new(Board::from_fn(&|square| cell(all[square.index()]).flatten()), side)),
        (64, _) if !has_side_apart => Err(RecordError::NoSide),
        _ => Err(RecordError::SquareCount(symbols - usize::from(has_side_apart))),
    };
    Some((position, length))
}
