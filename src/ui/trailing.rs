//! Work that can trail a move by a frame, and so stays out of the time from input to board.

use super::element::render_effect;
use crate::browser::timer;
use std::cell::{Cell, RefCell};
use std::rc::{Rc, Weak};

const AFTER_THE_FRAME_MS: u32 = 40;

thread_local! {
    /// They share one timer. Each is weak, so that it ends with its effect.
    static WAITING: RefCell<Vec<Weak<dyn Fn()>>> = const { RefCell::new(Vec::new()) };
}

/// Applies what `read` gives now, and again a frame after each change.
pub fn trailing_effect<T: 'static>(read: impl Fn() -> T + 'static, apply: impl Fn(T) + 'static) {
    let latest = Rc::new(Cell::new(None));
    let unapplied = latest.clone();
    bind(Box::new(move || latest.set(Some(read()))), Rc::new(move || _ = unapplied.take().map(&apply)));
}

fn bind(read: Box<dyn Fn()>, apply: Rc<dyn Fn()>) {
    let has_run = Cell::new(false);
    render_effect(Box::new(move || {
        read();
        if has_run.replace(true) { wait(Rc::downgrade(&apply)) } else { apply() }
    }));
}

fn wait(job: Weak<dyn Fn()>) {
    if WAITING.with_borrow(Vec::is_empty) {
        timer::later(
            AFTER_THE_FRAME_MS,
            Box::new(|| WAITING.take().iter().filter_map(Weak::upgrade).for_each(|job| job())),
        );
    }
    WAITING.with_borrow_mut(|waiting| waiting.push(job));
}
