//! The counts, and whose turn it is.

use crate::rules::{Outcome, Side};
use crate::state::App;
use crate::text::{self, labels};
use crate::ui::board::token;
use crate::ui::controls::quiet_section;
use crate::ui::element::{El, el, text_el};

pub fn score(app: &'static App) -> El {
    let position = || app.table.game.position();
    let count = |disc: Option<Side>| {
        el("b").attr("data-count", token(disc)).bind_text(move || {
            let board = position().board;
            disc.map_or(board.empty(), |side| board.discs(side)).len().to_string()
        })
    };
    let player = |side| {
        let standing = el("small").bind_text(move || text::play::standing(side, position()).into());
        el("p.player")
            .child(el("i.disc").attr("data-side", token(Some(side))))
            .child(el("span").child(text_el("span", text::player(side))).child(standing))
            .child(count(Some(side)))
            .bind_flag("data-active", move || {
                position().outcome().map_or(position().side == side, |outcome| outcome == Outcome::Win(side))
            })
    };
    quiet_section("section.score", labels::SCORE)
        .child(player(Side::Black))
        .child(el("p.vacant").child(count(None)).child(text_el("small", labels::EMPTY)))
        .child(player(Side::White))
}

pub fn turn(app: &'static App) -> El {
    let game = &app.table.game;
    let legal = || app.shows_markers().then(|| game.legal().len());
    el("div.status")
        .attr("id", "status")
        .child(el("h2").bind_text(|| text::play::headline(game.position())))
        .child(el("p").bind_text(move || text::play::detail(&app.table.current(), legal())))
        .bind(|status| {
            let position = game.position();
            let result = position.outcome().map(|outcome| match outcome {
                Outcome::Win(side) => token(Some(side)),
                Outcome::Draw => "draw",
            });
            status.set("data-turn", Some(if position.is_over() { "over" } else { token(Some(position.side)) }));
            status.set("data-passes", Some(&position.passes.to_string()));
            status.set("data-result", result);
        })
}
