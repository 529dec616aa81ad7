//! The numbers that a category's symbols stand for.

use std::fmt;

use nom::branch::alt;
use nom::bytes::complete::take_while_m_n;
use nom::character::complete::{char, digit1, one_of, satisfy};
use nom::combinator::{not, opt, recognize, verify};
use nom::multi::many1_count;
use nom::{IResult, Parser};

use super::bounds::Bounds;

/// An exact number: `scaled` divided by ten to the power `places`.
#[derive(Clone, Copy)]
pub(crate) struct FixedPoint {
    pub scaled: i128,
    pub places: u32,
}

impl FixedPoint {
    /// The most digits in a number, its decimal places included. The product of two such numbers
    /// fits in an `i128`.
    pub const MAX_DIGITS: usize = 18;

    /// Reads a sign, digits and a decimal point, unless there are too many digits.
    pub fn parse(text: &str) -> Option<Self> {
        let (whole, fraction) = text.split_once('.').unwrap_or((text, ""));
        let digits = whole.replace('−', "-") + fraction;
        if digits.bytes().filter(u8::is_ascii_digit).count() > Self::MAX_DIGITS {
            return None;
        }
        Some(Self { scaled: digits.parse().ok()?, places: fraction.len() as u32 })
    }
}

impl fmt::Display for FixedPoint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let places = self.places as usize;
        let digits = format!("{:0width$}", self.scaled.unsigned_abs(), width = places + 1);
        let (whole, fraction) = digits.split_at(digits.len() - places);
        let sign = if self.scaled < 0 { "-" } else { "" };
        let point = if places > 0 { "." } else { "" };
        write!(f, "{sign}{whole}{point}{fraction}")
    }
}

/// The values of one category.
#[derive(Clone, Debug, Default)]
pub(crate) struct Values {
    /// For each symbol, its value times ten to the power `places`.
    pub scaled: Vec<i128>,
    pub places: u32,
    /// Whether they count 1, 2, 3 though the symbols suggest other numbers.
    pub in_doubt: bool,
    /// Whether they are the numbers that the symbols show.
    pub is_exact: bool,
}

impl Values {
    pub fn of(words: &[String]) -> Self {
        Self::exact(words).unwrap_or_else(|| Self::counting(words))
    }

    /// For different numbers with the same text before and after, such as `$4.50 $6 $7.25`.
    fn exact(words: &[String]) -> Option<Self> {
        let parts: Vec<_> = words.iter().map(|word| Numeral::find(word)).collect::<Option<_>>()?;
        let first = parts.first()?;
        if parts.iter().any(|part| part.before != first.before || part.after != first.after) {
            return None;
        }
        let numbers: Vec<FixedPoint> = parts.iter().map(Numeral::value).collect::<Option<_>>()?;
        let places = numbers.iter().map(|number| number.places).max()?;
        let rescale = |number: &FixedPoint| number.scaled * 10_i128.pow(places - number.places);
        let scaled: Vec<i128> = numbers.iter().map(rescale).collect();
        let all_differ = (0..scaled.len()).all(|index| !scaled[..index].contains(&scaled[index]));
        all_differ.then_some(Self { scaled, places, in_doubt: false, is_exact: true })
    }

    /// 1, 2, 3 and so on.
    fn counting(words: &[String]) -> Self {
        let all_have_digits = words.iter().all(|word| word.contains(is_digit));
        let shows = |word: &str, count: i128| {
            let from_digit = word.trim_start_matches(|c| !is_digit(c));
            first_number(from_digit)
                .is_some_and(|number| number.places == 0 && number.scaled == count)
        };
        let digits_agree = || words.iter().zip(1..).all(|(word, count)| shows(word, count));
        Self {
            scaled: (1..).take(words.len()).collect(),
            places: 0,
            in_doubt: all_have_digits && !digits_agree(),
            is_exact: false,
        }
    }

    /// Whether they are 1, 2, 3 and so on.
    pub fn count_from_one(&self) -> bool {
        self.scaled.iter().zip(1..).all(|(&value, count)| value == count)
    }

    pub fn bounds(&self) -> Bounds {
        // A row that the parser has refused may have no values.
        if self.scaled.is_empty() {
            return Bounds::exactly(0);
        }
        Bounds::of(self.scaled.iter().copied())
    }
}

/// A word, split round its first number.
struct Numeral<'w> {
    before: &'w str,
    number: &'w str,
    after: &'w str,
}

impl<'w> Numeral<'w> {
    fn find(word: &'w str) -> Option<Self> {
        let before = &word[..word.find(is_digit)?];
        let before = without_leading_mark(before, &['.']);
        let before = without_leading_mark(before, &['-', '+', '−']);
        let (after, number) = number(&word[before.len()..]).ok()?;
        Some(Self { before, number, after })
    }

    fn value(&self) -> Option<FixedPoint> {
        FixedPoint::parse(&self.number.replace(is_thousands_separator, ""))
    }
}

/// The text `before` a number, less one of `marks` if that starts the number. In `No.1` and `A-1`
/// the mark belongs to the text.
fn without_leading_mark<'w>(before: &'w str, marks: &[char]) -> &'w str {
    match before.strip_suffix(marks) {
        Some(rest) if !rest.ends_with(char::is_alphanumeric) => rest,
        _ => before,
    }
}

/// A number such as `-1,500.25` or `1 500`, but not the start of `1,50` or `1.2.3`.
fn number(input: &str) -> IResult<&str, &str> {
    let up_to_three_digits = take_while_m_n(1, 3, is_digit);
    let three_digits = verify(digit1, |digits: &str| digits.len() == 3);
    let thousands = many1_count((satisfy(is_thousands_separator), three_digits));
    let whole = alt((recognize((up_to_three_digits, thousands)), digit1));
    let fraction = (char('.'), digit1);
    let more_digits = (opt(one_of(",.")), digit1);
    recognize((opt(one_of("-+−")), opt(whole), opt(fraction), not(more_digits))).parse(input)
}

/// A comma, a space of any width, or the Swiss apostrophe.
fn is_thousands_separator(c: char) -> bool {
    matches!(c, ',' | '\'' | '’') || c.is_whitespace()
}

/// The text before and after a number, such as `$` or `kg`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Affixes<'w> {
    before: &'w str,
    after: &'w str,
}

impl<'w> Affixes<'w> {
    pub fn of(word: &'w str) -> Option<Self> {
        Numeral::find(word).map(|Numeral { before, after, .. }| Self { before, after })
    }
}

/// The first number in a word.
pub(crate) fn first_number(word: &str) -> Option<FixedPoint> {
    Numeral::find(word)?.value()
}

/// Whether a word is such as `25`, `$2` or `3kg`, and not such as `a1`.
pub(crate) fn is_amount(word: &str) -> bool {
    word.chars().find(|c| c.is_alphanumeric()).is_some_and(is_digit)
}

fn is_digit(c: char) -> bool {
    c.is_ascii_digit()
}
