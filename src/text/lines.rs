//! Why a square captures, or fails to.

use super::{colour, player};
use crate::rules::{Direction, Line, LineEnd, Position, Square};

pub fn direction(direction: Direction) -> &'static str {
    ["up", "up-right", "right", "down-right", "down", "down-left", "left", "up-left"][direction as usize]
}

/// The line that comes closest to capturing: the longest run, and a gap before an edge.
fn nearest_miss(position: Position, square: Square) -> Option<Line> {
    let runs = position.lines(square).into_iter().rev().filter(|line| !line.run.is_empty());
    runs.max_by_key(|line| (line.run.len(), line.end != LineEnd::Edge))
}

/// One sentence on why an empty square is illegal.
pub fn why_illegal(position: Position, square: Square) -> String {
    let (own, opposing) = (colour(position.side), colour(position.side.other()));
    let Some(line) = nearest_miss(position, square) else {
        return format!("No {opposing} disc is next to {square}, so {} has nothing to bracket.", player(position.side));
    };
    let end = if line.end == LineEnd::Edge { "the edge" } else { "an empty square" };
    format!("Going {} from {square}, the {opposing} run ends at {end}, not at a {own} disc.", direction(line.direction))
}
