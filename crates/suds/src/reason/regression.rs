//! Holds each pattern to positions in the format of HoDoKu's regression library.

use std::collections::BTreeMap;

use super::deduction::{Effect, Findings, Tenths};
use super::ladder::{Ladder, Pattern};
use super::patterns::chains::{Family as Chain, Graphs};
use super::patterns::subsets::Family as Cover;
use super::position::Position;
use super::submatrix::Submatrix;
use crate::{Puzzle, Solver};

fn rung(code: &str) -> Option<(&'static str, Pattern)> {
    let size = || usize::from(code.as_bytes()[3] - b'0') + 2;
    Some(match code {
        "0000" | "0002" | "0003" => ("singles", Pattern::Singles { naked: true }),
        "0100" | "0101" => ("pointing and claiming", Pattern::Locked { direct: false }),
        "0200" | "0201" | "0202" => ("naked subsets", Pattern::Cover(Cover::Naked, size())),
        "0210" | "0211" | "0212" => ("hidden subsets", Pattern::Cover(Cover::Hidden, size())),
        "0300" | "0301" | "0302" => ("fish", Pattern::Cover(Cover::Fish, size())),
        "0400" | "0401" | "0403" => {
            ("skyscraper, kite and turbot fish", Pattern::Chain(Chain::Digit, 2))
        }
        "0402" => ("empty rectangle", Pattern::Chain(Chain::Grouped, 2)),
        "0600" | "0601" | "0602" | "0603" => {
            ("unique rectangles, types 1 to 4", Pattern::UniqueLoop)
        }
        "0610" => ("BUG", Pattern::BivalueUniversalGrave),
        "0701" => ("X-chain", Pattern::Chain(Chain::Digit, usize::MAX)),
        "0702" | "0703" => ("XY-chain", Pattern::Chain(Chain::Cells, usize::MAX)),
        "0708" => ("alternating chain", Pattern::Chain(Chain::Any, usize::MAX)),
        "0800" | "0801" => ("XY- and XYZ-wings", Pattern::Wing(3)),
        "0803" => ("W-wing", Pattern::Chain(Chain::WWing, 3)),
        _ => return None,
    })
}

/// The case's technique, and whether that finds all of its eliminations and placements.
fn agrees(case: &str) -> Option<(&'static str, bool)> {
    let fields: Vec<&str> = case.strip_prefix(':')?.split(':').collect();
    let (name, rung) = rung(fields[0].split('-').next()?).filter(|_| !fields[0].ends_with('x'))?;
    let puzzle = Puzzle::parse(&case.replace('+', "")).unwrap();
    let matrix = Submatrix::of(&puzzle).unwrap();
    let ladder = Ladder { solver: Solver::new(), unique: true, possible: &[], top: Tenths::MAX };
    let mut found = Findings { deductions: Vec::new(), floor: Tenths::MAX, ceiling: Tenths::MAX };
    ladder.search(&Position::new(&matrix), &Graphs::default(), rung, &mut found).unwrap();
    let is_found = |name: &str| {
        let [digit, row, column] = [0, 1, 2].map(|at| name.as_bytes()[at] - b'0');
        let row = matrix.row(usize::from(9 * row + column - 10), digit);
        found.deductions.iter().any(|deduction| match &deduction.effect {
            Effect::Place(placed) => *placed == row,
            Effect::Remove(rows) => rows.contains(row),
            Effect::Contradiction => false,
        })
    };
    Some((name, fields[4..6].iter().flat_map(|names| names.split_whitespace()).all(is_found)))
}

#[test]
fn planted_patterns_are_found() {
    let struck = |digits: &str, rows: &str, columns: &str| -> String {
        let cells = |digit| {
            rows.chars().flat_map(move |row| {
                columns.chars().map(move |column| format!("{digit}{row}{column} "))
            })
        };
        digits.chars().flat_map(cells).collect()
    };
    for (code, gone, follows) in [
        ("0202", struck("56789", "1", "1257"), "119"),
        ("0212", struck("1234", "1", "34689"), "511"),
        ("0302", struck("1", "1257", "34689"), "131"),
    ] {
        let case = |follows: &str| {
            agrees(&format!(":{code}:1:{}:{gone}:{follows}::", ".".repeat(81))).unwrap().1
        };
        assert!(case(follows) && !case("288"), "{code}");
    }
}

/// `REGLIB=reglib-1.3.txt cargo test -p suds --lib library -- --ignored --nocapture`
#[test]
#[ignore = "needs a copy of the library"]
fn agreement_with_the_library() {
    let text = std::fs::read(std::env::var("REGLIB").expect("REGLIB names the file")).unwrap();
    let mut tally = BTreeMap::<&str, [usize; 2]>::new();
    for (name, agreed) in String::from_utf8_lossy(&text).lines().filter_map(agrees) {
        let [good, all] = tally.entry(name).or_default();
        (*good, *all) = (*good + usize::from(agreed), *all + 1);
    }
    tally.iter().for_each(|(name, [good, all])| println!("| {name} | {good} of {all} |"));
    assert!(tally.values().all(|[good, _]| *good > 0));
}
