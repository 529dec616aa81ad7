//! What a row's symbols suggest to a reader, and how far the values that clues use agree with that.
//! No solution depends on it: the parser warns by it, and the generator avoids those warnings.

use super::puzzle::Category;
use super::sequence::{CLOCKS, IN_WORDS, Sequence, names_a_side};
use super::symbol::CategoryId;
use super::values::{Numeral, Values, is_amount};

/// Real values that are closer than this are one. Minutes are inexact, as fractions of an hour.
const TOLERANCE: f64 = 1e-6;

/// What a clue takes from a row's values. Each needs those before it to be right too.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Reliance {
    /// That they differ: `a = b`.
    Identity,
    /// `a < b`.
    Order,
    /// `a = b + 2`.
    Differences,
    /// `a = 2` or `a = 2 * b`.
    Values,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Content {
    /// `Ann Ben Cy`, which suggest no order.
    Names,
    /// `a1 a2 a3` or `left middle right`, which suggest no more than their positions.
    Labels,
    /// Numbers, times, months and the like.
    Quantities,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Scale {
    content: Content,
    /// The most that a clue can rely on, and get what the symbols suggest.
    pub sound_for: Reliance,
    /// Whether no symbol is written after one that suggests more.
    pub ascends: bool,
    /// Whether none is written after one that suggests less.
    pub descends: bool,
}

impl Scale {
    pub fn of(row: &Category) -> Self {
        let Category { words, values, .. } = row;
        if let Some(real) = real_values(words, values) {
            return Self::of_real_values(&real, values);
        }
        let content = if words.iter().all(|word| is_amount(word)) || is_uneven(values) {
            Content::Quantities
        } else if mostly(words.iter().map(|word| is_label(word))) {
            Content::Labels
        } else {
            Content::Names
        };
        let ascends = values.scaled.is_sorted();
        let descends = values.scaled.iter().rev().is_sorted();
        Self { content, sound_for: Reliance::Values, ascends, descends }
    }

    fn of_real_values(real: &[Option<f64>], values: &Values) -> Self {
        let unit = 10_f64.powi(values.places as i32);
        let mut readings = Vec::new();
        for (real, &scaled) in real.iter().zip(&values.scaled) {
            if let &Some(real) = real {
                readings.push(Reading { real, used: scaled as f64 / unit });
            }
        }
        let ascends = readings.is_sorted_by_key(|reading| reading.real);
        let descends = readings.iter().rev().is_sorted_by_key(|reading| reading.real);

        readings.sort_by(|a, b| a.used.total_cmp(&b.used));
        let offset = readings[0].real - readings[0].used;
        let has_offset =
            |reading: &Reading| (reading.real - reading.used - offset).abs() < TOLERANCE;
        let sound_for = if !readings.is_sorted_by_key(|reading| reading.real) {
            Reliance::Identity
        } else if !readings.iter().all(has_offset) {
            Reliance::Order
        } else if offset.abs() < TOLERANCE || values.is_exact {
            // Whoever compares `2pm` with a number writes 2, and not 14.
            Reliance::Values
        } else {
            Reliance::Differences
        };
        Self { content: Content::Quantities, sound_for, ascends, descends }
    }
}

/// What a symbol suggests, and what clues use for it.
struct Reading {
    real: f64,
    used: f64,
}

/// If the first of `rows` is only names, the later ones that an order would make more sense of.
pub(crate) fn rows_more_ordered_than_first(rows: &[Category]) -> Vec<CategoryId> {
    let content = |index: usize| Scale::of(&rows[index]).content;
    if content(0) != Content::Names {
        return Vec::new();
    }
    let quantities = (1..rows.len()).filter(|&index| content(index) == Content::Quantities);
    quantities.map(CategoryId::new).collect()
}

/// Whether they are exact, and more than a numbering such as `a1 a2 a3`.
fn is_uneven(values: &Values) -> bool {
    values.is_exact && values.scaled.windows(2).any(|pair| pair[1] - pair[0] != 1)
}

fn is_label(word: &str) -> bool {
    word.contains(|c: char| c.is_ascii_digit()) || names_a_side(word)
}

/// Whether there are at least two, and more than half hold.
fn mostly(tests: impl ExactSizeIterator<Item = bool>) -> bool {
    let total = tests.len();
    let passed = tests.filter(|&holds| holds).count();
    passed >= 2 && 2 * passed > total
}

/// What each of `words` suggests, if most suggest something that `values` may not be.
fn real_values(words: &[String], values: &Values) -> Option<Vec<Option<f64>>> {
    let mut readings = Vec::from_iter(CLOCKS.iter().map(|clock| read_as(clock, words)));
    if !values.is_exact {
        readings.extend(IN_WORDS.iter().map(|sequence| read_as(sequence, words)));
        readings.push(read_as_amounts(words));
    }
    // Of equally good readings this takes the last, and the first is wanted.
    let best = readings.into_iter().rev().max_by_key(|real| real.iter().flatten().count())?;
    mostly(best.iter().map(Option::is_some)).then_some(best)
}

fn read_as(sequence: &Sequence, words: &[String]) -> Vec<Option<f64>> {
    let real: Vec<Option<f64>> = words.iter().map(|word| (sequence.read)(word)).collect();
    sequence.cycle.and_then(|cycle| unwrapped(&real, cycle)).unwrap_or(real)
}

/// `November December January` as 11, 12, 13. `None` unless the values go forward, pass the end of
/// the cycle by a short step, and stay within one turn.
fn unwrapped(real: &[Option<f64>], cycle: f64) -> Option<Vec<Option<f64>>> {
    let first = *real.iter().flatten().next()?;
    let mut result = real.to_vec();
    let mut previous = first;
    for value in result.iter_mut().flatten() {
        if *value < first {
            *value += cycle;
        }
        let passes_the_end = previous <= cycle && *value > cycle;
        if *value < previous || (passes_the_end && *value - previous > cycle / 2.0) {
            return None;
        }
        previous = *value;
    }
    Some(result)
}

/// The amounts that are in the same unit as the first: those of `free $5 $10` or `3rd 1st 2nd`.
fn read_as_amounts(words: &[String]) -> Vec<Option<f64>> {
    let numerals: Vec<Option<Numeral<'_>>> =
        words.iter().map(|word| Numeral::find(word).filter(|_| is_amount(word))).collect();
    let unit = numerals.iter().flatten().next().map(unit_of);
    let read = |numeral: &Option<Numeral<'_>>| {
        let value = numeral.as_ref().filter(|numeral| Some(unit_of(numeral)) == unit)?.value()?;
        Some(value.scaled as f64 / 10_f64.powi(value.places as i32))
    };
    numerals.iter().map(read).collect()
}

/// The text round a number, less the ending of an ordinal or a plural.
fn unit_of<'w>(numeral: &Numeral<'w>) -> [&'w str; 2] {
    let after = numeral.after;
    let after =
        ["st", "nd", "rd", "th"].iter().find_map(|end| after.strip_prefix(end)).unwrap_or(after);
    [numeral.before, after.trim_end_matches('s')]
}
