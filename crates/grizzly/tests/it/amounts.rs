//! Amounts, points in time and `value(…)` in `?` clues.

use grizzly::Puzzle;

use crate::common::{assert_refused, solve};

/// A puzzle of `row`, and then as many of Ann, Ben and Cy.
fn puzzle(row: &str, clue: &str) -> String {
    format!("{row}\nname: Ann Ben Cy\n%%\n? {clue}")
}

/// For each solution, the columns of Ann and of Ben, from 1: `21 32`.
fn columns(text: &str) -> String {
    let column_of = |solution: &str, name: &str| {
        1 + solution.lines().position(|line| line.split(' ').any(|word| word == name)).unwrap()
    };
    let pair =
        |solution: &String| format!("{}{}", column_of(solution, "Ann"), column_of(solution, "Ben"));
    let mut pairs = Vec::from_iter(solve(text).iter().map(pair));
    pairs.sort();
    pairs.dedup();
    pairs.join(" ")
}

#[track_caller]
fn assert_read(cases: &[(&str, &str, &str)]) {
    for (row, clue, expected) in cases {
        let text = puzzle(row, clue);
        assert_eq!(columns(&text), *expected, "{text}");
        assert_eq!(Puzzle::parse(&text).unwrap().warnings(), [], "{text}");
    }
}

const CLOCK: &str = "time: 9:00am 9:40am 11:10am";
const DATES: &str = r#"day: "May 1" "May 3" "May 15""#;

#[test]
fn an_amount_is_converted_to_the_unit_of_its_row() {
    assert_read(&[
        ("$4.50 $6.00 $9", "Ann = Ben + $1.50", "21"),
        ("50p £1 £1.20", "Ann = Ben + 50p", "21"),
        ("50p £1 £1.20", "Ann = Ben - £0.20", "23"),
        ("$500 $1,500 $2,000", "Ann = Ben + $1,000 # Ann paid more.", "21"),
        ("$500 $1,500 $2,000", "count(Ann = Ben + $1,000,Ann = Ben - $1,500) = 1", "13 21"),
        ("$1 $2 $5", "Ann = 2 * Ben + $1", "32"),
        (CLOCK, "Ann = Ben + 40 minutes", "21"),
        (CLOCK, "Ann = Ben + 1 hour 30 minutes", "32"),
        (CLOCK, "Ann = an hour + Ben + half an hour", "32"),
        (CLOCK, "Ann - Ben > 2 * 1 hour", "31"),
        (CLOCK, "Ann % 1 hour = 0", "12 13"),
        (DATES, "Ann = Ben + 2 weeks", "31"),
        (DATES, "abs(Ann - Ben) = 2 days", "12 21"),
        ("March May June", "Ann = Ben + 2 months", "21"),
        ("Fri Sun Mon", "Ann = Ben + two days", "21"),
        ("4th 1st 2nd", "Ann = Ben + 2 places", "13"),
        ("seat: 1 2 3", "Ann = Ben + 2 places", "31"),
        ("left middle right", "Ann = Ben + 2 places", "31"),
        ("seat: 2 4 5", "Ann = Ben + 2 seats", "21"),
        (r#""1st floor" "3rd floor" "4th floor""#, "Ann = Ben + 2 floors", "21"),
        ("weight: 900g 2kg 3kg", "weight(Ann) > 2.5 kg", "31 32"),
        ("age: 4 6 7", "Ann = Ben + 24 months", "21"),
        ("born: 1990 1994 1999", "Ann = Ben + 4 years", "21"),
        ("1h 2h 3h", "Ann > Ben + 100 minutes", "31"),
    ]);
}

#[test]
fn a_point_need_not_be_in_its_row() {
    assert_read(&[
        (CLOCK, "time(Ann) < 9:45am", "12 13 21 23"),
        (CLOCK, "Ann > 9:45 a.m.", "31 32"),
        (CLOCK, "abs(Ann - 10am) < half an hour", "21 23"),
        (CLOCK, "Ann = 9am", "12 13"),
        (DATES, r#"day(Ann) > "May 4""#, "31 32"),
        (DATES, "day(Ann) >= May 3 and Ben < 2nd of May", "21 31"),
        ("June March May", "Ann < April", "21 23"),
        ("11:00 12:00 1:00", "Ann > 12:30", "31 32"),
        ("one three five", "Ann > four", "31 32"),
    ]);
}

#[test]
fn value_gives_the_real_value_as_a_plain_number() {
    assert_read(&[
        ("month: June March May", "value(month(Ann)) < value(month(Ben))", "21 23 31"),
        ("month: June March May", "value(month(Ann)) > May", "12 13"),
        ("month: June March May", "value(Ann) = 3", "21 23"),
        ("price: 50p £1 £1.20", "value(price(Ann)) = 2 * value(price(Ben))", "21"),
        ("price: 50p £1 £1.20", "value(Ann) = value(Ben) + 0.1 + 10p", "32"),
        ("kids: one three five", "abs(value(kids(Ann)) - value(kids(Ben))) = 4", "13 31"),
        (CLOCK, "value(Ann) = value(Ben) + 40", "21"),
        ("value: 50p £1 £1.20", "value(value(Ann)) = 2 * value(value(Ben))", "21"),
        ("value: low mid high", "value(Ann) = 3 * value(Ben)", "31"),
    ]);
}

#[test]
fn rows_in_different_units_are_converted() {
    let rows = "name: Ann Ben Cy\nlong: 1h 2h 3h\nshort: 20min 50min 100min\n%%\n";
    let text = format!("{rows}? long(Ann) = short(Ann) + 10 minutes");
    assert_eq!(solve(&text), solve(&format!("{rows}= Ann 1h 50min")));
    let rows = "name: Ann Ben Cy\nprice: 50p £2 £5\nbought: 3 4 7\n%%\n";
    let text = format!("{rows}? bought(Ann) * price(Ann) = £3.50");
    assert_eq!(solve(&text), solve(&format!("{rows}= Ann 50p 7")));
}

#[test]
fn a_symbol_is_an_amount_only_where_it_is_added_or_is_a_difference() {
    let rows = "price: $4 $5 $7\nname: Ann Ben Cy\ntip: $1 $2 $4\n%%\n";
    for (clue, plainly) in [
        ("Ann = Ben + $2", "Ann = Ben + 2"),
        ("$2 + Ben = Ann", "Ann = Ben + 2"),
        ("Ann = Ben - $2", "Ann = Ben - 2"),
        ("abs(Ann - Ben) = $2", "abs(Ann - Ben) = 2"),
        ("Ann + $1 = Ben + $2", "Ann = Ben + 1"),
        ("Ann + $1 - $2 = Ben", "Ann = Ben + 1"),
        ("Ann + $4 > 2 * Ben", "Ann + 4 > 2 * Ben"),
        ("$1 = Ann + $2", "price($1) = Ann + 2"),
        ("abs(Ann - $1) = $2", "abs(Ann - price($1)) = 2"),
        ("Ann = $2", "Ann = price($2)"),
        ("Ann > $2", "Ann > price($2)"),
        ("Ann - $2 = 1", "Ann - price($2) = 1"),
        ("Ann + Ben = 2 * $2", "Ann + Ben = 2 * price($2)"),
        ("Ann = Ben + \"$2\" - 4", "Ann = Ben + price($2) - 4"),
        ("tip(Ann) < $4", "tip(Ann) < 4"),
        ("count(Ann = $1,100 > Ben) = 2", "Ann = $1"),
    ] {
        let text = |clue| format!("{rows}? {clue}");
        assert_eq!(solve(&text(clue)), solve(&text(plainly)), "{clue}");
    }
}

#[test]
fn a_symbol_among_values_of_unlike_rows_is_its_column() {
    let rows = "seat: 1 2 3\nname: Ann Ben Cy\nfee: $2 $4 $5\ntip: $1 $3 $7\n%%\n";
    let text = |clue| format!("{rows}? {clue}");
    let plainly = text("fee(Ann) + 1 = seat(Ben) + seat(\"$1\")");
    assert_eq!(solve(&text("fee(Ann) + 1 = Ben + \"$1\"")), solve(&plainly));
    let plainly = text("fee(Ann) - 4 = seat(Ben)");
    assert_eq!(solve(&text("fee(Ann) - $4 = Ben")), solve(&plainly));
    let rows = "fee: $2 $4 $5\nname: Ann Ben Cy\nage: 3 5 7\n%%\n";
    assert_refused(&format!("{rows}? age(Ann) = age(Ben) + $2"), "$2", "does not fit");
}

#[test]
fn a_bare_number_goes_by_the_figures_or_the_ranks() {
    assert_eq!(columns(&puzzle("March May June", "Ann = Ben + 2")), "31");
    assert_eq!(columns(&puzzle("20p 30p 50p", "Ann = Ben + 10")), "21");
    assert_eq!(columns(&puzzle("20p 30p 50p", "Ann + 10 = Ben + 20p")), "21");
}

#[test]
fn a_row_with_no_name_is_called_by_its_number() {
    let rows = "Ann Ben Cy\n50p £1 £1.20\n";
    let expected = ["Ann £1\nBen 50p\nCy £1.20\n"];
    assert_eq!(solve(&format!("{rows}%%\n? row2(Ann) = row2(Ben) + 50p")), expected);
    assert_eq!(solve(&format!("row2: {rows}%%\n? row2_(Ann) = row2_(Ben) + 50p")), expected);
    assert_eq!(solve(&format!("row2: {rows}%%\n? row2(Ann) = 1")).len(), 6);
    assert_refused(&format!("{rows}%%\n? row3(Ann) = 1"), "row3", "no row is named");
    assert_refused(&format!("{rows}%%\n? Ann = Ben + 70p"), "70p", "`row2(…)`");
}

#[test]
fn what_does_not_fit_is_refused_with_the_reason() {
    for (row, clue, place, words) in [
        ("$1 $2 $4", "Ann = Ben + 40 minutes", "40 minutes", "holds money in $"),
        ("€1 €2 €4", "Ann = Ben + $1", "$1", "currencies are not converted"),
        (DATES, "Ann = Ben + 2 months", "2 months", "differ in length"),
        ("March May June", "Ann = Ben + 2 weeks", "2 weeks", "such as `1 month`"),
        ("1 2 4", "Ann = Ben + $1", "$1", "write a plain number"),
        ("1 2 4", "Ann = Ben + 2 places", "2 places", "numbers with no unit"),
        ("$1 $2 $4", "Ann = Ben + 2 places", "2 places", "money"),
        ("red blue tan", "Ann = Ben + 2 days", "2 days", "holds no amounts"),
        ("red blue tan", "value(Ann) = 2", "value(Ann)", "no real values"),
        (CLOCK, "Ann = Ben + 40 minuts", "40 minuts", "no amount in a known unit"),
        (CLOCK, "Ann = Ben + 1 hour + $2", "$2", "times of day"),
        (CLOCK, "Ann = Ben + 1 hour + 30", "30", "needs a unit"),
        (CLOCK, "Ann > 40 minutes", "40 minutes", "time of day for a length"),
        (CLOCK, "Ann = Ben + 9:45am", "9:45am", "time of day for a length"),
        (CLOCK, "Ann = 9:45am", "9:45am", "is not in the row `time`"),
        (CLOCK, "Ann = Ben + 40", "Ben", "such as `40 minutes`, or `value(time(…))`"),
        (CLOCK, "time(Ann) = name(Ben) + 1 hour", "1 hour", "the row `name`"),
        (CLOCK, "Anne = Ben + 1 hour", "Anne", "did you mean `Ann`"),
        (CLOCK, "Ann = Ben + 1 hour and 30 minutes", "30 minutes", "`1 hour 30 minutes`"),
        (CLOCK, "Ann + 1 hour", "Ann + 1 hour", "a condition is needed"),
        (CLOCK, "value(Ann + 1) = 2", "+", "`)`"),
        ("$1 $2 $4", "Ann = Ben + $99999999999999999999", "$99999999999999999999", "unknown"),
    ] {
        assert_refused(&puzzle(row, clue), place, words);
    }
    let text = "seat: 1 2 3\nAnn Ben Cy\nfee: $1 $2 $4\n%%\n? fee(Ann) = Ben + $3";
    assert_refused(text, "Ben", "put `fee(…)` round each symbol");
}

#[test]
fn a_clue_with_no_comment_is_worded_with_its_unit() {
    for (row, clue, expected) in [
        ("price: 50p £1 £1.20", "Ann = Ben + 50p", "Ann paid £0.50 more than Ben."),
        ("$1 $2 $4", "Ann = Ben - $2", "Ann paid $2 less than Ben."),
        (CLOCK, "Ann = Ben + 1.5 hours", "Ann arrived 90 minutes after Ben."),
        (DATES, "abs(Ann - Ben) = 14 days", "Ann and Ben arrived exactly 2 weeks apart."),
        ("June March May", "value(Ann) < value(Ben)", "Ann arrived sometime before Ben."),
        ("March May June", "value(Ann) = value(Ben) + 2", "Ann arrived 2 months after Ben."),
        ("kids: one three six", "value(Ann) = value(Ben) + 3", "Ann has 3 more kids than Ben."),
        ("w: 1kg 2.5kg 3kg", "Ann = Ben + 500g", "Ann weighs 0.5 kg more than Ben."),
    ] {
        let puzzle = Puzzle::parse(&puzzle(row, clue)).unwrap();
        assert_eq!(puzzle.sentences().next().unwrap().as_deref(), Some(expected));
    }
    // These are quoted as they are written, which has their units.
    for clue in
        ["Ann < 9:45am", "Ann > Ben + 1 hour", "Ann = Ben + 30 seconds", "Ann = Ben + -1 hour"]
    {
        let puzzle = Puzzle::parse(&puzzle(CLOCK, clue)).unwrap();
        assert_eq!(puzzle.sentences().next().unwrap(), None, "{clue}");
    }
}

#[test]
fn a_point_beyond_its_row_is_warned_of() {
    let puzzle = Puzzle::parse(&puzzle(CLOCK, "Ann > 5pm")).unwrap();
    let [warning] = puzzle.warnings() else { panic!("{:?}", puzzle.warnings()) };
    assert!(warning.to_string().contains("`9:00am 9:40am 11:10am`"), "{warning}");
}
