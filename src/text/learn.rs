//! The wording of lessons and drills: questions, verdicts and summaries.

use super::play::{self, headline, score, verdict};
use super::teaching::line_sentence;
use super::{colour, count, course, lines, player, sentences, squares};
use crate::lessons::address::{Exercise, ROUND_LENGTH};
use crate::lessons::explanation::spared_from_cascade;
use crate::lessons::generator::{Drill, Level};
use crate::lessons::question::{Answer, Goal, Marking, Question, lure};
use crate::opponent;
use crate::rules::{Ply, Position, Square, SquareSet};

pub const TITLE: &str = "Learn";
pub const OFFER: &str = "New to Reversi? Learn it in 15 minutes";
pub const INTRODUCTION: &str =
    "Ten short lessons take you from your first move to outwitting the computer. The drills never run out.";
pub const LESSONS: &str = "Lessons";
pub const PRACTICE: &str = "Practice";
pub const DIFFICULTY: &str = "Difficulty";
pub const DONE: &str = "Done";
pub const CLEAR: &str = "Clear progress";
pub const CLEAR_HINT: &str = "Progress stays on this device. On a shared computer, clear it when you leave.";
pub const CLEARED: &str = "Progress cleared.";
pub const KEYS: &str = "Arrows move, Enter chooses, s repeats the question.";
pub const CHECK: &str = "Check";
pub const NEXT: &str = "Next";
pub const TRY_AGAIN: &str = "Try again";
pub const RETRY: &str = "Retry the missed ones";
pub const NEXT_LESSON: &str = "Next lesson";
pub const NEW_ROUND: &str = "New round";
pub const PLAY_A_GAME: &str = "Play a game";
pub const OVERVIEW: &str = "All lessons and drills";
pub const SHARE: &str = "Share this round";
pub const ANSWER_FIRST: &str = "Answer first; then any square can be explained.";
pub const USE_BUTTONS: &str = "Answer with one of the buttons.";
pub const NOT_HERE: &str = "That key does nothing in this question.";

/// What a pupil's marks add to a square's name.
pub const MARKS: [&str; 4] = [", marked", ", right", ", wrong", ", missed"];

pub fn drill(drill: Drill) -> &'static str {
    [
        "Mark every legal square",
        "Mark the discs that flip",
        "Find the most directions",
        "Move or pass",
        "Predict the computer",
    ][drill as usize]
}

pub fn level(level: Level) -> String {
    ["Easy", "Medium", "Hard"][level as usize].into()
}

pub fn title(exercise: Exercise) -> String {
    match exercise {
        Exercise::Lesson(index) => format!("{}. {}", index + 1, course::LESSONS[index].0),
        Exercise::Round(kind, ..) => drill(kind).into(),
    }
}

pub fn introduction(exercise: Exercise) -> String {
    match exercise {
        Exercise::Lesson(index) => course::LESSONS[index].1.into(),
        Exercise::Round(Drill::Reply, difficulty, _) => {
            format!("{}. Corners, then edges, then most flips, then reading order.", level(difficulty))
        }
        Exercise::Round(_, difficulty, _) => format!("{}. A round is ten questions.", level(difficulty)),
    }
}

pub fn best(score: u8) -> String {
    format!("Best: {score} of {ROUND_LENGTH}")
}

pub fn place(index: usize, total: usize) -> String {
    format!("Question {} of {total}.", index + 1)
}

pub fn prompt(question: Question) -> String {
    let mover = player(question.position.side);
    let task = match question.goal {
        Goal::MarkFlips(square) => return format!("{mover} plays {square}. Mark every disc that flips."),
        Goal::WhyIllegal(square) => return format!("Why can {mover} not play {square}?"),
        Goal::Winner => return "Both sides have passed. What is the result?".into(),
        Goal::MarkLegal => "Mark every legal square, if there is any.",
        Goal::AnyMove => "Choose a square that brackets a disc.",
        Goal::MoveOrPass => "Choose a legal square, or pass if there is none.",
        Goal::MostDirections => "Choose a square that captures in the most directions.",
        Goal::MostFlips => "Choose the square that flips the most discs.",
        Goal::Diagonal => "Choose a square that captures diagonally.",
        Goal::Corner => "Take a corner.",
        Goal::PredictReply => "Which square will the computer take?",
        Goal::LureForCorner => "Bait the computer, so that its reply gives you a corner.",
    };
    format!("{mover} to move. {task}")
}

pub fn option(answer: Answer) -> &'static str {
    match answer {
        Answer::Pass => super::labels::PASS,
        Answer::NoRun => "No opposing disc is next to it",
        Answer::Gap => "The run meets a gap",
        Answer::Edge => "The run reaches the edge",
        Answer::Result(outcome) => verdict(outcome),
        Answer::Squares(_) => CHECK,
    }
}

pub fn why(square: Square) -> String {
    format!("Why {square}?")
}

pub fn toggled(square: Square, is_marked: bool) -> String {
    format!("{square} {}.", if is_marked { "marked" } else { "unmarked" })
}

/// The first words after an answer.
pub fn judgement(question: Question, marking: Marking) -> String {
    let Question { position, goal } = question;
    let listed = |label: &str, set: SquareSet| {
        if set.is_empty() { String::new() } else { format!("{label}: {}.", squares(set)) }
    };
    let finding = match goal {
        Goal::WhyIllegal(square) => lines::unplayable(position, square),
        Goal::Winner => {
            format!("{}. {}; the empty squares go to nobody.", verdict(question.outcome()), score(position.board))
        }
        _ if position.must_pass() => format!("{}. {}", headline(position), play::pass_reason(position)),
        Goal::MarkFlips(square) if marking.is_right => lines::why(position, square),
        Goal::MarkLegal if marking.is_right => listed("Legal", marking.right),
        _ if question.takes_marks() => sentences(&[&listed("Wrong", marking.wrong), &listed("Missed", marking.missed)]),
        _ => listed(if marking.missed.len() == 1 { "The answer" } else { "Any of these is right" }, marking.missed),
    };
    sentences(&[if marking.is_right { "Right." } else { "Not quite." }, &finding])
}

/// What one square has to do with the question.
pub fn remark(question: Question, square: Square) -> String {
    let position = question.position;
    let more = match question.goal {
        Goal::MarkFlips(played) => return flips_or_stays(position, played, square),
        Goal::PredictReply => match opponent::choose(position) {
            Some(choice) if choice.square == square => format!("The computer takes it: {}.", play::reason(choice)),
            Some(choice) => format!("The computer takes {}: {}.", choice.square, play::reason(choice)),
            None => String::new(),
        },
        Goal::LureForCorner => match lure(position, square) {
            Some((Ply::Move(reply), SquareSet::EMPTY)) => {
                format!("The computer replies {reply}, which opens no corner.")
            }
            Some((Ply::Move(reply), corners)) => {
                format!("The computer replies {reply}, and then {} is yours.", squares(corners))
            }
            _ => String::new(),
        },
        _ => String::new(),
    };
    sentences(&[&lines::why(position, square), &more])
}

fn flips_or_stays(position: Position, played: Square, square: Square) -> String {
    let opposing = position.side.other();
    let line = position.line_through(played, square).map(|line| line_sentence(position, line));
    if position.board.at(square) != Some(opposing) {
        format!("{square} holds no {} disc, so there is nothing to flip.", colour(opposing))
    } else if spared_from_cascade(position, played).contains(square) {
        format!("{square} stays: only a flipped disc would bracket it, and flipped discs flip nothing.")
    } else if let Some(line) = line {
        format!("{square} {}. {line}", if position.flips(played).contains(square) { "flips" } else { "stays" })
    } else {
        format!("{square} stays: it is not in a straight line from {played}.")
    }
}

pub fn summary(exercise: Exercise, asked: usize, missed: &[usize]) -> String {
    let numbers: Vec<String> = missed.iter().map(|index| (index + 1).to_string()).collect();
    match exercise {
        Exercise::Lesson(_) => "Lesson complete.".into(),
        Exercise::Round(..) if missed.is_empty() => format!("{asked} of {asked} right. Well done."),
        Exercise::Round(..) => {
            format!(
                "{} of {asked} right. You missed {}: {}.",
                asked - missed.len(),
                count(missed.len(), "question"),
                super::list(&numbers)
            )
        }
    }
}
