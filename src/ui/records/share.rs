use crate::browser::{files, location, sharing};
use crate::notation::link::{self, Match};
use crate::notation::{board_string, ggf, pgn, transcript};
use crate::rules::Square;
use crate::state::Screen;
use crate::text::{self, records as words};
use crate::ui::board::{ON_SCREEN, Scene, diagram};
use crate::ui::controls::{button, dialog, labelled, text_input};
use crate::ui::element::{El, el, text_el};
use leptos::prelude::*;
use qrcodegen::{QrCode, QrCodeEcc};
use wasm_bindgen_futures::spawn_local;

/// What there is to share at the moment that the dialog opens.
pub struct Shared {
    pub played: Match,
    /// The square that the link should explain.
    pub explained: Option<Square>,
    pub picture: Scene,
}

/// The Share button, with its dialog.
pub fn share_button(shared: impl Fn() -> Shared + 'static) -> [El; 2] {
    dialog_button(words::SHARE, Box::new(move || contents(shared())))
}

/// A button whose dialog offers the link to a fragment.
pub fn link_button(label: &'static str, fragment: Box<dyn Fn() -> String>) -> [El; 2] {
    let contents = move || {
        let warning = location::is_local().then(|| text_el("p.card", words::LOCAL_LINK));
        el("div.stack").children(warning).child(link_offer(location::link_to(&fragment())))
    };
    dialog_button(label, Box::new(contents))
}

fn dialog_button(label: &'static str, contents: Box<dyn Fn() -> El>) -> [El; 2] {
    let is_open = RwSignal::new(false);
    [button(label, move || is_open.set(true)), dialog(label, is_open, contents)]
}

#[inline(never)] // Loaded later: see scripts/site/wasm.mjs.
fn contents(Shared { played, explained, picture }: Shared) -> El {
    let explain = explained.map(|square| format!("&explain={square}")).unwrap_or_default();
    let address = location::link_to(&format!("{}?{}{explain}", Screen::Play.path(), link::write(&played)));
    let (game, svg) = (played.game, diagram(&picture, &ON_SCREEN));
    let save = |format: &str, press: Box<dyn Fn()>| button(format, press).attr("aria-label", &words::download(format));
    let save_text = |format: &'static str, media_type: &'static str, text: String| {
        save(
            format,
            Box::new(move || {
                _ = files::download_text(&format!("reversi.{}", format.to_ascii_lowercase()), media_type, &text)
            }),
        )
    };
    let downloads = el("div.buttons")
        .child(save_text("GGF", "application/octet-stream", ggf::write(&game)))
        .child(save_text("PGN", "application/octet-stream", pgn::write(&game)))
        .child(save_text("SVG", "image/svg+xml", svg.clone()))
        .child(save(
            "PNG",
            Box::new(move || {
                let svg = svg.clone();
                spawn_local(async move { _ = files::download_png("reversi.png", &svg).await });
            }),
        ));
    let records = el("div.stack")
        .child(copyable(words::TRANSCRIPT, &transcript::write(&game)))
        .child(copyable(words::BOARD_STRING, &board_string::write(game.position())))
        .child(text_el("h3.label", words::DOWNLOAD))
        .child(downloads);
    if location::is_local() {
        el("div.stack")
            .child(text_el("p.card", &text::sentences(&[words::LOCAL_LINK, words::SEND_RECORD])))
            .child(records)
            .child(link_offer(address))
    } else {
        el("div.stack").child(text_el("p.hint", words::SHARE_SCOPE)).child(link_offer(address)).child(records)
    }
}

/// A link to copy, send or scan.
#[inline(never)] // Loaded later: see scripts/site/wasm.mjs.
fn link_offer(address: String) -> El {
    let offer = el("div.stack").child(copyable(words::LINK, &address)).children(qr_code(&address));
    let send = move || {
        let address = address.clone();
        spawn_local(async move { sharing::open_share_sheet(&address).await });
    };
    offer.children(sharing::has_share_sheet().then(|| button(words::SEND_LINK, send)))
}

fn copyable(label: &str, text: &str) -> El {
    let field = text_input("textarea", &label.replace(" ", "-")).attr("readonly", "").attr("rows", "2").text(text);
    let (status, text) = (el("p.hint").attr("role", "status"), text.to_string());
    let (selectable, outcome) = (field.clone(), status.clone());
    let copy = move || {
        let (field, status, text) = (selectable.clone(), outcome.clone().text(""), text.clone());
        spawn_local(async move {
            let is_copied = sharing::copy(&text).await;
            if !is_copied {
                field.focus();
                field.node::<web_sys::HtmlTextAreaElement>().select();
            }
            status.text(if is_copied { words::COPIED } else { words::COPY_DENIED });
        });
    };
    let row = el("div.copyable")
        .child(labelled(label, field))
        .child(button(words::COPY, copy).attr("aria-label", &words::copy(label)));
    el("div").child(row).child(status)
}

/// The code, as a button that fills the screen with it.
fn qr_code(address: &str) -> Option<El> {
    const QUIET_ZONE: i32 = 4;
    let code = QrCode::encode_binary(address.as_bytes(), QrCodeEcc::Low).ok()?;
    let mut path = String::new();
    for index in 0..code.size() * code.size() {
        let (x, y) = (index % code.size(), index / code.size());
        if code.get_module(x, y) {
            path += &format!("M{} {}h1v1h-1z", x + QUIET_ZONE, y + QUIET_ZONE);
        }
    }
    let size = code.size() + 2 * QUIET_ZONE;
    let svg = format!(
        r##"<svg viewBox="0 0 {size} {size}" shape-rendering="crispEdges"><path d="M0 0h{size}v{size}H0z" fill="#fff"/><path d="{path}"/></svg>"##
    );
    let is_large = RwSignal::new(false);
    let picture = el("span").attr("role", "img").attr("aria-label", words::QR_CODE).svg(&svg);
    let toggle = el("button.qr")
        .attr("aria-label", words::ENLARGE_QR_CODE)
        .child(picture)
        .child(text_el("span.hint", words::ENLARGE_QR_CODE));
    Some(
        toggle
            .bind_flag("aria-pressed", move || is_large.get())
            .on("click", move |_| is_large.set(!is_large.get()))
            .on("blur", move |_| is_large.set(false)),
    )
}
