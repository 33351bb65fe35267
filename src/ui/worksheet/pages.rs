use crate::lessons::question::Question;
use crate::lessons::worksheet::{PROBLEMS_A_PAGE, Worksheet};
use crate::notation::board_string;
use crate::rules::SquareSet;
use crate::text::{self, worksheet as words};
use crate::ui::board::{ON_PAPER, Scene, diagram};
use crate::ui::element::{El, el, text_el};
use leptos::prelude::*;

/// The pages of problems, and then those of the key.
pub fn preview(sheet: RwSignal<Worksheet>) -> El {
    // Typing a title leaves the diagrams alone.
    let untitled = Memo::new(move |_| Worksheet { title: String::new(), ..sheet.get() }.write());
    let build = move |_| {
        let problems = sheet.get().problems();
        let mut pages = el("div.stack");
        for is_key in [false, true] {
            for (index, problems) in problems.chunks(PROBLEMS_A_PAGE).enumerate() {
                pages = pages.child(page(sheet, problems, index * PROBLEMS_A_PAGE, is_key));
            }
        }
        Some(pages)
    };
    el("section.sheets").attr("aria-label", words::PREVIEW).rebuild(move || untitled.get(), build)
}

fn page(sheet: RwSignal<Worksheet>, problems: &[Question], before: usize, is_key: bool) -> El {
    let title = el("h2").bind_text(move || {
        Some(sheet.get().title).filter(|title| !title.trim().is_empty()).unwrap_or(words::DEFAULT_HEADING.into())
    });
    let head = el("div.sheet-head").child(title).child(if is_key {
        text_el("h3", words::KEY)
    } else {
        text_el("p.name", words::NAME)
    });
    let figures = problems.iter().enumerate().map(|(index, &problem)| figure(before + index + 1, problem, is_key));
    el("div.sheet").child(head).child(
        el(if problems.len() == 1 && before == 0 { "div.problems.single" } else { "div.problems" }).children(figures),
    )
}

fn figure(number: usize, problem: Question, is_key: bool) -> El {
    let marked = if is_key { problem.solution() } else { SquareSet::EMPTY };
    let picture = diagram(&Scene { marked, tried: problem.subject(), ..Scene::of(problem.position) }, &ON_PAPER);
    let caption = format!("{number}. {}", if is_key { words::answer(problem) } else { words::task(problem) });
    let figure = el("figure")
        .child(el("div").attr("role", "img").attr("aria-label", &words::diagram(problem)).svg(&picture))
        .child(text_el("figcaption", &caption));
    if is_key {
        figure.set("data-board", Some(&board_string::compact(problem.position)));
        figure.set("data-answer", Some(&text::names(&marked.iter().collect::<Vec<_>>()).join(" ")));
        figure.set("data-move", problem.subject().map(|square| square.to_string()).as_deref());
    }
    figure
}
