//! The real values of a row.

use rust_decimal::Decimal;

use super::amount::Amount;
use super::fraction::WholeNumbers;
use super::moment::{self, Calendar, DAY, HALF_DAY, Moment};
use super::numeral::read_ordinal;
use super::unit::{Dimension, Unit};

/// How a row's entries are written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Notation {
    /// `25`, `$4.50`, `two weeks`, `room 101`.
    Number,
    /// `3rd`, `third floor`.
    Ordinal,
    Clock,
    Date(Calendar),
    Weekday,
    Month,
    Season,
}

/// The real values of a row whose entries all have one, and all differ.
#[derive(Clone, Debug)]
pub(crate) struct Measure {
    pub notation: Notation,
    /// One for each entry, in the base unit of the dimension if there is one.
    pub values: Vec<Decimal>,
    /// The same in units of [`Self::unit_size`], for clues to compute with.
    pub whole: WholeNumbers,
    /// The words that every entry has round its value, in lower case: `room`, `riders`.
    pub label: String,
    /// That of the entries, or the one that the row's name implies.
    pub(super) unit: Option<&'static Unit>,
    /// The length of the cycle, if the row runs past its end or does not say which turn is meant.
    pub(super) open_cycle: Option<i64>,
    pub(super) years: Years,
}

/// The years that a row's dates or months give.
#[derive(Clone, Copy, Debug)]
pub(super) enum Years {
    Unstated,
    One(i16),
    Several,
}

impl Years {
    pub fn of(moments: &[Moment]) -> Self {
        let mut years = moments.iter().filter_map(|moment| moment.year);
        let Some(first) = years.next() else { return Self::Unstated };
        if years.all(|year| year == first) { Self::One(first) } else { Self::Several }
    }
}

impl Measure {
    pub fn dimension(&self) -> Option<Dimension> {
        self.unit.map(|unit| unit.dimension)
    }

    /// Whether its values are on the clock or the calendar, where only differences are amounts.
    pub fn is_of_moments(&self) -> bool {
        !matches!(self.notation, Notation::Number | Notation::Ordinal)
    }

    /// What a bare 1 stands for, as `values` count: a minute on the clock, a day on the calendar,
    /// a whole dollar or pound, and else the smallest unit of the entries.
    pub fn unit_size(&self) -> Decimal {
        self.unit.map_or(Decimal::ONE, Unit::size)
    }

    /// `amount` as a difference of `values`. `None` if it has a unit that is not of the row's kind.
    pub fn difference(&self, amount: &Amount) -> Option<Decimal> {
        if !amount.has_unit() {
            return amount.number.checked_mul(self.unit_size());
        }
        let Some(own) = self.unit else {
            let years = amount.in_base_unit(Dimension::Months)? / Decimal::from(12);
            return (self.is_of_years() && years.is_integer()).then_some(years);
        };
        amount.unit_of(own.dimension).filter(|unit| unit.converts_to(own))?;
        amount.in_base_unit(own.dimension)
    }

    /// Whether it is such as `born: 1990 1994`.
    fn is_of_years(&self) -> bool {
        let years = Decimal::from(1000)..Decimal::from(3000);
        let is_year = |value: &Decimal| value.is_integer() && years.contains(value);
        self.label.is_empty() && self.values.iter().all(is_year)
    }

    /// The value that `text` starts with, as `values` count, and the text after it. It need not be
    /// in the row.
    pub fn read_value<'t>(&self, text: &'t str) -> Option<(Decimal, &'t str)> {
        match self.notation {
            Notation::Number => {
                let (amount, rest) = Amount::read(text)?;
                Some((self.difference(&amount)?, rest))
            }
            Notation::Ordinal => {
                let (number, rest) = read_ordinal(text)?;
                Some((number.checked_mul(self.unit_size())?, rest))
            }
            notation => {
                let (moment, rest) = read_moment(notation, text)?;
                let moment = match (self.years, moment.year) {
                    (Years::Unstated, Some(_)) | (Years::Several, None) => return None,
                    (Years::One(year), None) => match notation {
                        Notation::Date(calendar) => calendar.date_in(Some(year), text).ok()?.1,
                        _ => Moment::of_month(year, moment.value),
                    },
                    _ => moment,
                };
                Some((self.nearest_turn(moment), rest))
            }
        }
    }

    /// A `difference` of values as `?` clues and sentences write it: `$1.50`, `2 weeks`. `None` if
    /// the row has no unit, or the number would overflow.
    pub fn formal_amount(&self, difference: Decimal) -> Option<String> {
        /// An eighth takes so many decimal places. A count with more is a fraction such as a third.
        const MOST_EXTRA_PLACES: u32 = 3;

        let own = self.unit?;
        let count_in = |unit: &Unit| Some(difference.checked_div(unit.size())?.normalize());
        if let Dimension::Money(sign) = own.dimension {
            let count = count_in(own)?;
            return Some(match count.scale() {
                1 => format!("{sign}{count}0"),
                _ => format!("{sign}{count}"),
            });
        }
        let is_whole = |unit: &&Unit| {
            count_in(unit).is_some_and(|count| count.is_integer() && !count.is_zero())
        };
        let is_exact = |unit: &&Unit| {
            count_in(unit)
                .is_some_and(|count| count.scale() <= difference.scale() + MOST_EXTRA_PLACES)
        };
        let unit = Unit::of(own.dimension)
            .find(|unit| self.is_of_moments() && is_whole(unit))
            .or(Some(own).filter(is_exact))
            .or_else(|| Unit::of(own.dimension).find(|unit| unit.size() == Decimal::ONE))?;
        let count = count_in(unit)?;
        Some(format!("{count} {}", unit.name(count)))
    }

    /// Where it is open which turn of a cycle is meant, the one that is nearest the row's middle.
    fn nearest_turn(&self, moment: Moment) -> Decimal {
        let value = Decimal::from(moment.value);
        let is_midnight = moment.cycle == Some(DAY) && moment.value == 0;
        let own_cycle = moment.cycle.filter(|&cycle| cycle == HALF_DAY || is_midnight);
        let Some(cycle) = own_cycle.into_iter().chain(self.open_cycle).min().map(Decimal::from)
        else {
            return value;
        };
        let least = self.values.iter().min().unwrap_or(&value);
        let greatest = self.values.iter().max().unwrap_or(&value);
        let middle = (least + greatest) / Decimal::TWO;
        value + ((middle - value) / cycle).round() * cycle
    }
}

pub(super) fn read_moment(notation: Notation, text: &str) -> Option<(Moment, &str)> {
    let read = match notation {
        Notation::Clock => moment::time_of_day(text),
        Notation::Date(calendar) => calendar.date(text),
        Notation::Weekday => moment::weekday(text),
        Notation::Month => moment::month(text),
        Notation::Season => moment::season(text),
        Notation::Number | Notation::Ordinal => return None,
    };
    read.ok().map(|(rest, moment)| (moment, rest))
}
