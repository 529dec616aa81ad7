//! The forms that the library's values take in JSON, which tables use as well.

use grizzly::{Puzzle, Solution};

/// For each position, the symbols there.
pub(super) type Lines<'s> = Vec<Vec<&'s str>>;

pub(super) fn lines(solution: &Solution) -> Lines<'_> {
    solution.lines().map(Iterator::collect).collect()
}

/// The rows' names, if any has one. The others' are empty.
pub(super) fn names(puzzle: &Puzzle) -> Option<Vec<&str>> {
    let any_named = puzzle.category_names().any(|name| name.is_some());
    any_named.then(|| puzzle.category_names().map(Option::unwrap_or_default).collect())
}
