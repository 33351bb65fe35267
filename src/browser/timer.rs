use leptos::prelude::{on_cleanup, set_timeout_with_handle, untrack};
use std::time::Duration;

/// Runs `then` after a pause, unless the effect that asked reruns or is disposed first.
pub fn after(milliseconds: u32, then: Box<dyn FnOnce()>) {
    if let Ok(timer) = set_timeout_with_handle(move || untrack(then), Duration::from_millis(milliseconds.into())) {
        on_cleanup(move || timer.clear());
    }
}
