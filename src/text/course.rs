//! The title and the prose of each lesson, in the order of `lessons::course`.

pub const LESSONS: [(&str, &str); 10] = [
    (
        "Bracketing",
        "You are Black. Place a disc so that a white disc lies between it and a black one, in a straight line. The white disc is bracketed, and flips to black. A square is legal only if it brackets something.",
    ),
    ("Long lines", "A bracket can hold a whole run of discs, as long as nothing breaks the run. All of them flip."),
    ("Diagonals", "Lines run diagonally too. With up, down, left and right, that makes eight directions to check."),
    (
        "Several directions at once",
        "One disc can close brackets in several directions. Every one of them flips; you cannot choose.",
    ),
    (
        "No cascade",
        "Only the disc that you place captures. A flipped disc flips nothing, and each line stops at your first disc.",
    ),
    (
        "Why a square is illegal",
        "A run has to end at one of your discs. An empty square or the edge of the board closes nothing.",
    ),
    (
        "The forced pass",
        "With no legal square you must pass. With even one, you must play it. So check every empty square next to a white disc.",
    ),
    (
        "Two passes and counting",
        "When both sides pass in a row, the game is over, even with squares left. More discs wins, and empty squares go to nobody.",
    ),
    (
        "Corners never flip",
        "To flip, a disc must lie between two others. Every line through a corner ends there, so a corner is yours for good.",
    ),
    (
        "Outwitting the computer",
        "The computer takes a corner if it can, else an edge square, else any square. Among those it takes the most flips, and then the first in reading order. It never looks ahead, so you can bait it.",
    ),
];
