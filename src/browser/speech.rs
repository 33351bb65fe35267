use leptos::prelude::document;

/// Enough to reread a whole game, without the page growing for ever.
const KEPT_ANNOUNCEMENTS: u32 = 200;

/// Has a screen reader say the text. Each text is a new child, so a repeat is spoken and an earlier one is not.
pub fn announce(text: &str) {
    let (Some(region), Ok(line)) = (document().get_element_by_id("announcer"), document().create_element("p")) else {
        return;
    };
    line.set_text_content(Some(text));
    let _ = region.append_child(&line);
    if let Some(oldest) = region.first_element_child().filter(|_| region.child_element_count() > KEPT_ANNOUNCEMENTS) {
        oldest.remove();
    }
}
