use super::Scene;
use crate::text::{self, labels};
use crate::ui::controls::section;
use crate::ui::element::{El, el};
use crate::ui::trailing::trailing_effect;
use leptos::prelude::*;

/// The position as eight rows of text, for a screen reader's browse mode.
pub fn position_as_text(scene: Memo<Scene>) -> El {
    let rows: Vec<El> = (0..8).map(|_| el("li")).collect();
    let list = el("ul").children(rows.clone());
    // The rows stay and only changed text is written, so that a reader keeps its place.
    let write = move |Scene { position, nato, .. }| {
        for (index, row) in (0..).zip(&rows) {
            let text = text::speech::spelt(&text::answers::row(position.board, index), nato);
            if row.node::<web_sys::Node>().text_content().as_ref() != Some(&text) {
                row.clone().text(&text);
            }
        }
    };
    trailing_effect(move || scene.get(), write);
    section("section.unseen", labels::POSITION).child(list)
}
