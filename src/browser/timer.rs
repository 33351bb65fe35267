use leptos::prelude::{on_cleanup, set_timeout_with_handle, untrack};
use std::time::Duration;
use web_sys::js_sys::Date;

/// Runs `then` after a pause, unless the effect that asked reruns or is disposed first.
pub fn after(milliseconds: u32, then: Box<dyn FnOnce()>) {
    if let Ok(timer) = set_timeout_with_handle(move || untrack(then), Duration::from_millis(milliseconds.into())) {
        on_cleanup(move || timer.clear());
    }
}

/// Repeats `step` until it returns false or has had a few frames' time, and returns its last result.
pub fn repeat_briefly(step: &mut dyn FnMut() -> bool) -> bool {
    let deadline = Date::now() + 25.0;
    while step() {
        if Date::now() > deadline {
            return true;
        }
    }
    false
}
