//! Moves as people write them, line by line, among numbers, separators and titles.

use super::{Record, RecordError};
use crate::rules::{Ply, Position, Square};

const PASSES: [&str; 4] = ["pass", "pa", "ps", "@@@@"];
const SEPARATORS: &[u8] = b" \t,;:.-/\\|()[]<>*\"'`+!?_=#@";

/// A whole token as a ply. SGF writes a pass as nothing at all.
pub fn single_ply(token: &str) -> Option<Ply> {
    let is_pass = matches!(token, "" | "--") || PASSES.iter().any(|pass| token.eq_ignore_ascii_case(pass));
    Square::parse(token).map(Ply::Move).or(is_pass.then_some(Ply::Pass))
}

/// The plies that a line starts with.
#[derive(Default)]
pub struct Scan<'a> {
    pub plies: Vec<Ply>,
    /// The word at which reading stopped.
    pub stopped_at: Option<&'a str>,
    /// Whether that word ends the line, and could be the start of a move that was wrapped.
    pub is_wrapped: bool,
    last_number: usize,
}

fn run_of(bytes: &[u8], belongs: fn(&u8) -> bool) -> usize {
    bytes.iter().take_while(|byte| belongs(byte)).count()
}

/// `last_number` is the last move number before this line.
pub fn scan(line: &str, last_number: usize) -> Scan<'_> {
    let (mut found, mut index) = (Scan { last_number, ..Scan::default() }, 0);
    while index < line.len() {
        let rest = &line[index..];
        let digits = run_of(rest.as_bytes(), u8::is_ascii_digit);
        let dashes = run_of(rest.as_bytes(), |byte| *byte == b'-');
        index += if let Some((ply, length)) = leading_ply(rest) {
            found.plies.push(ply);
            length
        } else if ["black", "white"]
            .iter()
            .any(|colour| rest.get(..5).is_some_and(|word| word.eq_ignore_ascii_case(colour)))
            && run_of(rest.as_bytes(), u8::is_ascii_alphabetic) == 5
        {
            5
        } else if digits > 0 && is_number(&line[..index], &rest[..digits], &rest[digits..], &mut found.last_number) {
            digits
        } else if dashes > 0 {
            found.plies.extend((dashes == 2 && !rest[2..].starts_with('>')).then_some(Ply::Pass));
            dashes
        } else if SEPARATORS.contains(&rest.as_bytes()[0]) || rest.starts_with('$') {
            1
        } else {
            let word = &rest[..run_of(rest.as_bytes(), |byte| !SEPARATORS.contains(byte))];
            found.is_wrapped = word == rest.trim_ascii_end()
                && matches!(word.to_ascii_lowercase().as_bytes(), [b'a'..=b'h' | b'p'] | b"pas");
            // In an unbroken transcript, the rest of the line is not part of the fault.
            let is_unbroken =
                word.len() > 3 && word.as_bytes()[1].is_ascii_digit() && !word.as_bytes()[2].is_ascii_digit();
            found.stopped_at = Some(if is_unbroken { &word[..2] } else { word });
            break;
        };
    }
    found
}

fn leading_ply(text: &str) -> Option<(Ply, usize)> {
    let length = if text.get(..4).is_some_and(|word| single_ply(word).is_some()) { 4 } else { 2 };
    let ply = single_ply(text.get(..length).filter(|&token| token != "--")?)?;
    let after = &text.as_bytes()[length..];
    // "a10" is no square, but in "f5d62.c3" the 2 is a move number.
    let digits = run_of(after, u8::is_ascii_digit);
    let runs_on = digits > 0 && !matches!(after.get(digits), Some(b'.' | b')'));
    let is_a_word = ply == Ply::Pass
        && after.first().is_some_and(|byte| matches!(byte.to_ascii_lowercase(), b'i'..=b'o' | b'q'..=b'z'));
    (!runs_on && !is_a_word).then_some((ply, length))
}

/// Whether digits are a move number, or part of a result or date. Others may be a mistyped move.
fn is_number(before: &str, digits: &str, after: &str, last_number: &mut usize) -> bool {
    let number = digits.parse().unwrap_or(usize::MAX);
    let is_joined = |sign: Option<&u8>, beyond: Option<&u8>| {
        matches!(sign, Some(b'-' | b'/' | b':' | b'.')) && beyond.is_some_and(u8::is_ascii_digit)
    };
    let (left, right) = (before.trim_ascii_end().as_bytes(), after.trim_ascii_start().as_bytes());
    let beyond_left = left.split_last().and_then(|(_, beyond)| beyond.trim_ascii_end().last());
    let ends_in_square = left.len() > 2
        && left.split_last().is_some_and(
            |(_, beyond)| matches!(beyond.trim_ascii_end(), [.., letter, _] if letter.is_ascii_alphabetic()),
        );
    let in_result = is_joined(left.last(), beyond_left) && !ends_in_square
        || is_joined(right.first(), right.get(1..).and_then(|beyond| beyond.trim_ascii_start().first()));
    let is_numbering = after.starts_with(['.', ')', ':']) || number <= 1 || number.wrapping_sub(*last_number) <= 2;
    if is_numbering && !in_result {
        *last_number = number;
    }
    is_numbering || in_result || before.ends_with('$')
}

/// Whether a line that is not all moves is a title, and not moves with a mistake among them.
pub fn is_title(line: &str, is_first: bool) -> bool {
    let found = scan(line, 0);
    let first_square =
        found.plies.iter().find_map(|ply| if let Ply::Move(square) = ply { Some(*square) } else { None });
    let starts_with_move = first_square.is_some_and(|square| !is_first || Position::default().legal().contains(square));
    let (mut has_word, mut squares_in_a_row, mut most_in_a_row) = (false, 0, 0);
    for word in line.as_bytes().split(|byte| SEPARATORS.contains(byte)).filter(|word| !word.is_empty()) {
        let squares = word
            .chunks(2)
            .filter(|pair| matches!(pair, [letter, digit] if Square::from_bytes(*letter, *digit).is_some()))
            .count();
        squares_in_a_row = if squares > 0 { squares_in_a_row + squares } else { 0 };
        most_in_a_row = most_in_a_row.max(squares_in_a_row);
        has_word |= !word.is_ascii()
            || run_of(word, u8::is_ascii_alphabetic) >= 3 && !word.last().is_some_and(u8::is_ascii_digit);
        has_word |= is_first && word.len() >= 4;
    }
    found.stopped_at.is_some() && !found.is_wrapped && has_word && !starts_with_move && most_in_a_row < 2
}

/// Splits "Game 1: f5 d6" into its label and its moves.
pub fn split_label(line: &str) -> Option<(&str, &str)> {
    let index = line.bytes().position(|byte| matches!(byte, b':' | b'\t'))?;
    let (label, moves) = (&line[..index], &line[index + 1..]);
    (is_title(label, true) && !is_title(moves, true) && !scan(moves, 0).plies.is_empty()).then_some((label, moves))
}

/// Gathers one game's lines into its record.
#[derive(Clone, Default)]
pub struct MoveText {
    pub record: Record,
    /// The start of a move that the line before left unfinished.
    wrapped: String,
    last_number: usize,
}

impl MoveText {
    pub fn is_mid_move(&self) -> bool {
        !self.wrapped.is_empty()
    }

    pub fn read_line(&mut self, line: &str) {
        let mut line = line.trim_ascii();
        // "pa" is a whole pass already, so the rest of a wrapped "pass" adds nothing.
        if self.record.plies.last().is_some_and(|(ply, _)| *ply == Ply::Pass) {
            line = if line.eq_ignore_ascii_case("s") {
                ""
            } else {
                line.strip_prefix("ss").or(line.strip_prefix("SS")).unwrap_or(line)
            };
        }
        if line.is_empty() {
            return;
        }
        let joined = std::mem::take(&mut self.wrapped) + line;
        let found = scan(&joined, self.last_number);
        if found.stopped_at.is_some()
            && joined.len() == line.len()
            && is_title(line, self.record.is_blank())
            && !self.may_continue(line)
        {
            return self.record.titles.push(line.into());
        }
        self.last_number = found.last_number;
        found.plies.iter().for_each(|&ply| self.record.push(ply, None));
        match found.stopped_at {
            Some(word) if found.is_wrapped => self.wrapped = word.into(),
            Some(word) => self.record.fail(RecordError::NotASquare(self.record.next_number(), word.into())),
            None => {}
        }
    }

    /// Whether a word of the line would be a legal next move, as in "then c3".
    fn may_continue(&self, line: &str) -> bool {
        let mut squares =
            line.split(|letter: char| !letter.is_ascii_alphanumeric()).filter_map(Square::parse).peekable();
        let position = squares
            .peek()
            .filter(|_| !self.record.is_blank())
            .and_then(|_| self.record.replay().ok())
            .map(|game| game.position());
        position.is_some_and(|position| squares.any(|square| position.legal().contains(square)))
    }

    pub fn finish(mut self) -> Record {
        if self.is_mid_move() {
            self.record.fail(RecordError::Incomplete(self.record.next_number(), self.wrapped));
        }
        self.record
    }
}
