//! Painting the draft, by click, key or stroke.

use super::{edit, report, undo};
use crate::command::Command;
use crate::draft::Edit;
use crate::preferences::Setting;
use crate::rules::{Side, Square};
use crate::state::App;
use crate::text::{self, setup as words};
use crate::ui::board::{BoardEvent, Scene, grid, square_at};
use crate::ui::element::El;
use crate::ui::teaching::taught_scene;
use leptos::prelude::*;
use std::{cell::Cell, rc::Rc};
use wasm_bindgen::JsCast;
use web_sys::{Event, MouseEvent};

type Brush = Rc<dyn Fn() -> Option<Side>>;

fn is_painting(app: &App) -> bool {
    !app.teaching.is_active()
}

pub fn board(app: &'static App, brush: Brush, preview: Memo<Option<Square>>) -> El {
    let scene = Memo::new(move |_| {
        let position = app.draft.position();
        let own = Scene {
            markers: position.legal(),
            counts_directions: true,
            nato: app.is_on(Setting::Nato),
            ..Scene::of(position)
        };
        taught_scene(app, own, preview.get())
    });
    let stroke_brush = brush.clone();
    let act = move |event| match event {
        BoardEvent::Activate { square, .. } if is_painting(app) => edit(app, Edit::Paint(square, brush())),
        BoardEvent::Activate { square, .. } | BoardEvent::Run(Command::Explain(square)) => app.explain(square),
        BoardEvent::Point(square) => app.teaching.pointed.set(square),
        BoardEvent::Run(Command::Undo) => undo(app),
        BoardEvent::Run(Command::ShowKeys) => app.is_showing_keys.set(true),
        BoardEvent::Run(Command::Ask(question)) => {
            app.voice.notify(&text::answers::answer(question, app.draft.position(), None, !app.is_asking()));
        }
        BoardEvent::Run(_) => app.voice.refuse(words::NOT_HERE),
    };
    let board = grid(scene, words::KEYS, Rc::new(act), || app.teaching.explanation().is_some());
    with_strokes(board.bind_flag("data-painting", move || is_painting(app)), app, stroke_brush)
}

/// Paints along a drag, as one edit. A press that stays on its square is left to the click.
fn with_strokes(board: El, app: &'static App, brush: Brush) -> El {
    // The square that the stroke has reached, and whether it has changed anything.
    let stroke = Rc::new(Cell::new(None::<(Square, bool)>));
    let (starting, ending) = (stroke.clone(), stroke.clone());
    let under = |event: &Event| {
        let pointer: &MouseEvent = event.unchecked_ref();
        square_at(pointer.client_x(), pointer.client_y()).filter(|_| pointer.buttons() == 1)
    };
    board
        .on("pointerdown", move |event| {
            starting.set(under(event).filter(|_| is_painting(app)).map(|square| (square, false)))
        })
        .on("pointermove", move |event| {
            if let (Some((from, has_painted)), Some(to)) = (stroke.get(), under(event))
                && from != to
            {
                let paint = |has_painted: bool, square| {
                    app.draft.edit(Edit::Paint(square, brush()), has_painted) || has_painted
                };
                stroke.set(Some((to, between(from, to).fold(has_painted, paint))));
            }
        })
        .on("pointerup", move |_| {
            if let Some((_, true)) = ending.take() {
                report(app, "");
            }
        })
}

/// The squares from one to another, both included, since a quick stroke skips some.
fn between(from: Square, to: Square) -> impl Iterator<Item = Square> {
    let toward = |from: u8, to: u8| from.wrapping_add_signed(to.cmp(&from) as i8);
    std::iter::successors(Some(from), move |&square| {
        Square::new(toward(square.column(), to.column()), toward(square.row(), to.row())).filter(|_| square != to)
    })
}
