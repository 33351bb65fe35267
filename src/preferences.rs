//! The preferences, their options and their stored form.

use crate::notation::link::{LinkError, Query};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Setting {
    Theme,
    Markers,
    Preview,
    AutoPass,
    TapTwice,
    Animation,
    Pace,
    Sound,
    Letters,
    Numbers,
    Speech,
    Nato,
    AskFirst,
    OnlyCaptures,
}

const ON_AT_FIRST: &[&str] = &["on", "off"];
const OFF_AT_FIRST: &[&str] = &["off", "on"];

impl Setting {
    pub const ALL: &[Setting] = {
        use Setting::*;
        &[
            Theme,
            Markers,
            Preview,
            AutoPass,
            TapTwice,
            Animation,
            Pace,
            Sound,
            Letters,
            Numbers,
            Speech,
            Nato,
            AskFirst,
            OnlyCaptures,
        ]
    };

    /// The stored name and the stored options, of which the first is the default. Neither may ever change.
    pub const fn stored(self) -> (&'static str, &'static [&'static str]) {
        match self {
            Setting::Theme => ("theme", &["system", "light", "dark"]),
            Setting::Markers => ("markers", ON_AT_FIRST),
            Setting::AutoPass => ("auto-pass", OFF_AT_FIRST),
            Setting::TapTwice => ("tap-twice", OFF_AT_FIRST),
            Setting::Animation => ("animation", &["normal", "slow", "none"]),
            Setting::Pace => ("pace", &["normal", "slow", "quick"]),
            Setting::Sound => ("sound", OFF_AT_FIRST),
            Setting::Letters => ("letters", OFF_AT_FIRST),
            Setting::Numbers => ("numbers", OFF_AT_FIRST),
            Setting::Preview => ("preview", ON_AT_FIRST),
            Setting::AskFirst => ("ask-first", OFF_AT_FIRST),
            Setting::OnlyCaptures => ("only-captures", OFF_AT_FIRST),
            Setting::Speech => ("speech", &["brief", "full"]),
            Setting::Nato => ("nato", OFF_AT_FIRST),
        }
    }
}

/// The chosen option of every setting.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Preferences([u8; Setting::ALL.len()]);

impl Preferences {
    pub fn option(self, setting: Setting) -> &'static str {
        setting.stored().1[usize::from(self.0[setting as usize])]
    }

    pub fn is_on(self, setting: Setting) -> bool {
        self.option(setting) == "on"
    }

    /// `None` if the setting has no such option.
    pub fn with(mut self, setting: Setting, option: &str) -> Option<Preferences> {
        self.0[setting as usize] = setting.stored().1.iter().position(|known| *known == option)? as u8;
        Some(self)
    }

    /// The pause before the computer's reply or an automatic pass.
    pub fn pause_ms(self) -> u32 {
        match self.option(Setting::Pace) {
            "quick" => 100,
            "slow" => 1800,
            _ => 600,
        }
    }

    pub fn write(self) -> String {
        Setting::ALL
            .iter()
            .fold("v=1".into(), |text, &setting| format!("{text}&{}={}", setting.stored().0, self.option(setting)))
    }

    pub fn read(text: &str) -> Result<Preferences, LinkError> {
        let query = Query::new(text)?;
        Setting::ALL.iter().try_fold(Preferences::default(), |chosen, &setting| {
            Ok(query.optional(setting.stored().0, |option| chosen.with(setting, option))?.unwrap_or(chosen))
        })
    }
}
