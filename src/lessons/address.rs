//! What a `#/learn` link names.

use super::course::LESSONS;
use super::generator::{Drill, Generator, Level};
use super::question::Question;
use crate::notation::link::{LinkError, Query};

pub const ROUND_LENGTH: usize = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Exercise {
    Lesson(usize),
    Round(Drill, Level, u32),
}

pub(super) fn read_level(query: Query) -> Result<Level, LinkError> {
    Ok(query.choice("level", &Level::KEYS)?.map_or(Level::default(), |index| Level::ALL[index]))
}

impl Exercise {
    pub fn read(query: &str) -> Result<Exercise, LinkError> {
        let query = Query::new(query)?;
        if let Some(index) = query.choice("lesson", &LESSONS.map(|lesson| lesson.key))? {
            return Ok(Exercise::Lesson(index));
        }
        let drill = query.choice("drill", &Drill::KEYS)?.ok_or(LinkError::Missing("drill"))?;
        Ok(Exercise::Round(
            Drill::ALL[drill],
            read_level(query)?,
            query.number("seed", u32::MAX)?.ok_or(LinkError::Missing("seed"))?,
        ))
    }

    pub fn write(self) -> String {
        match self {
            Exercise::Lesson(index) => format!("v=1&lesson={}", LESSONS[index].key),
            Exercise::Round(drill, level, seed) => {
                format!("v=1&drill={}&level={}&seed={seed}", Drill::KEYS[drill as usize], Level::KEYS[level as usize])
            }
        }
    }

    pub fn questions(self) -> Vec<Question> {
        match self {
            Exercise::Lesson(index) => LESSONS[index].questions(),
            Exercise::Round(drill, level, seed) => Generator::new(drill, level, seed).take(ROUND_LENGTH).collect(),
        }
    }
}
