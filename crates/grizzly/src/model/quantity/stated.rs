//! A quantity that a clue states, as a number of some row's units.

use rust_decimal::Decimal;

use super::amount::Amount;
use super::fraction::Fraction;
use super::label::is_same_label;
use super::measure::{Measure, Notation};
use super::unit::Dimension;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Quantity {
    /// How many of [`Measure::unit_size`] it is.
    pub count: Fraction,
    /// Whether it is such as `9:45am` or `4th`, which a row could hold but no difference could be.
    pub is_point: bool,
}

impl Measure {
    /// What the whole of `text` is, beside this row. A number may count what the row's entries or
    /// its `name` say that they count, as in `2 floors`.
    pub fn quantity(&self, text: &str, name: Option<&str>) -> Option<Quantity> {
        let is_label = |rest: &str| is_same_label(rest, &self.label);
        let is_name = |rest: &str| name.is_some_and(|name| is_same_label(rest, name));
        let in_units = |size: Decimal, is_point: bool| {
            Some(Quantity { count: Fraction::of(size, self.unit_size())?, is_point })
        };
        if let Some((amount, rest)) = Amount::read(text) {
            let is_amount = match (amount.has_unit(), is_end(rest)) {
                (true, true) => true,
                (true, false) => is_label(rest),
                (false, false) => !self.is_of_moments() && (is_label(rest) || is_name(rest)),
                (false, true) => false,
            };
            if is_amount {
                return in_units(self.difference(&amount)?, false);
            }
        }
        let (value, rest) = self.read_value(text)?;
        (is_end(rest) || is_label(rest)).then(|| in_units(value, true))?
    }

    /// How many units of `other` one of its own is, if the two measure the same.
    pub fn unit_in(&self, other: &Self) -> Option<Fraction> {
        let is_alike = self.dimension() == other.dimension();
        is_alike.then(|| Fraction::of(self.unit_size(), other.unit_size()))?
    }

    /// A difference of its [whole numbers](Self::whole), with its unit or label if it has one.
    pub fn whole_in_words(&self, difference: i128) -> Option<String> {
        let decimal = |number| Decimal::try_from_i128_with_scale(number, 0).ok();
        let scaled = decimal(difference)?.checked_mul(self.unit_size())?;
        let size = scaled.checked_div(decimal(self.whole.denominator)?)?.normalize();
        Some(self.formal_amount(size).unwrap_or_else(|| size.to_string()))
    }

    /// The difference of whole numbers that an `amount` is, if it is exactly one.
    pub fn whole_of(&self, amount: &str) -> Option<i128> {
        let (amount, "") = Amount::read(amount)? else { return None };
        let denominator = Decimal::try_from_i128_with_scale(self.whole.denominator, 0).ok()?;
        let scaled = self.difference(&amount)?.checked_mul(denominator)?;
        let whole = scaled.checked_div(self.unit_size())?.normalize();
        whole.is_integer().then(|| whole.mantissa())
    }

    /// The least difference of two entries, as a clue would write it, if the row has a unit.
    pub fn sample_amount(&self) -> Option<String> {
        let mut values = self.values.clone();
        values.sort_unstable();
        let least = values.windows(2).map(|pair| pair[1] - pair[0]).min();
        self.formal_amount(least.unwrap_or(self.unit_size()))
    }

    /// What its entries are, for a message: "times of day".
    pub fn describe(&self) -> String {
        match (self.notation, self.dimension()) {
            (Notation::Clock, _) => "times of day".to_owned(),
            (Notation::Date(_), _) => "dates".to_owned(),
            (Notation::Weekday, _) => "days of the week".to_owned(),
            (Notation::Month, _) => "months".to_owned(),
            (Notation::Season, _) => "seasons".to_owned(),
            (_, Some(dimension)) => dimension.describe(),
            (_, None) => "numbers with no unit".to_owned(),
        }
    }
}

impl Amount {
    /// The amount that is the whole of `text`, if it has a unit.
    pub fn with_unit(text: &str) -> Option<Self> {
        let (amount, rest) = Self::read(text)?;
        (amount.has_unit() && is_end(rest)).then_some(amount)
    }

    /// Its number, if it is such as `2 places`.
    pub fn places(&self) -> Option<Fraction> {
        Fraction::of(self.in_base_unit(Dimension::Rank)?, Decimal::ONE)
    }
}

/// An abbreviation may end in a full stop: `3 ft.`, `9 a.m.`.
fn is_end(rest: &str) -> bool {
    matches!(rest, "" | ".")
}
