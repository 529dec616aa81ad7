//! Phrases that several commands use.

use std::fmt::Display;

/// `1 puzzle`, `2 puzzles`.
pub fn counted(count: impl Display, noun: &str) -> String {
    let count = count.to_string();
    let plural = if count == "1" { "" } else { "s" };
    format!("{count} {noun}{plural}")
}

/// `3 solutions`, or `1000 solutions or more` where counting stopped at `most`.
pub fn solutions_up_to(most: u64, count: u64) -> String {
    let more = if count == most { " or more" } else { "" };
    counted(count, "solution") + more
}

/// A rough length of time, such as `about 3 hours`.
pub fn about(seconds: f64) -> String {
    const DAY: f64 = 24.0 * 3600.0;
    const YEAR: f64 = 365.0 * DAY;
    const UNITS: [(f64, &str); 5] =
        [(YEAR, "year"), (7.0 * DAY, "week"), (DAY, "day"), (3600.0, "hour"), (60.0, "minute")];
    /// A unit serves once the time rounds to two of it. "1 hour" could be out by half.
    const FEWEST: f64 = 1.5;

    if seconds < 1.0 {
        "under a second".to_owned()
    } else if seconds < 1000.0 * YEAR {
        let largest = UNITS.into_iter().find(|(length, _)| seconds >= FEWEST * length);
        let (length, unit) = largest.unwrap_or((1.0, "second"));
        format!("about {}", counted((seconds / length).round(), unit))
    } else {
        "over a thousand years".to_owned()
    }
}

/// The most characters of a reason, which may quote a word or a clue of any length.
const LONGEST_REASON: usize = 1000;

/// `reason`, fit to follow a tab on a line of output.
pub(crate) fn one_field(reason: &str) -> String {
    on_one_line(reason, LONGEST_REASON)
}

/// The first so many characters of `text`, with a space for each control code.
pub(crate) fn on_one_line(text: &str, most: usize) -> String {
    let mut characters = text.chars().map(|c| if c.is_control() { ' ' } else { c });
    let mut line: String = characters.by_ref().take(most).collect();
    if characters.next().is_some() {
        line.push('…');
    }
    line
}

#[cfg(test)]
mod tests {
    use super::about;

    #[test]
    fn a_time_is_told_in_the_largest_unit_that_is_not_too_coarse() {
        assert_eq!(about(0.9), "under a second");
        assert_eq!(about(1.2), "about 1 second");
        assert_eq!(about(80.0), "about 80 seconds");
        assert_eq!(about(100.0), "about 2 minutes");
        assert_eq!(about(30.0 * 3600.0), "about 30 hours");
        assert_eq!(about(1e8), "about 3 years");
        assert_eq!(about(f64::INFINITY), "over a thousand years");
        assert_eq!(about(f64::NAN), "over a thousand years");
    }
}
