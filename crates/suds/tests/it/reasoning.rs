//! Explanations, ratings and hints.

use std::collections::BTreeSet;

use proptest::prelude::*;
use rand::prelude::{SeedableRng, SliceRandom};
use rand_pcg::Pcg64;
use suds::{
    Candidate, Explanation, Generator, Hint, Level, Puzzle, Shape, Solver, Step, Technique, Verdict,
};

use crate::common::{PLATINUM, cases, seeded, verdict_name};
use crate::naive::Sudoku;
use crate::random;
use crate::step_checker::StepChecker;

/// The techniques that the killers below must need, so that each is checked.
const KILLER_TECHNIQUES: &[&str] =
    &["cage sum", "remainder", "combinations", "required digit", "rule of 45", "contradiction"];

pub fn explain_and_verify(sudoku: &Sudoku) -> Explanation {
    let explanation = Solver::new().explain(&sudoku.puzzle()).unwrap();
    let solutions = sudoku.solutions(2);
    assert_eq!(explanation.verdict.name(), verdict_name(solutions.len()));
    let mut checker = StepChecker::new(sudoku, solutions.len());
    for step in &explanation.steps {
        if step.premises.is_empty() {
            let may_be_a_sum = !sudoku.cages.is_empty() && solutions.is_empty();
            let is_clash = sudoku.puzzle().cover().is_err();
            assert!(
                is_clash || may_be_a_sum,
                "only a clash or a wrong sum needs no premise: {step:?}"
            );
        } else {
            checker.verify(step);
        }
        for solution in &solutions {
            assert_true_of(solution, sudoku, step);
        }
    }
    match &solutions[..] {
        [] => assert_eq!(explanation.steps.last().unwrap().rating.technique(), "contradiction"),
        [only] => assert_eq!(explanation.reached.digits(), only),
        _ => {}
    }
    explanation
}

fn assert_true_of(solution: &[u8], sudoku: &Sudoku, step: &Step) {
    for placed in &step.place {
        assert_eq!(solution[sudoku.cell_of(placed)], placed.digit, "{step:?}");
    }
    for eliminated in &step.eliminate {
        assert_ne!(solution[sudoku.cell_of(eliminated)], eliminated.digit, "{step:?}");
    }
}

/// Verifies each puzzle's steps, which must use all the `techniques` between them.
fn verify_all(sudokus: impl Iterator<Item = Sudoku>, techniques: &[&str]) {
    let mut unused: BTreeSet<&str> = techniques.iter().copied().collect();
    for sudoku in sudokus {
        for step in explain_and_verify(&sudoku).steps {
            unused.remove(step.rating.technique());
        }
    }
    assert!(unused.is_empty(), "no step used {unused:?}");
}

fn generated(level: Level, rounds: u32) -> Vec<Puzzle> {
    let generator = Generator::new(Shape::CLASSIC, &[], 1).unwrap().level(level);
    let made =
        (0..u64::from(rounds)).flat_map(|round| generator.round(round, Solver::new()).unwrap());
    made.map(|made| made.puzzle).collect()
}

#[test]
fn each_step_of_hard_puzzles_follows_from_its_premises() {
    let mut puzzles = generated(Level::Hard, cases(30));
    puzzles.extend(generated(Level::Expert, cases(20)));
    for puzzle in puzzles {
        for step in explain_and_verify(&Sudoku::classic(puzzle.givens().digits())).steps {
            let name = step.rating.technique();
            assert_eq!(name.parse::<Technique>().unwrap().to_string(), name);
        }
    }
}

#[test]
fn each_step_of_killers_follows_from_its_premises_and_the_sums() {
    verify_all((0..100).map(random::killer), KILLER_TECHNIQUES);
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn variants_are_explained_as_far_as_their_solutions_agree(seed: u64) {
        let sudoku = random::puzzle(seed);
        let explanation = explain_and_verify(&sudoku);
        let solutions = sudoku.solutions(usize::MAX);
        if let Some(first) = solutions.first() {
            for (cell, &digit) in explanation.reached.digits().iter().enumerate() {
                let all_agree = solutions.iter().all(|solution| solution[cell] == first[cell]);
                prop_assert_eq!(digit > 0, all_agree);
            }
        }
    }
}

#[test]
fn a_rating_is_the_same_for_any_relabelling_or_mirror_image() {
    let transposed = |cell| cell % 9 * 9 + cell / 9;
    let mirrored = |cell| cell / 9 * 9 + 8 - cell % 9;
    let a_band_lower = |cell| (cell + 27) % 81;
    let images: [fn(usize) -> usize; 3] = [transposed, mirrored, a_band_lower];

    let mut puzzles = generated(Level::Medium, 2);
    puzzles.extend(generated(Level::Hard, cases(10)));
    puzzles.extend(generated(Level::Expert, cases(20)));
    puzzles.push(Puzzle::parse(PLATINUM).unwrap());

    let random = &mut Pcg64::seed_from_u64(1);
    for puzzle in puzzles {
        let rating = Solver::new().rate(&puzzle);
        let givens = puzzle.givens();
        let mut names = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9];
        for image in images {
            names[1..].shuffle(random);
            let digit_at = |cell| names[usize::from(givens.digits()[image(cell)])];
            let other = Puzzle::classic(std::array::from_fn(digit_at)).unwrap();
            assert_eq!(Solver::new().rate(&other), rating, "{}", givens.to_line());
        }
    }
}

fn hint(text: &str) -> Hint {
    Solver::new().hint(&Puzzle::parse(text).unwrap()).unwrap()
}

fn next_steps(text: &str) -> Explanation {
    match hint(text) {
        Hint::Next(next) => *next,
        mistake => panic!("{mistake:?}"),
    }
}

/// The texts are HoDoKu's library lines: `+5` is an entry, and `412` takes 4 out of r1c2's marks.
#[test]
fn a_hint_names_a_mistake_first_and_respects_what_is_written() {
    let easy = ".....8...79.6...81.2...56..6......12.12..985..8.....9..61.2.74.97....2....4......";
    let second_entry_wrong = hint(&format!("+5+3{}", &easy[2..]));
    let wrong = Candidate { row: 1, column: 2, digit: 3 };
    assert!(matches!(second_entry_wrong, Hint::WrongEntry(entry) if entry == wrong));
    assert!(matches!(hint(&format!(":0:x:{easy}:412:::")), Hint::WrongMarks(1, 2)));

    let next = next_steps(&format!(":0:x:+5{}:312:::", &easy[1..]));
    assert!(matches!(next.verdict, Verdict::Unique(_)));
    assert_eq!(next.steps.len(), 1);
    assert_eq!(next.reached.digits()[0], 5);

    // The marks make the first steps of a hard puzzle needless.
    let hard = PLATINUM.replace("47.", "475");
    let next = next_steps(&format!(":0:x:{hard}:311 511 611 711:::"));
    let texts: Vec<&String> = next.steps.iter().map(|step| &step.words.text).collect();
    assert_eq!(texts, ["8 is the only digit that fits r1c1."]);
}
