//! The wording of looking back through a game.

use super::player;
use crate::rules::Side;

pub const FIRST: &str = "First position";
pub const PREVIOUS: &str = "Previous move";
pub const NEXT: &str = "Next move";
pub const LAST: &str = "Last move";
pub const PLAY_THROUGH: &str = "Play through";
pub const PAUSE: &str = "Pause";
pub const CONTINUE: &str = "Continue from here";
pub const CHART: &str = "Disc difference";
pub const AT_START: &str = "This is the start of the game.";
pub const AT_END: &str = "This is the last move so far.";

/// The chart in words. `leads` is Black's lead at the start and after each ply.
pub fn chart(leads: &[i32]) -> String {
    let best = |side: Side, sign: i32| match leads
        .iter()
        .map(|lead| lead * sign)
        .enumerate()
        .rev()
        .max_by_key(|&(_, lead)| lead)
    {
        Some((ply, lead @ 1..)) => format!("{}'s largest lead is {lead}, at move {ply}.", player(side)),
        _ => format!("{} never leads.", player(side)),
    };
    let each: Vec<String> = leads.iter().map(i32::to_string).collect();
    format!(
        "{} {} Black's lead, move by move from the start: {}.",
        best(Side::Black, 1),
        best(Side::White, -1),
        each.join(", ")
    )
}
