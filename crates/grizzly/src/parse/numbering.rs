//! The numbers that are printed before clues.

use foldhash::HashSet;

use super::fault::Fault;

/// A clue's printed number, and its first line.
pub(super) type Printed<'t> = (Option<usize>, &'t str);

/// A warning for each number that is out of turn. A clue with no number may stand in for one.
pub(super) fn gaps<'t>(clues: &[Printed<'t>]) -> Vec<Fault<'t>> {
    let mut warnings = Vec::new();
    let mut last = 0;
    let mut unnumbered = 0;
    for &(number, line) in clues {
        let Some(number) = number else {
            unnumbered += 1;
            continue;
        };
        if number <= last {
            let message = format!("clue {number} comes after clue {last}");
            warnings.push(Fault::new(line, message, "all are used, as clues of one puzzle"));
        } else if number > last + unnumbered + 1 {
            let message = format!("there is no clue {} above this one", last + unnumbered + 1);
            warnings.push(Fault::new(line, message, "see that none was lost; each starts a line"));
        }
        last = number;
        unnumbered = 0;
    }
    warnings
}

/// A different number for each clue, which is its printed one if it has that. `None` if they are
/// best counted from 1, because none is printed or one is printed twice.
pub(super) fn numbers(clues: &[Printed<'_>]) -> Option<Vec<usize>> {
    let printed: Vec<usize> = clues.iter().filter_map(|&(number, _)| number).collect();
    let mut highest = *printed.iter().max()?;
    let mut taken: HashSet<usize> = printed.iter().copied().collect();
    if taken.len() < printed.len() {
        return None;
    }
    let mut numbers: Vec<usize> = Vec::new();
    for &(printed, _) in clues {
        let next = numbers.last().map_or(1, |last| last + 1);
        let number = printed.unwrap_or(if taken.contains(&next) { highest + 1 } else { next });
        taken.insert(number);
        highest = highest.max(number);
        numbers.push(number);
    }
    Some(numbers)
}
