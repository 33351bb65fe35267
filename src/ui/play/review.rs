//! Stepping through a game, and the chart of its course.

use super::log;
use crate::browser::timer;
use crate::preferences::Setting;
use crate::rules::{Game, Side};
use crate::state::App;
use crate::text::{labels, review as words};
use crate::ui::controls::{button, section};
use crate::ui::element::{El, el, render_effect, text_el};
use crate::ui::preferences;
use crate::ui::trailing::trailing_effect;
use leptos::prelude::*;

/// Long enough at the normal pace to see the flips settle.
const PAUSES_PER_MOVE: u32 = 2;

pub fn moves_card(app: &'static App) -> El {
    let game = || app.table.game.log();
    let step = |label: &str, icon: &str, target: fn(&Game) -> usize| {
        let press = move || match target(&game()) {
            cursor if cursor != game().cursor() => app.report(Ok(app.table.look_at(cursor))),
            0 => app.voice.refuse(words::AT_START),
            _ => app.voice.refuse(words::AT_END),
        };
        let svg = format!(r#"<svg viewBox="0 0 16 16" aria-hidden="true"><path d="{icon}"/></svg>"#);
        button("", press)
            .svg(&svg)
            .attr("aria-label", label)
            .attr("title", label)
            .available_when(move || target(&game()) != game().cursor())
    };
    let steps = el("div.buttons.steps")
        .child(step(words::FIRST, "M4 3v10M12 3 7 8l5 5", |_| 0))
        .child(step(words::PREVIOUS, "M10 3 5 8l5 5", |game| game.cursor().saturating_sub(1)))
        .child(step(words::NEXT, "m6 3 5 5-5 5", |game| game.turns().len().min(game.cursor() + 1)))
        .child(step(words::LAST, "M12 3v10M4 3l5 5-5 5", |game| game.turns().len()))
        .child(play_through(app));
    section("section.card", labels::MOVES).child(log::list(app)).child(steps)
}

fn play_through(app: &'static App) -> El {
    // The game as the play-through last left it. Any other change to the game ends the play-through.
    let expected = RwSignal::new(Game::default());
    let is_playing = move || expected.get() == app.table.game.log() && !expected.get().at_end();
    let show = move |cursor: usize| {
        app.report(Ok(app.table.look_at(cursor)));
        expected.set(app.table.game.log());
    };
    render_effect(Box::new(move || {
        if is_playing() {
            timer::after(
                app.preferences.get().pause_ms() * PAUSES_PER_MOVE,
                Box::new(move || show(expected.get().cursor() + 1)),
            );
        } else if expected.get() != Game::default() {
            expected.set(Game::default());
        }
    }));
    let toggle = move || match app.table.game.log() {
        _ if is_playing() => expected.set(Game::default()),
        game if game.turns().is_empty() => app.voice.refuse(labels::NO_MOVES),
        game => show(if game.at_end() { 0 } else { game.cursor() + 1 }),
    };
    button("", toggle)
        .bind_text(move || if is_playing() { words::PAUSE } else { words::PLAY_THROUGH }.into())
        .available_when(|| !app.table.game.log().turns().is_empty())
}

pub fn chart_card(app: &'static App) -> El {
    let (picture, equivalent) = (el("div.chart").attr("aria-hidden", "true"), text_el("p.unseen", ""));
    let card = section("section.card", words::CHART).child(picture.clone()).child(equivalent.clone());
    let draw = move |game: Game| {
        let boards =
            [game.start()].into_iter().chain(game.turns().iter().map(|turn| turn.after)).map(|position| position.board);
        let leads: Vec<i32> =
            boards.map(|board| board.count(Side::Black) as i32 - board.count(Side::White) as i32).collect();
        picture.clone().svg(&chart(&leads, game.cursor()));
        equivalent.clone().text(&words::chart(&leads));
    };
    trailing_effect(|| app.table.game.log(), draw);
    card.child(preferences::control(app, Setting::Numbers))
}

/// Black's lead as black bars above the axis, and White's as white bars below it.
fn chart(leads: &[i32], cursor: usize) -> String {
    let reach = leads.iter().map(|lead| lead.abs()).fold(10, i32::max) + 1;
    let (width, height) = (leads.len().max(63) * 4, 2 * reach);
    let mut bars = [String::new(), String::new()];
    for (ply, lead) in leads.iter().enumerate() {
        bars[usize::from(*lead < 0)] += &format!("M{} {reach}v{}", ply * 4 + 2, -lead);
    }
    let ([black, white], shown) = (bars, cursor * 4 + 2);
    format!(
        r##"<svg viewBox="0 0 {width} {height}" preserveAspectRatio="none" stroke-width="3"><path d="M0 {reach}h{width}" stroke="#17302a" stroke-width="1" vector-effect="non-scaling-stroke"/><path d="M{shown} 0v{height}" stroke="#ffd24a" stroke-width="1"/><path d="{black}" stroke="#111"/><path d="{white}" stroke="#fff"/></svg>"##
    )
}
