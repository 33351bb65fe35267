//! Listeners that end with the reactive owner that made them.

use leptos::prelude::{StoredValue, untrack};
use wasm_bindgen::prelude::*;
use web_sys::{Event, EventTarget};

/// Holds a value until the current owner is cleaned up.
pub fn keep(value: Box<dyn std::any::Any>) {
    StoredValue::new_local(value);
}

struct Listener(EventTarget, &'static str, Closure<dyn Fn(Event)>);

impl Drop for Listener {
    fn drop(&mut self) {
        let _ = self.0.remove_event_listener_with_callback(self.1, self.2.as_ref().unchecked_ref());
    }
}

pub fn listen(source: &EventTarget, name: &'static str, handle: Box<dyn Fn(&Event)>) {
    let closure = Closure::<dyn Fn(Event)>::new(move |event: Event| untrack(|| handle(&event)));
    let _ = source.add_event_listener_with_callback(name, closure.as_ref().unchecked_ref());
    keep(Box::new(Listener(source.clone(), name, closure)));
}
