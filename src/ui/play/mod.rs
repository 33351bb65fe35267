//! The play screen.

mod board;
mod command_field;
mod controller;
mod log;
mod status;

use super::controls::{button, message, radios, screen_heading};
use super::element::{El, el, text_el};
use crate::command::Command;
use crate::notation::link::Mode;
use crate::state::App;
use crate::text::{self, labels};
use controller::Controller;
use std::rc::Rc;

pub fn screen(app: &'static App) -> El {
    let controller = Controller { app };
    let reason = el("p.reason").bind_text(|| text::play::computers_reason(&app.table.current()));
    let panel = el("div.panel")
        .child(actions(controller))
        .child(el("div.notices").child(message(app)).child(reason))
        .child(opponent(app))
        .child(log::card(app))
        .child(
            el("div.buttons").child(
                button(labels::RESTORE, move || controller.run(Command::Restore))
                    .available_when(|| !app.table.previous().0.is_empty()),
            ),
        )
        .child(command_field::form(controller));
    el("div.stage")
        .child(
            el("div.lead")
                .child(screen_heading("h1.unseen", labels::PLAY))
                .child(status::score(app))
                .child(status::turn(app)),
        )
        .child(board::board(controller))
        .child(panel)
}

fn actions(controller: Controller) -> El {
    let table = &controller.app.table;
    let action = |label, command| button(label, move || controller.run(command));
    let must_pass = || table.game.position().must_pass() && !table.is_computers_turn();
    el("section.buttons.actions")
        .attr("aria-label", labels::ACTIONS)
        .child(text_el("h2.unseen", labels::ACTIONS))
        .child(action(labels::PASS, Command::Pass).available_when(must_pass).bind_flag("data-prominent", must_pass))
        .child(action(labels::UNDO, Command::Undo).available_when(|| table.undo_target().is_some()))
        .child(action(labels::REDO, Command::Redo).available_when(|| table.redo_target().is_some()))
        .child(
            action(labels::NEW_GAME, Command::NewGame).bind_flag("data-prominent", || table.game.position().is_over()),
        )
}

fn opponent(app: &'static App) -> El {
    const MODES: [Mode; 2] = [Mode::Computer, Mode::TwoPlayers];
    radios(
        labels::OPPONENT,
        &MODES.map(|mode| text::play::mode(mode).into()),
        Rc::new(|| app.table.mode() as usize),
        Rc::new(|index| app.report(Ok(app.table.set_mode(MODES[index])))),
    )
}
