//! The real values of a row.

use rust_decimal::Decimal;

use super::amount::Amount;
use super::fraction::WholeNumbers;
use super::moment::{self, Calendar, DAY, HALF_DAY, Moment};
use super::numeral::read_ordinal;
use super::unit::{Dimension, Unit};

/// No value with its label is longer. Longer symbols are not searched for one.
const LONGEST_ENTRY: usize = 80;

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
        if amount.has_unit() {
            return amount.in_base_unit(self.dimension()?);
        }
        amount.number.checked_mul(self.unit_size())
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
        let on_dial = moment.cycle.filter(|&cycle| cycle == HALF_DAY);
        let Some(cycle) = on_dial.or(self.open_cycle).map(Decimal::from) else { return value };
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
        Self { notation, values, whole: WholeNumbers::default(), label, unit, open_cycle: None }
    }

    /// Dates in figures are taken only if they cannot be read both day first and month first.
    fn of_dates(words: &[String]) -> Option<Self> {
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
        let mut values: Vec<i64> = moments.iter().map(|moment| moment.value).collect();
        let cycles: Vec<i64> = moments.iter().filter_map(|moment| moment.cycle).collect();
        if !cycles.is_empty() && cycles.len() < moments.len() {
            return None;
        }
        // `10:00` is in the morning where its row has `09:00` or `14:00`.
        let has_24_hours = words
            .iter()
            .zip(&cycles)
            .any(|(word, &cycle)| cycle == DAY && !word.contains(char::is_alphabetic));
        let cycle = if has_24_hours { Some(DAY) } else { cycles.iter().copied().min() };
        let mut open_cycle = cycle.filter(|&cycle| cycle == HALF_DAY);
        if open_cycle.is_some() {
            for value in &mut values {
                *value = on_dial(*value);
            }
        }
        if let Some(cycle) = cycle.filter(|_| !values.is_sorted()) {
            if let Some(forward) = unwrapped(&values, cycle) {
                values = forward;
                open_cycle = Some(cycle);
            } else if start_is_in_doubt(notation, &values, cycle) {
                return None;
            }
        }
        let unit = match notation {
            Notation::Clock => unit_named("minute"),
            Notation::Month => unit_named("month"),
            Notation::Season => None,
            _ => unit_named("day"),
        };
        let values = values.into_iter().map(Decimal::from).collect();
        Some(Self { open_cycle, ..Self::new(notation, values, label, unit) })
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

fn read_moment(notation: Notation, text: &str) -> Option<(Moment, &str)> {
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

/// A time of day, from 1:00 to 12:59.
fn on_dial(time: i64) -> i64 {
    let one_o_clock = HALF_DAY / 12;
    (time - one_o_clock).rem_euclid(HALF_DAY) + one_o_clock
}

/// `November December January` as 11, 12, 13. `None` unless the values go forward, pass the end of
/// the cycle by a step of at most half of it, and stay within one turn.
fn unwrapped(values: &[i64], cycle: i64) -> Option<Vec<i64>> {
    let first = values[0];
    let next_turn = |&value: &i64| if value < first { value + cycle } else { value };
    let forward: Vec<i64> = values.iter().map(next_turn).collect();
    let turn = values.iter().position(|&value| value < first)?;
    let step = forward[turn] - forward[turn - 1];
    (forward.is_sorted() && 2 * step <= cycle).then_some(forward)
}

/// In a row that is out of order, Sunday may start the week or end it, and `1:00` may be before
/// `11:00` or after it.
fn start_is_in_doubt(notation: Notation, values: &[i64], cycle: i64) -> bool {
    let spread = values.iter().max().zip(values.iter().min()).map_or(0, |(high, low)| high - low);
    let descends = values.iter().rev().is_sorted();
    match notation {
        Notation::Weekday => values.contains(&cycle) && !descends,
        Notation::Clock => cycle == HALF_DAY && 2 * spread > cycle && !descends,
        _ => false,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn measure(row: &str) -> Option<Measure> {
        let (name, words) = row.split_once(": ")?;
        Measure::of(Some(name), &Vec::from_iter(words.split(", ").map(str::to_owned)))
    }

    #[test]
    fn the_last_entry_is_the_right_amount_past_the_first() {
        let rows = [
            ("price: 50p, £1, £1.20", "£0.70"),
            ("price: free, $1,500", "$1500"),
            ("price: two pounds, five pounds", "£3"),
            ("time: 11:30am, 12:10 p.m.", "40 minutes"),
            ("time: 11:00, 12:00, 1:00", "2 hours"),
            ("time: 09:00, 10:00, 14:00", "5 hours"),
            ("time: 11pm, midnight, 1:30am", "150 minutes"),
            ("time: half past nine, ten o'clock", "30 minutes"),
            ("day: May 30, June 2nd", "3 days"),
            ("day: 28 Feb, 29 Feb, 1st of March", "2 days"),
            ("day: December 25, January 1", "1 week"),
            ("day: 2024-02-28, 2024-03-01", "2 days"),
            ("day: 5/8/2024, 25/8/2024", "20 days"),
            ("day: Sunday, Monday, Wed", "3 days"),
            ("month: November, January", "2 months"),
            ("expiry: 05/2025, 08/2026", "15 months"),
            ("rank: first, 3rd", "2 places"),
            ("height: 5'10\", 6 ft 1 in", "3 inches"),
            ("height: 144 ft., 147 ft.", "3 feet"),
            ("length: half an hour, an hour and a half", "1 hour"),
            ("age: 72 million, 75 million", "3000000 years"),
            ("pounds lost: 3, 5", "2 pounds"),
        ];
        for (row, amount) in rows {
            let measure = measure(row).unwrap_or_else(|| panic!("{row}"));
            let difference = measure.values.last().unwrap() - measure.values[0];
            assert_eq!(measure.formal_amount(difference).as_deref(), Some(amount), "{row}");
            let (amount, _) = Amount::read(amount).unwrap();
            assert_eq!(measure.difference(&amount), Some(difference), "{row}");
        }
    }

    #[test]
    fn a_row_in_doubt_has_no_measure() {
        let rows = [
            "name: Ann, May, June",
            "code: GX-13, PR-97",
            "day: 5/8/2024, 6/7/2024",
            "day: Monday, Sunday, Friday",
            "time: 1:00, 11:00, 2:00",
            "price: $5, €6",
            "time: 60 minutes, 1 hour",
            "size: 1,5, 2,5",
        ];
        for row in rows {
            assert!(measure(row).is_none(), "{row}");
        }
    }
}
