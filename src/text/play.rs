//! The wording of the play screen.

use super::{colour, contents, count, lines, player};
use crate::notation::link::{Match, Mode};
use crate::opponent::{self, Choice, Class, Criterion};
use crate::play::{Event, Refusal, is_computers_turn};
use crate::rules::{Board, IllegalPly, Outcome, Ply, Position, Side, Square, Turn};

/// "Black has 4 legal squares".
pub fn legal_count(position: Position) -> String {
    format!("{} has {}", player(position.side), count(position.legal().len(), "legal square"))
}

pub fn score(board: Board) -> String {
    format!("Black {}, White {}", board.count(Side::Black), board.count(Side::White))
}

pub fn verdict(outcome: Outcome) -> &'static str {
    match outcome {
        Outcome::Win(Side::Black) => "Black wins",
        Outcome::Win(Side::White) => "White wins",
        Outcome::Draw => "A draw",
    }
}

/// Whose turn it is, or the result.
pub fn headline(position: Position) -> String {
    match position.outcome() {
        Some(outcome) => verdict(outcome).into(),
        None => format!("{} {}", player(position.side), if position.must_pass() { "must pass" } else { "to move" }),
    }
}

/// Why the side to move has to pass, and what the pass does.
pub fn pass_reason(position: Position) -> String {
    let why = if position.board.empty().is_empty() {
        "The board is full".into()
    } else if position.board.count(position.side) == 0 {
        format!("No {} disc is left", colour(position.side))
    } else {
        "No legal square".into()
    };
    let effect = match position.passes {
        0 if position.is_blocked() => "first pass; a second ends the game",
        0 => "first pass, and play goes on",
        _ => "closing pass, which ends the game",
    };
    format!("{why}. This is the {effect}.")
}

/// The line under the headline. `legal` is `None` when the markers are off.
pub fn detail(played: &Match, legal: Option<usize>) -> String {
    let position = played.game.position();
    if position.is_over() {
        format!("Game over: {}, {} empty.", score(position.board), position.board.empty().len())
    } else if is_computers_turn(position, played.mode) {
        if played.game.at_end() { "The computer is choosing." } else { "The computer waits while you look back." }
            .into()
    } else if position.must_pass() {
        pass_reason(position)
    } else {
        legal.map_or("Find a legal square".into(), |legal| count(legal, "legal square"))
    }
}

/// The word under a player's name.
pub fn standing(side: Side, position: Position) -> &'static str {
    match position.outcome() {
        Some(Outcome::Win(winner)) if winner == side => "won",
        Some(Outcome::Win(_)) => "lost",
        Some(Outcome::Draw) => "drew",
        None if position.side == side => "to move",
        None => "waiting",
    }
}

pub fn reason(choice: Choice) -> &'static str {
    match (choice.class, choice.criterion) {
        (Class::Corner, Criterion::Only) => "a corner",
        (Class::Corner, Criterion::Flips) => "a corner, the one with most flips",
        (Class::Corner, Criterion::Order) => "a corner, the first of those with most flips",
        (Class::Edge, Criterion::Only) => "the only edge square",
        (Class::Edge, Criterion::Flips) => "the edge square with most flips",
        (Class::Edge, Criterion::Order) => "the first of the edge squares with most flips",
        (Class::Inner, Criterion::Only) => "its only legal square",
        (Class::Inner, Criterion::Flips) => "the square with most flips",
        (Class::Inner, Criterion::Order) => "the first of the squares with most flips",
    }
}

/// Why the computer played the last ply shown. Empty if that ply is not one that it would play.
pub fn computers_reason(played: &Match) -> String {
    let is_reply =
        |turn: &&Turn| is_computers_turn(turn.before, played.mode) && opponent::reply(turn.before) == turn.ply;
    match played.game.shown().last().filter(is_reply).map(|turn| opponent::choose(turn.before)) {
        Some(Some(choice)) => format!("The computer took {}: {}.", choice.square, reason(choice)),
        Some(None) => "The computer passed: it had no legal square.".into(),
        None => String::new(),
    }
}

pub fn illegal(why: IllegalPly, position: Position) -> String {
    match why {
        IllegalPly::GameOver => "The game is over. Choose New game, or Undo to go back.".into(),
        IllegalPly::BracketsNothing(square) if position.must_pass() => {
            format!("{square} is not legal. {} has no legal square and must pass.", player(position.side))
        }
        IllegalPly::Occupied(square) | IllegalPly::BracketsNothing(square) => lines::unplayable(position, square),
        IllegalPly::MustMove => format!("{} has a legal square, and so may not pass.", player(position.side)),
    }
}

pub fn refusal(refusal: Refusal, position: Position) -> String {
    match refusal {
        Refusal::Illegal(tried, why @ IllegalPly::GameOver) => {
            format!("Cannot play {}. {}", ply(tried), illegal(why, position))
        }
        Refusal::Illegal(_, why) => illegal(why, position),
        Refusal::ComputersTurn(tried) => format!("Cannot play {}. It is the computer's turn.", ply(tried)),
        Refusal::NothingToUndo => "There is no turn of yours to undo.".into(),
        Refusal::NothingToRedo => "There is nothing to redo.".into(),
        Refusal::NothingToRestore => "There is no previous game to restore.".into(),
    }
}

/// The visible message after an event.
pub fn notice(event: Event) -> &'static str {
    match event {
        Event::Played(_, true) | Event::Continued => "New line. The old one can be restored.",
        Event::Opened => "Game opened.",
        Event::Restored => "Previous game restored.",
        _ => "",
    }
}

pub fn mode(mode: Mode) -> &'static str {
    match mode {
        Mode::Computer => "Computer",
        Mode::TwoPlayers => "Two players",
    }
}

/// "f5" or "pass".
pub fn ply(ply: Ply) -> String {
    match ply {
        Ply::Move(square) => square.to_string(),
        Ply::Pass => "pass".into(),
    }
}

/// The name of an entry in the log.
pub fn log_entry(number: usize, turn: Turn) -> String {
    let flips = turn.square().map(|_| format!(", flips {}", turn.flipped().len())).unwrap_or_default();
    format!("{number}. {} {}{flips}", player(turn.before.side), ply(turn.ply))
}

/// The name of a square. `flips` is 0 unless it is marked legal, and `directions` unless those are shown too.
pub fn square_name(square: Square, disc: Option<Side>, flips: usize, directions: usize) -> String {
    if directions > 0 {
        format!("{square}, legal, flips {flips}, {}", count(directions, "direction"))
    } else if flips > 0 {
        format!("{square}, legal, flips {flips}")
    } else {
        format!("{square}, {}", contents(disc))
    }
}
