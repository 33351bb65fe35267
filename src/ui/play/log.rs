//! The log of moves and passes.

use crate::rules::Turn;
use crate::state::App;
use crate::text::{self, labels};
use crate::ui::board::token;
use crate::ui::controls::section;
use crate::ui::element::{El, el};
use leptos::prelude::*;
use std::cell::RefCell;
use std::cmp::Ordering;
use web_sys::HtmlElement;

/// An entry as it was drawn: its turn, and its place relative to the position shown.
struct Row {
    item: El,
    entry: El,
    drawn: Option<(Turn, Ordering)>,
}

pub fn card(app: &'static App) -> El {
    let rows = RefCell::new(Vec::<Row>::new());
    let list = el("ol.log").attr("data-empty", labels::NO_MOVES).attr("tabindex", "0").bind(move |list| {
        let (game, mut rows) = (app.table.game.log(), rows.borrow_mut());
        while let Some(row) = (rows.len() > game.turns().len()).then(|| rows.pop()).flatten() {
            row.item.node::<HtmlElement>().remove();
        }
        rows.resize_with(game.turns().len(), || {
            let entry = el("span");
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
        if let Some(row) = rows.get(game.cursor().saturating_sub(1)) {
            keep_in_view(list.clone(), row.item.clone());
        }
    });
    section("section.card", labels::MOVES).child(list)
}

fn draw(entry: &El, number: usize, turn: Turn, place: Ordering) {
    let ply = text::play::ply(turn.ply);
    entry.clone().text(&ply).attr("data-ply", &ply).attr("data-side", token(Some(turn.before.side)));
    entry.set("title", Some(&text::play::log_entry(number, turn)));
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
