//! The clipboard and the system's share sheet. Pages on plain HTTP have neither.

use leptos::prelude::window;
use wasm_bindgen_futures::JsFuture;
use web_sys::{ShareData, js_sys::Reflect};

fn navigator_has(feature: &str) -> bool {
    Reflect::get(&window().navigator(), &feature.into()).is_ok_and(|value| !value.is_undefined())
}

/// Whether the text reached the clipboard.
pub async fn copy(text: &str) -> bool {
    navigator_has("clipboard") && JsFuture::from(window().navigator().clipboard().write_text(text)).await.is_ok()
}

pub fn has_share_sheet() -> bool {
    navigator_has("share")
}

pub async fn open_share_sheet(link: &str) {
    let data = ShareData::new();
    data.set_url(link);
    // Closing the sheet is an error to the browser, but not to the user.
    let _ = JsFuture::from(window().navigator().share_with_data(&data)).await;
}
