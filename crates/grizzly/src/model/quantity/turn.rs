//! Times, weekdays and months come round again. This settles in which turn each entry of a row is.

use super::moment::{DAY, HALF_DAY, HOUR, Moment};

const WEEK: i64 = 7 * DAY;

/// The values of a row of moments, on one line.
pub(super) struct Timeline {
    pub values: Vec<i64>,
    /// The length of the cycle, if the row runs past its end or does not say which turn is meant.
    pub open_cycle: Option<i64>,
}

impl Timeline {
    /// `None` if it is in doubt which of the `moments`, which are written as `words`, comes first.
    pub fn of(moments: &[Moment], words: &[String]) -> Option<Self> {
        let mut values: Vec<i64> = moments.iter().map(|moment| moment.value).collect();
        let cycles: Vec<i64> = moments.iter().filter_map(|moment| moment.cycle).collect();
        let Some(&shortest) = cycles.iter().min() else {
            return Some(Self { values, open_cycle: None });
        };
        if cycles.len() < moments.len() {
            return None;
        }
        // `10:00` is in the morning where its row has `09:00` or `14:00`.
        let is_of_24_hours =
            |(word, &cycle): (&String, &i64)| cycle == DAY && !word.contains(char::is_alphabetic);
        let cycle = if words.iter().zip(&cycles).any(is_of_24_hours) { DAY } else { shortest };
        let is_on_dial = cycle == HALF_DAY;
        if is_on_dial {
            values = values.into_iter().map(on_dial).collect();
        }
        if let Some(forward) = unwrapped(&values, cycle) {
            // `Friday Monday Wednesday` may be a list by the alphabet, of days in one week.
            let may_be_list =
                words.len() > 2 && words.is_sorted() && spread(&forward) >= spread(&values);
            return (!may_be_list).then_some(Self { values: forward, open_cycle: Some(cycle) });
        }
        if !values.is_sorted() && start_is_in_doubt(&values, cycle) {
            return None;
        }
        Some(Self { values, open_cycle: is_on_dial.then_some(cycle) })
    }
}

/// A time of day, from 1:00 to 12:59.
fn on_dial(time: i64) -> i64 {
    (time - HOUR).rem_euclid(HALF_DAY) + HOUR
}

/// `November December January` as 11, 12, 13. `None` unless the values go forward, pass the end of
/// the cycle by a step of at most half of it, and stay within one turn.
pub(super) fn unwrapped(values: &[i64], cycle: i64) -> Option<Vec<i64>> {
    let first = *values.first()?;
    let next_turn = |&value: &i64| if value < first { value + cycle } else { value };
    let forward: Vec<i64> = values.iter().map(next_turn).collect();
    let turn = values.iter().position(|&value| value < first)?;
    let step = forward[turn] - forward[turn - 1];
    (forward.is_sorted() && 2 * step <= cycle).then_some(forward)
}

/// In a row that is out of order, Sunday may start the week or end it, `1:00` may be before `11:00`
/// or after it, and `1am` may end the night that `11pm` is in.
fn start_is_in_doubt(values: &[i64], cycle: i64) -> bool {
    match cycle {
        WEEK => values.contains(&WEEK) && !values.iter().rev().is_sorted(),
        HALF_DAY => 2 * spread(values) > HALF_DAY,
        DAY => widest_gap(values) > HALF_DAY,
        _ => false,
    }
}

fn spread(values: &[i64]) -> i64 {
    values.iter().max().zip(values.iter().min()).map_or(0, |(high, low)| high - low)
}

fn widest_gap(values: &[i64]) -> i64 {
    let mut sorted = values.to_vec();
    sorted.sort_unstable();
    sorted.windows(2).map(|pair| pair[1] - pair[0]).max().unwrap_or(0)
}
