//! Places on the clock and the calendar: `9:30am`, `Friday`, `June`, `2 June 2024`.

use jiff::civil::{Date, date};
use nom::Parser;
use nom::branch::alt;
use nom::bytes::complete::tag_no_case;
use nom::character::complete::{char, digit1, one_of, satisfy};
use nom::combinator::{map, map_opt, not, opt, value, verify};
use nom::sequence::{preceded, terminated};

use super::numeral::{in_words, ordinal, small_integer};
use super::spelling::{Names, Read, gap, next_word, place_in, word};

const MINUTE: i64 = 60;
pub(super) const HOUR: i64 = 60 * MINUTE;
/// Once round a clock's face.
pub(super) const HALF_DAY: i64 = 12 * HOUR;
pub(super) const DAY: i64 = 24 * HOUR;

/// A date with no year is taken to be in one of these.
const COMMON_YEAR: i16 = 2001;
const LEAP_YEAR: i16 = 2004;

#[rustfmt::skip]
const MONTHS: Names = &[
    "january jan", "february feb", "march mar", "april apr", "may", "june jun", "july jul",
    "august aug", "september sep sept", "october oct", "november nov", "december dec",
];
#[rustfmt::skip]
const WEEKDAYS: Names = &[
    "monday mon", "tuesday tue tues", "wednesday wed weds", "thursday thu thur thurs",
    "friday fri", "saturday sat", "sunday sun",
];
const SEASONS: Names = &["spring", "summer", "autumn fall", "winter"];

#[derive(Clone, Copy, Debug)]
pub(super) struct Moment {
    /// Months for a month, seasons for a season, and else seconds.
    pub value: i64,
    /// After how long the same words come round again.
    pub cycle: Option<i64>,
    /// That of a date or a month, if it is given.
    pub year: Option<i16>,
}

impl Moment {
    fn recurring(value: i64, cycle: i64) -> Self {
        Self { value, cycle: Some(cycle), year: None }
    }

    /// `month` counts from 1.
    pub fn of_month(year: i16, month: i64) -> Self {
        Self { value: 12 * i64::from(year) + month, cycle: None, year: Some(year) }
    }
}

pub(super) fn weekday(input: &str) -> Read<'_, Moment> {
    map(place_in(WEEKDAYS), |day| Moment::recurring(day * DAY, 7 * DAY)).parse(input)
}

pub(super) fn season(input: &str) -> Read<'_, Moment> {
    map(place_in(SEASONS), |season| Moment::recurring(season, 4)).parse(input)
}

/// `May`, `May 2025` or `05/2025`.
pub(super) fn month(input: &str) -> Read<'_, Moment> {
    let number = verify(small_integer, |month| (1..=12).contains(month));
    let in_figures = (terminated(number, char('/')), map(year, Some));
    let named = (place_in(MONTHS), opt(later_year));
    map(alt((in_figures, named)), |(month, year)| match year {
        Some(year) => Moment::of_month(year, month),
        None => Moment::recurring(month, 12),
    })
    .parse(input)
}

/// How the dates of one row are to be read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Calendar {
    /// Whether February has 29 days, where no year is given.
    pub(super) is_leap_year: bool,
    /// Whether `5/8` is the fifth of August.
    pub(super) is_day_first: bool,
}

#[derive(Clone, Copy)]
struct WrittenDate {
    year: Option<i16>,
    month: i64,
    day: i64,
}

impl Calendar {
    /// `June 2`, `2nd of June`, `Friday, June 2, 2023`, `2023-06-02` or `2/6/2023`.
    pub(super) fn date(self, input: &str) -> Read<'_, Moment> {
        self.date_in(None, input)
    }

    /// The same, where a date that gives no year is in `year`.
    pub(super) fn date_in(self, year: Option<i16>, input: &str) -> Read<'_, Moment> {
        let leading_weekday = opt((weekday, opt(one_of(".,")), gap));
        let written = alt((named_date, iso_date, |input| self.date_in_figures(input)));
        let moment =
            |date: WrittenDate| self.moment(WrittenDate { year: date.year.or(year), ..date });
        map_opt(preceded(leading_weekday, written), moment).parse(input)
    }

    fn date_in_figures(self, input: &str) -> Read<'_, WrittenDate> {
        let year = preceded(char('/'), alt((year, map(two_digits, |year| 2000 + year as i16))));
        map((small_integer, char('/'), small_integer, opt(year)), |(first, _, second, year)| {
            let (day, month) = if self.is_day_first { (first, second) } else { (second, first) };
            WrittenDate { year, month, day }
        })
        .parse(input)
    }

    fn moment(self, written: WrittenDate) -> Option<Moment> {
        let usual_year = if self.is_leap_year { LEAP_YEAR } else { COMMON_YEAR };
        let year = written.year.unwrap_or(usual_year);
        let month = written.month.try_into().ok()?;
        let day = Date::new(year, month, written.day.try_into().ok()?).ok()?;
        let value = day.duration_since(date(usual_year, 1, 1)).as_secs();
        let cycle = written.year.is_none().then(|| i64::from(day.days_in_year()) * DAY);
        Some(Moment { value, cycle, year: written.year })
    }
}

fn named_date(input: &str) -> Read<'_, WrittenDate> {
    let figures = || terminated(small_integer, not((one_of(":."), digit1)));
    let day = || alt((ordinal, figures()));
    let month_first = (place_in(MONTHS), opt(char('.')), opt(next_word("the")), gap, day());
    let day_first = (day(), opt(next_word("of")), gap, place_in(MONTHS));
    let month_and_day = alt((
        map(month_first, |(month, .., day)| (month, day)),
        map(day_first, |(day, .., month)| (month, day)),
    ));
    map((month_and_day, opt(later_year)), |((month, day), year)| WrittenDate { year, month, day })
        .parse(input)
}

fn iso_date(input: &str) -> Read<'_, WrittenDate> {
    let part = || preceded(char('-'), two_digits);
    map((year, part(), part()), |(year, month, day)| WrittenDate { year: Some(year), month, day })
        .parse(input)
}

fn year(input: &str) -> Read<'_, i16> {
    map_opt(verify(small_integer, |&year| year >= 1000), |year| year.try_into().ok()).parse(input)
}

fn later_year(input: &str) -> Read<'_, i16> {
    preceded((opt(one_of(".,")), gap), year).parse(input)
}

fn two_digits(input: &str) -> Read<'_, i64> {
    let digits = verify(digit1, |digits: &str| digits.len() == 2);
    map_opt(digits, |digits: &str| digits.parse().ok()).parse(input)
}

/// `21:30`, `9.30 p.m.`, `half past nine` or `noon`. The cycle is half a day if the words do not
/// say which half is meant.
pub(super) fn time_of_day(input: &str) -> Read<'_, Moment> {
    let twelve = || opt((tag_no_case("12"), opt(tag_no_case(":00")), gap));
    alt((
        value(Moment::recurring(HALF_DAY, DAY), (twelve(), word("noon midday"))),
        value(Moment::recurring(0, DAY), (twelve(), word("midnight"))),
        map((on_the_dial, half_of_day), |(time, half)| {
            Moment::recurring(time % HALF_DAY + half, DAY)
        }),
        with_colon,
        map(in_dial_words, |time| Moment::recurring(time, HALF_DAY)),
    ))
    .parse(input)
}

/// What may come before `am`: `9`, `9:30`, `9.30` or `half past nine`.
fn on_the_dial(input: &str) -> Read<'_, i64> {
    let minutes = preceded(one_of(":."), sixtieths);
    let plain = map((dial_hour, opt(minutes)), |(hour, minutes)| {
        hour * HOUR + minutes.unwrap_or(0) * MINUTE
    });
    alt((in_dial_words, plain)).parse(input)
}

/// `9 o'clock`, `half past nine` or `a quarter to ten`.
fn in_dial_words(input: &str) -> Read<'_, i64> {
    let o_clock = (gap, one_of("oO"), opt(one_of("'’")), word("clock"));
    let quarter = (opt((word("a"), gap)), word("quarter"));
    let part = alt((value(30 * MINUTE, word("half")), value(15 * MINUTE, quarter)));
    let direction = alt((value(1, next_word("past after")), value(-1, next_word("to"))));
    alt((
        map(terminated(dial_hour, o_clock), |hour| hour * HOUR),
        map((part, direction, gap, dial_hour), |(part, sign, _, hour)| hour * HOUR + sign * part),
    ))
    .parse(input)
}

fn dial_hour(input: &str) -> Read<'_, i64> {
    verify(alt((small_integer, in_words)), |hour| (1..=12).contains(hour)).parse(input)
}

/// The start of the half that `am` or `p.m.` names.
fn half_of_day(input: &str) -> Read<'_, i64> {
    let half = alt((value(0, one_of("aA")), value(HALF_DAY, one_of("pP"))));
    let m = (opt(char('.')), one_of("mM"), not(satisfy(char::is_alphabetic)));
    preceded(gap, terminated(half, m)).parse(input)
}

/// `9:30`, `09:30` or `21:30:15`.
fn with_colon(input: &str) -> Read<'_, Moment> {
    let hour = verify(small_integer, |&hour| hour <= 24);
    let part = || preceded(char(':'), sixtieths);
    map((hour, part(), opt(part())), |(hour, minutes, seconds)| {
        let says_which_half = input.starts_with('0') || hour > 12;
        let cycle = if says_which_half { DAY } else { HALF_DAY };
        Moment::recurring(hour * HOUR + minutes * MINUTE + seconds.unwrap_or(0), cycle)
    })
    .parse(input)
}

fn sixtieths(input: &str) -> Read<'_, i64> {
    verify(two_digits, |&count| count < 60).parse(input)
}
