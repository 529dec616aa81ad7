//! Wide grids and long clues: compact matrices with the right solutions, or a refusal.

use dlx_core::Engine;
use grizzly::{Puzzle, Solver};

use crate::common::{assert_refused, by_brute_force};

/// The places `1 2 3 …`, and a row `s1 s2 s3 …`.
fn rows(width: usize) -> String {
    let row = |prefix: &str| -> String { (1..=width).map(|n| format!(" {prefix}{n}")).collect() };
    format!("place:{}\nsize:{}\n%%\n", row(""), row("s"))
}

/// A clue about each symbol and the next.
fn chain(width: usize, link: impl Fn(usize, usize) -> String) -> Puzzle {
    let clues: String = (1..width).map(|n| link(n, n + 1) + "\n").collect();
    Puzzle::parse(&(rows(width) + &clues)).unwrap()
}

fn ones(puzzle: &Puzzle) -> usize {
    let cover = puzzle.cover().unwrap();
    let matrix = cover.matrix();
    (0..matrix.rows()).map(|row| matrix.row(row).count()).sum()
}

#[test]
fn a_clue_on_a_wide_grid_takes_a_few_ones_for_each_position() {
    const WIDTH: usize = 256;
    for sign in ["<", ">", "A"] {
        let puzzle = chain(WIDTH, |a, b| format!("{sign} s{a} s{b}"));
        assert!(ones(&puzzle) < 20 * WIDTH * WIDTH, "{sign}");
    }
    let puzzle = chain(WIDTH, |a, b| format!("? s{a} + 1 <= s{b}"));
    assert!(ones(&puzzle) < 20 * WIDTH * WIDTH);
}

#[test]
fn a_long_chain_has_its_one_solution() {
    let puzzle = chain(128, |a, b| format!("< s{a} s{b}"));
    let expected: String = (1..=128).map(|n| format!("{n} s{n}\n")).collect();
    let solutions = Solver::new().solutions(&puzzle, 2).unwrap();
    assert_eq!(Vec::from_iter(solutions.iter().map(ToString::to_string)), [expected]);
}

#[test]
fn compact_clauses_keep_the_solutions_of_brute_force() {
    const WIDTH: usize = 40;
    const FREE_PLACES: [usize; 5] = [1, 2, 20, 21, 40];
    // The fixed symbols come first, so that brute force is quick.
    let mut text = rows(WIDTH);
    let fixed_places = (1..=WIDTH).filter(|place| !FREE_PLACES.contains(place));
    for (symbol, place) in (1..).zip(fixed_places) {
        text += &format!("= s{symbol} {place}\n");
    }
    // These say nothing, but make the matrix large.
    text += &"? abs(s36 - s37) > 0 and s38 != s39\n".repeat(400);
    for clue in [
        "< s36 s37\n> s38 s37",
        "A s36 s37\nA s38 s39",
        "1 s36 s37\n< s37 s38",
        "? s36 = s37 + 19",
        "? abs(s36 - s37) > 19",
        "? abs(s36 - s37) < 19",
        "? (s36 + s37) % 2 = 0",
        "? s36 < s37 < s38 or s38 < s37 < s36",
        "? s36 + s37 = s38 + s39",
        "X s36 1 s37 40\ni s38 2 20 21",
        "p s36 s37 2 40",
    ] {
        let puzzle = Puzzle::parse(&format!("{text}{clue}")).unwrap();
        let expected = by_brute_force(&puzzle);
        assert!(!expected.is_empty(), "{clue}");
        for engine in [Engine::Auto, Engine::Learn] {
            let solutions = Solver::new().engine(engine).solutions(&puzzle, u64::MAX).unwrap();
            let mut found: Vec<String> = solutions.iter().map(ToString::to_string).collect();
            found.sort();
            assert_eq!(found, expected, "{engine:?}: {clue}");
        }
    }
}

#[test]
fn a_clue_that_is_too_large_is_named() {
    let terms: Vec<String> = (0..1000).map(|index| format!("s{}", index % 8 + 1)).collect();
    let clue = format!("? {} = 4500", terms.join(" + "));
    let text = format!("{}< s1 s2\n{clue}\n", rows(8));
    let error = Puzzle::parse(&text).unwrap().cover().err().unwrap();
    assert_eq!(text[error.span()], clue);
    assert!(error.message().contains("too large"));
}

#[test]
fn the_largest_grid_compiles_only_once_clues_have_narrowed_it() {
    let symbols = |row: usize| (0..256).map(move |column| format!("s{row}x{column}"));
    let mut text: String =
        (0..256).map(|row| Vec::from_iter(symbols(row)).join(" ") + "\n").collect();
    text += "%%\n";
    let error = Puzzle::parse(&text).unwrap().cover().err().unwrap();
    assert!(error.message().contains("grid is too large"));

    for column in 0..256 {
        let together: Vec<String> = (0..256).map(|row| format!("s{row}x{column}")).collect();
        text += &format!("= {}\n", together.join(" "));
    }
    assert_eq!(Solver::new().judge(&Puzzle::parse(&text).unwrap()).unwrap().name(), "unique");
}

#[test]
fn a_line_past_a_limit_is_refused() {
    let long_row = "s ".repeat(1_000_000);
    assert_refused(&format!("{long_row}\n%%"), long_row.trim(), "the limit is 256");
    let long_clue = format!("? {}1 > 0", "1 + ".repeat(5_000_000));
    assert_refused(&(rows(2) + &long_clue), &long_clue, "16 MiB");
}

#[test]
fn a_quotation_ends_before_the_next_one_starts() {
    let puzzle = Puzzle::parse("„a b\" „c d“\n%%").unwrap();
    assert_eq!(by_brute_force(&puzzle), ["\"a b\"\n\"c d\"\n"]);
}

#[test]
fn amounts_too_large_to_work_with_are_refused() {
    let lengths = "name: Ann Ben Cy\nlength: 1mm 2mm 3mm\n%%\n";
    let sentence = "Ann is at most 1000000000000 light years longer than Ben.";
    assert!(Puzzle::parse(&format!("{lengths}{sentence}")).is_err());

    let far = "8000000000000 light years";
    let distances = format!("name: Ann Ben\ndistance: \"-{far}\" \"{far}\"\n%%\n");
    assert_refused(&format!("{distances}Ann is farther than Ben."), "farther", "no row has values");
    let clue = "? distance(Ann) < distance(Ben) + 3 kg";
    assert_refused(&format!("{distances}{clue}"), "3 kg", "does not fit");
}

#[test]
fn a_sentence_that_nests_deeply_is_refused_within_a_small_stack() {
    const STACK_OF_WEB_PAGE: usize = 1 << 20;
    let read = || {
        for link in [" is 1,", " is after Di who"] {
            let sentence = format!("Ann{} is 1.", link.repeat(1980 / link.len()));
            let text = format!("house: 1 2 3\nname: Ann Ben Di\n%%\n{sentence}");
            assert_refused(&text, &sentence, "too long or involved");
        }
    };
    let thread = std::thread::Builder::new().stack_size(STACK_OF_WEB_PAGE).spawn(read);
    thread.unwrap().join().unwrap();
}
