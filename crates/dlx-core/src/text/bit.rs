//! The ways in which programs write 0, 1 and other whole numbers.

use std::str::FromStr;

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

/// Reads 7 from `7`, a data frame's `7.0` or numpy's `7.000000000000000000e+00`.
pub(super) fn whole_number(field: &str) -> Option<u64> {
    let (mantissa, exponent) = match field.split_once("e+").or_else(|| field.split_once("E+")) {
        Some((mantissa, exponent)) => (mantissa, Some(number(exponent)?)),
        None => (field, None),
    };
    let (whole, fraction) = mantissa.split_once('.').unwrap_or((mantissa, ""));
    // `1.000` is a thousand in much of Europe.
    if exponent.is_none() && fraction.len() == "000".len() {
        return None;
    }
    // The digits must reach the units, since a spreadsheet's `1.23E+15` has been rounded.
    let (shifted, rest) = fraction.split_at_checked(exponent.unwrap_or(0))?;
    if !rest.bytes().all(|digit| digit == b'0') {
        return None;
    }
    if shifted.is_empty() { number(whole) } else { number(&[whole, shifted].concat()) }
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
