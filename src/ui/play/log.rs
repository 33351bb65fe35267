//! The log of moves and passes.

use crate::rules::Turn;
use crate::state::App;
use crate::text::{self, labels};
use crate::ui::board::token;

use crate::ui::element::{El, el, find, target};
use leptos::prelude::*;
use std::cell::RefCell;
use std::cmp::Ordering;
use wasm_bindgen::JsCast;
use web_sys::{Event, HtmlElement, KeyboardEvent};

/// An entry as it was drawn: its turn, and its place relative to the position shown.
struct Row {
    item: El,
    entry: El,
    drawn: Option<(Turn, Ordering)>,
}

pub fn list(app: &'static App) -> El {
    let rows = RefCell::new(Vec::<Row>::new());
    let list = el("ol.log").attr("data-empty", labels::NO_MOVES).bind(move |list| {
        let (game, mut rows) = (app.table.game.log(), rows.borrow_mut());
        while let Some(row) = (rows.len() > game.turns().len()).then(|| rows.pop()).flatten() {
            row.item.node::<HtmlElement>().remove();
        }
        let mut rows_made = rows.len();
        rows.resize_with(game.turns().len(), || {
            rows_made += 1;
            let entry = el("button").attr("value", &rows_made.to_string());
            let item = el("li").child(entry.clone());
            list.append(&item);
            Row { item, entry, drawn: None }
        });
        for (index, (row, &turn)) in rows.iter_mut().zip(game.turns()).enumerate() {
            let place = (index + 1).cmp(&game.cursor());
            if row.drawn.replace((turn, place)) != row.drawn {
                draw(&row.entry, index + 1, turn, place);
            }
        }
        // The entry shown is the list's one tab stop. At the start, where none is shown, the first is.
        if let Some(first) = rows.first().filter(|_| game.cursor() != 1) {
            first.entry.set("tabindex", Some(if game.cursor() == 0 { "0" } else { "-1" }));
        }
        if let Some(row) = rows.get(game.cursor().saturating_sub(1)) {
            keep_in_view(list.clone(), row.item.clone());
        }
    });
    list.on("click", |event| _ = number_of(event).map(|number| app.report(Ok(app.table.look_at(number)))))
        .on("keydown", |event| _ = move_focus(event.unchecked_ref(), app.table.game.log().turns().len()))
}

fn number_of(event: &Event) -> Option<usize> {
    target(event, "[data-ply]")?.get("value")?.parse().ok()
}

fn move_focus(event: &KeyboardEvent, last: usize) -> Option<()> {
    let number = number_of(event).filter(|_| !(event.alt_key() || event.ctrl_key() || event.meta_key()))?;
    let next = match event.key().as_str() {
        "ArrowLeft" | "ArrowUp" => number - 1,
        "ArrowRight" | "ArrowDown" => number + 1,
        "Home" => 1,
        "End" => last,
        _ => return None,
    };
    event.prevent_default();
    find(&format!("[data-ply][value='{next}']")).map(|entry| entry.focus())
}

fn draw(entry: &El, number: usize, turn: Turn, place: Ordering) {
    let ply = text::play::ply(turn.ply);
    entry.clone().text(&ply).attr("data-ply", &ply).attr("data-side", token(Some(turn.before.side)));
    entry.set("tabindex", Some(if place.is_eq() { "0" } else { "-1" }));
    entry.set("aria-label", Some(&text::play::log_entry(number, turn)));
    entry.set("data-gain", turn.square().map(|_| format!("+{}", turn.flipped().len())).as_deref());
    entry.set("data-ahead", place.is_gt().then_some("true"));
    entry.set("aria-current", place.is_eq().then_some("step"));
}

/// Scrolls the list alone, never the page. It waits for the next frame, so that a move forces no layout.
fn keep_in_view(list: El, item: El) {
    request_animation_frame(move || {
        let (list, item): (&HtmlElement, &HtmlElement) = (list.node(), item.node());
        let lowest = item.offset_top() + item.offset_height() - list.client_height();
        list.set_scroll_top(list.scroll_top().max(lowest).min(item.offset_top()));
    });
}
