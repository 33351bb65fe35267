//! A lesson or a round: the question, the board, and the answer explained.

use super::address;
use super::pupil::{self, Pupil};
use crate::browser::random;
use crate::lessons::address::Exercise;
use crate::lessons::course::LESSONS;
use crate::lessons::question::{Answer, Goal};
use crate::lessons::quiz::Quiz;
use crate::preferences::Setting;
use crate::rules::SquareSet;
use crate::state::{App, Screen};
use crate::text::{self, learn as words};
use crate::ui::board::{Scene, grid};
use crate::ui::controls::{button, link, message, screen_heading};
use crate::ui::element::{El, el, focus_when_drawn, text_el};
use crate::ui::records::share::link_button;
use leptos::prelude::*;
use std::rc::Rc;

pub fn stage(app: &'static App, exercise: Exercise) -> El {
    let unfinished = app.last_quiz.get().filter(|quiz| quiz.exercise == exercise && !quiz.is_finished());
    let quiz = RwSignal::new(unfinished.unwrap_or_else(|| Quiz::new(exercise)));
    let pupil = Pupil { app, quiz };
    app.voice.say_shortly(text::sentences(&[&words::introduction(exercise), &pupil::prompt(&quiz.get())]));
    let scene = Memo::new(move |_| Scene { nato: app.is_on(Setting::Nato), ..scene(&quiz.get()) });
    let lead = el("div.lead.quiz")
        .child(screen_heading("h1", &words::title(exercise)))
        .child(text_el("p", &words::introduction(exercise)))
        .child(
            el("p.card.prompt")
                .bind_text(move || pupil::prompt(&quiz.get()))
                .show_when(move || !quiz.get().is_finished()),
        );
    // Marking and explaining squares leave the buttons alone, so that they keep focus.
    let phase = Memo::new(move |_| {
        let quiz = quiz.get();
        quiz.index * 2 + usize::from(quiz.marking.is_some())
    });
    let controls = move |_| {
        let quiz = quiz.get();
        Some(if quiz.is_finished() {
            summary(pupil, &quiz)
        } else if quiz.marking.is_some() {
            feedback(pupil, &quiz)
        } else {
            options(pupil, &quiz)
        })
    };
    let share =
        matches!(exercise, Exercise::Round(..)).then(|| link_button(words::SHARE, Box::new(move || address(exercise))));
    let panel = el("div.panel").child(el("div").rebuild(move || phase.get(), controls)).child(message(app)).child(
        el("div.buttons")
            .child(link("a.button", words::OVERVIEW, Screen::Learn.path()))
            .children(share.into_iter().flatten()),
    );
    el("div.stage")
        .child(lead)
        .child(grid(scene, words::KEYS, Rc::new(move |event| pupil.on_board(event)), || false))
        .child(panel)
}

fn scene(quiz: &Quiz) -> Scene {
    let question = quiz.question();
    let asked = Scene { tried: question.subject(), ..Scene::of(question.position) };
    let Some(marking) = quiz.marking else { return Scene { marked: quiz.marked, ..asked } };
    let is_vacant = |square: &_| question.position.board.at(*square).is_none();
    let mut scene = match (question.goal, quiz.explained) {
        (Goal::MarkFlips(played), Some(square)) => {
            let mut scene = asked.with_lines_from(played);
            let failing = question.position.line_through(played, square).filter(|line| !line.captures());
            scene.lines.extend(failing.map(|line| (line, 0)));
            scene
        }
        _ => quiz.explained.filter(is_vacant).or(question.subject()).into_iter().fold(asked, Scene::with_lines_from),
    };
    (scene.right, scene.wrong, scene.missed) = (marking.right, marking.wrong, marking.missed);
    scene
}

fn options(pupil: Pupil, quiz: &Quiz) -> El {
    let give = move |answer| {
        pupil.answer(answer);
        focus_when_drawn("#go-on".into());
    };
    let check =
        button(words::CHECK, move || give(Answer::Squares(pupil.quiz.get().marked))).attr("data-prominent", "true");
    el("div.buttons")
        .children(quiz.question().takes_marks().then_some(check))
        .children(quiz.question().options().iter().map(|&answer| button(words::option(answer), move || give(answer))))
}

fn feedback(pupil: Pupil, quiz: &Quiz) -> El {
    let marking = quiz.marking.unwrap_or_default();
    let go_on = button(if quiz.must_try_again() { words::TRY_AGAIN } else { words::NEXT }, move || pupil.go_on());
    let mistakes =
        Some(marking.wrong | marking.missed).filter(|mistakes| mistakes.len() > 1).unwrap_or(SquareSet::EMPTY);
    let explain = mistakes.iter().map(|square| {
        button(&words::why(square), move || pupil.explain(square))
            .bind_flag("aria-pressed", move || pupil.quiz.get().explained == Some(square))
    });
    let feedback = el("div.stack")
        .child(text_el(if marking.is_right { "p.judgement.right" } else { "p.judgement" }, &pupil::judgement(quiz)))
        .child(remark(pupil))
        .child(go_on.attr("id", "go-on").attr("data-prominent", "true"))
        .child(el("div.buttons.mistakes").children(explain));
    feedback.scroll_into_view();
    feedback
}

fn remark(pupil: Pupil) -> El {
    el("p.remark").bind_text(move || pupil::remark(&pupil.quiz.get()))
}

fn summary(pupil: Pupil, quiz: &Quiz) -> El {
    let onward = match quiz.exercise {
        Exercise::Lesson(index) if index + 1 < LESSONS.len() => {
            link("a.button", words::NEXT_LESSON, &address(Exercise::Lesson(index + 1)))
        }
        Exercise::Lesson(_) => link("a.button", words::PLAY_A_GAME, Screen::Play.path()),
        Exercise::Round(drill, level, _) => {
            link("a.button", words::NEW_ROUND, &address(Exercise::Round(drill, level, random::seed())))
        }
    };
    el("div.stack.card")
        .child(screen_heading("h2.summary", &words::summary(quiz.exercise, quiz.length(), &quiz.missed)))
        .children((!quiz.missed.is_empty()).then(|| button(words::RETRY, move || pupil.retry_missed())))
        .child(onward.attr("data-prominent", "true"))
        .child(remark(pupil))
}
