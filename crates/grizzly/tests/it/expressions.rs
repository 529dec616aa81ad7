//! `?` clues: the exact cover and brute force against an evaluation that never sees the parser.

use grizzly::{Puzzle, Solver};
use proptest::prelude::*;
use rand::prelude::{IndexedRandom, RngExt, SeedableRng};
use rand_pcg::Pcg64;

use crate::solving::{seeded, solve};

pub const ROWS: &str =
    "price: $1.50 $6.00 $3.00\nage: 2kg -4kg 7kg\npet: cat dog \"sea cow\"\n%%\n";
const SYMBOLS: [&str; 9] =
    ["$1.50", "$6.00", "$3.00", "2kg", "-4kg", "7kg", "cat", "dog", "\"sea cow\""];
const VALUES: [[f64; 3]; 3] = [[1.5, 6.0, 3.0], [2.0, -4.0, 7.0], [1.0, 2.0, 3.0]];
const ORDERS: [[usize; 3]; 6] = [[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]];

/// Some text, how tightly it binds, and its value in each of the 36 arrangements. Halves are exact.
pub struct Written(pub String, u8, Vec<f64>);

impl Written {
    fn at(&self, level: u8) -> String {
        if self.1 < level { format!("({})", self.0) } else { self.0.clone() }
    }

    fn with(&self, other: &Self, join: impl Fn(f64, f64) -> f64) -> Vec<f64> {
        self.2.iter().zip(&other.2).map(|(&a, &b)| join(a, b)).collect()
    }
}

fn number(depth: u32, random: &mut Pcg64) -> Written {
    let inner = |random: &mut Pcg64| number(depth.saturating_sub(1), random);
    match random.random_range(0..if depth == 0 { 4 } else { 9 }) {
        0 => [1.0, 2.0, 3.0, 1.5, -4.0]
            .choose(random)
            .map(|&value| Written(value.to_string(), 9, vec![value; 36]))
            .unwrap(),
        kind @ 1..4 => {
            let (symbol, row) =
                (random.random_range(0..9), if kind == 3 { random.random_range(0..3) } else { 0 });
            let value = |case: usize| {
                let at = [ORDERS[0], ORDERS[case / 6], ORDERS[case % 6]];
                VALUES[row][at[row]
                    .iter()
                    .position(|&position| position == at[symbol / 3][symbol % 3])
                    .unwrap()]
            };
            let text = if kind == 3 {
                format!("{}({})", ["price", "age", "pet"][row], SYMBOLS[symbol])
            } else {
                SYMBOLS[symbol].to_owned()
            };
            Written(text, 9, (0..36).map(value).collect())
        }
        4 => Some(inner(random))
            .map(|a| Written(format!("abs({})", a.0), 9, a.with(&a, |a, _| a.abs())))
            .unwrap(),
        5 => {
            let [a, b] = [(); 2].map(|()| condition(depth - 1, random));
            Written(format!("count({},{})", a.0, b.0), 9, a.with(&b, |a, b| a + b))
        }
        6 => {
            let (a, divisor) = (inner(random), *[2.0, 1.5, -3.0].choose(random).unwrap());
            Written(format!("{} % {divisor}", a.at(7)), 7, a.with(&a, |a, _| a.rem_euclid(divisor)))
        }
        _ => {
            let (a, b, (sign, level)) = (
                inner(random),
                inner(random),
                *[("+", 6), ("-", 6), ("*", 7)].choose(random).unwrap(),
            );
            let values = a.with(&b, |a, b| {
                if sign == "+" {
                    a + b
                } else if sign == "-" {
                    a - b
                } else {
                    a * b
                }
            });
            Written(format!("{} {sign} {}", a.at(level), b.at(level + 1)), level, values)
        }
    }
}

pub fn condition(depth: u32, random: &mut Pcg64) -> Written {
    let kind = random.random_range(0..if depth == 0 { 4 } else { 9 });
    if kind < 4 {
        let mut left = number(depth, random);
        let mut all = Written(left.0.clone(), 5, vec![1.0; 36]);
        for _ in 0..1 + kind / 3 {
            let (right, sign) = (
                number(depth.min(1), random),
                *["=", "!=", "<", "<=", ">", ">="].choose(random).unwrap(),
            );
            let holds = left.with(&right, |a, b| {
                f64::from(if sign == "!=" {
                    a != b
                } else {
                    sign.contains(if a < b {
                        '<'
                    } else if a > b {
                        '>'
                    } else {
                        '='
                    })
                })
            });
            all = Written(
                format!("{} {sign} {}", all.0, right.0),
                5,
                all.with(&Written(String::new(), 0, holds), f64::min),
            );
            left = right;
        }
        return all;
    }
    let [a, b] = [(); 2].map(|()| condition(depth - 1, random));
    match kind {
        4 => Written(format!("not {}", a.at(4)), 4, a.with(&a, |a, _| 1.0 - a)),
        5 => Written(format!("{} and {}", a.at(3), b.at(3)), 3, a.with(&b, f64::min)),
        6 => Written(format!("{} or {}", a.at(3), b.at(3)), 2, a.with(&b, f64::max)),
        7 => {
            Written(format!("{} xor {}", a.at(3), b.at(3)), 2, a.with(&b, |a, b| f64::from(a != b)))
        }
        _ => Written(format!("if {} then {}", a.at(2), b.0), 1, a.with(&b, |a, b| b.max(1.0 - a))),
    }
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn every_algorithm_agrees_with_the_written_meaning(seed: u64, joined: bool) {
        let clue = condition(2, &mut Pcg64::seed_from_u64(seed));
        // Joined symbols share a variable in the encoding.
        let extra = if joined { "= cat 2kg" } else { "" };
        let expected = (0..36).filter(|case| clue.2[*case] == 1.0 && (!joined || ORDERS[case / 6][0] == ORDERS[case % 6][0])).count();
        prop_assert_eq!(solve(&format!("{ROWS}? {}\n{extra}", clue.0)).len(), expected, "{}", clue.0);
    }

    #[test]
    fn any_expression_gives_a_puzzle_or_places(clue in r#"((cat|age|abs|count|if|then|not|or|xor|[-+*%=<]|[(),#"]|7|0\.5|pet:) ?){0,12}"#) {
        let text = format!("{ROWS}? {clue}");
        match Puzzle::parse(&text) {
            Ok(_) => drop(solve(&text)),
            Err(errors) => prop_assert!(errors.iter().all(|e| text.get(e.span()).is_some() && !e.message().is_empty()), "{errors:?}"),
        }
    }
}

const SHOP: &str = "price: $4.50 $6.00 $7.50 $9.00\nbuyer: Ann Ben Cy Di\nage: 20 25 40 50\nmonth: January March July \"late October\"\n%%\n";

fn count(text: &str) -> dlx_core::Count {
    Puzzle::parse(text).unwrap().cover().unwrap().matrix().search().count().solutions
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
    for row in ["10am 1pm", "1,5 2,5", "8:15 8:30", "2nd 1st", "$5 6"] {
        assert_eq!(count(&format!("{row}\nx y\n%%\n? x < y")), 1);
        for clue in ["x + 1 = y", "x = 1", "abs(x) = y"] {
            assert!(
                Puzzle::parse(&format!("{row}\nx y\n%%\n? {clue}")).unwrap_err()[0]
                    .message()
                    .contains("in doubt"),
                "{row}: {clue}"
            );
        }
    }
}

#[test]
fn conditions_over_many_symbols_stay_small() {
    let row = |name: &str| {
        format!(
            "{name}:{}\n",
            (1..=8).map(|n| format!(" {name}{}", n * n + 10)).collect::<String>()
        )
    };
    let symbol =
        |index: usize| format!("{}{}", ["a", "b", "c"][index % 3], (index % 8 + 1).pow(2) + 10);
    let comparisons: Vec<_> =
        (0..20).map(|index| format!("{} < {}", symbol(index), symbol(7 * index + 1))).collect();
    let ages: Vec<_> = (0..6).map(|index| format!("age({})", symbol(index))).collect();
    let text = format!(
        "{}%%\n? count({}) = 13\n? {} = 200",
        ["at", "age", "a", "b", "c"].map(row).concat(),
        comparisons.join(", "),
        ages.join(" + ")
    );
    let puzzle = Puzzle::parse(&text).unwrap();
    assert!(puzzle.cover().unwrap().matrix().rows() < 10_000);
    assert_eq!(Solver::new().judge(&puzzle).unwrap().name(), "multiple");
}

#[test]
fn errors_point_at_their_token() {
    let (deep, huge) = (format!("{}Ann = Ben", "(".repeat(100)), ["999999999999"; 4].join(" * "));
    for (clue, place, words) in [
        ("Ann = 25", "25", "`age(Ann) = 25`"),
        ("abs(Ann - Ben = 3", "", "`)`"),
        ("Ann + 1", "Ann + 1", "a condition is needed"),
        ("(Ann < Ben) + 1 = 2", "(Ann < Ben)", "a number is needed"),
        ("Ann = July or Ben = July xor Cy < Di", "xor", "parentheses"),
        ("Ann=Ben", "Ann=Ben", "spaces round them"),
        ("Ann == Ben", "==", "write `=`"),
        ("Ann = 1,500", ",", "thousands"),
        ("if Ann = July", "", "`then`"),
        ("agee(Ann) = 20", "agee", "did you mean `age`"),
        ("Ann % (Ben - July) = 0", "(Ben - July)", "remainder by zero"),
        (&format!("{huge} = 1"), &huge, "overflow"),
        (&deep, &deep[65..], "64 levels"),
    ] {
        let text = format!("{SHOP}? {clue}");
        let error = &Puzzle::parse(&text).unwrap_err()[0];
        assert!(
            &text[error.span()] == place && error.to_string().contains(words),
            "{clue}: {:?}, {error}",
            &text[error.span()]
        );
    }
    assert_eq!(Puzzle::parse(&format!("{SHOP}? Anne = Benn + Sy\n? 1")).unwrap_err().len(), 4);
    assert_eq!(Puzzle::parse(&format!("{SHOP}? month(Ann) = July")).unwrap().warnings().len(), 1);
}
