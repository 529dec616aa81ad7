//! The signs and codes that stand beside an amount of money.

use std::ops::RangeInclusive;

/// Unicode's block of currency symbols, which has `€`, `₹` and `₩`.
const SIGN_BLOCK: RangeInclusive<char> = '\u{20a0}'..='\u{20cf}';
const OTHER_SIGNS: [char; 5] = ['$', '£', '¥', '￥', '฿'];
/// Not just any letters will do, since those of `12k` or `3 min` change what the number means.
const CODES: &str = "A$ AUD BRL C$ CA$ CAD CHF CNY CZK DKK EUR Ft GBP HK$ HKD HUF INR JPY Kč kr \
                     KRW MXN NOK NZ$ NZD PLN R$ SEK SGD US$ USD ZAR zł";

pub(super) fn is_currency(word: &str) -> bool {
    let is_sign = |c: char| SIGN_BLOCK.contains(&c) || OTHER_SIGNS.contains(&c);
    word.parse().is_ok_and(is_sign) || CODES.split(' ').any(|code| word.eq_ignore_ascii_case(code))
}

/// Parts `$12.50` or `12,50 €` into its number and its currency, if it has one.
pub(super) fn split(field: &str) -> (&str, Option<&str>) {
    let is_in_number = |c: char| c.is_ascii_digit() || ".,-−".contains(c);
    let from_number = field.trim_start_matches(|c| !is_in_number(c));
    let before = field[..field.len() - from_number.len()].trim_end();
    // The point of `kr.12` ends an abbreviation, and starts no fraction.
    let is_abbreviated = before.ends_with(char::is_alphabetic) && from_number.starts_with('.');
    if !before.is_empty() && is_currency(before) && !is_abbreviated {
        return (from_number, Some(before));
    }
    let up_to_number = field.trim_end_matches(|c| !is_in_number(c));
    let after = field[up_to_number.len()..].trim_start();
    if !after.is_empty() && is_currency(after) {
        return (up_to_number, Some(after));
    }
    (field, None)
}
