use super::command_field;
use crate::command::Command;
use crate::rules::Ply;
use crate::state::App;
use crate::text;
use crate::ui::element::find;
use leptos::prelude::*;

/// Carries out the play screen's commands, wherever they come from.
pub fn run(app: &App, command: Command) {
    let table = &app.table;
    match command {
        Command::Play(square) => app.report(table.play(Ply::Move(square))),
        Command::Pass => app.report(table.play(Ply::Pass)),
        Command::Undo => app.report(table.undo()),
        Command::Redo => app.report(table.redo()),
        Command::NewGame => app.report(Ok(table.new_game())),
        Command::Restore => app.report(table.restore()),
        Command::Ask(question) => {
            let (last, markers) = (table.game.log().shown().last().copied(), app.shows_markers());
            app.voice.notify(&text::answers::answer(question, table.game.position(), last, markers));
        }
        Command::Explain(square) => app.explain(square),
        Command::ShowKeys => app.is_showing_keys.set(true),
        Command::GoToCommandField => _ = find(&format!("#{}", command_field::ID)).map(|field| field.focus()),
    }
}
