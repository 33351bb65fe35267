use super::support::*;
use crate::command::*;
use crate::rules::Position;
use crate::text::speech::spelt;

#[test]
fn typing_forgives_case_spaces_and_dictation() {
    for typed in ["f5", " F 5 ", "F5.", "Foxtrot 5"] {
        assert_eq!(from_text(typed), Ok(Command::Play(square("f5"))), "{typed}");
    }
    assert_eq!(from_text("ROW3"), Ok(Command::Ask(Question::Row(2))));
    assert_eq!(from_text("column delta"), Ok(Command::Ask(Question::Column(3))));
    assert_eq!(from_text("Why F5?"), Ok(Command::Ask(Question::Why(square("f5")))));
}

#[test]
fn a_typo_gets_the_nearest_command() {
    for (typed, nearest) in [("udno", "undo"), ("scor", "score"), ("colum d", "column d"), ("wyh f5", "why f5")] {
        assert_eq!(from_text(typed), Err(TypingError::Unknown(nearest.into())));
    }
    assert_eq!(from_text("j9"), Err(TypingError::NotASquare));
    assert_eq!(from_text("  "), Err(TypingError::Empty));
}

#[test]
fn keys_work_with_caps_lock_shifted_digits_and_other_alphabets() {
    let press = |key, code, shift| {
        from_key(KeyPress { key, code, shift, ..KeyPress::default() }, square("c4"), Position::default().legal())
    };
    let focus = |name| Some(KeyAction::Focus(square(name)));
    assert_eq!(press("N", "KeyN", false), focus("f5"));
    assert_eq!(press("n", "KeyN", true), focus("d3"));
    assert_eq!(press("7", "Digit7", true), focus("c7"));
    assert_eq!(press("ф", "KeyA", false), focus("a4"));
    assert_eq!(press("F5", "F5", false), None);
}

#[test]
fn other_modified_keys_stay_the_browsers() {
    for press in
        [KeyPress { control: true, ..KeyPress::default() }, KeyPress { alt_or_meta: true, ..KeyPress::default() }]
    {
        for key in ["r", "1", "ArrowLeft"] {
            assert_eq!(from_key(KeyPress { key, ..press }, square("c4"), Position::default().legal()), None);
        }
    }
}

#[test]
fn nato_spelling_changes_only_squares_and_columns() {
    assert_eq!(spelt("Column d: d4 has a disc, “b2”.", true), "Column delta: delta 4 has a disc, “bravo 2”.");
}
