//! The lines of a scene, as SVG that the grid and the diagram both lay over their discs.

use super::Scene;
use super::diagram::{centre, circle, disc_colour, label};
use crate::rules::{Line, LineEnd};

const GOLD: &str = "#ffd24a";
const FAILURE: &str = "#ff9d8a";
const OUTLINE: &str = "#111";

/// The page contract's names, whatever the language.
const DIRECTIONS: [&str; 8] = ["up", "up-right", "right", "down-right", "down", "down-left", "left", "up-left"];

pub fn overlay(scene: &Scene) -> String {
    let mover = disc_colour(scene.position.side);
    let mut svg = String::new();
    for &(line, number) in &scene.lines {
        let name = DIRECTIONS[line.direction as usize];
        svg += &if line.captures() {
            let flips = crate::text::names(&line.squares()).join(" ");
            format!(r#"<g data-line="{name}" data-flips="{flips}">{}</g>"#, capture(line, number, mover))
        } else {
            format!(r#"<g data-line="{name}">{}</g>"#, failure(line))
        };
    }
    for (x, y) in scene.staying.iter().map(centre) {
        // An equals sign: this disc stays as it is.
        svg += &circle((x, y), 21, "#bfe3ff", OUTLINE, 3);
        svg += &format!(
            r#"<path data-stays="" d="M{} {}h22m-22 12h22" stroke="{OUTLINE}" stroke-width="5"/>"#,
            x - 11,
            y - 6
        );
    }
    if let Some(square) = scene.tried {
        svg += &format!(r#"<g stroke-dasharray="13 7">{}</g>"#, circle(centre(square), 35, mover, GOLD, 5));
    }
    svg
}

/// A stroke with a dark outline, which shows on felt and on either disc.
fn stroke(path: &str, colour: &str, dashes: &str) -> String {
    let layer = |colour, width| {
        format!(
            r#"<path d="{path}" stroke="{colour}" stroke-width="{width}" stroke-linecap="round" stroke-dasharray="{dashes}"/>"#
        )
    };
    layer(OUTLINE, 12) + &layer(colour, 7)
}

/// The path along a line, and where it stops: on the square that ends it, or just inside the edge.
fn course(line: Line) -> (String, (i32, i32)) {
    let ((x, y), (right, down)) = (centre(line.from), line.direction.offset());
    let length = line.run.len() as i32 * 100 + if line.end == LineEnd::Edge { 42 } else { 100 };
    let end = (x + i32::from(right) * length, y + i32::from(down) * length);
    (format!("M{x} {y}L{} {}", end.0, end.1), end)
}

fn capture(line: Line, number: usize, mover: &str) -> String {
    let (path, closing) = course(line);
    let pips: String = line.run.iter().map(|square| circle(centre(square), 16, mover, GOLD, 5)).collect();
    let badge = circle(closing, 43, "none", GOLD, 6)
        + &circle(closing, 22, GOLD, "none", 0)
        + &label(closing, 31, OUTLINE, &number);
    stroke(&path, GOLD, "none") + &pips + &badge
}

/// Dotted, and ending in a cross.
fn failure(line: Line) -> String {
    let (path, (x, y)) = course(line);
    stroke(&path, FAILURE, "3 17") + &stroke(&format!("M{} {}l28 28m0-28-28 28", x - 14, y - 14), FAILURE, "none")
}
