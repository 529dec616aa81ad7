//! Every step is checked from its stated premises alone, by code that shares nothing with the finder.

use std::collections::BTreeSet;

use proptest::prelude::*;
use rand::prelude::{SeedableRng, SliceRandom};
use rand_pcg::Pcg64;
use suds::{
    Candidate, Explanation, Generator, Hint, Level, Puzzle, Shape, Solver, Step, Symmetry, Verdict,
};

use crate::naive::{PLATINUM, Sudoku};
use crate::solving::seeded;

/// A cell and a digit.
type Mark = (usize, u8);

struct Checker {
    size: usize,
    houses: Vec<Vec<usize>>,
    peers: Vec<Vec<usize>>,
    marks: BTreeSet<Mark>,
}

impl Checker {
    fn new(sudoku: &Sudoku) -> Self {
        let marks = (0..sudoku.digits.len())
            .flat_map(|cell| (1..=sudoku.size() as u8).map(move |digit| (cell, digit)))
            .collect();
        let mut checker =
            Self { size: sudoku.size(), houses: sudoku.houses(), peers: sudoku.peers(), marks };
        sudoku
            .digits
            .iter()
            .copied()
            .enumerate()
            .filter(|&(_, digit)| digit > 0)
            .for_each(|given| checker.place(given));
        checker
    }

    fn marks_of(&self, candidates: &[Candidate]) -> Vec<Mark> {
        candidates
            .iter()
            .map(|one| ((one.row - 1) * self.size + one.column - 1, one.digit))
            .collect()
    }

    fn clash(&self, a: Mark, b: Mark) -> bool {
        if a.0 == b.0 { a.1 != b.1 } else { a.1 == b.1 && self.peers[a.0].contains(&b.0) }
    }

    fn place(&mut self, mark: Mark) {
        self.marks = self.marks.iter().copied().filter(|&other| !self.clash(mark, other)).collect();
    }

    /// What each cell, and each digit in each house, has left of `marks`.
    fn demands(&self, marks: &BTreeSet<Mark>) -> Vec<Vec<Mark>> {
        let digits = || 1..=self.size as u8;
        let cells =
            (0..self.size * self.size).map(|cell| digits().map(|digit| (cell, digit)).collect());
        let houses = self.houses.iter().flat_map(|house| {
            digits().map(move |digit| house.iter().map(|&cell| (cell, digit)).collect())
        });
        cells
            .chain(houses)
            .map(|all: Vec<Mark>| all.into_iter().filter(|mark| marks.contains(mark)).collect())
            .collect()
    }

    /// Whether one mark can be chosen from each premise, none clashing with `chosen` or each other.
    fn satisfiable(&self, premises: &[Vec<Mark>], chosen: Option<Mark>) -> bool {
        let narrow = |premise: &Vec<Mark>| {
            premise
                .iter()
                .copied()
                .filter(|&mark| !chosen.is_some_and(|chosen| self.clash(chosen, mark)))
                .collect()
        };
        let left: Vec<Vec<Mark>> = premises
            .iter()
            .filter(|premise| !chosen.is_some_and(|chosen| premise.contains(&chosen)))
            .map(narrow)
            .collect();
        left.iter()
            .min_by_key(|premise| premise.len())
            .is_none_or(|least| least.iter().any(|&mark| self.satisfiable(&left, Some(mark))))
    }

    fn verify(&mut self, step: &Step, unique: bool) {
        let mut premises: Vec<Vec<Mark>> =
            step.premises.iter().map(|premise| self.marks_of(premise)).collect();
        let demands = self.demands(&self.marks);
        for premise in &premises {
            assert!(
                demands.iter().any(|demand| demand.iter().all(|mark| premise.contains(mark))),
                "false premise {premise:?}: {step:?}"
            );
        }
        let deadly: BTreeSet<Mark> = self.marks_of(&step.deadly).into_iter().collect();
        if !deadly.is_empty() {
            assert!(
                unique && self.demands(&deadly).iter().all(|demand| [0, 2].contains(&demand.len())),
                "{step:?}"
            );
            let is_guard = |mark: &Mark| {
                !deadly.contains(mark) && deadly.iter().any(|other| other.0 == mark.0)
            };
            premises.push(self.marks.iter().copied().filter(is_guard).collect());
        }
        assert!(
            step.rating.technique() != "contradiction" || !self.satisfiable(&premises, None),
            "{step:?}"
        );
        for mark in self.marks_of(&step.eliminate) {
            assert!(!self.satisfiable(&premises, Some(mark)), "{mark:?} does not follow: {step:?}");
            self.marks.remove(&mark);
        }
        for mark in self.marks_of(&step.place) {
            assert!(premises.contains(&vec![mark]), "{step:?}");
            self.place(mark);
        }
    }
}

fn explain_and_verify(sudoku: &Sudoku) -> Explanation {
    let explanation = Solver::new().explain(&sudoku.puzzle()).unwrap();
    let (solutions, mut checker) = (sudoku.solutions(2), Checker::new(sudoku));
    assert_eq!(explanation.verdict.name(), ["none", "unique", "multiple"][solutions.len()]);
    for step in &explanation.steps {
        // The checker knows nothing of sums, so a killer's steps are held only to its solutions.
        if sudoku.cages.is_empty() && !step.premises.is_empty() {
            checker.verify(step, solutions.len() == 1);
        }
        for solution in &solutions {
            assert!(
                checker.marks_of(&step.place).iter().all(|&(cell, digit)| solution[cell] == digit)
            );
            assert!(
                checker
                    .marks_of(&step.eliminate)
                    .iter()
                    .all(|&(cell, digit)| solution[cell] != digit)
            );
        }
    }
    match &solutions[..] {
        [] => assert_eq!(explanation.steps.last().unwrap().rating.technique(), "contradiction"),
        [only] => assert_eq!(explanation.reached.digits(), only),
        _ => {}
    }
    explanation
}

fn classic(puzzle: &Puzzle) -> Sudoku {
    Sudoku { digits: puzzle.givens().digits().to_vec(), ..Sudoku::empty(3, 3) }
}

fn generated(level: Level, rounds: u64) -> Vec<Puzzle> {
    let generator = Generator::new(Shape::CLASSIC, &[], 1).unwrap().level(level);
    (0..rounds)
        .flat_map(|round| generator.round(round, Solver::new()).unwrap())
        .map(|made| made.puzzle)
        .collect()
}

#[test]
fn each_step_of_hard_puzzles_follows_from_its_premises() {
    let puzzles = [
        generated(Level::Hard, 30),
        generated(Level::Expert, 20),
        vec![Puzzle::parse(PLATINUM).unwrap()],
    ]
    .concat();
    let steps = puzzles.iter().flat_map(|puzzle| explain_and_verify(&classic(puzzle)).steps);
    let used: BTreeSet<_> = steps.map(|step| step.rating.technique()).collect();
    let expected = "pointing,claiming,naked pair,hidden pair,naked triple,X-wing,swordfish,skyscraper,two-string kite,\
        empty rectangle,XY-wing,XYZ-wing,W-wing,WXYZ-wing,unique rectangle,BUG,X-chain,XY-chain,alternating chain,nishio,\
        cell forcing chain,house forcing chain,supposition,nested supposition";
    assert_eq!(
        expected.split(',').filter(|name| !used.contains(name)).collect::<Vec<_>>(),
        [""; 0]
    );
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn variants_are_explained_as_far_as_their_solutions_agree(seed: u64) {
        let sudoku = Sudoku::random(seed);
        let (explanation, solutions) = (explain_and_verify(&sudoku), sudoku.solutions(usize::MAX));
        for (cell, &digit) in explanation.reached.digits().iter().enumerate().filter(|_| !solutions.is_empty()) {
            prop_assert_eq!(digit > 0, solutions.iter().all(|solution| solution[cell] == solutions[0][cell]));
        }
    }

    #[test]
    fn checks_agree_with_the_naive_solver(seed: u64) {
        let sudoku = Sudoku::random(seed);
        let (check, solutions, size) = (Solver::new().check(&sudoku.puzzle()).unwrap(), sudoku.solutions(usize::MAX), sudoku.size());
        let cell = |one: &Candidate| (one.row - 1) * size + one.column - 1;
        let keeping = |keep: &dyn Fn(usize) -> bool, limit| {
            let digits = sudoku.digits.iter().enumerate().map(|(cell, &digit)| digit * u8::from(keep(cell))).collect();
            Sudoku { digits, ..sudoku.clone() }.solutions(limit).len()
        };
        prop_assert_eq!(check.solutions, solutions.len().min(1000) as u64);
        let differs = |&cell: &usize| solutions.iter().any(|solution| solution[cell] != solutions[0][cell]);
        prop_assert!((0..size * size).filter(differs).map(|cell| (cell / size + 1, cell % size + 1)).eq(check.open));
        if let Some((given, left)) = check.helpful {
            prop_assert_eq!(solutions.iter().filter(|solution| solution[cell(&given)] == given.digit).count().min(1000) as u64, left);
        }
        if (1..20).contains(&solutions.len()) {
            let redundant = (0..size * size).filter(|&at| sudoku.digits[at] > 0 && keeping(&|other| other != at, solutions.len() + 1) == solutions.len());
            prop_assert!(redundant.eq(check.redundant.iter().map(cell)));
        } else if solutions.is_empty() && size < 9 {
            let conflict: Vec<usize> = check.conflict.iter().map(cell).collect();
            prop_assert_eq!(keeping(&|at| conflict.contains(&at), 1), 0);
            prop_assert!(conflict.iter().all(|&spared| keeping(&|at| at != spared && conflict.contains(&at), 1) == 1));
        }
    }
}

#[test]
fn a_rating_is_the_same_for_any_relabelling_or_mirror_image() {
    let random = &mut Pcg64::seed_from_u64(1);
    for puzzle in [
        generated(Level::Medium, 2),
        generated(Level::Hard, 10),
        generated(Level::Expert, 20),
        vec![Puzzle::parse(PLATINUM).unwrap()],
    ]
    .concat()
    {
        let mut names = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9];
        let images: [fn(usize) -> usize; 3] = [
            |cell| cell % 9 * 9 + cell / 9,
            |cell| cell / 9 * 9 + 8 - cell % 9,
            |cell| (cell + 27) % 81,
        ];
        for image in images {
            names[1..].shuffle(random);
            let other = Puzzle::classic(std::array::from_fn(|cell| {
                names[usize::from(puzzle.givens().digits()[image(cell)])]
            }))
            .unwrap();
            assert_eq!(
                Solver::new().rate(&other),
                Solver::new().rate(&puzzle),
                "{}",
                puzzle.givens().to_line()
            );
        }
    }
}

#[test]
fn new_puzzles_are_unique_symmetric_and_at_their_level() {
    for (height, width, variant, level, band) in [
        (3, 3, None, Level::Easy, 1.0..1.6),
        (3, 3, Some("x"), Level::Hard, 3.0..6.5),
        (3, 2, None, Level::Medium, 1.6..3.0),
    ] {
        let variants: Vec<_> = variant.iter().map(|name| name.parse().unwrap()).collect();
        let generator = Generator::new(Shape::new(height, width).unwrap(), &variants, 5)
            .unwrap()
            .level(level)
            .symmetry(Symmetry::HalfTurn);
        let rounds = (0..generator.patience())
            .flat_map(|round| generator.round(round, Solver::new()).unwrap());
        let made: Vec<_> = rounds.take(3).collect();
        assert_eq!(made.len(), 3);
        for one in made {
            let digits = one.puzzle.givens().digits().to_vec();
            assert!(digits.iter().zip(digits.iter().rev()).all(|(a, b)| (*a > 0) == (*b > 0)));
            assert_eq!(
                Sudoku {
                    digits,
                    variants: Vec::from_iter(variant),
                    ..Sudoku::empty(height, width)
                }
                .solutions(2),
                [one.solution.digits()]
            );
            assert!(
                band.contains(&one.rating.value())
                    && Solver::new().rate(&one.puzzle) == Ok(Some(one.rating))
            );
        }
    }
    assert!(
        Generator::new(Shape::of_size(4).unwrap(), &["anti-king".parse().unwrap()], 0).is_err()
    );
}

#[test]
fn a_hint_names_a_mistake_first_and_respects_what_is_written() {
    let hint = |text: &str| Solver::new().hint(&Puzzle::parse(text).unwrap()).unwrap();
    let easy = ".....8...79.6...81.2...56..6......12.12..985..8.....9..61.2.74.97....2....4......";
    assert!(matches!(
        hint(&format!("+5+3{}", &easy[2..])),
        Hint::WrongEntry(Candidate { row: 1, column: 2, digit: 3 })
    ));
    assert!(matches!(hint(&format!(":0:x:{easy}:412:::")), Hint::WrongMarks(1, 2)));
    let Hint::Next(next) = hint(&format!(":0:x:+5{}:312:::", &easy[1..])) else { panic!() };
    assert!(
        matches!(next.verdict, Verdict::Unique(_))
            && next.steps.len() == 1
            && next.reached.digits()[0] == 5
    );

    // The marks make the first steps of a hard puzzle needless.
    let Hint::Next(next) =
        hint(&format!(":0:x:{}:311 511 611 711:::", PLATINUM.replace("47.", "475")))
    else {
        panic!()
    };
    assert_eq!(
        next.steps.iter().map(|step| &step.words.text).collect::<Vec<_>>(),
        ["8 is the only digit that fits r1c1."]
    );
}
