//! Previewing, explaining and presenting, on whichever screen has a board to teach with.

use super::{App, Screen};
use crate::lessons::explanation::Explanation;
use crate::lessons::most_directions;
use crate::preferences::Setting;
use crate::rules::{Position, Square};
use crate::text::{self, teaching as words};
use leptos::prelude::*;

pub struct Teaching {
    /// The square last hovered or focused.
    pub pointed: RwSignal<Option<Square>>,
    /// Whether choosing a square explains it.
    pub is_switched_on: RwSignal<bool>,
    pub is_presenting: RwSignal<bool>,
    explanation: RwSignal<Option<Explanation>>,
    is_revealed: RwSignal<bool>,
}

impl Teaching {
    pub(super) fn new() -> Teaching {
        let off = || RwSignal::new(false);
        Teaching {
            pointed: RwSignal::new(None),
            is_switched_on: off(),
            is_presenting: off(),
            explanation: RwSignal::new(None),
            is_revealed: off(),
        }
    }

    pub fn explanation(&self) -> Option<Explanation> {
        self.explanation.get()
    }

    /// Whether a square is being explained, or the board presented.
    pub fn is_active(&self) -> bool {
        self.explanation().is_some() || self.is_presenting.get()
    }

    /// Whatever changes the position calls this, since an explanation is of one position.
    pub fn close(&self) {
        if self.explanation().is_some() || self.is_revealed.get() {
            self.explanation.set(None);
            self.is_revealed.set(false);
        }
    }

    pub(super) fn leave_screen(&self) {
        self.close();
        self.pointed.set(None);
        self.is_switched_on.set(false);
        self.is_presenting.set(false);
    }
}

impl App {
    /// The position that the screen teaches with.
    pub fn taught_position(&self) -> Position {
        if self.screen.get() == Screen::Setup { self.draft.position() } else { self.table.game.position() }
    }

    /// Whether the class is still being asked, so that markers and lines stay hidden.
    pub fn is_asking(&self) -> bool {
        self.teaching.is_active() && self.is_on(Setting::AskFirst) && !self.teaching.is_revealed.get()
    }

    /// Whether the match's legal squares may be marked, counted or named.
    pub fn shows_markers(&self) -> bool {
        self.is_on(Setting::Markers) && !self.is_asking()
    }

    /// The one sentence of the explanation or the presentation.
    pub fn teaching_sentence(&self) -> String {
        match (self.teaching.explanation(), self.is_asking()) {
            (Some(explanation), true) => words::question(explanation),
            (Some(explanation), false) => words::sentence(explanation),
            (None, is_asking) => words::invitation(self.taught_position(), is_asking),
        }
    }

    pub fn explain(&self, square: Square) {
        let position = self.taught_position();
        if position.board.at(square).is_some() {
            return self.voice.refuse(&text::lines::unplayable(position, square));
        }
        let explanation = Explanation::new(position, square, self.is_on(Setting::OnlyCaptures));
        let hint = if self.teaching.explanation().is_none() { words::KEYS_HINT } else { "" };
        self.teaching.is_revealed.set(false);
        self.teaching.explanation.set(Some(explanation));
        self.voice.show("");
        // Whoever cannot see the lines drawn hears them.
        let overview = if self.is_asking() { self.teaching_sentence() } else { text::lines::why(position, square) };
        self.voice.say(&text::sentences(&[&overview, hint]));
    }

    /// Explains the square that has the most to show.
    pub fn explain_best_square(&self) {
        let position = self.taught_position();
        match most_directions(position).first() {
            Some(square) => self.explain(square),
            None => self.voice.refuse(&words::invitation(position, false)),
        }
    }

    pub fn step_forward(&self) {
        match self.teaching.explanation() {
            _ if self.is_asking() => {
                self.teaching.is_revealed.set(true);
                self.voice.say(&self.teaching_sentence());
            }
            Some(explanation) => self.step_to(explanation.next(), words::AT_END),
            None => self.explain_best_square(),
        }
    }

    pub fn step_back(&self) {
        self.step_to(self.teaching.explanation().and_then(Explanation::back), words::AT_START);
    }

    fn step_to(&self, step: Option<Explanation>, otherwise: &str) {
        let Some(explanation) = step else { return self.voice.notify(otherwise) };
        self.teaching.explanation.set(step);
        self.voice.show("");
        self.voice.say(&text::sentences(&[&words::sentence(explanation), &words::running_total(explanation)]));
    }
}
