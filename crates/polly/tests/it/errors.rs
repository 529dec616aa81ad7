//! A text that cannot be read gets an error that names the place and the cause.

use polly::Puzzle;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;

use crate::common::parse;

/// Asserts that the one error of each text points at a slice of it, and has some words.
#[track_caller]
fn assert_errors(cases: &[(&str, &str, &str)]) {
    for (text, place, words) in cases {
        let errors = Puzzle::parse(text).expect_err(text);
        assert_eq!(errors.len(), 1, "{errors:?}");
        assert_eq!(&text[errors[0].span()], *place, "{}", errors[0]);
        assert!(errors[0].to_string().contains(words), "{}", errors[0]);
    }
}

#[test]
fn a_slip_in_a_word_gets_a_suggestion() {
    assert_errors(&[
        ("pieces: pentomines\nboard: 6x10", "pentomines", "did you mean `pentominoes`?"),
        ("pieces: soma\nbaord:\n###\n.##", "baord", "did you mean `board`?"),
        ("lattice: cubic", "cubic", "did you mean `cube`?"),
        ("pieces: pentominoes:FJ\nboard: 2x5", "J", "it has F, I, L, N"),
        ("pieces: octominoes:A9\nboard: 2x4", "A9", "run from A to"),
    ]);
}

#[test]
fn a_line_that_is_wrong_says_what_would_be_right() {
    assert_errors(&[
        ("My puzzle\npieces: soma", "My", "`#` for a comment"),
        ("board 6x10", "board 6x10", "no colon"),
        ("board: 6", "6", "two or three sides"),
        ("board: 6x0", "6x0", "a side of 0"),
        ("board: ###\n###", "###", "next line"),
        ("piece: soma", "piece", "`pieces:` for a built-in set"),
        ("pieces L:\n###", "L", "`piece NAME:`"),
        ("piece long bar: 1x4", "bar", "a name is one word"),
        ("piece L 3:\n###", "3", "`x3`"),
        ("piece L x3-2:", "x3-2", "backwards"),
        ("piece bar: 1x4 x2", "1x4 x2", "before it"),
        ("piece slab: 2 x 3 x2", "2 x 3 x2", "before it"),
        ("piece slab: 2x3 x 2", "2x3 x 2", "before it"),
        ("piece slab: 2x3 any", "2x3 any", "before it"),
        ("pieces: hexominoes: any", "any", "copies or the names"),
        ("pieces: heptominoes:x2", "x2", "copies or the names"),
        ("pieces: pentominoes:F L Y", "L Y", "commas"),
        ("pieces: soma, dominoes", ", dominoes", "a line of its own"),
        ("flip: maybe", "maybe", "`flip: no`"),
    ]);
}

#[test]
fn a_fault_in_a_picture_is_pointed_at() {
    assert_errors(&[
        ("pieces: soma\nboard:\n#x#", "x", "no meaning"),
        ("pieces: soma\nboard:\n#xx#\n####", "x", "no meaning"),
        ("pieces: soma\nboard:\n###  # top row", "t", "a line of its own"),
        ("board: 3x3\npiece V:\n###\n#--\n#--", "-", "no meaning"),
        ("board: 3x3\npiece V:\n#oo\n###", "o", "no meaning"),
        ("board: 3x3\npiece V:\n###\n#01", "0", "no meaning"),
        ("board: 2x6\npiece L: #\n##", "#", "next line"),
        ("board: 2x2\npiece A:\nAB", "B", "first letter"),
        ("board: 2x2\npiece A:\n#?", "?", "picture of a piece"),
        ("pieces: soma\nboard:\n##\n\t#", "\t", "tab"),
        ("pieces: soma\nboard:\n##\n# middle\n##", "# middle", "inside a picture"),
        ("pieces: soma\nboard:\n##\n\n.#", ".#", "in no picture"),
        ("pieces: soma\nboard:\n##|##\n## ##", "## ##", "fewer `|`"),
        ("pieces: soma\nboard:\n...", "board:", "no cell"),
        ("board:\npieces: soma", "board:", "no picture"),
        ("pieces: trihexes\nboard:\n# #\n# #", "#", "out of step"),
    ]);
}

#[test]
fn statements_must_agree() {
    assert_errors(&[
        ("pieces: soma", "", "no board"),
        ("board: 3x3", "", "no pieces"),
        ("pieces: soma\nboard: 3x3\nboard: 3x9", "board: 3x9", "given twice"),
        ("piece A: 1x1\npiece A: 1x2\nboard: 1x3", "A", "`x2`"),
        ("lattice: hex\npieces: soma\nboard: 3x3", "pieces: soma", "`lattice: cube`"),
        ("lattice: square\npieces: dominoes\nboard: 1x1x2", "board: 1x1x2", "flat"),
        ("flip: yes\npieces: one-sided-tetrominoes\nboard: 4x7", "flip: yes", "one-sided"),
    ]);
}

#[test]
fn limits_are_named() {
    let many_pieces: String = (0..3000).map(|number| format!("piece p{number}: 1x1\n")).collect();
    let sparse = format!("pieces: soma\nboard:\n{}#\n{}", ".".repeat(3000), "#\n".repeat(3000));
    assert_errors(&[
        ("pieces: soma\nboard: 300x300", "300x300", "65536 cells"),
        (
            "pieces: soma\nboard: 99999999999999999999999x2",
            "99999999999999999999999x2",
            "65536 cells",
        ),
        ("piece A: 200x200\npiece B: 200x200\nboard: 1x1", "B", "together"),
        ("pieces: soma x70000", "x70000", "65536 copies"),
        (&(many_pieces + "board: 1x1"), "p2000", "2000 pieces"),
        (&sparse, "board:", "4194304 places"),
        (&format!("pieces: soma\nboard:\n{}", "#\n".repeat(70_000)), "#", "65536 cells"),
        (&format!("pieces: soma\nboard:\n{}", "....\n".repeat(1_100_000)), "....", "places"),
        (&"#".repeat(17 << 20), "", "16 MiB"),
    ]);
    let too_large = parse("piece A any: 100x100\nboard: 250x250");
    assert!(too_large.cover().err().unwrap().to_string().contains("too large to compile"));
}

#[test]
fn a_mangled_text_is_read_or_refused_with_a_place() {
    let text = "lattice: cube\npieces: pentominoes:FL x0-2\npiece é any:\né#|.#\n# |\n--\n #\nboard:\n#?#\n###\n";
    let extras: Vec<char> = "#.?|-: \t\n\rx0×é\u{a0}".chars().collect();
    let random = &mut Pcg64::seed_from_u64(1);
    let mut read = 0;
    for _ in 0..3000 {
        let mut characters: Vec<char> = text.chars().collect();
        for _ in 0..random.random_range(1..4) {
            let at = random.random_range(0..characters.len());
            let removed = at..at + random.random_range(0..2);
            let added = extras.choose(random).copied().filter(|_| random.random_bool(0.8));
            characters.splice(removed, added);
        }
        let mangled = String::from_iter(characters);
        match Puzzle::parse(&mangled) {
            Ok(puzzle) => read += usize::from(puzzle.cover().is_ok()),
            Err(errors) => {
                assert!(!errors.is_empty(), "{mangled}");
                assert!(
                    errors.iter().all(|error| mangled.get(error.span()).is_some()),
                    "{mangled}"
                );
            }
        }
    }
    assert!(read > 100, "{read}");
}
