//! Holds every entry of the rule table to what it claims, from reading to solving.

use std::collections::BTreeSet;

use crate::generate::{Generator, Level};
use crate::model::{Digit, Grid, Shape};
use crate::puzzle::Puzzle;
use crate::read::Reader;
use crate::rule::{Syntax, TABLE, Variant};
use crate::solve::{Solver, Verdict};

const SIZE: usize = 9;
const BOX_SIDE: usize = 3;

struct Example {
    /// With its line end.
    line: String,
    /// An empty grid with that rule.
    puzzle: Puzzle,
    treats_digits_alike: bool,
}

fn empty_grid() -> String {
    format!("{}\n", ".".repeat(SIZE)).repeat(SIZE)
}

fn with_lines(lines: &str) -> Puzzle {
    let text = format!("{lines}{}", empty_grid());
    Puzzle::parse(&text).unwrap_or_else(|error| panic!("{lines}{error}"))
}

fn example_line(name: &str, syntax: &Syntax) -> String {
    match syntax {
        Syntax::Variant(_) => format!("variant: {name}\n"),
        Syntax::Line(syntax) => format!("{name}: {}\n", syntax.example),
    }
}

fn examples() -> impl Iterator<Item = Example> {
    TABLE.iter().map(|entry| {
        let line = example_line(entry.name(), &entry.syntax);
        Example { puzzle: with_lines(&line), line, treats_digits_alike: entry.treats_digits_alike }
    })
}

fn solution(puzzle: &Puzzle) -> Grid {
    let verdict = Solver::new().judge(puzzle).unwrap();
    verdict.solution().unwrap_or_else(|| panic!("no grid obeys\n{puzzle}")).clone()
}

/// The first solution, and those with the diagonal of each of `plain`. The first alone may obey a
/// sum whatever its labels are, as with 1+2 = 2+1.
fn some_solutions(puzzle: &Puzzle, plain: &[Grid]) -> Vec<Grid> {
    let mut solutions = vec![solution(puzzle)];
    for grid in plain {
        let mut started = puzzle.clone();
        for cell in (0..SIZE * SIZE).step_by(SIZE + 1) {
            started.givens.digits[cell] = grid.digits[cell];
        }
        solutions.extend(Solver::new().judge(&started).unwrap().solution().cloned());
    }
    solutions
}

/// Whether the constraints that the rules are lowered to allow a full grid.
fn solver_accepts(puzzle: &Puzzle, grid: &Grid) -> bool {
    let filled = Puzzle { givens: grid.clone(), ..puzzle.clone() };
    match Solver::new().judge(&filled).unwrap() {
        Verdict::None => false,
        Verdict::Unique(_) => true,
        Verdict::Multiple(_) => panic!("helper rows count one grid twice:\n{filled}"),
    }
}

/// Every two of the numbers below [`SIZE`].
fn pairs() -> impl Iterator<Item = [usize; 2]> {
    (0..SIZE).flat_map(|high| (0..high).map(move |low| [low, high]))
}

/// The grid with each two digits swapped. Such swaps make up every relabelling.
fn relabellings(grid: &Grid) -> Vec<Grid> {
    let swap = |pair: [usize; 2]| {
        let [first, second] = pair.map(|index| index as Digit + 1);
        let mut swapped = grid.clone();
        for digit in &mut swapped.digits {
            if *digit == first {
                *digit = second;
            } else if *digit == second {
                *digit = first;
            }
        }
        swapped
    };
    pairs().map(swap).collect()
}

/// The grid with each two rows of a band swapped, and each two columns of a stack. Its rows,
/// columns and boxes stay right.
fn shuffles(grid: &Grid) -> Vec<Grid> {
    let mut grids = Vec::new();
    for [first, second] in pairs().filter(|[low, high]| low / BOX_SIDE == high / BOX_SIDE) {
        let mut rows_swapped = grid.clone();
        let mut columns_swapped = grid.clone();
        for along in 0..SIZE {
            rows_swapped.digits.swap(first * SIZE + along, second * SIZE + along);
            columns_swapped.digits.swap(along * SIZE + first, along * SIZE + second);
        }
        grids.extend([rows_swapped, columns_swapped]);
    }
    grids
}

/// Random full grids that were made without any rule, so that even a rule on two cells is broken.
fn plain_grids() -> Vec<Grid> {
    const ROUNDS: u64 = 4;
    let generator = Generator::new(Shape::CLASSIC, &[], 1).unwrap().level(Level::Easy);
    let made = (0..ROUNDS).flat_map(|round| generator.round(round, Solver::new()).unwrap());
    made.map(|generated| generated.solution).collect()
}

#[test]
fn each_example_prints_as_it_was_written() {
    for Example { line, puzzle, .. } in examples() {
        assert_eq!(puzzle.rule_lines(), line);
        assert_eq!(puzzle.to_string(), line + &empty_grid());
    }
}

#[test]
fn each_name_gives_its_own_entry_in_any_letter_case() {
    for entry in TABLE {
        let usual = example_line(entry.name(), &entry.syntax);
        for name in entry.names {
            let line = example_line(&name.to_uppercase(), &entry.syntax);
            assert_eq!(with_lines(&line).rule_lines(), usual);
        }
    }
}

#[test]
fn no_rule_is_plain_or_equal_to_another() {
    for (index, example) in examples().enumerate() {
        assert!(!example.puzzle.rules.is_plain(), "{}", example.line);
        assert!(!example.puzzle.is_classic(), "{}", example.line);
        for (other_index, other) in examples().enumerate() {
            assert_eq!(example.puzzle == other.puzzle, index == other_index, "{}", example.line);
        }
    }
    assert!(with_lines("").is_classic());
}

#[test]
fn the_order_of_lines_of_different_kinds_does_not_matter() {
    for first in examples() {
        for second in examples().filter(|second| second.line != first.line) {
            let forward = with_lines(&format!("{}{}", first.line, second.line));
            let backward = with_lines(&format!("{}{}", second.line, first.line));
            assert_eq!(forward, backward);
            assert_eq!(with_lines(&forward.rule_lines()), forward);
        }
    }
}

#[test]
fn each_rule_is_lowered_to_what_it_means() {
    let plain_grids = plain_grids();
    for Example { line, puzzle, .. } in examples() {
        let solution = solution(&puzzle);
        assert_eq!(puzzle.rules.breach(&solution), None, "{line}{solution}");
        let mut rejected = 0;
        for grid in [relabellings(&solution), shuffles(&solution), plain_grids.clone()].concat() {
            let obeys = puzzle.rules.breach(&grid).is_none();
            assert_eq!(solver_accepts(&puzzle, &grid), obeys, "{line}{grid}");
            if !obeys {
                rejected += 1;
            }
        }
        let only_allows = puzzle.rules.variants().eq([Variant::NoBoxes]);
        assert!(rejected > 0 || only_allows, "no grid that was tried breaks {line}");
    }
}

#[test]
fn each_claim_to_treat_digits_alike_is_true() {
    let plain = plain_grids();
    for Example { line, puzzle, treats_digits_alike } in examples() {
        let solutions = some_solutions(&puzzle, &plain[..3]);
        let mut relabelled = solutions.iter().flat_map(relabellings);
        let all_stand = relabelled.all(|grid| solver_accepts(&puzzle, &grid));
        assert_eq!(all_stand, treats_digits_alike, "{line}");
        assert_eq!(puzzle.rules.treat_digits_alike(), treats_digits_alike, "{line}");
    }
}

#[test]
fn each_variant_has_one_entry_and_reads_as_it_prints() {
    let names: BTreeSet<String> = Variant::all().map(|variant| variant.to_string()).collect();
    assert_eq!(names.len(), Variant::all().count());
    for variant in Variant::all() {
        assert_eq!(variant.to_string().parse(), Ok(variant));
    }
}

#[test]
fn help_and_errors_name_every_rule() {
    let help_after = |line: &str| {
        let error = Puzzle::parse(&format!("{line}\n{}", empty_grid())).unwrap_err();
        error.diagnostic().help().unwrap().to_owned()
    };
    let examples = Reader::rule_examples();
    for entry in TABLE {
        let name = entry.name();
        if entry.variant().is_some() {
            let lines = examples.iter().filter_map(|line| line.strip_prefix("variant: "));
            assert!(lines.flat_map(|line| line.split(' ')).any(|word| word == name), "{name}");
            assert!(help_after("variant: unheard-of").contains(&format!(" {name}")), "{name}");
        } else {
            assert!(examples.iter().any(|line| line.starts_with(&format!("{name}: "))), "{name}");
            assert!(help_after("unheard-of: r1c1 r1c2").contains(&format!("`{name}:`")), "{name}");
        }
    }
}
