use super::commands::run;
use crate::command;
use crate::state::App;
use crate::text::{self, labels};
use crate::ui::controls::{submit_button, text_input};
use crate::ui::element::{El, el, text_el};
use leptos::prelude::*;

pub const ID: &str = "command";

pub fn form(app: &'static App) -> El {
    let voice = &app.voice;
    let input = text_input("input", ID).attr("enterkeyhint", "send").attr("placeholder", labels::COMMAND_EXAMPLES);
    let reply = RwSignal::new(String::new());
    // The message may be off screen, above a phone's keyboard. It is spoken already, so this copy is not.
    let echo = el("p.echo")
        .attr("aria-hidden", "true")
        .bind_text(move || Some(reply.get()).filter(|reply| *reply == voice.message()).unwrap_or_default());
    el("form.card")
        .attr("aria-label", labels::COMMAND_HEADING)
        .child(el("h2").child(text_el("label", labels::COMMAND).attr("for", ID)))
        .child(el("div.entry").child(input.clone()).child(submit_button(labels::SEND)))
        .child(echo)
        .on("submit", move |event| {
            event.prevent_default();
            let typed = input.input().value();
            match command::from_text(&typed) {
                Ok(command) => {
                    input.input().set_value("");
                    run(app, command);
                }
                Err(error) => {
                    input.input().select();
                    voice.refuse(&text::answers::typing_error(&typed, &error));
                }
            }
            reply.set(voice.message());
        })
}
