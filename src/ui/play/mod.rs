//! The play screen.

mod board;
mod command_field;
mod commands;
mod log;
mod review;
mod status;

use super::board::TAB_STOP;
use super::controls::{button, link, message, quiet_section, radios, screen_heading, switch};
use super::element::{El, el, focus_when_drawn};
use super::records::open::accept_dropped_files;
use super::records::share::{Shared, share_button};
use super::teaching::{explanation_card, lines_card, present_controls, previewed};
use crate::command::Command;
use crate::lessons::progress::Progress;
use crate::notation::link::Mode;
use crate::preferences::Setting;
use crate::rules::Game;
use crate::state::{App, Screen};
use crate::text::{self, labels};
use commands::run;
use leptos::prelude::*;
use std::rc::Rc;

pub fn screen(app: &'static App) -> El {
    accept_dropped_files(app);
    let records = el("div.buttons").child(button(text::records::OPEN, || app.opener.is_open.set(true))).children(
        share_button(move || Shared {
            played: app.table.current(),
            explained: app.teaching.explanation().map(|explanation| explanation.square),
            picture: board::scene(app),
        }),
    );
    let restore = button(labels::RESTORE, move || run(app, Command::Restore))
        .available_when(|| !app.table.previous().0.is_empty());
    let preview =
        Memo::new(move |_| previewed(app).filter(|_| app.is_on(Setting::Markers) && app.table.due().is_none()));
    let last_move = || app.table.game.log().shown().iter().rev().find(|turn| turn.square().is_some()).copied();
    let panel = el("div.panel")
        .child(explanation_card(app, Box::new(|ply| app.report(app.table.play(ply)))))
        .child(actions(app))
        .child(notices(app))
        .child(lines_card(app, preview, Box::new(last_move)))
        .child(el("div.toolbar").child(explain_switch(app)).children(present_controls(app)))
        .child(opponent(app))
        .child(review::moves_card(app))
        .child(records.child(restore))
        .child(command_field::form(app))
        .child(review::chart_card(app));
    el("div.stage.match")
        .child(
            el("div.lead")
                .child(screen_heading("h1.unseen", labels::PLAY))
                .child(status::score(app))
                .child(status::turn(app)),
        )
        .child(board::board(app, preview))
        .child(panel)
}

fn actions(app: &'static App) -> El {
    let table = &app.table;
    let action = |label, command| button(label, move || run(app, command));
    let must_pass = || table.game.position().must_pass() && !table.is_computers_turn();
    quiet_section("section.buttons.actions", labels::ACTIONS)
        .child(action(labels::PASS, Command::Pass).available_when(must_pass).bind_flag("data-prominent", must_pass))
        .child(action(labels::UNDO, Command::Undo).available_when(|| table.undo_target().is_some()))
        .child(action(labels::REDO, Command::Redo).available_when(|| table.redo_target().is_some()))
        .child(
            action(labels::NEW_GAME, Command::NewGame).bind_flag("data-prominent", || table.game.position().is_over()),
        )
}

fn notices(app: &'static App) -> El {
    let is_newcomer = || {
        app.progress.get() == Progress::default()
            && app.table.game.log() == Game::default()
            && app.table.previous().0.is_empty()
    };
    let carry_on = || {
        app.report(Ok(app.table.continue_from_here()));
        // The button is about to go.
        focus_when_drawn(TAB_STOP.into());
    };
    el("div.notices")
        .child(message(app))
        .child(el("p.reason").bind_text(|| text::play::computers_reason(&app.table.current())))
        .child(link("a.offer", text::learn::OFFER, Screen::Learn.path()).show_when(is_newcomer))
        .child(
            button(text::review::CONTINUE, carry_on)
                .attr("data-prominent", "true")
                .show_when(|| app.table.is_computer_waiting()),
        )
}

fn explain_switch(app: &'static App) -> El {
    let set = |is_on| {
        app.teaching.is_switched_on.set(is_on);
        app.teaching.close();
        if is_on { app.voice.notify(text::teaching::CHOOSE_A_SQUARE) } else { app.voice.show("") }
    };
    switch(text::teaching::EXPLAIN, Box::new(|| app.teaching.is_switched_on.get()), Box::new(set))
}

fn opponent(app: &'static App) -> El {
    radios(
        labels::OPPONENT,
        &Mode::ALL.map(|mode| text::play::mode(mode).into()),
        Rc::new(|| app.table.mode() as usize),
        Rc::new(|index| app.report(Ok(app.table.set_mode(Mode::ALL[index])))),
    )
}
