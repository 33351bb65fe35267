//! What a worksheet holds, and its link.

use super::address::read_level;
use super::generator::{Drill, Generator, Level};
use super::most_directions;
use super::question::{Goal, Question};
use crate::notation::board_string;
use crate::notation::link::{self, LinkError, Query};
use crate::rules::Position;

pub const PROBLEMS_A_PAGE: usize = 6;
pub const MOST_PROBLEMS: u32 = 48;
pub const LONGEST_TITLE: usize = 60;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Legal,
    Flips,
    Mixed,
}

impl Kind {
    pub const ALL: [Kind; 3] = [Kind::Legal, Kind::Flips, Kind::Mixed];
    const KEYS: [&str; 3] = ["legal", "flips", "mixed"];
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Worksheet {
    pub kind: Kind,
    pub level: Level,
    pub count: u32,
    pub seed: u32,
    pub title: String,
    /// The teacher's own position, in place of generated ones.
    pub own: Option<Position>,
}

impl Worksheet {
    pub fn new(seed: u32) -> Worksheet {
        Worksheet {
            kind: Kind::Legal,
            level: Level::default(),
            count: PROBLEMS_A_PAGE as u32,
            seed,
            title: String::new(),
            own: None,
        }
    }

    pub fn read(query: &str) -> Result<Worksheet, LinkError> {
        let query = Query::new(query)?;
        let count = query.number("count", MOST_PROBLEMS)?.unwrap_or(PROBLEMS_A_PAGE as u32);
        Ok(Worksheet {
            kind: Kind::ALL[query.choice("kind", &Kind::KEYS)?.unwrap_or(0)],
            level: read_level(query)?,
            count: if count == 0 { return Err(LinkError::BadValue("count", "0".into())) } else { count },
            seed: query.number("seed", u32::MAX)?.ok_or(LinkError::Missing("seed"))?,
            title: query.text("title").unwrap_or_default().chars().take(LONGEST_TITLE).collect(),
            own: query.optional("start", board_string::parse_compact)?,
        })
    }

    pub fn write(&self) -> String {
        let Worksheet { count, seed, .. } = self;
        let (kind, level) = (Kind::KEYS[self.kind as usize], Level::KEYS[self.level as usize]);
        let mut query = format!("v=1&kind={kind}&level={level}&count={count}&seed={seed}");
        if !self.title.is_empty() {
            query += &format!("&title={}", link::percent_encode(&self.title));
        }
        query + &self.own.map(|own| format!("&start={}", board_string::compact(own))).unwrap_or_default()
    }

    pub fn problems(&self) -> Vec<Question> {
        if let Some(position) = self.own {
            let flips = most_directions(position).first().map(Goal::MarkFlips).filter(|_| self.kind != Kind::Legal);
            let legal = Some(Goal::MarkLegal).filter(|_| self.kind != Kind::Flips || flips.is_none());
            return legal.into_iter().chain(flips).map(|goal| Question { position, goal }).collect();
        }
        let mut generators = [Drill::Legal, Drill::Flips].map(|drill| Generator::new(drill, self.level, self.seed));
        let source = |index: usize| if self.kind == Kind::Mixed { index % 2 } else { self.kind as usize };
        (0..self.count as usize).filter_map(|index| generators[source(index)].next()).collect()
    }
}
