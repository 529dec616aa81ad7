//! Compares numbers by their exact value, however they are spelt.

use std::fmt;

/// `digits` × 10<sup>`exponent`</sup>, where the digits neither start nor end with 0.
#[derive(PartialEq, Eq)]
pub(super) struct Number {
    digits: String,
    exponent: i64,
}

impl Number {
    /// Reads `12`, `12.750`, `.5` or `1e-05`, with no sign.
    pub fn parse(text: &str) -> Option<Self> {
        let (mantissa, exponent) = text.split_once(['e', 'E']).unwrap_or((text, "0"));
        let exponent: i32 = exponent.parse().ok()?;
        let (whole, fraction) = mantissa.split_once('.').unwrap_or((mantissa, ""));
        let written = [whole, fraction].concat();
        if written.is_empty() || !written.bytes().all(|byte| byte.is_ascii_digit()) {
            return None;
        }
        let digits = written.trim_end_matches('0');
        if digits.is_empty() {
            return Some(Self { digits: String::new(), exponent: 0 });
        }
        let exponent = i64::from(exponent) + whole.len() as i64 - digits.len() as i64;
        Some(Self { digits: digits.trim_start_matches('0').to_owned(), exponent })
    }
}

/// One spelling for each value, which is itself a number.
impl fmt::Display for Number {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "0{}e{}", self.digits, self.exponent)
    }
}
