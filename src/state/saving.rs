use super::App;
use crate::browser::{events::listen, storage::Store};
use crate::notation::link::{self, LinkError, Match};
use crate::play::Previous;
use crate::text;
use leptos::prelude::*;

/// The save has one link a line: the match, then the games that can be restored.
pub fn write_save(games: &[Match]) -> String {
    games.iter().map(|played| link::write(played) + "\n").collect()
}

pub fn read_save(text: &str) -> Result<(Match, Previous), LinkError> {
    let mut lines = text.lines();
    let current = link::read(lines.next().unwrap_or_default())?;
    Ok((current, Previous(lines.map(link::read).collect::<Result<_, _>>()?)))
}

/// Takes a stored text in, unless it is unreadable.
type Load = Box<dyn Fn(&str) -> Option<()>>;

impl App {
    pub(super) fn keep_match_stored(&'static self) {
        let previous = Memo::new(|_| write_save(&self.table.previous().0));
        self.keep_stored(
            (Store::Tab, "match"),
            text::notice::UNREADABLE_SAVE,
            Box::new(|stored| read_save(stored).map(|(current, previous)| self.table.load(current, previous)).ok()),
            Box::new(move || write_save(&[self.table.current()]) + &previous.get()),
        );
    }

    /// Loads a stored value, then stores it whenever it changes. An unreadable one is reported and copied aside.
    pub(super) fn keep_stored(
        &'static self,
        (store, name): (Store, &'static str),
        unreadable: &'static str,
        load: Load,
        write: Box<dyn Fn() -> String>,
    ) {
        if let Some(stored) = store.read(name).filter(|stored| load(stored).is_none()) {
            let _ = store.write(&format!("{name}-unreadable"), &stored);
            self.voice.warn_at_start(unreadable);
        }
        if let Store::Device = store {
            // Otherwise this tab would write its stale copy over what another has stored.
            listen(&window(), "storage", Box::new(move |_| _ = store.read(name).and_then(|stored| load(&stored))));
        }
        let (mut last, mut has_warned) = (write(), false);
        Effect::new(move || {
            let value = write();
            if value != last && store.write(name, &value).is_err() && !has_warned {
                has_warned = true;
                log::warn!("could not store {name}");
                untrack(|| self.voice.notify(text::notice::NOT_SAVING));
            }
            last = value;
        });
    }
}
