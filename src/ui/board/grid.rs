//! The interactive shell: 64 buttons, made once, that are one tab stop.

use super::reading::position_as_text;
use super::scene::{Scene, token};
use crate::command::{self, Command, KeyAction, KeyPress};
use crate::rules::Square;
use crate::text::{self, labels};
use crate::ui::element::{El, el, find, target, text_el};
use leptos::prelude::*;
use std::{cell::Cell, rc::Rc};
use wasm_bindgen::JsCast;
use web_sys::{Event, KeyboardEvent, MouseEvent};

/// Selects the one square that Tab reaches.
pub const TAB_STOP: &str = "[data-square][tabindex='0']";

#[derive(Clone, Copy)]
pub enum BoardEvent {
    Activate { square: Square, by_pointer: bool },
    Run(Command),
}

/// `keys` is the summary that a screen reader gives on entering the board.
pub fn grid(scene: Memo<Scene>, keys: &str, report: Rc<dyn Fn(BoardEvent)>) -> El {
    let rows = (0..8).map(|row| {
        let squares = Square::all().filter(move |square| square.row() == row);
        el("div")
            .attr("role", "row")
            .children(squares.map(|square| el("div").attr("role", "gridcell").child(square_button(square, scene))))
    });
    let on_click = report.clone();
    let squares = el("div.squares")
        .attr("role", "grid")
        .attr("aria-label", labels::SQUARES)
        .children(rows)
        .on("focusin", |event| _ = square_of(event).map(move_tab_stop))
        .on("click", move |event| {
            // A screen reader's double tap is a bare click, which may not move focus.
            if let Some(square) = square_of(event) {
                move_tab_stop(square);
                on_click(BoardEvent::Activate { square, by_pointer: event.unchecked_ref::<MouseEvent>().detail() > 0 });
            }
        })
        .on("keydown", move |event| _ = press_key(event.unchecked_ref(), scene, &*report));
    let application = el("div")
        .attr("role", "application")
        .attr("aria-label", labels::BOARD)
        .attr("aria-describedby", "board-keys")
        .child(coordinates("div.columns", "abcdefgh"))
        .child(coordinates("div.rows", "12345678"))
        .child(squares)
        .child(text_el("p", keys).attr("id", "board-keys").attr("hidden", ""));
    el("section.board")
        .attr("aria-label", labels::BOARD_HEADING)
        .child(text_el("h2.unseen", labels::BOARD_HEADING))
        .child(application)
        .child(position_as_text(scene))
}

fn coordinates(tag_and_classes: &str, names: &str) -> El {
    el(tag_and_classes).attr("aria-hidden", "true").children((0..8).map(|index| text_el("span", &names[index..=index])))
}

/// Each square has its own memo, so a move touches only the squares that change.
fn square_button(square: Square, scene: Memo<Scene>) -> El {
    let cell = Memo::new(move |_| scene.with(|scene| scene.cell(square)));
    let drawn = Cell::new(None);
    // Play starts beside the opening discs, not in a far corner.
    let is_tab_stop = Square::parse("d3") == Some(square);
    el("button").attr("data-square", &square.to_string()).attr("tabindex", if is_tab_stop { "0" } else { "-1" }).bind(
        move |button| {
            let cell = cell.get();
            let before = drawn.replace(cell.disc);
            let turns_over = before.is_some() && cell.disc.is_some() && before != cell.disc;
            let flips = cell.marker.map_or(0, |(_, flips)| flips);
            button.set("data-disc", Some(token(cell.disc)));
            button.set("data-legal", cell.marker.map(|_| "true"));
            button.set("data-mover", cell.marker.map(|(side, _)| token(Some(side))));
            button.set("data-mark", cell.mark);
            button.set("data-number", (cell.number > 0).then(|| cell.number.to_string()).as_deref());
            button.set("data-ripple", turns_over.then(|| cell.ripple.to_string()).as_deref());
            button.set(
                "aria-label",
                Some(&text::speech::spelt(&text::play::square_name(square, cell.disc, flips), cell.nato)),
            );
        },
    )
}

fn square_of(event: &Event) -> Option<Square> {
    Square::parse(&target(event, "[data-square]")?.get("data-square")?)
}

fn button_of(square: Square) -> Option<El> {
    find(&format!("[data-square={square}]"))
}

fn move_tab_stop(square: Square) -> Option<()> {
    let next = button_of(square).filter(|next| next.get("tabindex").as_deref() != Some("0"))?;
    find(TAB_STOP)?.set("tabindex", Some("-1"));
    next.set("tabindex", Some("0"));
    Some(())
}

fn press_key(event: &KeyboardEvent, scene: Memo<Scene>, report: &dyn Fn(BoardEvent)) -> Option<()> {
    let (key, code) = (event.key(), event.code());
    let press = KeyPress {
        key: &key,
        code: &code,
        shift: event.shift_key(),
        control: event.ctrl_key(),
        alt_or_meta: event.alt_key() || event.meta_key(),
    };
    let action = command::from_key(press, square_of(event)?, scene.get().markers)?;
    event.prevent_default();
    match action {
        KeyAction::Focus(square) => button_of(square)?.focus(),
        KeyAction::Run(command) => report(BoardEvent::Run(command)),
    }
    Some(())
}
