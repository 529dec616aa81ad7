//! How the lines of variant rules are read, printed, refused and named.

use suds::{Flaw, Puzzle, Solver};

fn rule_lines(text: &str) -> String {
    Puzzle::parse(text).unwrap_or_else(|error| panic!("{error}\n{text}")).rule_lines()
}

fn error(text: &str) -> String {
    Puzzle::parse(text).expect_err(text).to_string()
}

#[test]
fn names_may_be_written_as_setters_write_them() {
    for (written, printed) in [
        ("Little Killer: 12 R1C3 dl", "little-killer: 12 r1c3 DL"),
        ("german_whisper: 5 r1c1 r1c2", "whisper: r1c1 r1c2"),
        ("White Dot: r1c2 r1c1", "difference: r1c2 r1c1"),
        ("black-dot: 3 r1c1, r1c2", "ratio: 3 r1c1 r1c2"),
        ("Killer: 0 r1c2 r1c1", "cage: r1c1 r1c2"),
        ("X Sum: 12 Bottom 9", "x-sum: 12 bottom 9"),
        ("quad: 5 1 r2c2 r1c1", "quad: 1 5 r1c1 r2c2"),
        ("variant: Anti King diagonal+ no boxes", "variant: no-boxes diagonal+ anti-king"),
        ("variant: diagonal-, diagonal+, x", "variant: x diagonal+ diagonal-"),
    ] {
        assert_eq!(rule_lines(written), format!("{printed}\n"));
    }
}

#[test]
fn a_bad_line_is_refused_with_its_cause() {
    for (line, cause) in [
        ("thermo: r1c1", "needs at least 2 cells, not 1"),
        ("thermo: r1c1 r1c10", "r1c10 is outside"),
        ("thermo: r1c1-r1c3", "`r1c1-r1c3` is not a cell"),
        ("thermo: 3 r1c1 r1c2", "`3` is not a cell"),
        ("x: r1c1 r1c2 r1c3", "needs 2 cells, not 3"),
        ("difference: r1c1 r1c1", "r1c1 is in this rule already"),
        ("modular: 0 r1c1 r1c2", "must be at least 1"),
        ("sum: 100000 r1c1 r1c2", "is not a number from 0 to 9999"),
        ("sum: -3 r1c1 r1c2", "is not a number"),
        ("pill: 2 r1c1 r1c2", "no cells after it"),
        ("pill: 0 r1c1 r1c2", "a pill has from 1 to 4 cells"),
        ("clone: r1c1 r1c2 r5c5", "two equal halves"),
        ("quad: 10 r1c1 r1c2", "`10` is not a digit from 1 to 9"),
        ("quad: r1c1 r1c2", "`r1c1` is not a digit"),
        ("little-killer: 12 r1c3", "lacks `UL`, `UR`, `DL` or `DR`"),
        ("sandwich: 8 left 10", "`10` is not a row or column from 1 to 9"),
        ("sandwich: 8 left 3 4", "`4` is one word too many"),
        ("sandwich: 8 up 3", "`up` is not `left`, `right`, `top` or `bottom`"),
        ("skyscraper: 0 left 3", "a skyscraper clue is from 1 to 9"),
        ("numbered-room: 10 left 3", "is from 1 to 9"),
        ("size: 7\nvariant: no-boxes disjoint", "disjoint needs boxes"),
    ] {
        assert!(error(line).contains(cause), "{line}: {}", error(line));
    }
}

#[test]
fn rules_past_a_limit_are_refused() {
    assert!(error(&format!("zipper:{}", " r1c1 r1c2".repeat(501))).contains("1000 cells"));
    assert!(error(&"odd: r1c1\n".repeat(5001)).starts_with("line 5001: a puzzle is limited"));
    let every_cell = (0..625).map(|cell| format!(" r{}c{}", cell / 25 + 1, cell % 25 + 1));
    let text = format!("size: 25\nsum: 8125{}", String::from_iter(every_cell));
    assert!(error(&text).starts_with("line 2: with this rule"), "{}", error(&text));
}

#[test]
fn verify_names_the_rule_that_a_part_of_a_grid_breaks() {
    let answer = Puzzle::parse("2.1. 4... .... ....").unwrap();
    for (line, reason) in [
        (
            "thermo: r1c1 r1c2 r1c3",
            "r1c1=2 and r1c3=1 break the thermometer at r1c1, which rises from its bulb",
        ),
        ("odd: r1c3 r2c1", "r2c1=4 breaks the grey circle at r2c1, which holds an odd digit"),
        (
            "v: r2c1 r1c1",
            "r1c1=2 and r2c1=4 break the V between r2c1 and r1c1, which joins digits that add up \
             to 5",
        ),
        (
            "x-sum: 5 top 1",
            "r1c1=2 and r2c1=4 break the X-sum clue above column 1, which makes the first X digits \
             add up to 5, X being the first",
        ),
    ] {
        let puzzle = Puzzle::parse(&format!("size: 4\n{line}")).unwrap();
        assert_eq!(puzzle.verify(answer.givens()), Err(Flaw::Wrong(reason.to_owned())));
    }
}

#[test]
fn cages_may_overlap_and_may_lack_a_sum() {
    let count = |lines| {
        let puzzle = Puzzle::parse(&format!("size: 4\n{lines}")).unwrap();
        Solver::new().count(&puzzle, u64::MAX).unwrap()
    };
    // The first row is 2134, and one grid in 24 has any given first row.
    assert_eq!(count("cage: 3 r1c1 r1c2\ncage: 4 r1c2 r1c3"), 288 / 24);
    assert_eq!(count("cage: r1c1 r2c2 r3c3 r4c4"), count("variant: diagonal-"));
}

#[test]
fn a_jigsaw_may_have_a_size_that_has_no_boxes() {
    let text = "regions: aabbb aacbb daccc ddcee ddeee\n..543\n...1.\n..4..\n4....\n.....";
    let puzzle = Puzzle::parse(text).unwrap();
    let verdict = Solver::new().judge(&puzzle).unwrap();
    assert_eq!(verdict.solution().unwrap().to_line(), "1254354312234514123535124");
}

#[test]
fn a_rule_is_read_in_a_numbered_list_and_after_an_equals_sign() {
    let grid = "....\n".repeat(4);
    for line in [
        "1. thermo: r1c1 r1c2 r1c3",
        "12) Thermo: r1c1 r1c2 r1c3",
        "thermo = r1c1 r1c2 r1c3",
        "thermo:;r1c1;r1c2;r1c3;",
    ] {
        assert_eq!(rule_lines(&format!("{line}\n{grid}")), "thermo: r1c1 r1c2 r1c3\n", "{line}");
    }
    assert_eq!(rule_lines(&format!("Cage 3: r1c1 r1c2\n{grid}")), "cage: 3 r1c1 r1c2\n");
    for note in ["1. thermo: start at the bulb", "x = r1c1 = r2c2", "Sum of all: 40"] {
        assert_eq!(rule_lines(&format!("{note}\n{grid}")), "", "{note}");
    }
}

#[test]
fn a_line_that_could_mean_something_else_is_refused() {
    let grid = "....\n".repeat(4);
    for (line, cause) in [
        ("Whisper 1: r1c1 r1c2", "may number the line"),
        ("White dot 2: r1c1 r1c2", "may number the line"),
        ("thermo: r1c1 r1c2; r3c1 r3c2", "this `;` may start another rule"),
        ("renban: r1c1, r1c2 | r3c1, r3c2", "this `|` may start another rule"),
        ("thermo: r1c1 r1c2 / r3c1 r3c2", "this `/` may start another rule"),
        ("thermo: [r1c1, r1c2], [r3c1, r3c2]", "this `[` may start another rule"),
        ("cage: r1c1 r1c2; r3c1 r3c2", "this `;` may start another rule"),
        ("thermo: r1c1:r1c4", "this `:` may stand for a range"),
        ("cage: 7 r1c1~r1c3", "this `~` may stand for a range"),
        ("cage: <7 r1c1 r1c2", "a cage's sum cannot be a bound"),
        ("cage: >= 4 r1c1 r1c2", "a cage's sum cannot be a bound"),
        ("Odd cells: r1c1", "there is no rule `Odd cells`"),
        ("anti-knight", "names a variant"),
        ("Non consecutive", "names a variant"),
    ] {
        let error = error(&format!("{line}\n{grid}"));
        assert!(error.contains(cause), "{line}: {error}");
    }
}

#[test]
fn punctuation_that_only_parts_a_cages_words_is_passed_over() {
    for line in [
        "cage: <7> r1c1 r1c2 r2c1",
        "cage: 7 => r1c1 r1c2 r2c1",
        "cage: 7 r1c1 r1c2; r2c1",
        "cage: 7:r1c1:r1c2:r2c1",
        "cage: 7 r1c1:r1c2 r2c1",
    ] {
        assert_eq!(rule_lines(line), "cage: 7 r1c1 r1c2 r2c1\n", "{line}");
    }
}
