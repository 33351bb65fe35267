use crate::preferences::Setting;

pub fn label(setting: Setting) -> &'static str {
    match setting {
        Setting::Theme => "Theme",
        Setting::Markers => "Mark legal squares",
        Setting::AutoPass => "Pass automatically",
        Setting::TapTwice => "Tap twice to play",
        Setting::Animation => "Animation",
        Setting::Pace => "Computer pace",
        Setting::Sound => "Sound",
        Setting::Letters => "Letters on the discs",
        Setting::Numbers => "Number the discs in the order played",
        Setting::Preview => "Preview a move's lines",
        Setting::AskFirst => "Ask first",
        Setting::OnlyCaptures => "Only lines that capture",
        Setting::Speech => "Announcements",
        Setting::Nato => "Say columns as alpha, bravo, charlie",
    }
}

/// In English, an option's label is its stored name.
pub fn option(stored: &str) -> String {
    super::capitalised(stored)
}
