//! Clues in English, and the working of a step that rests on one involved clue.

use grizzly::{Puzzle, Solver};

const ROWS: &str = "seat: 1 2 3 4\nAnn Ben Cy Di\nfee: $1.50 $2 $3 $4.50\ncat dog eel fox\n%%\n";

fn sentence(clue: &str) -> Option<String> {
    let puzzle = Puzzle::parse(&format!("{ROWS}{clue}")).unwrap();
    puzzle.sentences().next().unwrap().map(String::from)
}

#[test]
fn a_clue_without_a_comment_is_worded() {
    for (clue, words) in [
        ("= Ann 2", "Ann goes with seat 2."),
        ("= Ann cat $2", "Ann, cat and $2 all go together."),
        ("! Ann cat $2 4", "Ann, cat, $2 and seat 4 are in four different columns."),
        ("> Ann cat", "Ann is somewhere right of cat."),
        ("i Ann cat dog $2", "Ann goes with exactly one of cat, dog and $2."),
        ("p Ann Ben cat $2", "Of Ann and Ben, one goes with cat and the other goes with $2."),
        (
            "X Ann cat Ben 2",
            "Of these, at most one is true: Ann goes with cat; Ben goes with seat 2.",
        ),
        (
            "? abs(Ann - cat) = 2",
            "Ann and cat are exactly two columns apart, with one column between them.",
        ),
        ("? Ann < cat < Di or Di < cat < Ann", "cat is somewhere between Ann and Di."),
        ("? fee(Ann) = fee(cat) + 3", "Ann's fee is exactly 3.00 more than cat's."),
        ("? fee(Ann) < fee(2)", "Ann's fee is less than seat 2's."),
        ("? if Ann = 2 then Di != cat", "If Ann goes with seat 2, then Di does not go with cat."),
        (
            "? count(Ann = cat, Ben < Cy, Di = 1) = 2",
            "Of these, exactly two are true: Ann goes with cat; Ben is somewhere left of Cy; \
             Di goes with seat 1.",
        ),
    ] {
        assert_eq!(sentence(clue).as_deref(), Some(words));
    }
}

#[test]
fn what_words_would_get_wrong_is_left_as_it_is() {
    for clue in [
        "? Ann % 2 = 0",
        "? Ann < cat < Di or Di < dog < Ann",
        "? Ann = cat xor Ben = dog xor Cy = eel",
        "? Ann = cat and (Ben = dog or Cy = eel)",
        "? Ann = Ben + 0.5",
    ] {
        assert_eq!(sentence(clue), None, "{clue}");
    }
    let falling = Puzzle::parse("3 2 1\nAnn Ben Cy\n%%\n? Ann < Ben").unwrap();
    assert_eq!(falling.sentences().next(), Some(None));
}

#[test]
fn a_comment_loses_only_its_clues_own_number() {
    assert_eq!(sentence("= Ann cat # 1. Ann has the cat.").unwrap(), "Ann has the cat.");
    assert_eq!(sentence("= Ann 2 # 2. Platz: Ann").unwrap(), "2. Platz: Ann");
}

#[test]
fn a_step_of_an_involved_clue_has_its_cases() {
    let puzzle = Puzzle::parse(include_str!("../../../../fixtures/cousins.gr")).unwrap();
    let steps = Solver::new().hint(&puzzle).unwrap().steps;
    let cases = "try each option that is left for Sami. If it is April, then April is not with Pia. \
        If it is July, then age 9 is not with Sami.";
    assert!(steps.last().unwrap().text.ends_with(cases), "{steps:?}");

    let steps = Solver::new().explain(&puzzle).unwrap().steps;
    let needs = "If age 12 goes with April, the clue needs that chess goes with Rosa, and age 9";
    assert!(steps.iter().any(|step| step.text.contains(needs)), "{steps:?}");

    let sum = Puzzle::parse("1 2 3\nAnn Ben Cy\n%%\n? Ann + Ben = Cy\n< Ann Ben").unwrap();
    let text = &Solver::new().explain(&sum).unwrap().steps[0].text;
    let ways = "Ann with 1, Ben with 2, Cy with 3; or Ann with 2, Ben with 1, Cy with 3.";
    assert!(text.ends_with(ways), "{text}");
}

#[test]
fn a_clue_is_never_said_to_need_what_it_forbids() {
    let text = "House: 1 2 3\nBeverage: 7up milk water\nNationality: brazilian italian thai\n\
        Sport: badminton biathlon skateboarding\n%%\n? water % 2 = thai % 2\n! biathlon water\n\
        ? 7up <= thai\n? water % 2 = badminton % 2\n? (biathlon - brazilian) % 2 = 1\n\
        ? not (milk = italian and milk = biathlon)\n? thai <= italian";
    let steps = Solver::new().explain(&Puzzle::parse(text).unwrap()).unwrap().steps;
    let step = steps.iter().find(|step| step.text.contains("clue 6")).unwrap();
    assert!(!step.text.contains("needs that milk goes with"), "{}", step.text);
}
