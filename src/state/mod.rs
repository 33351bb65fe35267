//! Signals, memos and the effects that act on them.

mod game;
mod opener;
mod reply;
mod route;
mod saving;
mod setup;
mod table;
mod teaching;
mod voice;

pub use route::Screen;
#[cfg(test)]
pub use saving::{read_save, write_save};
pub use table::Table;
pub use voice::Voice;

use crate::browser::{sound, storage::Store};
use crate::lessons::{progress::Progress, quiz::Quiz};
use crate::play::{Event, Refusal};
use crate::preferences::{Preferences, Setting};
use crate::rules::{Ply, Side};
use crate::text;
use leptos::prelude::*;

/// The state that outlives a screen. There is one, which lives as long as the page.
pub struct App {
    pub preferences: RwSignal<Preferences>,
    pub table: Table,
    pub voice: Voice,
    pub progress: RwSignal<Progress>,
    /// These two let a look at another screen lose nothing.
    pub last_quiz: RwSignal<Option<Quiz>>,
    pub last_sheet: RwSignal<String>,
    /// What follows the `?` in the address of the screen.
    pub query: RwSignal<String>,
    pub draft: setup::Draft,
    pub teaching: teaching::Teaching,
    pub opener: opener::Opener,
    pub screen: RwSignal<Screen>,
    pub is_showing_keys: RwSignal<bool>,
}

impl App {
    /// Loads what was saved, follows the address and starts the effects.
    pub fn start() -> &'static App {
        let preferences = RwSignal::new(Preferences::default());
        let app = Box::leak(Box::new(App {
            preferences,
            table: Table::new(preferences),
            voice: Voice::new(preferences),
            opener: opener::Opener::new(),
            draft: setup::Draft::new(),
            teaching: teaching::Teaching::new(),
            progress: RwSignal::new(Progress::default()),
            query: RwSignal::new(String::new()),
            last_quiz: RwSignal::new(None),
            last_sheet: RwSignal::new(String::new()),
            screen: RwSignal::new(Screen::Play),
            is_showing_keys: RwSignal::new(false),
        }));
        app.start_effects();
        app
    }

    fn start_effects(&'static self) {
        self.keep_stored(
            (Store::Device, "preferences"),
            text::notice::UNREADABLE_PREFERENCES,
            Box::new(|stored| Preferences::read(stored).map(|read| self.preferences.set(read)).ok()),
            Box::new(|| self.preferences.get().write()),
        );
        self.keep_stored(
            (Store::Device, "progress"),
            text::notice::UNREADABLE_PROGRESS,
            Box::new(|stored| Progress::read(stored).map(|read| self.progress.set(read)).ok()),
            Box::new(|| self.progress.get().write()),
        );
        self.keep_match_stored();
        self.keep_draft_stored();
        self.follow_address();
        self.voice.finish_start();
        self.reply_when_due();
        self.list_games_when_idle();
    }

    pub fn is_on(&self, setting: Setting) -> bool {
        self.preferences.get().is_on(setting)
    }

    /// Tells the user what came of an action on the match.
    pub fn report(&self, outcome: Result<Event, Refusal>) {
        match outcome {
            Err(refusal) => self.voice.refuse(&text::play::refusal(refusal, self.table.game.position())),
            Ok(event) => {
                self.teaching.close();
                self.voice.show(text::play::notice(event));
                self.announce(event);
            }
        }
    }

    /// Speaks and sounds an event, leaving the visible message as it is.
    fn announce(&self, event: Event) {
        self.voice.say(&text::speech::event(event, &self.table.current(), self.preferences.get()));
        if let (Event::Played(turn, _), true) = (event, self.is_on(Setting::Sound)) {
            sound::tone(match (turn.ply, turn.before.side) {
                (Ply::Pass, _) => 220.0,
                (_, Side::Black) => 330.0,
                (_, Side::White) => 440.0,
            });
        }
    }
}
