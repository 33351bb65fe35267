//! The log of moves and passes.

use crate::browser::timer;
use crate::rules::Turn;
use crate::state::App;
use crate::text::{self, labels};
use crate::ui::board::token;
use crate::ui::element::{El, el, find, target};
use crate::ui::trailing::trailing_effect;
use std::cell::RefCell;
use std::cmp::Ordering;
use wasm_bindgen::JsCast;
use web_sys::{Event, HtmlElement, KeyboardEvent};

/// An entry as it was drawn: its turn, its place relative to the position shown, and whether Tab stops at it.
struct Row {
    item: El,
    entry: El,
    drawn: Option<(Turn, Ordering, bool)>,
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
            // The entry shown is the list's one tab stop. At the start, where none is shown, the first is.
            let is_tab_stop = index + 1 == game.cursor().max(1);
            let before = row.drawn.replace((turn, place, is_tab_stop));
            if before.map(|(turn, ..)| turn) != Some(turn) {
                draw(&row.entry, index + 1, turn);
            }
            if before != row.drawn {
                row.entry.set("tabindex", Some(if is_tab_stop { "0" } else { "-1" }));
                row.entry.set("data-ahead", place.is_gt().then_some("true"));
                row.entry.set("aria-current", place.is_eq().then_some("step"));
            }
        }
    });
    let scrolled = list.clone();
    trailing_effect(|| app.table.game.log().cursor(), move |cursor| keep_in_view(&scrolled, cursor));
    // A new list has no layout until it is in the page.
    timer::after(
        0,
        Box::new({
            let list = list.clone();
            move || keep_in_view(&list, app.table.game.log().cursor())
        }),
    );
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

fn draw(entry: &El, number: usize, turn: Turn) {
    let ply = text::play::ply(turn.ply);
    entry.clone().text(&ply).attr("data-ply", &ply).attr("data-side", token(Some(turn.before.side)));
    entry.set("aria-label", Some(&text::play::log_entry(number, turn)));
    entry.set("data-gain", turn.square().map(|_| format!("+{}", turn.flipped().len())).as_deref());
}

/// Scrolls the list alone, never the page.
fn keep_in_view(list: &El, number: usize) {
    if let Some(item) = find(&format!(".log li:nth-child({})", number.max(1))) {
        let (list, item): (&HtmlElement, &HtmlElement) = (list.node(), item.node());
        let lowest = item.offset_top() + item.offset_height() - list.client_height();
        list.set_scroll_top(list.scroll_top().max(lowest).min(item.offset_top()));
    }
}
