//! The play screen's scene, and what choosing a square does.

use super::commands::run;
use crate::command::Command;
use crate::preferences::Setting;
use crate::rules::{Position, Square, SquareSet, Turn};
use crate::state::App;
use crate::text::labels;
use crate::ui::board::{BoardEvent, Scene, grid};
use crate::ui::element::El;
use crate::ui::teaching::taught_scene;
use leptos::prelude::*;
use std::rc::Rc;

/// The match as the board shows it.
pub fn scene(app: &App) -> Scene {
    let (game, log) = (&app.table.game, app.table.game.log());
    let numbered = if app.is_on(Setting::Numbers) { log.shown() } else { &[] };
    Scene {
        markers: if app.is_on(Setting::Markers) { game.legal() } else { SquareSet::EMPTY },
        order: numbered.iter().map(Turn::square).collect(),
        nato: app.is_on(Setting::Nato),
        ..log.shown().last().map_or(Scene::of(game.position()), |&turn| Scene::after(turn))
    }
}

pub fn board(app: &'static App, preview: Memo<Option<Square>>) -> El {
    let game = &app.table.game;
    // A first tap holds only for the position that it was made in.
    let first_tap = RwSignal::new(None::<(Position, Square)>);
    let tapped = move || first_tap.get().filter(|(position, _)| *position == game.position()).map(|(_, square)| square);
    let scene = Memo::new(move |_| {
        taught_scene(app, Scene { selected: tapped().into_iter().collect(), ..scene(app) }, preview.get())
    });
    let report = move |event| match event {
        BoardEvent::Point(square) => app.teaching.pointed.set(square),
        BoardEvent::Activate { square, .. }
            if app.teaching.is_switched_on.get() || app.teaching.is_presenting.get() =>
        {
            app.explain(square)
        }
        BoardEvent::Activate { square, by_pointer } => {
            let is_playable = game.legal().contains(square) && !app.table.is_computers_turn();
            let is_first_tap = by_pointer && is_playable && app.is_on(Setting::TapTwice) && tapped() != Some(square);
            first_tap.set(is_first_tap.then(|| (game.position(), square)));
            if is_first_tap {
                // Safari gives a tapped button no focus.
                app.teaching.pointed.set(Some(square));
                app.voice.notify(&labels::tap_again(square))
            } else {
                run(app, Command::Play(square))
            }
        }
        BoardEvent::Run(command) => run(app, command),
    };
    grid(scene, labels::PLAY_KEYS, Rc::new(report), || app.teaching.explanation().is_some())
}
