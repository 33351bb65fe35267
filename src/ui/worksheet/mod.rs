//! The Worksheet screen: its choices, beside a preview that is also what prints.

mod pages;

use super::controls::{button, labelled, message, radios, screen_heading};
use super::element::{El, el, render_effect};
use super::records::share::link_button;
use crate::browser::{location, random};
use crate::lessons::generator::Level;
use crate::lessons::worksheet::{Kind, LONGEST_TITLE, MOST_PROBLEMS, Worksheet};
use crate::state::{App, Screen};
use crate::text::{learn, worksheet as words};
use leptos::prelude::*;
use std::rc::Rc;

fn address(sheet: &Worksheet) -> String {
    format!("{}?{}", Screen::Worksheet.path(), sheet.write())
}

#[inline(never)] // Loaded later: see scripts/site/wasm.mjs.
pub fn screen(app: &'static App) -> El {
    let sheet = app.read_query(Worksheet::read).or_else(|| Worksheet::read(&app.last_sheet.get()).ok());
    let sheet = RwSignal::new(sheet.unwrap_or_else(|| Worksheet::new(random::seed())));
    // A reload keeps the sheet. A position from the game stays out of the address, and so out of synced history.
    render_effect(Box::new(move || {
        app.last_sheet.set(sheet.get().write());
        if sheet.get().own.is_none() {
            location::replace_fragment(&address(&sheet.get()));
        }
    }));
    el("div.worksheet").child(choices(app, sheet)).child(pages::preview(sheet))
}

fn choices(app: &'static App, sheet: RwSignal<Worksheet>) -> El {
    let source = move |label, choose: Box<dyn Fn() -> Worksheet>| {
        button(label, move || {
            sheet.set(choose());
            app.voice.notify(&words::made(sheet.get().problems().len()));
        })
    };
    let kinds = radios(
        words::KIND,
        &Kind::ALL.map(words::kind),
        Rc::new(move || sheet.get().kind as usize),
        Rc::new(move |index| sheet.set(Worksheet { kind: Kind::ALL[index], ..sheet.get() })),
    );
    let levels = radios(
        learn::DIFFICULTY,
        &Level::ALL.map(learn::level),
        Rc::new(move || sheet.get().level as usize),
        Rc::new(move |index| sheet.set(Worksheet { level: Level::ALL[index], own: None, ..sheet.get() })),
    );
    let set_count = move |typed: String| match typed.parse().ok().filter(|count| (1..=MOST_PROBLEMS).contains(count)) {
        Some(count) => {
            app.voice.show("");
            sheet.set(Worksheet { count, own: None, ..sheet.get() });
        }
        None if typed.is_empty() => {}
        None => app.voice.refuse(words::BAD_COUNT),
    };
    let count = el("input.field")
        .attr("id", "count")
        .attr("type", "number")
        .attr("min", "1")
        .attr("max", &MOST_PROBLEMS.to_string());
    let title = el("input.field")
        .attr("id", "title")
        .attr("maxlength", &LONGEST_TITLE.to_string())
        .attr("placeholder", words::DEFAULT_HEADING);
    let sources = el("div.buttons")
        .child(source(words::NEW, Box::new(move || Worksheet { seed: random::seed(), own: None, ..sheet.get() })))
        .child(source(
            words::FROM_GAME,
            Box::new(move || Worksheet { own: Some(app.table.game.position()), ..sheet.get() }),
        ))
        .child(source(
            words::FROM_DRAFT,
            Box::new(move || Worksheet { own: Some(app.draft.position()), ..sheet.get() }),
        ));
    el("div.stack.choices")
        .child(screen_heading("h1", words::TITLE))
        .child(kinds)
        .child(levels)
        .child(labelled(words::COUNT, count.attr("value", &sheet.get().count.to_string()).on_input(set_count)))
        .child(labelled(
            words::HEADING,
            title
                .attr("value", &sheet.get().title)
                .on_input(move |title| sheet.set(Worksheet { title, ..sheet.get() })),
        ))
        .child(sources)
        .child(
            el("div.buttons")
                .child(button(words::PRINT, || _ = window().print()).attr("data-prominent", "true"))
                .children(link_button(words::SHARE, Box::new(move || address(&sheet.get())))),
        )
        .child(message(app))
}
