use super::support::*;
use crate::lessons::address::Exercise;
use crate::lessons::course::LESSONS;
use crate::lessons::explanation::{beyond, spared_from_cascade};
use crate::lessons::generator::{Drill, Generator, Level};
use crate::lessons::progress::Progress;
use crate::lessons::question::{Answer, Goal, Question};
use crate::lessons::worksheet::{Kind, Worksheet};
use crate::notation::board_string;
use crate::opponent::{self, Class};
use crate::rules::{Side, Square, SquareSet};
use crate::text;
use proptest::prelude::*;

/// The right option's label, or else the solution's squares.
fn answer(question: Question) -> String {
    let right: Vec<_> = question.options().iter().filter(|&&option| question.accepts(option)).collect();
    assert!(right.len() <= 1);
    right.first().map_or(text::names(&question.solution().iter().collect::<Vec<_>>()).join(" "), |&&option| {
        text::learn::option(option).into()
    })
}

fn lesson(key: &str) -> Vec<Question> {
    Exercise::read(&format!("v=1&lesson={key}")).unwrap().questions()
}

#[test]
fn every_lesson_task_has_its_intended_answer() {
    let table = include_str!("../../end2end/fixtures/lesson-answers.tsv");
    assert_eq!(rows(table).map(|row| row[0]).collect::<Vec<_>>(), LESSONS.map(|lesson| lesson.key));
    for row in rows(table) {
        assert!((2..=3).contains(&lesson(row[0]).len()));
        assert_eq!(lesson(row[0]).into_iter().map(answer).collect::<Vec<_>>(), row[1..], "{}", row[0]);
    }
}

#[test]
fn every_lesson_shows_what_it_claims() {
    let lines =
        |question: Question| question.position.captures(question.subject().or(question.solution().first()).unwrap());
    assert!(lesson("long").into_iter().all(|task| lines(task)[0].run.len() >= 4));
    assert!(lesson("several").into_iter().all(|task| lines(task).len() >= 3));
    let [cascade, stop] = lesson("cascade")[..] else { panic!() };
    assert!(!spared_from_cascade(cascade.position, cascade.subject().unwrap()).is_empty());
    assert!(!beyond(stop.position, lines(stop)[0]).is_empty());
    assert!(
        lesson("illegal")
            .iter()
            .all(|task| task.subject().is_none_or(|square| !task.position.legal().contains(square)))
    );
    assert!(lesson("pass").iter().all(|task| !task.position.is_blocked()));
    assert!(lesson("end").iter().all(|task| task.position.is_blocked() && !task.position.board.empty().is_empty()));
    for (task, class) in lesson("computer").into_iter().zip([Class::Corner, Class::Edge]) {
        assert_eq!(opponent::choose(task.position).unwrap().class, class);
        assert_ne!(Question { goal: Goal::MostFlips, ..task }.solution(), task.solution());
    }
    for task in [lesson("diagonal")[0], lesson("corner")[0], lesson("computer")[2], lesson("several")[1]] {
        assert!(task.solution().len() < task.position.legal().len(), "{task:?} has no wrong legal move");
    }
}

fn pinned(question: Question) -> String {
    board_string::compact(question.position) + &question.subject().map(|square| square.to_string()).unwrap_or_default()
}

#[test]
fn links_of_version_1_give_the_same_questions() {
    let table = include_str!("../../end2end/fixtures/questions-v1.tsv");
    assert_eq!(rows(table).count(), 18);
    for row in rows(table) {
        let questions = match row[0].split_once('?').unwrap() {
            ("#/learn", query) => Exercise::read(query).unwrap().questions(),
            (_, query) => Worksheet::read(query).unwrap().problems(),
        };
        assert_eq!(questions.into_iter().map(pinned).collect::<Vec<_>>(), row[1..], "{}", row[0]);
    }
}

#[test]
fn progress_of_version_1_opens_whole() {
    let fixture = include_str!("../../end2end/fixtures/progress-v1.txt").trim();
    let progress = Progress::read(fixture).unwrap();
    let round = Exercise::Round(Drill::MoveOrPass, Level::Hard, 1);
    assert_eq!((progress.best(round), progress.best(Exercise::Lesson(1))), (Some(7), None));
    assert_eq!(progress.with(round, 6).write(), fixture);
}

fn sample(drill: Drill, level: Level) -> Vec<Question> {
    (0..10).flat_map(|seed| Generator::new(drill, level, seed).take(10)).collect()
}

#[test]
fn the_difficulties_differ() {
    for drill in Drill::ALL {
        let discs = Level::ALL.map(|level| {
            sample(drill, level).iter().map(|question| (!question.position.board.empty()).len()).collect::<Vec<_>>()
        });
        assert!(discs.windows(2).all(|pair| pair[0].iter().max() < pair[1].iter().min()), "{drill:?}");
    }
    for drill in [Drill::Legal, Drill::Flips] {
        let squares = Level::ALL
            .map(|level| sample(drill, level).iter().map(|question| question.solution().len()).sum::<usize>());
        assert!(squares[0] * 4 < squares[1] * 3 && squares[1] * 4 < squares[2] * 3, "{drill:?}: {squares:?}");
    }
}

#[test]
fn about_half_of_each_move_or_pass_round_are_passes() {
    for level in Level::ALL {
        for round in sample(Drill::MoveOrPass, level).chunks(10) {
            assert!((4..=6).contains(&round.iter().filter(|question| question.accepts(Answer::Pass)).count()));
        }
    }
}

#[test]
fn every_right_square_is_accepted_and_every_square_explained() {
    for question in Drill::ALL.into_iter().flat_map(|drill| Generator::new(drill, Level::Medium, 3).take(10)) {
        assert!(question.goal != Goal::PredictReply || question.position.side == Side::White);
        for square in Square::all() {
            let is_right = if question.takes_marks() {
                question.solution() == SquareSet::of(square)
            } else {
                question.solution().contains(square)
            };
            assert_eq!(question.accepts(Answer::Squares(SquareSet::of(square))), is_right);
            assert!(text::learn::remark(question, square).starts_with(&square.to_string()));
        }
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_corner_never_flips(position in any_position()) {
        prop_assert!(Square::all().all(|square| (position.flips(square) & SquareSet::CORNERS).is_empty()));
    }

    #[test]
    fn a_link_reproduces_its_worksheet(seed: u32, count in 1..=48u32, kind in 0..3usize, title in ".{0,60}", own in prop::option::of(any_position())) {
        let sheet = Worksheet { kind: Kind::ALL[kind], level: Level::ALL[kind], count, seed, title, own };
        prop_assert_eq!(Worksheet::read(&sheet.write()), Ok(sheet));
    }
}
