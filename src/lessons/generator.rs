//! Version 1 of the question generator. Links depend on every choice made here, down to the order in which random
//! numbers are drawn, so a change needs a new version beside this one. `end2end/fixtures/questions-v1.tsv` pins it.

use super::explanation::{beyond, spared_from_cascade};
use super::most_directions;
use super::question::{Goal, Question};
use crate::opponent::{self, Class, Criterion};
use crate::rules::{Ply, Position, Side, Square, SquareSet};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Drill {
    Legal,
    Flips,
    Directions,
    MoveOrPass,
    Reply,
}

impl Drill {
    pub const ALL: [Drill; 5] = [Drill::Legal, Drill::Flips, Drill::Directions, Drill::MoveOrPass, Drill::Reply];
    /// As links and saved progress spell them.
    pub const KEYS: [&str; 5] = ["legal", "flips", "directions", "pass", "reply"];
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Level {
    #[default]
    Easy,
    Medium,
    Hard,
}

impl Level {
    pub const ALL: [Level; 3] = [Level::Easy, Level::Medium, Level::Hard];
    /// As links and saved progress spell them.
    pub const KEYS: [&str; 3] = ["easy", "medium", "hard"];

    fn pick<T: Copy>(self, by_level: [T; 3]) -> T {
        by_level[self as usize]
    }
}

/// SplitMix64. It is written out because a library may change its sequence between releases.
struct Random(u64);

impl Random {
    fn below(&mut self, limit: usize) -> usize {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mut mixed = (self.0 ^ (self.0 >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        ((mixed ^ (mixed >> 31)) % limit.max(1) as u64) as usize
    }

    fn square(&mut self, squares: SquareSet) -> Option<Square> {
        squares.iter().nth(self.below(squares.len()))
    }
}

/// An endless series of different questions.
pub struct Generator {
    drill: Drill,
    level: Level,
    random: Random,
    /// One bit for each of the next ten questions: whether it is the drill's special case.
    special: usize,
    asked: Vec<Position>,
}

impl Generator {
    pub fn new(drill: Drill, level: Level, seed: u32) -> Generator {
        let random = Random(u64::from(seed) << 8 | (drill as u64) << 4 | level as u64);
        Generator { drill, level, random, special: 0, asked: Vec::new() }
    }

    /// Four to six of every ten are special, so that counting them tells a pupil nothing for certain.
    fn next_is_special(&mut self) -> bool {
        let place = self.asked.len() % 10;
        if place == 0 {
            self.special = 0;
            while !(4..=6).contains(&self.special.count_ones()) {
                self.special = self.random.below(1 << 10);
            }
        }
        self.special >> place & 1 == 1
    }

    /// Plays one game, and returns the first fitting question in the level's stretch of it.
    fn try_a_game(&mut self, wants_pass: bool, is_special: bool) -> Option<Question> {
        // Passes are rare in random play. Both answers of "move or pass" come from squeezed games, so they look alike.
        let is_squeezed = wants_pass || self.drill == Drill::MoveOrPass;
        let squeezer = Side::ALL[self.random.below(2)];
        let (first, last) =
            self.level.pick(if is_squeezed { [(8, 18), (22, 33), (38, 54)] } else { [(4, 14), (19, 31), (34, 48)] });
        let first = first + self.random.below(last - first);
        let mut position = Position::default();
        let moves = |position: Position| 60 - position.board.empty().len();
        while moves(position) <= last {
            if moves(position) >= first
                && !self.asked.contains(&position)
                && let Some(goal) = self.goal(position, wants_pass, is_special)
            {
                return Some(Question { position, goal });
            }
            let mut choices = position.legal();
            if is_squeezed {
                let replies = |square| position.after(Ply::Move(square)).map_or(0, |after| after.legal().len());
                if position.side == squeezer {
                    choices = choices.best_by(&|square| 64 - replies(square));
                } else if self.random.below(2) == 0 {
                    choices = choices.best_by(&replies);
                }
            }
            let after = position.after(self.random.square(choices).map_or(Ply::Pass, Ply::Move)).ok()?;
            position = Some(Position::new(after.board, after.side)).filter(|position| !position.is_blocked())?;
        }
        None
    }

    fn goal(&mut self, position: Position, wants_pass: bool, is_special: bool) -> Option<Goal> {
        let (level, legal) = (self.level, position.legal());
        let directions = |square| position.captures(square).len();
        let between = |(least, most)| if wants_pass { legal.is_empty() } else { (least..=most).contains(&legal.len()) };
        match self.drill {
            Drill::Legal => between(level.pick([(2, 5), (6, 9), (10, 20)])).then_some(Goal::MarkLegal),
            Drill::MoveOrPass => between(level.pick([(1, 3), (1, 2), (1, 1)])).then_some(Goal::MoveOrPass),
            Drill::Flips => {
                let (least, most) = level.pick([(1, 2), (2, 3), (3, 8)]);
                let fits = |square| {
                    (least..=most).contains(&directions(square)) && (!is_special || has_decoy(position, square))
                };
                self.random.square(legal.filter(&fits)).map(Goal::MarkFlips)
            }
            Drill::Directions => {
                let best = most_directions(position);
                (directions(best.first()?) >= level.pick([2, 3, 4]) && legal.len() > 2 * best.len())
                    .then_some(Goal::MostDirections)
            }
            Drill::Reply => {
                let choice = opponent::choose(position).filter(|_| position.side == Side::White && legal.len() >= 3)?;
                let passes_up_flips =
                    legal.iter().any(|square| position.flips(square).len() > position.flips(choice.square).len());
                let fits = match level {
                    Level::Easy => choice.criterion != Criterion::Order && (choice.class != Class::Inner) == is_special,
                    Level::Medium => choice.criterion == Criterion::Flips && passes_up_flips == is_special,
                    Level::Hard => choice.criterion == if is_special { Criterion::Order } else { Criterion::Flips },
                };
                fits.then_some(Goal::PredictReply)
            }
        }
    }
}

/// Whether some disc looks as if it might flip, and stays.
fn has_decoy(position: Position, square: Square) -> bool {
    let misleads = |line: &crate::rules::Line| {
        if line.captures() { !beyond(position, *line).is_empty() } else { !line.run.is_empty() }
    };
    position.lines(square).iter().any(misleads) || !spared_from_cascade(position, square).is_empty()
}

impl Iterator for Generator {
    type Item = Question;

    fn next(&mut self) -> Option<Question> {
        let is_special = self.next_is_special();
        let wants_pass = match self.drill {
            Drill::MoveOrPass => is_special,
            Drill::Legal => self.random.below(12) == 0,
            _ => false,
        };
        loop {
            if let Some(question) = self.try_a_game(wants_pass, is_special) {
                self.asked.push(question.position);
                return Some(question);
            }
        }
    }
}
