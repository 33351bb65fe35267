use crate::browser::{speech, timer};
use crate::preferences::{Preferences, Setting};
use crate::text;
use leptos::prelude::*;

/// What the page tells the user: the visible message, and speech.
pub struct Voice {
    preferences: RwSignal<Preferences>,
    message: RwSignal<String>,
    is_refusal: RwSignal<bool>,
    start_up_warning: RwSignal<String>,
    /// Speech held back for a moment.
    held: RwSignal<String>,
}

impl Voice {
    pub(super) fn new(preferences: RwSignal<Preferences>) -> Voice {
        let blank = || RwSignal::new(String::new());
        Voice {
            preferences,
            message: blank(),
            is_refusal: RwSignal::new(false),
            start_up_warning: blank(),
            held: blank(),
        }
    }

    pub fn message(&self) -> String {
        self.message.get()
    }

    pub fn is_refusal(&self) -> bool {
        self.is_refusal.get()
    }

    /// Speaks anything held back, and then the text, so that the order holds.
    pub fn say(&self, text: &str) {
        let held = self.held.get();
        self.held.set(String::new());
        for text in [held.as_str(), text].into_iter().filter(|text| !text.is_empty()) {
            speech::announce(&text::speech::spelt(text, self.preferences.get().is_on(Setting::Nato)));
        }
    }

    /// Speaks once a screen reader has caught up with a closed dialog or a move of focus, which would cut it off.
    pub fn say_shortly(&'static self, text: String) {
        self.say("");
        self.held.set(text);
        timer::later(150, Box::new(move || self.say("")));
    }

    /// Replaces the visible message, silently.
    pub fn show(&self, text: &str) {
        self.message.set(text.into());
        self.is_refusal.set(false);
    }

    pub fn notify(&self, text: &str) {
        self.show(text);
        self.say(text);
    }

    pub fn refuse(&self, text: &str) {
        self.notify(text);
        self.is_refusal.set(true);
    }

    /// Holds a warning back until start-up is over, so that a link's own message cannot hide it.
    pub(super) fn warn_at_start(&self, text: &str) {
        self.start_up_warning.set(format!("{}{text} ", self.start_up_warning.get()));
    }

    pub(super) fn finish_start(&self) {
        let warning = self.start_up_warning.get();
        if !warning.is_empty() {
            self.say(&warning);
            self.message.set(warning + &self.message());
            self.is_refusal.set(true);
        }
    }
}
