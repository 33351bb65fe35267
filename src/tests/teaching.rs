use super::support::*;
use crate::draft::Edit;
use crate::lessons::explanation::{Explanation, beyond, spared_from_cascade};
use crate::lessons::gallery::{Claim, IN_PLAY, MINIMAL, SPECIAL};
use crate::rules::{LineEnd, Ply, Position, Side};
use crate::text;
use proptest::prelude::*;

#[test]
fn every_caption_in_the_gallery_is_true() {
    for exhibit in [MINIMAL, IN_PLAY, SPECIAL].concat() {
        let position = exhibit.layout.position();
        let lines = exhibit.square.map(|square| position.lines(square).to_vec()).unwrap_or_default();
        let captures = exhibit.square.map(|square| position.captures(square)).unwrap_or_default();
        let fails_at = |end: fn(LineEnd) -> bool| {
            captures.is_empty() && lines.iter().any(|line| line.run.len() > 1 && end(line.end))
        };
        let holds = match exhibit.claim {
            Claim::Directions(number) => captures.len() == number && position.board.empty().len() == 64 - 2 * number,
            Claim::DirectionsInPlay(number) => captures.len() == number,
            Claim::LongLine => captures[0].run.len() == 6,
            Claim::NoCascade => !spared_from_cascade(position, exhibit.square.unwrap()).is_empty(),
            Claim::Gap => fails_at(|end| matches!(end, LineEnd::Empty(_))),
            Claim::Edge => fails_at(|end| end == LineEnd::Edge),
            Claim::ForcedPass => position.must_pass() && !position.is_blocked(),
            Claim::EarlyEnd => position.is_blocked() && !position.board.empty().is_empty(),
        };
        assert!(holds, "{exhibit:?}");
    }
}

#[test]
fn the_tournament_positions_have_their_known_lines() {
    assert_eq!(rows(include_str!("data/captures.tsv")).count(), IN_PLAY.len());
    for (row, exhibit) in rows(include_str!("data/captures.tsv")).zip(IN_PLAY) {
        assert_eq!((exhibit.layout.position(), exhibit.square), (game(row[1]).position(), Some(square(row[2]))));
        let lines = exhibit.layout.position().captures(square(row[2]));
        let written = lines.iter().map(|line| {
            format!("{}:{}", text::lines::direction(line.direction), text::names(&line.squares()).join(","))
        });
        assert_eq!(written.collect::<Vec<_>>().join(" "), row[3]);
    }
}

#[test]
fn each_kind_of_line_has_its_sentence() {
    let position = crate::lessons::Layout::Discs("c2a4", "a1b2d2b3").position();
    let steps = std::iter::successors(Some(Explanation::new(position, square("a2"), false)), |step| step.next());
    assert_eq!(
        steps.map(text::teaching::sentence).take(7).collect::<Vec<_>>(),
        [
            "a2 flips 1 disc in 1 direction.",
            "Up: the run a1 reaches the edge with no black disc, so nothing flips.",
            "Up-right: b1 next door is empty, so nothing flips.",
            "Right: black c2 closes the line, flipping b2; beyond it, d2 stays.",
            "Down-right: the run b3 meets a gap at c4, so nothing flips.",
            "Down: a3 next door is empty, so nothing flips.",
            "Down-left: the board ends here, so nothing flips.",
        ]
    );
    let own_disc = position.lines(square("a3"))[4];
    assert_eq!(
        text::teaching::line_sentence(position, own_disc),
        "Down: a4 next door is black already, so nothing flips."
    );
}

#[test]
fn a_refusal_names_the_nearest_miss() {
    assert_eq!(
        text::lines::unplayable(Position::default(), square("c3")),
        "c3 is not legal. Going down-right from c3, the white run ends at an empty square, not at a black disc."
    );
}

#[test]
fn rotating_turns_the_board_clockwise() {
    let corner = Edit::Paint(square("a1"), Some(Side::Black)).apply(Position::default());
    assert_eq!(Edit::Rotate.apply(corner).board.at(square("h1")), Some(Side::Black));
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn an_explanation_ends_at_the_real_move(position in any_position(), only_captures: bool) {
        for square in position.legal().iter() {
            let end = std::iter::successors(Some(Explanation::new(position, square, only_captures)), |step| step.next()).last();
            prop_assert_eq!(end.unwrap().flipped(), position.flips(square));
            let opposing = position.after(Ply::Move(square)).unwrap().board.discs(position.side.other());
            let staying = position.lines(square).into_iter().fold(spared_from_cascade(position, square), |all, line| all | beyond(position, line));
            prop_assert!((staying - opposing).is_empty());
        }
    }

    #[test]
    fn turning_the_board_keeps_its_moves(position in any_position()) {
        for (edit, period) in [(Edit::Rotate, 4), (Edit::Mirror, 2), (Edit::SwapColours, 2)] {
            prop_assert_eq!(edit.apply(position).legal().len(), position.legal().len());
            prop_assert_eq!((0..period).fold(position, |position, _| edit.apply(position)), position);
        }
    }
}
