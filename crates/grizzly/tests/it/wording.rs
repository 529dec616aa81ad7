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
        ("= Ann 2", "Ann is in seat 2."),
        ("= cat Ann $2", "Ann has the cat and paid $2."),
        (
            "! Ann cat 4",
            "Ann, the person with the cat and the person in seat 4 are three different people.",
        ),
        ("> Ann cat", "Ann is somewhere right of the person with the cat."),
        ("i Ann cat dog", "Ann has either the cat or the dog."),
        ("p Ann Ben cat $2", "Of Ann and Ben, one has the cat and the other paid $2."),
        ("X Ann cat Ben 2", "Of these, at most one is true: Ann has the cat; Ben is in seat 2."),
        (
            "? abs(Ann - Di) = 2",
            "Ann and Di are exactly two seats apart, with one seat between them.",
        ),
        ("? Ann = Di - 2", "Ann is two seats left of Di."),
        (
            "? Ann < cat < Di or Di < cat < Ann",
            "The person with the cat is somewhere between Ann and Di.",
        ),
        ("? fee(Ann) = fee(cat) + 3", "Ann paid $3 more than the person with the cat."),
        ("? fee(Ann) - fee(Di) = -0.5", "Ann paid $0.50 less than Di."),
        ("? fee(Ann) < fee(2)", "Ann paid less than the person in seat 2."),
        ("? if Ann = 2 then Di != cat", "If Ann is in seat 2, then Di does not have the cat."),
        (
            "? count(Ann = cat, Ben < Cy, Di = 1) = 2",
            "Of these, exactly two are true: Ann has the cat; Ben is somewhere left of Cy; \
             Di is in seat 1.",
        ),
    ] {
        assert_eq!(sentence(clue).as_deref(), Some(words));
    }
}

#[test]
fn what_words_would_get_wrong_is_left_as_it_is() {
    for clue in [
        "? Ann % 2 = 0",
        "? Ann + Di = 2",
        "? fee(Ann) = 2.25 * fee(Di)",
        "? Ann < cat < Di or Di < dog < Ann",
        "? Ann = cat xor Ben = dog xor Cy = eel",
        "? Ann = cat and (Ben = dog or Cy = eel)",
        "? Ann = Ben + 0.5",
    ] {
        assert_eq!(sentence(clue), None, "{clue}");
    }
}

#[test]
fn the_words_suit_the_row() {
    for (row, clue, words) in [
        ("3 2 1", "? Ann < Ben", "Ann has a lower number than Ben."),
        ("house: 3 2 1", "< Ann Ben", "Ann has a higher house number than Ben."),
        ("9am 10am 1pm", "< Ann Ben", "Ann arrived sometime before Ben."),
        ("9am 9:30am 10am", "1 Ann Ben", "Ann arrived 30 minutes before Ben."),
        ("9am 10am 1pm", "> 1pm Ann", "Ann arrived before 1pm."),
        ("9am 10am 1pm", "! 1pm Ann", "Ann did not arrive at 1pm."),
        ("May June August", "? Ann = Ben + 2 months", "Ann arrived 2 months after Ben."),
        ("May June August", "? Ann = Ben + 1", "Ann arrived directly after Ben."),
        ("$9 $7 $2", "< Ann Ben", "Ann paid more than Ben."),
        ("$7 $9 $2", "< Ann Ben", "Ann is somewhere before Ben in the list."),
        ("ages: 25 31 40", "? Ann = Ben + 6", "Ann is 6 years older than Ben."),
        ("born: 1990 1994 1999", "? Ann = Ben + 4", "Ann was born 4 years after Ben."),
        ("place: 1st 2nd 3rd", "1 Ann Ben", "Ann finished directly ahead of Ben."),
        ("floor: 1 2 3", "? Ann = Ben + 2", "Ann lives two floors above Ben."),
        ("kids: 1 2 4", "? Ann = Ben + 1", "Ann has 1 more kid than Ben."),
        (
            "salary: $9,000 $10,500 $20,000",
            "? Ann = Ben + $1500",
            "Ann earns $1,500 more than Ben.",
        ),
        ("loaves: rye focaccia bagel", "! rye Ann", "Ann's loaf is not rye."),
        ("\"shirt colors\": red blue pink", "= red Ann", "Ann has the red shirt."),
        (
            "\"pet at home\": cat dog eel",
            "i Ann cat dog",
            "Ann has either the cat pet at home or the dog pet at home.",
        ),
        ("film: Up It \"Not Now\"", "= Ann Up", "Ann's film is \"Up\"."),
    ] {
        let puzzle = Puzzle::parse(&format!("{row}\nAnn Ben Cy\n%%\n{clue}")).unwrap();
        assert_eq!(puzzle.sentences().next().unwrap().as_deref(), Some(words));
    }
}

#[test]
fn columns_need_not_be_people() {
    let rows =
        "rockets: Vega Titan\nfuel: methane kerosene\ncost: \"$4 million\" \"$6 million\"\n%%\n";
    let puzzle = Puzzle::parse(&format!("{rows}? cost(methane) > cost(Vega)")).unwrap();
    let words = "The rocket whose fuel is methane costs $2 million more than Vega.";
    assert_eq!(puzzle.sentences().next().unwrap().as_deref(), Some(words));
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

#[test]
fn a_title_that_is_a_given_name_does_not_make_books_people() {
    let rows = "price: $5 $6 $7\nbooks: Dune Emma Ulysses\ncover: red blue green\n%%\n";
    let puzzle = Puzzle::parse(&format!("{rows}? Dune < red")).unwrap();
    let sentence = puzzle.sentences().next().unwrap().unwrap();
    assert!(sentence.starts_with("Dune costs less than the book"), "{sentence}");
}

#[test]
fn an_entry_is_never_written_into_the_name_of_a_row() {
    let rows = "who@: Ann Ben\nmail@work: red blue\nmail@home: red green\n%%\n";
    let puzzle = Puzzle::parse(&format!("{rows}= Ann mail@work:red")).unwrap();
    assert_eq!(puzzle.sentences().next().unwrap().unwrap(), "Ann goes with mail work red.");
}
