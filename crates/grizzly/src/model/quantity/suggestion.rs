//! What a row's entries suggest to a reader, even where they have no [`Measure`]: `ground 1st 2nd`,
//! `April "late May" never`. It serves warnings, and no solution depends on it.

use rust_decimal::Decimal;

use super::amount::Amount;
use super::label::LONGEST_ENTRY;
use super::measure::{Measure, Notation, read_moment};
use super::moment::{DAY, HOUR};
use super::numeral::read_ordinal;
use super::turn::unwrapped;

pub(crate) struct Suggestion {
    pub notation: Notation,
    /// For each entry that suggests a number, that number as a reader counts: hours on the clock,
    /// and days on the calendar.
    pub numbers: Vec<Option<Decimal>>,
}

impl Suggestion {
    /// That of a row of `words`, which has this `measure`.
    pub fn of(words: &[String], measure: Option<&Measure>) -> Self {
        if let Some(measure) = measure {
            let step = step_of(measure.notation).unwrap_or(measure.unit_size());
            let numbers = measure.values.iter().map(|value| value.checked_div(step)).collect();
            return Self { notation: measure.notation, numbers };
        }
        let mut best = Self::of_amounts(words);
        let ordinals = words.iter().map(|word| first_in(word, |text| Some(read_ordinal(text)?.0)));
        let ordinals = Self { notation: Notation::Ordinal, numbers: ordinals.collect() };
        let moments = [Notation::Season, Notation::Weekday, Notation::Month, Notation::Clock]
            .map(|notation| Self::of_moments(notation, words));
        for other in [ordinals].into_iter().chain(moments) {
            if other.count() >= best.count() {
                best = other;
            }
        }
        best
    }

    fn count(&self) -> usize {
        self.numbers.iter().flatten().count()
    }

    /// Those that have the unit of the first.
    fn of_amounts(words: &[String]) -> Self {
        let read = |word: &String| first_in(word, |text| Some(Amount::read(text)?.0));
        let amounts = Vec::from_iter(words.iter().map(read));
        let first = amounts.iter().flatten().next().copied();
        let is_alike = |amount: &Amount| first.is_some_and(|first| amount.has_unit_of(&first));
        let number = |amount: &Option<Amount>| Some(amount.filter(is_alike)?.number);
        Self { notation: Notation::Number, numbers: amounts.iter().map(number).collect() }
    }

    fn of_moments(notation: Notation, words: &[String]) -> Self {
        let read = |word: &String| first_in(word, |text| Some(read_moment(notation, text)?.0));
        let moments = Vec::from_iter(words.iter().map(read));
        let values = Vec::from_iter(moments.iter().flatten().map(|moment| moment.value));
        let cycle = moments.iter().flatten().filter_map(|moment| moment.cycle).min();
        let forward = cycle.and_then(|cycle| unwrapped(&values, cycle));
        let step = step_of(notation).unwrap_or(Decimal::ONE);
        let mut found = forward.unwrap_or(values).into_iter();
        let mut numbers = Vec::new();
        for moment in moments {
            let value = moment.and_then(|_| found.next());
            numbers.push(value.map(|value| Decimal::from(value) / step));
        }
        Self { notation, numbers }
    }
}

/// The seconds that a reader counts as 1, where values are seconds on the clock or the calendar.
fn step_of(notation: Notation) -> Option<Decimal> {
    match notation {
        Notation::Clock => Some(HOUR.into()),
        Notation::Date(_) | Notation::Weekday => Some(DAY.into()),
        _ => None,
    }
}

/// What `read` finds at the start of `entry`, or else at its first later word that is in letters.
fn first_in<T>(entry: &str, read: impl Fn(&str) -> Option<T>) -> Option<T> {
    if entry.len() > LONGEST_ENTRY {
        return None;
    }
    let starts_word = |&(index, c): &(usize, char)| {
        index == 0 || (c.is_alphabetic() && !entry[..index].ends_with(char::is_alphanumeric))
    };
    entry.char_indices().filter(starts_word).find_map(|(index, _)| read(&entry[index..]))
}
