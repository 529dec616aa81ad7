//! Holds each pattern to positions in the format of HoDoKu's regression library.
//!
//! A case is `:code:digits:givens:struck candidates:eliminations:placements:extra`. A candidate is
//! three numerals: its digit, row and column.

use std::collections::BTreeMap;

use super::deduction::Effect;
use super::findings::Findings;
use super::ladder::{ANY_LENGTH, Ladder, Pattern, Purpose, Uniqueness};
use super::patterns::graph::{ChainKind, Graphs};
use super::patterns::grouped_chains::LinkKinds;
use super::patterns::singles::SingleKind;
use super::patterns::subsets::SubsetKind;
use super::position::Position;
use super::rating::Tenths;
use super::submatrix::{Row, Submatrix};
use crate::puzzle::Puzzle;
use crate::solve::Solver;

/// The name and the pattern for one of HoDoKu's codes.
fn technique(code: &str) -> Option<(&'static str, Pattern)> {
    // A subset's code ends in 0 for a pair, 1 for a triple and 2 for a quad.
    let size = || usize::from(code.as_bytes()[3] - b'0') + 2;
    let subset = |kind| Pattern::Subset(kind, size());
    Some(match code {
        "0000" | "0002" | "0003" => ("singles", Pattern::Singles(SingleKind::HiddenOrNaked)),
        "0100" | "0101" => ("pointing and claiming", Pattern::LockedCandidates),
        "0200" | "0201" | "0202" => ("naked subsets", subset(SubsetKind::Naked)),
        "0210" | "0211" | "0212" => ("hidden subsets", subset(SubsetKind::Hidden)),
        "0300" | "0301" | "0302" => ("fish", subset(SubsetKind::Fish)),
        "0310" | "0311" | "0312" | "0320" | "0321" | "0322" | "03111" | "03121" | "03211"
        | "03221" => ("finned and sashimi fish", Pattern::FinnedFish(size())),
        "0400" | "0401" | "0403" => {
            ("skyscraper, kite and turbot fish", Pattern::Chain(ChainKind::X, 2))
        }
        "0402" => ("empty rectangle", Pattern::Chain(ChainKind::GroupedX, 2)),
        "0500" | "0501" => ("simple colouring", Pattern::SimpleColouring),
        "0600" | "0601" | "0602" | "0603" | "0604" | "0605" => {
            ("unique rectangles", Pattern::OtherRectangle)
        }
        "0606" => ("hidden rectangles", Pattern::OtherRectangle),
        "0610" => ("BUG", Pattern::BivalueUniversalGrave),
        "0701" => ("X-chain", Pattern::Chain(ChainKind::X, ANY_LENGTH)),
        "0703" => ("remote pairs", Pattern::RemotePair),
        "0702" => ("XY-chain", Pattern::Chain(ChainKind::Xy, ANY_LENGTH)),
        "0709" | "0710" | "0711" => {
            ("grouped chains and loops", Pattern::GroupedChain(LinkKinds::Any))
        }
        "0901" | "0902" | "0903" => ("almost locked sets", Pattern::GroupedChain(LinkKinds::Sets)),
        "0706" | "0707" | "0708" => {
            ("alternating chains and loops", Pattern::Chain(ChainKind::Alternating, ANY_LENGTH))
        }
        "0800" | "0801" => ("XY- and XYZ-wings", Pattern::Wing(3)),
        "0803" => ("W-wing", Pattern::Chain(ChainKind::WWing, 3)),
        "1101" => ("Sue de Coq", Pattern::SueDeCoq),
        _ => return None,
    })
}

/// The case's technique, and whether that finds all of its eliminations and placements.
fn agrees(case: &str) -> Option<(&'static str, bool)> {
    let fields: Vec<&str> = case.strip_prefix(':')?.split(':').collect();
    // These are cases where the technique should find nothing.
    if fields[0].ends_with('x') {
        return None;
    }
    let (name, pattern) = technique(fields[0].split('-').next()?)?;
    let puzzle = Puzzle::parse(&fields[2].replace('+', "")).unwrap();
    let matrix = Submatrix::of(&puzzle).unwrap();
    // The struck candidates stand for earlier steps, and not for rules of the puzzle.
    let mut position = Position::new(&matrix);
    for row in fields[3].split_whitespace().filter_map(|name| row_named(&matrix, name)) {
        position.remove(row);
    }
    let findings = find_all(&position, pattern);
    let mut expected = fields[4].split_whitespace().chain(fields[5].split_whitespace());
    let found_all =
        expected.all(|candidate| settles(&findings, row_named(&matrix, candidate).unwrap()));
    Some((name, found_all))
}

fn find_all(position: &Position<'_>, pattern: Pattern) -> Findings {
    let uniqueness = Uniqueness::Proved;
    let ladder = Ladder {
        solver: Solver::new(),
        purpose: Purpose::Explaining,
        uniqueness,
        possible: None,
        top: Tenths::MAX,
    };
    let mut findings = Findings::new(Tenths::MAX, Tenths::MAX);
    ladder.search(position, &Graphs::default(), pattern, &mut findings).unwrap();
    findings
}

fn row_named(matrix: &Submatrix<'_>, candidate: &str) -> Option<Row> {
    let [digit, row, column] = [0, 1, 2].map(|at| candidate.as_bytes()[at] - b'0');
    let cell = matrix.geometry().cell(usize::from(row - 1), usize::from(column - 1));
    matrix.find_row(cell, digit)
}

fn settles(findings: &Findings, row: Row) -> bool {
    findings.deductions.iter().any(|deduction| match &deduction.effect {
        Effect::Place(placed) => *placed == row,
        Effect::Remove(rows) => rows.contains(row),
        Effect::Contradiction => false,
    })
}

/// The candidates with any of these digits, rows and columns.
fn candidates(digits: &str, rows: &str, columns: &str) -> String {
    let mut names = String::new();
    for digit in digits.chars() {
        for row in rows.chars() {
            for column in columns.chars() {
                names += &format!("{digit}{row}{column} ");
            }
        }
    }
    names
}

#[test]
fn planted_patterns_are_found() {
    let empty_grid = ".".repeat(81);
    let finds = |code: &str, struck: &str, elimination: &str| {
        let case = format!(":{code}:1:{empty_grid}:{struck}:{elimination}::");
        let (_, agreed) = agrees(&case).unwrap();
        agreed
    };
    for (code, struck, follows) in [
        ("0202", candidates("56789", "1", "1257"), "119"),
        ("0212", candidates("1234", "1", "34689"), "511"),
        ("0302", candidates("1", "1257", "34689"), "131"),
    ] {
        assert!(finds(code, &struck, follows), "{code}");
        assert!(!finds(code, &struck, "288"), "{code}");
    }
}

#[derive(Default)]
struct Score {
    agreed: usize,
    cases: usize,
}

/// `REGLIB=reglib-1.3.txt cargo test -p suds --lib library -- --ignored --nocapture`
#[test]
#[ignore = "needs a copy of the library"]
fn agreement_with_the_library() {
    let path = std::env::var("REGLIB").expect("REGLIB names the file");
    let text = std::fs::read(path).unwrap();
    let mut scores = BTreeMap::<&str, Score>::new();
    for (name, agreed) in String::from_utf8_lossy(&text).lines().filter_map(agrees) {
        let score = scores.entry(name).or_default();
        score.cases += 1;
        if agreed {
            score.agreed += 1;
        }
    }
    for (name, Score { agreed, cases }) in &scores {
        println!("| {name} | {agreed} of {cases} |");
    }
    assert!(scores.values().all(|score| score.agreed > 0));
}
