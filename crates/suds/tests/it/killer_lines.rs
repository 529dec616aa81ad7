//! The two forms of a killer on one line.

use suds::{Puzzle, Reader};

use crate::common::PLATINUM;
use crate::texts::*;

/// The first rows, and then cells that are in no cage.
fn pointers(start: &str) -> String {
    format!("{start:0<81}")
}

fn numbers(flags: &str, start: &[usize]) -> String {
    let all = start.iter().copied().chain(std::iter::repeat(9)).take(81);
    format!("3x3{flags}{}", String::from_iter(all.map(|number| format!("{number}:"))))
}

#[test]
fn every_pointer_joins_its_neighbours_cage() {
    let line = pointers(concat!(".v,000000", ">i<000000", "'^`000000"));
    let cage = "cage: 44 r1c1 r1c2 r1c3 r2c1 r2c2 r2c3 r3c1 r3c2";
    assert_rules(&line.replace('`', "0"), &[&format!("{cage}\n")]);
    assert_rules(&line.replace('i', "j"), &[&format!("{} r3c3\n", cage.replace("44", "45"))]);
    assert_rules(&pointers("0<<7"), &["cage: r1c1 r1c2 r1c3\ncage: 7 r1c4\n"]);
}

#[test]
fn sums_that_spell_a_word_are_still_sums() {
    let rules = "cage: 23 r1c1 r1c2 r1c3\ncage: 10 r1c4 r1c5\n";
    assert_rules(&pointers(">>NA<"), &[rules]);
}

#[test]
fn a_number_is_a_sum_and_an_id() {
    let start = [3 * 256 + 1, 17 * 256, 3 * 256 + 1, 17 * 256];
    let cages = "cage: 17 r1c2 r1c4\ncage: 3 r1c1 r1c3\n";
    assert_rules(&numbers("::k:", &start), &[cages]);
    assert_rules(&numbers(":d:k:", &start), &[&format!("variant: x\n{cages}")]);
}

#[test]
fn killers_stream_among_other_puzzles_and_fields() {
    let killer = pointers("3<4<");
    let cages = "cage: 3 r1c1 r1c2\ncage: 4 r1c3 r1c4\n";
    let text = format!("{killer}\n{PLATINUM}\n7,{killer},hard\n\"{killer}\"\n{killer}\tvariant: x");
    assert_rules(&text, &[cages, "", cages, cages, &format!("variant: x\n{cages}")]);
    assert_rules(&format!(r#"{{"puzzle": "{killer}"}}"#), &[cages]);

    let records = Reader::new().with_answers().read(&format!("{killer} {SOLVED}"));
    assert_eq!(records[0].answer().unwrap().grid.as_ref().unwrap().to_line(), SOLVED);
    assert_refused(&format!("{killer} {PLATINUM}"), "line 1: cannot tell what this grid is");
}

#[test]
fn faults_are_named() {
    let whole = "j<<<<<<<<".repeat(9);
    assert!(Puzzle::parse(&whole).is_ok());
    for (line, expected) in [
        (whole[..80].to_owned(), "this killer has 80 characters"),
        (whole.replacen('j', "z", 1), "`z` is neither"),
        (whole.replacen('j', "^", 1), "the pointer in r1c1 leads out of the grid"),
        (whole.replacen("<j", ">j", 1), "the pointer in r1c9 leads out of the grid"),
        (whole.replacen('j', ">", 1), "the pointer in r1c1 leads round in a circle"),
        (whole.replacen('j', "i", 1), "no 9 different digits add up to 44"),
        (numbers("::k:", &[]) + "9:", "this killer has 82 numbers"),
        (numbers("::k:", &[769, 1025]), "cage 1 has the sum 4 here, but 3 before"),
        (numbers("::k:", &[]).replacen('9', "x", 1), "`x` is not a number"),
        (numbers("::k:", &[]).replace("3x3", "2x3"), "a killer in this form"),
    ] {
        assert_refused(&line, &format!("line 1: {expected}"));
    }
    let slip = PLATINUM.replace('.', "0").replacen("3", "<", 1);
    assert_refused(&slip, "line 1");
}
