//! What a row's symbols suggest to a reader, and how far the values that clues use agree with that.
//! No solution depends on it: the parser warns by it, and the generator avoids those warnings.

use rust_decimal::Decimal;

use super::puzzle::Category;
use super::quantity::{Notation, Suggestion};
use super::symbol::CategoryId;
use super::values::{Values, is_amount};

/// These say where a symbol is, though not at what distance from the others.
const SIDES: [&str; 9] =
    ["left", "right", "middle", "centre", "center", "top", "bottom", "front", "back"];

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
        if let Some(real) = real_values(row) {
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

    fn of_real_values(real: &[Option<Decimal>], values: &Values) -> Self {
        let mut readings = Vec::new();
        for (real, &scaled) in real.iter().zip(&values.scaled) {
            if let &Some(real) = real {
                let used = Decimal::try_from_i128_with_scale(scaled, values.places);
                readings.push(Reading { real, used: used.unwrap_or_default() });
            }
        }
        let ascends = readings.is_sorted_by_key(|reading| reading.real);
        let descends = readings.iter().rev().is_sorted_by_key(|reading| reading.real);

        readings.sort_by_key(|reading| reading.used);
        let offset = readings[0].real - readings[0].used;
        let has_offset = |reading: &Reading| reading.real - reading.used == offset;
        let sound_for = if !readings.is_sorted_by_key(|reading| reading.real) {
            Reliance::Identity
        } else if !readings.iter().all(has_offset) {
            Reliance::Order
        } else if offset.is_zero() || values.is_exact {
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
    real: Decimal,
    used: Decimal,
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
    let is_side = |part: &str| SIDES.iter().any(|side| side.eq_ignore_ascii_case(part));
    word.contains(|c: char| c.is_ascii_digit())
        || word.split(|c: char| !c.is_alphabetic()).any(is_side)
}

/// Whether there are at least two, and more than half hold.
fn mostly(tests: impl ExactSizeIterator<Item = bool>) -> bool {
    let total = tests.len();
    let passed = tests.filter(|&holds| holds).count();
    passed >= 2 && 2 * passed > total
}

/// What each entry suggests, if most suggest something that the row's values may not be.
fn real_values(row: &Category) -> Option<Vec<Option<Decimal>>> {
    let Suggestion { notation, numbers } = Suggestion::of(&row.words, row.measure.as_ref());
    // Figures mean what they show, except on a clock: `12:00` is before `1:00`.
    let may_differ = !row.values.is_exact || notation == Notation::Clock;
    (may_differ && mostly(numbers.iter().map(Option::is_some))).then_some(numbers)
}
