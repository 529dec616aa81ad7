//! The last resort of a hint: what the solver's search found, without a proof.

use super::detail::Detail;
use super::explain::Explanation;
use super::rating::Rating;
use super::step::Step;
use crate::model::{Candidate, Digits, Mark, PerCell, Picture, Placement};
use crate::puzzle::Puzzle;
use crate::solve::Verdict;

const TOO_LONG: &str = "A proof would take too long to find for a hint; `suds -v` looks for one.";

/// Of the open cells that have only one `possible` digit, that with the fewest candidates.
pub(super) fn forced_digit(picture: &Picture, possible: &PerCell<Digits>) -> Option<Placement> {
    let open = picture.candidates.iter().filter(|(_, candidates)| !candidates.is_empty());
    let forced =
        open.filter_map(|(cell, _)| Some(Placement { cell, digit: possible[cell].single()? }));
    forced.min_by_key(|forced| picture.candidates[forced.cell].len())
}

/// Gives away a digit that every solution has.
pub(super) fn reveal(
    puzzle: &Puzzle,
    verdict: Verdict,
    mut picture: Picture,
    forced: Placement,
) -> Explanation {
    let cell = puzzle.geometry().cell_name(forced.cell);
    let symbol = puzzle.symbol(forced.digit);
    let text = format!("A search of all possibilities shows that {cell} is {symbol}. {TOO_LONG}");
    let mut reached = picture.placed.clone();
    reached.set(forced.cell, forced.digit);
    picture.mark(forced, Mark::Placed);
    let mut step = Step::in_words(Rating::BRUTE_FORCE, Detail::plain(text), picture);
    step.place.push(Candidate::new(puzzle.geometry(), forced));
    Explanation { verdict, steps: vec![step], reached }
}

/// Says that there is no solution.
pub(super) fn refute(picture: Picture) -> Explanation {
    let text = format!("A search of all possibilities shows that there is no solution. {TOO_LONG}");
    let reached = picture.placed.clone();
    let steps = vec![Step::in_words(Rating::BRUTE_FORCE, Detail::plain(text), picture)];
    Explanation { verdict: Verdict::None, steps, reached }
}
