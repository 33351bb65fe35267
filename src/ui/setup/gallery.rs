use crate::draft::Edit;
use crate::lessons::gallery::{Exhibit, IN_PLAY, MINIMAL, SPECIAL};
use crate::state::App;
use crate::text::setup as words;
use crate::ui::board::{ON_SCREEN, Scene, TAB_STOP, diagram};
use crate::ui::controls::section;
use crate::ui::element::{El, el, find, focus_when_drawn, text_el};
use leptos::prelude::*;

pub fn gallery(app: &'static App) -> El {
    let shelf = |(heading, exhibits): (&str, &[Exhibit])| {
        section("section", heading)
            .child(el("div.thumbnails").children(exhibits.iter().map(|&exhibit| thumbnail(app, exhibit))))
    };
    el("div.page.gallery")
        .children([(words::MINIMAL, MINIMAL), (words::IN_PLAY, IN_PLAY), (words::SPECIAL, SPECIAL)].map(shelf))
        .child(text_el("p.hint", words::CREDIT))
}

fn thumbnail(app: &'static App, exhibit: Exhibit) -> El {
    let position = exhibit.layout.position();
    let picture = diagram(&exhibit.square.into_iter().fold(Scene::of(position), Scene::with_lines_from), &ON_SCREEN);
    // Only the board's own lines are the page contract's.
    let picture = picture.replace("data-line", "data-drawn").replace("data-flips", "data-run");
    el("button.button")
        .child(el("span").attr("aria-hidden", "true").svg(&picture))
        .child(text_el("span", &words::caption(exhibit.claim)))
        .on("click", move |_| {
            window().scroll_to_with_x_and_y(0.0, 0.0);
            if exhibit.square.is_some() {
                // Focusing Next would scroll further than the board allows.
                _ = find(".explanation").map(|card| card.scroll_into_view());
            }
            focus_when_drawn(if exhibit.square.is_some() { "#next-step" } else { TAB_STOP }.into());
            let Some(square) = exhibit.square else { return super::edit(app, Edit::Load(position)) };
            app.draft.edit(Edit::Load(position), false);
            app.explain(square);
        })
}
