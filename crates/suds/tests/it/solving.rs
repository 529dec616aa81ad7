//! The kernel, every engine and the naive solver agree.

use dlx_core::{Engine, InstructionSet};
use proptest::prelude::*;
use rand::SeedableRng;
use rand_pcg::Pcg64;
use suds::{Grid, Halt, Puzzle, Solver, Verdict};

use crate::common::{PLATINUM, seeded, verdict_name};
use crate::naive::Sudoku;
use crate::random;

const INSTRUCTION_SETS: [InstructionSet; 3] =
    [InstructionSet::Best, InstructionSet::Avx2, InstructionSet::Portable];

/// Every solution of the puzzle's matrix, sorted.
fn exact_covers(puzzle: &Puzzle) -> Vec<Vec<u8>> {
    let Ok(cover) = puzzle.cover() else { return Vec::new() };
    let digits_of = |rows: Vec<usize>| cover.solution(&rows).digits().to_vec();
    let mut solutions: Vec<_> = cover.matrix().solutions().map(digits_of).collect();
    solutions.sort();
    solutions
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn variants_have_the_naive_solutions(seed: u64) {
        let sudoku = random::puzzle(seed);
        let puzzle = sudoku.puzzle();
        let mut expected = sudoku.solutions(usize::MAX);
        expected.sort();
        prop_assert_eq!(&exact_covers(&puzzle), &expected);
        for engine in [Engine::Auto, Engine::Links, Engine::Bits, Engine::Learn] {
            let verdict = Solver::new().engine(engine).judge(&puzzle).unwrap();
            prop_assert_eq!(verdict.name(), verdict_name(expected.len()));
            if let Some(grid) = verdict.solution() {
                prop_assert!(expected.contains(&grid.digits().to_vec()));
            }
        }
    }
}

/// Classic puzzles from empty to nearly full, and one that is very hard.
fn classic_puzzles() -> Vec<Puzzle> {
    let random = &mut Pcg64::seed_from_u64(1);
    let given_shares = [0.0, 0.15, 0.3, 0.35, 0.4, 0.5, 0.9];
    let mut puzzles = Vec::new();
    for share in given_shares.into_iter().cycle().take(1000) {
        let full = random::full_grid(3, 3, random);
        puzzles.push(random::thinned(full, share, random).puzzle());
    }
    puzzles.push(Puzzle::parse(PLATINUM).unwrap());
    puzzles
}

fn assert_solves(grid: &Grid, puzzle: &Puzzle) {
    assert_eq!(Sudoku::classic(grid.digits()).solutions(2), [grid.digits()]);
    for (&given, &digit) in puzzle.givens().digits().iter().zip(grid.digits()) {
        assert!(given == 0 || given == digit, "{puzzle}");
    }
}

#[test]
fn the_kernel_agrees_with_dancing_links_on_every_instruction_set() {
    const LIMIT: u64 = 300;
    let puzzles = classic_puzzles();
    let verdicts = Solver::new().judge_all(&puzzles).unwrap();
    let kernels = INSTRUCTION_SETS.map(|set| Solver::new().instruction_set(set));
    for (kernel, set) in kernels.iter().zip(INSTRUCTION_SETS) {
        assert_eq!(kernel.judge_all(&puzzles).unwrap(), verdicts, "{set:?}");
    }
    let links = Solver::new().engine(Engine::Links);
    for (index, (puzzle, verdict)) in puzzles.iter().zip(&verdicts).enumerate() {
        let kernel = kernels[index % kernels.len()];
        let count = links.count(puzzle, LIMIT).unwrap();
        assert_eq!(kernel.count(puzzle, LIMIT), Ok(count), "{puzzle}");
        assert_eq!(&kernel.judge(puzzle).unwrap(), verdict, "alone and among others");
        assert_eq!(verdict.name(), verdict_name(count as usize));
        if let Some(grid) = verdict.solution() {
            assert_solves(grid, puzzle);
        }
    }
}

#[test]
fn known_answers() {
    let count = |text: &str| Solver::new().count(&Puzzle::parse(text).unwrap(), u64::MAX).unwrap();
    let loose = "31...9......18........3...5.....4....21.....4..6..79...4.3.8..2.......7..9...6...";
    let none = ".....5.8....6.1.43..........1.5........1.6...3.......553.....61........4.........";
    assert_eq!(count(loose), 2718);
    assert_eq!(count(none), 0);
    assert_eq!(count("....\n....\n....\n...."), 288);

    let empty = Puzzle::classic([0; 81]).unwrap();
    assert_eq!(Solver::new().count(&empty, 150_000), Ok(150_000));
    assert_eq!(Puzzle::classic([10; 81]), None);
}

#[test]
fn pencil_marks_bind_and_entries_do_not() {
    let verdict = |text: &str| Solver::new().judge(&Puzzle::parse(text).unwrap()).unwrap();
    // These lines take 5, and then also the right digit 8, out of r1c1's marks.
    assert!(matches!(verdict(&format!(":0000:x:{PLATINUM}:511:::")), Verdict::Unique(_)));
    assert_eq!(verdict(&format!(":0000:x:{PLATINUM}:511 811:::")), Verdict::None);
    assert_eq!(verdict(&format!("+5{}", &PLATINUM[1..])), verdict(PLATINUM));
}

#[test]
fn clashes_are_named() {
    for (text, words) in [
        ("1..1\n....\n....\n....", "r1c1 and r1c4 are both 1, in row 1"),
        ("variant: x\n2...\n....\n....\n...2", "r1c1 and r4c4 are both 2, in diagonal 1"),
        (
            "variant: anti-knight\n3...\n..3.\n....\n....",
            "r1c1 and r2c3 are both 3, a knight's move apart",
        ),
    ] {
        let clash = Puzzle::parse(text).unwrap().cover().err().unwrap();
        assert_eq!(clash.to_string(), words);
    }
}

#[test]
fn work_can_be_stopped() {
    let puzzle = Puzzle::parse(PLATINUM).unwrap();
    assert_eq!(Solver::new().stop_when(&|| true).judge(&puzzle), Err(Halt::Stopped));
}
