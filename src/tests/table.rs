use super::support::*;
use crate::notation::link::{Match, Mode};
use crate::play::Refusal;
use crate::preferences::{Preferences, Setting};
use crate::rules::{Ply, Square};
use crate::state::Table;
use leptos::prelude::*;
use proptest::prelude::*;

fn with_table(auto_pass: bool, test: impl FnOnce(&Table)) {
    let preferences = Preferences::default().with(Setting::AutoPass, if auto_pass { "on" } else { "off" }).unwrap();
    Owner::new().with(|| untrack(|| test(&Table::new(RwSignal::new(preferences)))));
}

fn play_with_replies(table: &Table, moves: &str) {
    for name in moves.split(' ') {
        table.play(Square::parse(name).map_or(Ply::Pass, Ply::Move)).unwrap();
        while table.due().is_some() {
            table.reply().unwrap();
        }
    }
}

#[test]
fn undo_against_the_computer_stops_at_a_forced_pass() {
    with_table(false, |table| {
        play_with_replies(table, "d3 f5 d1 b2 pass");
        table.undo().unwrap();
        assert_eq!(table.game.log().cursor(), 8);
        assert!(table.game.position().must_pass());
        assert_eq!(table.due(), None);
    });
}

#[test]
fn undo_and_redo_step_over_automatic_passes() {
    with_table(true, |table| {
        play_with_replies(table, "d3 f5 d1 b2");
        let end = table.game.log().cursor();
        assert!(end >= 10);
        table.undo().unwrap();
        assert_eq!(table.game.log().cursor(), 6);
        table.redo().unwrap();
        assert_eq!(table.game.log().cursor(), end);
    });
}

#[test]
fn a_person_cannot_move_for_the_computer() {
    with_table(false, |table| {
        table.play(Ply::Move(square("d3"))).unwrap();
        let tried = Ply::Move(square("c3"));
        assert_eq!(table.play(tried), Err(Refusal::ComputersTurn(tried)));
    });
}

#[test]
fn restoring_again_and_again_visits_every_replaced_game() {
    with_table(false, |table| {
        for moves in ["f5", "d3", "c4"] {
            table.open(Match { game: game(moves), mode: Mode::TwoPlayers });
        }
        table.new_game();
        table.new_game();
        for moves in ["c4", "d3", "f5", "c4"] {
            table.restore().unwrap();
            assert_eq!(table.game.log(), game(moves));
        }
    });
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn the_four_signals_equal_a_fresh_replay(
        auto_pass: bool,
        opened in any_game(),
        actions in prop::collection::vec((0..24u8, any::<usize>()), 0..200),
    ) {
        with_table(auto_pass, |table| {
            for (action, pick) in actions {
                let before = table.current();
                let outcome = match action {
                    0 | 1 => table.undo(),
                    2 => table.redo(),
                    3 => table.restore(),
                    4 => Ok(table.set_mode([Mode::Computer, Mode::TwoPlayers][pick % 2])),
                    5 if pick % 4 == 0 => Ok(table.new_game()),
                    5 => Ok(table.open(Match { game: opened.clone(), mode: table.mode() })),
                    6 => table.play(Square::all().nth(pick % 70).map_or(Ply::Pass, Ply::Move)),
                    _ if table.due().is_some() => table.reply(),
                    _ => table.play(nth_ply(table.game.position(), pick)),
                };
                assert!(outcome.is_ok() || table.current() == before, "a refusal changed the match");
                let log = table.game.log();
                let replayed = log.shown().iter().fold(log.start(), |position, turn| position.after(turn.ply).unwrap());
                assert_eq!(table.game.position(), replayed);
                assert_eq!(table.game.legal(), replayed.legal());
            }
        });
    }
}
