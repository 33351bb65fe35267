use super::{App, Screen};
use crate::browser::timer;
use leptos::prelude::*;

impl App {
    /// The opponent, and automatic passes. Whatever changes the due position reruns the effect, which clears its
    /// timer, so Undo, New game and a mode change need no cancelling code.
    pub(super) fn reply_when_due(&'static self) {
        let due = Memo::new(|_| {
            // The game stays untouched for as long as a square is being explained.
            let is_in_play = self.screen.get() == Screen::Play && self.teaching.explanation().is_none();
            self.table.due().filter(|_| is_in_play)
        });
        Effect::new(move || {
            let Some(position) = due.get() else { return };
            let reply = move || {
                if due.get() == Some(position)
                    && let Ok(event) = self.table.reply()
                {
                    // A refusal was about the position before. A notice has had too little time to be read.
                    if self.voice.is_refusal() {
                        self.voice.show("");
                    }
                    self.teaching.close();
                    self.announce(event);
                }
            };
            timer::after(self.preferences.get().pause_ms(), Box::new(reply));
        });
    }
}
