//! `?` clues: the exact cover and brute force against an evaluation that never sees the parser.

use grizzly::{Puzzle, Solver};
use proptest::prelude::*;
use rand::SeedableRng;
use rand_pcg::Pcg64;

use crate::common::{assert_placed_and_worded, assert_refused, seeded, solve};
use crate::random_expressions::{ROWS, condition};

/// A pattern for the tokens of an expression, in any order.
const JUMBLE: &str =
    r#"((cat|age|abs|count|if|then|not|or|xor|[-+*%=<]|[(),#"]|7|0\.5|pet:) ?){0,12}"#;

const SHOP: &str = "\
price: $4.50 $6.00 $7.50 $9.00
buyer: Ann Ben Cy Di
age: 20 25 40 50
month: January March July \"late October\"
%%
";

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn every_algorithm_agrees_with_the_written_meaning(seed: u64, joined: bool) {
        let clue = condition(2, &mut Pcg64::seed_from_u64(seed));
        let mut text = format!("{ROWS}? {}\n", clue.text);
        let mut expected = clue.solutions();
        // Joined symbols share a variable in the encoding.
        if joined {
            text += "= cat 2kg";
            expected.retain(|solution| solution.column_of("cat") == solution.column_of("2kg"));
        }
        prop_assert_eq!(solve(&text).len(), expected.len(), "{}", text);
    }

    #[test]
    fn any_expression_gives_a_puzzle_or_places(clue in JUMBLE) {
        let text = format!("{ROWS}? {clue}");
        if let Err(errors) = Puzzle::parse(&text) {
            assert_placed_and_worded(&errors, &text);
        } else {
            solve(&text);
        }
    }
}

fn count(text: &str) -> dlx_core::Count {
    let puzzle = Puzzle::parse(text).unwrap();
    let cover = puzzle.cover().unwrap();
    cover.matrix().search().count().solutions
}

#[test]
fn known_counts() {
    for (clue, expected) in [
        ("Ann = Ben + 3", 2304),
        ("Ann = 7.5", 3456),
        ("age(Ann) = 2 * age(Ben)", 2304),
        ("month(Ann) < month(Ben) < month(Cy)", 2304),
        ("Ann = \"25\"", 3456),
        ("if Ann = July then Ben != March", 12672),
        ("count(Ann = July, Ben < Cy, age(Di) >= 40) = 2", 4320),
        ("(Ann = July) xor not (Ben < Cy)", 6912),
        ("Ann = July or Ben = July and Cy < Di", 5184),
        ("9 % (Ann - Ben) = 0", 13824),
    ] {
        assert_eq!(count(&format!("{SHOP}? {clue}")), expected, "{clue}");
    }
}

#[test]
fn rows_have_the_values_that_they_show() {
    for (row, values) in [
        ("1,000 1,500", "1000 1500"),
        ("€.5 €-2.25", "0.5 -2.25"),
        ("No.7 No.9", "7 9"),
        ("A-3 A-1", "3 1"),
        ("9:00 11:00", "9 11"),
        ("1st 2nd", "1 2"),
        ("b4 tea", "1 2"),
    ] {
        let (first, second) = values.split_once(' ').unwrap();
        assert_eq!(count(&format!("{row}\nx y\n%%\n? x = {first} and y = {second}")), 1, "{row}");
    }
}

#[test]
fn rows_whose_values_are_in_doubt_may_only_be_compared() {
    for row in ["10am 1pm", "1,5 2,5", "8:15 8:30", "2nd 1st", "$5 6"] {
        let with_clue = |clue: &str| format!("{row}\nx y\n%%\n? {clue}");
        assert_eq!(count(&with_clue("x < y")), 1);
        for clue in ["x + 1 = y", "x = 1", "abs(x) = y"] {
            let errors = Puzzle::parse(&with_clue(clue)).unwrap_err();
            assert!(errors[0].message().contains("in doubt"), "{row}: {clue}");
        }
    }
}

#[test]
fn conditions_over_many_symbols_stay_small() {
    const VALUES: [u32; 8] = [11, 14, 19, 26, 35, 46, 59, 74];
    let mut text = String::new();
    for name in ["at", "age", "a", "b", "c"] {
        let symbols = VALUES.map(|value| format!("{name}{value}"));
        text += &format!("{name}: {}\n", symbols.join(" "));
    }
    text += "%%\n";

    let symbol = |index: usize| format!("{}{}", ["a", "b", "c"][index % 3], VALUES[index % 8]);
    let comparison = |index: usize| format!("{} < {}", symbol(index), symbol(7 * index + 1));
    let comparisons: Vec<String> = (0..20).map(comparison).collect();
    text += &format!("? count({}) = 13\n", comparisons.join(", "));
    let ages: Vec<String> = (0..6).map(|index| format!("age({})", symbol(index))).collect();
    text += &format!("? {} = 200\n", ages.join(" + "));

    let puzzle = Puzzle::parse(&text).unwrap();
    assert!(puzzle.cover().unwrap().matrix().rows() < 10_000);
    assert_eq!(Solver::new().judge(&puzzle).unwrap().name(), "multiple");
}

#[test]
fn errors_point_at_their_token() {
    let deep = "(".repeat(100) + "Ann = Ben";
    let huge = ["999999999999"; 4].join(" * ");
    for (clue, place, words) in [
        ("Ann = 25", "25", "`age(Ann) = 25`"),
        ("abs(Ann - Ben = 3", "", "`)`"),
        ("Ann + 1", "Ann + 1", "a condition is needed"),
        ("(Ann < Ben) + 1 = 2", "(Ann < Ben)", "a number is needed"),
        ("Ann = July or Ben = July xor Cy < Di", "xor", "parentheses"),
        ("Ann=Ben", "Ann=Ben", "spaces round them"),
        ("Ann <> Ben", "<>", "write `!=`"),
        ("Ann = 1,500", ",", "thousands"),
        ("if Ann = July", "", "`then`"),
        ("agee(Ann) = 20", "agee", "did you mean `age`"),
        ("Ann % (Ben - July) = 0", "(Ben - July)", "remainder by zero"),
        (&format!("{huge} = 1"), &huge, "overflow"),
        (&deep, &deep[65..], "64 levels"),
    ] {
        assert_refused(&format!("{SHOP}? {clue}"), place, words);
    }
}

#[test]
fn every_error_is_reported() {
    let text = format!("{SHOP}? Anne = Benn + Sy\n? 1");
    let errors = Puzzle::parse(&text).unwrap_err();
    let places: Vec<&str> = errors.iter().map(|error| &text[error.span()]).collect();
    assert_eq!(places, ["Anne", "Benn", "Sy", "1"]);
}

#[test]
fn rows_of_unequal_length_are_refused_whatever_the_clues_say() {
    let clues = "? c % (c - e) = 1\n? late(c) > d\n? abs(late(d) - late(e)) = 1\n= c e\n";
    for (first_row, place, words) in [
        ("early:", "early:", "no symbols"),
        ("early: a", "late: c d e", "the first has 1"),
        ("early: a b f g", "late: c d e", "the first has 4"),
    ] {
        assert_refused(&format!("{first_row}\nlate: c d e\n%%\n{clues}"), place, words);
    }
}

#[test]
fn comparing_values_of_different_rows_gets_a_warning() {
    let puzzle = Puzzle::parse(&format!("{SHOP}? month(Ann) = Ben")).unwrap();
    assert_eq!(puzzle.warnings().len(), 1);
}
