//! Builds elements and binds them to signals.
//!
//! `view!` compiles a type for every element and closure. This builder compiles once, which is what keeps the download
//! small; `docs/architecture.md` has the measurement. Bindings and listeners end with the reactive owner that made them.

use crate::browser::events::{keep, listen};
use crate::browser::timer;
use leptos::prelude::*;
use std::cell::Cell;
use wasm_bindgen::prelude::*;
use web_sys::{Event, HtmlElement, ScrollIntoViewOptions, ScrollLogicalPosition};

#[derive(Clone)]
pub struct El(HtmlElement);

/// A new element from a tag and its classes: `el("p.note.wide")`.
pub fn el(tag_and_classes: &str) -> El {
    let (tag, classes) = tag_and_classes.split_once('.').unwrap_or((tag_and_classes, ""));
    let Ok(element) = document().create_element(wasm_bindgen::intern(tag)) else { panic!("cannot make <{tag}>") };
    let element = El(element.unchecked_into());
    if classes.is_empty() { element } else { element.attr("class", &classes.replace('.', " ")) }
}

/// A new element that holds text.
pub fn text_el(tag_and_classes: &str, text: &str) -> El {
    el(tag_and_classes).text(text)
}

/// The page's first element that matches a selector.
pub fn find(selector: &str) -> Option<El> {
    Some(El(document().query_selector(selector).ok()??.unchecked_into()))
}

/// Focuses the first match, once the pending effects have drawn it.
pub fn focus_when_drawn(selector: String) {
    timer::later(0, Box::new(move || _ = find(&selector).map(|found| found.focus())));
}

/// The event's target, or its nearest ancestor that matches a selector.
pub fn target(event: &Event, selector: &str) -> Option<El> {
    Some(El(event.target()?.dyn_into::<web_sys::Element>().ok()?.closest(selector).ok()??.unchecked_into()))
}

/// Runs now, and again whenever a signal that it read changes.
pub fn render_effect(run: Box<dyn Fn()>) {
    keep(Box::new(RenderEffect::new(move |_| run())));
}

// The DOM calls below fail only on a malformed name, and names are literals.
impl El {
    pub fn attr(self, name: &str, value: &str) -> El {
        self.set(name, Some(value));
        self
    }

    /// Sets or removes an attribute.
    pub fn set(&self, name: &str, value: Option<&str>) {
        // Names and the commonest values are few, and written often. Interned, they cross into JavaScript without being decoded.
        let name = wasm_bindgen::intern(name);
        let _ = match value {
            Some(value @ ("true" | "false" | "black" | "white" | "0" | "-1")) => {
                self.0.set_attribute(name, wasm_bindgen::intern(value))
            }
            Some(value) => self.0.set_attribute(name, value),
            None => self.0.remove_attribute(name),
        };
    }

    pub fn get(&self, name: &str) -> Option<String> {
        self.0.get_attribute(name)
    }

    /// Replaces the contents with text, which is never read as markup.
    pub fn text(self, text: &str) -> El {
        self.0.set_text_content(Some(text));
        self
    }

    /// Replaces the contents with a drawing of ours. No user's text may ever reach this.
    pub fn svg(self, markup: &str) -> El {
        self.0.set_inner_html(markup);
        self
    }

    pub fn child(self, child: El) -> El {
        self.append(&child);
        self
    }

    pub fn children(self, children: impl IntoIterator<Item = El>) -> El {
        children.into_iter().fold(self, El::child)
    }

    pub fn append(&self, child: &El) {
        let _ = self.0.append_child(&child.0);
    }

    pub fn focus(&self) {
        let _ = self.0.focus();
    }

    /// Scrolls as little as shows the element, once it is drawn. A square with keyboard focus stays in sight instead.
    pub fn scroll_into_view(&self) {
        let element = self.clone();
        let scroll = move || {
            let options = ScrollIntoViewOptions::new();
            options.set_block(ScrollLogicalPosition::Nearest);
            if find("[data-square]:focus-visible").is_none() {
                element.0.scroll_into_view_with_scroll_into_view_options(&options);
            }
        };
        timer::later(0, Box::new(scroll));
    }

    /// The element as the web-sys type that its tag gives it.
    pub fn node<T: JsCast>(&self) -> &T {
        self.0.unchecked_ref()
    }

    pub fn on(self, name: &'static str, handle: impl Fn(&Event) + 'static) -> El {
        listen(&self.0, name, Box::new(handle));
        self
    }

    /// Keeps the element up to date with the signals that `update` reads.
    pub fn bind(self, update: impl Fn(&El) + 'static) -> El {
        self.bind_boxed(Box::new(update))
    }

    pub fn bind_text(self, text: impl Fn() -> String + 'static) -> El {
        self.bind_string(Box::new(text), |element, text| element.0.set_text_content(Some(text)))
    }

    pub fn bind_svg(self, markup: impl Fn() -> String + 'static) -> El {
        self.bind_string(Box::new(markup), |element, markup| _ = element.clone().svg(markup))
    }

    /// For ARIA and `data-` attributes, which need the words "true" and "false".
    pub fn bind_flag(self, name: &'static str, is_set: impl Fn() -> bool + 'static) -> El {
        self.bind_bool(Box::new(is_set), name, ["false", "true"].map(Some))
    }

    pub fn show_when(self, is_shown: impl Fn() -> bool + 'static) -> El {
        self.bind_bool(Box::new(is_shown), "hidden", [Some(""), None])
    }

    /// Rebuilds the contents whenever `key` is read anew. What `build` reads is not tracked.
    pub fn rebuild<K>(self, key: impl Fn() -> K + 'static, build: impl Fn(K) -> Option<El> + 'static) -> El {
        self.bind(move |element| {
            let key = key();
            let contents = untrack(|| build(key));
            element.0.set_text_content(None);
            if let Some(contents) = contents {
                element.append(&contents);
            }
        })
    }

    // These two skip a value that has not changed: a write costs a call into JavaScript, and often a layout.
    fn bind_string(self, value: Box<dyn Fn() -> String>, write: fn(&El, &str)) -> El {
        let written = Cell::new(None);
        self.bind(move |element| {
            let value = value();
            if written.take().as_ref() != Some(&value) {
                write(element, &value);
            }
            written.set(Some(value));
        })
    }

    fn bind_bool(self, value: Box<dyn Fn() -> bool>, name: &'static str, values: [Option<&'static str>; 2]) -> El {
        let written = Cell::new(None);
        self.bind(move |element| {
            let value = value();
            if written.replace(Some(value)) != Some(value) {
                element.set(name, values[usize::from(value)]);
            }
        })
    }

    fn bind_boxed(self, update: Box<dyn Fn(&El)>) -> El {
        let element = self.clone();
        render_effect(Box::new(move || update(&element)));
        self
    }
}
