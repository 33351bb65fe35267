//! The wording of Explain and Present.

use super::lines::{self, direction};
use super::play::{headline, legal_count, pass_reason};
use super::{capitalised, colour, count, list, names, player, squares};
use crate::lessons::explanation::{Explanation, Step, beyond, spared_from_cascade};
use crate::rules::{Line, LineEnd, Position, Square, SquareSet};

pub const EXPLAIN: &str = "Explain";
pub const EXPLANATION: &str = "Explanation";
pub const LINES: &str = "Capturing lines";
pub const LINES_HINT: &str = "A move flips every run of discs that it brackets. The lines of the last move, or of a square that you point at, are listed here.";
pub const PRESENT: &str = "Present";
pub const EXIT: &str = "Exit";
pub const BACK: &str = "Back";
pub const NEXT: &str = "Next";
pub const REVEAL: &str = "Reveal";
pub const PLAY_MOVE: &str = "Play this move";
pub const CHOOSE_A_SQUARE: &str = "Choose any empty square to have it explained.";
pub const KEYS_HINT: &str = "Arrows step, Escape closes.";
pub const CLOSED: &str = "Explanation closed.";
pub const AT_START: &str = "This is the first step.";
pub const AT_END: &str = "This is the last step.";

/// The heading of the lines card when nothing is pointed at.
pub fn last_move(played: Option<(Position, Square)>) -> String {
    match played {
        Some((before, square)) => format!("Last move: {}", lines::summary(before, square)),
        None => LINES.into(),
    }
}

/// What a presentation says while no square is being explained.
pub fn invitation(position: Position, is_asking: bool) -> String {
    if position.is_over() {
        format!("Game over. {}.", headline(position))
    } else if is_asking {
        format!("Where can {} play?", player(position.side))
    } else if position.must_pass() {
        format!("{}. {}", headline(position), pass_reason(position))
    } else {
        legal_count(position) + "."
    }
}

pub fn question(explanation: Explanation) -> String {
    format!("If {} tries {}, which discs flip?", player(explanation.position.side), explanation.square)
}

pub fn sentence(explanation: Explanation) -> String {
    let Explanation { position, square, .. } = explanation;
    match explanation.step() {
        Step::Line(line) => line_sentence(position, line),
        Step::Overview if explanation.is_legal() => lines::summary(position, square) + ".",
        Step::Overview => lines::unplayable(position, square),
        Step::End if !explanation.is_legal() => {
            format!("No line captures, so {} cannot play {square}.", player(position.side))
        }
        Step::End => match spared_from_cascade(position, square) {
            SquareSet::EMPTY => format!("So {}, all at once.", lines::summary(position, square)),
            spared => {
                format!("So {}; {}, as flipped discs flip nothing.", lines::summary(position, square), staying(spared))
            }
        },
    }
}

fn staying(discs: SquareSet) -> String {
    let subject = if discs.len() > 4 { count(discs.len(), "marked disc") } else { squares(discs) };
    format!("{subject} {}", if discs.len() == 1 { "stays" } else { "stay" })
}

/// One line: what it captures, or why it does not.
pub fn line_sentence(position: Position, line: Line) -> String {
    let (own, run) = (colour(position.side), list(&names(&line.squares())));
    let finding = match (line.run.is_empty(), line.end) {
        (true, LineEnd::Edge) => "the board ends here, so nothing flips".into(),
        (true, LineEnd::Empty(next)) => format!("{next} next door is empty, so nothing flips"),
        (true, LineEnd::OwnDisc(next)) => format!("{next} next door is {own} already, so nothing flips"),
        (false, LineEnd::Edge) => format!("the run {run} reaches the edge with no {own} disc, so nothing flips"),
        (false, LineEnd::Empty(gap)) => format!("the run {run} meets a gap at {gap}, so nothing flips"),
        (false, LineEnd::OwnDisc(closing)) => match beyond(position, line) {
            SquareSet::EMPTY => format!("{own} {closing} closes the line, flipping {run}"),
            stays => format!("{own} {closing} closes the line, flipping {run}; beyond it, {}", staying(stays)),
        },
    };
    format!("{}: {finding}.", capitalised(direction(line.direction)))
}

pub fn running_total(explanation: Explanation) -> String {
    match explanation.step() {
        Step::Line(_) => format!("{} flipped so far.", explanation.flipped().len()),
        _ => String::new(),
    }
}

/// "Line 3 of 8".
pub fn place(explanation: Explanation) -> String {
    match explanation.step() {
        Step::Line(_) => format!("Line {} of {}.", explanation.step_number(), explanation.lines().len()),
        _ => String::new(),
    }
}
