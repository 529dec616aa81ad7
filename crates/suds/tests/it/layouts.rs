//! Random puzzles, written in random layouts, read back as they were.

use proptest::prelude::*;
use rand::prelude::{IndexedRandom, RngExt, SeedableRng};
use rand_pcg::Pcg64;
use suds::{Reader, Record};

use crate::common::seeded;
use crate::naive::{Sudoku, symbol};
use crate::random;

/// What is written around the cells.
#[derive(Clone, Copy)]
struct Frame {
    before_row: &'static str,
    between_cells: &'static str,
    between_boxes: &'static str,
    after_row: &'static str,
    between_bands: &'static str,
}

/// A frame, from the parts of a row in their order and then the line between bands.
const fn frame(row: [&'static str; 4], between_bands: &'static str) -> Frame {
    let [before_row, between_cells, between_boxes, after_row] = row;
    Frame { before_row, between_cells, between_boxes, after_row, between_bands }
}

const FRAMES: &[Frame] = &[
    frame(["", "", "", ""], ""),
    frame(["  ", "", " ", ""], "\n"),
    frame(["", " ", " ", ""], ""),
    frame(["", " ", " | ", ""], "------+-------+------\n"),
    frame(["|", "", "|", "|"], "*-----------*\n"),
    frame(["| ", " ", " | ", " |"], ".-------.-------.-------.\n"),
    frame([": ", " ", " : ", " :"], ".......................................\n"),
    frame(["│ ", " ", " │ ", " │"], "├───────┼───────┼───────┤\n"),
    frame(["║ ", " │ ", " ║ ", " ║"], "╠═══╪═══╬═══╣\n"),
    frame(["|| ", " | ", " || ", " ||"], "++===+===++\n"),
    frame(["| ", " | ", " | ", " |"], ""),
    frame(["", ",", ",", ""], ""),
    frame(["", ";", ";", ""], ""),
    frame(["", "\t", "\t", ""], ""),
    frame(["\"", "\",\"", "\",\"", "\""], ""),
    frame(["  [", ", ", ", ", "],"], ""),
];

/// What may stand above or below a grid.
const NOTES: &[&str] = &[
    "",
    "",
    "Grid 01\n",
    "Puzzle No. 1,204 (25.12.2026)\n\n",
    "# 123456789\n",
    "2026-12-25\n",
    "Level 5 of 5.\n",
    "DAILY SUDOKU\n",
    "Difficulty: hard\n",
    "数独 12\n",
];

/// Heights and widths, with the classic one the most often.
const BOXES: &[(usize, usize)] =
    &[(3, 3), (3, 3), (3, 3), (2, 2), (2, 3), (2, 4), (2, 5), (3, 4), (4, 4), (5, 5)];

impl Frame {
    fn is_quoted(&self) -> bool {
        self.before_row == "\""
    }

    fn is_array(&self) -> bool {
        self.between_cells == ", "
    }

    /// A blank cell with no mark of its own, if the frame shows where each cell is.
    fn empty_field(&self) -> Option<&'static str> {
        match self.between_cells {
            "," | ";" | "\t" | "\",\"" => Some(""),
            " | " | " │ " => Some(" "),
            _ => None,
        }
    }

    fn can_have_labels(&self) -> bool {
        !self.is_quoted() && !self.is_array() && self.before_row != "|| "
    }

    /// What stands between a row's label and the row.
    fn after_label(&self) -> &'static str {
        if self.between_cells.len() == 1 { self.between_cells } else { " " }
    }

    fn row(&self, cells: &[String], box_width: usize) -> String {
        let join_cells = |cells: &[String]| cells.join(self.between_cells);
        let boxes: Vec<String> = cells.chunks(box_width).map(join_cells).collect();
        format!("{}{}{}\n", self.before_row, boxes.join(self.between_boxes), self.after_row)
    }
}

#[derive(Clone, Copy)]
enum Alphabet {
    /// `1` to `16`.
    Numbers,
    /// `A` to `P`.
    Letters,
    /// `1` to `9`, and then `A` to `G`.
    DigitsThenLetters,
}

struct Layout {
    frame: Frame,
    alphabet: Alphabet,
    blank: &'static str,
    is_lower_case: bool,
    has_labels: bool,
}

impl Layout {
    fn random(size: usize, random: &mut Pcg64) -> Self {
        let frame = *FRAMES.choose(random).unwrap();
        let has_numbers = size > 9 && !frame.between_cells.is_empty() && random.random();
        let has_letters = size > 9 && (size > 16 || random.random());
        let alphabet = if has_numbers {
            Alphabet::Numbers
        } else if has_letters {
            Alphabet::Letters
        } else {
            Alphabet::DigitsThenLetters
        };
        // Among 25 letters, `x` is a value.
        let cross = if size < 25 { "x" } else { "." };
        let empty = frame.empty_field().unwrap_or(".");
        let blank = *[".", ".", "0", "*", "_", "-", "·", cross, empty].choose(random).unwrap();
        let is_lower_case = random.random_bool(0.2);
        let has_labels = random.random_bool(0.2) && frame.can_have_labels();
        Self { frame, alphabet, blank, is_lower_case, has_labels }
    }

    fn cell(&self, digit: u8) -> String {
        let text = match self.alphabet {
            _ if digit == 0 => return self.blank.to_owned(),
            Alphabet::Numbers => digit.to_string(),
            Alphabet::Letters => char::from(b'a' + digit - 1).to_string(),
            Alphabet::DigitsThenLetters => symbol(digit).to_string(),
        };
        if self.is_lower_case { text } else { text.to_uppercase() }
    }

    fn grid(&self, sudoku: &Sudoku) -> String {
        let frame = self.frame;
        let mut text = String::new();
        if self.has_labels && !frame.between_cells.is_empty() {
            let labels: Vec<String> = (1..=sudoku.size()).map(|label| label.to_string()).collect();
            text += frame.after_label();
            text += &frame.row(&labels, sudoku.box_width);
        }
        let has_top_border = !frame.before_row.is_empty();
        for (row, digits) in sudoku.digits.chunks(sudoku.size()).enumerate() {
            if row % sudoku.box_height == 0 && (row > 0 || has_top_border) {
                text += frame.between_bands;
            }
            if self.has_labels {
                text += &format!("{}{}", row + 1, frame.after_label());
            }
            let cells: Vec<String> = digits.iter().map(|&digit| self.cell(digit)).collect();
            text += &frame.row(&cells, sudoku.box_width);
        }
        text
    }
}

fn write_among_notes(sudoku: &Sudoku, random: &mut Pcg64) -> String {
    let layout = Layout::random(sudoku.size(), random);
    let above = NOTES.choose(random).unwrap();
    let below = NOTES.choose(random).unwrap();
    format!("{above}{}{below}\n", layout.grid(sudoku))
}

fn random_sudoku(random: &mut Pcg64) -> Sudoku {
    let (box_height, box_width) = *BOXES.choose(random).unwrap();
    let full = random::full_grid(box_height, box_width, random);
    let mut sudoku = random::thinned(full.clone(), 0.45, random);
    // Each symbol and each edge shows, as they do in nearly every real puzzle.
    sudoku.digits[..full.size()].copy_from_slice(&full.digits[..full.size()]);
    sudoku.digits[1] = 0;
    *sudoku.digits.last_mut().unwrap() = full.digits[1];
    sudoku
}

/// The records of a text that is read whole, and of the same text as a stream.
fn read_both_ways(text: &str) -> [Vec<Record>; 2] {
    [Reader::new().read(text), Reader::new().streaming().read(text)]
}

fn givens_or_error(record: &Record) -> Result<&[u8], String> {
    match &record.puzzle {
        Ok(puzzle) => Ok(puzzle.givens().digits()),
        Err(error) => Err(error.to_string()),
    }
}

/// Writes a grid in a frame without boxes, with `length` cells in the row `bad_row`.
fn write_with_bad_row(sudoku: &Sudoku, frame: Frame, bad_row: usize, length: usize) -> String {
    let mut text = String::new();
    for (row, digits) in sudoku.digits.chunks(sudoku.size()).enumerate() {
        let mut cells: Vec<String> = digits.iter().map(|&digit| symbol(digit).into()).collect();
        if row == bad_row {
            cells.resize(length, ".".to_owned());
        }
        text += &frame.row(&cells, cells.len());
    }
    text
}

/// A pattern for a jumble of cells, frames, letters, rule lines and sections.
const JUMBLE: &str = concat!(
    r"([0-9.]{0,90}",
    r"|[ |,\n\t:#+\[\]-]{1,4}",
    r"|[a-gxu·…│é]{1,3}",
    r"|\n(cage|variant|regions): ",
    r"|\n\[(Puzzle|State)\]\n",
    r"|r1c2 ){0,30}",
);

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn grids_read_back(seed: u64) {
        let random = &mut Pcg64::seed_from_u64(seed);
        let first = random_sudoku(random);
        let second = random_sudoku(random);
        let mut text = write_among_notes(&first, random);
        text += &write_among_notes(&second, random);
        for records in read_both_ways(&text) {
            let found: Vec<_> = records.iter().map(givens_or_error).collect();
            prop_assert_eq!(found, [Ok(&first.digits[..]), Ok(&second.digits[..])], "\n{}", text);
        }
    }

    #[test]
    fn a_lost_or_doubled_cell_is_refused(seed: u64, doubled: bool) {
        let random = &mut Pcg64::seed_from_u64(seed);
        let sudoku = random_sudoku(random);
        let frame = *FRAMES.choose(random).unwrap();
        let bad_row = random.random_range(0..sudoku.size());
        let length = if doubled { sudoku.size() + 1 } else { sudoku.size() - 1 };
        let text = write_with_bad_row(&sudoku, frame, bad_row, length);
        let place = format!("line {}:", bad_row + 1);
        for records in read_both_ways(&text) {
            let found: Vec<_> = records.iter().map(givens_or_error).collect();
            let names_the_row = matches!(&found[..], [Err(error)] if error.starts_with(&place));
            prop_assert!(names_the_row, "{found:?}\n{text}");
        }
    }

    #[test]
    fn any_text_gives_records_with_true_places(text in JUMBLE) {
        let last_line = text.lines().count().max(1);
        for record in read_both_ways(&text).concat() {
            if let Err(error) = record.puzzle {
                prop_assert!(error.text().get(error.diagnostic().span()).is_some());
                prop_assert!((1..=last_line).contains(&error.line()));
            }
        }
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    /// The reader has a short cut for a grid that is laid out as the one before.
    #[test]
    fn a_grid_is_read_alike_whatever_comes_before(seed: u64) {
        let random = &mut Pcg64::seed_from_u64(seed);
        let first = random_sudoku(random);
        let layout = Layout::random(first.size(), random);
        let full = random::full_grid(first.box_height, first.box_width, random);
        let second = layout.grid(&random::thinned(full, 0.3, random));
        let mut lines: Vec<&str> = second.lines().collect();
        let at = random.random_range(0..lines.len());
        match random.random_range(0..4) {
            0 => _ = lines.remove(at),
            1 => lines.insert(at, lines[at]),
            _ => {}
        }
        let second = lines.join("\n");
        let first = layout.grid(&first);
        let read_after = |before: &str| -> Vec<Option<Vec<u8>>> {
            let records = Reader::new().read(&format!("{before}Next\n{second}"));
            records.iter().map(|record| givens_or_error(record).ok().map(Vec::from)).collect()
        };
        let repeated = read_after(&first);
        let fresh = read_after(OTHER_LAYOUT);
        prop_assert_eq!(&repeated[1..], &fresh[1..], "\n{}\n{}", first, second);
    }
}

/// A grid in a layout that is never a random one.
const OTHER_LAYOUT: &str = "(1) (.) (.) (.)\n(.) (.) (.) (.)\n(.) (2) (.) (.)\n(.) (.) (.) (3)\n";
