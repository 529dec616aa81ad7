//! Writes a difference of values as the row's own entries are written.

use rust_decimal::Decimal;

use super::row::Row;
use crate::english::lexicon::Property;
use crate::model::Notation;

/// Shorter numbers, such as years, are often written without a comma.
const FEWEST_DIGITS_FOR_COMMAS: usize = 5;
const MULTIPLES: [(&str, u64); 2] = [("million", 1_000_000), ("billion", 1_000_000_000)];

/// A positive `difference` of the row's whole numbers, with its unit: `$2`, `30 minutes`. What a
/// row counts is left for the sentence to say.
pub(super) fn amount(row: &Row<'_>, difference: i128) -> Option<String> {
    let measure = row.measure().filter(|own| own.notation != Notation::Season)?;
    let amount = measure.whole_in_words(difference)?;
    let start = amount.find(|c: char| c.is_ascii_digit())?;
    let (sign, rest) = amount.split_at(start);
    let (figures, unit) = rest.split_at(rest.find(' ').unwrap_or(rest.len()));
    let unit = match row.property {
        _ if row.counted().is_some() => "",
        Some(Property::Year) if unit.is_empty() && figures == "1" => " year",
        Some(Property::Year) if unit.is_empty() => " years",
        _ => unit,
    };
    Some(format!("{sign}{}{unit}", like_entries(figures, &row.category.words)))
}

/// `2 million` or `2,000,000` for `2000000`.
fn like_entries(figures: &str, entries: &[String]) -> String {
    let any_has = |text: &str| entries.iter().any(|entry| entry.contains(text));
    let multiple = MULTIPLES.into_iter().find(|(word, _)| any_has(word));
    if let (Some((word, size)), Ok(number)) = (multiple, figures.parse::<Decimal>())
        && number >= size.into()
    {
        return format!("{} {word}", (number / Decimal::from(size)).normalize());
    }
    let whole = figures.find('.').unwrap_or(figures.len());
    let mut grouped = figures.to_owned();
    if any_has(",") || whole >= FEWEST_DIGITS_FOR_COMMAS {
        for place in (1..whole).rev().skip(2).step_by(3) {
            grouped.insert(place, ',');
        }
    }
    grouped
}
