use leptos::prelude::{on_cleanup, untrack};
use wasm_bindgen::prelude::*;
use web_sys::js_sys::Date;

// web-sys cuts a timer's id to 32 bits, and so cannot clear the timers of a test clock.
#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = setTimeout)]
    fn set_timeout(callback: JsValue, milliseconds: u32) -> f64;
    #[wasm_bindgen(js_name = clearTimeout)]
    fn clear_timeout(id: f64);
}

/// Runs `then` after a pause, whatever happens meanwhile, and returns the timer's id.
pub fn later(milliseconds: u32, then: Box<dyn FnOnce()>) -> f64 {
    set_timeout(Closure::once_into_js(move || untrack(then)), milliseconds)
}

/// Runs `then` after a pause, unless the effect that asked reruns or is disposed first.
pub fn after(milliseconds: u32, then: Box<dyn FnOnce()>) {
    let id = later(milliseconds, then);
    on_cleanup(move || clear_timeout(id));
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
