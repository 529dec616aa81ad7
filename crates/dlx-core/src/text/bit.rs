//! The ways in which programs write 0, 1 and other whole numbers.

use std::ops::RangeInclusive;
use std::str::FromStr;

/// No matrix has so many rows, so this upper bound is never reached.
const UNBOUNDED: u32 = u32::MAX;

/// numpy writes 1 as `1.` or `1.000000000000000000e+00`, and pandas may write `True`.
#[inline]
pub(super) fn bit(field: &str) -> Option<bool> {
    match field {
        "0" | "False" | "FALSE" | "false" => Some(false),
        "1" | "True" | "TRUE" | "true" => Some(true),
        _ if !field.contains(['.', '+']) => None,
        _ => match field.parse::<f64>() {
            Ok(0.0) => Some(false),
            Ok(1.0) => Some(true),
            _ => None,
        },
    }
}

/// Unlike `str::parse`, refuses a sign.
pub(super) fn number<T: FromStr>(digits: &str) -> Option<T> {
    if !digits.bytes().all(|byte| byte.is_ascii_digit()) {
        return None;
    }
    digits.parse().ok()
}

/// Reads `times` or `min:max`, of which either end may be left open.
pub(super) fn bounds(written: &str) -> Option<RangeInclusive<u32>> {
    let (min, max) = written.split_once(':').unwrap_or((written, written));
    let bound = |digits: &str, open| if digits.is_empty() { Some(open) } else { number(digits) };
    Some(bound(min, 0)?..=bound(max, UNBOUNDED)?)
}

/// Whether `field` is a number of any kind, such as `-1` or `2.5`.
pub(super) fn is_numeric(field: &str) -> bool {
    field.parse().is_ok_and(f64::is_finite)
}

/// Whether `fields` are 0, 1, 2… or 1, 2, 3…
pub(super) fn counts_up<'t>(mut fields: impl Iterator<Item = &'t str>) -> bool {
    let Some(first @ (0 | 1)) = fields.next().and_then(number::<usize>) else { return false };
    fields.zip(first + 1..).all(|(field, expected)| number(field) == Some(expected))
}
