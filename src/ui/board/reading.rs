use super::Scene;
use crate::text::{self, labels};
use crate::ui::controls::section;
use crate::ui::element::{El, el};
use leptos::prelude::*;

/// The position as eight rows of text, for a screen reader's browse mode.
pub fn position_as_text(scene: Memo<Scene>) -> El {
    let rows = (0..8).map(|index| {
        let row = Memo::new(move |_| {
            scene.with(|scene| text::speech::spelt(&text::answers::row(scene.position.board, index), scene.nato))
        });
        el("li").bind_text(move || row.get())
    });
    section("section.unseen", labels::POSITION).child(el("ul").children(rows))
}
