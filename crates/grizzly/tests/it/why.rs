//! The steps that settle one symbol.

use grizzly::{Generator, Level, Puzzle, Solver, Subject, Verdict, Why};
use proptest::prelude::*;

use crate::common::{by_brute_force, seeded, with_clues};
use crate::step_checker::{assert_proved, findings};
use crate::{random_clues, random_expressions};

fn why(text: &str, symbol: &str) -> Why {
    let puzzle = Puzzle::parse(text).unwrap();
    Solver::new().why(Subject::find(&puzzle, symbol).unwrap()).unwrap()
}

/// All that `symbol` is with in any solution, sorted. No symbol may have a space.
fn companions(text: &str, symbol: &str) -> Vec<String> {
    let solutions = by_brute_force(&Puzzle::parse(text).unwrap());
    let columns = solutions.iter().flat_map(|solution| solution.lines());
    let own = columns.filter(|column| column.split(' ').any(|word| word == symbol));
    let words = own.flat_map(|column| column.split(' ')).filter(|&word| word != symbol);
    let mut words = Vec::from_iter(words.map(str::to_owned));
    words.sort();
    words.dedup();
    words
}

/// Asserts that the answer is right, and that the steps are sound and need no clue to give it.
fn assert_settled(text: &str, symbol: &str) -> Why {
    let why = why(text, symbol);
    let steps = &why.explanation.steps;
    assert_proved(steps, text, "");
    let mut claimed = [why.partners.clone(), why.open.concat()].concat();
    claimed.sort();
    assert_eq!(claimed, companions(text, symbol), "{symbol} in\n{text}");
    assert!(why.open.iter().all(|options| options.len() > 1));
    if why.explanation.verdict == Verdict::None {
        assert!(findings(steps.last().unwrap()).is_empty(), "{text}");
        return why;
    }
    let mut reached = with_clues(text, |_| false);
    reached.extend(steps.iter().flat_map(findings));
    assert_eq!(claimed, companions(&reached, symbol), "{symbol} in\n{text}");
    why
}

fn assert_some_symbol_settled(text: &str, choice: usize) {
    let puzzle = Puzzle::parse(text).unwrap();
    let symbols = Vec::from_iter(puzzle.symbols().flatten());
    assert_settled(text, symbols[choice % symbols.len()]);
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn random_clues_settle_what_every_solution_has(text in random_clues::puzzle(), choice: usize) {
        assert_some_symbol_settled(&text, choice);
    }

    #[test]
    fn random_expressions_settle_what_every_solution_has(seed: u64, choice: usize) {
        let text = random_expressions::puzzle(seed).replace("sea cow", "seal");
        assert_some_symbol_settled(&text, choice);
    }
}

#[test]
fn puzzles_that_need_suppositions_are_settled_with_or_without_their_last_clue() {
    for level in [Level::Hard, Level::Expert] {
        for seed in 0..6 {
            let generator = Generator::themed(3, 4, seed).unwrap().level(level);
            let text = generator.puzzle(0, Solver::new()).unwrap().unwrap().text;
            let last_line = text.lines().count();
            let loose = with_clues(&text, |line| line < last_line);
            for choice in [0, 5, 10] {
                assert_some_symbol_settled(&text, choice);
                assert_some_symbol_settled(&loose, choice);
            }
        }
    }
}

#[test]
fn a_nested_supposition_is_made_even_among_many_solutions() {
    // If `z1` goes with `a1`, five symbols must lie apart in four columns.
    let mut text = "a1 a2 a3 a4\nz1 z2 z3 z4\n".to_owned();
    let rows = ["b", "c", "d", "e", "f"];
    for row in rows {
        text += &format!("{row}1 {row}2 {row}3 {row}4\n");
    }
    text += "%%\n";
    for (index, row) in rows.iter().enumerate() {
        for other in &rows[..index] {
            text += &format!("? if z1 = a1 then {row}1 != {other}1\n");
        }
    }
    let why = why(&text, "z1");
    assert_eq!(why.open[0], ["a2", "a3", "a4"]);
    assert_proved(&why.explanation.steps, &text, "");
    let supposition = why.explanation.steps.last().unwrap();
    assert_eq!(supposition.apart, [["z1", "a1"]]);
    assert!(supposition.steps.iter().any(|inner| !inner.steps.is_empty()));
}

#[test]
fn steps_about_other_symbols_are_left_out() {
    let text = "Ann Ben Cy\ncat dog eel\n%%\n= Ben dog\n= Ann cat\n";
    let why = assert_settled(text, "cat");
    let [step] = &why.explanation.steps[..] else { panic!("{why:?}") };
    assert_eq!(step.label, "1");
    assert_eq!(step.clue_numbers, [2]);
}

#[test]
fn the_conclusion_says_what_is_settled_and_what_is_open() {
    let conclusion = |clues: &str| {
        let text = format!("Ann Ben Cy\ncat dog eel\ntea milk soda\n%%\n{clues}");
        assert_settled(&text, "cat").conclusion
    };
    assert_eq!(conclusion("= cat Ann tea"), "So cat goes with Ann and tea.");
    assert_eq!(
        conclusion("= cat Ann\n! Ann tea"),
        "So cat goes with Ann. The puzzle has several solutions, and cat may go with milk or soda."
    );
    assert_eq!(
        conclusion("! cat Ann"),
        "The clues settle no match for cat. The puzzle has several solutions, \
         and cat may go with Ben or Cy; and with tea, milk or soda."
    );
    assert_eq!(conclusion("= Ann Ben"), "The clues clash, so nothing can be said of cat.");
}

const FAMILY: &str = "\
house: 1 2 3
parent: Alex Bo BO
child: Alex \"Mary Jo\" O'Neil
%%
";

#[test]
fn a_symbol_is_found_as_it_is_typed() {
    for (typed, symbol) in [
        ("Bo", "Bo"),
        ("BO", "BO"),
        ("\"BO\"", "BO"),
        ("mary  jo", "Mary Jo"),
        ("“Mary Jo”", "Mary Jo"),
        ("child:\"Mary Jo\"", "Mary Jo"),
        ("Child: alex", "child:Alex"),
        ("parent:Alex", "parent:Alex"),
        ("house 2", "2"),
        ("o’neil", "O'Neil"),
    ] {
        assert_eq!(why(FAMILY, typed).symbol, symbol, "{typed}");
    }
}

#[test]
fn a_symbol_that_is_not_found_gets_help() {
    let puzzle = Puzzle::parse(FAMILY).unwrap();
    for (typed, help) in [
        ("alex", "`parent:Alex` or `child:Alex`"),
        ("bo", "`Bo` or `BO`"),
        ("mary", "did you mean `\"Mary Jo\"`?"),
        ("Mary Joe", "did you mean `\"Mary Jo\"`?"),
        ("O'Neill", "did you mean `O'Neil`?"),
        ("child", "is a row"),
        ("giraffe", "such as `1`"),
        ("", "unknown symbol"),
    ] {
        let error = Subject::find(&puzzle, typed).unwrap_err().to_string();
        assert!(error.contains(help), "{typed}: {error}");
    }
}
