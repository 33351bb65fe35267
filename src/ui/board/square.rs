use super::scene::{Cell, Mark, token};
use crate::rules::Square;
use crate::text;
use crate::ui::element::{El, el};

const ATTRIBUTES: [&str; 8] = [
    "data-disc",
    "data-legal",
    "data-mover",
    "data-mark",
    "data-directions",
    "data-number",
    "data-ripple",
    "aria-label",
];

/// A square's button, which remembers what it shows, so that a move touches only the attributes that change.
pub struct SquareButton {
    pub square: Square,
    pub button: El,
    drawn: Option<Cell>,
    values: [Option<String>; ATTRIBUTES.len()],
}

impl SquareButton {
    pub fn new(square: Square) -> SquareButton {
        // Play starts beside the opening discs, not in a far corner.
        let tabindex = if Square::parse("d3") == Some(square) { "0" } else { "-1" };
        let button = el("button").attr("data-square", &square.to_string()).attr("tabindex", tabindex);
        SquareButton { square, button, drawn: None, values: Default::default() }
    }

    pub fn draw(&mut self, cell: Cell) {
        let before = self.drawn.replace(cell);
        if before == Some(cell) {
            return;
        }
        let turns_over = cell.disc.is_some_and(|side| before.is_some_and(|before| before.disc == Some(side.other())));
        let flips = cell.marker.map_or(0, |(_, flips)| flips);
        let name = text::play::square_name(self.square, cell.disc, flips, cell.directions)
            + cell.mark.map_or("", Mark::spoken);
        let number = |number: usize| (number > 0).then(|| number.to_string());
        let values = [
            Some(token(cell.disc).into()),
            cell.marker.map(|_| "true".into()),
            cell.marker.map(|(side, _)| token(Some(side)).into()),
            cell.mark.map(|mark| mark.token().into()),
            number(cell.directions),
            number(cell.number),
            number(if turns_over { usize::from(cell.ripple).max(1) } else { 0 }),
            Some(text::speech::spelt(&name, cell.nato)),
        ];
        for ((attribute, value), drawn) in ATTRIBUTES.iter().zip(&values).zip(&self.values) {
            if value != drawn {
                self.button.set(attribute, value.as_deref());
            }
        }
        self.values = values;
    }
}
