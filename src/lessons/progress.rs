//! The lessons done and the best rounds, and their stored form.

use super::address::{Exercise, ROUND_LENGTH};
use super::course::LESSONS;
use super::generator::{Drill, Level};
use crate::notation::link::{LinkError, Query};

const SLOTS: usize = LESSONS.len() + Drill::ALL.len() * Level::ALL.len();

/// For each lesson and each drill at each level, the best score if it was ever finished.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Progress([Option<u8>; SLOTS]);

fn slot(exercise: Exercise) -> usize {
    match exercise {
        Exercise::Lesson(index) => index,
        Exercise::Round(drill, level, _) => LESSONS.len() + drill as usize * Level::ALL.len() + level as usize,
    }
}

fn key(slot: usize) -> String {
    match slot.checked_sub(LESSONS.len()) {
        None => format!("lesson-{}", LESSONS[slot].key),
        Some(index) => format!("{}-{}", Drill::KEYS[index / Level::ALL.len()], Level::KEYS[index % Level::ALL.len()]),
    }
}

impl Progress {
    pub fn best(&self, exercise: Exercise) -> Option<u8> {
        self.0[slot(exercise)]
    }

    pub fn with(mut self, exercise: Exercise, score: u8) -> Progress {
        self.0[slot(exercise)] = self.best(exercise).max(Some(score));
        self
    }

    pub fn write(&self) -> String {
        let scores =
            self.0.iter().enumerate().filter_map(|(slot, score)| Some(format!("&{}={}", key(slot), (*score)?)));
        scores.fold("v=1".into(), |text, score| text + &score)
    }

    pub fn read(text: &str) -> Result<Progress, LinkError> {
        let (query, mut progress) = (Query::new(text)?, Progress::default());
        for (slot, best) in progress.0.iter_mut().enumerate() {
            if let Some(score) = query.text(&key(slot)) {
                let parsed = score.parse::<u32>().ok().filter(|&score| score as usize <= ROUND_LENGTH);
                *best = Some(parsed.ok_or(LinkError::BadValue("score", score))? as u8);
            }
        }
        Ok(progress)
    }
}
