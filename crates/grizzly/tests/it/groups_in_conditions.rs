//! Groups in `?` clues.

use crate::common::{assert_refused, solve};

const ROWS: &str = "\
name: Ann Ben Cy
pet: cat dog eel
age: 4 6 9
%%
group girl: Ann Cy
group \"furry one\": cat dog
";

#[test]
fn a_symbol_is_with_a_group_if_it_is_with_any_member() {
    for (clue, plainly) in [
        ("cat = girl", "cat != Ben"),
        ("girl == cat", "cat != Ben"),
        ("cat != girl", "cat = Ben"),
        ("not (girl) != cat", "cat != Ben"),
        ("Ben = \"furry one\"", "Ben != eel"),
        ("if cat = girl then age(dog) > 5", "cat = Ben or age(dog) > 5"),
        ("count(cat = girl, dog = girl) = 2", "eel = Ben"),
    ] {
        assert_eq!(
            solve(&format!("{ROWS}? {clue}")),
            solve(&format!("{ROWS}? {plainly}")),
            "{clue}"
        );
    }
}

#[test]
fn a_group_is_no_value() {
    for clue in [
        "cat < girl",
        "cat = girl + 1",
        "cat = girl = dog",
        "age(girl) = 4",
        "value(age(girl)) = 4",
        "age(cat) = girl",
        "girl = 2",
        "girl = \"furry one\"",
        "girl",
    ] {
        assert_refused(&format!("{ROWS}? {clue}"), "girl", "is a group");
    }
    assert_refused(&format!("{ROWS}? catt = girl"), "catt", "did you mean `cat`");
}
