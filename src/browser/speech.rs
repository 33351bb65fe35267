use leptos::prelude::document;

/// Enough to reread a whole game, without the page growing for ever.
const KEPT_ANNOUNCEMENTS: u32 = 200;

/// Has a screen reader say the text. Each text is a new child, so a repeat is spoken and an earlier one is not.
pub fn announce(text: &str) {
    let (Some(region), Ok(line)) = (document().get_element_by_id("announcer"), document().create_element("p")) else {
        return;
    };
    // Orca drops an announcement that equals the one before, so a repeat differs by a silent space.
    let is_repeat = region.last_element_child().and_then(|last| last.text_content()).as_deref() == Some(text);
    line.set_text_content(Some(&format!("{text}{}", if is_repeat { "\u{a0}" } else { "" })));
    let _ = region.append_child(&line);
    if let Some(oldest) = region.first_element_child().filter(|_| region.child_element_count() > KEPT_ANNOUNCEMENTS) {
        oldest.remove();
    }
}
