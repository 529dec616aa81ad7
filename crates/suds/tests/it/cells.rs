//! Cells as programs, forums and word puzzles write them.

use suds::{Hint, Puzzle, Solver};

use crate::common::PLATINUM;
use crate::texts::*;

/// Each row's cells, written by `write` from their digits, with 0 for a blank.
fn numbers(separator: &str, write: impl Fn(u32) -> String) -> String {
    rows(PLATINUM, |row| {
        let cells: Vec<String> = row.chars().map(|c| write(c.to_digit(10).unwrap_or(0))).collect();
        cells.join(separator)
    })
}

#[test]
fn minus_one_is_a_blank() {
    assert_each_is_platinum(&[
        rows(PLATINUM, |row| spread(row, "-1", " ")),
        rows(PLATINUM, |row| spread(row, "-1", ",")),
        spread(PLATINUM, "-1", ","),
        spread(PLATINUM, "-1", " "),
        format!("board = {}", nested_array(PLATINUM, "-1")),
        numbers(" ", |digit| if digit == 0 { "-1.0".into() } else { format!("{digit}.0") }),
    ]);
    assert_refused(&spread(PLATINUM, "-9", ","), "line 1: `-9` is not a symbol");
}

#[test]
fn whole_numbers_may_be_written_as_floats() {
    assert_each_is_platinum(&[
        numbers(" ", |digit| format!("{digit}.000000000000000000e+00")),
        numbers(",", |digit| format!("{digit}.000000")),
        numbers("\t", |digit| format!("{digit}.00E+00")),
    ]);
    assert_refused(&numbers(",", |digit| format!("{digit}.50")), "line 1: `0.50` is not a symbol");
}

#[test]
fn digits_may_count_from_zero() {
    let from_zero = respelt(PLATINUM, "012345678");
    for text in [
        nested_array(&from_zero, "None"),
        rows(&from_zero, |row| spread(row, "-1", " ")),
        grid(&from_zero),
    ] {
        assert_read_as(&text, &[&from_zero]);
    }
    assert_read_as(&format!("{PLATINUM}\n{from_zero}"), &[PLATINUM, &from_zero]);

    // Zeros that share a row are blanks, and one alone could be either.
    let no_nines = PLATINUM.replace('9', ".");
    assert_read_as(&no_nines.replacen('.', "0", 2), &[&no_nines]);
    assert_refused(&no_nines.replacen('.', "0", 1), "line 1: 0 could be a blank or a value");
}

#[test]
fn bit_masks_are_refused() {
    let masks = numbers(",", |digit| ((1 << digit) >> 1).to_string());
    assert_refused(&masks, "line 1: these numbers look like bit masks");
    assert_refused(&masks.trim().replace('\n', ","), "line 1: these numbers look like bit masks");
}

#[test]
fn any_nine_letters_will_do() {
    for letters in ["ACEKLOPRW", "begjmqtyz", "DEFINORXY"] {
        let line = respelt(PLATINUM, letters);
        assert_read_as(&line, &[&line]);
        let verdict = Solver::new().judge(&Puzzle::parse(&line).unwrap()).unwrap();
        assert_eq!(verdict.solution().unwrap().to_line(), respelt(SOLVED, letters));
    }
    let eight_letters = respelt(PLATINUM, "ACEKLOPR.");
    assert_refused(&eight_letters, "line 1: this grid has 8 different letters");
}

#[test]
fn a_plus_marks_an_entry_in_any_layout() {
    // The first cell holds 8.
    let with_entry = |text: String| text.replacen('.', "+3", 1);
    for text in [
        with_entry(grid(PLATINUM)),
        with_entry(rows(PLATINUM, |row| spread(row, ".", " "))),
        with_entry(rows(PLATINUM, |row| walled(row, "|", str::to_owned))),
        with_entry(spread(PLATINUM, ".", " ")),
    ] {
        assert_read_as(&text, &[PLATINUM]);
        let hint = Solver::new().hint(&Puzzle::parse(&text).unwrap()).unwrap();
        assert!(matches!(hint, Hint::WrongEntry(entry) if entry.digit == 3), "{text}");
    }
    // Before a blank, it can only be a wall.
    assert_read_as(&rows(PLATINUM, |row| walled(row, "+", str::to_owned)), &[PLATINUM]);
}

#[test]
fn a_star_beside_pencil_marks_is_only_for_show() {
    let plain = rows(PLATINUM, |row| spread(row, "1345679", " "));
    let starred = plain.replacen("1345679", "*1345679", 2).replacen("9 1345679", "9 1345679*", 1);
    assert_eq!(Puzzle::parse(&starred).unwrap(), Puzzle::parse(&plain).unwrap());
}

#[test]
fn a_digit_that_has_no_symbol_is_a_question_mark() {
    let puzzle = Puzzle::parse(&respelt(PLATINUM, "ABCDEFGHI")).unwrap();
    assert_eq!(puzzle.symbol(u8::MAX), "?");
}

#[test]
fn a_cell_with_no_candidate_is_written_as_such() {
    let line = format!("......{}", "123456".repeat(35));
    assert_eq!(Puzzle::parse(&line).unwrap().to_line(), line);
}
