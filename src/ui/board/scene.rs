use crate::rules::{Line, Position, Side, Square, SquareSet, Turn};

/// All that a board shows.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Scene {
    pub position: Position,
    /// The squares marked legal.
    pub markers: SquareSet,
    pub last_move: Option<Square>,
    /// The discs that the last move flipped.
    pub flipped: SquareSet,
    /// Squares that the user has singled out.
    pub selected: SquareSet,
    /// The square of each ply in order, if the discs are numbered.
    pub order: Vec<Option<Square>>,
    /// Whether each marker shows its number of directions.
    pub counts_directions: bool,
    /// The square where a disc is being tried.
    pub tried: Option<Square>,
    /// The lines drawn, each with its number if it captures.
    pub lines: Vec<(Line, usize)>,
    /// The discs shown not to flip.
    pub staying: SquareSet,
    /// A pupil's marks, and after checking, how each square came out.
    pub marked: SquareSet,
    pub right: SquareSet,
    pub wrong: SquareSet,
    pub missed: SquareSet,
    /// Whether names spell the column as a NATO word.
    pub nato: bool,
}

/// One square's share of a scene.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Cell {
    pub disc: Option<Side>,
    /// For a square marked legal: the mover, and the number of flips.
    pub marker: Option<(Side, usize)>,
    pub mark: Option<Mark>,
    /// For a flipped disc, its distance from the move.
    pub ripple: u8,
    /// The ply that placed the disc, or 0.
    pub number: usize,
    /// The number on the marker, or 0.
    pub directions: usize,
    pub nato: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Mark {
    Marked,
    Right,
    Wrong,
    Missed,
    Selected,
    Last,
    Flipped,
}

impl Mark {
    /// The name that style sheets know it by.
    pub fn token(self) -> &'static str {
        ["marked", "right", "wrong", "missed", "selected", "last", "flipped"][self as usize]
    }

    /// What it adds to the square's name. The marks of play add nothing, as moves are announced.
    pub fn spoken(self) -> &'static str {
        crate::text::learn::MARKS.get(self as usize).unwrap_or(&"")
    }
}

impl Scene {
    pub fn of(position: Position) -> Scene {
        Scene { position, ..Scene::default() }
    }

    /// The position after a turn, with the turn marked.
    pub fn after(turn: Turn) -> Scene {
        Scene { last_move: turn.square(), flipped: turn.flipped(), ..Scene::of(turn.after) }
    }

    /// Tries a disc on the square, and draws the lines that capture; or, if none does, the runs that fail to.
    pub fn with_lines_from(self, square: Square) -> Scene {
        let is_legal = self.position.legal().contains(square);
        let drawn = self
            .position
            .lines(square)
            .into_iter()
            .filter(|line| if is_legal { line.captures() } else { !line.run.is_empty() });
        Scene { tried: Some(square), lines: drawn.zip(1..).collect(), ..self }
    }

    pub fn cell(&self, square: Square) -> Cell {
        let marks = [
            (self.marked.contains(square), Mark::Marked),
            (self.right.contains(square), Mark::Right),
            (self.wrong.contains(square), Mark::Wrong),
            (self.missed.contains(square), Mark::Missed),
            (self.selected.contains(square), Mark::Selected),
            (self.last_move == Some(square), Mark::Last),
            (self.flipped.contains(square), Mark::Flipped),
        ];
        Cell {
            nato: self.nato,
            directions: if self.counts_directions && self.markers.contains(square) {
                self.position.captures(square).len()
            } else {
                0
            },
            number: self.order.iter().position(|played| *played == Some(square)).map_or(0, |index| index + 1),
            disc: self.position.board.at(square),
            marker: self.markers.contains(square).then(|| (self.position.side, self.position.flips(square).len())),
            mark: marks.into_iter().find(|(applies, _)| *applies).map(|(_, mark)| mark),
            ripple: self.last_move.filter(|_| self.flipped.contains(square)).map_or(0, |from| from.distance(square)),
        }
    }
}

/// The word for a disc in attributes and classes, whatever the language.
pub fn token(disc: Option<Side>) -> &'static str {
    match disc {
        Some(Side::Black) => "black",
        Some(Side::White) => "white",
        None => "empty",
    }
}
