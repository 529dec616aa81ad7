//! Random puzzles, written in random layouts, read back as they were.

use proptest::prelude::*;
use rand::prelude::{IndexedRandom, RngExt, SeedableRng};
use rand_pcg::Pcg64;
use suds::Reader;

use crate::naive::Sudoku;
use crate::solving::seeded;

/// What stands before a row, between cells, between boxes and after a row, and the rule between bands.
const FRAMES: &[[&str; 5]] = &[
    ["", "", "", "", ""],
    ["  ", "", " ", "", "\n"],
    ["", " ", " ", "", ""],
    ["", " ", " | ", "", "------+-------+------\n"],
    ["|", "", "|", "|", "*-----------*\n"],
    ["| ", " ", " | ", " |", ".-------.-------.-------.\n"],
    [": ", " ", " : ", " :", ".......................................\n"],
    ["│ ", " ", " │ ", " │", "├───────┼───────┼───────┤\n"],
    ["║ ", " │ ", " ║ ", " ║", "╠═══╪═══╬═══╣\n"],
    ["|| ", " | ", " || ", " ||", "++===+===++\n"],
    ["| ", " | ", " | ", " |", ""],
    ["", ",", ",", "", ""],
    ["", ";", ";", "", ""],
    ["", "\t", "\t", "", ""],
    ["\"", "\",\"", "\",\"", "\"", ""],
    ["  [", ", ", ", ", "],", ""],
];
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

fn write(sudoku: &Sudoku, random: &mut Pcg64) -> String {
    let size = sudoku.size();
    let [before, between, wall, after, rule] = *FRAMES.choose(random).unwrap();
    let delimited = !between.trim_matches(' ').is_empty() && between != ", ";
    let numbers = size > 9 && !between.is_empty() && random.random();
    let letters = size > 9 && (size > 16 || random.random());
    let blanks = [
        ".",
        ".",
        "0",
        "*",
        "_",
        "-",
        "·",
        if size < 25 { "x" } else { "." },
        if delimited { "" } else { "." },
    ];
    let (blank, lower, labelled) = (
        *blanks.choose(random).unwrap(),
        random.random_bool(0.2),
        random.random_bool(0.2) && before.len() != 3,
    );
    let symbol = |digit: u8| {
        let symbol = char::from_digit(u32::from(digit) + if letters { 9 } else { 0 }, 36).unwrap();
        let text = match digit {
            0 => blank.to_owned(),
            _ if numbers => digit.to_string(),
            _ => if lower { symbol } else { symbol.to_ascii_uppercase() }.to_string(),
        };
        if between.len() > 2 && text.is_empty() && before != "\"" { " ".to_owned() } else { text }
    };
    let line = |cells: Vec<String>| {
        let boxes: Vec<String> =
            cells.chunks(sudoku.width).map(|cells| cells.join(between)).collect();
        format!("{before}{}{after}\n", boxes.join(wall))
    };
    let gap = if between.len() == 1 { between } else { " " };
    let mut text = (*NOTES.choose(random).unwrap()).to_owned();
    if labelled && !between.is_empty() && before != "\"" {
        text += &format!("{gap}{}", line((1..=size).map(|column| column.to_string()).collect()));
    }
    for (row, digits) in sudoku.digits.chunks(size).enumerate() {
        if row % sudoku.height == 0 && (row > 0 || !before.is_empty()) {
            text += rule;
        }
        if labelled && before != "\"" {
            text += &format!("{}{gap}", row + 1);
        }
        text += &line(digits.iter().map(|&digit| symbol(digit)).collect());
    }
    text + NOTES.choose(random).unwrap() + "\n"
}

fn sudoku(random: &mut Pcg64) -> Sudoku {
    let (height, width) =
        *[(3, 3), (3, 3), (3, 3), (2, 2), (2, 3), (2, 4), (2, 5), (3, 4), (4, 4), (5, 5)]
            .choose(random)
            .unwrap();
    let full = Sudoku::full(height, width, random);
    let mut sudoku = full.clone().thin(0.45, random);
    // Each symbol and each edge shows, as they do in nearly every real puzzle.
    sudoku.digits[..full.size()].copy_from_slice(&full.digits[..full.size()]);
    sudoku.digits[1] = 0;
    sudoku.digits[full.digits.len() - 1] = full.digits[1];
    sudoku
}

fn read_both_ways(text: &str) -> [Vec<Result<Vec<u8>, String>>; 2] {
    [Reader::new(), Reader::new().streaming()].map(|reader| {
        let records = reader.read(text).into_iter();
        records
            .map(|record| {
                record
                    .puzzle
                    .map(|puzzle| puzzle.givens().digits().to_vec())
                    .map_err(|error| error.to_string())
            })
            .collect()
    })
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn grids_read_back(seed: u64) {
        let random = &mut Pcg64::seed_from_u64(seed);
        let sudokus = [sudoku(random), sudoku(random)];
        let text: String = sudokus.iter().map(|sudoku| write(sudoku, random)).collect();
        for found in read_both_ways(&text) {

            prop_assert!(found == sudokus.clone().map(|sudoku| Ok(sudoku.digits)), "{:?}\n{text}", found.iter().map(|one| one.as_ref().map(Vec::len)).collect::<Vec<_>>());
        }
    }

    #[test]
    fn a_lost_or_doubled_cell_is_refused(seed: u64, doubled: bool) {
        let random = &mut Pcg64::seed_from_u64(seed);
        let (sudoku, [before, between, _, after, _]) = (sudoku(random), *FRAMES.choose(random).unwrap());
        let symbol = |&digit: &u8| char::from_digit(digit.into(), 36).filter(|_| digit > 0).unwrap_or('.').to_string();
        let mut rows: Vec<Vec<String>> = sudoku.digits.chunks(sudoku.size()).map(|row| row.iter().map(symbol).collect()).collect();
        let bad = random.random_range(0..sudoku.size());
        rows[bad].resize(if doubled { sudoku.size() + 1 } else { sudoku.size() - 1 }, ".".to_owned());
        let text: String = rows.iter().map(|row| format!("{before}{}{after}\n", row.join(between))).collect();
        for found in read_both_ways(&text) {
            prop_assert!(matches!(&found[..], [Err(error)] if error.starts_with(&format!("line {}:", bad + 1))), "{found:?}\n{text}");
        }
    }

    #[test]
    fn any_text_gives_records_with_true_places(text in r"([0-9.]{0,90}|[ |,\n\t:#+\[\]-]{1,4}|[a-gxu·…│é]{1,3}|\n(cage|variant|regions): |\n\[(Puzzle|State)\]\n|r1c2 ){0,30}") {
        for reader in [Reader::new(), Reader::new().streaming()] {
            for error in reader.read(&text).into_iter().filter_map(|record| record.puzzle.err()) {
                prop_assert!(error.text().get(error.diagnostic().span()).is_some());
                prop_assert!((1..=text.lines().count().max(1)).contains(&error.line()));
            }
        }
    }
}
