//! What a screen reader says: each event once, briefly, with whose turn it is last.

use super::play::{self, headline, pass_reason, score};
use super::{count, lines, list, player, sentences, squares};
use crate::command::NATO;
use crate::notation::link::{Match, Mode};
use crate::play::{Event, is_computers_turn};
use crate::preferences::{Preferences, Setting};
use crate::rules::{Square, Turn};

/// `played` is the match after the event.
pub fn event(event: Event, played: &Match, preferences: Preferences) -> String {
    let game = &played.game;
    let is_full = preferences.option(Setting::Speech) == "full";
    // Nothing is said of the turn while the computer is about to reply: the reply says it.
    let (what, changes_score) = match event {
        Event::Played(turn, branched) => {
            let reason =
                if is_full && turn.square().is_some() { play::computers_reason(played) } else { String::new() };

            (
                sentences(&[if branched { "New line." } else { "" }, &ply(turn, is_full), &reason]),
                turn.square().is_some(),
            )
        }
        Event::Undid { from } => (format!("Undid {}.", plies(&game.turns()[game.cursor()..from])), true),
        Event::Redid { from } => (format!("Redid {}.", plies(&game.shown()[from..])), true),
        Event::Looked => {
            let last = game.shown().last();
            (last.map_or("Start.".into(), |&turn| format!("Move {}. {}", game.cursor(), ply(turn, is_full))), true)
        }
        Event::Continued => ("New line.".into(), false),
        Event::NewGame => ("New game.".into(), false),
        Event::Opened | Event::Restored => (play::notice(event).into(), true),
        Event::ModeChanged if played.mode == Mode::Computer => ("The computer plays White.".into(), false),
        Event::ModeChanged => (String::new(), false),
    };
    let position = game.position();
    let counts = if changes_score && !position.is_over() { score(position.board) + "." } else { String::new() };
    sentences(&[&what, &counts, &turn(played, preferences)])
}

/// `is_full` gives each direction.
pub fn ply(turn: Turn, is_full: bool) -> String {
    let side = player(turn.before.side);
    match turn.square() {
        None => format!("{side} passes."),
        Some(square) if is_full => format!("{side} {square}, flipping {}.", lines::by_direction(turn.before, square)),
        Some(square) => format!("{side} {square}, flipping {}.", squares(turn.flipped())),
    }
}

fn plies(turns: &[Turn]) -> String {
    if turns.len() > 3 {
        return count(turns.len(), "turn");
    }
    list(&turns.iter().map(|turn| format!("{} {}", player(turn.before.side), play::ply(turn.ply))).collect::<Vec<_>>())
}

/// Whose turn it is and what they must do, or the result.
fn turn(played: &Match, preferences: Preferences) -> String {
    let position = played.game.position();
    let is_yours = played.mode == Mode::Computer && !is_computers_turn(position, played.mode);
    if position.is_over() {
        format!("Game over. {}. {}, {} empty.", headline(position), score(position.board), position.board.empty().len())
    } else if is_computers_turn(position, played.mode) {
        if played.game.at_end() { "" } else { "White to move. The computer waits." }.into()
    } else if position.must_pass() && preferences.is_on(Setting::AutoPass) && played.game.at_end() {
        format!("{} has no legal square.", player(position.side))
    } else if position.must_pass() {
        format!("{} must pass. {}", if is_yours { "You" } else { player(position.side) }, pass_reason(position))
    } else if is_yours {
        "Your move.".into()
    } else {
        headline(position) + "."
    }
}

/// With `nato`, "d4" becomes "delta 4" and "Column d" becomes "Column delta", since b, d, e and g sound alike.
pub fn spelt(text: &str, nato: bool) -> String {
    if !nato {
        return text.into();
    }
    let mut spelt = String::new();
    for piece in text.split_inclusive(|letter: char| !letter.is_ascii_alphanumeric()) {
        let word = piece.trim_end_matches(|letter: char| !letter.is_ascii_alphanumeric());
        spelt += &match (Square::parse(word), word.as_bytes()) {
            (Some(square), _) => format!("{} {}", NATO[usize::from(square.column())], &piece[1..]),
            (_, [letter @ b'a'..=b'h']) if spelt.ends_with("Column ") => {
                format!("{}{}", NATO[usize::from(letter - b'a')], &piece[1..])
            }
            _ => piece.into(),
        };
    }
    spelt
}
