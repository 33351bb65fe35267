//! The header's links, and where focus goes when the screen changes.

use super::board::TAB_STOP;
use super::element::{find, focus_when_drawn, render_effect};
use crate::browser::events::listen;
use crate::state::{App, Screen};
use crate::text::labels;
use leptos::prelude::*;

/// The selector of the place to start on a screen, and the skip link's words for it.
fn entrance(screen: Screen) -> (&'static str, &'static str) {
    match screen {
        Screen::Play | Screen::Setup => (TAB_STOP, labels::SKIP_TO_BOARD),
        _ => ("h1", labels::SKIP_TO_CONTENT),
    }
}

pub fn attach(app: &'static App) -> Option<()> {
    find("#skip")?.bind_text(|| entrance(app.screen.get()).1.into()).on("click", |event| {
        event.prevent_default();
        _ = find(entrance(app.screen.get()).0).map(|entrance| entrance.focus());
    });
    render_effect(Box::new(|| {
        for &screen in Screen::ALL {
            if let Some(link) = find(&format!("nav a[href='{}']", screen.path())) {
                link.set("aria-current", (screen == app.screen.get()).then_some("page"));
            }
        }
    }));
    listen(&window(), "hashchange", Box::new(move |_| navigate(app)));
    Some(())
}

fn navigate(app: &App) {
    let place = || (app.screen.get(), app.query.get());
    let before = place();
    app.voice.show("");
    if let Some(dialog) = find("dialog[open]") {
        dialog.node::<web_sys::HtmlDialogElement>().close();
    }
    app.follow_address();
    if place() != before {
        window().scroll_to_with_x_and_y(0.0, 0.0);
        focus_when_drawn(entrance(app.screen.get()).0.into());
    }
}
