//! Something to find in a position, and whether an answer finds it.

use super::most_directions;
use crate::opponent;
use crate::rules::{Line, LineEnd, Outcome, Ply, Position, Side, Square, SquareSet};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    MarkLegal,
    MarkFlips(Square),
    AnyMove,
    MoveOrPass,
    MostDirections,
    MostFlips,
    Diagonal,
    Corner,
    PredictReply,
    /// A move after which the computer's reply gives up a corner.
    LureForCorner,
    WhyIllegal(Square),
    Winner,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Answer {
    Squares(SquareSet),
    Pass,
    NoRun,
    Gap,
    Edge,
    Result(Outcome),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Question {
    pub position: Position,
    pub goal: Goal,
}

impl Question {
    /// Whether the answer is a set of squares to mark and then check.
    pub fn takes_marks(&self) -> bool {
        matches!(self.goal, Goal::MarkLegal | Goal::MarkFlips(_))
    }

    pub fn takes_squares(&self) -> bool {
        !matches!(self.goal, Goal::WhyIllegal(_) | Goal::Winner)
    }

    /// The answers offered as buttons.
    pub fn options(&self) -> &'static [Answer] {
        match self.goal {
            Goal::MoveOrPass => &[Answer::Pass],
            Goal::WhyIllegal(_) => &[Answer::NoRun, Answer::Gap, Answer::Edge],
            Goal::Winner => &[
                Answer::Result(Outcome::Win(Side::Black)),
                Answer::Result(Outcome::Win(Side::White)),
                Answer::Result(Outcome::Draw),
            ],
            _ => &[],
        }
    }

    /// The square that the question is about.
    pub fn subject(&self) -> Option<Square> {
        match self.goal {
            Goal::MarkFlips(square) | Goal::WhyIllegal(square) => Some(square),
            _ => None,
        }
    }

    /// The squares to mark, or those of which any one is right.
    pub fn solution(&self) -> SquareSet {
        let (position, legal) = (self.position, self.position.legal());
        let is_diagonal = |line: &Line| line.direction as usize % 2 == 1;
        match self.goal {
            Goal::MarkLegal | Goal::AnyMove | Goal::MoveOrPass => legal,
            Goal::MarkFlips(square) => position.flips(square),
            Goal::MostDirections => most_directions(position),
            Goal::MostFlips => legal.best_by(&|square| position.flips(square).len()),
            Goal::Diagonal => legal.filter(&|square| position.captures(square).iter().any(is_diagonal)),
            Goal::Corner => legal & SquareSet::CORNERS,
            Goal::PredictReply => opponent::choose(position).map(|choice| choice.square).into_iter().collect(),
            Goal::LureForCorner => {
                legal.filter(&|square| lure(position, square).is_some_and(|(_, corners)| !corners.is_empty()))
            }
            Goal::WhyIllegal(_) | Goal::Winner => SquareSet::EMPTY,
        }
    }

    pub fn accepts(&self, answer: Answer) -> bool {
        let miss = self.subject().and_then(|square| self.position.nearest_miss(square)).map(|line| line.end);
        match answer {
            Answer::Squares(marked) if self.takes_marks() => marked == self.solution(),
            Answer::Squares(chosen) => !(chosen & self.solution()).is_empty(),
            Answer::Pass => self.position.must_pass(),
            Answer::NoRun => miss.is_none(),
            Answer::Gap => matches!(miss, Some(LineEnd::Empty(_))),
            Answer::Edge => miss == Some(LineEnd::Edge),
            Answer::Result(outcome) => self.outcome() == outcome,
        }
    }

    /// The result if the game ended here.
    pub fn outcome(&self) -> Outcome {
        Position { passes: 2, ..self.position }.outcome().unwrap_or(Outcome::Draw)
    }

    pub fn mark(&self, answer: Answer) -> Marking {
        let (solution, is_right) = (self.solution(), self.accepts(answer));
        let given = if let Answer::Squares(given) = answer { given } else { SquareSet::EMPTY };
        Marking {
            is_right,
            right: given & solution,
            wrong: given - solution,
            missed: if is_right { SquareSet::EMPTY } else { solution - given },
        }
    }
}

/// An answer, square by square.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Marking {
    pub is_right: bool,
    pub right: SquareSet,
    pub wrong: SquareSet,
    pub missed: SquareSet,
}

/// The computer's reply to a move, and the corners that are legal after it.
pub fn lure(position: Position, square: Square) -> Option<(Ply, SquareSet)> {
    let tempted = position.after(Ply::Move(square)).ok()?;
    let reply = opponent::reply(tempted);
    Some((reply, tempted.after(reply).ok()?.legal() & SquareSet::CORNERS))
}
