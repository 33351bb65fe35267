use super::App;
use crate::browser::location;
use crate::notation::link::{self, LinkError};
use crate::text;
use leptos::prelude::*;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Screen {
    Play,
    Learn,
    Setup,
    Worksheet,
    Help,
}

impl Screen {
    pub const ALL: &[Screen] = &[Screen::Play, Screen::Learn, Screen::Setup, Screen::Worksheet, Screen::Help];

    pub const fn path(self) -> &'static str {
        match self {
            Screen::Play => "#/play",
            Screen::Setup => "#/setup",
            Screen::Learn => "#/learn",
            Screen::Worksheet => "#/worksheet",
            Screen::Help => "#/help",
        }
    }
}

impl App {
    /// Reads the address: at start-up, and on `hashchange`.
    pub fn follow_address(&self) {
        let fragment = location::fragment();
        let (path, query) = fragment.split_once('?').unwrap_or((&fragment, ""));
        let path = path.trim_end_matches('/');
        let screen = Screen::ALL.iter().copied().find(|screen| screen.path() == path);
        if self.screen.get() != screen.unwrap_or(Screen::Play) {
            self.teaching.leave_screen();
            self.screen.set(screen.unwrap_or(Screen::Play));
        }
        match screen {
            Some(Screen::Play) if !query.is_empty() => self.open_link(query),
            Some(Screen::Learn | Screen::Worksheet) => self.query.set(query.into()),
            None if path.len() > 1 => self.voice.refuse(text::notice::NO_SUCH_PAGE),
            _ => {}
        }
    }

    /// What the address's query names, if it has one. A bad one is reported.
    pub fn read_query<T>(&self, read: fn(&str) -> Result<T, LinkError>) -> Option<T> {
        let query = Some(self.query.get()).filter(|query| !query.is_empty())?;
        read(&query).inspect_err(|error| self.voice.refuse(&text::notice::bad_link(error))).ok()
    }

    pub(super) fn explain_linked_square(&self, query: &str) {
        if let Ok(Some(square)) = link::explained(query) {
            self.explain(square);
        }
    }

    fn open_link(&self, query: &str) {
        // Left in the address, the link would rewind the game at every reload.
        location::replace_fragment(Screen::Play.path());
        match link::read(query) {
            Ok(opened) => {
                self.report(Ok(self.table.open(opened)));
                self.explain_linked_square(query);
            }
            Err(error) => self.voice.refuse(&text::notice::bad_link(&error)),
        }
    }
}
