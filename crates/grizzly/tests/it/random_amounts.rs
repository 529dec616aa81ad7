//! Clues on real values, over rows of every kind, against values that are worked out here.

use proptest::prelude::*;
use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;

use crate::common::{seeded, solve};
use crate::step_checker::explain_and_verify;

const WIDTH: usize = 4;

struct Row {
    entries: [&'static str; WIDTH],
    /// In ticks, which are small enough to make each value whole.
    ticks: [i64; WIDTH],
    /// In one of what `value(…)` counts.
    ticks_in_unit: i64,
    /// Ways to write a number of ticks as an amount.
    amounts: &'static [fn(i64) -> String],
}

#[rustfmt::skip]
const ROWS: &[Row] = &[
    Row { entries: ["$4.50", "$6.00", "$7.50", "$1,006"], ticks: [450, 600, 750, 100_600],
          ticks_in_unit: 100, amounts: &[dollars, |n| format!("{n} cents")] },
    Row { entries: ["$1", "$2", "$4", "$3"], ticks: [100, 200, 400, 300],
          ticks_in_unit: 100, amounts: &[|n| format!("${}", n / 100), dollars] },
    Row { entries: ["free", "50p", "£1", "£1.20"], ticks: [0, 50, 100, 120], ticks_in_unit: 100,
          amounts: &[|n| format!("{n}p"), |n| format!("£{}", hundredths(n))] },
    Row { entries: ["11:30am", "12:10 p.m.", "1pm", "12:50pm"], ticks: [690, 730, 780, 770],
          ticks_in_unit: 1, amounts: &[minutes, hours_and_minutes] },
    Row { entries: ["11:00", "12:00", "1:00", "3:00"], ticks: [660, 720, 780, 900],
          ticks_in_unit: 1, amounts: &[minutes, |n| format!("{} hours", n / 60)] },
    Row { entries: ["May 30", "June 6", "June 13", "July 4"], ticks: [149, 156, 163, 184],
          ticks_in_unit: 1, amounts: &[days, |n| format!("{} weeks", n / 7)] },
    Row { entries: ["Dec 30", "Jan 1", "Jan 3", "Feb 2"], ticks: [363, 365, 367, 397],
          ticks_in_unit: 1, amounts: &[days] },
    Row { entries: ["Mon", "Wed", "Thu", "Sat"], ticks: [1, 3, 4, 6],
          ticks_in_unit: 1, amounts: &[days, |n| format!("{}h", 24 * n)] },
    Row { entries: ["June", "March", "May", "October"], ticks: [6, 3, 5, 10],
          ticks_in_unit: 1, amounts: &[|n| format!("{n} months")] },
    Row { entries: ["third", "1st", "fourth", "6th"], ticks: [3, 1, 4, 6],
          ticks_in_unit: 1, amounts: &[|n| format!("{n} places")] },
    Row { entries: ["500g", "1 kg", "1.5kg", "2.25 kg"], ticks: [500, 1000, 1500, 2250],
          ticks_in_unit: 1, amounts: &[|n| format!("{n}g"), |n| format!("{} kg", hundredths(n / 10))] },
    Row { entries: ["5 ft 10 in", "6 ft", "6 ft 2 in", "5 ft"], ticks: [70, 72, 74, 60],
          ticks_in_unit: 1,
          amounts: &[|n| format!("{n} inches"), |n| format!("{} cm", hundredths(254 * n))] },
    Row { entries: ["2 weeks", "4 weeks", "6 weeks", "3 weeks"], ticks: [14, 28, 42, 21],
          ticks_in_unit: 7, amounts: &[days, |n| format!("{} weeks", n / 7)] },
    Row { entries: ["-2°", "0°", "2°", "5°"], ticks: [-2, 0, 2, 5],
          ticks_in_unit: 1, amounts: &[|n| format!("{n} degrees"), |n| format!("{n}°")] },
    Row { entries: ["one", "three", "five", "six"], ticks: [1, 3, 5, 6], ticks_in_unit: 1, amounts: &[] },
    Row { entries: ["10", "2.5", "5", "7.5"], ticks: [100, 25, 50, 75], ticks_in_unit: 10, amounts: &[] },
    Row { entries: ["summer", "spring", "winter", "fall"], ticks: [2, 1, 4, 3],
          ticks_in_unit: 1, amounts: &[] },
];

/// Some of these are spelt as amounts that clues add, or as numbers and operators.
const OTHER_ROWS: [[&str; WIDTH]; 2] =
    [["Ann", "Mary Jo", "and", "25"], ["$1.50", "2 days", "70p", "40 minutes"]];

fn hundredths(count: i64) -> String {
    format!("{}.{:02}", count / 100, count % 100)
}

fn dollars(cents: i64) -> String {
    format!("${}", hundredths(cents))
}

fn minutes(count: i64) -> String {
    format!("{count} minutes")
}

fn hours_and_minutes(count: i64) -> String {
    format!("{} hour {} minutes", count / 60, count % 60)
}

fn days(count: i64) -> String {
    format!("{count} days")
}

/// For each row, the index of the entry in each column.
type Arrangement = [[usize; WIDTH]; 3];

type Relation = fn(&i64, &i64) -> bool;

struct Clue {
    text: String,
    holds: Box<dyn Fn(&Arrangement) -> bool>,
}

/// A puzzle's three rows, one of which is measured.
struct Setter {
    random: Pcg64,
    measured: &'static Row,
    /// Which of the three it is.
    place: usize,
    name: Option<&'static str>,
    rows: Vec<[&'static str; WIDTH]>,
}

impl Setter {
    fn new(seed: u64) -> Self {
        let mut random = Pcg64::seed_from_u64(seed);
        let measured = ROWS.choose(&mut random).unwrap();
        let mut rows = OTHER_ROWS.to_vec();
        rows.shuffle(&mut random);
        let place = random.random_range(0..3);
        rows.insert(place, measured.entries);
        let names = [None, Some("it"), Some("value"), Some("count"), Some("\"the sum\"")];
        let name = *names.choose(&mut random).unwrap();
        Self { random, measured, place, name, rows }
    }

    fn rows(&self) -> String {
        let mut text = String::new();
        for (index, row) in self.rows.iter().enumerate() {
            if let Some(name) = self.name.filter(|_| index == self.place) {
                text += &format!("{name}: ");
            }
            text += &row.map(|entry| format!("\"{entry}\"")).join(" ");
            text += "\n";
        }
        text + "%%\n"
    }

    /// `row(symbol)` for any symbol, and its value in ticks.
    fn entry(&mut self) -> (String, impl Fn(&Arrangement) -> i64 + use<>) {
        let row = self.random.random_range(0..3);
        let index = self.random.random_range(0..WIDTH);
        let name = self.name.map_or(format!("row{}", self.place + 1), str::to_owned);
        let Self { measured, place, .. } = *self;
        let ticks = move |arrangement: &Arrangement| {
            let column = arrangement[row].iter().position(|&own| own == index).unwrap();
            measured.ticks[arrangement[place][column]]
        };
        (format!("{name}(\"{}\")", self.rows[row][index]), ticks)
    }

    fn relation(&mut self) -> (&'static str, Relation) {
        let relations: [(_, Relation); 6] = [
            ("=", i64::eq),
            ("!=", i64::ne),
            ("<", i64::lt),
            ("<=", i64::le),
            (">", i64::gt),
            (">=", i64::ge),
        ];
        *relations.choose(&mut self.random).unwrap()
    }

    fn comparison(&mut self) -> Clue {
        let Row { ticks, ticks_in_unit, amounts, .. } = self.measured;
        let (a, of_a) = self.entry();
        let (b, of_b) = self.entry();
        let (sign, holds) = self.relation();
        let [one, other] = [(); 2].map(|()| *ticks.choose(&mut self.random).unwrap());
        let gap = (one - other).abs();
        let number = hundredths(100 * gap / ticks_in_unit);
        let amount = amounts.choose(&mut self.random).map(|write| write(gap));
        match (self.random.random_range(0..8), amount) {
            (0..3, Some(amount)) => Clue {
                text: format!("{a} {sign} {b} + {amount}"),
                holds: Box::new(move |all| holds(&of_a(all), &(of_b(all) + gap))),
            },
            (3, Some(amount)) => Clue {
                text: format!("abs({a} - {b}) {sign} {amount}"),
                holds: Box::new(move |all| holds(&(of_a(all) - of_b(all)).abs(), &gap)),
            },
            (4, _) => {
                let (c, of_c) = self.entry();
                Clue {
                    text: format!("value({a}) {sign} value({b}) < value({c})"),
                    holds: Box::new(move |all| {
                        holds(&of_a(all), &of_b(all)) && of_b(all) < of_c(all)
                    }),
                }
            }
            (5, _) => Clue {
                text: format!("abs(value({a}) - value({b})) {sign} {number}"),
                holds: Box::new(move |all| holds(&(of_a(all) - of_b(all)).abs(), &gap)),
            },
            (6, _) => {
                let [n, m] = [(); 2].map(|()| self.random.random_range(1..4));
                Clue {
                    text: format!("{n} * value({a}) {sign} {m} * value({b})"),
                    holds: Box::new(move |all| holds(&(n * of_a(all)), &(m * of_b(all)))),
                }
            }
            _ => Clue {
                text: format!("value({a}) {sign} value({b}) + {number}"),
                holds: Box::new(move |all| holds(&of_a(all), &(of_b(all) + gap))),
            },
        }
    }

    fn clue(&mut self) -> Clue {
        let Clue { text: p, holds: is_p } = self.comparison();
        let Clue { text: q, holds: is_q } = self.comparison();
        let (text, join): (_, fn(bool, bool) -> bool) = match self.random.random_range(0..6) {
            0 => (format!("not {p}"), |p, _| !p),
            1 => (format!("{p} and {q}"), |p, q| p && q),
            2 => (format!("({p}) or {q}"), |p, q| p || q),
            3 => (format!("count({p}, {q}) = 1"), |p, q| p != q),
            _ => (p, |p, _| p),
        };
        Clue { text, holds: Box::new(move |all| join(is_p(all), is_q(all))) }
    }

    /// As a solution is printed.
    fn print(&self, arrangement: &Arrangement) -> String {
        let field = |entry: &str| match entry.contains(' ') {
            true => format!("\"{entry}\""),
            false => entry.to_owned(),
        };
        let line = |column: usize| {
            [0, 1, 2].map(|row| field(self.rows[row][arrangement[row][column]])).join(" ") + "\n"
        };
        (0..WIDTH).map(line).collect()
    }
}

fn permutations() -> Vec<[usize; WIDTH]> {
    let digits = |code: usize| [0, 1, 2, 3].map(|place| code / WIDTH.pow(place) % WIDTH);
    let all = (0..WIDTH.pow(4)).map(digits);
    all.filter(|order| (0..WIDTH).all(|index| order.contains(&index))).collect()
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn clues_on_real_values_hold_just_where_the_arithmetic_does(seed: u64) {
        let mut setter = Setter::new(seed);
        let clue = setter.clue();
        let text = format!("{}? {}\n", setter.rows(), clue.text);
        let mut expected = Vec::new();
        for second in permutations() {
            let arrangements = permutations().into_iter().map(|third| [[0, 1, 2, 3], second, third]);
            expected.extend(arrangements.filter(&clue.holds).map(|all| setter.print(&all)));
        }
        expected.sort();
        let found = solve(&text);
        prop_assert!(found == expected, "{} for {} in\n{text}", found.len(), expected.len());
    }
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn clues_on_real_values_are_explained(seed: u64) {
        let mut setter = Setter::new(seed);
        let mut text = setter.rows();
        for _ in 0..3 {
            text += &format!("? {}\n", setter.clue().text);
        }
        explain_and_verify(&text);
    }
}
