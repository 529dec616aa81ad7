//! The real values of a row.

use rust_decimal::Decimal;

use super::amount::Amount;
use super::fraction::WholeNumbers;
use super::moment::{self, Calendar, DAY, HALF_DAY, Moment};
use super::numeral::read_ordinal;
use super::turn::Timeline;
use super::unit::{Dimension, Unit};

/// No value with its label is longer. Longer symbols are not searched for one.
pub(super) const LONGEST_ENTRY: usize = 80;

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
    unit: Option<&'static Unit>,
    /// The length of the cycle, if the row runs past its end or does not say which turn is meant.
    open_cycle: Option<i64>,
    years: Years,
}

/// The years that a row's dates or months give.
#[derive(Clone, Copy, Debug)]
enum Years {
    Unstated,
    One(i16),
    Several,
}

impl Years {
    fn of(moments: &[Moment]) -> Self {
        let mut years = moments.iter().filter_map(|moment| moment.year);
        let Some(first) = years.next() else { return Self::Unstated };
        if years.all(|year| year == first) { Self::One(first) } else { Self::Several }
    }
}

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
            .or_else(|| Self::of_ordinals(&name, words))
            .or_else(|| Self::of_amounts(&name, words))?;
        measure.whole = WholeNumbers::of(&measure.values, measure.unit_size())?;
        let mut sorted = measure.values.clone();
        sorted.sort_unstable();
        sorted.dedup();
        (sorted.len() == words.len()).then_some(measure)
    }

    pub fn dimension(&self) -> Option<Dimension> {
        self.unit.map(|unit| unit.dimension)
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
    /// the row has no unit.
    pub fn formal_amount(&self, difference: Decimal) -> Option<String> {
        let own = self.unit?;
        let count_in = |unit: &Unit| (difference / unit.size()).normalize();
        if let Dimension::Money(sign) = own.dimension {
            let count = count_in(own);
            return Some(match count.scale() {
                1 => format!("{sign}{count}0"),
                _ => format!("{sign}{count}"),
            });
        }
        let is_whole = |unit: &&Unit| count_in(unit).is_integer() && !difference.is_zero();
        let is_exact = |unit: &&Unit| count_in(unit).scale() <= difference.scale() + 3;
        let is_moment = !matches!(self.notation, Notation::Number | Notation::Ordinal);
        let unit = Unit::of(own.dimension)
            .find(|unit| is_moment && is_whole(unit))
            .or(Some(own).filter(is_exact))
            .or_else(|| Unit::of(own.dimension).find(|unit| unit.size() == Decimal::ONE))?;
        let count = count_in(unit);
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

/// Reading rows.
impl Measure {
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
        match (read(false), read(true)) {
            (Some(one), Some(other)) => (one.values == other.values).then_some(one),
            (one, other) => one.or(other),
        }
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

    fn of_ordinals(name: &str, words: &[String]) -> Option<Self> {
        let (numbers, label) = labelled(words, read_ordinal)?;
        let unit = implied_unit(&label).or(implied_unit(name)).or(unit_named("place"));
        Self::in_unit(Notation::Ordinal, &numbers, label, unit)
    }

    fn of_amounts(name: &str, words: &[String]) -> Option<Self> {
        let is_nothing = |word: &String| NOTHING.iter().any(|own| word.eq_ignore_ascii_case(own));
        let others: Vec<String> = words.iter().filter(|word| !is_nothing(word)).cloned().collect();
        let (amounts, label) = labelled(&others, Amount::read)?;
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

/// Entries that are 0 in any unit.
const NOTHING: [&str; 3] = ["free", "none", "nothing"];
/// In a row with one of these in its name, pounds are money.
const PRICES: [&str; 6] = ["price", "cost", "fee", "fare", "paid", "spent"];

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

/// What `read` finds in each of `words`, if they have the same label round it, and that label.
fn labelled<T>(
    words: &[String],
    read: impl Fn(&str) -> Option<(T, &str)>,
) -> Option<(Vec<T>, String)> {
    let mut found = Vec::new();
    let mut shared: Option<String> = None;
    for word in words {
        let (before, (value, after)) =
            value_starts(word).find_map(|start| Some((&word[..start], read(&word[start..])?)))?;
        let label = label(before, after)?;
        if singular(shared.get_or_insert_with(|| label.clone())) != singular(&label) {
            return None;
        }
        found.push(value);
    }
    Some((found, shared?))
}

/// `1 rider` is like `2 riders`.
fn singular(label: &str) -> String {
    format!("{label} ").replace("s ", " ")
}

/// Whether the `words` after a number are `other`, but for case and plurals.
pub(super) fn is_same_label(words: &str, other: &str) -> bool {
    let tidy = |text: &str| label("", text).filter(|own| !own.is_empty()).map(|own| singular(&own));
    tidy(words).is_some_and(|words| Some(words) == tidy(other))
}

/// Where a value may start in a symbol: at a word, or at its first figure.
fn value_starts(word: &str) -> impl Iterator<Item = usize> {
    let first_figure = word.find(|c: char| c.is_ascii_digit());
    let starts = word.char_indices().map(|(index, _)| index);
    starts.filter(move |&index| {
        let starts_word = index == 0 || word[..index].ends_with(' ');
        first_figure
            .map_or(starts_word, |figure| index == figure || (starts_word && index < figure))
    })
}

/// The words round a value, unless they hold another number.
fn label(before: &str, after: &str) -> Option<String> {
    let text = format!("{before} {after}").to_lowercase();
    let words = text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    let label = Vec::from_iter(words).join(" ");
    (!label.contains(|c: char| c.is_ascii_digit())).then_some(label)
}
