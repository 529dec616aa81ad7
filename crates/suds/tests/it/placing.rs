//! Puzzles with placed rules obey them, are unique and at their level, and need every given.

use std::collections::BTreeSet;

use suds::{
    Caveat, Generated, Generator, Level, Puzzle, RuleKind, Shape, Solver, Symmetry, Verdict,
};

use crate::plain_rules::{Full, Line, Place, SIDES, box_shape};
use crate::random_rules::{NAMES, covers, digits_of};

fn generator(size: usize, rules: &str) -> Generator {
    let kinds = Vec::from_iter(rules.split(',').map(|name| name.parse::<RuleKind>().unwrap()));
    Generator::with_rules(Shape::of_any_size(size).unwrap(), &[], &kinds, 15).unwrap()
}

fn first(generator: &Generator) -> Option<Generated> {
    let make_round = |round| generator.round(round, Solver::new()).unwrap();
    (0..generator.patience()).flat_map(make_round).next()
}

/// Reads the rule lines for the plain test, and gives each cell its region.
fn read_plainly(made: &Generated) -> (Vec<Line>, Full) {
    let size = made.solution.size();
    let (height, width) = box_shape(size);
    let box_of = |cell: usize| cell / size / height * height + cell % size / width;
    let mut regions = Vec::from_iter((0..size * size).map(box_of));
    let mut lines = Vec::new();
    let text: &'static str = made.puzzle.rule_lines().leak();
    for line in text.lines() {
        let (name, arguments) = line.split_once(": ").unwrap();
        let words = arguments.split(' ');
        let bare = |word| Line { name, numbers: Vec::new(), cells: Vec::new(), word };
        match name {
            "size" => {}
            "regions" => regions = words.flat_map(str::bytes).map(usize::from).collect(),
            "variant" => lines.extend(words.filter(|&word| word != "no-boxes").map(bare)),
            _ => {
                let is_word = |word: &&str| SIDES.contains(word) || word.starts_with(['U', 'D']);
                lines.push(Line {
                    numbers: words.clone().filter_map(|word| word.parse().ok()).collect(),
                    cells: words.clone().filter_map(place).collect(),
                    ..bare(words.clone().find(is_word).unwrap_or_default())
                });
            }
        }
    }
    (lines, Full { size, digits: digits_of(&made.solution), regions })
}

fn place(word: &str) -> Option<Place> {
    let (row, column) = word.strip_prefix('r')?.split_once('c')?;
    Some((row.parse().ok()?, column.parse().ok()?))
}

/// The puzzle as it is printed and read again, with one cell blank if that is given.
fn reread(made: &Generated, blank: Option<usize>) -> Puzzle {
    let mut givens = made.puzzle.givens().to_line();
    if let Some(cell) = blank {
        givens.replace_range(cell..=cell, ".");
    }
    Puzzle::parse(&(made.puzzle.rule_lines() + &givens)).unwrap()
}

fn givens(made: &Generated) -> Vec<usize> {
    let digits = made.puzzle.givens().digits();
    (0..digits.len()).filter(|&cell| digits[cell] > 0).collect()
}

fn has_redundant_given(made: &Generated) -> bool {
    let judge_without = |cell| Solver::new().judge(&reread(made, Some(cell))).unwrap();
    givens(made).into_iter().any(|cell| matches!(judge_without(cell), Verdict::Unique(_)))
}

/// Makes a puzzle, and checks all that is promised of it.
fn assert_sets(size: usize, rules: &str, level: Option<Level>) -> Generated {
    let generator = match level {
        Some(level) => generator(size, rules).level(level),
        None => generator(size, rules).any_level(),
    };
    let made = first(&generator).unwrap_or_else(|| panic!("no puzzle has {rules}"));
    let puzzle = reread(&made, None);
    let (lines, grid) = read_plainly(&made);
    assert!(grid.obeys_all(&lines), "{puzzle}");
    assert_eq!(covers(&puzzle), [grid.digits], "{puzzle}");
    assert_eq!(Solver::new().rate(&puzzle), Ok(Some(made.rating)), "{puzzle}");
    assert!(level.is_none_or(|level| made.level == level), "{puzzle}");
    assert!(!has_redundant_given(&made), "{puzzle}");
    assert_eq!(made.caveats, [], "{puzzle}");
    made
}

fn is_connected(cells: &[Place]) -> bool {
    let mut reached = BTreeSet::from([cells[0]]);
    for _ in cells {
        for &cell in cells {
            let touches = |other: &Place| cell.0.abs_diff(other.0) + cell.1.abs_diff(other.1) == 1;
            if reached.iter().any(touches) {
                reached.insert(cell);
            }
        }
    }
    reached.len() == cells.len()
}

#[test]
fn every_kind_of_clue_can_be_placed() {
    for name in NAMES.split_whitespace() {
        let made = assert_sets(6, name, Some(Level::Medium));
        let (lines, _) = read_plainly(&made);
        assert!(!lines.is_empty() && lines.iter().all(|line| line.name == name), "{}", made.puzzle);
    }
}

#[test]
fn an_easy_puzzle_needs_its_givens_and_says_if_it_does_not_need_its_clues() {
    for name in ["between", "x-sum", "little-killer", "sandwich", "skyscraper", "thermo"] {
        let made = first(&generator(6, name).level(Level::Easy)).unwrap();
        assert!(made.puzzle.rule_lines().contains(name));
        assert!(!has_redundant_given(&made), "{}", made.puzzle);
        let bare = Puzzle::parse(&made.puzzle.givens().to_line()).unwrap();
        let is_easy_bare = Solver::new().level(&bare) == Ok(Some(Level::Easy));
        let caveats = Vec::from_iter(is_easy_bare.then_some(Caveat::UnusedClues));
        assert_eq!(made.caveats, caveats, "{}", made.puzzle);
    }
    assert_sets(6, "little-killer", Some(Level::Easy));
}

#[test]
fn a_puzzle_that_keeps_a_redundant_given_says_so() {
    let made = first(&generator(10, "odd").level(Level::Easy)).unwrap();
    assert!(has_redundant_given(&made), "{}", made.puzzle);
    assert!(made.caveats.contains(&Caveat::RedundantGivens));
}

#[test]
fn every_variant_can_be_named() {
    for name in [
        "diagonal+",
        "diagonal-",
        "disjoint",
        "no-boxes",
        "non-consecutive",
        "all-xv",
        "all-ratios",
    ] {
        let made = assert_sets(6, name, None);
        assert_eq!(made.puzzle.rule_lines(), format!("variant: {name}\n"));
    }
}

#[test]
fn a_killer_has_connected_cages_over_every_cell_and_no_givens() {
    for level in [Level::Easy, Level::Medium, Level::Hard] {
        let made = assert_sets(9, "killer", Some(level));
        assert_eq!(givens(&made).len(), 0);
        let (cages, _) = read_plainly(&made);
        assert!(cages.iter().all(|cage| is_connected(&cage.cells)), "{}", made.puzzle);
        let cells = Vec::from_iter(cages.iter().flat_map(|cage| &cage.cells));
        assert_eq!(cells.len(), 81);
        assert_eq!(BTreeSet::from_iter(cells).len(), 81);
    }
}

#[test]
fn a_jigsaw_has_connected_regions_at_any_size() {
    for size in [5, 6, 7, 9] {
        let (_, grid) = read_plainly(&assert_sets(size, "jigsaw", Some(Level::Medium)));
        for region in BTreeSet::from_iter(&grid.regions) {
            let cells = (0..size * size).filter(|&cell| grid.regions[cell] == *region);
            assert!(is_connected(&Vec::from_iter(cells.map(|cell| (cell / size, cell % size)))));
        }
    }
}

#[test]
fn the_lines_of_a_mix_go_from_cell_to_cell_and_neither_meet_nor_cross() {
    let made = assert_sets(9, "thermo,arrow,renban", Some(Level::Medium));
    let (lines, _) = read_plainly(&made);
    assert_eq!(BTreeSet::from_iter(lines.iter().map(|line| line.name)).len(), 3);
    // In half cells, so that two steps that cross have the same middle.
    let mut taken = BTreeSet::new();
    for line in &lines {
        for &(row, column) in &line.cells {
            assert!(taken.insert((2 * row, 2 * column)), "{}", made.puzzle);
        }
        for step in line.cells.windows(2) {
            let [from, to] = [step[0], step[1]];
            assert_eq!(from.0.abs_diff(to.0).max(from.1.abs_diff(to.1)), 1);
            assert!(taken.insert((from.0 + to.0, from.1 + to.1)), "{}", made.puzzle);
        }
    }
}

#[test]
fn a_rule_that_forbids_has_every_sign_given_once() {
    assert_sets(6, "xv,all-xv", None);
    let (lines, _) = read_plainly(&assert_sets(6, "kropki,non-consecutive,all-ratios", None));
    let edges =
        Vec::from_iter(lines.iter().map(|line| &line.cells).filter(|cells| !cells.is_empty()));
    assert!(!edges.is_empty());
    assert_eq!(BTreeSet::from_iter(&edges).len(), edges.len());
}

#[test]
fn regions_cages_and_clues_mix() {
    assert_sets(6, "jigsaw,killer", None);
    assert_sets(6, "jigsaw,region-sum,sandwich", None);
    assert_sets(6, "killer,greater", None);
}

#[test]
fn givens_may_have_a_number_and_a_symmetry() {
    let generator = generator(6, "killer").any_level().symmetry(Symmetry::HalfTurn);
    let cells = givens(&first(&generator.givens(4).unwrap()).unwrap());
    assert_eq!(cells.len(), 4);
    assert!(cells.iter().all(|cell| cells.contains(&(35 - cell))));
}

#[test]
fn a_round_depends_only_on_the_seed_and_its_number() {
    let round = |number| {
        let made = generator(6, "jigsaw,arrow").any_level().round(number, Solver::new()).unwrap();
        Vec::from_iter(made.into_iter().map(|one| one.puzzle))
    };
    let forward = Vec::from_iter((0..8).map(round));
    assert!(forward.iter().any(|puzzles| !puzzles.is_empty()));
    assert!((0..8).rev().map(round).eq(forward.into_iter().rev()));
}

#[test]
fn what_cannot_be_had_is_refused_or_given_up() {
    let thermo: RuleKind = "thermometer".parse().unwrap();
    let refused = Generator::with_rules(Shape::of_any_size(7).unwrap(), &[], &[thermo], 1);
    assert!(refused.unwrap_err().to_string().contains("needs jigsaw or no-boxes"));
    // No two digits up to 4 make 10.
    assert!(first(&generator(4, "x").any_level()).is_none());
    assert!("thermos".parse::<RuleKind>().is_err());
}
