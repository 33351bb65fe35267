use crate::browser::events::listen;
use crate::state::App;
use crate::text::records as words;
use crate::ui::controls::{button, dialog, labelled, text_input};
use crate::ui::element::{El, el, text_el};
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{DragEvent, Event, HtmlTextAreaElement};

const PAGE_OF_GAMES: usize = 50;

pub fn open_dialog(app: &'static App) -> El {
    dialog(words::OPEN, app.opener.is_open, Box::new(move || contents(app)))
}

/// Opens a file dropped anywhere on the page, for as long as the calling screen is shown.
pub fn accept_dropped_files(app: &'static App) {
    let transfer = |event: &Event| {
        event.unchecked_ref::<DragEvent>().data_transfer().filter(|data| data.types().includes(&"Files".into(), 0))
    };
    listen(&window(), "dragover", Box::new(move |event| _ = transfer(event).map(|_| event.prevent_default())));
    let open = move |event: &Event| {
        if let Some(file) = transfer(event).and_then(|data| data.files()?.get(0)) {
            event.prevent_default();
            app.open_file(file);
        }
    };
    listen(&window(), "drop", Box::new(open));
}

#[inline(never)] // Loaded later: see scripts/site/wasm.mjs.
fn contents(app: &'static App) -> El {
    let opener = &app.opener;
    let record = text_input("textarea", "record")
        .attr("rows", "5")
        .attr("autofocus", "")
        .attr("aria-describedby", "formats")
        .text(&opener.typed.get());
    let typed = record.clone();
    let record = record.on("input", move |_| opener.typed.set(typed.node::<HtmlTextAreaElement>().value()));
    let file = el("input.file").attr("type", "file").attr("id", "file");
    let chosen = file.clone();
    let file = file.on("change", move |_| {
        if let Some(file) = chosen.input().files().and_then(|files| files.get(0)) {
            app.open_file(file);
            // Choosing the same file again, once mended, has to count as a change.
            chosen.input().set_value("");
        }
    });
    el("div.stack")
        .child(text_el("p.hint", words::FORMATS).attr("id", "formats"))
        .child(labelled(words::RECORD, record))
        .child(
            button(words::LOAD, move || app.open_bytes(opener.typed.get().into_bytes())).attr("data-prominent", "true"),
        )
        .child(labelled(words::FILE, file))
        .child(el("p.error").attr("role", "alert").bind_text(|| opener.error.get()).bind(|error| {
            if !opener.error.get().is_empty() {
                error.scroll_into_view();
            }
        }))
        .child(game_list(app))
}

fn game_list(app: &'static App) -> El {
    let opener = &app.opener;
    let (query, most) = (RwSignal::new(String::new()), RwSignal::new(PAGE_OF_GAMES));
    let search = text_input("input", "search").attr("type", "search").on_input(move |words| {
        query.set(words);
        most.set(PAGE_OF_GAMES);
    });
    // One more than is shown, to know whether there are more. As a memo, it leaves the list alone while reading goes on.
    let found = Memo::new(move |_| opener.search(&query.get(), most.get() + 1));
    let entries = move |games: Vec<_>| {
        let entries = games.into_iter().take(most.get()).map(|(index, record)| {
            el("li").child(button(&words::describe(index, &record), move || app.open_record(&record)))
        });
        Some(el("ul.games").children(entries))
    };
    let show_more = move || {
        crate::ui::element::focus_when_drawn(format!(".games li:nth-child({}) button", most.get() + 1));
        most.set(most.get() + PAGE_OF_GAMES);
    };
    let status = Memo::new(move |_| match opener.progress() {
        (0, _) => String::new(),
        (_, false) if found.with(Vec::is_empty) => words::NO_MATCH.into(),
        (games, is_reading) => words::progress(games, is_reading),
    });
    let list = el("div.stack")
        .show_when(|| opener.progress().0 > 0)
        .child(labelled(words::SEARCH, search))
        .child(el("div").rebuild(move || found.get(), entries))
        .child(button(words::MORE, show_more).show_when(move || found.with(Vec::len) > most.get()));
    el("div.stack").child(el("p").attr("role", "status").bind_text(move || status.get())).child(list)
}
