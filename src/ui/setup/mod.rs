//! The Set up screen.

mod board;
mod gallery;

use super::controls::{button, message, quiet_section, radios, screen_heading};
use super::element::{El, el, focus_when_drawn};
use super::records::share::{Shared, share_button};
use super::teaching::{explanation_card, lines_card, present_controls, previewed};
use crate::browser::location;
use crate::draft::Edit;
use crate::notation::link::Mode;
use crate::rules::{Ply, Side};
use crate::state::{App, Screen};
use crate::text::{self, labels, setup as words};
use crate::ui::board::Scene;
use leptos::prelude::*;
use std::rc::Rc;

const BRUSHES: [Option<Side>; 3] = [Some(Side::Black), Some(Side::White), None];

#[inline(never)] // Loaded later: see scripts/site/wasm.mjs.
pub fn screen(app: &'static App) -> El {
    let brush = RwSignal::new(0);
    let preview = Memo::new(move |_| previewed(app));
    let choose_brush = move |index| {
        app.teaching.close();
        brush.set(index);
    };
    let brushes = BRUSHES.map(|disc| text::capitalised(text::contents(disc)));
    let lead = el("div.lead")
        .child(screen_heading("h1.setup-heading", words::TITLE))
        .child(radios(words::BRUSH, &brushes, Rc::new(move || brush.get()), Rc::new(choose_brush)))
        .child(radios(
            words::TO_MOVE,
            &Side::ALL.map(|side| text::player(side).into()),
            Rc::new(|| app.draft.position().side as usize),
            Rc::new(move |index| edit(app, Edit::SideToMove(Side::ALL[index]))),
        ));
    // An explained move is made on the draft, so that a lesson can go on from it with the match untouched.
    let play =
        move |ply: Ply| app.draft.position().after(ply).into_iter().for_each(|after| edit(app, Edit::Load(after)));
    let status = el("p.reason").bind_text(|| match app.teaching.explanation() {
        Some(_) => words::PAINTING_PAUSED.into(),
        None => text::sentences(&[&words::status(app.draft.position()), words::LEGEND]),
    });
    let panel = el("div.panel")
        .child(explanation_card(app, Box::new(play)))
        .child(uses(app))
        .child(el("div.notices").child(message(app)).child(status))
        .child(
            el("div.toolbar")
                .child(button(words::GALLERY, || focus_when_drawn(".thumbnails button".into())))
                .children(present_controls(app)),
        )
        .child(lines_card(app, preview, Box::new(|| None)))
        .child(tools(app));
    let stage = el("div.stage")
        .child(lead)
        .child(board::board(app, Rc::new(move || BRUSHES[brush.get()]), preview))
        .child(panel);
    el("div").child(stage).child(gallery::gallery(app))
}

fn uses(app: &'static App) -> El {
    let play = || {
        app.accept(app.draft.as_match(app.table.mode()), "");
        location::go_to(Screen::Play.path());
    };
    let explain = || {
        app.explain_best_square();
        focus_when_drawn("#next-step".into());
    };
    let shared = || Shared {
        played: app.draft.as_match(Mode::TwoPlayers),
        explained: app.teaching.explanation().map(|explanation| explanation.square),
        picture: Scene::of(app.draft.position()),
    };
    el("div.buttons.actions")
        .child(button(words::PLAY, play))
        .child(button(text::teaching::EXPLAIN, explain))
        .children(share_button(shared))
}

fn tools(app: &'static App) -> El {
    let edits = [Edit::Clear, Edit::Opening, Edit::SwapColours, Edit::Rotate, Edit::Mirror];
    quiet_section("section.buttons", words::TOOLS)
        .child(button(labels::UNDO, move || undo(app)).available_when(|| app.draft.can_undo()))
        .children(edits.map(|change| button(words::edit(change).0, move || edit(app, change))))
        .child(button(words::COPY_GAME, move || edit(app, Edit::Load(app.table.game.position()))))
}

fn edit(app: &App, change: Edit) {
    app.draft.edit(change, false);
    report(app, &words::edit(change).1);
}

fn undo(app: &App) {
    if app.draft.can_undo() {
        app.draft.undo();
        report(app, words::UNDONE);
    } else {
        app.voice.refuse(words::NOTHING_TO_UNDO);
    }
}

fn report(app: &App, done: &str) {
    app.teaching.close();
    app.voice.show("");
    app.voice.say(&text::sentences(&[done, &words::status(app.draft.position())]));
}
