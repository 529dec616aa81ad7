//! Reads a number such as `12.50`, `1.200,50` or `1.25e+01`, exactly.

use super::decimal::{Decimal, Fault};
use crate::text::bit::number;

/// What may part thousands beside either decimal mark: spaces, and Swiss apostrophes.
const NEUTRAL_SEPARATORS: [char; 6] = [' ', '\u{a0}', '\u{2009}', '\u{202f}', '\'', '’'];
/// The digits from one thousands separator to the next.
const GROUP: usize = 3;
/// numpy's `savetxt` writes a float as `%.18e`.
const NUMPY_PLACES: usize = 18;

/// What stands before the fraction. The other of the two may part thousands.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum DecimalMark {
    Point,
    Comma,
}

impl DecimalMark {
    pub fn other(self) -> Self {
        match self {
            Self::Point => Self::Comma,
            Self::Comma => Self::Point,
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Point => "point",
            Self::Comma => "comma",
        }
    }

    fn as_char(self) -> char {
        match self {
            Self::Point => '.',
            Self::Comma => ',',
        }
    }
}

/// Reads `text`, given what its decimal mark would be.
pub fn read(text: &str, mark: DecimalMark) -> Result<Decimal, Fault> {
    if text.is_empty() {
        return Err(Fault::Empty);
    }
    if let Some(whole) = number(text) {
        return Ok(Decimal::whole(whole));
    }
    if text.starts_with(['-', '−']) && text.contains(|c: char| c.is_ascii_digit()) {
        return Err(Fault::Negative);
    }
    let Some((mantissa, exponent)) = text.split_once(['e', 'E']) else {
        let (whole, fraction) = text.split_once(mark.as_char()).unwrap_or((text, ""));
        return of_parts(&ungrouped(whole, mark).ok_or(Fault::Malformed)?, fraction, 0);
    };
    let (whole, fraction) = mantissa.split_once(mark.as_char()).unwrap_or((mantissa, ""));
    let exponent = exponent.parse().map_err(|_| Fault::Malformed)?;
    let exact = of_parts(whole, fraction, exponent)?;
    if exact.places() > 0
        && let Some(shortest) = shortest_float(whole, fraction, exponent)
    {
        return read(&shortest, DecimalMark::Point);
    }
    Ok(exact)
}

fn of_parts(whole: &str, fraction: &str, exponent: i32) -> Result<Decimal, Fault> {
    let digits = [whole, fraction].concat();
    if digits.is_empty() || !digits.bytes().all(|byte| byte.is_ascii_digit()) {
        return Err(Fault::Malformed);
    }
    let places = fraction.len() as i64 - i64::from(exponent);
    Decimal::of_digits(&digits, usize::try_from(places).map_err(|_| Fault::Rounded)?)
}

/// `1200` for `1,200`, unless the separators are where no thousands are parted.
fn ungrouped(whole: &str, mark: DecimalMark) -> Option<String> {
    let is_separator = |c: &char| *c == mark.other().as_char() || NEUTRAL_SEPARATORS.contains(c);
    let Some(separator) = whole.chars().find(is_separator) else { return Some(whole.to_owned()) };
    let (first, rest) = whole.split_once(separator)?;
    let is_grouped = (1..=GROUP).contains(&first.len())
        && !first.starts_with('0')
        && rest.split(separator).all(|group| group.len() == GROUP);
    is_grouped.then(|| whole.replace(separator, ""))
}

/// numpy saves 12.3 as `1.230000000000000071e+01`. Where the digits are just what it prints for some
/// float, this is the shortest decimal that gives that float, as Python shows it.
fn shortest_float(whole: &str, fraction: &str, exponent: i32) -> Option<String> {
    let written = format!("{whole}.{fraction}e{exponent}");
    let float: f64 = written.parse().ok()?;
    (format!("{float:.NUMPY_PLACES$e}") == written).then(|| float.to_string())
}
