//! Random `?` clues, each with its truth in every arrangement, worked out without the parser.

use rand::prelude::{IndexedRandom, RngExt, SeedableRng};
use rand_pcg::Pcg64;

pub const ROWS: &str =
    "price: $1.50 $6.00 $3.00\nage: 2kg -4kg 7kg\npet: cat dog \"sea cow\"\n%%\n";
/// The rows whose values are asked for by name.
const ROW_NAMES: [&str; 2] = ["price", "age"];
/// These stand for a price wherever they are. An age would stand for itself beside `age(…)`.
const BARE_SYMBOLS: [&str; 6] = ["$1.50", "$6.00", "$3.00", "cat", "dog", "\"sea cow\""];
const SYMBOLS: [&str; 9] =
    ["$1.50", "$6.00", "$3.00", "2kg", "-4kg", "7kg", "cat", "dog", "\"sea cow\""];
/// The value of each symbol. Floating point holds halves exactly.
const VALUES: [f64; 9] = [1.5, 6.0, 3.0, 2.0, -4.0, 7.0, 1.0, 2.0, 3.0];

const ORDERS: [[usize; 3]; 6] = [[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]];

/// The column of each symbol, in the order of [`SYMBOLS`].
pub struct Arrangement(Vec<usize>);

impl Arrangement {
    /// The first row stays in place, so there are 36.
    fn all() -> Vec<Self> {
        let mut all = Vec::new();
        for ages in ORDERS {
            for pets in ORDERS {
                all.push(Self([ORDERS[0], ages, pets].concat()));
            }
        }
        all
    }

    pub fn column_of(&self, symbol: &str) -> usize {
        self.0[SYMBOLS.iter().position(|&known| known == symbol).unwrap()]
    }

    /// The value of a row's entry in a symbol's column.
    fn value(&self, row: usize, symbol: &str) -> f64 {
        let column = self.column_of(symbol);
        let entry = (3 * row..3 * row + 3).find(|&entry| self.0[entry] == column).unwrap();
        VALUES[entry]
    }
}

/// How tightly an operator binds, from the loosest.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Precedence {
    If,
    Or,
    And,
    Not,
    Comparison,
    Sum,
    Product,
    Atom,
}

pub struct Expression {
    pub text: String,
    precedence: Precedence,
    /// Its value in each arrangement. A condition is 1 where it holds, and else 0.
    values: Vec<f64>,
}

impl Expression {
    /// The arrangements in which a condition holds.
    pub fn solutions(&self) -> Vec<Arrangement> {
        let cases = Arrangement::all().into_iter().zip(&self.values);
        cases.filter(|(_, value)| **value == 1.0).map(|(arrangement, _)| arrangement).collect()
    }

    /// The text, in parentheses if it binds less tightly than is `needed`.
    fn operand(&self, needed: Precedence) -> String {
        if self.precedence < needed { format!("({})", self.text) } else { self.text.clone() }
    }

    fn map(&self, operation: impl Fn(f64) -> f64) -> Vec<f64> {
        self.values.iter().copied().map(operation).collect()
    }

    fn combine(&self, other: &Self, operation: impl Fn(f64, f64) -> f64) -> Vec<f64> {
        self.values.iter().zip(&other.values).map(|(&a, &b)| operation(a, b)).collect()
    }
}

/// A puzzle with three random `?` clues.
pub fn puzzle(seed: u64) -> String {
    let random = &mut Pcg64::seed_from_u64(seed);
    let mut text = ROWS.to_owned();
    for _ in 0..3 {
        text += &format!("? {}\n", condition(1, random).text);
    }
    text
}

/// A condition with operators nested up to `depth` deep.
pub fn condition(depth: u32, random: &mut Pcg64) -> Expression {
    let kinds = if depth == 0 { 4 } else { 9 };
    match random.random_range(0..kinds) {
        0..=2 => chain(1, depth, random),
        3 => chain(2, depth, random),
        4 => negation(&condition(depth - 1, random)),
        kind => {
            let left = condition(depth - 1, random);
            let right = condition(depth - 1, random);
            match kind {
                5 => connective(&left, "and", &right),
                6 => connective(&left, "or", &right),
                7 => connective(&left, "xor", &right),
                _ => implication(&left, &right),
            }
        }
    }
}

/// Comparisons in a row, such as `a < b <= c`.
fn chain(comparisons: usize, depth: u32, random: &mut Pcg64) -> Expression {
    let mut left = number(depth, random);
    let mut text = left.text.clone();
    let mut values = left.map(|_| 1.0);
    for _ in 0..comparisons {
        let right = number(depth.min(1), random);
        let sign = *["=", "!=", "<", "<=", ">", ">="].choose(random).unwrap();
        text += &format!(" {sign} {}", right.text);
        for (case, value) in values.iter_mut().enumerate() {
            if !compare(left.values[case], sign, right.values[case]) {
                *value = 0.0;
            }
        }
        left = right;
    }
    Expression { text, precedence: Precedence::Comparison, values }
}

fn compare(a: f64, sign: &str, b: f64) -> bool {
    match sign {
        "=" => a == b,
        "!=" => a != b,
        "<" => a < b,
        "<=" => a <= b,
        ">" => a > b,
        ">=" => a >= b,
        _ => unreachable!("{sign}"),
    }
}

fn negation(inner: &Expression) -> Expression {
    Expression {
        text: format!("not {}", inner.operand(Precedence::Not)),
        precedence: Precedence::Not,
        values: inner.map(|truth| 1.0 - truth),
    }
}

fn connective(left: &Expression, word: &str, right: &Expression) -> Expression {
    let (precedence, values) = match word {
        "and" => (Precedence::And, left.combine(right, f64::min)),
        "or" => (Precedence::Or, left.combine(right, f64::max)),
        "xor" => (Precedence::Or, left.combine(right, |a, b| f64::from(a != b))),
        _ => unreachable!("{word}"),
    };
    // `or` and `xor` cannot be mixed without parentheses, so such an operand always gets them.
    let needed = Precedence::And;
    let text = format!("{} {word} {}", left.operand(needed), right.operand(needed));
    Expression { text, precedence, values }
}

fn implication(premise: &Expression, conclusion: &Expression) -> Expression {
    Expression {
        text: format!("if {} then {}", premise.operand(Precedence::Or), conclusion.text),
        precedence: Precedence::If,
        values: premise.combine(conclusion, |premise, conclusion| conclusion.max(1.0 - premise)),
    }
}

fn number(depth: u32, random: &mut Pcg64) -> Expression {
    let kinds = if depth == 0 { 4 } else { 9 };
    match random.random_range(0..kinds) {
        0 => {
            let value = *[1.0, 2.0, 3.0, 1.5, -4.0].choose(random).unwrap();
            atom(value.to_string(), |_| value)
        }
        1 | 2 => {
            let symbol = *BARE_SYMBOLS.choose(random).unwrap();
            // Without quotes, a price that is added to an age is an amount that does not fit.
            let text =
                if symbol.starts_with('$') { format!("\"{symbol}\"") } else { symbol.to_owned() };
            atom(text, |arrangement| arrangement.value(0, symbol))
        }
        3 => {
            let symbol = *SYMBOLS.choose(random).unwrap();
            let row = random.random_range(0..ROW_NAMES.len());
            let text = format!("{}({symbol})", ROW_NAMES[row]);
            atom(text, |arrangement| arrangement.value(row, symbol))
        }
        4 => absolute(&number(depth - 1, random)),
        5 => {
            let first = condition(depth - 1, random);
            let second = condition(depth - 1, random);
            count(&first, &second)
        }
        6 => {
            let dividend = number(depth - 1, random);
            let divisor = *[2.0, 1.5, -3.0].choose(random).unwrap();
            remainder(&dividend, divisor)
        }
        _ => {
            let left = number(depth - 1, random);
            let right = number(depth - 1, random);
            let sign = *['+', '-', '*'].choose(random).unwrap();
            arithmetic(&left, sign, &right)
        }
    }
}

fn atom(text: String, value: impl Fn(&Arrangement) -> f64) -> Expression {
    let values = Arrangement::all().iter().map(value).collect();
    Expression { text, precedence: Precedence::Atom, values }
}

fn absolute(inner: &Expression) -> Expression {
    Expression {
        text: format!("abs({})", inner.text),
        precedence: Precedence::Atom,
        values: inner.map(f64::abs),
    }
}

fn count(first: &Expression, second: &Expression) -> Expression {
    Expression {
        text: format!("count({},{})", first.text, second.text),
        precedence: Precedence::Atom,
        values: first.combine(second, |a, b| a + b),
    }
}

fn remainder(dividend: &Expression, divisor: f64) -> Expression {
    Expression {
        text: format!("{} % {divisor}", dividend.operand(Precedence::Product)),
        precedence: Precedence::Product,
        values: dividend.map(|value| value.rem_euclid(divisor)),
    }
}

fn arithmetic(left: &Expression, sign: char, right: &Expression) -> Expression {
    let (precedence, values) = match sign {
        '+' => (Precedence::Sum, left.combine(right, |a, b| a + b)),
        '-' => (Precedence::Sum, left.combine(right, |a, b| a - b)),
        '*' => (Precedence::Product, left.combine(right, |a, b| a * b)),
        _ => unreachable!("{sign}"),
    };
    // Operators group from the left, so the right operand must bind more tightly.
    let tighter = if sign == '*' { Precedence::Atom } else { Precedence::Product };
    let text = format!("{} {sign} {}", left.operand(precedence), right.operand(tighter));
    Expression { text, precedence, values }
}
