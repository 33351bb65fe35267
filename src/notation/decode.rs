//! Bytes to plain text, whichever editor saved them.

use super::RecordError;

/// Windows-1252 from 0x80 to 0x9f. Its other bytes are their own code points.
const WINDOWS_1252: &str = "€?‚ƒ„…†‡ˆ‰Š‹Œ?Ž??‘’“”•–—˜™š›œ?žŸ";

pub fn decode(bytes: Vec<u8>) -> Result<String, RecordError> {
    let text = match bytes[..] {
        [0xff, 0xfe, ..] | [1..=0xff, 0, ..] => utf16(&bytes, u16::from_le_bytes),
        [0xfe, 0xff, ..] | [0, 1..=0xff, ..] => utf16(&bytes, u16::from_be_bytes),
        _ => String::from_utf8(bytes).unwrap_or_else(|error| mixed(error.as_bytes())),
    };
    if text.trim_end_matches('\0').bytes().take(4096).any(|byte| byte == 0) {
        Err(RecordError::NotText)
    } else {
        Ok(text)
    }
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> String {
    let units = bytes.chunks_exact(2).map(|pair| unit([pair[0], pair[1]]));
    char::decode_utf16(units).map(|letter| letter.unwrap_or(char::REPLACEMENT_CHARACTER)).collect()
}

/// UTF-8 where it is valid and Windows-1252 where not, since files get joined together.
fn mixed(bytes: &[u8]) -> String {
    let mut text = String::new();
    for chunk in bytes.utf8_chunks() {
        text += chunk.valid();
        for &byte in chunk.invalid() {
            text.push(WINDOWS_1252.chars().nth(usize::from(byte).wrapping_sub(0x80)).unwrap_or(char::from(byte)));
        }
    }
    text
}

/// Gives full-width characters, typographic marks and line ends their ASCII forms, and drops what is invisible.
pub fn normalise(text: &str) -> String {
    let mut plain = String::with_capacity(text.len());
    let mut rest = text;
    while let Some(index) = rest.bytes().position(|byte| !matches!(byte, b' '..=b'~' | b'\n' | b'\t')) {
        plain += &rest[..index];
        let mut letters = rest[index..].chars();
        let letter = letters.next().unwrap_or_default();
        rest = letters.as_str();
        plain.extend(match letter {
            '\r' if rest.starts_with('\n') => None,
            '\r' | '\u{c}' | '\u{85}' | '\u{2028}' | '\u{2029}' => Some('\n'),
            '\0'..='\u{1f}' | '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}' => None,
            '\u{ff01}'..='\u{ff5e}' => char::from_u32(letter as u32 - 0xfee0),
            '“' | '”' | '„' => Some('"'),
            '‐'..='—' | '−' => Some('-'),
            '、' | '→' => Some(','),
            '。' | '…' => Some('.'),
            _ if letter.is_whitespace() => Some(' '),
            _ => Some(letter),
        });
    }
    plain + rest
}
