use super::controls::{checkbox, dialog, radios};
use super::element::{El, el, find};
use crate::preferences::Setting;
use crate::state::App;
use crate::text::{self, labels};
use leptos::prelude::*;
use std::rc::Rc;

/// The settings that style sheets act on, through a `data-` attribute of the root.
const STYLED: &[Setting] = &[Setting::Theme, Setting::Animation, Setting::Letters];

/// The settings whose control stands beside what it changes, and not in the dialog.
const IN_PLACE: &[Setting] = &[Setting::Numbers, Setting::AskFirst, Setting::OnlyCaptures];

pub fn attach(app: &'static App) -> Option<()> {
    find("html")?.bind(|root| {
        for &setting in STYLED {
            root.set(&format!("data-{}", setting.stored().0), Some(app.preferences.get().option(setting)));
        }
    });
    let is_open = RwSignal::new(false);
    find("#preferences")?.on("click", move |_| is_open.set(true));
    let contents = move || {
        el("div.settings").children(
            Setting::ALL.iter().filter(|setting| !IN_PLACE.contains(setting)).map(|&setting| control(app, setting)),
        )
    };
    find("body")?.append(&dialog(labels::PREFERENCES, is_open, Box::new(contents)));
    Some(())
}

pub fn control(app: &'static App, setting: Setting) -> El {
    let (label, options) = (text::preferences::label(setting), setting.stored().1);
    let choose = move |option: &str| {
        if let Some(chosen) = app.preferences.get().with(setting, option) {
            app.preferences.set(chosen);
        }
    };
    if options.contains(&"on") {
        return checkbox(
            label,
            Box::new(move || app.is_on(setting)),
            Box::new(move |on| choose(if on { "on" } else { "off" })),
        );
    }
    let chosen =
        move || options.iter().position(|option| *option == app.preferences.get().option(setting)).unwrap_or(0);
    let labels: Vec<String> = options.iter().map(|option| text::preferences::option(option)).collect();
    radios(label, &labels, Rc::new(chosen), Rc::new(move |index| choose(options[index])))
}
