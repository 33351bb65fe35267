use super::controls::{dialog, message, screen_heading, section, table};
use super::element::{El, el, text_el};
use crate::state::App;
use crate::text::{help, labels};

#[inline(never)] // Loaded later: see scripts/site/wasm.mjs.
pub fn screen(app: &'static App) -> El {
    let prose = help::SECTIONS.iter().map(|(heading, paragraphs)| {
        section("section", heading).children(paragraphs.iter().map(|text| text_el("p", text)))
    });
    el("div.page.prose")
        .child(screen_heading("h1", labels::HELP))
        .child(message(app))
        .children(prose)
        .child(section("section", help::KEYS_HEADING).child(table(help::KEY_COLUMNS, help::KEYS)))
        .child(section("section", help::COMMANDS_HEADING).child(table(help::COMMAND_COLUMNS, help::COMMANDS)))
}

pub fn keys_dialog(app: &App) -> El {
    dialog(help::KEYS_HEADING, app.is_showing_keys, Box::new(|| table(help::KEY_COLUMNS, help::KEYS)))
}
