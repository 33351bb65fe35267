//! The syntax that GGF and SGF share, `(;NAME[value]…)`, and the properties that they share.

use super::{DEPTH_LIMIT, Record, RecordError, move_text};
use crate::rules::Side;

/// The first property's name, if the text starts with a game or a variation.
fn first_name(text: &str) -> Option<&str> {
    let node = text.strip_prefix('(')?.trim_ascii_start().strip_prefix(';')?.trim_ascii_start();
    let (name, rest) = node.split_at(node.bytes().take_while(u8::is_ascii_alphabetic).count());
    (!name.is_empty() && rest.trim_ascii_start().starts_with('[')).then_some(name)
}

pub fn find_game(text: &str) -> Option<usize> {
    text.bytes().enumerate().position(|(index, byte)| byte == b'(' && first_name(&text[index..]).is_some())
}

/// Whether a new game starts here, whatever the one before left open.
fn starts_game(text: &str) -> bool {
    first_name(text).is_some_and(|name| name.eq_ignore_ascii_case("GM") || name.eq_ignore_ascii_case("FF"))
}

/// Reads the main line of the first game, and returns the bytes that it took.
pub fn read(text: &str, record: &mut Record, read_property: &dyn Fn(&mut Record, &str, &str)) -> usize {
    let Some(start) = find_game(text) else {
        record.fail(RecordError::NoGame);
        return text.len();
    };
    record.add_titles(&text[..start]);
    let (mut index, mut depth, mut on_main_line) = (start + 1, 1, true);
    let (mut name, mut has_value) = (String::new(), false);
    while let Some(&byte) = text.as_bytes().get(index).filter(|_| depth > 0) {
        if !name.is_empty() && !has_value && matches!(byte, b';' | b'(' | b')') {
            record.fail(RecordError::NotASquare(record.next_number(), std::mem::take(&mut name)));
        }
        match byte {
            b'(' if starts_game(&text[index..]) => break,
            b'(' if depth == DEPTH_LIMIT => record.fail(RecordError::TooDeep),
            b'(' => depth += 1,
            // The main line is the first variation at every fork, so it ends with the first bracket that closes.
            b')' => (depth, on_main_line) = (depth - 1, false),
            b'[' => {
                let (value, length) = read_value(&text[index + 1..]);
                index += length;
                match value {
                    None => record.fail(RecordError::Unclosed(record.plies.len(), '[')),
                    Some(value) if on_main_line => {
                        read_shared_property(record, &name, value.trim());
                        read_property(record, &name, value.trim());
                    }
                    Some(_) => {}
                }
                has_value = true;
            }
            _ if byte.is_ascii_alphanumeric() => {
                if std::mem::take(&mut has_value) {
                    name.clear();
                }
                name.push(char::from(byte.to_ascii_uppercase()));
            }
            _ => {}
        }
        index += 1;
    }
    if depth > 0 {
        record.fail(RecordError::Unclosed(record.plies.len(), '('));
    }
    if find_game(&text[index..]).is_some() {
        return index;
    }
    record.add_titles(&text[index..]);
    text.len()
}

/// The value up to its closing bracket, unless that is missing, and the bytes taken.
fn read_value(text: &str) -> (Option<String>, usize) {
    let (mut value, mut is_escaped) = (String::new(), false);
    for (index, letter) in text.char_indices() {
        match letter {
            ']' if !is_escaped => return (Some(value), index + 1),
            '(' if starts_game(&text[index..]) => return (None, index),
            '\\' if !is_escaped => {}
            '\n' => {}
            _ => value.push(letter),
        }
        is_escaped = letter == '\\' && !is_escaped;
    }
    (None, text.len())
}

fn read_shared_property(record: &mut Record, name: &str, value: &str) {
    match name {
        "GM" if !matches!(value.to_ascii_lowercase().as_str(), "2" | "othello" | "reversi") => {
            record.fail(RecordError::OtherGame(value.into()));
        }
        "PB" => record.players[0] = value.into(),
        "PW" => record.players[1] = value.into(),
        "EV" | "PC" | "DT" => record.add_to_event(value),
        "B" | "W" => {
            // GGF puts an evaluation and a time after the square.
            let token = value.split('/').next().unwrap_or_default().trim();
            match move_text::single_ply(token) {
                Some(ply) => record.push(ply, Some(if name == "B" { Side::Black } else { Side::White })),
                None => record.fail(RecordError::NotASquare(record.next_number(), token.into())),
            }
        }
        _ => {}
    }
}
