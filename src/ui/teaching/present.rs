//! The full-screen view, which is the screen's own board with everything else hidden.

use crate::browser::events::listen;
use crate::preferences::Setting;
use crate::state::App;
use crate::text::teaching as words;
use crate::ui::controls::button;
use crate::ui::element::{El, find, focus_when_drawn, render_effect};
use crate::ui::preferences;
use leptos::prelude::*;

/// The "ask first" option and the Present button.
pub fn present_controls(app: &'static App) -> [El; 2] {
    let is_presenting = app.teaching.is_presenting;
    render_effect(Box::new(move || show(is_presenting.get())));
    on_cleanup(|| show(false));
    let follow_browser = move |_: &_| {
        if is_presenting.get() && document().fullscreen_element().is_none() {
            stop(app);
        }
    };
    listen(&document(), "fullscreenchange", Box::new(follow_browser));
    let start = move || {
        is_presenting.set(true);
        // Where there is no full screen, as on an iPhone, the view fills the window.
        if let Some(root) = document().document_element().filter(|_| document().fullscreen_enabled()) {
            let _ = root.request_fullscreen();
        }
        focus_when_drawn("#next-step".into());
        app.voice.show("");
        app.voice.say(&app.teaching_sentence());
    };
    [preferences::control(app, Setting::AskFirst), button(words::PRESENT, start).attr("id", "present")]
}

pub fn stop(app: &App) {
    app.teaching.is_presenting.set(false);
    focus_when_drawn("#present".into());
}

fn show(is_presenting: bool) {
    if let Some(body) = find("body") {
        body.set("data-presenting", is_presenting.then_some(""));
    }
    if !is_presenting && document().fullscreen_element().is_some() {
        document().exit_fullscreen();
    }
}
