//! Opening a pasted, chosen or dropped record.

use super::App;
use crate::browser::{files, timer};
use crate::notation::link::{self, Match, Mode};
use crate::notation::{FILE_LIMIT, Reader, Record, RecordError};
use crate::text;
use leptos::prelude::*;
use web_sys::js_sys::JsString;

/// A file of tiny games could otherwise exhaust memory. 32 MB of whole games is about half as many.
const LIST_LIMIT: usize = 500_000;

struct Listed {
    record: Record,
    /// Its description, in lower case.
    searchable: String,
}

#[derive(Default)]
struct Listing {
    unread: Option<Reader>,
    games: Vec<Listed>,
}

pub struct Opener {
    pub is_open: RwSignal<bool>,
    /// Kept here, so that closing the dialog does not lose it.
    pub typed: RwSignal<String>,
    pub error: RwSignal<String>,
    listing: RwSignal<Listing>,
}

fn lower_case(text: &str) -> String {
    // The browser has Unicode's tables already.
    JsString::from(text).to_lower_case().into()
}

impl Opener {
    pub(super) fn new() -> Opener {
        let blank = || RwSignal::new(String::new());
        Opener {
            is_open: RwSignal::new(false),
            typed: blank(),
            error: blank(),
            listing: RwSignal::new(Listing::default()),
        }
    }

    /// How many games are listed, and whether more are to come.
    pub fn progress(&self) -> (usize, bool) {
        self.listing.with(|listing| (listing.games.len(), listing.unread.is_some()))
    }

    /// The first games that match every word, each with its index.
    pub fn search(&self, words: &str, most: usize) -> Vec<(usize, Record)> {
        let words = lower_case(words);
        let is_match = |game: &Listed| words.split_ascii_whitespace().all(|word| game.searchable.contains(word));
        self.listing.with(|listing| {
            let matches = listing.games.iter().enumerate().filter(|(_, game)| is_match(game));
            matches.take(most).map(|(index, game)| (index, game.record.clone())).collect()
        })
    }

    #[inline(never)] // Loaded later: see scripts/site/wasm.mjs.
    fn list(&self, listing: &mut Listing, record: Option<Record>) -> bool {
        match record {
            Some(record) if listing.games.len() < LIST_LIMIT => {
                let searchable = lower_case(&text::records::describe(listing.games.len(), &record));
                listing.games.push(Listed { record, searchable });
                return true;
            }
            Some(_) => self.error.set(text::records::TOO_MANY_GAMES.into()),
            None => {}
        }
        listing.unread = None;
        false
    }
}

impl App {
    /// Lists a long file a slice at a time, so that the page never freezes.
    pub(super) fn list_games_when_idle(&'static self) {
        let opener = &self.opener;
        let list_more = |listing: &mut Listing| {
            timer::repeat_briefly(&mut || {
                let record = listing.unread.as_mut().and_then(Iterator::next);
                opener.list(listing, record)
            });
        };
        Effect::new(move || {
            if opener.progress().1 {
                timer::after(0, Box::new(move || opener.listing.update(list_more)));
            }
        });
    }

    #[inline(never)] // Loaded later: see scripts/site/wasm.mjs.
    pub fn open_file(&'static self, file: web_sys::File) {
        self.opener.listing.set(Listing::default());
        if file.size() > FILE_LIMIT as f64 {
            return self.refuse_record(text::records::error(&RecordError::FileTooLarge));
        }
        wasm_bindgen_futures::spawn_local(async move {
            let bytes = files::read(&file).await;
            untrack(|| match bytes {
                Some(bytes) => self.open_bytes(bytes),
                None => self.refuse_record(text::records::UNREADABLE_FILE.into()),
            });
        });
    }

    pub fn open_bytes(&'static self, bytes: Vec<u8>) {
        let opener = &self.opener;
        opener.listing.set(Listing::default());
        opener.error.set(String::new());
        let mut reader = match Reader::from_bytes(bytes) {
            Ok(reader) => reader,
            Err(error) => return self.refuse_record(text::records::error(&error)),
        };
        if let Some(query) = reader.link() {
            return match link::read(&query) {
                Ok(opened) => {
                    self.accept(opened, "");
                    self.explain_linked_square(&query);
                }
                Err(error) => self.refuse_record(text::notice::bad_link(&error)),
            };
        }
        match (reader.next(), reader.next()) {
            (None, _) => self.refuse_record(text::records::error(&RecordError::NoGame)),
            (Some(only), None) => self.open_record(&only),
            (first, second) => {
                let mut listing = Listing { unread: Some(reader), games: Vec::new() };
                opener.list(&mut listing, first);
                opener.list(&mut listing, second);
                opener.listing.set(listing);
                self.show_opener();
            }
        }
    }

    pub fn open_record(&'static self, record: &Record) {
        let titles = text::records::titles(&record.titles);
        match record.replay() {
            Ok(game) => self.accept(Match { game, mode: Mode::TwoPlayers }, &titles),
            Err(error) => self.refuse_record(text::sentences(&[&text::records::error(&error), &titles])),
        }
    }

    /// Replaces the match, from a dialog or another screen.
    pub fn accept(&'static self, opened: Match, remark: &str) {
        let event = self.table.open(opened);
        self.teaching.close();
        self.opener.is_open.set(false);
        self.opener.error.set(String::new());
        self.voice.show(&text::sentences(&[text::play::notice(event), remark]));
        let speech = text::speech::event(event, &self.table.current(), self.preferences.get());
        self.voice.say_shortly(text::sentences(&[&speech, remark]));
    }

    fn refuse_record(&self, why: String) {
        self.opener.error.set(why);
        self.show_opener();
    }

    /// A file can be dropped on the page while the dialog is closed.
    fn show_opener(&self) {
        if !self.opener.is_open.get() {
            self.opener.is_open.set(true);
        }
    }
}
