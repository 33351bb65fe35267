//! The interactive shell: 64 buttons, made once, that are one tab stop.

use super::overlay::overlay;
use super::reading::position_as_text;
use super::scene::Scene;
use super::square::SquareButton;
use crate::command::{self, Command, KeyAction, KeyPress};
use crate::rules::Square;
use crate::text::labels;
use crate::ui::controls::quiet_section;
use crate::ui::element::{El, el, find, render_effect, target, text_el};
use leptos::prelude::*;
use std::{cell::RefCell, rc::Rc};
use wasm_bindgen::JsCast;
use web_sys::{Event, KeyboardEvent, MouseEvent, PointerEvent};

/// Selects the one square that Tab reaches.
pub const TAB_STOP: &str = "[data-square][tabindex='0']";

#[derive(Clone, Copy)]
pub enum BoardEvent {
    Activate {
        square: Square,
        by_pointer: bool,
    },
    /// The square hovered or focused has changed.
    Point(Option<Square>),
    Run(Command),
}

/// `keys` is the summary that a screen reader gives on entering the board. While `lends_arrows`, the arrow and
/// Page keys are left to the page.
pub fn grid(
    scene: Memo<Scene>,
    keys: &str,
    report: Rc<dyn Fn(BoardEvent)>,
    lends_arrows: impl Fn() -> bool + 'static,
) -> El {
    let buttons: Vec<SquareButton> = Square::all().map(SquareButton::new).collect();
    let cell = |square: &SquareButton| el("div").attr("role", "gridcell").child(square.button.clone());
    let rows: Vec<El> =
        buttons.chunks(8).map(|row| el("div").attr("role", "row").children(row.iter().map(cell))).collect();
    // One effect compares all 64. With a memo for each, every signal that a move sets would notify every square.
    let buttons = RefCell::new(buttons);
    render_effect(Box::new(move || {
        let scene = scene.get();
        buttons.borrow_mut().iter_mut().for_each(|button| button.draw(scene.cell(button.square)));
    }));
    let (on_click, on_point) = (report.clone(), report.clone());
    let point = move |event: &Event| {
        let square = match event.type_().as_str() {
            "focusin" => square_of(event).inspect(|&square| _ = move_tab_stop(square)),
            // A finger does not hover.
            _ if event.dyn_ref::<PointerEvent>().is_some_and(|pointer| pointer.pointer_type() == "touch") => return,
            "pointerover" => square_of(event),
            _ => find("[data-square]:focus-visible").and_then(|focused| name_of(&focused)),
        };
        on_point(BoardEvent::Point(square));
    };
    let lines = el("div.overlay")
        .attr("aria-hidden", "true")
        .bind_svg(move || format!(r#"<svg viewBox="0 0 800 800">{}</svg>"#, scene.with(overlay)));
    let squares = el("div.squares")
        .attr("role", "grid")
        .attr("aria-label", labels::SQUARES)
        .children(rows)
        .on("focusin", point.clone())
        .on("focusout", point.clone())
        .on("pointerover", point.clone())
        .on("pointerleave", point)
        .on("click", move |event| {
            // A screen reader's double tap is a bare click, which may not move focus.
            if let Some(square) = square_of(event) {
                move_tab_stop(square);
                on_click(BoardEvent::Activate { square, by_pointer: event.unchecked_ref::<MouseEvent>().detail() > 0 });
            }
        })
        .on("keydown", move |event| _ = press_key(event.unchecked_ref(), scene, lends_arrows(), &*report));
    let application = el("div")
        .attr("role", "application")
        .attr("aria-label", labels::BOARD)
        .attr("aria-describedby", "board-keys")
        .child(coordinates("div.columns", "abcdefgh"))
        .child(coordinates("div.rows", "12345678"))
        .child(squares)
        .child(lines)
        .child(text_el("p", keys).attr("id", "board-keys").attr("hidden", ""));
    quiet_section("section.board", labels::BOARD_HEADING).child(application).child(position_as_text(scene))
}

fn coordinates(tag_and_classes: &str, names: &str) -> El {
    el(tag_and_classes).attr("aria-hidden", "true").children((0..8).map(|index| text_el("span", &names[index..=index])))
}

fn square_of(event: &Event) -> Option<Square> {
    name_of(&target(event, "[data-square]")?)
}

fn name_of(button: &El) -> Option<Square> {
    Square::parse(&button.get("data-square")?)
}

/// The square at a point of the window.
pub fn square_at(x: i32, y: i32) -> Option<Square> {
    Square::parse(&document().element_from_point(x as f32, y as f32)?.get_attribute("data-square")?)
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

fn press_key(event: &KeyboardEvent, scene: Memo<Scene>, lends_arrows: bool, report: &dyn Fn(BoardEvent)) -> Option<()> {
    let (key, code) = (event.key(), event.code());
    if lends_arrows && (key.starts_with("Arrow") || key.starts_with("Page")) {
        return None;
    }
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
