use super::address;
use crate::browser::random;
use crate::lessons::address::Exercise;
use crate::lessons::course::LESSONS;
use crate::lessons::generator::{Drill, Level};
use crate::lessons::progress::Progress;
use crate::state::App;
use crate::text::learn as words;
use crate::ui::controls::{button, message, radios, screen_heading, section};
use crate::ui::element::{El, el, text_el};
use leptos::prelude::*;
use std::rc::Rc;

pub fn page(app: &'static App) -> El {
    let (level, seed) = (RwSignal::new(0), random::seed());
    let lessons = (0..LESSONS.len()).map(|index| tile(app, Box::new(move || Exercise::Lesson(index))));
    let drills =
        Drill::ALL.map(|drill| tile(app, Box::new(move || Exercise::Round(drill, Level::ALL[level.get()], seed))));
    let levels = radios(
        words::DIFFICULTY,
        &Level::ALL.map(words::level),
        Rc::new(move || level.get()),
        Rc::new(move |index| level.set(index)),
    );
    let clear = || {
        app.progress.set(Progress::default());
        app.voice.notify(words::CLEARED);
    };
    el("div.page.overview")
        .child(
            el("div")
                .child(screen_heading("h1", words::TITLE))
                .child(text_el("p", words::INTRODUCTION))
                .child(message(app)),
        )
        .child(section("section", words::LESSONS).child(el("ol.tiles").children(lessons)))
        .child(section("section", words::PRACTICE).child(levels).child(el("ul.tiles").children(drills)))
        .child(el("div").child(button(words::CLEAR, clear)).child(text_el("p.hint", words::CLEAR_HINT)))
}

fn tile(app: &'static App, exercise: Box<dyn Fn() -> Exercise>) -> El {
    let standing = el("small");
    let link = el("a.button").child(text_el("span", &words::title(exercise()))).child(standing.clone());
    el("li").child(link.bind(move |link| {
        let best = app.progress.get().best(exercise());
        let done = best
            .map(|score| if let Exercise::Lesson(_) = exercise() { words::DONE.into() } else { words::best(score) });
        link.set("href", Some(&address(exercise())));
        standing.clone().text(&done.unwrap_or_default());
    }))
}
