//! The Learn screen: an overview, or one lesson or round.

mod overview;
mod pupil;
mod quiz;

use super::element::El;
use crate::lessons::address::Exercise;
use crate::state::{App, Screen};

#[inline(never)] // Loaded later: see scripts/site/wasm.mjs.
pub fn screen(app: &'static App) -> El {
    match app.read_query(Exercise::read) {
        Some(exercise) => quiz::stage(app, exercise),
        None => overview::page(app),
    }
}

fn address(exercise: Exercise) -> String {
    format!("{}?{}", Screen::Learn.path(), exercise.write())
}
