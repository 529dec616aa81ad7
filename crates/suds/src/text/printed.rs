//! Values as programs print them: words for a missing value, and whole numbers as floats.

use super::characters::is_separator;

/// What programs print for a missing value.
const NULLS: [&str; 5] = ["null", "none", "nan", "nil", "na"];
/// `numpy.savetxt` writes 24 characters, or 25 with a sign. A longer word may be a puzzle.
const LONGEST_FLOAT: usize = 26;
/// The most figures before the point, as in `16.00`.
const MOST_FIGURES: usize = 2;

/// Writes each null as `.`, and each float with no fraction as a whole number. Spaces fill the rest
/// of their room, so that other words keep their places.
pub(super) fn simplify(text: &mut [u8]) {
    let may_have_null = text.iter().any(|c| c.eq_ignore_ascii_case(&b'n'));
    let may_have_float = text.contains(&b'.') && text.contains(&b'0');
    if !may_have_null && !may_have_float {
        return;
    }
    // An exponent has a `+`.
    for word in text.split_mut(|&c| c != b'+' && is_separator(c)) {
        if NULLS.iter().any(|null| word.eq_ignore_ascii_case(null.as_bytes())) {
            overwrite(word, ".");
        } else if let Some(number) = whole_float(word) {
            overwrite(word, &number.to_string());
        }
    }
}

fn overwrite(word: &mut [u8], text: &str) {
    word.fill(b' ');
    word[..text.len()].copy_from_slice(text.as_bytes());
}

/// The value of `5.00` or `1.2e+01`. `5.0` is left as it is, since it may be three cells of a row
/// in which `0` is a value.
fn whole_float(word: &[u8]) -> Option<i8> {
    if word.len() > LONGEST_FLOAT {
        return None;
    }
    let text = str::from_utf8(word).ok()?;
    let (figures, fraction) = text.trim_start_matches('-').split_once('.')?;
    let has_exponent = ["e+", "E+"].iter().any(|mark| fraction.contains(mark));
    let has_zeros = fraction.len() > 1 && fraction.bytes().all(|c| c == b'0');
    if !(1..=MOST_FIGURES).contains(&figures.len()) || !(has_exponent || has_zeros) {
        return None;
    }
    let value: f64 = text.parse().ok()?;
    let whole = value as i8;
    (f64::from(whole) == value).then_some(whole)
}
