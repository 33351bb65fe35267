//! The fixtures here are permanent: every later release has to open them.

use super::support::*;
use crate::notation::link::{self, LinkError, Match, Mode};
use crate::preferences::{Preferences, Setting};
use crate::rules::{IllegalPly, Side};
use crate::state::{read_save, write_save};
use proptest::prelude::*;

#[test]
fn a_save_of_version_1_opens_whole() {
    let fixture = include_str!("../../end2end/fixtures/save-v1.txt");
    let (current, previous) = read_save(fixture).unwrap();
    assert_eq!((current.mode, current.game.turns().len(), current.game.cursor()), (Mode::TwoPlayers, 10, 9));
    assert_eq!((previous.0[0].mode, previous.0[0].game.start().side), (Mode::Computer, Side::White));
    assert_eq!(write_save(&[vec![current], previous.0].concat()), fixture);
}

#[test]
fn preferences_of_version_1_open_whole() {
    let fixture = include_str!("../../end2end/fixtures/preferences-v1.txt").trim();
    let preferences = Preferences::read(fixture).unwrap();
    assert_eq!(preferences.option(Setting::Theme), "dark");
    assert!(fixture.split('&').all(|part| preferences.write().split('&').any(|written| written == part)));
}

#[test]
fn a_bad_link_names_its_fault() {
    let bad = |name, value: &str| LinkError::BadValue(name, value.into());
    for (query, fault) in [
        ("moves=f5", LinkError::Missing("v")),
        ("v=2&moves=f5", bad("v", "2")),
        ("v=1&mode=three", bad("mode", "three")),
        ("v=1&moves=f5d", bad("moves", "d")),
        ("v=1&moves=f5&at=2", bad("at", "2")),
        ("v=1&start=XO", bad("start", "XO")),
        ("v=1&moves=f5pa", LinkError::Illegal(2, Side::White, IllegalPly::MustMove)),
        (&format!("v=1&x={}", "y".repeat(4096)), LinkError::TooLong),
    ] {
        assert_eq!(link::read(query), Err(fault));
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_link_opens_as_the_same_match(game in any_game(), computer: bool) {
        let played = Match { game, mode: if computer { Mode::Computer } else { Mode::TwoPlayers } };
        prop_assert_eq!(link::read(&link::write(&played)), Ok(played));
    }
}
