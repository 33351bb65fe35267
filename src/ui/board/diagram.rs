//! The still shell: a scene as SVG, for files and for print. A square is 100 units wide.

use super::Scene;
use super::overlay::overlay;
use crate::rules::{Side, Square};

/// The colours of a diagram. Attributes carry them, since a saved picture has no style sheet.
pub struct Palette {
    frame: &'static str,
    coordinates: &'static str,
    felt: &'static str,
    lines: &'static str,
    /// What is drawn over the discs.
    marks: fn(&Scene) -> String,
}

pub const ON_SCREEN: Palette =
    Palette { frame: "#17302a", coordinates: "#d3e6dc", felt: "#28805a", lines: "#1b5c40", marks: overlay };
pub const ON_PAPER: Palette =
    Palette { frame: "none", coordinates: "#000", felt: "none", lines: "#000", marks: ink_marks };

pub fn centre(square: Square) -> (i32, i32) {
    (i32::from(square.column()) * 100 + 50, i32::from(square.row()) * 100 + 50)
}

pub fn disc_colour(side: Side) -> &'static str {
    if side == Side::Black { "#111" } else { "#fff" }
}

pub fn circle((x, y): (i32, i32), radius: i32, fill: &str, stroke: &str, width: i32) -> String {
    format!(r#"<circle cx="{x}" cy="{y}" r="{radius}" fill="{fill}" stroke="{stroke}" stroke-width="{width}"/>"#)
}

/// `text` is markup, and so must never come from a user.
pub fn label((x, y): (i32, i32), size: i32, fill: &str, text: &dyn std::fmt::Display) -> String {
    let font = r#"text-anchor="middle" font-family="sans-serif" font-weight="700""#;
    format!(r#"<text x="{x}" y="{}" font-size="{size}" fill="{fill}" {font}>{text}</text>"#, y + size * 36 / 100)
}

pub fn diagram(scene: &Scene, palette: &Palette) -> String {
    let Palette { frame, coordinates, felt, lines, marks } = palette;
    let mut svg = format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="-56 -56 876 876"><rect x="-56" y="-56" width="876" height="876" rx="16" fill="{frame}"/><path d="M0 0H800V800H0z" fill="{felt}"/>"#
    );
    for step in (0..=800).step_by(100) {
        svg += &format!(r#"<path d="M{step} 0v800M0 {step}h800" stroke="{lines}" stroke-width="3"/>"#);
    }
    for index in 0..8u8 {
        let middle = i32::from(index) * 100 + 50;
        svg += &label((middle, -30), 38, coordinates, &char::from(b'a' + index));
        svg += &label((-28, middle), 38, coordinates, &char::from(b'1' + index));
    }
    for square in Square::all() {
        let (cell, at) = (scene.cell(square), centre(square));
        let Some(side) = cell.disc else { continue };
        svg += &circle(at, 40, disc_colour(side), "#111", 4);
        if cell.number > 0 {
            svg += &label(at, 40, disc_colour(side.other()), &cell.number);
        } else if scene.last_move == Some(square) {
            svg += &circle(at, 9, "#ec4f36", "none", 0);
        }
    }
    svg + &marks(scene) + "</svg>"
}

/// In black and white: a star on the disc being played, a cross on each marked square and a ring in each marked disc.
fn ink_marks(scene: &Scene) -> String {
    let (mut svg, mover) = (String::new(), scene.position.side);
    if let Some((x, y)) = scene.tried.map(centre) {
        svg += &circle((x, y), 40, disc_colour(mover), "#111", 4);
        svg += &format!(r#"<path d="M{x} {}l18 55-47-34h58l-47 34z" fill="{}"/>"#, y - 30, disc_colour(mover.other()));
    }
    for square in scene.marked.iter() {
        let (x, y) = centre(square);
        svg += &match scene.position.board.at(square) {
            Some(side) => circle((x, y), 20, "none", disc_colour(side.other()), 9),
            None => format!(r##"<path d="M{} {}l50 50m0-50-50 50" stroke="#000" stroke-width="10"/>"##, x - 25, y - 25),
        };
    }
    svg
}
