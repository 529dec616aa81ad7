//! Whatever is worded reads back as the same clue.

use std::ops::ControlFlow;

use grizzly::{Generator, Puzzle, Solver};
use rand::prelude::*;

/// Sets of rows such as a setter might write, with a blank line between them.
const OWN_ROWS: &str = include_str!("own_rows.txt");
/// Each gives `=` company, since some types alone settle no puzzle.
const RARE_TYPES: [&str; 2] = ["=X^", "=<>1A?"];

fn own_rows() -> impl Iterator<Item = String> {
    OWN_ROWS.split("\n\n").map(|rows| format!("{}\n%%\n", rows.trim_end()))
}

/// Whether two clues have the same solutions: each alone has as many as both together.
fn agree(head: &str, one: &str, other: &str) -> bool {
    let count = |clues: &str| {
        let mut count = 0;
        Puzzle::parse(&format!("{head}{clues}")).unwrap().brute_force(|solution| {
            count += usize::from(solution.is_some());
            ControlFlow::Continue(())
        });
        count
    };
    one == other || {
        let shared = count(&format!("{one}\n{other}"));
        count(one) == shared && count(other) == shared
    }
}

/// What is wrong with `sentence` as the wording of `formal`, if anything.
fn fault(head: &str, formal: &str, sentence: &str, may_be_false: bool) -> Option<String> {
    let problem = match Puzzle::parse(&format!("{head}{sentence}")) {
        Ok(read) => {
            let (_, reading, _) = read.clues().next().unwrap();
            (!agree(head, formal, reading)).then(|| format!("MISREAD as {reading}"))?
        }
        // No sentence is read as going by the written order of a row that has values.
        Err(_) if is_by_listing(head, sentence) => return None,
        // Nor is one that can never be true, such as "paid less than" the lowest price.
        Err(errors) if errors[0].message().starts_with("no entries of") && may_be_false => {
            return None;
        }
        Err(errors) => errors[0].message().to_owned(),
    };
    Some(format!("{formal}  # {sentence}\n    {problem}"))
}

fn is_by_listing(head: &str, sentence: &str) -> bool {
    let rows = Puzzle::parse(head).unwrap();
    let first_row = rows.symbols().next().unwrap();
    let has_values =
        first_row[0].contains(|c: char| c.is_ascii_digit()) || first_row[0] == "January";
    has_values && sentence.contains("in the list")
}

fn faults_of(generator: &Generator, puzzles: u64) -> Vec<String> {
    let mut faults = Vec::new();
    for number in 0..puzzles {
        let made = generator.puzzle(number, Solver::new()).unwrap().unwrap();
        let head = made.text.split_inclusive("%%\n").next().unwrap();
        for (_, formal, sentence) in made.puzzle.clues() {
            faults.extend(fault(head, formal, sentence.expect("each clue is worded"), false));
        }
    }
    faults
}

fn faults_with_every_type(generator: &Generator, puzzles: u64) -> Vec<String> {
    let generator = generator.clone().level(grizzly::Level::Easy);
    let mut faults = faults_of(&generator, puzzles);
    for signs in RARE_TYPES {
        faults.extend(faults_of(&generator.clone().clues(signs).unwrap(), puzzles / 2));
    }
    faults
}

#[test]
fn themed_clues_read_back() {
    let faults = faults_with_every_type(&Generator::themed(4, 4, 1).unwrap(), 40);
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn clues_on_a_setters_rows_read_back() {
    let lettered = "column: 1 2 3 4\nA: a1 a2 a3 a4\nB: b1 b2 b3 b4\nI: i1 i2 i3 i4\n%%\n";
    let mut faults = Vec::new();
    for head in own_rows().chain([lettered.to_owned()]) {
        let generator = Generator::with_rows(&Puzzle::parse(&head).unwrap(), 1).unwrap();
        faults.extend(faults_with_every_type(&generator, 4));
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

/// Clues that the generator never writes, on the symbols `{a}` to `{e}` and the row `{r}`.
const FORMAL_CLUES: [&str; 19] = [
    "= {a} {b} {c}",
    "! {a} {b} {c}",
    "i {a} {b} {c} {e}",
    "< {a} {b}",
    "1 {a} {b}",
    "A {a} {b}",
    "? {a} != {b}",
    "? {a} = {b} + 2",
    "? abs({a} - {b}) = 2",
    "? {r}({a}) > {r}({b})",
    "? value({r}({a})) < value({r}({b}))",
    "? value({r}({a})) = value({r}({b})) + 2",
    "? {r}({a}) < {r}({b}) < {r}({c}) or {r}({c}) < {r}({b}) < {r}({a})",
    "? if {a} = {b} then {c} != {d}",
    "? {a} = {b} and {c} < {d}",
    "? {a} = {b} or {c} = {d}",
    "? {a} = {b} xor {c} > {d}",
    "? not ({a} < {b})",
    "? count({a} = {b}, {c} = {d}, {a} < {e}) = 2",
];

/// `form` with symbols drawn at random. Those next to each other in it are of different rows.
fn filled_in(form: &str, rows: &Puzzle, random: &mut kit::Random) -> String {
    let names = rows.category_names().zip(1..).map(|(name, number)| match name {
        Some(name) => (format!("\"{name}\""), format!("\"{name}\":")),
        None => (format!("row{number}"), String::new()),
    });
    let mut rows = Vec::from_iter(names.zip(rows.symbols()));
    rows.shuffle(random);
    let ((last_row, _), _) = &rows[rows.len() - 1];
    let mut clue = form.replace("{r}", last_row);
    let offset = random.random_range(0..4);
    let slots = [("{a}", 0), ("{b}", 1), ("{c}", 2), ("{d}", 3), ("{e}", rows.len() + 1)];
    for (slot, index) in slots {
        let ((_, prefix), symbols) = &rows[index % rows.len()];
        let symbol = &symbols[(offset + index / rows.len()) % symbols.len()];
        clue = clue.replace(slot, &format!("{prefix}\"{symbol}\""));
    }
    clue
}

#[test]
fn formal_clues_without_comments_read_back() {
    let mut random = kit::random(1, 0);
    let mut faults = Vec::new();
    let mut worded = 0;
    for head in own_rows() {
        let rows = Puzzle::parse(&head).unwrap();
        for form in FORMAL_CLUES {
            let formal = filled_in(form, &rows, &mut random);
            // Not every row has values to compute with.
            let Ok(puzzle) = Puzzle::parse(&format!("{head}{formal}")) else { continue };
            if let Some(sentence) = puzzle.sentences().next().unwrap() {
                worded += 1;
                faults.extend(fault(&head, &formal, &sentence, true));
            }
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
    assert!(worded > 10 * own_rows().count(), "{worded}");
}
