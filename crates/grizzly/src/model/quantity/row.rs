//! Finds the measure of a row, from its entries and its name.

use rust_decimal::Decimal;

use super::amount::Amount;
use super::fraction::WholeNumbers;
use super::label::{LONGEST_ENTRY, labelled};
use super::measure::{Measure, Notation, Years, read_moment};
use super::moment::{Calendar, DAY, time_of_day};
use super::numeral::{MAX_DIGITS, read_ordinal};
use super::turn::Timeline;
use super::unit::{Dimension, Unit};

impl Measure {
    pub fn of(name: Option<&str>, words: &[String]) -> Option<Self> {
        if words.is_empty() || words.iter().any(|word| word.len() > LONGEST_ENTRY) {
            return None;
        }
        let name = name.unwrap_or_default().to_lowercase();
        let mut moments = [Notation::Clock, Notation::Month, Notation::Weekday, Notation::Season]
            .into_iter()
            .filter_map(|notation| Self::of_moments(notation, words));
        let mut measure = Self::of_dates(words)
            .or_else(|| moments.next())
            .or_else(|| Self::of_stopwatch(words))
            .or_else(|| Self::of_ordinals(&name, words))
            .or_else(|| Self::of_amounts(&name, words))?;
        measure.whole = WholeNumbers::of(&measure.values, measure.unit_size())?;
        if !measure.is_within_limit() {
            return None;
        }
        let mut sorted = measure.values.clone();
        sorted.sort_unstable();
        sorted.dedup();
        (sorted.len() == words.len()).then_some(measure)
    }

    fn is_within_limit(&self) -> bool {
        self.values.iter().all(|value| value.abs() < Decimal::from(VALUE_LIMIT))
            && self.whole.numerators.iter().all(|whole| (-VALUE_LIMIT..VALUE_LIMIT).contains(whole))
    }

    /// Its whole numbers are filled in last, by [`Self::of`].
    fn new(
        notation: Notation,
        values: Vec<Decimal>,
        label: String,
        unit: Option<&'static Unit>,
    ) -> Self {
        Self {
            notation,
            values,
            whole: WholeNumbers::default(),
            label,
            unit,
            open_cycle: None,
            years: Years::Unstated,
        }
    }

    /// Dates in figures are taken only if they cannot be read both day first and month first,
    /// nor as fractions such as `3/16`.
    fn of_dates(words: &[String]) -> Option<Self> {
        if words.iter().all(|word| word.contains('/') && Amount::read(word).is_some()) {
            return None;
        }
        let read = |is_day_first| {
            let calendars =
                [false, true].map(|is_leap_year| Calendar { is_leap_year, is_day_first });
            calendars
                .into_iter()
                .find_map(|calendar| Self::of_moments(Notation::Date(calendar), words))
        };
        let measure = match (read(false), read(true)) {
            (Some(one), Some(other)) => (one.values == other.values).then_some(one),
            (one, other) => one.or(other),
        }?;
        let is_century_in_doubt = words.iter().any(|word| has_short_year(word))
            && measure.spread() > Decimal::from(HALF_CENTURY);
        (!is_century_in_doubt).then_some(measure)
    }

    /// From its least value to its greatest.
    fn spread(&self) -> Decimal {
        let ends = self.values.iter().min().zip(self.values.iter().max());
        ends.map_or(Decimal::ZERO, |(least, greatest)| greatest - least)
    }

    fn of_moments(notation: Notation, words: &[String]) -> Option<Self> {
        let (moments, label) = labelled(words, |text| read_moment(notation, text))?;
        let Timeline { values, open_cycle } = Timeline::of(&moments, words)?;
        let unit = match notation {
            Notation::Clock => unit_named("minute"),
            Notation::Month => unit_named("month"),
            Notation::Season => None,
            _ => unit_named("day"),
        };
        let values = values.into_iter().map(Decimal::from).collect();
        let years = Years::of(&moments);
        Some(Self { open_cycle, years, ..Self::new(notation, values, label, unit) })
    }

    /// `41:30` and `1:58.4` are no times of day, so they are minutes and seconds.
    fn of_stopwatch(words: &[String]) -> Option<Self> {
        let seconds = |word: &String| {
            let (minutes, seconds) = word.split_once(':')?;
            // `3:1` is a score or a ratio.
            if seconds.chars().take_while(char::is_ascii_digit).count() != 2 {
                return None;
            }
            // `Decimal` would also take underscores, and any number of digits.
            let is_plain = seconds.chars().all(|c| c.is_ascii_digit() || c == '.');
            if !is_plain || seconds.len() > MAX_DIGITS {
                return None;
            }
            let seconds = Decimal::from_str_exact(seconds)
                .ok()
                .filter(|own| (Decimal::ZERO..MINUTE).contains(own))?;
            Some(Decimal::from(minutes.parse::<u16>().ok()?) * MINUTE + seconds)
        };
        let values = words.iter().map(seconds).collect::<Option<_>>()?;
        let is_past_any_hour =
            |word: &String| time_of_day(word).ok().is_none_or(|(rest, _)| !rest.is_empty());
        words
            .iter()
            .any(is_past_any_hour)
            .then(|| Self::new(Notation::Number, values, String::new(), unit_named("second")))
    }

    fn of_ordinals(name: &str, words: &[String]) -> Option<Self> {
        let (numbers, label) = labelled(words, read_ordinal)?;
        let unit = implied_unit(&label).or(implied_unit(name)).or(unit_named("place"));
        Self::in_unit(Notation::Ordinal, &numbers, label, unit)
    }

    fn of_amounts(name: &str, words: &[String]) -> Option<Self> {
        let is_nothing = |word: &String| NOTHING.iter().any(|own| word.eq_ignore_ascii_case(own));
        let others: Vec<String> = words.iter().filter(|word| !is_nothing(word)).cloned().collect();
        let (amounts, label) = labelled(&others, Amount::read)?;
        if may_be_negative(&others, &label) || may_have_points_for_thousands(&amounts) {
            return None;
        }
        let mut measure = if amounts.iter().any(Amount::has_unit) {
            Self::with_units(name, &amounts, label)?
        } else {
            let numbers: Vec<Decimal> = amounts.iter().map(|amount| amount.number).collect();
            let unit = implied_unit(&label).or(implied_unit(name).filter(|_| label.is_empty()));
            Self::in_unit(Notation::Number, &numbers, label, unit)?
        };
        for index in (0..words.len()).filter(|&index| is_nothing(&words[index])) {
            measure.values.insert(index, Decimal::ZERO);
        }
        Some(measure)
    }

    fn with_units(name: &str, amounts: &[Amount], label: String) -> Option<Self> {
        let fits_all = |&dimension: &Dimension| {
            amounts.iter().all(|amount| amount.unit_of(dimension).is_some())
        };
        let is_price = PRICES.iter().any(|price| name.contains(price));
        let is_unlikely =
            |dimension: &Dimension| is_price != matches!(dimension, Dimension::Money(_));
        let dimension = amounts[0].dimensions().filter(fits_all).min_by_key(is_unlikely)?;
        let values = amounts.iter().map(|amount| amount.in_base_unit(dimension));
        let units = amounts.iter().filter_map(|amount| amount.unit_of(dimension));
        if !units.clone().all(|unit| units.clone().all(|other| unit.converts_to(other))) {
            return None;
        }
        let unit = match dimension {
            Dimension::Money(_) => Unit::of(dimension).next(),
            _ => units.min_by_key(|unit| unit.size()),
        };
        let values = values.collect::<Option<_>>()?;
        Some(Self::new(Notation::Number, values, label, unit))
    }

    fn in_unit(
        notation: Notation,
        numbers: &[Decimal],
        label: String,
        unit: Option<&'static Unit>,
    ) -> Option<Self> {
        let size = unit.map_or(Decimal::ONE, Unit::size);
        let values =
            numbers.iter().map(|number| number.checked_mul(size)).collect::<Option<_>>()?;
        Some(Self::new(notation, values, label, unit))
    }
}

/// A `Decimal` holds nearly eight times this, so the difference of two values cannot overflow.
const VALUE_LIMIT: i128 = 10_i128.pow(28);
/// In seconds.
const MINUTE: Decimal = Decimal::from_parts(60, 0, 0, false, 0);
/// In seconds. Years of two figures that seem further apart, as `99` and `01` do, are nearer if a
/// century ends between them.
const HALF_CENTURY: i64 = 50 * 365 * DAY;
/// Entries that are 0 in any unit.
const NOTHING: [&str; 3] = ["free", "none", "nothing"];
/// In a row with one of these in its name, pounds are money.
const PRICES: [&str; 6] = ["price", "cost", "fee", "fare", "paid", "spent"];

/// Whether something other than a sign may make `words` negative: `minus 5`, or `($5)` beside `$3`.
fn may_be_negative(words: &[String], label: &str) -> bool {
    let in_parentheses = words.iter().filter(|word| word.starts_with('(')).count();
    (1..words.len()).contains(&in_parentheses)
        || label.split(' ').any(|word| matches!(word, "minus" | "negative"))
        || label.contains("below zero")
}

/// Whether they are such as `900 €`, `1.500 €` and `2.000 €`.
fn may_have_points_for_thousands(amounts: &[Amount]) -> bool {
    let has_three_places = |amount: &Amount| amount.number.scale() == 3;
    let is_in_hundreds = |amount: &Amount| {
        amount.number.scale() == 0
            && (Decimal::ONE_HUNDRED..Decimal::ONE_THOUSAND).contains(&amount.number)
    };
    let is_alike = |amount: &Amount| {
        amount.has_unit_of(&amounts[0]) && (amount.number.scale() == 0 || has_three_places(amount))
    };
    amounts.iter().all(is_alike)
        && amounts.iter().any(has_three_places)
        && amounts.iter().any(is_in_hundreds)
}

/// Whether a date is such as `12/30/99`.
fn has_short_year(date: &str) -> bool {
    let year = date.split('/').nth(2).unwrap_or_default();
    year.chars().take_while(char::is_ascii_digit).count() == 2
}

fn unit_named(spelling: &str) -> Option<&'static Unit> {
    Unit::spelt(spelling).next()
}

/// The unit of bare numbers in a row such as `days`, `pounds lost` or `age`.
fn implied_unit(name: &str) -> Option<&'static Unit> {
    name.split(|c: char| !c.is_alphabetic()).find_map(|word| match word {
        "age" | "ages" => unit_named("year"),
        // Shorter words, and `second`, are more often something else.
        _ if word.len() < 3 || word == "second" => None,
        _ => unit_named(Unit::read(word)?.0),
    })
}
