//! The lessons. Their prose is in `text::course`, in the same order.

use super::Layout::{self, After, Discs};
use super::question::Goal::{self, *};
use super::question::Question;
use super::square;
use crate::rules::{Position, Side};

pub struct Lesson {
    /// As links and saved progress spell it.
    pub key: &'static str,
    tasks: &'static [(Goal, Layout)],
}

impl Lesson {
    pub fn questions(&self) -> Vec<Question> {
        let question = |&(goal, layout): &(Goal, Layout)| {
            let position = layout.position();
            Question {
                position: if goal == PredictReply { Position { side: Side::White, ..position } } else { position },
                goal,
            }
        };
        self.tasks.iter().map(question).collect()
    }
}

pub const LESSONS: [Lesson; 10] = [
    Lesson {
        key: "bracket",
        tasks: &[(AnyMove, Discs("c4", "d4")), (MarkFlips(square("f5")), After("")), (MarkLegal, After(""))],
    },
    Lesson {
        key: "long",
        tasks: &[(MarkFlips(square("g4")), Discs("b4", "c4d4e4f4c6")), (MostFlips, Discs("b2", "c2b3b4b5b6"))],
    },
    Lesson { key: "diagonal", tasks: &[(Diagonal, Discs("c3", "d3d4e5")), (MarkLegal, Discs("d5", "c4e4e6d6"))] },
    Lesson {
        key: "several",
        tasks: &[
            (MarkFlips(square("d4")), Discs("g4f6d6", "e4f4e5d5c4")),
            (MostDirections, Discs("c3e3g3", "d4e4f4h4")),
            (MarkFlips(square("d4")), Discs("d2f2f4f6d6b6b4b2", "d3e3e4e5d5c5c4c3")),
        ],
    },
    Lesson {
        key: "cascade",
        tasks: &[(MarkFlips(square("e4")), Discs("c4d6", "d4d5")), (MarkFlips(square("g5")), Discs("e5b5", "f5d5c5"))],
    },
    Lesson {
        key: "illegal",
        tasks: &[
            (WhyIllegal(square("b4")), Discs("f4c6", "c4d4")),
            (WhyIllegal(square("e4")), Discs("g5", "f4g4h4")),
            (MarkLegal, Discs("c2f5", "a2b2d2g5h5f6")),
        ],
    },
    Lesson {
        key: "pass",
        tasks: &[
            (MoveOrPass, Discs("c4d4", "a4b4")),
            (MoveOrPass, Discs("c4d4", "a4b4c5")),
            (MoveOrPass, After("f5f6d3g5h5h4f7h6")),
        ],
    },
    Lesson {
        key: "end",
        tasks: &[
            (MoveOrPass, Discs("a1b1c1a2b2a3", "h7g8h8")),
            (Winner, Discs("a1b1c1d1a2", "h5h6g7h7f8g8h8")),
            (Winner, Discs("a1b1c1d1e1f1", "a7b7c7a8b8c8")),
        ],
    },
    Lesson {
        key: "corner",
        tasks: &[(Corner, Discs("c3c4", "b2d4e4f4")), (MarkFlips(square("d1")), Discs("d3a2", "a1b1c1d2"))],
    },
    Lesson {
        key: "computer",
        tasks: &[
            (PredictReply, Discs("g7e6d6c6", "f6")),
            (PredictReply, Discs("b4d4e4f4", "c4")),
            (LureForCorner, Discs("c1d4", "c3b3e4")),
        ],
    },
];
