//! Tables of what is read, with values that are worked out apart from the code.

use rust_decimal::Decimal;

use super::unit::UNITS;
use super::{Amount, Fraction, Measure};

/// From `name: one, other`.
fn measure(row: &str) -> Option<Measure> {
    let (name, words) = row.split_once(": ").unwrap();
    Measure::of(Some(name), &Vec::from_iter(words.split(", ").map(str::to_owned)))
}

fn in_units(measure: &Measure, value: Decimal) -> String {
    (value / measure.unit_size()).normalize().to_string()
}

#[test]
fn an_amount_is_read_up_to_its_end() {
    // The size is in the base unit of the likeliest dimension.
    for (text, size, rest) in [
        ("25 cats", "25", " cats"),
        ("-1,500.25", "-1500.25", ""),
        ("1 000 000", "1000000", ""),
        (".5", "0.5", ""),
        ("2½", "2.5", ""),
        ("2 3/4", "2.75", ""),
        ("twenty-one", "21", ""),
        ("a hundred and five more", "105", " more"),
        ("two thousand three hundred", "2300", ""),
        ("1.2 million", "1200000", ""),
        ("two dozen", "24", ""),
        ("$1.50 less", "1.5", " less"),
        ("-$2", "-2", ""),
        ("£5k", "5000", ""),
        ("50p", "0.5", ""),
        ("2 dollars and 25 cents", "2.25", ""),
        ("40 minutes later", "2400", " later"),
        ("1 hour 30 minutes", "5400", ""),
        ("1h30min", "5400", ""),
        ("-1 hour 30 minutes", "-5400", ""),
        ("-0 hours 30 minutes", "-1800", ""),
        ("-1 hour and a half", "-5400", ""),
        ("an hour and a half", "5400", ""),
        ("half an hour", "1800", ""),
        ("three quarters of an hour", "2700", ""),
        ("a fortnight", "1209600", ""),
        ("2 days 3 weeks", "172800", " 3 weeks"),
        ("1 year 2 months", "14", ""),
        ("9-year-old", "108", "-old"),
        ("5'10\"", "1.778", ""),
        ("6 ft 1 in", "1.8542", ""),
        ("3 in the row", "3", " in the row"),
        ("2 lb 4 oz", "1020.5828325", ""),
        ("2.5 KG", "2500", ""),
        ("100 Sq. Ft", "9.290304", ""),
        ("15%", "15", ""),
        ("2 places", "2", ""),
        ("2 mice", "2", " mice"),
    ] {
        let (amount, after) = Amount::read(text).unwrap_or_else(|| panic!("{text}"));
        let in_base = amount.dimensions().next().and_then(|own| amount.in_base_unit(own));
        assert_eq!(in_base.unwrap_or(amount.number).normalize().to_string(), size, "{text}");
        assert_eq!(after, rest, "{text}");
    }
}

#[test]
fn what_is_no_amount_is_not_read_in_part() {
    let long = "9".repeat(40);
    for text in ["", "cat", "a cat", "often", "1,50", "1.2.3", "9:30", "5/7", "$", &long] {
        assert_eq!(Amount::read(text), None, "{text}");
    }
}

#[test]
fn a_row_has_its_values_in_its_own_unit() {
    for (row, values) in [
        ("price: 50p, £1, £1.20", "0.5 1 1.2"),
        ("price: free, $1,500", "0 1500"),
        ("balance: –$5, $3", "-5 3"),
        ("heat: –5°C, 3°C", "-5 3"),
        ("price: two pounds, five pounds", "2 5"),
        ("weight: 900g, 1.5 kg", "900 1500"),
        ("height: 5'10\", 6 ft 1 in", "70 73"),
        ("length: half an hour, an hour and a half", "0.5 1.5"),
        ("drill: 1/16, 3/16, 5/16", "0.0625 0.1875 0.3125"),
        ("kids: none, one, three", "0 1 3"),
        ("load: 1 box, 3 boxes", "1 3"),
        ("litter: 1 puppy, 4 puppies", "1 4"),
        ("room: Room 101, Room 99", "101 99"),
        ("age: 72 million, 75 million", "72000000 75000000"),
        ("rank: first, 3rd, twenty-first", "1 3 21"),
        ("time: 12am, 11:30am, noon, 12:10 p.m.", "0 690 720 730"),
        ("time: 11:00, 12:00, 1:00", "660 720 780"),
        ("time: 09:00, 10:00, 14:00", "540 600 840"),
        ("time: 11pm, midnight, 1:30am", "1380 1440 1530"),
        ("time: 3pm, 9am, 8pm", "900 540 1200"),
        ("time: half past nine, a quarter to ten, ten o'clock", "570 585 600"),
        ("day: Sunday, Monday, Wed", "7 8 10"),
        ("day: Thursday, Monday, Friday", "4 1 5"),
        ("day: December 25, January 1", "358 365"),
        ("day: 28 Feb, 29 Feb, 1st of March", "58 59 60"),
        ("month: Dec, Jan, Mar", "12 13 15"),
        ("month: June, March, May", "6 3 5"),
        ("season: fall, winter, spring", "3 4 5"),
    ] {
        let measure = measure(row).unwrap_or_else(|| panic!("{row}"));
        let found = Vec::from_iter(measure.values.iter().map(|&own| in_units(&measure, own)));
        assert_eq!(found.join(" "), values, "{row}");
        let denominator = Decimal::from(measure.whole.denominator);
        for (&whole, value) in measure.whole.numerators.iter().zip(values.split(' ')) {
            assert_eq!(Decimal::from(whole), value.parse::<Decimal>().unwrap() * denominator);
        }
    }
}

#[test]
fn a_row_in_doubt_has_no_measure() {
    for row in [
        "name: Ann, May, June",
        "code: GX-13, PR-97",
        "day: 5/8/2024, 6/7/2024",
        "day: May 3, June 4 2024",
        "day: 12/30/99, 1/15/00",
        "day: 12/30/99, 1/15/2000",
        "day: Monday, Sunday, Friday",
        "day: Friday, Monday, Wednesday",
        "time: 1:00, 11:00, 2:00",
        "time: 11pm, 9pm, midnight",
        "time: 41:30_, 41:35, 50:10",
        "time: 41:30.00000000000000001, 41:35, 50:10",
        "price: $5, €6",
        "heat: 20°C, 70°F",
        "time: 60 minutes, 1 hour",
        "size: 1,5, 2,5",
        "heat: minus 5, minus 3",
        "heat: 5 below zero, 3 below zero",
        "balance: ($5), $3",
        "price: 900 €, 1.500 €",
        "score: 3:1, 2:0",
    ] {
        assert!(measure(row).is_none(), "{row}");
    }
}

#[test]
fn a_point_is_placed_among_the_values_of_its_row() {
    // Each is so many units after the row's first entry.
    for (row, point, after_first) in [
        ("time: 9am, 1pm", "9:45", Some("45")),
        ("time: 9am, 1pm", "1:30", Some("270")),
        ("time: 11:00, 12:00, 1:00", "1:30pm", Some("150")),
        ("time: 9pm, 11pm", "midnight", Some("180")),
        ("time: 11pm, 1am", "12:30am", Some("90")),
        ("month: Jun, Dec, Jan, Feb, Mar, Apr, May", "June", Some("0")),
        ("month: November, February", "January", Some("2")),
        ("month: March 2024, June 2024", "May", Some("2")),
        ("month: March 2024, June 2025", "May", None),
        ("month: March, June", "May 2024", None),
        ("day: 2024-02-27, 2024-03-05", "March 1", Some("3")),
        ("day: 2023-12-27, 2024-03-05", "March 1", None),
        ("day: 2023-12-27, 2024-03-05", "1 January 2024", Some("5")),
        ("day: 25/4/2024, 26/4/2024", "1/5/2024", Some("6")),
        ("day: 12/30/98, 1/15/99", "1/2/99", Some("3")),
        ("day: May 1, May 9", "May 3, 2024", None),
        ("day: May 1, May 9", "May 32", None),
        ("heat: 20°C, 30°C", "25 degrees", Some("5")),
        ("heat: 20°C, 30°C", "70°F", None),
    ] {
        let measure = measure(row).unwrap();
        let found = measure.read_value(point).map(|(value, _)| value - measure.values[0]);
        let found = found.map(|difference| in_units(&measure, difference));
        assert_eq!(found.as_deref(), after_first, "{point} in {row}");
    }
}

#[test]
fn a_difference_is_written_as_people_write_it() {
    for (row, amount) in [
        ("price: 50p, £1.20", "£0.70"),
        ("price: free, $1,500", "$1500"),
        ("price: US$5, US$8", "$3"),
        ("time: 11:30am, 12:10 p.m.", "40 minutes"),
        ("time: 11:00, 1:00", "2 hours"),
        ("day: December 25, January 1", "1 week"),
        ("expiry: 05/2025, 08/2026", "15 months"),
        ("rank: first, 3rd", "2 places"),
        ("height: 144 ft., 147 ft.", "3 feet"),
        ("pounds lost: 3, 5", "2 pounds"),
    ] {
        let measure = measure(row).unwrap();
        let difference = measure.values[1] - measure.values[0];
        assert_eq!(measure.formal_amount(difference).as_deref(), Some(amount), "{row}");
    }
}

#[test]
fn an_amount_that_is_written_for_any_unit_reads_back() {
    for unit in UNITS {
        let name = unit.name(Decimal::TWO);
        let row = format!("it: 1 {name}, 2 {name}, 2.5 {name}, 1250 {name}");
        let measure = measure(&row).unwrap_or_else(|| panic!("{row}"));
        for (a, b) in (0..4).flat_map(|a| (0..4).map(move |b| (a, b))) {
            let difference = measure.values[a] - measure.values[b];
            let text = measure.formal_amount(difference).unwrap();
            assert!(Amount::with_unit(&text).is_some(), "{text}");
            let count = measure.quantity(&text, None).map(|quantity| quantity.count);
            assert_eq!(count, Fraction::of(difference, measure.unit_size()), "{text} in {row}");
        }
    }
}

const MONTH_NAMES: [&str; 12] =
    ["Jan", "February", "March", "Apr", "May", "June", "July", "Aug", "Sept", "Oct", "Nov", "Dec"];

/// Every day of some years, in order, as its year, month and day.
fn days_of(years: std::ops::RangeInclusive<usize>) -> Vec<[usize; 3]> {
    let mut days = Vec::new();
    for year in years {
        let is_leap = year % 4 == 0 && (year % 100 != 0 || year % 400 == 0);
        let lengths = [31, 28 + usize::from(is_leap), 31, 30, 31, 30, 31, 31, 30, 31, 30, 31];
        for (month, length) in (1..).zip(lengths) {
            days.extend((1..=length).map(|day| [year, month, day]));
        }
    }
    days
}

fn days_between(first: String, second: String) -> String {
    let measure = Measure::of(None, &[first, second]).unwrap();
    in_units(&measure, measure.values[1] - measure.values[0])
}

#[test]
fn dates_are_as_far_apart_as_a_count_of_the_days_between() {
    let forms: [fn([usize; 3]) -> String; 4] = [
        |[year, month, day]| format!("{year}-{month:02}-{day:02}"),
        |[year, month, day]| format!("{} {day}, {year}", MONTH_NAMES[month - 1]),
        |[year, month, day]| format!("{day} {} {year}", MONTH_NAMES[month - 1]),
        |[year, month, day]| format!("{day}th of {}, {year}", MONTH_NAMES[month - 1]),
    ];
    // 1900 is no leap year, and 2000 is one.
    for days in [days_of(1899..=1901), days_of(1999..=2001)] {
        for (count, &date) in days.iter().enumerate().skip(1) {
            let write = forms[count % forms.len()];
            assert_eq!(days_between(write(days[0]), write(date)), count.to_string(), "{date:?}");
        }
    }
    let without_year = |[_, month, day]: [usize; 3]| format!("{} {day}", MONTH_NAMES[month - 1]);
    let days = days_of(2022..=2023);
    for (start, &date) in days.iter().enumerate().take(365) {
        for count in [1, 45] {
            let found = days_between(without_year(date), without_year(days[start + count]));
            assert_eq!(found, count.to_string(), "{date:?}");
        }
    }
}
