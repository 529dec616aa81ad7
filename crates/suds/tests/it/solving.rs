//! The kernel, every engine and the naive solver agree.

use dlx_core::{Engine, InstructionSet};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use rand::SeedableRng;
use rand_pcg::Pcg64;
use suds::{Puzzle, Solver, Verdict};

use crate::naive::{PLATINUM, Sudoku};

const SETS: [InstructionSet; 3] =
    [InstructionSet::Best, InstructionSet::Avx2, InstructionSet::Portable];

pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn variants_have_the_naive_solutions(seed: u64) {
        let sudoku = Sudoku::random(seed);
        let (puzzle, mut expected) = (sudoku.puzzle(), sudoku.solutions(usize::MAX));
        let listed = |cover: suds::Cover<'_>| cover.matrix().solutions().map(|rows| cover.solution(&rows).digits().to_vec()).collect();
        let mut found: Vec<_> = puzzle.cover().map_or(Vec::new(), listed);
        found.sort();
expected.sort();
        prop_assert_eq!(&found, &expected);
        for engine in [Engine::Auto, Engine::Links, Engine::Bits, Engine::Learn] {
            let verdict = Solver::new().engine(engine).judge(&puzzle).unwrap();
            prop_assert_eq!(verdict.name(), ["none", "unique", "multiple"][expected.len().min(2)]);
            prop_assert!(verdict.solution().is_none_or(|grid| expected.contains(&grid.digits().to_vec())));
        }
    }
}

#[test]
fn the_kernel_agrees_with_dancing_links_on_every_instruction_set() {
    let random = &mut Pcg64::seed_from_u64(1);
    let thinned = |index: usize| {
        Sudoku::full(3, 3, random).thin([0.0, 0.15, 0.3, 0.35, 0.4, 0.5, 0.9][index % 7], random)
    };
    let mut puzzles: Vec<Puzzle> = (0..1000).map(thinned).map(|sudoku| sudoku.puzzle()).collect();
    puzzles.push(Puzzle::parse(PLATINUM).unwrap());
    let verdicts = Solver::new().judge_all(&puzzles).unwrap();
    for set in SETS {
        assert_eq!(
            Solver::new().instruction_set(set).judge_all(&puzzles).unwrap(),
            verdicts,
            "{set:?}"
        );
    }
    let links = Solver::new().engine(Engine::Links);
    for (index, (puzzle, verdict)) in puzzles.iter().zip(&verdicts).enumerate() {
        let (solver, count) =
            (Solver::new().instruction_set(SETS[index % 3]), links.count(puzzle, 300).unwrap());
        assert_eq!(solver.count(puzzle, 300), Ok(count), "{puzzle}");
        assert_eq!(&solver.judge(puzzle).unwrap(), verdict, "alone and among others");
        assert_eq!(verdict.name(), ["none", "unique", "multiple"][count.min(2) as usize]);
        if let Some(grid) = verdict.solution() {
            assert_eq!(
                Sudoku { digits: grid.digits().to_vec(), ..Sudoku::empty(3, 3) }.solutions(2),
                [grid.digits()]
            );
            assert!(
                puzzle
                    .givens()
                    .digits()
                    .iter()
                    .zip(grid.digits())
                    .all(|(given, digit)| [0, *digit].contains(given))
            );
        }
    }
}

#[test]
fn known_answers() {
    let count = |text: &str| Solver::new().count(&Puzzle::parse(text).unwrap(), u64::MAX).unwrap();
    assert_eq!(
        count("31...9......18........3...5.....4....21.....4..6..79...4.3.8..2.......7..9...6..."),
        2718
    );
    assert_eq!(
        count(".....5.8....6.1.43..........1.5........1.6...3.......553.....61........4........."),
        0
    );
    assert_eq!(count("....\n....\n....\n...."), 288);
    assert_eq!(Solver::new().count(&Puzzle::classic([0; 81]).unwrap(), 150_000), Ok(150_000));
    assert_eq!(Puzzle::classic([10; 81]), None);
}

#[test]
fn pencil_marks_bind_and_entries_do_not() {
    let verdict = |text: &str| Solver::new().judge(&Puzzle::parse(text).unwrap()).unwrap();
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
        assert_eq!(Puzzle::parse(text).unwrap().cover().err().unwrap().to_string(), words);
    }
}

#[test]
fn work_can_be_stopped() {
    assert!(Solver::new().stop_when(&|| true).judge(&Puzzle::parse(PLATINUM).unwrap()).is_err());
}
