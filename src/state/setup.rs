use super::App;
use crate::browser::storage::Store;
use crate::draft::Edit;
use crate::notation::link::{self, Match, Mode};
use crate::rules::{Game, Position};
use crate::text;
use leptos::prelude::*;

const UNDO_LIMIT: usize = 500;

/// The draft on the Set up screen, which never writes to the match. Its last position is the one shown.
pub struct Draft(RwSignal<Vec<Position>>);

impl Draft {
    pub(super) fn new() -> Draft {
        Draft(RwSignal::new(vec![Position::default()]))
    }

    pub fn position(&self) -> Position {
        self.0.with(|history| history.last().copied().unwrap_or_default())
    }

    pub fn as_match(&self, mode: Mode) -> Match {
        Match { game: Game::new(self.position()), mode }
    }

    pub fn can_undo(&self) -> bool {
        self.0.with(Vec::len) > 1
    }

    pub fn undo(&self) {
        let mut history = self.0.get();
        history.truncate((history.len() - 1).max(1));
        self.0.set(history);
    }

    /// Returns whether anything changed. With `joins_last`, one Undo takes back this edit and the one before.
    pub fn edit(&self, edit: Edit, joins_last: bool) -> bool {
        let edited = edit.apply(self.position());
        let changes = edited != self.position();
        if changes {
            if joins_last {
                self.undo();
            }
            let history = self.0.get();
            self.0.set([&history[history.len().saturating_sub(UNDO_LIMIT)..], &[edited]].concat());
        }
        changes
    }
}

impl App {
    pub(super) fn keep_draft_stored(&'static self) {
        self.keep_stored(
            (Store::Tab, "setup"),
            text::notice::UNREADABLE_DRAFT,
            Box::new(|stored| link::read(stored).map(|read| self.draft.0.set(vec![read.game.start()])).ok()),
            Box::new(|| link::write(&self.draft.as_match(Mode::TwoPlayers))),
        );
    }
}
