//! Numbers in figures or in words: `1,500.25`, `4 million`, `two and a half`, `21st`.

use nom::Parser;
use nom::branch::alt;
use nom::bytes::complete::take_while_m_n;
use nom::character::complete::{char, digit1, one_of, space0, space1};
use nom::combinator::{map, map_opt, not, opt, peek, recognize, value, verify};
use nom::multi::many1_count;
use nom::sequence::{preceded, separated_pair, terminated};
use rust_decimal::Decimal;

use super::spelling::{Names, Read, gap, next_word, place_in, word};

/// With so many digits, a number still fits a `Decimal` once a unit has multiplied it.
pub(super) const MAX_DIGITS: usize = 15;

/// A hyphen, the minus sign, and the dash that word processors put for it.
pub(super) const MINUS_SIGNS: &str = "-−–";

#[rustfmt::skip]
const UNITS: Names = &[
    "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven",
    "twelve", "thirteen", "fourteen", "fifteen", "sixteen", "seventeen", "eighteen", "nineteen",
];
const TENS: Names =
    &["ten", "twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety"];
#[rustfmt::skip]
const UNIT_ORDINALS: Names = &[
    "first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth",
    "eleventh", "twelfth", "thirteenth", "fourteenth", "fifteenth", "sixteenth", "seventeenth",
    "eighteenth", "nineteenth",
];
#[rustfmt::skip]
const TEN_ORDINALS: Names = &[
    "tenth", "twentieth", "thirtieth", "fortieth", "fiftieth", "sixtieth", "seventieth",
    "eightieth", "ninetieth",
];

/// `two` for 2. From twenty on, figures are easier to read.
pub(crate) fn number_in_words(number: usize) -> String {
    let word = number.checked_sub(1).and_then(|index| UNITS.get(index));
    word.map_or_else(|| number.to_string(), |&word| word.to_owned())
}

/// The ordinal at the start of `text`, such as `3rd` or `twenty-first`, and the text after it.
pub(crate) fn read_ordinal(text: &str) -> Option<(Decimal, &str)> {
    let (rest, number) = ordinal(text).ok()?;
    Some((number.into(), rest))
}

pub(super) fn ordinal(input: &str) -> Read<'_, i64> {
    let in_figures = terminated(small_integer, word("st nd rd th"));
    let compound = separated_pair(place_in(TENS), gap, place_in(UNIT_ORDINALS));
    alt((
        in_figures,
        map(compound, |(tens, units)| 10 * tens + units),
        place_in(UNIT_ORDINALS),
        map(place_in(TEN_ORDINALS), |tens| 10 * tens),
    ))
    .parse(input)
}

/// Up to four digits, as in a year.
pub(super) fn small_integer(input: &str) -> Read<'_, i64> {
    let digits = verify(digit1, |digits: &str| digits.len() <= 4);
    map_opt(digits, |digits: &str| digits.parse().ok()).parse(input)
}

pub(super) fn cardinal(input: &str) -> Read<'_, Decimal> {
    let number = alt((fraction, whole_and_part));
    map_opt((number, opt(multiplier)), |(number, multiplier)| {
        number.checked_mul(multiplier.unwrap_or(1).into()).filter(is_within_limit)
    })
    .parse(input)
}

fn is_within_limit(number: &Decimal) -> bool {
    number.abs() < Decimal::from(10_i64.pow(MAX_DIGITS as u32))
}

/// `2`, `2½`, `2 1/2` or `two and a half`.
fn whole_and_part(input: &str) -> Read<'_, Decimal> {
    let whole = alt((figures, map(in_words, Decimal::from)));
    let part = alt((preceded(space0, fraction_sign), preceded(space1, ratio), and_a_part));
    map((whole, opt(part)), |(whole, part)| match part {
        Some(part) if whole.is_sign_negative() => whole - part,
        part => whole + part.unwrap_or_default(),
    })
    .parse(input)
}

/// `-1,500.25`, but not the start of `1,50`, `1.2.3` or `9:30`.
fn figures(input: &str) -> Read<'_, Decimal> {
    let is_digit = |c: char| c.is_ascii_digit();
    let three_digits = verify(digit1, |digits: &str| digits.len() == 3);
    let thousands = many1_count((one_of(",'’\u{a0}\u{202f} "), three_digits));
    let whole = alt((recognize((take_while_m_n(1, 3, is_digit), thousands)), digit1));
    let decimals = || (char('.'), digit1);
    let unsigned = alt((recognize((whole, opt(decimals()))), recognize(decimals())));
    let more_digits = (one_of(",.:/"), digit1);
    let signed =
        (opt(alt((one_of(MINUS_SIGNS), char('+')))), terminated(unsigned, not(more_digits)));
    map_opt(signed, |(sign, text): (Option<char>, &str)| {
        let digits: String = text.chars().filter(|&c| is_digit(c) || c == '.').collect();
        let size = Decimal::from_str_exact(&digits).ok().filter(|_| digits.len() <= MAX_DIGITS)?;
        Some(if sign.is_some_and(|sign| sign != '+') { -size } else { size })
    })
    .parse(input)
}

/// From `zero` to the hundreds of thousands.
pub(super) fn in_words(input: &str) -> Read<'_, i64> {
    let rest = preceded((opt(next_word("and")), gap), below_thousand);
    let thousands = preceded(next_word("thousand"), opt(rest));
    let number = map((below_thousand, opt(thousands)), |(first, thousands)| match thousands {
        Some(rest) => 1000 * first + rest.unwrap_or(0),
        None => first,
    });
    alt((value(0, word("zero")), number)).parse(input)
}

fn below_thousand(input: &str) -> Read<'_, i64> {
    let one = value(1, terminated(word("a"), peek(multiplier)));
    let rest = preceded((opt(next_word("and")), gap), below_hundred);
    let hundreds = preceded(next_word("hundred"), opt(rest));
    map((alt((below_hundred, one)), opt(hundreds)), |(first, hundreds)| match hundreds {
        Some(rest) => 100 * first + rest.unwrap_or(0),
        None => first,
    })
    .parse(input)
}

fn below_hundred(input: &str) -> Read<'_, i64> {
    let units = preceded(gap, verify(place_in(UNITS), |&units| units < 10));
    let tens = map((place_in(TENS), opt(units)), |(tens, units)| 10 * tens + units.unwrap_or(0));
    alt((place_in(UNITS), tens)).parse(input)
}

fn multiplier(input: &str) -> Read<'_, i64> {
    alt((
        value(12, next_word("dozen")),
        value(100, next_word("hundred")),
        value(1_000, next_word("thousand")),
        value(1_000_000, next_word("million")),
        value(1_000_000_000, next_word("billion bn")),
    ))
    .parse(input)
}

/// `and a half`.
pub(super) fn and_a_part(input: &str) -> Read<'_, Decimal> {
    preceded((next_word("and"), gap), fraction_in_words).parse(input)
}

/// With any `of a` after it: `½`, `half an`, `3 tenths of a`.
fn fraction(input: &str) -> Read<'_, Decimal> {
    let half = value(Decimal::new(5, 1), word("half"));
    let number = alt((fraction_sign, ratio, fraction_in_words, half));
    let of_a = (opt(next_word("of")), next_word("a an"));
    terminated(number, opt(of_a)).parse(input)
}

/// `a half` or `3 tenths`. Thirds have no exact decimal.
fn fraction_in_words(input: &str) -> Read<'_, Decimal> {
    let numerator = alt((value(1, word("a")), below_hundred, small_integer));
    let denominator = alt((
        value(2, next_word("half halves")),
        value(4, next_word("quarter quarters")),
        value(10, alt((next_word("tenths"), terminated(next_word("tenth"), of)))),
        value(100, alt((next_word("hundredths"), terminated(next_word("hundredth"), of)))),
    ));
    map((numerator, denominator), |(above, below)| Decimal::from(above) / Decimal::from(below))
        .parse(input)
}

/// It tells `a tenth of` from `a tenth place`.
fn of(input: &str) -> Read<'_, &str> {
    peek(next_word("of")).parse(input)
}

fn fraction_sign(input: &str) -> Read<'_, Decimal> {
    let quarters = alt((value(1, char('¼')), value(2, char('½')), value(3, char('¾'))));
    map(quarters, |quarters| Decimal::new(25 * quarters, 2).normalize()).parse(input)
}

/// `3/4`, for the halves, quarters and eighths that measures are cut into.
fn ratio(input: &str) -> Read<'_, Decimal> {
    let parts = terminated(separated_pair(small_integer, char('/'), small_integer), not(char('/')));
    let proper = verify(parts, |&(above, below)| above < below && matches!(below, 2 | 4 | 8 | 16));
    map(proper, |(above, below)| Decimal::from(above) / Decimal::from(below)).parse(input)
}
