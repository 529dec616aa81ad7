//! The verifier takes every packing in every form, and nothing else.

use polly::{Cell, Flaw, Lettering, Packing, Verifier};
use rand::seq::IteratorRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;

use crate::common::{Images, packings, parse};
use crate::naive::{Cells, Problem, Solution};
use crate::random::{LATTICES, problem};

fn verify(verifier: &Verifier, problem: &Problem, solution: &Solution) -> Result<(), Flaw> {
    let named = |(piece, cells): &(usize, Cells)| {
        (&problem.pieces[*piece].name[..], Vec::from_iter(cells.clone()))
    };
    let pieces: Vec<(&str, Vec<Cell>)> = solution.iter().map(named).collect();
    verifier.verify(pieces.iter().map(|(name, cells)| (*name, &cells[..])))
}

fn spaced(packing: &Packing<'_>, width: usize) -> String {
    let mut lettering = Lettering::default();
    lettering.is_spaced = true;
    lettering.width = Some(width);
    let mut picture = String::new();
    packing.write(lettering, |text, _| picture += text);
    picture
}

#[test]
fn every_packing_is_right_in_every_form() {
    let mut tested = 0;
    for lattice in LATTICES {
        for seed in 0..200 {
            let problem = problem(lattice, seed);
            let text = problem.text();
            let puzzle = parse(&text);
            let verifier = Verifier::new(puzzle.clone());
            for packing in packings(&puzzle, Images::All, 20) {
                assert_eq!(
                    verify(&verifier, &problem, &problem.solution_of(&packing)),
                    Ok(()),
                    "{text}"
                );
                let plain = packing.to_string();
                let indented = plain.lines().map(|line| format!("    {line}\n")).collect();
                for picture in [plain, indented, spaced(&packing, 80), spaced(&packing, 14)] {
                    assert_eq!(verifier.verify_picture(&picture), Ok(()), "{text}\n{picture}");
                }
                tested += 1;
            }
        }
    }
    assert!(tested > 2000, "{tested}");
}

#[test]
fn a_changed_packing_is_right_only_if_the_naive_packer_has_it() {
    let random = &mut Pcg64::seed_from_u64(1);
    let mut refused = 0;
    for lattice in LATTICES {
        for seed in 0..100 {
            let problem = problem(lattice, seed);
            let Some(solutions) = problem.solutions(200) else { continue };
            let verifier = Verifier::new(parse(&problem.text()));
            for mut changed in solutions.iter().take(20).cloned() {
                let Some(old) = changed.iter().choose(random).cloned() else { continue };
                changed.remove(&old);
                let (mut piece, mut cells) = old;
                match random.random_range(0..4) {
                    0 => piece = random.random_range(0..problem.pieces.len()),
                    1 => cells = problem.placements(piece).into_iter().choose(random).unwrap(),
                    2 => {
                        cells.pop_first();
                        cells.extend(problem.board.iter().choose(random));
                    }
                    _ => cells.clear(),
                }
                if !cells.is_empty() {
                    changed.insert((piece, cells));
                }
                let is_right = verify(&verifier, &problem, &changed).is_ok();
                assert_eq!(
                    is_right,
                    solutions.contains(&changed),
                    "{}\n{changed:?}",
                    problem.text()
                );
                refused += usize::from(!is_right);
            }
        }
    }
    assert!(refused > 500, "{refused}");
}

fn finding(puzzle: &str, picture: &str) -> String {
    match Verifier::new(parse(puzzle)).verify_picture(picture) {
        Ok(()) => "right".to_owned(),
        Err(Flaw::Wrong(reason)) => format!("wrong: {reason}"),
        Err(Flaw::Incomplete(reason)) => format!("incomplete: {reason}"),
        Err(flaw) => format!("invalid: {flaw}"),
    }
}

#[test]
fn a_wrong_picture_is_told_its_fault() {
    let puzzle = "flip: no\npieces: tetrominoes:L x2\npiece dot x0-1: 1x1\nboard:\n####?\n####?";
    let cases = [
        ("LLLx?\nLxxx?", "right"),
        ("L L L x d\nL x x x .", "right"),
        ("Lxxx\nLLLx", "wrong: the `L` of 4 cells at row 1, column 1 is the mirror image of `L`"),
        (
            "xxyy\nxxyy",
            "wrong: the `x` of 4 cells at row 1, column 1 is not the shape of any piece",
        ),
        ("dddx\ndxxx", "wrong: the `d` of 4 cells at row 1, column 1 is not the shape of `dot`"),
        ("LLLxd\nLxxxe", "wrong: `dot` is used more than once"),
        ("LLLx\nLxxx\nd", "wrong: `d` is off the board at row 3, column 1"),
        ("LLL#\nL###", "incomplete: `L` is used once, and needs 2"),
        ("LLL*", "invalid: `*` has no meaning in the picture of a packing"),
    ];
    for (picture, expected) in cases {
        assert_eq!(finding(puzzle, picture), expected);
    }
    assert_eq!(
        finding("pieces: dominoes any\nboard: 1x4", "II.."),
        "incomplete: 2 cells are empty, from row 1, column 3 on"
    );
}

#[test]
fn copies_that_touch_under_one_letter_must_part_in_just_one_way() {
    assert_eq!(finding("pieces: dominoes any\nboard: 1x4", "IIII"), "right");
    assert_eq!(finding("piece A x2:\n#.#\nboard: 1x4", "AAAA"), "right");
    assert!(finding("pieces: dominoes any\nboard: 2x2", "II\nII").starts_with("incomplete"));
    assert!(finding("pieces: dominoes any\nboard:\n###\n.#.", "III\n.I.").starts_with("wrong"));
    let all_one_letter = format!("{}\n", "Y".repeat(30)).repeat(30);
    assert!(
        finding("pieces: pentominoes:Y any\nboard: 30x30", &all_one_letter)
            .starts_with("incomplete")
    );
}
