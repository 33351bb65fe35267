//! The card that steps through an explanation. In a presentation it is all there is beside the board.

use super::present;
use crate::browser::events::listen;
use crate::lessons::explanation::{Explanation, Step};
use crate::preferences::Setting;
use crate::rules::Ply;
use crate::state::App;
use crate::text::{self, labels, teaching as words};
use crate::ui::board::TAB_STOP;
use crate::ui::controls::{button, quiet_section};
use crate::ui::element::{El, el, find, focus_when_drawn, target};
use crate::ui::preferences;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::KeyboardEvent;

/// `play` carries out the ply that the explanation ends with.
pub fn explanation_card(app: &'static App, play: Box<dyn Fn(Ply)>) -> El {
    let teaching = &app.teaching;
    // On the document, since a presenter's remote knows nothing of focus.
    listen(&document(), "keydown", Box::new(move |event| _ = press_key(app, event.unchecked_ref())));
    let progress = |explanation| text::sentences(&[&words::place(explanation), &words::running_total(explanation)]);
    let next = button(words::NEXT, || app.step_forward())
        .attr("id", "next-step")
        .bind_text(|| if app.is_asking() { words::REVEAL } else { words::NEXT }.into())
        .available_when(|| teaching.explanation().is_none_or(|explanation| explanation.next().is_some()));
    let finish = move || {
        let ply = final_ply(app);
        focus_when_drawn(if teaching.is_presenting.get() { "#next-step" } else { TAB_STOP }.into());
        ply.into_iter().for_each(&play);
    };
    let finish = button("", finish)
        .attr("data-prominent", "true")
        .bind_text(move || if final_ply(app) == Some(Ply::Pass) { labels::PASS } else { words::PLAY_MOVE }.into())
        .show_when(move || final_ply(app).is_some());
    let steps = el("div.buttons")
        .child(
            button(words::BACK, || app.step_back())
                .available_when(|| teaching.explanation().and_then(Explanation::back).is_some()),
        )
        .child(next.attr("data-prominent", "true"));
    let options = preferences::control(app, Setting::OnlyCaptures)
        .on("change", move |_| _ = teaching.explanation().map(|explanation| app.explain(explanation.square)));
    let leave = button("", move || leave(app))
        .bind_text(|| if teaching.is_presenting.get() { words::EXIT } else { labels::CLOSE }.into());
    quiet_section("section.card.explanation", words::EXPLANATION)
        .show_when(move || app.teaching.is_active())
        .bind(|card| _ = teaching.explanation().map(|_| card.scroll_into_view()))
        .child(
            el("p.sentence")
                .bind_text(move || if app.teaching.is_active() { app.teaching_sentence() } else { String::new() }),
        )
        .child(el("p.progress").bind_text(move || teaching.explanation().map(progress).unwrap_or_default()))
        .child(steps)
        .child(finish)
        .child(el("div.leave").child(options).child(leave))
}

/// The move at the end of its explanation; or a forced pass, since a presentation shows no Pass button.
fn final_ply(app: &App) -> Option<Ply> {
    match app.teaching.explanation() {
        Some(explanation) => {
            (explanation.step() == Step::End && explanation.is_legal()).then_some(Ply::Move(explanation.square))
        }
        None => {
            (app.teaching.is_active() && !app.is_asking() && app.taught_position().must_pass()).then_some(Ply::Pass)
        }
    }
}

fn leave(app: &App) {
    if app.teaching.is_presenting.get() {
        return present::stop(app);
    }
    if find("[data-square]:focus").is_none() {
        focus_when_drawn(TAB_STOP.into());
    }
    app.teaching.close();
    app.voice.say(words::CLOSED);
}

fn press_key(app: &App, event: &KeyboardEvent) -> Option<()> {
    let is_plain = !(event.alt_key() || event.ctrl_key() || event.meta_key() || event.default_prevented());
    (is_plain && app.teaching.is_active() && target(event, "dialog, .field, .radios").is_none()).then_some(())?;
    match event.key().as_str() {
        "ArrowRight" | "ArrowDown" | "PageDown" => app.step_forward(),
        "ArrowLeft" | "ArrowUp" | "PageUp" => app.step_back(),
        "Escape" => leave(app),
        _ => return None,
    }
    event.prevent_default();
    Some(())
}
