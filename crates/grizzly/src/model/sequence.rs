//! The real values of words that name a place in a well-known sequence: months, weekdays, seasons,
//! numbers in words and times of day.

/// A sequence, and how to read a symbol as a place in it.
pub(super) struct Sequence {
    pub read: fn(&str) -> Option<f64>,
    /// After how many steps it starts again.
    pub cycle: Option<f64>,
}

/// The hours on a clock's face.
const DIAL: u8 = 12;

pub(super) const CLOCKS: [Sequence; 2] = [
    Sequence { read: hour_on_dial, cycle: Some(DIAL as f64) },
    Sequence { read: hour_of_day, cycle: Some(2.0 * DIAL as f64) },
];

pub(super) const IN_WORDS: [Sequence; 4] = [
    Sequence { read: |symbol| place_in(MONTHS, symbol), cycle: Some(12.0) },
    Sequence { read: |symbol| place_in(WEEKDAYS, symbol), cycle: Some(7.0) },
    Sequence { read: |symbol| place_in(SEASONS, symbol), cycle: Some(4.0) },
    Sequence { read: number_in_words, cycle: None },
];

/// Each place of a sequence, from 1, with a space between its spellings.
type Names = &'static [&'static str];

#[rustfmt::skip]
const MONTHS: Names = &[
    "january jan", "february feb", "march mar", "april apr", "may", "june jun", "july jul",
    "august aug", "september sep sept", "october oct", "november nov", "december dec",
];
#[rustfmt::skip]
const WEEKDAYS: Names = &[
    "monday mon", "tuesday tue tues", "wednesday wed", "thursday thu thur thurs", "friday fri",
    "saturday sat", "sunday sun",
];
const SEASONS: Names = &["spring", "summer", "autumn fall", "winter"];
#[rustfmt::skip]
const UNITS: Names = &[
    "one first", "two second", "three third", "four fourth", "five fifth", "six sixth",
    "seven seventh", "eight eighth", "nine ninth", "ten tenth", "eleven eleventh", "twelve twelfth",
    "thirteen thirteenth", "fourteen fourteenth", "fifteen fifteenth", "sixteen sixteenth",
    "seventeen seventeenth", "eighteen eighteenth", "nineteen nineteenth",
];
#[rustfmt::skip]
const TENS: Names = &[
    "ten tenth", "twenty twentieth", "thirty thirtieth", "forty fortieth", "fifty fiftieth",
    "sixty sixtieth", "seventy seventieth", "eighty eightieth", "ninety ninetieth",
];
/// These say where a symbol is, though not at what distance from the others.
const SIDES: Names = &["left right middle centre center top bottom front back"];

/// Whether a symbol is such as `left` or `"top shelf"`.
pub(super) fn names_a_side(symbol: &str) -> bool {
    place_in(SIDES, symbol).is_some()
}

/// The place of the symbol's first word that is among `names`: 10 for `"late October"`.
fn place_in(names: Names, symbol: &str) -> Option<f64> {
    let place_of = |word: &str| {
        let is_word = |spelling: &str| spelling.eq_ignore_ascii_case(word);
        names.iter().position(|spellings| spellings.split(' ').any(is_word))
    };
    let index = symbol.split(|c: char| !c.is_alphabetic()).find_map(place_of)?;
    Some((index + 1) as f64)
}

/// From `zero` to `ninety-nine`, and their ordinals.
fn number_in_words(symbol: &str) -> Option<f64> {
    if symbol.eq_ignore_ascii_case("zero") {
        return Some(0.0);
    }
    let units = place_in(UNITS, symbol);
    match place_in(TENS, symbol) {
        Some(tens) if tens > 1.0 => Some(10.0 * tens + units.unwrap_or(0.0)),
        _ => units,
    }
}

/// `9:30`, which does not say in which half of the day it is.
fn hour_on_dial(symbol: &str) -> Option<f64> {
    let (hour, fraction) = hour_and_fraction(symbol)?;
    (hour <= DIAL && symbol.contains(':')).then_some(f64::from(hour) + fraction)
}

/// `21:30`, `9:30pm`, `9 p.m.` or `noon`.
fn hour_of_day(symbol: &str) -> Option<f64> {
    let text = symbol.to_lowercase().replace(['.', ' ', '_'], "");
    let (time, half_days) = match text.as_str() {
        "midnight" => return Some(0.0),
        "noon" | "midday" => return Some(DIAL.into()),
        _ if text.ends_with("am") => (text.trim_end_matches("am"), 0),
        _ if text.ends_with("pm") => (text.trim_end_matches("pm"), 1),
        _ => {
            let (hour, fraction) = hour_and_fraction(&text).filter(|_| text.contains(':'))?;
            return Some(f64::from(hour) + fraction);
        }
    };
    let (hour, fraction) = hour_and_fraction(time).filter(|&(hour, _)| hour <= DIAL)?;
    Some(f64::from(hour % DIAL + half_days * DIAL) + fraction)
}

/// 9 and a half, for `9:30`.
fn hour_and_fraction(time: &str) -> Option<(u8, f64)> {
    let (hour, minutes) = time.split_once(':').unwrap_or((time, "00"));
    let hour = hour.parse().ok().filter(|&hour| hour <= 2 * DIAL)?;
    let minutes: u8 = minutes.parse().ok().filter(|_| minutes.len() == 2)?;
    Some((hour, f64::from(minutes) / 60.0))
}
