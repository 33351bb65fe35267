//! What a pupil can do in a quiz, and what is said in reply.

use crate::command::{self, Command};
use crate::lessons::question::{Answer, Goal};
use crate::lessons::quiz::Quiz;
use crate::rules::{Square, SquareSet};
use crate::state::App;
use crate::text::{self, learn as words};
use crate::ui::board::{BoardEvent, TAB_STOP};
use crate::ui::element::focus_when_drawn;
use leptos::prelude::*;

#[derive(Clone, Copy)]
pub struct Pupil {
    pub app: &'static App,
    pub quiz: RwSignal<Quiz>,
}

pub fn prompt(quiz: &Quiz) -> String {
    text::sentences(&[&words::place(quiz.index, quiz.length()), &words::prompt(quiz.question())])
}

pub fn judgement(quiz: &Quiz) -> String {
    quiz.marking.map(|marking| words::judgement(quiz.question(), marking)).unwrap_or_default()
}

pub fn remark(quiz: &Quiz) -> String {
    quiz.explained.map(|square| words::remark(quiz.question(), square)).unwrap_or_default()
}

impl Pupil {
    fn change(self, change: &dyn Fn(&mut Quiz)) -> Quiz {
        let mut quiz = self.quiz.get();
        change(&mut quiz);
        self.quiz.set(quiz.clone());
        self.app.last_quiz.set(Some(quiz.clone()));
        self.app.voice.show("");
        quiz
    }

    pub fn on_board(self, event: BoardEvent) {
        let (quiz, voice) = (self.quiz.get(), &self.app.voice);
        let (question, is_answered) = (quiz.question(), quiz.marking.is_some() || quiz.is_finished());
        match event {
            BoardEvent::Point(_) => {}
            BoardEvent::Activate { square, .. } | BoardEvent::Run(Command::Explain(square)) if is_answered => {
                self.explain(square)
            }
            BoardEvent::Activate { square, .. } if question.takes_marks() => {
                let quiz = self.change(&|quiz| quiz.marked = quiz.marked ^ SquareSet::of(square));
                voice.say(&words::toggled(square, quiz.marked.contains(square)));
            }
            BoardEvent::Activate { square, .. } if question.takes_squares() => {
                self.answer(Answer::Squares(SquareSet::of(square)))
            }
            BoardEvent::Activate { .. } => voice.refuse(words::USE_BUTTONS),
            BoardEvent::Run(Command::Explain(_)) => voice.refuse(words::ANSWER_FIRST),
            BoardEvent::Run(Command::Pass) if question.goal == Goal::MoveOrPass && !is_answered => {
                self.answer(Answer::Pass)
            }
            // The score would give some answers away, so its key says what a glance at the screen would.
            BoardEvent::Run(Command::Ask(command::Question::Score)) => {
                voice.say(&text::sentences(&[&words::prompt(question), &text::worksheet::diagram(question)]));
            }
            BoardEvent::Run(Command::Ask(asked)) => {
                voice.notify(&text::answers::answer(asked, question.position, None, is_answered))
            }
            BoardEvent::Run(Command::ShowKeys) => self.app.is_showing_keys.set(true),
            BoardEvent::Run(_) => voice.refuse(words::NOT_HERE),
        }
    }

    pub fn answer(self, answer: Answer) {
        let quiz = self.change(&|quiz| quiz.answer(answer));
        self.app.voice.say(&text::sentences(&[&judgement(&quiz), &remark(&quiz)]));
    }

    pub fn explain(self, square: Square) {
        self.app.voice.say(&remark(&self.change(&|quiz| quiz.explained = Some(square))));
    }

    pub fn go_on(self) {
        let quiz = self.change(&Quiz::go_on);
        if !quiz.is_finished() {
            return self.ask(&quiz);
        }
        if !quiz.is_retry {
            let progress = self.app.progress;
            progress.set(progress.get().with(quiz.exercise, (quiz.length() - quiz.missed.len()) as u8));
        }
        focus_when_drawn(".summary".into());
    }

    pub fn retry_missed(self) {
        self.ask(&self.change(&Quiz::retry_missed));
    }

    fn ask(self, quiz: &Quiz) {
        focus_when_drawn(TAB_STOP.into());
        // A screen reader drops waiting speech when focus moves.
        self.app.voice.say_shortly(prompt(quiz));
    }
}
