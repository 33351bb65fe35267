//! The help screen.

/// A heading and its paragraphs.
pub const SECTIONS: &[(&str, &[&str])] = &[
    (
        "Rules",
        &[
            "Black moves first. Place a disc so that a straight, unbroken run of the other colour lies between it and another disc of yours. That run is bracketed, and it flips to your colour.",
            "Runs go across, down or diagonally, and one move flips every run that it brackets. A disc that has just flipped flips nothing itself.",
            "With no legal square you must pass, and with one you may not. Two passes in a row end the game, even on a full board. The side with more discs wins; empty squares go to nobody.",
        ],
    ),
    (
        "The computer",
        &[
            "The computer plays White by one rule. It takes a corner if it can, otherwise an edge square, otherwise any square. Among those it takes the one that flips most, and among equals the first in reading order: a1, b1 and so on to h8.",
            "It never looks ahead and never rolls dice, so you can work out its reply and lay a trap.",
        ],
    ),
    (
        "Teaching",
        &[
            "Point at a legal square to see its lines. With Explain switched on, or with the x key, a square is explained direction by direction instead of played. Set up has a gallery of captures in 1 to 8 directions, and lets you paint any position.",
            "Present fills a projector with the board and one sentence; arrow keys and a remote's Page keys step. With Ask first, markers and lines stay hidden until you reveal them.",
        ],
    ),
    (
        "Undo and restore",
        &[
            "With two players, Undo takes back one move or pass. Against the computer it goes back to the start of your previous turn. Redo brings back what Undo took.",
            "Nothing asks whether you are sure. When a game is replaced, Restore previous game brings it back; press it again for older ones.",
        ],
    ),
    (
        "Privacy",
        &[
            "There is no account, no cookie and no tracking. The game stays in this tab, survives a reload and is gone when you close the tab, unless you share or save it. Only your preferences and your progress in Learn stay on the device.",
        ],
    ),
];

pub const KEYS_HEADING: &str = "Keys on the board";
pub const KEY_COLUMNS: (&str, &str) = ("Key", "Action");
pub const KEYS: &[(&str, &str)] = &[
    ("Arrows", "Move one square"),
    ("Home, End", "Ends of the row"),
    ("Page Up, Page Down", "Ends of the column"),
    ("Ctrl+Home, Ctrl+End", "a1, h8"),
    ("Enter, Space", "Play the square"),
    ("a to h, 1 to 8", "Jump to that column or row"),
    ("n, Shift+N", "Next, previous legal square"),
    ("p, u, r", "Pass, undo, redo"),
    ("m, l, s", "Say the legal moves, the last move, the score"),
    ("x", "Explain this square's lines"),
    ("i", "Go to the command field"),
    ("?", "Show these keys"),
];

pub const COMMANDS_HEADING: &str = "Commands";
pub const COMMAND_COLUMNS: (&str, &str) = ("Type", "To");
pub const COMMANDS: &[(&str, &str)] = &[
    ("f5", "Play that square"),
    ("pass, undo, redo, new, restore", "Press that button"),
    ("moves, last, score", "Hear the legal moves, the last move, the score"),
    ("row 3, column d", "Hear the discs there"),
    ("black, white", "Hear that side's discs"),
    ("why f5", "Hear what a square flips, or why it is not legal"),
    ("help, keys", "List the commands, the keys"),
];
