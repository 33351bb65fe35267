use super::{Record, RecordError, decode, ggf, link, pgn, sgf, transcript, tree};

/// The most bytes in a file.
pub const FILE_LIMIT: usize = 32 << 20;
/// The most bytes in one game's text, which bounds the time that one step of a [`Reader`] takes.
pub const GAME_LIMIT: usize = 1 << 20;
/// The deepest nesting of variations.
pub const DEPTH_LIMIT: usize = 100;

/// Reads the first game in a text, and says how many bytes it took.
type ReadGame = fn(&str) -> (Record, usize);

/// The games in a text of any supported format, one at a time, so that a caller can pause between them.
pub struct Reader {
    text: String,
    offset: usize,
    read_game: ReadGame,
}

impl Reader {
    /// Reads a file in UTF-8, UTF-16 or Windows-1252.
    ///
    /// # Errors
    /// If it is too large, or not text.
    pub fn from_bytes(bytes: Vec<u8>) -> Result<Reader, RecordError> {
        if bytes.len() > FILE_LIMIT {
            return Err(RecordError::FileTooLarge);
        }
        let text = decode::normalise(&decode::decode(bytes)?);
        let head = window(text.trim_ascii_start());
        let read_game: ReadGame = match (tree::find_game(head), pgn::find_start(head)) {
            (Some(tree), pgn) if pgn.is_none_or(|pgn| tree < pgn) => read_tree,
            (_, Some(_)) => pgn::read,
            _ => transcript::read,
        };
        Ok(Reader { text, offset: 0, read_game })
    }

    /// The query of the game link that the text holds, for [`link::read`].
    pub fn link(&self) -> Option<String> {
        // In the other formats, a link is only a remark.
        let is_plain = tree::find_game(window(&self.text)).or(pgn::find_start(window(&self.text))).is_none();
        link::find(window(&self.text)).filter(|_| is_plain)
    }
}

impl Iterator for Reader {
    type Item = Record;

    fn next(&mut self) -> Option<Record> {
        let rest = Some(self.text[self.offset..].trim_ascii_start()).filter(|rest| !rest.is_empty())?;
        let window = window(rest);
        let (record, length) = (self.read_game)(window);
        if length >= window.len() && window.len() < rest.len() {
            self.offset = self.text.len();
            return Some(Record::failed(RecordError::GameTooLong));
        }
        self.offset = self.text.len() - rest.len() + length;
        Some(record)
    }
}

fn window(text: &str) -> &str {
    (0..=GAME_LIMIT).rev().take(4).find_map(|end| text.get(..end)).unwrap_or(text)
}

fn read_tree(text: &str) -> (Record, usize) {
    let mut record = Record::default();
    let length = tree::read(text, &mut record, &|record, name, value| {
        ggf::read_property(record, name, value);
        sgf::read_property(record, name, value);
    });
    (record, length)
}
