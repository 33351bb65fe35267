use super::support::*;
use crate::opponent::{choose, reply};
use crate::rules::{Ply, Square};

#[test]
fn the_computer_makes_each_known_choice_for_the_known_reason() {
    let table = include_str!("data/computer-choices.tsv");
    assert_eq!(rows(table).count(), 194);
    for row in rows(table) {
        let position = position(&format!("{}{}", row[0], row[1]));
        assert_eq!(reply(position), Square::parse(row[2]).map_or(Ply::Pass, Ply::Move), "{}", row[0]);
        let reason =
            choose(position).map_or("pass".into(), |choice| format!("{:?}/{:?}", choice.class, choice.criterion));
        assert_eq!(reason.to_lowercase(), row[3], "{}", row[0]);
    }
}
