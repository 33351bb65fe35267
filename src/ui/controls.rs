//! The controls that every screen shares.

use super::element::{El, el, text_el};
use crate::state::App;
use crate::text::labels;
use leptos::prelude::*;
use std::rc::Rc;
use web_sys::{HtmlDialogElement, HtmlInputElement};

pub fn button(label: &str, press: impl Fn() + 'static) -> El {
    text_el("button.button", label).attr("type", "button").on("click", move |_| press())
}

pub fn link(tag_and_classes: &str, label: &str, address: &str) -> El {
    text_el(tag_and_classes, label).attr("href", address)
}

impl El {
    /// Marks a button as unavailable. It keeps focus and still reports presses, so that it can say why.
    pub fn available_when(self, is_available: impl Fn() -> bool + 'static) -> El {
        self.bind_flag("aria-disabled", move || !is_available())
    }

    /// Reports a text field's value whenever it changes.
    pub fn on_input(self, changed: impl Fn(String) + 'static) -> El {
        let field = self.clone();
        self.on("input", move |_| changed(field.input().value()))
    }

    pub fn input(&self) -> &HtmlInputElement {
        self.node()
    }
}

/// A landmark with a heading.
pub fn section(tag_and_classes: &str, heading: &str) -> El {
    el(tag_and_classes).attr("aria-label", heading).child(text_el("h2", heading))
}

/// A landmark whose heading is for screen readers alone.
pub fn quiet_section(tag_and_classes: &str, heading: &str) -> El {
    el(tag_and_classes).attr("aria-label", heading).child(text_el("h2.unseen", heading))
}

/// A screen's heading, which takes focus after a route change.
pub fn screen_heading(tag_and_classes: &str, heading: &str) -> El {
    text_el(tag_and_classes, heading).attr("tabindex", "-1")
}

pub fn checkbox(label: &str, is_on: Box<dyn Fn() -> bool>, set: Box<dyn Fn(bool)>) -> El {
    choice(el("input").attr("type", "checkbox"), label, is_on, set)
}

pub fn switch(label: &str, is_on: Box<dyn Fn() -> bool>, set: Box<dyn Fn(bool)>) -> El {
    choice(el("input").attr("type", "checkbox").attr("role", "switch"), label, is_on, set)
}

/// `chosen` and `choose` give and take an index into `options`.
pub fn radios(legend: &str, options: &[String], chosen: Rc<dyn Fn() -> usize>, choose: Rc<dyn Fn(usize)>) -> El {
    let group = el("fieldset.radios").child(text_el("legend", legend));
    group.children(options.iter().enumerate().map(|(index, label)| {
        let (chosen, choose) = (chosen.clone(), choose.clone());
        let input = el("input").attr("type", "radio").attr("name", legend);
        choice(input, label, Box::new(move || chosen() == index), Box::new(move |_| choose(index)))
    }))
}

fn choice(input: El, label: &str, is_on: Box<dyn Fn() -> bool>, set: Box<dyn Fn(bool)>) -> El {
    let changed = input.clone();
    let input = input
        .bind(move |input| input.input().set_checked(is_on()))
        .on("change", move |_| set(changed.input().checked()));
    el("label.choice").child(input).child(text_el("span", label))
}

/// The visible refusals and notices. `#announcer` speaks them.
pub fn message(app: &'static App) -> El {
    el("p.message")
        .attr("id", "message")
        .bind_text(|| app.voice.message())
        .bind_flag("data-refusal", || app.voice.is_refusal())
}

/// A modal dialog, whose contents exist only while it is open. Closing it returns focus to where it was.
pub fn dialog(title: &'static str, is_open: RwSignal<bool>, contents: Box<dyn Fn() -> El>) -> El {
    let dialog = el("dialog").attr("aria-label", title);
    let closed = dialog.clone();
    dialog
        .bind(move |dialog| {
            let modal: &HtmlDialogElement = dialog.node();
            if is_open.get() {
                let head = el("div.dialog-head")
                    .child(text_el("h2", title))
                    .child(button(labels::CLOSE, move || is_open.set(false)));
                dialog.clone().text("").child(head).child(untrack(&contents));
                let _ = modal.show_modal();
            } else {
                modal.close();
                modal.set_text_content(None);
            }
        })
        .on("close", move |_| {
            // The event comes late, by when the dialog may be open again.
            if is_open.get() && !closed.node::<HtmlDialogElement>().open() {
                is_open.set(false);
            }
        })
}

/// Two columns, of which the first heads each row.
pub fn table(columns: (&str, &str), rows: &[(&str, &str)]) -> El {
    let header = |text, scope| text_el("th", text).attr("scope", scope);
    let body = rows.iter().map(|(name, meaning)| el("tr").child(header(name, "row")).child(text_el("td", meaning)));
    el("table")
        .child(el("thead").child(el("tr").child(header(columns.0, "col")).child(header(columns.1, "col"))))
        .child(el("tbody").children(body))
}

pub fn submit_button(label: &str) -> El {
    text_el("button.button", label).attr("type", "submit")
}

/// A field for moves and other text that no keyboard should correct.
pub fn text_input(tag: &str, id: &str) -> El {
    let off = ["autocomplete", "autocapitalize", "autocorrect"].into_iter();
    off.fold(el(tag), |input, name| input.attr(name, "off"))
        .attr("spellcheck", "false")
        .attr("class", "field")
        .attr("id", id)
}

/// A field that has an id, under its label.
pub fn labelled(label: &str, field: El) -> El {
    el("div").child(text_el("label.label", label).attr("for", &field.get("id").unwrap_or_default())).child(field)
}
