//! The lines of the square pointed at or explained: on the board, and in words.

use crate::lessons::explanation::{Explanation, Step, beyond, spared_from_cascade};
use crate::preferences::Setting;
use crate::rules::{Position, Square, SquareSet, Turn};
use crate::state::App;
use crate::text::{self, teaching as words};
use crate::ui::board::Scene;
use crate::ui::element::{El, el, text_el};
use leptos::prelude::*;

/// The legal square to preview, on a board that marks its legal squares.
pub fn previewed(app: &App) -> Option<Square> {
    let is_wanted = app.is_on(Setting::Preview) && !app.is_asking();
    app.teaching.pointed.get().filter(|&square| is_wanted && app.taught_position().legal().contains(square))
}

/// A screen's own scene, with the preview or the explanation laid over it.
pub fn taught_scene(app: &App, own: Scene, preview: Option<Square>) -> Scene {
    let plain = Scene { nato: own.nato, ..Scene::of(own.position) };
    match app.teaching.explanation() {
        Some(explanation) if app.is_asking() => Scene { tried: Some(explanation.square), ..plain },
        Some(explanation) => explained(plain, explanation),
        None if app.is_asking() => Scene { markers: SquareSet::EMPTY, ..own },
        None => preview.into_iter().fold(own, Scene::with_lines_from),
    }
}

fn explained(plain: Scene, explanation: Explanation) -> Scene {
    let Explanation { position, square, .. } = explanation;
    let mut scene = plain.with_lines_from(square);
    scene.position.board = position.board.with(explanation.flipped(), Some(position.side));
    match explanation.step() {
        Step::Overview => {}
        Step::Line(line) => {
            let number = scene.lines.iter().find(|(drawn, _)| *drawn == line).map_or(0, |(_, number)| *number);
            (scene.lines, scene.staying) = (vec![(line, number)], beyond(position, line));
        }
        Step::End => scene.staying = spared_from_cascade(position, square),
    }
    scene
}

/// Lists the lines of the previewed square, or else of the last move.
pub fn lines_card(app: &'static App, preview: Memo<Option<Square>>, last_move: Box<dyn Fn() -> Option<Turn>>) -> El {
    let (heading, list) = (el("h2"), el("ol").attr("data-empty", words::LINES_HINT));
    let card = el("section.card.lines").attr("aria-label", words::LINES).child(heading.clone()).child(list.clone());

    card.show_when(|| app.teaching.explanation().is_none()).bind(move |_| {
        let (title, shown) = match preview.get() {
            Some(square) => {
                (text::lines::summary(app.taught_position(), square), Some((app.taught_position(), square)))
            }
            None => {
                let played = last_move().and_then(|turn| Some((turn.before, turn.square()?)));
                (words::last_move(played), played)
            }
        };

        heading.clone().text(&title);
        list.clone().text("").children(shown.map_or(Vec::new(), |(position, square)| entries(position, square)));
    })
}

fn entries(position: Position, square: Square) -> Vec<El> {
    let entry = |line: &crate::rules::Line| {
        let flips = format!(" {}", text::names(&line.squares()).join(" "));
        text_el("li", text::lines::direction(line.direction)).child(text_el("span", &flips))
    };
    position.captures(square).iter().map(entry).collect()
}
