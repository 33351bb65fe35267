use super::game::GameSignals;
use crate::notation::link::{Match, Mode};
use crate::opponent;
use crate::play::{self, Event, Previous, Refusal};
use crate::preferences::{Preferences, Setting};
use crate::rules::{Game, Ply, Position};
use leptos::prelude::*;

/// The match and all that can be done to it. It never touches the browser, so it tests natively.
pub struct Table {
    pub game: GameSignals,
    mode: RwSignal<Mode>,
    previous: RwSignal<Previous>,
    preferences: RwSignal<Preferences>,
}

impl Table {
    pub fn new(preferences: RwSignal<Preferences>) -> Table {
        let (mode, previous) = (RwSignal::new(Mode::default()), RwSignal::new(Previous::default()));
        Table { game: GameSignals::new(), mode, previous, preferences }
    }

    pub fn mode(&self) -> Mode {
        self.mode.get()
    }

    pub fn current(&self) -> Match {
        Match { game: self.game.log(), mode: self.mode() }
    }

    pub fn previous(&self) -> Previous {
        self.previous.get()
    }

    pub fn is_computers_turn(&self) -> bool {
        play::is_computers_turn(self.game.position(), self.mode())
    }

    pub fn undo_target(&self) -> Option<usize> {
        play::undo_target(&self.game.log(), self.mode(), self.passes_automatically())
    }

    pub fn redo_target(&self) -> Option<usize> {
        play::redo_target(&self.game.log(), self.mode(), self.passes_automatically())
    }

    /// The position, if the next ply is the computer's or an automatic pass.
    pub fn due(&self) -> Option<Position> {
        let position = self.game.position();
        let automatic = self.is_computers_turn() || self.passes_automatically() && position.must_pass();
        (automatic && self.game.log().at_end()).then_some(position)
    }

    /// A person's ply.
    pub fn play(&self, ply: Ply) -> Result<Event, Refusal> {
        if self.is_computers_turn() { Err(Refusal::ComputersTurn(ply)) } else { self.append(ply) }
    }

    /// The ply that is [`due`](Self::due).
    pub fn reply(&self) -> Result<Event, Refusal> {
        self.append(opponent::reply(self.game.position()))
    }

    pub fn undo(&self) -> Result<Event, Refusal> {
        let from = self.seek(self.undo_target().ok_or(Refusal::NothingToUndo)?);
        Ok(Event::Undid { from })
    }

    pub fn redo(&self) -> Result<Event, Refusal> {
        let from = self.seek(self.redo_target().ok_or(Refusal::NothingToRedo)?);
        Ok(Event::Redid { from })
    }

    pub fn look_at(&self, cursor: usize) -> Event {
        self.seek(cursor);
        Event::Looked
    }

    /// Whether it is the computer's turn in an earlier position, where it does not move unasked.
    pub fn is_computer_waiting(&self) -> bool {
        self.is_computers_turn() && !self.game.log().at_end()
    }

    /// Makes the position shown the end of the game.
    pub fn continue_from_here(&self) -> Event {
        let mut line = self.game.log();
        line.cut();
        self.branch(line);
        Event::Continued
    }

    pub fn set_mode(&self, mode: Mode) -> Event {
        self.mode.set(mode);
        Event::ModeChanged
    }

    pub fn new_game(&self) -> Event {
        self.open(Match { game: Game::default(), mode: self.mode() });
        Event::NewGame
    }

    /// Replaces the match, which can then be restored.
    pub fn open(&self, opened: Match) -> Event {
        let mut previous = self.previous();
        if opened != self.current() {
            previous.keep(self.current());
        }
        self.load(opened, previous);
        Event::Opened
    }

    pub fn restore(&self) -> Result<Event, Refusal> {
        let mut previous = self.previous();
        let restored = previous.exchange(self.current()).ok_or(Refusal::NothingToRestore)?;
        self.load(restored, previous);
        Ok(Event::Restored)
    }

    pub(super) fn load(&self, current: Match, previous: Previous) {
        self.game.set(current.game);
        self.mode.set(current.mode);
        self.previous.set(previous);
    }

    /// Moves the cursor, and returns where it was.
    fn seek(&self, cursor: usize) -> usize {
        let mut game = self.game.log();
        let from = game.cursor();
        game.seek(cursor);
        self.game.set(game);
        from
    }

    fn append(&self, ply: Ply) -> Result<Event, Refusal> {
        let mut game = self.game.log();
        let turn = game.play(ply).map_err(|why| Refusal::Illegal(ply, why))?;
        Ok(Event::Played(turn, self.branch(game)))
    }

    /// Follows `line`. If that loses plies, the old line is kept, at its end, and the result is true.
    fn branch(&self, line: Game) -> bool {
        let mut old = self.current();
        let loses_plies = !line.turns().starts_with(old.game.turns());
        if loses_plies {
            let mut previous = self.previous();
            old.game.seek(usize::MAX);
            previous.keep(old);
            self.previous.set(previous);
        }
        self.game.set(line);
        loses_plies
    }

    fn passes_automatically(&self) -> bool {
        self.preferences.get().is_on(Setting::AutoPass)
    }
}
