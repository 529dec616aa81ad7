//! SVG drawings, read back as a person would see them: by where each digit, tick and label is.

use std::collections::{BTreeMap, BTreeSet};
use std::io::Write;

use predicates::str::starts_with;
use roxmltree::{Document, Node};

use crate::run::{PLATINUM, SOLVED, fixture, json, json_lines, output, run};

/// The side of a sudoku's cell, and of a logic grid's, in the drawings' units.
const SUDOKU_CELL: usize = 40;
const GRID_CELL: usize = 20;

/// What follows a point in the path of a tick, and of a cross.
const TICK: &str = "m-3 4l4 5l8 -11";
const CROSS: &str = "l6 6m0 -6l-6 6";

fn children<'a>(node: Node<'a, 'a>, tag: &str) -> Vec<Node<'a, 'a>> {
    node.children().filter(|child| child.has_tag_name(tag)).collect()
}

fn number(node: Node<'_, '_>, attribute: &str) -> usize {
    node.attribute(attribute).unwrap().parse().unwrap()
}

fn text(node: Node<'_, '_>) -> String {
    node.text().unwrap().to_owned()
}

/// One sudoku of a drawing. Its grids are written on one line, with dots for blanks.
struct DrawnSudoku {
    caption: String,
    digits: String,
    bold_digits: String,
    /// The small numbers, by their cells' names.
    sums: BTreeMap<String, String>,
}

impl DrawnSudoku {
    fn all(svg: &str, size: usize) -> Vec<Self> {
        let document = Document::parse(svg).unwrap();
        let groups = children(document.root_element(), "g");
        groups.into_iter().map(|group| Self::read(group, size)).collect()
    }

    fn read(group: Node<'_, '_>, size: usize) -> Self {
        let texts = children(group, "text");
        let (caption, in_cells) = texts.split_first().unwrap();
        let mut digits = vec![".".to_owned(); size * size];
        let mut bold_digits = digits.clone();
        let mut sums = BTreeMap::new();
        for &node in in_cells {
            let row = number(node, "y") / SUDOKU_CELL;
            let column = number(node, "x") / SUDOKU_CELL;
            if node.attribute("text-anchor") != Some("middle") {
                sums.insert(format!("r{}c{}", row + 1, column + 1), text(node));
                continue;
            }
            let cell = row * size + column;
            assert_eq!(digits[cell], ".", "two digits are drawn in one cell");
            digits[cell] = text(node);
            if node.attribute("font-weight") == Some("bold") {
                bold_digits[cell] = text(node);
            }
        }
        Self {
            caption: text(*caption),
            digits: digits.concat(),
            bold_digits: bold_digits.concat(),
            sums,
        }
    }
}

#[test]
fn a_sudokus_solution_is_drawn_with_its_givens_in_bold() {
    let drawn = DrawnSudoku::all(&output("suds --format svg", PLATINUM), 9);
    assert_eq!(drawn.len(), 1);
    assert_eq!(drawn[0].caption, "Solution");
    assert_eq!(drawn[0].digits, SOLVED);
    assert_eq!(drawn[0].bold_digits, PLATINUM);
}

#[test]
fn new_sudokus_are_drawn_in_order_and_then_their_solutions() {
    let command = "suds generate -n 7 --seed 1";
    let records = json_lines(&output(&format!("{command} --json"), ""));
    let drawn = DrawnSudoku::all(&output(&format!("{command} --solutions --format svg"), ""), 9);
    assert_eq!(records.len(), 7);
    assert_eq!(drawn.len(), 14);
    let (puzzles, solutions) = drawn.split_at(7);
    for (index, record) in records.iter().enumerate() {
        assert_eq!(puzzles[index].digits, record["puzzle"]);
        assert_eq!(solutions[index].digits, record["solution"]);
        assert_eq!(solutions[index].bold_digits, record["puzzle"]);
        let number = index + 1;
        let rating = record["rating"].as_f64().unwrap();
        assert_eq!(puzzles[index].caption, format!("{number} · medium ({rating:.1})"));
        assert_eq!(solutions[index].caption, format!("Solution {number}"));
    }
}

#[test]
fn a_cages_sum_is_drawn_in_its_first_cell() {
    let killer = "cage: 7 r1c3 r1c2\ncage: 3 r3c2 r2c2\n1..2\n....\n....\n.34.";
    let drawn = DrawnSudoku::all(&output("suds --format svg", killer), 4);
    assert_eq!(drawn[0].digits, "1432321441232341");
    assert_eq!(drawn[0].sums.len(), 2);
    assert_eq!(drawn[0].sums["r1c2"], "7");
    assert_eq!(drawn[0].sums["r2c2"], "3");
}

/// Two symbols, in no order.
type Pair = BTreeSet<String>;

/// A drawing of one logic grid.
#[derive(Default)]
struct DrawnGrid {
    /// The symbol of each column, by its left edge, and of each row, by its top edge.
    columns: BTreeMap<usize, String>,
    rows: BTreeMap<usize, String>,
    category_names: BTreeSet<String>,
    ticks: BTreeSet<Pair>,
    crosses: BTreeSet<Pair>,
    /// The text below the grid.
    clues: String,
}

impl DrawnGrid {
    fn read(svg: &str) -> Self {
        let document = Document::parse(svg).unwrap();
        let root = document.root_element();
        let mut grid = Self::default();
        for heading in children(root, "g") {
            grid.read_heading(heading);
        }
        for path in children(root, "path") {
            for stroke in path.attribute("d").unwrap().split('M') {
                if let Some(point) = stroke.strip_suffix(TICK) {
                    grid.ticks.insert(grid.pair_at(point));
                } else if let Some(point) = stroke.strip_suffix(CROSS) {
                    grid.crosses.insert(grid.pair_at(point));
                }
            }
        }
        let lines: Vec<String> = children(root, "text").into_iter().map(text).collect();
        grid.clues = lines.join(" ");
        grid
    }

    /// A category's name and symbols. Those along the top are turned on their side.
    fn read_heading(&mut self, heading: Node<'_, '_>) {
        let transform = heading.attribute("transform").unwrap();
        let (left, top) = coordinates(transform.split(['(', ')']).nth(1).unwrap());
        for label in children(heading, "text") {
            if label.attribute("font-weight") == Some("bold") {
                self.category_names.insert(text(label));
                continue;
            }
            let offset = number(label, "y") / GRID_CELL * GRID_CELL;
            if transform.contains("rotate") {
                self.columns.insert(left + offset, text(label));
            } else {
                self.rows.insert(top + offset, text(label));
            }
        }
    }

    /// The symbols whose row and column meet at a point.
    fn pair_at(&self, point: &str) -> Pair {
        let (x, y) = coordinates(point);
        let (_, across) = self.columns.range(..=x).next_back().unwrap();
        let (_, down) = self.rows.range(..=y).next_back().unwrap();
        Pair::from([across.clone(), down.clone()])
    }

    fn symbols(&self) -> BTreeSet<&String> {
        self.columns.values().chain(self.rows.values()).collect()
    }
}

fn coordinates(point: &str) -> (usize, usize) {
    let (x, y) = point.split_once(' ').unwrap();
    (x.parse().unwrap(), y.parse().unwrap())
}

/// Each pair of symbols of different categories, one from each of two lines of a solution.
fn pairs(line: &[String], other_line: &[String]) -> Vec<Pair> {
    let mut pairs = Vec::new();
    for (category, symbol) in line.iter().enumerate() {
        for other in &other_line[category + 1..] {
            pairs.push(Pair::from([symbol.clone(), other.clone()]));
        }
    }
    pairs
}

#[test]
fn a_logic_grid_has_a_tick_for_each_match_and_a_cross_everywhere_else() {
    for name in ["bakery.gr", "zebra.gr"] {
        let record = json("grizzly --json", &fixture(name));
        let lines: Vec<Vec<String>> = serde_json::from_value(record["solution"].clone()).unwrap();
        let mut together = BTreeSet::new();
        let mut apart = BTreeSet::new();
        for line in &lines {
            together.extend(pairs(line, line));
            for other_line in lines.iter().filter(|&other_line| other_line != line) {
                apart.extend(pairs(line, other_line));
            }
        }
        let drawn = DrawnGrid::read(&output("grizzly --format svg", fixture(name)));
        assert_eq!(drawn.ticks, together, "{name}");
        assert_eq!(drawn.crosses, apart, "{name}");
    }
}

#[test]
fn a_new_logic_grid_is_drawn_empty_with_its_labels_and_clues() {
    let command = "grizzly generate --seed 1";
    let record = json(&format!("{command} --json"), "");
    let lines: Vec<Vec<String>> = serde_json::from_value(record["solution"].clone()).unwrap();
    let names: BTreeSet<String> = serde_json::from_value(record["names"].clone()).unwrap();
    let wording: Vec<String> = serde_json::from_value(record["wording"].clone()).unwrap();
    let numbered = (1..).zip(wording).map(|(number, clue)| format!("{number}. {clue}"));

    let drawn = DrawnGrid::read(&output(&format!("{command} --format svg"), ""));
    assert_eq!(drawn.symbols(), lines.iter().flatten().collect());
    assert_eq!(drawn.category_names, names);
    assert_eq!(drawn.clues, format!("Puzzle 1 · medium {}", Vec::from_iter(numbered).join(" ")));
    assert!(drawn.ticks.is_empty());
    assert!(drawn.crosses.is_empty());
}

#[test]
fn markup_in_a_puzzle_is_drawn_as_text() {
    let puzzle = "\"<who>\": <b> R&D\nx y\n%%\n= <b> x # </text><script>";
    let drawn = DrawnGrid::read(&output("grizzly --format svg", puzzle));
    assert_eq!(Vec::from_iter(drawn.symbols()), ["<b>", "R&D", "x", "y"]);
    assert_eq!(Vec::from_iter(drawn.category_names), ["<who>"]);
    assert_eq!(drawn.clues, "1. </text><script>");
}

#[test]
fn the_answers_of_a_booklet_are_verified_in_order() {
    for tool in ["suds", "grizzly"] {
        let generate = format!("{tool} generate -n 3 --seed 1 --level easy");
        let mut puzzles = tempfile::NamedTempFile::new().unwrap();
        puzzles.write_all(output(&generate, "").as_bytes()).unwrap();
        let verify = format!("{tool} verify {} --answer -", puzzles.path().display());
        for format in ["svg", "html"] {
            let booklet = output(&format!("{generate} --solutions --format {format}"), "");
            run(&verify, booklet).success().stdout("right\n".repeat(3));
            let unsolved = output(&format!("{generate} --format {format}"), "");
            run(&verify, unsolved).code(2).stdout(starts_with("invalid\tline 1: "));
        }
    }
}

#[test]
fn a_drawn_sudoku_is_verified_by_its_description() {
    let verify = "suds verify fixtures/morning.sud --answer -";
    for flags in ["--format svg", "--format html", "-v --format html"] {
        let drawing = output(&format!("suds {flags} fixtures/morning.sud"), "");
        run(verify, drawing.replace('\n', "\r\n")).success().stdout("right\n");
        run(verify, drawing.replace("<desc>\n614", "<desc>\n164")).code(1);
    }
}

#[test]
fn a_drawing_may_have_a_prologue_and_must_have_an_end() {
    const DECLARATION: &str = "<?xml version=\"1.0\"?>";
    for (tool, file) in [("suds", "morning.sud"), ("grizzly", "zebra.gr"), ("polly", "scott.pol")] {
        let drawing = output(&format!("{tool} -n 1 --format svg fixtures/{file}"), "");
        let statuses = |answers: String| {
            let verified = run(&format!("{tool} verify fixtures/{file} --answer -"), answers);
            let printed = String::from_utf8_lossy(&verified.get_output().stdout).into_owned();
            Vec::from_iter(printed.lines().map(|line| line.split('\t').next().unwrap())).join(" ")
        };
        for between in ["", "\n", "\n<!-- Saved -->\n<!DOCTYPE svg>\n"] {
            assert_eq!(
                statuses(format!("{DECLARATION}{between}{drawing}{drawing}")),
                "right right"
            );
        }
        let cut_off = drawing.replace("</svg>", "");
        assert_eq!(statuses(format!("{cut_off}\nwrong answer\n")), "right invalid");
        assert_eq!(statuses(format!("{cut_off}{drawing}")), "right invalid right");
    }
}
