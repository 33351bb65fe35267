//! Why a square captures, or fails to.

use super::{colour, contents, count, list, names, player};
use crate::rules::{Direction, Line, LineEnd, Position, Square};

pub fn direction(direction: Direction) -> &'static str {
    ["up", "up-right", "right", "down-right", "down", "down-left", "left", "up-left"][direction as usize]
}

/// One sentence on why an empty square is illegal.
fn why_illegal(position: Position, square: Square) -> String {
    let (own, opposing) = (colour(position.side), colour(position.side.other()));
    let Some(line) = position.nearest_miss(square) else {
        return format!("No {opposing} disc is next to {square}, so {} has nothing to bracket.", player(position.side));
    };
    let end = if line.end == LineEnd::Edge { "the edge" } else { "an empty square" };
    format!("Going {} from {square}, the {opposing} run ends at {end}, not at a {own} disc.", direction(line.direction))
}

/// "d6 flips 6 discs in 6 directions", for a legal square.
pub fn summary(position: Position, square: Square) -> String {
    let (discs, directions) = (position.flips(square).len(), position.captures(square).len());
    format!("{square} flips {} in {}", count(discs, "disc"), count(directions, "direction"))
}

/// "up, d5 and d4; right, e6".
pub fn by_direction(position: Position, square: Square) -> String {
    let line = |line: &Line| format!("{}, {}", direction(line.direction), list(&names(&line.squares())));
    position.captures(square).iter().map(line).collect::<Vec<_>>().join("; ")
}

/// What playing any square would do, or why it cannot be played.
pub fn why(position: Position, square: Square) -> String {
    if position.legal().contains(square) {
        format!("{}: {}.", summary(position, square), by_direction(position, square))
    } else {
        unplayable(position, square)
    }
}

/// Why a square that is not legal is not.
pub fn unplayable(position: Position, square: Square) -> String {
    match position.board.at(square) {
        None => format!("{square} is not legal. {}", why_illegal(position, square)),
        disc => format!("{square} is occupied by a {} disc.", contents(disc)),
    }
}
