//! The page: the shell that `index.html` paints, and one screen inside it.

mod board;
mod controls;
mod element;
mod help;
mod learn;
mod navigation;
mod play;
mod preferences;
mod records;
mod setup;
mod teaching;
mod trailing;
mod worksheet;

use crate::lessons::address::Exercise;
use crate::state::{App, Screen};
use crate::text::{self, labels};
use element::find;
use leptos::prelude::*;
use leptos_meta::{Title, provide_meta_context};
use trailing::trailing_effect;

/// Starts the app inside the shell of `index.html`.
pub fn mount() {
    mount_to_body(|| {
        provide_meta_context();
        let app = untrack(App::start);
        untrack(|| attach(app));
        // Setting the title waits on the browser's own process, which would be a quarter of a move's time.
        let shown = RwSignal::new(String::new());
        trailing_effect(move || title(app), move |title| shown.set(title));
        view! { <Title text=move || shown.get() /> }
    });
}

/// Shows the notice that `index.html` holds for a panic. It uses no signal, as those may be what failed.
pub fn show_failure() {
    if let Some(notice) = find("#failure") {
        notice.set("hidden", None);
    }
}

fn title(app: &App) -> String {
    labels::page_title(&match app.screen.get() {
        Screen::Play => text::play::headline(app.table.game.position()),
        Screen::Setup => text::setup::TITLE.into(),
        Screen::Learn => Exercise::read(&app.query.get()).map_or(text::learn::TITLE.into(), text::learn::title),
        Screen::Worksheet => text::worksheet::TITLE.into(),
        Screen::Help => labels::HELP.into(),
    })
}

fn attach(app: &'static App) -> Option<()> {
    find("main")?.rebuild(
        || (app.screen.get(), app.query.get()),
        move |(screen, _)| {
            Some(match screen {
                Screen::Play => play::screen(app),
                Screen::Setup => setup::screen(app),
                Screen::Learn => learn::screen(app),
                Screen::Worksheet => worksheet::screen(app),
                Screen::Help => help::screen(app),
            })
        },
    );
    find("body")?.append(&help::keys_dialog(app));
    find("body")?.append(&records::open::open_dialog(app));
    navigation::attach(app)?;
    preferences::attach(app)
}
